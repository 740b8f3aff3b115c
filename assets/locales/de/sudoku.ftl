sudoku-title = Sudoku
sudoku-rules = Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Neunerblock jede Ziffer von 1 bis 9 einmal enthält. Es gibt genau eine Lösung, und bei einem erzeugten Rätsel musst du nie raten. Für ein eigenes Rätsel trägst du seine Vorgaben ein und startest dann.
sudoku-controls = Klicke auf ein Feld oder wähle es mit den Pfeiltasten, und drücke dann eine Ziffer oder nimm die Ziffernleiste. Mit D wählst du die Ziffer zuerst. Umschalt mit einer Ziffer macht eine Notiz, P nimmt den Stift, und F notiert alle Kandidaten. Ziehe oder halte Umschalt, um in mehreren Feldern zugleich zu notieren. Rücktaste oder E löscht. Enter startet ein selbst eingegebenes Rätsel.
sudoku-taps = Tippe auf ein Feld und dann auf eine Ziffer. Mit „Ziffer zuerst“ tippst du auf eine Ziffer und dann auf jedes Feld dafür. Der Stift macht Notizen, ebenso eine Ziffer, nachdem du über mehrere Felder gezogen hast.
sudoku-typing = ZEILE SPALTE ZIFFER (0 löscht), note ZEILE SPALTE ZIFFERN oder fill für alle Notizen
sudoku-cell = Zeile { $row }, Spalte { $column }
sudoku-mode-dealt = Zufall
sudoku-mode-own = Eigenes

sudoku-place = Zeile { $row }, Spalte { $column }
# A house brings its preposition, which merges with the article of a box.
sudoku-row = in Zeile { $row }
sudoku-column = in Spalte { $column }
sudoku-box = { $number ->
    [1] im Block oben links
    [2] im Block oben in der Mitte
    [3] im Block oben rechts
    [4] im Block links in der Mitte
    [5] im mittleren Block
    [6] im Block rechts in der Mitte
    [7] im Block unten links
    [8] im Block unten in der Mitte
   *[9] im Block unten rechts
}
sudoku-candidates = die { $digit } in { JOIN($cells, last: " und ") }
sudoku-removed = { JOIN($removed, last: " sowie ") }

sudoku-notice-clashes = { $count } Ziffern im Konflikt
sudoku-notice-givens = { $count ->
    [0] Vorgaben eintragen, dann starten
    [one] Bisher 1 Vorgabe
   *[other] Bisher { $count } Vorgaben
}
sudoku-notice-left = { $count ->
    [one] Noch 1 Feld
   *[other] Noch { $count } Felder
}
sudoku-tool-digit = { $digit }
sudoku-tool-erase = Leeren
sudoku-tool-start = Start
sudoku-tool-pencil = Stift
sudoku-tool-digit-first = Ziffer zuerst
sudoku-tool-fill = Alle Notizen

sudoku-hint-solved = Das Rätsel ist gelöst.
sudoku-hint-clashes = Die { $digit } in { $cell } ist falsch: { CAPITAL($house) } steht noch eine.
sudoku-hint-wrong = Die { $digit } in { $cell } ist falsch: In keiner Lösung steht sie dort.
sudoku-hint-more-wrong = { $count ->
    [one] Eine weitere Ziffer ist falsch.
   *[other] { $count } weitere Ziffern sind falsch.
}
sudoku-hint-hidden-single = { $struck ->
    [true] Versteckter Einer: Ohne die von dir gestrichenen Kandidaten hat die { $digit } { $house } nur einen Platz, nämlich { $cell }.
   *[false] Versteckter Einer: { CAPITAL($house) } hat die { $digit } nur einen Platz, nämlich { $cell }.
}
sudoku-hint-naked-single = { $struck ->
    [true] Nackter Einer: Ohne die von dir gestrichenen Kandidaten passt in { $cell } nur die { $digit }.
   *[false] Nackter Einer: In { $cell } passt nur die { $digit }.
}
sudoku-hint-then-hidden-single = Dann hat die { $digit } { $house } nur einen Platz, nämlich { $cell }.
sudoku-hint-then-naked-single = Dann passt in { $cell } nur die { $digit }.
sudoku-hint-clue-house = Sieh dich { $house } um.
sudoku-hint-clue-hidden = Versteckter Einer: Die { $digit } hat { $house } nur einen Platz.
sudoku-hint-clue-naked = Nackter Einer: Für eines dieser Felder bleibt nur eine Ziffer.
sudoku-hint-clue-ruled-out = Noch lässt sich keine Ziffer setzen. Such ein Muster, das hier eine { $digit } ausschließt.
sudoku-hint-strike = Streiche das aus deinen Notizen.
sudoku-hint-locked = Blockierte Kandidaten: { CAPITAL($base) } kann die { $digit } nur { $cover } stehen, also steht sie { $cover } nirgends sonst.
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] Nacktes Paar
    [3] Nacktes Tripel
   *[4] Nacktes Quadrupel
}: In { JOIN($cells, last: " und ") } passen nur { JOIN($digits, last: " und ") }, also stehen diese Ziffern { $house } nirgends sonst.
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] Verstecktes Paar
    [3] Verstecktes Tripel
   *[4] Verstecktes Quadrupel
}: { CAPITAL($house) } passen { JOIN($digits, last: " und ") } nur in { JOIN($cells, last: " und ") }, also steht dort keine andere Ziffer.
sudoku-hint-fish = { COUNT($base) ->
    [2] X-Wing
    [3] Swordfish
   *[4] Jellyfish
}: { $in_rows ->
    [true] In den Zeilen { JOIN($base, last: " und ") } passt die { $digit } nur in die Spalten { JOIN($cover, last: " und ") }, also steht sie in diesen Spalten nirgends sonst.
   *[false] In den Spalten { JOIN($base, last: " und ") } passt die { $digit } nur in die Zeilen { JOIN($cover, last: " und ") }, also steht sie in diesen Zeilen nirgends sonst.
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY-Wing
   *[3] XYZ-Wing
}: Ob in { $pivot } nun { JOIN($held, last: " oder ") } steht, eines der Felder { JOIN($tips, last: " und ") } enthält die { $digit }. Also kann sie nicht in { JOIN($targets, last: " oder ") } stehen.
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] X-Wing mit Flosse
    [3] Swordfish mit Flosse
   *[4] Jellyfish mit Flosse
}: { $in_rows ->
    [true] Steht die { $digit } nicht in { JOIN($fins, last: " oder ") }, nehmen die Zeilen { JOIN($base, last: " und ") } jede { $digit } der Spalten { JOIN($cover, last: " und ") } auf.
   *[false] Steht die { $digit } nicht in { JOIN($fins, last: " oder ") }, nehmen die Spalten { JOIN($base, last: " und ") } jede { $digit } der Zeilen { JOIN($cover, last: " und ") } auf.
} { sudoku-hint-either-way }
sudoku-hint-either-way = So oder so schließt das { sudoku-removed } aus.
sudoku-hint-w-wing = W-Wing: In { JOIN($cells, last: " und ") } passt jeweils nur { $digit } oder { $other }. Stünde in beiden die { $other }, hätte sie { $house } keinen Platz. Also steht in einem die { $digit }, und das schließt { sudoku-removed } aus.
sudoku-hint-two-lines = { $parallel ->
    [true] Skyscraper
   *[false] Two-String Kite
}: { CAPITAL($first) } und { $second } hat die { $digit } je zwei Plätze. Da die { $digit } nicht zugleich in { JOIN($near, last: " und ") } stehen kann, steht sie in { JOIN($far, last: " oder ") }, und das schließt { sudoku-removed } aus.
sudoku-hint-empty-rectangle = Leeres Rechteck: { CAPITAL($line) } steht die { $digit } in { $far } oder { $near }. Steht sie in { $near }, dann steht sie { $square } in { JOIN($left, last: " oder ") }. { sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] Verstecktes Rechteck
   *[false] Eindeutiges Rechteck
}: Stünden in { JOIN($corners, last: " und ") } nur { JOIN($digits, last: " und ") }, ließen sie sich vertauschen, und das Rätsel hätte zwei Lösungen.
sudoku-hint-rectangle-corner = Nur in { $corner } passt eine andere Ziffer, also steht dort weder { JOIN($digits, last: " noch ") }.
sudoku-hint-rectangle-extra = Also steht die { $digit } in { JOIN($cells, last: " oder ") }, und das schließt { sudoku-removed } aus.
sudoku-hint-rectangle-side = { CAPITAL($house) } passt die { $digit } nur in { JOIN($cells, last: " und ") }, eine { $other } in einem davon würde also genau dazu führen. In keinem steht die { $other }.
sudoku-hint-rectangle-lines = { CAPITAL($row) } und { $column } passt die { $digit } nur in diese Felder, und { $bare } hat keinen dritten Kandidaten. Also steht in { $corner } keine { $other }.
sudoku-hint-colouring = Färben: Folge den Zeilen, Spalten und Blöcken mit zwei Plätzen für die { $digit }. Sie steht entweder in { JOIN($first, last: " und ") } oder in { JOIN($second, last: " und ") }.
sudoku-hint-colour-clash = Die { $digit } kann aber nicht zugleich in { JOIN($cells, last: " und ") } stehen, und das schließt { sudoku-removed } aus.
sudoku-hint-two-sets = Almost Locked Sets: { COUNT($first) ->
    [one] { $first } enthält eine der Ziffern { JOIN($first_digits, last: " und ") }
   *[other] { JOIN($first, last: " und ") } enthalten die Ziffern { JOIN($first_digits, last: " und ") } bis auf eine
}, und { COUNT($second) ->
    [one] { $second } enthält eine der Ziffern { JOIN($second_digits, last: " und ") }
   *[other] { JOIN($second, last: " und ") } enthalten die Ziffern { JOIN($second_digits, last: " und ") } bis auf eine
}.
sudoku-hint-shared-digit = Die { $shared } kann nicht in beiden Sets stehen. Also steht die { $digit } in { JOIN($holders, last: " oder ") }, und das schließt { sudoku-removed } aus.

sudoku-chain-x = X-Kette
sudoku-chain-xy = XY-Kette
sudoku-chain-mixed = Kette
sudoku-chain-grouped = Kette mit Gruppen
sudoku-chain-sets = Kette mit Almost Locked Sets
sudoku-hint-chain = { $name }: Angenommen, die { $digit } steht nicht in { JOIN($cells, last: " oder ") }.
sudoku-hint-cell-link = { $opens ->
    [true] Dann steht in { $from } die { $digit }.
   *[false] Dann steht in { $from } nicht die { $gone }, sondern die { $digit }.
}
sudoku-hint-house-link = { $opens ->
    [true] Dann steht sie { $house } in { JOIN($to, last: " oder ") }.
   *[false] Dann steht die { $digit } nicht in { JOIN($from, last: " oder ") }, also { $house } in { JOIN($to, last: " oder ") }.
}
sudoku-hint-set-link = { $opens ->
    [true] Dann
   *[false] Dann steht die { $gone } nicht in { JOIN($from, last: " oder ") }, also
} enthalten { JOIN($cells, last: " und ") } die Ziffern { JOIN($digits, last: " und ") }, mit der { $digit } in { JOIN($to, last: " oder ") }.
sudoku-hint-chain-ends = Also steht die { $digit } in { JOIN($cells, last: " oder ") }, und das schließt { sudoku-removed } aus.
sudoku-hint-chain-ends-differ = Also steht die { $digit } in { JOIN($cells, last: " oder ") }, oder die { $last_digit } steht in { JOIN($last_cells, last: " oder ") }. { sudoku-hint-either-way }

sudoku-hint-net = Forcing Net: Angenommen, in { $cells } steht die { $digit }.
sudoku-hint-net-digit = Dann passt in { $cells } nur die { $digit }.
sudoku-hint-net-place = Dann steht die { $digit } { $house } in { $cells }.
sudoku-hint-net-no-digit = Damit bleibt für { $cells } keine Ziffer, und das schließt { sudoku-removed } aus.
sudoku-hint-net-no-place = Damit bleibt { $house } kein Platz für die { $digit }, und das schließt { sudoku-removed } aus.

sudoku-hint-trial = Ausprobieren: Keine Technik bis hin zu Ketten und Forcing Nets setzt hier eine Ziffer. In { $cell } führt jede Ziffer außer der { $digit } zu einem Widerspruch.
sudoku-hint-bad-givens = { CAPITAL($cause) }.
sudoku-hint-can-start = Diese Vorgaben haben genau eine Lösung, das Rätsel kann also starten.
sudoku-hint-several-solutions = Diese Vorgaben haben mehrere Lösungen: In { $cell } könnte { $digit } oder { $rival } stehen.
sudoku-hint-no-solution = { $suspects ->
    [0] Diese Vorgaben haben keine Lösung, und das liegt an mehr als einer.
   *[other] Diese Vorgaben haben keine Lösung. Ohne eine beliebige der markierten Ziffern hätten sie eine.
}

sudoku-not-a-move = { $text } ist kein Zug
    .advice = gib ZEILE SPALTE ZIFFER ein, jeweils von 1 bis 9; die Ziffer 0 löscht
sudoku-fits-none = die { $digit } passt in keines dieser Felder
sudoku-no-cell-chosen = wähle erst ein Feld
sudoku-clash = { $house } steht die { $digit } zweimal: in { $cell } und in { $other }
sudoku-no-solution = dieses Rätsel hat keine Lösung
sudoku-several-solutions = dieses Rätsel hat mehrere Lösungen und braucht mehr Vorgaben
sudoku-nothing-to-solve = alle Felder sind gefüllt, es gibt also nichts zu lösen
sudoku-not-started = starte das Rätsel, bevor du Notizen machst
sudoku-started = das Rätsel ist schon gestartet
sudoku-given = die { $digit } in { $cell } ist vorgegeben
sudoku-same-digit = in { $cell } steht schon die { $digit }
sudoku-empty = { $cell } ist schon leer
sudoku-filled = lösche erst die Ziffer in { $cell }
sudoku-ruled-out = { $house } steht die { $digit } schon, nämlich in { $other }
sudoku-all-noted = alle Kandidaten sind schon notiert

sudoku-not-a-puzzle = { $text } ist kein Rätsel
    .advice = gib 81 Felder, neun Zeilen oder einen Code an
sudoku-not-a-cell = { $text } ist kein Feld
    .advice = nimm 1 bis 9, und . oder 0 für ein leeres
sudoku-several-puzzles = der Text enthält mehr als ein Rätsel
sudoku-cell-count = ein Rätsel hat 81 Felder, in einer Zeile oder in neun, dieses hat aber { $cells }
sudoku-row-length = Zeile { $row } sollte 9 Felder haben, hat aber { $cells }
sudoku-row-count = ein Gitter hat 9 Zeilen, dieses hat aber { $rows }
sudoku-too-long = der Text eines Rätsels darf höchstens { $kib } KiB groß sein
sudoku-bad-code = in diesem Code ist ein Zeichen falsch oder fehlt
sudoku-bad-xml = das XML ist hier beschädigt oder abgeschnitten
sudoku-no-games = die OpenSudoku-Datei enthält kein Spiel
sudoku-no-game-data = das Spiel hat kein Attribut "data"
sudoku-bad-game-data = die Daten des Spiels, { $text }, sind keine 81 Felder
sudoku-sukaku = die Notizen werden als Vorgaben gebraucht, wie im Format Sukaku, das nicht gelesen wird
    .advice = gib Ziffern an, die für sich allein genau eine Lösung haben

file-place = { $line ->
    [0] Partie { $game }
   *[other] Partie { $game }, Zeile { $line }
}
file-bad-game = { file-place }: { $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }, Zug { $count }: { $cause }
   *[other] { file-place }, Zug { $count } ({ $numbered }): { $cause }
}
file-named = { $name }: { $cause }
file-in-setup = Aufstellung: { $cause }

file-too-large = der Text ist größer als { $mebibytes } MiB
    .advice = teile ihn auf mehrere Dateien auf
file-not-text = das ist kein Text
    .advice = speichere die Partien als reinen Text, PGN oder PDN
file-json = das sind Daten im Format JSON, das nicht gelesen wird
    .advice = exportiere sie als CSV oder reinen Text
file-no-game = der Text enthält keine Partie
file-long-line = die Zeile ist länger als { $mebibytes } MiB
file-open-tag = ein Tag wird nicht geschlossen
    .advice = schreib es als [Name "Wert"]
file-open-comment = ein Kommentar, der mit {"{"} beginnt, wird nicht geschlossen
file-open-variation = eine Variante, die mit ( beginnt, wird nicht geschlossen
file-deep-variations = die Varianten sind mehr als { $most } Ebenen tief verschachtelt
file-variation-first = { $text } steht in Klammern und kann darum eine Variante oder die Partie selbst sein
    .advice = entferne die Klammern, oder setze # vor die Zeile
file-no-move-after = auf die Nummer { $number } folgt kein Zug
file-odd-number = hinter { $number } steht ein Punkt, aber es ist nicht die Nummer des nächsten Zugs
file-other-game = das ist eine Partie { $found }, nicht { $wanted }
file-chess = das ist eine Schachpartie in PGN, und Schach wird hier nicht gespielt
file-not-a-position = { $text } ist keine Stellung von { $game }
file-out-of-turn = der Zug ist der falschen Seite zugeordnet, denn { $side } ist am Zug
file-title-or-moves = { $text } kann ein Titel sein oder die Züge einer Partie enthalten
    .advice = setze # vor einen Titel oder einen Doppelpunkt zwischen Namen und Züge
file-number-or-moves = { $all } können lauter Züge sein oder die Züge { $run } mit anderen Zahlen daneben
    .advice = schreib die Züge zusammen, oder gib der Tabelle eine Kopfzeile mit der Spalte "moves"
file-lone-result = das Ergebnis { $result } folgt auf keine Partie
file-long-table = die Tabelle hat mehr als { $most } Zeilen
    .advice = teile sie auf mehrere Dateien auf
file-two-games-in-cell = die Zelle enthält mehr als eine Partie
file-no-moves-column = es ist unklar, welche der Spalten { JOIN($columns, last: " und ") } die Züge enthält
    .advice = nenne sie "moves"

remark-on-game = Partie { $game }: { $remark }
remark-contradicted = das notierte Ergebnis, { $recorded }, widerspricht den Zügen
remark-two-results = zwei Ergebnisse sind notiert, { $one } und { $other }, darum gilt keines
remark-set-up-anew = Zeile { $line } baut eine andere Stellung auf, darum wird die Partie ab dort gelesen
remark-may-go-on = die Zeilen { $line } bis { $last } werden als je eine Partie gelesen, könnten aber auch eine einzige sein
    .advice = nummeriere die Züge, damit es eine wird
remark-score = die letzte { $number } in Zeile { $line } wird als Bewertung gelesen, könnte aber auch ein Zug sein
    .advice = schreib sie zu den anderen Zügen, damit sie gespielt wird
remark-may-be-numbered = die 1, 2, 3 am Anfang der Zeilen ab { $line } werden als Züge gelesen, könnten aber auch deren Nummern sein
    .advice = setze hinter eine Nummer einen Punkt

replay-unfinished = Nicht beendet
replay-contradicted = { $result }, aber notiert als { $recorded }
review-game = Partie { $number }: { $result }
review-game-between = Partie { $number }, { $first } gegen { $second }: { $result }
review-only-for-two = { $game } ist ein Rätsel, und eine Analyse gibt es nur bei Spielen für zwei

board-cell = { $letter } auf { $cell } ist weder { $first } noch { $second } noch { $empty }
board-turn = am Zug ist { $first } oder { $second }, nicht { $letter }
board-length = ein Brett hat { $cells } Felder, hier stehen aber insgesamt { $letters } Zeichen
board-length-with-turn = ein Brett besteht aus { $cells } Feldern und dann { $first } oder { $second } für die Seite am Zug, hier stehen aber insgesamt { $letters } Zeichen
board-row = Reihe { $row } des Bretts hat nicht { $width } Felder
board-rows = ein Brett hat { $height } Reihen, dieses hat aber { $rows }
board-trailing = auf das Brett folgt noch { $text }
board-counts = auf dem Brett hat { $first } { $firsts } und { $second } { $seconds }
    .advice = { $first } beginnt und hat darum gleich viele Steine oder einen mehr
board-other-turn = nach der Zahl der Steine ist { $side } am Zug
board-played-on = { $winner } hat eine Linie, also kann die andere Seite nicht zuletzt gezogen haben

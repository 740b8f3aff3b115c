minesweeper-title = Minesweeper
minesweeper-rules = Decke jedes Feld ohne Mine auf. Eine Zahl sagt, wie viele der acht Felder ringsum Minen sind. Setze Flaggen auf gefundene Minen; hat eine Zahl ihre Flaggen, deckt erneutes Aufdecken ihre übrigen Nachbarn auf. Das erste Feld ist immer sicher, und außer im klassischen Modus genügt danach reine Logik.
minesweeper-controls = Ein Klick deckt ein Feld auf, ein Rechtsklick oder Halten setzt eine Flagge. Klicke mit der linken, der mittleren oder beiden Tasten auf eine Zahl, die ihre Flaggen hat, um die Felder ringsum aufzudecken. Das Mausrad zoomt, Ziehen verschiebt. Die Pfeiltasten bewegen, die Leertaste deckt auf, F setzt eine Flagge, und nach P setzen Klicks Flaggen.
minesweeper-taps = Tippen deckt ein Feld auf, Halten setzt eine Flagge; der Flaggenknopf vertauscht beides. Tippe auf eine Zahl, die ihre Flaggen hat, um die Felder ringsum aufzudecken. Zoome mit zwei Fingern und ziehe zum Verschieben.
minesweeper-typing = Zeile und Spalte zum Aufdecken, etwa 3 5, oder flag 3 5
minesweeper-cell = Zeile { $row }, Spalte { $column }
minesweeper-mode-logical = Ohne Raten
minesweeper-mode-classic = Klassisch
minesweeper-mode-custom = Eigenes
minesweeper-place = Zeile { $row }, Spalte { $column }

minesweeper-notice-size = { $mines ->
    [one] { $width } × { $height }, 1 Mine
   *[other] { $width } × { $height }, { $mines } Minen
}
minesweeper-notice-left = { $mines ->
    [one] Noch 1 Mine
   *[other] Noch { $mines } Minen
}
minesweeper-notice-excess = { $flags ->
    [one] 1 Flagge zu viel
   *[other] { $flags } Flaggen zu viel
}
minesweeper-notice-way-in = Beginne beim markierten, sicheren Feld
minesweeper-notice-safe = Sicher war: { $cell }
minesweeper-notice-none-safe = Kein Feld war beweisbar sicher
minesweeper-notice-lost = Mine explodiert
minesweeper-tool-flag = Flaggen
minesweeper-tool-narrower = Schmaler
minesweeper-tool-wider = Breiter
minesweeper-tool-shorter = Flacher
minesweeper-tool-taller = Höher
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count ->
    [one] 1 Mine
   *[other] { $count } Minen
}

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = Mine

minesweeper-hint-start-in-corner = Das erste Feld ist immer sicher, und eine Ecke öffnet am ehesten eine Fläche.
minesweeper-hint-start-anywhere = Das erste Feld öffnet immer eine Fläche, fang also irgendwo an.
minesweeper-hint-laid-around = Die Minen wurden um { $cell } herum verteilt, dort ist es also sicher.
minesweeper-hint-look = { $numbers ->
    [one] Die markierte Zahl beweist, dass ein Feld sicher ist.
   *[other] Die markierten Zahlen beweisen, dass ein Feld sicher ist.
}
minesweeper-hint-safe = Das Feld in { $cell } ist sicher.
minesweeper-hint-wrong-flag = Die Flagge in { $cell } ist falsch.
minesweeper-hint-satisfied = Die { $number } in { $cell } berührt schon { $number ->
    [one] ihre Mine
   *[other] alle ihre Minen
}, wie die { $others ->
    [one] andere markierte Zahl beweist
   *[other] anderen markierten Zahlen beweisen
}.
minesweeper-hint-overlap = { $others ->
    [0] Die { $number } in { $cell } braucht
   *[other] Außer den Minen, die aus den anderen markierten Zahlen folgen, braucht die { $number } in { $cell }
} { $shared ->
    [one] 1 Mine
   *[other] { $shared } Minen
} auf den Feldern, die sie mit der { $other_number } in { $other } teilt. Für diese ist damit keine weitere möglich.
minesweeper-hint-together = Mit einer Mine dort könnten die markierten Zahlen nicht alle stimmen.
minesweeper-hint-counting = { $mines ->
    [0] Die Zahlen verraten schon, wo jede Mine liegt.
    [one] Die Zahlen verraten alle Minen bis auf eine, und wie man die markierten auch mit genau einer erfüllt: Dort liegt sie nie.
   *[other] Die Zahlen verraten alle Minen bis auf { $mines }, und wie man die markierten auch mit genau so vielen erfüllt: Dort liegt nie eine.
}
minesweeper-hint-rough-guess = Diese Zahlen sind zum Durchrechnen zu verflochten. Grob geschätzt: Versuch es mit { $cell }.
minesweeper-hint-guess = Kein Feld ist beweisbar sicher. Rate am besten { $cell }, dort liegt das Minenrisiko bei { $has_safer ->
    [true] { $chance } (sicherere Felder würden weniger helfen)
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] .
   *[other] ; abseits der Zahlen liegt es bei { $elsewhere }.
}

minesweeper-row-out-of-range = Zeile { $number } gibt es nicht
    .advice = die Zeilen reichen von 1 bis { $last }
minesweeper-column-out-of-range = Spalte { $number } gibt es nicht
    .advice = die Spalten reichen von 1 bis { $last }
minesweeper-no-such-cell = dieses Feld gibt es nicht
minesweeper-flagged = { $cell } hat eine Flagge; entferne sie zuerst
minesweeper-open-already = { $cell } ist schon aufgedeckt
minesweeper-flag-on-open-cell = { $cell } ist aufgedeckt und bekommt darum keine Flagge
minesweeper-wrong-flag-count = { $number ->
        [one] diese 1 braucht 1 Flagge neben sich, nicht { $flags }
       *[other] diese { $number } braucht { $number } Flaggen neben sich, nicht { $flags }
    }
    .advice = { $cell }
minesweeper-fixed-size = die Größe lässt sich nur bei einem eigenen Minenfeld ändern, und nur vor dem ersten Aufdecken
minesweeper-flag-before-mines = decke erst ein Feld auf: Die Minen werden darum herum verteilt
minesweeper-not-laid = die Minen sind noch nicht verteilt

minesweeper-not-a-field = { $text } ist kein Minenfeld
    .advice = schreib Zeilen wie o../.*./..., eine Größe wie 30x16:99 oder einen Code
minesweeper-not-a-size = { $text } ist keine Größe
    .advice = schreib BREITExHÖHE:MINEN, etwa 30x16:99 oder 30x16:99 classic
minesweeper-not-a-cell = { $text } ist kein Feld
    .advice = * ist eine Mine, . ist sicher, o wird zuerst aufgedeckt
minesweeper-width = die Breite muss zwischen { $least } und { $most } liegen
minesweeper-height = die Höhe muss zwischen { $least } und { $most } liegen
minesweeper-sides = das Minenfeld misst { $width }x{ $height }, jede Seite muss aber zwischen 1 und { $most } liegen
minesweeper-uneven-rows = die Zeilen sind verschieden lang: Zeile 1 hat die Länge { $width }, Zeile { $row } die Länge { $cells }
minesweeper-no-mines = ein Minenfeld braucht mindestens eine Mine
minesweeper-too-many-mines = zu viele Minen: Auf { $width }x{ $height } passen höchstens { $most }, im klassischen Modus { $classic }
minesweeper-no-safe-cell = das Minenfeld hat kein sicheres Feld
minesweeper-no-first-cell = das Minenfeld hat kein Startfeld
    .advice = schreib seine Zeilen, mit einem o für dieses Feld
minesweeper-two-first-cells = nur ein Feld kann zuerst aufgedeckt werden
minesweeper-tangled = die Zahlen sind zum Durchrechnen zu verflochten

variant-title = { $game }, { $variant }
variant-name = { JOIN($parts) }
variant-on-its-own = { CAPITAL($variant) }
variant-size = { $board }, { $line } in Reihe
variant-width-by-height = { $width }×{ $height }
rule-misere = Misère
rule-exact = genau fünf
rule-tiebreak = Tiebreak

variant-no-such-option = { $text } ist bei keinem Spiel eine Option
    .advice = Optionen: board, line, misere, tiebreak, exact
variant-twice = { $option } ist eine Option zu viel
    .advice = eine Variante hat ein Brett, eine Linienlänge und eine Regel
variant-not-a-size = { $text } ist keine Brettgröße
    .advice = gib Breite und Höhe an, etwa 5x4
variant-not-a-length = { $text } ist keine Linienlänge
    .advice = gib eine Zahl an, etwa 4
variant-board = ein Brett mit { $board } gibt es nicht
    .advice = eine Seite hat { $shortest } bis { $longest } Felder
variant-line = eine Linie der Länge { $line } lässt sich auf { $board } nicht spielen
    .advice = { $longest ->
        [3] eine Linie hat dort 3 Felder
       *[other] eine Linie hat dort { $shortest } bis { $longest } Felder
    }

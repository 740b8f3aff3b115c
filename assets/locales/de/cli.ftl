cli-unreadable = { $path } lässt sich nicht lesen: { $cause }
cli-unwritable = { $path } lässt sich nicht schreiben: { $cause }
cli-stopped = abgebrochen
cli-no-window = diese Ausgabe des Programms hat kein Fenster
cli-terminal-instead = { $cause }, darum wird im Terminal gespielt
cli-nothing-to-resume = { $has_earlier ->
    [true] es läuft kein Spiel, darum beginnt ein neues (`noughts unfinished` zeigt frühere)
   *[false] es gibt kein offenes Spiel, darum beginnt ein neues
}
cli-flag = --{ $name }

cli-no-such-variant = { $game } hat keine solche Variante
    .advice = { COUNT($flags) ->
        [0] es wird nur auf eine Art gespielt
       *[other] möglich: { JOIN($flags, last: " und ") }
    }
cli-no-modes = { $game } hat keine Modi
cli-no-such-mode = { $game } hat keinen Modus { $mode }
    .advice = Modi: { JOIN($modes) }
cli-not-dealt = { $game } ist ein Spiel für zwei, und erzeugt werden nur Rätsel
cli-nothing-to-deal = in diesem Modus gibt es nichts zu erzeugen
cli-not-printed = { $game } lässt sich nicht auf Papier spielen und hat darum keine Druckvorlage
cli-sheet-count = eine Druckvorlage fasst 1 bis { $most } Rätsel
cli-not-explained = { $game } wird nicht Schritt für Schritt erklärt
    .advice = explain kennt: { JOIN($games) }
cli-explained = Rätsel { $number }, in { $steps ->
    [one] 1 Schritt
   *[other] { $steps } Schritten
}
cli-no-perft = { $game } ist ein Rätsel, und perft zählt nur in Spielen für zwei

cli-time-left = noch { $time }
cli-searched = { COUNT($percent) ->
    [0] { $positions } Stellungen durchsucht. Strg+C bricht ab.
   *[other] { $positions } Stellungen durchsucht, etwa { $percent }% von dieser. Strg+C bricht ab.
}

cli-history-empty = Noch wurde kein Spiel beendet.
cli-history-no-such-game = es gibt kein Spiel { $number }
    .advice = der Verlauf enthält { $count }
cli-history-unopened = Spiel { $number } lässt sich nicht öffnen
cli-heading-game = Spiel
cli-heading-level = Stufe
cli-heading-won = Gewonnen
cli-heading-drawn = Remis
cli-heading-lost = Verloren
cli-heading-streak = Serie
cli-heading-best-streak = Beste Serie
cli-heading-best-time = Bestzeit

cli-no-engine = { $game } hat kein Protokoll für Engines
    .advice = gomoku und othello haben eines
gomocup-other-board = das Brett misst 15 mal 15, nicht { $size }
gomocup-other-rules = gespielt wird auf fünf oder mehr oder auf genau fünf
gomocup-not-a-point = { $text } ist kein Punkt des Bretts
gomocup-stones = mit { $own } gegen { $other } Steine kann ich nicht am Zug sein
cli-no-such-language = diese Sprache gibt es nicht
    .advice = Sprachen: { JOIN($languages) }

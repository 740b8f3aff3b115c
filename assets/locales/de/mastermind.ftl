mastermind-title = Mastermind
mastermind-rules = Finde den Geheimcode aus farbigen Steckern, bevor die Versuche ausgehen. Farben dürfen sich wiederholen. Jeder Versuch bekommt einen Stift „richtig“ für jeden Stecker mit der richtigen Farbe am richtigen Platz und einen Stift „versetzt“ für jeden weiteren mit einer richtigen Farbe. Die Stifte verraten nicht, welche Stecker sie meinen.
mastermind-controls = Klicke oder ziehe die Farben oder drücke ihre Nummern, um die Reihe zu füllen, und rate mit Enter. Klicke auf ein Loch oder nimm die Pfeiltasten, um einen Stecker zu ändern. Ein Klick auf einen früheren Stecker kopiert ihn. Die Rücktaste löscht.
mastermind-taps = Tippe auf die Farben, um die Reihe zu füllen, oder ziehe sie in die Löcher, und tippe dann auf Raten. Tippe auf ein Loch, um seinen Stecker zu ändern, oder auf einen früheren Stecker, um ihn zu kopieren.
mastermind-typing = für jeden Stecker die Ziffer einer Farbe, etwa 1122
mastermind-cell = { $name ->
    [guess] Versuch { $row }, Stecker { $column }
    [pins] Versuch { $row }, Stifte
    [secret] Geheimcode, Stecker { $column }
   *[other] Reihe { $row }, Spalte { $column }
}
mastermind-pin-exact = Richtig: die richtige Farbe am richtigen Platz
mastermind-pin-misplaced = Versetzt: eine richtige Farbe am falschen Platz
mastermind-mode-break = Du rätst
mastermind-mode-set = Du setzt den Code
mastermind-colour = { $colour ->
    [1] Rot
    [2] Blau
    [3] Gelb
    [4] Grün
    [5] Lila
    [6] Orange
    [7] Türkis
   *[8] Rosa
}

mastermind-notice-set = Setze den Code, Farben 1 bis { $colours }
mastermind-notice-guess = { $left ->
    [1] Letzter Versuch, Farben 1 bis { $colours }
   *[other] Noch { $left } Versuche, Farben 1 bis { $colours }
}
mastermind-tool-colour = { CAPITAL($name) } ({ $colour })
mastermind-tool-erase = Leeren
mastermind-tool-guess = Raten
mastermind-tool-set = OK

mastermind-result-solved = { $computer ->
    [true] vom Computer in
   *[false] in
} { $guesses ->
    [one] 1 Versuch
   *[other] { $guesses } Versuchen
}
mastermind-result-lost = { $computer ->
    [true] für den Computer (der Code war { $secret })
   *[false] (der Code war { $secret })
}

mastermind-hint-set-secret = Setze { $pegs } beliebige Stecker als Geheimcode; Farben dürfen sich wiederholen.
mastermind-hint-try = { $count ->
    [1] Nur noch 1 Code passt: { $guess } ({ JOIN($colours) }).
   *[other] { $fits ->
        [true] Noch { JOIN($groups, between: ".") } Codes passen; versuch { $guess } ({ JOIN($colours) }).
       *[false] Noch { JOIN($groups, between: ".") } Codes passen; versuch { $guess } ({ JOIN($colours) }). Das ist keiner davon, grenzt sie aber am besten ein.
    }
}
mastermind-hint-ruled-out = Reihe { $row } schließt Versuch { $late } aus: Wäre { $guess } der Code, stünde dort { $exact } richtig, { $misplaced } versetzt.

mastermind-not-pegs = { $text } ist keine Reihe von Steckern
    .advice = schreib für jede Farbe eine Ziffer, etwa 1122
mastermind-guess-length = eine Reihe hat { $pegs } Stecker, { $text } hat aber { $given }
mastermind-secret-length = ein Geheimcode hat 4 bis 7 Stecker, { $text } hat aber { $given }
mastermind-colour-out-of-range = Farbe { $colour } gibt es nicht
    .advice = die Farben reichen von 1 bis { $colours }
mastermind-row-full = die Reihe ist voll; bestätige sie oder wähle einen Stecker zum Ändern
mastermind-row-unfilled = fülle erst alle { $pegs } Löcher
mastermind-no-secret = es gibt keinen Geheimcode zu knacken
    .advice = gib einen an, etwa 3632
mastermind-stopped = abgebrochen
mastermind-secret-or-more = { $text } kann ein einziger Geheimcode sein oder der Code { $secret } neben einer anderen Zahl
    .advice = schreib einen Code ohne Lücken, oder benenne die Spalten in einer Kopfzeile wie id,secret

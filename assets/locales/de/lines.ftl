idea-win = Sieg in einem Zug
idea-win-rule = Such vor allem anderen nach einer Linie, die du vollenden kannst.
idea-allowed-win = Sieg zugelassen
idea-allowed-win-rule = Prüfe vor deinem Zug, ob der Gegner eine Linie vollenden könnte.
idea-block = Blocken
idea-block-rule = Fehlt dem Gegner nur ein Zug zur Linie, besetze dieses Feld zuerst.
idea-fork = Zwickmühle
idea-fork-rule = Ein Zug stellt zwei Drohungen auf, und nur eine lässt sich blocken.
idea-forcing-move = Zwingender Zug
idea-forcing-move-rule = Eine Drohung muss geblockt werden und schreibt dem Gegner so seinen Zug vor.
idea-open-three = Offener Dreier
idea-open-three-rule = Drei in einer Reihe mit Platz an beiden Enden sind bald nicht mehr zu stoppen. Blocke sie also früh.

lines-win = { $side } vollendet eine Linie und gewinnt.
lines-ignored-threat = { $side } war nur einen Zug von einer Linie entfernt und kann jetzt mit { JOIN($wins, last: " oder ") } gewinnen.
lines-allowed-win = { $side } kann jetzt mit { JOIN($wins, last: " oder ") } gewinnen.
lines-block = { $threats ->
    [1] Das blockt die Stelle, an der { $rival } gewinnen würde.
   *[other] Das blockt eine der Drohungen von { $rival }.
}
lines-forces = { $side } droht zu gewinnen, also muss { $rival } mit { $block } blocken.
lines-fork-now = { $side } baut eine Zwickmühle und droht { lines-threats }.
lines-fork-next = { $side } kann mit { $mv } eine Zwickmühle bauen und droht dann { lines-threats }.
lines-fork-after-threat = { $side } stellt mit { $first } eine Drohung auf, und { $rival } muss mit { $block } blocken. Dann baut { $side } mit { $mv } eine Zwickmühle und droht { lines-threats }.
lines-fork-after-threats = { $side } stellt mit { JOIN($forcing, last: " und dann ") } Drohungen auf, und { $rival } muss jedes Mal blocken. Dann baut { $side } mit { $mv } eine Zwickmühle.
lines-fork-later = { $side } bereitet eine Zwickmühle vor und droht in { $moves } Zügen { lines-threats }.
lines-threats = { COUNT($threats) ->
    [2] zugleich mit { JOIN($threats, last: " und ") }. Nur eines davon lässt sich blocken
   *[other] mit { JOIN($threats, last: " und ") }. Nur eines davon lässt sich blocken
}

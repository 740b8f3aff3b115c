ultimate-title = Ultimate
ultimate-usual = Nur Linien
ultimate-rules = Neun kleine Bretter bilden ein großes. Drei in einer Reihe gewinnen ein kleines Brett, und drei kleine Bretter in einer Reihe gewinnen die Partie. Das Feld, das du wählst, schickt den Gegner auf das kleine Brett an derselben Stelle. Ist es gewonnen oder voll, darf er auf jedem offenen spielen. { $rule ->
    [tiebreak] Ohne Linie gewinnt, wer mehr kleine Bretter hat.
   *[none] Ohne Linie endet die Partie remis.
}
ultimate-controls = Klicke auf ein Feld in einem hervorgehobenen Brett. Zeige auf ein Feld, um zu sehen, wohin es den Gegner schicken würde. Es geht auch mit Pfeiltasten und Enter.
ultimate-taps = Tippe auf ein Feld in einem hervorgehobenen Brett. Bei kleinen Feldern zeigt das erste Tippen, wohin es den Gegner schicken würde, und das zweite spielt es.
ultimate-typing = zwei Ziffern von 0 bis 8, erst das kleine Brett, dann sein Feld, etwa 40
ultimate-cell = Feld { $name }
ultimate-move = Feld { $mv }
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = mit { $most } zu { $fewest } kleinen Brettern

ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] Brett oben links
    [1] Brett oben
    [2] Brett oben rechts
    [3] Brett links
    [4] Brett in der Mitte
    [5] Brett rechts
    [6] Brett unten links
    [7] Brett unten
   *[8] Brett unten rechts
}

ultimate-other-board = der letzte Zug schickt dich auf das { ultimate-board }
    .advice = seine Felder sind { $board }0 bis { $board }8
ultimate-board-closed = das { ultimate-board } ist geschlossen
    .advice = offene Bretter: { $open }
ultimate-cell-taken = Feld { $cell } ist besetzt
    .advice = freie Felder: { $free }

idea-small-board = Kleines Brett
idea-small-board-rule = Drei in einer Reihe gewinnen ein kleines Brett, und aus solchen besteht die große Linie.
idea-bad-send = Schlecht geschickt
idea-bad-send-rule = Sieh dir das Brett an, auf das dein Feld den Gegner schickt, und prüfe, ob er es gewinnen kann.
idea-free-move = Freie Wahl
idea-free-move-rule = Wer auf ein geschlossenes Brett geschickt wird, darf überall spielen und nimmt den besten Platz.
idea-small-threat = Kleine Drohung
idea-small-threat-rule = Hast du auf einem kleinen Brett zwei in einer Reihe, kann dich der Gegner nicht mehr gefahrlos dorthin schicken.
idea-small-block = Kleiner Block
idea-small-block-rule = Blocke zwei in einer Reihe, und du kannst den Gegner wieder gefahrlos auf dieses Brett schicken.
idea-safe-send = Sicher geschickt
idea-safe-send-rule = Schick den Gegner auf ein Brett, auf dem er nichts ausrichten kann.
idea-large-line = Große Linie
idea-large-line-rule = Nur drei kleine Bretter in einer Reihe gewinnen. Kämpfe also um die Bretter, die eine bilden.

ultimate-idea-wins-board = { $moves ->
    [one] { ultimate-side } gewinnt das { ultimate-board }.
   *[other] { ultimate-side } gewinnt in { $moves } Zügen das { ultimate-board }.
}
ultimate-idea-gives-board = Dieses Feld schickt { ultimate-side } auf das { ultimate-board }. Dort hat { ultimate-side } zwei in einer Reihe und gewinnt es.
ultimate-idea-free-move = { $moves ->
    [0] Dieses Feld schickt { ultimate-side } auf ein geschlossenes Brett, also darf { ultimate-side } überall spielen.
   *[other] { ultimate-rival } hat bald nichts Besseres, als { ultimate-side } auf ein geschlossenes Brett zu schicken, und dann darf { ultimate-side } überall spielen.
}
ultimate-idea-threatens = { $moves ->
    [one] { ultimate-side } bekommt auf dem { ultimate-board } zwei in einer Reihe und droht, es zu gewinnen.
   *[other] In { $moves } Zügen bekommt { ultimate-side } auf dem { ultimate-board } zwei in einer Reihe und droht, es zu gewinnen.
}
ultimate-idea-blocks = { ultimate-side } blockt auf dem { ultimate-board } die Zweierreihe von { ultimate-rival }.
ultimate-idea-safe-send = Das schickt { ultimate-rival } auf das { ultimate-board }, wo { ultimate-rival } nicht einmal zwei in einer Reihe bekommt.
ultimate-idea-large-line = { ultimate-side } vollendet in { $moves } Zügen eine Reihe aus drei kleinen Brettern.

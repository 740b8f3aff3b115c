gomoku-title = Gomoku
gomoku-usual = Fünf oder mehr
gomoku-rules = Setzt abwechselnd einen Stein auf einen Schnittpunkt; Schwarz beginnt. { $rule ->
    [exact] Genau fünf eigene Steine in einer Reihe, Spalte oder Diagonale gewinnen. Sechs oder mehr zählen nicht.
   *[none] Fünf oder mehr eigene Steine in einer Reihe, Spalte oder Diagonale gewinnen.
}
gomoku-controls = Klicke auf einen Schnittpunkt, oder wähle ihn mit den Pfeiltasten und drücke Enter. Das Mausrad zoomt.
gomoku-taps = Tippe zum Zielen auf einen Schnittpunkt und noch einmal, um den Stein zu setzen. Zoome mit zwei Fingern.
gomoku-typing = ein Punkt von a1 bis o15, etwa h8
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = Schwarz
gomoku-side-white = Weiß

gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

gomoku-point-taken = auf { $point } liegt schon ein Stein
gomoku-off-board = { $text } liegt außerhalb des Bretts
    .advice = die Punkte reichen von a1 bis o15
gomoku-file-other-board = das Brett dieser Partie misst { $size }
    .advice = Gomoku wird hier auf 15×15 gespielt
gomoku-file-other-rules = diese Partie hat andere Regeln: { $rules }
    .advice = Gomoku wird hier auf fünf oder mehr oder auf genau fünf gespielt
gomoku-file-stray = { $text } gehört zu keiner Partie
sgf-unclosed = die SGF-Datei endet mitten in einer Partie
sgf-setup = die Steine, die diese SGF-Partie aufstellt, können nicht abwechselnd gesetzt worden sein

idea-four = Vierer
idea-four-rule = Vier Steine mit Platz für einen fünften müssen sofort geblockt werden.
idea-open-four = Offener Vierer
idea-open-four-rule = Von zwei Punkten, die einen Fünfer ergeben, lässt sich nur einer blocken.
idea-four-three = Vier-Drei
idea-four-three-rule = Während der Gegner den Vierer blockt, wird der offene Dreier zum offenen Vierer.
idea-double-three = Doppeldreier
idea-double-three-rule = Bildet ein Stein zwei offene Dreier, lässt sich nur einer blocken.
idea-win-by-fours = Sieg durch Vierer
idea-win-by-fours-rule = Jeder Vierer erzwingt seinen Block, darum lässt sich eine ganze Kette bis zum Ende berechnen.
idea-key-point = Schlüsselpunkt
idea-key-point-rule = Der Punkt, auf dem der Gegner eine Drohung aufbauen würde, ist oft auch dein bester.
idea-open-two = Offener Zweier
idea-open-two-rule = Mit zwei Steinen, die auf beiden Seiten Platz haben, beginnt jeder Angriff.

gomoku-makes = { $when ->
    [now] { gomoku-side } bekommt
    [next] { gomoku-side } kann { $point } spielen und bekommt
   *[later] In { $moves } Zügen spielt { gomoku-side } { $point } und bekommt
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes } einen Vierer, den { gomoku-rival } sofort blocken muss.
    [open-three] { gomoku-makes } einen offenen Dreier, auf den { gomoku-rival } antworten muss.
    [open-four] { gomoku-makes } zwei Wege zum Fünfer. Nur einer lässt sich blocken.
    [four-three] { gomoku-makes } zugleich einen Vierer und einen offenen Dreier. { gomoku-rival } muss den Vierer blocken und kann dann den Dreier nicht mehr stoppen.
   *[double-three] { gomoku-makes } zwei offene Dreier zugleich. Nur einer lässt sich blocken.
}
gomoku-idea-win-by-fours = { gomoku-side } gewinnt durch Vierer: { JOIN($fours, last: " und dann ") }. { gomoku-rival } muss jeden blocken.
gomoku-idea-takes-over = { gomoku-side } übernimmt den Angriff und stellt in den nächsten Zügen mehr Drohungen auf: { $count } statt { $instead }.
gomoku-idea-stalls = Der Angriff von { gomoku-rival } stockt, mit weniger Drohungen in den nächsten Zügen: { $count } statt { $instead }.
gomoku-idea-key-point = { $stops ->
    [three] Das besetzt den Punkt, auf dem { gomoku-rival } einen offenen Dreier bilden würde.
    [four] Das besetzt den Punkt, auf dem { gomoku-rival } einen Vierer bilden und so im Angriff bleiben würde.
    [fork] Das besetzt den Punkt, auf dem { gomoku-rival } zwei Drohungen zugleich aufstellen würde.
   *[open-four] Das blockt den Punkt, auf dem { gomoku-rival } zwei Wege zum Fünfer bekäme.
}
gomoku-idea-open-two = { $lines ->
    [one] { gomoku-makes } einen offenen Zweier, der zum offenen Dreier werden kann.
   *[other] { gomoku-makes } gleich { $lines } offene Zweier, und jeder kann zum offenen Dreier werden.
}

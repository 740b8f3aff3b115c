othello-title = Othello
othello-rules = Setzt abwechselnd einen Stein; Schwarz beginnt. Er muss mit einem eigenen Stein eine gerade Reihe gegnerischer Steine einschließen, und alle eingeschlossenen Steine werden umgedreht. Wer keinen solchen Zug hat, passt. Kann keine Seite mehr ziehen, gewinnt die mit mehr Steinen.
othello-controls = Klicke auf ein markiertes Feld, oder wähle es mit den Pfeiltasten und drücke Enter.
othello-taps = Tippe auf ein markiertes Feld.
othello-typing = ein Feld von a1 bis h8, etwa f5
othello-cell = { $name }
othello-move = { $mv ->
    [pass] Passen
   *[square] { $mv }
}
othello-side-black = Schwarz
othello-side-white = Weiß
othello-score = { $black }:{ $white }

othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

othello-no-pass = { othello-side } kann ziehen und darf nicht passen
    .advice = { othello-legal-moves }
othello-square-taken = { $square } ist besetzt
    .advice = { othello-legal-moves }
othello-no-flip = { $square } dreht keinen Stein um
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side } muss passen
   *[other] Züge für { othello-side }: { $legal }
}

idea-corner = Ecke
idea-corner-rule = Sie kann nie umgedreht werden und sichert auch die Steine daneben.
idea-x-square = X-Feld
idea-x-square-rule = Ein Stein diagonal neben einer leeren Ecke öffnet dem Gegner den Weg dorthin.
idea-c-square = C-Feld
idea-c-square-rule = Über einen Randstein neben einer leeren Ecke lässt sich diese Ecke erobern.
idea-wedge = Keil
idea-wedge-rule = Ein Randstein zwischen zwei gegnerischen ist schwer umzudrehen und greift nach beiden Seiten an.
idea-mobility = Mobilität
idea-mobility-rule = Behalte viele Züge und lass dem Gegner wenige, bis er nur noch schlechte hat.
idea-frontier = Außensteine
idea-frontier-rule = Steine neben leeren Feldern geben dem Gegner Züge. Halte ihre Zahl also klein.
idea-quiet-move = Stiller Zug
idea-quiet-move-rule = Wer nur Innensteine umdreht, öffnet dem Gegner nichts.
idea-tempo = Tempo
idea-tempo-rule = Ein Zug, der kein neues Feld öffnet, zwingt den Gegner, seine eigenen Züge aufzubrauchen.
idea-parity = Parität
idea-parity-rule = Spiele dort, wo eine ungerade Zahl von Feldern frei ist, und du bekommst dort den letzten Zug.
idea-stable-discs = Stabile Steine
idea-stable-discs-rule = Nur Steine, die nie mehr umgedreht werden können, zählen sicher.

othello-idea-takes-corner = { othello-side } nimmt eine Ecke, und die kann nie umgedreht werden.
othello-idea-wins-corner = { $moves ->
    [one] { othello-side } öffnet sich den Weg zur Ecke { $corner } und nimmt sie im nächsten Zug.
   *[other] { othello-side } öffnet sich den Weg zur Ecke { $corner } und nimmt sie { $moves } Züge später.
}
othello-idea-denies-corner = { othello-side } versperrt { othello-rival } den Weg zur Ecke { $corner }.
othello-idea-wedges = { othello-side } treibt einen Keil zwischen zwei Randsteine von { othello-rival } und greift am Rand nach beiden Seiten an.
othello-idea-forces-pass = { othello-rival } hat keinen Zug mehr und muss passen, also zieht { othello-side } noch einmal.
othello-idea-few-replies = { $count ->
    [one] { othello-rival } hat nur noch einen Zug und damit keine Wahl.
   *[other] { othello-rival } hat nur noch { $count } Züge, und kein anderer Zug lässt weniger übrig. Wer wenige Züge hat, muss bald einen schlechten spielen.
}
othello-idea-more-moves = { othello-side } verschafft sich { $count } neue Züge und behält so die größte Auswahl.
othello-idea-starves = { $moves ->
    [one] { othello-rival } hat danach { othello-safe-moves }.
   *[other] { othello-rival } gerät in Zugnot und hat in { $moves } Zügen { othello-safe-moves }.
}
othello-safe-moves = { $count ->
    [0] höchstens noch Züge neben einer leeren Ecke
   *[other] nur noch einen Zug, der nicht neben einer leeren Ecke liegt
}
othello-idea-gains-stable = { othello-side } gewinnt { $count } Steine, die nie mehr umgedreht werden können.
othello-idea-last-in-region = { $count ->
    [one] { othello-side } füllt ein einzelnes leeres Feld, also kann { othello-rival } dort nicht antworten.
   *[other] { othello-side } beginnt in einem Gebiet mit { $count } leeren Feldern. Die Zahl ist ungerade, also bekommt { othello-side } dort auch den letzten Zug.
}
othello-idea-tempo = Dieser Zug öffnet dem Gegner kein neues Feld, und { othello-rival } muss nun einen eigenen Zug verbrauchen.
othello-idea-quiet = Das ist ein stiller Zug: Er dreht nur Innensteine um, die an kein leeres Feld grenzen.
othello-idea-small-frontier = So bleibt { othello-side } innen. Nach keinem anderen Zug grenzt { othello-side } weniger an leere Felder.

othello-idea-gives-corner = { $moves ->
    [one] { othello-rival } kann jetzt die Ecke { $corner } nehmen, die nie umgedreht werden kann.
   *[other] { othello-rival } kann sich jetzt zur Ecke { $corner } vorarbeiten und nimmt sie in { $moves } Zügen.
}
othello-idea-beside-corner = { $is_x ->
    [true] Das ist ein X-Feld, diagonal neben der leeren Ecke { $corner }.
   *[false] Das ist ein C-Feld, am Rand neben der leeren Ecke { $corner }.
} { $moves ->
    [one] { othello-rival } kann diese Ecke sofort nehmen.
   *[other] { othello-rival } nimmt diese Ecke in { $moves } Zügen.
}
othello-idea-risks-corner = Das ist ein X-Feld, diagonal neben der leeren Ecke { $corner }. Über dieses Feld kann { othello-rival } für den Rest der Partie auf die Ecke zielen.
othello-idea-allows-wedge = { othello-rival } kann auf { $wedge } einen Keil zwischen zwei Randsteine von { othello-side } treiben und greift am Rand nach beiden Seiten an.
othello-idea-even-region = Dieser Zug ist der erste in einem Gebiet mit { $count } leeren Feldern. Die Zahl ist gerade, also bekommt { othello-rival } dort den letzten Zug.
othello-idea-gives-stable = { othello-rival } kann mit { $reply } antworten und gewinnt { $count } Steine, die nie mehr umgedreht werden können.
othello-idea-opens-moves = Dieser Zug öffnet dem Gegner das Brett: { othello-rival } hat nun die Wahl unter { $count } Zügen statt { $instead }.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } kann mit { $reply } antworten, und { othello-side } muss passen.
    [one] { othello-side } gerät in Zugnot: Nach { $reply } bleibt nur ein Zug statt { $instead }.
   *[other] { othello-side } verliert Spielraum: Nach { $reply } stehen { $count } Züge zur Wahl statt { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] { othello-side } gerät in Zugnot und hat beim nächsten Mal { othello-safe-moves }.
   *[other] { othello-side } gerät in Zugnot und hat in { $moves } Zügen { othello-safe-moves }.
}
othello-idea-builds-wall = { $count ->
    [one] Dieser Zug dreht einen Außenstein um, der an leere Felder grenzt.
   *[other] Dieser Zug dreht { $count } Außensteine um, die an leere Felder grenzen.
} Durch solche Steine bekommt { othello-rival } mehr Züge und { othello-side } weniger.
othello-idea-allows-quiet = Das erlaubt { othello-rival } den stillen Zug { $reply }, der nur Innensteine umdreht.
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side } gerät in Zugnot und muss { othello-when } passen.
    [one] { othello-side } gerät in Zugnot und hat { othello-when } nur noch einen Zug statt { $instead }.
   *[other] { othello-side } verliert Spielraum und hat { othello-when } die Wahl unter { $count } Zügen statt { $instead }.
}
othello-idea-more-replies-later = { othello-rival } gewinnt Spielraum und hat { othello-when } die Wahl unter { $count } Zügen statt { $instead }.
othello-idea-stable-later = { othello-rival } sammelt Steine, die nie mehr umgedreht werden können, und hat { othello-when } schon { $count } davon statt { $instead }.
othello-idea-frontier-later = { othello-side } wird nach außen gedrängt und hat { othello-when } schon { $count } Steine neben leeren Feldern statt { $instead }. Durch solche Steine bekommt { othello-rival } mehr Züge.
othello-idea-loses-last-move = { othello-rival } bekommt jetzt auf { $last } den letzten Zug der Partie, und diese Steine dreht niemand mehr zurück.
othello-when = { $moves ->
    [one] beim nächsten Mal
   *[other] in { $moves } Zügen
}

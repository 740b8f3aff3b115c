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

othello-idea-wins-corner = { $moves ->
    [one] { othello-side } öffnet sich den Weg zur Ecke { $corner } und nimmt sie im nächsten Zug.
   *[other] { othello-side } öffnet sich den Weg zur Ecke { $corner } und nimmt sie { $moves } Züge später.
}
othello-idea-denies-corner = { othello-side } versperrt { othello-rival } den Weg zur Ecke { $corner }.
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

othello-idea-gives-corner = { $moves ->
    [one] { othello-rival } kann jetzt die Ecke { $corner } nehmen, die nie umgedreht werden kann.
   *[other] { othello-rival } kann sich jetzt zur Ecke { $corner } vorarbeiten und nimmt sie in { $moves } Zügen.
}
othello-idea-allows-wedge = { othello-rival } kann auf { $wedge } einen Keil zwischen zwei Randsteine von { othello-side } treiben und greift am Rand nach beiden Seiten an.
othello-idea-gives-stable = { othello-rival } kann mit { $reply } antworten und gewinnt { $count } Steine, die nie mehr umgedreht werden können.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } kann mit { $reply } antworten, und { othello-side } muss passen.
    [one] { othello-side } gerät in Zugnot: Nach { $reply } bleibt nur ein Zug statt { $instead }.
   *[other] { othello-side } verliert Spielraum: Nach { $reply } stehen { $count } Züge zur Wahl statt { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] { othello-side } gerät in Zugnot und hat beim nächsten Mal { othello-safe-moves }.
   *[other] { othello-side } gerät in Zugnot und hat in { $moves } Zügen { othello-safe-moves }.
}
othello-idea-more-replies-later = { othello-rival } gewinnt Spielraum und hat { othello-when } die Wahl unter { $count } Zügen statt { $instead }.
othello-when = { $moves ->
    [one] beim nächsten Mal
   *[other] in { $moves } Zügen
}

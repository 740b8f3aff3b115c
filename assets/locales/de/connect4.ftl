connect4-title = Vier gewinnt
connect4-rules = Werft abwechselnd einen Stein in eine Spalte; Rot beginnt. Vier eigene Steine in einer Linie gewinnen, ob waagerecht, senkrecht oder diagonal. Ein volles Brett ohne Linie ist remis.
connect4-controls = Klicke auf eine Spalte oder drücke ihre Nummer, 1 bis 7. Es geht auch mit Pfeiltasten und Enter.
connect4-taps = Tippe auf eine Spalte.
connect4-typing = eine Spalte von 1 bis 7
connect4-cell = Spalte { $name }, Reihe { $height }
connect4-move = Spalte { $mv }
connect4-side-red = Rot
connect4-side-yellow = Gelb

connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

connect4-column-full = Spalte { $column } ist voll
    .advice = freie Spalten: { $free }

idea-under-threat = Zug unter eine Drohung
idea-under-threat-rule = Jeder Stein bereitet den Platz für den nächsten. Achte also auf das Feld über deinem.
idea-wasted-threat = Verschenkte Drohung
idea-wasted-threat-rule = Meide das Feld unter deiner eigenen Drohung und überlass es dem Gegner.
idea-stacked-threats = Gestapelte Drohungen
idea-stacked-threats-rule = Liegen zwei Drohungen übereinander, öffnet das Blocken der unteren die obere.
idea-waiting-threat = Lauernde Drohung
idea-waiting-threat-rule = Eine Drohung, die noch nicht erreichbar ist, hält den Gegner aus ihrer Spalte fern.
idea-odd-threat = Ungerade Drohung
idea-odd-threat-rule = Füllt sich das Brett, fallen die Reihen 3 und 5 meist an Rot. Dort braucht Rot also eine Drohung.
idea-even-threat = Gerade Drohung
idea-even-threat-rule = Füllt sich das Brett, fallen die Reihen 2, 4 und 6 meist an Gelb. Dort braucht Gelb also eine Drohung.
idea-zugzwang = Zugzwang
idea-zugzwang-rule = Niemand darf passen. Wem die sicheren Spalten ausgehen, der muss also unter eine Drohung spielen.

connect4-gets = { $when ->
    [already] { connect4-side } hat
    [now] { connect4-side } bekommt
    [next] { connect4-side } kann Spalte { $mv } spielen und bekommt
   *[later] In { $moves } Zügen bekommt { connect4-side }
}
connect4-parity = { $is_favoured ->
    [true] { " " }{ $side ->
        [first] Füllt sich das Brett, fallen die ungeraden Reihen meist an Rot.
       *[second] Füllt sich das Brett, fallen die geraden Reihen meist an Gelb.
    }
   *[false] { "" }
}
connect4-idea-under-threat = { connect4-rival } spielt in Spalte { $column } direkt unter die Drohung von { connect4-side }. { connect4-side } kann jetzt einen Stein darauf werfen und gewinnen.
connect4-idea-wasted-threat = { connect4-side } spielt in Spalte { $column } direkt unter die eigene Drohung. { connect4-rival } kann sie jetzt blocken, und sie ist dahin.
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets } einen Dreier, der an beiden Enden offen ist. { connect4-rival } kann nur ein Ende blocken.
    [stacked] { connect4-gets } in Spalte { $column } zwei Drohungen übereinander. Wer die untere blockt, öffnet die obere.
    [waiting] { connect4-gets } eine Drohung in Spalte { $column }, Reihe { $row }. Sie lauert dort, bis eine zweite dazukommt, und { connect4-rival } kann nicht beide abwehren.
    [zugzwang] { connect4-gets } in Spalte { $column }, Reihe { $row } eine Drohung, unter die { connect4-rival } am Ende spielen muss.{ connect4-parity }
   *[lone] { connect4-gets } eine Drohung in Spalte { $column }, Reihe { $row }. Direkt darunter kann { connect4-rival } also nicht gefahrlos spielen.{ connect4-parity }
}

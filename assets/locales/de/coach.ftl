coach-estimated = geschätzte Chance von { $count }%
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] Sieg mit { $count } Vorsprung
        [moves] erzwungener Sieg in { coach-moves }
       *[none] erzwungener Sieg
    }
    [loss] { $unit ->
        [margin] Niederlage mit { $count } Rückstand
        [moves] erzwungene Niederlage in { coach-moves }
       *[none] erzwungene Niederlage
    }
   *[draw] Remis
}
coach-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Zügen
}

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] Sieg { $count }
       *[none] Sieg
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] Verl. { $count }
       *[none] Verl.
    }
   *[draw] Remis
}

coach-game-over = Das Spiel ist zu Ende.
coach-clue-area = Sieh dir den markierten Teil des Bretts an.
coach-clue-idea = { $is_danger ->
    [true] Hier gehen viele Züge schief. { $title }: { $rule }
   *[false] { $title }: { $rule }
}
coach-only-move = { CAPITAL($mv) } ist der einzige Zug.
coach-play = Spiele { $mv }. { $why }
coach-try = Gegen fehlerfreies Spiel verliert jeder Zug, aber versuch es mit { $mv }. { $why }
coach-avoids = Sieh dir an, was dagegen bei { $other } schiefgeht: { $fault }
coach-stands = { $verdict ->
    [win] Das gewinnt, wenn auch ohne einfache Idee. Bestes Spiel: { JOIN($line) }.
    [loss] Das ist am zähesten, wenn auch ohne einfache Idee. Bestes Spiel: { JOIN($line) }.
   *[draw] Das hält das Remis, wenn auch ohne einfache Idee. Bestes Spiel: { JOIN($line) }.
}
coach-looks-best = Das sieht am besten aus, wenn auch ohne einfache Idee. Wahrscheinliche Folge: { JOIN($line) }.

coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } macht aus einem Sieg eine Niederlage.
   *[draw] { CAPITAL($mv) } macht aus einem Remis eine Niederlage.
}
coach-slips-to-draw = { CAPITAL($mv) } macht aus einem Sieg ein Remis.
coach-worsens-loss = { CAPITAL($mv) } macht eine verlorene Partie noch schlimmer.
coach-loses-by-force = { CAPITAL($mv) } verliert zwingend.
coach-gives-up-win = { CAPITAL($mv) } verschenkt einen sicheren Sieg.
coach-misses-chance = { CAPITAL($mv) } lässt etwas Stärkeres aus.
coach-unexplained = { $cost } Eine einfache Erklärung gibt es nicht. Bestes Spiel: { JOIN($line) }.

coach-would-win = { CAPITAL($mv) } hätte sofort gewonnen.
coach-better = Besser war { $mv }.
coach-better-for = Besser war { $mv }. { $idea }

review-mark = { $mark ->
    [best] optimal
    [good] gut
    [inaccuracy] ungenau
    [mistake] Fehler
   *[blunder] Patzer
}

review-find = Gut gefunden! { $why }
review-rare = Die meisten anderen Züge wären Fehler gewesen.
review-leads-to = Bewertung: { $value }.

# In the accusative, as every sentence has them after "für" or as an object.
review-you = dich
review-computer = den Computer
review-turning-point = Der Wendepunkt für { $player } war Zug { $number }: { $mv }.
review-always-lost = Gegen bestes Spiel war die Partie für { $player } von Anfang an verloren.
review-no-turning-point = Kein einzelner Zug hat { $player } die Partie gekostet.
review-even = Keine Seite hat viel verschenkt.

review-try-best = Ja, einen besseren Zug gibt es nicht. { $why }
review-try-good = Ja, das ist ein guter Zug. { $why }
review-try-same = Das ist der Zug aus der Partie. Versuch einen anderen.
review-try-better = Besser, aber da geht noch mehr. { $why }
review-try-wrong = Nein. { $why } Versuch einen anderen Zug.

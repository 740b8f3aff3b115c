coach-estimated = environ { $count } % de chances
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] un gain de { $count }
        [moves] un gain forcé en { coach-moves }
       *[none] un gain forcé
    }
    [loss] { $unit ->
        [margin] une défaite de { $count }
        [moves] une défaite forcée en { coach-moves }
       *[none] une défaite forcée
    }
   *[draw] une partie nulle
}
coach-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] Gain { $count }
       *[none] Gain
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] Perte { $count }
       *[none] Perte
    }
   *[draw] Nulle
}

coach-game-over = La partie est terminée.
coach-clue-area = Regardez la zone marquée du plateau.
coach-clue-idea = { $is_danger ->
    [true] Ici, beaucoup de coups tournent mal. { $title } : { $rule }
   *[false] { $title } : { $rule }
}
coach-only-move = { CAPITAL($mv) } est le seul coup.
coach-play = Jouez { $mv }. { $why }
coach-try = Tout perd face à un jeu parfait, mais essayez { $mv }. { $why }
coach-avoids = Voyez ce qui tournerait mal avec { $other } : { $fault }
coach-stands = { $verdict ->
    [win] Ce coup gagne, sans qu’une idée simple l’explique. Meilleure suite : { JOIN($line) }.
    [loss] Ce coup résiste le mieux, sans qu’une idée simple l’explique. Meilleure suite : { JOIN($line) }.
   *[draw] Ce coup tient la nulle, sans qu’une idée simple l’explique. Meilleure suite : { JOIN($line) }.
}
coach-looks-best = Ce coup semble le meilleur, sans qu’une idée simple l’explique. Suite probable : { JOIN($line) }.

coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } change une victoire en défaite.
   *[draw] { CAPITAL($mv) } change une nulle en défaite.
}
coach-slips-to-draw = { CAPITAL($mv) } laisse filer le gain, et mène à la nulle.
coach-worsens-loss = { CAPITAL($mv) } aggrave une partie perdue.
coach-loses-by-force = { CAPITAL($mv) } perd de force.
coach-gives-up-win = { CAPITAL($mv) } laisse échapper un gain certain.
coach-misses-chance = { CAPITAL($mv) } passe à côté d’un coup plus fort.
coach-unexplained = { $cost } Aucune idée simple ne l’explique. Meilleure suite : { JOIN($line) }.

coach-would-win = { CAPITAL($mv) } aurait gagné tout de suite.
coach-better = Mieux valait { $mv }.
coach-better-for = Mieux valait { $mv }. { $idea }

review-mark = { $mark ->
    [best] meilleur
    [good] bon
    [inaccuracy] imprécision
    [mistake] erreur
   *[blunder] gaffe
}

review-find = Bien vu ! { $why }
review-rare = La plupart des autres coups étaient des erreurs.
review-leads-to = Cela donne { $value }.

review-you = vous
review-computer = l’ordinateur
review-turning-point = Le tournant a été le coup { $number } ({ $player }) : { $mv }.
review-always-lost = Face au meilleur jeu, la partie était perdue d’avance pour { $player }.
review-no-turning-point = Pour { $player }, la défaite ne tient pas à un seul coup.
review-even = Aucun camp n’a concédé grand-chose.

review-try-best = Oui, il n’y a pas de meilleur coup. { $why }
review-try-good = Oui, c’est un bon coup. { $why }
review-try-same = C’est le coup de la partie. Essayez-en un autre.
review-try-better = C’est mieux, mais il y a plus fort. { $why }
review-try-wrong = Non. { $why } Essayez un autre coup.

othello-title = Othello
othello-rules = Chacun à son tour pose un pion ; Noir commence. Ce pion doit encadrer, avec un autre des vôtres, une ligne de pions adverses, qui sont tous retournés. Sans un tel coup, vous passez. Quand personne ne peut plus jouer, le camp qui a le plus de pions gagne.
othello-controls = Cliquez sur une case marquée, ou déplacez-vous avec les flèches et appuyez sur Entrée.
othello-taps = Touchez une case marquée.
othello-typing = une case de a1 à h8, comme f5
othello-cell = { $name }
othello-move = { $mv ->
    [pass] un passe
   *[square] { $mv }
}
othello-side-black = Noir
othello-side-white = Blanc
othello-score = { $black }-{ $white }

othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

othello-no-pass = { othello-side } a un coup et ne peut pas passer
    .advice = { othello-legal-moves }
othello-square-taken = la case { $square } est occupée
    .advice = { othello-legal-moves }
othello-no-flip = { $square } ne retourne aucun pion
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side } doit passer
   *[other] { othello-side } peut jouer { $legal }
}

idea-corner = Coin
idea-corner-rule = il ne peut jamais être retourné, et met aussi ses voisins à l’abri.
idea-x-square = Case X
idea-x-square-rule = un pion voisin en diagonale d’un coin vide en ouvre l’accès à l’adversaire.
idea-c-square = Case C
idea-c-square-rule = un pion de bord voisin d’un coin vide peut servir à prendre ce coin.
idea-wedge = Insertion
idea-wedge-rule = sur un bord, un pion entre deux pions adverses est dur à retourner, et attaque des deux côtés.
idea-mobility = Mobilité
idea-mobility-rule = gardez beaucoup de coups et laissez-en peu, jusqu’à ce que l’adversaire n’en ait que de mauvais.
idea-frontier = Frontière
idea-frontier-rule = les pions voisins de cases vides donnent des coups à l’adversaire ; ayez-en donc peu.
idea-quiet-move = Coup tranquille
idea-quiet-move-rule = ne retournez que des pions intérieurs, et vous n’ouvrez rien.
idea-tempo = Gain de temps
idea-tempo-rule = un coup qui n’ouvre aucune case oblige l’adversaire à épuiser les siens.
idea-parity = Parité
idea-parity-rule = jouez là où il reste un nombre impair de cases, et vous y aurez le dernier coup.
idea-stable-discs = Pions définitifs
idea-stable-discs-rule = seuls les pions qui ne peuvent plus être retournés compteront à coup sûr.

othello-idea-takes-corner = { othello-side } prend un coin, qui ne peut jamais être retourné.
othello-idea-wins-corner = { $moves ->
    [one] { othello-side } s’ouvre l’accès au coin { $corner }, et le prend au coup suivant.
   *[other] { othello-side } s’ouvre l’accès au coin { $corner }, et le prend { $moves } coups plus tard.
}
othello-idea-denies-corner = { othello-side } coupe à { othello-rival } l’accès au coin { $corner }.
othello-idea-wedges = { othello-side } s’insère entre deux pions de bord de { othello-rival }, et attaque des deux côtés le long du bord.
othello-idea-forces-pass = { othello-rival } n’a plus de coup et doit passer, donc { othello-side } rejoue.
othello-idea-few-replies = { $count ->
    [one] { othello-rival } n’a plus qu’un seul coup, et n’a donc pas le choix.
   *[other] { othello-rival } n’a plus que { $count } coups, et aucun autre ne lui en laisse moins. Un camp à court de coups doit bientôt en jouer un mauvais.
}
othello-idea-more-moves = { othello-side } s’ouvre { $count } nouveaux coups, et garde ainsi le plus grand choix.
othello-idea-starves = { $moves ->
    [one] { othello-rival } { othello-safe-moves }.
   *[other] { othello-rival } manque de coups, et dans { $moves } tours { othello-safe-moves }.
}
othello-safe-moves = { $count ->
    [0] ne peut plus jouer, au mieux, qu’à côté d’un coin vide
   *[other] n’a plus qu’un coup qui ne soit pas à côté d’un coin vide
}
othello-idea-gains-stable = { othello-side } gagne { $count } pions qui ne peuvent plus être retournés.
othello-idea-last-in-region = { $count ->
    [one] { othello-side } occupe une case vide isolée, donc { othello-rival } ne peut pas y répondre.
   *[other] { othello-side } joue en premier dans un trou de { $count } cases. Ce nombre est impair, donc { othello-side } y aura aussi le dernier coup.
}
othello-idea-tempo = Ce coup n’ouvre aucune nouvelle case à { othello-rival }, qui doit maintenant dépenser un de ses coups.
othello-idea-quiet = C’est un coup tranquille : il ne retourne que des pions intérieurs, qui ne touchent aucune case vide.
othello-idea-small-frontier = Ce coup garde { othello-side } à l’intérieur. Aucun autre ne l’expose moins aux cases vides.

othello-idea-gives-corner = { $moves ->
    [one] { othello-rival } peut maintenant prendre le coin { $corner }, qui ne peut jamais être retourné.
   *[other] { othello-rival } peut maintenant se frayer un chemin vers le coin { $corner }, et le prend en { $moves } coups.
}
othello-idea-beside-corner = { $is_x ->
    [true] C’est une case X, voisine en diagonale du coin vide { $corner }.
   *[false] C’est une case C, sur le bord à côté du coin vide { $corner }.
} { $moves ->
    [one] { othello-rival } peut prendre ce coin aussitôt.
   *[other] { othello-rival } prend ce coin en { $moves } coups.
}
othello-idea-risks-corner = C’est une case X, voisine en diagonale du coin vide { $corner }. { othello-rival } peut s’en servir pour viser ce coin jusqu’à la fin de la partie.
othello-idea-allows-wedge = { othello-rival } parvient à s’insérer en { $wedge }, entre deux pions de bord de { othello-side }, et attaque des deux côtés le long du bord.
othello-idea-even-region = Ce coup entame un trou de { $count } cases. Ce nombre est pair, donc { othello-rival } y aura le dernier coup.
othello-idea-gives-stable = { othello-rival } peut répondre { $reply }, et gagner { $count } pions qui ne peuvent plus être retournés.
othello-idea-opens-moves = Ce coup ouvre le jeu à { othello-rival }, qui a le choix entre { $count } coups au lieu de { $instead }.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } peut répondre { $reply }, et { othello-side } doit passer.
    [one] { othello-side } manque de coups : après { $reply }, il n’en reste qu’un au lieu de { $instead }.
   *[other] { othello-side } perd en liberté : après { $reply }, il reste { $count } coups au lieu de { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] { othello-side } manque de coups, et au prochain tour { othello-safe-moves }.
   *[other] { othello-side } manque de coups, et dans { $moves } tours { othello-safe-moves }.
}
othello-idea-builds-wall = { $count ->
    [one] Ce coup retourne un pion en frontière, à côté de cases vides.
   *[other] Ce coup retourne { $count } pions en frontière, à côté de cases vides.
} De tels pions donnent des coups à { othello-rival }, et en retirent à { othello-side }.
othello-idea-allows-quiet = Cela laisse à { othello-rival } le coup tranquille { $reply }, qui ne retourne que des pions intérieurs.
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side } épuise ses coups, et { othello-when } doit passer.
    [one] { othello-side } manque de coups, et { othello-when } n’en a plus qu’un au lieu de { $instead }.
   *[other] { othello-side } perd en liberté, et { othello-when } a le choix entre { $count } coups au lieu de { $instead }.
}
othello-idea-more-replies-later = { othello-rival } gagne en liberté, et { othello-when } a le choix entre { $count } coups au lieu de { $instead }.
othello-idea-stable-later = { othello-rival } accumule des pions qui ne peuvent plus être retournés, et { othello-when } en a { $count } au lieu de { $instead }.
othello-idea-frontier-later = { othello-side } est repoussé vers l’extérieur, et { othello-when } a { $count } pions voisins de cases vides au lieu de { $instead }. De tels pions donnent des coups à { othello-rival }.
othello-idea-loses-last-move = { othello-rival } aura maintenant le dernier coup de la partie, en { $last }, et plus rien ne pourra retourner ces pions.
othello-when = { $moves ->
    [one] au prochain tour
   *[other] dans { $moves } tours
}

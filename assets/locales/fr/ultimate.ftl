ultimate-title = Ultimate
ultimate-usual = Lignes seules
ultimate-rules = Neuf petites grilles en forment une grande. Trois marques alignées gagnent une petite grille, et trois petites grilles alignées gagnent la partie. La case que vous marquez envoie l’adversaire dans la petite grille située au même endroit. Si elle est gagnée ou pleine, il peut jouer dans n’importe quelle grille ouverte. { $rule ->
    [tiebreak] Sans alignement, le camp qui a le plus de petites grilles gagne.
   *[none] Sans alignement, la partie est nulle.
}
ultimate-controls = Cliquez sur une case d’une grille éclairée. Pointez une case pour voir où elle enverrait l’adversaire. Les flèches et Entrée marchent aussi.
ultimate-taps = Touchez une case d’une grille éclairée. Si les cases sont petites, le premier appui montre où elle enverrait l’adversaire, et le second la joue.
ultimate-typing = deux chiffres de 0 à 8, la petite grille puis sa case, comme 40
ultimate-cell = Case { $name }
ultimate-move = la case { $mv }
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = par { $most } à { $fewest } en petites grilles

ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] la grille en haut à gauche
    [1] la grille du haut
    [2] la grille en haut à droite
    [3] la grille de gauche
    [4] la grille centrale
    [5] la grille de droite
    [6] la grille en bas à gauche
    [7] la grille du bas
   *[8] la grille en bas à droite
}

ultimate-other-board = le dernier coup vous envoie dans { ultimate-board }
    .advice = ses cases vont de { $board }0 à { $board }8
ultimate-board-closed = { ultimate-board } est fermée
    .advice = grilles ouvertes : { $open }
ultimate-cell-taken = la case { $cell } est prise
    .advice = cases libres : { $free }

idea-small-board = Petite grille
idea-small-board-rule = trois marques alignées gagnent une petite grille, et ces grilles forment la grande ligne.
idea-bad-send = Mauvais envoi
idea-bad-send-rule = regardez dans quelle grille votre case envoie l’adversaire, et s’il peut la gagner.
idea-free-move = Coup libre
idea-free-move-rule = un camp envoyé dans une grille fermée joue où il veut, et choisit le meilleur endroit.
idea-small-threat = Petite menace
idea-small-threat-rule = avec deux marques alignées dans une petite grille, l’adversaire ne peut plus vous y envoyer sans risque.
idea-small-block = Petit blocage
idea-small-block-rule = bloquez deux marques alignées, et vous pouvez de nouveau envoyer l’adversaire dans cette grille.
idea-safe-send = Envoi sûr
idea-safe-send-rule = envoyez l’adversaire dans une grille où il ne peut rien faire d’utile.
idea-large-line = Grande ligne
idea-large-line-rule = seules trois petites grilles alignées gagnent ; battez-vous donc pour celles qui forment une ligne.

ultimate-idea-wins-board = { $moves ->
    [one] { ultimate-side } gagne { ultimate-board }.
   *[other] { ultimate-side } parvient à gagner { ultimate-board } en { $moves } coups.
}
ultimate-idea-gives-board = Cette case envoie { ultimate-side } dans { ultimate-board }, où { ultimate-side } a deux marques alignées et l’emporte.
ultimate-idea-free-move = { $moves ->
    [0] Cette case envoie { ultimate-side } dans une grille fermée, donc { ultimate-side } peut jouer n’importe où.
   *[other] Bientôt, le mieux pour { ultimate-rival } sera d’envoyer { ultimate-side } dans une grille fermée, et { ultimate-side } pourra alors jouer n’importe où.
}
ultimate-idea-threatens = { $moves ->
    [one] { ultimate-side } aligne deux marques dans { ultimate-board }, et menace de la gagner.
   *[other] En { $moves } coups, { ultimate-side } aligne deux marques dans { ultimate-board }, et menace de la gagner.
}
ultimate-idea-blocks = { ultimate-side } bloque les deux marques alignées par { ultimate-rival } dans { ultimate-board }.
ultimate-idea-safe-send = Ce coup envoie { ultimate-rival } dans { ultimate-board }, où { ultimate-rival } ne peut même pas aligner deux marques.
ultimate-idea-large-line = { ultimate-side } aligne trois petites grilles en { $moves } coups.

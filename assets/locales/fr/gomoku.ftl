gomoku-title = Gomoku
gomoku-usual = Cinq ou plus
gomoku-rules = Chacun à son tour pose une pierre sur une intersection ; Noir commence. { $rule ->
    [exact] Alignez exactement cinq pierres en ligne, en colonne ou en diagonale pour gagner. Six ou plus ne comptent pas.
   *[none] Alignez cinq pierres ou plus en ligne, en colonne ou en diagonale pour gagner.
}
gomoku-controls = Cliquez sur une intersection, ou déplacez-vous avec les flèches et appuyez sur Entrée. La molette zoome.
gomoku-taps = Touchez une intersection pour viser, puis à nouveau pour poser la pierre. Pincez pour zoomer.
gomoku-typing = un point de a1 à o15, comme h8
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = Noir
gomoku-side-white = Blanc

gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

gomoku-point-taken = il y a déjà une pierre en { $point }
gomoku-off-board = { $text } est hors du plateau
    .advice = les points vont de a1 à o15
gomoku-file-other-board = le plateau de cette partie fait { $size }
    .advice = ici, le gomoku se joue sur 15×15
gomoku-file-other-rules = cette partie suit d’autres règles : { $rules }
    .advice = ici, le gomoku se joue à cinq ou plus, ou à exactement cinq
gomoku-file-stray = { $text } n’appartient pas à une partie
sgf-unclosed = le fichier SGF s’arrête au milieu d’une partie
sgf-setup = les pierres de départ de cette partie SGF n’ont pas pu être jouées à tour de rôle

idea-four = Quatre
idea-four-rule = quatre pierres avec la place pour une cinquième doivent être bloquées aussitôt.
idea-open-four = Quatre ouvert
idea-open-four-rule = quand deux points feraient cinq, on ne peut en bloquer qu’un.
idea-four-three = Quatre-trois
idea-four-three-rule = pendant que l’adversaire bloque le quatre, le trois ouvert devient un quatre ouvert.
idea-double-three = Double trois
idea-double-three-rule = de deux trois ouverts créés par une même pierre, un seul peut être bloqué.
idea-win-by-fours = Gain par quatres
idea-win-by-fours-rule = chaque quatre force son blocage, donc une série de quatres se calcule jusqu’au bout.
idea-key-point = Point clé
idea-key-point-rule = le point où l’adversaire créerait une menace est souvent aussi le meilleur pour vous.
idea-open-two = Deux ouvert
idea-open-two-rule = toute attaque part de deux pierres avec de la place des deux côtés.

gomoku-makes = { $when ->
    [now] { gomoku-side } crée
    [next] { gomoku-side } peut jouer { $point } et créer
   *[later] Dans { $moves } coups, { gomoku-side } joue { $point } et crée
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes } un quatre, que { gomoku-rival } doit bloquer aussitôt.
    [open-three] { gomoku-makes } un trois ouvert, auquel { gomoku-rival } doit répondre.
    [open-four] { gomoku-makes } deux façons de faire cinq. Une seule peut être bloquée.
    [four-three] { gomoku-makes } à la fois un quatre et un trois ouvert. { gomoku-rival } doit bloquer le quatre, et ne peut plus ensuite arrêter le trois.
   *[double-three] { gomoku-makes } deux trois ouverts à la fois. Un seul peut être bloqué.
}
gomoku-idea-win-by-fours = { gomoku-side } gagne par une série de quatres : { JOIN($fours, last: " puis ") }. { gomoku-rival } doit bloquer chacun d’eux.
gomoku-idea-takes-over = { gomoku-side } passe à l’attaque, et crée plus de menaces dans les coups suivants : { $count } au lieu de { $instead }.
gomoku-idea-stalls = L’attaque de { gomoku-rival } s’essouffle, avec moins de menaces dans les coups suivants : { $count } au lieu de { $instead }.
gomoku-idea-key-point = { $stops ->
    [three] Ce coup prend le point où { gomoku-rival } ferait un trois ouvert.
    [four] Ce coup prend le point où { gomoku-rival } ferait un quatre et garderait l’attaque.
    [fork] Ce coup prend le point où { gomoku-rival } créerait deux menaces à la fois.
   *[open-four] Ce coup bloque le point où { gomoku-rival } aurait deux façons de faire cinq.
}
gomoku-idea-open-two = { $lines ->
    [one] { gomoku-makes } un deux ouvert, qui peut devenir un trois ouvert.
   *[other] { gomoku-makes } un deux ouvert sur { $lines } lignes, et chacun peut devenir un trois ouvert.
}

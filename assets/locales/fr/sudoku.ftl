sudoku-title = Sudoku
sudoku-rules = Remplissez la grille pour que chaque ligne, chaque colonne et chaque bloc de neuf cases contienne une fois chaque chiffre de 1 à 9. Il n’y a qu’une solution, et une grille générée ne demande jamais de deviner. Pour jouer votre propre grille, saisissez ses chiffres de départ, puis lancez-la.
sudoku-controls = Cliquez sur une case ou déplacez-vous avec les flèches, puis tapez un chiffre ou utilisez le pavé. Avec D, on choisit d’abord le chiffre. Maj avec un chiffre fait une note, P garde le crayon, et F note tous les candidats. Faites glisser, ou maintenez Maj, pour noter dans plusieurs cases à la fois. Retour arrière ou E efface. Entrée lance une grille que vous avez saisie.
sudoku-taps = Touchez une case puis un chiffre. Avec « Chiffre avant », touchez un chiffre puis chaque case où il va. Le crayon fait des notes, tout comme un chiffre après un glissement sur plusieurs cases.
sudoku-typing = LIGNE COLONNE CHIFFRE (0 efface), note LIGNE COLONNE CHIFFRES, ou fill pour tout noter
sudoku-cell = Ligne { $row }, colonne { $column }
sudoku-mode-dealt = Hasard
sudoku-mode-own = Perso

sudoku-place = ligne { $row }, colonne { $column }
sudoku-row = la ligne { $row }
sudoku-column = la colonne { $column }
sudoku-box = { $number ->
    [1] le bloc en haut à gauche
    [2] le bloc en haut au milieu
    [3] le bloc en haut à droite
    [4] le bloc au milieu à gauche
    [5] le bloc central
    [6] le bloc au milieu à droite
    [7] le bloc en bas à gauche
    [8] le bloc en bas au milieu
   *[9] le bloc en bas à droite
}
sudoku-candidates = le { $digit } en { JOIN($cells, last: " et ") }
sudoku-removed = { JOIN($removed, last: ", et ") }

sudoku-notice-clashes = { $count } chiffres en conflit
sudoku-notice-givens = { $count ->
    [0] Saisissez la grille, puis jouez
    [one] 1 chiffre saisi
   *[other] { $count } chiffres saisis
}
sudoku-notice-left = { $count ->
    [one] Reste { $count } case
   *[other] Reste { $count } cases
}
sudoku-tool-digit = { $digit }
sudoku-tool-erase = Gomme
sudoku-tool-start = Jouer
sudoku-tool-pencil = Crayon
sudoku-tool-digit-first = Chiffre avant
sudoku-tool-fill = Tout noter

sudoku-hint-solved = La grille est résolue.
sudoku-hint-clashes = Le { $digit } en { $cell } est faux : il y en a un autre dans { $house }.
sudoku-hint-wrong = Le { $digit } en { $cell } est faux : aucune solution ne l’y place.
sudoku-hint-more-wrong = { $count ->
    [one] Un autre chiffre est faux.
   *[other] { $count } autres chiffres sont faux.
}
sudoku-hint-hidden-single = { $struck ->
    [true] Singleton caché : sans les candidats que vous avez barrés, la seule place du { $digit } dans { $house } est en { $cell }.
   *[false] Singleton caché : la seule place du { $digit } dans { $house } est en { $cell }.
}
sudoku-hint-naked-single = { $struck ->
    [true] Singleton nu : sans les candidats que vous avez barrés, seul le { $digit } convient en { $cell }.
   *[false] Singleton nu : seul le { $digit } convient en { $cell }.
}
sudoku-hint-then-hidden-single = La seule place du { $digit } dans { $house } est alors en { $cell }.
sudoku-hint-then-naked-single = Seul le { $digit } convient alors en { $cell }.
sudoku-hint-clue-house = Regardez { $house }.
sudoku-hint-clue-hidden = Singleton caché : le { $digit } n’a qu’une place dans { $house }.
sudoku-hint-clue-naked = Singleton nu : l’une de ces cases n’a plus qu’un chiffre possible.
sudoku-hint-clue-ruled-out = Aucun chiffre ne peut encore être placé. Cherchez un motif qui élimine un { $digit } ici.
sudoku-hint-strike = Barrez cela de vos notes.
sudoku-hint-locked = Candidats verrouillés : dans { $base }, le { $digit } ne peut aller que dans { $cover }, il ne va donc nulle part ailleurs dans { $cover }.
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] Paire nue
    [3] Triplet nu
   *[4] Quadruplet nu
} : { JOIN($cells, last: " et ") } ne peuvent contenir que { JOIN($digits, last: " et ") }, ces chiffres ne vont donc nulle part ailleurs dans { $house }.
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] Paire cachée
    [3] Triplet caché
   *[4] Quadruplet caché
} : dans { $house }, { JOIN($digits, last: " et ") } ne peuvent aller qu’en { JOIN($cells, last: " et ") }, donc aucun autre chiffre n’y va.
sudoku-hint-fish = { COUNT($base) ->
    [2] X-Wing
    [3] Swordfish
   *[4] Jellyfish
} : { $in_rows ->
    [true] dans les lignes { JOIN($base, last: " et ") }, le { $digit } ne peut aller que dans les colonnes { JOIN($cover, last: " et ") }, il ne va donc nulle part ailleurs dans ces colonnes.
   *[false] dans les colonnes { JOIN($base, last: " et ") }, le { $digit } ne peut aller que dans les lignes { JOIN($cover, last: " et ") }, il ne va donc nulle part ailleurs dans ces lignes.
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY-Wing
   *[3] XYZ-Wing
} : que { $pivot } vaille { JOIN($held, last: " ou ") }, il y a un { $digit } en { JOIN($tips, last: " ou ") }, donc le { $digit } ne peut pas aller en { JOIN($targets, last: " ni ") }.
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] X-Wing à nageoire
    [3] Swordfish à nageoire
   *[4] Jellyfish à nageoire
} : { $in_rows ->
    [true] sauf si le { $digit } est en { JOIN($fins, last: " ou ") }, les lignes { JOIN($base, last: " et ") } prennent tous les { $digit } des colonnes { JOIN($cover, last: " et ") }.
   *[false] sauf si le { $digit } est en { JOIN($fins, last: " ou ") }, les colonnes { JOIN($base, last: " et ") } prennent tous les { $digit } des lignes { JOIN($cover, last: " et ") }.
} { sudoku-hint-either-way }
sudoku-hint-either-way = Dans les deux cas, cela élimine { sudoku-removed }.
sudoku-hint-w-wing = W-Wing : { JOIN($cells, last: " et ") } ne peuvent contenir que { $digit } ou { $other }. Si les deux valaient { $other }, ce chiffre n’aurait plus de place dans { $house }. L’une vaut donc { $digit }, ce qui élimine { sudoku-removed }.
sudoku-hint-two-lines = { $parallel ->
    [true] Gratte-ciel
   *[false] Cerf-volant
} : { $first } et { $second } ont chacune deux places pour le { $digit }. Comme { JOIN($near, last: " et ") } ne peuvent pas valoir toutes deux { $digit }, il est en { JOIN($far, last: " ou ") }, ce qui élimine { sudoku-removed }.
sudoku-hint-empty-rectangle = Rectangle vide : dans { $line }, le { $digit } est en { $far } ou { $near }. S’il est en { $near }, alors dans { $square } il est en { JOIN($left, last: " ou ") }. { sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] Rectangle caché
   *[false] Rectangle unique
} : si { JOIN($corners, last: " et ") } ne contenaient que { JOIN($digits, last: " et ") }, on pourrait les échanger, et la grille aurait deux solutions.
sudoku-hint-rectangle-corner = Seule { $corner } peut contenir un autre chiffre, elle ne vaut donc ni { JOIN($digits, last: " ni ") }.
sudoku-hint-rectangle-extra = Donc { JOIN($cells, last: " ou ") } vaut { $digit }, ce qui élimine { sudoku-removed }.
sudoku-hint-rectangle-side = Dans { $house }, le { $digit } ne peut aller qu’en { JOIN($cells, last: " et ") }, donc un { $other } dans l’une ou l’autre y conduirait. Aucune ne vaut { $other }.
sudoku-hint-rectangle-lines = Dans { $row } et { $column }, le { $digit } ne peut aller que dans ces cases, et { $bare } n’a pas de troisième chiffre. Donc { $corner } ne vaut pas { $other }.
sudoku-hint-colouring = Coloriage : suivez les lignes, colonnes et blocs qui ont deux places pour le { $digit }. Il est soit en { JOIN($first, last: " et ") }, soit en { JOIN($second, last: " et ") }.
sudoku-hint-colour-clash = Or { JOIN($cells, last: " et ") } ne peuvent pas valoir toutes deux { $digit }, ce qui élimine { sudoku-removed }.
sudoku-hint-two-sets = Ensembles presque verrouillés : { COUNT($first) ->
    [one] { $first } contient l’un des chiffres { JOIN($first_digits, last: " et ") }
   *[other] { JOIN($first, last: " et ") } contiennent les chiffres { JOIN($first_digits, last: " et ") } sauf un
}, et { COUNT($second) ->
    [one] { $second } contient l’un des chiffres { JOIN($second_digits, last: " et ") }
   *[other] { JOIN($second, last: " et ") } contiennent les chiffres { JOIN($second_digits, last: " et ") } sauf un
}.
sudoku-hint-shared-digit = Le { $shared } ne peut pas être dans les deux ensembles, donc le { $digit } est en { JOIN($holders, last: " ou ") }, ce qui élimine { sudoku-removed }.

sudoku-chain-x = Chaîne X
sudoku-chain-xy = Chaîne XY
sudoku-chain-mixed = Chaîne
sudoku-chain-grouped = Chaîne groupée
sudoku-chain-sets = Chaîne à ensembles presque verrouillés
sudoku-hint-chain = { $name } : supposons que le { $digit } ne soit pas en { JOIN($cells, last: " ni ") }.
sudoku-hint-cell-link = { $opens ->
    [true] Alors { $from } vaut { $digit }.
   *[false] Alors { $from } ne vaut pas { $gone }, et vaut donc { $digit }.
}
sudoku-hint-house-link = { $opens ->
    [true] Alors, dans { $house }, il est en { JOIN($to, last: " ou ") }.
   *[false] Alors le { $digit } n’est pas en { JOIN($from, last: " ni ") }, donc dans { $house } il est en { JOIN($to, last: " ou ") }.
}
sudoku-hint-set-link = { $opens ->
    [true] Alors
   *[false] Alors le { $gone } n’est pas en { JOIN($from, last: " ni ") }, donc
} { JOIN($cells, last: " et ") } contiennent { JOIN($digits, last: " et ") }, avec le { $digit } en { JOIN($to, last: " ou ") }.
sudoku-hint-chain-ends = Le { $digit } est donc en { JOIN($cells, last: " ou ") }, ce qui élimine { sudoku-removed }.
sudoku-hint-chain-ends-differ = Donc soit le { $digit } est en { JOIN($cells, last: " ou ") }, soit le { $last_digit } est en { JOIN($last_cells, last: " ou ") }. { sudoku-hint-either-way }

sudoku-hint-net = Réseau forcé : supposons que { $cells } vaille { $digit }.
sudoku-hint-net-digit = Alors { $cells } ne peut valoir que { $digit }.
sudoku-hint-net-place = Alors, dans { $house }, le { $digit } est en { $cells }.
sudoku-hint-net-no-digit = Il ne reste aucun chiffre pour { $cells }, ce qui élimine { sudoku-removed }.
sudoku-hint-net-no-place = Il ne reste aucune place pour le { $digit } dans { $house }, ce qui élimine { sudoku-removed }.

sudoku-hint-trial = Essai : aucune technique, chaînes et réseaux forcés compris, ne place de chiffre ici. En { $cell }, tout autre chiffre que le { $digit } mène à une contradiction.
sudoku-hint-bad-givens = { CAPITAL($cause) }.
sudoku-hint-can-start = Ces chiffres de départ ont une seule solution, la grille peut donc être lancée.
sudoku-hint-several-solutions = Ces chiffres de départ ont plusieurs solutions : la case en { $cell } peut valoir { $digit } ou { $rival }.
sudoku-hint-no-solution = { $suspects ->
    [0] Ces chiffres de départ n’ont pas de solution, et plusieurs sont en cause.
   *[other] Ces chiffres de départ n’ont pas de solution. Ils en auraient sans l’un quelconque des chiffres marqués.
}

sudoku-not-a-move = { $text } n’est pas un coup
    .advice = tapez LIGNE COLONNE CHIFFRE, chacun de 1 à 9 ; le chiffre 0 efface
sudoku-fits-none = le { $digit } ne va dans aucune de ces cases
sudoku-no-cell-chosen = choisissez d’abord une case
sudoku-clash = { $house } contient deux fois le { $digit } : en { $cell } et en { $other }
sudoku-no-solution = cette grille n’a pas de solution
sudoku-several-solutions = cette grille a plusieurs solutions, il lui faut donc plus de chiffres de départ
sudoku-nothing-to-solve = toutes les cases sont remplies, il n’y a donc rien à résoudre
sudoku-not-started = lancez la grille avant de prendre des notes
sudoku-started = la grille est déjà lancée
sudoku-given = le { $digit } en { $cell } est un chiffre de départ
sudoku-same-digit = il y a déjà un { $digit } en { $cell }
sudoku-empty = la case en { $cell } est déjà vide
sudoku-filled = effacez d’abord le chiffre en { $cell }
sudoku-ruled-out = { $house } a déjà son { $digit }, en { $other }
sudoku-all-noted = tous les candidats sont déjà notés

sudoku-not-a-puzzle = { $text } n’est pas une grille
    .advice = donnez 81 cases, neuf lignes ou un code
sudoku-not-a-cell = { $text } n’est pas une case
    .advice = utilisez 1 à 9, et . ou 0 pour une case vide
sudoku-several-puzzles = le texte contient plusieurs grilles
sudoku-cell-count = une grille a 81 cases, sur une ligne ou sur neuf, et celle-ci en a { $cells }
sudoku-row-length = la ligne { $row } devrait avoir 9 cases, mais en a { $cells }
sudoku-row-count = une grille a 9 lignes, et celle-ci en a { $rows }
sudoku-too-long = le texte d’une grille fait { $kib } Kio au plus
sudoku-bad-code = ce code a un caractère faux ou manquant
sudoku-bad-xml = le XML est endommagé ou tronqué ici
sudoku-no-games = le fichier OpenSudoku ne contient aucune partie
sudoku-no-game-data = la partie n’a pas d’attribut "data"
sudoku-bad-game-data = les données de la partie, { $text }, ne font pas 81 cases
sudoku-sukaku = les notes au crayon servent de données, comme dans le format Sukaku, qui n’est pas pris en charge
    .advice = donnez des chiffres qui ont à eux seuls une solution unique

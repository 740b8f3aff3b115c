minesweeper-title = Démineur
minesweeper-rules = Ouvrez toutes les cases sans mine. Un chiffre indique combien des huit cases voisines sont minées. Posez un drapeau sur les mines que vous trouvez ; quand un chiffre a tous ses drapeaux, l’ouvrir à nouveau ouvre ses autres voisines. La première case est toujours sûre et, sauf sur un terrain classique, la logique suffit pour le reste.
minesweeper-controls = Cliquez sur une case pour l’ouvrir ; un clic droit ou un appui long y pose un drapeau. Cliquez sur un chiffre qui a ses drapeaux, avec le bouton gauche, celui du milieu ou les deux, pour ouvrir les cases voisines. La molette zoome, et faire glisser déplace la vue. Les flèches déplacent, Espace ouvre, F pose un drapeau, et avec P les clics posent des drapeaux.
minesweeper-taps = Touchez une case pour l’ouvrir, et appuyez longuement pour y poser un drapeau ; le bouton drapeau inverse les deux. Touchez un chiffre qui a ses drapeaux pour ouvrir les cases voisines. Pincez pour zoomer, et faites glisser pour vous déplacer.
minesweeper-typing = une ligne et une colonne pour ouvrir une case, comme 3 5, ou flag 3 5
minesweeper-cell = Ligne { $row }, colonne { $column }
minesweeper-mode-logical = Sans hasard
minesweeper-mode-classic = Classique
minesweeper-mode-custom = Perso
minesweeper-place = ligne { $row }, colonne { $column }

minesweeper-notice-size = { $mines ->
    [one] { $width } × { $height }, { $mines } mine
   *[other] { $width } × { $height }, { $mines } mines
}
minesweeper-notice-left = { $mines ->
    [one] Reste { $mines } mine
   *[other] Reste { $mines } mines
}
minesweeper-notice-excess = { $flags ->
    [one] { $flags } drapeau de trop
   *[other] { $flags } drapeaux de trop
}
minesweeper-notice-way-in = Partez de la case marquée : elle est sûre
minesweeper-notice-safe = Case sûre : { $cell }
minesweeper-notice-none-safe = Aucune case sûre par déduction
minesweeper-notice-lost = Une mine a sauté
minesweeper-tool-flag = Drapeaux
minesweeper-tool-narrower = - large
minesweeper-tool-wider = + large
minesweeper-tool-shorter = - haut
minesweeper-tool-taller = + haut
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count ->
    [one] { $count } mine
   *[other] { $count } mines
}

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = mine

minesweeper-hint-start-in-corner = La première case est toujours sûre, et c’est un coin qui a le plus de chances d’ouvrir une zone.
minesweeper-hint-start-anywhere = La première case ouvre toujours une zone, commencez donc où vous voulez.
minesweeper-hint-laid-around = Le terrain a été créé autour de la case en { $cell }, qui est donc sûre.
minesweeper-hint-look = { $numbers ->
    [one] Le chiffre marqué prouve qu’une case est sûre.
   *[other] Les chiffres marqués prouvent qu’une case est sûre.
}
minesweeper-hint-safe = La case en { $cell } est sûre.
minesweeper-hint-wrong-flag = Le drapeau en { $cell } est faux.
minesweeper-hint-satisfied = Le { $number } en { $cell } touche déjà { $number ->
    [one] sa mine
   *[other] toutes ses mines
}, comme le { $others ->
    [one] prouve l’autre chiffre marqué
   *[other] prouvent les autres chiffres marqués
}.
minesweeper-hint-overlap = { $others ->
    [0] Le
   *[other] Outre les mines que prouvent les autres chiffres marqués, le
} { $number } en { $cell } exige { $shared ->
    [one] { $shared } mine
   *[other] { $shared } mines
} parmi les cases qu’il partage avec le { $other_number } en { $other }, qui ne peut alors pas en avoir d’autre.
minesweeper-hint-together = Avec une mine là, les chiffres marqués ne pourraient pas tous être respectés.
minesweeper-hint-counting = { $mines ->
    [0] Les chiffres prouvent déjà où sont toutes les mines.
    [one] Les chiffres situent toutes les mines sauf 1, et aucune façon de respecter les chiffres marqués avec cette seule mine ne la met là.
   *[other] Les chiffres situent toutes les mines sauf { $mines }, et aucune façon de respecter les chiffres marqués avec ce nombre exact n’en met une là.
}
minesweeper-hint-rough-guess = Ces chiffres sont trop imbriqués pour un calcul. Au jugé, essayez la case en { $cell }.
minesweeper-hint-guess = Aucune case n’est sûre par déduction. Le meilleur pari est en { $cell }, où le risque de mine est de { $has_safer ->
    [true] { $chance } (des cases plus sûres aideraient moins)
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] .
   *[other] {" "}; loin des chiffres, il est de { $elsewhere }.
}

minesweeper-row-out-of-range = la ligne { $number } n’existe pas
    .advice = les lignes vont de 1 à { $last }
minesweeper-column-out-of-range = la colonne { $number } n’existe pas
    .advice = les colonnes vont de 1 à { $last }
minesweeper-no-such-cell = cette case n’existe pas
minesweeper-flagged = il y a un drapeau en { $cell } ; retirez-le d’abord
minesweeper-open-already = la case en { $cell } est déjà ouverte
minesweeper-flag-on-open-cell = la case en { $cell } est ouverte, et ne prend donc pas de drapeau
minesweeper-wrong-flag-count = { $number ->
        [one] ce { $number } demande { $number } drapeau à côté, pas { $flags }
       *[other] ce { $number } demande { $number } drapeaux à côté, pas { $flags }
    }
    .advice = { $cell }
minesweeper-fixed-size = seul un terrain perso change de taille, avant l’ouverture de sa première case
minesweeper-flag-before-mines = ouvrez d’abord une case : les mines sont posées autour d’elle
minesweeper-not-laid = les mines ne sont pas encore posées

minesweeper-not-a-field = { $text } n’est pas un terrain
    .advice = écrivez des lignes comme o../.*./..., une taille comme 30x16:99, ou un code
minesweeper-not-a-size = { $text } n’est pas une taille
    .advice = écrivez LARGEURxHAUTEUR:MINES, comme 30x16:99 ou 30x16:99 classic
minesweeper-not-a-cell = { $text } n’est pas une case
    .advice = * est une mine, . une case sûre, o la première case ouverte
minesweeper-width = la largeur doit être de { $least } à { $most }
minesweeper-height = la hauteur doit être de { $least } à { $most }
minesweeper-sides = le terrain fait { $width }x{ $height }, et chaque côté doit mesurer de 1 à { $most }
minesweeper-uneven-rows = les lignes sont inégales : la ligne 1 a { $width } cases, et la ligne { $row } en a { $cells }
minesweeper-no-mines = il faut au moins une mine sur un terrain
minesweeper-too-many-mines = trop de mines : un terrain de { $width }x{ $height } en prend { $most } au plus, ou { $classic } s’il est classique
minesweeper-no-safe-cell = le terrain n’a aucune case sûre
minesweeper-no-first-cell = le terrain n’a pas de première case
    .advice = écrivez ses lignes, avec un o pour cette case
minesweeper-two-first-cells = une seule case peut être ouverte en premier
minesweeper-tangled = les chiffres sont trop imbriqués pour un calcul

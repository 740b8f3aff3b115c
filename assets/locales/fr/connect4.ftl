connect4-title = Puissance 4
connect4-rules = Chacun à son tour fait tomber un jeton dans une colonne ; Rouge commence. Alignez quatre jetons à l’horizontale, à la verticale ou en diagonale pour gagner. Si la grille est pleine sans alignement, la partie est nulle.
connect4-controls = Cliquez sur une colonne ou tapez son numéro, de 1 à 7. Les flèches et Entrée marchent aussi.
connect4-taps = Touchez une colonne.
connect4-typing = une colonne de 1 à 7
connect4-cell = Colonne { $name }, rangée { $height }
connect4-move = la colonne { $mv }
connect4-side-red = Rouge
connect4-side-yellow = Jaune

connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

connect4-column-full = la colonne { $column } est pleine
    .advice = colonnes libres : { $free }

idea-under-threat = Jouer sous une menace
idea-under-threat-rule = chaque jeton sert d’appui au suivant ; regardez donc la case au-dessus du vôtre.
idea-wasted-threat = Menace gâchée
idea-wasted-threat-rule = ne jouez pas juste sous votre propre menace, laissez cela à l’adversaire.
idea-stacked-threats = Menaces superposées
idea-stacked-threats-rule = avec deux menaces l’une sur l’autre, bloquer celle du bas ouvre celle du haut.
idea-waiting-threat = Menace en attente
idea-waiting-threat-rule = une menace encore hors d’atteinte tient l’adversaire à l’écart de sa colonne.
idea-odd-threat = Menace impaire
idea-odd-threat-rule = quand la grille se remplit, les rangées 3 et 5 reviennent souvent à Rouge, qui veut donc y avoir une menace.
idea-even-threat = Menace paire
idea-even-threat-rule = quand la grille se remplit, les rangées 2, 4 et 6 reviennent souvent à Jaune, qui veut donc y avoir une menace.
idea-zugzwang = Zugzwang
idea-zugzwang-rule = personne ne peut passer, donc un camp à court de colonnes sûres doit jouer sous une menace.

connect4-gets = { $when ->
    [already] { connect4-side } a
    [now] { connect4-side } obtient
    [next] { connect4-side } peut jouer la colonne { $mv } et obtenir
   *[later] En { $moves } coups, { connect4-side } obtient
}
connect4-parity = { $is_favoured ->
    [true] { " " }{ $side ->
        [first] Quand la grille se remplit, les rangées impaires reviennent souvent à Rouge.
       *[second] Quand la grille se remplit, les rangées paires reviennent souvent à Jaune.
    }
   *[false] { "" }
}
connect4-idea-under-threat = { connect4-rival } joue juste sous la menace de { connect4-side } en colonne { $column }. { connect4-side } peut maintenant jouer par-dessus et gagner.
connect4-idea-wasted-threat = { connect4-side } joue juste sous sa propre menace en colonne { $column }. { connect4-rival } peut maintenant la bloquer, et la menace disparaît.
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets } trois jetons alignés, libres aux deux bouts. { connect4-rival } ne peut bloquer qu’un bout.
    [stacked] { connect4-gets } deux menaces en colonne { $column }, l’une sur l’autre. Bloquer celle du bas ouvre celle du haut.
    [waiting] { connect4-gets } une menace en colonne { $column }, rangée { $row }. Elle attend là qu’une deuxième s’y ajoute, et { connect4-rival } ne peut pas parer les deux.
    [zugzwang] { connect4-gets } une menace en colonne { $column }, rangée { $row }, et { connect4-rival } finira par devoir jouer dessous.{ connect4-parity }
   *[lone] { connect4-gets } une menace en colonne { $column }, rangée { $row }, donc { connect4-rival } ne peut pas jouer dessous sans danger.{ connect4-parity }
}

tictactoe-title = Morpion
tictactoe-usual = 3×3
tictactoe-rules = Chacun à son tour marque une case vide ; X commence. { $rule ->
    [misere] Qui aligne { tictactoe-line } marques en ligne, en colonne ou en diagonale perd.
   *[none] Alignez { tictactoe-line } marques en ligne, en colonne ou en diagonale pour gagner.
} Si la grille est pleine sans alignement, la partie est nulle.
tictactoe-line = { $line ->
    [3] trois
    [4] quatre
    [5] cinq
   *[other] { $line }
}
tictactoe-controls = { $last_cell ->
    [8] Cliquez sur une case ou tapez son numéro, de 0 à 8. Les flèches et Entrée marchent aussi.
   *[other] Cliquez sur une case. Les flèches et Entrée marchent aussi.
}
tictactoe-typing = { $last_cell ->
    [8] une case de 0 à 8, ou une ligne et une colonne de 1 à 3, comme 2 3
   *[other] une case de 0 à { $last_cell }, ou une ligne de 1 à { $height } et une colonne de 1 à { $width }, comme 2 3
}
tictactoe-taps = Touchez une case.
tictactoe-cell = Case { $name }
tictactoe-move = la case { $mv }
tictactoe-side-x = X
tictactoe-side-o = O

tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

tictactoe-cell-taken = la case { $cell } est prise par { tictactoe-side }
    .advice = cases libres : { $free }

tictactoe-title = Jogo da velha
tictactoe-usual = 3×3
tictactoe-rules = Na sua vez, cada um marca uma casa vazia; X começa. { $rule ->
    [misere] Perde quem fizer { tictactoe-line } marcas seguidas em linha, coluna ou diagonal.
   *[none] Vence quem fizer { tictactoe-line } marcas seguidas em linha, coluna ou diagonal.
} Tabuleiro cheio sem linha é empate.
tictactoe-line = { $line ->
    [3] três
    [4] quatro
    [5] cinco
   *[other] { $line }
}
tictactoe-controls = { $last_cell ->
    [8] Clique em uma casa ou tecle o número dela, de 0 a 8. As setas e Enter também funcionam.
   *[other] Clique em uma casa. As setas e Enter também funcionam.
}
tictactoe-typing = { $last_cell ->
    [8] uma casa de 0 a 8, ou uma linha e uma coluna de 1 a 3, como 2 3
   *[other] uma casa de 0 a { $last_cell }, ou uma linha de 1 a { $height } e uma coluna de 1 a { $width }, como 2 3
}
tictactoe-taps = Toque em uma casa.
tictactoe-cell = Casa { $name }
tictactoe-move = a casa { $mv }
tictactoe-side-x = X
tictactoe-side-o = O

tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

tictactoe-cell-taken = a casa { $cell } está ocupada por { tictactoe-side }
    .advice = casas livres: { $free }

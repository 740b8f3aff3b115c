tictactoe-title = Tres en raya
tictactoe-usual = 3×3
tictactoe-rules = Por turnos, cada jugador marca una casilla vacía; empieza X. { $rule ->
    [misere] Pierde quien junta { tictactoe-line } marcas seguidas en fila, columna o diagonal.
   *[none] Ganas con { tictactoe-line } marcas seguidas en fila, columna o diagonal.
} Si el tablero se llena sin ninguna línea, hay empate.
tictactoe-line = { $line ->
    [3] tres
    [4] cuatro
    [5] cinco
   *[other] { $line }
}
tictactoe-controls = { $last_cell ->
    [8] Haz clic en una casilla o pulsa su número, del 0 al 8. También sirven las flechas y Enter.
   *[other] Haz clic en una casilla. También sirven las flechas y Enter.
}
tictactoe-typing = { $last_cell ->
    [8] una casilla de 0 a 8, o una fila y una columna de 1 a 3, como 2 3
   *[other] una casilla de 0 a { $last_cell }, o una fila de 1 a { $height } y una columna de 1 a { $width }, como 2 3
}
tictactoe-taps = Toca una casilla.
tictactoe-cell = Casilla { $name }
tictactoe-move = la casilla { $mv }
tictactoe-side-x = X
tictactoe-side-o = O

tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

tictactoe-cell-taken = la casilla { $cell } está ocupada por { tictactoe-side }
    .advice = casillas libres: { $free }

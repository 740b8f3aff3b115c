tictactoe-title = Крестики-нолики
tictactoe-usual = 3×3
tictactoe-rules = По очереди ставьте свой знак в пустую клетку; начинают крестики. { $rule ->
    [misere] Кто выстроит { tictactoe-line } в ряд по горизонтали, вертикали или диагонали, тот проиграл.
   *[none] Кто выстроит { tictactoe-line } в ряд по горизонтали, вертикали или диагонали, тот выиграл.
} Если доска заполнена, а линии нет, — ничья.
tictactoe-line = { $line ->
    [3] три знака
    [4] четыре знака
    [5] пять знаков
   *[other] { $line } знаков
}
tictactoe-controls = { $last_cell ->
    [8] Щёлкните клетку или нажмите её номер, от 0 до 8. Работают также стрелки и Enter.
   *[other] Щёлкните клетку. Работают также стрелки и Enter.
}
tictactoe-typing = { $last_cell ->
    [8] номер клетки от 0 до 8 или ряд и столбец от 1 до 3, например 2 3
   *[other] номер клетки от 0 до { $last_cell } или ряд от 1 до { $height } и столбец от 1 до { $width }, например 2 3
}
tictactoe-taps = Коснитесь клетки.
tictactoe-cell = Клетка { $name }
tictactoe-move = клетка { $mv }
tictactoe-side-x = Крестики
tictactoe-side-o = Нолики

tictactoe-side = { $side ->
    [first] крестики
   *[second] нолики
}

tictactoe-cell-taken = клетку { $cell } уже заняли { tictactoe-side }
    .advice = свободные клетки: { $free }

### Tic-tac-toe

tictactoe-title = Tic-tac-toe
tictactoe-usual = 3×3
tictactoe-rules = Take turns to mark an empty cell; X goes first. { $rule ->
    [misere] Whoever gets { tictactoe-line } marks in a row, a column or a diagonal loses.
   *[none] { CAPITAL(tictactoe-line) } of your marks in a row, a column or a diagonal win.
} A full board with no line is a draw.
tictactoe-line = { $line ->
    [3] three
    [4] four
    [5] five
   *[other] { $line }
}
tictactoe-controls = { $last_cell ->
    [8] Click a cell or press its number, 0 to 8. The arrows and Enter work too.
   *[other] Click a cell. The arrows and Enter work too.
}
tictactoe-typing = { $last_cell ->
    [8] a cell from 0 to 8, or a row and a column from 1 to 3, such as 2 3
   *[other] a cell from 0 to { $last_cell }, or a row from 1 to { $height } and a column from 1 to { $width }, such as 2 3
}
tictactoe-taps = Tap a cell.
tictactoe-cell = Cell { $name }
tictactoe-move = cell { $mv }
tictactoe-side-x = X
tictactoe-side-o = O

# The side that $side stands for.
tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

## Refusals

tictactoe-cell-taken = cell { $cell } is taken by { tictactoe-side }
    .advice = free cells: { $free }

tictactoe-title = 井字棋
tictactoe-usual = 3×3
tictactoe-rules = X先下，双方轮流在空格里落子。{ $rule ->
    [misere] 谁在横、竖或斜向连成{ tictactoe-line }子，谁就输。
   *[none] 横、竖或斜向连成{ tictactoe-line }子即获胜。
}棋盘下满仍无人连成，即为和棋。
tictactoe-line = { $line ->
    [3] 三
    [4] 四
    [5] 五
   *[other] { $line }
}
tictactoe-controls = { $last_cell ->
    [8] 点击格子，或按它的编号（0到8）。也可以用方向键和Enter。
   *[other] 点击格子。也可以用方向键和Enter。
}
tictactoe-typing = { $last_cell ->
    [8] 格号（0到8），或行和列（1到3，如 2 3）
   *[other] 格号（0到{ $last_cell }），或行和列（行1到{ $height }，列1到{ $width }，如 2 3）
}
tictactoe-taps = 点按格子。
tictactoe-cell = { $name }号格
tictactoe-move = { $mv }号格
tictactoe-side-x = X
tictactoe-side-o = O

tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

tictactoe-cell-taken = { $cell }号格已被{ tictactoe-side }占了
    .advice = 空格：{ $free }

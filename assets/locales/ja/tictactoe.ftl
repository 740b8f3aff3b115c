tictactoe-title = 三目並べ
tictactoe-usual = 3×3
tictactoe-rules = Xが先手で、交互に空いたマスへ印をつけます。{ $rule ->
    [misere] 自分の印を縦・横・斜めのどれかに{ tictactoe-line }並べてしまったら負けです。
   *[none] 自分の印を縦・横・斜めのどれかに{ tictactoe-line }並べたら勝ちです。
}並ばないまま盤が埋まったら引き分けです。
tictactoe-line = { $line ->
    [3] 3つ
    [4] 4つ
    [5] 5つ
   *[other] { $line }個
}
tictactoe-controls = { $last_cell ->
    [8] マスをクリックするか、マスの番号（0から8）を押します。矢印キーとEnterも使えます。
   *[other] マスをクリックします。矢印キーとEnterも使えます。
}
tictactoe-typing = { $last_cell ->
    [8] マスの番号（0から8）、または行と列（1から3、例：2 3）
   *[other] マスの番号（0から{ $last_cell }）、または行（1から{ $height }）と列（1から{ $width }）の組（例：2 3）
}
tictactoe-taps = マスをタップします。
tictactoe-cell = マス{ $name }
tictactoe-move = マス{ $mv }
tictactoe-side-x = X
tictactoe-side-o = O

tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

tictactoe-cell-taken = マス{ $cell }にはすでに{ tictactoe-side }があります
    .advice = 空いているマス：{ $free }

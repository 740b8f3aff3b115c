ultimate-title = 终极井字棋
ultimate-usual = 只算连线
ultimate-rules = 九个小棋盘组成一个大棋盘。三子连线赢下小棋盘，三个小棋盘连线赢得整局。你下在哪一格，对方就要去位置相同的小棋盘下。如果那个小棋盘已分胜负或已下满，对方可以任选一个未结束的小棋盘。{ $rule ->
    [tiebreak] 如果无人连线，赢下小棋盘多的一方获胜。
   *[none] 如果无人连线，即为和棋。
}
ultimate-controls = 点击高亮小棋盘中的格子。把指针移到格子上，可以看到它会把对方送去哪里。也可以用方向键和Enter。
ultimate-taps = 点按高亮小棋盘中的格子。格子较小时，点第一下会显示它把对方送去哪里，点第二下才落子。
ultimate-typing = 两个0到8的数字（先小棋盘，后格子，如40）
ultimate-cell = { $name }号格
ultimate-move = { $mv }号格
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = 小棋盘数{ $most }比{ $fewest }

ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] 左上小棋盘
    [1] 上方小棋盘
    [2] 右上小棋盘
    [3] 左侧小棋盘
    [4] 中央小棋盘
    [5] 右侧小棋盘
    [6] 左下小棋盘
    [7] 下方小棋盘
   *[8] 右下小棋盘
}

ultimate-other-board = 上一步把你送到了{ ultimate-board }
    .advice = 那里的格号是{ $board }0到{ $board }8
ultimate-board-closed = { ultimate-board }已经结束
    .advice = 未结束的小棋盘：{ $open }
ultimate-cell-taken = { $cell }号格已有棋子
    .advice = 空格：{ $free }

idea-small-board = 小棋盘
idea-small-board-rule = 三子连线赢下小棋盘，大连线就由这些小棋盘组成。
idea-bad-send = 送错地方
idea-bad-send-rule = 看看这一格会把对方送到哪个小棋盘，对方能不能赢下它。
idea-free-move = 自由落子
idea-free-move-rule = 被送到已结束小棋盘的一方可以下在任何地方，自然会挑最好的位置。
idea-small-threat = 小棋盘威胁
idea-small-threat-rule = 在小棋盘里连成两子，对方就不敢再把你送过去。
idea-small-block = 小棋盘堵截
idea-small-block-rule = 堵住对方的两连，就又能放心地把对方送到那里了。
idea-safe-send = 送得安全
idea-safe-send-rule = 把对方送到做不成什么事的小棋盘。
idea-large-line = 大连线
idea-large-line-rule = 只有三个小棋盘连线才算赢，所以要争夺能连成线的小棋盘。

ultimate-idea-wins-board = { $moves ->
    [1] { ultimate-side }赢下{ ultimate-board }。
   *[other] { ultimate-side }可以在{ $moves }步内赢下{ ultimate-board }。
}
ultimate-idea-gives-board = 这一格把{ ultimate-side }送到{ ultimate-board }，{ ultimate-side }在那里已有两连，可以赢下它。
ultimate-idea-free-move = { $moves ->
    [0] 这一格把{ ultimate-side }送到已结束的小棋盘，{ ultimate-side }就可以下在任何地方。
   *[other] 不久，{ ultimate-rival }最好的选择也只是把{ ultimate-side }送到已结束的小棋盘，{ ultimate-side }就可以下在任何地方。
}
ultimate-idea-threatens = { $moves ->
    [1] { ultimate-side }在{ ultimate-board }形成两连，威胁要赢下它。
   *[other] { $moves }步之后，{ ultimate-side }在{ ultimate-board }形成两连，威胁要赢下它。
}
ultimate-idea-blocks = { ultimate-side }堵住了{ ultimate-rival }在{ ultimate-board }的两连。
ultimate-idea-safe-send = 这步把{ ultimate-rival }送到{ ultimate-board }，{ ultimate-rival }在那里甚至做不成两连。
ultimate-idea-large-line = { ultimate-side }在{ $moves }步内把三个小棋盘连成一线。

othello-title = 黑白棋
othello-rules = 黑方先下，双方轮流落子。落子必须和己方另一枚棋子夹住对方连成直线的棋子，被夹住的棋子全部翻转。无处可下时跳过。双方都无处可下时，棋子多的一方获胜。
othello-controls = 点击标出的格子，或用方向键移动后按Enter。
othello-taps = 点按标出的格子。
othello-typing = a1到h8之间的格子（如f5）
othello-cell = { $name }
othello-move = { $mv ->
    [pass] 跳过
   *[square] { $mv }
}
othello-side-black = 黑方
othello-side-white = 白方
othello-score = { $black }-{ $white }

othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

othello-no-pass = { othello-side }有棋可下，不能跳过
    .advice = { othello-legal-moves }
othello-square-taken = { $square }已有棋子
    .advice = { othello-legal-moves }
othello-no-flip = 下在{ $square }翻不了任何棋子
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side }必须跳过
   *[other] { othello-side }可下：{ $legal }
}

idea-corner = 角
idea-corner-rule = 角上的棋子永远不会被翻转，还能保护旁边的棋子。
idea-x-square = X位
idea-x-square-rule = 下在空角的斜邻格，会给对方进角的机会。
idea-c-square = C位
idea-c-square-rule = 边上紧挨空角的棋子，可能被对方用来夺角。
idea-wedge = 楔入
idea-wedge-rule = 在边上插到对方两子之间的棋子很难被翻转，还能向两头进攻。
idea-mobility = 行动力
idea-mobility-rule = 让自己可下的位置多、对方的少，直到对方只剩坏棋。
idea-frontier = 边界子
idea-frontier-rule = 挨着空格的棋子会给对方落子的机会，越少越好。
idea-quiet-move = 安静步
idea-quiet-move-rule = 只翻转内部的棋子，就不会给对方打开局面。
idea-tempo = 余裕手
idea-tempo-rule = 下一步不给对方新位置的棋，对方就只能消耗自己的步数。
idea-parity = 奇偶性
idea-parity-rule = 下在剩余空格为奇数的区域，那里的最后一步就是你的。
idea-stable-discs = 稳定子
idea-stable-discs-rule = 只有永远不会被翻转的棋子才一定算数。

othello-idea-takes-corner = { othello-side }占到了角，那枚棋子永远不会被翻转。
othello-idea-wins-corner = { $moves ->
    [1] { othello-side }打通了通往{ $corner }角的路，下一步就能占角。
   *[other] { othello-side }打通了通往{ $corner }角的路，{ $moves }步之后占角。
}
othello-idea-denies-corner = { othello-side }切断了{ othello-rival }通往{ $corner }角的路。
othello-idea-wedges = { othello-side }楔入{ othello-rival }边上的两子之间，沿边向两头进攻。
othello-idea-forces-pass = { othello-rival }无处可下，只能跳过，{ othello-side }可以接着下。
othello-idea-few-replies = { $count ->
    [1] { othello-rival }只剩一处可下，别无选择。
   *[other] { othello-rival }只剩{ $count }处可下，没有哪步棋能限制得更紧。缺少行动力的一方很快就只能下坏棋。
}
othello-idea-more-moves = { othello-side }为自己新开出{ $count }处可下的位置，保留了最多的选择。
othello-idea-starves = { $moves ->
    [1] { othello-rival }{ othello-safe-moves }。
   *[other] { othello-rival }的行动力越来越少，{ $moves }回合后{ othello-safe-moves }。
}
othello-safe-moves = { $count ->
    [0] 即使有棋可下，也只能下在空角旁边
   *[other] 除了空角旁边，只剩一处可下
}
othello-idea-gains-stable = { othello-side }得到{ $count }枚永远不会被翻转的稳定子。
othello-idea-last-in-region = { $count ->
    [1] { othello-side }填上了孤立的空格，{ othello-rival }无法在那里回应。
   *[other] { othello-side }先下进有{ $count }个空格的区域。这是奇数，所以那里的最后一步也归{ othello-side }。
}
othello-idea-tempo = 这步没有给{ othello-rival }新的可下位置，{ othello-rival }只能消耗自己的一步。
othello-idea-quiet = 这是安静步：只翻转不挨着空格的内部棋子。
othello-idea-small-frontier = 这步让{ othello-side }留在内部。没有哪步棋能让{ othello-side }更少地挨着空格。

othello-idea-gives-corner = { $moves ->
    [1] { othello-rival }现在可以占据{ $corner }角，那枚棋子永远不会被翻转。
   *[other] { othello-rival }现在可以向{ $corner }角推进，并在{ $moves }步内占角。
}
othello-idea-beside-corner = { $is_x ->
    [true] 那里是X位，与空角{ $corner }斜向相邻。
   *[false] 那里是C位，在边上紧挨着空角{ $corner }。
}{ $moves ->
    [1] { othello-rival }马上就能占到这个角。
   *[other] { othello-rival }会在{ $moves }步内占到这个角。
}
othello-idea-risks-corner = 那里是X位，与空角{ $corner }斜向相邻。此后{ othello-rival }一直都能借这枚棋子伺机夺角。
othello-idea-allows-wedge = { othello-rival }得以在{ $wedge }楔入{ othello-side }边上的两子之间，沿边向两头进攻。
othello-idea-even-region = 那步棋先下进了有{ $count }个空格的区域。这是偶数，所以那里的最后一步归{ othello-rival }。
othello-idea-gives-stable = { othello-rival }可以应{ $reply }，得到{ $count }枚永远不会被翻转的稳定子。
othello-idea-opens-moves = 那步棋替{ othello-rival }打开了局面：{ othello-rival }有{ $count }处可下，而本来只有{ $instead }处。
othello-idea-loses-moves = { $count ->
    [0] { othello-rival }可以应{ $reply }，{ othello-side }就只能跳过。
    [1] { othello-side }行动力不足：{ $reply }之后只有一处可下，而本来可以有{ $instead }处。
   *[other] { othello-side }行动力下降：{ $reply }之后有{ $count }处可下，而本来可以有{ $instead }处。
}
othello-idea-runs-out = { $moves ->
    [1] { othello-side }行动力不足，下一回合{ othello-safe-moves }。
   *[other] { othello-side }行动力不足，{ $moves }回合后{ othello-safe-moves }。
}
othello-idea-builds-wall = 那步棋翻转了{ $count }枚挨着空格的边界子。这样的棋子会增加{ othello-rival }的行动力，减少{ othello-side }的行动力。
othello-idea-allows-quiet = 那步棋给{ othello-rival }留下了安静步{ $reply }，下在那里只翻转内部的棋子。
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side }行动力耗尽，{ othello-when }只能跳过。
    [1] { othello-side }行动力不足，{ othello-when }只有一处可下，而本来可以有{ $instead }处。
   *[other] { othello-side }行动力下降，{ othello-when }有{ $count }处可下，而本来可以有{ $instead }处。
}
othello-idea-more-replies-later = { othello-rival }行动力增加，{ othello-when }有{ $count }处可下，而本来只有{ $instead }处。
othello-idea-stable-later = { othello-rival }的稳定子越来越多，{ othello-when }有{ $count }枚，而本来只有{ $instead }枚。
othello-idea-frontier-later = { othello-side }被挤到外围，{ othello-when }有{ $count }枚棋子挨着空格，而本来只有{ $instead }枚。这样的棋子会给{ othello-rival }落子的机会。
othello-idea-loses-last-move = 这样全局的最后一步就归{ othello-rival }，下在{ $last }，被翻转的棋子再也翻不回来了。
othello-when = { $moves ->
    [1] 下一回合
   *[other] { $moves }回合后
}

gomoku-title = 五子棋
gomoku-usual = 五子及以上
gomoku-rules = 黑方先下，双方轮流在交叉点上落子。{ $rule ->
    [exact] 横、竖或斜向恰好连成五子即获胜，六子及以上不算。
   *[none] 横、竖或斜向连成五子及以上即获胜。
}
gomoku-controls = 点击交叉点，或用方向键移动后按Enter。滚轮可以缩放。
gomoku-taps = 点按交叉点选位，再点一次落子。双指可以缩放。
gomoku-typing = a1到o15之间的点（如h8）
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = 黑方
gomoku-side-white = 白方

gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

gomoku-point-taken = { $point }已有棋子
gomoku-off-board = { $text }在棋盘之外
    .advice = 点的范围是a1到o15
gomoku-file-other-board = 这局棋的棋盘是{ $size }
    .advice = 这里的五子棋使用15×15的棋盘
gomoku-file-other-rules = 这局棋用的是其他规则：{ $rules }
    .advice = 这里的五子棋只有“五子及以上”和“恰好五子”两种规则
gomoku-file-stray = { $text }不是棋谱的内容
sgf-unclosed = SGF文件在对局中途就结束了
sgf-setup = 这份SGF棋谱摆出的棋子不可能由双方轮流下出

idea-four = 冲四
idea-four-rule = 再下一子就能连五的四子，必须马上挡住。
idea-open-four = 活四
idea-open-four-rule = 有两个点都能连五，对方只能挡住一个。
idea-four-three = 四三
idea-four-three-rule = 趁对方去挡冲四，活三就能变成活四。
idea-double-three = 双三
idea-double-three-rule = 一子形成两个活三，对方只能挡住一个。
idea-win-by-fours = 连续冲四胜
idea-win-by-fours-rule = 每次冲四对方都只有一种挡法，所以连续冲四可以一直算到底。
idea-key-point = 要点
idea-key-point-rule = 对方想用来进攻的点，往往也是你的好点。
idea-open-two = 活二
idea-open-two-rule = 两头都有空位的两子，是一切进攻的起点。

gomoku-makes = { $when ->
    [now] { gomoku-side }形成了
    [next] { gomoku-side }下{ $point }就能形成
   *[later] { $moves }步之后，{ gomoku-side }下{ $point }形成
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes }冲四，{ gomoku-rival }必须马上挡住。
    [open-three] { gomoku-makes }活三，{ gomoku-rival }必须应对。
    [open-four] { gomoku-makes }两个连五点。对方只能挡住一个。
    [four-three] { gomoku-makes }四三，既有冲四又有活三。{ gomoku-rival }必须先挡冲四，就来不及挡活三了。
   *[double-three] { gomoku-makes }两个活三。对方只能挡住一个。
}
gomoku-idea-win-by-fours = { gomoku-side }连续冲四取胜：{ JOIN($fours, between: "、") }。{ gomoku-rival }每一步都必须挡。
gomoku-idea-takes-over = { gomoku-side }转入进攻，接下来几步的威胁更多：有{ $count }次，而本来只有{ $instead }次。
gomoku-idea-stalls = { gomoku-rival }的进攻停了下来，接下来几步的威胁更少：只有{ $count }次，而本来有{ $instead }次。
gomoku-idea-key-point = { $stops ->
    [three] 这步抢占了{ gomoku-rival }能做成活三的点。
    [four] 这步抢占了{ gomoku-rival }能冲四并继续进攻的点。
    [fork] 这步抢占了{ gomoku-rival }能同时造出两个威胁的点。
   *[open-four] 这步挡住了要点，否则{ gomoku-rival }下在那里就有两个连五点。
}
gomoku-idea-open-two = { $lines ->
    [1] { gomoku-makes }活二，以后可以发展成活三。
   *[other] { gomoku-makes }{ $lines }个活二，每个都可以发展成活三。
}

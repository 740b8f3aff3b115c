checkers-title = 西洋跳棋
checkers-rules = 黑方先走。兵每步向斜前方走一格，或跳过对方棋子落到它后面的空格，把它吃掉。有子可吃就必须吃，能连跳就必须跳到底。兵到达对方底线即升为王，这一步随之结束；王还可以后退。无棋可走的一方判负。同一局面出现三次，或双方各走四十步都没有吃子也没有动兵，即为和棋。
checkers-controls = 先点击棋子，再依次点击它落脚的格子，或直接拖动。也可以用方向键和Enter。
checkers-taps = 先点按棋子，再依次点按它落脚的格子，或直接拖动。
checkers-typing = 棋子经过的格号（如11-15、15x24或9x18x27）
checkers-cell = { $name }号格
checkers-move = { $mv }
checkers-side-black = 黑方
checkers-side-white = 白方
checkers-notice-capture = { checkers-side }必须吃子

checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

checkers-unplayable = { $cause }
    .advice = 可走：{ $moves }
checkers-light-square = 棋子只能走深色格
checkers-many-moves-end = 能走到{ $to }号格的不止一步，请先选棋子
checkers-many-captures-end = 落到{ $to }号格的吃法不止一种，请一跳一跳地走
checkers-capture-goes-on = { COUNT($landings) ->
    [0] 必须从{ $at }号格继续跳吃
   *[other] 必须从{ $at }号格继续跳到{ JOIN($landings, between: "、", last: "或") }号格
}
checkers-crowning-ends-move = 在{ $at }号格升王后，这一步就结束了
checkers-move-ends = 这一步到{ $at }号格就结束了
checkers-no-piece = { $from }号格上没有{ checkers-side }的棋子
checkers-rivals-piece = { $from }号格上是{ checkers-rival }的棋子，现在轮到{ checkers-side }
checkers-blocked = { $from }号格的棋子被堵住了
checkers-must-capture = { checkers-side }必须用{ JOIN($jumpers, between: "、", last: "或") }号格的棋子吃子
checkers-square-taken = { $to }号格已有棋子
checkers-backwards = 只有王可以后退
checkers-nothing-to-jump = { $from }号格和{ $to }号格之间没有{ checkers-rival }的棋子可跳
checkers-not-a-step = { $to }号格与{ $from }号格不是斜向相邻的
checkers-too-big-to-solve = 这个局面有{ $count }枚棋子，西洋跳棋最多只能求解{ $most }枚的局面

idea-loose-piece = 无根子
idea-loose-piece-rule = 身后是空格的棋子会被跳吃，要看清能不能吃回来。
idea-attack = 捉子
idea-attack-rule = 威胁吃子时对方必须应对，这样就能抢到先手。
idea-rescue = 解救
idea-rescue-rule = 棋子被捉时，可以躲开、垫住它身后的格子，或准备好吃回来。
idea-double-jump = 连跳
idea-double-jump-rule = 彼此间隔一格的棋子，会被一步全部吃掉。
idea-two-for-one = 一换二
idea-two-for-one-rule = 有吃必吃，所以送出一子，就能把对方引到可以连跳的位置。
idea-breeches = 插裆
idea-breeches-rule = 王插到两子之间，就同时捉住两子，而只有一子逃得掉。
idea-double-attack = 捉双
idea-double-attack-rule = 两子同时被捉，很难一步都救下来。
idea-squeeze = 挤压
idea-squeeze-rule = 既无退路又无接应的棋子，一捉就死。
idea-no-safe-move = 无安全着法
idea-no-safe-move-rule = 谁都不能停着，安全着法走完的一方只能蒙受损失。
idea-opposition = 对峙
idea-opposition-rule = 残局中双方棋子对峙时，轮到走棋的一方只能让路。
idea-runaway = 通路兵
idea-runaway-rule = 前方没有阻挡的兵一定能升王。
idea-back-rank = 底线
idea-back-rank-rule = 底线上的兵能阻止对方升王，尽量最后再动。
idea-bridge = 桥
idea-bridge-rule = 1号和3号格，或30号和32号格上的两个兵，合起来能守住整条底线。
idea-trade = 优势兑子
idea-trade-rule = 每做一次等量交换，多出来的那枚棋子就更有分量。

checkers-who = { $moves ->
    [0] { checkers-side }
   *[other] { $moves }步之后，{ checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] { $at }号格的棋子仍然被捉着。{ checkers-side }走{ $capture }就能白吃它。
   *[false] { $at }号格的棋子失去了保护。{ checkers-side }走{ $capture }就能白吃它。
}
checkers-idea-double-jump = { checkers-side }可以走{ $capture }，一步连吃{ $won }子。
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side }吃掉{ checkers-pieces-won }，{ checkers-rival }吃不回来。
   *[other] { checkers-side }吃掉{ checkers-pieces-won }，只被吃回{ checkers-pieces-lost }。
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side }白吃{ checkers-pieces-won }：{ JOIN($line, between: "、") }。
   *[other] 交换下来，{ checkers-side }以{ $lost }子换得{ checkers-pieces-won }：{ JOIN($line, between: "、") }。
}
checkers-idea-shot = { checkers-who }弃{ checkers-pieces-lost }、吃{ $won }子：{ JOIN($line, between: "、") }。{ checkers-rival }不能不吃。
checkers-attacker = { $when ->
    [now] 这步
    [next] { checkers-side }可以走{ $mv }，
   *[later] { checkers-who }走{ $mv }，
}
checkers-idea-breeches = { checkers-attacker }把王插到两子之间。{ checkers-rival }无法两子都救。
checkers-idea-double-attack = { checkers-attacker }同时捉住{ JOIN($victims, between: "、", last: "和") }号格的棋子，能吃到其中一枚。
checkers-idea-squeeze = { checkers-attacker }挤住{ $at }号格的棋子。它没有好的退路，{ checkers-rival }要丢一子。
checkers-idea-wins-piece = { checkers-rival }最终会丢一子：{ $moves }步之后，{ checkers-side }走{ $capture }吃掉它。
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who }在对峙中占了上风：{ checkers-rival }必须走棋，而怎么走都会丢子。
   *[false] { checkers-who }让{ checkers-rival }没有安全着法：怎么走都会丢子。
}
checkers-idea-blocked = { checkers-who }让{ checkers-rival }无棋可走，从而获胜。
checkers-idea-crowns = { checkers-side }在{ $to }号格升王。
checkers-idea-runaway = { checkers-side }在{ $from }号格的兵突破防线，到{ $to }号格升王。
checkers-idea-unguards = { $is_bridge ->
    [true] 离开{ $guard }号格，就拆掉了{ checkers-rival }底线上的桥。
   *[false] 离开{ $guard }号格，{ checkers-rival }的底线就有了缺口。
}{ checkers-side }趁机突破，到{ $to }号格升王。
checkers-idea-trade = { checkers-side }子力领先，又能兑子：{ JOIN($line, between: "、") }。棋子越少，优势越大。
checkers-idea-rescue = { checkers-rival }原本威胁走{ $capture }，这步救下了那枚棋子。
checkers-pieces-won = { $won }子
checkers-pieces-lost = { $lost }子
checkers-idea-attack = { checkers-side }威胁走{ $capture }，{ checkers-rival }必须花一步照顾那枚棋子。
checkers-idea-threatens-shot = { checkers-side }威胁先弃一子，再吃回更多：{ JOIN($line, between: "、") }。
checkers-idea-stops-shot = { checkers-rival }原本威胁先弃一子，再吃回更多：{ JOIN($line, between: "、") }。这步防住了。
checkers-idea-sets-trap = 这步设下了陷阱。如果{ checkers-rival }应{ $reply }，{ checkers-side }就先弃一子，再吃回更多：{ JOIN($line, between: "、") }。
checkers-idea-closes-in = { checkers-side }子力领先，让王逼近{ $at }号格的棋子。用王取胜，就要步步紧逼，直到对方没有安全着法。
checkers-idea-double-corner = { $is_there ->
    [true] { checkers-side }子力落后，躲在{ JOIN($corner, between: "和") }号格的双角里。
   *[false] { checkers-side }子力落后，退向{ JOIN($corner, between: "和") }号格的双角。
}王在那里最难被困住。
checkers-idea-cramps = 这步让{ checkers-rival }施展不开，{ checkers-safe-moves }。没有哪步棋能限制得更紧。
checkers-idea-keeps-room = 这步让{ checkers-side }留有余地，还有{ $count }种安全着法。没有哪步棋能留得更多。
checkers-idea-cramped = { $moves ->
    [1] { checkers-rival }施展不开，下一回合{ checkers-safe-moves }，而本来可以有{ $instead }种。
   *[other] { checkers-rival }施展不开，{ $moves }回合后{ checkers-safe-moves }，而本来可以有{ $instead }种。
}
checkers-safe-moves = { $count ->
    [0] 将没有安全着法
   *[other] 只剩{ $count }种安全着法
}
checkers-idea-thins = { $guard }号格的兵离开了底线，它原本在那里阻止{ checkers-side }升王。

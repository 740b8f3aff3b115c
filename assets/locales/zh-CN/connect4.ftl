connect4-title = 四子棋
connect4-rules = 红方先下，双方轮流把棋子投入某一列。横、竖或斜向连成四子即获胜。棋盘下满仍无人连成，即为和棋。
connect4-controls = 点击某一列，或按它的编号（1到7）。也可以用方向键和Enter。
connect4-taps = 点按某一列。
connect4-typing = 列号（1到7）
connect4-cell = 第{ $name }列第{ $height }行
connect4-move = 第{ $mv }列
connect4-side-red = 红方
connect4-side-yellow = 黄方

connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

connect4-column-full = 第{ $column }列已满
    .advice = 未满的列：{ $free }

idea-under-threat = 给对方垫子
idea-under-threat-rule = 每落一子，上面那格就能下了，所以要先看看上面那格。
idea-wasted-threat = 浪费威胁
idea-wasted-threat-rule = 别下在自己威胁点的正下方，把那一格留给对方。
idea-stacked-threats = 叠加威胁
idea-stacked-threats-rule = 两个威胁点上下相叠，堵住下面的，就让出了上面的。
idea-waiting-threat = 潜伏威胁
idea-waiting-threat-rule = 暂时够不着的威胁点，也能让对方不敢下那一列。
idea-odd-threat = 奇数行威胁
idea-odd-threat-rule = 棋盘渐满时，第3、5行往往归红方，所以红方要在那里制造威胁。
idea-even-threat = 偶数行威胁
idea-even-threat-rule = 棋盘渐满时，第2、4、6行往往归黄方，所以黄方要在那里制造威胁。
idea-zugzwang = 迫移
idea-zugzwang-rule = 谁都不能停着，没有安全列可下的一方只能下在威胁点的正下方。

connect4-gets = { $when ->
    [already] { connect4-side }已有
    [now] { connect4-side }形成了
    [next] { connect4-side }下第{ $mv }列就能形成
   *[later] { $moves }步之后，{ connect4-side }会形成
}
connect4-parity = { $is_favoured ->
    [true] { $side ->
        [first] 棋盘渐满时，奇数行往往归红方。
       *[second] 棋盘渐满时，偶数行往往归黄方。
    }
   *[false] { "" }
}
connect4-idea-under-threat = { connect4-rival }恰好下在{ connect4-side }第{ $column }列威胁点的正下方。{ connect4-side }只要在上面落子就赢了。
connect4-idea-wasted-threat = { connect4-side }恰好下在自己第{ $column }列威胁点的正下方。{ connect4-rival }现在可以堵住它，威胁就没了。
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets }两头都空着的三连。{ connect4-rival }只能堵住一头。
    [stacked] { connect4-gets }两个上下相叠的威胁点，都在第{ $column }列。堵住下面的，就让出了上面的。
    [waiting] { connect4-gets }一个威胁点，在第{ $column }列第{ $row }行。等到第二个威胁出现，{ connect4-rival }就无法两个都防住。
    [zugzwang] { connect4-gets }一个威胁点，在第{ $column }列第{ $row }行，{ connect4-rival }最终只能下在它的正下方。{ connect4-parity }
   *[lone] { connect4-gets }一个威胁点，在第{ $column }列第{ $row }行，{ connect4-rival }就不敢下在它的正下方。{ connect4-parity }
}

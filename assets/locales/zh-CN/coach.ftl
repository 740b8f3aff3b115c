coach-estimated = 估计胜率{ $count }%
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] 胜{ $count }子
        [moves] { coach-moves }内必胜
       *[none] 必胜
    }
    [loss] { $unit ->
        [margin] 负{ $count }子
        [moves] { coach-moves }内必败
       *[none] 必败
    }
   *[draw] 和棋
}
coach-moves = { $count }步

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] 胜{ $count }
       *[none] 胜
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] 负{ $count }
       *[none] 负
    }
   *[draw] 和
}

coach-game-over = 本局已结束。
coach-clue-area = 看看棋盘上标出的区域。
coach-clue-idea = { $is_danger ->
    [true] 这里很容易走错。{ $title }：{ $rule }
   *[false] { $title }：{ $rule }
}
coach-only-move = { $mv }是唯一的选择。
coach-play = 建议走{ $mv }。{ $why }
coach-try = 只要对方不出错，怎么走都会输，但可以试试{ $mv }。{ $why }
coach-avoids = 看看改走{ $other }会有什么问题：{ $fault }
coach-stands = { $verdict ->
    [win] 这步能赢，只是道理并不简单。最佳变化：{ JOIN($line, between: "、") }。
    [loss] 这步最顽强，只是道理并不简单。最佳变化：{ JOIN($line, between: "、") }。
   *[draw] 这步能守和，只是道理并不简单。最佳变化：{ JOIN($line, between: "、") }。
}
coach-looks-best = 这步看起来最好，只是道理并不简单。可能的变化：{ JOIN($line, between: "、") }。

coach-turns-to-loss = { $had ->
    [win] { $mv }把胜局走成了败局。
   *[draw] { $mv }把和局走成了败局。
}
coach-slips-to-draw = { $mv }把胜局走成了和局。
coach-worsens-loss = { $mv }让败局雪上加霜。
coach-loses-by-force = { $mv }会导致必败。
coach-gives-up-win = { $mv }放走了必胜的机会。
coach-misses-chance = { $mv }错过了更强的着法。
coach-unexplained = { $cost }其中的道理并不简单。最佳变化：{ JOIN($line, between: "、") }。

coach-would-win = 走{ $mv }本可以直接获胜。
coach-better = 更好的是{ $mv }。
coach-better-for = 更好的是{ $mv }。{ $idea }

review-mark = { $mark ->
    [best] 最佳
    [good] 好棋
    [inaccuracy] 欠佳
    [mistake] 失误
   *[blunder] 严重失误
}

review-find = 好眼力！{ $why }
review-rare = 其他着法大多是失误。
review-leads-to = 此后的形势：{ $value }。

review-you = 你
review-computer = 电脑
review-turning-point = 转折点在第{ $number }步，{ $player }走了{ $mv }。
review-always-lost = 只要对方不出错，{ $player }从一开始就是败局。
review-no-turning-point = { $player }并不是输在某一步上。
review-even = 双方都没有大的失误。

review-try-best = 对，没有比这更好的了。{ $why }
review-try-good = 对，这是一步好棋。{ $why }
review-try-same = 这就是实战走的那步。换一步试试。
review-try-better = 好一些了，但还有更好的。{ $why }
review-try-wrong = 不对。{ $why }换一步试试。

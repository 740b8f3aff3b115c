coach-estimated = 推定勝率{ $count }%
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] { $count }石差の勝ち
        [moves] { coach-moves }で必勝
       *[none] 必勝
    }
    [loss] { $unit ->
        [margin] { $count }石差の負け
        [moves] { coach-moves }で必敗
       *[none] 必敗
    }
   *[draw] 引き分け
}
coach-moves = { $count }手

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] 勝{ $count }
       *[none] 勝ち
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] 負{ $count }
       *[none] 負け
    }
   *[draw] 引分
}

coach-game-over = ゲームは終了しています。
coach-clue-area = 印のついたあたりを見てみましょう。
coach-clue-idea = { $is_danger ->
    [true] ここは間違えやすい局面です。{ $title }：{ $rule }
   *[false] { $title }：{ $rule }
}
coach-only-move = 選べる手は{ $mv }だけです。
coach-play = { $mv }がおすすめです。{ $why }
coach-try = 相手が最善を尽くせばどの手も負けですが、{ $mv }を試してみましょう。{ $why }
coach-avoids = 代わりに{ $other }を選ぶと、こうなってしまいます。{ $fault }
coach-stands = { $verdict ->
    [win] 簡単な理屈では説明できませんが、これで勝てます。最善の進行：{ JOIN($line, between: "、") }。
    [loss] 簡単な理屈では説明できませんが、これが一番粘れます。最善の進行：{ JOIN($line, between: "、") }。
   *[draw] 簡単な理屈では説明できませんが、これで引き分けを保てます。最善の進行：{ JOIN($line, between: "、") }。
}
coach-looks-best = 簡単な理屈では説明できませんが、これが一番よさそうです。予想される進行：{ JOIN($line, between: "、") }。

coach-turns-to-loss = { $had ->
    [win] { $mv }では、勝ちが負けに変わります。
   *[draw] { $mv }では、引き分けが負けに変わります。
}
coach-slips-to-draw = { $mv }では、勝ちを逃して引き分けになります。
coach-worsens-loss = { $mv }では、負けの局面がさらに悪くなります。
coach-loses-by-force = { $mv }では、負けを避けられなくなります。
coach-gives-up-win = { $mv }では、確実な勝ちを逃します。
coach-misses-chance = { $mv }では、もっと強い手を逃します。
coach-unexplained = { $cost }簡単な理屈では説明できません。最善の進行：{ JOIN($line, between: "、") }。

coach-would-win = { $mv }なら、その場で勝ちでした。
coach-better = { $mv }のほうがよい手でした。
coach-better-for = { $mv }のほうがよい手でした。{ $idea }

review-mark = { $mark ->
    [best] 最善手
    [good] 好手
    [inaccuracy] 疑問手
    [mistake] 悪手
   *[blunder] 大悪手
}

review-find = よく見つけました！{ $why }
review-rare = ほかの手はほとんどが悪手でした。
review-leads-to = この手の評価：{ $value }。

review-you = あなた
review-computer = CPU
review-turning-point = 勝負の分かれ目は、{ $number }手目に{ $player }が選んだ{ $mv }でした。
review-always-lost = 相手が最善を尽くせば、最初から{ $player }の負けでした。
review-no-turning-point = { $player }には、敗着といえる一手はありませんでした。
review-even = どちらにも大きなミスはありませんでした。

review-try-best = 正解です。これよりよい手はありません。{ $why }
review-try-good = 正解です。よい手ですね。{ $why }
review-try-same = それは実戦と同じ手です。ほかの手を試しましょう。
review-try-better = よくなりましたが、もっとよい手があります。{ $why }
review-try-wrong = 残念。{ $why }ほかの手を試しましょう。

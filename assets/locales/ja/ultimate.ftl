ultimate-title = 究極三目並べ
ultimate-usual = ラインのみ
ultimate-rules = 9つの小盤が集まって1つの大盤になっています。印を3つ並べるとその小盤を取れ、小盤を3つ並べると勝ちです。印をつけたマスと同じ位置にある小盤へ、相手は送られます。その小盤が取られているか埋まっていれば、決着していないどの小盤にも打てます。{ $rule ->
    [tiebreak] ラインができなければ、小盤を多く取ったほうの勝ちです。
   *[none] ラインができなければ引き分けです。
}
ultimate-controls = 光っている小盤のマスをクリックします。マスにポインターを合わせると、相手の送り先が分かります。矢印キーとEnterも使えます。
ultimate-taps = 光っている小盤のマスをタップします。マスが小さいときは、1回目のタップで相手の送り先を表示し、2回目で打ちます。
ultimate-typing = 小盤、マスの順に0から8の数字2つ（例：40）
ultimate-cell = マス{ $name }
ultimate-move = マス{ $mv }
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = 小盤の数が{ $most }対{ $fewest }

ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] 左上の小盤
    [1] 上の小盤
    [2] 右上の小盤
    [3] 左の小盤
    [4] 中央の小盤
    [5] 右の小盤
    [6] 左下の小盤
    [7] 下の小盤
   *[8] 右下の小盤
}

ultimate-other-board = 直前の手で{ ultimate-board }に送られています
    .advice = そのマスは{ $board }0から{ $board }8までです
ultimate-board-closed = { ultimate-board }は決着済みです
    .advice = 打てる小盤：{ $open }
ultimate-cell-taken = マス{ $cell }は埋まっています
    .advice = 空いているマス：{ $free }

idea-small-board = 小盤を取る
idea-small-board-rule = 3つ並べると小盤を取れます。大盤のラインは、取った小盤で作ります。
idea-bad-send = 危険な送り先
idea-bad-send-rule = 相手を送る先の小盤を見て、そこを取られないか確かめましょう。
idea-free-move = 自由な一手
idea-free-move-rule = 決着済みの小盤に送られた側はどこにでも打てるので、一番よい場所を選べます。
idea-small-threat = 小盤のリーチ
idea-small-threat-rule = 小盤で2つ並べておけば、相手はうかつにそこへ送れなくなります。
idea-small-block = 小盤のブロック
idea-small-block-rule = 2つ並んだところを止めれば、またその小盤へ安心して送れます。
idea-safe-send = 安全な送り先
idea-safe-send-rule = たいしたことのできない小盤へ相手を送りましょう。
idea-large-line = 大盤のライン
idea-large-line-rule = 小盤を3つ並べてこそ勝ちなので、ラインになる小盤を取りにいきましょう。

ultimate-idea-wins-board = { $moves ->
    [1] { ultimate-side }は{ ultimate-board }を取ります。
   *[other] { ultimate-side }は{ $moves }手で{ ultimate-board }を取れます。
}
ultimate-idea-gives-board = そのマスでは{ ultimate-side }を{ ultimate-board }へ送ってしまいます。{ ultimate-side }はそこで2つ並んでいるので、小盤を取ります。
ultimate-idea-free-move = { $moves ->
    [0] そのマスは{ ultimate-side }を決着済みの小盤へ送るので、{ ultimate-side }はどこにでも打てます。
   *[other] { ultimate-rival }はじきに{ ultimate-side }を決着済みの小盤へ送るのが最善となり、{ ultimate-side }はどこにでも打てるようになります。
}
ultimate-idea-threatens = { $moves ->
    [1] { ultimate-side }は{ ultimate-board }で2つ並べて、リーチをかけます。
   *[other] { $moves }手後、{ ultimate-side }は{ ultimate-board }で2つ並べて、リーチをかけます。
}
ultimate-idea-blocks = { ultimate-side }は、{ ultimate-board }で2つ並んだ{ ultimate-rival }を止めます。
ultimate-idea-safe-send = { ultimate-rival }を{ ultimate-board }へ送ります。そこでは{ ultimate-rival }は2つ並べることもできません。
ultimate-idea-large-line = { ultimate-side }は{ $moves }手で小盤を3つ並べます。

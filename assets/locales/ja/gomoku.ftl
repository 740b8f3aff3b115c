gomoku-title = 五目並べ
gomoku-usual = 5つ以上
gomoku-rules = 黒が先手で、交互に交点へ石を置きます。{ $rule ->
    [exact] 自分の石を縦・横・斜めのどれかにちょうど5つ並べたら勝ちです。6つ以上では勝ちになりません。
   *[none] 自分の石を縦・横・斜めのどれかに5つ以上並べたら勝ちです。
}
gomoku-controls = 交点をクリックするか、矢印キーで移動してEnterを押します。ホイールで拡大・縮小できます。
gomoku-taps = 交点をタップして狙いを定め、もう一度タップして石を置きます。ピンチで拡大・縮小できます。
gomoku-typing = a1からo15までの点（例：h8）
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = 黒
gomoku-side-white = 白

gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

gomoku-point-taken = { $point }にはすでに石があります
gomoku-off-board = { $text }は盤の外です
    .advice = 点はa1からo15までです
gomoku-file-other-board = この対局の盤は{ $size }です
    .advice = ここでの五目並べは15×15の盤を使います
gomoku-file-other-rules = この対局はルールが異なります：{ $rules }
    .advice = ここでの五目並べは「5つ以上」か「ちょうど5つ」で勝ちです
gomoku-file-stray = { $text }は棋譜の一部ではありません
sgf-unclosed = SGFファイルが対局の途中で終わっています
sgf-setup = このSGF棋譜の初期配置は、交互に打ってできる形ではありません

idea-four = 四
idea-four-rule = あと1つで五になる四は、すぐに止めなければなりません。
idea-open-four = 達四
idea-open-four-rule = 五になる点が2つあれば、止められるのは片方だけです。
idea-four-three = 四三
idea-four-three-rule = 相手が四を止めている間に、活三が達四になります。
idea-double-three = 三三
idea-double-three-rule = 一手で活三が2つできれば、止められるのは片方だけです。
idea-win-by-fours = 四追い
idea-win-by-fours-rule = 四は止め方が決まっているので、四の連続は最後まで読み切れます。
idea-key-point = 急所
idea-key-point-rule = 相手が攻めに使いたい点は、たいてい自分にとっても好点です。
idea-open-two = 活二
idea-open-two-rule = 両側が空いた2つの石が、あらゆる攻めの出発点です。

gomoku-makes = { $when ->
    [now] これで{ gomoku-side }に
    [next] { gomoku-side }が{ $point }に打てば、
   *[later] { $moves }手後に{ gomoku-side }が{ $point }に打つと、
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes }四ができます。{ gomoku-rival }はすぐに止めるしかありません。
    [open-three] { gomoku-makes }活三ができます。{ gomoku-rival }は受けなければなりません。
    [open-four] { gomoku-makes }五になる点が2つできます。止められるのは片方だけです。
    [four-three] { gomoku-makes }四と活三が同時にできます。{ gomoku-rival }は四を止めるしかなく、三には手が回りません。
   *[double-three] { gomoku-makes }活三が同時に2つできます。止められるのは片方だけです。
}
gomoku-idea-win-by-fours = { gomoku-side }は{ JOIN($fours, between: "、") }の四追いで勝ちます。{ gomoku-rival }は毎回止めるしかありません。
gomoku-idea-takes-over = { gomoku-side }が攻めに回り、この先の狙いが増えます。最善なら{ $instead }回のところ、{ $count }回になります。
gomoku-idea-stalls = { gomoku-rival }の攻めが続かず、この先の狙いが減ります。最善なら{ $instead }回のところ、{ $count }回になります。
gomoku-idea-key-point = { $stops ->
    [three] { gomoku-rival }が活三を作れる点を、先に押さえます。
    [four] { gomoku-rival }が四を作って攻め続けられる点を、先に押さえます。
    [fork] { gomoku-rival }が2つの狙いを同時に作れる点を、先に押さえます。
   *[open-four] { gomoku-rival }に打たれると五になる点が2つできる場所を、先にふさぎます。
}
gomoku-idea-open-two = { $lines ->
    [1] { gomoku-makes }活二ができます。これは活三に伸ばせます。
   *[other] { gomoku-makes }活二が{ $lines }つできます。どれも活三に伸ばせます。
}

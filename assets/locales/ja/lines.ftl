idea-win = 一手勝ち
idea-win-rule = 何よりも先に、あと一手でそろうラインを探しましょう。
idea-allowed-win = 見落とし
idea-allowed-win-rule = 打つ前に、相手があと一手でそろえられるラインがないか確かめましょう。
idea-block = ブロック
idea-block-rule = 相手がリーチのときは、そのマスを先に取りましょう。
idea-fork = ダブルリーチ
idea-fork-rule = 一手でリーチを2つ作れば、止められるのは片方だけです。
idea-forcing-move = 先手を取る
idea-forcing-move-rule = リーチは止めるしかないので、相手の手をこちらで決められます。
idea-open-three = 両端の空いた三
idea-open-three-rule = 両端が空いたまま3つ並ぶとじきに止められなくなるので、早めに止めましょう。

lines-win = { $side }はラインをそろえて勝ちます。
lines-ignored-threat = { $side }はリーチでした。{ JOIN($wins, between: "、", last: "か") }に打てば勝ちです。
lines-allowed-win = これで{ $side }は、{ JOIN($wins, between: "、", last: "か") }に打てば勝ちです。
lines-block = { $threats ->
    [1] そこに打てば勝ちだった{ $rival }を止めます。
   *[other] { $rival }のリーチを1つ止めます。
}
lines-forces = { $side }がリーチをかけるので、{ $rival }は{ $block }で止めるしかありません。
lines-fork-now = { $side }はダブルリーチをかけて、{ lines-threats }。
lines-fork-next = { $side }は{ $mv }でダブルリーチをかけられます。{ lines-threats }。
lines-fork-after-threat = { $side }が{ $first }でリーチをかけると、{ $rival }は{ $block }で止めるしかありません。続いて{ $side }は{ $mv }でダブルリーチをかけて、{ lines-threats }。
lines-fork-after-threats = { $side }が{ JOIN($forcing, between: "、") }と続けてリーチをかけると、{ $rival }は毎回止めるしかありません。そのあと{ $side }は{ $mv }でダブルリーチをかけます。
lines-fork-later = { $side }はダブルリーチの形を作っていき、{ $moves }手後に{ lines-threats }。
lines-threats = { COUNT($threats) ->
    [2] { JOIN($threats, between: "と") }の両方を狙います。止められるのは片方だけです
   *[other] { JOIN($threats, between: "、") }を同時に狙います。止められるのは1つだけです
}

idea-win = 一步取胜
idea-win-rule = 先找找有没有自己一步就能连成的线。
idea-allowed-win = 漏防
idea-allowed-win-rule = 落子之前，看看对方有没有一步就能连成的线。
idea-block = 堵截
idea-block-rule = 对方只差一步就连成线时，要抢先占住那一格。
idea-fork = 双杀
idea-fork-rule = 一步造出两个威胁，对方只能堵住一个。
idea-forcing-move = 先手
idea-forcing-move-rule = 有威胁就必须堵，所以对方下哪里由你决定。
idea-open-three = 活三
idea-open-three-rule = 两头都空着的三连很快就挡不住了，要趁早堵。

lines-win = { $side }连成一线，赢得本局。
lines-ignored-threat = { $side }本来就只差一步，现在下{ JOIN($wins, between: "、", last: "或") }即可获胜。
lines-allowed-win = { $side }现在下{ JOIN($wins, between: "、", last: "或") }即可获胜。
lines-block = { $threats ->
    [1] 这步堵住了{ $rival }的制胜点。
   *[other] 这步堵住了{ $rival }的一个威胁。
}
lines-forces = { $side }下一步就要赢了，{ $rival }必须堵在{ $block }。
lines-fork-now = { $side }形成双杀，{ lines-threats }。
lines-fork-next = { $side }可以下{ $mv }形成双杀，{ lines-threats }。
lines-fork-after-threat = { $side }下{ $first }制造威胁，{ $rival }必须堵在{ $block }。接着{ $side }下{ $mv }形成双杀，{ lines-threats }。
lines-fork-after-threats = { $side }依次下{ JOIN($forcing, between: "、") }制造威胁，{ $rival }每次都必须堵。接着{ $side }下{ $mv }形成双杀。
lines-fork-later = { $side }逐步做成双杀，{ $moves }步之后{ lines-threats }。
lines-threats = 同时威胁{ JOIN($threats, between: "、", last: "和") }。对方只能堵住一处

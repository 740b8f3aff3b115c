checkers-title = チェッカー
checkers-rules = 黒が先手です。駒は斜め前に1マス進むか、相手の駒を跳び越えてその先の空きマスに進み、その駒を取ります。取れるときは必ず取り、続けて跳べる限り跳ばなければなりません。一番奥の段に着いた駒はキングになり、その手はそこで終わります。キングは後ろにも進めます。動かせる駒がなくなった側の負けです。同じ局面が3回現れたときや、駒を取らずキングだけを動かす手が双方40手ずつ続いたときは引き分けです。
checkers-controls = 駒をクリックしてから着地するマスを順にクリックするか、駒をドラッグします。矢印キーとEnterも使えます。
checkers-taps = 駒をタップしてから着地するマスを順にタップするか、駒をドラッグします。
checkers-typing = 駒が通るマスの番号（例：11-15、15x24、9x18x27）
checkers-cell = マス{ $name }
checkers-move = { $mv }
checkers-side-black = 黒
checkers-side-white = 白
checkers-notice-capture = { checkers-side }は駒を取る必要があります

checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

checkers-unplayable = { $cause }
    .advice = 指せる手：{ $moves }
checkers-light-square = 駒は濃い色のマスだけを動きます
checkers-many-moves-end = { $to }に進む手が複数あるので、先に駒を選んでください
checkers-many-captures-end = { $to }で終わる取り方が複数あるので、1回ずつ跳んでください
checkers-capture-goes-on = { COUNT($landings) ->
    [0] { $at }から続けて跳ぶ必要があります
   *[other] { $at }から{ JOIN($landings, between: "、", last: "か") }へ続けて跳ぶ必要があります
}
checkers-crowning-ends-move = { $at }でキングになるので、この手はそこで終わります
checkers-move-ends = この手は{ $at }で終わります
checkers-no-piece = { $from }に{ checkers-side }の駒はありません
checkers-rivals-piece = { $from }にあるのは{ checkers-rival }の駒で、今は{ checkers-side }の番です
checkers-blocked = { $from }の駒はふさがれていて動けません
checkers-must-capture = { checkers-side }は{ JOIN($jumpers, between: "、", last: "か") }の駒で相手の駒を取る必要があります
checkers-square-taken = マス{ $to }には駒があります
checkers-backwards = 後ろに進めるのはキングだけです
checkers-nothing-to-jump = { $from }と{ $to }の間に、跳び越せる{ checkers-rival }の駒がありません
checkers-not-a-step = マス{ $to }は{ $from }の斜め隣ではありません
checkers-too-big-to-solve = この局面には駒が{ $count }個あります。チェッカーで読み切れるのは{ $most }個までです

idea-loose-piece = 浮き駒
idea-loose-piece-rule = 後ろが空いている駒は跳び越されます。取り返せるか確かめましょう。
idea-attack = 当たり
idea-attack-rule = 駒を狙われた相手は受けるしかないので、一手稼げます。
idea-rescue = 受け
idea-rescue-rule = 駒を狙われたら、逃げるか、後ろのマスを埋めるか、取り返す用意をしましょう。
idea-double-jump = ダブルジャンプ
idea-double-jump-rule = 1マスおきに並んだ駒は、一手でまとめて取られます。
idea-two-for-one = 1対2の交換
idea-two-for-one-rule = 取れる駒は必ず取る決まりなので、捨て駒で相手を誘い出せば連続で跳べます。
idea-breeches = ブリーチズ
idea-breeches-rule = 2つの駒の間にキングが入ると両方に当たり、逃げられるのは片方だけです。
idea-double-attack = 両取り
idea-double-attack-rule = 2つの駒を同時に狙われると、一手で両方を助けることはめったにできません。
idea-squeeze = スクイーズ
idea-squeeze-rule = 逃げ場も支えもない駒は、狙えば取れます。
idea-no-safe-move = 手詰まり
idea-no-safe-move-rule = パスはできないので、安全な手が尽きた側は何かを失います。
idea-opposition = オポジション
idea-opposition-rule = 終盤で駒が向かい合うと、手番の側が道を譲ることになります。
idea-runaway = 独走する駒
idea-runaway-rule = 行く手をさえぎるものがない駒は、キングになれます。
idea-back-rank = 最後列
idea-back-rank-rule = 最後列の駒は相手がキングになるのを防ぐので、なるべく動かさずにおきましょう。
idea-bridge = ブリッジ
idea-bridge-rule = 1と3、または30と32に駒があれば、その2つで最後列全体を守れます。
idea-trade = 優勢なら交換
idea-trade-rule = 同じ数ずつ交換するたびに、駒の数の差が効いてきます。

checkers-who = { $moves ->
    [0] { checkers-side }
   *[other] { $moves }手後に{ checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] { $at }の駒は狙われたままです。{ checkers-side }は{ $capture }でただで取れます。
   *[false] { $at }の駒の守りがなくなります。{ checkers-side }は{ $capture }でただで取れます。
}
checkers-idea-double-jump = { checkers-side }は{ $capture }で、一度に駒を{ $won }個取れます。
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side }は駒を{ checkers-pieces-won }取り、{ checkers-rival }は取り返せません。
   *[other] { checkers-side }は駒を{ checkers-pieces-won }取り、取り返されるのは{ checkers-pieces-lost }だけです。
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side }は駒を{ checkers-pieces-won }ただで取ります（{ JOIN($line, between: "、") }）。
   *[other] 取り合いの結果、{ checkers-side }は駒{ $lost }個と引き換えに{ checkers-pieces-won }を取ります（{ JOIN($line, between: "、") }）。
}
checkers-idea-shot = { checkers-who }は駒を{ checkers-pieces-lost }捨てて{ $won }個取ります（{ JOIN($line, between: "、") }）。{ checkers-rival }は捨て駒を取るしかありません。
checkers-attacker = { $when ->
    [now] この手で、
    [next] { checkers-side }は{ $mv }と指して、
   *[later] { checkers-who }は{ $mv }と指して、
}
checkers-idea-breeches = { checkers-attacker }2つの駒の間にキングを入れます。{ checkers-rival }は両方を助けることはできません。
checkers-idea-double-attack = { checkers-attacker }{ JOIN($victims, between: "、", last: "と") }の駒を同時に狙い、1つを取ります。
checkers-idea-squeeze = { checkers-attacker }{ $at }の駒を追い詰めます。うまい逃げ道がなく、{ checkers-rival }は駒を1つ失います。
checkers-idea-wins-piece = { checkers-rival }は結局、駒を1つ失います。{ $moves }手後に{ checkers-side }が{ $capture }で取ります。
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who }はオポジションを取ります。手番の{ checkers-rival }は、どう指しても駒を失います。
   *[false] { checkers-who }は{ checkers-rival }を手詰まりにします。{ checkers-rival }はどう指しても駒を失います。
}
checkers-idea-blocked = { checkers-who }は{ checkers-rival }を動けなくして勝ちます。
checkers-idea-crowns = { checkers-side }は{ $to }でキングを作ります。
checkers-idea-runaway = { $from }にある{ checkers-side }の駒が突破して、{ $to }でキングになります。
checkers-idea-unguards = { $is_bridge ->
    [true] { $guard }を離れると、{ checkers-rival }の最後列のブリッジが崩れます。
   *[false] { $guard }を離れると、{ checkers-rival }の最後列に隙ができます。
}{ checkers-side }は突破して、{ $to }でキングを作ります。
checkers-idea-trade = 優勢な{ checkers-side }は駒の交換に持ち込めます（{ JOIN($line, between: "、") }）。駒が減るほど、差が効いてきます。
checkers-idea-rescue = { checkers-rival }は{ $capture }を狙っていましたが、これで駒が助かります。
checkers-pieces-won = { $won }個
checkers-pieces-lost = { $lost }個
checkers-idea-attack = { checkers-side }が{ $capture }を狙うので、{ checkers-rival }はその駒のために一手使うことになります。
checkers-idea-threatens-shot = { checkers-side }は、駒を1つ捨ててそれより多く取る手順を狙います（{ JOIN($line, between: "、") }）。
checkers-idea-stops-shot = { checkers-rival }は、駒を1つ捨ててそれより多く取る手順を狙っていました（{ JOIN($line, between: "、") }）。この手でそれを防げます。
checkers-idea-sets-trap = わなを仕掛ける手です。{ checkers-rival }が{ $reply }と応じると、{ checkers-side }は駒を1つ捨ててそれより多く取ります（{ JOIN($line, between: "、") }）。
checkers-idea-closes-in = 優勢な{ checkers-side }は、キングを{ $at }の駒に近づけます。相手の安全な手がなくなるまでキングで迫るのが、勝ち方です。
checkers-idea-double-corner = { $is_there ->
    [true] 劣勢な{ checkers-side }は、{ JOIN($corner, between: "と") }のダブルコーナーに立てこもります。
   *[false] 劣勢な{ checkers-side }は、{ JOIN($corner, between: "と") }のダブルコーナーへ向かいます。
}キングが一番つかまりにくい場所です。
checkers-idea-cramps = { checkers-rival }は窮屈になり、{ checkers-safe-moves }。これより少なくできる手はありません。
checkers-idea-keeps-room = { checkers-side }は動きやすいままで、安全な手が{ $count }通り残ります。これより多く残せる手はありません。
checkers-idea-cramped = { $moves ->
    [1] { checkers-rival }は窮屈になり、次の番には{ checkers-safe-moves }（最善なら{ $instead }通り）。
   *[other] { checkers-rival }は窮屈になり、{ $moves }手後には{ checkers-safe-moves }（最善なら{ $instead }通り）。
}
checkers-safe-moves = { $count ->
    [0] 安全な手がなくなります
   *[other] 安全な手が{ $count }通りになります
}
checkers-idea-thins = { checkers-side }がキングになるのを防いでいた{ $guard }の駒が、最後列を離れてしまいます。

othello-title = オセロ
othello-rules = 黒が先手で、交互に石を置きます。置けるのは、一直線に並んだ相手の石を自分の石で挟める場所だけで、挟んだ石はすべて裏返ります。置ける場所がなければパスです。どちらも置けなくなったとき、石の多いほうが勝ちです。
othello-controls = 印のついたマスをクリックするか、矢印キーで移動してEnterを押します。
othello-taps = 印のついたマスをタップします。
othello-typing = a1からh8までのマス（例：f5）
othello-cell = { $name }
othello-move = { $mv ->
    [pass] パス
   *[square] { $mv }
}
othello-side-black = 黒
othello-side-white = 白
othello-score = { $black }-{ $white }

othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

othello-no-pass = { othello-side }には打てる場所があるので、パスはできません
    .advice = { othello-legal-moves }
othello-square-taken = { $square }にはすでに石があります
    .advice = { othello-legal-moves }
othello-no-flip = { $square }では石を返せません
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side }はパスするしかありません
   *[other] { othello-side }が打てる場所：{ $legal }
}

idea-corner = 隅
idea-corner-rule = 隅の石は決して返されず、隣の石も安全にします。
idea-x-square = X打ち
idea-x-square-rule = 空いた隅の斜め隣に打つと、相手に隅への足がかりを与えます。
idea-c-square = C打ち
idea-c-square-rule = 空いた隅の隣にある辺の石は、その隅を取るのに利用されることがあります。
idea-wedge = 割り込み
idea-wedge-rule = 辺で相手の石の間に入った石は返されにくく、両側を狙えます。
idea-mobility = 手数
idea-mobility-rule = 自分の打てる場所を増やし、相手の打てる場所を減らして、悪い手しか残らないようにしましょう。
idea-frontier = 壁
idea-frontier-rule = 空きマスに接した石は相手の手を増やすので、少なく保ちましょう。
idea-quiet-move = 中割り
idea-quiet-move-rule = 内側の石だけを返せば、相手の打てる場所は増えません。
idea-tempo = 手得
idea-tempo-rule = 新しい場所を与えない手を打てば、相手は自分の手を消費するしかありません。
idea-parity = 偶数理論
idea-parity-rule = 空きマスが奇数個の場所に打てば、そこでの最後の一手を打てます。
idea-stable-discs = 確定石
idea-stable-discs-rule = 最後まで確実に残るのは、決して返されない石だけです。

othello-idea-takes-corner = { othello-side }は隅を取ります。その石は決して返されません。
othello-idea-wins-corner = { $moves ->
    [1] { othello-side }は{ $corner }の隅への道を開き、次の手で取ります。
   *[other] { othello-side }は{ $corner }の隅への道を開き、{ $moves }手後に取ります。
}
othello-idea-denies-corner = { othello-side }は、{ othello-rival }が{ $corner }の隅に入る道を断ちます。
othello-idea-wedges = { othello-side }は辺にある{ othello-rival }の石の間に割り込み、辺の両側を狙います。
othello-idea-forces-pass = { othello-rival }は打てる場所がなくパスになり、{ othello-side }が続けて打てます。
othello-idea-few-replies = { $count ->
    [1] { othello-rival }の打てる場所は1か所だけになり、選ぶ余地がありません。
   *[other] { othello-rival }の打てる場所は{ $count }か所になります。これより少なくできる手はありません。手数の足りない側は、じきに悪い手を打つことになります。
}
othello-idea-more-moves = { othello-side }は打てる場所が新しく{ $count }か所でき、選択の幅を最も広く保てます。
othello-idea-starves = { $moves ->
    [1] { othello-rival }は、{ othello-safe-moves }。
   *[other] { othello-rival }は手数が減り、{ $moves }手後には{ othello-safe-moves }。
}
othello-safe-moves = { $count ->
    [0] 打てるとしても空いた隅の隣だけになります
   *[other] 空いた隅の隣を除くと1か所しか打てなくなります
}
othello-idea-gains-stable = { othello-side }は、決して返されない確定石を{ $count }個増やします。
othello-idea-last-in-region = { $count ->
    [1] { othello-side }は1つだけの空きマスを埋めるので、{ othello-rival }はそこで打ち返せません。
   *[other] { othello-side }は{ $count }マス空きの場所に先に打ちます。奇数なので、そこでの最後の一手も{ othello-side }が打てます。
}
othello-idea-tempo = { othello-rival }に新しく打てる場所を与えない手です。{ othello-rival }は自分の手を消費するしかありません。
othello-idea-quiet = この手は中割りです。空きマスに接していない内側の石だけを返します。
othello-idea-small-frontier = { othello-side }の石を内側にまとめる手です。{ othello-side }が空きマスに接する部分を、これより少なくできる手はありません。

othello-idea-gives-corner = { $moves ->
    [1] これで{ othello-rival }は{ $corner }の隅を取れます。その石は決して返せません。
   *[other] これで{ othello-rival }は{ $corner }の隅に迫り、{ $moves }手で取れます。
}
othello-idea-beside-corner = { $is_x ->
    [true] その手は、空いている{ $corner }の隅の斜め隣に打つX打ちです。
   *[false] その手は、空いている{ $corner }の隅の隣の辺に打つC打ちです。
}{ $moves ->
    [1] { othello-rival }はすぐにその隅を取れます。
   *[other] { othello-rival }は{ $moves }手でその隅を取ります。
}
othello-idea-risks-corner = その手は、空いている{ $corner }の隅の斜め隣に打つX打ちです。{ othello-rival }はこの先ずっと、その石を足がかりに隅を狙えます。
othello-idea-allows-wedge = { othello-rival }は{ $wedge }で辺にある{ othello-side }の石の間に割り込み、辺の両側を狙えます。
othello-idea-even-region = その手は、{ $count }マス空きの場所に先に打ってしまいます。偶数なので、そこでの最後の一手は{ othello-rival }が打てます。
othello-idea-gives-stable = { othello-rival }は{ $reply }と応じて、決して返されない確定石を{ $count }個増やせます。
othello-idea-opens-moves = その手で{ othello-rival }は手が広がり、打てる場所が{ $count }か所になります（最善なら{ $instead }か所）。
othello-idea-loses-moves = { $count ->
    [0] { othello-rival }が{ $reply }と応じると、{ othello-side }はパスするしかありません。
    [1] { othello-side }は手数が減り、{ $reply }のあとは1か所しか打てません（最善なら{ $instead }か所）。
   *[other] { othello-side }は手が狭くなり、{ $reply }のあとに打てる場所は{ $count }か所です（最善なら{ $instead }か所）。
}
othello-idea-runs-out = { $moves ->
    [1] { othello-side }は手数が減り、次の番には{ othello-safe-moves }。
   *[other] { othello-side }は手数が減り、{ $moves }手後には{ othello-safe-moves }。
}
othello-idea-builds-wall = その手は、空きマスに接した壁の石を{ $count }個返してしまいます。こうした石は{ othello-rival }の手を増やし、{ othello-side }の手を減らします。
othello-idea-allows-quiet = その手では、内側の石だけを返す{ $reply }の中割りを{ othello-rival }に許します。
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side }は打てる場所がなくなり、{ othello-when }にはパスするしかありません。
    [1] { othello-side }は手数が減り、{ othello-when }には1か所しか打てません（最善なら{ $instead }か所）。
   *[other] { othello-side }は手が狭くなり、{ othello-when }には打てる場所が{ $count }か所になります（最善なら{ $instead }か所）。
}
othello-idea-more-replies-later = { othello-rival }は手が広がり、{ othello-when }には打てる場所が{ $count }か所になります（最善なら{ $instead }か所）。
othello-idea-stable-later = { othello-rival }は決して返されない確定石を増やし、{ othello-when }には{ $count }個になります（最善なら{ $instead }個）。
othello-idea-frontier-later = { othello-side }は外側に追いやられ、{ othello-when }には空きマスに接した石が{ $count }個になります（最善なら{ $instead }個）。こうした石は{ othello-rival }の手を増やします。
othello-idea-loses-last-move = これで対局の最後の一手は、{ othello-rival }が{ $last }に打つことになります。そこで返された石は、もう取り戻せません。
othello-when = { $moves ->
    [1] 次の番
   *[other] { $moves }手後
}

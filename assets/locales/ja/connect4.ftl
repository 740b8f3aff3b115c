connect4-title = 四目並べ
connect4-rules = 赤が先手で、交互にコマを列に落とします。自分のコマを縦・横・斜めのどれかに4つ並べたら勝ちです。並ばないまま盤が埋まったら引き分けです。
connect4-controls = 列をクリックするか、列の番号（1から7）を押します。矢印キーとEnterも使えます。
connect4-taps = 列をタップします。
connect4-typing = 列の番号（1から7）
connect4-cell = { $name }列目、{ $height }段目
connect4-move = { $mv }列目
connect4-side-red = 赤
connect4-side-yellow = 黄

connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

connect4-column-full = { $column }列目はいっぱいです
    .advice = 空いている列：{ $free }

idea-under-threat = リーチの真下
idea-under-threat-rule = コマを入れるとその上に置けるようになります。1つ上のマスを確かめましょう。
idea-wasted-threat = リーチの無駄づかい
idea-wasted-threat-rule = 自分のリーチの真下には入れず、相手に入れさせましょう。
idea-stacked-threats = 縦のダブルリーチ
idea-stacked-threats-rule = リーチが上下に重なると、下を止めても上で決まります。
idea-waiting-threat = 待ちのリーチ
idea-waiting-threat-rule = まだ届かないリーチでも、相手はその列に入れにくくなります。
idea-odd-threat = 奇数段のリーチ
idea-odd-threat-rule = 盤が埋まっていくと3段目と5段目は赤に回りやすいので、赤はそこにリーチを作りましょう。
idea-even-threat = 偶数段のリーチ
idea-even-threat-rule = 盤が埋まっていくと2、4、6段目は黄に回りやすいので、黄はそこにリーチを作りましょう。
idea-zugzwang = ツークツワンク
idea-zugzwang-rule = パスはできないので、安全な列が尽きた側はリーチの真下に入れるしかありません。

connect4-gets = { $when ->
    [already] { connect4-side }にはすでに、
    [now] { connect4-side }には、
    [next] { connect4-side }が{ $mv }列目に入れると、
   *[later] { $moves }手後、{ connect4-side }には
}
connect4-parity = { $is_favoured ->
    [true] { $side ->
        [first] 盤が埋まっていくと、奇数段は赤に回りやすくなります。
       *[second] 盤が埋まっていくと、偶数段は黄に回りやすくなります。
    }
   *[false] { "" }
}
connect4-gets-verb = { $when ->
    [already] あります
   *[other] できます
}
connect4-idea-under-threat = { connect4-rival }は、{ $column }列目にある{ connect4-side }のリーチの真下に入れてしまいます。{ connect4-side }はその上に落とせば勝ちです。
connect4-idea-wasted-threat = { connect4-side }は、{ $column }列目にある自分のリーチの真下に入れてしまいます。{ connect4-rival }に止められて、リーチが消えます。
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets }両端の空いた三が{ connect4-gets-verb }。{ connect4-rival }が止められるのは片方だけです。
    [stacked] { connect4-gets }{ $column }列目に上下に重なった2つのリーチが{ connect4-gets-verb }。下を止めても上で決まります。
    [waiting] { connect4-gets }{ $column }列目の{ $row }段目にリーチが{ connect4-gets-verb }。そのまま待って2つ目のリーチが加わると、{ connect4-rival }は両方を止められません。
    [zugzwang] { connect4-gets }{ $column }列目の{ $row }段目にリーチが{ connect4-gets-verb }。{ connect4-rival }はいずれ、その真下に入れるしかなくなります。{ connect4-parity }
   *[lone] { connect4-gets }{ $column }列目の{ $row }段目にリーチが{ connect4-gets-verb }。{ connect4-rival }はうかつにその真下へ入れられません。{ connect4-parity }
}

minesweeper-title = マインスイーパ
minesweeper-rules = 地雷のないマスをすべて開きます。数字は、周りの8マスにある地雷の数です。見つけた地雷には旗を立てましょう。旗がそろった数字をもう一度開くと、周りの残りのマスがまとめて開きます。最初のマスは必ず安全で、クラシック以外なら、あとは論理だけで解けます。
minesweeper-controls = クリックでマスを開き、右クリックか長押しで旗を立てます。旗がそろった数字を左、中央、または左右同時にクリックすると、周りのマスが開きます。ホイールで拡大・縮小、ドラッグで移動します。矢印キーで移動、Spaceで開く、Fで旗、Pで旗モードです。
minesweeper-taps = タップでマスを開き、長押しで旗を立てます。旗ボタンでこの2つが入れ替わります。旗がそろった数字をタップすると、周りのマスが開きます。ピンチで拡大・縮小、ドラッグで移動します。
minesweeper-typing = 開くマスの行と列（例：3 5、旗なら flag 3 5）
minesweeper-cell = { $row }行{ $column }列
minesweeper-mode-logical = 運任せなし
minesweeper-mode-classic = クラシック
minesweeper-mode-custom = カスタム
minesweeper-place = { $row }行{ $column }列

minesweeper-notice-size = { $width } × { $height }、地雷{ $mines }個
minesweeper-notice-left = 地雷は残り{ $mines }個
minesweeper-notice-excess = 旗が{ $flags }本多すぎます
minesweeper-notice-way-in = 印のマスは安全です。そこから開始
minesweeper-notice-safe = 確実に安全：{ $cell }
minesweeper-notice-none-safe = 確実に安全なマスはありませんでした
minesweeper-notice-lost = 地雷が爆発しました
minesweeper-tool-flag = 旗モード
minesweeper-tool-narrower = 幅-
minesweeper-tool-wider = 幅+
minesweeper-tool-shorter = 高さ-
minesweeper-tool-taller = 高さ+
minesweeper-tool-mines = 地雷{ $more ->
    [true] +
   *[false] -
}{ $count }

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = 地雷

minesweeper-hint-start-in-corner = 最初のマスは必ず安全です。角が一番、広く開きやすい場所です。
minesweeper-hint-start-anywhere = 最初のマスでは必ず広く開くので、どこから始めてもかまいません。
minesweeper-hint-laid-around = 地雷は{ $cell }を避けて置かれているので、そこは安全です。
minesweeper-hint-look = 印のついた数字から、安全なマスが分かります。
minesweeper-hint-safe = { $cell }のマスは安全です。
minesweeper-hint-wrong-flag = { $cell }の旗は間違いです。
minesweeper-hint-satisfied = 印のついたほかの数字から、{ $cell }の「{ $number }」に接する地雷はもうすべて分かっています。
minesweeper-hint-overlap = { $others ->
    [0] { "" }
   *[other] 印のついたほかの数字から分かる地雷とは別に、
}{ $cell }の「{ $number }」は、{ $other }の「{ $other_number }」と共有するマスに地雷が{ $shared }個必要です。すると、{ $other }の周りにはそれ以上地雷が入りません。
minesweeper-hint-together = そこに地雷があると、印のついた数字のどれかが合わなくなります。
minesweeper-hint-counting = { $mines ->
    [0] 地雷の位置は、数字からもうすべて分かっています。
   *[other] 数字から位置が決まらない地雷はあと{ $mines }個です。ちょうどその数で印のついた数字を満たすと、どう置いてもそこは地雷になりません。
}
minesweeper-hint-rough-guess = 数字が複雑に絡み合っていて数え切れません。おおよその見当では、{ $cell }がおすすめです。
minesweeper-hint-guess = 確実に安全なマスはありません。賭けるなら{ $cell }が最善で、地雷の確率は{ $has_safer ->
    [true] { $chance }です（より安全なマスもありますが、手がかりが減ります）
   *[false] { $chance }です
}{ COUNT($elsewhere) ->
    [0] 。
   *[other] 。数字から離れたマスでは{ $elsewhere }です。
}

minesweeper-row-out-of-range = { $number }行目は範囲外です
    .advice = 行は1から{ $last }までです
minesweeper-column-out-of-range = { $number }列目は範囲外です
    .advice = 列は1から{ $last }までです
minesweeper-no-such-cell = そのマスはありません
minesweeper-flagged = { $cell }には旗があります。先に外してください
minesweeper-open-already = { $cell }はすでに開いています
minesweeper-flag-on-open-cell = { $cell }は開いているので、旗は立てられません
minesweeper-wrong-flag-count = その「{ $number }」の周りには旗が{ $number }本必要ですが、今は{ $flags }本です
    .advice = { $cell }
minesweeper-fixed-size = 大きさを変えられるのは、カスタムで最初のマスを開く前だけです
minesweeper-flag-before-mines = 先にマスを開いてください。地雷はそこを避けて置かれます
minesweeper-not-laid = 地雷はまだ置かれていません

minesweeper-not-a-field = { $text }は盤面ではありません
    .advice = o../.*./... のような行の並び、30x16:99 のような大きさ、またはコードを書いてください
minesweeper-not-a-size = { $text }は大きさとして読めません
    .advice = 30x16:99 や 30x16:99 classic のように、幅x高さ:地雷数 の形で書いてください
minesweeper-not-a-cell = { $text }はマスとして読めません
    .advice = * は地雷、. は安全なマス、o は最初に開くマスです
minesweeper-width = 幅は{ $least }から{ $most }までにしてください
minesweeper-height = 高さは{ $least }から{ $most }までにしてください
minesweeper-sides = 盤面が{ $width }x{ $height }です。各辺は1から{ $most }までにしてください
minesweeper-uneven-rows = 行の長さがそろっていません。1行目は{ $width }マス、{ $row }行目は{ $cells }マスです
minesweeper-no-mines = 地雷が少なくとも1個必要です
minesweeper-too-many-mines = 地雷が多すぎます。{ $width }x{ $height }の盤面では最大{ $most }個、クラシックなら{ $classic }個です
minesweeper-no-safe-cell = 盤面に安全なマスがありません
minesweeper-no-first-cell = 盤面に最初に開くマスがありません
    .advice = そのマスを o にして、各行を書いてください
minesweeper-two-first-cells = 最初に開くマスは1つだけです
minesweeper-tangled = 数字が複雑に絡み合っていて数え切れません

tictactoe-listing = マスの番号（0から{ $last_cell }）
tictactoe-no-such-cell = マス{ $number }は範囲外です
    .advice = マスは0から{ $last_cell }までです
tictactoe-no-such-row = { $number }行目は範囲外です
    .advice = 行は1から{ $height }までです
tictactoe-no-such-column = { $number }列目は範囲外です
    .advice = 列は1から{ $width }までです

connect4-no-such-column = { $number }列目は範囲外です
    .advice = 列は1から7までです
connect4-floating-disc = { $column }列目のコマの下が空いています
    .advice = 一番上の段から書いてください

othello-off-board = { $text }は盤の外です
    .advice = 入力方法：{ $typing }
ggf-unclosed = GGF棋譜が ;) で閉じられていません
ggf-stray = { $text }はGGF棋譜の一部ではありません
ggf-other-game = これは{ $game }のGGF棋譜です。読み込めるのはオセロの棋譜だけです
ggf-other-rules = これは別の種類のオセロ（タイプ{ $kind }）です
    .advice = ここで遊べるのは8×8の通常のオセロだけです
wthor-names = これはWTHORの選手か大会の一覧で、棋譜は入っていません
    .advice = .wtb ファイルを開いてください
wthor-other-board = このWTHORファイルの中身は詰めオセロか10×10の棋譜で、読み込めません
wthor-cut-short = WTHORファイルが途中で切れているか、壊れています。本来は{ $games }局分の棋譜があるはずです

checkers-several-captures = { $text }には取り方が複数あるので、通るマスをすべて書いてください
    .advice = 指せる手：{ $moves }
checkers-lettered-squares = { $text }は、マスを英字で表す別の種類のドラフツの表記です
    .advice = ファイルにタグ [GameType "21"] がない限り、マスは1から32までです
checkers-foreign-square = マス{ $number }は別の種類のドラフツのものです
    .advice = マスは1から32までです
checkers-not-a-square = { $text }はマスではありません
    .advice = マスは1から32までです

fen-example = FENの例：B:W18,K24:B12,16
fen-not-a-side = { $text }は黒でも白でもありません
    .advice = { fen-example }
fen-names-no-side = { $text }には黒か白かの指定がありません
    .advice = { fen-example }
fen-listed-twice = { checkers-side }の駒が2回書かれています
    .advice = { fen-example }
fen-not-listed = { checkers-side }の駒が書かれていません
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side }の駒が{ $count }個あります。片方の駒は最大{ $most }個です
fen-no-pieces = 盤上に駒がありません
fen-backwards = { $first }-{ $last }は順序が逆です
fen-square-twice = マス{ $square }が2回書かれています
fen-uncrowned = { $square }にある{ checkers-side }の駒は、キングになっているはずです
    .advice = K{ $square }と書いてください

pdn-only-english = ここで遊べるのはイギリス式ドラフツ（チェッカー）だけです
pdn-game-type = これは別の種類のドラフツです。GameType { $number }は{ $name }です
    .advice = { pdn-only-english }
pdn-tag = これは別の種類のドラフツです。{ $tag }が{ $value }になっています
    .advice = { pdn-only-english }
pdn-white-opens = これは別の種類のドラフツです。白が先手になっています
    .advice = { pdn-only-english }

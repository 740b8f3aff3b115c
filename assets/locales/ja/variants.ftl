variant-title = { $game }（{ $variant }）
variant-name = { JOIN($parts, between: "、") }
variant-on-its-own = { $variant }
variant-size = { $board }、{ $line }目並べ
variant-width-by-height = { $width }×{ $height }
rule-misere = 並べたら負け
rule-exact = ちょうど5つ
rule-tiebreak = 判定あり

variant-no-such-option = { $text }はどのゲームのオプションでもありません
    .advice = オプション：board、line、misere、tiebreak、exact
variant-twice = オプション{ $option }が余分です
    .advice = 盤、並べる数、ルールはそれぞれ1つだけ指定できます
variant-not-a-size = { $text }は盤の大きさとして読めません
    .advice = 5x4のように、幅と高さを指定してください
variant-not-a-length = { $text }は並べる数として読めません
    .advice = 4のように、数を指定してください
variant-board = { $board }の盤はありません
    .advice = 1辺は{ $shortest }マスから{ $longest }マスまでです
variant-line = { $board }の盤で{ $line }目並べはできません
    .advice = { $longest ->
        [3] この盤で並べる数は3です
       *[other] この盤で並べる数は{ $shortest }から{ $longest }までです
    }

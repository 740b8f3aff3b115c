file-place = { $line ->
    [0] 第{ $game }局
   *[other] 第{ $game }局、{ $line }行目
}
file-bad-game = { file-place }：{ $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }、{ $count }手目：{ $cause }
   *[other] { file-place }、{ $count }手目（{ $numbered }）：{ $cause }
}
file-named = { $name }：{ $cause }
file-in-setup = 初期配置：{ $cause }

file-too-large = テキストが{ $mebibytes } MiBを超えています
    .advice = 複数のファイルに分けてください
file-not-text = これはテキストではありません
    .advice = 棋譜をプレーンテキスト、PGN、PDNのどれかで保存してください
file-json = これはJSON形式のデータで、読み込めません
    .advice = CSVかプレーンテキストで書き出してください
file-no-game = テキストに棋譜がありません
file-long-line = 行の長さが{ $mebibytes } MiBを超えています
file-open-tag = タグが閉じられていません
    .advice = [Name "value"] の形で書いてください
file-open-comment = {"{"} で始まるコメントが閉じられていません
file-open-variation = ( で始まる変化手順が閉じられていません
file-deep-variations = 変化手順の入れ子が{ $most }段を超えています
file-variation-first = { $text }はかっこの中にあるため、変化手順か本譜か分かりません
    .advice = かっこを外すか、行の先頭に # を付けてください
file-no-move-after = 番号{ $number }のあとに手がありません
file-odd-number = { $number }のあとにピリオドがありますが、次の手の番号ではありません
file-other-game = これは{ $wanted }ではなく、{ $found }の棋譜です
file-chess = これはPGN形式のチェスの棋譜です。チェスには対応していません
file-not-a-position = { $text }は{ $game }の局面ではありません
file-out-of-turn = { $side }の番なのに、相手の手として書かれています
file-title-or-moves = { $text }は、タイトルとも手順とも読めます
    .advice = タイトルの前に # を付けるか、名前と手順の間にコロンを入れてください
file-number-or-moves = { $all }は、すべて手順とも、手順{ $run }と別の数とも読めます
    .advice = 手順を区切らずに書くか、表に "moves" 列のあるヘッダーを付けてください
file-lone-result = 結果{ $result }の前に棋譜がありません
file-long-table = 表が{ $most }行を超えています
    .advice = 複数のファイルに分けてください
file-two-games-in-cell = 1つのセルに棋譜が複数入っています
file-no-moves-column = 列{ JOIN($columns, between: "、") }のどれに手順があるのか分かりません
    .advice = その列の名前を "moves" にしてください

remark-on-game = 第{ $game }局：{ $remark }
remark-contradicted = 記録された結果（{ $recorded }）が手順と合いません
remark-two-results = 結果が2つ（{ $one }と{ $other }）記録されているので、どちらも採用しません
remark-set-up-anew = { $line }行目で別の局面が設定されているので、そこから読み込みます
remark-may-go-on = { $line }行目から{ $last }行目までを1行1局として読み込みましたが、全体で1局かもしれません
    .advice = 1局にするには、手に番号を付けてください
remark-score = { $line }行目の最後の{ $number }を評価値として読み込みましたが、手とも読めます
    .advice = 手にするには、ほかの手に続けて書いてください
remark-may-be-numbered = { $line }行目以降の行頭の1、2、3を手として読み込みましたが、番号かもしれません
    .advice = 番号のあとにはピリオドを付けてください

replay-unfinished = 未終了
replay-contradicted = { $result }（記録では{ $recorded }）
review-game = 第{ $number }局：{ $result }
review-game-between = 第{ $number }局、{ $first } 対 { $second }：{ $result }
review-only-for-two = { $game }はパズルです。検討できるのは対戦ゲームだけです

board-cell = { $cell }の{ $letter }は、{ $first }、{ $second }、{ $empty }のどれでもありません
board-turn = 手番は{ $first }か{ $second }です。{ $letter }は使えません
board-length = 盤は{ $cells }マスですが、これは全部で{ $letters }文字です
board-length-with-turn = 盤は{ $cells }マスのあとに手番の{ $first }か{ $second }を続けますが、これは全部で{ $letters }文字です
board-row = 盤の{ $row }行目が{ $width }マスではありません
board-rows = 盤は{ $height }行ですが、これは{ $rows }行です
board-trailing = 盤のあとに{ $text }が続いています
board-counts = 盤上に{ $first }が{ $firsts }個、{ $second }が{ $seconds }個あります
    .advice = { $first }が先手なので、同じ数か1個多いはずです
board-other-turn = 盤上の数からすると、{ $side }の番です
board-played-on = { $winner }のラインがそろっているので、相手が最後に打ったはずはありません

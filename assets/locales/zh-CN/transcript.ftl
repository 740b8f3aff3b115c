file-place = { $line ->
    [0] 第{ $game }局
   *[other] 第{ $game }局，第{ $line }行
}
file-bad-game = { file-place }：{ $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }，第{ $count }步：{ $cause }
   *[other] { file-place }，第{ $count }步（{ $numbered }）：{ $cause }
}
file-named = { $name }：{ $cause }
file-in-setup = 初始局面：{ $cause }

file-too-large = 文本超过了{ $mebibytes } MiB
    .advice = 请拆分成几个文件
file-not-text = 这不是文本
    .advice = 请把棋谱保存为纯文本、PGN或PDN
file-json = 这是JSON格式的数据，无法读取
    .advice = 请导出为CSV或纯文本
file-no-game = 文本里没有对局
file-long-line = 这一行超过了{ $mebibytes } MiB
file-open-tag = 有一个标签没有闭合
    .advice = 请写成 [Name "value"]
file-open-comment = 以 {"{"} 开头的注释没有闭合
file-open-variation = 以 ( 开头的变化没有闭合
file-deep-variations = 变化嵌套超过了{ $most }层
file-variation-first = { $text }在括号里，可能是变化，也可能是对局本身
    .advice = 请去掉括号，或在行首加上 #
file-no-move-after = 编号{ $number }后面没有着法
file-odd-number = { $number }后面有句点，却不是下一步的编号
file-other-game = 这是{ $found }的棋谱，不是{ $wanted }的
file-chess = 这是PGN格式的国际象棋棋谱，这里不支持国际象棋
file-not-a-position = { $text }不是{ $game }的局面
file-out-of-turn = 这步棋记错了走棋方，现在轮到{ $side }
file-title-or-moves = { $text }可能是标题，也可能含有一局棋的着法
    .advice = 请在标题前加上 #，或在名称和着法之间加上冒号
file-number-or-moves = { $all }可能全是着法，也可能是着法{ $run }加上别的数
    .advice = 请把着法连着写，或给表格加上含有 "moves" 列的表头
file-lone-result = 结果{ $result }前面没有对局
file-long-table = 表格超过了{ $most }行
    .advice = 请拆分成几个文件
file-two-games-in-cell = 这个单元格里不止一局棋
file-no-moves-column = 无法确定着法在{ JOIN($columns, between: "、", last: "和") }中的哪一列
    .advice = 请把那一列命名为 "moves"

remark-on-game = 第{ $game }局：{ $remark }
remark-contradicted = 记录的结果（{ $recorded }）与着法不符
remark-two-results = 记录了{ $one }和{ $other }两个结果，因此都不采用
remark-set-up-anew = 第{ $line }行摆出了另一个局面，因此从那里开始读取
remark-may-go-on = 第{ $line }到{ $last }行已按每行一局读取，但也可能是同一局
    .advice = 给着法加上编号，就会合为一局
remark-score = 第{ $line }行末尾的{ $number }已按分数读取，但也可能是着法
    .advice = 如果是着法，请和其他着法连着写
remark-may-be-numbered = 从第{ $line }行起，行首的1、2、3已按着法读取，但也可能是编号
    .advice = 编号后面请加上句点

replay-unfinished = 未完成
replay-contradicted = { $result }，但记录为{ $recorded }
review-game = 第{ $number }局：{ $result }
review-game-between = 第{ $number }局，{ $first } 对 { $second }：{ $result }
review-only-for-two = { $game }是解谜游戏，只有双人游戏才能复盘

board-cell = { $cell }上的{ $letter }不是{ $first }、{ $second }或{ $empty }
board-turn = 走棋方应为{ $first }或{ $second }，不能是{ $letter }
board-length = 棋盘有{ $cells }格，而这里共有{ $letters }个字符
board-length-with-turn = 棋盘应为{ $cells }格，再加上表示走棋方的{ $first }或{ $second }，而这里共有{ $letters }个字符
board-row = 棋盘的第{ $row }行不是{ $width }格
board-rows = 棋盘有{ $height }行，而这里有{ $rows }行
board-trailing = 棋盘后面多了{ $text }
board-counts = 棋盘上{ $first }有{ $firsts }子，{ $second }有{ $seconds }子
    .advice = { $first }先走，所以应该一样多或多一子
board-other-turn = 按棋子数来看，现在轮到{ $side }
board-played-on = { $winner }已经连成一线，最后一步不可能是另一方走的

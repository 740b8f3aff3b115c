variant-title = { $game }（{ $variant }）
variant-name = { JOIN($parts, between: "，") }
variant-on-its-own = { $variant }
variant-size = { $board }，连{ $line }子
variant-width-by-height = { $width }×{ $height }
rule-misere = 连成算输
rule-exact = 恰好五子
rule-tiebreak = 盘数决胜

variant-no-such-option = { $text }不是任何游戏的选项
    .advice = 可用选项：board、line、misere、tiebreak、exact
variant-twice = 选项{ $option }是多余的
    .advice = 一种变体只能有一种棋盘、一个连子数和一条规则
variant-not-a-size = { $text }不是棋盘尺寸
    .advice = 请给出宽和高，如5x4
variant-not-a-length = { $text }不是连子数
    .advice = 请给出一个数，如4
variant-board = 没有{ $board }的棋盘
    .advice = 每边为{ $shortest }到{ $longest }格
variant-line = { $board }的棋盘不能玩连{ $line }子
    .advice = { $longest ->
        [3] 这个棋盘的连子数只能是3
       *[other] 这个棋盘的连子数为{ $shortest }到{ $longest }
    }

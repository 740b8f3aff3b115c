tictactoe-listing = 格号（0到{ $last_cell }）
tictactoe-no-such-cell = { $number }号格超出范围
    .advice = 格号是0到{ $last_cell }
tictactoe-no-such-row = 第{ $number }行超出范围
    .advice = 行号是1到{ $height }
tictactoe-no-such-column = 第{ $number }列超出范围
    .advice = 列号是1到{ $width }

connect4-no-such-column = 第{ $number }列超出范围
    .advice = 列号是1到7
connect4-floating-disc = 第{ $column }列有一枚棋子下面是空的
    .advice = 请从最上面一行写起

othello-off-board = { $text }在棋盘之外
    .advice = 请输入{ $typing }
ggf-unclosed = GGF棋谱没有以 ;) 结尾
ggf-stray = { $text }不是GGF棋谱的内容
ggf-other-game = 这是{ $game }的GGF棋谱，而这里只能读取黑白棋的
ggf-other-rules = 这是另一种黑白棋，类型为{ $kind }
    .advice = 这里只支持8×8的标准玩法
wthor-names = 这是WTHOR的棋手或赛事名单，里面没有对局
    .advice = 请打开 .wtb 文件
wthor-other-board = 这个WTHOR文件里是残局题或10×10的对局，无法读取
wthor-cut-short = WTHOR文件不完整或已损坏，它本应包含{ $games }局完整的对局

checkers-several-captures = { $text }对应不止一种吃法，请写出经过的每一格
    .advice = 可走：{ $moves }
checkers-lettered-squares = { $text }用字母表示格子，属于另一种跳棋
    .advice = 除非文件带有标签 [GameType "21"]，否则格号是1到32
checkers-foreign-square = { $number }号格属于另一种跳棋
    .advice = 格号是1到32
checkers-not-a-square = { $text }不是格号
    .advice = 格号是1到32

fen-example = FEN的写法如 B:W18,K24:B12,16
fen-not-a-side = { $text }既不是黑方也不是白方
    .advice = { fen-example }
fen-names-no-side = { $text }没有指明是哪一方
    .advice = { fen-example }
fen-listed-twice = { checkers-side }的棋子列了两次
    .advice = { fen-example }
fen-not-listed = 没有列出{ checkers-side }的棋子
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side }有{ $count }枚棋子，而每方最多{ $most }枚
fen-no-pieces = 棋盘上没有棋子
fen-backwards = { $first }-{ $last }的顺序反了
fen-square-twice = { $square }号格列了两次
fen-uncrowned = { checkers-side }在{ $square }号格的兵应该已经升王
    .advice = 请写成K{ $square }

pdn-only-english = 这里只支持英式跳棋
pdn-game-type = 这是另一种跳棋：GameType { $number }是{ $name }
    .advice = { pdn-only-english }
pdn-tag = 这是另一种跳棋：它的{ $tag }是{ $value }
    .advice = { pdn-only-english }
pdn-white-opens = 这是另一种跳棋：白方先走
    .advice = { pdn-only-english }

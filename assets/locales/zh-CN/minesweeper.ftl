minesweeper-title = 扫雷
minesweeper-rules = 翻开所有没有雷的格子。数字表示它周围八格中有几颗雷。找到雷就插上旗；数字周围的旗插够后，再点它一次，就会翻开周围其余的格子。第一格一定安全；除经典模式外，其余的只靠推理就能完成。
minesweeper-controls = 点击翻开格子，右键或长按插旗。用左键、中键或左右键同时点击旗已插够的数字，可以翻开它周围的格子。滚轮缩放，拖动平移。方向键移动，空格键翻开，F插旗，P切换为点击插旗。
minesweeper-taps = 点按翻开格子，长按插旗；旗子按钮可以把两者对调。点按旗已插够的数字，可以翻开它周围的格子。双指缩放，拖动平移。
minesweeper-typing = 要翻开的行和列（如 3 5，插旗用 flag 3 5）
minesweeper-cell = 第{ $row }行第{ $column }列
minesweeper-mode-logical = 无猜
minesweeper-mode-classic = 经典
minesweeper-mode-custom = 自定义
minesweeper-place = 第{ $row }行第{ $column }列

minesweeper-notice-size = { $width } × { $height }，{ $mines }颗雷
minesweeper-notice-left = 还剩{ $mines }颗雷
minesweeper-notice-excess = 多插了{ $flags }面旗
minesweeper-notice-way-in = 从标出的格子开始，它是安全的
minesweeper-notice-safe = 可确定安全：{ $cell }
minesweeper-notice-none-safe = 当时没有能确定安全的格子
minesweeper-notice-lost = 踩到雷了
minesweeper-tool-flag = 插旗模式
minesweeper-tool-narrower = 变窄
minesweeper-tool-wider = 加宽
minesweeper-tool-shorter = 变矮
minesweeper-tool-taller = 加高
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count }雷

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = 雷

minesweeper-hint-start-in-corner = 第一格一定安全，而从角上开始最容易翻开一片。
minesweeper-hint-start-anywhere = 第一格一定会翻开一片，从哪里开始都行。
minesweeper-hint-laid-around = 布雷时避开了{ $cell }，所以那里是安全的。
minesweeper-hint-look = 从标出的数字可以推出一个安全格。
minesweeper-hint-safe = { $cell }是安全的。
minesweeper-hint-wrong-flag = { $cell }的旗插错了。
minesweeper-hint-satisfied = 由其他标出的数字可知，{ $cell }的“{ $number }”周围的雷已经找齐了。
minesweeper-hint-overlap = { $others ->
    [0] { "" }
   *[other] 除去由其他标出的数字确定的雷，
}{ $cell }的“{ $number }”与{ $other }的“{ $other_number }”共有的格子里必须有{ $shared }颗雷，于是后者周围不能再有别的雷。
minesweeper-hint-together = 如果那里有雷，标出的数字就无法同时满足。
minesweeper-hint-counting = { $mines ->
    [0] 由数字已经能确定每颗雷的位置。
   *[other] 由数字还定不下位置的雷只剩{ $mines }颗。恰好用这么多雷来满足标出的数字，无论怎么放，那里都不会有雷。
}
minesweeper-hint-rough-guess = 这些数字互相牵连太多，算不过来。粗略估计，可以试试{ $cell }。
minesweeper-hint-guess = 没有能确定安全的格子。最值得猜的是{ $cell }，有雷的概率为{ $has_safer ->
    [true] { $chance }（更安全的格子提供的线索更少）
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] 。
   *[other] ；不挨着数字的格子则为{ $elsewhere }。
}

minesweeper-row-out-of-range = 第{ $number }行超出范围
    .advice = 行号是1到{ $last }
minesweeper-column-out-of-range = 第{ $number }列超出范围
    .advice = 列号是1到{ $last }
minesweeper-no-such-cell = 没有这个格子
minesweeper-flagged = { $cell }插着旗，请先拔掉
minesweeper-open-already = { $cell }已经翻开了
minesweeper-flag-on-open-cell = { $cell }已经翻开，不能插旗
minesweeper-wrong-flag-count = 这个“{ $number }”周围需要{ $number }面旗，现在是{ $flags }面
    .advice = { $cell }
minesweeper-fixed-size = 只有自定义雷区能调整大小，而且要在翻开第一格之前
minesweeper-flag-before-mines = 请先翻开一格，布雷时会避开它
minesweeper-not-laid = 还没有布雷

minesweeper-not-a-field = { $text }不是雷区
    .advice = 请写出各行（如 o../.*./...）、尺寸（如 30x16:99）或题目代码
minesweeper-not-a-size = { $text }不是尺寸
    .advice = 请写成“宽x高:雷数”，如 30x16:99 或 30x16:99 classic
minesweeper-not-a-cell = { $text }不是格子
    .advice = * 是雷，. 是安全格，o 是最先翻开的格子
minesweeper-width = 宽度必须在{ $least }到{ $most }之间
minesweeper-height = 高度必须在{ $least }到{ $most }之间
minesweeper-sides = 雷区是{ $width }x{ $height }，而每边必须在1到{ $most }之间
minesweeper-uneven-rows = 各行长度不一：第1行有{ $width }格，第{ $row }行有{ $cells }格
minesweeper-no-mines = 雷区至少要有一颗雷
minesweeper-too-many-mines = 雷太多了：{ $width }x{ $height }的雷区最多{ $most }颗，经典模式最多{ $classic }颗
minesweeper-no-safe-cell = 雷区里没有安全格
minesweeper-no-first-cell = 雷区没有起始格
    .advice = 请写出各行，并用 o 表示那一格
minesweeper-two-first-cells = 起始格只能有一个
minesweeper-tangled = 数字互相牵连太多，算不过来

sudoku-title = 数独
sudoku-rules = 填满盘面，使每一行、每一列和每一宫都恰好包含1到9各一次。答案只有一个，游戏出的题都不需要猜。想玩自己的题，请先输入已知数，再开始。
sudoku-controls = 点击格子或用方向键移动，再按数字键或点数字面板。D切换为先选数字。Shift加数字记笔记，P开关笔记模式，F标出全部候选数。拖动或按住Shift，可以同时给多个格子记笔记。Backspace或E用来擦除。自己输入的题按Enter开始。
sudoku-taps = 先点格子，再点数字。开启“数字优先”后，先点数字，再点要填的各个格子。开启“笔记”可以记笔记；划过多个格子后再点数字也可以。
sudoku-typing = “行 列 数字”（0表示擦除）、“note 行 列 若干数字”，或“fill”（标出全部候选数）
sudoku-cell = 第{ $row }行第{ $column }列
sudoku-mode-dealt = 出题
sudoku-mode-own = 自己的题

sudoku-place = 第{ $row }行第{ $column }列
sudoku-row = 第{ $row }行
sudoku-column = 第{ $column }列
sudoku-box = { $number ->
    [1] 左上宫
    [2] 中上宫
    [3] 右上宫
    [4] 左中宫
    [5] 中央宫
    [6] 右中宫
    [7] 左下宫
    [8] 中下宫
   *[9] 右下宫
}
sudoku-candidates = { JOIN($cells, between: "、", last: "和") }中的{ $digit }
sudoku-removed = { JOIN($removed, between: "，", last: "，以及") }

sudoku-notice-clashes = { $count }个数字冲突
sudoku-notice-givens = { $count ->
    [0] 输入已知数后开始
   *[other] 已有{ $count }个已知数
}
sudoku-notice-left = 还剩{ $count }格
sudoku-tool-digit = { $digit }
sudoku-tool-erase = 擦除
sudoku-tool-start = 开始
sudoku-tool-pencil = 笔记
sudoku-tool-digit-first = 数字优先
sudoku-tool-fill = 自动笔记

sudoku-hint-solved = 这道题已经解完了。
sudoku-hint-clashes = { $cell }的{ $digit }填错了：{ $house }里还有一个。
sudoku-hint-wrong = { $cell }的{ $digit }填错了：这样填是无解的。
sudoku-hint-more-wrong = 另外还有{ $count }个数字填错了。
sudoku-hint-hidden-single = { $struck ->
    [true] 排除法：去掉你划掉的候选数后，{ $house }的{ $digit }只能填在{ $cell }。
   *[false] 排除法：{ $house }的{ $digit }只能填在{ $cell }。
}
sudoku-hint-naked-single = { $struck ->
    [true] 唯一余数：去掉你划掉的候选数后，{ $cell }只能填{ $digit }。
   *[false] 唯一余数：{ $cell }只能填{ $digit }。
}
sudoku-hint-then-hidden-single = 于是，{ $house }的{ $digit }只能填在{ $cell }。
sudoku-hint-then-naked-single = 于是，{ $cell }只能填{ $digit }。
sudoku-hint-clue-house = 看看{ $house }。
sudoku-hint-clue-hidden = 排除法：{ $house }只有一格能填{ $digit }。
sudoku-hint-clue-naked = 唯一余数：这里有一格只剩一个数字可填。
sudoku-hint-clue-ruled-out = 暂时还填不出数字。找找这里有没有能删去候选数{ $digit }的结构。
sudoku-hint-strike = 把它从笔记中划掉。
sudoku-hint-locked = 区块排除：{ $base }的{ $digit }只能落在{ $cover }内，所以{ $cover }的其他格不能填{ $digit }。
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] 显性数对
    [3] 显性三数组
   *[4] 显性四数组
}：{ JOIN($cells, between: "、", last: "和") }只能填{ JOIN($digits, between: "、", last: "和") }，所以{ $house }的其他格不能填这些数字。
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] 隐性数对
    [3] 隐性三数组
   *[4] 隐性四数组
}：在{ $house }中，{ JOIN($digits, between: "、", last: "和") }只能填在{ JOIN($cells, between: "、", last: "和") }，所以这些格不能填其他数字。
sudoku-hint-fish = { COUNT($base) ->
    [2] X翼
    [3] 剑鱼
   *[4] 水母
}：{ $in_rows ->
    [true] 第{ JOIN($base, between: "、") }行的{ $digit }只能落在第{ JOIN($cover, between: "、") }列，所以这几列的其他格不能填{ $digit }。
   *[false] 第{ JOIN($base, between: "、") }列的{ $digit }只能落在第{ JOIN($cover, between: "、") }行，所以这几行的其他格不能填{ $digit }。
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY翼
   *[3] XYZ翼
}：无论{ $pivot }是{ JOIN($held, between: "、", last: "还是") }，{ JOIN($tips, between: "、", last: "和") }中总有一格是{ $digit }，所以{ JOIN($targets, between: "、", last: "和") }不能填{ $digit }。
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] 带鳍X翼
    [3] 带鳍剑鱼
   *[4] 带鳍水母
}：{ $in_rows ->
    [true] 要么{ $digit }在{ JOIN($fins, between: "、", last: "或") }，要么第{ JOIN($cover, between: "、") }列的{ $digit }全都落在第{ JOIN($base, between: "、") }行。
   *[false] 要么{ $digit }在{ JOIN($fins, between: "、", last: "或") }，要么第{ JOIN($cover, between: "、") }行的{ $digit }全都落在第{ JOIN($base, between: "、") }列。
}{ sudoku-hint-either-way }
sudoku-hint-either-way = 无论哪种情况，都可以删去{ sudoku-removed }。
sudoku-hint-w-wing = W翼：{ JOIN($cells, between: "、", last: "和") }都只能填{ $digit }或{ $other }。如果两格都是{ $other }，{ $house }就没有位置填{ $other }了。所以必有一格是{ $digit }，可以删去{ sudoku-removed }。
sudoku-hint-two-lines = { $parallel ->
    [true] 摩天楼
   *[false] 双线风筝
}：{ $first }和{ $second }各有两格能填{ $digit }。{ JOIN($near, between: "、", last: "和") }不能都是{ $digit }，所以{ JOIN($far, between: "、", last: "或") }必是{ $digit }，可以删去{ sudoku-removed }。
sudoku-hint-empty-rectangle = 空矩形：{ $line }的{ $digit }在{ $far }或{ $near }。如果在{ $near }，那么{ $square }的{ $digit }就在{ JOIN($left, between: "、", last: "或") }。{ sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] 隐性唯一矩形
   *[false] 唯一矩形
}：如果{ JOIN($corners, between: "、", last: "和") }只填{ JOIN($digits, between: "、", last: "和") }，这两个数字就可以互换，题目会有两个解。
sudoku-hint-rectangle-corner = 只有{ $corner }还能填别的数字，所以它不是{ JOIN($digits, between: "、", last: "或") }。
sudoku-hint-rectangle-extra = 所以{ JOIN($cells, between: "、", last: "或") }必是{ $digit }，可以删去{ sudoku-removed }。
sudoku-hint-rectangle-side = { $house }的{ $digit }只能填在{ JOIN($cells, between: "、", last: "或") }，只要其中一格是{ $other }，就会出现这种情况。所以两格都不是{ $other }。
sudoku-hint-rectangle-lines = 在{ $row }和{ $column }中，{ $digit }只能填在这几格，而{ $bare }没有第三个候选数。所以{ $corner }不是{ $other }。
sudoku-hint-colouring = 染色法：沿着只有两格能填{ $digit }的行、列、宫推下去。要么{ JOIN($first, between: "、", last: "和") }是{ $digit }，要么{ JOIN($second, between: "、", last: "和") }是{ $digit }。
sudoku-hint-colour-clash = 但{ JOIN($cells, between: "、", last: "和") }不能都是{ $digit }，所以可以删去{ sudoku-removed }。
sudoku-hint-two-sets = 待定数组（ALS）：{ COUNT($first) ->
    [1] { $first }填{ JOIN($first_digits, between: "、", last: "和") }中的一个
   *[other] { JOIN($first, between: "、", last: "和") }填{ JOIN($first_digits, between: "、", last: "和") }，只缺其中一个
}；{ COUNT($second) ->
    [1] { $second }填{ JOIN($second_digits, between: "、", last: "和") }中的一个
   *[other] { JOIN($second, between: "、", last: "和") }填{ JOIN($second_digits, between: "、", last: "和") }，只缺其中一个
}。
sudoku-hint-shared-digit = 两组不能都含有{ $shared }，所以{ $digit }必在{ JOIN($holders, between: "、", last: "或") }，可以删去{ sudoku-removed }。

sudoku-chain-x = X链
sudoku-chain-xy = XY链
sudoku-chain-mixed = 链
sudoku-chain-grouped = 分组链
sudoku-chain-sets = 待定数组链
sudoku-hint-chain = { $name }：假设{ JOIN($cells, between: "、", last: "和") }不是{ $digit }。
sudoku-hint-cell-link = { $opens ->
    [true] 那么{ $from }是{ $digit }。
   *[false] 于是{ $from }不是{ $gone }，只能是{ $digit }。
}
sudoku-hint-house-link = { $opens ->
    [true] 那么{ $house }的{ $digit }在{ JOIN($to, between: "、", last: "或") }。
   *[false] 于是{ JOIN($from, between: "、", last: "和") }不是{ $digit }，{ $house }的{ $digit }只能在{ JOIN($to, between: "、", last: "或") }。
}
sudoku-hint-set-link = { $opens ->
    [true] 那么
   *[false] 于是{ JOIN($from, between: "、", last: "和") }不是{ $gone }，所以
}{ JOIN($cells, between: "、", last: "和") }填{ JOIN($digits, between: "、", last: "和") }，其中{ $digit }在{ JOIN($to, between: "、", last: "或") }。
sudoku-hint-chain-ends = 所以{ $digit }必在{ JOIN($cells, between: "、", last: "或") }，可以删去{ sudoku-removed }。
sudoku-hint-chain-ends-differ = 所以要么{ $digit }在{ JOIN($cells, between: "、", last: "或") }，要么{ $last_digit }在{ JOIN($last_cells, between: "、", last: "或") }。{ sudoku-hint-either-way }

sudoku-hint-net = 强制网：假设{ $cells }是{ $digit }。
sudoku-hint-net-digit = 于是{ $cells }只能是{ $digit }。
sudoku-hint-net-place = 于是{ $house }的{ $digit }在{ $cells }。
sudoku-hint-net-no-digit = 这样{ $cells }就无数可填，所以可以删去{ sudoku-removed }。
sudoku-hint-net-no-place = 这样{ $house }就没有位置填{ $digit }，所以可以删去{ sudoku-removed }。

sudoku-hint-trial = 试数：包括链和强制网在内，没有哪种技巧能在这里填出数字。在{ $cell }，除{ $digit }以外的数字都会导致矛盾。
sudoku-hint-bad-givens = { $cause }。
sudoku-hint-can-start = 这些已知数恰好有一个解，可以开始了。
sudoku-hint-several-solutions = 这些已知数有多个解：{ $cell }可以是{ $digit }，也可以是{ $rival }。
sudoku-hint-no-solution = { $suspects ->
    [0] 这些已知数无解，而且错的不止一个。
   *[other] 这些已知数无解。去掉任意一个标出的数字就有解了。
}

sudoku-not-a-move = { $text }不是有效的输入
    .advice = 请输入“行 列 数字”，各为1到9；数字0表示擦除
sudoku-fits-none = 这些格子都不能填{ $digit }
sudoku-no-cell-chosen = 请先选一个格子
sudoku-clash = { $house }有两个{ $digit }：分别在{ $cell }和{ $other }
sudoku-no-solution = 这道题无解
sudoku-several-solutions = 这道题有多个解，需要更多已知数
sudoku-nothing-to-solve = 所有格子都填满了，没有可解的
sudoku-not-started = 开始解题后才能记笔记
sudoku-started = 这道题已经开始了
sudoku-given = { $cell }的{ $digit }是已知数
sudoku-same-digit = { $cell }已经是{ $digit }了
sudoku-empty = { $cell }本来就是空的
sudoku-filled = 请先擦除{ $cell }的数字
sudoku-ruled-out = { $house }已经有{ $digit }了，在{ $other }
sudoku-all-noted = 所有候选数都已经标出了

sudoku-not-a-puzzle = { $text }不是题目
    .advice = 请给出81格、九行或题目代码
sudoku-not-a-cell = { $text }不是格子
    .advice = 请用1到9，空格用 . 或 0 表示
sudoku-several-puzzles = 文本里不止一道题
sudoku-cell-count = 一道题有81格，写成一行或九行，而这里有{ $cells }格
sudoku-row-length = 第{ $row }行应有9格，实际有{ $cells }格
sudoku-row-count = 盘面应有9行，而这里有{ $rows }行
sudoku-too-long = 题目的文本最大为{ $kib } KiB
sudoku-bad-code = 这个代码里有字符写错或缺失
sudoku-bad-xml = XML在此处损坏或中断
sudoku-no-games = 这个OpenSudoku文件里没有题目
sudoku-no-game-data = 这道题没有 "data" 属性
sudoku-bad-game-data = 题目数据{ $text }不是81格
sudoku-sukaku = 这道题像Sukaku格式那样以候选数作为线索，无法读取
    .advice = 请给出本身就有唯一解的数字

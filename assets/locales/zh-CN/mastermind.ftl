mastermind-title = 珠玑妙算
mastermind-rules = 在次数用完之前，猜出由彩珠排成的密码。颜色可以重复。每猜一次，颜色和位置都对的彩珠各得一枚“全对”标记，其余颜色对的彩珠各得一枚“错位”标记。标记不会告诉你它对应哪颗彩珠。
mastermind-controls = 点击或拖动颜色，或按颜色的编号来填满一行，再按Enter提交。点击孔位或用方向键可以更换某颗彩珠，点击之前的彩珠可以复制它。Backspace用来擦除。
mastermind-taps = 点按颜色或把它们拖进孔位，填满一行后点“提交”。点按孔位可以更换彩珠，点按之前的彩珠可以复制它。
mastermind-typing = 每颗彩珠的颜色编号（如1122）
mastermind-cell = { $name ->
    [guess] 第{ $row }次猜测，第{ $column }颗
    [pins] 第{ $row }次猜测，标记
    [secret] 密码，第{ $column }颗
   *[other] 第{ $row }行第{ $column }列
}
mastermind-pin-exact = 全对：颜色和位置都对
mastermind-pin-misplaced = 错位：颜色对，位置不对
mastermind-mode-break = 你来猜
mastermind-mode-set = 你来出题
mastermind-colour = { $colour ->
    [1] 红
    [2] 蓝
    [3] 黄
    [4] 绿
    [5] 紫
    [6] 橙
    [7] 青
   *[8] 粉
}

mastermind-notice-set = 设定密码，颜色1到{ $colours }
mastermind-notice-guess = { $left ->
    [1] 最后一次，颜色1到{ $colours }
   *[other] 还剩{ $left }次，颜色1到{ $colours }
}
mastermind-tool-colour = { $name }（{ $colour }）
mastermind-tool-erase = 擦除
mastermind-tool-guess = 提交
mastermind-tool-set = 确定

mastermind-result-solved = { $computer ->
    [true] 电脑{ $guesses }次猜中
   *[false] { $guesses }次猜中
}
mastermind-result-lost = { $computer ->
    [true] 电脑没猜中，密码是{ $secret }
   *[false] 密码是{ $secret }
}

mastermind-hint-set-secret = 任选{ $pegs }颗彩珠作为密码，颜色可以重复。
mastermind-hint-try = { $count ->
    [1] 只剩1种可能：{ $guess }（{ JOIN($colours, between: "、") }）。
   *[other] { $fits ->
        [true] 还有{ JOIN($groups, between: ",") }种可能，试试{ $guess }（{ JOIN($colours, between: "、") }）。
       *[false] 还有{ JOIN($groups, between: ",") }种可能，试试{ $guess }（{ JOIN($colours, between: "、") }）。它不在其中，但最能缩小范围。
    }
}
mastermind-hint-ruled-out = 第{ $row }行已经排除了第{ $late }次的猜测：如果密码是{ $guess }，那一行应该是{ $exact }个全对、{ $misplaced }个错位。

mastermind-not-pegs = { $text }不是一行彩珠
    .advice = 每种颜色用一个数字表示，如1122
mastermind-guess-length = 一行有{ $pegs }颗彩珠，而{ $text }有{ $given }颗
mastermind-secret-length = 密码有4到7颗彩珠，而{ $text }有{ $given }颗
mastermind-colour-out-of-range = 颜色{ $colour }超出范围
    .advice = 颜色是1到{ $colours }
mastermind-row-full = 这一行已满，请提交，或选一颗彩珠更换
mastermind-row-unfilled = 请先填满{ $pegs }个孔位
mastermind-no-secret = 没有要破解的密码
    .advice = 请写一个，如3632
mastermind-stopped = 已停止
mastermind-secret-or-more = { $text }可能是一个密码，也可能是密码{ $secret }加上另一个数
    .advice = 请把密码连着写，或用 id,secret 这样的表头给各列命名

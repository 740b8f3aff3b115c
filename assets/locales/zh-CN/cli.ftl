cli-unreadable = 无法读取{ $path }：{ $cause }
cli-unwritable = 无法写入{ $path }：{ $cause }
cli-stopped = 已停止
cli-no-window = 此版本没有窗口界面
cli-terminal-instead = { $cause }，因此改在终端中进行游戏
cli-nothing-to-resume = { $has_earlier ->
    [true] 没有进行中的游戏，已新开一局（`noughts unfinished` 可列出以前的游戏）
   *[false] 没有未完成的游戏，已新开一局
}
cli-flag = --{ $name }

cli-no-such-variant = { $game }没有这种变体
    .advice = { COUNT($flags) ->
        [0] 它只有一种玩法
       *[other] 可用的选项有{ JOIN($flags, between: "、", last: "和") }
    }
cli-no-modes = { $game }没有模式可选
cli-no-such-mode = { $game }没有{ $mode }这个模式
    .advice = 可选模式：{ JOIN($modes, between: "、") }
cli-not-dealt = { $game }是双人游戏，只有解谜游戏才能出题
cli-nothing-to-deal = 此模式无题可出
cli-not-printed = { $game }不能在纸上玩，无法打印
cli-sheet-count = 一次可以打印1到{ $most }道题
cli-not-explained = { $game }没有逐步讲解
    .advice = explain 支持：{ JOIN($games, between: "、") }
cli-explained = 第{ $number }题，共{ $steps }步
cli-no-perft = { $game }是解谜游戏，perft 只适用于双人游戏

cli-time-left = 剩余{ $time }
cli-searched = { COUNT($percent) ->
    [0] 已搜索{ $positions }个局面。按Ctrl-C停止。
   *[other] 已搜索{ $positions }个局面，当前这个约完成{ $percent }%。按Ctrl-C停止。
}

cli-history-empty = 还没有已结束的游戏。
cli-history-no-such-game = 没有第{ $number }局
    .advice = 历史记录共{ $count }局
cli-history-unopened = 无法打开第{ $number }局
cli-heading-game = 游戏
cli-heading-level = 难度
cli-heading-won = 胜
cli-heading-drawn = 和
cli-heading-lost = 负
cli-heading-streak = 连胜
cli-heading-best-streak = 最长连胜
cli-heading-best-time = 最快用时

cli-no-engine = { $game }没有引擎协议
    .advice = gomoku 和 othello 有
gomocup-other-board = 棋盘是15×15，不是{ $size }
gomocup-other-rules = 规则只有“五子及以上”和“恰好五子”两种
gomocup-not-a-point = { $text }不是棋盘上的点
gomocup-stones = 我方{ $own }子、对方{ $other }子，不可能轮到我方
cli-no-such-language = 没有这种语言
    .advice = 语言：{ JOIN($languages) }

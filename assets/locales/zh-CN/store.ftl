unreadable-io = 无法读取（{ $cause }）
unreadable-damaged = 已损坏（{ $cause }）
unreadable-newer = 来自更新版本的Noughts（格式{ $version }）
unreadable-no-result = 已损坏（缺少结果）
disk-not-a-file = 它不是文件
disk-too-large = 它超过了{ $mib } MiB

warning-unreadable = { $file }{ $fault }。文件保持原样。
warning-more-unreadable = 还有其他存档文件无法读取。它们都保持原样。
warning-unsaved = 无法保存游戏和设置：{ $file }：{ $cause }。你可以继续玩。
warning-no-home = 无法保存游戏和设置：没有主文件夹（请设置 NOUGHTS_HOME）。你可以继续玩。

players-pair = { $first } 对 { $second }
players-custom = 自定义
players-own = 自己的题，评级为{ $grade }
players-friend = 好友
players-numbered = 玩家{ $number }
players-level-and-mode = { $level }，{ $mode }
players-no-such-seat = 应为 human、random、easy、medium、hard、expert 或 adaptive

session-with-a-friend = 和好友对战时不能这样做
session-no-help = 和好友对战时不提供帮助
session-go-to-last-move = 请先回到最后一步
session-puzzle-is-on = 未完成的题目只能从最后一步继续
    .advice = 用重做（redo）可以回到那里
session-nobody-to-resign-to = 只有和电脑对战时才能认输
session-no-such-game = 这一局已经不在了
session-in-play-elsewhere = 这一局已在另一个窗口或终端中打开
session-no-mistake = 你没有需要重试的失误
session-nothing-to-show = 这里没有可演示的变化

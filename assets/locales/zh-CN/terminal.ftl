terminal-opening-duel = { $game }：{ $first } 对 { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }：{ $level }
}
terminal-player-you = { $side }（你）
terminal-player-computer = { $side }（电脑，{ $level }）
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side }（{ $name }）
}
terminal-how-to-type = 请输入{ $typing }，或输入 help 查看帮助。

terminal-your-move = 轮到你了：
terminal-to-move = 轮到{ $side }：
terminal-plays = { $side }走了{ $mv }。
terminal-passes = { $side }无处可下，只能跳过。
terminal-discs = 棋子数：{ $first }-{ $second }
terminal-pins = { $exact }个全对，{ $misplaced }个错位
terminal-score = 比分：{ $first } { $first_wins }胜，{ $second } { $second_wins }胜，{ $draws }和
terminal-offer-review = 输入 review 查看本局的转折点。
terminal-play-again = 再来一局？(y/n)
terminal-yes-or-no = 请输入 y 或 n。
terminal-empty-line = 这一行是空的。请输入{ $typing }。
terminal-not-utf8 = 这一行不是有效的UTF-8文本。
terminal-not-read = 未能读取：{ $cause }。
terminal-goto-usage = 请输入 goto 加步数，如 goto 4。

terminal-help =
    { $rules }
    每一步请输入{ $typing }。其他命令：
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      撤销一步；redo 可以重做
    export    以文本形式输出本局
    quit      退出；用 `noughts play --resume` 可以回来
    输入 unfinished 列出未完成的游戏，再用 resume 继续或用 discard 删除。
terminal-help-duel =
    hint      依次提示看哪里、思路和着法
    analyse   每种着法的评估
    review    点评目前为止的每一步
    retry     在失误之处找出更好的着法
    goto N    回到第N步之后的局面
    resign    向电脑认输
terminal-help-puzzle =
    hint      接下来能推出什么
    code      把这道题分享给好友的代码

terminal-hint = 提示：{ $reason }
terminal-hint-move = 要走这步，请输入 { $mv }。
terminal-hint-more = 再输入一次 hint 查看更多。
terminal-line = 变化：{ $line }
terminal-no-review = 这只适用于双人游戏。在这里请输入 hint 获取帮助。
terminal-analysis = 所有着法，从好到差：
terminal-reviewing = 正在分析对局...
terminal-chances = { $side }每步的胜率：
terminal-accuracies = 准确率：{ JOIN($accuracies, between: "，") }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = 输入 retry 寻找更好的着法，或输入 goto { $ply } 重走第{ $number }步。
terminal-retry-played = 第{ $number }步，{ $side }走了{ $mv }。
terminal-retry-prompt = 找一步更好的棋（skip 跳过，stop 停止）：
terminal-retry-play-on = 想从那里接着下，请稍后输入 goto { $ply }。

unfinished-none = 没有未完成的游戏。
unfinished-progress = { $moves }步{ $is_practice ->
    [true] ，练习
   *[false] {""}
}
unfinished-usage = 输入 resume N 继续列表中的某一局，或输入 discard N 删除它。
unfinished-no-such-number = 未完成的游戏中没有第{ $number }局
    .advice = 列表共{ $count }局
unfinished-discarded = 已删除：{ $game }，{ $players }，{ $progress }。

terminal-send-link =
    把这个链接发给好友：
    { $link }
terminal-link-is-local = 它只能在本机使用。
terminal-may-sit = 输入 sit 坐到空位。
terminal-time-control = 时限为{ $clock }。双方到齐并走出第一步后开始计时。
terminal-clocks = 剩余时间：{ $first } { $first_time }，{ $second } { $second_time }
terminal-little-time = 你还剩{ $seconds }秒。
terminal-no-clock = 本局不计时。
terminal-nothing-to-withdraw = 你没有可撤回的提议。
terminal-accept = { $offer }同意吗？(y/n)
terminal-await-friend = 正在等待好友打开链接...
terminal-await-move = 正在等待{ $player }...
terminal-no-offer = 没有需要回应的提议。
terminal-no-hints = 和好友对战时不能使用提示。
terminal-no-redo = 和好友对战时，想重做某一步，请再走一遍。
terminal-not-online = 和好友对战时不能这样做。
terminal-unconnected = 尚未连接。
terminal-closed = 连接已关闭。输入 quit 退出，或等待连接恢复。
terminal-reconnecting = 连接已断开，正在重试...
terminal-reconnected = 已重新连接。
terminal-abandoned = 另一端一直没有恢复（你的座位会保留）
terminal-help-online =
    { $rules }
    每一步请输入{ $typing }。
    其他命令：resign、draw、undo、rematch、withdraw、clock、name 名字、help、quit。
    好友走第一步之前，可以用 free 腾出对方的座位。观战者可以用 sit 坐到空位。

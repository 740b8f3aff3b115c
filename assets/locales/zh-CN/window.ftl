ui-program = Noughts
ui-window-title = Noughts：{ $game }
ui-no-display = 没有显示器
ui-no-gpu = 没有可用的GPU
ui-window-failed = 无法打开窗口（{ $cause }）

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first }（另有{ $more }条，见标准错误输出。）
}

ui-all-games = 全部游戏 (Esc)
ui-mute = 静音 (M)
ui-unmute = 打开声音 (M)
ui-more = 更多
ui-pause = 暂停 (T)
ui-close = 关闭 (Esc)
ui-count = { $is_taken ->
    [true] 被吃{ $count }
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] { $side }被吃的棋子：{ $count }
   *[false] { $side }：{ $count }
}

ui-computer = 电脑
ui-your-turn = 轮到你了
ui-turn-of = 轮到{ $name }
ui-thinking = { $name }正在思考…
ui-dealing = 正在出题…
ui-working = 正在计算…
ui-you-must-pass = 你只能跳过
ui-must-pass = { $name }只能跳过
ui-move-of = 第{ $number }/{ $count }步
ui-you-win = 你赢了！
ui-wins = { $name }获胜
ui-draw = 和棋
ui-practice = 练习：本局不计入战绩
ui-score-puzzle = 成功 { $solved }  ·  失败 { $lost }
ui-score-computer = 你 { $wins }  ·  电脑 { $losses }  ·  和棋 { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  和棋 { $draws }

ui-tap-again = 再点一次即可确认。
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title }：{ $choice }
ui-opponent = { $is_duel ->
    [true] 对手 (O)
   *[false] 难度 (O)
}
ui-starter = { $is_duel ->
    [true] 谁先走 (S)
   *[false] 模式 (S)
}
ui-versus = 对 { $level }
ui-graded = 评级：{ $grade }
ui-two-players = 双人对战
ui-you-start = 你先走
ui-it-starts = 电脑先
ui-computer-starts = 电脑先走
ui-names = 名字
ui-invite = 邀请
ui-invite-tip = 通过链接和好友对战 (I)
ui-last-game = 上一局
ui-last-game-tip = 复盘刚结束的对局 (U)
ui-back-to-game = 返回游戏
ui-undo = 撤销 (U)
ui-redo = 重做 (Y)
ui-hint = 提示 (H)
ui-hint-more = 再多说些
ui-analysis-tip = 显示每种着法的评估 (A)
ui-new-game = 新游戏 (N)

ui-you-lost = 你输了
ui-solved = 成功了！
ui-result-after = { COUNT($result) ->
    [0] 共{ $moves }步
   *[other] { $result }，共{ $moves }步
}
ui-time-taken = 用时 { $time }
ui-effort = 点击{ $clicks }次；不用双击至少需{ $par }次（3BV）
ui-best-time = 最快用时新纪录：{ $time }
ui-best-streak = 新纪录：{ $wins }连胜
ui-review = 复盘
ui-review-tip = 查看本局的转折点 (R)
ui-play-again = 再来一局
ui-try-level = 挑战{ $level }

ui-no-moves = 还没有走棋。
ui-listed-move = 第{ $number }步：{ $mv }
ui-to-start = 回到开头 (Home)
ui-move-back = 上一步 (Page Up)
ui-move-on = 下一步 (Page Down)
ui-to-end = 跳到最后 (End)

ui-reviewing = 正在分析对局…
ui-after-move = 第{ $number }步之后
ui-accuracy = 准确率
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] 初始局面
   *[other] 第{ $number }步
}
ui-review-move = { $is_turning_point ->
    [true] 转折点，第{ $number }步
   *[false] 第{ $number }步
}：{ $player }走了{ $mv }，{ $verdict }
ui-review-verdict = { $mark ->
    [forced] 唯一着法
    [find] 妙手
    [best] 最佳着法
    [good] 好棋
    [inaccuracy] 欠佳
    [mistake] 失误
   *[blunder] 严重失误
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] 此后的形势：{ $value }。{ $summary }
}
ui-review-unseen = { $has_idea ->
    [true] 这里本来有机会。点“再试一次”把它找出来。
   *[false] 这里有更好的着法，只是道理并不简单。点“演示”可以看后续变化。
}
ui-review-rule = { $title }：{ $rule }
ui-try-again = 再试一次
ui-show-me = 演示
ui-answer = 答案
ui-better-move = 更好的着法
ui-next = 继续
ui-back = 返回
ui-retry-challenge = 第{ $number }步：找一步比{ $mv }更好的棋
ui-retry-prompt = 在棋盘上走出你的着法。原来的对局不会改变。
ui-retry-best = 第{ $number }步：最佳着法是{ $mv }
ui-retry-found = 第{ $number }步：你找到了{ $mv }
ui-retry-play-on = 在棋盘上走出这步，就能从这里接着下。
ui-what-if = 假如…
ui-demo-played = 第{ $number }步：{ $mv }之后的变化
ui-demo-better = 第{ $number }步：更好的着法，{ $mv }
ui-demo-tried = 第{ $number }步：你试了{ $mv }，{ $verdict }
ui-demo-step = 正在演示第{ $number }步：{ $side }走{ $mv }。
ui-demo-note = { COUNT($step) ->
    [0] 你可以在棋盘上随意试走。
   *[other] { $step }你可以随意试走。
}

ui-level-remark = { $level ->
    [random] 随便乱下
    [easy] 适合新手
    [medium] 能看出明显的威胁
    [hard] 很少失误
   *[expert] 全力以赴
}
ui-at-this-screen = 同屏对战
ui-by-link = 通过链接
ui-best = 最快 { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = 你是{ $side }
ui-names-advice = 玩家1先走。如果选择轮流先走，每局结束后双方互换。
ui-take-turns = 轮流先走
ui-save = 保存
ui-paste = 粘贴

ui-moves = 棋谱
ui-analysis = 每种着法的评估
ui-resign = 认输
ui-copy-game = 复制棋谱
ui-copy-position = { $is_dealt ->
    [true] 复制题目代码
   *[false] 复制局面
}
ui-open-file = 打开文件
ui-export = 导出到文件
ui-print = 保存打印页
ui-zoom-in = 放大
ui-zoom-out = 缩小
ui-help = { $has_keys ->
    [true] 规则和按键
   *[false] 规则
}

ui-how-to-play = 玩法
ui-key-new = 新游戏
ui-key-undo = 撤销、重做
ui-key-hint = 提示
ui-key-choices = { $is_duel ->
    [true] 对手、谁先走
   *[false] 难度、模式
}
ui-key-pause = 暂停
ui-key-mute = 静音
ui-key-tab = 下一个按钮
ui-key-escape = 返回、全部游戏

ui-settings = 设置
ui-language = 语言
ui-language-system = 跟随系统
ui-text-size = 文字大小
ui-text-size-is = { $percent }%
ui-theme = 主题
ui-theme-system = 系统
ui-theme-light = 浅色
ui-theme-dark = 深色
ui-theme-contrast = 高对比度
ui-volume = 音量
ui-volume-off = 关
ui-board = 棋盘
ui-cell-numbers = 格子编号
ui-reduce-motion = 减少动画
ui-puzzles = 解谜
ui-show-clock = 显示计时
ui-show-wrong = 标出错误数字
ui-question-marks = 问号标记
ui-playing-a-friend = 好友对战
ui-name-is = 你的名字：{ COUNT($name) ->
    [0] 未设置
   *[other] { $name }
}
ui-server-is = 服务器：{ COUNT($server) ->
    [0] 本机
   *[other] { $server }
}

ui-paused = 已暂停
ui-go-on = 继续
ui-resign-question = 要认输吗？
ui-play-on = 继续下
ui-discard-question = 删除这一局？
ui-discard-detail = { $game }，{ $players }，{ $progress }。删除后无法恢复。
ui-keep = 保留
ui-discard = 删除

ui-back-tip = 返回 (Esc)
ui-row = { $title }，{ $note }，{ $result }，{ $detail }
ui-no-match = 没有符合条件的记录。
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] 进行中，第{ $moves }步
}

ui-unfinished = 未完成的游戏
ui-unfinished-count = 未完成 ({ $count })
ui-no-unfinished = 没有未完成的游戏。
ui-progress = { $moves }步{ $is_practice ->
    [true] ，练习
   *[false] {""}
}

ui-history = 历史
ui-no-history = 玩完的游戏会列在这里。
ui-history-note = { $is_practice ->
    [true] { $players }，练习
   *[false] { $players }
}
ui-won = 胜
ui-lost = 负
ui-drawn = 和
ui-you-won = 你赢了
ui-solved-in = 用时{ $time }完成

ui-statistics = 统计
ui-no-statistics = 玩完一局，就会统计在这里。
ui-standing-duel = { $wins }胜  ·  { $draws }和  ·  { $losses }负
ui-standing-puzzle = 成功 { $wins }  ·  失败 { $losses }
ui-standing-records = { COUNT($time) ->
    [0] 连胜 { $streak }，最长 { $best_streak }
   *[other] 最快 { $time }  ·  连胜 { $streak }，最长 { $best_streak }
}

ui-archive = 文件中的对局
ui-search = 搜索
ui-search-advice = 按棋手、赛事、日期或结果搜索这{ $count }局
ui-game-number = 第{ $number }局
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] 第{ $number }局
   *[other] 第{ $number }局，{ $moves }步
}
ui-not-finished = 未完成
ui-not-read = 未能读取

ui-game-copied = 棋谱已复制。
ui-position-copied = 局面已复制。
ui-code-copied = 题目代码已复制。
ui-link-copied = 链接已复制。
ui-no-code-yet = 题目开始后才有代码。
ui-nothing-to-print = 请先开始这道题。
ui-not-copied = 未能复制：{ $cause }。
ui-nothing-to-paste = 没有可粘贴的文本。
browser-link = 请在新标签页中打开该链接，加入好友的对局。
browser-no-invite = 此页面不能开房间。要和好友对战，请打开Noughts服务器的地址，或安装本游戏。
browser-copy-by-hand = 浏览器不允许复制，请从这里手动复制。
browser-paste-by-hand = 在这里粘贴棋谱、局面或题目代码。
browser-no-language = 无法获取{ $language }。请联网后重试。
browser-close = 关闭
browser-no-storage = 浏览器的存储空间已满或已禁用

ui-path = 路径
ui-path-advice = 输入或粘贴棋谱或题目文件的路径。
ui-open = 打开
ui-cannot-read = 无法读取{ $path }：{ $cause }
ui-unread = 未能读取：{ $cause }。
ui-some-unread = { $count }局中有{ $refused }局无法读取。第一处：{ $first }。
ui-only-the-first = 只列出了前{ $count }局。
ui-read-with-remarks = { JOIN($remarks, between: "；") }。
ui-saved-as = 已保存为{ $place }
ui-not-exported = 未能导出：{ $cause }。
browser-no-download = 浏览器拒绝了下载

ui-invite-title = 邀请好友
ui-link-advice = { $is_loopback ->
    [true] 此链接只能在本机使用。
   *[false] 让好友扫码，或用任意浏览器打开链接。指向本机的链接只在同一网络内有效；要通过互联网对战，请在设置中指定服务器。
}
ui-copy-link = 复制链接
ui-link = 链接
ui-leave = 离开
ui-join-title = 加入好友对局
ui-join-advice = 粘贴或输入好友发来的链接。
ui-join = 加入
ui-rejoin = 回到好友对局
ui-rejoin-now = 重新加入
ui-game-is-open = 你和好友的{ $game }对局还没结束。
ui-withdraw = 撤回
ui-sit = 坐到空位
ui-free-seat = 腾出对方座位
ui-clock = { COUNT($clock) ->
    [0] 不计时
   *[other] { $clock }
}
ui-name-title = 你的名字
ui-name-advice = 对战时好友会看到它。
ui-server-title = 服务器
ui-server-advice = 共享服务器的地址，用于通过互联网对战。留空则在本机开房间。
ui-no-home = 没有可用来保存对局的主文件夹
ui-no-seat = 这一局已经不在了

ui-connecting = 正在连接…
ui-reconnecting = 正在重连…
ui-not-connected = 未连接
ui-waiting = 等待好友加入
ui-send-the-link = 把链接发给对方
ui-had-to-pass = { $player }只能跳过。
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name }（离开）{ $wins }
       *[false] { $name }（暂离）{ $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  和棋 { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  { $watchers }人观战
}
ui-offer = { $offer ->
    [draw] 求和
    [take-back] 悔棋
   *[rematch] 再来一局
}
ui-accept = 同意
ui-decline = 拒绝

ui-announcement = { JOIN($parts, between: "。") }
ui-plays = { $side }走了{ $mv }
ui-entered = { $mv }。{ $cell }
ui-board-of = { $game }盘面
ui-cell = { $place }，{ $content }{ $is_wrong ->
    [true] ，错误
   *[false] {""}
}{ $is_playable ->
    [true] ，可下
   *[false] {""}
}
ui-covered = 未翻开
ui-empty = { COUNT($notes) ->
    [0] 空
   *[other] 笔记 { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = 旗
ui-question = 问号
ui-mine = 雷
ui-pins = { $exact }个全对，{ $misplaced }个错位
ui-disc = { $ink ->
    [black] 黑色
    [red] 红色
    [blue] 蓝色
    [yellow] 黄色
    [green] 绿色
    [purple] 紫色
    [orange] 橙色
    [teal] 青色
    [pink] 粉色
   *[white] 白色
}{ $is_king ->
    [true] 的王
   *[false] {""}
}

ui-variant = 变体…
ui-any-board = 任意棋盘
ui-own-board = 或自定义棋盘
ui-width = 宽
ui-height = 高
ui-line = 连子数
ui-less = { $name }：减少
ui-greater = { $name }：增加
ui-rule = 规则：{ $rule }
ui-play = 开始

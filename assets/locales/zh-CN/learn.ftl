level-adaptive = 自适应

learn-drill = 习题{ $number }
learn-daily-drill = 每日一题
learn-own-mistake = 来自你的实战
learn-step = { $game }  ·  第{ $number }/{ $count }关

learn-find-only = 你是{ $side }。这里只有一步好棋，你能找到吗？
learn-find-better = 你是{ $side }。实战中你在这里走了{ $mv }。找一步更好的棋吧。
learn-find-idea = { $is_avoided ->
    [true] 你是{ $side }。小心，这里有些走法会吃亏。找一步安全的棋吧。
   *[false] 你是{ $side }。现在自己试试：找出运用这个思路的那步棋。
}
learn-play = 请走{ $mv }。{ learn-why }
learn-go-on = 到这里都对。接着找下一步吧。
learn-find-digit = 然后填上由此推出的数字。
learn-write-digit = 把这个数字填上吧。
learn-play-there = 答案已在盘面上标出。
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] { $why }
}

learn-so-far = 对了！
learn-right = 真棒！{ learn-why }
learn-judging = 我来看看…
learn-wrong = 不太对。{ learn-why }
learn-good-but = 这也是好棋，不过本课的思路要用另一步来体现。再试一次吧。
learn-rule = { $title }：{ $rule }
learn-lesson-finished = 这一课你学完了。

learn-rated = 你的等级分：{ $rating }（{ $change }）
learn-not-rated = 不计等级分：你用了帮助或悔了棋
learn-drill-rated = 你的解题等级分：{ $rating }（{ $change }）。本题难度为{ $drill }分。
learn-drill-rating = 解题等级分：{ $rating }
learn-lessons-done = 已学完：{ $done }/{ $count }课
learn-mistakes-due = 有{ $count }处实战失误等你重试
learn-streak = 连续打卡：{ $days }天

learn-no-such-lesson = 没有名为{ $name }的课
    .advice = `noughts learn --terminal` 可列出所有的课
learn-no-drills = { $game }是解谜游戏，只有课程，没有习题
learn-no-such-idea = { $game }没有关于{ $name }的习题
    .advice = 可选主题：{ JOIN($ideas, between: "、") }
learn-none-found = 在{ $games }局{ $game }中没有找到这样的习题
session-in-training = 上课或做习题时不能这样做
session-not-that-move = 不是这一步，再试一次
session-no-next = 这已经是最后一题了

ui-learn = 学习
ui-today = 今日任务
ui-courses = 课程
ui-daily-puzzle = 每日{ $game }
ui-done = 已完成
ui-start-here = 接着学
ui-rating = 等级分 { $rating }
ui-lessons = 课程目录
ui-lesson-summary = { $rule }
ui-practice-heading = 练习
ui-drills = 习题
ui-drills-note = 找出唯一的好棋。你越进步，题就越难。
ui-even-game = 同级对弈
ui-even-game-note = 和水平与你相当的对手下一局。
ui-adaptive-remark = 与你水平相当
ui-get-hint = 提示
ui-next-lesson = 下一课
ui-lesson-on = 学一学：{ $title }
ui-missed = { $title }：出错{ $count }次
ui-practise = 练习
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = 请输入{ $typing }。其他命令：hint、skip、quit。
terminal-lesson = 学一学：noughts learn { $name }
terminal-offer-drills = 练一练：noughts drill { $game } --idea { $idea }
terminal-offer-lesson = 下一课：noughts learn { $name } --terminal
cli-lesson = { $game }：{ $title }{ $is_done ->
    [true] （已完成）
   *[false] {""}
}
cli-not-adaptive = { $game }是解谜游戏，没有自适应对手
cli-today =
    每日一题（{ $game }）：{ $has_drill ->
        [true] 已完成
       *[false] noughts today drill
    }
    每日数独：{ $has_puzzle ->
        [true] 已完成
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = 还没有学习记录。从 `noughts learn` 开始吧。
cli-progress-rating = 等级分：{ $rating }，已下{ $games }局
cli-progress-missed = { $title }：出错{ $count }次（noughts drill { $game } --idea { $idea }）

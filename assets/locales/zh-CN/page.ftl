html-description = 发个链接就能和好友对战，无需安装。
html-tagline = 和好友对战，无需安装。
html-needs-script = 此页面需要JavaScript。
html-your-games = 你的对局
html-new-game = 新对局
html-game = 游戏
html-variant = 变体
html-you-play = 你执
html-clock = 时限
html-clock-advice = 每方的分钟数，以及每步增加的秒数。
html-name-optional = 你的名字（选填）
html-create = 生成链接
page-either-side = 随机
page-no-clock = 不限
page-against = 对手：{ $opponent }
page-their-move = 轮到对方

html-invitation = 好友邀请你下一局，无需安装。
html-front-page = 全部游戏
html-sound = 声音
html-menu = 菜单
html-players = 玩家
html-board = 棋盘
html-moves = 棋谱
html-step-back = 上一步
html-step-on = 下一步
html-chances = 每步的胜率
html-change-name = 修改名字
html-connecting = 正在连接…

html-take-back = 悔棋
html-offer-draw = 求和
html-resign = 认输
html-rematch = 再来一局
html-review = 复盘
html-download = 下载
html-invite = 邀请好友
html-sit = 坐到空位
html-next-mistake = 下一个失误
html-close = 关闭
html-try-again = 重试
html-accept = 同意
html-decline = 拒绝
html-withdraw = 撤回
html-cancel-move = 取消这步

html-share-game = 分享本局
html-games-here = 本房间的对局
html-move-seat = 换到其他浏览器
html-free-own-seat = 让出座位
html-free-other-seat = 腾出对方座位
html-how-to-play = 玩法
html-controls = 点按棋盘走棋，或使用方向键和Enter。关闭页面后，用这个浏览器再打开同一链接，就能回到座位。
html-your-name = 你的名字
html-save = 保存
html-cancel = 取消
html-resign-question = 要认输吗？
html-play-on = 继续下
html-free-question = 腾出对方座位？
html-free-advice = 座位上的人将改为观战，下一个打开链接的人会入座。
html-free = 腾出座位
html-link = 链接
html-qr-code = 链接的二维码
html-share = 分享
html-copy-link = 复制链接

page-invite-title = 邀请好友
page-invite-advice = 发送链接，或让好友扫码。最先打开的人就是你的对手。
page-watch-title = 分享本局
page-watch-advice = 两个座位都有人了，打开此链接的人将会观战。
page-move-seat-title = 换到其他浏览器
page-move-seat-advice = 请在15分钟内用那个浏览器打开此链接。它只能用一次，而且会转交你的座位，请勿发给别人。
page-copied = 链接已复制。
page-copy-by-hand = 链接已选中，请手动复制。

page-you = 你
page-add-a-name = 填写名字
page-connected = 在线
page-away = 暂离
page-gone = 已离开
page-seat-is-free = 空位
page-wins = { $wins }胜
page-accuracy = 准确率{ $percent }%
page-watchers = { $count }人观战
page-time-left = { $player }的剩余时间

page-title = { $status } · { $game }
page-connecting = 正在连接…
page-no-answer-yet = 服务器还没有响应。
page-cannot-join = 无法加入
page-disconnected = 已断开
page-reconnecting = 正在重连…
page-seat-is-kept = 你的座位和对局都会保留。
page-host-is-away = 房主的电脑没有响应。对局会一直保留到它恢复。
page-host-has-left = 房主已离开，房间已关闭。
page-connection-closed = 连接已关闭。
page-your-move = 轮到你了
page-to-move = 轮到{ $side }
page-waiting = 等待好友加入
page-you-play = 你是{ $side }。
page-clock-waits = 双方到齐并走出第一步后开始计时。
page-you-played = 你走了{ $mv }。
page-played = { $player }走了{ $mv }。
page-you-passed = 你无处可下，已跳过。
page-passed = { $player }无处可下，已跳过。
page-you-won = 你赢了！
page-you-lost = 你输了。
page-left = { $player }离开了。
page-watching = { $why ->
   *[seats_taken] 两个座位都有人了，你正在观战。
    [seat_free] 你正在观战，现在有一个空位。
    [freed] 你的座位已被腾出，你正在观战。
    [moved] 你已把座位转到其他浏览器，在这里只能观战。
}
page-sending = 正在发送着法…
page-unsent = { $mv }尚未发送，你还可以改走别的。

page-you-offer = { $offer ->
   *[draw] 你提议和棋。
    [take_back] 你请求悔棋。
    [rematch] 你提议再来一局。
}
page-offers = { $offer ->
   *[draw] { $player }提议和棋。
    [take_back] { $player }请求悔棋。
    [rematch] { $player }提议再来一局。
}

page-joined = { $player }加入了。
page-back = { $player }回来了。
page-is-disconnected = { $player }掉线了。
page-freed = { $side }的座位空出来了。
page-taken-back = 已悔棋。
page-declined = { $offer ->
   *[draw] { $player }拒绝了和棋。
    [take_back] { $player }拒绝了悔棋。
    [rematch] { $player }拒绝了再来一局。
}
page-withdrawn = { $offer ->
   *[draw] { $player }撤回了和棋提议。
    [take_back] { $player }撤回了悔棋请求。
    [rematch] { $player }撤回了再来一局的提议。
}
page-not-your-turn = 还没轮到你。
page-only-watching = 这一局你只是观战。
page-tap-again = 再点一次即可落子。
page-no-move-there = 不能下在那里。
page-piece-cannot-go = 这枚棋子不能走到那里。
page-pick-a-piece = 请选一枚标出的棋子。
page-move-overtaken = 这步棋还没发出，局面就已经变了。
page-key-spent = 这个转移座位的链接已用过或已过期。
page-unreachable = 暂时无法连接服务器。

page-no-moves = 还没有走棋
page-at-the-start = 初始局面
page-move-of = 第{ $number }/{ $count }步
page-move-label = 第{ $number }步：{ $mv }
page-game-heading = 第{ $number }局：{ $first } 对 { $second }
page-game-and-result = { $heading }。{ $result }。
page-sentences = { $first }{ $second }
page-in-progress = 进行中
page-reviewing = 正在分析对局…
page-review-share = 已完成{ $percent }%。
page-review-queue = 前面还有{ $ahead }个复盘在排队。

page-cell-in-column = 第{ $name }列第{ $row }行
page-cell-unused = 不使用
page-cell-empty = 空
page-cell-king = { $side }的王
page-cell-last-move = 上一步
page-cell-selected = 已选中
page-cell-unsent = 尚未发送
page-cell-playable = 可下

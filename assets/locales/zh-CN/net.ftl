net-not-for-two = { $game }是单人游戏，不能邀请别人
net-listen = 无法监听{ $address }：{ $cause }
net-folder = 无法写入{ $path }：{ $cause }
net-database = 无法打开数据库{ $path }：{ $cause }
net-database-in-use = 另一个服务器正在使用数据库{ $path }
net-database-damaged = 数据库{ $path }已损坏（{ $cause }），文件保持原样
    .advice = 请用备份替换它，或把它移走后重新开始
net-no-database = 数据库{ $path }不存在
    .advice = 请用 --database 指定
net-backup-exists = { $path }已存在，备份不会覆盖任何文件
net-ticket = 凭证{ $path }{ $fault }，因此无法回到原来的座位
    .advice = 把它移走，即可作为新玩家加入
net-seat-in-use = 这一局已在另一个窗口或终端中打开
net-runtime = 无法启动网络：{ $cause }
net-no-home = 没有可用来保存对局的主文件夹
    .advice = 请设置 NOUGHTS_HOME
net-server-setting = 设置中的服务器
host-resuming = 正在回到未完成的对局（用 --new 可另建房间）

link-not-an-address = { $text }不是网址
    .advice = 例如 https://example.org 或 192.168.1.5:3339
link-no-room = 链接中没有房间
    .advice = 它应以 /r/ 加20个字符结尾
link-cut = 链接末尾不完整或有误
secret-letters = 应为{ $length }个数字和字母，且不含i、l、o、u
name-control = 名字不能包含控制字符
name-too-long = 名字最多{ $most }个字符，而这个有{ $length }个
name-blank = 名字是空的
clock-not-a-clock = { $text }不是有效的时限
    .advice = 请写成“分钟+秒”，如5+3
clock-out-of-range = 初始时间须在半秒到{ $most }分钟之间，每步最多加{ $most }秒

room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side }（{ $name }）
}
room-joined = { $player }加入了。
room-renamed = { $old }改名为{ $player }。
room-back = { $player }回来了。
room-disconnected = { $player }掉线了。
room-left = { $player }离开了。
room-freed = { $side }的座位空出来了。
room-watching = { $why ->
   *[seats-taken] 两个座位都有人了，你正在观战。
    [seat-free] 你正在观战，现在有一个空位。
    [freed] 你的座位已被腾出，你正在观战。
    [moved] 你的座位已转到浏览器，你正在观战。
}
room-taken-back = 已悔棋。
room-you-offer = { $offer ->
   *[draw] 你提议和棋。
    [take-back] 你请求悔棋。
    [rematch] 你提议再来一局。
}
room-offers = { $offer ->
   *[draw] { $player }提议和棋。
    [take-back] { $player }请求悔棋。
    [rematch] { $player }提议再来一局。
}
room-you-decline = { $offer ->
   *[draw] 你拒绝了和棋。
    [take-back] 你拒绝了悔棋。
    [rematch] 你拒绝了再来一局。
}
room-declines = { $offer ->
   *[draw] { $player }拒绝了和棋。
    [take-back] { $player }拒绝了悔棋。
    [rematch] { $player }拒绝了再来一局。
}
room-you-withdraw = { $offer ->
   *[draw] 你撤回了和棋提议。
    [take-back] 你撤回了悔棋请求。
    [rematch] 你撤回了再来一局的提议。
}
room-withdraws = { $offer ->
   *[draw] { $player }撤回了和棋提议。
    [take-back] { $player }撤回了悔棋请求。
    [rematch] { $player }撤回了再来一局的提议。
}

room-board-changed = 这步棋送达之前，局面已经变了
room-not-over = 本局还没结束
room-no-such-offer = 没有这样的提议需要回应
room-no-opponent = 另一个座位还没有人
room-nothing-to-withdraw = 你没有这样的提议可撤回
room-opponent-left = 对方已经离开
room-no-free-seat = 两个座位都有人了
room-already-seated = 你已经有座位了
room-seat-has-moved = 座位上的人走出第一步之后，就不能再腾出座位
room-not-the-host = 只有房主可以这样做
room-clock-is-agreed = 双方入座后就不能再改时限
room-nothing-to-take-back = 你没有可悔的棋

client-server-says = { $text }
client-unconnected = 未连接到对局。
client-not-a-move = { $text }不是有效的着法。
client-no-answer = 服务器没有响应。
client-closed = 服务器关闭了连接。
client-no-variants = 该服务器版本太旧，不支持这种变体。请更新服务器，或在本机开房间。
client-cannot-follow = 本程序无法同步这局棋（{ $cause }）。请用浏览器打开链接。
client-unreachable = 无法连接{ $server }：{ $cause }。
client-busy = 服务器太忙
client-down = 它的游戏服务已停止
client-foreign = 它返回了{ $status }，不像是Noughts服务器
client-timeout = 没有响应

server-listening = 正在监听 { $address }
server-no-game-here = 这里没有对局
server-start-a-game = 开始一局
server-too-busy = 服务器繁忙
server-try-again = 重试
server-no-front-page = 这是一位玩家自己的电脑，上面只有这位玩家的对局。请向对方索取链接。
server-cut-link = 链接不完整或有误：它应以20个数字和字母结尾。请让对方重发。
server-not-found = 这里什么也没有。请检查链接是否完整。
server-busy = 服务器已达到{ $most }个连接的上限。请稍后再试。
server-too-many-rooms = 你的地址创建的对局太多了：每小时最多{ $most }局。请过几分钟再试。
server-made-way = 服务器已满，而这一局尚未开始，所以已让位给新的对局。
server-host-moved-on = 此链接没有对局。房主已经离开，不会再回来，请索取新的链接。
server-no-such-game = 服务器上已经没有这一局了。
server-review-title = 第{ $number }步：{ $player }走了{ $mv }（{ $mark }）
server-review-too-early = 对局结束后才能复盘。
server-review-too-long = 服务器只能复盘不超过{ $most }步的对局。请下载这一局，再用Noughts打开。
server-reviews-busy = 服务器正忙于另外{ $most }个复盘。请过一分钟再试。
server-full = 服务器已达到{ $most }个房间的上限。请稍后再试。
server-room-full = 两个座位都有人了，观战人数也已达到{ $most_watchers }人的上限。
server-no-room = 此链接没有对局。它可能已过期，请索取新的链接。
server-unreadable-room = 服务器无法读取这一局。它已损坏，或来自更新的版本。
server-replaced = 你的座位已在别处打开。
server-watching = 这一局你只是观战。
server-storage = 服务器未能保存。请重试。
server-no-hello = 未能及时收到 hello。
server-silence = 连接长时间没有消息。
server-not-text = 消息必须是文本。
server-not-utf8 = 消息必须使用UTF-8编码。
server-too-long = 一条消息最多{ $most }字节。
server-too-fast = 每个连接每秒最多发送{ $most }条消息。
server-malformed = 无法解析消息：{ $cause }。
server-version = 服务器的协议版本是{ $ours }，不是{ $version }。请用浏览器打开链接，或更新较旧的那个程序。

rooms-unstarted = 未开始
rooms-playing = { $moves }步
rooms-finished = 已结束
rooms-fault = 房间{ $id }{ $fault }
rooms-checked = 所有数据页均完好。房间：{ $rooms }。以往对局：{ $games }。无法读取：{ $faults }。
rooms-backed-up = 已将{ $rooms }个房间复制到{ $path }。
rooms-pruned = { $dry_run ->
    [true] 此操作将删除{ $rooms }个房间。
   *[false] 已删除{ $rooms }个房间。
}

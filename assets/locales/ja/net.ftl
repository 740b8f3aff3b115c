net-not-for-two = { $game }は1人用なので、招待はできません
net-listen = { $address }で接続を待ち受けられません：{ $cause }
net-folder = { $path }に書き込めません：{ $cause }
net-database = データベース{ $path }を開けません：{ $cause }
net-database-in-use = データベース{ $path }は別のサーバーが使用中です
net-database-damaged = データベース{ $path }は壊れています（{ $cause }）。ファイルはそのまま残します
    .advice = バックアップで置き換えるか、別の場所へ移して新しく始めてください
net-no-database = データベース{ $path }がありません
    .advice = --database で指定してください
net-backup-exists = { $path }はすでにあります。バックアップでファイルを上書きすることはありません
net-ticket = チケット{ $path }は{ $fault }。そのため、元の席には戻れません
    .advice = チケットを別の場所へ移すと、新しい参加者として入れます
net-seat-in-use = そのゲームは別のウィンドウかターミナルで開かれています
net-runtime = ネットワークを開始できません：{ $cause }
net-no-home = ゲームを保存するホームフォルダーがありません
    .advice = NOUGHTS_HOME を設定してください
net-server-setting = 設定にあるサーバー
host-resuming = 中断したゲームに戻ります（--new で別のルームを作れます）

link-not-an-address = { $text }はウェブアドレスではありません
    .advice = 例：https://example.org や 192.168.1.5:3339
link-no-room = リンクにルームの指定がありません
    .advice = 末尾は /r/ とそれに続く20文字のはずです
link-cut = リンクの末尾が切れているか、間違っています
secret-letters = i、l、o、uを除く英数字が{ $length }文字必要です
name-control = 名前に制御文字は使えません
name-too-long = 名前は{ $most }文字までですが、これは{ $length }文字です
name-blank = 名前が空です
clock-not-a-clock = { $text }は持ち時間として読めません
    .advice = 5+3のように、分+秒の形で書いてください
clock-out-of-range = 持ち時間は0.5秒から{ $most }分まで、加算は{ $most }秒までです

room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side }（{ $name }）
}
room-joined = { $player }が参加しました。
room-renamed = { $old }は{ $player }に名前を変えました。
room-back = { $player }が戻りました。
room-disconnected = { $player }の接続が切れました。
room-left = { $player }が退出しました。
room-freed = { $side }の席が空きました。
room-watching = { $why ->
   *[seats-taken] 席が両方埋まっているので、観戦になります。
    [seat-free] 観戦中です。席が1つ空いています。
    [freed] あなたの席が空けられたので、観戦になります。
    [moved] 席がブラウザーに移ったので、ここでは観戦になります。
}
room-taken-back = 待ったで手を戻しました。
room-you-offer = { $offer ->
   *[draw] 引き分けを申し込みました。
    [take-back] 待ったを申し込みました。
    [rematch] 再戦を申し込みました。
}
room-offers = { $offer ->
   *[draw] { $player }が引き分けを申し込んでいます。
    [take-back] { $player }が待ったを申し込んでいます。
    [rematch] { $player }が再戦を申し込んでいます。
}
room-you-decline = { $offer ->
   *[draw] 引き分けを断りました。
    [take-back] 待ったを断りました。
    [rematch] 再戦を断りました。
}
room-declines = { $offer ->
   *[draw] { $player }が引き分けを断りました。
    [take-back] { $player }が待ったを断りました。
    [rematch] { $player }が再戦を断りました。
}
room-you-withdraw = { $offer ->
   *[draw] 引き分けの申し込みを取り下げました。
    [take-back] 待ったの申し込みを取り下げました。
    [rematch] 再戦の申し込みを取り下げました。
}
room-withdraws = { $offer ->
   *[draw] { $player }が引き分けの申し込みを取り下げました。
    [take-back] { $player }が待ったの申し込みを取り下げました。
    [rematch] { $player }が再戦の申し込みを取り下げました。
}

room-board-changed = その手が届く前に局面が変わりました
room-not-over = ゲームはまだ終わっていません
room-no-such-offer = その申し込みは来ていません
room-no-opponent = 相手の席にはまだ誰もいません
room-nothing-to-withdraw = その申し込みはしていません
room-opponent-left = 相手は退出しました
room-no-free-seat = 席は両方埋まっています
room-already-seated = すでに席に着いています
room-seat-has-moved = 席を空けられるのは、その席の最初の手の前だけです
room-not-the-host = それができるのは、ルームを作った人だけです
room-clock-is-agreed = 席が両方埋まったあとは、持ち時間を変えられません
room-nothing-to-take-back = 待ったで戻せる手がありません

client-server-says = { $text }
client-unconnected = ゲームに接続されていません。
client-not-a-move = { $text }は手として読めません。
client-no-answer = サーバーが応答しません。
client-closed = サーバーが接続を閉じました。
client-no-variants = そのサーバーは古いため、この変則ルールでは遊べません。サーバーを更新するか、このコンピューターでホストしてください。
client-cannot-follow = このプログラムではゲームの進行を追えません（{ $cause }）。リンクをブラウザーで開いてください。
client-unreachable = { $server }に接続できません：{ $cause }。
client-busy = 混雑しています
client-down = ゲームサーバーが停止しています
client-foreign = 応答は{ $status }で、Noughtsのサーバーのものではありません
client-timeout = 応答がありません

server-listening = { $address } で待ち受けています
server-no-game-here = ここにゲームはありません
server-start-a-game = ゲームを始める
server-too-busy = 混雑中
server-try-again = 再試行
server-no-front-page = ここはプレイヤー個人のコンピューターで、その人のゲームだけをホストしています。本人にリンクを教えてもらってください。
server-cut-link = リンクが切れているか、間違っています。末尾は20文字の英数字のはずです。もう一度送ってもらってください。
server-not-found = ここには何もありません。リンクが途中で切れていないか確かめてください。
server-busy = サーバーの接続数が上限（{ $most }）に達しています。しばらくしてからお試しください。
server-too-many-rooms = このアドレスから作られたゲームが多すぎます。上限は1時間に{ $most }件です。数分後にお試しください。
server-made-way = サーバーがいっぱいのため、まだ始まっていなかったこのゲームは、新しいゲームに場所を譲りました。
server-host-moved-on = このリンクにゲームはありません。ホストはもう戻らないので、新しいリンクをもらってください。
server-no-such-game = そのゲームはもうサーバーにありません。
server-review-title = { $number }手目：{ $player }の{ $mv }（{ $mark }）
server-review-too-early = 検討はゲームが終わってからできます。
server-review-too-long = サーバーで検討できるのは{ $most }手までのゲームです。ダウンロードして、Noughtsで開いてください。
server-reviews-busy = サーバーはほかの検討を{ $most }件処理中です。1分ほどしてからお試しください。
server-full = サーバーのルーム数が上限（{ $most }）に達しています。しばらくしてからお試しください。
server-room-full = 席は両方埋まっていて、観戦者も上限の{ $most_watchers }人に達しています。
server-no-room = このリンクにゲームはありません。期限切れかもしれないので、新しいリンクをもらってください。
server-unreadable-room = サーバーがこのゲームを読み込めません。壊れているか、新しいバージョンのものです。
server-replaced = あなたの席は別の場所で開かれました。
server-watching = このゲームは観戦中です。
server-storage = サーバーで保存できませんでした。もう一度お試しください。
server-no-hello = 時間内に hello が届きませんでした。
server-silence = 通信が途絶えました。
server-not-text = メッセージはテキストでなければなりません。
server-not-utf8 = メッセージはUTF-8でなければなりません。
server-too-long = メッセージは{ $most }バイトまでです。
server-too-fast = 1つの接続から送れるメッセージは、毎秒{ $most }件までです。
server-malformed = メッセージを読み取れません：{ $cause }。
server-version = サーバーのプロトコルはバージョン{ $ours }で、{ $version }ではありません。リンクをブラウザーで開くか、古いほうのプログラムを更新してください。

rooms-unstarted = 開始前
rooms-playing = { $moves }手
rooms-finished = 終了
rooms-fault = ルーム{ $id }は{ $fault }
rooms-checked = すべてのページが正常です。ルーム：{ $rooms }。過去のゲーム：{ $games }。読み込めないもの：{ $faults }。
rooms-backed-up = { $rooms }件のルームを{ $path }にコピーしました。
rooms-pruned = { $dry_run ->
    [true] 実行すると、{ $rooms }件のルームが削除されます。
   *[false] { $rooms }件のルームを削除しました。
}

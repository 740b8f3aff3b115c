html-description = リンクを送って友だちと対戦。インストールは不要です。
html-tagline = インストール不要で友だちと対戦。
html-needs-script = このページにはJavaScriptが必要です。
html-your-games = 参加したゲーム
html-new-game = 新規ゲーム
html-game = ゲーム
html-variant = ルール
html-you-play = 自分の側
html-clock = 時計
html-clock-advice = 各自の持ち時間（分）と、1手ごとの加算（秒）。
html-name-optional = 名前（省略可）
html-create = リンク作成
page-either-side = おまかせ
page-no-clock = なし
page-against = 相手：{ $opponent }
page-their-move = 相手の番

html-invitation = 友だちから対戦の招待です。インストールは不要です。
html-front-page = ゲーム一覧
html-sound = 音
html-menu = メニュー
html-players = 対局者
html-board = 盤面
html-moves = 棋譜
html-step-back = 前の手
html-step-on = 次の手
html-chances = 一手ごとの勝率
html-change-name = 名前を変更
html-connecting = 接続中…

html-take-back = 待った
html-offer-draw = 引き分け提案
html-resign = 投了
html-rematch = 再戦
html-review = 検討
html-download = 棋譜を保存
html-invite = 友だちを招待
html-sit = 空いた席に着く
html-next-mistake = 次のミス
html-close = 閉じる
html-try-again = 再試行
html-accept = 受ける
html-decline = 断る
html-withdraw = 取り下げ
html-cancel-move = 手を取り消す

html-share-game = このゲームを共有
html-games-here = このルームのゲーム
html-move-seat = 別のブラウザーに移る
html-free-own-seat = 自分の席を空ける
html-free-other-seat = 相手の席を空ける
html-how-to-play = 遊び方
html-controls = 盤をタップするか、矢印キーとEnterで操作します。ページを閉じても、このブラウザーで同じリンクを開けば席に戻れます。
html-your-name = 名前
html-save = 保存
html-cancel = やめる
html-resign-question = 投了しますか？
html-play-on = 続ける
html-free-question = 相手の席を空けますか？
html-free-advice = 今その席にいる人は観戦になり、次にリンクを開いた人が席に着きます。
html-free = 席を空ける
html-link = リンク
html-qr-code = リンクのQRコード
html-share = 共有
html-copy-link = コピー

page-invite-title = 友だちを招待
page-invite-advice = リンクを送るか、コードを読み取ってもらいましょう。最初に開いた人が対戦相手になります。
page-watch-title = このゲームを共有
page-watch-advice = 席が両方埋まっているので、このリンクを開いた人は観戦になります。
page-move-seat-title = 別のブラウザーに移る
page-move-seat-advice = 15分以内に、移り先でこのリンクを開いてください。1回だけ使えて席を引き渡すリンクなので、ほかの人には教えないでください。
page-copied = リンクをコピーしました。
page-copy-by-hand = リンクを選択しました。そこからコピーしてください。

page-you = あなた
page-add-a-name = 名前を入力
page-connected = 接続済み
page-away = 離席中
page-gone = 退出済み
page-seat-is-free = 空席
page-wins = { $wins }勝
page-accuracy = 正確度{ $percent }%
page-watchers = 観戦{ $count }人
page-time-left = { $player }の残り時間

page-title = { $status } · { $game }
page-connecting = 接続中…
page-no-answer-yet = サーバーからまだ応答がありません。
page-cannot-join = 参加できません
page-disconnected = 接続切れ
page-reconnecting = 再接続中…
page-seat-is-kept = 席とゲームはそのまま残っています。
page-host-is-away = ホストのコンピューターが応答しません。応答があるまで、ゲームはそのまま残ります。
page-host-has-left = ホストが退出したため、このルームは閉じられました。
page-connection-closed = 接続が閉じられました。
page-your-move = あなたの番
page-to-move = { $side }の番
page-waiting = 友だちを待っています
page-you-play = あなたは{ $side }です。
page-clock-waits = 時計は、2人がそろっていれば最初の手のあとに動き出します。
page-you-played = あなたの手は{ $mv }でした。
page-played = { $player }の手は{ $mv }でした。
page-you-passed = あなたは打てる場所がなく、パスしました。
page-passed = { $player }は打てる場所がなく、パスしました。
page-you-won = あなたの勝ち！
page-you-lost = あなたの負けです。
page-left = { $player }が退出しました。
page-watching = { $why ->
   *[seats_taken] 席が両方埋まっているので、観戦になります。
    [seat_free] 観戦中です。席が1つ空いています。
    [freed] あなたの席が空けられたので、観戦になります。
    [moved] 席を別のブラウザーに移したので、ここでは観戦になります。
}
page-sending = 手を送信中…
page-unsent = { $mv }はまだ送信されていません。今ならほかの手も選べます。

page-you-offer = { $offer ->
   *[draw] 引き分けを申し込みました。
    [take_back] 待ったを申し込みました。
    [rematch] 再戦を申し込みました。
}
page-offers = { $offer ->
   *[draw] { $player }が引き分けを申し込んでいます。
    [take_back] { $player }が待ったを申し込んでいます。
    [rematch] { $player }が再戦を申し込んでいます。
}

page-joined = { $player }が参加しました。
page-back = { $player }が戻りました。
page-is-disconnected = { $player }の接続が切れました。
page-freed = { $side }の席が空きました。
page-taken-back = 待ったで手を戻しました。
page-declined = { $offer ->
   *[draw] { $player }が引き分けを断りました。
    [take_back] { $player }が待ったを断りました。
    [rematch] { $player }が再戦を断りました。
}
page-withdrawn = { $offer ->
   *[draw] { $player }が引き分けの申し込みを取り下げました。
    [take_back] { $player }が待ったの申し込みを取り下げました。
    [rematch] { $player }が再戦の申し込みを取り下げました。
}
page-not-your-turn = あなたの番ではありません。
page-only-watching = このゲームは観戦中です。
page-tap-again = もう一度タップすると、そこに打ちます。
page-no-move-there = そこには置けません。
page-piece-cannot-go = その駒はそこへ進めません。
page-pick-a-piece = 印のついた駒を選んでください。
page-move-overtaken = その手を送る前にゲームが進みました。
page-key-spent = 席を移すためのそのリンクは、使用済みか期限切れです。
page-unreachable = 今はサーバーに接続できません。

page-no-moves = まだ手がありません
page-at-the-start = 開始局面
page-move-of = { $number }手目（全{ $count }手）
page-move-label = { $number }手目：{ $mv }
page-game-heading = 第{ $number }局：{ $first } 対 { $second }
page-game-and-result = { $heading }。{ $result }。
page-sentences = { $first }{ $second }
page-in-progress = 対局中
page-reviewing = 対局を解析中…
page-review-share = { $percent }%完了。
page-review-queue = ほかの検討{ $ahead }件が終わるのを待っています。

page-cell-in-column = { $name }列目、{ $row }段目
page-cell-unused = 使わないマス
page-cell-empty = 空き
page-cell-king = { $side }のキング
page-cell-last-move = 直前の手
page-cell-selected = 選択中
page-cell-unsent = 未送信
page-cell-playable = 着手可能

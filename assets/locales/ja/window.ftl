ui-program = Noughts
ui-window-title = Noughts：{ $game }
ui-no-display = ディスプレイがありません
ui-no-gpu = 使えるGPUがありません
ui-window-failed = ウィンドウを開けません（{ $cause }）

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first }（ほか{ $more }件は標準エラー出力にあります。）
}

ui-all-games = ゲーム一覧 (Esc)
ui-mute = 消音 (M)
ui-unmute = 音を出す (M)
ui-more = その他
ui-pause = 一時停止 (T)
ui-close = 閉じる (Esc)
ui-count = { $is_taken ->
    [true] 損失{ $count }
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] { $side }が取られた駒：{ $count }
   *[false] { $side }：{ $count }
}

ui-computer = CPU
ui-your-turn = あなたの番
ui-turn-of = { $name }の番
ui-thinking = { $name }が考え中…
ui-dealing = 出題中…
ui-working = 計算中…
ui-you-must-pass = あなたはパス
ui-must-pass = { $name }はパス
ui-move-of = { $number }/{ $count }手目
ui-you-win = あなたの勝ち！
ui-wins = { $name }の勝ち
ui-draw = 引き分け
ui-practice = 練習：成績には入りません
ui-score-puzzle = クリア { $solved }  ·  失敗 { $lost }
ui-score-computer = あなた { $wins }  ·  CPU { $losses }  ·  引分 { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  引分 { $draws }

ui-tap-again = もう一度タップで確定します。
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title }：{ $choice }
ui-opponent = { $is_duel ->
    [true] 対戦相手 (O)
   *[false] レベル (O)
}
ui-starter = { $is_duel ->
    [true] 先手 (S)
   *[false] モード (S)
}
ui-versus = vs { $level }
ui-graded = { $grade }相当
ui-two-players = 2人対戦
ui-you-start = あなた先手
ui-it-starts = CPU先手
ui-computer-starts = CPU先手
ui-names = 名前
ui-invite = 招待
ui-invite-tip = リンクで友だちと対戦 (I)
ui-last-game = 前の対局
ui-last-game-tip = 直前の対局を検討 (U)
ui-back-to-game = ゲームに戻る
ui-undo = 戻す (U)
ui-redo = やり直す (Y)
ui-hint = ヒント (H)
ui-hint-more = もっと詳しく
ui-analysis-tip = すべての手の評価を表示 (A)
ui-new-game = 新規ゲーム (N)

ui-you-lost = あなたの負け
ui-solved = クリア！
ui-result-after = { COUNT($result) ->
    [0] { $moves }手で終了
   *[other] { $result }、{ $moves }手で終了
}
ui-time-taken = タイム { $time }
ui-effort = { $clicks }クリック、まとめ開きなしの最少は{ $par }（3BV）
ui-best-time = 最短タイム更新：{ $time }
ui-best-streak = 新記録：{ $wins }連勝
ui-review = 検討
ui-review-tip = 勝負の分かれ目を見る (R)
ui-play-again = もう一度
ui-try-level = { $level }に挑戦

ui-no-moves = まだ手がありません。
ui-listed-move = { $number }手目：{ $mv }
ui-to-start = 最初へ (Home)
ui-move-back = 一手戻る (Page Up)
ui-move-on = 一手進む (Page Down)
ui-to-end = 最後へ (End)

ui-reviewing = 対局を解析中…
ui-after-move = { $number }手目のあと
ui-accuracy = 正確度
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] 開始局面
   *[other] { $number }手目
}
ui-review-move = { $is_turning_point ->
    [true] 勝負の分かれ目、{ $number }手目
   *[false] { $number }手目
}：{ $player }の{ $mv }は{ $verdict }
ui-review-verdict = { $mark ->
    [forced] 唯一の手
    [find] 妙手
    [best] 最善手
    [good] 好手
    [inaccuracy] 疑問手
    [mistake] 悪手
   *[blunder] 大悪手
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] この手の評価：{ $value }。{ $summary }
}
ui-review-unseen = { $has_idea ->
    [true] ここにチャンスがありました。「再挑戦」で探してみましょう。
   *[false] 簡単な理屈では説明できませんが、もっとよい手がありました。「続きを見る」でその後の進行を再生します。
}
ui-review-rule = { $title }：{ $rule }
ui-try-again = 再挑戦
ui-show-me = 続きを見る
ui-answer = 答え
ui-better-move = よりよい手
ui-next = 次へ
ui-back = 戻る
ui-retry-challenge = { $number }手目：{ $mv }よりよい手を探しましょう
ui-retry-prompt = 盤上で手を試してください。元の対局は変わりません。
ui-retry-best = { $number }手目：最善手は{ $mv }でした
ui-retry-found = { $number }手目：{ $mv }を見つけました
ui-retry-play-on = 盤上でその手を選ぶと、ここから続けられます。
ui-what-if = もしも…
ui-demo-played = { $number }手目：{ $mv }のあとの進行
ui-demo-better = { $number }手目：よりよい手、{ $mv }
ui-demo-tried = { $number }手目：試した{ $mv }は{ $verdict }
ui-demo-step = { $number }手目、{ $side }の{ $mv }を表示中です。
ui-demo-note = { COUNT($step) ->
    [0] 盤上で好きな手を試せます。
   *[other] { $step }好きな手を試せます。
}

ui-level-remark = { $level ->
    [random] でたらめに打つ
    [easy] 初めての人に
    [medium] 単純な狙いは見抜く
    [hard] めったにミスしない
   *[expert] 手加減なしの最強
}
ui-at-this-screen = この画面で
ui-by-link = リンクで
ui-best = 最短 { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = あなたは{ $side }
ui-names-advice = プレイヤー1が先手です。交代にすると、1局ごとに先手と後手が入れ替わります。
ui-take-turns = 先手を交代する
ui-save = 保存
ui-paste = 貼り付け

ui-moves = 棋譜
ui-analysis = すべての手の評価
ui-resign = 投了
ui-copy-game = 棋譜をコピー
ui-copy-position = { $is_dealt ->
    [true] 問題コードをコピー
   *[false] 局面をコピー
}
ui-open-file = ファイルを開く
ui-export = ファイルに書き出す
ui-print = 印刷用に保存
ui-zoom-in = 拡大
ui-zoom-out = 縮小
ui-help = { $has_keys ->
    [true] ルールとキー
   *[false] ルール
}

ui-how-to-play = 遊び方
ui-key-new = 新規ゲーム
ui-key-undo = 戻す、やり直す
ui-key-hint = ヒント
ui-key-choices = { $is_duel ->
    [true] 対戦相手、先手
   *[false] レベル、モード
}
ui-key-pause = 一時停止
ui-key-mute = 消音
ui-key-tab = 次のボタン
ui-key-escape = 戻る、ゲーム一覧

ui-settings = 設定
ui-language = 言語
ui-language-system = システムに合わせる
ui-text-size = 文字の大きさ
ui-text-size-is = { $percent }%
ui-theme = テーマ
ui-theme-system = 自動
ui-theme-light = ライト
ui-theme-dark = ダーク
ui-theme-contrast = 高コントラスト
ui-volume = 音量
ui-volume-off = オフ
ui-board = 盤面
ui-cell-numbers = マスの番号
ui-reduce-motion = 動きを減らす
ui-puzzles = パズル
ui-show-clock = タイムを表示
ui-show-wrong = 間違いを表示
ui-question-marks = 「？」マーク
ui-playing-a-friend = 友だちとの対戦
ui-name-is = 名前：{ COUNT($name) ->
    [0] なし
   *[other] { $name }
}
ui-server-is = サーバー：{ COUNT($server) ->
    [0] この端末
   *[other] { $server }
}

ui-paused = 一時停止中
ui-go-on = 再開
ui-resign-question = 投了しますか？
ui-play-on = 続ける
ui-discard-question = 削除しますか？
ui-discard-detail = { $game }、{ $players }、{ $progress }。削除すると元に戻せません。
ui-keep = 残す
ui-discard = 削除

ui-back-tip = 戻る (Esc)
ui-row = { $title }、{ $note }、{ $result }、{ $detail }
ui-no-match = 該当するゲームはありません。
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] 進行中、{ $moves }手目
}

ui-unfinished = 中断したゲーム
ui-unfinished-count = 中断 ({ $count })
ui-no-unfinished = 中断したゲームはありません。
ui-progress = { $moves }手{ $is_practice ->
    [true] 、練習
   *[false] {""}
}

ui-history = 履歴
ui-no-history = 終了したゲームがここに並びます。
ui-history-note = { $is_practice ->
    [true] { $players }、練習
   *[false] { $players }
}
ui-won = 勝ち
ui-lost = 負け
ui-drawn = 引分
ui-you-won = 勝ち
ui-solved-in = { $time }でクリア

ui-statistics = 成績
ui-no-statistics = ゲームを終えると、ここに集計されます。
ui-standing-duel = { $wins }勝  ·  { $draws }分  ·  { $losses }敗
ui-standing-puzzle = クリア { $wins }  ·  失敗 { $losses }
ui-standing-records = { COUNT($time) ->
    [0] 連勝 { $streak }、最多 { $best_streak }
   *[other] 最短 { $time }  ·  連勝 { $streak }、最多 { $best_streak }
}

ui-archive = ファイル内の棋譜
ui-search = 検索
ui-search-advice = { $count }局を対局者、大会、日付、結果で検索
ui-game-number = 第{ $number }局
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] 第{ $number }局
   *[other] 第{ $number }局、{ $moves }手
}
ui-not-finished = 未終了
ui-not-read = 読込不可

ui-game-copied = 棋譜をコピーしました。
ui-position-copied = 局面をコピーしました。
ui-code-copied = 問題コードをコピーしました。
ui-link-copied = リンクをコピーしました。
ui-no-code-yet = コードは、問題を開始してから使えます。
ui-nothing-to-print = 先に問題を開始してください。
ui-not-copied = コピーできませんでした：{ $cause }。
ui-nothing-to-paste = 貼り付けるテキストがありません。
browser-link = 参加するには、そのリンクを別のタブで開いてください。
browser-no-invite = このページではゲームをホストできません。友だちと対戦するには、Noughtsのサーバーのアドレスを開くか、ゲームをインストールしてください。
browser-copy-by-hand = ブラウザーがコピーできなかったので、ここからコピーしてください。
browser-paste-by-hand = 棋譜、局面、コードをここに貼り付けてください。
browser-no-language = { $language }を取得できませんでした。オンラインのときにもう一度お試しください。
browser-close = 閉じる
browser-no-storage = ブラウザーの保存領域がいっぱいか、無効になっています

ui-path = パス
ui-path-advice = 棋譜か問題のファイルのパスを入力するか、貼り付けてください。
ui-open = 開く
ui-cannot-read = { $path }を読み込めません：{ $cause }
ui-unread = 読み込めませんでした：{ $cause }。
ui-some-unread = { $count }局のうち{ $refused }局を読み込めませんでした。1件目：{ $first }。
ui-only-the-first = 最初の{ $count }局だけを表示しています。
ui-read-with-remarks = { JOIN($remarks, between: "。") }。
ui-saved-as = { $place }に保存しました
ui-not-exported = 棋譜を書き出せませんでした：{ $cause }。
browser-no-download = ブラウザーがダウンロードを拒否しました

ui-invite-title = 友だちを招待
ui-link-advice = { $is_loopback ->
    [true] このリンクは、このコンピューターでしか使えません。
   *[false] 友だちにコードを読み取るか、リンクをブラウザーで開いてもらいましょう。このコンピューターへのリンクは同じネットワーク内で使えます。インターネット越しに遊ぶには、設定でサーバーを指定してください。
}
ui-copy-link = コピー
ui-link = リンク
ui-leave = 退出
ui-join-title = 対戦に参加
ui-join-advice = 友だちから届いたリンクを貼り付けるか、入力してください。
ui-join = 参加
ui-rejoin = 友だちとの対戦に戻る
ui-rejoin-now = 再参加
ui-game-is-open = 友だちとの{ $game }がまだ続いています。
ui-withdraw = 取り下げ
ui-sit = 空いた席に着く
ui-free-seat = 相手の席を空ける
ui-clock = { COUNT($clock) ->
    [0] 時計なし
   *[other] { $clock }
}
ui-name-title = 名前
ui-name-advice = 対戦する友だちに表示されます。
ui-server-title = サーバー
ui-server-advice = インターネット越しに遊ぶための、共有サーバーのアドレスです。空欄なら、このコンピューターでホストします。
ui-no-home = ゲームを保存するホームフォルダーがありません
ui-no-seat = そのゲームはもうありません

ui-connecting = 接続中…
ui-reconnecting = 再接続中…
ui-not-connected = 未接続
ui-waiting = 友だちを待っています
ui-send-the-link = リンクを送りましょう
ui-had-to-pass = { $player }はパスになりました。
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name }（退出）{ $wins }
       *[false] { $name }（離席）{ $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  引分 { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  観戦{ $watchers }人
}
ui-offer = { $offer ->
    [draw] 引き分け提案
    [take-back] 待った
   *[rematch] 再戦
}
ui-accept = 受ける
ui-decline = 断る

ui-announcement = { JOIN($parts, between: "。") }
ui-plays = { $side }の手は{ $mv }
ui-entered = { $mv }。{ $cell }
ui-board-of = { $game }の盤面
ui-cell = { $place }、{ $content }{ $is_wrong ->
    [true] 、間違い
   *[false] {""}
}{ $is_playable ->
    [true] 、着手可能
   *[false] {""}
}
ui-covered = 開いていない
ui-empty = { COUNT($notes) ->
    [0] 空き
   *[other] メモ { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = 旗
ui-question = はてなマーク
ui-mine = 地雷
ui-pins = { $exact }ヒット、{ $misplaced }ブロー
ui-disc = { $ink ->
    [black] 黒
    [red] 赤
    [blue] 青
    [yellow] 黄
    [green] 緑
    [purple] 紫
    [orange] オレンジ
    [teal] 青緑
    [pink] ピンク
   *[white] 白
}{ $is_king ->
    [true] のキング
   *[false] {""}
}

ui-variant = 変則…
ui-any-board = 好きな盤で
ui-own-board = または自分で盤を決める
ui-width = 幅
ui-height = 高さ
ui-line = 並べる数
ui-less = { $name }：減らす
ui-greater = { $name }：増やす
ui-rule = ルール：{ $rule }
ui-play = 開始

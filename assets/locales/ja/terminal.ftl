terminal-opening-duel = { $game }：{ $first } 対 { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }：{ $level }
}
terminal-player-you = { $side }（あなた）
terminal-player-computer = { $side }（CPU、{ $level }）
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side }（{ $name }）
}
terminal-how-to-type = { $typing }を入力してください。help で説明を表示します。

terminal-your-move = あなたの番：
terminal-to-move = { $side }の番：
terminal-plays = { $side }の手は{ $mv }です。
terminal-passes = { $side }は打てる場所がないのでパスします。
terminal-discs = 石の数：{ $first }-{ $second }
terminal-pins = { $exact }ヒット、{ $misplaced }ブロー
terminal-score = 成績：{ $first } { $first_wins }勝、{ $second } { $second_wins }勝、引き分け { $draws }
terminal-offer-review = review と入力すると、勝負の分かれ目が分かります。
terminal-play-again = もう一度遊びますか？ (y/n)
terminal-yes-or-no = y か n を入力してください。
terminal-empty-line = 何も入力されていません。{ $typing }を入力してください。
terminal-not-utf8 = その行は正しいUTF-8のテキストではありません。
terminal-not-read = 読み込めませんでした：{ $cause }。
terminal-goto-usage = goto 4 のように、goto に続けて手数を入力してください。

terminal-help =
    { $rules }
    手は{ $typing }で入力します。そのほかのコマンド：
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      一手戻す（redo でやり直す）
    export    ゲームをテキストで表示する
    quit      終了する（`noughts play --resume` で再開）
    unfinished で中断したゲームを一覧でき、resume で再開、discard で削除できます。
terminal-help-duel =
    hint      見る場所、考え方、手の順に教える
    analyse   すべての手の評価を表示する
    review    ここまでの手を一手ずつ採点する
    retry     ミスした局面でもっとよい手を探す
    goto N    N手目のあとの局面に移る
    resign    投了してCPUの勝ちにする
terminal-help-puzzle =
    hint      次に分かることを教える
    code      この問題を友だちに渡すコードを表示する

terminal-hint = ヒント：{ $reason }
terminal-hint-move = この手にするには { $mv } と入力します。
terminal-hint-more = もう一度 hint と入力すると、続きを表示します。
terminal-line = 手順：{ $line }
terminal-no-review = それは対戦ゲーム用です。ここでは hint を使ってください。
terminal-analysis = すべての手（よい順）：
terminal-reviewing = 対局を解析中...
terminal-chances = 一手ごとの{ $side }の勝率：
terminal-accuracies = 正確度：{ JOIN($accuracies, between: "、") }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = retry でもっとよい手を探せます。goto { $ply } で{ $number }手目からやり直せます。
terminal-retry-played = { $number }手目、{ $side }の手は{ $mv }でした。
terminal-retry-prompt = もっとよい手は？（skip で次へ、stop で終了）：
terminal-retry-play-on = そこから続けるには、このあと goto { $ply } と入力してください。

unfinished-none = 中断したゲームはありません。
unfinished-progress = { $moves }手{ $is_practice ->
    [true] 、練習
   *[false] {""}
}
unfinished-usage = resume N で一覧のゲームを再開し、discard N で削除します。
unfinished-no-such-number = 中断したゲームに{ $number }番はありません
    .advice = 一覧は{ $count }件です
unfinished-discarded = 削除しました：{ $game }、{ $players }、{ $progress }。

terminal-send-link =
    このリンクを友だちに送ってください：
    { $link }
terminal-link-is-local = このコンピューターでしか使えません。
terminal-may-sit = sit と入力すると、空いた席に着けます。
terminal-time-control = 持ち時間は{ $clock }です。時計は、2人がそろっていれば最初の手のあとに動き出します。
terminal-clocks = 残り時間：{ $first } { $first_time }、{ $second } { $second_time }
terminal-little-time = 残り{ $seconds }秒です。
terminal-no-clock = このゲームに時間制限はありません。
terminal-nothing-to-withdraw = 取り下げる申し込みがありません。
terminal-accept = { $offer }受けますか？ (y/n)
terminal-await-friend = 友だちがリンクを開くのを待っています...
terminal-await-move = { $player }を待っています...
terminal-no-offer = 申し込みは来ていません。
terminal-no-hints = 友だちとの対戦ではヒントを使えません。
terminal-no-redo = 友だちとの対戦で手をやり直すには、その手をもう一度入力してください。
terminal-not-online = 友だちとの対戦ではできません。
terminal-unconnected = まだ接続していません。
terminal-closed = 接続が閉じられました。quit で退出するか、つながるまでお待ちください。
terminal-reconnecting = 接続がありません。再接続しています...
terminal-reconnected = 再接続しました。
terminal-abandoned = 接続先が戻ってきません（席はそのまま残ります）
terminal-help-online =
    { $rules }
    手は{ $typing }で入力します。
    そのほかのコマンド：resign、draw、undo、rematch、withdraw、clock、name 名前、help、quit。
    友だちの最初の手の前なら、free でその席を空けられます。観戦者は sit で空いた席に着けます。

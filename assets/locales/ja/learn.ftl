level-adaptive = おまかせ

learn-drill = ドリル第{ $number }問
learn-daily-drill = 今日のドリル
learn-own-mistake = あなたの対局から
learn-step = { $game }  ·  ステップ{ $number }/{ $count }

learn-find-only = あなたは{ $side }です。ここでよい手は1つだけ。見つけられますか？
learn-find-better = あなたは{ $side }です。実戦ではここで{ $mv }を選びました。もっとよい手を探しましょう。
learn-find-idea = { $is_avoided ->
    [true] あなたは{ $side }です。ここには失敗する手もあるので、気をつけて。安全な手を探しましょう。
   *[false] あなたは{ $side }です。今度は自分で、この考え方を使う手を探しましょう。
}
learn-play = 答えは{ $mv }です。やってみましょう。{ learn-why }
learn-go-on = ここまでは正解です。次の手を探しましょう。
learn-find-digit = そこから決まる数字を入れましょう。
learn-write-digit = その数字を入れましょう。
learn-play-there = 答えは盤面に示してあります。
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] { $why }
}

learn-so-far = その調子！
learn-right = よくできました！{ learn-why }
learn-judging = さて、どうでしょう…
learn-wrong = 残念。{ learn-why }
learn-good-but = それもよい手ですが、このレッスンの考え方を使う手がほかにあります。もう一度どうぞ。
learn-rule = { $title }：{ $rule }
learn-lesson-finished = このレッスンはこれで終わりです。

learn-rated = あなたのレート：{ $rating }（{ $change }）
learn-not-rated = 手助けか待ったを使ったので、レートは変わりません
learn-drill-rated = あなたのドリルのレート：{ $rating }（{ $change }）。この問題のレートは{ $drill }です。
learn-drill-rating = ドリルのレート：{ $rating }
learn-lessons-done = 完了したレッスン：{ $done }/{ $count }
learn-mistakes-due = 対局でのミス{ $count }件に再挑戦できます
learn-streak = 連続記録：{ $days }日

learn-no-such-lesson = { $name }というレッスンはありません
    .advice = `noughts learn --terminal` で一覧を表示できます
learn-no-drills = { $game }はパズルなので、レッスンはありますがドリルはありません
learn-no-such-idea = { $game }に{ $name }のドリルはありません
    .advice = テーマ：{ JOIN($ideas, between: "、") }
learn-none-found = { $game }を{ $games }局調べましたが、条件に合うドリルは見つかりませんでした
session-in-training = レッスンやドリルの途中ではできません
session-not-that-move = その手ではありません。もう一度どうぞ
session-no-next = 今ので最後です

ui-learn = 学ぶ
ui-today = 今日の問題
ui-courses = コース
ui-daily-puzzle = 今日の{ $game }
ui-done = 完了
ui-start-here = 次はここ
ui-rating = レート { $rating }
ui-lessons = レッスン
ui-lesson-summary = { $rule }
ui-practice-heading = 練習
ui-drills = ドリル
ui-drills-note = ただ1つのよい手を探します。上達するほど難しくなります。
ui-even-game = 互角の対局
ui-even-game-note = 同じくらいの強さの相手と対局します。
ui-adaptive-remark = あなたと同じ強さ
ui-get-hint = ヒント
ui-next-lesson = 次のレッスン
ui-lesson-on = レッスン：{ $title }
ui-missed = { $title }：ミス{ $count }回
ui-practise = 練習
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = { $typing }を入力してください。そのほかのコマンド：hint、skip、quit。
terminal-lesson = レッスン：noughts learn { $name }
terminal-offer-drills = 練習するには：noughts drill { $game } --idea { $idea }
terminal-offer-lesson = 次のレッスン：noughts learn { $name } --terminal
cli-lesson = { $game }：{ $title }{ $is_done ->
    [true] （完了）
   *[false] {""}
}
cli-not-adaptive = { $game }はパズルなので、強さを合わせてくれる対戦相手はいません
cli-today =
    今日のドリル（{ $game }）：{ $has_drill ->
        [true] クリア
       *[false] noughts today drill
    }
    今日の数独：{ $has_puzzle ->
        [true] クリア
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = まだ記録がありません。`noughts learn` から始めましょう。
cli-progress-rating = レート：{ $rating }（{ $games }局）
cli-progress-missed = { $title }：ミス{ $count }回（noughts drill { $game } --idea { $idea }）

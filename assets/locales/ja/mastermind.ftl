mastermind-title = マスターマインド
mastermind-rules = 決められた回数のうちに、隠されたペグの色の並びを当てます。同じ色が重なることもあります。予想するたびに、色も位置も合っているペグの数だけヒットのピンが、色だけ合っているペグの数だけブローのピンが立ちます。どのピンがどのペグのものかは分かりません。
mastermind-controls = 色をクリックかドラッグするか、色の番号を押して穴を埋め、Enterで予想します。1つだけ変えるには穴をクリックするか矢印キーを使います。前のペグをクリックするとコピーできます。Backspaceで消せます。
mastermind-taps = 色をタップするか穴へドラッグして埋め、「予想」をタップします。穴をタップするとペグを変えられ、前のペグをタップするとコピーできます。
mastermind-typing = ペグごとの色の番号（例：1122）
mastermind-cell = { $name ->
    [guess] { $row }回目の予想、ペグ{ $column }
    [pins] { $row }回目の予想、ピン
    [secret] 答え、ペグ{ $column }
   *[other] { $row }行{ $column }列
}
mastermind-pin-exact = ヒット：色も位置も合っている
mastermind-pin-misplaced = ブロー：色は合っているが位置が違う
mastermind-mode-break = 当てる
mastermind-mode-set = 出題する
mastermind-colour = { $colour ->
    [1] 赤
    [2] 青
    [3] 黄
    [4] 緑
    [5] 紫
    [6] オレンジ
    [7] 青緑
   *[8] ピンク
}

mastermind-notice-set = 答えを決めます（色1-{ $colours }）
mastermind-notice-guess = { $left ->
    [1] 最後の予想（色1-{ $colours }）
   *[other] 残り{ $left }回（色1-{ $colours }）
}
mastermind-tool-colour = { $name }（{ $colour }）
mastermind-tool-erase = 消す
mastermind-tool-guess = 予想
mastermind-tool-set = 決定

mastermind-result-solved = { $computer ->
    [true] CPUが{ $guesses }回で正解
   *[false] { $guesses }回で正解
}
mastermind-result-lost = { $computer ->
    [true] CPUは当てられず、答えは{ $secret }
   *[false] 答えは{ $secret }
}

mastermind-hint-set-secret = 好きなペグを{ $pegs }個並べて答えにしましょう。同じ色も使えます。
mastermind-hint-try = { $count ->
    [1] 残る候補は{ $guess }（{ JOIN($colours, between: "、") }）だけです。
   *[other] { $fits ->
        [true] 候補は残り{ JOIN($groups, between: ",") }通りです。{ $guess }（{ JOIN($colours, between: "、") }）を試しましょう。
       *[false] 候補は残り{ JOIN($groups, between: ",") }通りです。{ $guess }（{ JOIN($colours, between: "、") }）を試しましょう。候補には入っていませんが、一番よく絞り込めます。
    }
}
mastermind-hint-ruled-out = { $late }回目の予想は、{ $row }回目の結果と合いません。{ $guess }が答えなら、{ $row }回目は{ $exact }ヒット{ $misplaced }ブローだったはずです。

mastermind-not-pegs = { $text }はペグの並びではありません
    .advice = 1122のように、色を数字で書いてください
mastermind-guess-length = ペグは{ $pegs }個必要ですが、{ $text }は{ $given }個です
mastermind-secret-length = 答えのペグは4個から7個ですが、{ $text }は{ $given }個です
mastermind-colour-out-of-range = 色{ $colour }は範囲外です
    .advice = 色は1から{ $colours }までです
mastermind-row-full = 穴はすべて埋まっています。確定するか、変えるペグを選んでください
mastermind-row-unfilled = 先に{ $pegs }個の穴をすべて埋めてください
mastermind-no-secret = 当てる答えがありません
    .advice = 3632のように書いてください
mastermind-stopped = 中止しました
mastermind-secret-or-more = { $text }は、1つの答えとも、答え{ $secret }と別の数とも読めます
    .advice = 答えを区切らずに書くか、id,secret のようなヘッダーで列に名前を付けてください

cli-unreadable = { $path }を読み込めません：{ $cause }
cli-unwritable = { $path }に書き込めません：{ $cause }
cli-stopped = 中止しました
cli-no-window = このビルドではウィンドウを使えません
cli-terminal-instead = { $cause }。代わりにターミナルでプレイします
cli-nothing-to-resume = { $has_earlier ->
    [true] 進行中のゲームがないので、新しく始めます（以前のゲームは `noughts unfinished` で表示できます）
   *[false] 中断したゲームがないので、新しく始めます
}
cli-flag = --{ $name }

cli-no-such-variant = { $game }にその変則ルールはありません
    .advice = { COUNT($flags) ->
        [0] 遊び方は1通りだけです
       *[other] 指定できるのは{ JOIN($flags, between: "、") }です
    }
cli-no-modes = { $game }にモードはありません
cli-no-such-mode = { $game }に{ $mode }というモードはありません
    .advice = モード：{ JOIN($modes, between: "、") }
cli-not-dealt = { $game }は対戦ゲームです。出題できるのはパズルだけです
cli-nothing-to-deal = このモードには出題するものがありません
cli-not-printed = { $game }は紙では遊べないので、印刷できません
cli-sheet-count = 印刷できるのは1問から{ $most }問までです
cli-not-explained = { $game }には手順の解説がありません
    .advice = explain を使えるゲーム：{ JOIN($games, between: "、") }
cli-explained = 第{ $number }問（{ $steps }ステップ）
cli-no-perft = { $game }はパズルです。perft で数えられるのは対戦ゲームだけです

cli-time-left = 残り{ $time }
cli-searched = { COUNT($percent) ->
    [0] { $positions }局面を探索しました。Ctrl-Cで中止します。
   *[other] { $positions }局面を探索しました（この局面の約{ $percent }%）。Ctrl-Cで中止します。
}

cli-history-empty = 終了したゲームはまだありません。
cli-history-no-such-game = { $number }番のゲームはありません
    .advice = 履歴は{ $count }件です
cli-history-unopened = { $number }番のゲームを開けません
cli-heading-game = ゲーム
cli-heading-level = レベル
cli-heading-won = 勝ち
cli-heading-drawn = 引き分け
cli-heading-lost = 負け
cli-heading-streak = 連勝
cli-heading-best-streak = 最多連勝
cli-heading-best-time = 最短タイム

cli-no-engine = { $game }にはエンジン用のプロトコルがありません
    .advice = gomoku と othello にはあります
gomocup-other-board = 盤は15×15です。{ $size }には対応していません
gomocup-other-rules = ルールは「5つ以上」か「ちょうど5つ」のどちらかです
gomocup-not-a-point = { $text }は盤上の点ではありません
gomocup-stones = こちらの石が{ $own }個、相手の石が{ $other }個では、こちらの番になりません
cli-no-such-language = その言語はありません
    .advice = 言語: { JOIN($languages) }

unreadable-io = 読み込めません（{ $cause }）
unreadable-damaged = 壊れています（{ $cause }）
unreadable-newer = 新しいバージョンのNoughtsのものです（形式{ $version }）
unreadable-no-result = 壊れています（結果がありません）
disk-not-a-file = ファイルではありません
disk-too-large = { $mib } MiBを超えています

warning-unreadable = { $file }は{ $fault }。ファイルはそのまま残します。
warning-more-unreadable = ほかにも読み込めない保存ファイルがあります。そのまま残します。
warning-unsaved = ゲームと設定を保存できません：{ $file }：{ $cause }。プレイは続けられます。
warning-no-home = ホームフォルダーがないため、ゲームと設定を保存できません（NOUGHTS_HOME を設定してください）。プレイは続けられます。

players-pair = { $first } 対 { $second }
players-custom = カスタム
players-own = 自分の問題（{ $grade }相当）
players-friend = 友だち
players-numbered = プレイヤー{ $number }
players-level-and-mode = { $level }、{ $mode }
players-no-such-seat = human、random、easy、medium、hard、expert、adaptive のどれかを指定してください

session-with-a-friend = 友だちとの対戦ではできません
session-no-help = 友だちとの対戦中は手助けできません
session-go-to-last-move = 先に最後の手まで進めてください
session-puzzle-is-on = 解きかけのパズルは、最後の手からしか続けられません
    .advice = やり直し（redo）でそこまで進めます
session-nobody-to-resign-to = 投了できるのはCPUとの対戦だけです
session-no-such-game = そのゲームはもうありません
session-in-play-elsewhere = そのゲームは別のウィンドウかターミナルで開かれています
session-no-mistake = 再挑戦するようなミスはありませんでした
session-nothing-to-show = ここで見せられる手順はありません

line-at = { $line }行目：{ $cause }
line-and-move = { $line }行目、{ $cause }
line-stopped = { $line }行目：中止しました
line-too-long = 行の長さが{ $kib } KiBを超えています

input-xml-too-large = XMLファイルは{ $mib } MiBまでです
input-unknown-xml = この種類のXMLは読み込めません
input-whole-games = これは局面ではなく、{ $format }形式の棋譜の始まりです
    .advice = replay コマンドと review コマンドで読み込めます
input-json = これはJSON形式のデータで、読み込めません
    .advice = 1行に1局面ずつ書くか、ヘッダー付きのCSVにしてください
input-rounded = { $number }は表計算ソフトが数値として扱った局面で、丸められているかもしれません
    .advice = 列の書式を文字列にして、入力し直してください
input-no-position = この行は、列{ $column }が空です
input-two-positions = 局面が列{ $column }と列{ $other }のどちらにあるのか分かりません
    .advice = どちらかの名前を変えてください

connect4-id-or-moves = { $number }は、行の番号とも最初の数手とも読めます
    .advice = 手順を区切らずに書くか、id,moves のようなヘッダーで列に名前を付けてください
connect4-score-or-moves = { $number }は、後ろに別の数値が続く評価値とも、手順の続きとも読めます
    .advice = 手順を区切らずに書くか、moves,score,time のようなヘッダーで列に名前を付けてください

code-damaged = コードが間違っているか、途中で切れています
code-no-such-letter = コードに{ $letter }は使われません

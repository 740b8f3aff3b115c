line-at = 第{ $line }行：{ $cause }
line-and-move = 第{ $line }行，{ $cause }
line-stopped = 第{ $line }行：已停止
line-too-long = 这一行超过了{ $kib } KiB

input-xml-too-large = XML文件最大为{ $mib } MiB
input-unknown-xml = 无法读取这种XML
input-whole-games = 这是{ $format }格式的整局棋谱的开头，不是一个局面
    .advice = replay 和 review 命令可以读取它
input-json = 这是JSON格式的数据，无法读取
    .advice = 请每行写一个局面，或使用带表头的CSV
input-rounded = { $number }是被电子表格当成数字的局面，可能已被舍入
    .advice = 请把该列设为文本格式后重新输入
input-no-position = 这一行的{ $column }列是空的
input-two-positions = 局面可能在{ $column }列，也可能在{ $other }列
    .advice = 请给其中一列改名

connect4-id-or-moves = { $number }可能是行的编号，也可能是最初几步
    .advice = 请把着法连着写，或用 id,moves 这样的表头给各列命名
connect4-score-or-moves = { $number }可能是后面还跟着其他数值的分数，也可能是后续的着法
    .advice = 请把着法连着写，或用 moves,score,time 这样的表头给各列命名

code-damaged = 代码有误或不完整
code-no-such-letter = 代码中不会有{ $letter }

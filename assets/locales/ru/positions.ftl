line-at = строка { $line }: { $cause }
line-and-move = строка { $line }, { $cause }
line-stopped = строка { $line }: остановлено
line-too-long = строка длиннее { $kib } КиБ

input-xml-too-large = файл XML может быть не больше { $mib } МиБ
input-unknown-xml = такой вид XML не поддерживается
input-whole-games = это начало целой партии в формате { $format }, а не позиция
    .advice = её читают команды replay и review
input-json = это данные в формате JSON, который не поддерживается
    .advice = укажите по одной позиции в строке или CSV с заголовком
input-rounded = { $number } — позиция, которую редактор таблиц принял за число и мог округлить
    .advice = задайте столбцу текстовый формат и введите её заново
input-no-position = в этой строке столбец { $column } пуст
input-two-positions = позиция может быть и в столбце { $column }, и в столбце { $other }
    .advice = переименуйте один из них

connect4-id-or-moves = { $number } может быть номером строки или первыми ходами
    .advice = запишите ходы слитно или назовите столбцы в заголовке, например id,moves
connect4-score-or-moves = { $number } может быть оценкой, за которой идут другие числа, или следующими ходами
    .advice = запишите ходы слитно или назовите столбцы в заголовке, например moves,score,time

code-damaged = код набран с ошибкой или обрезан
code-no-such-letter = в коде не бывает символа { $letter }

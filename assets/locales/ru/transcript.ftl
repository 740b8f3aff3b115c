file-place = { $line ->
    [0] партия { $game }
   *[other] партия { $game }, строка { $line }
}
file-bad-game = { file-place }: { $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }, ход { $count }: { $cause }
   *[other] { file-place }, ход { $count } ({ $numbered }): { $cause }
}
file-named = { $name }: { $cause }
file-in-setup = расстановка: { $cause }

file-too-large = текст больше { $mebibytes } МиБ
    .advice = разбейте его на несколько файлов
file-not-text = это не текст
    .advice = сохраните партии как простой текст, PGN или PDN
file-json = это данные в формате JSON, который не поддерживается
    .advice = экспортируйте их в CSV или простой текст
file-no-game = в тексте нет партий
file-long-line = строка длиннее { $mebibytes } МиБ
file-open-tag = тег не закрыт
    .advice = запишите его как [Name "значение"]
file-open-comment = комментарий, открытый знаком {"{"}, не закрыт
file-open-variation = вариант, открытый знаком (, не закрыт
file-deep-variations = глубина вложенных вариантов больше { $most }
file-variation-first = { $text } стоит в скобках и может быть как вариантом, так и самой партией
    .advice = уберите скобки или поставьте # перед строкой
file-no-move-after = после номера { $number } нет хода
file-odd-number = после { $number } стоит точка, но это не номер следующего хода
file-other-game = это партия игры «{ $found }», а не «{ $wanted }»
file-chess = это шахматная партия в PGN, а в шахматы здесь не играют
file-not-a-position = { $text } — не позиция игры «{ $game }»
file-out-of-turn = ход приписан не той стороне: сейчас ходят { $side }
file-title-or-moves = { $text } может быть заголовком, а может содержать ходы партии
    .advice = поставьте # перед заголовком или двоеточие между названием и ходами
file-number-or-moves = { $all } — это либо только ходы, либо ходы { $run } и другие числа рядом
    .advice = запишите ходы слитно или добавьте в таблицу заголовок со столбцом "moves"
file-lone-result = перед результатом { $result } нет партии
file-long-table = строк в таблице больше { $most }
    .advice = разбейте её на несколько файлов
file-two-games-in-cell = в ячейке больше одной партии
file-no-moves-column = неясно, в каком из столбцов { JOIN($columns, last: " и ") } записаны ходы
    .advice = назовите его "moves"

remark-on-game = партия { $game }: { $remark }
remark-contradicted = записанный результат ({ $recorded }) противоречит ходам
remark-two-results = записаны два результата, { $one } и { $other }, поэтому не учтён ни один
remark-set-up-anew = строка { $line } задаёт другую позицию, поэтому партия читается с этого места
remark-may-go-on = строки с { $line } по { $last } прочитаны как отдельные партии, но могут быть и одной
    .advice = пронумеруйте ходы, чтобы получилась одна
remark-score = последнее число { $number } в строке { $line } прочитано как оценка, но может быть и ходом
    .advice = чтобы оно стало ходом, запишите его вместе с остальными
remark-may-be-numbered = 1, 2, 3 в начале строк, начиная со строки { $line }, прочитаны как ходы, но могут быть и номерами
    .advice = ставьте после номера точку

replay-unfinished = Не окончена
replay-contradicted = { $result }, но в записи: { $recorded }
review-game = Партия { $number }: { $result }
review-game-between = Партия { $number }, { $first } — { $second }: { $result }
review-only-for-two = «{ $game }» — головоломка, а разбор есть только у игр для двоих

board-cell = { $letter } в клетке { $cell } — не { $first }, не { $second } и не { $empty }
board-turn = очередь хода обозначается как { $first } или { $second }, а не { $letter }
board-length = клеток на доске { $cells }, а символов здесь { $letters }
board-length-with-turn = запись доски — это поля ({ $cells }) и затем { $first } или { $second } для очереди хода, а символов здесь { $letters }
board-row = клеток в ряду { $row } должно быть { $width }
board-rows = рядов на доске { $height }, а здесь их { $rows }
board-trailing = после доски стоит лишнее: { $text }
board-counts = { $first } занимают на доске клеток: { $firsts }, { $second }: { $seconds }
    .advice = { $first } ходят первыми, поэтому у них столько же или на одну больше
board-other-turn = судя по числу фишек, ходят { $side }
board-played-on = { $winner } уже построили линию, поэтому соперник не мог пойти последним

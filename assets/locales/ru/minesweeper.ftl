minesweeper-title = Сапёр
minesweeper-rules = Откройте все клетки без мин. Число показывает, сколько мин в восьми клетках вокруг него. Отмечайте найденные мины флажками; когда у числа все флажки расставлены, откройте его ещё раз, и откроются остальные соседи. Первая клетка всегда безопасна, а дальше, если поле не классическое, хватит одной логики.
minesweeper-controls = Щелчок открывает клетку, правый щелчок или удержание ставит флажок. Щёлкните левой, средней или обеими кнопками число, у которого расставлены все флажки, чтобы открыть клетки вокруг. Колёсико меняет масштаб, перетаскивание двигает поле. Стрелки выбирают клетку, пробел открывает, F ставит флажок, а после P флажки ставятся щелчком.
minesweeper-taps = Касание открывает клетку, удержание ставит флажок; кнопка с флажком меняет их местами. Коснитесь числа, у которого расставлены все флажки, чтобы открыть клетки вокруг. Масштаб меняется двумя пальцами, а перетаскивание двигает поле.
minesweeper-typing = строку и столбец, чтобы открыть клетку, например 3 5, или flag 3 5
minesweeper-cell = Строка { $row }, столбец { $column }
minesweeper-mode-logical = Без гадания
minesweeper-mode-classic = Классика
minesweeper-mode-custom = Своё
minesweeper-place = строка { $row }, столбец { $column }

minesweeper-notice-size = { $width } × { $height }, { minesweeper-mines }
minesweeper-notice-left = Ещё { minesweeper-mines }
minesweeper-mines = { $mines ->
    [one] { $mines } мина
    [few] { $mines } мины
   *[many] { $mines } мин
}
minesweeper-notice-excess = { $flags ->
    [one] { $flags } лишний флажок
    [few] { $flags } лишних флажка
   *[many] { $flags } лишних флажков
}
minesweeper-notice-way-in = Начните с отмеченной клетки: там нет мины
minesweeper-notice-safe = Точно без мины: { $cell }
minesweeper-notice-none-safe = Точно безопасных клеток не было
minesweeper-notice-lost = Мина взорвалась
minesweeper-tool-flag = Флажки
minesweeper-tool-narrower = Сузить
minesweeper-tool-wider = Шире
minesweeper-tool-shorter = Ниже
minesweeper-tool-taller = Выше
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count ->
    [one] { $count } мина
    [few] { $count } мины
   *[many] { $count } мин
}

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = мина

minesweeper-hint-start-in-corner = Первая клетка всегда безопасна, а угол чаще всего открывает целую область.
minesweeper-hint-start-anywhere = Первая клетка всегда открывает целую область, так что начинайте где угодно.
minesweeper-hint-laid-around = Мины расставлены в обход одной клетки ({ $cell }), поэтому она безопасна.
minesweeper-hint-look = { $numbers ->
    [1] Отмеченное число доказывает, что одна из клеток безопасна.
   *[other] Отмеченные числа доказывают, что одна из клеток безопасна.
}
minesweeper-hint-safe = Клетка ({ $cell }) безопасна.
minesweeper-hint-wrong-flag = Флажок ({ $cell }) стоит неверно.
minesweeper-hint-satisfied = Число { $number } ({ $cell }) уже касается { $number ->
    [1] своей мины
   *[other] всех своих мин
}: это { $others ->
    [1] доказывает другое отмеченное число
   *[other] доказывают другие отмеченные числа
}.
minesweeper-hint-overlap = { $others ->
    [0] Числу
   *[other] Кроме мин, которые следуют из других отмеченных чисел, числу
} { $number } ({ $cell }) { $shared ->
    [one] нужна { $shared } мина
    [few] нужны { $shared } мины
   *[many] нужно { $shared } мин
} в клетках, общих с числом { $other_number } ({ $other }), и других мин у того уже быть не может.
minesweeper-hint-together = Будь там мина, отмеченные числа не сошлись бы.
minesweeper-hint-counting = { $mines ->
    [0] Числа уже показывают, где лежит каждая мина.
    [1] Числа выдают все мины, кроме одной, и, как её ни положи, чтобы отмеченные числа сошлись, туда она не попадает.
   *[other] Числа выдают все мины, кроме { $mines }, и, как их ни расставь, чтобы отмеченные числа сошлись, туда ни одна не попадает.
}
minesweeper-hint-rough-guess = Эти числа слишком переплетены для точного подсчёта. По грубой оценке стоит попробовать здесь: { $cell }.
minesweeper-hint-guess = Точно безопасных клеток нет. Лучше всего рискнуть здесь: { $cell }. Вероятность мины — { $has_safer ->
    [true] { $chance } (от более безопасных клеток меньше пользы)
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] .
   *[other] ; вдали от чисел — { $elsewhere }.
}

minesweeper-row-out-of-range = строки { $number } нет
    .advice = строки: от 1 до { $last }
minesweeper-column-out-of-range = столбца { $number } нет
    .advice = столбцы: от 1 до { $last }
minesweeper-no-such-cell = такой клетки нет
minesweeper-flagged = на клетке ({ $cell }) флажок; сначала снимите его
minesweeper-open-already = клетка ({ $cell }) уже открыта
minesweeper-flag-on-open-cell = клетка ({ $cell }) открыта, флажок на неё не поставить
minesweeper-wrong-flag-count = { $number ->
        [one] рядом с этим числом нужен { $number } флажок, а не { $flags }
        [few] рядом с этим числом нужно { $number } флажка, а не { $flags }
       *[many] рядом с этим числом нужно { $number } флажков, а не { $flags }
    }
    .advice = { $cell }
minesweeper-fixed-size = размер меняется только у своего поля и только до первой открытой клетки
minesweeper-flag-before-mines = сначала откройте клетку: мины расставляются в обход неё
minesweeper-not-laid = мины ещё не расставлены

minesweeper-not-a-field = { $text } — не поле
    .advice = запишите строки вида o../.*./..., размер вида 30x16:99 или код
minesweeper-not-a-size = { $text } — не размер
    .advice = запишите ШИРИНАxВЫСОТА:МИНЫ, например 30x16:99 или 30x16:99 classic
minesweeper-not-a-cell = { $text } — не клетка
    .advice = * — мина, . — безопасная клетка, o — клетка, открытая первой
minesweeper-width = ширина должна быть от { $least } до { $most }
minesweeper-height = высота должна быть от { $least } до { $most }
minesweeper-sides = размер поля — { $width }x{ $height }, а каждая сторона должна быть от 1 до { $most }
minesweeper-uneven-rows = строки разной длины: в строке 1 клеток { $width }, а в строке { $row } — { $cells }
minesweeper-no-mines = на поле нужна хотя бы одна мина
minesweeper-too-many-mines = слишком много мин: на поле { $width }x{ $height } помещается не больше { $most }, а на классическом — { $classic }
minesweeper-no-safe-cell = на поле нет безопасных клеток
minesweeper-no-first-cell = на поле нет первой клетки
    .advice = запишите его строки, обозначив эту клетку латинской o
minesweeper-two-first-cells = первой можно открыть только одну клетку
minesweeper-tangled = числа слишком переплетены для точного подсчёта

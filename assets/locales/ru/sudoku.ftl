sudoku-title = Судоку
sudoku-rules = Заполните сетку так, чтобы в каждой строке, каждом столбце и каждом блоке из девяти клеток все цифры от 1 до 9 встречались по одному разу. Решение единственное, и в готовой головоломке гадать не придётся. Чтобы решать свою, введите её исходные цифры и нажмите «Начать».
sudoku-controls = Щёлкните клетку или выберите её стрелками, затем нажмите цифру на клавиатуре или панели. D включает выбор сначала цифры. Shift с цифрой делает пометку, P включает карандаш, F помечает всех кандидатов. Чтобы сделать пометку сразу в нескольких клетках, проведите по ним мышью или удерживайте Shift. Backspace или E стирает. Enter запускает введённую вами головоломку.
sudoku-taps = Коснитесь клетки, а затем цифры. В режиме «Сперва цифра» коснитесь цифры, а затем каждой клетки для неё. Пометки делает карандаш, а также цифра, если перед этим провести по нескольким клеткам.
sudoku-typing = СТРОКА СТОЛБЕЦ ЦИФРА (0 стирает), note СТРОКА СТОЛБЕЦ ЦИФРЫ или fill для всех пометок
sudoku-cell = Строка { $row }, столбец { $column }
sudoku-mode-dealt = Готовая
sudoku-mode-own = Своя

# A place and a house say where, with their preposition, so that no sentence has to decline them.
sudoku-place = в строке { $row }, столбце { $column }
sudoku-row = в строке { $row }
sudoku-column = в столбце { $column }
sudoku-box = { $number ->
    [1] в левом верхнем блоке
    [2] в среднем верхнем блоке
    [3] в правом верхнем блоке
    [4] в левом среднем блоке
    [5] в центральном блоке
    [6] в правом среднем блоке
    [7] в левом нижнем блоке
    [8] в среднем нижнем блоке
   *[9] в правом нижнем блоке
}
sudoku-candidates = { $digit } в { JOIN($cells, last: " и ") }
sudoku-removed = { JOIN($removed, last: ", а также ") }

sudoku-notice-clashes = Цифр в конфликте: { $count }
sudoku-notice-givens = { $count ->
    [0] Введите цифры и начните
   *[other] Введено цифр: { $count }
}
sudoku-notice-left = { $count ->
    [one] Ещё { $count } клетка
    [few] Ещё { $count } клетки
   *[many] Ещё { $count } клеток
}
sudoku-tool-digit = { $digit }
sudoku-tool-erase = Ластик
sudoku-tool-start = Начать
sudoku-tool-pencil = Пометки
sudoku-tool-digit-first = Сперва цифра
sudoku-tool-fill = Все пометки

sudoku-hint-solved = Головоломка решена.
sudoku-hint-clashes = Цифра { $digit } { $cell } неверна: { $house } есть ещё одна.
sudoku-hint-wrong = Цифра { $digit } { $cell } неверна: ни в одном решении её там нет.
sudoku-hint-more-wrong = { $count ->
    [one] Неверна ещё { $count } цифра.
    [few] Неверны ещё { $count } цифры.
   *[many] Неверны ещё { $count } цифр.
}
sudoku-hint-hidden-single = { $struck ->
    [true] Скрытая одиночка: без вычеркнутых вами кандидатов у цифры { $digit } { $house } только одно место — { $cell }.
   *[false] Скрытая одиночка: у цифры { $digit } { $house } только одно место — { $cell }.
}
sudoku-hint-naked-single = { $struck ->
    [true] Голая одиночка: без вычеркнутых вами кандидатов { $cell } может стоять только { $digit }.
   *[false] Голая одиночка: { $cell } может стоять только { $digit }.
}
sudoku-hint-then-hidden-single = Тогда у цифры { $digit } { $house } только одно место — { $cell }.
sudoku-hint-then-naked-single = Тогда { $cell } может стоять только { $digit }.
sudoku-hint-clue-house = Поищите { $house }.
sudoku-hint-clue-hidden = Скрытая одиночка: у цифры { $digit } { $house } только одно место.
sudoku-hint-clue-naked = Голая одиночка: для одной из этих клеток осталась только одна цифра.
sudoku-hint-clue-ruled-out = Пока нельзя поставить ни одной цифры. Найдите приём, который исключает здесь цифру { $digit }.
sudoku-hint-strike = Вычеркните это из своих пометок.
sudoku-hint-locked = Запертые кандидаты: { $base } цифра { $digit } может стоять только { $cover }, поэтому больше нигде { $cover } её нет.
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] Голая пара
    [3] Голая тройка
   *[4] Голая четвёрка
}: в { JOIN($cells, last: " и ") } могут стоять только { JOIN($digits, last: " и ") }, поэтому больше нигде { $house } этих цифр нет.
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] Скрытая пара
    [3] Скрытая тройка
   *[4] Скрытая четвёрка
}: { $house } цифры { JOIN($digits, last: " и ") } могут стоять только в { JOIN($cells, last: " и ") }, поэтому других цифр там нет.
sudoku-hint-fish = { COUNT($base) ->
    [2] X-крыло
    [3] Рыба-меч
   *[4] Медуза
}: { $in_rows ->
    [true] в строках { JOIN($base, last: " и ") } цифра { $digit } может стоять только в столбцах { JOIN($cover, last: " и ") }, поэтому больше нигде в этих столбцах её нет.
   *[false] в столбцах { JOIN($base, last: " и ") } цифра { $digit } может стоять только в строках { JOIN($cover, last: " и ") }, поэтому больше нигде в этих строках её нет.
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY-крыло
   *[3] XYZ-крыло
}: что бы ни стояло в { $pivot } — { JOIN($held, last: " или ") }, — в одной из клеток { JOIN($tips, last: " и ") } окажется { $digit }, поэтому { $digit } не может стоять в { JOIN($targets, last: " или ") }.
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] X-крыло с плавником
    [3] Рыба-меч с плавником
   *[4] Медуза с плавником
}: { $in_rows ->
    [true] если цифры { $digit } нет в { JOIN($fins, last: " или ") }, то в столбцах { JOIN($cover, last: " и ") } она стоит только в строках { JOIN($base, last: " и ") }.
   *[false] если цифры { $digit } нет в { JOIN($fins, last: " или ") }, то в строках { JOIN($cover, last: " и ") } она стоит только в столбцах { JOIN($base, last: " и ") }.
} { sudoku-hint-either-way }
sudoku-hint-either-way = В любом случае это исключает { sudoku-removed }.
sudoku-hint-w-wing = W-крыло: в { JOIN($cells, last: " и ") } могут стоять только { $digit } или { $other }. Будь в обеих клетках { $other }, этой цифре не нашлось бы места { $house }. Значит, в одной из них { $digit }, а это исключает { sudoku-removed }.
sudoku-hint-two-lines = { $parallel ->
    [true] Небоскрёб
   *[false] Воздушный змей
}: { $first } и { $second } у цифры { $digit } по два места. Стоять сразу в { JOIN($near, last: " и ") } она не может, значит, она в { JOIN($far, last: " или ") }, а это исключает { sudoku-removed }.
sudoku-hint-empty-rectangle = Пустой прямоугольник: { $line } цифра { $digit } стоит в { $far } или { $near }. Если она в { $near }, то { $square } она в { JOIN($left, last: " или ") }. { sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] Скрытый прямоугольник
   *[false] Уникальный прямоугольник
}: если бы в { JOIN($corners, last: " и ") } стояли только { JOIN($digits, last: " и ") }, их можно было бы поменять местами, и решений было бы два.
sudoku-hint-rectangle-corner = Другая цифра возможна только в { $corner }, значит, там не { JOIN($digits, last: " и не ") }.
sudoku-hint-rectangle-extra = Значит, в { JOIN($cells, last: " или ") } стоит { $digit }, а это исключает { sudoku-removed }.
sudoku-hint-rectangle-side = { CAPITAL($house) } цифра { $digit } может стоять только в { JOIN($cells, last: " и ") }, так что { $other } в любой из этих клеток привела бы именно к этому. Цифры { $other } нет ни в одной из них.
sudoku-hint-rectangle-lines = { CAPITAL($row) } и { $column } цифра { $digit } может стоять только в этих клетках, а в { $bare } нет третьего кандидата. Значит, в { $corner } не { $other }.
sudoku-hint-colouring = Раскраска: пройдите по строкам, столбцам и блокам, где у цифры { $digit } два места. Она стоит либо в { JOIN($first, last: " и ") }, либо в { JOIN($second, last: " и ") }.
sudoku-hint-colour-clash = Но { $digit } не может стоять сразу в { JOIN($cells, last: " и ") }, а это исключает { sudoku-removed }.
sudoku-hint-two-sets = Почти запертые множества: { COUNT($first) ->
    [1] в { $first } стоит одна из цифр { JOIN($first_digits, last: " и ") }
   *[other] в { JOIN($first, last: " и ") } стоят цифры { JOIN($first_digits, last: " и ") }, кроме какой-то одной
}, а { COUNT($second) ->
    [1] в { $second } — одна из цифр { JOIN($second_digits, last: " и ") }
   *[other] в { JOIN($second, last: " и ") } — цифры { JOIN($second_digits, last: " и ") }, кроме какой-то одной
}.
sudoku-hint-shared-digit = Цифра { $shared } не может входить в оба множества, значит, { $digit } стоит в { JOIN($holders, last: " или ") }, а это исключает { sudoku-removed }.

sudoku-chain-x = X-цепочка
sudoku-chain-xy = XY-цепочка
sudoku-chain-mixed = Цепочка
sudoku-chain-grouped = Цепочка с группами
sudoku-chain-sets = Цепочка с почти запертыми множествами
sudoku-hint-chain = { $name }: допустим, цифры { $digit } нет в { JOIN($cells, last: " и ") }.
sudoku-hint-cell-link = { $opens ->
    [true] Тогда в { $from } стоит { $digit }.
   *[false] Тогда в { $from } не { $gone }, а { $digit }.
}
sudoku-hint-house-link = { $opens ->
    [true] Тогда { $house } она стоит в { JOIN($to, last: " или ") }.
   *[false] Тогда цифры { $digit } нет в { JOIN($from, last: " и ") }, и { $house } она стоит в { JOIN($to, last: " или ") }.
}
sudoku-hint-set-link = { $opens ->
    [true] Тогда
   *[false] Тогда цифры { $gone } нет в { JOIN($from, last: " и ") }, поэтому
} в { JOIN($cells, last: " и ") } стоят { JOIN($digits, last: " и ") }, причём { $digit } — в { JOIN($to, last: " или ") }.
sudoku-hint-chain-ends = Значит, { $digit } стоит в { JOIN($cells, last: " или ") }, а это исключает { sudoku-removed }.
sudoku-hint-chain-ends-differ = Значит, либо { $digit } стоит в { JOIN($cells, last: " или ") }, либо { $last_digit } — в { JOIN($last_cells, last: " или ") }. { sudoku-hint-either-way }

sudoku-hint-net = Форсирующая сеть: допустим, в { $cells } стоит { $digit }.
sudoku-hint-net-digit = Тогда в { $cells } может стоять только { $digit }.
sudoku-hint-net-place = Тогда { $house } цифра { $digit } стоит в { $cells }.
sudoku-hint-net-no-digit = Для { $cells } не остаётся ни одной цифры, а это исключает { sudoku-removed }.
sudoku-hint-net-no-place = Для цифры { $digit } не остаётся места { $house }, а это исключает { sudoku-removed }.

sudoku-hint-trial = Перебор: ни один приём, включая цепочки и форсирующие сети, не даёт здесь цифры. { CAPITAL($cell) } любая цифра, кроме { $digit }, ведёт к противоречию.
sudoku-hint-bad-givens = { CAPITAL($cause) }.
sudoku-hint-can-start = У этих исходных цифр ровно одно решение, можно начинать.
sudoku-hint-several-solutions = У этих исходных цифр несколько решений: { $cell } может стоять { $digit } или { $rival }.
sudoku-hint-no-solution = { $suspects ->
    [0] У этих исходных цифр нет решения, и ошибка не в одной из них, а в нескольких.
   *[other] У этих исходных цифр нет решения. Оно появится, если убрать любую из отмеченных.
}

sudoku-not-a-move = { $text } — не ход
    .advice = введите СТРОКА СТОЛБЕЦ ЦИФРА, всё от 1 до 9; цифра 0 стирает
sudoku-fits-none = цифра { $digit } не подходит ни в одну из этих клеток
sudoku-no-cell-chosen = сначала выберите клетку
sudoku-clash = { $house } цифра { $digit } стоит дважды: { $cell } и { $other }
sudoku-no-solution = у этой головоломки нет решения
sudoku-several-solutions = у этой головоломки несколько решений, нужно больше исходных цифр
sudoku-nothing-to-solve = все клетки заполнены, решать нечего
sudoku-not-started = чтобы делать пометки, сначала начните головоломку
sudoku-started = головоломка уже начата
sudoku-given = цифра { $digit } { $cell } — исходная
sudoku-same-digit = { $cell } уже стоит { $digit }
sudoku-empty = { $cell } и так пусто
sudoku-filled = сначала сотрите цифру { $cell }
sudoku-ruled-out = { $house } уже есть { $digit } — { $other }
sudoku-all-noted = все кандидаты уже помечены

sudoku-not-a-puzzle = { $text } — не головоломка
    .advice = укажите 81 клетку, девять строк или код
sudoku-not-a-cell = { $text } — не клетка
    .advice = используйте цифры от 1 до 9, а для пустой клетки . или 0
sudoku-several-puzzles = в тексте больше одной головоломки
sudoku-cell-count = в головоломке 81 клетка, в одну строку или в девять, а здесь их { $cells }
sudoku-row-length = в строке { $row } должно быть 9 клеток, а их { $cells }
sudoku-row-count = в сетке 9 строк, а здесь их { $rows }
sudoku-too-long = текст головоломки может быть не больше { $kib } КиБ
sudoku-bad-code = в этом коде неверный или пропущенный символ
sudoku-bad-xml = XML здесь повреждён или обрезан
sudoku-no-games = в файле OpenSudoku нет игр
sudoku-no-game-data = у игры нет атрибута "data"
sudoku-bad-game-data = в данных игры ({ $text }) не 81 клетка
sudoku-sukaku = пометки здесь входят в условие, как в формате Sukaku, который не поддерживается
    .advice = укажите цифры, которые сами по себе дают единственное решение

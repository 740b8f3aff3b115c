ultimate-title = Ультимейт
ultimate-usual = Только линии
ultimate-rules = Девять малых досок образуют одну большую. Три знака в ряд выигрывают малую доску, а три малые доски в ряд — партию. Выбранная вами клетка отправляет соперника на малую доску, расположенную так же. Если та выиграна или заполнена, он может пойти на любую открытую. { $rule ->
    [tiebreak] Если линии нет, выигрывает тот, у кого больше малых досок.
   *[none] Если линии нет — ничья.
}
ultimate-controls = Щёлкните клетку на подсвеченной доске. Наведите указатель на клетку, чтобы увидеть, куда она отправит соперника. Работают также стрелки и Enter.
ultimate-taps = Коснитесь клетки на подсвеченной доске. Если клетки мелкие, первое касание показывает, куда отправится соперник, а второе делает ход.
ultimate-typing = две цифры от 0 до 8: малую доску и клетку на ней, например 40
ultimate-cell = Клетка { $name }
ultimate-move = клетка { $mv }
ultimate-side-x = Крестики
ultimate-side-o = Нолики
ultimate-by-count = по малым доскам, { $most }:{ $fewest }

ultimate-side = { $side ->
    [first] крестики
   *[second] нолики
}
ultimate-rival = { $side ->
    [first] нолики
   *[second] крестики
}
ultimate-rival-genitive = { $side ->
    [first] ноликов
   *[second] крестиков
}
# In the accusative.
ultimate-board = { $board ->
    [0] левую верхнюю доску
    [1] верхнюю доску
    [2] правую верхнюю доску
    [3] левую доску
    [4] центральную доску
    [5] правую доску
    [6] левую нижнюю доску
    [7] нижнюю доску
   *[8] правую нижнюю доску
}
ultimate-on-board = { $board ->
    [0] на левой верхней доске
    [1] на верхней доске
    [2] на правой верхней доске
    [3] на левой доске
    [4] на центральной доске
    [5] на правой доске
    [6] на левой нижней доске
    [7] на нижней доске
   *[8] на правой нижней доске
}

ultimate-other-board = последний ход отправляет вас на { ultimate-board }
    .advice = её клетки: от { $board }0 до { $board }8
ultimate-board-closed = игра { ultimate-on-board } окончена
    .advice = открытые доски: { $open }
ultimate-cell-taken = клетка { $cell } занята
    .advice = свободные клетки: { $free }

idea-small-board = Малая доска
idea-small-board-rule = три в ряд выигрывают малую доску, а из таких досок строится большая линия.
idea-bad-send = Опасная отправка
idea-bad-send-rule = посмотрите, на какую доску ваша клетка отправляет соперника и не может ли он её выиграть.
idea-free-move = Свободный ход
idea-free-move-rule = кого отправили на закрытую доску, тот ходит куда угодно и выбирает лучшее место.
idea-small-threat = Малая угроза
idea-small-threat-rule = если у вас два в ряд на малой доске, сопернику уже опасно вас туда отправлять.
idea-small-block = Малый блок
idea-small-block-rule = закройте два в ряд, и на эту доску снова можно спокойно отправлять соперника.
idea-safe-send = Безопасная отправка
idea-safe-send-rule = отправляйте соперника на доску, где он ничего не добьётся.
idea-large-line = Большая линия
idea-large-line-rule = выигрывают только три малые доски в ряд, поэтому боритесь за те, что образуют линию.

ultimate-idea-wins-board = { $moves ->
    [1] { CAPITAL(ultimate-side) } выигрывают { ultimate-board }.
   *[other] Через { moves-counted } { ultimate-side } выигрывают { ultimate-board }.
}
ultimate-idea-gives-board = После этого хода { ultimate-side } попадают на { ultimate-board }, где у них два в ряд, и выигрывают её.
ultimate-idea-free-move = { $moves ->
    [0] После этого хода { ultimate-side } попадают на закрытую доску и могут ходить куда угодно.
   *[other] Скоро у { ultimate-rival-genitive } не будет ничего лучше, чем отправить соперника на закрытую доску, и тогда { ultimate-side } смогут ходить куда угодно.
}
ultimate-idea-threatens = { $moves ->
    [1] { CAPITAL(ultimate-side) } получают два в ряд { ultimate-on-board } и грозят её выиграть.
   *[other] Через { moves-counted } { ultimate-side } получают два в ряд { ultimate-on-board } и грозят её выиграть.
}
ultimate-idea-blocks = { CAPITAL(ultimate-side) } закрывают двойку { ultimate-rival-genitive } { ultimate-on-board }.
ultimate-idea-safe-send = После этого хода { ultimate-rival } попадают на { ultimate-board }, где не могут поставить даже два в ряд.
ultimate-idea-large-line = Через { moves-counted } { ultimate-side } выстраивают три малые доски в ряд.

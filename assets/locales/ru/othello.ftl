othello-title = Отелло
othello-rules = По очереди ставьте фишки; начинают чёрные. Новая фишка должна вместе с одной из ваших зажать прямой ряд фишек соперника, и все зажатые фишки переворачиваются. Если такого хода нет, вы пасуете. Когда ходить не может никто, выигрывает тот, у кого больше фишек.
othello-controls = Щёлкните отмеченное поле или выберите его стрелками и нажмите Enter.
othello-taps = Коснитесь отмеченного поля.
othello-typing = поле от a1 до h8, например f5
othello-cell = { $name }
othello-move = { $mv ->
    [pass] пас
   *[square] { $mv }
}
othello-side-black = Чёрные
othello-side-white = Белые
othello-score = { $black }:{ $white }

othello-side = { $side ->
    [first] чёрные
   *[second] белые
}
othello-rival = { $side ->
    [first] белые
   *[second] чёрные
}
othello-side-genitive = { $side ->
    [first] чёрных
   *[second] белых
}
othello-rival-genitive = { $side ->
    [first] белых
   *[second] чёрных
}

othello-no-pass = у { othello-side-genitive } есть ход, пасовать нельзя
    .advice = { othello-legal-moves }
othello-square-taken = поле { $square } занято
    .advice = { othello-legal-moves }
othello-no-flip = ход { $square } не переворачивает ни одной фишки
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side } должны пасовать
   *[other] { othello-side } могут сыграть { $legal }
}

idea-corner = Угол
idea-corner-rule = угловую фишку нельзя перевернуть, и соседние с ней тоже оказываются в безопасности.
idea-x-square = X-поле
idea-x-square-rule = фишка по диагонали от пустого угла открывает сопернику путь в него.
idea-c-square = C-поле
idea-c-square-rule = через фишку на краю рядом с пустым углом можно взять этот угол.
idea-wedge = Клин
idea-wedge-rule = фишку на краю между двумя чужими трудно перевернуть, а атакует она в обе стороны.
idea-mobility = Мобильность
idea-mobility-rule = сохраняйте много ходов себе и оставляйте мало сопернику, пока у него не останутся одни плохие.
idea-frontier = Граница
idea-frontier-rule = фишки рядом с пустыми полями дают сопернику ходы, поэтому пусть их будет поменьше.
idea-quiet-move = Тихий ход
idea-quiet-move-rule = переворачивайте только внутренние фишки, и вы ничего не откроете сопернику.
idea-tempo = Темп
idea-tempo-rule = ход, не открывающий новых полей, заставляет соперника тратить свои ходы.
idea-parity = Чётность
idea-parity-rule = играйте там, где осталось нечётное число полей, и последний ход там будет вашим.
idea-stable-discs = Стабильные фишки
idea-stable-discs-rule = наверняка пойдут в счёт только те фишки, которые уже нельзя перевернуть.

othello-idea-takes-corner = { CAPITAL(othello-side) } берут угол, который уже не перевернуть.
othello-idea-wins-corner = { $moves ->
    [1] { CAPITAL(othello-side) } открывают себе путь в угол { $corner } и берут его следующим ходом.
   *[other] { CAPITAL(othello-side) } открывают себе путь в угол { $corner } и берут его через { moves-counted }.
}
othello-idea-denies-corner = { CAPITAL(othello-side) } отрезают { othello-rival-genitive } от угла { $corner }.
othello-idea-wedges = { CAPITAL(othello-side) } вклиниваются между двумя краевыми фишками { othello-rival-genitive } и атакуют вдоль края в обе стороны.
othello-idea-forces-pass = { CAPITAL(othello-rival) } остаются без хода и пасуют, так что { othello-side } ходят снова.
othello-idea-few-replies = { $count ->
    [1] У { othello-rival-genitive } остаётся единственный ход, и выбора нет.
   *[other] У { othello-rival-genitive } остаётся { coach-moves }, и никакой другой ход не оставляет им меньше. Кому не хватает ходов, тот скоро сделает плохой.
}
othello-idea-more-moves = { CAPITAL(othello-side) } открывают себе ещё { coach-moves } и сохраняют самый широкий выбор.
othello-idea-starves = { $moves ->
    [1] У { othello-rival-genitive } { othello-safe-moves }.
   *[other] У { othello-rival-genitive } кончаются ходы: через { moves-counted } у них { othello-safe-moves }.
}
othello-safe-moves = { $count ->
    [0] остаются разве что ходы рядом с пустым углом
   *[other] остаётся лишь один ход не рядом с пустым углом
}
othello-idea-gains-stable = { CAPITAL(othello-side) } получают { othello-stable-discs }.
othello-stable-discs = { $count ->
    [one] { $count } фишку, которую
    [few] { $count } фишки, которые
   *[many] { $count } фишек, которые
} уже не перевернуть
othello-idea-last-in-region = { $count ->
    [1] { CAPITAL(othello-side) } занимают одиночное пустое поле, и у { othello-rival-genitive } нет там ответа.
   *[other] { CAPITAL(othello-side) } первыми идут в область { othello-region-size }. Число нечётное, поэтому и последний ход там сделают { othello-side }.
}
othello-idea-tempo = Этот ход не открывает сопернику новых полей, и { othello-rival } теперь должны потратить свой ход.
othello-idea-quiet = Это тихий ход: он переворачивает только внутренние фишки, которые не касаются пустых полей.
othello-idea-small-frontier = Так { othello-side } остаются внутри. Никакой другой ход не делает их границу с пустыми полями короче.
othello-region-size = { $count ->
    [one] из { $count } пустого поля
   *[many] из { $count } пустых полей
}

othello-idea-gives-corner = { $moves ->
    [1] Теперь { othello-rival } могут взять угол { $corner }, который уже не перевернуть.
   *[other] Теперь { othello-rival } могут пробиться к углу { $corner } и взять его через { moves-counted }.
}
othello-idea-beside-corner = { $is_x ->
    [true] Это X-поле, по диагонали от пустого угла { $corner }.
   *[false] Это C-поле, на краю рядом с пустым углом { $corner }.
} { $moves ->
    [1] { CAPITAL(othello-rival) } могут сразу взять этот угол.
   *[other] { CAPITAL(othello-rival) } берут этот угол через { moves-counted }.
}
othello-idea-risks-corner = Это X-поле, по диагонали от пустого угла { $corner }. Через него { othello-rival } до конца партии смогут целиться в этот угол.
othello-idea-allows-wedge = { CAPITAL(othello-rival) } вклиниваются на { $wedge } между двумя краевыми фишками { othello-side-genitive } и атакуют вдоль края в обе стороны.
othello-idea-even-region = Это первый ход в область { othello-region-size }. Число чётное, поэтому последний ход там сделают { othello-rival }.
othello-idea-gives-stable = { CAPITAL(othello-rival) } могут ответить { $reply } и получить { othello-stable-discs }.
othello-idea-opens-moves = Этот ход раскрывает доску для { othello-rival-genitive }: у них на выбор { coach-moves } вместо { $instead }.
othello-idea-loses-moves = { $count ->
    [0] { CAPITAL(othello-rival) } могут ответить { $reply }, и { othello-side } будут вынуждены пасовать.
    [1] У { othello-side-genitive } кончаются ходы: после { $reply } остаётся только один вместо { $instead }.
   *[other] { CAPITAL(othello-side) } теряют свободу: после { $reply } у них на выбор { coach-moves } вместо { $instead }.
}
othello-idea-runs-out = У { othello-side-genitive } кончаются ходы: { othello-when } у них { othello-safe-moves }.
othello-idea-builds-wall = Этот ход переворачивает { $count ->
    [1] фишку
    [one] { $count } фишку
    [few] { $count } фишки
   *[many] { $count } фишек
} на границе, рядом с пустыми полями. Из-за таких фишек у { othello-rival-genitive } ходов больше, а у { othello-side-genitive } — меньше.
othello-idea-allows-quiet = Теперь у { othello-rival-genitive } есть тихий ход { $reply }, который переворачивает только внутренние фишки.
othello-idea-fewer-moves-later = { $count ->
    [0] У { othello-side-genitive } кончаются ходы: { othello-when } им придётся пасовать.
    [1] У { othello-side-genitive } кончаются ходы: { othello-when } остаётся только один вместо { $instead }.
   *[other] { CAPITAL(othello-side) } теряют свободу: { othello-when } у них на выбор { coach-moves } вместо { $instead }.
}
othello-idea-more-replies-later = { CAPITAL(othello-rival) } получают свободу: { othello-when } у них на выбор { coach-moves } вместо { $instead }.
othello-idea-stable-later = { CAPITAL(othello-rival) } набирают фишки, которые уже не перевернуть: { othello-when } таких у них будет { $count } вместо { $instead }.
othello-idea-frontier-later = { CAPITAL(othello-side-genitive) } вытесняют наружу: { othello-when } у них { $count ->
    [one] { $count } фишка
    [few] { $count } фишки
   *[many] { $count } фишек
} рядом с пустыми полями вместо { $instead }. Из-за таких фишек у { othello-rival-genitive } больше ходов.
othello-idea-loses-last-move = Теперь последний ход партии, { $last }, сделают { othello-rival }, и эти фишки обратно уже не перевернуть.
othello-when = { $moves ->
    [1] в следующий раз
   *[other] через { moves-counted }
}

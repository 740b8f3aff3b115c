gomoku-title = Гомоку
gomoku-usual = Пять и больше
gomoku-rules = По очереди ставьте камни на пересечения линий; начинают чёрные. { $rule ->
    [exact] Выигрывают ровно пять своих камней подряд по горизонтали, вертикали или диагонали. Шесть и больше не считаются.
   *[none] Выигрывают пять или больше своих камней подряд по горизонтали, вертикали или диагонали.
}
gomoku-controls = Щёлкните пересечение или выберите его стрелками и нажмите Enter. Колёсико меняет масштаб.
gomoku-taps = Коснитесь пересечения, чтобы прицелиться, и ещё раз, чтобы поставить камень. Масштаб меняется двумя пальцами.
gomoku-typing = пункт от a1 до o15, например h8
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = Чёрные
gomoku-side-white = Белые

gomoku-side = { $side ->
    [first] чёрные
   *[second] белые
}
gomoku-rival = { $side ->
    [first] белые
   *[second] чёрные
}

gomoku-point-taken = в пункте { $point } уже стоит камень
gomoku-off-board = { $text } — за пределами доски
    .advice = пункты: от a1 до o15
gomoku-file-other-board = размер доски в этой партии — { $size }
    .advice = здесь в гомоку играют на доске 15×15
gomoku-file-other-rules = у этой партии другие правила: { $rules }
    .advice = здесь в гомоку играют по правилам «пять и больше» или «ровно пять»
gomoku-file-stray = { $text } не относится к партии
sgf-unclosed = файл SGF обрывается посреди партии
sgf-setup = камни, расставленные в этой партии SGF, не могли быть поставлены по очереди

idea-four = Четвёрка
idea-four-rule = четыре камня с местом для пятого нужно закрывать сразу.
idea-open-four = Открытая четвёрка
idea-open-four-rule = из двух пунктов, дающих пятёрку, закрыть можно только один.
idea-four-three = Вилка 4-3
idea-four-three-rule = пока соперник закрывает четвёрку, открытая тройка становится открытой четвёркой.
idea-double-three = Вилка 3-3
idea-double-three-rule = из двух открытых троек, построенных одним камнем, закрыть можно только одну.
idea-win-by-fours = Выигрыш четвёрками
idea-win-by-fours-rule = ответ на каждую четвёрку вынужден, поэтому их серию можно просчитать до конца.
idea-key-point = Ключевой пункт
idea-key-point-rule = пункт, где соперник создал бы угрозу, часто лучший и для вас.
idea-open-two = Открытая двойка
idea-open-two-rule = с двух камней, у которых есть место с обеих сторон, начинается любая атака.

gomoku-makes = { $when ->
    [now] { CAPITAL(gomoku-side) } получают
    [next] { CAPITAL(gomoku-side) } могут сыграть { $point } и получить
   *[later] Через { moves-counted } { gomoku-side } играют { $point } и получают
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes } четвёрку, которую { gomoku-rival } должны сразу закрыть.
    [open-three] { gomoku-makes } открытую тройку, на которую { gomoku-rival } должны ответить.
    [open-four] { gomoku-makes } два пути к пятёрке. Закрыть можно только один.
    [four-three] { gomoku-makes } сразу четвёрку и открытую тройку. { CAPITAL(gomoku-rival) } должны закрыть четвёрку, и тогда тройку уже не остановить.
   *[double-three] { gomoku-makes } сразу две открытые тройки. Закрыть можно только одну.
}
gomoku-idea-win-by-fours = { CAPITAL(gomoku-side) } выигрывают четвёрками: { JOIN($fours, last: ", а затем ") }. { CAPITAL(gomoku-rival) } вынуждены закрывать каждую.
gomoku-idea-takes-over = { CAPITAL(gomoku-side) } перехватывают атаку и в ближайшие ходы создают больше угроз: { $count } вместо { $instead }.
gomoku-idea-stalls = { CAPITAL(gomoku-rival) } теряют атаку и в ближайшие ходы создают меньше угроз: { $count } вместо { $instead }.
gomoku-idea-key-point = { $stops ->
    [three] Этот ход занимает пункт, где { gomoku-rival } построили бы открытую тройку.
    [four] Этот ход занимает пункт, где { gomoku-rival } построили бы четвёрку и продолжили атаку.
    [fork] Этот ход занимает пункт, где { gomoku-rival } создали бы сразу две угрозы.
   *[open-four] Этот ход закрывает пункт, где { gomoku-rival } получили бы два пути к пятёрке.
}
gomoku-idea-open-two = { $lines ->
    [1] { gomoku-makes } открытую двойку, из которой может вырасти открытая тройка.
    [few] { gomoku-makes } { $lines } открытые двойки, и из каждой может вырасти открытая тройка.
   *[many] { gomoku-makes } { $lines } открытых двоек, и из каждой может вырасти открытая тройка.
}

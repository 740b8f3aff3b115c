coach-estimated = шансы около { $count }%
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] выигрыш с разницей { $count }
        [moves] форсированный выигрыш в { coach-moves }
       *[none] форсированный выигрыш
    }
    [loss] { $unit ->
        [margin] проигрыш с разницей { $count }
        [moves] неизбежный проигрыш в { coach-moves }
       *[none] неизбежный проигрыш
    }
   *[draw] ничья
}
coach-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
# The same for $moves, which many files count.
moves-counted = { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
   *[many] { $moves } ходов
}

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] Поб. { $count }
       *[none] Поб.
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] Пор. { $count }
       *[none] Пор.
    }
   *[draw] Ничья
}

coach-game-over = Игра окончена.
coach-clue-area = Посмотрите на отмеченную часть доски.
coach-clue-idea = { $is_danger ->
    [true] Здесь легко ошибиться. { $title }: { $rule }
   *[false] { $title }: { $rule }
}
coach-only-move = { CAPITAL($mv) } — единственный ход.
coach-play = Лучший ход — { $mv }. { $why }
coach-try = При безошибочной игре соперника проигрывает любой ход, но стоит попробовать такой: { $mv }. { $why }
coach-avoids = Посмотрите, чем плох другой ход ({ $other }). { $fault }
coach-stands = { $verdict ->
    [win] Это выигрывает, хотя простой идеи тут нет. Лучшая игра: { JOIN($line) }.
    [loss] Это упорнее всего, хотя простой идеи тут нет. Лучшая игра: { JOIN($line) }.
   *[draw] Это удерживает ничью, хотя простой идеи тут нет. Лучшая игра: { JOIN($line) }.
}
coach-looks-best = Это выглядит лучше всего, хотя простой идеи тут нет. Вероятное продолжение: { JOIN($line) }.

coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } превращает выигрыш в проигрыш.
   *[draw] { CAPITAL($mv) } превращает ничью в проигрыш.
}
coach-slips-to-draw = { CAPITAL($mv) } упускает выигрыш и ведёт к ничьей.
coach-worsens-loss = { CAPITAL($mv) } ухудшает и без того проигранную позицию.
coach-loses-by-force = { CAPITAL($mv) } форсированно проигрывает.
coach-gives-up-win = { CAPITAL($mv) } упускает верный выигрыш.
coach-misses-chance = { CAPITAL($mv) } упускает более сильное продолжение.
coach-unexplained = { $cost } Простого объяснения этому нет. Лучшая игра: { JOIN($line) }.

coach-would-win = Сразу выигрывал другой ход: { $mv }.
coach-better = Сильнее был другой ход: { $mv }.
coach-better-for = Сильнее был другой ход: { $mv }. { $idea }

review-mark = { $mark ->
    [best] лучший
    [good] хороший
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] зевок
}

review-find = Отличная находка! { $why }
review-rare = Большинство других ходов — ошибки.
review-leads-to = Оценка: { $value }.

review-you = вы
review-computer = компьютер
review-turning-point = Переломным стал ход { $number } ({ $player }): { $mv }.
review-always-lost = { CAPITAL($player) }: при лучшей игре соперника партия была проиграна с самого начала.
review-no-turning-point = { CAPITAL($player) }: ни один отдельный ход не стал причиной поражения.
review-even = Обе стороны обошлись без серьёзных ошибок.

review-try-best = Да, лучше хода нет. { $why }
review-try-good = Да, это хороший ход. { $why }
review-try-same = Так и было сыграно в партии. Попробуйте другой ход.
review-try-better = Уже лучше, но есть ход сильнее. { $why }
review-try-wrong = Нет. { $why } Попробуйте другой ход.

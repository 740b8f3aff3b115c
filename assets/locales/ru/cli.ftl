cli-unreadable = не удаётся прочитать { $path }: { $cause }
cli-unwritable = не удаётся записать { $path }: { $cause }
cli-stopped = остановлено
cli-no-window = в этой сборке нет окна
cli-terminal-instead = { $cause }, поэтому игра пойдёт в терминале
cli-nothing-to-resume = { $has_earlier ->
    [true] текущей игры нет, поэтому начата новая (прежние покажет `noughts unfinished`)
   *[false] неоконченных игр нет, поэтому начата новая
}
cli-flag = --{ $name }

cli-no-such-variant = у игры «{ $game }» нет такого варианта
    .advice = { COUNT($flags) ->
        [0] в неё играют только одним способом
       *[other] она принимает { JOIN($flags, last: " и ") }
    }
cli-no-modes = у игры «{ $game }» нет режимов
cli-no-such-mode = у игры «{ $game }» нет режима { $mode }
    .advice = режимы: { JOIN($modes) }
cli-not-dealt = «{ $game }» — игра для двоих, а создавать можно только головоломки
cli-nothing-to-deal = в этом режиме создавать нечего
cli-not-printed = в игру «{ $game }» нельзя играть на бумаге, поэтому листа для печати нет
cli-sheet-count = головоломок на листе может быть от 1 до { $most }
cli-not-explained = для игры «{ $game }» нет пошагового объяснения
    .advice = explain принимает: { JOIN($games) }
cli-explained = Головоломка { $number }, { $steps ->
    [one] { $steps } шаг
    [few] { $steps } шага
   *[many] { $steps } шагов
}
cli-no-perft = «{ $game }» — головоломка, а perft считает в играх для двоих

cli-time-left = осталось { $time }
cli-searched = { COUNT($percent) ->
    [0] Просмотрено позиций: { $positions }. Ctrl+C — остановить.
   *[other] Просмотрено позиций: { $positions }, текущая решена примерно на { $percent }%. Ctrl+C — остановить.
}

cli-history-empty = Оконченных игр пока нет.
cli-history-no-such-game = игры { $number } нет
    .advice = всего в истории: { $count }
cli-history-unopened = не удаётся открыть игру { $number }
cli-heading-game = Игра
cli-heading-level = Уровень
cli-heading-won = Победы
cli-heading-drawn = Ничьи
cli-heading-lost = Поражения
cli-heading-streak = Серия
cli-heading-best-streak = Лучшая серия
cli-heading-best-time = Лучшее время

cli-no-engine = у игры «{ $game }» нет протокола для движков
    .advice = он есть у gomoku и othello
gomocup-other-board = размер доски — 15 на 15, а не { $size }
gomocup-other-rules = правила — «пять и больше» или «ровно пять»
gomocup-not-a-point = { $text } — не пункт доски
gomocup-stones = ход не может быть моим: камней у меня { $own }, у соперника { $other }
cli-no-such-language = такого языка нет
    .advice = языки: { JOIN($languages) }

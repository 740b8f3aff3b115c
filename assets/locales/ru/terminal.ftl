terminal-opening-duel = { $game }: { $first } — { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }: { $level }
}
terminal-player-you = { $side } (вы)
terminal-player-computer = { $side } (компьютер, { $level })
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
terminal-how-to-type = Введите { $typing }. Справка: help.

terminal-your-move = Ваш ход:
terminal-to-move = { $side } ходят:
terminal-plays = { $side }: ход { $mv }.
terminal-passes = { $side } не могут пойти и пасуют.
terminal-discs = Фишки: { $first }:{ $second }
terminal-pins = { $exact } на месте, { $misplaced } не на месте
terminal-score = Счёт: { $first } { $first_wins }, { $second } { $second_wins }, ничьих { $draws }
terminal-offer-review = Введите review, чтобы увидеть переломный момент партии.
terminal-play-again = Сыграть ещё? (y/n)
terminal-yes-or-no = Введите y (да) или n (нет).
terminal-empty-line = Строка пуста. Введите { $typing }.
terminal-not-utf8 = Эта строка — не текст в UTF-8.
terminal-not-read = Не прочитано: { $cause }.
terminal-goto-usage = Введите goto и число ходов, например goto 4.

terminal-help =
    { $rules }
    Чтобы сделать ход, введите { $typing }. Другие команды:
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      отменить ход; redo возвращает его
    export    игра в виде текста
    quit      выйти; вернуться можно через `noughts play --resume`
    unfinished покажет отложенные игры; resume продолжит одну из них, discard удалит.
terminal-help-duel =
    hint      куда смотреть, затем идея, затем ход
    analyse   оценка каждого хода
    review    разбор всех сделанных ходов
    retry     найти ходы лучше своих ошибок
    goto N    позиция после N ходов
    resign    сдаться компьютеру
terminal-help-puzzle =
    hint      что можно вычислить дальше
    code      код, чтобы передать эту головоломку другу

terminal-hint = Подсказка: { $reason }
terminal-hint-move = Чтобы так пойти, введите { $mv }.
terminal-hint-more = Введите hint ещё раз, чтобы узнать больше.
terminal-line = Вариант: { $line }
terminal-no-review = Это только для игр вдвоём. Здесь поможет hint.
terminal-analysis = Все ходы, начиная с лучшего:
terminal-reviewing = Идёт разбор партии...
terminal-chances = { $side }, шансы по ходам:
terminal-accuracies = Точность: { JOIN($accuracies) }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = Введите retry, чтобы поискать ходы лучше, или goto { $ply }, чтобы переиграть ход { $number }.
terminal-retry-played = Ход { $number } ({ $side }): { $mv }.
terminal-retry-prompt = Найдите ход лучше (или skip, или stop):
terminal-retry-play-on = Чтобы играть дальше оттуда, введите потом goto { $ply }.

unfinished-none = Неоконченных игр нет.
unfinished-progress = { moves-counted }{ $is_practice ->
    [true] , тренировка
   *[false] {""}
}
unfinished-usage = Введите resume N, чтобы продолжить игру из списка, или discard N, чтобы удалить её.
unfinished-no-such-number = неоконченной игры { $number } нет
    .advice = всего в списке: { $count }
unfinished-discarded = Удалено: { $game }, { $players }, { $progress }.

terminal-send-link =
    Отправьте эту ссылку другу:
    { $link }
terminal-link-is-local = Она работает только на этом компьютере.
terminal-may-sit = Введите sit, чтобы занять свободное место.
terminal-time-control = Контроль времени: { $clock }. Часы пойдут после первого хода, когда оба игрока будут здесь.
terminal-clocks = Часы: { $first } { $first_time }, { $second } { $second_time }
terminal-little-time = { $seconds ->
    [one] У вас осталась { $seconds } секунда.
    [few] У вас осталось { $seconds } секунды.
   *[many] У вас осталось { $seconds } секунд.
}
terminal-no-clock = Эта партия идёт без часов.
terminal-nothing-to-withdraw = Вы ничего не предлагали.
terminal-accept = { $offer } Принять? (y/n)
terminal-await-friend = Ждём, когда друг откроет ссылку...
terminal-await-move = Ждём хода: { $player }...
terminal-no-offer = Вам ничего не предлагали.
terminal-no-hints = В игре с другом подсказки выключены.
terminal-no-redo = Чтобы вернуть ход в игре с другом, сделайте его снова.
terminal-not-online = В игре с другом это невозможно.
terminal-unconnected = Соединения ещё нет.
terminal-closed = Соединение закрыто. Подождите его или введите quit, чтобы выйти.
terminal-reconnecting = Нет соединения. Пробуем снова...
terminal-reconnected = Соединение восстановлено.
terminal-abandoned = связь не восстанавливается (ваше место сохранено)
terminal-help-online =
    { $rules }
    Чтобы сделать ход, введите { $typing }.
    Другие команды: resign, draw, undo, rematch, withdraw, clock, name ИМЯ, help, quit.
    До первого хода друга free освобождает его место. Зритель занимает свободное место командой sit.

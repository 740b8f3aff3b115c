level-adaptive = На равных

learn-drill = Задача { $number }
learn-daily-drill = Задача дня
learn-own-mistake = Из вашей партии
learn-step = { $game }  ·  Шаг { $number } из { $count }

learn-find-only = Вы — { $side }. Хороший ход здесь только один. Найдёте?
learn-find-better = Вы — { $side }. В партии вы сыграли здесь так: { $mv }. Найдите ход лучше.
learn-find-idea = { $is_avoided ->
    [true] Вы — { $side }. Осторожно: здесь легко ошибиться. Найдите безопасный ход.
   *[false] Вы — { $side }. Теперь попробуйте сами: найдите ход с этой идеей.
}
learn-play = Сыграйте так: { $mv }.{ learn-why }
learn-go-on = Пока всё верно. Теперь найдите следующий ход.
learn-find-digit = Затем впишите цифру, которая из этого следует.
learn-write-digit = Впишите эту цифру.
learn-play-there = Ответ отмечен на доске.
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] {" "}{ $why }
}

learn-so-far = Да!
learn-right = Отлично!{ learn-why }
learn-judging = Посмотрим…
learn-wrong = Не совсем.{ learn-why }
learn-good-but = Это хороший ход, но идею урока показывает другой. Попробуйте ещё раз.
learn-rule = { $title }: { $rule }
learn-lesson-finished = Вы прошли этот урок.

learn-rated = Ваш рейтинг: { $rating } ({ $change })
learn-not-rated = Без рейтинга: была подсказка или отмена хода
learn-drill-rated = Ваш рейтинг в задачах: { $rating } ({ $change }). Рейтинг этой задачи: { $drill }.
learn-drill-rating = Рейтинг в задачах: { $rating }
learn-lessons-done = Уроки: { $done } из { $count }
learn-mistakes-due = Исправьте { $count ->
    [one] { $count } ошибку
    [few] { $count } ошибки
   *[many] { $count } ошибок
} из своих партий
learn-streak = { $days ->
    [one] Серия: { $days } день
    [few] Серия: { $days } дня
   *[many] Серия: { $days } дней
}

learn-no-such-lesson = урока { $name } нет
    .advice = список покажет `noughts learn --terminal`
learn-no-drills = «{ $game }» — головоломка, для неё есть уроки, но нет задач
learn-no-such-idea = в игре «{ $game }» нет задач на тему { $name }
    .advice = темы: { JOIN($ideas) }
learn-none-found = такая задача для игры «{ $game }» не встретилась в { $games ->
    [one] { $games } партии
   *[many] { $games } партиях
}
session-in-training = в уроке или задаче это невозможно
session-not-that-move = не так; попробуйте ещё раз
session-no-next = это было последнее задание

ui-learn = Учиться
ui-today = Сегодня
ui-courses = Курсы
ui-daily-puzzle = { $game } дня
ui-done = Готово
ui-start-here = Далее
ui-rating = Рейтинг { $rating }
ui-lessons = Уроки
ui-lesson-summary = { CAPITAL($rule) }
ui-practice-heading = Практика
ui-drills = Задачи
ui-drills-note = Найдите единственный хороший ход. Чем вы сильнее, тем труднее задачи.
ui-even-game = На равных
ui-even-game-note = Сыграйте с соперником примерно вашей силы.
ui-adaptive-remark = Вашего уровня
ui-get-hint = Совет
ui-next-lesson = След. урок
ui-lesson-on = Урок: { $title }
ui-missed = { $title }: { learn-misses }
learn-misses = { $count ->
    [one] { $count } промах
    [few] { $count } промаха
   *[many] { $count } промахов
}
ui-practise = Решать
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = Введите { $typing }. Другие команды: hint, skip, quit.
terminal-lesson = Урок: noughts learn { $name }
terminal-offer-drills = Чтобы закрепить: noughts drill { $game } --idea { $idea }
terminal-offer-lesson = Следующий урок: noughts learn { $name } --terminal
cli-lesson = { $game }: { $title }{ $is_done ->
    [true] {" "}(пройден)
   *[false] {""}
}
cli-not-adaptive = «{ $game }» — головоломка, в ней нет соперника, который подстраивается под вас
cli-today =
    Задача дня ({ $game }): { $has_drill ->
        [true] решена
       *[false] noughts today drill
    }
    Судоку дня: { $has_puzzle ->
        [true] решено
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = Результатов пока нет. Начните с `noughts learn`.
cli-progress-rating = { $games ->
    [one] Рейтинг: { $rating }, после { $games } партии
   *[many] Рейтинг: { $rating }, после { $games } партий
}
cli-progress-missed = { $title }: { learn-misses } (noughts drill { $game } --idea { $idea })

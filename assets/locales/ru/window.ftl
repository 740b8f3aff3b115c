ui-program = Noughts
ui-window-title = Noughts: { $game }
ui-no-display = нет дисплея
ui-no-gpu = нет подходящей видеокарты
ui-window-failed = не удаётся открыть окно ({ $cause })

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first } (Ещё { $more } — в потоке ошибок.)
}

ui-all-games = Все игры (Esc)
ui-mute = Без звука (M)
ui-unmute = Включить звук (M)
ui-more = Ещё
ui-pause = Пауза (T)
ui-close = Закрыть (Esc)
ui-count = { $is_taken ->
    [true] Взято { $count }
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] { $side } потеряли шашек: { $count }
   *[false] { $side }: { $count }
}

ui-computer = Компьютер
ui-your-turn = Ваш ход
ui-turn-of = Ход: { $name }
ui-thinking = { $name } в раздумье…
ui-dealing = Создаём…
ui-working = Считаем…
ui-you-must-pass = Вы пасуете
ui-must-pass = { $name }: пас
ui-move-of = Ход { $number } из { $count }
ui-you-win = Победа!
ui-wins = Победа: { $name }
ui-draw = Ничья
ui-practice = Тренировка: игра не идёт в счёт
ui-score-puzzle = Решено { $solved }  ·  Неудач { $lost }
ui-score-computer = Вы { $wins }  ·  Компьютер { $losses }  ·  Ничьи { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  Ничьи { $draws }

ui-tap-again = Коснитесь ещё раз для хода.
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title }: { $choice }
ui-opponent = { $is_duel ->
    [true] Соперник (O)
   *[false] Уровень (O)
}
ui-starter = { $is_duel ->
    [true] Кто начинает (S)
   *[false] Режим (S)
}
ui-versus = ИИ: { $level }
ui-graded = Оценка: { $grade }
ui-two-players = Вдвоём
ui-you-start = Сначала вы
ui-it-starts = Сначала ИИ
ui-computer-starts = Сначала компьютер
ui-names = Имена
ui-invite = Позвать
ui-invite-tip = Игра с другом по ссылке (I)
ui-last-game = Разобрать
ui-last-game-tip = Разобрать только что сыгранную партию (U)
ui-back-to-game = Вернуться к игре
ui-undo = Отмена (U)
ui-redo = Повтор (Y)
ui-hint = Совет (H)
ui-hint-more = Подробнее
ui-analysis-tip = Показать оценку каждого хода (A)
ui-new-game = Новая игра (N)

ui-you-lost = Поражение
ui-solved = Решено!
ui-result-after = { COUNT($result) ->
    [0] За
   *[other] { $result }, за
} { moves-counted }
ui-time-taken = Время { $time }
ui-effort = { $clicks ->
    [one] { $clicks } клик
    [few] { $clicks } клика
   *[many] { $clicks } кликов
}; без аккордов нужно { $par } (3BV)
ui-best-time = Рекорд времени: { $time }
ui-best-streak = Новый рекорд: { $wins ->
    [one] { $wins } победа
    [few] { $wins } победы
   *[many] { $wins } побед
} подряд
ui-review = Разбор
ui-review-tip = Найти переломный момент (R)
ui-play-again = Ещё раз
ui-try-level = Выше: { $level }

ui-no-moves = Ходов пока нет.
ui-listed-move = Ход { $number }: { $mv }
ui-to-start = В начало (Home)
ui-move-back = Ход назад (Page Up)
ui-move-on = Ход вперёд (Page Down)
ui-to-end = В конец (End)

ui-reviewing = Идёт разбор партии…
ui-after-move = После хода { $number }
ui-accuracy = точность
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] Начало
   *[other] Ход { $number }
}
ui-review-move = { $is_turning_point ->
    [true] Переломный ход
   *[false] Ход
} { $number } ({ $player }): { $mv } — { $verdict }
ui-review-verdict = { $mark ->
    [forced] единственный ход
    [find] отличная находка
    [best] лучший ход
    [good] хороший ход
    [inaccuracy] неточность
    [mistake] ошибка
   *[blunder] зевок
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] Оценка: { $value }. { $summary }
}
ui-review-unseen = { $has_idea ->
    [true] Здесь был шанс. Нажмите «Исправить» и найдите его.
   *[false] Был ход сильнее, хотя простого объяснения этому нет. Нажмите «Показать», чтобы увидеть продолжение.
}
ui-review-rule = { $title }: { $rule }
ui-try-again = Исправить
ui-show-me = Показать
ui-answer = Ответ
ui-better-move = Лучший ход
ui-next = Далее
ui-back = Назад
ui-retry-challenge = Ход { $number }: найдите ход лучше, чем { $mv }
ui-retry-prompt = Сделайте ход на доске. Сама партия не изменится.
ui-retry-best = Ход { $number }: лучший ход — { $mv }
ui-retry-found = Ход { $number }: ваша находка — { $mv }
ui-retry-play-on = Сделайте его на доске, чтобы играть дальше.
ui-what-if = А если…
ui-demo-played = Ход { $number }: к чему ведёт { $mv }
ui-demo-better = Ход { $number }: сильнее — { $mv }
ui-demo-tried = Ход { $number }, попытка: { $mv } — { $verdict }
ui-demo-step = На доске ход { $number } ({ $side }): { $mv }.
ui-demo-note = { COUNT($step) ->
    [0] На доске можно попробовать любой ход.
   *[other] { $step } Можно пробовать любой ход.
}

ui-level-remark = { $level ->
    [random] Ходит как попало
    [easy] Для начинающих
    [medium] Видит явные угрозы
    [hard] Редко ошибается
   *[expert] В полную силу
}
ui-at-this-screen = За этим экраном
ui-by-link = По ссылке
ui-best = Рекорд { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = Вы — { $side }
ui-names-advice = Начинает игрок 1. Если начинать по очереди, стороны меняются после каждой партии.
ui-take-turns = Начинать по очереди
ui-save = ОК
ui-paste = Вставить

ui-moves = Список ходов
ui-analysis = Оценка всех ходов
ui-resign = Сдаться
ui-copy-game = Копия игры
ui-copy-position = { $is_dealt ->
    [true] Копировать код
   *[false] Копия позиции
}
ui-open-file = Открыть файл
ui-export = Сохранить в файл
ui-print = Сохранить для печати
ui-zoom-in = Крупнее
ui-zoom-out = Мельче
ui-help = { $has_keys ->
    [true] Правила и клавиши
   *[false] Правила
}

ui-how-to-play = Как играть
ui-key-new = Новая игра
ui-key-undo = Отмена, повтор
ui-key-hint = Совет
ui-key-choices = { $is_duel ->
    [true] Соперник, кто начинает
   *[false] Уровень, режим
}
ui-key-pause = Пауза
ui-key-mute = Звук
ui-key-tab = След. кнопка
ui-key-escape = Назад, все игры

ui-settings = Настройки
ui-language = Язык
ui-language-system = Как в системе
ui-text-size = Размер текста
ui-text-size-is = { $percent }%
ui-theme = Тема
ui-theme-system = Авто
ui-theme-light = День
ui-theme-dark = Ночь
ui-theme-contrast = Контраст
ui-volume = Звук
ui-volume-off = Нет
ui-board = Доска
ui-cell-numbers = Номера клеток
ui-reduce-motion = Меньше анимации
ui-puzzles = Головоломки
ui-show-clock = Показывать время
ui-show-wrong = Показывать ошибки
ui-question-marks = Знаки вопроса
ui-playing-a-friend = Игра с другом
ui-name-is = Ваше имя: { COUNT($name) ->
    [0] нет
   *[other] { $name }
}
ui-server-is = Сервер: { COUNT($server) ->
    [0] этот компьютер
   *[other] { $server }
}

ui-paused = Пауза
ui-go-on = Дальше
ui-resign-question = Сдать партию?
ui-play-on = Играть
ui-discard-question = Удалить эту игру?
ui-discard-detail = { $game }, { $players }, { $progress }. Вернуть её будет нельзя.
ui-keep = Нет
ui-discard = Удалить

ui-back-tip = Назад (Esc)
ui-row = { $title }, { $note }, { $result }, { $detail }
ui-no-match = Ничего не найдено.
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] Идёт игра, ход { $moves }
}

ui-unfinished = Неоконченные игры
ui-unfinished-count = Начатые ({ $count })
ui-no-unfinished = Неоконченных игр нет.
ui-progress = { moves-counted }{ $is_practice ->
    [true] , тренировка
   *[false] {""}
}

ui-history = История
ui-no-history = Здесь появятся сыгранные вами игры.
ui-history-note = { $is_practice ->
    [true] { $players }, тренировка
   *[false] { $players }
}
ui-won = Победы
ui-lost = Неудачи
ui-drawn = Ничьи
ui-you-won = Победа
ui-solved-in = Решено за { $time }

ui-statistics = Статистика
ui-no-statistics = Доиграйте игру, и она будет учтена здесь.
ui-standing-duel = Побед { $wins }  ·  ничьих { $draws }  ·  пор. { $losses }
ui-standing-puzzle = Решено { $wins }  ·  неудач { $losses }
ui-standing-records = { COUNT($time) ->
    [0] Серия { $streak }, лучшая { $best_streak }
   *[other] Рекорд { $time }  ·  Серия { $streak }, лучшая { $best_streak }
}

ui-archive = Игры в файле
ui-search = Поиск
ui-search-advice = Поиск по игроку, турниру, дате или итогу (игр: { $count })
ui-game-number = Игра { $number }
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] Игра { $number }
   *[other] Игра { $number }, ходов: { $moves }
}
ui-not-finished = Не окончена
ui-not-read = Ошибка

ui-game-copied = Игра скопирована.
ui-position-copied = Позиция скопирована.
ui-code-copied = Код скопирован.
ui-link-copied = Ссылка скопирована.
ui-no-code-yet = Код появится, когда головоломка будет начата.
ui-nothing-to-print = Сначала начните головоломку.
ui-not-copied = Не скопировано: { $cause }.
ui-nothing-to-paste = Нет текста для вставки.
browser-link = Чтобы присоединиться к другу, откройте эту ссылку в отдельной вкладке.
browser-no-invite = На этой странице нельзя создать партию по сети. Чтобы сыграть с другом, откройте адрес сервера Noughts или установите игру.
browser-copy-by-hand = Браузер не дал это скопировать. Скопируйте отсюда.
browser-paste-by-hand = Вставьте сюда партию, позицию или код.
browser-no-language = Не удалось загрузить язык «{ $language }». Повторите, когда появится сеть.
browser-close = Закрыть
browser-no-storage = хранилище браузера заполнено или отключено

ui-path = Путь
ui-path-advice = Введите или вставьте путь к файлу с партиями или головоломками.
ui-open = Открыть
ui-cannot-read = не читается { $path }: { $cause }
ui-unread = Не прочитано: { $cause }.
ui-some-unread = Не прочитано игр: { $refused } из { $count }. Первая: { $first }.
ui-only-the-first = Показаны только первые игры: { $count }.
ui-read-with-remarks = { CAPITAL(JOIN($remarks, between: "; ")) }.
ui-saved-as = Сохранено: { $place }
ui-not-exported = Игра не сохранена в файл: { $cause }.
browser-no-download = браузер отклонил скачивание

ui-invite-title = Позвать друга
ui-link-advice = { $is_loopback ->
    [true] Ссылка работает только на этом компьютере.
   *[false] Друг сканирует код или открывает ссылку в любом браузере. Ссылка на этот компьютер работает в той же сети; для игры через интернет укажите сервер в настройках.
}
ui-copy-link = Копировать
ui-link = Адрес
ui-leave = Выйти
ui-join-title = Зайти к другу
ui-join-advice = Вставьте или введите ссылку от друга.
ui-join = Войти
ui-rejoin = Вернуться к другу
ui-rejoin-now = Войти
ui-game-is-open = Ваша партия с другом ({ $game }) ещё открыта.
ui-withdraw = Отозвать
ui-sit = Занять место
ui-free-seat = Освободить второе место
ui-clock = { COUNT($clock) ->
    [0] Без часов
   *[other] { $clock }
}
ui-name-title = Ваше имя
ui-name-advice = Его видят друзья, играя с вами.
ui-server-title = Сервер
ui-server-advice = Адрес общего сервера для игры через интернет. Оставьте пустым, чтобы партии шли на этом компьютере.
ui-no-home = нет домашней папки, чтобы сохранить партию
ui-no-seat = этой партии больше нет

ui-connecting = Подключение…
ui-reconnecting = Переподключение…
ui-not-connected = Нет связи
ui-waiting = Ждём друга
ui-send-the-link = Отправьте ссылку
ui-had-to-pass = { $player }: хода нет — пас.
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name } (вне игры) { $wins }
       *[false] { $name } (офлайн) { $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  Ничьи { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  Зрители { $watchers }
}
ui-offer = { $offer ->
    [draw] Ничья?
    [take-back] Вернуть ход
   *[rematch] Реванш
}
ui-accept = Принять
ui-decline = Отказать

ui-announcement = { JOIN($parts, between: ". ") }
ui-plays = { $side } ходят { $mv }
ui-entered = { $mv }. { $cell }
ui-board-of = Доска: { $game }
ui-cell = { $place }, { $content }{ $is_wrong ->
    [true] , неверно
   *[false] {""}
}{ $is_playable ->
    [true] , можно пойти
   *[false] {""}
}
ui-covered = закрыто
ui-empty = { COUNT($notes) ->
    [0] пусто
   *[other] пометки { $notes }
}
ui-cross = крестик
ui-nought = нолик
ui-digit = { $digit }
ui-flag = флажок
ui-question = знак вопроса
ui-mine = мина
ui-pins = { $exact } на месте, { $misplaced } не на месте
ui-disc = { $ink ->
    [black] чёрная
    [red] красная
    [blue] синяя
    [yellow] жёлтая
    [green] зелёная
    [purple] фиолетовая
    [orange] оранжевая
    [teal] бирюзовая
    [pink] розовая
   *[white] белая
}{ $is_king ->
    [true] {" "}дамка
   *[false] {""}
}

ui-variant = Вариант…
ui-any-board = Любая доска
ui-own-board = Или своя доска
ui-width = Ширина
ui-height = Высота
ui-line = В ряд
ui-less = { $name }: меньше
ui-greater = { $name }: больше
ui-rule = Правило: { $rule }
ui-play = Старт

html-description = Играйте с другом по ссылке. Ничего устанавливать не нужно.
html-tagline = Играйте с другом без установки.
html-needs-script = Странице нужен JavaScript.
html-your-games = Ваши игры
html-new-game = Новая игра
html-game = Игра
html-variant = Вариант
html-you-play = Сторона
html-clock = Часы
html-clock-advice = Минуты каждому и секунды добавки за ход.
html-name-optional = Имя (необязательно)
html-create = Создать
page-either-side = Любая
page-no-clock = Нет
page-against = Соперник: { $opponent }
page-their-move = Чужой ход

html-invitation = Друг зовёт вас сыграть. Ничего устанавливать не нужно.
html-front-page = Все игры
html-sound = Звук
html-menu = Меню
html-players = Игроки
html-board = Доска
html-moves = Ходы
html-step-back = Ход назад
html-step-on = Ход вперёд
html-chances = Шансы по ходам
html-change-name = Изменить имя
html-connecting = Подключение…

html-take-back = Вернуть ход
html-offer-draw = Ничья?
html-resign = Сдаться
html-rematch = Реванш
html-review = Разбор
html-download = Скачать
html-invite = Позвать друга
html-sit = Занять место
html-next-mistake = След. ошибка
html-close = Закрыть
html-try-again = Повторить
html-accept = Принять
html-decline = Отказать
html-withdraw = Отозвать
html-cancel-move = Отменить ход

html-share-game = Поделиться партией
html-games-here = Партии в комнате
html-move-seat = Перейти в другой браузер
html-free-own-seat = Уступить место
html-free-other-seat = Освободить второе место
html-how-to-play = Как играть
html-controls = Чтобы сделать ход, коснитесь доски или используйте стрелки и Enter. Если закрыть страницу, та же ссылка в этом браузере вернёт вас на место.
html-your-name = Ваше имя
html-save = ОК
html-cancel = Отмена
html-resign-question = Сдать партию?
html-play-on = Играть
html-free-question = Освободить второе место?
html-free-advice = Тот, кто его занимает, станет зрителем, а место получит следующий, кто откроет ссылку.
html-free = Освободить
html-link = Адрес
html-qr-code = Ссылка в виде QR-кода
html-share = Послать
html-copy-link = Копировать

page-invite-title = Позвать друга
page-invite-advice = Отправьте ссылку или дайте другу отсканировать код. С вами сыграет тот, кто откроет её первым.
page-watch-title = Поделиться партией
page-watch-advice = Оба места заняты, поэтому открывший ссылку станет зрителем.
page-move-seat-title = Перейти в другой браузер
page-move-seat-advice = Откройте там эту ссылку в течение 15 минут. Она одноразовая и передаёт ваше место, поэтому никому её не показывайте.
page-copied = Ссылка скопирована.
page-copy-by-hand = Ссылка выделена. Скопируйте её.

page-you = Вы
page-add-a-name = Указать имя
page-connected = В сети
page-away = Не в сети
page-gone = Вне игры
page-seat-is-free = Место свободно
page-wins = Побед: { $wins }
page-accuracy = Точность { $percent }%
page-watchers = Зрителей: { $count }
page-time-left = { $player }: оставшееся время

page-title = { $status } · { $game }
page-connecting = Подключение…
page-no-answer-yet = Сервер пока не отвечает.
page-cannot-join = Не удаётся войти
page-disconnected = Нет связи
page-reconnecting = Переподключение…
page-seat-is-kept = Ваше место и партия сохранены.
page-host-is-away = Компьютер создателя партии не отвечает. Партия сохранится, пока он не ответит.
page-host-has-left = Создатель партии ушёл, и комната закрыта.
page-connection-closed = Соединение закрыто.
page-your-move = Ваш ход
page-to-move = { $side } ходят
page-waiting = Ждём друга
page-you-play = Ваша сторона: { $side }.
page-clock-waits = Часы пойдут после первого хода, когда вы оба будете здесь.
page-you-played = Вы сделали ход: { $mv }.
page-played = { $player }: ход { $mv }.
page-you-passed = У вас не было хода — пас.
page-passed = { $player }: хода нет — пас.
page-you-won = Победа!
page-you-lost = Поражение.
page-left = { $player } больше не в игре.
page-watching = { $why ->
   *[seats_taken] Оба места заняты, поэтому вы зритель.
    [seat_free] Вы зритель, но есть свободное место.
    [freed] Ваше место освободили, теперь вы зритель.
    [moved] Вы перенесли своё место в другой браузер, здесь вы зритель.
}
page-sending = Отправка хода…
page-unsent = Ход { $mv } ещё не отправлен. Пока можно выбрать другой.

page-you-offer = { $offer ->
   *[draw] Вы предлагаете ничью.
    [take_back] Вы просите отменить ход.
    [rematch] Вы предлагаете реванш.
}
page-offers = { $offer ->
   *[draw] { $player }: предложение ничьей.
    [take_back] { $player }: просьба отменить ход.
    [rematch] { $player }: предложение реванша.
}

page-joined = { $player } теперь в игре.
page-back = { $player } снова в игре.
page-is-disconnected = { $player } не в сети.
page-freed = { $side }: место снова свободно.
page-taken-back = Ход отменён.
page-declined = { $offer ->
   *[draw] { $player } против ничьей.
    [take_back] { $player } против отмены хода.
    [rematch] { $player } против реванша.
}
page-withdrawn = { $offer ->
   *[draw] { $player }: предложение ничьей отозвано.
    [take_back] { $player }: просьба отменить ход отозвана.
    [rematch] { $player }: предложение реванша отозвано.
}
page-not-your-turn = Сейчас не ваш ход.
page-only-watching = В этой партии вы только зритель.
page-tap-again = Коснитесь ещё раз для хода.
page-no-move-there = Туда пойти нельзя.
page-piece-cannot-go = Эта шашка туда не ходит.
page-pick-a-piece = Выберите отмеченную шашку.
page-move-overtaken = Партия ушла вперёд раньше, чем удалось отправить ход.
page-key-spent = Эта ссылка для переноса места уже использована или устарела.
page-unreachable = Сервер сейчас недоступен.

page-no-moves = Ходов пока нет
page-at-the-start = Начало
page-move-of = Ход { $number } из { $count }
page-move-label = Ход { $number }: { $mv }
page-game-heading = Партия { $number }: { $first } — { $second }
page-game-and-result = { $heading }. { $result }.
page-sentences = { $first } { $second }
page-in-progress = Идёт игра
page-reviewing = Идёт разбор партии…
page-review-share = Готово { $percent }%.
page-review-queue = { $ahead ->
    [one] Перед вами в очереди { $ahead } разбор.
    [few] Перед вами в очереди { $ahead } разбора.
   *[many] Перед вами в очереди { $ahead } разборов.
}

page-cell-in-column = столбец { $name }, ряд { $row }
page-cell-unused = не используется
page-cell-empty = пусто
page-cell-king = { $side }, дамка
page-cell-last-move = последний ход
page-cell-selected = выбрано
page-cell-unsent = ещё не отправлено
page-cell-playable = можно пойти

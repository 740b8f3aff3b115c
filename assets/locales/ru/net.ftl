net-not-for-two = «{ $game }» — игра для одного, приглашать некого
net-listen = не удаётся принимать соединения на { $address }: { $cause }
net-folder = не удаётся писать в { $path }: { $cause }
net-database = не удаётся открыть базу данных { $path }: { $cause }
net-database-in-use = база данных { $path } занята другим сервером
net-database-damaged = база данных { $path } повреждена ({ $cause }) и оставлена как есть
    .advice = замените её резервной копией или уберите, чтобы начать заново
net-no-database = базы данных { $path } нет
    .advice = укажите её через --database
net-backup-exists = { $path } уже существует, а резервная копия файлы не перезаписывает
net-ticket = билет { $path } { $fault }, поэтому вернуться на его место нельзя
    .advice = уберите его, чтобы войти как новый игрок
net-seat-in-use = эта партия открыта в другом окне или терминале
net-runtime = не удаётся запустить сеть: { $cause }
net-no-home = нет домашней папки, чтобы сохранить партию
    .advice = задайте NOUGHTS_HOME
net-server-setting = сервер в настройках
host-resuming = возвращаемся к вашей неоконченной партии (--new создаст новую комнату)

link-not-an-address = { $text } — не веб-адрес
    .advice = примеры: https://example.org или 192.168.1.5:3339
link-no-room = в ссылке не указана комната
    .advice = в конце должны стоять /r/ и 20 символов
link-cut = конец ссылки обрезан или набран с ошибкой
secret-letters = нужны цифры и латинские буквы, кроме i, l, o и u, всего { $length }
name-control = в имени не может быть управляющих символов
name-too-long = символов в имени может быть не больше { $most }, а здесь их { $length }
name-blank = имя пустое
clock-not-a-clock = { $text } — не контроль времени
    .advice = запишите минуты+секунды, например 5+3
clock-out-of-range = на партию даётся от полсекунды до { $most } мин, а добавка — не больше { $most } с

# A player can be a side, which is plural, or a name of any gender, so no verb agrees with one.
room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
room-joined = { $player } теперь в игре.
room-renamed = { $old } теперь { $player }.
room-back = { $player } снова в игре.
room-disconnected = { $player } не в сети.
room-left = { $player } больше не в игре.
room-freed = { $side }: место снова свободно.
room-watching = { $why ->
   *[seats-taken] Оба места заняты, поэтому вы зритель.
    [seat-free] Вы зритель, но есть свободное место.
    [freed] Ваше место освободили, теперь вы зритель.
    [moved] Ваше место перенесено в браузер, здесь вы зритель.
}
room-taken-back = Ход отменён.
room-you-offer = { $offer ->
   *[draw] Вы предлагаете ничью.
    [take-back] Вы просите отменить ход.
    [rematch] Вы предлагаете реванш.
}
room-offers = { $offer ->
   *[draw] { $player }: предложение ничьей.
    [take-back] { $player }: просьба отменить ход.
    [rematch] { $player }: предложение реванша.
}
room-you-decline = { $offer ->
   *[draw] Вы отказываетесь от ничьей.
    [take-back] Вы отказываете в отмене хода.
    [rematch] Вы отказываетесь от реванша.
}
room-declines = { $offer ->
   *[draw] { $player } против ничьей.
    [take-back] { $player } против отмены хода.
    [rematch] { $player } против реванша.
}
room-you-withdraw = { $offer ->
   *[draw] Вы отзываете предложение ничьей.
    [take-back] Вы больше не просите отменить ход.
    [rematch] Вы отзываете предложение реванша.
}
room-withdraws = { $offer ->
   *[draw] { $player }: предложение ничьей отозвано.
    [take-back] { $player }: просьба отменить ход отозвана.
    [rematch] { $player }: предложение реванша отозвано.
}

room-board-changed = позиция изменилась раньше, чем пришёл этот ход
room-not-over = партия ещё не окончена
room-no-such-offer = такого предложения не было
room-no-opponent = второе место ещё никто не занял
room-nothing-to-withdraw = вы не делали такого предложения
room-opponent-left = соперник вышел из игры
room-no-free-seat = оба места заняты
room-already-seated = у вас уже есть место
room-seat-has-moved = место можно освободить только до первого хода с него
room-not-the-host = это может только создатель комнаты
room-clock-is-agreed = когда оба места заняты, контроль времени менять нельзя
room-nothing-to-take-back = у вас нет хода, который можно отменить

client-server-says = { $text }
client-unconnected = Нет соединения с игрой.
client-not-a-move = { $text } — не ход.
client-no-answer = Сервер не отвечает.
client-closed = Сервер закрыл соединение.
client-no-variants = Этот сервер слишком стар для такого варианта. Обновите его или создайте партию на этом компьютере.
client-cannot-follow = Программа не может следить за партией ({ $cause }). Откройте ссылку в браузере.
client-unreachable = Нет связи с { $server }: { $cause }.
client-busy = сервер перегружен
client-down = игровой сервер там не работает
client-foreign = ответ { $status } не похож на ответ сервера Noughts
client-timeout = сервер не отвечает

server-listening = Сервер слушает { $address }
server-no-game-here = Здесь нет игры
server-start-a-game = Начать игру
server-too-busy = Сервер занят
server-try-again = Повторить
server-no-front-page = Это личный компьютер игрока, и на нём идёт только его партия. Попросите ссылку на неё.
server-cut-link = Ссылка обрезана или набрана с ошибкой: в конце должно быть 20 цифр и букв. Попросите её ещё раз.
server-not-found = Здесь ничего нет. Проверьте, целиком ли скопирована ссылка.
server-busy = На сервере достигнут предел соединений: { $most }. Попробуйте позже.
server-too-many-rooms = С вашего адреса создано слишком много партий: предел — { $most } в час. Попробуйте через несколько минут.
server-made-way = Сервер заполнен, а эта партия не была начата, поэтому она уступила место новой.
server-host-moved-on = По этой ссылке нет партии. Её создатель ушёл насовсем: попросите новую ссылку.
server-no-such-game = Этой партии на сервере больше нет.
server-review-title = Ход { $number } ({ $player }): { $mv } — { $mark }
server-review-too-early = Разобрать партию можно, когда она окончена.
server-review-too-long = Сервер разбирает партии, в которых ходов не больше { $most }. Скачайте эту и откройте её в Noughts.
server-reviews-busy = Сервер занят другими разборами ({ $most }). Попробуйте через минуту.
server-full = На сервере достигнут предел комнат: { $most }. Попробуйте позже.
server-room-full = Оба места заняты, и в комнате достигнут предел зрителей: { $most_watchers }.
server-no-room = По этой ссылке нет партии. Возможно, ссылка устарела: попросите новую.
server-unreadable-room = Сервер не может прочитать эту партию. Она повреждена или создана в более новой версии.
server-replaced = Ваше место теперь открыто где-то ещё.
server-watching = В этой партии вы только зритель.
server-storage = Серверу не удалось это сохранить. Попробуйте ещё раз.
server-no-hello = Приветствие (hello) не пришло вовремя.
server-silence = Соединение перестало отвечать.
server-not-text = Сообщения должны быть текстовыми.
server-not-utf8 = Сообщения должны быть в UTF-8.
server-too-long = Байтов в сообщении может быть не больше { $most }.
server-too-fast = Предел сообщений для одного соединения — { $most } в секунду.
server-malformed = Не удаётся прочитать сообщение: { $cause }.
server-version = У сервера версия протокола { $ours }, а не { $version }. Откройте ссылку в браузере или обновите ту программу, что старее.

rooms-unstarted = не начата
rooms-playing = { moves-counted }
rooms-finished = окончена
rooms-fault = комната { $id } { $fault }
rooms-checked = Все страницы целы. Комнат: { $rooms }. Прошлых партий: { $games }. Не читается: { $faults }.
rooms-backed-up = Скопировано комнат в { $path }: { $rooms }.
rooms-pruned = { $dry_run ->
    [true] Было бы удалено комнат: { $rooms }.
   *[false] Удалено комнат: { $rooms }.
}

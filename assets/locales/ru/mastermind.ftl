mastermind-title = Мастермайнд
mastermind-rules = Разгадайте шифр — ряд цветных фишек, — пока не кончились попытки. Цвета могут повторяться. Каждая попытка получает метку «на месте» за каждую фишку верного цвета на верном месте и метку «не на месте» за каждую другую фишку верного цвета. Метки не говорят, к каким фишкам они относятся.
mastermind-controls = Чтобы заполнить ряд, щёлкайте или перетаскивайте цвета либо нажимайте их номера, а затем нажмите Enter. Чтобы заменить фишку, щёлкните лунку или выберите её стрелками; щелчок по прежней фишке копирует её. Backspace стирает.
mastermind-taps = Чтобы заполнить ряд, касайтесь цветов или перетаскивайте их в лунки, а затем нажмите «Готово». Коснитесь лунки, чтобы заменить фишку, или прежней фишки, чтобы скопировать её.
mastermind-typing = цифру цвета для каждой фишки, например 1122
mastermind-cell = { $name ->
    [guess] Попытка { $row }, фишка { $column }
    [pins] Попытка { $row }, метки
    [secret] Шифр, фишка { $column }
   *[other] Ряд { $row }, столбец { $column }
}
mastermind-pin-exact = На месте: верный цвет на верном месте
mastermind-pin-misplaced = Не на месте: верный цвет на другом месте
mastermind-mode-break = Отгадать
mastermind-mode-set = Загадать
mastermind-colour = { $colour ->
    [1] красный
    [2] синий
    [3] жёлтый
    [4] зелёный
    [5] фиолетовый
    [6] оранжевый
    [7] бирюзовый
   *[8] розовый
}

mastermind-notice-set = Загадайте шифр, цвета 1–{ $colours }
mastermind-notice-guess = { $left ->
    [1] Последняя попытка, цвета 1–{ $colours }
    [one] Ещё { $left } попытка, цвета 1–{ $colours }
    [few] Ещё { $left } попытки, цвета 1–{ $colours }
   *[many] Ещё { $left } попыток, цвета 1–{ $colours }
}
mastermind-tool-colour = { CAPITAL($name) } ({ $colour })
mastermind-tool-erase = Убрать
mastermind-tool-guess = Готово
mastermind-tool-set = ОК

mastermind-result-solved = { $computer ->
    [true] компьютером за
   *[false] за
} { $guesses ->
    [one] { $guesses } попытку
    [few] { $guesses } попытки
   *[many] { $guesses } попыток
}
mastermind-result-lost = { $computer ->
    [true] компьютера (был загадан шифр { $secret })
   *[false] (был загадан шифр { $secret })
}

mastermind-hint-set-secret = Загадайте любой шифр из { $pegs } фишек; цвета могут повторяться.
mastermind-hint-try = { $count ->
    [1] Подходит только один шифр: { $guess } ({ JOIN($colours) }).
   *[other] { $fits ->
        [true] Подходящих шифров: { JOIN($groups, between: " ") }. Попробуйте { $guess } ({ JOIN($colours) }).
       *[false] Подходящих шифров: { JOIN($groups, between: " ") }. Попробуйте { $guess } ({ JOIN($colours) }): этого ряда среди них нет, зато он лучше всего сужает выбор.
    }
}
mastermind-hint-ruled-out = Ряд { $row } исключает попытку { $late }: будь шифром { $guess }, в том ряду было бы { $exact } на месте и { $misplaced } не на месте.

mastermind-not-pegs = { $text } — не ряд фишек
    .advice = запишите каждый цвет цифрой, например 1122
mastermind-guess-length = фишек в ряду должно быть { $pegs }, а в { $text } их { $given }
mastermind-secret-length = в шифре от 4 до 7 фишек, а в { $text } их { $given }
mastermind-colour-out-of-range = цвета { $colour } нет
    .advice = цвета: от 1 до { $colours }
mastermind-row-full = ряд заполнен; подтвердите его или выберите фишку для замены
mastermind-row-unfilled = сначала заполните все { $pegs ->
    [few] { $pegs } лунки
   *[many] { $pegs } лунок
}
mastermind-no-secret = нет шифра, который нужно разгадать
    .advice = укажите его, например 3632
mastermind-stopped = остановлено
mastermind-secret-or-more = { $text } может быть одним шифром или шифром { $secret } рядом с другим числом
    .advice = запишите шифр слитно или назовите столбцы в заголовке, например id,secret

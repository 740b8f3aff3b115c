connect4-title = Четыре в ряд
connect4-rules = По очереди бросайте фишки в столбцы; начинают красные. Выигрывают четыре свои фишки в линию: по горизонтали, вертикали или диагонали. Если доска заполнена, а линии нет, — ничья.
connect4-controls = Щёлкните столбец или нажмите его номер, от 1 до 7. Работают также стрелки и Enter.
connect4-taps = Коснитесь столбца.
connect4-typing = номер столбца от 1 до 7
connect4-cell = Столбец { $name }, ряд { $height }
connect4-move = столбец { $mv }
connect4-side-red = Красные
connect4-side-yellow = Жёлтые

connect4-side = { $side ->
    [first] красные
   *[second] жёлтые
}
connect4-rival = { $side ->
    [first] жёлтые
   *[second] красные
}
connect4-side-genitive = { $side ->
    [first] красных
   *[second] жёлтых
}

connect4-column-full = столбец { $column } заполнен
    .advice = свободные столбцы: { $free }

idea-under-threat = Ход под угрозу
idea-under-threat-rule = каждая фишка — опора для следующей, поэтому смотрите на клетку над своей.
idea-wasted-threat = Потерянная угроза
idea-wasted-threat-rule = не занимайте клетку под своей угрозой, оставьте это сопернику.
idea-stacked-threats = Угроза над угрозой
idea-stacked-threats-rule = закрывая нижнюю угрозу, соперник открывает верхнюю.
idea-waiting-threat = Отложенная угроза
idea-waiting-threat-rule = угроза, до которой пока не достать, не пускает соперника в свой столбец.
idea-odd-threat = Нечётная угроза
idea-odd-threat-rule = когда доска заполняется, ряды 3 и 5 обычно достаются красным, поэтому угроза нужна им там.
idea-even-threat = Чётная угроза
idea-even-threat-rule = когда доска заполняется, ряды 2, 4 и 6 обычно достаются жёлтым, поэтому угроза нужна им там.
idea-zugzwang = Цугцванг
idea-zugzwang-rule = пропускать ход нельзя, и тому, у кого кончились безопасные столбцы, придётся пойти под угрозу.

connect4-gets = { $when ->
    [already] { CAPITAL(connect4-side) } уже создали
    [now] { CAPITAL(connect4-side) } создают
    [next] { CAPITAL(connect4-side) } могут пойти в столбец { $mv } и создать
   *[later] Через { moves-counted } { connect4-side } создают
}
connect4-parity = { $is_favoured ->
    [true] { " " }{ $side ->
        [first] Когда доска заполняется, нечётные ряды обычно достаются красным.
       *[second] Когда доска заполняется, чётные ряды обычно достаются жёлтым.
    }
   *[false] { "" }
}
connect4-idea-under-threat = { CAPITAL(connect4-rival) } ходят прямо под угрозу { connect4-side-genitive } в столбце { $column }. Теперь { connect4-side } могут бросить фишку сверху и выиграть.
connect4-idea-wasted-threat = { CAPITAL(connect4-side) } ходят прямо под свою угрозу в столбце { $column }. Теперь { connect4-rival } могут её закрыть, и угрозы больше нет.
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets } тройку, открытую с обоих концов. { CAPITAL(connect4-rival) } могут закрыть только один.
    [stacked] { connect4-gets } две угрозы в столбце { $column }, одну над другой. Если закрыть нижнюю, откроется верхняя.
    [waiting] { connect4-gets } угрозу в ряду { $row } столбца { $column }. Она дождётся второй угрозы, и отразить обе { connect4-rival } не смогут.
    [zugzwang] { connect4-gets } угрозу в ряду { $row } столбца { $column }, под которую { connect4-rival } в конце концов будут вынуждены пойти.{ connect4-parity }
   *[lone] { connect4-gets } угрозу в ряду { $row } столбца { $column }, так что { connect4-rival } не могут безнаказанно пойти под неё.{ connect4-parity }
}

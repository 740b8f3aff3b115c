checkers-title = Шашки
checkers-rules = Это английские шашки: начинают чёрные. Простая шашка ходит на одно поле вперёд по диагонали или бьёт, перепрыгивая вперёд через шашку на свободное поле за ней. Бить обязательно, и бить нужно до конца. Дойдя до последнего ряда, шашка становится дамкой, и ход заканчивается; дамка ходит так же, но ещё и назад. Кому нечем ходить, тот проиграл. Ничья наступает, если позиция повторилась трижды или стороны сделали по сорок ходов одними дамками без взятий.
checkers-controls = Щёлкните шашку, а затем каждое поле, на которое она встаёт, или перетащите её. Работают также стрелки и Enter.
checkers-taps = Коснитесь шашки, а затем каждого поля, на которое она встаёт, или перетащите её.
checkers-typing = поля хода, например 11-15, 15x24 или 9x18x27
checkers-cell = Поле { $name }
checkers-move = { $mv }
checkers-side-black = Чёрные
checkers-side-white = Белые
checkers-notice-capture = { CAPITAL(checkers-side) } должны бить

checkers-side = { $side ->
    [first] чёрные
   *[second] белые
}
checkers-rival = { $side ->
    [first] белые
   *[second] чёрные
}
checkers-side-genitive = { $side ->
    [first] чёрных
   *[second] белых
}
checkers-rival-genitive = { $side ->
    [first] белых
   *[second] чёрных
}

checkers-unplayable = { $cause }
    .advice = ходы: { $moves }
checkers-light-square = шашки ходят только по тёмным полям
checkers-many-moves-end = на поле { $to } ведёт несколько ходов, сначала выберите шашку
checkers-many-captures-end = на поле { $to } ведёт несколько взятий, делайте по одному прыжку
checkers-capture-goes-on = { COUNT($landings) ->
    [0] с поля { $at } нужно бить дальше
   *[other] с поля { $at } нужно бить дальше, на { JOIN($landings, between: " или ") }
}
checkers-crowning-ends-move = на поле { $at } шашка становится дамкой, и ход заканчивается
checkers-move-ends = ход заканчивается на поле { $at }
checkers-no-piece = у { checkers-side-genitive } нет шашки на поле { $from }
checkers-rivals-piece = на поле { $from } шашка { checkers-rival-genitive }, а ходят { checkers-side }
checkers-blocked = шашка на поле { $from } заперта
checkers-must-capture = { checkers-side } должны бить шашкой с поля { JOIN($jumpers, between: " или ") }
checkers-square-taken = поле { $to } занято
checkers-backwards = назад ходит только дамка
checkers-nothing-to-jump = между полями { $from } и { $to } нет шашки { checkers-rival-genitive }, которую можно побить
checkers-not-a-step = поле { $to } не соседнее по диагонали с полем { $from }
checkers-too-big-to-solve = шашек в позиции: { $count }, а решаются позиции, где их не больше { $most }

idea-loose-piece = Незащищённая шашка
idea-loose-piece-rule = шашку, за которой свободно, можно побить, поэтому смотрите, кто побьёт в ответ.
idea-attack = Нападение
idea-attack-rule = на угрозу выиграть шашку приходится отвечать, и это даёт темп.
idea-rescue = Защита
idea-rescue-rule = если на шашку напали, уведите её, закройте поле за ней или приготовьтесь бить в ответ.
idea-double-jump = Двойное взятие
idea-double-jump-rule = шашки, стоящие через одно поле, можно снять все за один ход.
idea-two-for-one = Две за одну
idea-two-for-one-rule = бить обязательно, поэтому жертвой можно подставить шашки соперника под длинный удар.
idea-breeches = Любки
idea-breeches-rule = дамка, вставшая между двумя шашками, нападает на обе, а уйти успеет только одна.
idea-double-attack = Двойное нападение
idea-double-attack-rule = когда под боем сразу две шашки, один ход редко спасает обе.
idea-squeeze = Зажим
idea-squeeze-rule = нападите на шашку, у которой нет ни отхода, ни поддержки, и она пропала.
idea-no-safe-move = Цугцванг
idea-no-safe-move-rule = пропускать ход нельзя, и тому, у кого кончились безопасные ходы, придётся что-то отдать.
idea-opposition = Оппозиция
idea-opposition-rule = когда в окончании шашки стоят друг против друга, уступает тот, чей ход.
idea-runaway = Прорыв
idea-runaway-rule = шашка, которой ничто не мешает, проходит в дамки.
idea-back-rank = Первый ряд
idea-back-rank-rule = шашки вашего первого ряда не пускают соперника в дамки, поэтому трогайте их последними.
idea-bridge = Мост
idea-bridge-rule = две шашки на полях 1 и 3 или 30 и 32 вдвоём охраняют весь первый ряд.
idea-trade = Размен при перевесе
idea-trade-rule = с каждым равным разменом лишняя шашка значит всё больше.

checkers-who = { $moves ->
    [0] { CAPITAL(checkers-side) }
    [1] Ходом позже { checkers-side }
   *[other] Через { moves-counted } { checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] Шашка на поле { $at } как была под боем, так и осталась. { CAPITAL(checkers-side) } забирают её даром: { $capture }.
   *[false] Шашка на поле { $at } осталась без защиты. { CAPITAL(checkers-side) } забирают её даром: { $capture }.
}
checkers-idea-double-jump = { CAPITAL(checkers-side) } могут побить { checkers-pieces-won } одним ходом: { $capture }.
checkers-idea-best-capture = { $lost ->
    [0] { CAPITAL(checkers-side) } берут { checkers-pieces-won }, а { checkers-rival } не могут побить в ответ.
   *[other] { CAPITAL(checkers-side) } берут { checkers-pieces-won }, а отдают только { checkers-pieces-lost }.
}
checkers-idea-exchange = { $lost ->
    [0] { CAPITAL(checkers-side) } даром берут { checkers-pieces-won }: { JOIN($line) }.
   *[other] { CAPITAL(checkers-side) } получают при размене { checkers-pieces-won } за { checkers-pieces-lost }: { JOIN($line) }.
}
checkers-idea-shot = { checkers-who } жертвуют { checkers-pieces-lost } и берут { checkers-pieces-won }: { JOIN($line) }. { CAPITAL(checkers-rival) } обязаны бить.
checkers-attacker = { $when ->
    [now] Этим ходом { checkers-side }
    [next] { CAPITAL(checkers-side) } могут сыграть { $mv }. Этим ходом они
   *[later] { checkers-who } играют { $mv } и
}
checkers-idea-breeches = { checkers-attacker } ставят дамку между двумя шашками. Спасти обе { checkers-rival } не могут.
checkers-idea-double-attack = { checkers-attacker } нападают одновременно на шашки { JOIN($victims, last: " и ") }. Одну из них уже не спасти.
checkers-idea-squeeze = { checkers-attacker } зажимают шашку на поле { $at }. Хорошего отхода у неё нет, и { checkers-rival } теряют шашку.
checkers-idea-wins-piece = { CAPITAL(checkers-rival) } в итоге теряют шашку: через { moves-counted } { checkers-side } забирают её, сыграв { $capture }.
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who } владеют оппозицией: { checkers-rival } должны ходить, а любой ход теряет шашку.
   *[false] { checkers-who } оставляют { checkers-rival-genitive } без безопасных ходов: любой теряет шашку.
}
checkers-idea-blocked = { checkers-who } запирают все шашки { checkers-rival-genitive } и выигрывают.
checkers-idea-crowns = { CAPITAL(checkers-side) } проходят в дамки на поле { $to }.
checkers-idea-runaway = Шашка { checkers-side-genitive } с поля { $from } прорывается и становится дамкой на поле { $to }.
checkers-idea-unguards = { $is_bridge ->
    [true] Уход с поля { $guard } разрушает мост { checkers-rival-genitive } в первом ряду.
   *[false] Уход с поля { $guard } открывает первый ряд { checkers-rival-genitive }.
} { CAPITAL(checkers-side) } прорываются в дамки на поле { $to }.
checkers-idea-trade = У { checkers-side-genitive } перевес, и они добиваются размена: { JOIN($line) }. Чем меньше шашек, тем весомее перевес.
checkers-idea-rescue = { CAPITAL(checkers-rival) } грозили сыграть { $capture }, а этот ход спасает шашку.
checkers-pieces-won = { $won ->
    [1] одну шашку
    [one] { $won } шашку
    [few] { $won } шашки
   *[many] { $won } шашек
}
checkers-pieces-lost = { $lost ->
    [1] одну шашку
    [one] { $lost } шашку
    [few] { $lost } шашки
   *[many] { $lost } шашек
}
checkers-idea-attack = { CAPITAL(checkers-side) } грозят сыграть { $capture }, и { checkers-rival } должны потратить ход на эту шашку.
checkers-idea-threatens-shot = { CAPITAL(checkers-side) } грозят пожертвовать шашку и забрать больше: { JOIN($line) }.
checkers-idea-stops-shot = { CAPITAL(checkers-rival) } грозили пожертвовать шашку и забрать больше: { JOIN($line) }. Теперь этот удар не проходит.
checkers-idea-sets-trap = Этот ход ставит ловушку. Если { checkers-rival } ответят { $reply }, { checkers-side } пожертвуют шашку и заберут больше: { JOIN($line) }.
checkers-idea-closes-in = У { checkers-side-genitive } перевес, и они подводят дамку ближе к шашке на поле { $at }. Чтобы выиграть, дамки теснят соперника, пока у него не кончатся безопасные ходы.
checkers-idea-double-corner = { $is_there ->
    [true] { CAPITAL(checkers-side) } в меньшинстве и укрываются в двойном углу, на полях { JOIN($corner, last: " и ") }.
   *[false] { CAPITAL(checkers-side) } в меньшинстве и отходят в двойной угол, к полям { JOIN($corner, last: " и ") }.
} Там дамку поймать труднее всего.
checkers-idea-cramps = Этот ход стесняет { checkers-rival-genitive }: у них { checkers-safe-moves }. Никакой другой ход не оставляет им меньше.
checkers-idea-keeps-room = Этот ход сохраняет простор. Безопасных ходов у { checkers-side-genitive } остаётся: { $count }. Никакой другой ход не оставляет больше.
checkers-idea-cramped = { $moves ->
    [1] { CAPITAL(checkers-rival) } стеснены: к следующему ходу у них { checkers-safe-moves }, а могло быть { $instead }.
   *[other] { CAPITAL(checkers-rival) } стеснены: через { moves-counted } у них { checkers-safe-moves }, а могло быть { $instead }.
}
checkers-safe-moves = { $count ->
    [0] не остаётся безопасных ходов
    [one] остаётся { $count } безопасный ход
    [few] остаётся { $count } безопасных хода
   *[many] остаётся { $count } безопасных ходов
}
checkers-idea-thins = Шашка с поля { $guard } покидает первый ряд, где она не пускала { checkers-side-genitive } в дамки.

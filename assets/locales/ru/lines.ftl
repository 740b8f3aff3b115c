idea-win = Выигрыш в один ход
idea-win-rule = прежде всего ищите линию, которую можете достроить.
idea-allowed-win = Пропущенная угроза
idea-allowed-win-rule = перед ходом проверьте, не может ли соперник достроить линию.
idea-block = Блок
idea-block-rule = если сопернику остался один ход до линии, займите эту клетку раньше него.
idea-fork = Вилка
idea-fork-rule = один ход создаёт две угрозы, а закрыть можно только одну.
idea-forcing-move = Форсирующий ход
idea-forcing-move-rule = угрозу приходится закрывать, так что ход за соперника выбираете вы.
idea-open-three = Открытая тройка
idea-open-three-rule = три в ряд с местом на обоих концах скоро будет не остановить, поэтому закрывайте их заранее.

# A side's name has a capital, so it starts a sentence. A move's name is in the nominative.
lines-win = { $side } достраивают линию и выигрывают.
lines-ignored-threat = { $side } были в одном ходе от линии и теперь могут выиграть: { JOIN($wins, last: " или ") }.
lines-allowed-win = { $side } теперь могут выиграть: { JOIN($wins, last: " или ") }.
lines-block = { $threats ->
    [1] { $rival } выиграли бы в этой клетке, а теперь она закрыта.
   *[other] { $rival } создали несколько угроз, и этот ход закрывает одну.
}
lines-forces = { $side } грозят выиграть. { $rival } вынуждены защищаться: { $block }.
lines-fork-now = { $side } ставят вилку и создают { lines-threats }.
lines-fork-next = { $side } могут поставить вилку ({ $mv }) и создать { lines-threats }.
lines-fork-after-threat = { $side } создают угрозу: { $first }. { $rival } вынуждены защищаться: { $block }. Затем следует вилка ({ $mv }), которая создаёт { lines-threats }.
lines-fork-after-threats = { $side } создают угрозу за угрозой: { JOIN($forcing, last: ", а затем ") }. { $rival } вынуждены каждый раз защищаться. Затем следует вилка: { $mv }.
lines-fork-later = { $side } готовят вилку и через { moves-counted } создают { lines-threats }.
lines-threats = { COUNT($threats) ->
    [2] две угрозы: { JOIN($threats, last: " и ") }. Закрыть можно только одну
   *[other] несколько угроз: { JOIN($threats, last: " и ") }. Закрыть можно только одну
}

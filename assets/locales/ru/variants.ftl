variant-title = { $game }, { $variant }
variant-name = { JOIN($parts) }
variant-on-its-own = { CAPITAL($variant) }
variant-size = { $board }, { $line } в ряд
variant-width-by-height = { $width }×{ $height }
rule-misere = поддавки
rule-exact = ровно пять
rule-tiebreak = тай-брейк

variant-no-such-option = параметра { $text } нет ни в одной игре
    .advice = параметры: board, line, misere, tiebreak, exact
variant-twice = параметр { $option } лишний
    .advice = у варианта одна доска, одна длина линии и одно правило
variant-not-a-size = { $text } — не размер доски
    .advice = укажите ширину и высоту, например 5x4
variant-not-a-length = { $text } — не длина линии
    .advice = укажите число, например 4
variant-board = доски { $board } не бывает
    .advice = длина стороны: от { $shortest } до { $longest }
variant-line = на доске { $board } нельзя играть с линией длины { $line }
    .advice = { $longest ->
        [3] в линии там 3 клетки
       *[other] длина линии там от { $shortest } до { $longest }
    }

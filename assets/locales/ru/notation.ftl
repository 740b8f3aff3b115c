tictactoe-listing = номер клетки от 0 до { $last_cell }
tictactoe-no-such-cell = клетки { $number } нет
    .advice = клетки: от 0 до { $last_cell }
tictactoe-no-such-row = ряда { $number } нет
    .advice = ряды: от 1 до { $height }
tictactoe-no-such-column = столбца { $number } нет
    .advice = столбцы: от 1 до { $width }

connect4-no-such-column = столбца { $number } нет
    .advice = столбцы: от 1 до 7
connect4-floating-disc = под фишкой в столбце { $column } пустая клетка
    .advice = начинайте с верхнего ряда

othello-off-board = { $text } — за пределами доски
    .advice = введите { $typing }
ggf-unclosed = запись GGF не закрыта знаками ;)
ggf-stray = { $text } не относится к записи GGF
ggf-other-game = это запись GGF игры { $game }, а читаются только записи отелло
ggf-other-rules = это другая разновидность отелло, типа { $kind }
    .advice = здесь есть только обычная игра на доске 8 на 8
wthor-names = это список игроков или турниров WTHOR, партий в нём нет
    .advice = откройте файл .wtb
wthor-other-board = в этом файле WTHOR задачи или партии на доске 10 на 10, а они не поддерживаются
wthor-cut-short = файл WTHOR обрезан или повреждён: он должен содержать { $games ->
    [one] { $games } полную партию
    [few] { $games } полные партии
   *[many] { $games } полных партий
}

checkers-several-captures = { $text } может означать разные взятия, укажите все поля
    .advice = ходы: { $moves }
checkers-lettered-squares = в записи { $text } поля обозначены буквами, как в другом виде шашек
    .advice = поля: от 1 до 32, если только в файле нет тега [GameType "21"]
checkers-foreign-square = поле { $number } — из другого вида шашек
    .advice = поля: от 1 до 32
checkers-not-a-square = { $text } — не поле
    .advice = поля: от 1 до 32

fen-example = FEN выглядит так: B:W18,K24:B12,16
fen-not-a-side = { $text } — не сторона
    .advice = { fen-example }
fen-names-no-side = в { $text } не указана сторона
    .advice = { fen-example }
fen-listed-twice = шашки { checkers-side-genitive } перечислены дважды
    .advice = { fen-example }
fen-not-listed = шашки { checkers-side-genitive } не перечислены
    .advice = { fen-example }
fen-too-many-pieces = шашек у { checkers-side-genitive } { $count }, а может быть не больше { $most }
fen-no-pieces = на доске нет ни одной шашки
fen-backwards = диапазон { $first }-{ $last } записан в обратном порядке
fen-square-twice = поле { $square } указано дважды
fen-uncrowned = шашка { checkers-side-genitive } на поле { $square } уже стала бы дамкой
    .advice = напишите K{ $square }

pdn-only-english = здесь играют только в английские шашки
pdn-game-type = это другой вид шашек: GameType { $number } — это { $name }
    .advice = { pdn-only-english }
pdn-tag = это другой вид шашек: в теге { $tag } указано { $value }
    .advice = { pdn-only-english }
pdn-white-opens = это другой вид шашек: начинают белые
    .advice = { pdn-only-english }

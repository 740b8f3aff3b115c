language-name = Русский

sentence = { CAPITAL($clause) }.
sentences = { $sentences }
with-advice = { $text } ({ $advice })

level-random = Наугад
level-easy = Легко
level-medium = Средне
level-hard = Сложно
level-expert = Эксперт
level-master = Мастер

side-you = Вы
side-computer = Компьютер

# Every side of a game for two has a plural name, so one verb agrees with all of them.
result-won = { $side } выиграли
result-drawn = Ничья
result-solved = Решено
result-lost = Поражение
result-with-detail = { $outcome } { $detail }
result-by-resignation = ввиду сдачи соперника
result-by-agreement = по соглашению
result-on-time = по времени
result-as-recorded = согласно записи
result-by-repetition = из-за повторения позиции
result-by-idling = по правилу { $moves ->
    [one] { $moves } хода
   *[many] { $moves } ходов
}

refusal-game-over = игра окончена
refusal-not-your-turn = сейчас не ваш ход
refusal-no-move-there = туда пойти нельзя
refusal-not-a-move = { $text } — не ход
    .advice = введите { $typing }
refusal-no-pass = ход есть, пропускать нельзя
refusal-nothing-to-undo = отменять нечего
refusal-nothing-to-redo = возвращать нечего
refusal-no-such-move = в партии нет такого хода
refusal-too-many-moves = ходов в партии может быть не больше { $most }
refusal-cursor-past-end = текущая позиция указана дальше последнего хода
refusal-foreign-setup = эта расстановка не для игры «{ $game }»
refusal-no-such-game = игры { $name } нет
    .advice = игры: { JOIN($games) }
refusal-no-such-level = в игре «{ $game }» нет уровня { $level }
    .advice = уровни: { JOIN($levels) }
refusal-no-variants = у игры «{ $game }» нет такого варианта
refusal-past-budget = решатель не нашёл доказательства в отведённых пределах
refusal-no-review = «{ $game }» — головоломка, разбора для неё нет
refusal-no-thread = не удаётся запустить поток: { $cause }
refusal-in-move = ход { $number }: { $cause }
refusal-at = { $place }: { $cause }
refusal-particular = { $cause }

print-solutions = { $game }: решения
print-caption = { COUNT($level) ->
    [0] № { $number }
   *[other] № { $number }, { $level }
}

### What every game and front end shares.

# What its speakers call this language.
language-name = English

sentence = { CAPITAL($clause) }.
sentences = { $sentences }
with-advice = { $text } ({ $advice })

level-random = Random
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master

side-you = You
side-computer = The computer

## The result line. Scripts read how it starts.

result-won = { $side } wins
result-drawn = Draw
result-solved = Solved
result-lost = Lost
result-with-detail = { $outcome } { $detail }
result-by-resignation = by resignation
result-by-agreement = by agreement
result-on-time = on time
result-as-recorded = as recorded
result-by-repetition = by repetition
result-by-idling = by the { $moves }-move rule

## Refusals are clauses, because a place may go in front of them.

refusal-game-over = the game is over
refusal-not-your-turn = it is not your turn
refusal-no-move-there = no move goes there
refusal-not-a-move = { $text } is not a move
    .advice = type { $typing }
refusal-no-pass = there is a move, so no pass
refusal-nothing-to-undo = there is nothing to undo
refusal-nothing-to-redo = there is nothing to redo
refusal-no-such-move = the game has no such move
refusal-too-many-moves = a game may have { $most } moves at most
refusal-cursor-past-end = the cursor is past the last move
refusal-foreign-setup = the set-up is not one of { $game }
refusal-no-such-game = there is no game { $name }
    .advice = games: { JOIN($games) }
refusal-no-such-level = { $game } has no level { $level }
    .advice = levels: { JOIN($levels) }
refusal-no-variants = { $game } has no such variant
refusal-past-budget = the solver has found no proof within its budget
refusal-no-review = { $game } is a puzzle, and has no review
refusal-no-thread = cannot start a thread: { $cause }
refusal-in-move = move { $number }: { $cause }
refusal-at = { $place }: { $cause }
refusal-particular = { $cause }

## A sheet to print. Its font has only the letters of western Europe.

print-solutions = { $game }: solutions
print-caption = { COUNT($level) ->
    [0] No. { $number }
   *[other] No. { $number }, { $level }
}

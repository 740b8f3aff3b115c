### Lessons, drills and ratings, in the window and the terminal.
###
### A drill is a position with exactly one good move to find, as a chess puzzle is.

# The opponent that follows the player's rating. It stands where Easy or Hard would.
level-adaptive = Adaptive

## What the player is at. Each of the first three is a short heading.

learn-drill = Drill { $number }
learn-daily-drill = Drill of the day
learn-own-mistake = From your own game
learn-step = { $game }  ·  Step { $number } of { $count }

## The task. $side is a name such as X or Black, $mv a move's name such as "cell 4", and $why none or
## one sentence of the coach's.

learn-find-only = You are { $side }. Only one move here is good. Can you find it?
learn-find-better = You are { $side }. In your game you played { $mv } here. Find a better move.
# The lesson's idea is printed beside it.
learn-find-idea = { $is_avoided ->
    [true] You are { $side }. Look out: some moves here go wrong. Find one that keeps you out of trouble.
   *[false] You are { $side }. Now try it yourself: find the move that uses this idea.
}
learn-play = Play { $mv }.{ learn-why }
learn-go-on = Good so far. Now find the next move.
# After a clue of Sudoku's.
learn-find-digit = Then write in the digit that this proves.
# After a whole hint of Sudoku's.
learn-write-digit = Write it in.
learn-play-there = The answer is marked on the board.
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] {" "}{ $why }
}

## The answer to a move

learn-so-far = Yes!
learn-right = Well done!{ learn-why }
learn-judging = Let’s see…
learn-wrong = Not quite.{ learn-why }
learn-good-but = That is a good move, but another one shows this lesson’s idea. Try again.
learn-rule = { $title }: { $rule }
learn-lesson-finished = You have finished this lesson.

## Progress. $change is a number with its sign, such as +12.

learn-rated = Your rating: { $rating } ({ $change })
learn-not-rated = Not rated: you had help or took a move back
learn-drill-rated = Your drill rating: { $rating } ({ $change }). This drill is rated { $drill }.
learn-drill-rating = Drill rating: { $rating }
learn-lessons-done = Lessons done: { $done } of { $count }
learn-mistakes-due = { $count ->
    [one] 1 mistake from your games to try again
   *[other] { $count } mistakes from your games to try again
}
# The days in a row on which the drill or the Sudoku of the day was solved.
learn-streak = { $days ->
    [one] Streak: 1 day
   *[other] Streak: { $days } days
}

## Refusals

learn-no-such-lesson = there is no lesson { $name }
    .advice = `noughts learn --terminal` lists them
learn-no-drills = { $game } is a puzzle, and has lessons but no drills
learn-no-such-idea = { $game } has no drills on { $name }
    .advice = ideas: { JOIN($ideas) }
learn-none-found = no such drill for { $game } came up in { $games } games
session-in-training = that is not possible in a lesson or a drill
session-not-that-move = not that one; try again
session-no-next = that was the last one

## The window

ui-learn = Learn
ui-today = Today
# A course is all the lessons of one game.
ui-courses = Courses
ui-daily-puzzle = { $game } of the day
# Beside a lesson or a task of the day that is finished, and beside the first lesson that is not.
ui-done = Done
ui-start-here = Next
ui-rating = Rating { $rating }
ui-lessons = Lessons
ui-lesson-summary = { CAPITAL($rule) }
# A heading over the drills and the even game.
ui-practice-heading = Practice
ui-drills = Drills
ui-drills-note = Find the one good move. They get harder as you get better.
# A game against the adaptive opponent. It is also a button, so keep it short.
ui-even-game = Even game
ui-even-game-note = Play an opponent that is about as strong as you are.
ui-adaptive-remark = As strong as you are
ui-get-hint = Hint
ui-next-lesson = Next lesson
# A button in the review. $title names an idea.
ui-lesson-on = Lesson: { $title }
ui-missed = { $count ->
    [one] { $title }: missed once
   *[other] { $title }: missed { $count } times
}
# A button: practise this idea.
ui-practise = Practise
# A label in the plot of the rating, such as "Medium 1500".
ui-level-rating = { $level } { $rating }

## The terminal. Commands, and the words that are typed, are the same in every language.

terminal-problem = { $title }  ·  { $place }
terminal-help-training = Type { $typing }. Other commands: hint, skip, quit.
terminal-lesson = Lesson: noughts learn { $name }
terminal-offer-drills = To practise it: noughts drill { $game } --idea { $idea }
terminal-offer-lesson = The next lesson: noughts learn { $name } --terminal
cli-lesson = { $game }: { $title }{ $is_done ->
    [true] {" "}(done)
   *[false] {""}
}
cli-not-adaptive = { $game } is a puzzle, and has no adaptive opponent
# $streak is learn-streak.
cli-today =
    Drill of the day ({ $game }): { $has_drill ->
        [true] solved
       *[false] noughts today drill
    }
    Sudoku of the day: { $has_puzzle ->
        [true] solved
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = There is no progress yet. `noughts learn` is the place to start.
cli-progress-rating = { $games ->
    [one] Rating: { $rating }, after 1 game
   *[other] Rating: { $rating }, after { $games } games
}
cli-progress-missed = { $count ->
    [one] { $title }: missed once
   *[other] { $title }: missed { $count } times
} (noughts drill { $game } --idea { $idea })

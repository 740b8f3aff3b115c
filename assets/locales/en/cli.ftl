### The commands. What goes to standard error is a clause, after the program's name.

cli-unreadable = cannot read { $path }: { $cause }
cli-unwritable = cannot write { $path }: { $cause }
cli-stopped = stopped
cli-no-window = this build has no window
cli-terminal-instead = { $cause }, so the game is played in the terminal
cli-nothing-to-resume = { $has_earlier ->
    [true] no game is in progress, so this is a new one (`noughts unfinished` lists earlier ones)
   *[false] there is no unfinished game, so this is a new one
}
# A flag, as the place of a refusal.
cli-flag = --{ $name }

cli-no-such-variant = { $game } has no such variant
    .advice = { COUNT($flags) ->
        [0] it is played in one way only
       *[other] it takes { JOIN($flags, last: " and ") }
    }
cli-no-modes = { $game } has no modes
cli-no-such-mode = { $game } has no mode { $mode }
    .advice = modes: { JOIN($modes) }
cli-not-dealt = { $game } is a game for two, and only puzzles are dealt
cli-nothing-to-deal = this mode has nothing to deal
cli-not-printed = { $game } cannot be played on paper, so it has no sheet
cli-sheet-count = a sheet takes from 1 to { $most } puzzles
cli-not-explained = { $game } is not explained step by step
    .advice = explain takes: { JOIN($games) }
cli-explained = Puzzle { $number }, in { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}
cli-no-perft = { $game } is a puzzle, and perft counts in games for two

cli-time-left = { $time } left
cli-searched = { COUNT($percent) ->
    [0] Searched { $positions } positions. Ctrl-C stops.
   *[other] Searched { $positions } positions, about { $percent }% of this one. Ctrl-C stops.
}

## The history

cli-history-empty = No game has been finished yet.
cli-history-no-such-game = there is no game { $number }
    .advice = the history has { $count }
cli-history-unopened = game { $number } cannot be opened
cli-heading-game = Game
cli-heading-level = Level
cli-heading-won = Won
cli-heading-drawn = Drawn
cli-heading-lost = Lost
cli-heading-streak = Streak
cli-heading-best-streak = Best streak
cli-heading-best-time = Best time

## noughts engine

cli-no-engine = { $game } has no protocol for engines
    .advice = gomoku and othello have one
gomocup-other-board = the board is 15 by 15, not { $size }
gomocup-other-rules = the rules are five or more, or exactly five
gomocup-not-a-point = { $text } is not a point of the board
gomocup-stones = it cannot be my turn with { $own } stones against { $other }
cli-no-such-language = there is no such language
    .advice = languages: { JOIN($languages) }

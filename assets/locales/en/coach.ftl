### Hints and reviews, for every game for two.
###
### $mv, $reply, $win and $threat are names of moves, such as "cell 4", "f5" or "a pass".
### $side makes the move, and $rival is the other side. $value is coach-proved or coach-estimated.
### $verdict is win, draw or loss. $unit says what $count counts: the final margin, the winner's
### moves, or none.

## Values

coach-estimated = an estimated { $count }% chance
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] a win by { $count }
        [moves] a forced win in { coach-moves }
       *[none] a forced win
    }
    [loss] { $unit ->
        [margin] a loss by { $count }
        [moves] a forced loss in { coach-moves }
       *[none] a forced loss
    }
   *[draw] a draw
}
coach-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}

# A label must fit in a cell of the board.
coach-estimated-label = ~{ $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] Win { $count }
       *[none] Win
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] Loss { $count }
       *[none] Loss
    }
   *[draw] Draw
}

## Tactics

coach-game-over = The game is over.
coach-wins-now = { CAPITAL($mv) } wins now.

# The move is left out when the sentence before has named it.
coach-subject = { COUNT($mv) ->
    [0] It
   *[1] { CAPITAL(JOIN($mv)) }
}
coach-block = { $threats ->
    [1] { coach-subject } blocks { $rival }, who would win there.
   *[other] { coach-subject } blocks one of { $rival }'s threats.
}
coach-fork = { COUNT($threats) ->
    [2] { coach-subject } makes two threats, at { JOIN($threats, last: " and ") }, and only one can be blocked.
   *[other] { coach-subject } makes several threats, at { JOIN($threats, last: " and ") }, and only one can be blocked.
}
coach-stacked-threats = { coach-subject } threatens to win at { $threat }, where a block opens another win.

## How the best move stands

coach-wins = { $alone ->
    [true] { $unit ->
        [margin] { CAPITAL($mv) } wins by { $count } with best play, and no other move wins.
        [moves] { CAPITAL($mv) } wins by force in { coach-moves }, and no other move wins.
       *[none] { CAPITAL($mv) } wins by force, and no other move wins.
    }
   *[false] { $unit ->
        [margin] { CAPITAL($mv) } wins by { $count } with best play.
        [moves] { CAPITAL($mv) } wins by force in { coach-moves }.
       *[none] { CAPITAL($mv) } wins by force.
    }
}
coach-draws = { $alone ->
    [true] { CAPITAL($mv) } is the only move that holds the draw.
   *[false] { CAPITAL($mv) } holds the draw against best play.
}
coach-loses = { $unit ->
    [margin] { $best ->
        [true] { CAPITAL($mv) } loses by the least: { $rival } wins by { $count } with best play.
       *[false] { CAPITAL($mv) } is a try: { $rival } wins by { $count } with best play.
    }
    [moves] { $best ->
        [true] { CAPITAL($mv) } holds out longest: { $rival } wins by force in { coach-moves }.
       *[false] { CAPITAL($mv) } is a try: { $rival } wins by force in { coach-moves }.
    }
   *[none] { CAPITAL($mv) } is a try: { $rival } wins by force.
}
coach-only-move = { CAPITAL($mv) } is the only move.
coach-only-hope = { CAPITAL($mv) } is the only move not known to lose.
coach-looks-best = { CAPITAL($mv) } looks best.
coach-outlook = { $verdict ->
    [win] { $side } then has { $value }.
    [loss] { $side } still faces { $value }.
   *[draw] Best play then ends in a draw.
}
coach-chances = { $side }'s chances are about { $percent }%, which is an estimate.

## What a bad move costs

coach-misses-threat = { CAPITAL($mv) } overlooks { $rival }'s threat: { $rival } can now win at { $win }.
coach-allows-win = { CAPITAL($mv) } lets { $rival } win at once with { $win }.
coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } turns a win into a loss.
   *[draw] { CAPITAL($mv) } turns a draw into a loss.
}
coach-slips-to-draw = { CAPITAL($mv) } lets a win slip to a draw.
coach-settles = { CAPITAL($mv) } settles for { $value }.
coach-worsens-loss = { CAPITAL($mv) } makes a lost game worse.
coach-loses-by-force = { CAPITAL($mv) } loses by force.
coach-gives-up-win = { CAPITAL($mv) } gives up a sure win for { $value }.
coach-drops-chances = { CAPITAL($mv) } drops { $side }'s estimated chances from { $from }% to { $to }%.

## How it is punished

coach-reply-forks = { COUNT($threats) ->
    [2] { $rival } can answer with { $reply }, which makes two threats, at { JOIN($threats, last: " and ") }, and only one can be blocked.
   *[other] { $rival } can answer with { $reply }, which makes several threats, at { JOIN($threats, last: " and ") }, and only one can be blocked.
}
coach-reply-stacks = { $rival } can answer with { $reply }, which threatens to win at { $threat }, where a block opens another win.
coach-reply-wins = { $unit ->
    [margin] { $rival } can answer with { $reply } and win by { $count }.
    [moves] { $rival } can answer with { $reply } and win by force in { coach-moves }.
   *[none] { $rival } can answer with { $reply } and win by force.
}
coach-reply-draws = { $rival } can hold the draw with { $reply }.
coach-reply-looks-best = { $rival }'s best answer looks to be { $reply }.

## What would have been better

coach-would-win-now = { CAPITAL($mv) } would have won at once.
coach-would-keep = { CAPITAL($mv) } would have kept { $value }.
coach-would-draw = { CAPITAL($mv) } would have held the draw.
coach-would-resist = { CAPITAL($mv) } would have made it { $value }.
coach-as-good = Just as good was { JOIN($moves, last: " or ") }.

## The review

review-mark = { $mark ->
    [best] best
    [good] good
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}

# Here $mv is bare notation.
review-turning-point = The turning point was move { $number }, when { $side } played { $mv }.
review-always-lost = { $side } was lost from the start against best play, and never got a chance.
review-no-turning-point = No single move cost { $side } the game.
review-even = Neither side gave much away.

## Another try at a bad move

review-try-best = Yes, there is no better move: it leads to { $value }.
review-try-good = Yes, that is a good move: it leads to { $value }.
review-try-same = That is the move from the game. Try another.
review-try-better = Better, with { $value }, but there is more to find.
review-try-wrong = No, that leads to { $value }. Try another.

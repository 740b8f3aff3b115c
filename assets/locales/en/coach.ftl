### Hints and reviews, for every game for two.
###
### $mv and $other are names of moves, such as "cell 4", "f5" or "a pass", and $line is notation.
### $value is coach-proved or coach-estimated. $verdict is win, draw or loss. $unit says what $count
### counts: the final margin, the winner's moves, or none. $why, $idea and $fault are sentences.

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
coach-estimated-badge = { $count }%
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

## Hints

coach-game-over = The game is over.
coach-clue-area = Look at the marked part of the board.
coach-clue-idea = { $is_danger ->
    [true] Many moves here go wrong. { $title }: { $rule }
   *[false] { $title }: { $rule }
}
coach-only-move = { CAPITAL($mv) } is the only move.
coach-play = Play { $mv }. { $why }
coach-try = Every move loses against perfect play, but try { $mv }. { $why }
coach-avoids = See what goes wrong with { $other } instead: { $fault }
coach-stands = { $verdict ->
    [win] It wins, though by no simple idea. Best play: { JOIN($line) }.
    [loss] It resists best, though by no simple idea. Best play: { JOIN($line) }.
   *[draw] It holds the draw, though by no simple idea. Best play: { JOIN($line) }.
}
coach-looks-best = It looks best, though by no simple idea. Likely play: { JOIN($line) }.

## What a bad move costs, where no idea punishes it

coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } turns a win into a loss.
   *[draw] { CAPITAL($mv) } turns a draw into a loss.
}
coach-slips-to-draw = { CAPITAL($mv) } lets a win slip to a draw.
coach-worsens-loss = { CAPITAL($mv) } makes a lost game worse.
coach-loses-by-force = { CAPITAL($mv) } loses by force.
coach-gives-up-win = { CAPITAL($mv) } gives up a sure win.
coach-misses-chance = { CAPITAL($mv) } passes up something stronger.
coach-unexplained = { $cost } No simple idea explains it. Best play: { JOIN($line) }.

## What would have been better. $idea is what $mv does, and does not name it again.

coach-would-win = { CAPITAL($mv) } would have won at once.
coach-better = Better was { $mv }.
coach-better-for = Better was { $mv }. { $idea }

## The review

review-mark = { $mark ->
    [best] best
    [good] good
    [inaccuracy] inaccuracy
    [mistake] mistake
   *[blunder] blunder
}

review-find = A good find! { $why }
review-rare = Most other moves were mistakes.
review-leads-to = It leads to { $value }.

# $player is a name, a side, or one of these two. Here $mv is bare notation.
review-you = you
review-computer = the computer
review-turning-point = The turning point was move { $number }, when { $player } played { $mv }.
review-always-lost = Against best play the game was lost for { $player } from the start.
review-no-turning-point = No single move cost { $player } the game.
review-even = Neither side gave much away.

## Another try at a bad move

review-try-best = Yes, there is no better move. { $why }
review-try-good = Yes, that is a good move. { $why }
review-try-same = That is the move from the game. Try another.
review-try-better = Better, but there is more to find. { $why }
review-try-wrong = No. { $why } Try another.

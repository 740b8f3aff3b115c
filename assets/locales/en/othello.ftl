### Othello

othello-title = Othello
othello-rules = Take turns to place a disc; Black goes first. It must trap a straight run of the other side's discs against one of yours, and every trapped disc turns over. With no such move, you pass. When neither side can move, the one with more discs wins.
othello-controls = Click a marked square, or move with the arrows and press Enter.
othello-taps = Tap a marked square.
othello-typing = a square from a1 to h8, such as f5
othello-cell = { $name }
othello-move = { $mv ->
    [pass] a pass
   *[square] { $mv }
}
othello-side-black = Black
othello-side-white = White
othello-score = { $black }-{ $white }

# The side that $side stands for, and the other one.
othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

## Refusals

othello-no-pass = { othello-side } has a move and may not pass
    .advice = { othello-legal-moves }
othello-square-taken = { $square } is taken
    .advice = { othello-legal-moves }
othello-no-flip = { $square } turns no disc over
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side } must pass
   *[other] { othello-side } can play { $legal }
}

## Ideas: each title, and the rule that follows it after a colon

idea-corner = Corner
idea-corner-rule = it can never be turned over, and it makes the discs beside it safe too.
idea-x-square = X-square
idea-x-square-rule = a disc diagonally next to an empty corner gives the other side a way in.
idea-c-square = C-square
idea-c-square-rule = a disc on the edge next to an empty corner can be used to take that corner.
idea-wedge = Wedge
idea-wedge-rule = a disc between two of the other side's on an edge is hard to turn, and attacks both ways.
idea-mobility = Mobility
idea-mobility-rule = keep many moves and leave few, until the other side has only bad ones.
idea-frontier = Frontier
idea-frontier-rule = discs next to empty squares give the other side moves, so keep few of them.
idea-quiet-move = Quiet move
idea-quiet-move-rule = turn over only inside discs, and you open nothing up.
idea-tempo = Tempo
idea-tempo-rule = a move that opens no new square makes the other side use up its own.
idea-parity = Parity
idea-parity-rule = play where an odd number of squares is left, and you get the last move there.
idea-stable-discs = Stable discs
idea-stable-discs-rule = only discs that can never be turned over are sure to count.

## What a move achieves. $side plays it, and it has just been named.

othello-idea-takes-corner = { othello-side } takes a corner, which can never be turned over.
othello-idea-wins-corner = { $moves ->
    [one] { othello-side } opens the way to the corner { $corner }, and takes it next.
   *[other] { othello-side } opens the way to the corner { $corner }, and takes it { $moves } moves later.
}
othello-idea-denies-corner = { othello-side } cuts off { othello-rival }'s way into the corner { $corner }.
othello-idea-wedges = { othello-side } wedges in between two of { othello-rival }'s edge discs, and attacks both ways along the edge.
othello-idea-forces-pass = { othello-rival } is left with no move and must pass, so { othello-side } plays again.
othello-idea-few-replies = { $count ->
    [one] { othello-rival } is left with a single move, and so with no choice.
   *[other] { othello-rival } is left with { $count } moves, and no other move leaves fewer. A side that is short of moves must soon play a bad one.
}
othello-idea-more-moves = { othello-side } opens up { $count } new moves of its own, and so keeps the widest choice.
othello-idea-starves = { $moves ->
    [one] { othello-rival } is left with { othello-safe-moves }.
   *[other] { othello-rival } runs short of moves, and in { $moves } turns has { othello-safe-moves }.
}
othello-safe-moves = { $count ->
    [0] no move but beside an empty corner, if any
   *[other] only one move that is not beside an empty corner
}
othello-idea-gains-stable = { othello-side } gains { $count } discs that can never be turned over.
othello-idea-last-in-region = { $count ->
    [one] { othello-side } fills a lone empty square, so { othello-rival } has no answer there.
   *[other] { othello-side } starts in a region of { $count } empty squares. That is an odd number, so { othello-side } also gets the last move there.
}
othello-idea-tempo = It opens no new square for { othello-rival }, who must now use up a move.
othello-idea-quiet = It is a quiet move: it turns over only inside discs, which touch no empty square.
othello-idea-small-frontier = It keeps { othello-side } on the inside. No other move leaves { othello-side } less exposed to empty squares.

## What goes wrong. $instead is what $count comes to after the best move.

othello-idea-gives-corner = { $moves ->
    [one] { othello-rival } can now take the corner { $corner }, which can never be turned over.
   *[other] { othello-rival } can now work its way to the corner { $corner }, and takes it in { $moves } moves.
}
othello-idea-beside-corner = { $is_x ->
    [true] That is an X-square, diagonally next to the empty corner { $corner }.
   *[false] That is a C-square, on the edge next to the empty corner { $corner }.
} { $moves ->
    [one] { othello-rival } can take that corner at once.
   *[other] { othello-rival } takes that corner in { $moves } moves.
}
othello-idea-risks-corner = That is an X-square, diagonally next to the empty corner { $corner }. { othello-rival } can aim at that corner through it for the rest of the game.
othello-idea-allows-wedge = { othello-rival } gets to wedge in at { $wedge }, between two of { othello-side }'s edge discs, and attacks both ways along the edge.
othello-idea-even-region = That move starts a region of { $count } empty squares. That is an even number, so { othello-rival } gets the last move there.
othello-idea-gives-stable = { othello-rival } can answer { $reply }, and gain { $count } discs that can never be turned over.
othello-idea-opens-moves = That move opens up the board for { othello-rival }, who gets { $count } moves to choose from instead of { $instead }.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } can answer { $reply }, and { othello-side } must pass.
    [one] { othello-side } runs short of moves: after { $reply } there is only one, instead of { $instead }.
   *[other] { othello-side } loses freedom: after { $reply } there are { $count } moves to choose from instead of { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] { othello-side } runs short of moves, and next turn has { othello-safe-moves }.
   *[other] { othello-side } runs short of moves, and in { $moves } turns has { othello-safe-moves }.
}
othello-idea-builds-wall = { $count ->
    [one] That move turns over a disc on the frontier, next to empty squares.
   *[other] That move turns over { $count } discs on the frontier, next to empty squares.
} Such discs give { othello-rival } moves, and take them from { othello-side }.
othello-idea-allows-quiet = That move leaves { othello-rival } the quiet move { $reply }, which turns over only inside discs.
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side } runs out of moves, and { othello-when } must pass.
    [one] { othello-side } runs short of moves, and { othello-when } has only one instead of { $instead }.
   *[other] { othello-side } loses freedom, and { othello-when } has { $count } moves to choose from instead of { $instead }.
}
othello-idea-more-replies-later = { othello-rival } gains freedom, and { othello-when } has { $count } moves to choose from instead of { $instead }.
othello-idea-stable-later = { othello-rival } builds up discs that can never be turned over, and { othello-when } has { $count } of them instead of { $instead }.
othello-idea-frontier-later = { othello-side } is pushed to the outside, and { othello-when } has { $count } discs next to empty squares instead of { $instead }. Such discs give { othello-rival } moves.
othello-idea-loses-last-move = { othello-rival } now gets the last move of the game, at { $last }, and nothing can turn those discs back.
othello-when = { $moves ->
    [one] next turn
   *[other] in { $moves } turns
}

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

## Ideas. $side makes the move, and "it" is that move.

othello-idea-takes-corner = It takes a corner, which can never be turned over.
othello-idea-forces-pass = It leaves { othello-rival } no move, so { othello-rival } must pass.
othello-idea-wins-corner = It opens the way to the corner { $corner }, whatever { othello-rival } replies.
othello-idea-denies-corner = It keeps { othello-rival } out of the corner { $corner } for now.
othello-idea-few-replies = { COUNT($replies) ->
    [1] It leaves { othello-rival } only one move.
    [2] It leaves { othello-rival } only two moves.
   *[3] It leaves { othello-rival } only three moves.
}
othello-idea-stable-discs = It leaves these { COUNT($discs) } discs safe for the rest of the game.
othello-idea-fewest-replies = It leaves { othello-rival } { COUNT($replies) } moves, fewer than any other move does.
othello-idea-quiet = It is a quiet move: no disc that it turns over touches an empty square.
othello-idea-gives-corner = It lets { othello-rival } take the corner { $corner }.
othello-idea-misses-corner = It passes up the corner { $corner }.
othello-idea-beside-corner = It puts a disc beside the empty corner { $corner }.
othello-idea-many-replies = It leaves { othello-rival } { COUNT($replies) } moves, where another move leaves { $fewest }.

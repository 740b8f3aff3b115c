### Checkers

checkers-title = Checkers
checkers-rules = Black goes first. A man steps one square diagonally forwards, or captures by jumping a piece to the empty square beyond. If you can capture you must, and you must jump on while you can. A man that reaches the far row is crowned, which ends the move; a king also goes backwards. A side with no move loses. The same position three times is a draw, as are forty moves each with no capture and no man moved.
checkers-controls = Click a piece and then each square that it lands on, or drag it. The arrows and Enter work too.
checkers-taps = Tap a piece and then each square that it lands on, or drag it.
checkers-typing = the squares of a move, such as 11-15, 15x24 or 9x18x27
checkers-cell = Square { $name }
checkers-move = { $mv }
checkers-side-black = Black
checkers-side-white = White
checkers-notice-capture = { checkers-side } must capture

# The side that $side stands for, and the other one.
checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

## Refusals. $side is to move.

checkers-unplayable = { $cause }
    .advice = moves: { $moves }
checkers-light-square = pieces stay on the dark squares
checkers-many-moves-end = more than one move ends on { $to }, so pick a piece first
checkers-many-captures-end = more than one capture ends on { $to }, so go one jump at a time
checkers-capture-goes-on = { COUNT($landings) ->
    [0] the capture must go on from { $at }
   *[other] the capture must go on from { $at } to { JOIN($landings, between: " or ") }
}
checkers-crowning-ends-move = crowning ends the move on { $at }
checkers-move-ends = the move ends on { $at }
checkers-no-piece = { checkers-side } has no piece on { $from }
checkers-rivals-piece = the piece on { $from } is { checkers-rival }'s, and { checkers-side } is to move
checkers-blocked = the piece on { $from } is blocked
checkers-must-capture = { checkers-side } must capture, with the piece on { JOIN($jumpers, between: " or ") }
checkers-square-taken = square { $to } is taken
checkers-backwards = only a king may go backwards
checkers-nothing-to-jump = { checkers-rival } has no piece to jump between { $from } and { $to }
checkers-not-a-step = square { $to } is not one diagonal step from { $from }
checkers-too-big-to-solve = the position has { $count } pieces, and checkers is solved with { $most } or fewer

## Ideas. $side makes the move, and "it" is that move.

checkers-idea-wins = { COUNT($stuck) ->
    [0] It takes the last of { checkers-rival }'s pieces.
   *[other] It leaves { checkers-rival } with no move.
}
checkers-idea-shot = It gives up { checkers-pieces-lost } to take { checkers-pieces-won }: { JOIN($line) }.
checkers-idea-safe-capture = It takes { checkers-pieces-won }, and { checkers-rival } cannot take back at once.
checkers-idea-crowns = It crowns a king on { $to }.
checkers-idea-trade = It trades pieces while ahead: { JOIN($line) }.
checkers-idea-parries = It stops the threat of { $capture }.
checkers-idea-threatens = It threatens { $capture }.
checkers-idea-loses-pieces = { $won ->
    [0] It lets { checkers-rival } take { checkers-pieces-lost }: { JOIN($line) }.
   *[other] It lets { checkers-rival } take { checkers-pieces-lost } for { checkers-pieces-won }: { JOIN($line) }.
}
checkers-idea-allows-king = It lets { checkers-rival } crown a king with { $reply }.
checkers-pieces-won = { $won ->
    [one] a piece
   *[other] { $won } pieces
}
checkers-pieces-lost = { $lost ->
    [one] a piece
   *[other] { $lost } pieces
}

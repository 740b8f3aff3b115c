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

## Ideas: each title, and the rule that follows it after a colon

idea-loose-piece = Loose piece
idea-loose-piece-rule = a piece with an empty square behind it can be jumped, so see who can take back.
idea-attack = Attack
idea-attack-rule = a threat to win a piece must be answered, so it gains time.
idea-rescue = Rescue
idea-rescue-rule = when a piece is attacked, move it, fill the square behind it, or be ready to take back.
idea-double-jump = Double jump
idea-double-jump-rule = pieces with single gaps between them can all be taken in one move.
idea-two-for-one = Two for one
idea-two-for-one-rule = a capture cannot be refused, so a piece given up can draw others into a longer jump.
idea-breeches = Breeches
idea-breeches-rule = a king that steps between two pieces attacks both, and only one can get away.
idea-double-attack = Double attack
idea-double-attack-rule = when two pieces are attacked at once, one move seldom saves both.
idea-squeeze = Squeeze
idea-squeeze-rule = attack a piece that has no safe square and no support, and it is lost.
idea-no-safe-move = No safe move
idea-no-safe-move-rule = nobody may pass, so a side that runs out of safe moves must give something up.
idea-opposition = The opposition
idea-opposition-rule = when pieces face each other in an ending, the side that must move has to give way.
idea-runaway = Runaway man
idea-runaway-rule = a man with nothing in its way becomes a king.
idea-back-rank = Back rank
idea-back-rank-rule = men on your back row keep the other side from crowning, so move them last.
idea-bridge = Bridge
idea-bridge-rule = two men on 1 and 3, or on 30 and 32, guard the whole back row between them.
idea-trade = Trading when ahead
idea-trade-rule = each even trade makes an extra piece count for more.

## $side gains by the idea: it takes $won pieces and gives $lost. It first makes $moves other moves.

checkers-who = { $moves ->
    [0] { checkers-side }
    [one] A move later { checkers-side }
   *[other] After { $moves } more moves { checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] The piece on { $at } was under attack and still is. { checkers-side } takes it for nothing with { $capture }.
   *[false] The piece on { $at } is left unprotected. { checkers-side } takes it for nothing with { $capture }.
}
checkers-idea-double-jump = { checkers-side } can jump { $won } pieces in one move, with { $capture }.
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side } takes { checkers-pieces-won }, and { checkers-rival } cannot take back.
   *[other] { checkers-side } takes { checkers-pieces-won }, and gives back only { checkers-pieces-lost }.
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side } takes { checkers-pieces-won } for nothing: { JOIN($line) }.
   *[other] { checkers-side } comes out of the exchange with { checkers-pieces-won } for { $lost }: { JOIN($line) }.
}
checkers-idea-shot = { checkers-who } gives up { checkers-pieces-lost } to take { $won }: { JOIN($line) }. { checkers-rival } may not refuse the capture.
# The subject of the next three: the move that is explained, the reply $mv, or a later $mv.
checkers-attacker = { $when ->
    [now] That
    [next] { checkers-side } can play { $mv }, which
   *[later] { checkers-who } plays { $mv }, which
}
checkers-idea-breeches = { checkers-attacker } puts a king between two pieces. { checkers-rival } cannot save both.
checkers-idea-double-attack = { checkers-attacker } attacks the pieces on { JOIN($victims, last: " and ") } at once, and wins one.
checkers-idea-squeeze = { checkers-attacker } squeezes the piece on { $at }. It has no good way out, and { checkers-rival } loses a piece.
checkers-idea-wins-piece = { checkers-rival } ends up losing a piece: in { $moves } moves { checkers-side } takes it with { $capture }.
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who } has the opposition: { checkers-rival } must move, and every move loses a piece.
   *[false] { checkers-who } leaves { checkers-rival } no safe move: every one loses a piece.
}
checkers-idea-blocked = { checkers-who } leaves { checkers-rival } no move at all, and so wins.
checkers-idea-crowns = { checkers-side } crowns a king on { $to }.
checkers-idea-runaway = { checkers-side }'s man on { $from } gets through, and is crowned on { $to }.
checkers-idea-unguards = { $is_bridge ->
    [true] Leaving { $guard } breaks { checkers-rival }'s bridge on the back row.
   *[false] Leaving { $guard } opens { checkers-rival }'s back row.
} { checkers-side } gets through, and crowns a king on { $to }.
checkers-idea-trade = { checkers-side } is ahead, and gets to trade pieces: { JOIN($line) }. The fewer are left, the more the lead counts.
checkers-idea-rescue = { checkers-rival } was threatening { $capture }, and this saves the piece.
checkers-pieces-won = { $won ->
    [one] a piece
   *[other] { $won } pieces
}
checkers-pieces-lost = { $lost ->
    [one] a piece
   *[other] { $lost } pieces
}
checkers-idea-attack = { checkers-side } threatens { $capture }, so { checkers-rival } must spend a move on that piece.
checkers-idea-threatens-shot = { checkers-side } threatens to give up a piece and take more: { JOIN($line) }.
checkers-idea-stops-shot = { checkers-rival } was threatening to give up a piece and take more: { JOIN($line) }. This stops it.
checkers-idea-sets-trap = It sets a trap. If { checkers-rival } answers { $reply }, { checkers-side } gives up a piece and takes more: { JOIN($line) }.
checkers-idea-closes-in = { checkers-side } is ahead, and brings a king closer to the piece on { $at }. Kings win by closing in until no safe move is left.
# The double corners are the two with two dark squares, and $corner is those squares.
checkers-idea-double-corner = { $is_there ->
    [true] { checkers-side } is behind, and shelters in the double corner on { JOIN($corner, last: " and ") }.
   *[false] { checkers-side } is behind, and heads for the double corner on { JOIN($corner, last: " and ") }.
} A king is hardest to trap there.
checkers-idea-cramps = It cramps { checkers-rival }, who is left with { checkers-safe-moves }. No other move leaves fewer.
checkers-idea-keeps-room = It keeps room to move: { checkers-side } then has { $count } safe moves. No other move keeps more.
checkers-idea-cramped = { $moves ->
    [one] { checkers-rival } is cramped, and next turn has { checkers-safe-moves } instead of { $instead }.
   *[other] { checkers-rival } is cramped, and in { $moves } turns has { checkers-safe-moves } instead of { $instead }.
}
checkers-safe-moves = { $count ->
    [0] no safe move
    [one] one safe move
   *[other] { $count } safe moves
}
checkers-idea-thins = The man on { $guard } leaves the back row, where it kept { checkers-side }'s men from being crowned.

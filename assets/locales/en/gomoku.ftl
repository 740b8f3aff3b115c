### Gomoku

gomoku-title = Gomoku
gomoku-usual = Five or more
gomoku-rules = Take turns to put a stone on a crossing; Black goes first. { $rule ->
    [exact] Exactly five of your stones in a row, a column or a diagonal win. Six or more do not.
   *[none] Five or more of your stones in a row, a column or a diagonal win.
}
gomoku-controls = Click a crossing, or move with the arrows and press Enter. The wheel zooms.
gomoku-taps = Tap a crossing to aim, and tap it again to put the stone down. Pinch to zoom.
gomoku-typing = a point from a1 to o15, such as h8
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = Black
gomoku-side-white = White

# The side that $side stands for, and the other one.
gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

## Refusals

gomoku-point-taken = { $point } has a stone already
gomoku-off-board = { $text } is off the board
    .advice = points run from a1 to o15
gomoku-file-other-board = the board of this game is { $size }
    .advice = gomoku is played here on 15×15
gomoku-file-other-rules = this game has other rules: { $rules }
    .advice = gomoku is played here for five or more, or for exactly five
gomoku-file-stray = { $text } is not part of a game
sgf-unclosed = the SGF file ends in the middle of a game
sgf-setup = the stones that this SGF game sets up could not have been played in turn

## Ideas

idea-four = Four
idea-four-rule = four stones with room for a fifth must be blocked at once.
idea-open-four = Open four
idea-open-four-rule = with two points that would make five, only one can be blocked.
idea-four-three = Four-three
idea-four-three-rule = while the other side blocks the four, the open three becomes an open four.
idea-double-three = Double three
idea-double-three-rule = of two open threes made by one stone, only one can be blocked.
idea-win-by-fours = Win by fours
idea-win-by-fours-rule = each four forces its block, so a chain of them can be read to the end.
idea-key-point = Key point
idea-key-point-rule = the point where the other side would make a threat is often your best one too.
idea-open-two = Open two
idea-open-two-rule = two stones with room on both sides are where every attack starts.

# $when is now for the move that is explained, next for the reply on $point, or later, in so many $moves.
gomoku-makes = { $when ->
    [now] { gomoku-side } makes
    [next] { gomoku-side } can play { $point } and make
   *[later] In { $moves } moves { gomoku-side } plays { $point } and makes
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes } a four, which { gomoku-rival } must block at once.
    [open-three] { gomoku-makes } an open three, which { gomoku-rival } must answer.
    [open-four] { gomoku-makes } two ways to five. Only one can be blocked.
    [four-three] { gomoku-makes } a four and an open three at once. { gomoku-rival } must block the four, and then cannot stop the three.
   *[double-three] { gomoku-makes } two open threes at once. Only one can be blocked.
}
gomoku-idea-win-by-fours = { gomoku-side } wins by fours: { JOIN($fours, last: " and then ") }. { gomoku-rival } must block each one.
gomoku-idea-takes-over = { gomoku-side } takes over the attack, and makes more threats in the next moves: { $count } instead of { $instead }.
gomoku-idea-stalls = { gomoku-rival }'s attack stalls, with fewer threats in the next moves: { $count } instead of { $instead }.
gomoku-idea-key-point = { $stops ->
    [three] It takes the point where { gomoku-rival } would make an open three.
    [four] It takes the point where { gomoku-rival } would make a four and keep the attack.
    [fork] It takes the point where { gomoku-rival } would make two threats at once.
   *[open-four] It blocks the point where { gomoku-rival } would get two ways to five.
}
gomoku-idea-open-two = { $lines ->
    [one] { gomoku-makes } an open two, which can grow into an open three.
   *[other] { gomoku-makes } { $lines } open twos, and each can grow into an open three.
}

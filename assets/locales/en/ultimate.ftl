### Ultimate tic-tac-toe

ultimate-title = Ultimate
ultimate-usual = Lines only
ultimate-rules = Nine small boards make one large one. Three in a row win a small board, and three small boards in a row win the game. The cell that you mark sends the other side to the small board in the same place. If that board is won or full, they may play in any open one. { $rule ->
    [tiebreak] With no line, the most small boards win.
   *[none] With no line, it is a draw.
}
ultimate-controls = Click a cell in a lit board. Point at a cell to see where it would send the other side. The arrows and Enter work too.
ultimate-taps = Tap a cell in a lit board. Where cells are small, the first tap shows where it would send the other side, and a second tap plays it.
ultimate-typing = two digits from 0 to 8, the small board and then its cell, such as 40
ultimate-cell = Cell { $name }
ultimate-move = cell { $mv }
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = by { $most } small boards to { $fewest }

# The side that $side stands for, and the other one.
ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] the top left board
    [1] the top board
    [2] the top right board
    [3] the left board
    [4] the centre board
    [5] the right board
    [6] the bottom left board
    [7] the bottom board
   *[8] the bottom right board
}

## Refusals

ultimate-other-board = the last move sends you to { ultimate-board }
    .advice = its cells are { $board }0 to { $board }8
ultimate-board-closed = { ultimate-board } is closed
    .advice = open boards: { $open }
ultimate-cell-taken = cell { $cell } is taken
    .advice = free cells: { $free }

## Ideas

idea-small-board = Small board
idea-small-board-rule = three in a row win a small board, and the large line is made of those.
idea-bad-send = Bad send
idea-bad-send-rule = look at the board that your cell sends the other side to, and see if they can win it.
idea-free-move = Free move
idea-free-move-rule = a side that is sent to a closed board may play anywhere, and picks the best place.
idea-small-threat = Small threat
idea-small-threat-rule = with two in a row in a small board, the other side can no longer safely send you there.
idea-small-block = Small block
idea-small-block-rule = block two in a row, and that board is safe to send to again.
idea-safe-send = Safe send
idea-safe-send-rule = send the other side to a board where it can do nothing of note.
idea-large-line = Large line
idea-large-line-rule = only three small boards in a row win, so fight for the boards that make one.

ultimate-idea-wins-board = { $moves ->
    [one] { ultimate-side } wins { ultimate-board }.
   *[other] { ultimate-side } gets to win { ultimate-board } in { $moves } moves.
}
ultimate-idea-gives-board = That cell sends { ultimate-side } to { ultimate-board }, where { ultimate-side } has two in a row and wins it.
ultimate-idea-free-move = { $moves ->
    [0] That cell sends { ultimate-side } to a closed board, so { ultimate-side } may play anywhere.
   *[other] { ultimate-rival } soon does best to send { ultimate-side } to a closed board, and { ultimate-side } may then play anywhere.
}
ultimate-idea-threatens = { $moves ->
    [one] { ultimate-side } gets two in a row in { ultimate-board }, and threatens to win it.
   *[other] In { $moves } moves { ultimate-side } gets two in a row in { ultimate-board }, and threatens to win it.
}
ultimate-idea-blocks = { ultimate-side } blocks { ultimate-rival }'s two in a row in { ultimate-board }.
ultimate-idea-safe-send = It sends { ultimate-rival } to { ultimate-board }, where { ultimate-rival } cannot even get two in a row.
ultimate-idea-large-line = { ultimate-side } completes three small boards in a row in { $moves } moves.

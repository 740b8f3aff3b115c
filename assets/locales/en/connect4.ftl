### Connect Four

connect4-title = Connect Four
connect4-rules = Take turns to drop a disc into a column; Red goes first. Four of your discs in a line, across, upright or diagonal, win. A full board with no line is a draw.
connect4-controls = Click a column or press its number, 1 to 7. The arrows and Enter work too.
connect4-taps = Tap a column.
connect4-typing = a column from 1 to 7
connect4-cell = Column { $name }, row { $height }
connect4-move = column { $mv }
connect4-side-red = Red
connect4-side-yellow = Yellow

# The side that $side stands for, and the other one.
connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

## Refusals

connect4-column-full = column { $column } is full
    .advice = free columns: { $free }

## Ideas. $side makes the move, and "it" is that move. A cell is given as the number of its column.

connect4-idea-stacked-threats = It makes two threats in column { $threats }, one on top of the other: blocking the lower opens the upper.
connect4-idea-stops-fork = It stops { connect4-rival } from playing column { $fork } to make two threats at once.
connect4-idea-parity-threat = It makes a threat in column { $threat }, on an { $side ->
    [first] odd
   *[second] even
} row from the bottom. Such cells tend to fall to { connect4-side } as the board fills.
connect4-idea-waiting-threat = It makes a threat in column { $threat }, so { connect4-rival } cannot play just below it.
connect4-idea-direct-threat = It threatens four in a row, so { connect4-rival } must answer in column { $threat }.
connect4-idea-centre = It takes the centre column, which every line across or diagonal must use.
connect4-idea-allows-fork = It lets { connect4-rival } play column { $fork }, after which four in a row cannot be stopped.
connect4-idea-wastes-threat = It gives up a threat: { connect4-rival } can now block the cell above.
connect4-idea-opens-win = Column { $disc } opens the cell above it, where { connect4-rival } wins at once.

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

## Ideas: each title, and the rule that follows it after a colon

idea-under-threat = Playing under a threat
idea-under-threat-rule = a disc makes room for the next, so look at the cell above yours.
idea-wasted-threat = Wasted threat
idea-wasted-threat-rule = stay out of the cell under your own threat, and leave that to the other side.
idea-stacked-threats = Stacked threats
idea-stacked-threats-rule = with one threat on top of another, blocking the lower opens the upper.
idea-waiting-threat = Waiting threat
idea-waiting-threat-rule = a threat that cannot be reached yet keeps the other side out of its column.
idea-odd-threat = Odd threat
idea-odd-threat-rule = as the board fills, rows 3 and 5 tend to fall to Red, so Red wants a threat there.
idea-even-threat = Even threat
idea-even-threat-rule = as the board fills, rows 2, 4 and 6 tend to fall to Yellow, so Yellow wants a threat there.
idea-zugzwang = Zugzwang
idea-zugzwang-rule = nobody may pass, so a side that runs out of safe columns must play under a threat.

## $side has the threat, which is the empty cell on $row of $column. $when says when it comes: it is
## there already, comes now, comes next with column $mv, or comes later, in so many $moves.

connect4-gets = { $when ->
    [already] { connect4-side } has
    [now] { connect4-side } gets
    [next] { connect4-side } can play column { $mv } and get
   *[later] In { $moves } moves { connect4-side } gets
}
connect4-parity = { $is_favoured ->
    [true] { " " }{ $side ->
        [first] Odd rows tend to fall to Red as the board fills.
       *[second] Even rows tend to fall to Yellow as the board fills.
    }
   *[false] { "" }
}
connect4-idea-under-threat = { connect4-rival } plays just under { connect4-side }'s threat in column { $column }. { connect4-side } can now drop a disc on top and win.
connect4-idea-wasted-threat = { connect4-side } plays just under { connect4-side }'s own threat in column { $column }. { connect4-rival } can now block it, and the threat is gone.
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets } three in a row with both ends open. { connect4-rival } can block only one end.
    [stacked] { connect4-gets } two threats in column { $column }, one on top of the other. Blocking the lower one opens the upper.
    [waiting] { connect4-gets } a threat on row { $row } of column { $column }. It waits there until a second threat joins it, and { connect4-rival } cannot stop both.
    [zugzwang] { connect4-gets } a threat on row { $row } of column { $column } that { connect4-rival } must in the end play under.{ connect4-parity }
   *[lone] { connect4-gets } a threat on row { $row } of column { $column }, so { connect4-rival } cannot safely play under it.{ connect4-parity }
}

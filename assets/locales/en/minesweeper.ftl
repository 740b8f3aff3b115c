### Minesweeper

minesweeper-title = Minesweeper
minesweeper-rules = Open every cell that has no mine. A number tells how many of the eight cells round it are mines. Flag the mines that you find; once a number has its flags, opening it again opens its other neighbours. The first cell is always safe, and unless the field is classic, logic alone does the rest.
minesweeper-controls = Click a cell to open it, and right-click or hold to flag it. Click a number that has its flags, with the left, the middle or both buttons, to open the cells round it. The wheel zooms, and dragging moves about. The arrows move, Space opens, F flags, and P makes clicks flag.
minesweeper-taps = Tap a cell to open it, and hold to flag it; the flag button swaps the two. Tap a number that has its flags to open the cells round it. Pinch to zoom, and drag to move about.
minesweeper-typing = a row and a column to open a cell, such as 3 5, or flag 3 5
minesweeper-cell = Row { $row }, column { $column }
minesweeper-mode-logical = No guessing
minesweeper-mode-classic = Classic
minesweeper-mode-custom = Custom
# What $cell and $other are below.
minesweeper-place = row { $row }, column { $column }

## Beside the board.

minesweeper-notice-size = { $mines ->
    [one] { $width } × { $height }, 1 mine
   *[other] { $width } × { $height }, { $mines } mines
}
minesweeper-notice-left = { $mines ->
    [one] 1 mine left
   *[other] { $mines } mines left
}
minesweeper-notice-excess = { $flags ->
    [one] 1 flag too many
   *[other] { $flags } flags too many
}
minesweeper-notice-way-in = Start at the marked cell: it is safe
minesweeper-notice-safe = Provably safe: { $cell }
minesweeper-notice-none-safe = No cell was provably safe
minesweeper-notice-lost = A mine went off
minesweeper-tool-flag = Flag mode
minesweeper-tool-narrower = Narrower
minesweeper-tool-wider = Wider
minesweeper-tool-shorter = Shorter
minesweeper-tool-taller = Taller
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count ->
    [one] 1 mine
   *[other] { $count } mines
}

## The chance of a mine. It must fit on a cell.

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = mine

## Hints. $others counts the other numbers that are marked.

minesweeper-hint-start-in-corner = The first cell is always safe, and a corner is the likeliest to open an area.
minesweeper-hint-start-anywhere = The first cell always opens an area, so start anywhere.
minesweeper-hint-laid-around = The field was laid around { $cell }, so that is safe.
minesweeper-hint-look = { $numbers ->
    [one] The marked number proves a cell safe.
   *[other] The marked numbers prove a cell safe.
}
minesweeper-hint-safe = The cell at { $cell } is safe.
minesweeper-hint-wrong-flag = The flag at { $cell } is wrong.
minesweeper-hint-satisfied = The { $number } at { $cell } already touches { $number ->
    [one] its mine
   *[other] all its mines
}, as the other marked { $others ->
    [one] number proves
   *[other] numbers prove
}.
minesweeper-hint-overlap = { $others ->
    [0] The
   *[other] Besides the mines that the other marked numbers prove, the
} { $number } at { $cell } needs { $shared ->
    [one] 1 mine
   *[other] { $shared } mines
} among the cells that it shares with the { $other_number } at { $other }, which then has room for no more.
minesweeper-hint-together = With a mine there, the marked numbers could not all be satisfied.
minesweeper-hint-counting = { $mines ->
    [0] The numbers already prove where every mine is.
    [one] The numbers place all but 1 mine, and no way to satisfy the marked ones with exactly that many puts one there.
   *[other] The numbers place all but { $mines } mines, and no way to satisfy the marked ones with exactly that many puts one there.
}
minesweeper-hint-rough-guess = These numbers interlock too much to be counted. By a rough guess, try { $cell }.
minesweeper-hint-guess = No cell is provably safe. The best guess is { $cell }, where the chance of a mine is { $has_safer ->
    [true] { $chance } (safer cells would help less)
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] .
   *[other] ; away from the numbers it is { $elsewhere }.
}

## Moves that are refused.

minesweeper-row-out-of-range = row { $number } is out of range
    .advice = rows are 1 to { $last }
minesweeper-column-out-of-range = column { $number } is out of range
    .advice = columns are 1 to { $last }
minesweeper-no-such-cell = there is no such cell
minesweeper-flagged = { $cell } has a flag; take it off first
minesweeper-open-already = { $cell } is open already
minesweeper-flag-on-open-cell = { $cell } is open, so it takes no flag
minesweeper-wrong-flag-count = { $number ->
        [one] that 1 needs 1 flag beside it, not { $flags }
       *[other] that { $number } needs { $number } flags beside it, not { $flags }
    }
    .advice = { $cell }
minesweeper-fixed-size = only a custom field changes size, before its first cell is opened
minesweeper-flag-before-mines = open a cell first: the mines are laid around it
minesweeper-not-laid = the mines are not laid yet

## Fields that are refused.

minesweeper-not-a-field = { $text } is not a field
    .advice = write rows such as o../.*./..., a size such as 30x16:99, or a code
minesweeper-not-a-size = { $text } is not a size
    .advice = write WIDTHxHEIGHT:MINES, such as 30x16:99 or 30x16:99 classic
minesweeper-not-a-cell = { $text } is not a cell
    .advice = * is a mine, . is safe, o is the first cell opened
minesweeper-width = the width must be from { $least } to { $most }
minesweeper-height = the height must be from { $least } to { $most }
minesweeper-sides = the field is { $width }x{ $height }, and each side must be from 1 to { $most }
minesweeper-uneven-rows = the rows differ in length: row 1 has { $width } cells, and row { $row } has { $cells }
minesweeper-no-mines = a field needs at least one mine
minesweeper-too-many-mines = too many mines: a field of { $width }x{ $height } takes { $most } at most, or { $classic } if it is classic
minesweeper-no-safe-cell = the field has no safe cell
minesweeper-no-first-cell = the field has no first cell
    .advice = write its rows, with an o for that cell
minesweeper-two-first-cells = only one cell can be the first opened
minesweeper-tangled = the numbers interlock too much to be counted

### Sudoku

sudoku-title = Sudoku
sudoku-rules = Fill the grid so that every row, every column and every box of nine holds each digit from 1 to 9 once. There is one solution, and a dealt puzzle never needs a guess. To play a puzzle of your own, enter its givens and then start.
sudoku-controls = Click a cell or move with the arrow keys, then press a digit or use the pad. D switches to picking the digit first. Shift with a digit makes a note, P holds the pencil, and F notes every candidate. Drag, or hold Shift, to note in several cells at once. Backspace or E erases. Enter starts a puzzle that you have typed in.
sudoku-taps = Tap a cell and then a digit. With Digit first on, tap a digit and then each cell for it. Pencil makes notes, and so does a digit after you drag across several cells.
sudoku-typing = ROW COLUMN DIGIT (0 erases), note ROW COLUMN DIGITS, or fill for all notes
sudoku-cell = Row { $row }, column { $column }
sudoku-mode-dealt = Dealt
sudoku-mode-own = Your own

## Noun phrases: a $cell is a sudoku-place, and a $house is a row, a column or a box.

sudoku-place = row { $row }, column { $column }
sudoku-row = row { $row }
sudoku-column = column { $column }
sudoku-box = { $number ->
    [1] the top left box
    [2] the top middle box
    [3] the top right box
    [4] the middle left box
    [5] the centre box
    [6] the middle right box
    [7] the bottom left box
    [8] the bottom middle box
   *[9] the bottom right box
}
# One item of $removed. $cells are written as r4c7.
sudoku-candidates = { $digit } in { JOIN($cells, last: " and ") }
sudoku-removed = { JOIN($removed, last: ", and ") }

## Beside the board.

sudoku-notice-clashes = { $count } digits clash
sudoku-notice-givens = { $count ->
    [0] Enter the givens, then start
    [one] 1 given so far
   *[other] { $count } givens so far
}
sudoku-notice-left = { $count ->
    [one] 1 cell left
   *[other] { $count } cells left
}
sudoku-tool-digit = { $digit }
sudoku-tool-erase = Erase
sudoku-tool-start = Start
sudoku-tool-pencil = Pencil
sudoku-tool-digit-first = Digit first
sudoku-tool-fill = Fill notes

## Hints.

sudoku-hint-solved = The puzzle is solved.
sudoku-hint-clashes = The { $digit } at { $cell } is wrong: { $house } has another.
sudoku-hint-wrong = The { $digit } at { $cell } is wrong: no solution has it there.
sudoku-hint-more-wrong = { $count ->
    [one] One more digit is wrong.
   *[other] { $count } more digits are wrong.
}
sudoku-hint-hidden-single = { $struck ->
    [true] Hidden single: with the candidates that you struck out gone, the only place for { $digit } in { $house } is { $cell }.
   *[false] Hidden single: the only place for { $digit } in { $house } is { $cell }.
}
sudoku-hint-naked-single = { $struck ->
    [true] Naked single: with the candidates that you struck out gone, only { $digit } fits at { $cell }.
   *[false] Naked single: only { $digit } fits at { $cell }.
}
sudoku-hint-then-hidden-single = Then the only place for { $digit } in { $house } is { $cell }.
sudoku-hint-then-naked-single = Then only { $digit } fits at { $cell }.
sudoku-hint-clue-house = Look at { $house }.
sudoku-hint-clue-hidden = Hidden single: { $digit } has only one place in { $house }.
sudoku-hint-clue-naked = Naked single: one cell here has only one digit left.
sudoku-hint-clue-ruled-out = No digit can be placed yet. Look for a pattern that rules out a { $digit } here.
sudoku-hint-strike = Strike that from your notes.
# $base and $cover are houses that cross.
sudoku-hint-locked = Locked candidates: in { $base }, { $digit } fits only in { $cover }, so it goes nowhere else in { $cover }.
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] Naked pair
    [3] Naked triple
   *[4] Naked quad
}: { JOIN($cells, last: " and ") } can hold only { JOIN($digits, last: " and ") }, so those digits go nowhere else in { $house }.
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] Hidden pair
    [3] Hidden triple
   *[4] Hidden quad
}: in { $house }, { JOIN($digits, last: " and ") } fit only in { JOIN($cells, last: " and ") }, so no other digit goes there.
# $base and $cover are the numbers of two to four lines.
sudoku-hint-fish = { COUNT($base) ->
    [2] X-wing
    [3] Swordfish
   *[4] Jellyfish
}: { $in_rows ->
    [true] in rows { JOIN($base, last: " and ") }, { $digit } fits only in columns { JOIN($cover, last: " and ") }, so it goes nowhere else in those columns.
   *[false] in columns { JOIN($base, last: " and ") }, { $digit } fits only in rows { JOIN($cover, last: " and ") }, so it goes nowhere else in those rows.
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY-wing
   *[3] XYZ-wing
}: whether { $pivot } is { JOIN($held, last: " or ") }, one of { JOIN($tips, last: " and ") } is { $digit }, so { $digit } cannot go in { JOIN($targets, last: " or ") }.
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] Finned X-wing
    [3] Finned swordfish
   *[4] Finned jellyfish
}: { $in_rows ->
    [true] unless { $digit } is in { JOIN($fins, last: " or ") }, rows { JOIN($base, last: " and ") } take every { $digit } of columns { JOIN($cover, last: " and ") }.
   *[false] unless { $digit } is in { JOIN($fins, last: " or ") }, columns { JOIN($base, last: " and ") } take every { $digit } of rows { JOIN($cover, last: " and ") }.
} { sudoku-hint-either-way }
sudoku-hint-either-way = Either way, that rules out { sudoku-removed }.
sudoku-hint-w-wing = W-wing: { JOIN($cells, last: " and ") } can each hold only { $digit } or { $other }. If both were { $other }, { $house } would have no place for it. So one is { $digit }, which rules out { sudoku-removed }.
sudoku-hint-two-lines = { $parallel ->
    [true] Skyscraper
   *[false] Two-string kite
}: { $first } and { $second } each have two places for { $digit }. Since { JOIN($near, last: " and ") } cannot both be { $digit }, it is in { JOIN($far, last: " or ") }, which rules out { sudoku-removed }.
sudoku-hint-empty-rectangle = Empty rectangle: in { $line }, { $digit } is in { $far } or { $near }. If it is in { $near }, then in { $square } it is in { JOIN($left, last: " or ") }. { sudoku-hint-either-way }
# One of the four messages after it follows.
sudoku-hint-rectangle = { $hidden ->
    [true] Hidden rectangle
   *[false] Unique rectangle
}: if { JOIN($corners, last: " and ") } held only { JOIN($digits, last: " and ") }, those could be swapped, and the puzzle would have two solutions.
sudoku-hint-rectangle-corner = Only { $corner } can hold another digit, so it is not { JOIN($digits, last: " or ") }.
sudoku-hint-rectangle-extra = So { JOIN($cells, last: " or ") } is { $digit }, which rules out { sudoku-removed }.
sudoku-hint-rectangle-side = In { $house }, { $digit } fits only in { JOIN($cells, last: " and ") }, so { $other } in either would bring that about. Neither is { $other }.
sudoku-hint-rectangle-lines = In { $row } and { $column }, { $digit } fits only in those cells, and { $bare } has no third digit. So { $corner } is not { $other }.
sudoku-hint-colouring = Colouring: follow the rows, columns and boxes that have two places for { $digit }. It is either in { JOIN($first, last: " and ") }, or else in { JOIN($second, last: " and ") }.
sudoku-hint-colour-clash = But { JOIN($cells, last: " and ") } cannot both be { $digit }, which rules out { sudoku-removed }.
sudoku-hint-two-sets = Almost locked sets: { COUNT($first) ->
    [one] { $first } holds one
   *[other] { JOIN($first, last: " and ") } hold all but one
} of { JOIN($first_digits, last: " and ") }, and { COUNT($second) ->
    [one] { $second } holds one
   *[other] { JOIN($second, last: " and ") } hold all but one
} of { JOIN($second_digits, last: " and ") }.
sudoku-hint-shared-digit = The two sets cannot both hold { $shared }, so { $digit } is in { JOIN($holders, last: " or ") }, which rules out { sudoku-removed }.

## A chain is told as its opening, a sentence for each strong link, and its ends.

sudoku-chain-x = X-chain
sudoku-chain-xy = XY-chain
sudoku-chain-mixed = Chain
sudoku-chain-grouped = Grouped chain
sudoku-chain-sets = Chain with almost locked sets
sudoku-hint-chain = { $name }: suppose that { $digit } is not in { JOIN($cells, last: " or ") }.
sudoku-hint-cell-link = { $opens ->
    [true] Then { $from } is { $digit }.
   *[false] Then { $from } is not { $gone }, so it is { $digit }.
}
sudoku-hint-house-link = { $opens ->
    [true] Then in { $house } it is in { JOIN($to, last: " or ") }.
   *[false] Then { $digit } is not in { JOIN($from, last: " or ") }, so in { $house } it is in { JOIN($to, last: " or ") }.
}
sudoku-hint-set-link = { $opens ->
    [true] Then
   *[false] Then { $gone } is not in { JOIN($from, last: " or ") }, so
} { JOIN($cells, last: " and ") } hold { JOIN($digits, last: " and ") }, with the { $digit } in { JOIN($to, last: " or ") }.
sudoku-hint-chain-ends = So { $digit } is in { JOIN($cells, last: " or ") }, which rules out { sudoku-removed }.
sudoku-hint-chain-ends-differ = So { $digit } is in { JOIN($cells, last: " or ") }, or { $last_digit } is in { JOIN($last_cells, last: " or ") }. { sudoku-hint-either-way }

## A net is told as its opening, a sentence for each single, and its contradiction.

sudoku-hint-net = Forcing net: suppose that { $cells } is { $digit }.
sudoku-hint-net-digit = Then { $cells } can only be { $digit }.
sudoku-hint-net-place = Then the { $digit } of { $house } is in { $cells }.
sudoku-hint-net-no-digit = That leaves no digit for { $cells }, which rules out { sudoku-removed }.
sudoku-hint-net-no-place = That leaves no place for { $digit } in { $house }, which rules out { sudoku-removed }.

## Hints that are not techniques.

sudoku-hint-trial = Trial: no technique up to chains and forcing nets places a digit here. At { $cell }, every digit but { $digit } leads to a contradiction.
sudoku-hint-bad-givens = { CAPITAL($cause) }.
sudoku-hint-can-start = These givens have exactly one solution, so the puzzle can start.
sudoku-hint-several-solutions = These givens have several solutions: { $cell } could be { $digit } or { $rival }.
sudoku-hint-no-solution = { $suspects ->
    [0] These givens have no solution, and more than one is at fault.
   *[other] These givens have no solution. Without any one of the marked digits they would have.
}

## Moves that are refused.

sudoku-not-a-move = { $text } is not a move
    .advice = type ROW COLUMN DIGIT, each from 1 to 9; the digit 0 erases
sudoku-fits-none = { $digit } fits in none of those cells
sudoku-no-cell-chosen = pick a cell first
sudoku-clash = { $house } has { $digit } twice: at { $cell } and at { $other }
sudoku-no-solution = this puzzle has no solution
sudoku-several-solutions = this puzzle has several solutions, so it needs more givens
sudoku-nothing-to-solve = every cell is filled, so there is nothing to solve
sudoku-not-started = start the puzzle before making notes
sudoku-started = the puzzle has started already
sudoku-given = the { $digit } at { $cell } is a given
sudoku-same-digit = { $cell } holds { $digit } already
sudoku-empty = { $cell } is empty already
sudoku-filled = erase the digit at { $cell } first
sudoku-ruled-out = { $house } has its { $digit } already, at { $other }
sudoku-all-noted = every candidate is noted already

## Texts that are refused.

sudoku-not-a-puzzle = { $text } is not a puzzle
    .advice = give 81 cells, nine rows or a code
sudoku-not-a-cell = { $text } is not a cell
    .advice = use 1 to 9, and . or 0 for an empty one
sudoku-several-puzzles = the text holds more than one puzzle
sudoku-cell-count = a puzzle has 81 cells, on one line or in nine rows, and this has { $cells }
sudoku-row-length = row { $row } should have 9 cells, but has { $cells }
sudoku-row-count = a grid has 9 rows, and this has { $rows }
sudoku-too-long = the text of a puzzle may have { $kib } KiB at most
sudoku-bad-code = this code has a wrong or missing character
sudoku-bad-xml = the XML is damaged or cut short here
sudoku-no-games = the OpenSudoku file has no game in it
sudoku-no-game-data = the game has no attribute "data"
sudoku-bad-game-data = the game's data, { $text }, is not 81 cells
sudoku-sukaku = the pencil marks are needed as clues, as in the format Sukaku, which is not read
    .advice = give digits that have one solution by themselves

### Files of whole games, and boards that are drawn in letters.

## Where a fault is. $line is 0 in a file that has no lines. $numbered is the move as it was written.

file-place = { $line ->
    [0] game { $game }
   *[other] game { $game }, line { $line }
}
file-bad-game = { file-place }: { $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }, move { $count }: { $cause }
   *[other] { file-place }, move { $count } ({ $numbered }): { $cause }
}
file-named = { $name }: { $cause }
file-in-setup = set-up: { $cause }

## Refusals

file-too-large = the text is larger than { $mebibytes } MiB
    .advice = split it into several files
file-not-text = this is not text
    .advice = save the games as plain text, PGN or PDN
file-json = this is data in the format JSON, which is not read
    .advice = export it as CSV or plain text
file-no-game = there is no game in the text
file-long-line = the line is longer than { $mebibytes } MiB
file-open-tag = a tag is not closed
    .advice = write it as [Name "value"]
file-open-comment = a comment that opens with {"{"} is not closed
file-open-variation = a variation that opens with ( is not closed
file-deep-variations = variations are nested more than { $most } deep
file-variation-first = { $text } is in brackets, so it may be a variation or the game itself
    .advice = take the brackets away, or put # before the line
file-no-move-after = no move follows the number { $number }
file-odd-number = { $number } has a stop after it, but is not the number of the next move
file-other-game = this is a game of { $found }, not of { $wanted }
file-chess = this is a game of chess in PGN, and chess is not played here
file-not-a-position = { $text } is not a position of { $game }
file-out-of-turn = the move is given to the wrong side, as { $side } is to move
file-title-or-moves = { $text } may be a title, or may hold the moves of a game
    .advice = put # before a title, or a colon between a name and the moves
file-number-or-moves = { $all } may be all moves, or the moves { $run } with other numbers beside them
    .advice = write the moves together, or give the table a header with the column "moves"
file-lone-result = the result { $result } follows no game
file-long-table = the table has more than { $most } lines
    .advice = split it into several files
file-two-games-in-cell = the cell holds more than one game
file-no-moves-column = it is not clear which of the columns { JOIN($columns, last: " and ") } holds the moves
    .advice = name it "moves"

## Remarks on a game that was read all the same

remark-on-game = game { $game }: { $remark }
remark-contradicted = the recorded result, { $recorded }, contradicts the moves
remark-two-results = two results are recorded, { $one } and { $other }, so neither stands
remark-set-up-anew = line { $line } sets up another position, so the game is read from there on
remark-may-go-on = lines { $line } to { $last } are read as a game each, but could also be one game
    .advice = number the moves to make them one
remark-score = the last { $number } of line { $line } is read as a score, but could also be played
    .advice = write it with the other moves to play it
remark-may-be-numbered = the 1, 2, 3 that start the lines from { $line } on are read as moves, but could also be their numbers
    .advice = put a full stop after a number

## `replay` and `review`. Scripts read how a result starts.

replay-unfinished = Unfinished
replay-contradicted = { $result }, but recorded as { $recorded }
review-game = Game { $number }: { $result }
review-game-between = Game { $number }, { $first } against { $second }: { $result }
review-only-for-two = { $game } is a puzzle, and only games for two have a review

## Drawn boards. $first and $second are the two sides' letters, or in board-counts their names.

board-cell = { $letter } on { $cell } is not { $first }, { $second } or { $empty }
board-turn = the side to move is { $first } or { $second }, not { $letter }
board-length = a board is { $cells } cells, but this has { $letters } letters in all
board-length-with-turn = a board is { $cells } squares and then { $first } or { $second } for the side to move, but this has { $letters } letters in all
board-row = row { $row } of the board is not { $width } cells
board-rows = a board has { $height } rows, but this has { $rows }
board-trailing = { $text } follows the board
board-counts = the board has { $firsts } for { $first } and { $seconds } for { $second }
    .advice = { $first } moves first, and so has as many or one more
board-other-turn = by the count of the pieces, { $side } is to move
board-played-on = { $winner } has a line, so the other side cannot have moved last

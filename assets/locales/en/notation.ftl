### Moves, positions and files of the games for two that cannot be read.

## Tic-tac-toe

# As tictactoe-typing, where several moves share a line.
tictactoe-listing = a cell from 0 to { $last_cell }
tictactoe-no-such-cell = cell { $number } is out of range
    .advice = cells are 0 to { $last_cell }
tictactoe-no-such-row = row { $number } is out of range
    .advice = rows are 1 to { $height }
tictactoe-no-such-column = column { $number } is out of range
    .advice = columns are 1 to { $width }

## Connect Four

connect4-no-such-column = column { $number } is out of range
    .advice = columns are 1 to 7
connect4-floating-disc = a disc in column { $column } has an empty cell under it
    .advice = draw the top row first

## Othello

othello-off-board = { $text } is off the board
    .advice = type { $typing }
ggf-unclosed = the GGF record is not closed with ;)
ggf-stray = { $text } is not part of a GGF record
ggf-other-game = this is a GGF record of the game { $game }, and only those of Othello are read
ggf-other-rules = this is another kind of Othello, of the type { $kind }
    .advice = only the usual game on 8 by 8 squares is played here
wthor-names = this is WTHOR's list of players or tournaments, which holds no game
    .advice = open a .wtb file
wthor-other-board = this WTHOR file holds solitaires or games on 10 by 10 squares, which are not read
wthor-cut-short = the WTHOR file is cut short or damaged, as it should hold { $games ->
    [one] one whole game
   *[other] { $games } whole games
}

## Checkers

checkers-several-captures = { $text } can be more than one capture, so give every square
    .advice = moves: { $moves }
checkers-lettered-squares = { $text } has the lettered squares of another kind of draughts
    .advice = squares are 1 to 32, unless a file has the tag [GameType "21"]
checkers-foreign-square = square { $number } belongs to another kind of draughts
    .advice = squares are 1 to 32
checkers-not-a-square = { $text } is not a square
    .advice = squares are 1 to 32

fen-example = a FEN looks like B:W18,K24:B12,16
fen-not-a-side = { $text } is not a side
    .advice = { fen-example }
fen-names-no-side = { $text } names no side
    .advice = { fen-example }
fen-listed-twice = { checkers-side }'s pieces are listed twice
    .advice = { fen-example }
fen-not-listed = { checkers-side }'s pieces are not listed
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side } has { $count } pieces, and a side has { $most } at most
fen-no-pieces = the board has no piece on it
fen-backwards = { $first }-{ $last } runs backwards
fen-square-twice = square { $square } is listed twice
fen-uncrowned = { checkers-side }'s man on { $square } would have been crowned
    .advice = write K{ $square }

pdn-only-english = only English draughts is played here
pdn-game-type = this is another kind of draughts: GameType { $number } is { $name }
    .advice = { pdn-only-english }
pdn-tag = this is another kind of draughts: its { $tag } is { $value }
    .advice = { pdn-only-english }
pdn-white-opens = this is another kind of draughts: White opens
    .advice = { pdn-only-english }

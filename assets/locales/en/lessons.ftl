### What the teacher says in a lesson. It should be plain enough for a child.
###
### Each lesson-… sets one task on a position of assets/lessons/written.jsonl. What it calls marked
### has a frame in the window, and brackets in the terminal.

## Tic-tac-toe

lesson-tictactoe-mark = Two players take turns to mark a cell, and X goes first. You are X. Mark the cell in the middle.
lesson-tictactoe-row = Three of your marks in a line win the game. Finish the top row.
lesson-tictactoe-diagonal = A line can also run straight down, or from corner to corner. Finish yours.
lesson-tictactoe-draw = If the board fills up and nobody has a line, the game is a draw. Mark the last cell.
lesson-tictactoe-fork-example = Two marks in a line, with the third cell empty, are a threat. Play in the highlighted corner, and you make two threats at once. That is a fork.
lesson-tictactoe-fork-find = Now find a fork yourself. Look for an empty cell where two of your lines cross.
lesson-tictactoe-fork-block = One move can do two jobs. Block O, and make a fork at the same time.
lesson-tictactoe-fork-defend = Now you are O, and X is hoping for a fork. Make a threat, so that X has to block in a cell that does no harm.

## Ultimate

lesson-ultimate-mark = Nine small boards make one large board, and you may start in any of them. Play in the highlighted cell: the top right cell of the centre board.
lesson-ultimate-send = Your top right cell sent O to the top right board. O took its centre cell, and that sends you to the centre board. Play in the highlighted cell.
lesson-ultimate-small-board = Three in a line win a small board, and three small boards in a line win the game. Win the centre board.
lesson-ultimate-closed = Now you are O. You are sent to a board that is already won, so you may play in any other. Play in the highlighted cell.

## Gomoku

lesson-gomoku-stone = Two players take turns to put a stone where two lines cross. You are Black, and Black goes first. Put a stone in the very middle.
lesson-gomoku-row = Five of your stones in a line win the game. Finish your line.
lesson-gomoku-diagonal = A line can also run up and down, or on a slant, but it may not have a gap. Make five.

## Connect Four

lesson-connect4-drop = Two players take turns to drop a disc into a column, where it falls as far as it can. You are Red. Drop a disc into the middle column.
lesson-connect4-tower = Four of your discs in a line win the game. Finish your tower.
lesson-connect4-row = A line can also run across. Make four in a row.
lesson-connect4-diagonal = A line can climb like stairs, too. Those are the hardest to see. Finish yours.

## Othello

lesson-othello-trap = You are Black. Place a disc so that a white one is trapped between two of yours, and it turns black. Play on the marked square.
lesson-othello-two-lines = One disc can trap others in several directions at once, even on a slant. Find the move that turns discs over in two directions.
lesson-othello-end = If you can trap nothing, you pass. When nobody can move, the side with more discs wins. Here one move turns over every white disc. Find it.

## Checkers

lesson-checkers-step = You are Black. A piece steps forwards on a slant, to the next dark square. Move from one marked square to the other.
lesson-checkers-jump = To capture a piece, jump over it to the empty square behind. If you can capture, you must. Take the white piece.
lesson-checkers-jump-on = If your piece can jump again from where it lands, it must go on. Take two pieces in one move.
lesson-checkers-crown = A piece that reaches the far row is crowned, and becomes a king. Make a king.
lesson-checkers-king = A king can also step and jump backwards. Capture with yours. You win when the other side has no move left.

## Sudoku

lesson-sudoku-row = Every row holds each digit from 1 to 9 once. One digit is missing from the marked row. Write it in.
lesson-sudoku-column = Every column holds each digit once, too. Fill the gap in the marked column.
lesson-sudoku-box = So does every box of nine cells. Fill the gap in the marked box. The puzzle is solved when the whole grid is full.

## Minesweeper. A field may be shown on its side, so no sentence says left, right, above or below.

lesson-minesweeper-open = Mines are hidden under some of the cells. To win, open all the others. The first cell is always safe, so open the marked one.
lesson-minesweeper-flag = A number tells how many mines touch it, even at a corner. The marked 1 touches only one covered cell, so that is a mine. Put a flag on it. In the window, hold it down or right-click it.
lesson-minesweeper-safe = The marked 1 has its mine now, so its other covered cell is safe. Open that cell.
lesson-minesweeper-one-one = The marked 1 at the edge has its mine in one of two cells. The other marked 1 touches both of those, so its third cell is safe. Open it.
lesson-minesweeper-one-one-again = Here is the same pattern at another edge. Open the cell that the two marked numbers prove safe.
lesson-minesweeper-one-two = The marked 1 and 2 share two covered cells, and the 1 allows only one mine there. So the 2 has its other mine in its third cell. Flag that cell.
lesson-minesweeper-one-two-safe = The marked 2 needs a mine in the two cells that it shares with the marked 1. That fills the 1, so its third cell is safe. Open it.
lesson-minesweeper-one-two-again = Find the mine that the marked 1 and 2 give away, and flag it.
lesson-minesweeper-one-two-one = When 1, 2, 1 stand in a line along covered cells, there is a mine in front of each 1. Flag both mines.
lesson-minesweeper-one-two-one-safe = Here is 1, 2, 1 again. Of the three cells in front of the marked numbers, open the one that is safe.
lesson-minesweeper-one-two-two-one = When 1, 2, 2, 1 stand in a line along covered cells, there is a mine in front of each 2. Flag both mines.
lesson-minesweeper-one-two-two-one-safe = Here is 1, 2, 2, 1 again. Of the four cells in front of the marked numbers, open the two that are safe.
lesson-minesweeper-counting = This field has three mines, and all three have their flags. No number touches the last cell, but it cannot be a mine. Open it.
lesson-minesweeper-counting-last = This field has three mines, and the numbers show where all three are. Work them out, and then open the cell that is left.

## Mastermind

lesson-mastermind-guess = The computer has hidden a row of four coloured pegs, and you have ten guesses to find it. Start with red, red, blue, blue.
lesson-mastermind-misplaced = Each guess is answered with pins. A misplaced pin means a right colour in the wrong place, and you got four. Put every peg in another place.
lesson-mastermind-exact = An exact pin means a right colour in the right place. Here only the last peg keeps being wrong. Which colour is left to try? Guess the secret.
lesson-mastermind-no-pins = A guess with no pins is good news: none of its colours is in the secret. Only one colour is left here. Guess the secret.
lesson-mastermind-no-pins-again = The first guess rules out four colours. The second shows where the other two do not go. Guess the secret.
lesson-mastermind-one-colour = A row of one colour counts how often that colour is in the secret. Count the yellows and the greens, and then look at the last guess. Guess the secret.
lesson-mastermind-one-colour-again = Count the reds and the blues. The other guesses show where blue is not. Guess the secret.
lesson-mastermind-one-peg = Orange is not in the secret, so each of the other guesses tests just one peg. Put the answers together, and guess the secret.
lesson-mastermind-one-peg-again = See which peg was new each time, and whether it earned an exact pin. Guess the secret.
lesson-mastermind-swapping = All four colours are right. Swapping the two middle pegs lost both exact pins, so those were right before. Swap the other two instead.
lesson-mastermind-swapping-again = Each of the last two guesses swaps two pegs of the first, and gains two exact pins. Guess the secret.

## The topics that only lessons have. Each has a title, and a rule that follows the title after a colon.

idea-rules = The rules
idea-rules-rule = how to play, and how to win.

## Sudoku. The titles are the names in sudoku.ftl.

idea-hidden-single = Hidden single
idea-hidden-single-rule = when a digit has only one place left in a row, a column or a box, it goes there.
idea-naked-single = Naked single
idea-naked-single-rule = a cell sees every other in its row, its column and its box. When it sees eight different digits, the ninth goes in it.
idea-locked-candidates = Locked candidates
idea-locked-candidates-rule = a candidate is a digit that could still go in a cell. When a digit must go where a box and a line overlap, it goes nowhere else in either.
idea-naked-pair = Naked pair
idea-naked-pair-rule = when two cells see each other and can hold only the same two digits, they use both up. No cell that sees both can have them.
idea-hidden-pair = Hidden pair
idea-hidden-pair-rule = when two digits fit only the same two cells of a row, a column or a box, nothing else goes in those cells.
idea-naked-triple = Naked triple
idea-naked-triple-rule = three cells of a row, a column or a box that have only three digits between them use all three up.
idea-hidden-triple = Hidden triple
idea-hidden-triple-rule = when three digits fit only the same three cells of a row, a column or a box, nothing else goes in those cells.
idea-x-wing = X-wing
idea-x-wing-rule = when a digit fits only the same two columns in two rows, it goes nowhere else in those columns. Rows and columns can swap roles.
idea-xy-wing = XY-wing
idea-xy-wing-rule = whichever of its two digits one cell takes, it forces a third digit into one of two others. A cell that sees both cannot have that digit.
idea-xyz-wing = XYZ-wing
idea-xyz-wing-rule = it is like an XY-wing, but the first cell may take the third digit too. A cell that sees all three cannot have that digit.
idea-swordfish = Swordfish
idea-swordfish-rule = it is an X-wing with three rows and three columns.
idea-skyscraper = Skyscraper
idea-skyscraper-rule = two parallel lines each have two places for a digit. If two of those are level, the digit is in one of the other two.
idea-two-string-kite = Two-string kite
idea-two-string-kite-rule = a row and a column each have two places for a digit. If two of those share a box, the digit is in one of the other two.
idea-empty-rectangle = Empty rectangle
idea-empty-rectangle-rule = when a digit fits only one row and one column of a box, ruling out either forces it into the other.
idea-unique-rectangle = Unique rectangle
idea-unique-rectangle-rule = a puzzle has one solution, so four empty cells that make a rectangle in two boxes cannot end up with just two digits.
idea-w-wing = W-wing
idea-w-wing-rule = two cells can hold only the same two digits. If they cannot both take the first, one of them takes the second.
idea-finned-x-wing = Finned X-wing
idea-finned-x-wing-rule = an X-wing with an extra place, the fin, still rules the digit out of the cells that also see the fin.
idea-colouring = Colouring
idea-colouring-rule = where a digit has just two places, give them two colours, and go on from there. One whole colour is right, and the other is wrong.
idea-x-chain = X-chain
idea-x-chain-rule = follow one digit: if it is not here, it is there. It must be at one end of the chain, so a cell that sees both ends cannot have it.
idea-xy-chain = XY-chain
idea-xy-chain-rule = go from cell to cell where each has two candidates and forces the next. The digit at the ends must be in one of them.
idea-almost-locked-sets = Almost locked sets
idea-almost-locked-sets-rule = a group of cells with one candidate to spare needs all the rest as soon as it loses one. Two such groups can force each other.

## Minesweeper

idea-one-one = The 1-1 pattern
idea-one-one-rule = when a 1 touches every covered cell of another 1, the rest of its own cells are safe.
idea-one-two = The 1-2 pattern
idea-one-two-rule = along a straight edge of covered cells, the cell just past the 2 is a mine, and the cell just past the 1 is safe.
idea-one-two-one = The 1-2-1 pattern
idea-one-two-one-rule = the mines are in front of the 1s, and the cell in front of the 2 is safe.
idea-one-two-two-one = The 1-2-2-1 pattern
idea-one-two-two-one-rule = the mines are in front of the 2s, and the cells in front of the 1s are safe.
idea-counting-mines = Counting mines
idea-counting-mines-rule = near the end, the count of mines can tell you what no number does.

## Mastermind

idea-no-pins = No pins
idea-no-pins-rule = a guess that gets no pins rules out all of its colours.
idea-one-colour = Counting a colour
idea-one-colour-rule = a row of one colour gets one pin for each peg of that colour in the secret.
idea-one-peg = One peg at a time
idea-one-peg-rule = change just one peg, and any change in the pins is about that peg.
idea-swapping = Swapping pegs
idea-swapping-rule = once the colours are right, swap two pegs and watch the exact pins.

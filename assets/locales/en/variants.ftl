### How a game differs from its usual form.

variant-title = { $game }, { $variant }
variant-name = { JOIN($parts) }
variant-on-its-own = { CAPITAL($variant) }
variant-size = { $board }, { $line } in a row
variant-width-by-height = { $width }×{ $height }
rule-misere = misère
rule-exact = exactly five
rule-tiebreak = tiebreak

## Refusals

variant-no-such-option = { $text } is not an option of any game
    .advice = options: board, line, misere, tiebreak, exact
variant-twice = { $option } is one option too many
    .advice = a variant has one board, one line and one rule
variant-not-a-size = { $text } is not the size of a board
    .advice = give its width and height, such as 5x4
variant-not-a-length = { $text } is not the length of a line
    .advice = give a number, such as 4
variant-board = there is no board of { $board }
    .advice = a side has { $shortest } to { $longest } cells
variant-line = a line of { $line } cannot be played on { $board }
    .advice = { $longest ->
        [3] a line there has 3 cells
       *[other] a line there has { $shortest } to { $longest } cells
    }

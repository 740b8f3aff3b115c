### Mastermind

mastermind-title = Mastermind
mastermind-rules = Find the secret row of coloured pegs before the guesses run out. Colours may repeat. Each guess gets an exact pin for every peg of the right colour in the right place, and a misplaced pin for every other peg of a right colour. The pins do not say which pegs they mean.
mastermind-controls = Click the colours or press their numbers to fill the row, then Enter to guess. Click a hole or use the arrows to change one peg, and click an earlier peg to copy it. Backspace erases.
mastermind-typing = a colour's digit for each peg, such as 1122
mastermind-cell = Row { $row }, column { $column }
mastermind-mode-break = You guess
mastermind-mode-set = You set the secret

### Mastermind

mastermind-title = Mastermind
mastermind-rules = Find the secret row of coloured pegs before the guesses run out. Colours may repeat. Each guess gets an exact pin for every peg of the right colour in the right place, and a misplaced pin for every other peg of a right colour. The pins do not say which pegs they mean.
mastermind-controls = Click or drag the colours, or press their numbers, to fill the row, then Enter to guess. Click a hole or use the arrows to change one peg, and click an earlier peg to copy it. Backspace erases.
mastermind-taps = Tap the colours to fill the row, or drag them into its holes, and then tap Guess. Tap a hole to change its peg, or an earlier peg to copy it.
mastermind-typing = a colour's digit for each peg, such as 1122
mastermind-cell = { $name ->
    [guess] Guess { $row }, peg { $column }
    [pins] Guess { $row }, pins
    [secret] Secret, peg { $column }
   *[other] Row { $row }, column { $column }
}
mastermind-pin-exact = Exact: the right colour in the right place
mastermind-pin-misplaced = Misplaced: a right colour in another place
mastermind-mode-break = You guess
mastermind-mode-set = You set the secret
mastermind-colour = { $colour ->
    [1] red
    [2] blue
    [3] yellow
    [4] green
    [5] purple
    [6] orange
    [7] teal
   *[8] pink
}

## Beside the board.

mastermind-notice-set = Set a secret, colours 1 to { $colours }
mastermind-notice-guess = { $left ->
    [1] Last guess, colours 1 to { $colours }
   *[other] { $left } guesses left, colours 1 to { $colours }
}
mastermind-tool-colour = { CAPITAL($name) } ({ $colour })
mastermind-tool-erase = Erase
mastermind-tool-guess = Guess
mastermind-tool-set = Set

## What follows "Solved" or "Lost". $computer is whether the computer guessed.

mastermind-result-solved = { $computer ->
    [true] by the computer in
   *[false] in
} { $guesses ->
    [one] 1 guess
   *[other] { $guesses } guesses
}
mastermind-result-lost = { $computer ->
    [true] by the computer (the secret was { $secret })
   *[false] (the secret was { $secret })
}

## Hints.

mastermind-hint-set-secret = Set any { $pegs } pegs as the secret; colours may repeat.
# $groups is $count in groups of three digits.
mastermind-hint-try = { $count ->
    [1] Only 1 secret still fits: { $guess } ({ JOIN($colours) }).
   *[other] { $fits ->
        [true] { JOIN($groups, between: ",") } secrets still fit; try { $guess } ({ JOIN($colours) }).
       *[false] { JOIN($groups, between: ",") } secrets still fit; try { $guess } ({ JOIN($colours) }), which is not one of them but narrows them down best.
    }
}
mastermind-hint-ruled-out = Row { $row } rules out guess { $late }: if { $guess } were the secret, that row would show { $exact } exact, { $misplaced } misplaced.

## Refusals.

mastermind-not-pegs = { $text } is not a row of pegs
    .advice = write a digit for each colour, such as 1122
mastermind-guess-length = a row has { $pegs } pegs, and { $text } has { $given }
mastermind-secret-length = a secret has 4 to 7 pegs, and { $text } has { $given }
mastermind-colour-out-of-range = colour { $colour } is out of range
    .advice = colours are 1 to { $colours }
mastermind-row-full = the row is full; confirm it, or choose a peg to change
mastermind-row-unfilled = fill all { $pegs } holes first
mastermind-no-secret = there is no secret to solve
    .advice = write one, such as 3632
mastermind-stopped = stopped
mastermind-secret-or-more = { $text } could be one secret, or the secret { $secret } beside another number
    .advice = write a secret as one run, or name the columns in a header such as id,secret

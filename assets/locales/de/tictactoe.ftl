tictactoe-title = Tic-Tac-Toe
tictactoe-usual = 3×3
tictactoe-rules = Setzt abwechselnd euer Zeichen in ein leeres Feld; X beginnt. { $rule ->
    [misere] Wer { tictactoe-line } Zeichen in einer Reihe, Spalte oder Diagonale hat, verliert.
   *[none] Wer { tictactoe-line } Zeichen in einer Reihe, Spalte oder Diagonale hat, gewinnt.
} Ein volles Brett ohne Linie ist remis.
tictactoe-line = { $line ->
    [3] drei
    [4] vier
    [5] fünf
   *[other] { $line }
}
tictactoe-controls = { $last_cell ->
    [8] Klicke auf ein Feld oder drücke seine Nummer, 0 bis 8. Es geht auch mit Pfeiltasten und Enter.
   *[other] Klicke auf ein Feld. Es geht auch mit Pfeiltasten und Enter.
}
tictactoe-typing = { $last_cell ->
    [8] ein Feld von 0 bis 8 oder Reihe und Spalte von 1 bis 3, etwa 2 3
   *[other] ein Feld von 0 bis { $last_cell } oder eine Reihe von 1 bis { $height } und eine Spalte von 1 bis { $width }, etwa 2 3
}
tictactoe-taps = Tippe auf ein Feld.
tictactoe-cell = Feld { $name }
tictactoe-move = Feld { $mv }
tictactoe-side-x = X
tictactoe-side-o = O

tictactoe-side = { $side ->
    [first] { tictactoe-side-x }
   *[second] { tictactoe-side-o }
}

tictactoe-cell-taken = Feld { $cell } ist von { tictactoe-side } besetzt
    .advice = freie Felder: { $free }

### Sudoku

sudoku-title = Sudoku
sudoku-rules = Fill the grid so that every row, every column and every box of nine holds each digit from 1 to 9 once. There is one solution, and a dealt puzzle never needs a guess. To play a puzzle of your own, enter its givens and then start.
sudoku-controls = Click a cell or move with the arrow keys, then press a digit or use the pad. Backspace or E erases. P switches the pencil for notes on and off, and F notes every candidate. Enter starts a puzzle that you have typed in.
sudoku-typing = ROW COLUMN DIGIT (0 erases), note ROW COLUMN DIGITS, or fill for all notes
sudoku-cell = Row { $row }, column { $column }
sudoku-mode-dealt = Dealt
sudoku-mode-own = Your own

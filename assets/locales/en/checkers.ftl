### Checkers

checkers-title = Checkers
checkers-rules = Black goes first. A man steps one square diagonally forwards, or captures by jumping a piece to the empty square beyond. If you can capture you must, and you must jump on while you can. A man that reaches the far row is crowned, which ends the move; a king also goes backwards. A side with no move loses. The same position three times is a draw, as are forty moves each with no capture and no man moved.
checkers-controls = Click a piece and then each square that it lands on, or drag it. The arrows and Enter work too.
checkers-typing = the squares of a move, such as 11-15, 15x24 or 9x18x27
checkers-cell = Square { $name }
checkers-side-black = Black
checkers-side-white = White

### Connect Four

connect4-title = Connect Four
connect4-rules = Take turns to drop a disc into a column; Red goes first. Four of your discs in a line, across, upright or diagonal, win. A full board with no line is a draw.
connect4-controls = Click a column or press its number, 1 to 7. The arrows and Enter work too.
connect4-typing = a column from 1 to 7
connect4-cell = Column { $name }, row { $height }
connect4-side-red = Red
connect4-side-yellow = Yellow

### Minesweeper

minesweeper-title = Minesweeper
minesweeper-rules = Open every cell that has no mine. A number tells how many of the eight cells round it are mines. Flag the mines that you find; once a number has its flags, opening it again opens its other neighbours. The first cell is always safe, and unless the field is classic, logic alone does the rest.
minesweeper-controls = Click a cell to open it, and right-click or hold to flag it. Click a number that has its flags to open the cells round it. The arrows move, Space opens, F flags, and P makes clicks flag.
minesweeper-typing = a row and a column to open a cell, such as 3 5, or flag 3 5
minesweeper-cell = Row { $row }, column { $column }
minesweeper-mode-logical = No guessing
minesweeper-mode-classic = Classic
minesweeper-mode-custom = Custom

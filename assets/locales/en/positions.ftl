### Reading positions: lines of input, tables, and the codes of puzzles.

line-at = line { $line }: { $cause }
# Here $cause starts with the number of a move.
line-and-move = line { $line }, { $cause }
line-stopped = line { $line }: stopped
line-too-long = the line is longer than { $kib } KiB

input-xml-too-large = an XML file may have { $mib } MiB at most
input-unknown-xml = this is a kind of XML that is not read
input-whole-games = this starts a whole game in the format { $format }, not a position
    .advice = the commands replay and review read it
input-json = this is data in the format JSON, which is not read
    .advice = give one position a line, or CSV with a header
input-rounded = { $number } is a position that a spreadsheet has taken for a number, and may have rounded
    .advice = format the column as text, and enter it again
input-no-position = the row has nothing in the column { $column }
input-two-positions = the position could be the one in the column { $column } or the one in { $other }
    .advice = rename one of them

connect4-id-or-moves = { $number } could be the number of the line, or the first moves
    .advice = write the moves as one run, or name the columns in a header such as id,moves
connect4-score-or-moves = { $number } could be a score with more figures after it, or further moves
    .advice = write the moves as one run, or name the columns in a header such as moves,score,time

code-damaged = the code is mistyped or cut short
code-no-such-letter = a code has no { $letter }

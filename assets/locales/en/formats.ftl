### Files in formats that are not read. $name is a format's own name, such as PDF.

format-spreadsheet = this is a spreadsheet in the format { $name }, which is not read
    .advice = save it as CSV
format-document = this is a document in the format { $name }, which is not read
    .advice = save it as plain text
format-archive = this is an archive in the format { $name }, which is not read
    .advice = unpack it first
format-image = this is a picture in the format { $name }, which is not read
    .advice = type in what it shows
format-data = this is data in the format { $name }, which is not read
    .advice = export it as CSV or plain text
format-puzzle = this is a puzzle in the format of { $name }, which is not read
    .advice = give its cells as plain text
format-old-office = this is an Excel or Word file in the format XLS or DOC, which is not read
    .advice = save it as CSV or plain text
format-sgf = this is a game record in the format SGF, which is read only for gomoku
    .advice = give its moves as plain text

## Tables with a header.

csv-too-many-fields = the row has { $fields } fields, and the header names { $columns }
    .advice = put quotes round a field that holds the delimiter
csv-open-quote = a quote is never closed

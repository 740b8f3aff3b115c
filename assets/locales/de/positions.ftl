line-at = Zeile { $line }: { $cause }
line-and-move = Zeile { $line }, { $cause }
line-stopped = Zeile { $line }: abgebrochen
line-too-long = die Zeile ist länger als { $kib } KiB

input-xml-too-large = eine XML-Datei darf höchstens { $mib } MiB groß sein
input-unknown-xml = diese Art von XML wird nicht gelesen
input-whole-games = hier beginnt eine ganze Partie im Format { $format }, keine Stellung
    .advice = die Befehle replay und review lesen sie
input-json = das sind Daten im Format JSON, das nicht gelesen wird
    .advice = gib eine Stellung pro Zeile an, oder CSV mit Kopfzeile
input-rounded = { $number } ist eine Stellung, die eine Tabellenkalkulation für eine Zahl gehalten und vielleicht gerundet hat
    .advice = formatiere die Spalte als Text und gib die Stellung neu ein
input-no-position = die Zeile hat nichts in der Spalte { $column }
input-two-positions = die Stellung könnte in der Spalte { $column } oder in { $other } stehen
    .advice = benenne eine davon um

connect4-id-or-moves = { $number } könnte die Nummer der Zeile sein oder die ersten Züge
    .advice = schreib die Züge ohne Lücken, oder benenne die Spalten in einer Kopfzeile wie id,moves
connect4-score-or-moves = { $number } könnte eine Bewertung mit weiteren Zahlen dahinter sein oder weitere Züge
    .advice = schreib die Züge ohne Lücken, oder benenne die Spalten in einer Kopfzeile wie moves,score,time

code-damaged = der Code ist vertippt oder abgeschnitten
code-no-such-letter = in einem Code kommt kein { $letter } vor

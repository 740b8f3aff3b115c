line-at = línea { $line }: { $cause }
line-and-move = línea { $line }, { $cause }
line-stopped = línea { $line }: detenido
line-too-long = la línea ocupa más de { $kib } KiB

input-xml-too-large = un archivo XML puede ocupar { $mib } MiB como máximo
input-unknown-xml = esta clase de XML no se admite
input-whole-games = aquí empieza una partida entera en formato { $format }, no una posición
    .advice = los comandos replay y review la leen
input-json = estos son datos en formato JSON, que no se admite
    .advice = da una posición por línea, o un CSV con encabezado
input-rounded = { $number } es una posición que una hoja de cálculo tomó por un número, y quizá redondeó
    .advice = da formato de texto a la columna y vuelve a escribirla
input-no-position = la fila no tiene nada en la columna { $column }
input-two-positions = la posición podría ser la de la columna { $column } o la de { $other }
    .advice = cambia el nombre de una de ellas

connect4-id-or-moves = { $number } podría ser el número de la línea, o las primeras jugadas
    .advice = escribe las jugadas todas seguidas, o nombra las columnas en un encabezado como id,moves
connect4-score-or-moves = { $number } podría ser una puntuación seguida de otras cifras, o más jugadas
    .advice = escribe las jugadas todas seguidas, o nombra las columnas en un encabezado como moves,score,time

code-damaged = el código está mal escrito o incompleto
code-no-such-letter = un código no lleva { $letter }

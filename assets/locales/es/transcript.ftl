file-place = { $line ->
    [0] partida { $game }
   *[other] partida { $game }, línea { $line }
}
file-bad-game = { file-place }: { $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }, jugada { $count }: { $cause }
   *[other] { file-place }, jugada { $count } ({ $numbered }): { $cause }
}
file-named = { $name }: { $cause }
file-in-setup = posición inicial: { $cause }

file-too-large = el texto ocupa más de { $mebibytes } MiB
    .advice = divídelo en varios archivos
file-not-text = esto no es texto
    .advice = guarda las partidas como texto sin formato, PGN o PDN
file-json = estos son datos en formato JSON, que no se admite
    .advice = expórtalos como CSV o texto sin formato
file-no-game = no hay ninguna partida en el texto
file-long-line = la línea ocupa más de { $mebibytes } MiB
file-open-tag = hay una etiqueta sin cerrar
    .advice = escríbela como [Nombre "valor"]
file-open-comment = un comentario que se abre con {"{"} no se cierra
file-open-variation = una variante que se abre con ( no se cierra
file-deep-variations = hay variantes anidadas a más de { $most } niveles
file-variation-first = { $text } está entre paréntesis, así que puede ser una variante o la propia partida
    .advice = quita los paréntesis, o pon # delante de la línea
file-no-move-after = ninguna jugada sigue al número { $number }
file-odd-number = { $number } lleva un punto detrás, pero no es el número de la siguiente jugada
file-other-game = esta es una partida de { $found }, no de { $wanted }
file-chess = esta es una partida de ajedrez en PGN, y aquí no se juega al ajedrez
file-not-a-position = { $text } no es una posición de { $game }
file-out-of-turn = la jugada se atribuye al bando equivocado, pues le toca a { $side }
file-title-or-moves = { $text } puede ser un título, o contener las jugadas de una partida
    .advice = pon # delante de un título, o dos puntos entre un nombre y las jugadas
file-number-or-moves = { $all } pueden ser solo jugadas, o las jugadas { $run } junto a otros números
    .advice = escribe las jugadas juntas, o dale a la tabla un encabezado con la columna "moves"
file-lone-result = el resultado { $result } no sigue a ninguna partida
file-long-table = la tabla tiene más de { $most } líneas
    .advice = divídela en varios archivos
file-two-games-in-cell = la celda contiene más de una partida
file-no-moves-column = no está claro cuál de las columnas { JOIN($columns, last: " y ") } contiene las jugadas
    .advice = llámala "moves"

remark-on-game = partida { $game }: { $remark }
remark-contradicted = el resultado registrado, { $recorded }, contradice las jugadas
remark-two-results = hay dos resultados registrados, { $one } y { $other }, así que no vale ninguno
remark-set-up-anew = la línea { $line } plantea otra posición, así que la partida se lee desde ahí
remark-may-go-on = las líneas { $line } a { $last } se leen como una partida cada una, pero podrían ser una sola
    .advice = numera las jugadas para unirlas
remark-score = el último { $number } de la línea { $line } se lee como puntuación, pero también podría jugarse
    .advice = escríbelo junto a las demás jugadas para jugarlo
remark-may-be-numbered = los 1, 2, 3 con que empiezan las líneas desde la { $line } se leen como jugadas, pero podrían ser su numeración
    .advice = pon un punto tras cada número

replay-unfinished = Sin terminar
replay-contradicted = { $result }, pero consta como { $recorded }
review-game = Partida { $number }: { $result }
review-game-between = Partida { $number }, { $first } contra { $second }: { $result }
review-only-for-two = { $game } es un puzle, y solo los juegos para dos tienen revisión

board-cell = { $letter } en { $cell } no es { $first }, { $second } ni { $empty }
board-turn = el bando que juega es { $first } o bien { $second }, no { $letter }
board-length = un tablero son { $cells } casillas, pero este tiene { $letters } letras en total
board-length-with-turn = un tablero son { $cells } casillas y luego { $first } o bien { $second } para el bando que juega, pero este tiene { $letters } letras en total
board-row = la fila { $row } del tablero no tiene { $width } casillas
board-rows = un tablero tiene { $height } filas, pero este tiene { $rows }
board-trailing = sobra { $text } tras el tablero
board-counts = el tablero tiene { $firsts } de { $first } y { $seconds } de { $second }
    .advice = { $first } juega primero, así que tiene las mismas o una más
board-other-turn = por el número de piezas, le toca a { $side }
board-played-on = { $winner } tiene una línea, así que el otro bando no pudo jugar el último

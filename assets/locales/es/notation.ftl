tictactoe-listing = una casilla de 0 a { $last_cell }
tictactoe-no-such-cell = no existe la casilla { $number }
    .advice = las casillas van de 0 a { $last_cell }
tictactoe-no-such-row = no existe la fila { $number }
    .advice = las filas van de 1 a { $height }
tictactoe-no-such-column = no existe la columna { $number }
    .advice = las columnas van de 1 a { $width }

connect4-no-such-column = no existe la columna { $number }
    .advice = las columnas van de 1 a 7
connect4-floating-disc = una ficha de la columna { $column } tiene una casilla vacía debajo
    .advice = dibuja primero la fila de arriba

othello-off-board = { $text } está fuera del tablero
    .advice = escribe { $typing }
ggf-unclosed = el registro GGF no se cierra con ;)
ggf-stray = { $text } no es parte de un registro GGF
ggf-other-game = esto es un registro GGF del juego { $game }, y solo se leen los de Othello
ggf-other-rules = esta es otra clase de Othello, del tipo { $kind }
    .advice = aquí solo se juega el habitual, de 8 por 8 casillas
wthor-names = esta es la lista de jugadores o torneos de WTHOR, que no contiene partidas
    .advice = abre un archivo .wtb
wthor-other-board = este archivo WTHOR contiene solitarios o partidas de 10 por 10 casillas, que no se admiten
wthor-cut-short = el archivo WTHOR está incompleto o dañado, pues debería contener { $games ->
    [one] una partida entera
   *[other] { $games } partidas enteras
}

checkers-several-captures = { $text } puede ser más de una captura, así que indica todas las casillas
    .advice = jugadas: { $moves }
checkers-lettered-squares = { $text } usa las casillas con letras de otra clase de damas
    .advice = las casillas van de 1 a 32, salvo que el archivo tenga la etiqueta [GameType "21"]
checkers-foreign-square = la casilla { $number } es de otra clase de damas
    .advice = las casillas van de 1 a 32
checkers-not-a-square = { $text } no es una casilla
    .advice = las casillas van de 1 a 32

fen-example = un FEN tiene esta forma: B:W18,K24:B12,16
fen-not-a-side = { $text } no es un bando
    .advice = { fen-example }
fen-names-no-side = { $text } no indica ningún bando
    .advice = { fen-example }
fen-listed-twice = las piezas de { checkers-side } aparecen dos veces
    .advice = { fen-example }
fen-not-listed = las piezas de { checkers-side } no aparecen
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side } tiene { $count } piezas, y un bando tiene { $most } como máximo
fen-no-pieces = no hay ninguna pieza en el tablero
fen-backwards = { $first }-{ $last } va al revés
fen-square-twice = la casilla { $square } aparece dos veces
fen-uncrowned = el peón de { checkers-side } en { $square } ya habría coronado
    .advice = escribe K{ $square }

pdn-only-english = aquí solo se juegan damas inglesas
pdn-game-type = esta es otra clase de damas: GameType { $number } es { $name }
    .advice = { pdn-only-english }
pdn-tag = esta es otra clase de damas: su { $tag } es { $value }
    .advice = { pdn-only-english }
pdn-white-opens = esta es otra clase de damas: empieza Blanco
    .advice = { pdn-only-english }

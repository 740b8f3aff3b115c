variant-title = { $game }, { $variant }
variant-name = { JOIN($parts) }
variant-on-its-own = { CAPITAL($variant) }
variant-size = { $board }, { $line } en raya
variant-width-by-height = { $width }×{ $height }
rule-misere = misère
rule-exact = cinco exactas
rule-tiebreak = desempate

variant-no-such-option = { $text } no es una opción de ningún juego
    .advice = opciones: board, line, misere, tiebreak, exact
variant-twice = sobra la opción { $option }
    .advice = una variante tiene un tablero, una línea y una regla
variant-not-a-size = { $text } no es el tamaño de un tablero
    .advice = da su ancho y su alto, como 5x4
variant-not-a-length = { $text } no es la longitud de una línea
    .advice = da un número, como 4
variant-board = no hay tablero de { $board }
    .advice = un lado tiene de { $shortest } a { $longest } casillas
variant-line = no se puede jugar a línea de { $line } en { $board }
    .advice = { $longest ->
        [3] ahí una línea tiene 3 casillas
       *[other] ahí una línea tiene de { $shortest } a { $longest } casillas
    }

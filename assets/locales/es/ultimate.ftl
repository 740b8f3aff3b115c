ultimate-title = Ultimate
ultimate-usual = Solo líneas
ultimate-rules = Nueve tableros pequeños forman uno grande. Tres en raya ganan un tablero pequeño, y tres tableros pequeños en raya ganan la partida. La casilla que marcas envía al rival al tablero pequeño que está en esa misma posición. Si ese tablero está ganado o lleno, puede jugar en cualquiera abierto. { $rule ->
    [tiebreak] Si no hay línea, gana quien tenga más tableros pequeños.
   *[none] Si no hay línea, es empate.
}
ultimate-controls = Haz clic en una casilla de un tablero iluminado. Señala una casilla para ver adónde enviaría al rival. También sirven las flechas y Enter.
ultimate-taps = Toca una casilla de un tablero iluminado. Si las casillas son pequeñas, el primer toque muestra adónde enviaría al rival, y el segundo la juega.
ultimate-typing = dos dígitos de 0 a 8, el tablero pequeño y luego su casilla, como 40
ultimate-cell = Casilla { $name }
ultimate-move = la casilla { $mv }
ultimate-side-x = X
ultimate-side-o = O
ultimate-by-count = por { $most } a { $fewest } en tableros pequeños

ultimate-side = { $side ->
    [first] { ultimate-side-x }
   *[second] { ultimate-side-o }
}
ultimate-rival = { $side ->
    [first] { ultimate-side-o }
   *[second] { ultimate-side-x }
}
ultimate-board = { $board ->
    [0] tablero superior izquierdo
    [1] tablero superior
    [2] tablero superior derecho
    [3] tablero izquierdo
    [4] tablero central
    [5] tablero derecho
    [6] tablero inferior izquierdo
    [7] tablero inferior
   *[8] tablero inferior derecho
}

ultimate-other-board = la última jugada te envía al { ultimate-board }
    .advice = sus casillas van de { $board }0 a { $board }8
ultimate-board-closed = el { ultimate-board } está cerrado
    .advice = tableros abiertos: { $open }
ultimate-cell-taken = la casilla { $cell } está ocupada
    .advice = casillas libres: { $free }

idea-small-board = Tablero pequeño
idea-small-board-rule = tres en raya ganan un tablero pequeño, y con ellos se forma la línea grande.
idea-bad-send = Mal envío
idea-bad-send-rule = mira a qué tablero envía tu casilla al rival, y si puede ganarlo.
idea-free-move = Jugada libre
idea-free-move-rule = quien es enviado a un tablero cerrado puede jugar donde quiera, y elige el mejor sitio.
idea-small-threat = Amenaza pequeña
idea-small-threat-rule = con dos en raya en un tablero pequeño, el rival ya no puede enviarte ahí sin riesgo.
idea-small-block = Bloqueo pequeño
idea-small-block-rule = bloquea dos en raya, y volverá a ser seguro enviar al rival a ese tablero.
idea-safe-send = Envío seguro
idea-safe-send-rule = envía al rival a un tablero donde no pueda hacer nada importante.
idea-large-line = Línea grande
idea-large-line-rule = solo se gana con tres tableros pequeños en raya, así que lucha por los que forman una línea.

ultimate-idea-wins-board = { $moves ->
    [one] { ultimate-side } gana el { ultimate-board }.
   *[other] { ultimate-side } logra ganar el { ultimate-board } en { $moves } jugadas.
}
ultimate-idea-gives-board = Esa casilla envía a { ultimate-side } al { ultimate-board }, donde tiene dos en raya, y lo gana.
ultimate-idea-free-move = { $moves ->
    [0] Esa casilla envía a { ultimate-side } a un tablero cerrado, así que puede jugar donde quiera.
   *[other] Pronto lo mejor para { ultimate-rival } será enviar a { ultimate-side } a un tablero cerrado, y entonces { ultimate-side } podrá jugar donde quiera.
}
ultimate-idea-threatens = { $moves ->
    [one] { ultimate-side } hace dos en raya en el { ultimate-board }, y amenaza con ganarlo.
   *[other] En { $moves } jugadas, { ultimate-side } hace dos en raya en el { ultimate-board }, y amenaza con ganarlo.
}
ultimate-idea-blocks = { ultimate-side } bloquea las dos en raya de { ultimate-rival } en el { ultimate-board }.
ultimate-idea-safe-send = Envía a { ultimate-rival } al { ultimate-board }, donde ni siquiera puede hacer dos en raya.
ultimate-idea-large-line = { ultimate-side } completa tres tableros pequeños en raya en { $moves } jugadas.

gomoku-title = Gomoku
gomoku-usual = Cinco o más
gomoku-rules = Por turnos, cada jugador pone una piedra en una intersección; empieza Negro. { $rule ->
    [exact] Ganas con exactamente cinco piedras seguidas en fila, columna o diagonal. Seis o más no valen.
   *[none] Ganas con cinco o más piedras seguidas en fila, columna o diagonal.
}
gomoku-controls = Haz clic en una intersección, o muévete con las flechas y pulsa Enter. La rueda hace zoom.
gomoku-taps = Toca una intersección para apuntar, y tócala otra vez para poner la piedra. Pellizca para hacer zoom.
gomoku-typing = un punto de a1 a o15, como h8
gomoku-cell = { $name }
gomoku-move = { $mv }
gomoku-side-black = Negro
gomoku-side-white = Blanco

gomoku-side = { $side ->
    [first] { gomoku-side-black }
   *[second] { gomoku-side-white }
}
gomoku-rival = { $side ->
    [first] { gomoku-side-white }
   *[second] { gomoku-side-black }
}

gomoku-point-taken = ya hay una piedra en { $point }
gomoku-off-board = { $text } está fuera del tablero
    .advice = los puntos van de a1 a o15
gomoku-file-other-board = el tablero de esta partida es de { $size }
    .advice = aquí el gomoku se juega en 15×15
gomoku-file-other-rules = esta partida tiene otras reglas: { $rules }
    .advice = aquí el gomoku se juega a cinco o más, o a cinco exactas
gomoku-file-stray = { $text } no es parte de una partida
sgf-unclosed = el archivo SGF termina a mitad de una partida
sgf-setup = las piedras iniciales de esta partida SGF no pudieron jugarse por turnos

idea-four = Cuatro
idea-four-rule = cuatro piedras con sitio para la quinta deben bloquearse de inmediato.
idea-open-four = Cuatro abierto
idea-open-four-rule = si dos puntos completan cinco, solo se puede bloquear uno.
idea-four-three = Cuatro-tres
idea-four-three-rule = mientras el rival bloquea el cuatro, el tres abierto se vuelve un cuatro abierto.
idea-double-three = Doble tres
idea-double-three-rule = de dos treses abiertos hechos con una piedra, solo se puede bloquear uno.
idea-win-by-fours = Victoria por cuatros
idea-win-by-fours-rule = cada cuatro fuerza su bloqueo, así que una cadena de ellos se puede calcular hasta el final.
idea-key-point = Punto clave
idea-key-point-rule = el punto donde el rival crearía una amenaza suele ser también el mejor para ti.
idea-open-two = Dos abierto
idea-open-two-rule = todo ataque nace de dos piedras con sitio a ambos lados.

gomoku-makes = { $when ->
    [now] { gomoku-side } crea
    [next] { gomoku-side } puede jugar { $point } y crear
   *[later] En { $moves } jugadas, { gomoku-side } juega { $point } y crea
}
gomoku-idea-threat = { $shape ->
    [four] { gomoku-makes } un cuatro, que { gomoku-rival } debe bloquear de inmediato.
    [open-three] { gomoku-makes } un tres abierto, al que { gomoku-rival } debe responder.
    [open-four] { gomoku-makes } dos formas de hacer cinco. Solo se puede bloquear una.
    [four-three] { gomoku-makes } un cuatro y un tres abierto a la vez. { gomoku-rival } debe bloquear el cuatro, y luego ya no puede parar el tres.
   *[double-three] { gomoku-makes } dos treses abiertos a la vez. Solo se puede bloquear uno.
}
gomoku-idea-win-by-fours = { gomoku-side } gana por cuatros: { JOIN($fours, last: " y luego ") }. { gomoku-rival } debe bloquear cada uno.
gomoku-idea-takes-over = { gomoku-side } pasa al ataque y crea más amenazas en las próximas jugadas: { $count } en vez de { $instead }.
gomoku-idea-stalls = El ataque de { gomoku-rival } se frena, con menos amenazas en las próximas jugadas: { $count } en vez de { $instead }.
gomoku-idea-key-point = { $stops ->
    [three] Ocupa el punto donde { gomoku-rival } haría un tres abierto.
    [four] Ocupa el punto donde { gomoku-rival } haría un cuatro y mantendría el ataque.
    [fork] Ocupa el punto donde { gomoku-rival } crearía dos amenazas a la vez.
   *[open-four] Bloquea el punto donde { gomoku-rival } tendría dos formas de hacer cinco.
}
gomoku-idea-open-two = { $lines ->
    [one] { gomoku-makes } un dos abierto, que puede llegar a tres abierto.
   *[other] { gomoku-makes } { $lines } doses abiertos, y cada uno puede llegar a tres abierto.
}

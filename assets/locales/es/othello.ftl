othello-title = Othello
othello-rules = Por turnos, cada jugador pone una ficha; empieza Negro. La ficha debe encerrar una línea recta de fichas rivales contra otra tuya, y todas las encerradas se voltean. Si no tienes una jugada así, pasas. Cuando nadie puede jugar, gana quien tiene más fichas.
othello-controls = Haz clic en una casilla marcada, o muévete con las flechas y pulsa Enter.
othello-taps = Toca una casilla marcada.
othello-typing = una casilla de a1 a h8, como f5
othello-cell = { $name }
othello-move = { $mv ->
    [pass] un pase
   *[square] { $mv }
}
othello-side-black = Negro
othello-side-white = Blanco
othello-score = { $black }-{ $white }

othello-side = { $side ->
    [first] { othello-side-black }
   *[second] { othello-side-white }
}
othello-rival = { $side ->
    [first] { othello-side-white }
   *[second] { othello-side-black }
}

othello-no-pass = { othello-side } tiene jugada y no puede pasar
    .advice = { othello-legal-moves }
othello-square-taken = { $square } está ocupada
    .advice = { othello-legal-moves }
othello-no-flip = { $square } no voltea ninguna ficha
    .advice = { othello-legal-moves }
othello-legal-moves = { COUNT($legal) ->
    [0] { othello-side } debe pasar
   *[other] { othello-side } puede jugar { $legal }
}

idea-corner = Esquina
idea-corner-rule = nunca se puede voltear, y asegura también las fichas de al lado.
idea-x-square = Casilla X
idea-x-square-rule = una ficha en diagonal junto a una esquina vacía le abre el paso al rival.
idea-c-square = Casilla C
idea-c-square-rule = una ficha en el borde junto a una esquina vacía puede servir para tomar esa esquina.
idea-wedge = Cuña
idea-wedge-rule = en un borde, una ficha entre dos del rival es difícil de voltear y ataca hacia ambos lados.
idea-mobility = Movilidad
idea-mobility-rule = conserva muchas jugadas y deja pocas, hasta que al rival solo le queden malas.
idea-frontier = Frontera
idea-frontier-rule = las fichas junto a casillas vacías dan jugadas al rival, así que ten pocas.
idea-quiet-move = Jugada tranquila
idea-quiet-move-rule = si solo volteas fichas interiores, no abres nada.
idea-tempo = Tiempo
idea-tempo-rule = una jugada que no abre casillas nuevas obliga al rival a gastar las suyas.
idea-parity = Paridad
idea-parity-rule = juega donde quede un número impar de casillas, y la última jugada ahí será tuya.
idea-stable-discs = Fichas estables
idea-stable-discs-rule = solo cuentan con certeza las fichas que ya no se pueden voltear.

othello-idea-takes-corner = { othello-side } toma una esquina, que nunca se puede voltear.
othello-idea-wins-corner = { $moves ->
    [one] { othello-side } se abre paso hacia la esquina { $corner }, y la toma a continuación.
   *[other] { othello-side } se abre paso hacia la esquina { $corner }, y la toma { $moves } jugadas después.
}
othello-idea-denies-corner = { othello-side } le corta a { othello-rival } el acceso a la esquina { $corner }.
othello-idea-wedges = { othello-side } mete una cuña entre dos fichas de { othello-rival } en el borde, y ataca hacia ambos lados.
othello-idea-forces-pass = { othello-rival } se queda sin jugada y debe pasar, así que { othello-side } vuelve a jugar.
othello-idea-few-replies = { $count ->
    [one] A { othello-rival } le queda una sola jugada, así que no puede elegir.
   *[other] A { othello-rival } le quedan { $count } jugadas, y ninguna otra le deja menos. Quien anda escaso de jugadas pronto tiene que hacer una mala.
}
othello-idea-more-moves = { othello-side } se abre { $count } jugadas nuevas, y así conserva el mayor número de opciones.
othello-idea-starves = { $moves ->
    [one] { othello-rival } { othello-safe-moves }.
   *[other] A { othello-rival } se le agotan las jugadas, y en { $moves } turnos { othello-safe-moves }.
}
othello-safe-moves = { $count ->
    [0] solo puede jugar, si acaso, junto a una esquina vacía
   *[other] solo tiene una jugada que no esté junto a una esquina vacía
}
othello-idea-gains-stable = { othello-side } gana { $count } fichas que ya no se pueden voltear.
othello-idea-last-in-region = { $count ->
    [one] { othello-side } ocupa una casilla vacía aislada, así que { othello-rival } no tiene respuesta ahí.
   *[other] { othello-side } entra primero en una región de { $count } casillas vacías. Es un número impar, así que { othello-side } también hace ahí la última jugada.
}
othello-idea-tempo = No le abre ninguna casilla nueva a { othello-rival }, que ahora debe gastar una jugada.
othello-idea-quiet = Es una jugada tranquila: solo voltea fichas interiores, que no tocan ninguna casilla vacía.
othello-idea-small-frontier = Mantiene a { othello-side } en el interior. Ninguna otra jugada lo expone menos a las casillas vacías.

othello-idea-gives-corner = { $moves ->
    [one] Ahora { othello-rival } puede tomar la esquina { $corner }, que nunca se puede voltear.
   *[other] Ahora { othello-rival } puede abrirse paso hacia la esquina { $corner }, y la toma en { $moves } jugadas.
}
othello-idea-beside-corner = { $is_x ->
    [true] Es una casilla X, en diagonal junto a la esquina vacía { $corner }.
   *[false] Es una casilla C, en el borde junto a la esquina vacía { $corner }.
} { $moves ->
    [one] { othello-rival } puede tomar esa esquina de inmediato.
   *[other] { othello-rival } toma esa esquina en { $moves } jugadas.
}
othello-idea-risks-corner = Es una casilla X, en diagonal junto a la esquina vacía { $corner }. A través de ella, { othello-rival } puede apuntar a esa esquina el resto de la partida.
othello-idea-allows-wedge = { othello-rival } logra meter una cuña en { $wedge }, entre dos fichas de { othello-side } en el borde, y ataca hacia ambos lados.
othello-idea-even-region = Esa jugada abre una región de { $count } casillas vacías. Es un número par, así que { othello-rival } hace ahí la última jugada.
othello-idea-gives-stable = { othello-rival } puede responder { $reply } y ganar { $count } fichas que ya no se pueden voltear.
othello-idea-opens-moves = Esa jugada le abre el tablero a { othello-rival }, que puede elegir entre { $count } jugadas en vez de { $instead }.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } puede responder { $reply }, y { othello-side } debe pasar.
    [one] A { othello-side } se le agotan las jugadas: tras { $reply } solo hay una, en vez de { $instead }.
   *[other] { othello-side } pierde libertad: tras { $reply } hay { $count } jugadas para elegir en vez de { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] A { othello-side } se le agotan las jugadas, y en el próximo turno { othello-safe-moves }.
   *[other] A { othello-side } se le agotan las jugadas, y en { $moves } turnos { othello-safe-moves }.
}
othello-idea-builds-wall = { $count ->
    [one] Esa jugada voltea una ficha de la frontera, junto a casillas vacías.
   *[other] Esa jugada voltea { $count } fichas de la frontera, junto a casillas vacías.
} Las fichas así dan jugadas a { othello-rival } y se las quitan a { othello-side }.
othello-idea-allows-quiet = Eso le deja a { othello-rival } la jugada tranquila { $reply }, que solo voltea fichas interiores.
othello-idea-fewer-moves-later = { $count ->
    [0] { othello-side } se queda sin jugadas, y { othello-when } debe pasar.
    [one] A { othello-side } se le agotan las jugadas, y { othello-when } solo tiene una en vez de { $instead }.
   *[other] { othello-side } pierde libertad, y { othello-when } puede elegir entre { $count } jugadas en vez de { $instead }.
}
othello-idea-more-replies-later = { othello-rival } gana libertad, y { othello-when } puede elegir entre { $count } jugadas en vez de { $instead }.
othello-idea-stable-later = { othello-rival } acumula fichas que ya no se pueden voltear, y { othello-when } tiene { $count } en vez de { $instead }.
othello-idea-frontier-later = { othello-side } se ve empujado hacia fuera, y { othello-when } tiene { $count } fichas junto a casillas vacías en vez de { $instead }. Las fichas así dan jugadas a { othello-rival }.
othello-idea-loses-last-move = Ahora { othello-rival } hace la última jugada de la partida, en { $last }, y ya nada puede voltear esas fichas.
othello-when = { $moves ->
    [one] en el próximo turno
   *[other] en { $moves } turnos
}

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

othello-idea-wins-corner = { $moves ->
    [one] { othello-side } se abre paso hacia la esquina { $corner }, y la toma a continuación.
   *[other] { othello-side } se abre paso hacia la esquina { $corner }, y la toma { $moves } jugadas después.
}
othello-idea-denies-corner = { othello-side } le corta a { othello-rival } el acceso a la esquina { $corner }.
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

othello-idea-gives-corner = { $moves ->
    [one] Ahora { othello-rival } puede tomar la esquina { $corner }, que nunca se puede voltear.
   *[other] Ahora { othello-rival } puede abrirse paso hacia la esquina { $corner }, y la toma en { $moves } jugadas.
}
othello-idea-allows-wedge = { othello-rival } logra meter una cuña en { $wedge }, entre dos fichas de { othello-side } en el borde, y ataca hacia ambos lados.
othello-idea-gives-stable = { othello-rival } puede responder { $reply } y ganar { $count } fichas que ya no se pueden voltear.
othello-idea-loses-moves = { $count ->
    [0] { othello-rival } puede responder { $reply }, y { othello-side } debe pasar.
    [one] A { othello-side } se le agotan las jugadas: tras { $reply } solo hay una, en vez de { $instead }.
   *[other] { othello-side } pierde libertad: tras { $reply } hay { $count } jugadas para elegir en vez de { $instead }.
}
othello-idea-runs-out = { $moves ->
    [one] A { othello-side } se le agotan las jugadas, y en el próximo turno { othello-safe-moves }.
   *[other] A { othello-side } se le agotan las jugadas, y en { $moves } turnos { othello-safe-moves }.
}
othello-idea-more-replies-later = { othello-rival } gana libertad, y { othello-when } puede elegir entre { $count } jugadas en vez de { $instead }.
othello-when = { $moves ->
    [one] en el próximo turno
   *[other] en { $moves } turnos
}

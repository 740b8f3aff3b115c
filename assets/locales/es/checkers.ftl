checkers-title = Damas
checkers-rules = Son damas inglesas, y empieza Negro. Un peón avanza una casilla en diagonal, o captura saltando sobre una pieza hasta la casilla vacía de detrás. Si puedes capturar, debes hacerlo, y seguir saltando mientras puedas. El peón que llega a la última fila corona, y ahí termina la jugada; una dama también puede retroceder. Pierde quien no tiene jugada. Hay empate si una posición se da tres veces, o tras cuarenta jugadas de cada bando sin capturar ni mover un peón.
checkers-controls = Haz clic en una pieza y luego en cada casilla donde cae, o arrástrala. También sirven las flechas y Enter.
checkers-taps = Toca una pieza y luego cada casilla donde cae, o arrástrala.
checkers-typing = las casillas de una jugada, como 11-15, 15x24 o 9x18x27
checkers-cell = Casilla { $name }
checkers-move = { $mv }
checkers-side-black = Negro
checkers-side-white = Blanco
checkers-notice-capture = { checkers-side } debe capturar

checkers-side = { $side ->
    [first] { checkers-side-black }
   *[second] { checkers-side-white }
}
checkers-rival = { $side ->
    [first] { checkers-side-white }
   *[second] { checkers-side-black }
}

checkers-unplayable = { $cause }
    .advice = jugadas: { $moves }
checkers-light-square = las piezas solo van por las casillas oscuras
checkers-many-moves-end = más de una jugada termina en { $to }, así que elige antes una pieza
checkers-many-captures-end = más de una captura termina en { $to }, así que ve salto a salto
checkers-capture-goes-on = { COUNT($landings) ->
    [0] la captura debe seguir desde { $at }
   *[other] la captura debe seguir desde { $at } hasta { JOIN($landings, between: " o ") }
}
checkers-crowning-ends-move = al coronar, la jugada termina en { $at }
checkers-move-ends = la jugada termina en { $at }
checkers-no-piece = { checkers-side } no tiene ninguna pieza en { $from }
checkers-rivals-piece = la pieza en { $from } es de { checkers-rival }, y le toca a { checkers-side }
checkers-blocked = la pieza en { $from } está bloqueada
checkers-must-capture = { checkers-side } debe capturar, con la pieza en { JOIN($jumpers, between: " o ") }
checkers-square-taken = la casilla { $to } está ocupada
checkers-backwards = solo una dama puede retroceder
checkers-nothing-to-jump = entre { $from } y { $to } no hay pieza de { checkers-rival } que saltar
checkers-not-a-step = la casilla { $to } no está a un paso en diagonal de la { $from }
checkers-too-big-to-solve = la posición tiene { $count } piezas, y las damas se resuelven con { $most } o menos

idea-loose-piece = Pieza suelta
idea-loose-piece-rule = una pieza con una casilla vacía detrás se puede saltar, así que mira quién puede recapturar.
idea-attack = Ataque
idea-attack-rule = la amenaza de ganar una pieza exige respuesta, y así se gana un tiempo.
idea-rescue = Rescate
idea-rescue-rule = si te atacan una pieza, muévela, ocupa la casilla de detrás o prepara la recaptura.
idea-double-jump = Captura doble
idea-double-jump-rule = las piezas separadas por un solo hueco pueden caer todas en una jugada.
idea-two-for-one = Dos por uno
idea-two-for-one-rule = capturar es obligatorio, así que entregar una pieza puede atraer a otras a una captura más larga.
idea-breeches = Horquilla
idea-breeches-rule = una dama que se mete entre dos piezas ataca a ambas, y solo una puede escapar.
idea-double-attack = Ataque doble
idea-double-attack-rule = cuando dos piezas son atacadas a la vez, rara vez una jugada salva ambas.
idea-squeeze = Acoso
idea-squeeze-rule = ataca una pieza sin casilla segura ni apoyo, y estará perdida.
idea-no-safe-move = Sin jugada segura
idea-no-safe-move-rule = nadie puede pasar, así que quien se queda sin jugadas seguras debe entregar algo.
idea-opposition = La oposición
idea-opposition-rule = cuando las piezas quedan frente a frente en un final, quien debe mover tiene que ceder.
idea-runaway = Peón pasado
idea-runaway-rule = un peón con el camino libre llega a dama.
idea-back-rank = Primera fila
idea-back-rank-rule = los peones de tu primera fila impiden que el rival corone, así que muévelos al final.
idea-bridge = Puente
idea-bridge-rule = dos peones en 1 y 3, o en 30 y 32, guardan entre ambos toda la primera fila.
idea-trade = Cambiar con ventaja
idea-trade-rule = con cada cambio parejo, la pieza de más pesa más.

checkers-who = { $moves ->
    [0] { checkers-side }
    [one] Una jugada después, { checkers-side }
   *[other] Tras { $moves } jugadas más, { checkers-side }
}
checkers-idea-loose = { $was_attacked ->
    [true] La pieza en { $at } estaba atacada y lo sigue estando. { checkers-side } la captura gratis con { $capture }.
   *[false] La pieza en { $at } queda sin protección. { checkers-side } la captura gratis con { $capture }.
}
checkers-idea-double-jump = { checkers-side } puede capturar { $won } piezas en una jugada, con { $capture }.
checkers-idea-best-capture = { $lost ->
    [0] { checkers-side } captura { checkers-pieces-won }, y { checkers-rival } no puede recapturar.
   *[other] { checkers-side } captura { checkers-pieces-won }, y solo devuelve { checkers-pieces-lost }.
}
checkers-idea-exchange = { $lost ->
    [0] { checkers-side } captura { checkers-pieces-won } gratis: { JOIN($line) }.
   *[other] { checkers-side } sale del cambio con { checkers-pieces-won } por { $lost }: { JOIN($line) }.
}
checkers-idea-shot = { checkers-who } entrega { checkers-pieces-lost } para capturar { $won }: { JOIN($line) }. { checkers-rival } no puede negarse a capturar.
checkers-attacker = { $when ->
    [now] Esa jugada
    [next] { checkers-side } puede jugar { $mv }, que
   *[later] { checkers-who } juega { $mv }, que
}
checkers-idea-breeches = { checkers-attacker } mete una dama entre dos piezas. { checkers-rival } no puede salvar ambas.
checkers-idea-double-attack = { checkers-attacker } ataca a la vez las piezas en { JOIN($victims, last: " y ") }, y gana una.
checkers-idea-squeeze = { checkers-attacker } acosa la pieza en { $at }. Esta no tiene buena salida, y { checkers-rival } pierde una pieza.
checkers-idea-wins-piece = { checkers-rival } acaba perdiendo una pieza: en { $moves } jugadas, { checkers-side } la captura con { $capture }.
checkers-idea-no-safe-move = { $has_opposition ->
    [true] { checkers-who } tiene la oposición: { checkers-rival } debe mover, y toda jugada pierde una pieza.
   *[false] { checkers-who } deja a { checkers-rival } sin jugada segura: todas pierden una pieza.
}
checkers-idea-blocked = { checkers-who } deja a { checkers-rival } sin ninguna jugada, y así gana.
checkers-idea-crowns = { checkers-side } corona en { $to }.
checkers-idea-runaway = El peón de { checkers-side } en { $from } se abre paso y corona en { $to }.
checkers-idea-unguards = { $is_bridge ->
    [true] Salir de { $guard } rompe el puente de { checkers-rival } en su primera fila.
   *[false] Salir de { $guard } abre la primera fila de { checkers-rival }.
} { checkers-side } se abre paso y corona en { $to }.
checkers-idea-trade = { checkers-side } lleva ventaja y logra cambiar piezas: { JOIN($line) }. Cuantas menos quedan, más pesa la ventaja.
checkers-idea-rescue = { checkers-rival } amenazaba { $capture }, y esto salva la pieza.
checkers-pieces-won = { $won ->
    [one] una pieza
   *[other] { $won } piezas
}
checkers-pieces-lost = { $lost ->
    [one] una pieza
   *[other] { $lost } piezas
}
checkers-idea-attack = { checkers-side } amenaza { $capture }, así que { checkers-rival } debe gastar una jugada en esa pieza.
checkers-idea-threatens-shot = { checkers-side } amenaza con entregar una pieza para capturar más: { JOIN($line) }.
checkers-idea-stops-shot = { checkers-rival } amenazaba con entregar una pieza para capturar más: { JOIN($line) }. Esto lo impide.
checkers-idea-sets-trap = Tiende una trampa. Si { checkers-rival } responde { $reply }, { checkers-side } entrega una pieza y captura más: { JOIN($line) }.
checkers-idea-closes-in = { checkers-side } lleva ventaja y acerca una dama a la pieza en { $at }. Las damas ganan cerrando el cerco hasta que no queda ninguna jugada segura.
checkers-idea-double-corner = { $is_there ->
    [true] { checkers-side } está en desventaja y se refugia en la esquina doble de { JOIN($corner, last: " y ") }.
   *[false] { checkers-side } está en desventaja y se dirige a la esquina doble de { JOIN($corner, last: " y ") }.
} Ahí es donde más cuesta atrapar a una dama.
checkers-idea-cramps = Le quita espacio a { checkers-rival }, que se queda con { checkers-safe-moves }. Ninguna otra jugada le deja menos.
checkers-idea-keeps-room = Conserva el espacio: { checkers-side } se queda con { $count } jugadas seguras. Ninguna otra jugada conserva más.
checkers-idea-cramped = { $moves ->
    [one] A { checkers-rival } le falta espacio, y en el próximo turno tiene { checkers-safe-moves } en vez de { $instead }.
   *[other] A { checkers-rival } le falta espacio, y en { $moves } turnos tiene { checkers-safe-moves } en vez de { $instead }.
}
checkers-safe-moves = { $count ->
    [0] cero jugadas seguras
    [one] una jugada segura
   *[other] { $count } jugadas seguras
}
checkers-idea-thins = El peón en { $guard } deja la primera fila, donde impedía coronar a los peones de { checkers-side }.

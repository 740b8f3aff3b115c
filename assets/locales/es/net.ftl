net-not-for-two = { $game } es para un jugador, así que no hay a quién invitar
net-listen = no se puede escuchar en { $address }: { $cause }
net-folder = no se puede escribir en { $path }: { $cause }
net-database = no se puede abrir la base de datos { $path }: { $cause }
net-database-in-use = otro servidor está usando la base de datos { $path }
net-database-damaged = la base de datos { $path } está dañada ({ $cause }), y se conserva tal cual
    .advice = pon una copia de seguridad en su lugar, o muévela a otro sitio para empezar de cero
net-no-database = no existe la base de datos { $path }
    .advice = indica una con --database
net-backup-exists = { $path } ya existe, y una copia de seguridad no reemplaza ningún archivo
net-ticket = la credencial { $path } { $fault }, así que no se puede recuperar su puesto
    .advice = muévela a otro sitio para entrar como alguien nuevo
net-seat-in-use = esa partida está abierta en otra ventana o terminal
net-runtime = no se puede iniciar la red: { $cause }
net-no-home = no hay carpeta personal donde guardar la partida
    .advice = define NOUGHTS_HOME
net-server-setting = el servidor de los ajustes
host-resuming = volviendo a tu partida pendiente (--new crea otra sala)

link-not-an-address = { $text } no es una dirección web
    .advice = por ejemplo, https://example.org o 192.168.1.5:3339
link-no-room = el enlace no indica ninguna sala
    .advice = debe terminar en /r/ y 20 caracteres
link-cut = el final del enlace está cortado o mal escrito
secret-letters = se esperaban { $length } dígitos y letras, sin i, l, o ni u
name-control = un nombre no puede tener caracteres de control
name-too-long = un nombre puede tener { $most } caracteres como máximo, y este tiene { $length }
name-blank = el nombre está en blanco
clock-not-a-clock = { $text } no es un control de tiempo
    .advice = escribe minutos+segundos, como 5+3
clock-out-of-range = un reloj empieza con entre medio segundo y { $most } minutos, y suma { $most } segundos como máximo

room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
room-joined = { $player } ha entrado.
room-renamed = { $old } ahora es { $player }.
room-back = { $player } ha vuelto.
room-disconnected = { $player } está sin conexión.
room-left = { $player } se ha ido.
room-freed = El puesto de { $side } vuelve a estar libre.
room-watching = { $why ->
   *[seats-taken] Los dos puestos están ocupados, así que estás mirando.
    [seat-free] Estás mirando, y hay un puesto libre.
    [freed] Tu puesto se liberó, así que estás mirando.
    [moved] Tu puesto pasó a un navegador, así que estás mirando.
}
room-taken-back = Se deshace la jugada.
room-you-offer = { $offer ->
   *[draw] Ofreces un empate.
    [take-back] Pides deshacer una jugada.
    [rematch] Ofreces la revancha.
}
room-offers = { $offer ->
   *[draw] { $player } ofrece un empate.
    [take-back] { $player } pide deshacer una jugada.
    [rematch] { $player } ofrece la revancha.
}
room-you-decline = { $offer ->
   *[draw] Rechazas el empate.
    [take-back] Rechazas deshacer la jugada.
    [rematch] Rechazas la revancha.
}
room-declines = { $offer ->
   *[draw] { $player } rechaza el empate.
    [take-back] { $player } rechaza deshacer la jugada.
    [rematch] { $player } rechaza la revancha.
}
room-you-withdraw = { $offer ->
   *[draw] Retiras la oferta de empate.
    [take-back] Ya no pides deshacer una jugada.
    [rematch] Retiras la oferta de revancha.
}
room-withdraws = { $offer ->
   *[draw] { $player } retira la oferta de empate.
    [take-back] { $player } ya no pide deshacer una jugada.
    [rematch] { $player } retira la oferta de revancha.
}

room-board-changed = el tablero cambió antes de que llegara esa jugada
room-not-over = la partida aún no ha terminado
room-no-such-offer = no hay tal oferta que responder
room-no-opponent = nadie ha ocupado aún el otro puesto
room-nothing-to-withdraw = no tienes tal oferta que retirar
room-opponent-left = tu rival se ha ido
room-no-free-seat = los dos puestos están ocupados
room-already-seated = ya tienes un puesto
room-seat-has-moved = un puesto solo se puede liberar antes de su primera jugada
room-not-the-host = solo quien creó la sala puede hacer eso
room-clock-is-agreed = el reloj no se puede cambiar con los dos puestos ocupados
room-nothing-to-take-back = no tienes ninguna jugada que deshacer

client-server-says = { $text }
client-unconnected = No hay conexión con la partida.
client-not-a-move = { $text } no es una jugada.
client-no-answer = El servidor no responde.
client-closed = El servidor cerró la conexión.
client-no-variants = Ese servidor es demasiado antiguo para esta variante. Actualízalo, o aloja la partida en este equipo.
client-cannot-follow = Este programa no puede seguir la partida ({ $cause }). Abre el enlace en un navegador.
client-unreachable = No se puede conectar con { $server }: { $cause }.
client-busy = está saturado
client-down = su servidor de juego está caído
client-foreign = responde { $status }, y no como un servidor de Noughts
client-timeout = no responde

server-listening = Escuchando en { $address }
server-no-game-here = Aquí no hay partida
server-start-a-game = Crear una partida
server-too-busy = Servidor saturado
server-try-again = Reintentar
server-no-front-page = Este es el equipo de un jugador, y solo aloja su partida. Pídele el enlace.
server-cut-link = Este enlace está cortado o mal escrito: debe terminar en 20 dígitos y letras. Pídelo otra vez.
server-not-found = Aquí no hay nada. Comprueba que el enlace esté completo.
server-busy = El servidor llegó a su límite de { $most } conexiones. Inténtalo más tarde.
server-too-many-rooms = Tu dirección ha creado demasiadas partidas: el límite es de { $most } por hora. Inténtalo en unos minutos.
server-made-way = El servidor está lleno y esta partida no había empezado, así que dejó su lugar a una nueva.
server-host-moved-on = No hay partida en este enlace. Quien la creó ya no volverá: pide uno nuevo.
server-no-such-game = El servidor ya no tiene esa partida.
server-review-title = Jugada { $number }: { $player } jugó { $mv } ({ $mark })
server-review-too-early = Una partida se puede revisar cuando ha terminado.
server-review-too-long = El servidor revisa partidas de hasta { $most } jugadas. Descarga esta y ábrela en Noughts.
server-reviews-busy = El servidor está ocupado con otras { $most } revisiones. Inténtalo en un minuto.
server-full = El servidor llegó a su límite de { $most } salas. Inténtalo más tarde.
server-room-full = Los dos puestos están ocupados, y la sala llegó a su límite de { $most_watchers } espectadores.
server-no-room = No hay partida en este enlace. Puede que haya caducado: pide uno nuevo.
server-unreadable-room = El servidor no puede leer esta partida. Está dañada, o es de una versión más nueva.
server-replaced = Tu puesto está ahora abierto en otro lugar.
server-watching = Solo estás mirando esta partida.
server-storage = El servidor no pudo guardarlo. Inténtalo de nuevo.
server-no-hello = El saludo inicial no llegó a tiempo.
server-silence = La conexión dejó de responder.
server-not-text = Los mensajes deben ser de texto.
server-not-utf8 = Los mensajes deben estar en UTF-8.
server-too-long = Un mensaje puede tener { $most } bytes como máximo.
server-too-fast = Una conexión puede enviar { $most } mensajes por segundo como máximo.
server-malformed = No se puede leer el mensaje: { $cause }.
server-version = El servidor usa la versión { $ours } del protocolo, no la { $version }. Abre el enlace en un navegador, o actualiza el programa más antiguo.

rooms-unstarted = sin empezar
rooms-playing = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
rooms-finished = terminada
rooms-fault = la sala { $id } { $fault }
rooms-checked = Todas las páginas están bien. Salas: { $rooms }. Partidas anteriores: { $games }. Ilegibles: { $faults }.
rooms-backed-up = { $rooms ->
    [one] Se copió 1 sala en { $path }.
   *[other] Se copiaron { $rooms } salas en { $path }.
}
rooms-pruned = { $dry_run ->
    [true] { $rooms ->
        [one] Se eliminaría 1 sala.
       *[other] Se eliminarían { $rooms } salas.
    }
   *[false] { $rooms ->
        [one] Se eliminó 1 sala.
       *[other] Se eliminaron { $rooms } salas.
    }
}

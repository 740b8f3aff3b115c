html-description = Juega con un amigo por enlace. Sin instalar nada.
html-tagline = Juega con un amigo, sin instalar nada.
html-needs-script = Esta página necesita JavaScript.
html-your-games = Tus partidas
html-new-game = Nueva partida
html-game = Juego
html-variant = Variante
html-you-play = Tu bando
html-clock = Reloj
html-clock-advice = Minutos por jugador, y segundos extra por jugada.
html-name-optional = Tu nombre (opcional)
html-create = Crear enlace
page-either-side = Al azar
page-no-clock = No
page-against = Contra { $opponent }
page-their-move = Su turno

html-invitation = Un amigo te invita a jugar. No hay que instalar nada.
html-front-page = Juegos
html-sound = Sonido
html-menu = Menú
html-players = Jugadores
html-board = Tablero
html-moves = Jugadas
html-step-back = Jugada anterior
html-step-on = Jugada siguiente
html-chances = Opciones en cada jugada
html-change-name = Cambiar tu nombre
html-connecting = Conectando…

html-take-back = Deshacer
html-offer-draw = Pedir empate
html-resign = Rendirse
html-rematch = Revancha
html-review = Revisar
html-download = Descargar
html-invite = Invitar a un amigo
html-sit = Ocupar el puesto libre
html-next-mistake = Siguiente error
html-close = Cerrar
html-try-again = Reintentar
html-accept = Aceptar
html-decline = Rechazar
html-withdraw = Retirar
html-cancel-move = Anular jugada

html-share-game = Compartir partida
html-games-here = Partidas de esta sala
html-move-seat = Pasar a otro navegador
html-free-own-seat = Dejar tu puesto
html-free-other-seat = Liberar el otro puesto
html-how-to-play = Cómo se juega
html-controls = Toca el tablero para jugar, o usa las flechas y Enter. Si cierras esta página, el mismo enlace en este navegador te devuelve tu puesto.
html-your-name = Tu nombre
html-save = Guardar
html-cancel = Cancelar
html-resign-question = ¿Quieres rendirte?
html-play-on = Seguir
html-free-question = ¿Liberar el otro puesto?
html-free-advice = Quien lo ocupa pasará a mirar, y será para la próxima persona que abra el enlace.
html-free = Liberar puesto
html-link = Enlace
html-qr-code = El enlace como código QR
html-share = Enviar
html-copy-link = Copiar

page-invite-title = Invita a un amigo
page-invite-advice = Envía el enlace, o deja que tu amigo escanee el código. Quien lo abra primero jugará contigo.
page-watch-title = Comparte la partida
page-watch-advice = Los dos puestos están ocupados, así que quien abra este enlace solo mirará.
page-move-seat-title = Pasar a otro navegador
page-move-seat-advice = Abre allí este enlace antes de 15 minutos. Sirve una sola vez y entrega tu puesto, así que no lo compartas.
page-copied = Enlace copiado.
page-copy-by-hand = El enlace está seleccionado. Cópialo desde ahí.

page-you = Tú
page-add-a-name = Pon tu nombre
page-connected = En línea
page-away = Ausente
page-gone = Se ha ido
page-seat-is-free = Puesto libre
page-wins = { $wins ->
    [one] { $wins } ganada
   *[other] { $wins } ganadas
}
page-accuracy = Precisión: { $percent }%
page-watchers = { $count } mirando
page-time-left = Tiempo restante: { $player }

page-title = { $status } · { $game }
page-connecting = Conectando…
page-no-answer-yet = El servidor aún no responde.
page-cannot-join = Imposible entrar
page-disconnected = Sin conexión
page-reconnecting = Reconectando…
page-seat-is-kept = Tu puesto y la partida se conservan.
page-host-is-away = El equipo anfitrión no responde. La partida se conserva hasta que lo haga.
page-host-has-left = Quien creó la sala se ha ido, y la sala se ha cerrado.
page-connection-closed = La conexión se ha cerrado.
page-your-move = Tu turno
page-to-move = Turno de { $side }
page-waiting = Esperando a un amigo
page-you-play = Tu bando es { $side }.
page-clock-waits = Los relojes arrancan tras la primera jugada, cuando ambos estén aquí.
page-you-played = Jugaste { $mv }.
page-played = { $player } jugó { $mv }.
page-you-passed = No tenías jugada y pasaste.
page-passed = { $player } no tenía jugada y pasó.
page-you-won = ¡Ganaste!
page-you-lost = Perdiste.
page-left = { $player } se ha ido.
page-watching = { $why ->
   *[seats_taken] Los dos puestos están ocupados, así que estás mirando.
    [seat_free] Estás mirando, y hay un puesto libre.
    [freed] Tu puesto se liberó, así que estás mirando.
    [moved] Pasaste tu puesto a otro navegador, así que aquí estás mirando.
}
page-sending = Enviando tu jugada…
page-unsent = Aún no se ha enviado { $mv }. Todavía puedes elegir otra jugada.

page-you-offer = { $offer ->
   *[draw] Ofreces un empate.
    [take_back] Pides deshacer una jugada.
    [rematch] Ofreces la revancha.
}
page-offers = { $offer ->
   *[draw] { $player } ofrece un empate.
    [take_back] { $player } pide deshacer una jugada.
    [rematch] { $player } ofrece la revancha.
}

page-joined = { $player } ha entrado.
page-back = { $player } ha vuelto.
page-is-disconnected = { $player } está sin conexión.
page-freed = El puesto de { $side } vuelve a estar libre.
page-taken-back = Se deshizo la jugada.
page-declined = { $offer ->
   *[draw] { $player } rechazó el empate.
    [take_back] { $player } rechazó deshacer la jugada.
    [rematch] { $player } rechazó la revancha.
}
page-withdrawn = { $offer ->
   *[draw] { $player } retiró la oferta de empate.
    [take_back] { $player } ya no pide deshacer una jugada.
    [rematch] { $player } retiró la oferta de revancha.
}
page-not-your-turn = No es tu turno.
page-only-watching = Solo estás mirando esta partida.
page-tap-again = Toca otra vez para jugar ahí.
page-no-move-there = Ahí no se puede jugar.
page-piece-cannot-go = Esa pieza no puede ir ahí.
page-pick-a-piece = Elige una pieza marcada.
page-move-overtaken = La partida siguió antes de poder enviar esa jugada.
page-key-spent = Ese enlace para pasar un puesto ya se usó, o ha caducado.
page-unreachable = Ahora mismo no se puede conectar con el servidor.

page-no-moves = Aún sin jugadas
page-at-the-start = El inicio
page-move-of = Jugada { $number } de { $count }
page-move-label = Jugada { $number }: { $mv }
page-game-heading = Partida { $number }: { $first } contra { $second }
page-game-and-result = { $heading }. { $result }.
page-sentences = { $first } { $second }
page-in-progress = En curso
page-reviewing = Revisando la partida…
page-review-share = { $percent }% listo.
page-review-queue = { $ahead ->
    [one] Hay otra revisión antes.
   *[other] Hay otras { $ahead } revisiones antes.
}

page-cell-in-column = columna { $name }, fila { $row }
page-cell-unused = sin uso
page-cell-empty = vacía
page-cell-king = dama de { $side }
page-cell-last-move = última jugada
page-cell-selected = seleccionada
page-cell-unsent = aún sin enviar
page-cell-playable = jugable

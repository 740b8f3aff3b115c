ui-program = Noughts
ui-window-title = Noughts: { $game }
ui-no-display = no hay pantalla
ui-no-gpu = no hay una GPU utilizable
ui-window-failed = no se puede abrir una ventana ({ $cause })

ui-warnings = { $more ->
    [0] { $first }
   *[other] { $first } ({ $more } más en la salida de error.)
}

ui-all-games = Juegos (Esc)
ui-mute = Silenciar (M)
ui-unmute = Activar sonido (M)
ui-more = Más
ui-pause = Pausa (T)
ui-close = Cerrar (Esc)
ui-count = { $is_taken ->
    [true] { $count ->
        [one] { $count } baja
       *[other] { $count } bajas
    }
   *[false] { $count }
}
ui-count-spoken = { $is_taken ->
    [true] Piezas capturadas a { $side }: { $count }
   *[false] { $side }: { $count }
}

ui-computer = Máquina
ui-your-turn = Tu turno
ui-turn-of = Juega { $name }
ui-thinking = { $name } piensa…
ui-dealing = Creando…
ui-working = Calculando…
ui-you-must-pass = Debes pasar
ui-must-pass = { $name } debe pasar
ui-move-of = Jugada { $number } de { $count }
ui-you-win = ¡Ganaste!
ui-wins = Gana { $name }
ui-draw = Empate
ui-practice = Práctica: esta partida no cuenta
ui-score-puzzle = Resueltos { $solved }  ·  Fallos { $lost }
ui-score-computer = Tú { $wins }  ·  Máquina { $losses }  ·  Empates { $draws }
ui-score-people = { $first } { $first_wins }  ·  { $second } { $second_wins }  ·  Empates { $draws }

ui-tap-again = Toca otra vez para jugar ahí.
ui-row-label = r{ $number }
ui-column-label = c{ $number }
ui-left-to-place = { $count ->
    [0] {""}
   *[other] { $count }
}

ui-picker = { $title }: { $choice }
ui-opponent = { $is_duel ->
    [true] Rival (O)
   *[false] Nivel (O)
}
ui-starter = { $is_duel ->
    [true] Quién empieza (S)
   *[false] Modo (S)
}
ui-versus = vs { $level }
ui-graded = Nivel { $grade }
ui-two-players = Dos jugadores
ui-you-start = Empiezas tú
ui-it-starts = Abre rival
ui-computer-starts = Empieza la máquina
ui-names = Nombres
ui-invite = Invitar
ui-invite-tip = Jugar con un amigo por enlace (I)
ui-last-game = La anterior
ui-last-game-tip = Revisar la partida recién terminada (U)
ui-back-to-game = Volver a la partida
ui-undo = Deshacer (U)
ui-redo = Rehacer (Y)
ui-hint = Pista (H)
ui-hint-more = Dime más
ui-analysis-tip = Mostrar el valor de cada jugada (A)
ui-new-game = Nueva partida (N)

ui-you-lost = Perdiste
ui-solved = ¡Resuelto!
ui-result-after = { COUNT($result) ->
    [0] Tras
   *[other] { $result }, tras
} { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
ui-time-taken = Tiempo { $time }
ui-effort = { $clicks ->
    [one] 1 clic
   *[other] { $clicks } clics
}; exige { $par } sin abrir en grupo (3BV)
ui-best-time = Nuevo récord: { $time }
ui-best-streak = Récord: { $wins } victorias seguidas
ui-review = Revisar
ui-review-tip = Ver dónde se decidió la partida (R)
ui-play-again = Otra partida
ui-try-level = Probar { $level }

ui-no-moves = Aún sin jugadas.
ui-listed-move = Jugada { $number }: { $mv }
ui-to-start = Al principio (Inicio)
ui-move-back = Jugada anterior (Re Pág)
ui-move-on = Jugada siguiente (Av Pág)
ui-to-end = Al final (Fin)

ui-reviewing = Revisando la partida…
ui-after-move = Tras jugada { $number }
ui-accuracy = precisión
ui-accuracy-share = { COUNT($share) ->
    [0] –
   *[other] { $share }%
}
ui-accuracy-player = { $player }

ui-review-place = { $number ->
    [0] El inicio
   *[other] Jugada { $number }
}
ui-review-move = { $is_turning_point ->
    [true] Momento clave, jugada
   *[false] Jugada
} { $number } ({ $player }): { $mv }, { $verdict }
ui-review-verdict = { $mark ->
    [forced] la única jugada
    [find] un gran hallazgo
    [best] la mejor jugada
    [good] una buena jugada
    [inaccuracy] una imprecisión
    [mistake] un error
   *[blunder] un error grave
}
ui-review-leads-to = { COUNT($value) ->
    [0] { $summary }
   *[other] Lleva a { $value }. { $summary }
}
ui-review-unseen = { $has_idea ->
    [true] Aquí había una oportunidad. Reintenta para hallarla.
   *[false] Había una jugada mejor, aunque ninguna idea sencilla la explica. «Mostrar» juega lo que sigue.
}
ui-review-rule = { $title }: { $rule }
ui-try-again = Reintentar
ui-show-me = Mostrar
ui-answer = Solución
ui-better-move = Mejor jugada
ui-next = Seguir
ui-back = Atrás
ui-retry-challenge = Jugada { $number }: busca algo mejor que { $mv }
ui-retry-prompt = Haz tu jugada en el tablero. La partida queda como está.
ui-retry-best = Jugada { $number }: lo mejor era { $mv }
ui-retry-found = Jugada { $number }: hallaste { $mv }
ui-retry-play-on = Juégala en el tablero para seguir desde aquí.
ui-what-if = ¿Y si…?
ui-demo-played = Jugada { $number }: qué pasa tras { $mv }
ui-demo-better = Jugada { $number }: era mejor { $mv }
ui-demo-tried = Jugada { $number }: pruebas { $mv }, { $verdict }
ui-demo-step = Se muestra la jugada { $number }: { $side } juega { $mv }.
ui-demo-note = { COUNT($step) ->
    [0] Puedes probar cualquier jugada en el tablero.
   *[other] { $step } Prueba lo que quieras.
}

ui-level-remark = { $level ->
    [random] Cualquier jugada
    [easy] Para empezar
    [medium] Ve las amenazas claras
    [hard] Rara vez falla
   *[expert] Con toda su fuerza
}
ui-at-this-screen = En esta pantalla
ui-by-link = Por enlace
ui-best = Mejor { $time }
ui-level-facts = { JOIN($facts, between: "  ·  ") }
ui-you-are = Eres { $side }
ui-names-advice = Empieza el jugador 1. Si se alterna el inicio, los bandos cambian tras cada partida.
ui-take-turns = Alternar el inicio
ui-save = Guardar
ui-paste = Pegar

ui-moves = Lista de jugadas
ui-analysis = Valor de cada jugada
ui-resign = Rendirse
ui-copy-game = Copiar partida
ui-copy-position = { $is_dealt ->
    [true] Copiar su código
   *[false] Copiar posición
}
ui-open-file = Abrir archivo
ui-export = Exportar a archivo
ui-print = Guardar para imprimir
ui-zoom-in = Acercar
ui-zoom-out = Alejar
ui-help = { $has_keys ->
    [true] Reglas y teclas
   *[false] Reglas
}

ui-how-to-play = Cómo se juega
ui-key-new = Nueva partida
ui-key-undo = Deshacer, rehacer
ui-key-hint = Pista
ui-key-choices = { $is_duel ->
    [true] Rival, quién empieza
   *[false] Nivel, modo
}
ui-key-pause = Pausa
ui-key-mute = Sonido
ui-key-tab = Otro botón
ui-key-escape = Atrás, juegos

ui-settings = Ajustes
ui-language = Idioma
ui-language-system = Como el sistema
ui-text-size = Tamaño del texto
ui-text-size-is = { $percent } %
ui-theme = Tema
ui-theme-system = Sistema
ui-theme-light = Claro
ui-theme-dark = Oscuro
ui-theme-contrast = Alto contraste
ui-volume = Volumen
ui-volume-off = No
ui-board = Tablero
ui-cell-numbers = Numerar casillas
ui-reduce-motion = Menos animación
ui-puzzles = Puzles
ui-show-clock = Mostrar el reloj
ui-show-wrong = Señalar errores
ui-question-marks = Interrogantes
ui-playing-a-friend = Con un amigo
ui-name-is = Tu nombre: { COUNT($name) ->
    [0] ninguno
   *[other] { $name }
}
ui-server-is = Servidor: { COUNT($server) ->
    [0] este equipo
   *[other] { $server }
}

ui-paused = Pausa
ui-go-on = Seguir
ui-resign-question = ¿Quieres rendirte?
ui-play-on = Seguir
ui-discard-question = ¿Descartar la partida?
ui-discard-detail = { $game }, { $players }, { $progress }. No se podrá recuperar.
ui-keep = Dejar
ui-discard = Descartar

ui-back-tip = Atrás (Esc)
ui-row = { $title }, { $note }, { $result }, { $detail }
ui-no-match = Sin resultados.
ui-in-progress = { COUNT($moves) ->
    [0] {" "}
   *[other] En curso, jugada { $moves }
}

ui-unfinished = Partidas pendientes
ui-unfinished-count = Pendientes ({ $count })
ui-no-unfinished = No hay partidas pendientes.
ui-progress = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}{ $is_practice ->
    [true] , práctica
   *[false] {""}
}

ui-history = Historial
ui-no-history = Aquí aparecerán las partidas que termines.
ui-history-note = { $is_practice ->
    [true] { $players }, práctica
   *[false] { $players }
}
ui-won = Ganadas
ui-lost = Perdidas
ui-drawn = Empates
ui-you-won = Ganaste
ui-solved-in = Resuelto en { $time }

ui-statistics = Estadísticas
ui-no-statistics = Termina una partida y se contará aquí.
ui-standing-duel = { $wins } gan.  ·  { $draws } emp.  ·  { $losses } perd.
ui-standing-puzzle = Resueltos { $wins }  ·  Fallos { $losses }
ui-standing-records = { COUNT($time) ->
    [0] Racha { $streak }, mejor { $best_streak }
   *[other] Récord { $time }  ·  Racha { $streak }, mejor { $best_streak }
}

ui-archive = Partidas del archivo
ui-search = Buscar
ui-search-advice = Busca en { $count } partidas por jugador, torneo, fecha o resultado
ui-game-number = Partida { $number }
ui-archive-note = { JOIN($facts, between: "  ·  ") }
ui-archive-detail = { COUNT($moves) ->
    [0] N.º { $number }
   *[other] N.º { $number }, { $moves } jugadas
}
ui-not-finished = Sin terminar
ui-not-read = No leída

ui-game-copied = Partida copiada.
ui-position-copied = Posición copiada.
ui-code-copied = Código copiado.
ui-link-copied = Enlace copiado.
ui-no-code-yet = El puzle no tiene código hasta que empieza.
ui-nothing-to-print = Empieza antes el puzle.
ui-not-copied = No se copió nada: { $cause }.
ui-nothing-to-paste = No hay texto que pegar.
browser-link = Abre ese enlace en otra pestaña para unirte a tu amigo.
browser-no-invite = Esta página no puede alojar una partida. Para jugar con un amigo, abre la dirección de un servidor de Noughts, o instala el juego.
browser-copy-by-hand = El navegador no permitió copiar esto, así que cópialo desde aquí.
browser-paste-by-hand = Pega aquí una partida, una posición o un código.
browser-no-language = No se pudo descargar el idioma { $language }. Vuelve a intentarlo cuando tengas conexión.
browser-close = Cerrar
browser-no-storage = el almacenamiento del navegador está lleno o desactivado

ui-path = Ruta
ui-path-advice = Escribe o pega la ruta de un archivo de partidas o puzles.
ui-open = Abrir
ui-cannot-read = no se puede leer { $path }: { $cause }
ui-unread = No se leyó: { $cause }.
ui-some-unread = Partidas sin leer: { $refused } de { $count }. La primera: { $first }.
ui-only-the-first = Solo aparecen las primeras { $count } partidas.
ui-read-with-remarks = { CAPITAL(JOIN($remarks, between: "; ")) }.
ui-saved-as = Guardado en { $place }
ui-not-exported = No se exportó la partida: { $cause }.
browser-no-download = el navegador rechazó la descarga

ui-invite-title = Invita a un amigo
ui-link-advice = { $is_loopback ->
    [true] Este enlace solo funciona en este equipo.
   *[false] Tu amigo escanea el código o abre el enlace, en cualquier navegador. Un enlace a este equipo funciona en la misma red; para Internet, indica un servidor en los ajustes.
}
ui-copy-link = Copiar
ui-link = Enlace
ui-leave = Salir
ui-join-title = Unirse a partida
ui-join-advice = Pega o escribe el enlace que te envió tu amigo.
ui-join = Entrar
ui-rejoin = Volver con tu amigo
ui-rejoin-now = Volver
ui-game-is-open = Tu partida de { $game } con un amigo sigue abierta.
ui-withdraw = Retirar
ui-sit = Ocupar el puesto libre
ui-free-seat = Liberar el otro puesto
ui-clock = { COUNT($clock) ->
    [0] Sin reloj
   *[other] { $clock }
}
ui-name-title = Tu nombre
ui-name-advice = Tus amigos lo ven al jugar contigo.
ui-server-title = Servidor
ui-server-advice = La dirección de un servidor compartido, para jugar por Internet. Déjala vacía para alojar en este equipo.
ui-no-home = no hay carpeta personal donde guardar la partida
ui-no-seat = esa partida ya no está

ui-connecting = Conectando…
ui-reconnecting = Reconectando…
ui-not-connected = Sin conexión
ui-waiting = Esperando a un amigo
ui-send-the-link = Envíale el enlace
ui-had-to-pass = { $player } tuvo que pasar.
ui-room-player = { $is_here ->
    [true] { $name } { $wins }
   *[false] { $has_left ->
        [true] { $name } (salió) { $wins }
       *[false] { $name } (ausente) { $wins }
    }
}
ui-room-score = { $first }  ·  { $second }{ $draws ->
    [0] {""}
   *[other] {"  "}·  Empates { $draws }
}{ $watchers ->
    [0] {""}
   *[other] {"  "}·  { $watchers } mirando
}
ui-offer = { $offer ->
    [draw] Ofrecer empate
    [take-back] Deshacer
   *[rematch] Revancha
}
ui-accept = Aceptar
ui-decline = Rechazar

ui-announcement = { JOIN($parts, between: ". ") }
ui-plays = { $side } juega { $mv }
ui-entered = { $mv }. { $cell }
ui-board-of = Tablero de { $game }
ui-cell = { $place }, { $content }{ $is_wrong ->
    [true] , error
   *[false] {""}
}{ $is_playable ->
    [true] , jugable
   *[false] {""}
}
ui-covered = tapada
ui-empty = { COUNT($notes) ->
    [0] vacía
   *[other] notas { $notes }
}
ui-cross = X
ui-nought = O
ui-digit = { $digit }
ui-flag = bandera
ui-question = interrogante
ui-mine = mina
ui-pins = { mastermind-pins }
ui-disc = { $is_king ->
    [true] dama
   *[false] ficha
} { $ink ->
    [black] negra
    [red] roja
    [blue] azul
    [yellow] amarilla
    [green] verde
    [purple] morada
    [orange] naranja
    [teal] turquesa
    [pink] rosa
   *[white] blanca
}

ui-variant = Variante…
ui-any-board = A tu medida
ui-own-board = O un tablero a tu medida
ui-width = Ancho
ui-height = Alto
ui-line = En raya
ui-less = { $name }: menos
ui-greater = { $name }: más
ui-rule = Regla: { $rule }
ui-play = Jugar

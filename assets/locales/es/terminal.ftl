terminal-opening-duel = { $game }: { $first } contra { $second }
terminal-opening-puzzle = { COUNT($level) ->
    [0] { $game }
   *[other] { $game }: { $level }
}
terminal-player-you = { $side } (tú)
terminal-player-computer = { $side } (máquina, { $level })
terminal-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
terminal-how-to-type = Escribe { $typing }, o help.

terminal-your-move = Tu turno:
terminal-to-move = Turno de { $side }:
terminal-plays = { $side } juega { $mv }.
terminal-passes = { $side } no tiene jugada y debe pasar.
terminal-discs = Fichas: { $first }-{ $second }
terminal-pins = { mastermind-pins }
terminal-score = Marcador: { $first } { $first_wins }, { $second } { $second_wins }, empates { $draws }
terminal-offer-review = Escribe review para ver dónde se decidió la partida.
terminal-play-again = ¿Otra partida? (y/n)
terminal-yes-or-no = Escribe y (sí) o n (no).
terminal-empty-line = La línea está vacía. Escribe { $typing }.
terminal-not-utf8 = Esa línea no es texto UTF-8 válido.
terminal-not-read = No se leyó: { $cause }.
terminal-goto-usage = Escribe goto y un número de jugadas, como goto 4.

terminal-help =
    { $rules }
    Para jugar, escribe { $typing }. Otros comandos:
    { $has_review ->
        [true] { terminal-help-duel }
       *[false] { terminal-help-puzzle }
    }
    undo      deshacer una jugada; redo la rehace
    export    la partida como texto
    quit      salir; `noughts play --resume` la retoma
    Escribe unfinished para ver las partidas pendientes, y resume o discard para retomar o descartar una.
terminal-help-duel =
    hint      dónde mirar, luego la idea, luego la jugada
    analyse   el valor de cada jugada
    review    una nota para cada jugada hasta ahora
    retry     buscar mejores jugadas que tus errores
    goto N    la posición tras N jugadas
    resign    rendirse ante la máquina
terminal-help-puzzle =
    hint      qué se puede deducir ahora
    code      un código para pasarle este puzle a un amigo

terminal-hint = Pista: { $reason }
terminal-hint-move = Para jugarla, escribe { $mv }.
terminal-hint-more = Escribe hint otra vez para saber más.
terminal-line = La línea: { $line }
terminal-no-review = Eso es para juegos de dos. Aquí, escribe hint para pedir ayuda.
terminal-analysis = Todas las jugadas, de mejor a peor:
terminal-reviewing = Revisando la partida...
terminal-chances = Opciones de ganar ({ $side }), jugada a jugada:
terminal-accuracies = Precisión: { JOIN($accuracies) }
terminal-accuracy = { $side } { $percent }%
terminal-offer-retry = Escribe retry para buscar mejores jugadas, o goto { $ply } para repetir la jugada { $number }.
terminal-retry-played = La jugada { $number } ({ $side }) fue { $mv }.
terminal-retry-prompt = Busca una jugada mejor (o skip, o stop):
terminal-retry-play-on = Para seguir jugando desde ahí, escribe después goto { $ply }.

unfinished-none = No hay partidas pendientes.
unfinished-progress = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}{ $is_practice ->
    [true] , práctica
   *[false] {""}
}
unfinished-usage = Escribe resume N para retomar una partida de la lista, o discard N para eliminarla.
unfinished-no-such-number = no existe la partida pendiente { $number }
    .advice = la lista tiene { $count }
unfinished-discarded = Descartada: { $game }, { $players }, { $progress }.

terminal-send-link =
    Envía este enlace a un amigo:
    { $link }
terminal-link-is-local = Solo funciona en este equipo.
terminal-may-sit = Escribe sit para ocupar el puesto libre.
terminal-time-control = El reloj es de { $clock }. Arranca tras la primera jugada, cuando estén ambos jugadores.
terminal-clocks = Reloj: { $first } { $first_time }, { $second } { $second_time }
terminal-little-time = { $seconds ->
    [one] Te queda 1 segundo.
   *[other] Te quedan { $seconds } segundos.
}
terminal-no-clock = Esta partida no tiene reloj.
terminal-nothing-to-withdraw = No tienes ninguna oferta que retirar.
terminal-accept = { $offer } ¿Aceptas? (y/n)
terminal-await-friend = Esperando a que un amigo abra el enlace...
terminal-await-move = Esperando a { $player }...
terminal-no-offer = No hay ninguna oferta que responder.
terminal-no-hints = No hay pistas en una partida con un amigo.
terminal-no-redo = Para rehacer una jugada en una partida con un amigo, juégala.
terminal-not-online = Eso no se puede en una partida con un amigo.
terminal-unconnected = Aún no hay conexión.
terminal-closed = La conexión se ha cerrado. Escribe quit para salir, o espera a que vuelva.
terminal-reconnecting = No hay conexión. Reintentando...
terminal-reconnected = Conexión recuperada.
terminal-abandoned = el otro extremo no vuelve (tu puesto se conserva)
terminal-help-online =
    { $rules }
    Para jugar, escribe { $typing }.
    Otros comandos: resign, draw, undo, rematch, withdraw, clock, name NOMBRE, help, quit.
    Antes de la primera jugada de tu amigo, free libera su puesto. Quien mira ocupa un puesto libre con sit.

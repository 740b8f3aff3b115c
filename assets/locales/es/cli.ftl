cli-unreadable = no se puede leer { $path }: { $cause }
cli-unwritable = no se puede escribir { $path }: { $cause }
cli-stopped = detenido
cli-no-window = esta versión no tiene ventana
cli-terminal-instead = { $cause }, así que se juega en la terminal
cli-nothing-to-resume = { $has_earlier ->
    [true] no hay ninguna partida en curso, así que esta es nueva (`noughts unfinished` muestra las anteriores)
   *[false] no hay ninguna partida pendiente, así que esta es nueva
}
cli-flag = --{ $name }

cli-no-such-variant = { $game } no tiene esa variante
    .advice = { COUNT($flags) ->
        [0] solo se juega de una forma
       *[other] admite { JOIN($flags, last: " y ") }
    }
cli-no-modes = { $game } no tiene modos
cli-no-such-mode = { $game } no tiene el modo { $mode }
    .advice = modos: { JOIN($modes) }
cli-not-dealt = { $game } es un juego para dos, y solo se generan puzles
cli-nothing-to-deal = en este modo no hay nada que generar
cli-not-printed = { $game } no se puede jugar en papel, así que no tiene hoja
cli-sheet-count = una hoja admite de 1 a { $most } puzles
cli-not-explained = { $game } no se explica paso a paso
    .advice = explain admite: { JOIN($games) }
cli-explained = Puzle { $number }, en { $steps ->
    [one] 1 paso
   *[other] { $steps } pasos
}
cli-no-perft = { $game } es un puzle, y perft cuenta en juegos para dos

cli-time-left = falta { $time }
cli-searched = { COUNT($percent) ->
    [0] { $positions } posiciones exploradas. Ctrl-C para detener.
   *[other] { $positions } posiciones exploradas, cerca del { $percent }% de esta. Ctrl-C para detener.
}

cli-history-empty = Aún no hay partidas terminadas.
cli-history-no-such-game = no existe la partida { $number }
    .advice = el historial tiene { $count }
cli-history-unopened = no se puede abrir la partida { $number }
cli-heading-game = Juego
cli-heading-level = Nivel
cli-heading-won = Ganadas
cli-heading-drawn = Empates
cli-heading-lost = Perdidas
cli-heading-streak = Racha
cli-heading-best-streak = Mejor racha
cli-heading-best-time = Mejor tiempo

cli-no-engine = { $game } no tiene protocolo para motores
    .advice = gomoku y othello sí tienen
gomocup-other-board = el tablero es de 15 por 15, no de { $size }
gomocup-other-rules = las reglas son cinco o más, o cinco exactas
gomocup-not-a-point = { $text } no es un punto del tablero
gomocup-stones = no puede ser mi turno con { $own } piedras contra { $other }
cli-no-such-language = no existe ese idioma
    .advice = idiomas: { JOIN($languages) }

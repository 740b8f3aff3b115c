unreadable-io = no se puede leer ({ $cause })
unreadable-damaged = tiene datos dañados ({ $cause })
unreadable-newer = es de una versión más nueva de Noughts (formato { $version })
unreadable-no-result = tiene datos dañados (falta el resultado)
disk-not-a-file = no es un archivo
disk-too-large = ocupa más de { $mib } MiB

warning-unreadable = { $file } { $fault }. Se conserva tal cual.
warning-more-unreadable = Hay más archivos guardados que no se pueden leer. Se conservan tal cual.
warning-unsaved = No se pueden guardar las partidas ni los ajustes: { $file }: { $cause }. Puedes seguir jugando.
warning-no-home = No se pueden guardar las partidas ni los ajustes: no hay carpeta personal (define NOUGHTS_HOME). Puedes seguir jugando.

players-pair = { $first } contra { $second }
players-custom = Propio
players-own = Propio, de nivel { $grade }
players-friend = Amigo
players-numbered = Jugador { $number }
players-level-and-mode = { $level }, { $mode }
players-no-such-seat = se esperaba human, random, easy, medium, hard, expert o adaptive

session-with-a-friend = eso no se puede en una partida con un amigo
session-no-help = no hay ayuda durante una partida con un amigo
session-go-to-last-move = ve primero a la última jugada
session-puzzle-is-on = un puzle sin terminar solo continúa desde su última jugada
    .advice = redo lleva hasta ahí
session-nobody-to-resign-to = solo puedes rendirte ante la máquina
session-no-such-game = esa partida ya no está
session-in-play-elsewhere = esa partida está abierta en otra ventana o terminal
session-no-mistake = no cometiste ningún error que corregir
session-nothing-to-show = aquí no hay ninguna línea que mostrar

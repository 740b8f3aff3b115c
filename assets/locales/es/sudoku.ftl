sudoku-title = Sudoku
sudoku-rules = Llena la cuadrícula de modo que cada fila, cada columna y cada caja de nueve tenga una vez cada número del 1 al 9. Hay una sola solución, y en un sudoku generado nunca hace falta adivinar. Para jugar uno propio, escribe sus números iniciales y empieza.
sudoku-controls = Haz clic en una casilla o muévete con las flechas, y pulsa un número o usa el panel. Con D eliges primero el número. Mayús con un número hace una nota, P deja fijo el lápiz y F anota todos los candidatos. Arrastra, o mantén Mayús, para anotar en varias casillas a la vez. Retroceso o E borra. Enter empieza un sudoku que hayas escrito.
sudoku-taps = Toca una casilla y luego un número. Con «Número antes», toca un número y luego cada casilla donde va. El lápiz hace notas, y también un número tras arrastrar sobre varias casillas.
sudoku-typing = FILA COLUMNA NÚMERO (0 borra), note FILA COLUMNA NÚMEROS, o fill para anotarlo todo
sudoku-cell = Fila { $row }, columna { $column }
sudoku-mode-dealt = Al azar
sudoku-mode-own = Propio

sudoku-place = la fila { $row }, columna { $column }
sudoku-row = la fila { $row }
sudoku-column = la columna { $column }
sudoku-box = { $number ->
    [1] la caja superior izquierda
    [2] la caja superior central
    [3] la caja superior derecha
    [4] la caja central izquierda
    [5] la caja del centro
    [6] la caja central derecha
    [7] la caja inferior izquierda
    [8] la caja inferior central
   *[9] la caja inferior derecha
}
sudoku-candidates = el { $digit } en { JOIN($cells, last: " y ") }
sudoku-removed = { JOIN($removed, last: ", y ") }

sudoku-notice-clashes = { $count } números chocan
sudoku-notice-givens = { $count ->
    [0] Pon los iniciales y empieza
    [one] 1 número inicial
   *[other] { $count } números iniciales
}
sudoku-notice-left = { $count ->
    [one] Falta 1 casilla
   *[other] Faltan { $count } casillas
}
sudoku-tool-digit = { $digit }
sudoku-tool-erase = Borrar
sudoku-tool-start = Jugar
sudoku-tool-pencil = Lápiz
sudoku-tool-digit-first = Número antes
sudoku-tool-fill = Anotar todo

sudoku-hint-solved = El sudoku está resuelto.
sudoku-hint-clashes = El { $digit } de { $cell } está mal: hay otro en { $house }.
sudoku-hint-wrong = El { $digit } de { $cell } está mal: ninguna solución lo tiene ahí.
sudoku-hint-more-wrong = { $count ->
    [one] Hay otro número mal.
   *[other] Hay otros { $count } números mal.
}
sudoku-hint-hidden-single = { $struck ->
    [true] Único oculto: sin los candidatos que tachaste, el único sitio para el { $digit } en { $house } es { $cell }.
   *[false] Único oculto: el único sitio para el { $digit } en { $house } es { $cell }.
}
sudoku-hint-naked-single = { $struck ->
    [true] Único desnudo: sin los candidatos que tachaste, solo el { $digit } cabe en { $cell }.
   *[false] Único desnudo: solo el { $digit } cabe en { $cell }.
}
sudoku-hint-then-hidden-single = Entonces el único sitio para el { $digit } en { $house } es { $cell }.
sudoku-hint-then-naked-single = Entonces solo el { $digit } cabe en { $cell }.
sudoku-hint-clue-house = Mira { $house }.
sudoku-hint-clue-hidden = Único oculto: el { $digit } solo tiene un sitio en { $house }.
sudoku-hint-clue-naked = Único desnudo: a una de estas casillas solo le queda un número.
sudoku-hint-clue-ruled-out = Aún no se puede colocar ningún número. Busca un patrón que descarte aquí un { $digit }.
sudoku-hint-strike = Táchalo de tus notas.
sudoku-hint-locked = Candidatos bloqueados: en { $base }, el { $digit } solo cabe en { $cover }, así que no va en el resto de { $cover }.
sudoku-hint-naked-set = { COUNT($digits) ->
    [2] Par desnudo
    [3] Trío desnudo
   *[4] Cuarteto desnudo
}: { JOIN($cells, last: " y ") } solo admiten { JOIN($digits, last: " y ") }, así que esos números no van en el resto de { $house }.
sudoku-hint-hidden-set = { COUNT($digits) ->
    [2] Par oculto
    [3] Trío oculto
   *[4] Cuarteto oculto
}: en { $house }, los números { JOIN($digits, last: " y ") } solo caben en { JOIN($cells, last: " y ") }, así que ahí no va ningún otro.
sudoku-hint-fish = { COUNT($base) ->
    [2] X-Wing
    [3] Pez espada
   *[4] Medusa
}: { $in_rows ->
    [true] en las filas { JOIN($base, last: " y ") }, el { $digit } solo cabe en las columnas { JOIN($cover, last: " y ") }, así que no va en el resto de esas columnas.
   *[false] en las columnas { JOIN($base, last: " y ") }, el { $digit } solo cabe en las filas { JOIN($cover, last: " y ") }, así que no va en el resto de esas filas.
}
sudoku-hint-wing = { COUNT($held) ->
    [2] XY-Wing
   *[3] XYZ-Wing
}: ya sea { $pivot } un { JOIN($held, between: ", un ", last: " o un ") }, hay un { $digit } en { JOIN($tips, last: " o ") }, así que el { $digit } no puede ir en { JOIN($targets, last: " ni ") }.
sudoku-hint-finned-fish = { COUNT($base) ->
    [2] X-Wing con aleta
    [3] Pez espada con aleta
   *[4] Medusa con aleta
}: { $in_rows ->
    [true] salvo que el { $digit } esté en { JOIN($fins, last: " o ") }, las filas { JOIN($base, last: " y ") } se llevan todos los { $digit } de las columnas { JOIN($cover, last: " y ") }.
   *[false] salvo que el { $digit } esté en { JOIN($fins, last: " o ") }, las columnas { JOIN($base, last: " y ") } se llevan todos los { $digit } de las filas { JOIN($cover, last: " y ") }.
} { sudoku-hint-either-way }
sudoku-hint-either-way = En ambos casos, eso descarta { sudoku-removed }.
sudoku-hint-w-wing = W-Wing: { JOIN($cells, last: " y ") } solo admiten el { $digit } o el { $other }. Si ambas fueran { $other }, no quedaría sitio para él en { $house }. Así que una es { $digit }, lo que descarta { sudoku-removed }.
sudoku-hint-two-lines = { $parallel ->
    [true] Rascacielos
   *[false] Cometa de dos hilos
}: { $first } y { $second } tienen dos sitios cada una para el { $digit }. Como { JOIN($near, last: " y ") } no pueden ser ambas { $digit }, está en { JOIN($far, last: " o ") }, lo que descarta { sudoku-removed }.
sudoku-hint-empty-rectangle = Rectángulo vacío: en { $line }, el { $digit } está en { $far } o { $near }. Si está en { $near }, entonces en { $square } está en { JOIN($left, last: " o ") }. { sudoku-hint-either-way }
sudoku-hint-rectangle = { $hidden ->
    [true] Rectángulo oculto
   *[false] Rectángulo único
}: si { JOIN($corners, last: " y ") } solo tuvieran { JOIN($digits, last: " y ") }, estos podrían intercambiarse, y el sudoku tendría dos soluciones.
sudoku-hint-rectangle-corner = Solo { $corner } admite otro número, así que no es { JOIN($digits, last: " ni ") }.
sudoku-hint-rectangle-extra = Así que { JOIN($cells, last: " o ") } es { $digit }, lo que descarta { sudoku-removed }.
sudoku-hint-rectangle-side = En { $house }, el { $digit } solo cabe en { JOIN($cells, last: " y ") }, así que un { $other } en cualquiera de ellas llevaría a eso. Ninguna es { $other }.
sudoku-hint-rectangle-lines = En { $row } y { $column }, el { $digit } solo cabe en esas casillas, y { $bare } no tiene un tercer número. Así que { $corner } no es { $other }.
sudoku-hint-colouring = Coloreado: sigue las filas, columnas y cajas con dos sitios para el { $digit }. O bien está en { JOIN($first, last: " y ") }, o bien en { JOIN($second, last: " y ") }.
sudoku-hint-colour-clash = Pero { JOIN($cells, last: " y ") } no pueden ser ambas { $digit }, lo que descarta { sudoku-removed }.
sudoku-hint-two-sets = Conjuntos casi bloqueados: { COUNT($first) ->
    [one] { $first } tiene uno de los números { JOIN($first_digits, last: " y ") }
   *[other] { JOIN($first, last: " y ") } tienen los números { JOIN($first_digits, last: " y ") } menos uno
}, y { COUNT($second) ->
    [one] { $second } tiene uno de los números { JOIN($second_digits, last: " y ") }
   *[other] { JOIN($second, last: " y ") } tienen los números { JOIN($second_digits, last: " y ") } menos uno
}.
sudoku-hint-shared-digit = El { $shared } no puede estar en ambos conjuntos, así que el { $digit } está en { JOIN($holders, last: " o ") }, lo que descarta { sudoku-removed }.

sudoku-chain-x = Cadena X
sudoku-chain-xy = Cadena XY
sudoku-chain-mixed = Cadena
sudoku-chain-grouped = Cadena agrupada
sudoku-chain-sets = Cadena con conjuntos casi bloqueados
sudoku-hint-chain = { $name }: supón que el { $digit } no está en { JOIN($cells, last: " ni ") }.
sudoku-hint-cell-link = { $opens ->
    [true] Entonces { $from } es { $digit }.
   *[false] Entonces { $from } no es { $gone }, así que es { $digit }.
}
sudoku-hint-house-link = { $opens ->
    [true] Entonces, en { $house }, está en { JOIN($to, last: " o ") }.
   *[false] Entonces el { $digit } no está en { JOIN($from, last: " ni ") }, así que en { $house } está en { JOIN($to, last: " o ") }.
}
sudoku-hint-set-link = { $opens ->
    [true] Entonces
   *[false] Entonces el { $gone } no está en { JOIN($from, last: " ni ") }, así que
} { JOIN($cells, last: " y ") } tienen { JOIN($digits, last: " y ") }, con el { $digit } en { JOIN($to, last: " o ") }.
sudoku-hint-chain-ends = Así que el { $digit } está en { JOIN($cells, last: " o ") }, lo que descarta { sudoku-removed }.
sudoku-hint-chain-ends-differ = Así que el { $digit } está en { JOIN($cells, last: " o ") }, o bien el { $last_digit } está en { JOIN($last_cells, last: " o ") }. { sudoku-hint-either-way }

sudoku-hint-net = Red forzada: supón que { $cells } es { $digit }.
sudoku-hint-net-digit = Entonces { $cells } solo puede ser { $digit }.
sudoku-hint-net-place = Entonces el { $digit } de { $house } está en { $cells }.
sudoku-hint-net-no-digit = Eso deja sin número a { $cells }, lo que descarta { sudoku-removed }.
sudoku-hint-net-no-place = Eso deja sin sitio al { $digit } en { $house }, lo que descarta { sudoku-removed }.

sudoku-hint-trial = Tanteo: ninguna técnica, ni siquiera las cadenas y las redes forzadas, coloca aquí un número. En { $cell }, todo número salvo el { $digit } lleva a una contradicción.
sudoku-hint-bad-givens = { CAPITAL($cause) }.
sudoku-hint-can-start = Estos números iniciales tienen una sola solución, así que puedes empezar.
sudoku-hint-several-solutions = Estos números iniciales tienen varias soluciones: en { $cell } podría ir un { $digit } o un { $rival }.
sudoku-hint-no-solution = { $suspects ->
    [0] Estos números iniciales no tienen solución, y falla más de uno.
   *[other] Estos números iniciales no tienen solución. La tendrían sin uno cualquiera de los marcados.
}

sudoku-not-a-move = { $text } no es una jugada
    .advice = escribe FILA COLUMNA NÚMERO, cada uno del 1 al 9; el número 0 borra
sudoku-fits-none = el { $digit } no cabe en ninguna de esas casillas
sudoku-no-cell-chosen = elige antes una casilla
sudoku-clash = { $house } tiene dos veces el { $digit }: en { $cell } y en { $other }
sudoku-no-solution = este sudoku no tiene solución
sudoku-several-solutions = este sudoku tiene varias soluciones, así que necesita más números iniciales
sudoku-nothing-to-solve = todas las casillas están llenas, así que no hay nada que resolver
sudoku-not-started = empieza el sudoku antes de hacer notas
sudoku-started = el sudoku ya ha empezado
sudoku-given = el { $digit } de { $cell } es un número inicial
sudoku-same-digit = ya hay un { $digit } en { $cell }
sudoku-empty = la casilla de { $cell } ya está vacía
sudoku-filled = borra antes el número de { $cell }
sudoku-ruled-out = { $house } ya tiene su { $digit }, en { $other }
sudoku-all-noted = ya están anotados todos los candidatos

sudoku-not-a-puzzle = { $text } no es un sudoku
    .advice = da 81 casillas, nueve filas o un código
sudoku-not-a-cell = { $text } no es una casilla
    .advice = usa del 1 al 9, y . o 0 para una vacía
sudoku-several-puzzles = el texto contiene más de un sudoku
sudoku-cell-count = un sudoku tiene 81 casillas, en una línea o en nueve filas, y este tiene { $cells }
sudoku-row-length = la fila { $row } debería tener 9 casillas, pero tiene { $cells }
sudoku-row-count = una cuadrícula tiene 9 filas, y esta tiene { $rows }
sudoku-too-long = el texto de un sudoku puede ocupar { $kib } KiB como máximo
sudoku-bad-code = a este código le falta un carácter, o tiene uno incorrecto
sudoku-bad-xml = el XML está dañado o cortado aquí
sudoku-no-games = el archivo OpenSudoku no contiene ninguna partida
sudoku-no-game-data = la partida no tiene el atributo "data"
sudoku-bad-game-data = los datos de la partida, { $text }, no son 81 casillas
sudoku-sukaku = las notas hacen falta como datos, como en el formato Sukaku, que no se admite
    .advice = da números que tengan por sí mismos una sola solución

minesweeper-title = Buscaminas
minesweeper-rules = Abre todas las casillas que no tengan mina. Un número indica cuántas de las ocho casillas que lo rodean son minas. Pon banderas en las minas que encuentres; cuando un número tiene sus banderas, al abrirlo de nuevo se abren sus demás vecinas. La primera casilla siempre es segura y, salvo en un campo clásico, para el resto basta la lógica.
minesweeper-controls = Haz clic en una casilla para abrirla, y clic derecho o mantén pulsado para poner una bandera. Haz clic en un número que tenga sus banderas, con el botón izquierdo, el central o ambos, para abrir las casillas que lo rodean. La rueda hace zoom, y arrastrando te desplazas. Las flechas mueven, Espacio abre, F pone una bandera y P hace que los clics pongan banderas.
minesweeper-taps = Toca una casilla para abrirla, y mantenla pulsada para poner una bandera; el botón de la bandera invierte ambos gestos. Toca un número que tenga sus banderas para abrir las casillas que lo rodean. Pellizca para hacer zoom y arrastra para desplazarte.
minesweeper-typing = una fila y una columna para abrir una casilla, como 3 5, o flag 3 5
minesweeper-cell = Fila { $row }, columna { $column }
minesweeper-mode-logical = Sin adivinar
minesweeper-mode-classic = Clásico
minesweeper-mode-custom = Propio
minesweeper-place = fila { $row }, columna { $column }

minesweeper-notice-size = { $mines ->
    [one] { $width } × { $height }, 1 mina
   *[other] { $width } × { $height }, { $mines } minas
}
minesweeper-notice-left = { $mines ->
    [one] Queda 1 mina
   *[other] Quedan { $mines } minas
}
minesweeper-notice-excess = { $flags ->
    [one] Sobra 1 bandera
   *[other] Sobran { $flags } banderas
}
minesweeper-notice-way-in = Empieza en la casilla marcada: es segura
minesweeper-notice-safe = Segura por lógica: { $cell }
minesweeper-notice-none-safe = Ninguna era segura por lógica
minesweeper-notice-lost = Explotó una mina
minesweeper-tool-flag = Banderas
minesweeper-tool-narrower = - ancho
minesweeper-tool-wider = + ancho
minesweeper-tool-shorter = - alto
minesweeper-tool-taller = + alto
minesweeper-tool-mines = { $more ->
    [true] +
   *[false] -
}{ $count ->
    [one] 1 mina
   *[other] { $count } minas
}

minesweeper-chance-slight = <1%
minesweeper-chance-about = { $percent }%
minesweeper-chance-nearly-certain = >99%
minesweeper-chance-certain = mina

minesweeper-hint-start-in-corner = La primera casilla siempre es segura, y una esquina es la que más veces abre una zona.
minesweeper-hint-start-anywhere = La primera casilla siempre abre una zona, así que empieza donde quieras.
minesweeper-hint-laid-around = El campo se creó en torno a la { $cell }, así que esa casilla es segura.
minesweeper-hint-look = { $numbers ->
    [one] El número marcado demuestra que una casilla es segura.
   *[other] Los números marcados demuestran que una casilla es segura.
}
minesweeper-hint-safe = La casilla de la { $cell } es segura.
minesweeper-hint-wrong-flag = La bandera de la { $cell } está mal.
minesweeper-hint-satisfied = El { $number } de la { $cell } ya toca { $number ->
    [one] su mina
   *[other] todas sus minas
}, como { $others ->
    [one] demuestra el otro número marcado
   *[other] demuestran los otros números marcados
}.
minesweeper-hint-overlap = { $others ->
    [0] El
   *[other] Además de las minas que demuestran los otros números marcados, el
} { $number } de la { $cell } necesita { $shared ->
    [one] 1 mina
   *[other] { $shared } minas
} entre las casillas que comparte con el { $other_number } de la { $other }, que entonces ya no admite más.
minesweeper-hint-together = Con una mina ahí, no podrían cumplirse todos los números marcados.
minesweeper-hint-counting = { $mines ->
    [0] Los números ya demuestran dónde están todas las minas.
    [one] Los números ubican todas las minas menos 1, y ninguna forma de cumplir los marcados con solo esa la pone ahí.
   *[other] Los números ubican todas las minas menos { $mines }, y ninguna forma de cumplir los marcados con justo esas pone una ahí.
}
minesweeper-hint-rough-guess = Estos números se entrelazan demasiado para calcularlos. A ojo, prueba la { $cell }.
minesweeper-hint-guess = Ninguna casilla es segura por lógica. La mejor apuesta es la { $cell }, con una probabilidad de mina de { $has_safer ->
    [true] { $chance } (otras más seguras ayudarían menos)
   *[false] { $chance }
}{ COUNT($elsewhere) ->
    [0] .
   *[other] ; lejos de los números es de { $elsewhere }.
}

minesweeper-row-out-of-range = no existe la fila { $number }
    .advice = las filas van de 1 a { $last }
minesweeper-column-out-of-range = no existe la columna { $number }
    .advice = las columnas van de 1 a { $last }
minesweeper-no-such-cell = esa casilla no existe
minesweeper-flagged = hay una bandera en la { $cell }; quítala primero
minesweeper-open-already = la casilla de la { $cell } ya está abierta
minesweeper-flag-on-open-cell = la casilla de la { $cell } está abierta, así que no admite bandera
minesweeper-wrong-flag-count = { $number ->
        [one] ese 1 necesita 1 bandera al lado, no { $flags }
       *[other] ese { $number } necesita { $number } banderas al lado, no { $flags }
    }
    .advice = { $cell }
minesweeper-fixed-size = solo un campo propio cambia de tamaño, y antes de abrir su primera casilla
minesweeper-flag-before-mines = abre antes una casilla: las minas se colocan en torno a ella
minesweeper-not-laid = las minas aún no están colocadas

minesweeper-not-a-field = { $text } no es un campo
    .advice = escribe filas como o../.*./..., un tamaño como 30x16:99, o un código
minesweeper-not-a-size = { $text } no es un tamaño
    .advice = escribe ANCHOxALTO:MINAS, como 30x16:99 o 30x16:99 classic
minesweeper-not-a-cell = { $text } no es una casilla
    .advice = * es una mina, . es segura, o es la primera casilla abierta
minesweeper-width = el ancho debe ser de { $least } a { $most }
minesweeper-height = el alto debe ser de { $least } a { $most }
minesweeper-sides = el campo es de { $width }x{ $height }, y cada lado debe medir de 1 a { $most }
minesweeper-uneven-rows = las filas no miden lo mismo: la fila 1 tiene { $width } casillas, y la fila { $row } tiene { $cells }
minesweeper-no-mines = un campo necesita al menos una mina
minesweeper-too-many-mines = demasiadas minas: un campo de { $width }x{ $height } admite { $most } como máximo, o { $classic } si es clásico
minesweeper-no-safe-cell = el campo no tiene ninguna casilla segura
minesweeper-no-first-cell = el campo no tiene primera casilla
    .advice = escribe sus filas, con una o en esa casilla
minesweeper-two-first-cells = solo una casilla puede ser la primera en abrirse
minesweeper-tangled = los números se entrelazan demasiado para calcularlos

mastermind-title = Mastermind
mastermind-rules = Descubre el código secreto de fichas de colores antes de agotar los intentos. Los colores pueden repetirse. Cada intento recibe una marca de exacta por cada ficha del color correcto en su sitio, y una de movida por cada otra ficha de un color correcto. Las marcas no dicen a qué fichas se refieren.
mastermind-controls = Llena la fila haciendo clic en los colores, arrastrándolos o pulsando sus números, y pulsa Enter para probar. Haz clic en un hueco o usa las flechas para cambiar una ficha, y haz clic en una ficha anterior para copiarla. Retroceso borra.
mastermind-taps = Toca los colores para llenar la fila, o arrástralos a sus huecos, y luego toca Probar. Toca un hueco para cambiar su ficha, o una ficha anterior para copiarla.
mastermind-typing = el dígito de un color por cada ficha, como 1122
mastermind-cell = { $name ->
    [guess] Intento { $row }, ficha { $column }
    [pins] Intento { $row }, marcas
    [secret] Secreto, ficha { $column }
   *[other] Fila { $row }, columna { $column }
}
mastermind-pin-exact = Exacta: color correcto en su sitio
mastermind-pin-misplaced = Movida: color correcto en otro sitio
mastermind-mode-break = Adivinas tú
mastermind-mode-set = Eliges el secreto
mastermind-colour = { $colour ->
    [1] rojo
    [2] azul
    [3] amarillo
    [4] verde
    [5] morado
    [6] naranja
    [7] turquesa
   *[8] rosa
}

mastermind-notice-set = Elige un secreto, colores 1 a { $colours }
mastermind-notice-guess = { $left ->
    [1] Último intento, colores 1 a { $colours }
   *[other] Quedan { $left } intentos, colores 1 a { $colours }
}
mastermind-tool-colour = { CAPITAL($name) } ({ $colour })
mastermind-tool-erase = Borrar
mastermind-tool-guess = Probar
mastermind-tool-set = Fijar

mastermind-result-solved = { $computer ->
    [true] por la máquina en
   *[false] en
} { $guesses ->
    [one] 1 intento
   *[other] { $guesses } intentos
}
mastermind-result-lost = { $computer ->
    [true] por la máquina (el secreto era { $secret })
   *[false] (el secreto era { $secret })
}

mastermind-hint-set-secret = Elige { $pegs } fichas cualesquiera como secreto; los colores pueden repetirse.
mastermind-hint-try = { $count ->
    [1] Solo queda 1 secreto posible: { $guess } ({ JOIN($colours) }).
   *[other] { $fits ->
        [true] Quedan { JOIN($groups, between: " ") } secretos posibles; prueba { $guess } ({ JOIN($colours) }).
       *[false] Quedan { JOIN($groups, between: " ") } secretos posibles; prueba { $guess } ({ JOIN($colours) }), que no es uno de ellos pero es lo que más descarta.
    }
}
mastermind-hint-ruled-out = La fila { $row } descarta el intento { $late }: si el secreto fuera { $guess }, esa fila mostraría { mastermind-pins }.
mastermind-pins = { $exact ->
    [one] 1 exacta
   *[other] { $exact } exactas
}, { $misplaced ->
    [one] 1 movida
   *[other] { $misplaced } movidas
}

mastermind-not-pegs = { $text } no es una fila de fichas
    .advice = escribe un dígito por cada color, como 1122
mastermind-guess-length = una fila tiene { $pegs } fichas, y { $text } tiene { $given }
mastermind-secret-length = un secreto tiene de 4 a 7 fichas, y { $text } tiene { $given }
mastermind-colour-out-of-range = no existe el color { $colour }
    .advice = los colores van del 1 al { $colours }
mastermind-row-full = la fila está llena; confírmala o elige una ficha para cambiarla
mastermind-row-unfilled = llena primero los { $pegs } huecos
mastermind-no-secret = no hay ningún secreto que resolver
    .advice = escribe uno, como 3632
mastermind-stopped = detenido
mastermind-secret-or-more = { $text } podría ser un solo secreto, o el secreto { $secret } junto a otro número
    .advice = escribe el secreto todo seguido, o nombra las columnas en un encabezado como id,secret

coach-estimated = una probabilidad estimada del { $count }%
coach-proved = { $verdict ->
    [win] { $unit ->
        [margin] una victoria por { $count }
        [moves] una victoria forzada en { coach-moves }
       *[none] una victoria forzada
    }
    [loss] { $unit ->
        [margin] una derrota por { $count }
        [moves] una derrota forzada en { coach-moves }
       *[none] una derrota forzada
    }
   *[draw] un empate
}
coach-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}

coach-estimated-label = ~{ $count }%
coach-estimated-badge = { $count }%
coach-proved-label = { $verdict ->
    [win] { $unit ->
        [margin] +{ $count }
        [moves] Vict. { $count }
       *[none] Vict.
    }
    [loss] { $unit ->
        [margin] -{ $count }
        [moves] Derr. { $count }
       *[none] Derr.
    }
   *[draw] Emp.
}

coach-game-over = La partida ha terminado.
coach-clue-area = Mira la zona marcada del tablero.
coach-clue-idea = { $is_danger ->
    [true] Aquí muchas jugadas salen mal. { $title }: { $rule }
   *[false] { $title }: { $rule }
}
coach-only-move = { CAPITAL($mv) } es la única jugada.
coach-play = Juega { $mv }. { $why }
coach-try = Ante un juego perfecto todo pierde, pero prueba { $mv }. { $why }
coach-avoids = Mira lo que saldría mal con { $other }: { $fault }
coach-stands = { $verdict ->
    [win] Gana, aunque no por una idea sencilla. Mejor línea: { JOIN($line) }.
    [loss] Es lo que más resiste, aunque no por una idea sencilla. Mejor línea: { JOIN($line) }.
   *[draw] Mantiene el empate, aunque no por una idea sencilla. Mejor línea: { JOIN($line) }.
}
coach-looks-best = Parece lo mejor, aunque no por una idea sencilla. Línea probable: { JOIN($line) }.

coach-turns-to-loss = { $had ->
    [win] { CAPITAL($mv) } convierte una victoria en derrota.
   *[draw] { CAPITAL($mv) } convierte un empate en derrota.
}
coach-slips-to-draw = { CAPITAL($mv) } deja la victoria en un empate.
coach-worsens-loss = { CAPITAL($mv) } empeora una partida perdida.
coach-loses-by-force = { CAPITAL($mv) } pierde por fuerza.
coach-gives-up-win = { CAPITAL($mv) } deja escapar una victoria segura.
coach-misses-chance = { CAPITAL($mv) } pasa por alto algo más fuerte.
coach-unexplained = { $cost } Ninguna idea sencilla lo explica. Mejor línea: { JOIN($line) }.

coach-would-win = { CAPITAL($mv) } habría ganado en el acto.
coach-better = Era mejor { $mv }.
coach-better-for = Era mejor { $mv }. { $idea }

review-mark = { $mark ->
    [best] la mejor
    [good] buena
    [inaccuracy] imprecisión
    [mistake] error
   *[blunder] error grave
}

review-find = ¡Bien visto! { $why }
review-rare = Casi todas las demás jugadas eran errores.
review-leads-to = Lleva a { $value }.

review-you = tú
review-computer = la máquina
review-turning-point = El momento clave fue la jugada { $number } ({ $player }): { $mv }.
review-always-lost = Ante un juego perfecto, quien perdió ({ $player }) no tenía salvación desde el principio.
review-no-turning-point = Quien perdió ({ $player }) no cayó por una sola jugada.
review-even = Ningún bando regaló gran cosa.

review-try-best = Sí, no hay jugada mejor. { $why }
review-try-good = Sí, es una buena jugada. { $why }
review-try-same = Esa es la jugada de la partida. Prueba otra.
review-try-better = Mejor, pero aún hay algo más. { $why }
review-try-wrong = No. { $why } Prueba otra.

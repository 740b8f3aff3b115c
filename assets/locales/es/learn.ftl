level-adaptive = Adaptable

learn-drill = Ejercicio { $number }
learn-daily-drill = Ejercicio del día
learn-own-mistake = De una partida tuya
learn-step = { $game }  ·  Paso { $number } de { $count }

learn-find-only = Juegas con { $side }. Aquí solo hay una jugada buena. ¿La encuentras?
learn-find-better = Juegas con { $side }. En tu partida, aquí elegiste { $mv }. Busca una jugada mejor.
learn-find-idea = { $is_avoided ->
    [true] Juegas con { $side }. Cuidado: aquí algunas jugadas salen mal. Busca una que no te meta en líos.
   *[false] Juegas con { $side }. Ahora prueba tú: busca la jugada que usa esta idea.
}
learn-play = Juega { $mv }.{ learn-why }
learn-go-on = Vas bien. Ahora busca la siguiente jugada.
learn-find-digit = Luego escribe el número que se deduce de ahí.
learn-write-digit = Escríbelo.
learn-play-there = La respuesta está marcada en el tablero.
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] {" "}{ $why }
}

learn-so-far = ¡Sí!
learn-right = ¡Muy bien!{ learn-why }
learn-judging = A ver…
learn-wrong = No del todo.{ learn-why }
learn-good-but = Es una buena jugada, pero hay otra que muestra la idea de esta lección. Prueba otra vez.
learn-rule = { $title }: { $rule }
learn-lesson-finished = Has terminado esta lección.

learn-rated = Tu puntuación: { $rating } ({ $change })
learn-not-rated = No puntúa: tuviste ayuda o deshiciste una jugada
learn-drill-rated = Tu puntuación en ejercicios: { $rating } ({ $change }). La dificultad de este es { $drill }.
learn-drill-rating = En ejercicios: { $rating }
learn-lessons-done = Lecciones hechas: { $done } de { $count }
learn-mistakes-due = { $count ->
    [one] 1 error de tus partidas para repasar
   *[other] { $count } errores de tus partidas para repasar
}
learn-streak = { $days ->
    [one] Racha: 1 día
   *[other] Racha: { $days } días
}

learn-no-such-lesson = no existe la lección { $name }
    .advice = `noughts learn --terminal` muestra la lista
learn-no-drills = { $game } es un puzle, y tiene lecciones pero no ejercicios
learn-no-such-idea = { $game } no tiene ejercicios de { $name }
    .advice = ideas: { JOIN($ideas) }
learn-none-found = no salió ningún ejercicio así de { $game } en { $games } partidas
session-in-training = eso no se puede en una lección ni en un ejercicio
session-not-that-move = esa no; prueba otra vez
session-no-next = ya no hay más

ui-learn = Aprender
ui-today = Hoy
ui-courses = Cursos
ui-daily-puzzle = { $game } del día
ui-done = Hecho
ui-start-here = Próxima
ui-rating = Puntos: { $rating }
ui-lessons = Lecciones
ui-lesson-summary = { CAPITAL($rule) }
ui-practice-heading = Práctica
ui-drills = Ejercicios
ui-drills-note = Busca la única jugada buena. Son más difíciles a medida que mejoras.
ui-even-game = A tu nivel
ui-even-game-note = Juega contra un rival más o menos tan fuerte como tú.
ui-adaptive-remark = Tan fuerte como tú
ui-get-hint = Pista
ui-next-lesson = Otra lección
ui-lesson-on = Lección: { $title }
ui-missed = { $count ->
    [one] { $title }: 1 fallo
   *[other] { $title }: { $count } fallos
}
ui-practise = Practicar
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = Escribe { $typing }. Otros comandos: hint, skip, quit.
terminal-lesson = Lección: noughts learn { $name }
terminal-offer-drills = Para practicar: noughts drill { $game } --idea { $idea }
terminal-offer-lesson = La siguiente lección: noughts learn { $name } --terminal
cli-lesson = { $game }: { $title }{ $is_done ->
    [true] {" "}(hecha)
   *[false] {""}
}
cli-not-adaptive = { $game } es un puzle y no tiene rival adaptable
cli-today =
    Ejercicio del día ({ $game }): { $has_drill ->
        [true] resuelto
       *[false] noughts today drill
    }
    Sudoku del día: { $has_puzzle ->
        [true] resuelto
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = Aún no hay progreso. Empieza con `noughts learn`.
cli-progress-rating = { $games ->
    [one] Puntuación: { $rating }, tras 1 partida
   *[other] Puntuación: { $rating }, tras { $games } partidas
}
cli-progress-missed = { $count ->
    [one] { $title }: 1 fallo
   *[other] { $title }: { $count } fallos
} (noughts drill { $game } --idea { $idea })

language-name = Español

sentence = { CAPITAL($clause) }.
sentences = { $sentences }
with-advice = { $text } ({ $advice })

level-random = Al azar
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro

side-you = Tú
side-computer = La máquina

result-won = { $side } gana
result-drawn = Empate
result-solved = Resuelto
result-lost = Perdido
result-with-detail = { $outcome } { $detail }
result-by-resignation = por abandono
result-by-agreement = por acuerdo
result-on-time = por tiempo
result-as-recorded = según el registro
result-by-repetition = por repetición
result-by-idling = por la regla de las { $moves } jugadas

refusal-game-over = la partida ha terminado
refusal-not-your-turn = no es tu turno
refusal-no-move-there = ahí no se puede jugar
refusal-not-a-move = { $text } no es una jugada
    .advice = escribe { $typing }
refusal-no-pass = hay jugada, así que no se puede pasar
refusal-nothing-to-undo = no hay nada que deshacer
refusal-nothing-to-redo = no hay nada que rehacer
refusal-no-such-move = la partida no tiene esa jugada
refusal-too-many-moves = una partida puede tener { $most } jugadas como máximo
refusal-cursor-past-end = el cursor está más allá de la última jugada
refusal-foreign-setup = la posición inicial no es de { $game }
refusal-no-such-game = no existe el juego { $name }
    .advice = juegos: { JOIN($games) }
refusal-no-such-level = { $game } no tiene el nivel { $level }
    .advice = niveles: { JOIN($levels) }
refusal-no-variants = { $game } no tiene esa variante
refusal-past-budget = la búsqueda llegó a su límite sin hallar una demostración
refusal-no-review = { $game } es un puzle y no tiene revisión
refusal-no-thread = no se puede iniciar un hilo: { $cause }
refusal-in-move = jugada { $number }: { $cause }
refusal-at = { $place }: { $cause }
refusal-particular = { $cause }

print-solutions = { $game }: soluciones
print-caption = { COUNT($level) ->
    [0] N.º { $number }
   *[other] N.º { $number }, { $level }
}

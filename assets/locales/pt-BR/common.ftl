language-name = Português

sentence = { CAPITAL($clause) }.
sentences = { $sentences }
with-advice = { $text } ({ $advice })

level-random = Acaso
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Perito
level-master = Mestre

side-you = Você
side-computer = O computador

result-won = { $side } vence
result-drawn = Empate
result-solved = Resolvido
result-lost = Perdido
result-with-detail = { $outcome } { $detail }
result-by-resignation = por desistência
result-by-agreement = por acordo
result-on-time = por tempo
result-as-recorded = conforme o registro
result-by-repetition = por repetição
result-by-idling = pela regra das { $moves } jogadas

refusal-game-over = a partida terminou
refusal-not-your-turn = não é a sua vez
refusal-no-move-there = não dá para jogar aí
refusal-not-a-move = { $text } não é uma jogada
    .advice = digite { $typing }
refusal-no-pass = há jogada, então não dá para passar
refusal-nothing-to-undo = não há nada para desfazer
refusal-nothing-to-redo = não há nada para refazer
refusal-no-such-move = a partida não tem essa jogada
refusal-too-many-moves = uma partida pode ter no máximo { $most } jogadas
refusal-cursor-past-end = o cursor está além da última jogada
refusal-foreign-setup = a posição inicial não é de { $game }
refusal-no-such-game = não existe o jogo { $name }
    .advice = jogos: { JOIN($games) }
refusal-no-such-level = { $game } não tem o nível { $level }
    .advice = níveis: { JOIN($levels) }
refusal-no-variants = { $game } não tem essa variante
refusal-past-budget = a busca chegou ao limite sem achar uma prova
refusal-no-review = { $game } é um desafio e não tem revisão
refusal-no-thread = não foi possível iniciar uma thread: { $cause }
refusal-in-move = jogada { $number }: { $cause }
refusal-at = { $place }: { $cause }
refusal-particular = { $cause }

print-solutions = { $game }: soluções
print-caption = { COUNT($level) ->
    [0] Nº { $number }
   *[other] Nº { $number }, { $level }
}

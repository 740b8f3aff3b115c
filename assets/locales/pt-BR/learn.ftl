level-adaptive = Adaptável

learn-drill = Exercício { $number }
learn-daily-drill = Exercício do dia
learn-own-mistake = De uma partida sua
learn-step = { $game }  ·  Passo { $number } de { $count }

learn-find-only = Você joga com o { $side }. Aqui só uma jogada é boa. Consegue achar?
learn-find-better = Você joga com o { $side }. Na sua partida, você escolheu { $mv } aqui. Ache uma jogada melhor.
learn-find-idea = { $is_avoided ->
    [true] Você joga com o { $side }. Cuidado: aqui algumas jogadas dão errado. Ache uma que não traga problemas.
   *[false] Você joga com o { $side }. Agora é a sua vez de tentar: ache a jogada que usa esta ideia.
}
learn-play = Jogue { $mv }.{ learn-why }
learn-go-on = Até aqui, tudo certo. Agora ache a próxima jogada.
learn-find-digit = Depois escreva o número que isso revela.
learn-write-digit = Escreva esse número.
learn-play-there = A resposta está marcada no tabuleiro.
learn-why = { COUNT($why) ->
    [0] {""}
   *[other] {" "}{ $why }
}

learn-so-far = Isso!
learn-right = Muito bem!{ learn-why }
learn-judging = Vamos ver…
learn-wrong = Ainda não.{ learn-why }
learn-good-but = É uma boa jogada, mas há outra que mostra a ideia desta lição. Tente de novo.
learn-rule = { $title }: { $rule }
learn-lesson-finished = Você terminou esta lição.

learn-rated = Sua pontuação: { $rating } ({ $change })
learn-not-rated = Não vale pontos: você teve ajuda ou desfez uma jogada
learn-drill-rated = Sua pontuação nos exercícios: { $rating } ({ $change }). A dificuldade deste é { $drill }.
learn-drill-rating = Nos exercícios: { $rating }
learn-lessons-done = Lições feitas: { $done } de { $count }
learn-mistakes-due = { $count ->
    [1] 1 erro das suas partidas para rever
   *[other] { $count } erros das suas partidas para rever
}
learn-streak = { $days ->
    [1] Série: 1 dia
   *[other] Série: { $days } dias
}

learn-no-such-lesson = não existe a lição { $name }
    .advice = `noughts learn --terminal` mostra a lista
learn-no-drills = { $game } é um desafio, e tem lições, mas não exercícios
learn-no-such-idea = { $game } não tem exercícios de { $name }
    .advice = ideias: { JOIN($ideas) }
learn-none-found = não surgiu nenhum exercício assim de { $game } em { $games } partidas
session-in-training = isso não é possível em uma lição ou em um exercício
session-not-that-move = essa não; tente de novo
session-no-next = esse foi o último

ui-learn = Aprender
ui-today = Hoje
ui-courses = Cursos
ui-daily-puzzle = { $game } do dia
ui-done = Feito
ui-start-here = Próxima
ui-rating = Pontos: { $rating }
ui-lessons = Lições
ui-lesson-summary = { CAPITAL($rule) }
ui-practice-heading = Treino
ui-drills = Exercícios
ui-drills-note = Ache a única jogada boa. Eles ficam mais difíceis conforme você melhora.
ui-even-game = No seu nível
ui-even-game-note = Enfrente um adversário mais ou menos tão forte quanto você.
ui-adaptive-remark = Tão forte quanto você
ui-get-hint = Dica
ui-next-lesson = Próxima lição
ui-lesson-on = Lição: { $title }
ui-missed = { $count ->
    [1] { $title }: 1 erro
   *[other] { $title }: { $count } erros
}
ui-practise = Treinar
ui-level-rating = { $level } { $rating }

terminal-problem = { $title }  ·  { $place }
terminal-help-training = Digite { $typing }. Outros comandos: hint, skip, quit.
terminal-lesson = Lição: noughts learn { $name }
terminal-offer-drills = Para treinar: noughts drill { $game } --idea { $idea }
terminal-offer-lesson = A próxima lição: noughts learn { $name } --terminal
cli-lesson = { $game }: { $title }{ $is_done ->
    [true] {" "}(feita)
   *[false] {""}
}
cli-not-adaptive = { $game } é um desafio e não tem adversário adaptável
cli-today =
    Exercício do dia ({ $game }): { $has_drill ->
        [true] resolvido
       *[false] noughts today drill
    }
    Sudoku do dia: { $has_puzzle ->
        [true] resolvido
       *[false] noughts today sudoku
    }
    { $streak }
cli-progress-none = Ainda não há progresso. Comece por `noughts learn`.
cli-progress-rating = { $games ->
    [1] Pontuação: { $rating }, após 1 partida
   *[other] Pontuação: { $rating }, após { $games } partidas
}
cli-progress-missed = { $count ->
    [1] { $title }: 1 erro
   *[other] { $title }: { $count } erros
} (noughts drill { $game } --idea { $idea })

file-place = { $line ->
    [0] partida { $game }
   *[other] partida { $game }, linha { $line }
}
file-bad-game = { file-place }: { $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }, jogada { $count }: { $cause }
   *[other] { file-place }, jogada { $count } ({ $numbered }): { $cause }
}
file-named = { $name }: { $cause }
file-in-setup = posição inicial: { $cause }

file-too-large = o texto tem mais de { $mebibytes } MiB
    .advice = divida-o em vários arquivos
file-not-text = isto não é texto
    .advice = salve as partidas como texto simples, PGN ou PDN
file-json = estes são dados no formato JSON, que não é aceito
    .advice = exporte-os como CSV ou texto simples
file-no-game = não há nenhuma partida no texto
file-long-line = a linha tem mais de { $mebibytes } MiB
file-open-tag = há uma etiqueta que não se fecha
    .advice = escreva-a como [Nome "valor"]
file-open-comment = um comentário aberto com {"{"} não se fecha
file-open-variation = uma variante aberta com ( não se fecha
file-deep-variations = há variantes aninhadas em mais de { $most } níveis
file-variation-first = { $text } está entre parênteses, então pode ser uma variante ou a própria partida
    .advice = tire os parênteses, ou ponha # antes da linha
file-no-move-after = não há jogada após o número { $number }
file-odd-number = { $number } vem seguido de ponto, mas não é o número da próxima jogada
file-other-game = esta é uma partida de { $found }, não de { $wanted }
file-chess = esta é uma partida de xadrez em PGN, e aqui não se joga xadrez
file-not-a-position = { $text } não é uma posição de { $game }
file-out-of-turn = a jogada é atribuída ao lado errado, pois a vez é do { $side }
file-title-or-moves = { $text } pode ser um título, ou conter as jogadas de uma partida
    .advice = ponha # antes de um título, ou dois-pontos entre um nome e as jogadas
file-number-or-moves = { $all } podem ser só jogadas, ou as jogadas { $run } ao lado de outros números
    .advice = escreva as jogadas juntas, ou dê à tabela um cabeçalho com a coluna "moves"
file-lone-result = o resultado { $result } não vem após nenhuma partida
file-long-table = a tabela tem mais de { $most } linhas
    .advice = divida-a em vários arquivos
file-two-games-in-cell = a célula contém mais de uma partida
file-no-moves-column = não está claro qual das colunas { JOIN($columns, last: " e ") } contém as jogadas
    .advice = chame-a de "moves"

remark-on-game = partida { $game }: { $remark }
remark-contradicted = o resultado registrado, { $recorded }, contradiz as jogadas
remark-two-results = há dois resultados registrados, { $one } e { $other }, então nenhum vale
remark-set-up-anew = a linha { $line } monta outra posição, então a partida é lida dali em diante
remark-may-go-on = as linhas { $line } a { $last } são lidas como uma partida cada, mas poderiam ser uma só
    .advice = numere as jogadas para uni-las
remark-score = o último { $number } da linha { $line } é lido como pontuação, mas também poderia ser jogado
    .advice = escreva-o junto das outras jogadas para jogá-lo
remark-may-be-numbered = os 1, 2, 3 que iniciam as linhas a partir da { $line } são lidos como jogadas, mas poderiam ser a numeração delas
    .advice = ponha um ponto após cada número

replay-unfinished = Inacabada
replay-contradicted = { $result }, mas consta como { $recorded }
review-game = Partida { $number }: { $result }
review-game-between = Partida { $number }, { $first } contra { $second }: { $result }
review-only-for-two = { $game } é um desafio, e só os jogos para dois têm revisão

board-cell = { $letter } em { $cell } não é { $first }, { $second } nem { $empty }
board-turn = o lado que joga é { $first } ou { $second }, não { $letter }
board-length = um tabuleiro tem { $cells } casas, mas este tem { $letters } letras ao todo
board-length-with-turn = um tabuleiro tem { $cells } casas e depois { $first } ou { $second } para o lado que joga, mas este tem { $letters } letras ao todo
board-row = a linha { $row } do tabuleiro não tem { $width } casas
board-rows = um tabuleiro tem { $height } linhas, mas este tem { $rows }
board-trailing = sobra { $text } depois do tabuleiro
board-counts = o tabuleiro tem { $firsts } para { $first } e { $seconds } para { $second }
    .advice = { $first } joga primeiro, então tem a mesma quantidade ou uma a mais
board-other-turn = pela contagem das peças, a vez é do { $side }
board-played-on = { $winner } tem uma linha, então o outro lado não pode ter jogado por último

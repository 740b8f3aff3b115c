tictactoe-listing = uma casa de 0 a { $last_cell }
tictactoe-no-such-cell = não existe a casa { $number }
    .advice = as casas vão de 0 a { $last_cell }
tictactoe-no-such-row = não existe a linha { $number }
    .advice = as linhas vão de 1 a { $height }
tictactoe-no-such-column = não existe a coluna { $number }
    .advice = as colunas vão de 1 a { $width }

connect4-no-such-column = não existe a coluna { $number }
    .advice = as colunas vão de 1 a 7
connect4-floating-disc = uma ficha da coluna { $column } tem uma casa vazia embaixo
    .advice = desenhe primeiro a fileira de cima

othello-off-board = { $text } está fora do tabuleiro
    .advice = digite { $typing }
ggf-unclosed = o registro GGF não é fechado com ;)
ggf-stray = { $text } não faz parte de um registro GGF
ggf-other-game = isto é um registro GGF do jogo { $game }, e só os de Othello são lidos
ggf-other-rules = esta é outra forma de Othello, do tipo { $kind }
    .advice = aqui só se joga a forma comum, de 8 por 8 casas
wthor-names = esta é a lista de jogadores ou torneios do WTHOR, que não contém partidas
    .advice = abra um arquivo .wtb
wthor-other-board = este arquivo WTHOR contém solitários ou partidas de 10 por 10 casas, que não são lidos
wthor-cut-short = o arquivo WTHOR está incompleto ou danificado, pois deveria conter { $games ->
    [one] { $games } partida inteira
   *[other] { $games } partidas inteiras
}

checkers-several-captures = { $text } pode ser mais de uma captura, então informe todas as casas
    .advice = jogadas: { $moves }
checkers-lettered-squares = { $text } usa as casas com letras de outro tipo de damas
    .advice = as casas vão de 1 a 32, a menos que o arquivo tenha a etiqueta [GameType "21"]
checkers-foreign-square = a casa { $number } é de outro tipo de damas
    .advice = as casas vão de 1 a 32
checkers-not-a-square = { $text } não é uma casa
    .advice = as casas vão de 1 a 32

fen-example = um FEN tem esta forma: B:W18,K24:B12,16
fen-not-a-side = { $text } não é um lado
    .advice = { fen-example }
fen-names-no-side = { $text } não indica nenhum lado
    .advice = { fen-example }
fen-listed-twice = as peças do { checkers-side } aparecem duas vezes
    .advice = { fen-example }
fen-not-listed = as peças do { checkers-side } não aparecem
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side } tem { $count } peças, e um lado tem no máximo { $most }
fen-no-pieces = não há nenhuma peça no tabuleiro
fen-backwards = { $first }-{ $last } está ao contrário
fen-square-twice = a casa { $square } aparece duas vezes
fen-uncrowned = a pedra do { checkers-side } em { $square } já teria virado dama
    .advice = escreva K{ $square }

pdn-only-english = aqui só se jogam damas inglesas
pdn-game-type = este é outro tipo de damas: GameType { $number } é { $name }
    .advice = { pdn-only-english }
pdn-tag = este é outro tipo de damas: a etiqueta { $tag } é { $value }
    .advice = { pdn-only-english }
pdn-white-opens = este é outro tipo de damas: Branco começa
    .advice = { pdn-only-english }

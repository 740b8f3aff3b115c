line-at = linha { $line }: { $cause }
line-and-move = linha { $line }, { $cause }
line-stopped = linha { $line }: interrompido
line-too-long = a linha tem mais de { $kib } KiB

input-xml-too-large = um arquivo XML pode ter no máximo { $mib } MiB
input-unknown-xml = este tipo de XML não é aceito
input-whole-games = aqui começa uma partida inteira no formato { $format }, não uma posição
    .advice = os comandos replay e review a leem
input-json = estes são dados no formato JSON, que não é aceito
    .advice = informe uma posição por linha, ou um CSV com cabeçalho
input-rounded = { $number } é uma posição que uma planilha tomou por número, e pode ter arredondado
    .advice = formate a coluna como texto e digite-a de novo
input-no-position = a linha não tem nada na coluna { $column }
input-two-positions = a posição pode ser a da coluna { $column } ou a da coluna { $other }
    .advice = renomeie uma delas

connect4-id-or-moves = { $number } pode ser o número da linha, ou as primeiras jogadas
    .advice = escreva as jogadas sem espaços, ou nomeie as colunas em um cabeçalho como id,moves
connect4-score-or-moves = { $number } pode ser uma pontuação seguida de outros números, ou mais jogadas
    .advice = escreva as jogadas sem espaços, ou nomeie as colunas em um cabeçalho como moves,score,time

code-damaged = o código está digitado errado ou incompleto
code-no-such-letter = um código não tem { $letter }

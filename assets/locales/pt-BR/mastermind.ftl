mastermind-title = Senha
mastermind-rules = Descubra a senha de pinos coloridos antes que os palpites acabem. As cores podem se repetir. Cada palpite recebe uma marca de exato para cada pino da cor certa no lugar certo, e uma de deslocado para cada outro pino de uma cor certa. As marcas não dizem a quais pinos se referem.
mastermind-controls = Preencha a fileira clicando nas cores, arrastando-as ou teclando seus números, e tecle Enter para testar. Clique em um furo ou use as setas para trocar um pino, e clique em um pino anterior para copiá-lo. Backspace apaga.
mastermind-taps = Toque nas cores para preencher a fileira, ou arraste-as até os furos, e depois toque em Testar. Toque em um furo para trocar o pino, ou em um pino anterior para copiá-lo.
mastermind-typing = o dígito de uma cor para cada pino, como 1122
mastermind-cell = { $name ->
    [guess] Palpite { $row }, pino { $column }
    [pins] Palpite { $row }, marcas
    [secret] Senha, pino { $column }
   *[other] Fileira { $row }, coluna { $column }
}
mastermind-pin-exact = Exato: cor certa no lugar certo
mastermind-pin-misplaced = Deslocado: cor certa em outro lugar
mastermind-mode-break = Você tenta
mastermind-mode-set = Você cria a senha
mastermind-colour = { $colour ->
    [1] vermelho
    [2] azul
    [3] amarelo
    [4] verde
    [5] roxo
    [6] laranja
    [7] turquesa
   *[8] rosa
}

mastermind-notice-set = Crie uma senha, cores de 1 a { $colours }
mastermind-notice-guess = { $left ->
    [1] Último palpite, cores de 1 a { $colours }
   *[other] Restam { $left } palpites, cores de 1 a { $colours }
}
mastermind-tool-colour = { CAPITAL($name) } ({ $colour })
mastermind-tool-erase = Apagar
mastermind-tool-guess = Testar
mastermind-tool-set = OK

mastermind-result-solved = { $computer ->
    [true] pelo computador em
   *[false] em
} { $guesses ->
    [one] { $guesses } palpite
   *[other] { $guesses } palpites
}
mastermind-result-lost = { $computer ->
    [true] pelo computador (a senha era { $secret })
   *[false] (a senha era { $secret })
}

mastermind-hint-set-secret = Escolha { $pegs } pinos quaisquer como senha; as cores podem se repetir.
mastermind-hint-try = { $count ->
    [1] Só resta 1 senha possível: { $guess } ({ JOIN($colours) }).
   *[other] { $fits ->
        [true] Restam { JOIN($groups, between: ".") } senhas possíveis; tente { $guess } ({ JOIN($colours) }).
       *[false] Restam { JOIN($groups, between: ".") } senhas possíveis; tente { $guess } ({ JOIN($colours) }), que não é uma delas, mas é o que mais elimina.
    }
}
mastermind-hint-ruled-out = A fileira { $row } descarta o palpite { $late }: se a senha fosse { $guess }, essa fileira mostraria { mastermind-pins }.
mastermind-pins = { $exact ->
    [1] 1 exato
   *[other] { $exact } exatos
}, { $misplaced ->
    [1] 1 deslocado
   *[other] { $misplaced } deslocados
}

mastermind-not-pegs = { $text } não é uma fileira de pinos
    .advice = escreva um dígito para cada cor, como 1122
mastermind-guess-length = uma fileira tem { $pegs } pinos, e { $text } tem { $given }
mastermind-secret-length = uma senha tem de 4 a 7 pinos, e { $text } tem { $given }
mastermind-colour-out-of-range = não existe a cor { $colour }
    .advice = as cores vão de 1 a { $colours }
mastermind-row-full = a fileira está cheia; confirme-a ou escolha um pino para trocar
mastermind-row-unfilled = preencha antes os { $pegs } furos
mastermind-no-secret = não há senha para descobrir
    .advice = escreva uma, como 3632
mastermind-stopped = interrompido
mastermind-secret-or-more = { $text } pode ser uma só senha, ou a senha { $secret } ao lado de outro número
    .advice = escreva a senha sem espaços, ou nomeie as colunas em um cabeçalho como id,secret

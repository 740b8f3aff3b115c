connect4-title = Lig 4
connect4-rules = Na sua vez, cada um solta uma ficha em uma coluna; Vermelho começa. Vence quem alinhar quatro fichas na horizontal, na vertical ou na diagonal. Tabuleiro cheio sem linha é empate.
connect4-controls = Clique em uma coluna ou tecle o número dela, de 1 a 7. As setas e Enter também funcionam.
connect4-taps = Toque em uma coluna.
connect4-typing = uma coluna de 1 a 7
connect4-cell = Coluna { $name }, fileira { $height }
connect4-move = a coluna { $mv }
connect4-side-red = Vermelho
connect4-side-yellow = Amarelo

connect4-side = { $side ->
    [first] { connect4-side-red }
   *[second] { connect4-side-yellow }
}
connect4-rival = { $side ->
    [first] { connect4-side-yellow }
   *[second] { connect4-side-red }
}

connect4-column-full = a coluna { $column } está cheia
    .advice = colunas livres: { $free }

idea-under-threat = Jogar sob uma ameaça
idea-under-threat-rule = cada ficha serve de apoio à próxima, então olhe a casa acima da sua.
idea-wasted-threat = Ameaça desperdiçada
idea-wasted-threat-rule = não jogue logo abaixo da sua própria ameaça; deixe isso para o adversário.
idea-stacked-threats = Ameaças empilhadas
idea-stacked-threats-rule = com uma ameaça em cima da outra, bloquear a de baixo abre a de cima.
idea-waiting-threat = Ameaça em espera
idea-waiting-threat-rule = uma ameaça ainda fora de alcance afasta o adversário daquela coluna.
idea-odd-threat = Ameaça ímpar
idea-odd-threat-rule = conforme o tabuleiro enche, as fileiras 3 e 5 tendem a ficar com o Vermelho, que por isso quer uma ameaça ali.
idea-even-threat = Ameaça par
idea-even-threat-rule = conforme o tabuleiro enche, as fileiras 2, 4 e 6 tendem a ficar com o Amarelo, que por isso quer uma ameaça ali.
idea-zugzwang = Zugzwang
idea-zugzwang-rule = ninguém pode passar, então quem fica sem colunas seguras tem de jogar sob uma ameaça.

connect4-gets = { $when ->
    [already] { connect4-side } tem
    [now] { connect4-side } consegue
    [next] { connect4-side } pode jogar na coluna { $mv } e conseguir
   *[later] Em { $moves } jogadas, { connect4-side } consegue
}
connect4-parity = { $is_favoured ->
    [true] { " " }{ $side ->
        [first] Conforme o tabuleiro enche, as fileiras ímpares tendem a ficar com o Vermelho.
       *[second] Conforme o tabuleiro enche, as fileiras pares tendem a ficar com o Amarelo.
    }
   *[false] { "" }
}
connect4-idea-under-threat = { connect4-rival } joga logo abaixo da ameaça do { connect4-side } na coluna { $column }. Agora { connect4-side } pode pôr uma ficha em cima e vencer.
connect4-idea-wasted-threat = { connect4-side } joga logo abaixo da própria ameaça na coluna { $column }. Agora { connect4-rival } pode bloqueá-la, e a ameaça some.
connect4-idea-threat = { $shape ->
    [open-three] { connect4-gets } três em linha com as duas pontas livres. { connect4-rival } só pode bloquear uma.
    [stacked] { connect4-gets } duas ameaças na coluna { $column }, uma em cima da outra. Bloquear a de baixo abre a de cima.
    [waiting] { connect4-gets } uma ameaça na fileira { $row } da coluna { $column }. Ela espera ali até surgir uma segunda, e { connect4-rival } não consegue parar as duas.
    [zugzwang] { connect4-gets } uma ameaça na fileira { $row } da coluna { $column }, e no fim { connect4-rival } terá de jogar embaixo dela.{ connect4-parity }
   *[lone] { connect4-gets } uma ameaça na fileira { $row } da coluna { $column }, então { connect4-rival } não pode jogar embaixo dela com segurança.{ connect4-parity }
}

unreadable-io = está ilegível ({ $cause })
unreadable-damaged = tem dados danificados ({ $cause })
unreadable-newer = é de uma versão mais nova do Noughts (formato { $version })
unreadable-no-result = tem dados danificados (falta o resultado)
disk-not-a-file = não é um arquivo
disk-too-large = tem mais de { $mib } MiB

warning-unreadable = { $file } { $fault }. O arquivo fica como está.
warning-more-unreadable = Há mais arquivos salvos ilegíveis. Eles ficam como estão.
warning-unsaved = Não é possível salvar partidas e ajustes: { $file }: { $cause }. O jogo continua.
warning-no-home = Não é possível salvar partidas e ajustes: não há pasta pessoal (defina NOUGHTS_HOME). O jogo continua.

players-pair = { $first } contra { $second }
players-custom = Próprio
players-own = Próprio, de nível { $grade }
players-friend = Amigo
players-numbered = Jogador { $number }
players-level-and-mode = { $level }, { $mode }
players-no-such-seat = era esperado human, random, easy, medium, hard, expert ou adaptive

session-with-a-friend = isso não é possível em uma partida com um amigo
session-no-help = não há ajuda durante uma partida com um amigo
session-go-to-last-move = vá antes para a última jogada
session-puzzle-is-on = um desafio pendente só continua a partir da última jogada
    .advice = redo leva até lá
session-nobody-to-resign-to = você só pode desistir contra o computador
session-no-such-game = essa partida não está mais aqui
session-in-play-elsewhere = essa partida está aberta em outra janela ou terminal
session-no-mistake = você não cometeu nenhum erro para corrigir
session-nothing-to-show = não há linha para mostrar aqui

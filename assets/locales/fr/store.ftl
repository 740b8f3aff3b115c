unreadable-io = est illisible ({ $cause })
unreadable-damaged = est endommagé ({ $cause })
unreadable-newer = vient d’une version plus récente de Noughts (format { $version })
unreadable-no-result = est endommagé (le résultat manque)
disk-not-a-file = ce n’est pas un fichier
disk-too-large = il dépasse { $mib } Mio

warning-unreadable = { $file } { $fault }. Il reste tel quel.
warning-more-unreadable = D’autres fichiers enregistrés sont illisibles. Ils restent tels quels.
warning-unsaved = Impossible d’enregistrer les parties et les réglages : { $file } : { $cause }. Le jeu continue.
warning-no-home = Impossible d’enregistrer les parties et les réglages : il n’y a pas de dossier personnel (définissez NOUGHTS_HOME). Le jeu continue.

players-pair = { $first } contre { $second }
players-custom = Perso
players-own = Perso, niveau { $grade }
players-friend = Ami
players-numbered = Joueur { $number }
players-level-and-mode = { $level }, { $mode }
players-no-such-seat = il faut human, random, easy, medium, hard, expert ou adaptive

session-with-a-friend = ce n’est pas possible dans une partie avec un ami
session-no-help = il n’y a pas d’aide pendant une partie avec un ami
session-go-to-last-move = allez d’abord au dernier coup
session-puzzle-is-on = un casse-tête inachevé ne reprend qu’à son dernier coup
    .advice = redo y mène
session-nobody-to-resign-to = vous ne pouvez abandonner que contre l’ordinateur
session-no-such-game = cette partie n’est plus là
session-in-play-elsewhere = cette partie est ouverte dans une autre fenêtre ou un autre terminal
session-no-mistake = vous n’avez fait aucune erreur à corriger
session-nothing-to-show = il n’y a pas de suite à montrer ici

net-not-for-two = { $game } se joue en solo, il n’y a donc personne à inviter
net-listen = impossible d’écouter sur { $address } : { $cause }
net-folder = impossible d’écrire dans { $path } : { $cause }
net-database = impossible d’ouvrir la base de données { $path } : { $cause }
net-database-in-use = un autre serveur utilise la base de données { $path }
net-database-damaged = la base de données { $path } est endommagée ({ $cause }), et reste telle quelle
    .advice = remplacez-la par une sauvegarde, ou déplacez-la pour repartir de zéro
net-no-database = il n’y a pas de base de données { $path }
    .advice = indiquez-en une avec --database
net-backup-exists = { $path } existe déjà, et une sauvegarde ne remplace aucun fichier
net-ticket = le ticket { $path } { $fault }, sa place ne peut donc pas être reprise
    .advice = déplacez-le pour entrer comme une nouvelle personne
net-seat-in-use = cette partie est ouverte dans une autre fenêtre ou un autre terminal
net-runtime = impossible de démarrer le réseau : { $cause }
net-no-home = il n’y a pas de dossier personnel où garder la partie
    .advice = définissez NOUGHTS_HOME
net-server-setting = le serveur des réglages
host-resuming = retour à votre partie inachevée (--new crée un autre salon)

link-not-an-address = { $text } n’est pas une adresse web
    .advice = par exemple https://example.org ou 192.168.1.5:3339
link-no-room = le lien ne désigne aucun salon
    .advice = il doit finir par /r/ et 20 caractères
link-cut = la fin du lien est coupée ou mal saisie
secret-letters = il faut { $length } chiffres et lettres, sans i, l, o ni u
name-control = un nom ne peut pas contenir de caractères de contrôle
name-too-long = un nom compte { $most } caractères au plus, et celui-ci en a { $length }
name-blank = le nom est vide
clock-not-a-clock = { $text } n’est pas une cadence
    .advice = écrivez minutes+secondes, comme 5+3
clock-out-of-range = une pendule part d’une demi-seconde à { $most } minutes, et ajoute { $most } secondes au plus

room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
room-joined = { $player } a rejoint la partie.
room-renamed = { $old } s’appelle maintenant { $player }.
room-back = { $player } est de retour.
room-disconnected = { $player } est hors ligne.
room-left = { $player } a quitté la partie.
room-freed = La place de { $side } est de nouveau libre.
room-watching = { $why ->
   *[seats-taken] Les deux places sont prises, vous regardez donc la partie.
    [seat-free] Vous regardez la partie, et une place est libre.
    [freed] Votre place a été libérée, vous regardez donc la partie.
    [moved] Votre place est passée dans un navigateur, vous regardez donc la partie.
}
room-taken-back = Le coup est repris.
room-you-offer = { $offer ->
   *[draw] Vous proposez la nulle.
    [take-back] Vous demandez à reprendre un coup.
    [rematch] Vous proposez une revanche.
}
room-offers = { $offer ->
   *[draw] { $player } propose la nulle.
    [take-back] { $player } demande à reprendre un coup.
    [rematch] { $player } propose une revanche.
}
room-you-decline = { $offer ->
   *[draw] Vous refusez la nulle.
    [take-back] Vous refusez la reprise du coup.
    [rematch] Vous refusez la revanche.
}
room-declines = { $offer ->
   *[draw] { $player } refuse la nulle.
    [take-back] { $player } refuse la reprise du coup.
    [rematch] { $player } refuse la revanche.
}
room-you-withdraw = { $offer ->
   *[draw] Vous retirez votre offre de nulle.
    [take-back] Vous ne demandez plus à reprendre un coup.
    [rematch] Vous retirez votre offre de revanche.
}
room-withdraws = { $offer ->
   *[draw] { $player } retire son offre de nulle.
    [take-back] { $player } ne demande plus à reprendre un coup.
    [rematch] { $player } retire son offre de revanche.
}

room-board-changed = le plateau a changé avant l’arrivée de ce coup
room-not-over = la partie n’est pas encore terminée
room-no-such-offer = aucune offre de ce genre n’attend de réponse
room-no-opponent = personne n’a encore pris l’autre place
room-nothing-to-withdraw = vous n’avez aucune offre de ce genre à retirer
room-opponent-left = votre adversaire a quitté la partie
room-no-free-seat = les deux places sont prises
room-already-seated = vous avez déjà une place
room-seat-has-moved = une place ne peut être libérée qu’avant son premier coup
room-not-the-host = seule la personne qui a créé le salon peut faire cela
room-clock-is-agreed = la cadence ne peut plus changer une fois les deux places prises
room-nothing-to-take-back = vous n’avez aucun coup à reprendre

client-server-says = { $text }
client-unconnected = Il n’y a pas de connexion à la partie.
client-not-a-move = { $text } n’est pas un coup.
client-no-answer = Le serveur ne répond pas.
client-closed = Le serveur a fermé la connexion.
client-no-variants = Ce serveur est trop ancien pour cette variante. Mettez-le à jour, ou hébergez la partie sur cet ordinateur.
client-cannot-follow = Ce programme ne peut pas suivre la partie ({ $cause }). Ouvrez le lien dans un navigateur.
client-unreachable = Impossible de joindre { $server } : { $cause }.
client-busy = il est surchargé
client-down = son serveur de jeu est en panne
client-foreign = il répond { $status }, et non comme un serveur Noughts
client-timeout = il ne répond pas

server-listening = À l’écoute sur { $address }
server-no-game-here = Pas de partie ici
server-start-a-game = Créer une partie
server-too-busy = Serveur surchargé
server-try-again = Réessayer
server-no-front-page = Cet ordinateur est celui d’un joueur, et n’héberge que sa partie. Demandez-lui le lien.
server-cut-link = Ce lien est coupé ou mal saisi : il doit finir par 20 chiffres et lettres. Redemandez-le.
server-not-found = Il n’y a rien ici. Vérifiez que le lien est complet.
server-busy = Le serveur a atteint sa limite de { $most } connexions. Réessayez plus tard.
server-too-many-rooms = Votre adresse a créé trop de parties : la limite est de { $most } par heure. Réessayez dans quelques minutes.
server-made-way = Le serveur est plein et cette partie n’avait pas commencé : elle a laissé la place à une nouvelle.
server-host-moved-on = Il n’y a pas de partie à ce lien. Son hôte ne reviendra pas : demandez-en un nouveau.
server-no-such-game = Le serveur n’a plus cette partie.
server-review-title = Coup { $number } : { $player } a joué { $mv } ({ $mark })
server-review-too-early = Une partie peut être analysée une fois terminée.
server-review-too-long = Le serveur analyse les parties de { $most } coups au plus. Téléchargez celle-ci, et ouvrez-la dans Noughts.
server-reviews-busy = Le serveur est occupé par { $most } autres analyses. Réessayez dans une minute.
server-full = Le serveur a atteint sa limite de { $most } salons. Réessayez plus tard.
server-room-full = Les deux places sont prises, et le salon a atteint sa limite de { $most_watchers } spectateurs.
server-no-room = Il n’y a pas de partie à ce lien. Il a peut-être expiré : demandez-en un nouveau.
server-unreadable-room = Le serveur ne peut pas lire cette partie. Elle est endommagée, ou vient d’une version plus récente.
server-replaced = Votre place est maintenant ouverte ailleurs.
server-watching = Vous ne faites que regarder cette partie.
server-storage = Le serveur n’a pas pu enregistrer cela. Réessayez.
server-no-hello = Le message d’ouverture n’est pas arrivé à temps.
server-silence = La connexion ne répond plus.
server-not-text = Les messages doivent être du texte.
server-not-utf8 = Les messages doivent être en UTF-8.
server-too-long = Un message fait { $most } octets au plus.
server-too-fast = Une connexion peut envoyer { $most } messages par seconde au plus.
server-malformed = Le message est illisible : { $cause }.
server-version = Le serveur utilise la version { $ours } du protocole, pas la { $version }. Ouvrez le lien dans un navigateur, ou mettez à jour le programme le plus ancien.

rooms-unstarted = non commencé
rooms-playing = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
rooms-finished = terminé
rooms-fault = le salon { $id } { $fault }
rooms-checked = Toutes les pages sont intactes. Salons : { $rooms }. Parties précédentes : { $games }. Illisibles : { $faults }.
rooms-backed-up = { $rooms ->
    [one] { $rooms } salon copié dans { $path }.
   *[other] { $rooms } salons copiés dans { $path }.
}
rooms-pruned = { $dry_run ->
    [true] { $rooms ->
        [one] Cela supprimerait { $rooms } salon.
       *[other] Cela supprimerait { $rooms } salons.
    }
   *[false] { $rooms ->
        [one] { $rooms } salon supprimé.
       *[other] { $rooms } salons supprimés.
    }
}

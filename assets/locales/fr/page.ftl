html-description = Jouez avec un ami grâce à un lien. Rien à installer.
html-tagline = Jouez avec un ami, sans rien installer.
html-needs-script = Cette page exige JavaScript.
html-your-games = Vos parties
html-new-game = Nouvelle partie
html-game = Jeu
html-variant = Variante
html-you-play = Votre camp
html-clock = Temps
html-clock-advice = Minutes par joueur, et secondes ajoutées par coup.
html-name-optional = Votre nom (facultatif)
html-create = Créer un lien
page-either-side = Hasard
page-no-clock = Aucun
page-against = Contre { $opponent }
page-their-move = Son tour

html-invitation = Un ami vous invite à jouer. Il n’y a rien à installer.
html-front-page = Les jeux
html-sound = Son
html-menu = Menu
html-players = Joueurs
html-board = Plateau
html-moves = Coups
html-step-back = Coup précédent
html-step-on = Coup suivant
html-chances = Chances, coup par coup
html-change-name = Changer de nom
html-connecting = Connexion…

html-take-back = Reprendre
html-offer-draw = Offrir nulle
html-resign = Abandon
html-rematch = Revanche
html-review = Analyse
html-download = Exporter
html-invite = Inviter un ami
html-sit = Prendre la place libre
html-next-mistake = Erreur suivante
html-close = Fermer
html-try-again = Réessayer
html-accept = Accepter
html-decline = Refuser
html-withdraw = Retirer
html-cancel-move = Annuler

html-share-game = Partager la partie
html-games-here = Parties de ce salon
html-move-seat = Changer de navigateur
html-free-own-seat = Céder votre place
html-free-other-seat = Libérer l’autre place
html-how-to-play = Comment jouer
html-controls = Touchez le plateau pour jouer, ou utilisez les flèches et Entrée. Si vous fermez cette page, le même lien dans ce navigateur vous rend votre place.
html-your-name = Votre nom
html-save = OK
html-cancel = Annuler
html-resign-question = Abandonner ?
html-play-on = Continuer
html-free-question = Libérer l’autre place ?
html-free-advice = La personne qui l’occupe ne fera que regarder, et la prochaine à ouvrir le lien la prendra.
html-free = Libérer la place
html-link = Lien
html-qr-code = Le lien en code QR
html-share = Envoyer
html-copy-link = Copier

page-invite-title = Inviter un ami
page-invite-advice = Envoyez le lien, ou faites scanner le code à votre ami. La première personne à l’ouvrir joue contre vous.
page-watch-title = Partager la partie
page-watch-advice = Les deux places sont prises : ce lien permet de regarder.
page-move-seat-title = Changer de navigateur
page-move-seat-advice = Ouvrez-y ce lien dans les 15 minutes. Il ne sert qu’une fois et transfère votre place : gardez-le pour vous.
page-copied = Lien copié.
page-copy-by-hand = Le lien est sélectionné. Copiez-le d’ici.

page-you = Vous
page-add-a-name = Votre nom ?
page-connected = En ligne
page-away = Hors ligne
page-gone = A quitté
page-seat-is-free = Place libre
page-wins = { $wins ->
    [one] { $wins } gain
   *[other] { $wins } gains
}
page-accuracy = Précision { $percent } %
page-watchers = Public : { $count }
page-time-left = Temps restant : { $player }

page-title = { $status } · { $game }
page-connecting = Connexion…
page-no-answer-yet = Le serveur ne répond pas encore.
page-cannot-join = Accès impossible
page-disconnected = Hors ligne
page-reconnecting = Reconnexion…
page-seat-is-kept = Votre place et la partie sont gardées.
page-host-is-away = L’ordinateur de l’hôte ne répond pas. La partie est gardée en attendant.
page-host-has-left = L’hôte a quitté la partie, et ce salon est fermé.
page-connection-closed = La connexion est fermée.
page-your-move = À vous
page-to-move = À { $side } de jouer
page-waiting = En attente d’un ami
page-you-play = Vous jouez { $side }.
page-clock-waits = Les pendules partent après le premier coup, quand vous êtes là tous les deux.
page-you-played = Vous avez joué { $mv }.
page-played = { $player } a joué { $mv }.
page-you-passed = Faute de coup, vous avez passé.
page-passed = Faute de coup, { $player } a passé.
page-you-won = Gagné !
page-you-lost = Perdu.
page-left = { $player } a quitté la partie.
page-watching = { $why ->
   *[seats_taken] Les deux places sont prises, vous regardez donc la partie.
    [seat_free] Vous regardez la partie, et une place est libre.
    [freed] Votre place a été libérée, vous regardez donc la partie.
    [moved] Votre place est passée dans un autre navigateur : ici, vous regardez.
}
page-sending = Envoi de votre coup…
page-unsent = Votre coup ({ $mv }) n’est pas encore envoyé. Vous pouvez en choisir un autre.

page-you-offer = { $offer ->
   *[draw] Vous proposez la nulle.
    [take_back] Vous demandez à reprendre un coup.
    [rematch] Vous proposez une revanche.
}
page-offers = { $offer ->
   *[draw] { $player } propose la nulle.
    [take_back] { $player } demande à reprendre un coup.
    [rematch] { $player } propose une revanche.
}

page-joined = { $player } a rejoint la partie.
page-back = { $player } est de retour.
page-is-disconnected = { $player } est hors ligne.
page-freed = La place de { $side } est de nouveau libre.
page-taken-back = Le coup a été repris.
page-declined = { $offer ->
   *[draw] { $player } a refusé la nulle.
    [take_back] { $player } a refusé la reprise du coup.
    [rematch] { $player } a refusé la revanche.
}
page-withdrawn = { $offer ->
   *[draw] { $player } a retiré son offre de nulle.
    [take_back] { $player } ne demande plus à reprendre un coup.
    [rematch] { $player } a retiré son offre de revanche.
}
page-not-your-turn = Ce n’est pas votre tour.
page-only-watching = Vous ne faites que regarder cette partie.
page-tap-again = Touchez encore pour y jouer.
page-no-move-there = On ne peut pas jouer là.
page-piece-cannot-go = Cette pièce ne peut pas y aller.
page-pick-a-piece = Prenez une pièce marquée.
page-move-overtaken = La partie a continué avant l’envoi de ce coup.
page-key-spent = Ce lien de transfert de place a déjà servi, ou a expiré.
page-unreachable = Le serveur est injoignable pour le moment.

page-no-moves = Aucun coup
page-at-the-start = Le début
page-move-of = Coup { $number } sur { $count }
page-move-label = Coup { $number } : { $mv }
page-game-heading = Partie { $number } : { $first } contre { $second }
page-game-and-result = { $heading }. { $result }.
page-sentences = { $first } { $second }
page-in-progress = En cours
page-reviewing = Analyse de la partie…
page-review-share = Faite à { $percent } %.
page-review-queue = { $ahead ->
    [one] Une autre analyse passe avant.
   *[other] { $ahead } autres analyses passent avant.
}

page-cell-in-column = colonne { $name }, rangée { $row }
page-cell-unused = inutilisée
page-cell-empty = vide
page-cell-king = dame de { $side }
page-cell-last-move = dernier coup
page-cell-selected = sélectionnée
page-cell-unsent = pas encore envoyé
page-cell-playable = jouable

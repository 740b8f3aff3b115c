cli-unreadable = impossible de lire { $path } : { $cause }
cli-unwritable = impossible d’écrire { $path } : { $cause }
cli-stopped = arrêté
cli-no-window = cette version n’a pas de fenêtre
cli-terminal-instead = { $cause }, la partie se joue donc dans le terminal
cli-nothing-to-resume = { $has_earlier ->
    [true] aucune partie n’est en cours, en voici donc une nouvelle (`noughts unfinished` liste les précédentes)
   *[false] il n’y a pas de partie inachevée, en voici donc une nouvelle
}
cli-flag = --{ $name }

cli-no-such-variant = { $game } n’a pas cette variante
    .advice = { COUNT($flags) ->
        [0] ce jeu ne se joue que d’une façon
       *[other] ce jeu accepte { JOIN($flags, last: " et ") }
    }
cli-no-modes = { $game } n’a pas de modes
cli-no-such-mode = { $game } n’a pas de mode { $mode }
    .advice = modes : { JOIN($modes) }
cli-not-dealt = { $game } se joue à deux, et seuls les casse-tête sont générés
cli-nothing-to-deal = ce mode n’a rien à générer
cli-not-printed = { $game } ne se joue pas sur papier, et n’a donc pas de feuille
cli-sheet-count = une feuille contient de 1 à { $most } grilles
cli-not-explained = { $game } n’a pas d’explication pas à pas
    .advice = explain accepte : { JOIN($games) }
cli-explained = Grille { $number }, en { $steps ->
    [one] { $steps } étape
   *[other] { $steps } étapes
}
cli-no-perft = { $game } est un casse-tête, et perft compte dans les jeux à deux

cli-time-left = reste { $time }
cli-searched = { COUNT($percent) ->
    [0] { $positions } positions explorées. Ctrl-C pour arrêter.
   *[other] { $positions } positions explorées, environ { $percent } % de celle-ci. Ctrl-C pour arrêter.
}

cli-history-empty = Aucune partie n’est encore terminée.
cli-history-no-such-game = il n’y a pas de partie { $number }
    .advice = l’historique en compte { $count }
cli-history-unopened = impossible d’ouvrir la partie { $number }
cli-heading-game = Jeu
cli-heading-level = Niveau
cli-heading-won = Gagnées
cli-heading-drawn = Nulles
cli-heading-lost = Perdues
cli-heading-streak = Série
cli-heading-best-streak = Série record
cli-heading-best-time = Temps record

cli-no-engine = { $game } n’a pas de protocole pour moteurs
    .advice = gomoku et othello en ont un
gomocup-other-board = le plateau fait 15 sur 15, pas { $size }
gomocup-other-rules = les règles sont cinq ou plus, ou exactement cinq
gomocup-not-a-point = { $text } n’est pas un point du plateau
gomocup-stones = ce ne peut pas être mon tour avec { $own } pierres contre { $other }
cli-no-such-language = cette langue n’existe pas
    .advice = langues : { JOIN($languages) }

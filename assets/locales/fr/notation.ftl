tictactoe-listing = une case de 0 à { $last_cell }
tictactoe-no-such-cell = la case { $number } n’existe pas
    .advice = les cases vont de 0 à { $last_cell }
tictactoe-no-such-row = la ligne { $number } n’existe pas
    .advice = les lignes vont de 1 à { $height }
tictactoe-no-such-column = la colonne { $number } n’existe pas
    .advice = les colonnes vont de 1 à { $width }

connect4-no-such-column = la colonne { $number } n’existe pas
    .advice = les colonnes vont de 1 à 7
connect4-floating-disc = un jeton de la colonne { $column } a une case vide sous lui
    .advice = dessinez d’abord la rangée du haut

othello-off-board = { $text } est hors du plateau
    .advice = tapez { $typing }
ggf-unclosed = l’enregistrement GGF n’est pas fermé par ;)
ggf-stray = { $text } n’appartient pas à un enregistrement GGF
ggf-other-game = c’est un enregistrement GGF du jeu { $game }, et seuls ceux d’Othello sont lus
ggf-other-rules = c’est une autre sorte d’Othello, du type { $kind }
    .advice = seul le jeu habituel, sur 8 cases par 8, se joue ici
wthor-names = c’est la liste des joueurs ou des tournois de WTHOR, qui ne contient aucune partie
    .advice = ouvrez un fichier .wtb
wthor-other-board = ce fichier WTHOR contient des solitaires ou des parties sur 10 cases par 10, qui ne sont pas lus
wthor-cut-short = le fichier WTHOR est tronqué ou endommagé, car il devrait contenir { $games ->
    [one] { $games } partie entière
   *[other] { $games } parties entières
}

checkers-several-captures = { $text } peut désigner plusieurs prises, donnez donc toutes les cases
    .advice = coups : { $moves }
checkers-lettered-squares = { $text } utilise les cases à lettres d’un autre jeu de dames
    .advice = les cases vont de 1 à 32, sauf si le fichier a la balise [GameType "21"]
checkers-foreign-square = la case { $number } appartient à un autre jeu de dames
    .advice = les cases vont de 1 à 32
checkers-not-a-square = { $text } n’est pas une case
    .advice = les cases vont de 1 à 32

fen-example = une FEN ressemble à B:W18,K24:B12,16
fen-not-a-side = { $text } n’est pas un camp
    .advice = { fen-example }
fen-names-no-side = { $text } ne désigne aucun camp
    .advice = { fen-example }
fen-listed-twice = les pièces de { checkers-side } figurent deux fois
    .advice = { fen-example }
fen-not-listed = les pièces de { checkers-side } manquent
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side } a { $count } pièces, et un camp en a { $most } au plus
fen-no-pieces = il n’y a aucune pièce sur le damier
fen-backwards = { $first }-{ $last } est à l’envers
fen-square-twice = la case { $square } figure deux fois
fen-uncrowned = le pion de { checkers-side } en { $square } serait déjà une dame
    .advice = écrivez K{ $square }

pdn-only-english = seules les dames anglaises se jouent ici
pdn-game-type = c’est un autre jeu de dames : GameType { $number } désigne { $name }
    .advice = { pdn-only-english }
pdn-tag = c’est un autre jeu de dames : sa balise { $tag } vaut { $value }
    .advice = { pdn-only-english }
pdn-white-opens = c’est un autre jeu de dames : Blanc commence
    .advice = { pdn-only-english }

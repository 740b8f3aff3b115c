file-place = { $line ->
    [0] partie { $game }
   *[other] partie { $game }, ligne { $line }
}
file-bad-game = { file-place } : { $cause }
file-bad-move = { COUNT($numbered) ->
    [0] { file-place }, coup { $count } : { $cause }
   *[other] { file-place }, coup { $count } ({ $numbered }) : { $cause }
}
file-named = { $name } : { $cause }
file-in-setup = position de départ : { $cause }

file-too-large = le texte dépasse { $mebibytes } Mio
    .advice = répartissez-le en plusieurs fichiers
file-not-text = ce n’est pas du texte
    .advice = enregistrez les parties en texte brut, PGN ou PDN
file-json = ce sont des données au format JSON, qui n’est pas pris en charge
    .advice = exportez-les en CSV ou en texte brut
file-no-game = il n’y a aucune partie dans le texte
file-long-line = la ligne dépasse { $mebibytes } Mio
file-open-tag = une balise n’est pas fermée
    .advice = écrivez-la sous la forme [Nom "valeur"]
file-open-comment = un commentaire ouvert par {"{"} n’est pas fermé
file-open-variation = une variante ouverte par ( n’est pas fermée
file-deep-variations = des variantes sont imbriquées sur plus de { $most } niveaux
file-variation-first = { $text } est entre parenthèses, et peut donc être une variante ou la partie elle-même
    .advice = retirez les parenthèses, ou mettez # devant la ligne
file-no-move-after = aucun coup ne suit le numéro { $number }
file-odd-number = { $number } est suivi d’un point, mais n’est pas le numéro du coup suivant
file-other-game = c’est une partie du jeu { $found }, et non du jeu { $wanted }
file-chess = c’est une partie d’échecs en PGN, et les échecs ne se jouent pas ici
file-not-a-position = { $text } n’est pas une position du jeu { $game }
file-out-of-turn = le coup est attribué au mauvais camp, car c’est à { $side } de jouer
file-title-or-moves = { $text } peut être un titre, ou contenir les coups d’une partie
    .advice = mettez # devant un titre, ou un deux-points entre un nom et les coups
file-number-or-moves = { $all } peut n’être que des coups, ou les coups { $run } à côté d’autres nombres
    .advice = écrivez les coups ensemble, ou donnez au tableau un en-tête avec la colonne "moves"
file-lone-result = le résultat { $result } ne suit aucune partie
file-long-table = le tableau a plus de { $most } lignes
    .advice = répartissez-le en plusieurs fichiers
file-two-games-in-cell = la cellule contient plusieurs parties
file-no-moves-column = on ne sait pas laquelle des colonnes { JOIN($columns, last: " et ") } contient les coups
    .advice = nommez-la "moves"

remark-on-game = partie { $game } : { $remark }
remark-contradicted = le résultat noté, { $recorded }, contredit les coups
remark-two-results = deux résultats sont notés, { $one } et { $other }, donc aucun ne vaut
remark-set-up-anew = la ligne { $line } installe une autre position, la partie est donc lue à partir de là
remark-may-go-on = les lignes { $line } à { $last } sont lues chacune comme une partie, mais pourraient n’en former qu’une
    .advice = numérotez les coups pour les réunir
remark-score = le dernier { $number } de la ligne { $line } est lu comme un score, mais pourrait aussi être joué
    .advice = écrivez-le avec les autres coups pour le jouer
remark-may-be-numbered = les 1, 2, 3 qui ouvrent les lignes à partir de la ligne { $line } sont lus comme des coups, mais pourraient être leurs numéros
    .advice = mettez un point après un numéro

replay-unfinished = Inachevée
replay-contradicted = { $result }, mais le résultat noté est { $recorded }
review-game = Partie { $number } : { $result }
review-game-between = Partie { $number }, { $first } contre { $second } : { $result }
review-only-for-two = { $game } est un casse-tête, et seuls les jeux à deux ont une analyse

board-cell = { $letter } en { $cell } n’est ni { $first }, ni { $second }, ni { $empty }
board-turn = le camp au trait est { $first } ou { $second }, pas { $letter }
board-length = un plateau fait { $cells } cases, mais celui-ci a { $letters } lettres en tout
board-length-with-turn = un plateau fait { $cells } cases, suivies de { $first } ou { $second } pour le camp au trait, mais celui-ci a { $letters } lettres en tout
board-row = la ligne { $row } du plateau ne fait pas { $width } cases
board-rows = un plateau a { $height } lignes, mais celui-ci en a { $rows }
board-trailing = { $text } est en trop après le plateau
board-counts = le plateau en compte { $firsts } pour { $first } et { $seconds } pour { $second }
    .advice = { $first } commence, et en a donc autant ou un de plus
board-other-turn = d’après le nombre de pièces, c’est à { $side } de jouer
board-played-on = { $winner } a une ligne, l’autre camp n’a donc pas pu jouer en dernier

line-at = ligne { $line } : { $cause }
line-and-move = ligne { $line }, { $cause }
line-stopped = ligne { $line } : arrêté
line-too-long = la ligne dépasse { $kib } Kio

input-xml-too-large = un fichier XML fait { $mib } Mio au plus
input-unknown-xml = ce type de XML n’est pas pris en charge
input-whole-games = c’est le début d’une partie entière au format { $format }, pas une position
    .advice = les commandes replay et review la lisent
input-json = ce sont des données au format JSON, qui n’est pas pris en charge
    .advice = donnez une position par ligne, ou un CSV avec en-tête
input-rounded = { $number } est une position qu’un tableur a prise pour un nombre, et a peut-être arrondie
    .advice = mettez la colonne au format texte, et saisissez-la de nouveau
input-no-position = la ligne n’a rien dans la colonne { $column }
input-two-positions = la position peut être celle de la colonne { $column } ou celle de la colonne { $other }
    .advice = renommez l’une des deux

connect4-id-or-moves = { $number } peut être le numéro de la ligne, ou les premiers coups
    .advice = écrivez les coups d’un seul tenant, ou nommez les colonnes dans un en-tête comme id,moves
connect4-score-or-moves = { $number } peut être un score suivi d’autres chiffres, ou d’autres coups
    .advice = écrivez les coups d’un seul tenant, ou nommez les colonnes dans un en-tête comme moves,score,time

code-damaged = le code est mal saisi ou incomplet
code-no-such-letter = un code ne contient pas de { $letter }

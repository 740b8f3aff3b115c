tictactoe-listing = ein Feld von 0 bis { $last_cell }
tictactoe-no-such-cell = Feld { $number } gibt es nicht
    .advice = die Felder reichen von 0 bis { $last_cell }
tictactoe-no-such-row = Reihe { $number } gibt es nicht
    .advice = die Reihen gehen von 1 bis { $height }
tictactoe-no-such-column = Spalte { $number } gibt es nicht
    .advice = die Spalten reichen von 1 bis { $width }

connect4-no-such-column = Spalte { $number } gibt es nicht
    .advice = die Spalten reichen von 1 bis 7
connect4-floating-disc = unter einem Stein in Spalte { $column } ist ein leeres Feld
    .advice = beginne mit der obersten Reihe

othello-off-board = { $text } liegt außerhalb des Bretts
    .advice = Eingabe: { $typing }
ggf-unclosed = der GGF-Eintrag endet nicht mit ;)
ggf-stray = { $text } gehört zu keinem GGF-Eintrag
ggf-other-game = das ist ein GGF-Eintrag des Spiels { $game }, gelesen werden aber nur die von Othello
ggf-other-rules = das ist eine andere Art von Othello, vom Typ { $kind }
    .advice = hier gibt es nur das übliche Spiel auf 8 mal 8 Feldern
wthor-names = das ist die WTHOR-Liste der Spieler oder Turniere, die keine Partie enthält
    .advice = öffne eine .wtb-Datei
wthor-other-board = diese WTHOR-Datei enthält Solitär-Aufgaben oder Partien auf 10 mal 10 Feldern, die nicht gelesen werden
wthor-cut-short = die WTHOR-Datei ist abgeschnitten oder beschädigt, denn sie sollte { $games ->
    [one] eine ganze Partie
   *[other] { $games } ganze Partien
} enthalten

checkers-several-captures = { $text } kann für mehrere Schlagzüge stehen, gib also jedes Feld an
    .advice = Züge: { $moves }
checkers-lettered-squares = { $text } benennt Felder mit Buchstaben, wie eine andere Dame-Variante
    .advice = die Felder heißen 1 bis 32, außer in Dateien mit dem Tag [GameType "21"]
checkers-foreign-square = Feld { $number } gehört zu einer anderen Dame-Variante
    .advice = die Felder reichen von 1 bis 32
checkers-not-a-square = { $text } ist kein Feld
    .advice = die Felder reichen von 1 bis 32

fen-example = eine FEN sieht so aus: B:W18,K24:B12,16
fen-not-a-side = { $text } ist keine Seite
    .advice = { fen-example }
fen-names-no-side = { $text } nennt keine Seite
    .advice = { fen-example }
fen-listed-twice = die Steine von { checkers-side } sind zweimal aufgeführt
    .advice = { fen-example }
fen-not-listed = die Steine von { checkers-side } sind nicht aufgeführt
    .advice = { fen-example }
fen-too-many-pieces = { checkers-side } hat { $count } Steine, eine Seite hat aber höchstens { $most }
fen-no-pieces = auf dem Brett steht kein Stein
fen-backwards = { $first }-{ $last } läuft rückwärts
fen-square-twice = Feld { $square } ist zweimal aufgeführt
fen-uncrowned = der Stein von { checkers-side } auf { $square } wäre schon eine Dame
    .advice = schreib K{ $square }

pdn-only-english = hier wird nur englische Dame (Checkers) gespielt
pdn-game-type = das ist eine andere Dame-Variante: GameType { $number } ist { $name }
    .advice = { pdn-only-english }
pdn-tag = das ist eine andere Dame-Variante: { $tag } ist { $value }
    .advice = { pdn-only-english }
pdn-white-opens = das ist eine andere Dame-Variante: Weiß beginnt
    .advice = { pdn-only-english }

unreadable-io = lässt sich nicht lesen ({ $cause })
unreadable-damaged = ist beschädigt ({ $cause })
unreadable-newer = stammt aus einer neueren Version von Noughts (Format { $version })
unreadable-no-result = ist beschädigt (das Ergebnis fehlt)
disk-not-a-file = es ist keine Datei
disk-too-large = die Datei ist größer als { $mib } MiB

warning-unreadable = { $file } { $fault }. Die Datei bleibt unverändert.
warning-more-unreadable = Weitere gespeicherte Dateien lassen sich nicht lesen. Sie bleiben unverändert.
warning-unsaved = Spiele und Einstellungen lassen sich nicht speichern: { $file }: { $cause }. Das Spiel geht weiter.
warning-no-home = Spiele und Einstellungen lassen sich nicht speichern: Es gibt keinen Benutzerordner (setze NOUGHTS_HOME). Das Spiel geht weiter.

players-pair = { $first } – { $second }
players-custom = Eigenes
players-own = Eigenes, Stufe { $grade }
players-friend = Freund
players-numbered = Spieler { $number }
players-level-and-mode = { $level }, { $mode }
players-no-such-seat = erwartet wird human, random, easy, medium, hard, expert oder adaptive

session-with-a-friend = das geht in einer Partie mit Freunden nicht
session-no-help = in einer Partie mit Freunden gibt es keine Hilfe
session-go-to-last-move = geh erst zum letzten Zug
session-puzzle-is-on = ein offenes Rätsel geht nur nach seinem letzten Zug weiter
    .advice = redo führt dorthin
session-nobody-to-resign-to = aufgeben kannst du nur gegen den Computer
session-no-such-game = dieses Spiel gibt es nicht mehr
session-in-play-elsewhere = dieses Spiel ist in einem anderen Fenster oder Terminal offen
session-no-mistake = du hast keinen Fehler gemacht, den du verbessern könntest
session-nothing-to-show = hier gibt es keine Zugfolge zu zeigen

html-description = Spiele per Link mit Freunden, ganz ohne Installation.
html-tagline = Mit Freunden spielen, ohne Installation.
html-needs-script = Diese Seite braucht JavaScript.
html-your-games = Deine Spiele
html-new-game = Neu starten
html-game = Spiel
html-variant = Variante
html-you-play = Du spielst
html-clock = Uhr
html-clock-advice = Minuten je Seite und Sekunden Zuschlag pro Zug.
html-name-optional = Dein Name (optional)
html-create = Link holen
page-either-side = Egal
page-no-clock = Ohne
page-against = Gegen { $opponent }
page-their-move = Gegner zieht

html-invitation = Du bist zu einer Partie eingeladen, ganz ohne Installation.
html-front-page = Alle Spiele
html-sound = Ton
html-menu = Menü
html-players = Spieler
html-board = Brett
html-moves = Züge
html-step-back = Zug zurück
html-step-on = Zug vor
html-chances = Chancen, Zug für Zug
html-change-name = Namen ändern
html-connecting = Verbinde…

html-take-back = Zug zurück
html-offer-draw = Remis bieten
html-resign = Aufgeben
html-rematch = Revanche
html-review = Analyse
html-download = Download
html-invite = Freund einladen
html-sit = Freien Platz nehmen
html-next-mistake = Nächster Fehler
html-close = Zurück
html-try-again = Noch mal
html-accept = Ja
html-decline = Nein
html-withdraw = Widerrufen
html-cancel-move = Zug verwerfen

html-share-game = Partie teilen
html-games-here = Partien im Raum
html-move-seat = Browser wechseln
html-free-own-seat = Platz abgeben
html-free-other-seat = Anderen Platz freigeben
html-how-to-play = Anleitung
html-controls = Tippe zum Ziehen aufs Brett, oder nimm Pfeiltasten und Enter. Schließt du die Seite, bringt dich derselbe Link in diesem Browser an deinen Platz zurück.
html-your-name = Dein Name
html-save = OK
html-cancel = Abbruch
html-resign-question = Partie aufgeben?
html-play-on = Weiter
html-free-question = Anderen Platz freigeben?
html-free-advice = Wer ihn hat, schaut dann nur zu, und wer den Link als Nächstes öffnet, bekommt ihn.
html-free = Freigeben
html-link = Link
html-qr-code = Der Link als QR-Code
html-share = Teilen
html-copy-link = Kopieren

page-invite-title = Freund einladen
page-invite-advice = Verschicke den Link oder lass den Code scannen. Wer ihn zuerst öffnet, spielt gegen dich.
page-watch-title = Partie teilen
page-watch-advice = Beide Plätze sind besetzt. Wer diesen Link öffnet, schaut zu.
page-move-seat-title = Browser wechseln
page-move-seat-advice = Öffne diesen Link dort innerhalb von 15 Minuten. Er gilt einmal und übergibt deinen Platz, behalte ihn also für dich.
page-copied = Link kopiert.
page-copy-by-hand = Der Link ist markiert. Kopiere ihn von dort.

page-you = Du
page-add-a-name = Name angeben
page-connected = Verbunden
page-away = Weg
page-gone = Gegangen
page-seat-is-free = Platz ist frei
page-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
page-accuracy = { $percent }% Präzision
page-watchers = { $count } Zuschauer
page-time-left = Restzeit für { $player }

page-title = { $status } · { $game }
page-connecting = Verbinde…
page-no-answer-yet = Der Server antwortet noch nicht.
page-cannot-join = Kein Beitritt
page-disconnected = Getrennt
page-reconnecting = Verbinde neu…
page-seat-is-kept = Dein Platz und die Partie bleiben erhalten.
page-host-is-away = Der Computer des Gastgebers antwortet nicht. Die Partie bleibt so lange erhalten.
page-host-has-left = Der Gastgeber ist gegangen, und der Raum ist geschlossen.
page-connection-closed = Die Verbindung wurde beendet.
page-your-move = Dein Zug
page-to-move = { $side } am Zug
page-waiting = Warte auf Mitspieler
page-you-play = Du spielst { $side }.
page-clock-waits = Die Uhren laufen nach dem ersten Zug, sobald ihr beide da seid.
page-you-played = Du hast { $mv } gespielt.
page-played = { $player } hat { $mv } gespielt.
page-you-passed = Du hattest keinen Zug und hast gepasst.
page-passed = { $player } hatte keinen Zug und hat gepasst.
page-you-won = Gewonnen!
page-you-lost = Verloren.
page-left = { $player } ist gegangen.
page-watching = { $why ->
   *[seats_taken] Beide Plätze sind besetzt, darum schaust du zu.
    [seat_free] Du schaust zu, und ein Platz ist frei.
    [freed] Dein Platz wurde freigegeben, darum schaust du zu.
    [moved] Du spielst in einem anderen Browser weiter, darum schaust du hier zu.
}
page-sending = Sende deinen Zug…
page-unsent = { $mv } ist noch nicht gesendet. Du kannst noch einen anderen Zug wählen.

page-you-offer = { $offer ->
   *[draw] Du bietest Remis an.
    [take_back] Du möchtest einen Zug zurücknehmen.
    [rematch] Du bietest eine Revanche an.
}
page-offers = { $offer ->
   *[draw] { $player } bietet Remis an.
    [take_back] { $player } möchte einen Zug zurücknehmen.
    [rematch] { $player } bietet eine Revanche an.
}

page-joined = { $player } ist beigetreten.
page-back = { $player } ist wieder da.
page-is-disconnected = { $player } hat keine Verbindung.
page-freed = Der Platz von { $side } ist wieder frei.
page-taken-back = Der Zug wurde zurückgenommen.
page-declined = { $offer ->
   *[draw] { $player } lehnt das Remis ab.
    [take_back] { $player } lehnt die Rücknahme ab.
    [rematch] { $player } lehnt die Revanche ab.
}
page-withdrawn = { $offer ->
   *[draw] { $player } zieht das Remisangebot zurück.
    [take_back] { $player } möchte doch keinen Zug zurücknehmen.
    [rematch] { $player } zieht das Angebot einer Revanche zurück.
}
page-not-your-turn = Du bist nicht am Zug.
page-only-watching = Du schaust bei dieser Partie nur zu.
page-tap-again = Tippe erneut, um dort zu spielen.
page-no-move-there = Dorthin führt kein Zug.
page-piece-cannot-go = Dieser Stein kann nicht dorthin.
page-pick-a-piece = Wähle einen markierten Stein.
page-move-overtaken = Die Partie ging weiter, bevor der Zug gesendet werden konnte.
page-key-spent = Dieser Link zum Browserwechsel ist verbraucht oder abgelaufen.
page-unreachable = Der Server ist gerade nicht erreichbar.

page-no-moves = Noch kein Zug
page-at-the-start = Anfang
page-move-of = Zug { $number } von { $count }
page-move-label = Zug { $number }: { $mv }
page-game-heading = Partie { $number }: { $first } gegen { $second }
page-game-and-result = { $heading }. { $result }.
page-sentences = { $first } { $second }
page-in-progress = Läuft
page-reviewing = Partie wird analysiert…
page-review-share = { $percent }% fertig.
page-review-queue = { $ahead ->
    [one] Vorher ist noch eine andere Analyse dran.
   *[other] Vorher sind noch { $ahead } andere Analysen dran.
}

page-cell-in-column = Spalte { $name }, Reihe { $row }
page-cell-unused = unbenutzt
page-cell-empty = leer
page-cell-king = Dame von { $side }
page-cell-last-move = letzter Zug
page-cell-selected = ausgewählt
page-cell-unsent = noch nicht gesendet
page-cell-playable = spielbar

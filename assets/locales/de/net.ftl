net-not-for-two = { $game } spielt man allein, darum kannst du niemanden einladen
net-listen = auf { $address } lassen sich keine Verbindungen annehmen: { $cause }
net-folder = in { $path } kann nicht geschrieben werden: { $cause }
net-database = die Datenbank { $path } lässt sich nicht öffnen: { $cause }
net-database-in-use = ein anderer Server benutzt die Datenbank { $path }
net-database-damaged = die Datenbank { $path } ist beschädigt ({ $cause }) und bleibt unverändert
    .advice = ersetze sie durch eine Sicherung, oder verschiebe sie, um neu anzufangen
net-no-database = es gibt keine Datenbank { $path }
    .advice = gib mit --database eine an
net-backup-exists = { $path } gibt es schon, und eine Sicherung überschreibt keine Datei
net-ticket = das Ticket { $path } { $fault }, darum lässt sich sein Platz nicht wieder einnehmen
    .advice = verschiebe es, um neu beizutreten
net-seat-in-use = diese Partie ist in einem anderen Fenster oder Terminal offen
net-runtime = das Netzwerk lässt sich nicht starten: { $cause }
net-no-home = es gibt keinen Benutzerordner, um die Partie zu speichern
    .advice = setze NOUGHTS_HOME
net-server-setting = der Server in den Einstellungen
host-resuming = zurück zu deiner offenen Partie (--new erstellt einen neuen Raum)

link-not-an-address = { $text } ist keine Webadresse
    .advice = Beispiele: https://example.org oder 192.168.1.5:3339
link-no-room = der Link nennt keinen Raum
    .advice = er sollte auf /r/ und 20 Zeichen enden
link-cut = das Ende des Links ist abgeschnitten oder vertippt
secret-letters = erwartet werden { $length } Ziffern und Buchstaben, ohne i, l, o und u
name-control = ein Name darf keine Steuerzeichen enthalten
name-too-long = ein Name darf höchstens { $most } Zeichen haben, dieser hat { $length }
name-blank = der Name ist leer
clock-not-a-clock = { $text } ist keine Bedenkzeit
    .advice = schreib Minuten+Sekunden, etwa 5+3
clock-out-of-range = die Bedenkzeit reicht von einer halben Sekunde bis { $most } Minuten, mit höchstens { $most } Sekunden Zuschlag

room-player = { COUNT($name) ->
    [0] { $side }
   *[other] { $side } ({ $name })
}
room-joined = { $player } ist beigetreten.
room-renamed = { $old } heißt jetzt { $player }.
room-back = { $player } ist wieder da.
room-disconnected = { $player } hat keine Verbindung.
room-left = { $player } ist gegangen.
room-freed = Der Platz von { $side } ist wieder frei.
room-watching = { $why ->
   *[seats-taken] Beide Plätze sind besetzt, darum schaust du zu.
    [seat-free] Du schaust zu, und ein Platz ist frei.
    [freed] Dein Platz wurde freigegeben, darum schaust du zu.
    [moved] Dein Platz ist in einen Browser umgezogen, darum schaust du zu.
}
room-taken-back = Der Zug ist zurückgenommen.
room-you-offer = { $offer ->
   *[draw] Du bietest Remis an.
    [take-back] Du möchtest einen Zug zurücknehmen.
    [rematch] Du bietest eine Revanche an.
}
room-offers = { $offer ->
   *[draw] { $player } bietet Remis an.
    [take-back] { $player } möchte einen Zug zurücknehmen.
    [rematch] { $player } bietet eine Revanche an.
}
room-you-decline = { $offer ->
   *[draw] Du lehnst das Remis ab.
    [take-back] Du lehnst die Rücknahme ab.
    [rematch] Du lehnst die Revanche ab.
}
room-declines = { $offer ->
   *[draw] { $player } lehnt das Remis ab.
    [take-back] { $player } lehnt die Rücknahme ab.
    [rematch] { $player } lehnt die Revanche ab.
}
room-you-withdraw = { $offer ->
   *[draw] Du ziehst das Remisangebot zurück.
    [take-back] Du möchtest doch keinen Zug zurücknehmen.
    [rematch] Du ziehst das Angebot einer Revanche zurück.
}
room-withdraws = { $offer ->
   *[draw] { $player } zieht das Remisangebot zurück.
    [take-back] { $player } möchte doch keinen Zug zurücknehmen.
    [rematch] { $player } zieht das Angebot einer Revanche zurück.
}

room-board-changed = die Stellung hat sich geändert, bevor der Zug ankam
room-not-over = die Partie ist noch nicht zu Ende
room-no-such-offer = es liegt kein solches Angebot vor
room-no-opponent = der andere Platz ist noch frei
room-nothing-to-withdraw = du hast kein solches Angebot gemacht
room-opponent-left = dein Gegenüber ist gegangen
room-no-free-seat = beide Plätze sind besetzt
room-already-seated = du hast schon einen Platz
room-seat-has-moved = ein Platz lässt sich nur vor seinem ersten Zug freigeben
room-not-the-host = das kann nur, wer den Raum erstellt hat
room-clock-is-agreed = sobald beide Plätze besetzt sind, steht die Bedenkzeit fest
room-nothing-to-take-back = du hast keinen Zug zum Zurücknehmen

client-server-says = { $text }
client-unconnected = Es besteht keine Verbindung zur Partie.
client-not-a-move = { $text } ist kein Zug.
client-no-answer = Der Server antwortet nicht.
client-closed = Der Server hat die Verbindung beendet.
client-no-variants = Der Server ist zu alt für diese Variante. Aktualisiere ihn, oder richte die Partie auf diesem Computer aus.
client-cannot-follow = Dieses Programm kann der Partie nicht folgen ({ $cause }). Öffne den Link in einem Browser.
client-unreachable = { $server } ist nicht erreichbar: { $cause }.
client-busy = der Server ist überlastet
client-down = der Spielserver dort ist ausgefallen
client-foreign = die Antwort { $status } stammt von keinem Noughts-Server
client-timeout = es kommt keine Antwort

server-listening = Erreichbar unter { $address }
server-no-game-here = Hier ist keine Partie
server-start-a-game = Partie starten
server-too-busy = Überlastet
server-try-again = Erneut versuchen
server-no-front-page = Das ist ein privater Computer, auf dem nur eine einzige Partie läuft. Lass dir ihren Link geben.
server-cut-link = Dieser Link ist abgeschnitten oder vertippt: Er sollte auf 20 Ziffern und Buchstaben enden. Lass ihn dir noch einmal geben.
server-not-found = Hier ist nichts. Prüfe, ob der Link vollständig ist.
server-busy = Der Server hat sein Limit von { $most } Verbindungen erreicht. Versuch es später noch einmal.
server-too-many-rooms = Von deiner Adresse wurden zu viele Partien erstellt: Das Limit ist { $most } pro Stunde. Versuch es in ein paar Minuten noch einmal.
server-made-way = Der Server ist voll, und diese Partie hatte noch nicht begonnen. Darum hat sie einer neuen Platz gemacht.
server-host-moved-on = Unter diesem Link gibt es keine Partie. Der Gastgeber ist endgültig gegangen: Bitte um einen neuen Link.
server-no-such-game = Der Server hat diese Partie nicht mehr.
server-review-title = Zug { $number }: { $player } spielte { $mv } ({ $mark })
server-review-too-early = Eine Partie lässt sich erst analysieren, wenn sie zu Ende ist.
server-review-too-long = Der Server analysiert Partien mit bis zu { $most } Zügen. Lade diese herunter und öffne sie in Noughts.
server-reviews-busy = Der Server ist mit { $most } anderen Analysen beschäftigt. Versuch es in einer Minute noch einmal.
server-full = Der Server hat sein Limit von { $most } Räumen erreicht. Versuch es später noch einmal.
server-room-full = Beide Plätze sind besetzt, und der Raum hat sein Limit von { $most_watchers } Zuschauern erreicht.
server-no-room = Unter diesem Link gibt es keine Partie. Vielleicht ist er abgelaufen: Bitte um einen neuen.
server-unreadable-room = Der Server kann diese Partie nicht lesen. Sie ist beschädigt oder stammt aus einer neueren Version.
server-replaced = Dein Platz ist jetzt woanders geöffnet.
server-watching = Du schaust bei dieser Partie nur zu.
server-storage = Der Server konnte das nicht speichern. Versuch es noch einmal.
server-no-hello = Die Begrüßung (hello) kam nicht rechtzeitig.
server-silence = Die Verbindung ist verstummt.
server-not-text = Nachrichten müssen Text sein.
server-not-utf8 = Nachrichten müssen UTF-8 sein.
server-too-long = Eine Nachricht darf höchstens { $most } Bytes haben.
server-too-fast = Eine Verbindung darf höchstens { $most } Nachrichten pro Sekunde senden.
server-malformed = Die Nachricht lässt sich nicht lesen: { $cause }.
server-version = Der Server spricht Version { $ours } des Protokolls, nicht { $version }. Öffne den Link in einem Browser, oder aktualisiere das ältere Programm.

rooms-unstarted = nicht begonnen
rooms-playing = { $moves ->
    [one] 1 Zug
   *[other] { $moves } Züge
}
rooms-finished = beendet
rooms-fault = Raum { $id } { $fault }
rooms-checked = Alle Seiten sind intakt. Räume: { $rooms }. Frühere Partien: { $games }. Unlesbar: { $faults }.
rooms-backed-up = { $rooms ->
    [one] 1 Raum nach { $path } kopiert.
   *[other] { $rooms } Räume nach { $path } kopiert.
}
rooms-pruned = { $dry_run ->
    [true] { $rooms ->
        [one] Das würde 1 Raum löschen.
       *[other] Das würde { $rooms } Räume löschen.
    }
   *[false] { $rooms ->
        [one] 1 Raum gelöscht.
       *[other] { $rooms } Räume gelöscht.
    }
}

## Statistik

stats-none = { $name } hat hier noch keine Partie beendet. Mit `/rummy play` geht es los.
stats-matches = Partien gewonnen
stats-hands = Runden gewonnen
stats-rating = Spielstärke
stats-streak = aktuelle Serie
stats-best-streak = beste Serie
stats-average = Punkte je Runde
stats-graph = Spielstärke
stats-gins = Gin: **{ $gins }** · Unterboten: **{ $undercuts }**
stats-hand-rommes =
    { $mode ->
        [basic] Rummy in einem Zug: **{ $count }**
       *[other] Hand-Rommé: **{ $count }**
    }
stats-duels = Direkter Vergleich
stats-computer = Computer ({ $level })
stats-duel = { $name }: { $won } gewonnen, { $lost } verloren von { $played }

leaders-title = Rangliste · { $mode }
leaders-line =
    { $name } · **{ $rating }** · { $matches ->
        [one] 1 Partie
       *[other] { $matches } Partien
    }
leaders-none = Noch hat niemand eine Spielstärke. Eröffne einen Tisch mit `/rummy new`.
leaders-about = Gewertet werden Partien, die mindestens zwei Menschen begonnen haben.

history-none = Du hast hier noch keine Runde gespielt. Mit `/rummy play` geht es los.
history-open = läuft noch
history-late = eingesprungen, ohne Ergebnis
history-unfinished = ohne Ergebnis
history-played =
    { $outcome ->
        [won] gewonnen
       *[lost] verloren
    }
history-left = { $result }; verlassen
history-details =
    Gegen { $opponents } · { $place ->
        [0] {""}
       *[other] Platz { $place } von { $seats } ·{" "}
    }{ points } in { $hands ->
        [one] 1 Runde
       *[other] { $hands } Runden
    }
history-computers =
    { $count ->
        [one] einen Computer
       *[other] { $count } Computer
    }
history-download = Eine Partie öffnen …
history-record = Alle beendeten Runden dieser Partie. `rummy-bot replay` spielt sie nach und prüft die Mischungen.

games-none = Du hast keine offenen Spiele. Beginne eins mit `/rummy play`.
games-line =
    { $mode } · { $state ->
        [yours] **wartet auf dich**
        [lobby] noch nicht begonnen
        [theirs] { $name } ist dran
       *[others] wartet auf die anderen
    }
games-deadline = Zugzeit endet { $when }
games-paused = Pause

## Einstellungen

settings-title = Deine Einstellungen
settings-about = Sie gelten für deine Karten auf jedem Server.
setting-language = Sprache: { $language }
setting-language-auto = Sprache: wie in Discord

data-title = Deine Daten
data-about = Ich speichere deine Discord-ID, deinen Namen an jedem Tisch, deine Einstellungen, von dir ausgesetzte Preise, deine Turniere, deine Züge mit Uhrzeit und deine Ergebnisse. Was du im Chat schreibst, lese ich nie.
data-exported = Das ist alles, was ich über dich speichere. Zeiten sind Sekunden seit 1970.
data-confirm = Damit verlässt du deine offenen Spiele und Turniere und löschst deine Einstellungen, Preise, Statistiken und Spielstärken auf allen Servern, endgültig. Die anderen behalten ihre Partien, ohne deinen Namen. Nachrichten, die schon in Discord stehen, bleiben, ebenso eine Sperre.
data-deleted = Deine Daten sind gelöscht.

admin-title = Rommé auf diesem Server
admin-about = In diesen Kanälen dürfen Spiele beginnen:
admin-channels = Jeder Kanal
admin-language-auto = Sprache: die des Gastgebers
admin-rules = Voreingestellte Regeln für …
admin-channels-gone = ⚠️ Die Kanäle für Spiele wurden gelöscht. Wähle einen anderen oder erlaube alle.
admin-posted = Der Knopf „Spielen“ steht jetzt hier im Kanal. Pinne ihn an, dann ist er leicht zu finden.

## Beschreibungen der Befehle

command-rummy = Spiel Rommé mit Freunden oder gegen den Computer
command-solo = Sofort gegen den Computer spielen
command-play = Hier geht es los: Spiel und Länge wählen und spielen
command-new = Einen Tisch für Freunde eröffnen
command-invite = Jemanden an deinen Tisch einladen
command-join = Mit dem Code eines Tisches mitspielen
command-hand = Deine Karten wieder anzeigen
command-games = Deine offenen Spiele auflisten
command-move = Mit der Tastatur spielen
command-voice = Einen Sprachkanal für deinen Tisch holen
command-leave = Den Tisch verlassen; wer aus einer Partie aussteigt, verliert sie
command-end = Anbieten, die Partie jetzt zu beenden; sagen alle Ja, entscheidet der Punktestand
command-stats = Siege, Serien und Spielstärke anzeigen
command-leaderboard = Die Besten dieses Servers anzeigen
command-history = Deine Partien auflisten und Protokolle herunterladen
command-rules = Die Regeln erklären, mit Tipps
command-learn = Rommé in drei Minuten lernen
command-settings = Sprache, Sortierung, Kartenfarben und Erwähnungen wählen
command-data = Deine Daten exportieren oder löschen
command-admin = Rommé für diesen Server einrichten
option-mode = Welches Spiel
option-level = Wie gut die Computer spielen
option-length = Wie lang die Partie ist; ohne Angabe wie beim letzten Mal
option-opponents = Wie viele Computer
option-preset = Eine fertige Regelvorlage
option-friend = Wen du einladen willst
option-private = Nur Eingeladene sehen den Tisch
option-code = Die sechs Buchstaben des Tisches
option-text = Zum Beispiel: draw, oder: m 5D 6D 7D; x KH
option-player = Wessen Statistik; ohne Angabe deine
button-page-previous = ‹ Vorige
button-page-next = Weiter ›
check-passed = { $count } von { $all } Schritten gelungen, der langsamste in { $ms } ms. Alle stehen im Log des Bots.

## Befehle

command-stats = Siege, Serien und Spielstärke anzeigen
command-leaderboard = Die Besten dieses Servers anzeigen
command-history = Deine Partien auflisten und Protokolle herunterladen
option-player = Wessen Statistik; ohne Angabe deine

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

## Die Bestenliste

leaders-title = Rangliste · { $mode }
leaders-line =
    { $name } · **{ $rating }** · { $matches ->
        [one] 1 Partie
       *[other] { $matches } Partien
    }
leaders-none = Noch hat niemand eine Spielstärke. Eröffne einen Tisch mit `/rummy new`.
leaders-about = Gewertet werden Partien, die mindestens zwei Menschen begonnen haben.
season-all = Gesamt
season-this-month = Dieser Monat
season-old-ratings = Spielstärken bis { $day }
season-line = { $name } · **{ $won }** von { $matches }
season-none = In diesem Monat ist keine gewertete Partie zu Ende gegangen.
season-about = Es zählen die meisten Siege in gewerteten Partien, dann die wenigsten Partien. Ein Monat endet um Mitternacht UTC.
season-posted = In diesem Kanal gepostet.
season-posted-by = Gepostet von { $name }
button-post-leaders = In diesem Kanal posten
refusal-may-not-post = Du darfst in diesem Kanal nicht schreiben, deshalb poste ich hier auch nichts für dich.
refusal-posted-just-now = Du kannst höchstens { $most } Ranglisten in der Minute posten.

## Frühere Partien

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

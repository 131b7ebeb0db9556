command-daily = Das Blatt des Tages: dieselben Karten für alle auf diesem Server, ein Versuch
button-daily = Dein Ergebnis
button-daily-play = Spielen
button-daily-resume = Weiterspielen
button-daily-share = Ergebnis teilen
button-daily-today = Heutiges Blatt
button-daily-earlier = Voriges Blatt
button-daily-record = Protokoll
button-daily-hard = Zusehen
button-daily-admin = Blatt des Tages

daily-title = Blatt des Tages
daily-results = Blatt des Tages: Ergebnisse
daily-about = Alle hier bekommen dieselben Karten gegen denselben Computer. Du hast eine Runde, einen Versuch und keine Hilfe. Gewinne mit möglichst großem Vorsprung.
daily-so-far =
    { $count ->
        [0] Noch hat es niemand gespielt.
        [one] Eine Person hat es schon gespielt.
       *[other] { $count } Leute haben es schon gespielt.
    } Der Tag endet { $when }.
daily-points =
    { $points } { $points ->
        [one] Punkt
       *[other] Punkten
    }
daily-outcome =
    { $result ->
        [won] mit { daily-points } Vorsprung gewonnen
        [lost] mit { daily-points } Rückstand verloren
       *[even] unentschieden gespielt
    }
daily-mine = Du hast { $outcome }.
daily-theirs = **{ $name }** hat { $outcome }.
daily-hard = „{ level-hard }“ hat dasselbe Blatt { $outcome }.
daily-hard-of-all = Der Computer „{ level-hard }“ hat { $outcome }.
daily-hard-title = „{ level-hard }“ spielt deine Karten
daily-hard-step = Zug { $step } von { $steps }
daily-place = Platz { $place } von { $count }.
daily-place-so-far = Bisher Platz { $place } von { $count }.
daily-late = Der Tag war da schon vorbei, deshalb gibt es keinen Platz.
daily-unfinished = Du hast diese Runde nicht beendet, deshalb gibt es kein Ergebnis.
daily-streak =
    🔥 { $days ->
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
daily-tomorrow = Nächstes Blatt { $when }.
daily-review-then = Dann gibt es die Analyse.
daily-players =
    { $count ->
        [one] Eine Person hat
       *[other] { $count } Leute haben
    } gespielt. Die Zahlen sind Punkte Vorsprung vor dem Computer.

daily-admin-about = Mit `/rummy daily` bekommen alle hier dieselben Karten, nach den Regeln dieses Servers. Ein Blatt, das schon jemand begonnen hat, bleibt, wie es ist. Das nächste kommt am { $when } deiner Zeit.
daily-hour = Der Tag wechselt um { $hour }:00 UTC
daily-channel-about = Die Ergebnisse jedes Tages erscheinen in:
daily-channel = Kein Kanal

refusal-daily-tried = Deinen Versuch für heute hattest du schon. Das nächste Blatt kommt <t:{ $until }:R>.
refusal-daily-shared = Dieses Ergebnis hast du schon geteilt.
refusal-daily-no-result = Für diesen Tag hast du kein Ergebnis. `/rummy daily` zeigt das heutige Blatt.

## /rummy play

button-play-daily = Blatt des Tages

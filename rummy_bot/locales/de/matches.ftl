## Refusals

refusal-arranged = Bei dieser Partie stehen Mitspielende, Zugzeit und Länge fest.
refusal-sealed = Andere spielen diese Karten noch. Protokoll und Analyse gibt es darum erst <t:{ $until }:R>.
refusal-no-offer = Dieses Angebot hat sich erledigt.
refusal-offered-already = Du hast das Ende schon angeboten. Das geht einmal pro Runde und einmal dazwischen.
refusal-not-your-pause = Nur wer die Pause genommen hat, kann sie früher beenden.
refusal-no-pauses-left = Du hast deine beiden Pausen in dieser Partie schon genommen.
refusal-nothing-to-pause = Es läuft keine Zugzeit, die Partie wartet also ohnehin auf dich.
refusal-not-stalled = Ein Platz lässt sich nur ohne Zugzeit und erst nach drei Tagen ohne Zug an den Computer geben.
refusal-host-is-here = { $name } startet die Partie. Tut sich nichts, kannst du sie <t:{ $when }:R> selbst starten.
refusal-seats-kept = Die freien Plätze sind für Eingeladene reserviert. Du kannst um mehr Plätze bitten oder mit `/rummy play` selbst einen Tisch eröffnen.
refusal-unknown-length = Diese Länge kenne ich nicht. Wähle eine aus der Liste oder schreib eine Rundenzahl von 1 bis 99, `reihum` oder `Ziel`.
refusal-channels-gone = Die Kanäle, in denen hier gespielt werden durfte, wurden gelöscht. Wer den Server verwaltet, kann mit `/rummy-admin` andere wählen.
refusal-host-not-reached = Discord hat deine Anfrage an { $name } nicht zugestellt. Bitte frag noch einmal.

## Buttons

button-play-page = Spielen
button-match = Pause oder Ende
button-stay = Bleiben
button-pause = Pause
button-resume = Weiterspielen
button-against-computers = Gegen Computer
button-with-friends = Mit Freunden
button-learn = Lernen
button-watch = Mich bei neuen Tischen erwähnen
button-unwatch = Mich nicht mehr erwähnen
button-new-table = Neuer Tisch
button-decline = Nein, danke
button-start-now = Trotzdem starten
button-wait = Warten
button-hand-over = Platz an den Computer geben
button-yes-finish = Ja, beenden
button-play-on = Nein, weiterspielen

## /rummy play

usual-game = romme
play-title = Rommé spielen
play-public = Mit Freunden oder gegen den Computer, fünf Minuten oder eine Woche lang. Die Regeln musst du nicht kennen.
play-time-solo =
    Etwa { $time } gegen { $computers ->
        [one] einen Computer
       *[other] { $computers } Computer
    }
play-time-both = { $solo }, { $time } mit { $people } Personen
play-waiting = Wartet auf dich
play-unwatched = Ich erwähne dich hier nicht mehr bei neuen Tischen. Mit `/rummy play` kannst du das wieder einschalten.
known-as-romme = So kennt man es in Deutschland, in Österreich als Rummy. Zwei Blätter mit Jokern.
known-as-basic = Das einfache Rummy, wie man es in England und Amerika lernt.
known-as-gin = Gin, der amerikanische Klassiker für zwei.
known-as-robber = Auch Klau-Rommé genannt. Wer Rummikub kennt, kennt auch das.
known-as-rum500 = In Amerika auch als Rummy 500 oder Pinochle Rummy bekannt.

## Längen

length-hands =
    { $hands ->
        [one] 1 Runde
       *[other] { $hands } Runden
    }
length-round = Jeder gibt einmal
length-target = Bis { $target } Punkte
length-round-typed = reihum, jeder gibt
length-target-typed = Ziel, bis zum Ziel, ganze Partie
duration-about = etwa { $time }
duration-minutes = { $minutes } Min.
duration-hours = { $hours } Std.

## Pausieren, abkürzen und beenden

match-paused = ⏸️ Pause. Die Zeit läuft { $when } weiter.
match-stalled = { $name } hat seit drei Tagen nicht gezogen. Der Computer kann den Platz bis zur Rückkehr übernehmen.
match-decided = Die anderen sind gegangen: { $name } hat gewonnen und kann beenden oder weiterspielen.
match-last-hand = Runde { $hand } ist die letzte.
match-next-timer = Ab der nächsten Runde gilt: { $timer }.
match-pause-about = Hält die Zeit zehn Minuten an. Noch { $left }-mal.
finish-at-once = Beendet die Partie sofort.
finish-if-agreed = Ende, wenn alle Ja sagen.
finishing-totals = **Der Punktestand entscheidet.**
finishing-no-result = **Niemand gewinnt.**
finishing-abandons-hand = Niemand gewinnt. **Eine gewertete Runde zählt als verloren.**
finishing-decided = **Wer geblieben ist, hat gewonnen.**
finish-offered =
    { $names } { $count ->
        [one] möchte
       *[other] möchten
    } jetzt aufhören.
leaving-this-game = dieses Spiel
leaving-free = Du kannst { $game } ohne Nachteil verlassen.
leaving-abandons-hand = Verlässt du { $game }, **zählt eine gewertete Runde als verloren.**
leaving-loses = Verlässt du { $game }, **verlierst du die Partie.**
leaving-uncounted = Verlässt du { $game }, **kannst du es nicht noch einmal spielen.**
leaving-arranged = Verlässt du { $game }, **kannst du nicht zurück** und landest hinter allen, die bleiben.

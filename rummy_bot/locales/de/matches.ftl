## Refusals

refusal-arranged = Bei dieser Partie stehen Mitspielende, Zugzeit und Länge fest.
refusal-sealed = Andere spielen diese Karten noch. Protokoll, Analyse und Revanche gibt es darum erst <t:{ $until }:R>.
refusal-no-vote = Wie die Partie endet, entscheiden nur die, die sie begonnen haben. Du kannst jederzeit gehen und verlierst dabei nichts.
refusal-no-proposal = Diese Frage hat sich erledigt.
refusal-asked-already = Jemand möchte weiterspielen, darum kannst du das Ende in dieser Runde nicht noch einmal vorschlagen. „Letzte Runde“ kannst du weiterhin vorschlagen.
refusal-already-last = Das ist schon die letzte Runde.
refusal-too-many-hands = „Letzte Runde“ geht nur in den ersten 99 Runden. Mit `/rummy end` lässt sich die Partie weiterhin beenden.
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
button-last-hand = Letzte Runde
button-pause = Pause
button-resume = Weiterspielen
button-against-computers = Gegen Computer
button-with-friends = Mit Freunden
button-play-daily = Blatt des Tages
button-learn = Lernen
button-watch = Mich bei neuen Tischen erwähnen
button-unwatch = Mich nicht mehr erwähnen
button-new-table = Neuer Tisch
button-decline = Nein, danke
button-start-now = Trotzdem starten
button-wait = Warten
button-hand-over = Platz an den Computer geben
button-agree = Ja: { $what }
button-play-on = Nein, weiterspielen
button-any-channel = Jeden Kanal erlauben
button-post-play = Knopf „Spielen“ hier posten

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
play-open = Offene Tische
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

match-title = Partie pausieren oder beenden
match-paused = ⏸️ Pause. Die Zeit läuft { $when } weiter.
match-stalled = { $name } hat seit drei Tagen nicht gezogen. Der Computer kann den Platz bis zur Rückkehr übernehmen.
match-last-hand = Runde { $hand } ist die letzte.
match-next-timer = Ab der nächsten Runde gilt: { $timer }.
match-pause-about =
    Hält die Zeit bis zu 30 Minuten an. Du hast noch { $left ->
        [one] eine Pause
       *[other] { $left } Pausen
    }.
match-last-hand-about = Macht Runde { $hand } zur letzten. **Alles zählt:** Sieg, Statistik und Spielstärke.
match-end-about = Beendet die Partie sofort. **Nur die beendeten Runden zählen:** Niemand gewinnt oder verliert.
match-needs-all = Beidem müssen alle zustimmen. Wer innerhalb einer Zugzeit (ohne Zugzeit: eines Tages) nicht antwortet, stimmt zu.
match-timer-about = Eine längere Zugzeit gilt sofort, eine kürzere ab der nächsten Runde.
proposal-last-hand =
    { $names } { $count ->
        [one] möchte
       *[other] möchten
    } nach der laufenden Runde aufhören. Alles würde zählen.
proposal-end =
    { $names } { $count ->
        [one] möchte
       *[other] möchten
    } die Partie sofort beenden. Nur die beendeten Runden würden zählen.
proposal-passes = Sagt niemand Nein, ist das { $when } beschlossen.
proposal-defeated = { $mention }: { $name } möchte lieber weiterspielen, also geht die Partie weiter.
leaving-seat-plays-on = Der Computer spielt für dich weiter, und **das Ergebnis deines Platzes zählt für dich.** Liegst du zurück und die Partie wird nie beendet, kann sie für dich als verloren gelten.
leaving-no-result = Der Computer übernimmt deinen Platz. Die Runden, die du gespielt hast, zählen, sonst nichts.
leaving-loses = Außer dir ist niemand da, also endet die Partie. Du liegst zurück, darum **zählt sie als Niederlage.**
leaving-closes = Außer dir ist niemand da, also endet die Partie. Du verlierst nichts, und die beendeten Runden zählen.
leaving-uncounted = Damit gibst du dieses Spiel endgültig auf: **Du kannst es nicht noch einmal spielen.** Für deine Statistik zählt es nicht.
leaving-arranged = Der Computer spielt für dich weiter. Diese Partie wurde für eine Gruppe angesetzt, darum **kann dich das dort auch Punkte oder die nächste Partie kosten.**

## Befehle. Eine Hand heißt hier „Runde“, deshalb besteht ein Turnier aus Durchgängen.

command-event = Einen Turnierabend oder eine wöchentliche Liga veranstalten
command-nights = Ligatabellen, frühere Turniere und Saisons
option-name = Wie das Turnier heißt
option-rounds = Wie viele Durchgänge

## Was ein Turnier ist

night-unnamed = Turnierabend
night-format =
    { $mode } · { $rounds ->
        [one] 1 Durchgang
       *[other] { $rounds } Durchgänge
    } zu { $hands ->
        [one] 1 Runde
       *[other] { $hands } Runden
    } · { $size }er-Tische
night-duration =
    { $form ->
        [minutes] { $minutes } Minuten
        [both] { $hours } Std. { $minutes } Minuten
       *[hours]
            { $hours ->
                [one] 1 Stunde
               *[other] { $hours } Stunden
            }
    }
night-takes = Dauer: etwa { $duration }.
night-starts-at = Beginn: { $when } ({ $soon }).
night-help =
    { $off ->
        [True] Ohne Hilfe
       *[False] Hilfe ist erlaubt
    }
night-help-about = Kein Tipp, keine Markierung passender Karten und kein Blick in die Ablage.
night-round-time = Nach { $duration } ist die laufende Runde die letzte des Durchgangs.
night-organiser = Turnierleitung: { $mention }
night-scoring = Platz 1 am Tisch bringt { $top } Punkte, der letzte 0, dazwischen geht es in gleichen Schritten. Bei Gleichstand zählen mehr Tischsiege, dann die stärkeren Gegner.
night-event-about = Tippe in der Nachricht zum Turnier auf „Mitspielen“, um einen Platz zu bekommen.

## Einrichten

night-rounds =
    { $count ->
        [one] 1 Durchgang
       *[other] { $count } Durchgänge
    }
night-hands =
    { $count ->
        [one] 1 Runde je Durchgang
       *[other] { $count } Runden je Durchgang
    }
night-table-size = { $count }er-Tische
night-start =
    { $kind ->
        [now] Jetzt ({ $duration } Anmeldung)
       *[later] Beginn in { $duration }
    }
night-start-fixed = Beginn wie oben angegeben
night-name-title = Das Turnier benennen
night-name-label = Name
night-rounds-label = Durchgänge
night-hands-label = Runden
night-table-size-label = Tischgröße
night-timer-label = Zeit je Zug
night-no-help-label = Hilfe
night-date-title = Wann geht es los?
night-move-title = Nur diesen Abend verschieben
night-day-label = Tag
night-time-label = Uhrzeit
night-time-example = 20:30 oder 8 Uhr abends
night-zone-label = Deine Zeitzone
night-zone-example = Eine Stadt, ein Land oder MEZ
night-which-time = Morgens oder abends?
night-which-zone = Dazu passen mehrere Zeitzonen. Welche meinst du?
night-zone-now = Dort ist es jetzt { $time }.
night-date-again = Deine Eingabe habe ich nicht mehr. Gib den Termin bitte noch einmal ein.
night-announced = Wenn du selbst spielen willst, tippe in { $channel } auf **Mitspielen**.
night-open-title = Deine Turniere

## Die öffentliche Nachricht

night-coming =
    { $count ->
        [0] Noch hat sich niemand angemeldet.
       *[other] **Dabei ({ $count }):** { $names }
    }
night-and-more = { $names } und { $more } weitere
night-waiting = Es müssen mindestens zwei mitspielen. Sonst endet das Turnier { $when }.
night-seating = **Durchgang { $round } von { $rounds }**: Die Plätze werden verteilt.
night-playing = **Durchgang { $round } von { $rounds }** · die Zeit endet { $when }
night-last-hand = **Durchgang { $round } von { $rounds }** · die laufende Runde ist die letzte
night-break = **Durchgang { $round } von { $rounds }** beginnt { $when }.
night-trouble =
    ⚠️ { $why ->
        [permission] Ich brauche hier **Kanal ansehen**, **Nachrichten senden**, **Nachrichtenverlauf anzeigen**, **Dateien anhängen**, **Öffentliche Threads erstellen** und **Nachrichten in Threads senden**.
        [thread_limit] Dieser Server hat zu viele aktive Threads, einige müssen also geschlossen werden.
       *[refused] Discord hat den Thread eines Tisches abgelehnt, oder seine Nachricht wurde gelöscht.
    } Tippe danach auf **Leiten** und **Noch einmal**.
night-finished = Das Turnier ist zu Ende.
night-called-off = Dieses Turnier wurde abgesagt.
night-void = Die Moderation hat dieses Turnier annulliert. Es zählt nirgends.
night-late = Neu im nächsten Durchgang: { $count }
night-more-ranked = und { $more } weitere
night-alt = Tabelle.
night-alt-row = { $place }. { $name }, { $points }.
night-details = { $rounds } · Siege { $wins } · Gegner { $opposition }

## Am Tisch

night-table = Durchgang { $round }, Tisch { $table }
night-call = { $mentions } Die Karten sind gegeben. { $name }: { $table }
night-report = Punkte für Durchgang { $round }
night-got = { $name } **+{ $points }**
night-gone = { $name } hat keinen Zug gemacht: **0**
night-report-next = Ich erwähne euch, sobald der nächste Durchgang beginnt.
night-report-last = Das war der letzte Durchgang. Die Siegerehrung steht im Kanal, sobald alle Tische fertig sind.
night-report-missed = Wer gefehlt hat, setzt ab jetzt aus und kommt mit „Bin wieder da“ zurück.

## An eine Person

night-you-come = Du bist dabei. Ich erinnere dich vorher und erwähne dich, sobald dein Tisch bereit ist.
night-you-play = Dein Platz: **{ $table }**.
night-you-are-seated = Dein Tisch wird gerade eröffnet. Ich erwähne dich, sobald er bereit ist.
night-you-are-next = Du spielst in Durchgang { $round }. Ich erwähne dich, sobald dein Tisch bereit ist.
night-you-are-out = Du setzt gerade aus. Melde dich zurück, dann spielst du im nächsten Durchgang.
night-you-are-done = Das ist der letzte Durchgang. Die Siegerehrung folgt, wenn alle Tische fertig sind.
night-you-left = Du hast das Turnier verlassen und behältst deine Punkte. Über **Mein Tisch** in der Nachricht zum Turnier kommst du zurück.
night-you-left-table = Du hast deinen Tisch verlassen. Ab dem nächsten Durchgang kannst du wieder mitspielen.
night-you-withdrew = Du bist nicht mehr angemeldet.
night-leave-confirm = Der Computer übernimmt deinen Platz, und du landest hinter allen, die bleiben. Deine Punkte behältst du.

## An die Turnierleitung

night-counts =
    { $people ->
        [one] 1 Person ist dabei
       *[other] { $people } Personen sind dabei
    }{ $tables ->
        [0] .
        [one] , und 1 Tisch ist noch nicht fertig.
       *[other] , und { $tables } Tische sind noch nicht fertig.
    }
night-remove = Jemanden ausschließen …
night-readmit = Wieder zulassen …
night-removed = { $name } ist ausgeschlossen, bis du das aufhebst.
night-readmitted = { $name } darf wieder mitspielen.
night-stopping = Die Tische werden angehalten und gewertet.
night-next-confirm =
    { $tables ->
        [one] 1 Tisch ist
       *[other] { $tables } Tische sind
    } noch nicht fertig. Beim Anhalten verfällt die laufende Runde. Die beendeten Runden entscheiden über die Plätze im Turnier, die Partie zählt aber nicht für die Spielstärke. Mit **Letzte Runde** spielen alle noch zu Ende.
night-end-confirm = Das Turnier endet mit der Tabelle, wie sie jetzt ist. Tische, die noch spielen, hören auf und bringen keine Punkte.
night-skip-confirm = Der nächste Abend ist dann am { $when }. Wer angemeldet ist, bleibt es und bekommt Bescheid. Die Saison behält ihre Länge.
night-call-off-confirm = Noch hat niemand Punkte, das Turnier wird also abgesagt. Das lässt sich nicht zurücknehmen.

## Anderswo

night-stats = Turniere gewonnen: **{ $won }** von { $played }
permission-read-message-history = **Nachrichtenverlauf anzeigen**
permission-create-events = **Events erstellen**

## Knöpfe

button-night-join = Mitspielen
button-night-leave = Abmelden
button-night-leave-now = Turnier verlassen
button-night-table = Mein Tisch
button-standings = Tabelle
button-night-standings = { button-standings }
button-night-organise = Leiten
button-night-everyone = Alle
button-night-details = Details
button-night-league = Liga
button-night-download = CSV
button-night-past = Alle Turniere
button-night-back = Bin wieder da
button-night-go = Zum Turnier
button-night-previous = Vorige
button-night-further = Weitere
button-night-new = Neues Turnier
button-night-name = Name
button-night-date = Termin
button-night-repeat = Serie
button-night-format = Ablauf
button-night-edit = Ändern
button-night-skip = Aussetzen
button-night-announce = Turnier ankündigen
button-night-next = Durchgang { $round } starten
button-night-last-hand = Letzte Runde
button-night-stop = Tische anhalten
button-night-retry = Noch einmal
button-night-end = Turnier beenden
button-night-call-off = Absagen
button-night-stop-league = Liga beenden

## Ablehnungen

refusal-no-night = Dieses Turnier gibt es nicht mehr. Mit `/rummy event` richtest du ein neues ein.
refusal-night-over = Dieses Turnier ist vorbei.
refusal-night-begun = Dieses Turnier hat begonnen und lässt sich nicht mehr ändern.
refusal-night-moved-on = Das Turnier ist inzwischen weiter. Tippe auf **{ button-refresh }**.
refusal-night-full = Dieses Turnier ist voll: Es können höchstens { $most } mitspielen.
refusal-night-in-last-round = Der letzte Durchgang läuft schon, es gibt also keinen Platz mehr. Du kannst an jedem Tisch zuschauen.
refusal-night-needs-two = Für einen Durchgang müssen mindestens zwei dabei sein.
refusal-night-needs-channel = Ein Turnier braucht einen gewöhnlichen Textkanal, weil jeder Tisch einen Thread bekommt. Nimm `/rummy event` dort.
refusal-night-in-past = Der Beginn, <t:{ $when }:F>, ist schon vorbei. Wähle einen späteren.
refusal-night-name-too-long = Der Name eines Turniers hat höchstens { $most } Zeichen.
refusal-too-many-nights = Auf einem Server können höchstens { $most } Turniere zugleich offen sein. Beende erst eins oder sag es ab.
refusal-too-many-rounds = Ein Turnier hat 1 bis { $most } Durchgänge.
refusal-not-in-night = Du bist bei diesem Turnier nicht angemeldet.
refusal-not-an-entrant = Dieses Mitglied ist bei diesem Turnier nicht angemeldet.
refusal-removed-from-night = Die Turnierleitung hat dich ausgeschlossen und kann dich wieder zulassen.
refusal-may-not-organise = Ein Turnier richtet ein, wer Events oder den Server verwalten darf. Mit `/rummy-admin` lässt sich das für alle freigeben.
refusal-not-organiser = Das darf nur die Turnierleitung oder wer Events oder den Server verwaltet.
refusal-unknown-time = „{ $typed }“ kann ich nicht als Uhrzeit lesen. Öffne das Formular noch einmal und schreib sie so: 20:30.
refusal-unknown-zone = Die Zeitzone „{ $typed }“ kenne ich nicht. Öffne das Formular noch einmal und nenne dein Land.
refusal-zone-needed = Ich brauche deine Zeitzone. Öffne das Formular noch einmal und nenne dein Land oder deine Stadt.

## Erwähnungen an die Angemeldeten

night-notice =
    { $why ->
        [reminder] **{ $name }**
        [moved] **{ $name }** wurde verschoben.
        [skipped] **{ $name }** fällt diesmal aus.
        [too_few] Für **{ $name }** kamen keine zwei Leute zusammen.
        [offline] **{ $name }** konnte nicht beginnen, weil ich offline war. Tut mir leid!
       *[called_off] **{ $name }** findet nicht statt.
    }
night-notice-then =
    { $why ->
        [reminder] beginnt { $soon }.
       *[other] Der neue Termin ist { $when }, die Anmeldungen bleiben bestehen.
    }
night-notice-off = Das Turnier ist abgesagt.

## Eine Liga

night-league-title = Eine Liga: nächster Abend und Rhythmus
night-weeks-label = Wiederholen
night-length-label = Saison
league-weeks =
    { $weeks ->
        [0] Nicht wiederholen
        [1] Jede Woche
       *[other] Alle zwei Wochen
    }
league-length = { $length } Abende, die besten { $best } zählen
league-schedule =
    { $weeks ->
        [1] Jeden { $day }
       *[other] Jeden zweiten { $day }
    }, { $time } ({ $zone }{ $fixed ->
        [True] , ohne Sommerzeit
       *[False] {""}
    }) · { $length } Abende je Saison
league-night = Saison { $season } · Abend { $number } von { $length }
league-progress =
    { $over ->
        [True] **Saison { $season }** · Endstand
       *[False] **Saison { $season }** · nach { $played } von { $length } Abenden
    }
league-empty = Die Tabelle beginnt nach dem ersten Abend.
league-scoring = Es zählen die besten { $best } Abende.
league-champion =
    { $count ->
        [one] **{ $names }** gewinnt die Saison { $season }!
       *[other] **{ $names }** gewinnen die Saison { $season }!
    }
league-stopped = Diese Liga wurde beendet.
league-stop-confirm = Dieser Abend wird abgesagt, und es folgt keiner mehr. Die Saison endet mit der Tabelle, wie sie ist. Soll nur ein Abend ausfallen, nimm **Aussetzen**.

## Frühere Turniere

night-past-title = Turniere und Ligen
night-past-none = Hier wurde noch kein Turnier gespielt. Mit `/rummy event` richtest du eins ein.
night-choose = Ein früheres Turnier …
league-choose = Eine Ligatabelle …
league-season = Saison { $season } · { $name }
night-download = Diese Datei öffnet jede Tabellenkalkulation.
csv-night = Platz, Name, Punkte, Tischsiege, Gegner
csv-season = Platz, Name, Punkte, Turniersiege
csv-round = Durchgang { $round }

## /rummy-admin

switch-nights-for-all = Alle dürfen Turniere leiten

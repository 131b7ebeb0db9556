button-review = Analyse
button-review-first = Erster Fehler
button-review-next = Nächster Fehler
button-review-walk = Alle Züge
button-review-overview = Übersicht
button-review-show = Offen
button-review-hide = Verdeckt
review-other-hand = Andere Runde analysieren …
review-hand = Runde { $hand }
review-title = Analyse von Runde { $hand }
review-working = ⏳ Die fraglichen Züge werden geprüft. Das dauert ein paar Sekunden …
review-queued =
    ⏳ Vor deiner Analyse { $ahead ->
        [one] ist noch eine andere
       *[other] sind noch { $ahead } andere
    } dran. Der Rest erscheint dann hier.
review-method = Deine Züge, beurteilt nur nach dem, was du damals sehen konntest.
review-nothing-judged = Hier gibt es keinen Zug von dir, der sich beurteilen lässt.
review-accuracy = Genauigkeit
review-percent = { $figure } %
review-grade-best = Bestens
review-grade-good = Gut
review-grade-slip = Fehler
review-grade-mistake = Patzer
review-grade-none = Nicht beurteilt
review-grade-waiting = Wird geprüft
review-stats = 🎯 Genauigkeit deiner letzten Analysen: { $figures } %.
review-stats-earlier = Davor: { $figure } %.
alt-review-grades = Genauigkeit: { $accuracy }. Deine Züge: { $turns }.
alt-review-hand = { $name } hat { $cards }.

review-own-turn = **{ $turn }. Zug**
review-their-turn = **{ $name }, { $turn }. Zug**
review-loss =
    etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
review-played = **Du:** { $moves }
review-better = **Besser:** { $moves }
review-theirs = **{ $name }:** { $moves }
review-move-draw = ziehen
review-move-draw-card = { $cards } ziehen
review-move-take = { $cards } nehmen
review-move-dig = { $count } Karten bis { $card } nehmen
review-move-pass = passen
review-move-meld = { $cards } auslegen
review-move-lay-off = { $cards } anlegen
review-move-swap = { $cards } gegen den Joker tauschen
review-move-lay-many = { $count } Karten legen
review-move-regroup = umbauen und { $cards } legen
review-move-regroup-into = umbauen zu { $melds }
review-move-discard = { $cards } abwerfen
review-move-knock = klopfen und { $cards } abwerfen
review-move-big-gin = Big Gin
review-move-done = Zug beenden
review-move-out = fertig

why-goes-out = Du hättest alle Karten loswerden und die Runde beenden können.
why-goes-out-at-once = Du hättest alle Karten auf einmal loswerden können, und das zählt doppelt.
why-gin = Du hättest Gin haben können: Das bringt einen Bonus und lässt sich nicht unterbieten.
why-big-gin = Alle elf Karten passten zusammen, und Big Gin bringt den höchsten Bonus.
why-knock = Du hättest mit { $least } Restpunkten klopfen können, bevor die andere Hand besser wird.
why-lower-knock = So bleiben beim Klopfen { $least } Restpunkte, bei dir waren es { $mine }.
why-play-on = Wer mit { $mine } Restpunkten klopft, kann unterboten werden und verzichtet auf Gin.
why-pile-opens = Mit { $card } von der Ablage hättest du herauskommen können.
why-pile-plays = { $card } von der Ablage hättest du sofort auf den Tisch legen können.
why-pile-scores = Mit dem Griff zur Ablage hättest du { $points } Punkte ausgelegt.
why-pile-builds = Das bringt sofort { $points } Punkte. Danach ergeben { $more } verschiedene Karten eine Meldung, statt { $less }.
why-pile-joker = Auf der Ablage lag ein Joker, und der ersetzt jede Karte.
why-pile-melds = { $card } von der Ablage hätte dir { $meld } gebracht.
why-pile-lowers = Mit { $card } von der Ablage zählen deine losen Karten { $least } statt { $mine }.
why-pile-pairs = Mit { $card } von der Ablage hätte zur Meldung nur eine Karte gefehlt: { $outs }.
why-pile-no-meld = { $card } ergab keine Meldung, eine neue Karte war also die bessere Chance.
why-pile-too-many = Von der Ablage blieb dir { $cards } auf der Hand: { $points } Punkte gegen dich.
why-pile-can-wait = { $card } hättest du auch später nehmen können, mit mehr Karten darüber.
why-no-draw = Du hättest { $cards } legen können, ohne noch eine Karte zu ziehen.
why-draw-first = Nach dem Ziehen hättest du dasselbe legen können, mit einer Karte mehr zur Auswahl.
why-opens = Nach dem Herauskommen bleiben { $least } Punkte auf der Hand, du hast { $mine } behalten.
why-frees-joker = Im Tausch gegen { $card } hättest du einen Joker bekommen.
why-lays-more = So legst du { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    } mehr aus.
why-sheds-points = So bleiben { $least } Punkte auf der Hand, du hast { $mine } behalten.
why-hold-for-double =
    Mit nur { $count ->
        [one] einer losen Karte
       *[other] { $count } losen Karten
    } hättest du warten können, um alles auf einmal loszuwerden. Das zählt doppelt.
why-keep-joker = Auf der Hand hätte der Joker noch jedes Paar ergänzen können.
why-hold-back = { $cards } hättest du später legen können. Auf dem Tisch hilft das den anderen.
why-joker-thrown = Du hast einen Joker abgeworfen, und der ersetzt jede Karte.
why-breaks-meld = { $card } gehörte zu deiner Meldung { $meld }.
why-feeds-joker = Wer nach dir dran ist, kann { $card } gegen einen Joker auf dem Tisch tauschen.
why-feeds-table = { $card } passt an eine Meldung auf dem Tisch, und die anderen können anlegen.
why-feeds-pile = Mit { $card } lag eine ganze Meldung in der Ablage: { $meld }.
why-feeds-hand = Wer nach dir dran war, hatte { $cards } aufgenommen, und { $card } passt dazu.
why-more-outs =
    Für eine Meldung mit { $card } war noch im Spiel: { $outs }. Für { $other }: { $count ->
        [0] nichts
       *[other] nur { $fewer }
    }.
why-twin = Du hattest { $other } doppelt, und eine Meldung braucht die Karte nur einmal.
why-dead-pair = { $other } passte zu { $cards }, aber was zur Meldung fehlte, war schon weg: { $outs }.
why-goes-with-pile = { $card } passt zu { $cards } in der Ablage. Dort bietet das den anderen ein Paar.
why-needs-points = Zum Herauskommen brauchtest du { $least } Punkte. { $card } zählt { $mine }, { $other } nur { $theirs }.
why-higher-card = Beide Karten waren lose, aber { $other } zählt { $theirs } gegen dich und { $card } nur { $mine }.
why-scores-higher = Behalte die wertvollere Karte: Ausgelegt bringt { $card } bis zu { $mine } Punkte, { $other } nur { $theirs }.
why-more-runs = Beide Karten waren lose, aber { $card } passt in { $mine } Folgen und { $other } nur in { $theirs }.
why-spare-card = Deine Meldungen kamen ohne { $other } aus, und { $card } konnte noch in eine passen.
why-pile-nearer = Mit { $card } von der Ablage fehlen deiner Aufgabe { $least } statt { $mine } Karten.
why-pile-no-nearer = { $card } half deiner Aufgabe nicht, eine neue Karte war also die bessere Chance.
why-contract-further =
    Ohne { $card } { $mine ->
        [one] fehlt deiner Aufgabe eine Karte
       *[other] fehlen deiner Aufgabe { $mine } Karten
    }, ohne { $other } { $least ->
        [0] keine
       *[other] nur { $least }
    }.
why-contract-outs =
    Behältst du { $card }, hilft deiner Aufgabe auch: { $outs }. Behältst du { $other }: { $count ->
        [0] nichts weiter
       *[other] nur { $fewer }
    }.
why-wins-more = Es liegt an keiner einzelnen Karte. Nachgespielt gewinnt das { $more } von 100 Runden, dein Zug { $less }.
why-scores-more = Es liegt an keiner einzelnen Karte. Oft nachgespielt bringt das mehr Punkte.

refusal-nothing-to-review = An diesem Tisch hast du keine Runde zu Ende gespielt, also gibt es nichts zu analysieren.
refusal-review-busy = Deine letzte Analyse läuft noch. Versuch es wieder, wenn sie da ist.
refusal-too-many-reviews = Du bekommst { $most } neue Analysen pro Stunde. Die nächste geht <t:{ $until }:R>, fertige kannst du weiter ansehen.
refusal-reviews-crowded = Gerade warten zu viele Analysen. Versuch es in ein paar Minuten wieder.

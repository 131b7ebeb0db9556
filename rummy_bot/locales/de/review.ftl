button-review = Analyse
button-review-next = Nächster Moment
button-review-first = Zurück zum ersten
review-other-hand = Andere Runde analysieren …
review-hand = Runde { $hand }
review-title = Analyse von Runde { $hand }
review-working = ⏳ Deine Züge werden nachgespielt. Das dauert ein paar Sekunden …
review-queued =
    ⏳ Vor deiner Analyse { $ahead ->
        [one] ist noch eine andere
       *[other] sind noch { $ahead } andere
    } dran. Sie erscheint dann hier.
review-none = ✅ Keine teuren Momente: Keiner deiner Züge hat eindeutig Punkte gekostet.
review-method = Beurteilt nur nach dem, was du damals sehen konntest.
review-moment = Moment { $number } von { $count } · dein { $turn }. Zug
review-loss =
    etwa { $points } { $points ->
        [one] Punkt
       *[other] Punkte
    }
review-cost = **Verlust:** { $loss }
review-why = **Warum:** { $why }
review-certain = Die verpasste Chance ist sicher, ihr Wert geschätzt.
review-estimated = Beide Züge wurden oft zu Ende gespielt, nur mit dem, was du sehen konntest.
review-again = Dasselbe gab es in deinem { $turn }. Zug; diese Verluste addieren sich also nicht.
review-played = **Du:** { $moves }
review-better = **Besser:** { $moves }
review-holds =
    { $name } hatte { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }
review-move-draw = ziehen
review-move-take = { $cards } nehmen
review-move-dig = { $count } Karten bis { $card } nehmen
review-move-pass = passen
review-move-meld = { $cards } auslegen
review-move-lay-off = { $cards } anlegen
review-move-swap = { $cards } gegen den Joker tauschen
review-move-regroup = { $cards } spielen und den Tisch umbauen zu { $melds }
review-move-discard = { $cards } abwerfen
review-move-knock = klopfen und { $cards } abwerfen
review-move-big-gin = Big Gin
review-move-done = Zug beenden

why-goes-out = Du hättest alle Karten loswerden und die Runde beenden können.
why-goes-out-at-once = Du hättest alle Karten auf einmal loswerden können, und das zählt doppelt.
why-gin = Du hättest Gin haben können: Das bringt einen Bonus und lässt sich nicht unterbieten.
why-big-gin = Alle elf Karten passten zusammen, und Big Gin bringt den höchsten Bonus.
why-knock = Du hättest mit { $less } Restpunkten klopfen können, bevor die andere Hand besser wird.
why-lower-knock = So bleiben beim Klopfen { $less } Restpunkte, bei dir waren es { $more }.
why-play-on = Weiterspielen war mehr wert, als mit { $more } Restpunkten zu klopfen.
why-pile-opens = Mit { $cards } von der Ablage hättest du herauskommen können.
why-pile-plays = { $cards } von der Ablage hättest du sofort auf den Tisch legen können.
why-pile-scores = Mit der Ablage bis { $cards } hättest du { $more } Punkte auf den Tisch gebracht.
why-pile-joker = Auf der Ablage lag ein Joker, und der ersetzt jede Karte.
why-pile-melds = { $cards } von der Ablage hätte in eine Meldung auf deiner Hand gepasst.
why-pile-no-meld = { $cards } ergab keine Meldung, eine neue Karte war also die bessere Chance.
why-pile-too-many = Mit so vielen aufgenommenen Karten blieben dir { $more } Punkte auf der Hand.
why-no-draw = Du hättest ohne Ziehen spielen können; so hattest du nur eine Karte mehr loszuwerden.
why-draw-first = Nach dem Ziehen hättest du immer noch alles Passende spielen können, mit einer Karte mehr zur Auswahl.
why-opens = Du hättest herauskommen können, und was auf dem Tisch liegt, zählt nicht mehr gegen dich.
why-frees-joker = Im Tausch gegen { $cards } hättest du einen Joker bekommen.
why-sheds-points = So bleiben { $less } Punkte auf deiner Hand, du hast { $more } behalten.
why-hold-for-double = Mit dem Auslegen war die Chance weg, alles auf einmal loszuwerden, was doppelt zählt.
why-keep-joker = Auf der Hand hätte der Joker noch jedes Paar ergänzen können.
why-hold-back = Mit { $cards } auf deiner Hand hätte niemand sonst etwas anfangen können.
why-joker-thrown = Du hast einen Joker abgeworfen, und der ersetzt jede Karte.
why-breaks-meld = { $cards } gehörte zu einer Meldung auf deiner Hand.
why-feeds-joker = Wer nach dir dran ist, kann { $cards } gegen einen Joker auf dem Tisch tauschen.
why-feeds-table = { $cards } passt an eine Meldung auf dem Tisch: Wer nach dir dran ist, kann die Karte anlegen.
why-feeds-hand = Wer nach dir dran war, hatte offen { $cards } aufgenommen und konnte deinen Abwurf wohl gebrauchen.
why-more-outs =
    Mit { $cards } auf der Hand { $more ->
        [one] hätte dir eine verdeckte Karte
       *[other] hätten dir { $more } verdeckte Karten
    } eine neue Meldung gebracht, so aber { $less ->
        [0] keine
       *[other] nur { $less }
    }.
why-higher-card = { $cards } gehörte zu keiner Meldung und zählt { $more } gegen dich, dein Abwurf zählte nur { $less }.
why-wins-more = Von hier zu Ende gespielt gewinnt das { $more } von 100 Runden, dein Zug { $less }.
why-scores-more = Von hier zu Ende gespielt bringt das im Schnitt mehr Punkte.

refusal-nothing-to-review = An diesem Tisch hast du keine Runde zu Ende gespielt, also gibt es nichts zu analysieren.
refusal-review-busy = Deine letzte Analyse läuft noch. Versuch es wieder, wenn sie da ist.
refusal-too-many-reviews = Du bekommst { $most } neue Analysen pro Stunde. Die nächste geht <t:{ $until }:R>, fertige kannst du weiter ansehen.
refusal-reviews-crowded = Gerade warten zu viele Analysen. Versuch es in ein paar Minuten wieder.

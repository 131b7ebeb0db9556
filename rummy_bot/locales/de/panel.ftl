panel-lobby = Am Tisch: { $names }. Deine Karten erscheinen hier, sobald { $name } das Spiel startet.
panel-lobby-host = Am Tisch: { $names }. Tippe auf **Starten**, wenn alle da sind.
panel-waiting = **{ $name }** ist dran …
panel-away = Der Computer spielt für dich. Tippe auf einen Knopf, um wieder zu übernehmen.
panel-timed-out = ⏰ Zeit um, dein Zug wurde beendet. Nächstes Mal übernimmt der Computer.
panel-back = Willkommen zurück. Du spielst wieder selbst.
panel-may-claim = Willst du { $card }? Schnell **klopfen**!
panel-claimed = Du hast für { $card } geklopft.
panel-opening = Zum Rauskommen: **{ $points } / { $minimum }**
panel-opening-clean =
    Zum Rauskommen: { $minimum ->
        [0] eine Dreierfolge
       *[other] **{ $points } / { $minimum }** und eine Dreierfolge
    } ohne Joker
panel-opened = **{ $points }** Punkte ausgelegt ✓
panel-deadwood = Restpunkte: **{ $points }**.
panel-deadwood-after = Restpunkte ohne { $card }: **{ $left }**.
panel-deadwood-about =
    Restpunkte zählen deine Karten außerhalb von Meldungen. { $limit ->
        [0] Diesmal darfst du nur ganz ohne klopfen.
       *[other] Mit höchstens { $limit } darfst du klopfen.
    }
panel-short-stock =
    { $mode ->
        [gin] Bei zwei Karten im Stapel: unentschieden.
        [rum500] Mit dem Stapel endet die Runde.
       *[other] Ist der Stapel leer, zählt die Runde nicht.
    }
panel-cards-menu = Karten wählen: { $first } … { $last }
panel-lift-menu = Meldungen aufheben …
panel-rearranged = Der Tisch ist für deine Karten umgebaut.
panel-sorted = { $order }.
panel-cut-short = Du hast gezogen, darum wurde der Rest deiner Liste nicht gespielt. Sieh dir erst die Karte an.
panel-expired = Nicht mehr aktuell? Tippe auf einen Knopf.
panel-older = Deine Karten sind jetzt in einer anderen Nachricht.
panel-next-soon = Die nächste Runde beginnt, wenn alle bereit sind, spätestens { $when }.
panel-ready = Du bist bereit. Wir warten auf { $names }; weiter geht es spätestens { $when }.
panel-seat = **{ $name }** { $points }, { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }
panel-cards = { $count } Karten
panel-selected = Gewählt: { $cards }.
panel-oklahoma =
    { $limit ->
        [0] Nur Gin beendet die Runde
       *[other] Klopfen bis **{ $limit }**
    }{ $double ->
        [yes] , zählt **doppelt**.
       *[no] .
    }
panel-depth =
    { $more ->
        [0] Nur { $card }
        [one] { $card } und 1 Karte darüber
       *[other] { $card } und { $more } Karten darüber
    }{ $playable ->
        [yes] {" "}✓ spielbar
       *[no] {""}
    }
panel-depths =
    { $count ->
        [0] Tiefer in die Ablage greifen …
       *[other] Tiefer greifen: { $count } spielbar ✓
    }
panel-depths-deeper = Noch tiefer greifen …
panel-hand-over = Runde { $hand } ist vorbei.
panel-match-over = Die Partie endete mit Runde { $hand }.

page-more = Was möchtest du tun?
page-place = Tippe auf eine Karte und dann auf ihren neuen Platz.
page-lift = Wähle die Meldungen, die du auflösen willst. Ihre Karten legst du dann zusammen mit deinen neu aus.
page-pile =
    { $count ->
        [0] Die Ablage ist leer.
       *[other] Die Ablage, von oben: { $cards }
    }
page-story = Noch ist nichts passiert.
page-place-deadwood = Meldungen ordnen sich von selbst. Tippe auf eine andere Karte und dann auf ihren Platz.
page-place-where = Tippe auf den neuen Platz für { $cards }.
page-shuffle =
    Die Karten stehen vor dem ersten Zug fest. Nach der Runde siehst du den Startwert, und dessen SHA-256 muss dieser Hash sein.
    Hash von Runde { $hand }: `{ $hash }`
page-seed = Startwert von Runde { $hand }: `{ $seed }`
page-joker = Wo soll der Joker liegen?

ask-lay-off = Wohin mit { $card }?
ask-swap = Welchen Joker willst du?
ask-joker = Ein Joker ersetzt jede Karte. Wirklich abwerfen?
ask-gin = Du hast Gin! Wirklich abwerfen und weiterspielen, statt zu klopfen?
ask-knock = Du hast einen Gin, der mehr bringt. Wirklich mit dieser Karte klopfen?

prompt-offer = { $card } **nehmen** oder **passen**?
prompt-draw = Tippe auf **Ziehen**.
prompt-draw-or-take = **Ziehen** oder { $card } **nehmen**?
prompt-draw-or-use = **Ziehen**, oder { $card } **nehmen** und sofort ausspielen.
prompt-drew = Du hast { $card } gezogen.
prompt-dealer = Als Geber ziehst du nicht.
prompt-last-card = { $card } **abwerfen** und Schluss machen!
prompt-big-gin = Alles in Meldungen: **Big Gin**!
prompt-discard = Wähle eine Karte zum Abwerfen.
prompt-lay-off-or-discard = Wähle eine Karte zum Anlegen oder Abwerfen.
prompt-discard-or-other = { $card } **abwerfen** oder eine andere wählen.
prompt-discard-or-more = **Abwerfen** oder weitere Karten wählen.
prompt-tap = Tippe auf { $buttons }.
prompt-meld-these = **Auslegen** legt { $melds }.
prompt-swap = **Tauschen** bringt einen Joker.
prompt-swap-or-lay-off = **Tauschen** bringt einen Joker, **Anlegen** nicht.
prompt-other-cards = Wähle mehr oder andere Karten.
prompt-one-card = Wähle nur eine Karte zum Abwerfen.
prompt-more-cards-or = Wähle mehr Karten oder tippe auf **{ $button }**.
prompt-result = Unter **Ergebnis** geht es weiter.
prompt-clean-run = Noch eine Dreierfolge ohne Joker **auslegen**, sonst **Rückgängig**.
prompt-keep-opening =
    { $waiver ->
        [yes] Noch { $points } **auslegen** oder gleich Schluss machen.
       *[no] Noch { $points } **auslegen**, sonst **Rückgängig**.
    }
prompt-use-taken = Bring jetzt { $card } auf den Tisch.
prompt-joker = Bring jetzt den Joker auf den Tisch.
prompt-joker-new-meld = Der Joker muss in eine neue Meldung.
prompt-knock = Du darfst **klopfen**.
prompt-robber =
    { $opened ->
        [yes] **Ziehen**, oder Karten wählen und **auslegen**: Ich finde den Platz.
       *[no] Tippe auf **Ziehen**.
    }
prompt-robber-pass = **Auslegen**, oder mit **Fertig** passen.
prompt-robber-done = Tippe auf **Fertig** oder wähle Karten.
prompt-tray = Aufgehoben: { $cards }.
prompt-turn = **Du bist dran.**
prompt-can-open = Mit { $points } Punkten kannst du **auslegen**.
prompt-stuck = So geht der Zug nicht auf: **Rückgängig**.
prompt-tray-how = Alle wieder **auslegen** oder **anlegen**, gern mit eigenen Karten.
list-or = { $first } oder { $last }
alt-held-meld = eine Meldung aus { $cards }
alt-held-loose = einzeln: { $cards }

## Warum ein Knopf grau ist, der eine Karte nennt

grey-take-open = Mit { $card } kannst du nicht rauskommen.
grey-take-play = { $card } könntest du nicht sofort spielen.
grey-opening = Erst { $points } von { $minimum } Punkten.
grey-opening-clean = Erst { $points } von { $minimum } Punkten, und keine Dreierfolge ohne Joker.
grey-clean-run = Zum Rauskommen fehlt eine Dreierfolge ohne Joker.
grey-joker = Der Joker hätte keinen Platz.
grey-owed = { $card } hätte keinen Platz.
grey-stuck = Nach **{ $button }** säßest du fest.
grey-taken = { $card } hast du eben genommen.
grey-not-yet = Abwerfen geht noch nicht.
grey-skips = **Abwerfen** ließe das aus.
grey-joker-discard = Einen Joker behält man besser.
grey-gin = Dein Gin bringt mehr.
grey-plays-on = Mit **Abwerfen** spielst du weiter.
grey-deadwood = Ohne { $card } blieben nur { $left }.

## Tipp

suggest-draw = zieh vom Stapel
suggest-take = nimm { $card }
suggest-pass = passe
suggest-meld = leg { $cards } aus
suggest-regroup = bau den Tisch für die gewählten Karten um
suggest-lay-off = leg { $card } an
suggest-swap = tausche { $card } gegen einen Joker
suggest-discard = wirf { $card } ab
suggest-knock = klopfe mit { $card }
suggest-big-gin = mach Big Gin
suggest-done = beende deinen Zug
suggest-undo = nimm das zurück
suggest-claim = 💡 { $card } hilft dir weiter. Tippe auf **Klopfen**.
suggest-no-claim = 💡 Lass { $card } liegen: Die Karte bringt dir zu wenig.
suggest-tap = Tippe auf **{ $button }**
suggest-take-deep = nimm die Ablage bis { $card }

because-pile-makes-meld = Das ergibt eine Meldung
because-pile-opens = Damit kannst du erstmals auslegen
because-pile-lays-off = Die Karte passt auf den Tisch
because-pile-lowers-deadwood = Das senkt deine Restpunkte
because-pile-helps = Die Karte passt zu deinen
because-pile-no-use = { $card } nützt dir gerade nichts
because-nothing-to-take = Es gibt nichts zu nehmen
because-opens = { $points } Punkte reichen zum Rauskommen
because-goes-out = Damit machst du Schluss
because-sheds-points =
    So wirst du { $points ->
        [one] 1 Punkt
       *[other] { $points } Punkte
    } los
because-frees-joker = So nutzt du den Joker besser
because-nothing-to-lay = Mehr auszulegen lohnt sich nicht
because-high-and-loose = Die Karte zählt viel und passt nirgends
because-loose = Die Karte passt zu keiner deiner anderen
because-twin = Du hast sie doppelt
because-rank-gone = Die Karten für den Satz sind weg
because-run-gone = Die Karten für die Folge sind weg
because-safe = Wer nach dir kommt, braucht sie wohl nicht
because-least-useful = Die Karte kannst du am ehesten entbehren
because-hold-for-gin = Auf Gin zu warten bringt mehr als Klopfen
because-low-deadwood = Deine Restpunkte liegen nur bei { $points }
because-gin = Du hast gar keine Restpunkte


button-take-card = { $card } nehmen
button-claim-card = Für { $card } klopfen
button-meld-card = { $card } auslegen
button-lay-off-card = { $card } anlegen
button-swap-card = { $card } tauschen
button-discard-card = { $card } abwerfen
button-knock-card = Mit { $card } klopfen
button-joker = ★ umlegen
button-story = Züge
button-place = Karten umstecken
button-arranged = Fertig
button-to-hand = Zurück
button-result = Ergebnis
button-last-result = Letztes Ergebnis
button-lift = Aufheben
button-deadwood = Punkte?
button-refresh = Aktualisieren
button-undo = Rückgängig
button-next-game = Nächste Partie
button-play-here = Hier zeigen
button-shuffle = Mischung
button-meld-cramped = Legen
button-sort-cramped = Sort.

sort-own = Sortierung: deine eigene


refusal-take-leads-nowhere =
    { $reason ->
        [clean] { $card } müsstest du sofort spielen, kannst aber noch nicht rauskommen. Dazu gehört auch eine Dreierfolge ohne Joker. Tippe auf **Ziehen**.
        [open] { $card } müsstest du sofort spielen, hast aber noch keine { $minimum } Punkte zum Rauskommen. Tippe auf **Ziehen**.
       *[play] { $card } müsstest du sofort spielen, und das geht nicht. Tippe auf **Ziehen**.
    }
refusal-no-help = An diesem Tisch wird ohne Hilfe gespielt.

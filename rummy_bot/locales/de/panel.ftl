panel-lobby = Am Tisch: { $names }. Deine Karten erscheinen hier, sobald { $name } das Spiel startet.
panel-lobby-host = Am Tisch: { $names }. Tippe auf **Starten**, wenn alle da sind.
panel-waiting = **{ $name }** ist dran …
panel-away = Der Computer spielt für dich. Tippe irgendwo, um wieder zu übernehmen.
panel-timed-out = ⏰ Die Zeit war um, darum hat der Computer deinen letzten Zug beendet. Beim nächsten Mal übernimmt er deinen Platz.
panel-back = Willkommen zurück. Du spielst wieder selbst.
panel-may-claim = Willst du { $card }? Dann tippe auf **Klopfen**, bevor gezogen wird.
panel-claimed = Du hast für { $card } geklopft. Du bekommst die Karte, wenn niemand vor dir sie will.
panel-opening = Rauskommen: **{ $points } / { $minimum }**
panel-opened = Rauskommen: **{ $points } / { $minimum }** ✓
panel-deadwood = Restpunkte: **{ $points }**
panel-deadwood-after = Restpunkte: { $points }, ohne { $card } noch **{ $left }**
panel-deadwood-about = Restpunkte sind der Wert deiner Karten außerhalb von Meldungen. Mit höchstens 10 darfst du klopfen.
panel-short-stock =
    { $mode ->
        [gin] Liegen nur noch zwei Karten im Stapel, endet die Runde unentschieden.
       *[other] Ist der Stapel leer, endet die Runde ohne Wertung.
    }
panel-cards-menu = Karten wählen: { $first } … { $last }
panel-lift-menu = Meldungen aufheben …
panel-move-joker = Joker umlegen …
panel-rearranged = Der Tisch ist für deine Karten umgebaut. Spiel weiter, oder tippe auf **Fertig** oder **Rückgängig**.
panel-sorted = { $order }.
panel-cut-short = Du hast gezogen, darum wurde der Rest deiner Liste nicht gespielt. Sieh dir erst die Karte an.
panel-expired = Diese Ansicht aktualisiert sich nicht mehr von selbst. Tippe auf einen beliebigen Knopf.
panel-next-begun = Die nächste Runde läuft schon. Tippe auf **Nächste Runde**, um deine Karten zu sehen.
panel-next-soon = Die nächste Runde beginnt, wenn alle bereit sind, spätestens { $when }.
panel-ready = Du bist bereit. Wir warten auf { $names }; weiter geht es spätestens { $when }.

page-more = Was möchtest du tun?
page-place = Tippe auf die Karte, hinter die du { $cards } stecken willst.
page-lift = Wähle die Meldungen, die du auflösen willst. Ihre Karten legst du dann zusammen mit deinen neu aus.
page-pile =
    { $count ->
        [0] Die Ablage ist leer.
       *[other] Die Ablage, von oben: { $cards }
    }

ask-lay-off = Wohin mit { $card }?
ask-swap = Welchen Joker willst du?
ask-joker = Ein Joker ersetzt jede Karte. Wirklich abwerfen?
ask-gin = Du hast Gin! Wirklich abwerfen und weiterspielen, statt zu klopfen?
ask-knock = Du hast einen Gin, der mehr bringt. Wirklich mit dieser Karte klopfen?

prompt-offer = **Du bist dran.** Die erste offene Karte, { $card }, **nehmen** oder **passen**?
prompt-draw = **Du bist dran.** Tippe auf **Ziehen**.
prompt-draw-or-take = **Du bist dran.** Eine Karte **ziehen** oder { $card } **nehmen**?
prompt-draw-or-use = **Du bist dran.** Eine Karte **ziehen**, oder { $card } **nehmen** und sofort ausspielen.
prompt-drew = Du hast { $card } gezogen.
prompt-dealer = **Du bist dran.** Als Geber hast du eine Karte mehr und ziehst nicht.
prompt-last-card = Wähle { $card } und tippe auf **Abwerfen**, dann bist du alle Karten los!
prompt-big-gin = Alle deine Karten sind in Meldungen: Tippe auf **Big Gin**!
prompt-meld = Wähle Karten zum **Auslegen** oder eine zum **Abwerfen**. **Tipp** hilft dir.
prompt-play = Wähle Karten zum **Auslegen** oder **Anlegen**, oder eine zum **Abwerfen**.
prompt-keep-opening =
    { $waiver ->
        [yes] Zum Rauskommen fehlen noch { $points }: weiter **auslegen** oder gleich alle Karten loswerden. Sonst **Rückgängig**.
       *[no] Zum Rauskommen fehlen noch { $points }: weiter **auslegen**, sonst **Rückgängig**.
    }
prompt-use-taken = Bring jetzt { $card } auf den Tisch, oder leg die Karte mit **Rückgängig** zurück.
prompt-joker = Jetzt den Joker **auslegen** oder **anlegen**, sonst **Rückgängig**.
prompt-joker-new-meld = Jetzt den Joker in einer neuen Meldung **auslegen**, sonst **Rückgängig**.
prompt-gin = Wähle eine Karte zum **Abwerfen**.
prompt-knock = Du darfst **klopfen**. Oder wähle eine Karte zum **Abwerfen** und spiel weiter.
prompt-robber =
    { $opened ->
        [yes] **Du bist dran.** Wähle Karten und tippe auf **Auslegen**, ich finde einen Platz dafür. Oder **Ziehen**.
       *[no] **Du bist dran.** Wähle Karten zum **Auslegen**, um rauszukommen, oder **Ziehen**.
    }
prompt-robber-pass = **Du bist dran.** Wähle Karten zum **Auslegen**, oder passe mit **Fertig**.
prompt-robber-done = Wähle Karten zum **Auslegen**, oder tippe auf **Fertig**.
prompt-tray = Aufgehoben: { $cards }. Alle wieder **auslegen** oder **anlegen**, gern mit eigenen Karten, oder **Zurücksetzen**.

## Tipp

suggest = 💡 { $what }: { $why }. Tippe auf **{ $button }**.
suggest-draw = zieh vom Stapel
suggest-take = nimm { $card }
suggest-pass = passe
suggest-meld = leg { $cards } aus
suggest-regroup = bau den Tisch für die gewählten Karten um
suggest-lay-off = leg { $card } bei { $meld } an
suggest-swap = tausche { $card } gegen den Joker in { $meld }
suggest-discard = wirf { $card } ab
suggest-knock = klopfe mit { $card }
suggest-big-gin = mach Big Gin
suggest-done = beende deinen Zug
suggest-undo = nimm das zurück
suggest-claim = 💡 { $card } hilft dir weiter. Tippe auf **Klopfen**.
suggest-no-claim = 💡 Lass { $card } liegen: Die Karte bringt dir zu wenig.

because-pile-makes-meld = Das ergibt eine Meldung
because-pile-opens = Damit kommst du raus
because-pile-lays-off = Die Karte passt auf den Tisch
because-pile-lowers-deadwood = Das senkt deine Restpunkte
because-pile-helps = Die Karte passt zu deinen
because-pile-no-use = { $card } nützt dir gerade nichts
because-nothing-to-take = Es gibt nichts zu nehmen
because-opens = Damit kommst du mit { $points } Punkten raus
because-goes-out = Damit machst du Schluss
because-sheds-points = So wirst du { $points } Punkte los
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

setting-cards-as-words =
    { $on ->
        [True] Karten in Worten, für Screenreader
       *[False] Karten als Symbole
    }

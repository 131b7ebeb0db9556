## Die Regeln

refusal-unknown-move = Den Zug „{ $text }“ kenne ich nicht. Versuch `ziehen`, `nehmen`, `Karo 5-7 auslegen`, `Herz 9 anlegen` oder `Kreuz König abwerfen`.
refusal-unknown-card = „{ $text }“ ist keine Karte. Schreib Karten so: `Herz Dame`, `Pik 7`, `K♦` oder `Joker`.
refusal-malformed-move = Diesen Zug schreibt man so: `{ $example }`.
refusal-hand-over = Diese Runde ist vorbei. Tippe auf **Nächste Runde**.
refusal-match-over = Diese Partie ist vorbei.
refusal-not-your-turn = Du bist noch nicht dran.
refusal-not-in-this-game = Diesen Zug gibt es in diesem Spiel nicht. **Tipp** zeigt, was geht.
refusal-not-in-hand = Du hast { $card } nicht auf der Hand.
refusal-nothing-to-undo = Es gibt nichts rückgängig zu machen. Gezogen ist gezogen.
refusal-draw-first = Du brauchst erst eine Karte: Tippe auf **Ziehen**.
refusal-already-drew = Du hast deine Karte für diesen Zug schon.
refusal-no-draw-now = Jetzt darfst du nicht ziehen. Spiel aus der Hand, oder tippe auf **Rückgängig**.
refusal-stock-empty = Der Stapel ist leer. Spiel aus der Hand, oder passe mit **Fertig**.
refusal-pile-empty = Die Ablage ist leer. Tippe auf **Ziehen**.
refusal-meld-too-short = Eine Meldung braucht mindestens drei Karten. Wähle mehr aus.
refusal-two-naturals = Eine Meldung braucht zwei Karten, die keine Joker sind.
refusal-too-many-jokers = An diesem Tisch hat eine Meldung höchstens { $most ->
        [one] einen
       *[other] zwei
    } Joker.
refusal-set-too-long = Ein Satz hat höchstens vier Karten. Wähle weniger aus.
refusal-set-repeats-suit = In einem Satz darf keine Farbe doppelt sein. Wähle die doppelte Karte ab.
refusal-not-a-meld = { $cards } ist keine Meldung. Wähle gleiche Werte oder eine Folge.
refusal-no-such-meld = Auf dem Tisch liegt keine Meldung { $meld }.
refusal-does-not-fit = { $card } passt nicht an Meldung { $meld }.
refusal-no-joker-to-swap = In dieser Meldung steht kein Joker für { $card }.
refusal-strict-set-swap = An diesem Tisch gibt ein Satz seinen Joker erst für die vierte Farbe her. Du musst erst die dritte **anlegen**.
refusal-not-opened =
    { $minimum ->
        [0] Du musst erst selbst etwas **auslegen**.
       *[other] Du musst erst mit eigenen Meldungen rauskommen: Du hast { $points } von { $minimum } Punkten.
    }
refusal-opening-too-low = Das sind { $points } Punkte; zum Rauskommen brauchst du { $minimum }. Leg mehr aus, oder tippe auf **Rückgängig**.
refusal-no-clean-run = Zum Rauskommen brauchst du auch eine Folge mit drei echten Karten nebeneinander. Leg eine aus, oder **Rückgängig**.
refusal-joker-owed = Den getauschten Joker musst du noch in diesem Zug **auslegen** oder **anlegen**. Sonst: **Rückgängig**.
refusal-joker-owed-to-new-meld = An diesem Tisch musst du einen getauschten Joker in einer neuen Meldung **auslegen**. Sonst: **Rückgängig**.
refusal-taken-card-unused = Du hast { $card } genommen und musst die Karte in diesem Zug ausspielen. Oder tippe auf **Rückgängig** und zieh.
refusal-taken-card-discarded = Du hast { $card } eben genommen und darfst die Karte nicht abwerfen. Wähle eine andere, oder **Rückgängig**.
refusal-final-discard = An diesem Tisch wird die letzte Karte abgeworfen. Behalte eine zurück.
refusal-no-claim-now = Für diese Karte kannst du jetzt nicht klopfen.
refusal-already-claimed = Für diese Karte hast du schon geklopft.
refusal-take-or-pass = Du musst erst die offene Karte **nehmen** oder **passen**.
refusal-must-draw = Bei dieser Karte habt ihr beide gepasst. Tippe auf **Ziehen**.
refusal-no-pass-now = Passen kannst du nur bei der ersten offenen Karte.
refusal-too-much-deadwood = Dann bleiben { $points } Restpunkte, zum Klopfen dürfen es höchstens { $limit } sein. Wähle eine andere Karte, oder **Abwerfen**.
refusal-not-big-gin = Für Big Gin müssen alle elf Karten in Meldungen sein.
refusal-card-left-table = Jede Karte muss auf dem Tisch bleiben. Es fehlt: { $cards }.
refusal-play-or-draw = Spiel mindestens eine Karte aus der Hand, oder tippe auf **Ziehen**. Hast du nur umgebaut, dann erst auf **Rückgängig**.

## Die eigene Ansicht

refusal-stale = Nichts gespielt: Das Spiel war schon weiter, als dieser Knopf zeigte. So steht es jetzt.
refusal-claims-open = Die anderen dürfen noch für den Abwurf klopfen. In { $seconds } s kannst du ziehen.
refusal-off-script = Das jetzt noch nicht. So geht es weiter:
refusal-regroup-yourself = Diese Karten allein sind keine Meldung. Mit **Umbauen** hebst du Meldungen vom Tisch auf.
refusal-select-cards = Tippe erst auf die Karten, die du meinst.
refusal-select-one = Wähle dafür genau eine Karte. Nochmal tippen wählt eine Karte ab.
refusal-fits-nowhere = { $card } passt an keine Meldung auf dem Tisch.
refusal-swaps-nowhere = Auf dem Tisch steht kein Joker für { $card }.
refusal-swap-instead = { $card } lässt sich nicht anlegen, aber ein Joker steht dafür. Tippe auf **Tauschen**.
refusal-no-table-possible = Alle diese Karten passen auf keine Weise auf den Tisch. Wähle andere, oder tippe auf **Tipp**.
refusal-no-table-found = Ich finde keinen Platz für diese Karten, doch es kann einen geben. Wähle weniger, oder tippe auf **Umbauen**.
refusal-tray-not-empty = Es sind noch Karten aufgehoben. Du musst sie **auslegen**, oder tippe auf **Zurücksetzen**.
refusal-text-too-long = Das ist zu lang: Ein getippter Zug hat höchstens { $most } Zeichen.

## Tische

refusal-no-table = Diesen Tisch gibt es nicht mehr. Beginne mit `/rummy play`.
refusal-wrong-code = Auf diesem Server hat kein Tisch diesen Code. Er hat sechs Buchstaben und steht im Thread des Spiels.
refusal-table-closed = Dieses Spiel ist vorbei. Wer dabei war, kann dort eine Revanche fordern; ein neues beginnt mit `/rummy play`.
refusal-table-damaged = Tut mir leid: Dieses Spiel ist beschädigt und wurde beiseitegelegt. Beginne ein neues mit `/rummy play`.
refusal-table-full = Dieser Tisch ist voll. Du kannst zuschauen, vor dem Start um mehr Plätze bitten oder mit `/rummy play` selbst einen eröffnen.
refusal-channel-busy = Hier läuft schon ein Spiel. `/rummy hand` zeigt deine Karten darin. Ein weiteres kannst du in einem Textkanal beginnen.
refusal-channel-not-allowed = Auf diesem Server beginnen Spiele in { $channels }.
refusal-not-seated = Du hast an diesem Tisch keinen Platz. Du kannst mitspielen, falls einer frei ist, oder mit `/rummy play` selbst beginnen.
refusal-not-host = Das kann nur, wem der Tisch gehört: { $name }.
refusal-not-started = Das Spiel hat noch nicht begonnen.
refusal-already-started = Das Spiel hat schon begonnen. `/rummy hand` zeigt deine Karten.
refusal-already-seated = { $name } sitzt schon am Tisch. Wähle jemand anderen.
refusal-seat-gone = Diesen Platz hat jemand anderes übernommen, und einen zweiten gibt es in einer Partie nicht. Warte auf die Revanche.
refusal-seats-taken = Es spielen schon { $people } mit, so viele Plätze braucht der Tisch mindestens.
refusal-too-many-for-mode = { $mode } hat nur { $most } Plätze. Wähle ein anderes Spiel oder weniger Mitspieler.
refusal-preset-of-other-mode = Diese Vorlage gehört zum Spiel „{ $mode }“. Lass das Spiel oder die Vorlage weg.
refusal-not-invited = Diese Einladung gilt jemand anderem. Frag nach dem Code des Tisches und nimm `/rummy join`.
refusal-not-asking = Diese Anfrage ist schon beantwortet.
refusal-no-rematch-yet = Die Revanche beginnt, wer mitgespielt hat; dann kannst du einsteigen. Oder eröffne mit `/rummy play` selbst einen Tisch.
refusal-seats-on-hold = In dieser Runde kann niemand Neues einsteigen. Versuch es danach noch einmal.
refusal-still-asking = Du hast schon gefragt. { $name } kann dich mitspielen lassen oder mit `/rummy invite` einladen.
refusal-removed = Du wurdest von diesem Tisch entfernt und kannst dich nicht wieder dazusetzen.
refusal-friend-removed = { $name } wurde von diesem Tisch entfernt. Neu einladen kann nur, wer den Tisch leitet, und nur vor dem Start.
refusal-declined = { $name } möchte diese Partie so zu Ende spielen. Du kannst zuschauen und bei der Revanche einsteigen.
refusal-too-many-tables = Du sitzt an { $most } Tischen, mehr geht nicht. Beende oder verlasse einen: siehe `/rummy games`.
refusal-server-full = Dieser Server hat { $most } offene Tische, mehr geht nicht. Versuch es wieder, wenn einer frei wird.
refusal-bot-full = Für ein neues Spiel ist bei mir gerade zu viel los. Versuch es in ein paar Minuten wieder. Laufende Spiele gehen weiter.
refusal-too-many-invitations = Das sind viele Einladungen. Warte eine Minute, oder gib den Code des Tisches weiter.
refusal-too-many-taps = Das geht mir zu schnell. Warte eine Minute und tippe dann noch einmal.
refusal-not-stored = Ich konnte das nicht speichern. Nichts hat sich geändert, dein Spiel ist sicher. Versuch es gleich noch einmal.

## Discord

refusal-button-unknown = Dieser Knopf bewirkt hier nichts. Mit `/rummy hand` oder `/rummy games` geht es weiter.
refusal-broken = Tut mir leid, bei mir ist etwas schiefgegangen. Dein Spiel ist sicher: Versuch es noch einmal, oder nimm `/rummy hand`.
refusal-restarting = Ich starte gerade neu. Dein Spiel ist sicher: Tippe gleich noch einmal.
refusal-discord-failed = Discord hat mich das nicht abschließen lassen. Versuch es gleich noch einmal; `/rummy games` zeigt deine Tische.
refusal-permission =
    Mir { $count ->
        [one] fehlt hier die Berechtigung
       *[other] fehlen hier die Berechtigungen
    } { $permissions }. Bitte einen Admin des Servers, sie zu erteilen.
refusal-thread-locked = Dieser Thread ist gesperrt. Beginne dein Spiel in einem Textkanal.
refusal-too-many-threads = Dieser Server hat zu viele aktive Threads. Beginne dein Spiel in einem, den es schon gibt.
refusal-no-game-here = Du spielst hier gerade nicht mit. Beginne mit `/rummy play`.
refusal-game-elsewhere = Das geht dort, wo dein Spiel ist: { $threads }
refusal-server-only = Das geht nur auf einem Server. Hier kannst du mit `/rummy solo` spielen.
refusal-private-needs-channel = Ein privater Tisch braucht einen eigenen Thread. Nimm den Befehl in einem Textkanal.
refusal-invite-bot = Bots kann man nicht einladen. Auf freie Plätze setzen sich ohnehin Computer.
refusal-friend-cannot-see = { $name } sieht diesen Kanal nicht. Eröffne einen Tisch in einem, den ihr beide seht.
refusal-cannot-see = Dieser Tisch steht in einem Kanal, den du nicht siehst. Bitte darum, anderswo einen zu eröffnen.
refusal-admin-only = Dafür brauchst du die Berechtigung **Server verwalten**.

permission-view-channel = **Kanal ansehen**
permission-send-messages = **Nachrichten senden**
permission-send-messages-in-threads = **Nachrichten in Threads senden**
permission-attach-files = **Dateien anhängen**
permission-create-public-threads = **Öffentliche Threads erstellen**
permission-create-private-threads = **Private Threads erstellen**
permission-manage-channels = **Kanäle verwalten**
permission-manage-roles = **Rollen verwalten**
permission-connect = **Verbinden**

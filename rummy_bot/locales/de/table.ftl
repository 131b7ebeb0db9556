## Anfangen und dazukommen

solo-dealt = Deine Karten ({ $mode }) liegen in { $thread } bereit. Tippe dort auf **{ $hand }**.
solo-first-time = Noch nie Rommé gespielt? `/rummy learn` erklärt es in drei Minuten.
new-opened = Dein Tisch steht in { $thread }. Die anderen tippen auf **{ $join }** oder nehmen den Code **{ $code }**. Tippe dort auf **{ $start }**, wenn alle da sind.
invitation = { $mention }, { $name } lädt dich zu einer Partie ein: { $mode } ({ $time }) in { $thread }.
invitation-open = { $name } hat einen Tisch eröffnet: { $mode } ({ $time }) in { $thread }.
invitation-rematch = { $mention }: { $name } möchte eine Revanche: { $mode } ({ $time }) in { $thread }.
invitation-closed = Dieser Tisch ist geschlossen, die Einladung gilt nicht mehr.
invite-declined = Du hast abgesagt, dein Platz ist wieder frei.
invite-undelivered = Für { $name } ist ein Platz reserviert, aber Discord hat die Einladung nicht zugestellt. Lade noch einmal ein oder gib den Code **{ $code }** weiter.
announce-undelivered = Der Tisch steht, aber Discord hat die Nachricht dazu nicht zugestellt. Gib den anderen den Code **{ $code }**.
join-answer-undelivered = Discord hat deine Antwort nicht zugestellt. Bitte sag { $name } selbst Bescheid.
invite-sent = { $name } ist eingeladen.
join-seated = Du hast einen Platz in { $thread }. Tippe dort auf **{ $hand }**, sobald gegeben ist.
join-asked = Die Partie läuft schon. Ich habe { $name } gefragt, ob du für einen Computer einspringen darfst. Wenn ja, erwähne ich dich.
join-request = { $host }, { $name } möchte für einen Computer einspringen.
join-agreed = { $name } spielt jetzt mit.
join-declined = { $name } schaut weiter zu. Einladen kannst du immer noch, mit `/rummy invite`.
join-let-in = { $mention }, du hast einen Platz.
join-turned-away = { $mention }, diese Partie geht so weiter. Du kannst zuschauen und bei der Revanche einsteigen.
left-table = Du hast diesen Tisch verlassen.
removed-from-table = Du wurdest von diesem Tisch entfernt.
left-game = Du bist gegangen, der Computer hat deinen Platz.
leave-stayed = Du behältst deinen Platz.

## Die Lobby

start-without =
    { $names } { $count ->
        [one] ist
       *[other] sind
    } eingeladen, aber noch nicht da. Wer nach dem Start kommt, kann nur für einen Computer einspringen und bekommt kein Partieergebnis.
lobby-code = Code für `/rummy join`: **{ $code }**
lobby-invite = Freunde einladen …
setup-seats = { $seats } Plätze
setup-grows = So viele, wie mitspielen
setup-level = Computer: { $level }
setup-no-help = Ohne Hilfe
setup-no-help-about = Kein Tipp, keine Markierung passender Karten, keine Liste der Ablage.
setup-auto-start = Von selbst starten
setup-auto-start-about = Sobald die Eingeladenen da oder alle Plätze besetzt sind.
preset-standard = Standardregeln
preset-standard-about = Dieses Spiel ohne Hausregeln.
preset-server = Regeln dieses Servers
preset-server-about = Dieses Spiel so, wie es die Admins hier eingestellt haben.
trophy-label = Wer die meisten Runden gewinnt, bekommt
trophy-example = das letzte Stück Kuchen

## A table that has closed

closed-ended =
    { $begun ->
        [yes] Diese Partie wurde vorzeitig beendet.
       *[no] Dieser Tisch wurde geschlossen, bevor es losging.
    }
closed-deserted = Alle sind gegangen, darum ist dieser Tisch geschlossen.
closed-expired =
    { $begun ->
        [yes] 30 Tage lang hat niemand gespielt, darum ist dieser Tisch geschlossen.
       *[no] Niemand hat die Partie rechtzeitig gestartet, darum ist dieser Tisch geschlossen.
    }
closed-hands-count = Die Runden zählen, aber niemand gewinnt oder verliert die Partie.
match-walked-out =
    { $name } { $count ->
        [one] ist ausgestiegen und hat
       *[other] sind ausgestiegen und haben
    } verloren.
closed-finished = Diese Partie wurde vorzeitig beendet.
closed-unreachable = Dieser Tisch ist geschlossen, weil sein Thread oder Kanal gesperrt oder gelöscht wurde.
closed-damaged = Tut mir leid: Dieses Spiel ist beschädigt und wurde beiseitegelegt. Ihr könnt hier ein neues beginnen.
button-spectate = Zuschauen
solo-playing = **{ $name }** spielt { $mode }.
solo-played = { $name } hat { $mode } gespielt.
invitation-answered = Einladung von { $name }: { $mode } in { $thread }
invitation-declined = ❌ Abgesagt.
invitation-begun = Am Tisch von { $name } läuft jetzt { $mode }: { $thread }
invited-joined =
    ✅ { $names } { $count ->
        [one] ist
       *[other] sind
    } dabei.
invited-declined =
    ❌ { $names } { $count ->
        [one] hat
       *[other] haben
    } abgesagt.

## /rummy games

games-none = Du hast keine offenen Spiele. Beginne eins mit `/rummy play`.
games-line =
    { $mode } · { $state ->
        [yours] **wartet auf dich**
        [lobby] noch nicht begonnen
        [theirs] { $name } ist dran
       *[others] wartet auf die anderen
    }
games-deadline = Zugzeit endet { $when }
games-paused = Pause

## Ankunft auf einem Server

bot-absent = Dieser Server hat meine Befehle, aber ich selbst bin nicht hier. Wer **Server verwalten** darf, kann mich mit diesem Link hinzufügen.
button-add-bot = Bot hinzufügen
welcome = **Rummy ist da.** Tippe auf **{ button-play-page }** für eine Partie mit Freunden oder gegen den Computer, oder für eine kurze Lektion.
welcome-brief = **Rummy ist da.** Tippe auf **{ button-play-page }**, und alles ist auf Deutsch.
welcome-admins = Für Admins: `/rummy-admin` hat die Einstellungen und prüft, ob ein Kanal bereit zum Spielen ist.

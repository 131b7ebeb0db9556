## Anfangen und dazukommen

solo-dealt = Deine Karten ({ $mode }) liegen in { $thread } bereit. Tippe dort auf **Meine Karten**.
solo-first-time = Noch nie Rommé gespielt? `/rummy learn` erklärt es in drei Minuten.
new-opened = Dein Tisch steht in { $thread }. Die anderen tippen auf **Mitspielen** oder nehmen den Code **{ $code }**. Tippe dort auf **Starten**, wenn alle da sind.
invitation = { $mention }, { $name } lädt dich zu einer Partie ein: { $mode } in { $thread }.
invitation-open = { $name } hat einen Tisch eröffnet: { $mode } in { $thread }.
invite-sent = { $name } ist eingeladen.
join-seated = Du hast einen Platz in { $thread }. Tippe dort auf **Meine Karten**, sobald gegeben ist.
join-asked = Die Partie läuft schon. Ich habe { $name } gefragt, ob du für einen Computer einspringen darfst. Wenn ja, erwähne ich dich.
join-request = { $host }, { $name } möchte für einen Computer einspringen.
join-agreed = { $name } spielt jetzt mit.
join-declined = { $name } schaut weiter zu. Einladen kannst du immer noch, mit `/rummy invite`.
join-let-in = { $mention }, du hast einen Platz.
join-turned-away = { $mention }, diese Partie geht so weiter. Du kannst zuschauen und bei der Revanche einsteigen.
left-table = Du hast diesen Tisch verlassen.
left-game = Du bist gegangen, der Computer spielt deine Karten. Mit **Mitspielen** kommst du zurück, solange der Platz frei ist.
leave-confirm =
    { $thread } wirklich verlassen? { $people ->
        [one] Außer dir ist niemand da, also endet die Partie.
       *[other] Der Computer spielt deine Karten, und das Ergebnis zählt trotzdem für dich.
    }
end-done = Die Partie ist beendet.
end-voted = Du hast dafür gestimmt, die Partie zu beenden.
end-asked = { $name } möchte die Partie beenden. Tippe, wenn du einverstanden bist.
end-votes = Fürs Beenden: { $names } ({ $votes } von { $needed } nötigen Stimmen).
voice-name = { $mode } · { $name }
voice-link = Zum Reden beim Spielen: { $channel }

## Die Lobby

lobby-host = Tisch von { $name }. { $goal }
lobby-empty-seat = *Frei, sonst spielt ein Computer ({ $level })*
lobby-grows = Es ist Platz für bis zu { $most }.
lobby-trophy = 🏆 Preis: { $trophy }
lobby-code = Code für `/rummy join`: **{ $code }**
lobby-link = Link zum Teilen: { $link }
lobby-invite = Freunde einladen …
lobby-begun = { $mode }: Die Partie hat begonnen.
setup-title = Richte deinen Tisch ein
setup-seats = { $seats } Plätze
setup-grows = Plätze: so viele, wie mitspielen
setup-level = Computer: { $level }
setup-switches = Weitere Hausregeln …
trophy-title = Preis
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
       *[no] Eine Stunde lang ist nichts passiert, darum ist dieser Tisch geschlossen. `/rummy new` eröffnet einen neuen.
    }
closed-unreachable = Dieser Tisch ist geschlossen, weil sein Thread oder Kanal gesperrt oder gelöscht wurde.
closed-damaged = Tut mir leid: Dieses Spiel ist beschädigt und wurde beiseitegelegt. Ihr könnt hier ein neues beginnen.

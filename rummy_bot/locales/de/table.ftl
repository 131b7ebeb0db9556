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

## Der öffentliche Tisch

board-title = { $mode } · Runde { $hand }
board-seat-draw = Um die Plätze gezogen: { $cards }
board-level = Computer: { $level }.
board-turn = **{ $name }** ist dran.
board-hand-over = Diese Runde ist vorbei.
board-waiting = Alle sind abwesend. Das Spiel wartet, bis jemand auf **Meine Karten** tippt.
board-code = Code: { $code }
board-hash = SHA-256 der Mischung: { $hash }
ping = { $mention }, du bist dran.
seat-state =
    { $cards ->
        [one] 1 Karte
       *[other] { $cards } Karten
    }, { $points } Pkt.
seat-opened = { $state }, draußen
score-line = { $points } Punkte, { tokens }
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

## Was geschah

story = { $name } { $deeds }.
deed-draw = zog
deed-take = nahm { $cards }
deed-pass = passte
deed-meld = legte { $cards } aus
deed-lay-off = legte { $cards } bei { $meld } an
deed-swap = tauschte { $cards } gegen den Joker in { $meld }
deed-regroup =
    { $count ->
        [0] baute den Tisch um
       *[other] baute den Tisch mit { $cards } um
    }
deed-discard = warf { $cards } ab
deed-knock = klopfte mit { $cards }
deed-big-gin = machte Big Gin
event-cut-joker = { $name } hat einen Joker abgehoben und behält ihn.
event-claim = { $name } klopfte und bekam { $card }.
event-reshuffle = Die Ablage wurde zu einem neuen Stapel gemischt.

## Das Ende einer Runde

ending-out = { $name } ist alle Karten los
ending-hand-romme =
    { $mode ->
        [basic] Rummy für { $name }! Die Punkte zählen doppelt
       *[other] Hand-Rommé für { $name }! Die Punkte zählen doppelt
    }
ending-knock = { $name } hat geklopft und gewonnen
ending-undercut = { $name } hat unterboten!
ending-gin = Gin für { $name }!
ending-big-gin = Big Gin für { $name }!
ending-all-passed =
    Alle haben gepasst. { $name } { $count ->
        [one] hat
       *[other] haben
    } die wenigsten Punkte auf der Hand
ending-void = Niemand wurde rechtzeitig fertig, es gibt keine Punkte
summary-hand = Runde { $hand }
summary-out = keine Karten mehr
summary-held = auf der Hand { $sum }
summary-doubled = auf der Hand { $sum }, verdoppelt { $points }
summary-deadwood = Restpunkte { $sum }
summary-deadwood-laid-off = { $cards } angelegt, Restpunkte { $sum }
summary-bonus = { $points } Bonus
summary-gain = { $name } bekommt { $sum }.
summary-totals = Punktestand
summary-seed = Startwert der Mischung: { $seed }
match-won =
    🎉 { $name } { $count ->
        [one] gewinnt die Partie!
       *[other] teilen sich den Sieg!
    }
match-bonuses = { $points } + { $game } Siegprämie + { $hands } × { $box } für gewonnene Runden = **{ $total }**
match-shutout = ({ $points } + { $game } Siegprämie + { $hands } × { $box } für gewonnene Runden) × 2 für den Sieg zu null = **{ $total }**
match-trophy = 🏆 Der Preis für die meisten Chips geht an { $name }: { $trophy }

## Refusals

refusal-arranged = Bei dieser Partie stehen Mitspielende, Zugzeit und Länge fest.
refusal-sealed = Andere spielen diese Karten noch. Das geht erst <t:{ $until }:R>.
refusal-no-vote = Wie die Partie endet, entscheiden nur die, die sie begonnen haben. Du kannst jederzeit gehen und verlierst dabei nichts.
refusal-no-proposal = Diese Frage hat sich erledigt.
refusal-already-last = Das ist schon die letzte Runde.
refusal-too-many-hands = „Letzte Runde“ geht nur in den ersten 99 Runden. Mit `/rummy end` lässt sich die Partie weiterhin beenden.
refusal-no-pauses-left = Du hast deine beiden Pausen in dieser Partie schon genommen.
refusal-nothing-to-pause = Es läuft keine Zugzeit, die Partie wartet also ohnehin auf dich.
refusal-not-stalled = Ein Platz lässt sich nur ohne Zugzeit und erst nach drei Tagen ohne Zug an den Computer geben.
refusal-host-is-here =
    { $people ->
        [one] Starten kann nur { $name }.
       *[other] { $name } startet die Partie. Tut sich nichts, kannst du sie <t:{ $when }:R> selbst starten.
    }
refusal-channels-gone = Die Kanäle, in denen hier gespielt werden durfte, wurden gelöscht. Wer den Server verwaltet, kann mit `/rummy-admin` andere wählen.
refusal-host-not-reached = Discord hat deine Anfrage an { $name } nicht zugestellt. Tippe auf **Mitspielen**, um noch einmal zu fragen.

## Buttons

button-play-page = Spielen
button-match = Pause oder Ende
button-last-hand = Letzte Runde
button-pause = Pause
button-resume = Weiterspielen

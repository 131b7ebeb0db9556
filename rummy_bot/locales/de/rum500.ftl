mode-rum500 = 500 Rum
mode-rum500-about = Greif tief in die Ablage. Was du auslegst, zählt für dich.
refusal-pile-too-short =
    In der Ablage { $count ->
        [one] liegt nur eine Karte
       *[other] liegen nur { $count } Karten
    }. Nimm weniger, oder tippe auf **Ziehen**.
panel-rum500-joker = Ein Joker bringt gespielt { $points } und kostet auf der Hand { $points }.
panel-rum500-no-swap = Joker werden in diesem Spiel nicht getauscht.
stats-points-in-all = Punkte aus allen Runden: **{ $points }**

## Das Ende einer Runde

ending-hand-empty =
    Die letzte Karte ist gespielt. { $name } { $count ->
        [one] hat
       *[other] haben
    } die meisten Punkte
ending-stock-empty =
    Der Stapel ist leer. { $name } { $count ->
        [one] hat
       *[other] haben
    } die meisten Punkte
ending-stalled =
    Nichts geht mehr. { $name } { $count ->
        [one] hat
       *[other] haben
    } die meisten Punkte

## Tipp

because-pile-worth-digging = Du kannst { $card } spielen und { $points } Punkte auslegen
because-pile-not-worth-it = Die Ablage lohnt sich gerade nicht
because-pile-nothing-plays = Du kannst keine Karte der Ablage spielen
because-scores-points = Das bringt { $points } Punkte

## /rummy rules

rules-turn-rum500 =
    1. Vom Stapel **ziehen** oder eine beliebige Karte der Ablage **nehmen**, samt allen Karten darüber.
    2. Wenn du magst, **auslegen** und bei allen Meldungen **anlegen**.
    3. Eine Karte **abwerfen**.
rules-rum500-duty = Die unterste Karte, die du nimmst, musst du im selben Zug ausspielen, auch wenn es die einzige ist. Die anderen kommen einfach auf die Hand.
rules-rum500-duty-deep = Nimmst du mehrere Karten, musst du die unterste im selben Zug ausspielen. Die oberste allein darfst du behalten, aber nicht gleich abwerfen.
rules-rum500-no-opening = Anlegen darfst du jederzeit, auch vor deiner ersten Meldung.
rules-scoring-rum500 =
    Die Runde endet, wenn jemand keine Karten mehr hat oder der Stapel leer ist.
    - **Plus:** alles, was du ausgelegt und angelegt hast.
    - **Minus:** deine Handkarten. Dein Ergebnis kann negativ sein.
    - Bilder zählen 10, das Ass 15 (auf dem Tisch unter der 2 nur 1), der Rest seine Augen.
rules-rum500-jokers = - Ein Joker zählt immer { $points } und wird nicht getauscht.
tips-rum500 =
    - Greif früh in die Ablage, solange noch Zeit bleibt, die übrigen Karten auszulegen.
    - Hat jemand nur noch wenige Karten oder wird der Stapel knapp, nimm wenig und wirf hohe Karten ab.
    - Schau vor dem Abwerfen in die Ablage: Liegen dort zwei Karten einer Meldung, holt sich bald jemand alles.
    - Alle haben gesehen, was du genommen hast, und du weißt, was sie genommen haben.

mode-contract = Contract Rummy
mode-contract-about = Sieben Runden, jede mit ihrer Aufgabe aus Sätzen und Folgen.
known-as-contract = Stufenrommé, auch Shanghai oder Liverpool. Verwandt mit Phase 10.
goal-contracts = Nach den sieben Aufgaben gewinnt, wer am wenigsten hat.
goal-contracts-most-hands =
    Nach den { $hands ->
        [2] ersten zwei
        [3] ersten drei
        [4] ersten vier
        [5] ersten fünf
        [6] ersten sechs
       *[other] sieben
    } Aufgaben gewinnt, wer am wenigsten hat.
rule-whole-last-hand = Letzte Aufgabe mit allen Karten
rule-whole-last-hand-about = In Runde 7 müssen alle Karten in die drei Folgen, ohne Abwurf und ohne Kaufen.
stats-points-a-hand = Punkte je Runde: **{ $points }**

## Eine Aufgabe, oder was von ihr noch fehlt

contract-sets =
    { $sets ->
        [one] 1 Satz
       *[other] { $sets } Sätze
    }
contract-runs =
    { $runs ->
        [one] 1 Folge
       *[other] { $runs } Folgen
    }
contract-parts =
    { $sets ->
        [0] { contract-runs }
       *[other]
            { $runs ->
                [0] { contract-sets }
               *[other] { contract-sets } und { contract-runs }
            }
    }

## Die eigene Ansicht

contract-set = 3er-Satz
contract-run = 4er-Folge
alt-goals = Aufgabe: { $goals }.
alt-goal-made = { $goal } (fertig)
button-buy = Darf ich?
button-buy-card = Darf ich? { $card }
panel-may-buy = **Darf ich?** bringt dir { $card } und eine Karte extra. Noch { $left ->
        [one] 1 Kauf
       *[other] { $left } Käufe
    }.
panel-asked-to-buy = Du bekommst { $card }, wenn niemand vor dir die Karte will.
panel-whole-hand = Alle Karten müssen in die Folgen.
event-buy = { $name } kaufte { $card }.
grey-contract = Du brauchst noch { contract-parts }.
prompt-contract-ready = Du hast die Aufgabe: Tippe auf **Auslegen**.
prompt-contract-rest = Noch { contract-parts } **auslegen**, oder **Rückgängig**.
prompt-contract-all = Leg alle Karten an deine Folgen an, oder **Rückgängig**.

## Ablehnungen

refusal-run-too-short = In diesem Spiel braucht eine Folge mindestens { $least } Karten.
refusal-joker-stays-in-set = Ein Joker bleibt in seinem Satz. Tauschen kannst du ihn nur aus einer Folge.
refusal-no-buys-left = Du hast in dieser Runde schon { $most }-mal gekauft.
refusal-not-in-contract = Diese Meldung gehört nicht zur Aufgabe. Du brauchst { contract-parts }.
refusal-contract-laid = Deine Aufgabe liegt, neue Meldungen gibt es nicht mehr. Du kannst nur noch **anlegen**.
refusal-contract-incomplete = Leg erst die ganze Aufgabe aus, in einem Zug. Du brauchst noch { contract-parts }.
refusal-whole-hand-needed = In dieser Runde müssen alle deine Karten in deine drei Folgen, ohne Abwurf.

## Tipp

suggest-buy = 💡 { $card } bringt dich der Aufgabe näher. Tippe auf **Darf ich?**
because-pile-ends-contract = Damit erfüllst du die Aufgabe
because-pile-for-contract = Das bringt dich der Aufgabe näher
because-makes-contract = Das ist deine ganze Aufgabe
because-not-for-contract = Für die Aufgabe brauchst du die Karte nicht
because-dearest-left = Keine Karte, die du abwerfen kannst, zählt mehr

## /rummy rules

rules-turn-contract =
    1. **Ziehen** oder die oberste Karte der Ablage **nehmen**.
    2. Die ganze Aufgabe auf einmal **auslegen**, sobald du sie hast.
    3. Eine Karte **abwerfen**, aber nicht die eben genommene.
rules-contract-after = Danach darfst du nur noch **anlegen**, und Joker aus Folgen **tauschen** und neu anlegen.
rules-contract-buy = **Darf ich?** Ab drei Spielern darfst du außer der Reihe um einen Abwurf bitten. Zieht der Nächste, bekommst du ihn und eine Karte dazu, { $most }-mal je Runde.
rules-contract-list = Die Aufgaben:
rules-scoring-contract = Macht jemand Schluss, zählen die anderen ihre Karten: Ass und Joker 15, Bilder 10, der Rest seine Augen.
tips-contract =
    - Behalte nur, was zur Aufgabe passt. Sind Sätze gefragt, ist eine Folge nichts wert.
    - Jeder Kauf bringt zwei Karten, die du loswerden musst. Kauf, was dich der Aufgabe näher bringt.
    - Hat jemand ausgelegt, behalte, was an seine Meldungen passt, und wirf hohe Karten ab.

## Die Lektion

lesson-contract = Die Aufgabe
lesson-contract-0 = 🎓 In **Contract Rummy** hat jede Runde eine Aufgabe: hier ein Satz und eine Folge aus **vier** Karten. 7♥ passt: Tippe auf **Nehmen**.
lesson-contract-1 = 🎓 Beide Teile sind abgehakt. Im Satz darf hier eine Farbe doppelt sein: Tippe auf **Auslegen**.
lesson-contract-2 = 🎓 Die ganze Aufgabe muss in einem Zug auf den Tisch. Tippe für die Folge auf **Auslegen**.
lesson-contract-3 = 🎓 Neue Meldungen gibt es nun nicht mehr, aber du darfst überall anlegen. D♣ passt: Tippe auf **Anlegen**.
lesson-contract-4 = 🎓 Mach Schluss, dann zählen die Karten der anderen gegen sie: Tippe auf **Abwerfen**.
lesson-contract-done = 🎓 **Das war eine Runde.** Nach sieben Aufgaben gewinnt, wer am wenigsten hat. Ab drei Spielern kaufst du mit **Darf ich?** einen Abwurf außer der Reihe, samt einer Karte extra.

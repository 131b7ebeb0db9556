mode-contract = Contract Rummy
mode-contract-about = Seven hands, each with its own sets and runs to lay.
known-as-contract = Shanghai, Liverpool or Progressive Rummy, with “May I?”.
goal-contracts = Lowest total wins after the seven contracts.
goal-contracts-most-hands =
    Lowest total wins after the { $hands ->
        [2] first two
        [3] first three
        [4] first four
        [5] first five
        [6] first six
       *[other] seven
    } contracts.
rule-whole-last-hand = The last contract takes every card
rule-whole-last-hand-about = In hand 7 the three runs must take all your cards, with no discard and no buying.
stats-points-a-hand = Points a hand: **{ $points }**

## A contract, or what is left of it

contract-sets =
    { $sets ->
        [one] 1 set
       *[other] { $sets } sets
    }
contract-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }
contract-parts =
    { $sets ->
        [0] { contract-runs }
       *[other]
            { $runs ->
                [0] { contract-sets }
               *[other] { contract-sets } and { contract-runs }
            }
    }

## The panel

contract-set = Set of 3
contract-run = Run of 4
alt-goals = Contract: { $goals }.
alt-goal-made = { $goal } (made)
button-buy = May I?
button-buy-card = May I? { $card }
panel-may-buy = **May I?** gets you { $card } and one extra card. { $left ->
        [one] 1 buy
       *[other] { $left } buys
    } left.
panel-asked-to-buy = You asked for { $card }. It's yours unless someone before you wants it.
panel-whole-hand = The runs must take all your cards.
event-buy = { $name } bought { $card }.
grey-contract = You still need { contract-parts }.
prompt-contract-ready = You have the contract: tap **Meld**.
prompt-contract-rest = **Meld** { contract-parts } more, or **Undo**.
prompt-contract-all = Add all your cards to your runs, or **Undo**.

## Refusals

refusal-run-too-short = In this game a run needs at least { $least } cards.
refusal-joker-stays-in-set = A joker stays in its set. You can swap one only out of a run.
refusal-no-buys-left = You have made your { $most } buys of this hand.
refusal-not-in-contract = The contract has no room for that meld. You need { contract-parts }.
refusal-contract-laid = Your contract is down, so you lay no more melds. **Lay off** your cards instead.
refusal-contract-incomplete = First lay the whole contract, in one turn. You still need { contract-parts }.
refusal-whole-hand-needed = In this hand your three runs must take all your cards, with no discard.

## Suggest

suggest-buy = 💡 { $card } brings your contract nearer. Tap **May I?**
because-pile-ends-contract = it completes your contract
because-pile-for-contract = it brings your contract nearer
because-makes-contract = that is your whole contract
because-not-for-contract = your contract doesn't need it
because-dearest-left = it counts the most of what you can discard

## /rummy rules

rules-turn-contract =
    1. **Draw**, or **Take** the top of the pile.
    2. **Meld** the whole contract at once, when you have it.
    3. **Discard** a card, but not the one you just took.
rules-contract-after = After that you lay no more melds, but **Lay off** on anyone's, and may **Swap** a joker out of a run to play it again.
rules-contract-buy = **May I?** With three or more players, ask for a discard out of turn. If the next player draws instead, you get it and one more card. You have { $most } buys a hand.
rules-contract-list = The contracts:
rules-scoring-contract = When someone goes out, the others add their cards: ace or joker 15, faces 10, the rest their number.
tips-contract =
    - Keep only what this hand's contract can use. In a hand of sets, a run is worth nothing.
    - Every buy adds two cards that you must get rid of. Buy what brings the contract nearer.
    - Once someone has opened, keep what fits their melds, and discard your high cards.

## The lesson

lesson-contract = The contract
lesson-contract-0 = 🎓 In **Contract Rummy** each hand says what to lay: here a set, and a run of **four**. 7♥ completes the run: tap **Take**.
lesson-contract-1 = 🎓 Both parts are ticked, so you may lay them. A set may have a suit twice here: tap **Meld**.
lesson-contract-2 = 🎓 The whole contract must go down in one turn. Tap **Meld** for the run.
lesson-contract-3 = 🎓 You lay no more melds now, but you may add to anyone's. Q♣ fits: tap **Lay off**.
lesson-contract-4 = 🎓 Go out, and the others score their cards against themselves: tap **Discard**.
lesson-contract-done = 🎓 **That's a hand.** A match has seven contracts, and the lowest total wins. With three or more players, **May I?** buys you a discard out of turn, with one extra card.

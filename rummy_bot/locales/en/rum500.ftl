mode-rum500 = 500 Rum
mode-rum500-about = Dig into the discard pile, and score what you lay.
refusal-pile-too-short =
    The pile has only { $count ->
        [one] one card
       *[other] { $count } cards
    }. Take fewer, or tap **Draw**.
panel-rum500-joker = A joker scores { $points } once it is played, and costs { $points } in your hand.
panel-rum500-no-swap = Jokers can't be swapped in 500 Rum.
stats-points-in-all = Points in all hands: **{ $points }**

## The end of a hand. The name is that of the best score, who needn't be the one who went out.

ending-hand-empty =
    The last card is played. { $name } { $count ->
        [one] has
       *[other] share
    } the best score
ending-stock-empty =
    The stock is empty. { $name } { $count ->
        [one] has
       *[other] share
    } the best score
ending-stalled =
    Play has stalled. { $name } { $count ->
        [one] has
       *[other] share
    } the best score

## Suggest

because-pile-worth-digging = you can play { $card } and lay { $points } points
because-pile-not-worth-it = the pile isn't worth taking now
because-pile-nothing-plays = you can't play any card of the pile
because-scores-points = that scores { $points } points

## /rummy rules

rules-turn-rum500 =
    1. **Draw** from the stock, or **Take** any card of the pile together with all the cards above it.
    2. If you like, **Meld**, and **Lay off** cards on anyone's melds.
    3. **Discard** a card.
rules-rum500-duty = You must play the deepest card that you take in that turn, even if you take only one. The others simply join your hand.
rules-rum500-duty-deep = If you take several cards, you must play the deepest in that turn. The top card alone you may keep, but not discard at once.
rules-rum500-no-opening = You may lay off at any time, even before your first meld.
rules-scoring-rum500 =
    The hand ends when someone has no cards left or the stock is empty.
    - **Plus:** the cards that you played, on anyone's melds.
    - **Minus:** the cards that you still hold. Your score can be negative.
    - Faces count 10, an ace 15 (on the table below a 2, only 1), the rest their number.
rules-rum500-jokers = - A joker always counts { $points }, and can't be swapped.
tips-rum500 =
    - Dig early, while there is time to lay what comes with the card.
    - When someone is down to a few cards or the stock is short, take little and discard your high cards.
    - Before you discard, look at the pile: two cards of a meld there invite anyone to take the lot.
    - Everyone saw what you took, and you saw what they took.

## What /rummy move understands beside the buttons' labels and the cards' names

typed-draw = drew
typed-take = took, take discard, pick up, take down to, take up to
typed-pass = passed
typed-meld = melded, lay down, put down
typed-lay-off = laid off, add
typed-swap = swapped, replace
typed-discard = discarded, throw, throw away, drop
typed-knock = knocked, gin, go gin
typed-done = end turn
typed-undo = take back
typed-suggest = hint
typed-play = lay, put
typed-as = as, as the
typed-to = to, through
typed-on = on, onto, to, in, for the joker, on meld, onto meld, to meld, in meld
typed-low = low, low end, below
typed-high = high, high end, above
typed-stock = stock, deck, draw pile
typed-pile = pile, discard pile, the discard
typed-cards = card, cards
typed-filler = I, from, top, of, the, my, with, and, then, a card, card, cards, anyway, please
# Other spellings, in the order of card-ranks and card-suits. A slash divides several.
typed-ranks = aces, twos/deuce, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings
typed-suits = spade, heart, diamond, club

refusal-two-readings = That can mean more than one move, so I played none. Type the one you mean: { $options }
refusal-not-on-pile = { $card } can't be taken from the pile.
refusal-joker-cannot-be = A joker can't stand for { $card } in that meld.

## The words that /rummy move reads, besides the buttons' labels and the cards' names.
## Each message is a list with commas, and one word may stand in several lists.

typed-draw = drew, draw one
typed-take = took, take discard, pick up, pick, grab
typed-pass = passed
typed-meld = melded, lay down, put down, open with
typed-lay-off = laid off, add
typed-swap = swapped, replace
typed-discard = discarded, throw, drop, toss
typed-knock = knocked
typed-claim = may I, may I?, may I have, buy, bought
typed-gin = gin, go gin, knock for gin
typed-done = end turn, end my turn
typed-undo = take back, undo last move, take it back, take that back
typed-suggest = hint
typed-sort = arrange, order
# These verbs lay cards on the table. They discard only together with a word of typed-pile.
typed-play = play, lay, put, lay down, put down
typed-as = as, as the, as a, as an
typed-to = to, through
typed-on = on, onto, to, in, into, for the joker, for a joker, on meld, onto meld, to meld, in meld
typed-from = from, off
typed-low = low, low end, below
typed-high = high, high end, above
typed-stock = stock, deck, draw pile
typed-pile = pile, discard pile, the discard
typed-cards = card, cards
# After one of these, a number is a card: "take the 9".
typed-article = a, an, the, my, down to, up to
typed-filler = I, I'll, Ill, I will, I'd like to, I want to, let's, let me, top, of, with, and, then, now, just, by, it, this, that, away, down, out, hand, a card, a run, a set, run, set, on the table, anyway, please, thanks, ok, okay
typed-by-suit = suit, suits, colour, color
typed-by-rank = rank, ranks, number, value
typed-by-melds = melds, by meld, melds first
# These three follow the order of card-ranks and card-suits. A slash divides several spellings.
typed-ranks = ace, deuce, trey, four, five, six, seven, eight, nine, ten, knave, queen, king
typed-plurals = aces, twos/deuces, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings
typed-suits = spade, heart, diamond, club

refusal-two-readings = That can mean more than one move, so I played none. Type the one you mean: { $options }
refusal-too-many-readings = That can be read in too many ways, so I played nothing. Type one move at a time, and give each card its suit.
refusal-no-such-card = I can't find those cards, so I played nothing.
refusal-not-on-pile = { $card } can't be taken from the pile.
refusal-joker-cannot-be = A joker can't stand for { $card } in that meld.
refusal-not-gin = That isn't gin: it leaves { $points } deadwood. To knock anyway, type `knock`.
refusal-say-discard = { $card } can't be laid anywhere. To throw it away, type `discard { $card }`.

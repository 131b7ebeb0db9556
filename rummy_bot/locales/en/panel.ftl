panel-lobby = At the table: { $names }. Your cards appear here when { $name } starts the game.
panel-lobby-host = At the table: { $names }. Tap **Start** when everyone is here.
panel-waiting = Waiting for **{ $name }**…
panel-away = The computer is playing for you. Tap anything to take your seat back.
panel-timed-out = ⏰ Time ran out, so your turn was ended. Next time the computer takes over.
panel-back = Welcome back. The seat is yours again.
panel-may-claim = Want { $card }? **Claim** it before the draw.
panel-claimed = You have claimed { $card }.
panel-opening = To open: **{ $points } / { $minimum }**
panel-opening-clean =
    To open: { $minimum ->
        [0] a run of three
       *[other] **{ $points } / { $minimum }** and a run of three
    } without a joker
panel-opened = Opened with **{ $points }** ✓
panel-deadwood = Deadwood: **{ $points }**.
panel-deadwood-after = Deadwood without { $card }: **{ $left }**.
panel-deadwood-about =
    Deadwood is the value of your cards outside melds. { $limit ->
        [0] In this hand you may knock only with none.
       *[other] With { $limit } or less you may knock.
    }
panel-short-stock =
    { $mode ->
        [gin] At two cards in the stock, it's a draw.
        [rum500] The hand ends with the stock.
       *[other] An empty stock voids the hand.
    }
panel-cards-menu = Select cards: { $first } … { $last }
panel-lift-menu = Lift melds into the tray…
panel-rearranged = The table is rearranged for your cards.
panel-sorted = { $order }.
panel-cut-short = You drew a card, so the rest of your list wasn't played. Look at it first.
panel-expired = This no longer updates. Tap any button.
panel-older = Your cards are now in another message.
panel-next-soon = The next hand starts when everyone is ready, or { $when }.
panel-ready = You are ready. Waiting for { $names }; the next hand starts { $when } at the latest.
panel-seat = **{ $name }** { $points }, { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
panel-cards = { $count } cards
panel-selected = Selected: { $cards }.
panel-oklahoma =
    { $limit ->
        [0] Only gin ends this hand
       *[other] Knock limit **{ $limit }**
    }{ $double ->
        [yes] , counts **double**.
       *[no] .
    }
panel-depth =
    { $more ->
        [0] { $card } alone
        [one] { $card } and 1 card above it
       *[other] { $card } and { $more } cards above it
    }{ $playable ->
        [yes] {" "}✓ playable
       *[no] {""}
    }
panel-depths =
    { $count ->
        [0] Take from deeper in the pile…
       *[other] Take deeper: { $count } playable ✓
    }
panel-depths-deeper = Take from deeper still…
panel-hand-over = Hand { $hand } is over.
panel-match-over = The match ended with hand { $hand }.

page-more = What would you like to do?
page-place = Tap a card, and then the place for it.
page-lift = Choose the melds to break up. Their cards go into a tray, to be melded anew with yours.
page-pile =
    { $count ->
        [0] The pile is empty.
       *[other] The pile, from the top: { $cards }
    }
page-story = Nothing has happened yet.
page-place-deadwood = Melds arrange themselves. Tap another card, and then the place for it.
page-place-where = Tap the place for { $cards }.
page-shuffle =
    Each deal is fixed before the first move. Its seed is shown afterwards, and the seed's SHA-256 must be this hash.
    Hash of hand { $hand }: `{ $hash }`
page-seed = Seed of hand { $hand }: `{ $seed }`
page-joker = Where should the joker stand?

ask-lay-off = Where should { $card } go?
ask-swap = Which joker do you want?
ask-joker = A joker can stand for any card. Really discard it?
ask-gin = You have gin! Really discard and play on, instead of knocking?
ask-knock = You have a gin that scores more. Really knock with this card?

prompt-offer = **Take** { $card }, or **Pass**.
prompt-draw = **Draw** a card.
prompt-draw-or-take = **Draw** a card, or **Take** { $card }.
prompt-draw-or-use = **Draw**, or **Take** { $card } to play it at once.
prompt-drew = You drew { $card }.
prompt-dealer = As dealer you begin without drawing.
prompt-last-card = **Discard** { $card } to go out!
prompt-big-gin = All your cards are in melds: tap **Big Gin**!
prompt-discard = Choose a card to discard.
prompt-lay-off-or-discard = Choose a card to lay off or discard.
prompt-discard-or-other = **Discard** { $card }, or choose another card.
prompt-discard-or-more = Tap **Discard**, or select more to meld.
prompt-tap = Tap { $buttons }.
prompt-meld-these = **Meld** lays { $melds }.
prompt-swap = **Swap** wins a joker.
prompt-swap-or-lay-off = **Swap** wins a joker; **Lay off** doesn't.
prompt-other-cards = Select other cards, or more.
prompt-one-card = Select one card to discard.
prompt-more-cards-or = Select more cards, or tap **{ $button }**.
prompt-result = Tap **Result** to see it and go on.
prompt-clean-run = To open, also **Meld** a run of three without a joker, or **Undo**.
prompt-keep-opening =
    { $waiver ->
        [yes] **Meld** { $points } more, or go out now.
       *[no] **Meld** { $points } more, or **Undo**.
    }
prompt-use-taken = Now play { $card } to the table.
prompt-joker = Now play the joker to the table.
prompt-joker-new-meld = Now play the joker in a new meld.
prompt-knock = You may **Knock**.
prompt-robber =
    { $opened ->
        [yes] **Draw**, or select cards and **Meld**: I'll find them a place.
       *[no] **Draw** a card.
    }
prompt-robber-pass = **Meld**, or tap **Done** to pass.
prompt-robber-done = Tap **Done**, or select cards to meld.
prompt-tray = In the tray: { $cards }.
prompt-turn = **Your turn.**
prompt-can-open = You can open with { $points }: tap **Meld**.
prompt-stuck = The turn can't end from here: **Undo**.
prompt-tray-how = **Meld** or **Lay off** all of them, with any of your own.
list-or = { $first } or { $last }
alt-held-meld = a meld of { $cards }
alt-held-loose = loose: { $cards }

## Why a button that names a card is grey

grey-take-open = You can't open with { $card }.
grey-take-play = You couldn't play { $card } at once.
grey-opening = Only { $points } of the { $minimum } to open.
grey-opening-clean = Only { $points } of the { $minimum } to open, and no run of three without a joker.
grey-clean-run = To open, you also need a run of three without a joker.
grey-joker = The joker would have no place.
grey-owed = { $card } would have no place.
grey-stuck = After **{ $button }** you'd be stuck.
grey-taken = You just took { $card }.
grey-not-yet = You can't discard yet.
grey-skips = **Discard** would skip that.
grey-joker-discard = A joker is worth keeping.
grey-gin = You have a gin that scores more.
grey-plays-on = **Discard** plays on.
grey-deadwood = { $card } would leave only { $left }.

## Suggest

suggest-draw = draw from the stock
suggest-take = take { $card }
suggest-pass = pass
suggest-meld = meld { $cards }
suggest-regroup = rearrange the table for the selected cards
suggest-lay-off = lay off { $card }
suggest-swap = swap { $card } for a joker
suggest-discard = discard { $card }
suggest-knock = knock with { $card }
suggest-big-gin = go Big Gin
suggest-done = end your turn
suggest-undo = take that back
suggest-claim = 💡 { $card } helps your hand. Tap **Claim**.
suggest-no-claim = 💡 Let { $card } go: it doesn't help you enough.
suggest-tap = Tap **{ $button }**
suggest-take-deep = take the pile down to { $card }

because-pile-makes-meld = it makes a meld
because-pile-opens = it lets you open
because-pile-lays-off = it fits on the table
because-pile-lowers-deadwood = it lowers your deadwood
because-pile-helps = it goes with your cards
because-pile-no-use = { $card } is no use to you now
because-nothing-to-take = there is nothing to take
because-opens = that opens with { $points } points
because-goes-out = that takes you out
because-sheds-points =
    that rids you of { $points ->
        [one] 1 point
       *[other] { $points } points
    }
because-frees-joker = that puts the joker to better use
because-nothing-to-lay = nothing more is worth laying
because-high-and-loose = it counts a lot and fits nothing
because-loose = it fits nothing in your hand
because-twin = you hold it twice
because-rank-gone = the cards for its set are gone
because-run-gone = the cards for its run are gone
because-safe = the next player is unlikely to want it
because-least-useful = it is the card that you can best spare
because-hold-for-gin = waiting for gin is worth more than knocking
because-low-deadwood = your deadwood is only { $points }
because-gin = you have no deadwood at all


button-take-card = Take { $card }
button-claim-card = Claim { $card }
button-meld-card = Meld { $card }
button-lay-off-card = Lay off { $card }
button-swap-card = Swap { $card }
button-discard-card = Discard { $card }
button-knock-card = Knock { $card }
button-joker = Move ★
button-story = Moves
button-place = Arrange my cards
button-arranged = Done
button-to-hand = Back
button-result = Result
button-last-result = Last result
button-lift = Lift more
button-deadwood = Deadwood?
button-refresh = Refresh
button-undo = Undo
button-next-game = Your next game
button-play-here = Show them here
button-shuffle = Shuffle
# These two take the usual labels' place in a row that would otherwise wrap.
button-meld-cramped = Meld
button-sort-cramped = Sort

sort-own = Sort: your own order


refusal-take-leads-nowhere =
    { $reason ->
        [clean] You would have to play { $card } at once, and you can't open yet. That takes a run of three without a joker too. Tap **Draw**.
        [open] You would have to play { $card } at once, and you can't open with { $minimum } yet. Tap **Draw**.
       *[play] You would have to play { $card } at once, and you can't. Tap **Draw**.
    }
refusal-no-help = This table plays without help.

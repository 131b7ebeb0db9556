panel-lobby = At the table: { $names }. Your cards appear here when { $name } starts the game.
panel-lobby-host = At the table: { $names }. Tap **Start** when everyone is here.
panel-waiting = Waiting for **{ $name }**…
panel-away = The computer is playing for you. Tap anything to take your seat back.
panel-timed-out = ⏰ Time ran out, so the computer finished your last turn. Once more and it takes your seat.
panel-back = Welcome back. The seat is yours again.
panel-may-claim = Want { $card }? Tap **Claim** before the next draw.
panel-claimed = You have claimed { $card }. It is yours unless someone before you wants it.
panel-opening = To open: **{ $points } / { $minimum }**
panel-opened = To open: **{ $points } / { $minimum }** ✓
panel-deadwood = Deadwood: **{ $points }**
panel-deadwood-after = Deadwood: { $points }, or **{ $left }** without { $card }
panel-deadwood-about = Deadwood is the value of your cards outside melds. With 10 or less you may knock.
panel-short-stock =
    { $mode ->
        [gin] When only two cards are left in the stock, the hand is drawn.
       *[other] When the stock runs out, the hand is void.
    }
panel-cards-menu = Select cards: { $first } … { $last }
panel-lift-menu = Lift melds into the tray…
panel-move-joker = Move the joker…
panel-rearranged = The table is rearranged to take your cards. Play more, tap **Done**, or **Undo** it.
panel-sorted = { $order }.
panel-cut-short = You drew a card, so the rest of your list wasn't played. Look at it first.
panel-expired = This panel no longer updates by itself. Tap any button to refresh it.
panel-next-begun = The next hand has begun. Tap **Next hand** to see your cards.
panel-next-soon = The next hand starts when everyone is ready, or { $when }.
panel-ready = You are ready. Waiting for { $names }; the next hand starts { $when } at the latest.

page-more = What would you like to do?
page-place = Tap the card that { $cards } should go behind.
page-lift = Choose the melds to break up. Their cards go into a tray, to be melded anew with yours.
page-pile =
    { $count ->
        [0] The pile is empty.
       *[other] The pile, from the top: { $cards }
    }

ask-lay-off = Where should { $card } go?
ask-swap = Which joker do you want?
ask-joker = A joker can stand for any card. Really discard it?
ask-gin = You have gin! Really discard and play on, instead of knocking?
ask-knock = You have a gin that scores more. Really knock with this card?

prompt-offer = **Your turn.** **Take** the first upcard, { $card }, or **Pass**.
prompt-draw = **Your turn.** **Draw** a card.
prompt-draw-or-take = **Your turn.** **Draw** a card, or **Take** { $card }.
prompt-draw-or-use = **Your turn.** **Draw** a card, or **Take** { $card } if you can play it at once.
prompt-drew = You drew { $card }.
prompt-dealer = **Your turn.** As dealer you have a card more, and begin without drawing.
prompt-last-card = Select { $card } and **Discard** it to go out!
prompt-big-gin = All your cards are in melds: tap **Big Gin**!
prompt-meld = Select cards to **Meld**, or one to **Discard**. **Suggest** helps.
prompt-play = Select cards to **Meld** or **Lay off**, or one to **Discard**.
prompt-keep-opening =
    { $waiver ->
        [yes] **Meld** { $points } more to open, or go out in this turn. Or **Undo**.
       *[no] **Meld** { $points } more to open, or **Undo**.
    }
prompt-use-taken = Now play { $card } to the table, or **Undo** to put it back.
prompt-joker = Now **Meld** the joker or **Lay** it **off**, or **Undo**.
prompt-joker-new-meld = Now **Meld** the joker in a new meld, or **Undo**.
prompt-gin = Select a card and **Discard** it.
prompt-knock = You may **Knock**, or select a card and **Discard** it to play on.
prompt-robber =
    { $opened ->
        [yes] **Your turn.** Select cards and tap **Meld**: I'll find them a place. Or **Draw**.
       *[no] **Your turn.** Select cards and **Meld** them to open, or **Draw**.
    }
prompt-robber-pass = **Your turn.** Select cards and **Meld** them, or tap **Done** to pass.
prompt-robber-done = Select cards to **Meld**, or tap **Done**.
prompt-tray = In the tray: { $cards }. **Meld** or **Lay off** all of them, with any of your own, or **Reset**.

## Suggest

suggest = 💡 { $what }: { $why }. Tap **{ $button }**.
suggest-draw = draw from the stock
suggest-take = take { $card }
suggest-pass = pass
suggest-meld = meld { $cards }
suggest-regroup = rearrange the table for the selected cards
suggest-lay-off = lay { $card } off on { $meld }
suggest-swap = swap { $card } for the joker in { $meld }
suggest-discard = discard { $card }
suggest-knock = knock with { $card }
suggest-big-gin = go Big Gin
suggest-done = end your turn
suggest-undo = take that back
suggest-claim = 💡 { $card } helps your hand. Tap **Claim**.
suggest-no-claim = 💡 Let { $card } go: it doesn't help you enough.

because-pile-makes-meld = it makes a meld
because-pile-opens = it lets you open
because-pile-lays-off = it fits on the table
because-pile-lowers-deadwood = it lowers your deadwood
because-pile-helps = it goes with your cards
because-pile-no-use = { $card } is no use to you now
because-nothing-to-take = there is nothing to take
because-opens = that opens with { $points } points
because-goes-out = that takes you out
because-sheds-points = that rids you of { $points } points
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

setting-cards-as-words =
    { $on ->
        [True] Cards as words, for screen readers
       *[False] Cards as symbols
    }

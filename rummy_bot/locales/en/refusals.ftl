# Each says what is wrong, and the way out.

## The rules

refusal-unknown-move = I don't know the move “{ $text }”. Try `draw`, `take`, `meld 5-7 diamonds`, `lay off 9H` or `discard king of clubs`.
refusal-unknown-card = “{ $text }” isn't a card. Write cards like `KD`, `10h`, `7♠`, `queen of hearts` or `joker`.
refusal-malformed-move = That move is written like this: `{ $example }`.
refusal-hand-over = This hand is over. Tap **Next hand**.
refusal-match-over = This match is over.
refusal-not-your-turn = It isn't your turn yet.
refusal-not-in-this-game = This game has no such move. **Suggest** shows what you can do.
refusal-not-in-hand = You don't hold { $card }.
refusal-nothing-to-undo = There is nothing to undo. A draw from the stock can't be taken back.
refusal-draw-first = Get a card first: tap **Draw**.
refusal-already-drew = You already have your card for this turn.
refusal-no-draw-now = You can't draw now. Play from your hand, or **Undo** what you have laid.
refusal-stock-empty = The stock is empty. Play from your hand, or tap **Done** to pass.
refusal-pile-empty = The pile is empty. Tap **Draw**.
refusal-meld-too-short = A meld needs at least three cards. Select more.
refusal-two-naturals = A meld needs two cards that aren't jokers.
refusal-too-many-jokers = At this table a meld holds at most { $most ->
        [one] one joker
       *[other] two jokers
    }.
refusal-set-too-long = A set has at most four cards. Deselect some.
refusal-set-repeats-suit = A set can't have the same suit twice. Deselect the twin.
refusal-not-a-meld = { $cards } don't make melds. Select three or more of one rank, or in a row of one suit, or tap **Suggest**.
refusal-no-such-meld = There is no meld { $meld } on the table.
refusal-does-not-fit = { $card } doesn't fit on meld { $meld }.
refusal-no-joker-to-swap = No joker in that meld stands for { $card }.
refusal-strict-set-swap = At this table a joker leaves a set only for the last of its four suits. **Lay off** the third suit first.
refusal-not-opened =
    { $minimum ->
        [0] First **Meld** some cards of your own.
       *[other] First open with your own melds: you have { $points } of the { $minimum } points needed.
    }
refusal-opening-too-low = That makes { $points } points; you need { $minimum } to open. Add a meld or **Undo**.
refusal-no-clean-run = To open you also need a run with three real cards side by side. Add one, or **Undo**.
refusal-joker-owed = The joker that you swapped must be played in this turn. **Meld** it, **Lay** it **off**, or **Undo**.
refusal-joker-owed-to-new-meld = At this table a swapped joker must go into a new meld. **Meld** it, or **Undo**.
refusal-taken-card-unused = You took { $card }, so you must play it to the table in this turn. Or **Undo** and draw instead.
refusal-taken-card-discarded = You just took { $card }, so you can't discard it. Pick another card, or **Undo**.
refusal-final-discard = At this table the last card must be discarded. Keep one back.
refusal-no-claim-now = You can't claim that card now.
refusal-already-claimed = You have already claimed that card.
refusal-take-or-pass = First **Take** the upcard or **Pass**.
refusal-must-draw = You both passed that card. Tap **Draw**.
refusal-no-pass-now = You can pass only on the first upcard.
refusal-too-much-deadwood = That leaves { $points } deadwood, and knocking needs { $limit } or less. Pick another card, or **Discard**.
refusal-not-big-gin = Big Gin needs all eleven cards in melds.
refusal-card-left-table = Every card must stay on the table, and that leaves out { $cards }.
refusal-play-or-draw = Play at least one card from your hand, or **Draw**. If you have only rearranged, **Undo** first.

## The panel

refusal-stale = Nothing was played: the game had moved on since that button was shown. This is how it stands now.
refusal-claims-open = The others may still claim that discard. You can draw in { $seconds } s.
refusal-off-script = Not that one just now. Here is the next step:
refusal-regroup-yourself = These cards make no meld alone. **Regroup** lifts melds from the table.
refusal-select-cards = First tap the cards that you mean.
refusal-select-one = Select exactly one card for that. Tap a card again to deselect it.
refusal-fits-nowhere = { $card } fits on no meld on the table.
refusal-swaps-nowhere = No joker on the table stands for { $card }.
refusal-swap-instead = { $card } can't be laid off, but a joker stands for it. Tap **Swap**.
refusal-no-table-possible = No arrangement of the table takes all those cards. Select others, or tap **Suggest**.
refusal-no-table-found = I found no table that takes those cards, though there may be one. Select fewer, or **Regroup** by hand.
refusal-tray-not-empty = The tray isn't empty yet. **Meld** its cards, or **Reset**.
refusal-text-too-long = That is too long: a typed move has at most { $most } characters.

## Tables

refusal-no-table = That table doesn't exist any more. Start one with `/rummy play`.
refusal-wrong-code = No table on this server has that code. It is six letters, shown in the game's thread.
refusal-table-closed = That game is over. Its players can ask for a rematch there, and `/rummy play` starts a new one.
refusal-table-damaged = Sorry: that game is damaged and has been set aside. Start another with `/rummy play`.
refusal-table-full = That table is full. You can watch, ask its host for more seats before it starts, or open your own with `/rummy play`.
refusal-channel-busy = A game is already being played here. `/rummy hand` shows your cards in it. Start another in a text channel.
refusal-channel-not-allowed = On this server, games start in { $channels }.
refusal-not-seated = You don't have a seat at this table. You can join if it has room, or start your own with `/rummy play`.
refusal-not-host = Only the host, { $name }, can do that.
refusal-not-started = The game hasn't started yet.
refusal-already-started = The game has already started. `/rummy hand` shows your cards.
refusal-already-seated = { $name } is already at the table. Pick someone else.
refusal-seat-gone = Someone else has taken that seat, and nobody gets a second one in a match. Wait for the rematch.
refusal-seats-taken = { $people } people have joined, so the table needs at least that many seats.
refusal-too-many-for-mode = { $mode } has only { $most } seats. Pick another game, or fewer players.
refusal-preset-of-other-mode = That preset is for { $mode }. Leave out the mode or the preset.
refusal-not-invited = That invitation is for someone else. Ask for the table's code and use `/rummy join`.
refusal-not-asking = That request has already been answered.
refusal-no-rematch-yet = One of the players starts the rematch, and then you can join it. Or open your own table with `/rummy play`.
refusal-seats-on-hold = No new player can be seated during this hand. Try again when it is over.
refusal-still-asking = You have already asked. { $name } can let you in, or invite you with `/rummy invite`.
refusal-removed = You were removed from this table, so you can't join it again.
refusal-friend-removed = { $name } was removed from this table. Only the host can invite them again, and only before the start.
refusal-declined = { $name } would rather finish this match as it is. You can watch, and join the rematch.
refusal-too-many-tables = You are at { $most } tables, which is the limit. Finish or leave one: see `/rummy games`.
refusal-server-full = This server has { $most } open tables, which is the limit. Try again when one has ended.
refusal-bot-full = I am too busy for a new game right now. Try again in a few minutes. Games that have begun go on.
refusal-too-many-invitations = That is a lot of invitations. Wait a minute, or share the table's code.
refusal-too-many-taps = That is too fast for me. Wait a minute and tap again.
refusal-not-stored = I couldn't save that, so nothing has changed and your game is safe. Try again in a moment.

## Discord

refusal-button-unknown = That button does nothing here. Use `/rummy hand` or `/rummy games` for a fresh one.
refusal-broken = Sorry, something went wrong on my side. Your game is safe: try again, or use `/rummy hand`.
refusal-restarting = I'm restarting. Your game is safe: tap again in a moment.
refusal-discord-failed = Discord didn't let me finish that. Try again in a moment; `/rummy games` lists your tables.
refusal-permission =
    I'm missing the { $count ->
        [one] permission
       *[other] permissions
    } { $permissions } here. Ask a server admin to allow it.
refusal-thread-locked = This thread is locked. Start your game in a text channel.
refusal-too-many-threads = This server has too many active threads. Start your game inside an existing one.
refusal-no-game-here = You aren't in a game here. Start one with `/rummy play`.
refusal-game-elsewhere = Use that where your game is: { $threads }
refusal-server-only = That works only on a server. Here you can play with `/rummy solo`.
refusal-private-needs-channel = A private table needs a thread of its own. Use the command in a text channel.
refusal-invite-bot = Bots can't be invited. Empty seats get computer players anyway.
refusal-friend-cannot-see = { $name } can't see this channel. Open a table in one that you both can see.
refusal-cannot-see = That table is in a channel that you can't see. Ask its host to open one elsewhere.
refusal-admin-only = That needs the permission **Manage Server**.

permission-view-channel = **View Channel**
permission-send-messages = **Send Messages**
permission-send-messages-in-threads = **Send Messages in Threads**
permission-attach-files = **Attach Files**
permission-create-public-threads = **Create Public Threads**
permission-create-private-threads = **Create Private Threads**
permission-manage-channels = **Manage Channels**
permission-manage-roles = **Manage Roles**
permission-connect = **Connect**

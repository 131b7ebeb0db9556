language-name = English
# The letters on the jack, queen and king.
card-courts = JQK
list-and = { $first } and { $last }
you = You
someone = Former player
computer = Computer
seat-away = { $name } (away)
seat-left = Computer (for { $name })
deadline = Time runs out { $when }.
tokens =
    { $tokens ->
        [one] 1 token
       *[other] { $tokens } tokens
    }

mode-romme = Rommé
mode-basic = Basic Rummy
mode-gin = Gin Rummy
mode-robber = Robber Rummy
mode-romme-about = Two decks and jokers. Open with 40 points.
mode-basic-about = One deck and the simplest rules.
mode-gin-about = For two. Melds stay hidden until someone knocks.
mode-robber-about = No discards. Rearrange the whole table.
level-easy = Easy
level-normal = Normal
level-hard = Hard
preset-traditional = Traditional Rommé
preset-beginner = Beginner
preset-traditional-about = The dealer starts, the last card is discarded, and everyone deals once.
preset-beginner-about = Basic Rummy against Easy computers.
sort-melds = Sort: melds first
sort-suit = Sort: by suit
sort-rank = Sort: by rank
timer =
    Turn timer: { $seconds ->
        [s60] 1 minute
        [s120] 2 minutes
        [s600] 10 minutes
        [s86400] a day
        [s259200] three days
       *[s0] none
    }

## Buttons

button-hand = My hand
button-join = Join
button-leave = Leave
button-leave-now = Leave the game
button-start = Start
button-setup = Set up
button-rules = Rules
button-go = Go to the table
button-let-in = Let them in
button-turn-away = Not now
button-end = Finish
button-next = Next hand
button-rematch = Rematch
button-solo = Play { $mode }
button-draw = Draw
button-take = Take
button-pass = Pass
button-claim = Claim
button-meld = Meld
button-lay-off = Lay off
button-swap = Swap
button-discard = Discard
button-anyway = Discard { $card } anyway
button-knock = Knock
button-knock-anyway = Knock with { $card } anyway
button-big-gin = Big Gin
button-done = Done
button-regroup = Regroup
button-reset = Reset
button-suggest = Suggest
button-sort = Sort
button-more = More
button-clear = Clear selection
button-pile = Pile
button-scores = Scores
button-back = Back
button-newer = Newer
button-older = Older
button-page-previous = ‹ Previous
button-page-next = Next ›

## What a screen reader says for a picture

alt-stock = Stock: { $cards }.
alt-pile = Pile: { $card }.
alt-meld = Meld { $meld }: { $cards }.
alt-hand = Your hand: { $cards }.
alt-tray = Tray: { $cards }.
alt-new = New: { $card }.

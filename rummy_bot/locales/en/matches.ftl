## Refusals

refusal-arranged = This match was arranged with its players, timer and length, so they can't be changed.
refusal-sealed = Others are still playing these cards, so you can look back at them only <t:{ $until }:R>.
refusal-no-offer = That offer is no longer open.
refusal-offered-already = You have offered to finish already. You get one offer a hand, and one between hands.
refusal-not-your-pause = Only whoever paused can end the pause sooner.
refusal-no-pauses-left = You have used both of your pauses in this match.
refusal-nothing-to-pause = No timer is running, so the match waits for you anyway.
refusal-not-stalled = A seat can be handed to the computer only with no timer, after three still days.
refusal-host-is-here = The host, { $name }, starts the match. If they do nothing, you can start it <t:{ $when }:R>.
refusal-seats-kept = The free seats are kept for invited friends. You can ask the host for more seats, or open your own table with `/rummy play`.
refusal-unknown-length = I don't know that length. Pick one from the list, or type a number of hands from 1 to 99, `round` or `target`.
refusal-channels-gone = The channels in which games were allowed here have been deleted. Someone who may manage the server can choose others with `/rummy-admin`.
refusal-host-not-reached = Discord didn't deliver your request to { $name }. Please ask again.

## Buttons

button-play-page = Play
button-match = Pause or stop
button-stay = Stay
button-pause = Pause
button-resume = Resume
button-against-computers = Against computers
button-with-friends = With friends
button-learn = Learn
button-watch = Ping me when a table opens
button-unwatch = Stop pings for new tables
button-new-table = New table
button-decline = No, thanks
button-start-now = Start without them
button-wait = Wait
button-hand-over = Give the seat to the computer
button-yes-finish = Yes, finish
button-play-on = No, play on

## /rummy play

# The mode that someone who reads this language is offered first.
usual-game = basic
play-title = Play rummy
play-public = Against friends or the computer, for five minutes or a week. No need to know the rules.
play-time-solo =
    About { $time } against { $computers ->
        [one] a computer
       *[other] { $computers } computers
    }
play-time-both = { $solo }, { $time } for { $people } people
play-waiting = Waiting for you
play-unwatched = I won't ping you about new tables here any more. `/rummy play` can turn that on again.
known-as-romme = German Rummy: Rommé in Germany, Rummy in Austria. Two decks and jokers.
known-as-basic = Plain or Straight Rummy, as most people in Britain and America learn it.
known-as-gin = Gin, the American classic for two.
known-as-robber = Räuber-Rommé in Germany. If you know Rummikub, you know this.
known-as-rum500 = 500 Rummy, Rummy 500 or Pinochle Rummy in America.

## Lengths

length-hands =
    { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
length-round = Everyone deals once
length-target = To { $target } points
# What else people may type for these two, with ", " between.
length-round-typed = one round, a round, everyone deals
length-target-typed = to the target, full, full match, standard
duration-about = about { $time }
duration-minutes = { $minutes } min
duration-hours = { $hours } hours

## Pausing, finishing and leaving

match-paused = ⏸️ Paused. The timers go on { $when }.
match-stalled = { $name } has been still for three days. The computer can play that seat until they are back.
match-decided = The others have left, so { $name } has won and can finish or play on.
match-last-hand = Hand { $hand } is the last.
match-next-timer = From the next hand: { $timer }.
match-pause-about = Stops the timers for ten minutes. Pauses left: { $left }.
finish-at-once = Stops the match at once.
finish-if-agreed = Stops the match if everyone says Yes.
finishing-totals = **The totals decide.**
finishing-no-result = **Nobody wins.**
finishing-abandons-hand = Nobody wins it. **If this hand is rated, it counts as lost.**
finishing-decided = **The last one left has won.**
finish-offered =
    { $names } { $count ->
        [one] wants
       *[other] want
    } to finish now.
leaving-this-game = this game
leaving-free = Leaving { $game } costs you nothing.
leaving-abandons-hand = If you leave { $game }, **a rated hand counts as lost.**
leaving-loses = If you leave { $game }, **you lose the match.**
leaving-uncounted = If you leave { $game }, **you can't play it again.**
leaving-arranged = If you leave { $game }, **you can't come back to it,** and you rank below those who stay.

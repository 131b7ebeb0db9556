## Refusals

refusal-arranged = This match was arranged with its players, timer and length, so they can't be changed.
refusal-sealed = Others are still playing these cards, so the record, the review and a rematch open only <t:{ $until }:R>.
refusal-no-vote = Only those who began this match decide how it ends. You can leave at any time, and lose nothing.
refusal-no-proposal = That question is no longer open.
refusal-asked-already = Someone wants to play on, so you can't ask to end the match again in this hand. You can still propose that it is the last.
refusal-already-last = This is the last hand already.
refusal-too-many-hands = Last hand works only in the first 99 hands. `/rummy end` still ends the match.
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
button-match = Pause or end
button-last-hand = Last hand
button-pause = Pause
button-resume = Resume
button-against-computers = Against computers
button-with-friends = With friends
button-play-daily = Daily deal
button-learn = Learn
button-watch = Ping me when a table opens
button-unwatch = Stop pings for new tables
button-new-table = New table
button-decline = No, thanks
button-start-now = Start without them
button-wait = Wait
button-hand-over = Give the seat to the computer
button-agree = Agree: { $what }
button-play-on = No, play on
button-any-channel = Allow any channel
button-post-play = Post a Play button here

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
play-open = Open tables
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

## Pausing, shortening and ending

match-title = Pause or end the match
match-paused = ⏸️ Paused. The timers go on { $when }.
match-stalled = { $name } has been still for three days. The computer can play that seat until they are back.
match-last-hand = Hand { $hand } is the last.
match-next-timer = From the next hand: { $timer }.
match-pause-about =
    Stop the timers for up to 30 minutes. You have { $left ->
        [one] 1 pause
       *[other] { $left } pauses
    } left.
match-last-hand-about = Make hand { $hand } the last. **Everything counts:** the winner, stats and ratings.
match-end-about = Stop now. **Only the finished hands count:** nobody wins or loses the match.
match-needs-all = Both need everyone's agreement. Whoever doesn't answer within one turn timer (a day, with none) agrees.
match-timer-about = A longer timer holds at once, and a shorter one from the next hand.
proposal-last-hand =
    { $names } { $count ->
        [one] wants
       *[other] want
    } the hand in play to be the last. Everything would count.
proposal-end =
    { $names } { $count ->
        [one] wants
       *[other] want
    } to end the match now. Only its finished hands would count.
proposal-passes = Without a No, that is agreed { $when }.
proposal-defeated = { $mention }: { $name } would rather play on, so the match continues.
leaving-seat-plays-on = The computer plays on for you, and **your seat's result counts for you.** If you are behind and the match is never finished, you may have lost it.
leaving-no-result = The computer takes your seat. The hands that you played count, and nothing else.
leaving-loses = You are the last person here, so the match closes. You are behind, so **it counts as a loss.**
leaving-closes = You are the last person here, so the match closes. You lose nothing, and its finished hands count.
leaving-uncounted = That gives this game up for good: **you can't play it again.** It doesn't count in your stats.
leaving-arranged = The computer plays on for you. This match was arranged for a group, so **leaving may also cost you points or your next match there.**

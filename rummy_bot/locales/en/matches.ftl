## Refusals

refusal-arranged = This match was arranged with its players, timer and length, so they can't be changed.
refusal-sealed = Others are still playing these cards. That is possible <t:{ $until }:R>.
refusal-no-vote = Only those who began this match decide how it ends. You can leave at any time, and lose nothing.
refusal-no-proposal = That question is no longer open.
refusal-already-last = This is the last hand already.
refusal-too-many-hands = Last hand works only in the first 99 hands. `/rummy end` still ends the match.
refusal-no-pauses-left = You have used both of your pauses in this match.
refusal-nothing-to-pause = No timer is running, so the match waits for you anyway.
refusal-not-stalled = A seat can be handed to the computer only with no timer, after three still days.
refusal-host-is-here =
    { $people ->
        [one] Only the host, { $name }, can start.
       *[other] The host, { $name }, starts the match. If they do nothing, you can start it <t:{ $when }:R>.
    }
refusal-channels-gone = The channels in which games were allowed here have been deleted. Someone who may manage the server can choose others with `/rummy-admin`.
refusal-host-not-reached = Discord didn't deliver your request to { $name }. Tap **Join** to ask again.

## Buttons

button-play-page = Play
button-match = Pause or end
button-last-hand = Last hand
button-pause = Pause
button-resume = Resume

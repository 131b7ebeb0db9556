command-daily = Play today's deal: the same cards for everyone on this server, and one try
button-daily = Your result
button-daily-play = Play
button-daily-resume = Continue
button-daily-share = Post my result
button-daily-today = Today's deal
button-daily-earlier = Previous deal
button-daily-record = Record
button-daily-hard = Watch Hard
button-daily-admin = Daily deal

daily-title = Daily deal
daily-results = Daily deal: results
daily-about = Everyone here gets the same cards against the same computer. You have one hand, one try and no help. Win by as many points as you can.
daily-so-far =
    { $count ->
        [0] Nobody has finished it yet.
        [one] One person has finished it.
       *[other] { $count } people have finished it.
    } The day ends { $when }.
daily-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
daily-outcome =
    { $result ->
        [won] won by { daily-points }
        [lost] lost by { daily-points }
       *[even] finished level
    }
daily-mine = You { $outcome }.
daily-theirs = **{ $name }** { $outcome }.
daily-hard = With your cards, Hard { $outcome }.
daily-hard-of-all = With the same cards, the Hard computer { $outcome }.
daily-hard-title = Hard plays your cards
daily-hard-step = Turn { $step } of { $steps }
daily-place = Place { $place } of { $count }.
daily-place-so-far = Place { $place } of { $count } so far.
daily-late = The day was over by then, so it has no place.
daily-unfinished = You didn't finish this hand, so it has no result.
daily-streak =
    🔥 { $days ->
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
daily-tomorrow = Next deal { $when }.
daily-review-then = Review and replay open then.
daily-players =
    { $count ->
        [one] One person
       *[other] { $count } people
    } played. The figures are points ahead of the computer.

daily-admin-about = `/rummy daily` gives everyone here the same hand, under this server's rules. A deal that somebody has begun stays as it is. The next one comes on { $when }, your time.
daily-hour = The day turns at { $hour }:00 UTC
daily-channel-about = Post each day's results in:
daily-channel = No channel

refusal-daily-tried = You have had today's try. The next deal comes <t:{ $until }:R>.
refusal-daily-shared = You have posted this result already.
refusal-daily-no-result = You have no result for that day. `/rummy daily` shows today's deal.

## /rummy play

button-play-daily = Daily deal

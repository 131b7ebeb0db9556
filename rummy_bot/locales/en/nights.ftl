## Commands. A description has at most 100 characters.

command-event = Run a rummy night or a weekly league
command-nights = League tables, and past nights and seasons
option-name = What the night is called
option-rounds = How many rounds

## What a night is

night-unnamed = Rummy night
night-format =
    { $mode } · { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } of { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    } · tables of { $size }
night-duration =
    { $form ->
        [minutes] { $minutes } minutes
        [both] { $hours } h { $minutes } min
       *[hours]
            { $hours ->
                [one] 1 hour
               *[other] { $hours } hours
            }
    }
night-takes = It takes about { $duration }.
night-starts-at = Starts { $when } ({ $soon }).
night-help =
    { $off ->
        [True] No help
       *[False] Help is allowed
    }
night-help-about = No Suggest, no marks on cards that fit, and no look into the pile.
night-round-time = After { $duration } of a round, the hand in play is the last.
night-organiser = Organised by { $mention }
night-scoring = First at a table gets { $top } points, last gets 0, and the places between are evenly spaced. Ties go to more tables won, then to the stronger opponents.
night-event-about = Tap Join on the night's message to get a seat.

## Setting it up

night-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
night-hands =
    { $count ->
        [one] 1 hand a round
       *[other] { $count } hands a round
    }
night-table-size = Tables of { $count }
night-start =
    { $kind ->
        [now] Start now ({ $duration } to join)
       *[later] Start in { $duration }
    }
night-start-fixed = Start at the time above
night-name-title = Name the night
night-name-label = Name
night-rounds-label = Rounds
night-hands-label = Hands
night-table-size-label = Table size
night-timer-label = Turn timer
night-no-help-label = Help
night-date-title = When does it start?
night-move-title = Move this one night
night-day-label = Day
night-time-label = Time
night-time-example = 8:30 pm, 20:30 or 8pm EST
night-zone-label = Your time zone
night-zone-example = A city, a country, or Eastern Time
night-which-time = Morning or evening?
night-which-zone = That could be more than one time zone. Which do you mean?
night-zone-now = It is { $time } there now.
night-date-again = I no longer have what you typed. Please enter the date again.
night-announced = To play yourself, tap **Join** in { $channel }.
night-open-title = Your nights

## The public message

night-coming =
    { $count ->
        [0] Nobody has joined yet.
       *[other] **Coming ({ $count }):** { $names }
    }
night-and-more = { $names } and { $more } more
night-waiting = Waiting for two players. Without them, the night ends { $when }.
night-seating = **Round { $round } of { $rounds }** is being seated.
night-playing = **Round { $round } of { $rounds }** · time is up { $when }
night-last-hand = **Round { $round } of { $rounds }** · the hand in play is the last
night-break = **Round { $round } of { $rounds }** starts { $when }.
night-trouble =
    ⚠️ { $why ->
        [permission] I need **View Channel**, **Send Messages**, **Read Message History**, **Attach Files**, **Create Public Threads** and **Send Messages in Threads** here.
        [thread_limit] This server has too many active threads, so some must be closed.
       *[refused] Discord refused a table's thread, or its message was deleted.
    } Then tap **Organise** and **Try again**.
night-finished = The night is over.
night-called-off = This night was called off.
night-void = A moderator has voided this night. It counts for nothing.
night-late = Joining in the next round: { $count }
night-more-ranked = and { $more } more
night-alt = Standings.
night-alt-row = { $place }. { $name }, { $points }.
night-details = { $rounds } · won { $wins } · opponents { $opposition }

## At a table

night-table = Round { $round }, table { $table }
night-call = { $mentions } Your cards are dealt. { $name }: { $table }
night-report = Points for round { $round }
night-got = { $name } **+{ $points }**
night-gone = { $name } made no move: **0**
night-report-next = You get a ping when the next round is seated.
night-report-last = That was the last round. The podium is in the night's channel once every table has finished.
night-report-missed = Whoever was gone sits out from now on, until they tap I'm back.

## To one player

night-you-come = You're in. You get a reminder, and a ping when your table is ready.
night-you-play = Your seat: **{ $table }**.
night-you-are-seated = Your table is being set up. You get a ping when it is ready.
night-you-are-next = You play in round { $round }, and get a ping when your table is ready.
night-you-are-out = You are sitting out. Come back, and you play in the next round.
night-you-are-done = This is the last round. The podium comes when every table has finished.
night-you-left = You have left the night and keep your points. **My table** on its message shows the way back.
night-you-left-table = You have left your table. You can play again from the next round.
night-you-withdrew = You are no longer signed up.
night-leave-confirm = The computer takes your seat, and you rank below those who stay. You keep your points.

## To the organiser

night-counts =
    { $people ->
        [one] 1 player is in
       *[other] { $people } players are in
    }{ $tables ->
        [0] .
        [one] , and 1 table hasn't finished.
       *[other] , and { $tables } tables haven't finished.
    }
night-remove = Remove a player…
night-readmit = Let someone back in…
night-removed = { $name } is out until you let them back in.
night-readmitted = { $name } may play again.
night-stopping = The tables are being stopped and counted.
night-next-confirm =
    { $tables ->
        [one] 1 table hasn't
       *[other] { $tables } tables haven't
    } finished. Stopping drops the hand in play. The finished hands decide the places for the night, but the match isn't rated. **Last hand** would let everyone play theirs out.
night-end-confirm = The night ends with the standings as they are. Tables that are still playing stop and give no points.
night-skip-confirm = The next night is then on { $when }. Those who have joined stay signed up, and are told. The season keeps its length.
night-call-off-confirm = Nobody has points yet, so this calls the night off. It can't be undone.

## Elsewhere

night-stats = Nights won: **{ $won }** of { $played }
permission-read-message-history = **Read Message History**
permission-create-events = **Create Events**

## Buttons

button-night-join = Join
button-night-leave = Leave
button-night-leave-now = Leave the night
button-night-table = My table
button-standings = Standings
button-night-standings = { button-standings }
button-night-organise = Organise
button-night-everyone = Everyone
button-night-details = Details
button-night-league = League
button-night-download = CSV
button-night-past = All nights
button-night-back = I'm back
button-night-go = To the night
button-night-previous = Previous
button-night-further = Next
button-night-new = New night
button-night-name = Name
button-night-date = Date
button-night-repeat = Repeat
button-night-format = Format
button-night-edit = Edit
button-night-skip = Skip
button-night-announce = Announce the night
button-night-next = Start round { $round }
button-night-last-hand = Last hand
button-night-stop = Stop the tables
button-night-retry = Try again
button-night-end = End the night
button-night-call-off = Call it off
button-night-stop-league = Stop the league

## Refusals

refusal-no-night = That night no longer exists. `/rummy event` sets up a new one.
refusal-night-over = This night is over.
refusal-night-begun = This night has begun, so it can no longer be changed.
refusal-night-moved-on = The night has moved on since this button was shown. Tap **{ button-refresh }**.
refusal-night-full = This night is full: it takes at most { $most } players.
refusal-night-in-last-round = The last round has begun, so there is no seat left to give. You can watch any table.
refusal-night-needs-two = A round needs at least two players.
refusal-night-needs-channel = A night needs an ordinary text channel, because each table gets a thread. Use `/rummy event` there.
refusal-night-in-past = The start, <t:{ $when }:F>, has passed. Choose a later one.
refusal-night-name-too-long = A night's name has at most { $most } characters.
refusal-too-many-nights = A server can have at most { $most } nights open at once. End one or call it off first.
refusal-too-many-rounds = A night has from 1 to { $most } rounds.
refusal-not-in-night = You haven't joined this night.
refusal-not-an-entrant = That member hasn't joined this night.
refusal-removed-from-night = The organiser has removed you, and can let you back in.
refusal-may-not-organise = A night is set up by someone who may manage events or the server. An admin can open that to everyone in `/rummy-admin`.
refusal-not-organiser = Only the night's organiser, or someone who may manage events or the server, can do that.
refusal-unknown-time = I can't read “{ $typed }” as a time. Open the form again and write it like 8:30 pm.
refusal-unknown-zone = I don't know the time zone “{ $typed }”. Open the form again and give your country.
refusal-zone-needed = I need your time zone. Open the form again and give your country or city.

## Pings to those who have signed up

night-notice =
    { $why ->
        [reminder] **{ $name }**
        [moved] **{ $name }** has been moved.
        [skipped] **{ $name }** is skipped this time.
        [too_few] **{ $name }** didn't get two players.
        [offline] **{ $name }** couldn't start, because I was offline. Sorry!
       *[called_off] **{ $name }** won't take place.
    }
night-notice-then =
    { $why ->
        [reminder] starts { $soon }.
       *[other] It now starts on { $when }, and sign-ups are kept.
    }
night-notice-off = It is called off.

## A league

night-league-title = A league: its next night and schedule
night-weeks-label = Repeat
night-length-label = Season
league-weeks =
    { $weeks ->
        [0] Don't repeat
        [1] Every week
       *[other] Every two weeks
    }
league-length = { $length } nights, the best { $best } count
league-schedule =
    { $weeks ->
        [1] Every { $day }
       *[other] Every other { $day }
    }, { $time } ({ $zone }{ $fixed ->
        [True] , no summer time
       *[False] {""}
    }) · { $length } nights a season
league-night = Season { $season } · night { $number } of { $length }
league-progress =
    { $over ->
        [True] **Season { $season }** · final table
       *[False] **Season { $season }** · after { $played } of { $length } nights
    }
league-empty = The table begins when the first night is over.
league-scoring = Each player's best { $best } nights count.
league-champion =
    { $count ->
        [one] **{ $names }** is the champion of season { $season }!
       *[other] **{ $names }** are the champions of season { $season }!
    }
league-stopped = This league has been stopped.
league-stop-confirm = This night is called off, and no more follow. The season ends with the table as it is. To leave out one night, use **Skip**.

## Past nights

night-past-title = Nights and leagues
night-past-none = No night has been played here yet. `/rummy event` sets one up.
night-choose = A past night…
league-choose = A league table…
league-season = Season { $season } · { $name }
night-download = This file opens in any spreadsheet.
csv-night = Place, Name, Points, Tables won, Opponents
csv-season = Place, Name, Points, Nights won
csv-round = Round { $round }

## /rummy-admin

switch-nights-for-all = Anyone may run a night

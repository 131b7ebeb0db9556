## Starting and joining. $hand, $join and $start are the labels on the public messages.

solo-dealt = Your { $mode } cards are dealt in { $thread }. Go there and tap **{ $hand }**.
solo-first-time = New to rummy? `/rummy learn` teaches it in three minutes.
new-opened = Your table is open in { $thread }. Friends tap **{ $join }**, or use the code **{ $code }**. Tap **{ $start }** there when you are ready.
invitation = { $mention }, { $name } invites you to { $mode } ({ $time }) in { $thread }.
invitation-open = { $name } has opened a table of { $mode } ({ $time }) in { $thread }.
invitation-rematch = { $mention }: { $name } wants a rematch of { $mode } ({ $time }) in { $thread }.
invitation-closed = This table is closed, so its invitation no longer holds.
invite-declined = You have declined, and your seat is free for someone else.
invite-undelivered = { $name } has a seat waiting, but Discord didn't deliver the invitation. Invite them again, or give them the code **{ $code }**.
announce-undelivered = The table is open, but Discord didn't deliver the message about it. Give your friends the code **{ $code }**.
join-answer-undelivered = Discord didn't deliver your answer, so please tell { $name } yourself.
invite-sent = { $name } is invited.
join-seated = You have a seat in { $thread }. Tap **{ $hand }** there once the cards are dealt.
join-asked = The match has begun, so I have asked { $name } to give you a computer's seat. You get a ping when you have one.
join-request = { $host }, { $name } would like to take over a computer's seat.
join-agreed = { $name } has a seat now.
join-declined = { $name } stays a spectator. You can still invite them with `/rummy invite`.
join-let-in = { $mention }, you have a seat.
join-turned-away = { $mention }, this match goes on as it is. You can watch, and join the rematch.
left-table = You have left this table.
removed-from-table = You were removed from this table.
left-game = You have left, and the computer has your seat.
leave-stayed = You keep your seat.

## The lobby

start-without =
    { $names } { $count ->
        [one] is invited and hasn't
       *[other] are invited and haven't
    } joined yet. If you start now, they can come in later only on a computer's seat, with no match result.
lobby-code = Code for `/rummy join`: **{ $code }**
lobby-invite = Invite friends…
setup-seats = { $seats } seats
setup-grows = As many as join
setup-level = Computers: { $level }
setup-no-help = No help
setup-no-help-about = No Suggest, no marks on cards that fit, and no list of the pile.
setup-auto-start = Start by itself
setup-auto-start-about = Once the invited have joined or the seats are full.
preset-standard = Standard rules
preset-standard-about = This game with no house rules.
preset-server = This server's rules
preset-server-about = This game as the server's admins have set it.
trophy-label = Whoever wins the most hands gets
trophy-example = the last slice of cake

## A table that has closed

closed-ended =
    { $begun ->
        [yes] This match was ended early.
       *[no] This table was closed before it began.
    }
closed-deserted = Everyone has left, so this table is closed.
closed-expired =
    { $begun ->
        [yes] Nobody played for 30 days, so this table is closed.
       *[no] Nobody started the match in time, so this table is closed.
    }
closed-hands-count = Its hands count, but nobody wins or loses the match.
match-walked-out =
    { $name } walked out and { $count ->
        [one] has
       *[other] have
    } lost.
closed-finished = This match was finished early.
closed-unreachable = This table is closed, because its thread or channel was locked or deleted.
closed-damaged = Sorry: this game is damaged and has been set aside. You can start another here.
button-spectate = Watch
solo-playing = **{ $name }** is playing { $mode }.
solo-played = { $name } played { $mode }.
invitation-answered = { $name }'s invitation to { $mode } in { $thread }:
invitation-declined = ❌ Declined.
invitation-begun = { $name }'s table of { $mode } has begun in { $thread }.
invited-joined =
    ✅ { $names } { $count ->
        [one] has
       *[other] have
    } joined.
invited-declined =
    ❌ { $names } { $count ->
        [one] has
       *[other] have
    } declined.

## /rummy games

games-none = You have no unfinished games. Start one with `/rummy play`.
games-line =
    { $mode } · { $state ->
        [yours] **waiting for you**
        [lobby] not started yet
        [theirs] { $name }'s turn
       *[others] waiting for the others
    }
games-deadline = time runs out { $when }
games-paused = paused

## Coming to a server

bot-absent = This server has my commands, but I'm not on it myself. Someone with **Manage Server** can add me with this link.
button-add-bot = Add the bot
welcome = **Rummy is here.** Tap **{ button-play-page }** for a game with friends or against the computer, or for a short lesson.
welcome-brief = **Rummy is here.** Tap **{ button-play-page }**, and it is all in English.
welcome-admins = Admins: `/rummy-admin` has the settings, and checks that a channel is ready for games.

## Starting and joining

solo-dealt = Your { $mode } cards are dealt in { $thread }. Go there and tap **My hand**.
solo-first-time = New to rummy? `/rummy learn` teaches it in three minutes.
new-opened = Your table is open in { $thread }. Friends tap **Join**, or use the code **{ $code }**. Tap **Start** there when you are ready.
invitation = { $mention }, { $name } invites you to { $mode } in { $thread }.
invitation-open = { $name } has opened a table of { $mode } in { $thread }.
invite-sent = { $name } is invited.
join-seated = You have a seat in { $thread }. Tap **My hand** there once the cards are dealt.
join-asked = The match has begun, so I have asked { $name } to give you a computer's seat. You get a ping when you have one.
join-request = { $host }, { $name } would like to take over a computer's seat.
join-agreed = { $name } has a seat now.
join-declined = { $name } stays a spectator. You can still invite them with `/rummy invite`.
join-let-in = { $mention }, you have a seat.
join-turned-away = { $mention }, this match goes on as it is. You can watch, and join the rematch.
left-table = You have left this table.
left-game = You have left, and the computer plays your cards. **Join** brings you back while the seat is free.
leave-confirm =
    Leave { $thread }? { $people ->
        [one] You are the last person there, so the match ends.
       *[other] The computer plays your cards, and the result still counts for you.
    }
end-done = The match has ended.
end-voted = You have voted to end the match.
end-asked = { $name } would like to end the match. Tap if you agree.
end-votes = For ending the match: { $names } ({ $votes } of the { $needed } needed).
voice-name = { $mode } · { $name }
voice-link = Talk while you play in { $channel }.

## The lobby

lobby-host = Hosted by { $name }. { $goal }
lobby-empty-seat = *Free, or else a computer ({ $level })*
lobby-grows = There is room for up to { $most }.
lobby-trophy = 🏆 Trophy: { $trophy }
lobby-code = Code for `/rummy join`: **{ $code }**
lobby-link = Link to share: { $link }
lobby-invite = Invite friends…
lobby-begun = The match of { $mode } has begun.
setup-title = Set up your table
setup-seats = { $seats } seats
setup-grows = Seats: as many as join
setup-level = Computers: { $level }
setup-switches = More house rules…
trophy-title = Trophy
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
       *[no] Nothing happened for an hour, so this table is closed. `/rummy new` opens another.
    }
closed-unreachable = This table is closed, because its thread or channel was locked or deleted.
closed-damaged = Sorry: this game is damaged and has been set aside. You can start another here.

command-moderate = For moderators: free a seat, bar a member, void a result, restart the ratings
option-member = Whom it is about; paste the id of someone who has left

mod-title = Moderation
mod-choose-seat = Take a seat away
mod-choose-member = Bar or look up a member
mod-choose-guest = Whom do you want to remove?
mod-choose-match = Choose the match to void
mod-choose-night = Choose the night to void
mod-choose-bar = Lift a bar
mod-choose-reason = Choose a reason
mod-lobby-empty = Nobody else is in this lobby.
mod-no-matches = There is no match to void.
mod-no-nights = There is no night to void.
mod-no-bars = Nobody is barred.
mod-no-log = Nothing has been done yet.
mod-private = private table
mod-running = Being played now
mod-night = Rummy night
mod-until = until { $when }
mod-for-good = for good
mod-is-barred = Barred { $term }. Reason: { $reason }.
mod-because = Reason: { $reason }.
mod-days =
    { $days ->
        [0] For good
        [1] For a day
        [7] For a week
        [365] For a year
       *[other] For { $days } days
    }
mod-reason =
    { $reason ->
        [stalling] Holding up the game
        [conduct] Bad behaviour
        [name] Offensive name or picture
        [cheating] Unfair play
        [mistake] A mistake or a fault
        [request] A player's wish
       *[other] Something else
    }

button-mod-matches = Void a match
button-mod-nights = Void a night
button-mod-bars = Bars
button-mod-log = Log
button-mod-ratings = Fresh ratings
button-mod-bar = Bar
button-mod-rebar = Change the bar
button-mod-lift = Lift the bar
button-mod-lobby = Remove someone

mod-ask-seat = Hand { $what }'s seat to the computer?
mod-effect-seat = They get no result, so nobody has beaten them. They can't come back to this match.
mod-keeps-result = Their result is already settled, and it stays. They can't come back to this match.
button-mod-do-seat = Hand it over
mod-done-seat = **{ $who }**'s seat handed to the computer in { $where }
mod-notice-seat = { $who }: { $moderator } has taken you out of this match and handed your seat to the computer.

mod-ask-lobby = Remove { $what } from this lobby?
mod-effect-lobby = They can join again only if the host invites them.
button-mod-do-lobby = Remove
mod-done-lobby = **{ $who }** removed from { $where }
mod-notice-lobby = { $who }: { $moderator } has removed you from this lobby.

mod-ask-bar = Bar { $what }?
mod-effect-bar = They lose their seats and can't play on this server. Its boards leave them out until the bar ends.
button-mod-do-bar = Bar
mod-done-bar = **{ $who }** barred { $term }
mod-notice-bar = { $moderator } has barred a player from this server's games, so they have left this table.

mod-ask-lift = Lift the bar on { $what }?
mod-effect-lift = They can play again, and are back on the boards with their results.
button-mod-do-lift = Lift the bar
mod-done-lift = Bar on **{ $who }** lifted

mod-ask-match = Void { $what }?
mod-effect-match = The match ends if it is running. Stats, ratings and its night will be as if it hadn't been played. This can't be undone.
button-mod-do-match = Void the match
mod-done-match = Match of { $when } voided in { $where }
mod-notice-match = { $moderator } has voided this table's match of { $when }. It counts for nothing.

mod-ask-night = Void { $what }?
mod-effect-night = The night ends if it is running. Stats, ratings and its league will be as if it hadn't been played. This can't be undone.
button-mod-do-night = Void the night
mod-done-night = Night of { $when } voided in { $where }
mod-notice-night = { $moderator } has voided the night of { $when }. None of its matches count.

mod-ask-ratings = Start all ratings on this server afresh?
mod-effect-ratings = Everyone starts again in every game. Wins and streaks stay, and `/rummy leaderboard` keeps the old table. This can't be undone.
button-mod-do-ratings = Start afresh
mod-done-ratings = Ratings started afresh
mod-notice-ratings = { $moderator } has started this server's ratings afresh. The old table is in `/rummy leaderboard`.

refusal-not-moderator = That needs the permission Manage Server or Manage Events.
refusal-barred =
    { $until ->
        [never] A moderator has barred you from this server's games.
       *[other] A moderator has barred you from this server's games until <t:{ $until }:f>.
    } Reason: { mod-reason }.
refusal-friend-barred = { $name } can't play on this server.
refusal-not-barred = They aren't barred.
refusal-cannot-bar = Choose another person. You can't bar yourself or a bot.
refusal-not-at-table = They are no longer at that table.
refusal-nothing-to-void = That has been voided already, or never counted.
refusal-no-ratings = Nobody on this server has a rating.

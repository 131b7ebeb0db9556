## Stats. The captions are drawn in a picture, so they are short.

stats-none = { $name } hasn't finished a match here yet. `/rummy play` starts one.
stats-matches = matches won
stats-hands = hands won
stats-rating = rating
stats-streak = current streak
stats-best-streak = best streak
stats-average = points a hand
stats-graph = Rating
stats-gins = Gins: **{ $gins }** · Undercuts: **{ $undercuts }**
stats-hand-rommes =
    { $mode ->
        [basic] Went rummy: **{ $count }**
       *[other] Hand Rommés: **{ $count }**
    }
stats-duels = Head to head
stats-computer = Computer ({ $level })
stats-duel = { $name }: { $won } won, { $lost } lost of { $played }

leaders-title = Leaderboard · { $mode }
leaders-line =
    { $name } · **{ $rating }** · { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }
leaders-none = Nobody is rated yet. Open a table with `/rummy new`.
leaders-about = Ratings come from matches that at least two people began.

history-none = You haven't played a hand here yet. `/rummy play` starts a match.
history-open = still being played
history-late = joined late, no result
history-unfinished = no result
history-played =
    { $outcome ->
        [won] won
       *[lost] lost
    }
history-left = { $result }; you left
history-details =
    Against { $opponents } · { $place ->
        [0] {""}
       *[other] place { $place } of { $seats } ·{" "}
    }{ points } in { $hands ->
        [one] 1 hand
       *[other] { $hands } hands
    }
history-computers =
    { $count ->
        [one] a computer
       *[other] { $count } computers
    }
history-download = Open a match…
history-record = Every ended deal of this match. `rummy-bot replay` plays it back and checks the shuffles.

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

## Settings

settings-title = Your settings
settings-about = They apply to your panels on every server.
setting-language = Language: { $language }
setting-language-auto = Language: as in Discord

data-title = Your data
data-about = I store your Discord id, your name at each table, your settings, trophies that you name, the nights that you join or organise, your moves with their times, and your results. I never read what you write in chat.
data-exported = This is all that I store about you. Times are seconds since 1970.
data-confirm = This leaves your open games and nights and deletes your settings, trophies, stats and ratings on every server, for good. The other players keep their matches, with your name removed. Messages already posted in Discord stay, and so does a moderator's bar.
data-deleted = Your data is deleted.

admin-title = Rummy on this server
admin-about = Games may start in these channels:
admin-channels = Any channel
admin-language-auto = Language: each table's host's
admin-rules = Default rules of…
admin-channels-gone = ⚠️ The channels for games were deleted. Choose another, or allow any.
admin-posted = The Play button is posted here. Pin it, so that it is easy to find.

## Command descriptions, of at most 100 characters

command-rummy = Play rummy with friends or against the computer
command-solo = Play against the computer right now
command-play = Start here: choose a game and a length, and play
command-new = Open a table for friends
command-invite = Invite a friend to your table
command-join = Join a table by its code
command-hand = Show your cards again
command-games = List your unfinished games
command-move = Play by keyboard
command-voice = Get a voice channel for your table
command-leave = Leave your table; walking out of a match loses it
command-end = Offer to finish the match now; if everyone says Yes, the totals decide
command-stats = Show wins, streaks and rating
command-leaderboard = Show this server's best players
command-history = List your past matches and download their records
command-rules = Explain the rules, with tips
command-learn = Learn rummy in three minutes
command-settings = Choose your language, sort order, card colours and pings
command-data = Export or delete your data
command-admin = Set up rummy for this server
option-mode = Which game
option-level = How well the computers play
option-length = How long the match is; as last time if left out
option-opponents = How many computers
option-preset = A ready-made set of rules
option-friend = Whom to invite
option-private = Only invited people can see the table
option-code = The table's six letters
option-text = Such as: draw, or: m 5D 6D 7D; x KH
option-player = Whose stats; yours if left out
button-page-previous = ‹ Previous
button-page-next = Next ›
check-passed = { $count } of { $all } steps passed; the slowest took { $ms } ms. The bot's log has them all.

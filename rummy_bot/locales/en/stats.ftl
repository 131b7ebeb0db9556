## Commands

command-stats = Show wins, streaks and rating
command-leaderboard = Show this server's best players
command-history = List your past matches and download their records
option-player = Whose stats; yours if left out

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

## The leaderboard

leaders-title = Leaderboard · { $mode }
leaders-line =
    { $name } · **{ $rating }** · { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }
leaders-none = Nobody is rated yet. Open a table with `/rummy new`.
leaders-about = Ratings come from matches that at least two people began.
season-all = All time
season-this-month = This month
season-old-ratings = Ratings until { $day }
season-line = { $name } · **{ $won }** won of { $matches }
season-none = No rated match ended in this month.
season-about = Most rated matches won, then fewest played. A month turns at midnight UTC.
season-posted = Posted in this channel.
season-posted-by = Posted by { $name }
button-post-leaders = Post in this channel
refusal-may-not-post = You may not send messages in this channel, so I won't post here for you.
refusal-posted-just-now = You can post at most { $most } leaderboards a minute.

## Past matches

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

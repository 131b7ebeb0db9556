## Messages that notify someone

ping = { $mention }, it's your turn.
ping-reminder = { $mention }, it's still your turn.
ping-tap = Tap “{ $button }” to play.
ping-started = { $mention }: the match has begun.
ping-stalled = From now on the others may hand your seat to the computer.

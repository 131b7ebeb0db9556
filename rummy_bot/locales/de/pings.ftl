## Messages that notify someone

ping = { $mention }, du bist dran.
ping-reminder = { $mention }, du bist immer noch dran.
ping-tap = Tippe zum Spielen auf „{ $button }“.
ping-started = { $mention }: Die Partie hat begonnen.
ping-stalled = Ab jetzt dürfen die anderen deinen Platz dem Computer geben.

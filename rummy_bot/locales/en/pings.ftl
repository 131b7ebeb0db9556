## Messages that notify someone

ping = { $mention }, it's your turn.

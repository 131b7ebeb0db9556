## Messages that notify someone

ping = { $mention }, du bist dran.

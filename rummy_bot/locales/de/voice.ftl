## Sprachkanäle

command-voice = Einen Sprachkanal für deinen Tisch holen
refusal-category-hidden = Ich sehe die Kategorie dieses Kanals nicht und kann darin keinen Sprachkanal anlegen. Bitte einen Admin, mir für die Kategorie **Kanal ansehen** zu erlauben.
refusal-two-factor = Auf diesem Server dürfen nur Konten mit Zwei-Faktor-Authentifizierung Kanäle verwalten. Wer diesen Bot betreibt, muss sie für das eigene Discord-Konto einschalten.
refusal-too-many-channels = Dieser Server hat schon so viele Kanäle, wie Discord erlaubt. Geh in einen Sprachkanal, dann verlinkt **Sprachkanal** ihn.
switch-voice = Sprachkanäle für Tische anlegen
button-voice = Sprachkanal
button-join-voice = Zum Sprachkanal
voice-name = { $mode } · { $name }
voice-link = Zum Reden beim Spielen: { $channel }
refusal-voice-off = Auf diesem Server lege ich keine Sprachkanäle an. Geh in einen, den alle am Tisch betreten dürfen, dann verlinkt **Sprachkanal** ihn.

refusal-category-hidden = Ich sehe die Kategorie dieses Kanals nicht und kann darin keinen Sprachkanal anlegen. Bitte einen Admin, mir für die Kategorie **Kanal ansehen** zu erlauben.
refusal-two-factor = Auf diesem Server dürfen nur Konten mit Zwei-Faktor-Authentifizierung Kanäle verwalten. Wer diesen Bot betreibt, muss sie für das eigene Discord-Konto einschalten.
refusal-too-many-channels = Dieser Server hat schon so viele Kanäle, wie Discord erlaubt. Geh in einen Sprachkanal, dann verlinkt **Sprachkanal** ihn.
bot-absent = Dieser Server hat meine Befehle, aber ich selbst bin nicht hier. Wer **Server verwalten** darf, kann mich mit diesem Link hinzufügen.
button-add-bot = Bot hinzufügen

welcome = **Rummy ist da.** Tippe auf **{ button-play-page }** für eine Partie mit Freunden oder gegen den Computer, oder für eine kurze Lektion.
welcome-admins = Für Admins: `/rummy-admin` hat die Einstellungen und prüft, ob ein Kanal bereit zum Spielen ist.

## Befehle

command-settings = Sprache, Sortierung, Kartenfarben und Erwähnungen wählen
command-data = Deine Daten exportieren oder löschen
command-admin = Rommé für diesen Server einrichten

## /rummy settings

settings-title = Deine Einstellungen
settings-about = Sie gelten für deine Karten auf jedem Server.
setting-language = Sprache: { $language }
setting-language-auto = Sprache: wie in Discord
switch-on = { $name }: an
switch-off = { $name }: aus
switch-four-colours = Vier Farben
switch-large-cards = Große Karten
switch-cards-as-words = Karten in Worten
switch-pings = Erwähnen, wenn ich dran bin

## /rummy data

data-title = Deine Daten
data-about = Ich speichere deine Discord-ID, deinen Namen an jedem Tisch, deine Einstellungen, von dir ausgesetzte Preise, deine Turniere, deine Züge mit Uhrzeit und deine Ergebnisse. Was du im Chat schreibst, lese ich nie.
data-exported = Das ist alles, was ich über dich speichere. Zeiten sind Sekunden seit 1970.
data-confirm = Damit verlässt du deine offenen Spiele und Turniere und löschst deine Einstellungen, Preise, Statistiken und Spielstärken auf allen Servern, endgültig. Die anderen behalten ihre Partien, ohne deinen Namen. Nachrichten, die schon in Discord stehen, bleiben, ebenso eine Sperre.
data-deleted = Deine Daten sind gelöscht.
button-export = Daten exportieren
button-delete = Daten löschen
button-delete-now = Ja, löschen

## /rummy-admin

admin-title = Rommé auf diesem Server
admin-about = In diesen Kanälen dürfen Spiele beginnen:
admin-channels = Jeder Kanal
admin-language-auto = Sprache: die des Gastgebers
admin-rules = Voreingestellte Regeln für …
admin-channels-gone = ⚠️ Die Kanäle für Spiele wurden gelöscht. Wähle einen anderen oder erlaube alle.
admin-posted = Der Knopf „Spielen“ steht jetzt hier im Kanal. Pinne ihn an, dann ist er leicht zu finden.
button-admin-form = Sprache & mehr
admin-language = Sprache öffentlicher Nachrichten
admin-rules-about = Gilt für neue Tische, wenn ihr Gastgeber nichts anderes gewählt hat.
button-any-channel = Jeden Kanal erlauben
button-post-play = Spielen-Knopf posten

## Einen Kanal prüfen

check-passed = { $count } von { $all } Schritten gelungen, der langsamste in { $ms } ms. Alle stehen im Log des Bots.
button-check = Diesen Kanal prüfen
button-check-again = Noch einmal prüfen
button-check-tap = Tippen testen
check-tap-passed = **Tippen funktioniert hier.** Discord hat das Bild in einem Schritt getauscht, wie es jeder Zug braucht.
check-step-tap = Mit neuem Bild antworten
check-step-emojis = Kartenbilder auf Knöpfen
check-emojis-missing = { $count } von { $all } sind bereit. Den Rest lade ich selbst hoch, bis dahin sind die Knöpfe beschriftet.
check-emojis-refused = Discord hat eines abgelehnt. Die Knöpfe sind beschriftet, bis ich das Fehlende hochgeladen habe.
check-name = Rummy-Test
check-running = Ich prüfe diesen Kanal
check-ok = Dieser Kanal ist bereit zum Spielen
check-note = Hier kann man spielen, mit einer Anmerkung
check-fault = Hier steht dem Spielen etwas im Weg
check-step-permissions = Berechtigungen
check-step-allowed = Als Kanal für Partien gewählt
check-step-private-picture = Privates Bild zeigen
check-step-private-kept = Ohne Upload bearbeiten
check-step-thread = Thread anlegen
check-step-post = Bild posten
check-step-edit-kept = Ohne Upload bearbeiten
check-step-edit-upload = Mit Upload bearbeiten
check-step-voice = Sprachkanal anlegen
check-step-remove-message = Bild entfernen
check-step-remove-thread = Thread entfernen
check-step-archive-thread = Thread archivieren
check-step-remove-voice = Sprachkanal entfernen
check-not-allowed = Tippe auf **Zurück** und nimm diesen Kanal zu denen hinzu, in denen Partien beginnen dürfen.
check-allow = Erlaube mir { $what } unter Kanal bearbeiten → Berechtigungen oder in meiner Rolle.
check-allow-voice = Nur für Sprachkanäle nötig: Erlaube mir { $what } in meiner Rolle, und verbiete es nicht in der Kategorie dieses Kanals.
check-uploads-again = Du musst nichts ändern: Ich lade die Bilder bei jeder Änderung neu hoch, das dauert nur etwas länger.
check-uploads-limited = Discord hat Uploads auf diesem Server eingeschränkt, solange zeigen die Partien Text. Wem der Server gehört, kann beim Discord-Support nachfragen.
check-left-over = Discord hat das nicht ausgeführt ({ $cause }). Falls es noch da ist, entferne es bitte selbst.
check-no-answer = Discord hat nicht richtig geantwortet ({ $cause }). Prüfe in einer Minute noch einmal. Bleibt es dabei, liegt es vielleicht an der Internetverbindung des Bots.
check-refused = Discord hat abgelehnt ({ $cause }). Sieh dir meine Berechtigungen und AutoMod an. Stimmt dort alles, sollte den Fehler melden, wer den Bot betreibt.

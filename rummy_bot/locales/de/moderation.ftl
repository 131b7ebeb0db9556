command-moderate = Moderation: Platz freigeben, Mitglied sperren, Ergebnis annullieren, Spielstärken neu starten
option-member = Um wen es geht; bei Ehemaligen die ID einfügen

mod-title = Moderation
mod-choose-seat = Einen Platz entziehen
mod-choose-member = Mitglied sperren, ansehen
mod-choose-guest = Wen willst du entfernen?
mod-choose-match = Wähle die Partie
mod-choose-night = Wähle das Turnier
mod-choose-bar = Eine Sperre aufheben
mod-choose-reason = Wähle einen Grund
mod-lobby-empty = Sonst ist niemand an diesem Tisch.
mod-no-matches = Es gibt keine Partie zum Annullieren.
mod-no-nights = Es gibt kein Turnier zum Annullieren.
mod-no-bars = Niemand ist gesperrt.
mod-no-log = Bisher wurde nichts unternommen.
mod-private = privater Tisch
mod-running = Läuft gerade
mod-night = Turnierabend
mod-until = bis { $when }
mod-for-good = dauerhaft
mod-is-barred = Ist { $term } gesperrt. Grund: { $reason }.
mod-because = Grund: { $reason }.
mod-days =
    { $days ->
        [0] Dauerhaft
        [1] Für einen Tag
        [7] Für eine Woche
        [365] Für ein Jahr
       *[other] Für { $days } Tage
    }
mod-reason =
    { $reason ->
        [stalling] Verzögern des Spiels
        [conduct] Schlechtes Benehmen
        [name] Anstößiges Profil
        [cheating] Unfaires Spiel
        [mistake] Versehen oder Störung
        [request] Auf Wunsch
       *[other] Etwas anderes
    }

button-mod-matches = Partie annullieren
button-mod-nights = Turnier annullieren
button-mod-bars = Gesperrte
button-mod-log = Verlauf
button-mod-ratings = Neue Spielstärken
button-mod-bar = Sperren
button-mod-rebar = Sperre ändern
button-mod-lift = Sperre aufheben
button-mod-lobby = Jemanden entfernen

mod-ask-seat = Den Platz von { $what } dem Computer geben?
mod-effect-seat = Die Person bekommt kein Ergebnis, also hat niemand sie besiegt. In diese Partie kann sie nicht zurück.
mod-keeps-result = Das Ergebnis der Person steht schon fest und bleibt. In diese Partie kann sie nicht zurück.
button-mod-do-seat = Platz übergeben
mod-done-seat = Platz von **{ $who }** in { $where } an den Computer
mod-notice-seat = { $who }: { $moderator } hat dich aus dieser Partie genommen und deinen Platz dem Computer gegeben.

mod-ask-lobby = { $what } von diesem Tisch entfernen?
mod-effect-lobby = Zurück geht es nur mit einer Einladung der Person, die den Tisch leitet.
button-mod-do-lobby = Entfernen
mod-done-lobby = **{ $who }** aus { $where } entfernt
mod-notice-lobby = { $who }: { $moderator } hat dich von diesem Tisch entfernt.

mod-ask-bar = { $what } sperren?
mod-effect-bar = Die Person verliert ihre Plätze und kann auf diesem Server nicht spielen. Bis die Sperre endet, fehlt sie in allen Ranglisten.
button-mod-do-bar = Sperren
mod-done-bar = **{ $who }** { $term } gesperrt
mod-notice-bar = { $moderator } hat jemanden für die Spiele dieses Servers gesperrt. Die Person hat darum diesen Tisch verlassen.

mod-ask-lift = Die Sperre von { $what } aufheben?
mod-effect-lift = Die Person darf wieder spielen und steht mit ihren Ergebnissen wieder in den Ranglisten.
button-mod-do-lift = Sperre aufheben
mod-done-lift = Sperre von **{ $who }** aufgehoben

mod-ask-match = { $what } annullieren?
mod-effect-match = Läuft die Partie noch, endet sie. Statistiken, Spielstärken und ihr Turnier sind dann, als wäre sie nie gespielt worden. Das ist endgültig.
button-mod-do-match = Annullieren
mod-done-match = Partie vom { $when } in { $where } annulliert
mod-notice-match = { $moderator } hat die Partie vom { $when } an diesem Tisch annulliert. Sie zählt nicht.

mod-ask-night = { $what } annullieren?
mod-effect-night = Läuft das Turnier noch, endet es. Statistiken, Spielstärken und seine Liga sind dann, als wäre es nie gespielt worden. Das ist endgültig.
button-mod-do-night = Annullieren
mod-done-night = Turnier vom { $when } in { $where } annulliert
mod-notice-night = { $moderator } hat das Turnier vom { $when } annulliert. Keine seiner Partien zählt.

mod-ask-ratings = Alle Spielstärken auf diesem Server neu starten?
mod-effect-ratings = Alle fangen in jedem Spiel von vorn an. Siege und Serien bleiben, und `/rummy leaderboard` behält die alte Rangliste. Das ist endgültig.
button-mod-do-ratings = Neu starten
mod-done-ratings = Spielstärken neu gestartet
mod-notice-ratings = { $moderator } hat die Spielstärken dieses Servers neu gestartet. Die alte Rangliste steht in `/rummy leaderboard`.

refusal-not-moderator = Dafür brauchst du die Berechtigung „Server verwalten“ oder „Events verwalten“.
refusal-barred =
    { $until ->
        [never] Die Moderation hat dich für die Spiele dieses Servers gesperrt.
       *[other] Die Moderation hat dich bis <t:{ $until }:f> für die Spiele dieses Servers gesperrt.
    } Grund: { mod-reason }.
refusal-friend-barred = { $name } kann auf diesem Server nicht mitspielen.
refusal-not-barred = Diese Person ist nicht gesperrt.
refusal-cannot-bar = Wähle jemand anderen. Dich selbst oder einen Bot kannst du nicht sperren.
refusal-not-at-table = Diese Person ist nicht mehr an dem Tisch.
refusal-nothing-to-void = Das wurde schon annulliert oder hat nie gezählt.
refusal-no-ratings = Auf diesem Server hat niemand eine Spielstärke.

lesson-watch = 🎓 Jetzt ist der Computer dran. Schau zu …
lesson-closed = Diese Lektion ist geschlossen. Du kannst sie jederzeit neu beginnen.

lesson-basic = Lektion: Einfaches Rummy
lesson-basic-0 = 🎓 **Lernen wir Rummy!** Die Reihe mit den sieben Karten ist deine Hand. Du gewinnst, wenn du alle loswirst. Jeder Zug beginnt mit einer neuen Karte: Tippe auf **Ziehen**.
lesson-basic-1 = 🎓 Noch eine Sieben! Drei Karten mit derselben Zahl sind ein **Satz**. Tippe unten auf **7♠**, **7♥** und **7♦**, dann auf **Auslegen**.
lesson-basic-2 = 🎓 Drei Karten weg! Am Ende eines Zuges wirfst du eine Karte ab. Der König passt nirgends: Tippe auf **K♦**, dann auf **Abwerfen**.
lesson-basic-6 = 🎓 Der Computer hat 6♣ abgeworfen, und die passt zu deiner 4♣ und 5♣. Du darfst sie haben, statt zu ziehen: Tippe auf **Nehmen**.
lesson-basic-7 = 🎓 Drei Karten einer Farbe der Reihe nach sind eine **Folge**. Tippe auf **4♣**, **5♣** und **6♣**, dann auf **Auslegen**.
lesson-basic-8 = 🎓 Gut gemacht! Was auf der Hand bleibt, zählt gegen dich, also weg mit der höheren Karte: Tippe auf **9♥**, dann auf **Abwerfen**.
lesson-basic-11 = 🎓 Nur noch eine Karte! Der Bube auf der Ablage nützt dir nichts, also tippe auf **Ziehen**.
lesson-basic-12 = 🎓 Eine Dame! Du darfst bei allen Meldungen anlegen, und der Computer hat drei Damen. Tippe auf **D♣**, dann auf **Anlegen**.
lesson-basic-13 = 🎓 Wirf jetzt deine letzte Karte ab, dann hast du gewonnen: Tippe auf **2♦**, dann auf **Abwerfen**.
lesson-basic-done = 🎓 **Gewonnen!** Du bekommst die Punkte, die der Computer noch auf der Hand hat. Das ist schon das ganze Spiel: ziehen, auslegen, abwerfen. Wenn du mal nicht weiterweißt, hilft **Tipp**.

lesson-opening = Lektion: Rauskommen beim Rommé
lesson-opening-0 = 🎓 Beim **Rommé** gibt es Joker und eine neue Regel: Deine ersten Meldungen müssen zusammen **40 Punkte** wert sein. Tippe auf **Ziehen**.
lesson-opening-1 = 🎓 Jeder König zählt 10. Tippe auf **K♠**, **K♥** und **K♣**, dann auf **Auslegen**.
lesson-opening-2 = 🎓 Das sind 30 von 40, noch zu wenig. Ein Joker ★ ersetzt jede Karte, hier die 6♦, und zählt dann 6. Tippe auf **5♦**, **★** und **7♦**, dann auf **Auslegen**.
lesson-opening-3 = 🎓 30 + 5 + 6 + 7 = 48, du bist **draußen**! Beende deinen Zug: Tippe auf **B♥**, dann auf **Abwerfen**.
lesson-opening-done = 🎓 **So geht Rauskommen.** Ab jetzt reicht jede Meldung, und du darfst anlegen. Beim Rommé sind übrige Handkarten Minuspunkte: Wer am wenigsten hat, gewinnt.

lesson-knock = Lektion: Klopfen beim Gin
lesson-knock-0 = 🎓 Beim **Gin Rummy** bleiben deine Meldungen auf der Hand. Die übrigen Karten sind **Restpunkte**, und davon willst du wenige. 5♣ ergibt mit 3♣ und 4♣ eine Folge: Tippe auf **Nehmen**.
lesson-knock-1 = 🎓 Ohne D♦ hast du nur 2 Restpunkte. Mit höchstens 10 darfst du die Runde beenden: Tippe auf **Klopfen**, die Dame wird dabei abgeworfen.
lesson-knock-done = 🎓 **Geklopft und gewonnen!** Du bekommst den Unterschied der Restpunkte. Aber Vorsicht: Hat dein Gegenüber gleich viele oder weniger, gewinnt es. Gar keine Restpunkte heißt **Gin** und bringt 25 extra.

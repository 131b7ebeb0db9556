lesson-watch = 🎓 Jetzt ist der Computer dran. Schau zu …
lesson-closed = Diese Lektion ist geschlossen. Du kannst sie jederzeit neu beginnen.

lesson-basic = Einfaches Rummy
lesson-basic-0 = 🎓 **Lernen wir Rummy!** Die sieben Karten sind deine Hand. Wirst du alle los, gewinnst du. Zuerst eine neue Karte: Tippe auf **Ziehen**.
lesson-basic-1 = 🎓 Drei Karten mit derselben Zahl sind ein **Satz**. Tippe unten auf **7♠**, **7♥** und **7♦**, dann auf **Auslegen**.
lesson-basic-2 = 🎓 Am Ende eines Zuges wirfst du eine Karte ab. Der König passt nirgends: Tippe auf **K♦**, dann auf **Abwerfen**.
lesson-basic-6 = 🎓 Der Computer hat 6♣ abgeworfen, und die passt zu 4♣ und 5♣. Statt zu ziehen, tippe auf **Nehmen**.
lesson-basic-7 = 🎓 Drei Karten einer Farbe in Reihe sind eine **Folge**. Ohne Auswahl spielt ein Knopf das Naheliegende: Tippe auf **Auslegen**.
lesson-basic-8 = 🎓 Was auf der Hand bleibt, zählt gegen dich, also weg mit der höheren Karte: Tippe auf **9♥**, dann auf **Abwerfen**.
lesson-basic-11 = 🎓 Nur noch eine Karte! Der Bube auf der Ablage nützt dir nichts, also tippe auf **Ziehen**.
lesson-basic-12 = 🎓 Du darfst bei allen Meldungen anlegen, und der Computer hat drei Damen. Tippe auf **Anlegen**.
lesson-basic-13 = 🎓 Wirf jetzt deine letzte Karte ab, dann hast du gewonnen: Tippe auf **Abwerfen**.
lesson-basic-done = 🎓 **Gewonnen!** Du bekommst die Punkte, die der Computer noch auf der Hand hat. Das ist schon das ganze Spiel: ziehen, auslegen, abwerfen. Wenn du mal nicht weiterweißt, hilft **Tipp**.

lesson-opening = Rauskommen
lesson-opening-0 = 🎓 Beim **Rommé** gibt es Joker und eine neue Regel: Deine ersten Meldungen müssen zusammen **40 Punkte** wert sein. Tippe auf **Ziehen**.
lesson-opening-1 = 🎓 Jeder König zählt 10. Tippe auf **K♠**, **K♥** und **K♣**, dann auf **Auslegen**.
lesson-opening-2 = 🎓 Das sind 30 von 40, noch zu wenig. Ein Joker ★ ersetzt jede Karte, hier die 6♦. Tippe auf **5♦**, **★** und **7♦**, dann auf **Auslegen**.
lesson-opening-3 = 🎓 30 + 5 + 6 + 7 = 48, das reicht zum **Rauskommen**! Beende deinen Zug: Tippe auf **B♥**, dann auf **Abwerfen**.
lesson-opening-done = 🎓 **So geht Rauskommen.** Ab jetzt reicht jede Meldung, und du darfst anlegen. Beim Rommé sind übrige Handkarten Minuspunkte: Wer am wenigsten hat, gewinnt.

lesson-knock = Klopfen beim Gin
lesson-knock-0 = 🎓 Beim **Gin** bleiben Meldungen auf der Hand. Der Rest zählt als **Restpunkte**, je weniger, desto besser. 5♣ ergibt eine Folge: Tippe auf **Nehmen**.
lesson-knock-1 = 🎓 Ohne D♦ hast du 2 Restpunkte. Mit höchstens 10 darfst du die Runde beenden: Tippe auf **Klopfen**.
lesson-knock-done = 🎓 **Geklopft und gewonnen!** Du bekommst den Unterschied der Restpunkte. Aber Vorsicht: Hat dein Gegenüber gleich viele oder weniger, gewinnt es. Gar keine Restpunkte heißt **Gin** und bringt 25 extra.
lesson-heading = Lektion { $number } von { $count }: { $title }
lesson-rum500 = Ablage bei 500 Rum
lesson-rum500-0 = 🎓 Bei **500 Rum** darfst du jede Karte der Ablage nehmen, samt allen darüber, wenn du sie sofort spielst. Öffne das Menü und wähle **K♦**.
lesson-rum500-1 = 🎓 Die tiefste Karte muss jetzt auf den Tisch. Was du auslegst, **zählt für dich**: Tippe auf **Auslegen**.
lesson-rum500-2 = 🎓 30 Punkte! Auch bei fremden Meldungen punktest du. 8♠ kam mit dem König und passt: Tippe auf **Anlegen**.
lesson-rum500-3 = 🎓 Was du am Ende noch hältst, zählt **gegen** dich. Mach Schluss: Tippe auf **Abwerfen**.
lesson-rum500-done = 🎓 **38 Punkte ausgelegt, keine auf der Hand.** Tief zu greifen bringt Punkte, aber auch Karten, auf denen du sitzen bleiben kannst. Wer zuerst 500 hat, gewinnt.

button-next-lesson = Weiter: { $title }
button-lesson-again = Noch einmal: { $title }
button-lesson = Lektion { $number }

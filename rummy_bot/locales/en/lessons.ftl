# "lesson-NAME-N" is said before the lesson's move N, counted from 0.

lesson-watch = 🎓 Now it's the computer's turn. Watch…
lesson-closed = This lesson has closed. Start it again whenever you like.

lesson-basic = Basic Rummy
lesson-basic-0 = 🎓 **Let's learn rummy!** The seven cards are your hand. Get rid of them all to win. Each turn begins with a new card: tap **Draw**.
lesson-basic-1 = 🎓 Three cards with the same number are a **set**. Tap **7♠**, **7♥** and **7♦** below, then **Meld** to lay them down.
lesson-basic-2 = 🎓 A turn ends with throwing one card away. The king fits nothing: tap **K♦**, then **Discard**.
lesson-basic-6 = 🎓 The computer threw away 6♣, which goes with your 4♣ and 5♣. Have it instead of drawing: tap **Take**.
lesson-basic-7 = 🎓 Three in a row of one suit are a **run**. With nothing selected, a button plays the obvious move: tap **Meld**.
lesson-basic-8 = 🎓 Cards left in your hand count against you, so throw the higher one: tap **9♥**, then **Discard**.
lesson-basic-11 = 🎓 Only one card left! The J♦ on the pile is no use to you, so tap **Draw**.
lesson-basic-12 = 🎓 You may add cards to anyone's melds, and the computer has three queens. Tap **Lay off**.
lesson-basic-13 = 🎓 Now throw away your last card to win: tap **Discard**.
lesson-basic-done = 🎓 **You won!** You score the cards that the computer still holds. That is the whole game: draw, meld, discard. If you are ever unsure, tap **Suggest**.

lesson-opening = Rommé's opening
lesson-opening-0 = 🎓 **Rommé** has jokers, and one new rule: your first melds must be worth **40 points** together. Tap **Draw**.
lesson-opening-1 = 🎓 Kings count 10 each. Tap **K♠**, **K♥** and **K♣**, then **Meld**.
lesson-opening-2 = 🎓 That is 30 of 40: not enough yet. A joker ★ can be any card, here the 6♦. Tap **5♦**, **★** and **7♦**, then **Meld**.
lesson-opening-3 = 🎓 30 + 5 + 6 + 7 = 48, so you have **opened**! End your turn: tap **J♥**, then **Discard**.
lesson-opening-done = 🎓 **That's the opening.** From now on any meld will do, and you may lay off. In Rommé the cards left in your hand are penalty points, so the lowest total wins.

lesson-knock = Gin's knock
lesson-knock-0 = 🎓 In **Gin** your melds stay in your hand. The rest is **deadwood**, and you want little. 5♣ makes a run: tap **Take**.
lesson-knock-1 = 🎓 Without Q♦ your deadwood is 2. With 10 or less you may end the hand: tap **Knock**.
lesson-knock-done = 🎓 **You knocked and won** the difference in deadwood. But beware: with as little as you or less, your opponent wins instead. No deadwood at all is **gin**, worth 25 more.
lesson-heading = Lesson { $number } of { $count }: { $title }
lesson-rum500 = 500 Rum's pile
lesson-rum500-0 = 🎓 In **500 Rum** you may take any card of the pile, with all above it, if you play it at once. Open the menu and choose **K♦**.
lesson-rum500-1 = 🎓 Now the deepest card must go to the table. What you lay **scores for you**: tap **Meld**.
lesson-rum500-2 = 🎓 30 points! You score on the computer's melds too. 8♠ came with the king, and fits: tap **Lay off**.
lesson-rum500-3 = 🎓 What you hold at the end counts **against** you. Go out: tap **Discard**.
lesson-rum500-done = 🎓 **38 points laid, and none held.** Digging deep brings points, but also cards that you may be caught with. The first to 500 wins.

button-next-lesson = Next lesson: { $title }
button-lesson-again = Start again: { $title }
button-lesson = Lesson { $number }

# "lesson-NAME-N" is said before the lesson's move N, counted from 0.

lesson-watch = 🎓 Now it's the computer's turn. Watch…
lesson-closed = This lesson has closed. Start it again whenever you like.

lesson-basic = Lesson: Basic Rummy
lesson-basic-0 = 🎓 **Let's learn rummy!** The row of seven cards is your hand. You win by getting rid of them all. Every turn begins with a new card: tap **Draw**.
lesson-basic-1 = 🎓 Another seven! Three cards with the same number are a **set**. Tap **7♠**, **7♥** and **7♦** below, then **Meld** to lay them on the table.
lesson-basic-2 = 🎓 Three cards gone! A turn ends with throwing one card away. The king fits nothing: tap **K♦**, then **Discard**.
lesson-basic-6 = 🎓 The computer threw away 6♣, and it goes with your 4♣ and 5♣. You may have it instead of drawing: tap **Take**.
lesson-basic-7 = 🎓 Three in a row of one suit are a **run**. Tap **4♣**, **5♣** and **6♣**, then **Meld**.
lesson-basic-8 = 🎓 Well done! Cards left in your hand count against you, so throw away the higher one: tap **9♥**, then **Discard**.
lesson-basic-11 = 🎓 Only one card left! The J♦ on the pile is no use to you, so tap **Draw**.
lesson-basic-12 = 🎓 A queen! You may add cards to anyone's melds, and the computer has three queens. Tap **Q♣**, then **Lay off**.
lesson-basic-13 = 🎓 Now throw away your last card to win: tap **2♦**, then **Discard**.
lesson-basic-done = 🎓 **You won!** You score the cards that the computer still holds. That is the whole game: draw, meld, discard. If you are ever unsure, tap **Suggest**.

lesson-opening = Lesson: Rommé's opening
lesson-opening-0 = 🎓 **Rommé** has jokers, and one new rule: your first melds must be worth **40 points** together. Tap **Draw**.
lesson-opening-1 = 🎓 Kings count 10 each. Tap **K♠**, **K♥** and **K♣**, then **Meld**.
lesson-opening-2 = 🎓 That is 30 of 40: not enough yet. A joker ★ can be any card, here a 6♦ worth 6. Tap **5♦**, **★** and **7♦**, then **Meld**.
lesson-opening-3 = 🎓 30 + 5 + 6 + 7 = 48, so you have **opened**! End your turn: tap **J♥**, then **Discard**.
lesson-opening-done = 🎓 **That's the opening.** From now on any meld will do, and you may lay off. In Rommé the cards left in your hand are penalty points, so the lowest total wins.

lesson-knock = Lesson: Gin's knock
lesson-knock-0 = 🎓 In **Gin Rummy** your melds stay in your hand. The other cards are **deadwood**, and you want little of it. 5♣ makes a run with 3♣ and 4♣: tap **Take**.
lesson-knock-1 = 🎓 Without Q♦ your deadwood is only 2. With 10 or less you may end the hand: tap **Knock**, which throws the queen away for you.
lesson-knock-done = 🎓 **You knocked and won** the difference in deadwood. But beware: with as little as you or less, your opponent wins instead. No deadwood at all is **gin**, worth 25 more.

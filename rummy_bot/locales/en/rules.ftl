goal-target =
    { $scoring ->
        [penalty] Lowest total wins when someone reaches { $target }.
        [laid] Highest total wins when someone reaches { $target }.
       *[collect] First to { $target } wins.
    }
goal-round =
    { $scoring ->
        [penalty] Lowest total wins once everyone has dealt.
       *[collect] Highest total wins once everyone has dealt.
    }
goal-target-most-hands =
    { $scoring ->
        [penalty] Lowest
       *[collect] Highest
    } total wins after { $hands } hands, or when someone reaches { $target }.
goal-round-most-hands =
    { $scoring ->
        [penalty] Lowest
       *[collect] Highest
    } total wins once everyone has dealt, or after { $hands } hands if that is sooner.
goal-hand = One hand decides.

## House rules. A label has at most 100 characters, and so has an "about".

house-rules-except = { $preset }, except:
rule-jokers = { $value } jokers
rule-opening =
    { $value ->
        [0] Any meld opens
       *[other] Open with { $value } points
    }
rule-scoring =
    { $value ->
        [penalty] Losers get penalty points
       *[collect] The winner collects points
    }
rule-target = Play to { $value }
rule-length =
    { $value ->
        [round] Length: everyone deals once
        [hand] Length: one hand
       *[target] Length: until the target
    }
rule-ace-high = Aces high too
rule-ace-high-about = The ace may also stand above the king.
rule-must-use-pile = Taken card must be played
rule-must-use-pile-about = A card taken from the pile must be played to the table in that turn.
rule-final-discard = Final discard
rule-final-discard-about = Your last card must be discarded, not melded or laid off.
rule-dealer-starts = Dealer starts
rule-dealer-starts-about = The dealer gets one card more and begins without drawing.
rule-two-joker-limit = Two jokers a meld
rule-two-joker-limit-about = No meld holds more than two jokers.
rule-one-joker-limit = One joker a meld
rule-one-joker-limit-about = No meld holds more than one joker.
rule-clean-run = Open with a clean run
rule-clean-run-about = Your opening needs a run with three real cards side by side.
rule-round-the-corner = Round the corner
rule-round-the-corner-about = A run may go on from the king through the ace to the 2.
rule-hand-size = { $value } cards each
rule-swap-into-new-meld = Swap into a new meld
rule-swap-into-new-meld-about = A swapped joker must go into a meld laid in that turn.
rule-strict-set-swap = Strict set swap
rule-strict-set-swap-about = A joker leaves a set only when the swap completes all four suits.
rule-hand-romme-first = Doubling only for the first to open
rule-hand-romme-first-about = Going out at once doubles the scores only while nobody else has opened.
rule-cut-joker = Cut joker
rule-cut-joker-about = Whoever cuts the pack keeps a joker found there.
rule-tapping = Tapping
rule-tapping-about = With three or more, others may claim a discard that the next player doesn't take.
rule-always-draw = Always draw
rule-always-draw-about = Every turn begins with a draw while the stock lasts.
rule-most-hands =
    { $value ->
        [0] Any number of hands
        [1] At most 1 hand
       *[other] At most { $value } hands
    }
rule-joker-penalty = A joker in the hand costs { $value }
rule-oklahoma = Oklahoma
rule-oklahoma-about = The first upcard's value is the most deadwood that you may knock with. An ace means gin only.
rule-spades-double = Spades double
rule-spades-double-about = A spade as the first upcard doubles the hand's score.
rule-gin-bonus = Gin bonus: { $value }
rule-undercut-bonus = Undercut bonus: { $value }
preset-rami51 = Rami 51
preset-rami51-about = French Rummy: 14 cards and 4 jokers. Open with 51 points and a clean run.
preset-oklahoma = Oklahoma Gin
preset-oklahoma-about = The first upcard sets the knock limit, a spade doubles the hand, and the match goes to 150.

## A rule that differs from the preset, as a sentence. A switch that is on uses its "about" above.

rule-jokers-about = The pack has { $value } jokers.
rule-opening-about =
    { $value ->
        [0] Any meld opens.
       *[other] You open with { $value } points.
    }
rule-scoring-about =
    { $value ->
        [penalty] The cards left in your hand are your penalty points.
       *[collect] Whoever goes out collects the others' cards as points.
    }
rule-target-about = The match goes to { $value } points.
rule-length-about =
    { $value ->
        [round] Everyone deals once.
        [hand] One hand decides.
       *[target] The match goes on until someone reaches the target.
    }
rule-most-hands-about =
    { $value ->
        [1] The match ends after one hand.
       *[other] The match ends after { $value } hands at the latest.
    }
rule-joker-penalty-about = A joker left in your hand costs { $value } points.
rule-hand-size-about = Each player is dealt { $value } cards.
rule-gin-bonus-about = Gin earns a bonus of { $value }.
rule-undercut-bonus-about = An undercut earns a bonus of { $value }.
rule-clean-run-off = You may open without a clean run.
rule-oklahoma-off = You may always knock with 10 deadwood or less.
rule-spades-double-off = A hand counts the same whatever the upcard's suit.
rule-must-use-pile-off = You may take the pile's top card and keep it.
rule-final-discard-off = You may also go out by melding or laying off your last card.
rule-dealer-starts-off = A card is turned up, and the player after the dealer begins.
rule-two-joker-limit-off = A meld may hold three jokers or more.
rule-swap-into-new-meld-off = You may also lay off a swapped joker.
rule-hand-romme-first-off = Going out at once always doubles the scores.

## /rummy rules

rules-page-game = Game
rules-page-turn = Turn
rules-page-scoring = Scoring
rules-page-tips = Tips
rules-aim =
    { $mode ->
        [gin] Arrange your ten cards into **melds**. The cards left over are your **deadwood**; have less of it than your opponent.
        [contract] Each hand has a **contract** of sets and runs. Lay it all at once, then be the first to get rid of your cards.
        [rum500] Score points by laying cards on the table in **melds**. The cards that you still hold at the end count against you.
       *[other] Be the first to get rid of your cards by laying them on the table as **melds**.
    }
rules-melds =
    { $mode ->
        [contract] A **set** is three or more cards of one rank, in any suits. A **run** is four or more cards of one suit in a row.
       *[other] A **set** is three or four cards of one rank, no suit twice. A **run** is three or more cards of one suit in a row.
    } { $ace ->
        [corner] It may go round the corner, as in K A 2.
        [both] The ace goes below the 2 or above the king, never both.
       *[low] The ace goes below the 2.
    }
rules-jokers = Each of the { $jokers } **jokers** (★) stands for any card, but a meld needs two real cards.
rules-turn-title = Your turn
rules-turn-romme =
    1. **Draw** from the stock, or **Take** the top of the pile.
    2. If you like, **Meld**, and **Lay off** cards on anyone's melds.
    3. **Discard** a card, but not the one you just took.
rules-draft = Nobody sees your turn until it ends, and **Undo** takes back anything but a draw.
rules-turn-gin =
    1. **Draw** from the stock, or **Take** the top of the pile. The very first upcard is offered to each player, who may **Pass**.
    2. **Discard** a card, but not the one you just took. With little enough deadwood you may **Knock** instead, which ends the hand.
rules-knock-limit = You may knock with 10 deadwood or less.
rules-knock-oklahoma = **Oklahoma:** the value of the hand's first upcard is the most deadwood that you may knock with, even if someone takes that card. After an ace, only gin ends the hand.
rules-turn-robber =
    Play at least one card, or begin with a **Draw**, after which you needn't play. Then tap **Done**. There are no discards.
    Once you have opened you may rearrange the whole table, as long as every card on it ends up in a meld. Select cards and tap **Meld** to have it done for you, or **Regroup** by hand.
rules-opening =
    { $points ->
        [0] **Opening:** you need a meld of your own before you may add to others.
       *[other] **Opening:** your first melds must total { $points } points in one turn; only then may you add to others. Faces count 10, an ace 11 (1 as a run's first card), a joker what it stands for.
    }
rules-swap = **Swap:** put down the card that a joker stands for, and play the joker again in that turn.
rules-scoring-title = Scoring
rules-scoring-penalty = When someone goes out, everyone else adds the cards in their hand to their own total.
rules-scoring-collect = Whoever goes out scores all the cards that the others still hold.
rules-values =
    Faces count 10, an ace { $ace }{ $joker ->
        [0] {""}
       *[other] , a joker { $joker }
    }, the rest their number.
rules-hand-romme =
    Going out in the turn of your first meld is { $mode ->
        [basic] **going rummy**
       *[other] **Hand Rommé**
    } and doubles the scores.
rules-waiver = For that you need no minimum, as long as nobody else has opened.
rules-all-passed = Once the stock is empty you may pass. When all pass in a row, the lowest hand wins.
rules-scoring-gin =
    Faces count 10 and an ace 1. After a knock the opponent's cards are laid off on the knocker's melds.
    - **Knock:** you score the difference in deadwood.
    - **Undercut:** if theirs is equal or lower, they score the difference plus { $undercut }.
    - **Gin:** no deadwood scores { $gin } plus theirs, with no layoffs.
    - **Big Gin:** all eleven cards in melds score 31 plus theirs.
    With two cards left in the stock, the hand is drawn.
rules-gin-bonuses = The match's winner adds 100, and 25 for each hand won. All that is doubled if the loser has no points.
rules-tips-title = Tips
tips-romme =
    - Until you have opened, high pairs are your way in. Afterwards they are only penalty points.
    - 6♥ 7♥ can grow both ways; 6♥ 8♥ needs one exact card.
    - Watch what the next player takes, and don't discard its neighbours.
tips-basic =
    - Discard high cards that fit nothing first.
    - Take from the pile only when the card makes a meld.
    - 6♥ 7♥ can grow both ways; 6♥ 8♥ needs one exact card.
tips-gin =
    - Take from the pile only when the card makes a meld: it shows what you collect.
    - Knock early if you can. Late in a hand, a high knock invites an undercut.
    - A rank that your opponent has discarded is usually safe to discard.
tips-robber =
    - Open as soon as you can: only then is the table yours to use.
    - Long runs and sets of four can spare a card.
    - With two players, drawing until you can lay everything at once is strong. Against someone who does, empty your hand fast.
    - Every card that you lay may help the others, but a joker left in your hand is dear.

button-review = Review
button-review-first = First slip
button-review-next = Next slip
button-review-walk = Every turn
button-review-overview = Overview
button-review-show = Face up
button-review-hide = Face down
review-other-hand = Review another hand…
review-hand = Hand { $hand }
review-title = Review of hand { $hand }
review-working = ⏳ Checking the doubtful turns. This takes a few seconds…
review-queued =
    ⏳ { $ahead ->
        [one] One other review is
       *[other] { $ahead } other reviews are
    } ahead of yours. The rest will appear here.
review-method = Your turns, judged only by what you could see at the time.
review-nothing-judged = You played no turn here that could be judged.
review-accuracy = Accuracy
review-percent = { $figure }%
review-grade-best = Best
review-grade-good = Good
review-grade-slip = Slip
review-grade-mistake = Mistake
review-grade-none = Not judged
review-grade-waiting = Checking
review-stats = 🎯 Accuracy in your last reviews: { $figures }%.
review-stats-earlier = Before them: { $figure }%.
alt-review-grades = Accuracy: { $accuracy }. Your turns: { $turns }.
alt-review-hand = { $name } holds { $cards }.

review-own-turn = **Turn { $turn }**
review-their-turn = **{ $name }, turn { $turn }**
review-loss =
    about { $points } { $points ->
        [one] point
       *[other] points
    }
review-played = **You:** { $moves }
review-better = **Better:** { $moves }
review-theirs = **{ $name }:** { $moves }
review-move-draw = draw
review-move-draw-card = draw { $cards }
review-move-take = take { $cards }
review-move-dig = take { $count } cards, down to { $card }
review-move-pass = pass
review-move-meld = meld { $cards }
review-move-lay-off = lay off { $cards }
review-move-swap = swap { $cards } for the joker
review-move-lay-many = lay { $count } cards
review-move-regroup = regroup to lay { $cards }
review-move-regroup-into = regroup to make { $melds }
review-move-discard = discard { $cards }
review-move-knock = knock, discarding { $cards }
review-move-big-gin = Big Gin
review-move-done = end the turn
review-move-out = go out

why-goes-out = You could have gone out and ended the hand.
why-goes-out-at-once = You could have gone out all at once, which doubles the score.
why-gin = You could have had gin, which earns a bonus and can't be undercut.
why-big-gin = All eleven cards were in melds, and Big Gin earns the highest bonus.
why-knock = You could have knocked with { $least } deadwood, before the other hand improved.
why-lower-knock = That knock leaves { $least } deadwood, and yours left { $mine }.
why-play-on = A knock with { $mine } deadwood can be undercut, and gives up the chance of gin.
why-pile-opens = With { $card } from the pile you could have opened.
why-pile-plays = { $card } from the pile would have gone straight onto the table.
why-pile-scores = Taking from the pile would have put { $points } points on the table.
why-pile-builds = That scores { $points } now. With the cards that you keep, { $more } different draws would make a meld, instead of { $less }.
why-pile-joker = A joker lay on the pile, and it stands for any card.
why-pile-melds = { $card } from the pile would have given you { $meld }.
why-pile-lowers = With { $card } from the pile, your loose cards count { $least } instead of { $mine }.
why-pile-pairs = With { $card } from the pile, you were one card from a meld: { $outs }.
why-pile-no-meld = { $card } made no meld, so a fresh card was the better chance.
why-pile-too-many = Taking so deep left you holding { $cards }, which is { $points } points against you.
why-pile-can-wait = Left in the pile, { $card } could still be taken later, with more cards on top.
why-no-draw = You could have laid { $cards } without drawing another card to get rid of.
why-draw-first = After a draw you could still have laid the same, with one more card to help.
why-opens = Opening leaves { $least } points in your hand, where you kept { $mine }.
why-frees-joker = Swapping { $card } would have won you a joker.
why-lays-more = That puts { $points } more { $points ->
        [one] point
       *[other] points
    } on the table.
why-sheds-points = That leaves { $least } points in your hand, where you kept { $mine }.
why-hold-for-double =
    With only { $count } loose { $count ->
        [one] card
       *[other] cards
    }, you could have waited to go out all at once, which doubles the score.
why-keep-joker = A joker kept in your hand could still have completed any pair.
why-hold-back = You could have laid { $cards } later. On the table, the others can build on that.
why-joker-thrown = You threw away a joker, which stands for any card.
why-breaks-meld = { $card } belonged to your meld { $meld }.
why-feeds-joker = The next player could swap { $card } for a joker on the table.
why-feeds-table = { $card } fits a meld on the table, where the next player could lay it off.
why-feeds-pile = { $card } put a whole meld into the pile for the next player: { $meld }.
why-feeds-hand = The next player had picked up { $cards }, and { $card } goes with that.
why-more-outs =
    Cards still unseen that would meld { $card }: { $outs }. For { $other }: { $count ->
        [0] none
       *[other] only { $fewer }
    }.
why-twin = You held { $other } twice, and a meld can use only one.
why-dead-pair = { $other } went with { $cards }, but what would meld them was gone: { $outs }.
why-goes-with-pile = { $card } goes with { $cards } in the pile. Thrown, it offers the next player a pair.
why-needs-points = You still needed { $least } points to open. { $card } counts { $mine }, and { $other } only { $theirs }.
why-higher-card = Both cards were loose, but { $other } counts { $theirs } against you and { $card } only { $mine }.
why-scores-higher = Keep the card that scores more: melded, { $card } can bring { $mine } points and { $other } only { $theirs }.
why-more-runs = Both cards were loose, but { $card } fits { $mine } different runs and { $other } only { $theirs }.
why-spare-card = Your melds could spare { $other }, while { $card } might still have joined one.
why-pile-nearer = { $card } from the pile would have cut the cards that your contract lacks from { $mine } to { $least }.
why-pile-no-nearer = { $card } brought your contract no nearer, so a fresh card was the better chance.
why-contract-further =
    Without { $card } your contract lacks { $mine } { $mine ->
        [one] card
       *[other] cards
    }, and without { $other } { $least ->
        [0] none
       *[other] only { $least }
    }.
why-contract-outs =
    More draws that help your contract if you keep { $card }: { $outs }. If you keep { $other }: { $count ->
        [0] none
       *[other] only { $fewer }
    }.
why-wins-more = No one card shows why. Played out, that wins { $more } hands in 100, and yours { $less }.
why-scores-more = No one card shows why. Played out many times, that scores better.

refusal-nothing-to-review = You played no finished hand at this table, so there is nothing to review.
refusal-review-busy = Your last review is still being made. Try again when it has appeared.
refusal-too-many-reviews = You can have { $most } new reviews an hour. The next is possible <t:{ $until }:R>, and those already made stay open.
refusal-reviews-crowded = Too many reviews are waiting just now. Try again in a few minutes.

button-review = Review
button-review-next = Next moment
button-review-first = Back to the first
review-other-hand = Review another hand…
review-hand = Hand { $hand }
review-title = Review of hand { $hand }
review-working = ⏳ Playing your choices out again. This takes a few seconds…
review-queued =
    ⏳ { $ahead ->
        [one] One other review is
       *[other] { $ahead } other reviews are
    } ahead of yours. It will appear here.
review-none = ✅ No costly moments: none of your choices clearly lost points.
review-method = Judged only by what you could see at the time.
review-moment = Moment { $number } of { $count } · your turn { $turn }
review-loss =
    about { $points } { $points ->
        [one] point
       *[other] points
    }
review-cost = **Cost:** { $loss }
review-why = **Why:** { $why }
review-certain = The miss is certain; its cost is an estimate.
review-estimated = Both choices were played out many times, knowing only what you could see.
review-again = The same happened in your turn { $turn }, so these costs don't add up.
review-played = **You:** { $moves }
review-better = **Better:** { $moves }
review-holds =
    { $name } held { $cards } { $cards ->
        [one] card
       *[other] cards
    }
review-move-draw = draw
review-move-take = take { $cards }
review-move-dig = take { $count } cards, down to { $card }
review-move-pass = pass
review-move-meld = meld { $cards }
review-move-lay-off = lay off { $cards }
review-move-swap = swap { $cards } for the joker
review-move-regroup = play { $cards }, regrouping the table into { $melds }
review-move-discard = discard { $cards }
review-move-knock = knock, discarding { $cards }
review-move-big-gin = Big Gin
review-move-done = end the turn

why-goes-out = You could have gone out and ended the hand.
why-goes-out-at-once = You could have gone out all at once, which doubles the score.
why-gin = You could have had gin, which earns a bonus and can't be undercut.
why-big-gin = All eleven cards were in melds, and Big Gin earns the highest bonus.
why-knock = You could have knocked with { $less } deadwood, before your opponent's hand improved.
why-lower-knock = That knock leaves { $less } deadwood, and yours left { $more }.
why-play-on = Your hand was worth more played on than knocked with { $more } deadwood.
why-pile-opens = With { $cards } from the pile you could have opened.
why-pile-plays = { $cards } from the pile would have gone straight onto the table.
why-pile-scores = Taking the pile down to { $cards } would have put { $more } points on the table.
why-pile-joker = A joker lay on the pile, and it stands for any card.
why-pile-melds = { $cards } from the pile would have been part of a meld in your hand.
why-pile-no-meld = { $cards } made no meld, so a fresh card was the better chance.
why-pile-too-many = Taking so many cards left you holding { $more } points.
why-no-draw = You could have played without drawing, which only added a card to get rid of.
why-draw-first = After a draw you could still have played all that fits, with one more card to help.
why-opens = You could have opened, and cards on the table no longer count against you.
why-frees-joker = Swapping { $cards } would have won you a joker.
why-sheds-points = That leaves { $less } points in your hand, where you kept { $more }.
why-hold-for-double = By opening you gave up going out all at once, which doubles the score.
why-keep-joker = A joker kept in your hand could still have completed any pair.
why-hold-back = Kept in your hand, { $cards } would have helped nobody else.
why-joker-thrown = You threw away a joker, which stands for any card.
why-breaks-meld = { $cards } was part of a meld in your hand.
why-feeds-joker = The next player could swap { $cards } for a joker on the table.
why-feeds-table = { $cards } fits a meld on the table, where the next player could lay it off.
why-feeds-hand = You had seen the next player pick up { $cards }, so your discard was likely to help them.
why-more-outs =
    With { $cards } kept, { $more } unseen { $more ->
        [one] card
       *[other] cards
    } would have made you a new meld; without it, { $less ->
        [0] none
       *[other] only { $less }
    }.
why-higher-card = { $cards } was in no meld and counts { $more } against you; your discard counted only { $less }.
why-wins-more = Played out from here, that wins the hand { $more } times in 100, and your choice { $less } times.
why-scores-more = Played out from here, that scores better on average.

refusal-nothing-to-review = You played no finished hand at this table, so there is nothing to review.
refusal-review-busy = Your last review is still being made. Try again when it has appeared.
refusal-too-many-reviews = You can have { $most } new reviews an hour. The next is possible <t:{ $until }:R>, and those already made stay open.
refusal-reviews-crowded = Too many reviews are waiting just now. Try again in a few minutes.

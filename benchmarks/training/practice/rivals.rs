//! The opponents that follow rules: Normal, the greedy player, and hunters made from either.

use crate::cards::*;
use crate::deal::Deal;
use crate::plays::{Options, Play, Turn};

#[derive(Clone, Copy)]
pub struct Rival {
    /// Whether it lays and discards as Normal does, and not as the greedy player.
    pub careful: bool,
    /// A hunter holds its cards until it can go out or an opponent has no more than this many.
    pub alarm: Option<i32>,
}

pub fn might_use(turn: &Turn, card: Card) -> bool {
    let Held { once, jokers, .. } = turn.hand;
    let fits = turn.table.iter().fold(0, |fits, meld| fits | meld.wanted(turn.rules));
    let wanted = run_outs(once, turn.rules.ace_high) | set_outs(once) | fits;
    card == JOKER || jokers > 0 || fits & once != 0 || wanted & bit(card) != 0
}

fn makes_meld(deal: &Deal, card: Card) -> bool {
    let loose =
        |hand| crate::shape::shape_of(hand, &Default::default(), deal.rules.ace_high).loose.size();
    loose(deal.me().hand.plus(card)) <= loose(deal.me().hand)
}

impl Rival {
    pub fn take(&self, deal: &Deal) -> Option<Play> {
        let card = deal.top();
        if !might_use(&deal.turn(None), card) {
            return None;
        }
        let turn = deal.turn(Some(card));
        let plan = self.plan(deal, turn)?;
        let load = |play: &Play| 2 * play.hand.size() - 5 * play.hand.jokers;
        let gains = || {
            self.plan(deal, deal.turn(None))
                .map_or(true, |before| load(&plan) <= load(&before) || plan.opened > before.opened)
        };
        let worth_it = match (self.careful, plan.kept) {
            (false, kept) => kept.is_none(),
            _ if plan.goes_out() || card == JOKER => true,
            (true, Some(_)) => !turn.opened && makes_meld(deal, card),
            (true, None) => gains(),
        };
        worth_it.then(|| self.carried_out(deal, turn, plan))?
    }

    pub fn play(&self, deal: &Deal) -> Play {
        let turn = deal.turn(None);
        self.carried_out(deal, turn, self.plan(deal, turn).unwrap()).unwrap()
    }

    /// All that it could lay.
    fn plan(&self, deal: &Deal, turn: Turn) -> Option<Play> {
        let mut options = Options::of(turn);
        if self.careful {
            options.ways.sort_by_cached_key(|way| {
                let cost =
                    10 * way.left.naturals() + turn.rules.points(way.left) - 12 * way.left.jokers;
                (way.left.naturals() > 1, cost, way.chosen.count_ones())
            });
        } else {
            options.ways.sort_by_key(|way| way.left.naturals());
        }
        options.first_play(
            self.careful && deal.fewest() > 3 + (turn.rules.value(JOKER) - 20).max(0) / 10,
        )
    }

    fn carried_out(&self, deal: &Deal, turn: Turn, mut plan: Play) -> Option<Play> {
        let holds = !plan.goes_out() && self.alarm.map_or(false, |alarm| deal.fewest() > alarm);
        if holds && !plan.opened {
            plan = self
                .plan(deal, Turn { opened: true, ..turn })
                .filter(|play| !play.goes_out())
                .unwrap_or(plan);
        }
        plan.discard =
            if self.careful { careful_discard(deal, &plan) } else { highest_loose(deal, &plan) };
        if !holds {
            return Some(plan);
        }
        let Turn { hand, opened, taken, .. } = turn;
        let held = Play {
            hand,
            table: turn.table.to_vec(),
            opened,
            played: Held::default(),
            swaps: 0,
            kept: taken,
            ..plan
        };
        let allowed = taken.is_none() || !turn.rules.must_use_pile && held.discard != taken;
        allowed.then_some(held)
    }
}

fn highest_loose(deal: &Deal, play: &Play) -> Option<Card> {
    let kept = in_melds(play.hand.once, deal.rules.ace_high);
    play.discards()
        .min_by_key(|&card| (card == JOKER || kept & bit(card) != 0, -deal.rules.value(card)))
}

fn careful_discard(deal: &Deal, play: &Play) -> Option<Card> {
    let (rules, ace_high) = (&deal.rules, deal.rules.ace_high);
    let loose = play.hand.without(in_melds(play.hand.once, ace_high), 0);
    let fits = play.table.iter().fold(0, |fits, meld| fits | meld.wanted(rules));
    let climbing = !play.opened && rules.opening > 0 && deal.fewest() > 3;
    let shedding = if climbing {
        -5
    } else if rules.romme {
        10
    } else {
        20
    };
    let growth = |card: Card| {
        let (others, same_rank) = (loose.once ^ bit(card), whole_ranks(bit(card)));
        let sets = if others & same_rank != 0 { same_rank & !loose.once } else { 0 };
        let line = lifted(bit(card), ace_high);
        100 * count(run_outs(loose.once, ace_high) & !run_outs(others, ace_high) | sets)
            + 10 * count(folded(line << 1 | line >> 1, ace_high))
    };
    play.discards().min_by_key(|&card| match card {
        JOKER => 100_000,
        _ if loose.once & bit(card) == 0 => 10_000 + rules.value(card),
        _ => {
            growth(card) * (1 - count(loose.twice & bit(card))) + 250 * count(fits & bit(card))
                - shedding * rules.value(card)
        }
    })
}

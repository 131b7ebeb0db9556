//! Hard, as in `romme/hard/`. In practice it plays for fixed stakes, explores, and notes its choices.

use crate::cards::*;
use crate::deal::Deal;
use crate::features::Outlook;
use crate::plays::{Options, Packing, Play, Turn};
use crate::rivals::might_use;
use crate::shape::{shape_of, Openings};

const NOISE: f32 = 1.; // up to this many points are added at random to each choice's worth
const WHIMS: f32 = 0.02; // the share of choices that get a hundred times as much

/// A row of `first` for each input and last the biases, and what each unit is worth in points.
#[derive(Clone)]
pub struct Network {
    pub first: Vec<f32>,
    pub points: Vec<f32>,
}

impl Network {
    fn add(&self, levels: &mut [f32], from: usize, inputs: impl Iterator<Item = f32>) {
        for (input, row) in inputs.zip(self.first[from * levels.len()..].chunks(levels.len())) {
            if input != 0. {
                levels.iter_mut().zip(row).for_each(|(level, weight)| *level += input * weight);
            }
        }
    }
}

pub struct Learner<'a> {
    pub network: &'a Network,
    /// As a hunter's, for an opponent that has learnt everything but when to lay.
    pub alarm: Option<i32>,
    pub explores: bool,
    pub trail: Vec<Step>,
}

pub struct Step {
    pub inputs: Vec<f32>,
    pub whim: bool,
}

impl Learner<'_> {
    pub fn take(&mut self, deal: &Deal, dice: &mut Dice) -> Option<Play> {
        let (card, rules) = (deal.top(), &deal.rules);
        let pairs =
            !rules.must_use_pile && partners(deal.me().hand.once, rules.ace_high) & bit(card) != 0;
        (pairs || might_use(&deal.turn(None), card))
            .then(|| self.pick(deal, deal.turn(Some(card)), dice))?
    }

    pub fn play(&mut self, deal: &Deal, dice: &mut Dice) -> Play {
        self.pick(deal, deal.turn(None), dice).unwrap()
    }

    /// None to draw.
    fn pick(&mut self, deal: &Deal, turn: Turn, dice: &mut Dice) -> Option<Play> {
        let mut found = plays(turn);
        if found.first()?.goes_out() {
            return found.pop();
        }
        if self.alarm.map_or(false, |alarm| deal.fewest() > alarm) {
            found = vec![Options::of(turn).nothing()?];
        }
        let outlook = Outlook::new(deal);
        let mut choices = Vec::with_capacity(32);
        if turn.taken.is_some() {
            let table = Openings::of(turn.table.iter().copied());
            choices.push((outlook.position(deal.me().hand, &table, turn.opened, None), None));
        }
        for play in &found {
            let table = Openings::of(play.table.iter().copied());
            let loose = shape_of(play.hand, &table, turn.rules.ace_high).loose;
            let naturals = play.hand.once & !play.kept.map_or(0, bit);
            let cards = if loose.size() > 3 && naturals & loose.once != 0 {
                naturals & loose.once
            } else {
                naturals
            };
            for card in each(cards).chain((cards == 0).then_some(JOKER)) {
                choices.push((
                    outlook.position(play.hand.minus(card), &table, play.opened, Some(card)),
                    Some((play, card)),
                ));
            }
        }
        let whim = self.explores && dice.share() < WHIMS;
        let noise = if whim {
            100. * NOISE
        } else if self.explores {
            NOISE
        } else {
            0.
        };
        let (network, setting) = (self.network, outlook.setting());
        let mut levels = vec![0.; network.points.len()];
        // Neighbouring choices differ in few inputs, so only the differences are added.
        let mut last = &choices[0].0;
        network.add(&mut levels, 0, setting.iter().chain(last).copied().chain([1.]));
        let mut best = (f32::MIN, &choices[0]);
        for choice in &choices {
            network.add(
                &mut levels,
                setting.len(),
                choice.0.iter().zip(last).map(|(now, was)| now - was),
            );
            last = &choice.0;
            let worth: f32 = levels
                .iter()
                .zip(&network.points)
                .map(|(level, points)| level.max(0.) * points)
                .sum();
            let worth = worth + noise * dice.share();
            if worth > best.0 {
                best = (worth, choice);
            }
        }
        let (position, ending) = best.1;
        self.trail.push(Step { inputs: [&setting[..], position, &[1.]].concat(), whim });
        ending.map(|(play, card)| Play { discard: Some(card), ..play.clone() })
    }
}

/// As in `romme/hard/choices.py`.
fn plays(turn: Turn) -> Vec<Play> {
    let mut options = Options::of(turn);
    options.ways.sort_by_cached_key(|way| (way.left.naturals(), turn.rules.points(way.left)));
    let ways = &options.ways;
    let mut finishing = ways.iter().filter(|way| way.left.naturals() <= 1);
    if let Some(play) = finishing.find_map(|way| options.realise(way, true)).filter(Play::goes_out)
    {
        return vec![play];
    }
    let most = ways.iter().map(|way| way.left.jokers).max().unwrap_or(0);
    let mut sparing = ways.clone();
    sparing.sort_by_key(|way| -way.left.size() - 2 * way.left.jokers);
    let first = |ways: &[Packing], is_kind: &dyn Fn(&Packing) -> bool| {
        ways.iter().filter(|way| is_kind(way)).take(3).find_map(|way| options.realise(way, true))
    };
    let kinds = [
        first(ways, &|_| true),
        first(&ways[ways.len().min(1)..], &|_| true),
        first(ways, &|way| way.left.jokers == most),
        first(ways, &|way| way.left.jokers == most - 1),
        first(ways, &|way| way.value == 0),
        first(ways, &|way| way.left.size() > 4),
        first(&sparing, &|_| true),
        first(&sparing, &|way| way.value > 0),
    ];
    let mut found: Vec<Play> = Vec::new();
    for play in kinds.into_iter().flatten() {
        if found.iter().all(|other| other.hand != play.hand) {
            found.push(play);
        }
    }
    if found.first().map_or(true, |play| play.hand.jokers > 0 && play.opened) {
        let fullest = options.first_play(found.is_empty());
        found.extend(
            fullest.filter(|play| {
                !play.goes_out() && found.iter().all(|other| other.hand != play.hand)
            }),
        );
    }
    found
}

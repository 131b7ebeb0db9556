//! The network's inputs, as in `romme/hard/features.py` and `memory.py`.
//! Training checks that they agree.

use crate::cards::*;
use crate::deal::{held, Deal, Seat};
use crate::shape::*;

const HIGH_CARDS: u64 = 0x3F00 * EVERY_SUIT;
const ONE_CARD: i32 = 10;

/// Each number, divided by its scale if it has one.
macro_rules! scaled {
    ($($number:expr $(=> $scale:expr)?),* $(,)?) => {
        [$(Number::float($number) $(/ $scale as f32)?),*]
    };
}

trait Number {
    fn float(self) -> f32;
}
impl Number for bool {
    fn float(self) -> f32 {
        self as u8 as f32
    }
}
impl Number for i32 {
    fn float(self) -> f32 {
        self as f32
    }
}
impl Number for f32 {
    fn float(self) -> f32 {
        self
    }
}

pub struct Outlook<'a> {
    deal: &'a Deal,
    next: &'a Seat,
    unseen: Held,
    drawable: Held,
    next_holds: Held,
    share: f32,
    cold: u64,
    each: f32,
    joker_chance: f32,
    likeliest: Vec<Pair>,
    highest: Vec<Pair>,
}

/// The mean value of the last few discards, with ten for those not yet made.
fn lately(seat: &Seat, few: usize, rules: &Rules) -> f32 {
    let values = seat.thrown.iter().rev().map(|&card| rules.value(card).min(11));
    values.chain(std::iter::repeat(10)).take(few).sum::<i32>() as f32 / few as f32
}

impl<'a> Outlook<'a> {
    pub fn new(deal: &'a Deal) -> Outlook<'a> {
        let (rules, next) = (&deal.rules, deal.others().next().unwrap());
        let seen = deal
            .others()
            .fold(deal.me().hand.and(held(&deal.pile)), |seen, seat| seen.and(seat.known));
        let seen =
            deal.table.iter().fold(seen, |seen, meld| seen.with(meld.cards(), meld.jokers()));
        let (once, twice) = if rules.romme { (!seen.twice, !seen.once) } else { (!seen.once, 0) };
        let unseen = Held {
            once: NATURALS & once,
            twice: NATURALS & twice,
            jokers: (rules.jokers - seen.jokers).max(0),
        };
        let (mut drawable, mut next_holds) = (unseen, next.known);
        if let Some(stock) = deal.reshuffled {
            drawable = Held {
                once: unseen.once & stock.once,
                twice: unseen.twice & stock.twice,
                jokers: unseen.jokers.min(stock.jokers),
            };
            next_holds.once |= if deal.seats.len() == 2 { unseen.once & !stock.once } else { 0 };
        }
        let share =
            (next.hand.size() - next_holds.size()).max(0) as f32 / unseen.size().max(1) as f32;
        let thrown = held(&next.thrown).once;
        let line = lifted(thrown, rules.ace_high);
        let cold = folded(line << 1 | line >> 1, rules.ace_high) | whole_ranks(thrown);
        let each = 1. / drawable.size().max(1) as f32;
        let mut likeliest = pairs_in(deal.me().hand.once | bit(deal.top()), rules.ace_high);
        likeliest.sort_by_key(|pair| {
            -count(pair.outs & drawable.once) - count(pair.outs & drawable.twice)
        });
        let mut highest = likeliest.clone();
        highest.sort_by_key(|pair| -pair.value);
        Outlook {
            deal,
            next,
            unseen,
            drawable,
            next_holds,
            share,
            cold,
            each,
            joker_chance: drawable.jokers as f32 * each,
            likeliest,
            highest,
        }
    }

    fn chance(&self, cards: u64) -> f32 {
        (count(cards & self.drawable.once) + count(cards & self.drawable.twice)) as f32 * self.each
    }

    pub fn setting(&self) -> Vec<f32> {
        let (deal, rules, next) = (self.deal, &self.deal.rules, self.next);
        let (seats, fewest) = (deal.seats.len() as i32, deal.fewest());
        let waiting = deal.others().filter(|seat| !seat.opened);
        scaled![
            next.hand.size() => 10,
            next.opened,
            next.quiet_turns.min(10) => 5,
            self.next_holds.size() => 3,
            fewest => 10,
            fewest == 1,
            fewest == 2,
            fewest <= 4,
            deal.others().map(|seat| seat.hand.size()).sum::<i32>() => 10 * (seats - 1),
            deal.others().filter(|seat| seat.opened).count() as i32 => seats - 1,
            deal.turn_number.min(25 * seats) => 10 * seats,
            seats > 2,
            seats - 2 => 4,
            deal.stock.len().min(20) as i32 => 20,
            self.joker_chance * 10.,
            rules.collect,
            rules.must_use_pile,
            rules.final_discard,
            rules.opening => 40,
            fewest <= 3,
            lately(next, 1, rules) => 10,
            lately(next, 3, rules) => 10,
            waiting.clone().map(|seat| lately(seat, 2, rules)).fold(11., f32::min) => 10,
            waiting.clone().map(|seat| seat.known.size()).max().unwrap_or(0) => 3,
            waiting.map(|seat| seat.known.size()).sum::<i32>() => 3,
            rules.points(self.next_holds).min(60) => 30,
        ]
        .to_vec()
    }

    pub fn position(
        &self,
        held: Held,
        table: &Openings,
        opened: bool,
        discard: Option<Card>,
    ) -> Vec<f32> {
        let (rules, ace_high) = (&self.deal.rules, self.deal.rules.ace_high);
        let chance = |cards| self.chance(cards);
        let shape = shape_of(held, table, ace_high);
        let (loose, jokers) = (shape.loose, held.jokers);
        let (mut alone, mut pairs, mut worst_pair) = (loose.once, 0, 0);
        for pair in &self.likeliest {
            if pair.cards & !alone == 0 {
                (alone, pairs, worst_pair) = (alone ^ pair.cards, pairs + 1, pair.outs);
            }
        }
        let runs = run_outs(loose.once, ace_high);
        let outs = runs | set_outs(loose.once);
        let (layoffs, own_layoffs) = (table.layoffs(ace_high), shape.own.layoffs(ace_high));
        let paired = jokers.min(pairs);
        let bridged = (jokers - paired).min(count(shape.near & alone));
        let spare = jokers - paired - bridged;
        let size = held.size();
        let left = loose.size() - 2 * paired - bridged;
        let pairing = partners(alone, ace_high);
        let with_spare = if spare > 0 { pairing } else { 0 };
        let finishers = match left {
            1 => layoffs | own_layoffs | table.swaps | shape.bridges | outs | with_spare,
            2 | 3 => {
                (if pairs > paired { outs } else { 0 })
                    | (if left == 2 { shape.bridges | with_spare } else { 0 })
            }
            _ => 0,
        };
        let out_chance = if left == 0 { 1. } else { self.or_joker(finishers) };
        let lendable = shape.own.lendable;
        let borrowed = (run_outs(loose.once | lendable, ace_high)
            | set_outs(loose.once | lendable))
            & partners(loose.once, ace_high)
            & !outs;
        let melding = outs | borrowed | shape.bridges | with_spare;
        let (loose_points, points) = (rules.points(loose), rules.points(held));
        let mut numbers = Vec::with_capacity(80);
        numbers.extend(scaled![
            opened,
            !opened && !(rules.hand_romme_first && self.deal.others().any(|seat| seat.opened)),
            size => 10,
            size == 1,
            size == 2,
            jokers.min(4) => 2,
            jokers > 0,
            spare > 0,
            shape.swaps,
            loose.size() => 5,
            loose_points + jokers * (rules.value(JOKER) - 20).max(0) => 40,
            size - jokers - loose.size() => 5,
            points - loose_points => 40,
            count(loose.twice),
            pairs => 2,
            count(alone) => 3,
            count(shape.near) => 2,
            left => 5,
            left == 0,
            left == 1,
            left == 2,
            left == 3,
            out_chance.min(0.5) * 4.,
            chance(outs) * 6.,
            chance(runs) * 6.,
            chance(outs & HIGH_CARDS) * 6.,
            chance(shape.bridges) * 10.,
            chance(pairing) * 2.,
            chance(layoffs) * 6.,
            chance(own_layoffs) * 6.,
            chance(table.swaps) * 10.,
            count((layoffs | table.swaps) & self.next_holds.once),
        ]);
        numbers.extend(if opened { [0.; 4] } else { self.opening(&shape, jokers, own_layoffs) });
        numbers.extend(
            discard
                .map_or([1., 0., 0., 0., 0., 0., 0., 0.], |card| self.gift(card, table, layoffs)),
        );
        numbers.extend(scaled![
            size == 3,
            left == 4,
            left == 5,
            pairs > paired,
            pairs > paired + 1,
            jokers * rules.value(JOKER).min(20) => 40,
            chance(worst_pair) * 12.,
            chance(borrowed) * 10.,
            chance(melding) * 6.,
            chance(melding | layoffs | own_layoffs | table.swaps) * 3.,
            count(partners(lendable, ace_high) & alone) => 2,
            count(alone & !partners_within(loose.once, ace_high)) => 3,
        ]);
        numbers
    }

    fn or_joker(&self, cards: u64) -> f32 {
        if cards == 0 {
            0.
        } else {
            self.chance(cards) + self.joker_chance
        }
    }

    fn opening(&self, shape: &Shape, mut jokers: i32, own_layoffs: u64) -> [f32; 4] {
        let short = self.deal.rules.opening - shape.meld_value;
        if short <= 0 {
            return scaled![0, 0, shape.meld_value > 0, 0];
        }
        let (mut lacking, mut free, mut outs, mut freed) = (short, shape.loose.once, 0, 0);
        for pair in &self.highest {
            if lacking <= 0 || pair.cards & !free != 0 {
                continue;
            }
            if jokers > 0 {
                (free, jokers, lacking, freed) =
                    (free ^ pair.cards, jokers - 1, lacking - pair.value, freed | pair.outs);
            } else if pair.value >= lacking {
                outs |= pair.outs | freed;
            }
        }
        if lacking < self.deal.rules.opening {
            lacking -= ONE_CARD * jokers;
        }
        if lacking <= 0 {
            return scaled![short => 40, 0, 1, 0];
        }
        if lacking <= ONE_CARD {
            outs |= own_layoffs | freed;
        }
        scaled![short => 40, lacking => 40, 0, self.or_joker(outs) * 6.]
    }

    fn gift(&self, card: Card, table: &Openings, layoffs: u64) -> [f32; 8] {
        let (rules, (melds, pairs)) = (&self.deal.rules, self.danger(card));
        let value = rules.value(card).min(11);
        let among = |mask: u64| mask & bit(card) != 0;
        scaled![
            0,
            melds.min(1.) * 3.,
            pairs.min(2.) => 2,
            among(HIGH_CARDS),
            among(layoffs),
            card == JOKER || among(table.swaps),
            value => 10,
            value as f32 > lately(self.next, 1, rules),
        ]
    }

    fn chance_held(&self, rank: i32, suit: u32) -> f32 {
        let card = bit(16 * suit + (rank as u32 - 1) % 13 + 1);
        if self.next_holds.once & card != 0 {
            return 1.;
        }
        let copies = count(self.unseen.once & card) + count(self.unseen.twice & card);
        (copies as f32 * self.share * if self.cold & card != 0 { 0.45 } else { 1. }).min(1.)
    }

    fn danger(&self, card: Card) -> (f32, f32) {
        if card == JOKER {
            return (1., 1.);
        }
        let (rules, rank, suit) = (&self.deal.rules, card as i32 % 16, card / 16);
        let doubt = |passed: u64| if passed & bit(card) != 0 { 0.25 } else { 1. };
        let [a, b, c] = [1, 2, 3].map(|step| self.chance_held(rank, (suit + step) % 4));
        let sets = (a * b + a * c + b * c) * doubt(whole_ranks(self.next.passed));
        let (mut runs, mut partners) = (0., a + b + c);
        for place in [rank].into_iter().chain((rank == 1 && rules.ace_high).then_some(14)) {
            let held = |rank| {
                if (1..=rules.top()).contains(&rank) {
                    self.chance_held(rank, suit)
                } else {
                    0.
                }
            };
            let [a, b, c, d] = [-2, -1, 1, 2].map(|step| held(place + step));
            runs += a * b + b * c + c * d;
            partners += a + b + c + d;
        }
        (sets + runs * doubt(self.next.passed), partners)
    }
}

/// Those of the cards that make a pair with another of them.
fn partners_within(mask: u64, ace_high: bool) -> u64 {
    let line = lifted(mask, ace_high);
    let near = line << 1 | line >> 1 | line << 2 & !EVERY_SUIT | line >> 2;
    mask & (folded(near, ace_high) | ranks_held(mask)[1] * EVERY_SUIT)
}

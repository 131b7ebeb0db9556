//! The shape of a hand, as in `romme/hard/shape.py`.

use crate::cards::*;
use crate::plays::{meld_pieces, packings};
use std::cell::RefCell;

#[derive(Clone, Copy, Default)]
pub struct Openings {
    above: u64,
    below: u64,
    fourths: u64,
    pub swaps: u64,
    pub lendable: u64,
}

impl Openings {
    pub fn of(melds: impl IntoIterator<Item = Meld>) -> Openings {
        let mut found = Openings::default();
        for meld in melds {
            found.swaps |= if meld.jokers() > 0 { folded(meld.gaps(), true) } else { 0 };
            let mut ends = meld.naturals;
            if let Some(suit) = meld.suit {
                let first = 1u64 << (16 * suit + meld.rank);
                found.above |= first << meld.length;
                found.below |= first >> 1;
                ends &= first | first << (meld.length - 1);
            } else if meld.length < 4 {
                found.fourths |= meld.gaps();
            }
            found.lendable |= if meld.length > 3 { folded(ends, true) } else { 0 };
        }
        found
    }

    pub fn layoffs(&self, ace_high: bool) -> u64 {
        folded(self.above | self.below, ace_high) | self.fourths
    }
}

#[derive(Clone, Copy)]
pub struct Pair {
    pub cards: u64,
    pub outs: u64,
    pub value: i32,
}

pub fn pairs_in(mask: u64, ace_high: bool) -> Vec<Pair> {
    let mut pairs = Vec::with_capacity(16);
    for one in each(mask) {
        for other in each(mask & partners(bit(one), ace_high)).filter(|&other| other > one) {
            let (cards, low, high) = (bit(one) | bit(other), one as i32 % 16, other as i32 % 16);
            let rank = if high - low > 2 { 12 } else { low.min(11 + ace_high as i32) };
            let meld = if low == high {
                Meld { rank: low, length: 3, ..Meld::default() }
            } else {
                Meld { naturals: 0, rank, length: 3, suit: Some(0) }
            };
            pairs.push(Pair {
                cards,
                outs: run_outs(cards, ace_high) | set_outs(cards),
                value: meld.value(),
            });
        }
    }
    pairs
}

pub struct Shape {
    pub loose: Held,
    pub meld_value: i32,
    pub own: Openings,
    pub swaps: i32,
    pub near: u64,
    pub bridges: u64,
}

pub fn shape_of(held: Held, table: &Openings, ace_high: bool) -> Shape {
    let core = in_melds(held.once, ace_high);
    let (left, meld_value, own) =
        arranged(Held { once: core, twice: held.twice & core, jokers: 0 }, ace_high);
    let mut loose = Held {
        once: held.once & !core | left.once,
        twice: held.twice & !core | left.twice,
        jokers: 0,
    };
    let swaps = loose.once & table.swaps;
    let (mut above, mut below, mut fitting) =
        (table.above, table.below, swaps | loose.once & table.fourths);
    let line = loop {
        loose = loose.without(fitting, 0);
        let line = lifted(loose.once, ace_high);
        let (up, down) = (line & above, line & below);
        if up | down == 0 {
            break line;
        }
        (above, below) = (above ^ up | up << 1, below ^ down | down >> 1);
        fitting = folded(up | down, ace_high);
    };
    let (up, down) = ((above | own.above) << 1 & line, (below | own.below) >> 1 & line);
    let (near, bridges) = (folded(up | down, ace_high), folded(up >> 1 | down << 1, ace_high));
    Shape { loose, meld_value, own, swaps: count(swaps), near, bridges }
}

type Arrangement = (Held, i32, Openings);

fn arranged(held: Held, ace_high: bool) -> Arrangement {
    thread_local! {
        static RECENT: RefCell<Vec<(Held, bool, Arrangement)>> =
            RefCell::new(vec![Default::default(); 256]);
    }
    RECENT.with(|recent| {
        let mut recent = recent.borrow_mut();
        let slot = &mut recent[(held.once.wrapping_mul(0x9E3779B97F4A7C15) >> 56) as usize];
        if (slot.0, slot.1) != (held, ace_high) {
            let mut pieces = meld_pieces(held, ace_high);
            let ways = packings(held, &mut pieces);
            let best = ways
                .iter()
                .min_by_key(|way| (way.left.size(), -way.value, way.chosen.count_ones()))
                .unwrap();
            *slot = (
                held,
                ace_high,
                (best.left, best.value, Openings::of(best.pieces(&pieces).map(|piece| piece.meld))),
            );
        }
        slot.2
    })
}

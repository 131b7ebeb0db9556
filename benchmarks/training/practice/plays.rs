//! What a turn can put on the table, after `packing.py` and `romme/plays.py`.

use crate::cards::*;

#[derive(Clone, Copy, Default)]
pub struct Piece {
    needs: u64,
    places: u64, // on the table, which only one piece can fill
    jokers: i32, // negative for a swap
    value: i32,
    /// A new meld, or the cards added to one, with how far it grows below as the `rank`.
    pub meld: Meld,
    onto: Option<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Packing {
    pub left: Held,
    pub value: i32,
    pub chosen: u128, // a bit for each piece
    filled: u64,
}

impl Packing {
    pub fn pieces<'a>(&self, all: &'a [Piece]) -> impl Iterator<Item = &'a Piece> {
        let (low, high) = (self.chosen as u64, (self.chosen >> 64) as u64);
        each(low).chain(each(high).map(|index| index + 64)).map(|index| &all[index as usize])
    }
}

fn new_meld(naturals: u64, rank: i32, length: i32, suit: Option<i32>) -> Piece {
    let meld = Meld { naturals, rank, length, suit };
    Piece {
        needs: meld.cards(),
        jokers: meld.jokers(),
        value: meld.value(),
        meld,
        ..Piece::default()
    }
}

pub fn meld_pieces(held: Held, ace_high: bool) -> Vec<Piece> {
    let (line, mut pieces) = (lifted(held.once, ace_high), Vec::with_capacity(48));
    for first in each(line) {
        let (suit, low) = (first as i32 / 16, first as i32 % 16);
        for last in each(line & 0xFFFF << 16 * suit).filter(|&last| last > first) {
            let (length, places) = ((last - first + 1) as i32, (2 << last) - (1 << first));
            if length < 3 {
                if held.jokers > 0 {
                    pieces.push(new_meld(places, low.min(11 + ace_high as i32), 3, Some(suit)));
                }
            } else if length <= 13 && count(places & !line) <= held.jokers {
                pieces.push(new_meld(line & places, low, length, Some(suit)));
                if held.jokers > 0 && length == 3 && line & 2 << first != 0 {
                    pieces.push(new_meld(bit(first) | bit(last), low, 3, Some(suit)));
                }
            }
        }
    }
    for rank in each(ranks_held(held.once)[if held.jokers > 0 { 1 } else { 2 }]) {
        // The suits of each set, in the order of Python's `combinations`.
        for suits in [15u64, 7, 11, 13, 14, 3, 5, 9, 6, 10, 12] {
            let cards: u64 = each(suits).map(|suit| bit(16 * suit + rank)).sum();
            if cards & !held.once == 0 && (held.jokers > 0 || count(suits) > 2) {
                pieces.push(new_meld(cards, rank as i32, count(suits).max(3), None));
            }
        }
    }
    for index in 0..pieces.len() {
        if pieces[index].needs & !held.twice == 0 {
            pieces.push(pieces[index]);
        }
    }
    pieces
}

/// What can be left after playing some of the pieces, which it sorts. The empty packing is first.
pub fn packings(held: Held, pieces: &mut Vec<Piece>) -> Vec<Packing> {
    const WIDTH: usize = 250;
    pieces.sort_by_key(|piece| (piece.jokers, -count(piece.needs) - count(piece.places)));
    pieces.truncate(128);
    let mut found = Vec::with_capacity(32);
    found.push(Packing { left: held, ..Packing::default() });
    for (index, piece) in pieces.iter().enumerate() {
        for old in 0..found.len() {
            let way: Packing = found[old];
            if piece.needs & !way.left.once | piece.places & way.filled != 0
                || piece.jokers > way.left.jokers
            {
                continue;
            }
            let new = Packing {
                left: way.left.without(piece.needs, piece.jokers),
                value: way.value + piece.value,
                chosen: way.chosen | 1 << index,
                filled: way.filled | piece.places,
            };
            match found.iter_mut().find(|same| same.left == new.left && same.filled == new.filled) {
                Some(same) if same.value < new.value => *same = new,
                Some(_) => {}
                None => found.push(new),
            }
        }
        if found.len() > WIDTH {
            found[1..].sort_by_key(|way| way.left.naturals() - way.left.jokers);
            found.truncate(WIDTH * 2 / 3);
        }
    }
    found
}

/// A player's position after the draw or the take.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    pub rules: &'a Rules,
    pub hand: Held,
    pub table: &'a [Meld],
    pub opened: bool,
    pub others_opened: bool,
    pub taken: Option<Card>,
}

#[derive(Clone)]
pub struct Play {
    pub hand: Held,
    pub table: Vec<Meld>,
    pub opened: bool,
    pub played: Held,
    pub swaps: i32,
    pub kept: Option<Card>, // taken from the pile and not played
    pub discard: Option<Card>,
}

impl Play {
    pub fn goes_out(&self) -> bool {
        self.hand.size() <= 1
    }

    pub fn discards(&self) -> impl Iterator<Item = Card> + '_ {
        self.hand.kinds().filter(|&card| Some(card) != self.kept)
    }

    fn make(&mut self, piece: &Piece) {
        self.hand = self.hand.without(piece.needs, piece.jokers);
        self.played = self.played.with(piece.needs, piece.jokers.max(0));
        self.swaps += (piece.jokers < 0) as i32;
        let Meld { naturals, rank: below, length, .. } = piece.meld;
        match piece.onto {
            Some(index) => {
                self.table[index] = self.table[index].grown(naturals, below, length - below)
            }
            None => self.table.push(piece.meld),
        }
    }

    /// Lay a joker off on a meld from `first` on, and say what that meld gained.
    fn shed_joker(&mut self, first: usize, rules: &Rules) -> Option<i32> {
        if self.hand.jokers < 1 || self.hand.size() == 1 && rules.final_discard {
            return None;
        }
        let fits = |meld: &Meld| match meld.suit {
            Some(_) => {
                meld.length <= 13 && meld.rank >= 1 && meld.rank + meld.length - 1 <= rules.top()
            }
            None => meld.length <= 4,
        };
        let (index, longer) = (first..self.table.len())
            .flat_map(|index| {
                [0, self.table[index].suit.is_some() as i32]
                    .map(|low| (index, self.table[index].grown(0, low, 1 - low)))
            })
            .filter(|(_, longer)| fits(longer))
            .min_by_key(|(index, longer)| self.table[*index].value() - longer.value())?;
        let gain = longer.value() - self.table[index].value();
        (self.table[index], self.hand, self.played) =
            (longer, self.hand.minus(JOKER), self.played.plus(JOKER));
        Some(gain)
    }
}

pub struct Options<'a> {
    pub turn: Turn<'a>,
    pub ways: Vec<Packing>,
    pieces: Vec<Piece>,
}

impl<'a> Options<'a> {
    pub fn of(turn: Turn<'a>) -> Options<'a> {
        let (rules, held) = (turn.rules, turn.hand);
        let mut additions = Additions::default();
        for (index, meld) in turn.table.iter().enumerate() {
            additions.swaps(meld, index, held.once);
        }
        let richer = held.with(0, additions.pieces.len() as i32);
        let mut pieces = meld_pieces(richer, rules.ace_high);
        if !pieces.is_empty() || turn.opened {
            for (index, meld) in turn.table.iter().enumerate() {
                additions.layoffs(meld, index, richer, rules);
            }
            pieces.append(&mut additions.pieces);
        }
        let mut ways = packings(held, &mut pieces);
        if let Some(card) = turn.taken.filter(|&card| rules.must_use_pile && card != JOKER) {
            ways.retain(|way| way.pieces(&pieces).any(|piece| piece.needs & bit(card) != 0));
        }
        if !turn.opened {
            ways.retain(|way| match way.value {
                0 => way.chosen == 0,
                value => {
                    !turn.others_opened && way.left.naturals() <= 1
                        || value + 11 * way.left.jokers >= rules.opening
                }
            });
        }
        Options { turn, ways, pieces }
    }

    pub fn nothing(&self) -> Option<Play> {
        self.realise(&Packing { left: self.turn.hand, ..Packing::default() }, true)
    }

    /// The first of the ways that the rules allow, or else no play at all if the turn can end so.
    pub fn first_play(&self, keep_jokers: bool) -> Option<Play> {
        self.ways
            .iter()
            .take(40)
            .find_map(|way| self.realise(way, keep_jokers))
            .or_else(|| self.nothing())
    }

    pub fn realise(&self, way: &Packing, keep_jokers: bool) -> Option<Play> {
        let Turn { rules, hand, table, opened, taken, .. } = self.turn;
        let mut play = Play {
            hand,
            table: table.to_vec(),
            opened,
            played: Held::default(),
            swaps: 0,
            kept: None,
            discard: None,
        };
        let (mut laid, mut rest) = (0, Vec::new());
        for piece in way.pieces(&self.pieces) {
            if piece.value > 0 && piece.jokers <= play.hand.jokers && !play.opened {
                play.make(piece);
                laid += piece.value;
                play.opened = laid >= rules.opening;
            } else {
                rest.push(piece);
            }
        }
        while laid > 0 && !play.opened {
            match play.shed_joker(table.len(), rules) {
                Some(gain) => laid += gain,
                None => break,
            }
            play.opened = laid >= rules.opening;
        }
        let before_swaps = play.played.jokers;
        for piece in rest {
            if !play.opened || piece.jokers > play.hand.jokers {
                return None;
            }
            play.make(piece);
        }
        let owes = |play: &Play| play.played.jokers - before_swaps < play.swaps;
        let kept =
            |play: &Play| taken.filter(|&card| !play.played.kinds().any(|played| played == card));
        let every_one = way.left.naturals() <= 1 || !keep_jokers;
        while every_one || owes(&play) || kept(&play) == Some(JOKER) {
            if play.shed_joker(if play.opened { 0 } else { table.len() }, rules).is_none() {
                break;
            }
        }
        play.kept = kept(&play);
        let short = laid > 0 && !play.opened && !(play.goes_out() && !self.turn.others_opened);
        let stuck = if play.hand.size() == 0 {
            rules.final_discard
        } else {
            play.discards().next().is_none()
        };
        (!(short || stuck || owes(&play) || rules.must_use_pile && play.kept.is_some()))
            .then_some(play)
    }
}

#[derive(Default)]
struct Additions {
    pieces: Vec<Piece>,
    places: Vec<(usize, u32)>,
}

impl Additions {
    const LOW_END: u32 = 64;
    const HIGH_END: u32 = 65;
    const SET_JOKER: u32 = 66;

    /// The bit for a place in a meld: that of a card, an end, or a set's joker.
    fn place(&mut self, index: usize, place: u32) -> u64 {
        let known = self.places.iter().position(|&each| each == (index, place));
        bit(known.unwrap_or_else(|| {
            self.places.push((index, place));
            self.places.len() - 1
        }) as u32
            % 64)
    }

    fn add(
        &mut self,
        index: usize,
        naturals: u64,
        jokers: i32,
        places: u64,
        below: i32,
        length: i32,
    ) {
        let meld = Meld { naturals, rank: below, length, suit: None };
        self.pieces.push(Piece {
            needs: meld.cards(),
            places,
            jokers,
            value: 0,
            meld,
            onto: Some(index),
        });
    }

    fn swaps(&mut self, meld: &Meld, index: usize, held: u64) {
        for card in each(meld.gaps() & lifted(held, meld.suit.is_some())) {
            for joker in 0..if meld.suit.is_some() { 1 } else { meld.jokers() as u32 } {
                let joker = if meld.suit.is_some() {
                    0
                } else {
                    self.place(index, Self::SET_JOKER + joker)
                };
                let places = self.place(index, card) | joker;
                self.add(index, bit(card), -1, places, 0, 0);
            }
        }
    }

    fn layoffs(&mut self, meld: &Meld, index: usize, held: Held, rules: &Rules) {
        let suit = if let Some(suit) = meld.suit {
            suit
        } else {
            for card in each(meld.gaps() & held.once).filter(|_| meld.length < 4) {
                let places = self.place(index, card) | self.place(index, Self::HIGH_END);
                self.add(index, bit(card), 0, places, 0, 1);
            }
            return;
        };
        let line = lifted(held.once, rules.ace_high);
        for (end, low) in [(Self::HIGH_END, false), (Self::LOW_END, true)] {
            let (mut row, mut jokers) = (0, 0);
            for length in 1..=13 - meld.length {
                let rank =
                    if low { meld.rank - length } else { meld.rank + meld.length - 1 + length };
                if rank < 1 || rank > rules.top() || jokers > held.jokers {
                    break;
                }
                match line & 1 << (16 * suit + rank) {
                    0 => jokers += 1,
                    card => {
                        row |= card;
                        let places = self.place(index, end);
                        self.add(index, row, jokers, places, length * low as i32, length);
                    }
                }
            }
        }
    }
}

//! Cards as bit masks, as in `computer/masks.py`, and the house rules that practice knows.

pub type Card = u32;
pub const JOKER: Card = 64;
pub const EVERY_SUIT: u64 = 1 | 1 << 16 | 1 << 32 | 1 << 48;
pub const NATURALS: u64 = 0x3FFE * EVERY_SUIT;
const ACES: u64 = EVERY_SUIT << 1;

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub romme: bool,
    pub jokers: i32,
    pub opening: i32,
    pub ace_high: bool,
    pub collect: bool,
    pub must_use_pile: bool,
    pub final_discard: bool,
    pub hand_romme_first: bool,
    pub joker_penalty: i32,
}

impl Rules {
    pub fn top(&self) -> i32 {
        13 + self.ace_high as i32
    }

    pub fn value(&self, card: Card) -> i32 {
        match card % 16 {
            0 if self.collect => 15,
            0 => self.joker_penalty,
            1 if !self.collect => 11,
            rank => rank.min(10) as i32,
        }
    }

    /// What the natural cards would cost.
    pub fn points(&self, held: Held) -> i32 {
        each(held.once).chain(each(held.twice)).map(|card| self.value(card)).sum()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Held {
    pub once: u64,
    pub twice: u64,
    pub jokers: i32,
}

impl Held {
    pub fn naturals(self) -> i32 {
        count(self.once) + count(self.twice)
    }

    pub fn size(self) -> i32 {
        self.naturals() + self.jokers
    }

    pub fn without(self, mask: u64, jokers: i32) -> Held {
        Held {
            once: self.once & !mask | self.twice & mask,
            twice: self.twice & !mask,
            jokers: self.jokers - jokers,
        }
    }

    pub fn with(self, mask: u64, jokers: i32) -> Held {
        Held {
            once: self.once | mask,
            twice: self.twice | self.once & mask,
            jokers: self.jokers + jokers,
        }
    }

    pub fn plus(self, card: Card) -> Held {
        self.with(bit(card), (card == JOKER) as i32)
    }

    pub fn minus(self, card: Card) -> Held {
        self.without(bit(card), (card == JOKER) as i32)
    }

    pub fn and(self, other: Held) -> Held {
        self.with(other.once, other.jokers).with(other.twice, 0)
    }

    /// Each card once, the joker last.
    pub fn kinds(self) -> impl Iterator<Item = Card> {
        each(self.once).chain((self.jokers > 0).then_some(JOKER))
    }
}

/// The joker has no bit.
pub fn bit(card: Card) -> u64 {
    1u64.checked_shl(card).unwrap_or(0)
}

pub fn count(mask: u64) -> i32 {
    mask.count_ones() as i32
}

pub fn each(mut mask: u64) -> impl Iterator<Item = Card> + Clone {
    std::iter::from_fn(move || {
        let card = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        card
    })
}

pub fn lifted(mask: u64, ace_high: bool) -> u64 {
    if ace_high {
        mask | (mask & ACES) << 13
    } else {
        mask
    }
}

pub fn folded(mask: u64, ace_high: bool) -> u64 {
    NATURALS & if ace_high { mask | mask >> 13 & ACES } else { mask }
}

/// The ranks held in at least one, two and three suits.
pub fn ranks_held(mask: u64) -> [u64; 3] {
    let [a, b, c, d] = [0, 16, 32, 48].map(|shift| mask >> shift & 0xFFFF);
    [a | b | c | d, a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)]
}

pub fn whole_ranks(mask: u64) -> u64 {
    ranks_held(mask)[0] * EVERY_SUIT
}

pub fn run_outs(mask: u64, ace_high: bool) -> u64 {
    let line = lifted(mask, ace_high);
    let (above, below) = (line << 1, line >> 1);
    folded(above & below | above & line << 2 | below & line >> 2, ace_high)
}

pub fn set_outs(mask: u64) -> u64 {
    ranks_held(mask)[1] * EVERY_SUIT & !mask
}

pub fn in_melds(mask: u64, ace_high: bool) -> u64 {
    mask & (run_outs(mask, ace_high) | ranks_held(mask)[2] * EVERY_SUIT)
}

pub fn partners(mask: u64, ace_high: bool) -> u64 {
    let line = lifted(mask, ace_high);
    let near = line << 1 | line >> 1 | line << 2 & !EVERY_SUIT | line >> 2;
    (folded(near, ace_high) | whole_ranks(mask)) & !mask
}

/// A run's `naturals` are lifted, so a high ace has the bit above the king.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meld {
    pub naturals: u64,
    pub rank: i32,
    pub length: i32,
    pub suit: Option<i32>,
}

impl Meld {
    pub fn jokers(&self) -> i32 {
        self.length - count(self.naturals)
    }

    pub fn cards(&self) -> u64 {
        folded(self.naturals, true)
    }

    /// The places that no natural card fills: a run's jokers, or a set's missing suits.
    pub fn gaps(&self) -> u64 {
        !self.naturals
            & match self.suit {
                Some(suit) => ((1 << self.length) - 1) << (16 * suit + self.rank),
                None => EVERY_SUIT << self.rank,
            }
    }

    pub fn value(&self) -> i32 {
        let worth = |rank: i32| if rank == 14 { 11 } else { rank.min(10) };
        match self.suit {
            Some(_) => (self.rank..self.rank + self.length).map(worth).sum(),
            None => self.length * worth(if self.rank == 1 { 14 } else { self.rank }),
        }
    }

    pub fn grown(self, naturals: u64, below: i32, above: i32) -> Meld {
        Meld {
            naturals: self.naturals | naturals,
            rank: self.rank - below,
            length: self.length + below + above,
            ..self
        }
    }

    /// The natural cards that could be laid off on it, or stand where its jokers do.
    pub fn wanted(&self, rules: &Rules) -> u64 {
        let wider = if self.suit.is_some() { self.grown(0, 1, 1) } else { *self };
        folded(wider.gaps(), rules.ace_high) & !self.cards()
    }
}

/// SplitMix64.
pub struct Dice(pub u64);

impl Dice {
    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E3779B97F4A7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58476D1CE4E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D049BB133111EB);
        mixed ^ mixed >> 31
    }

    pub fn share(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.next() % limit as u64) as usize
    }

    pub fn shuffle(&mut self, cards: &mut [Card]) {
        for last in 1..cards.len() {
            cards.swap(last, self.below(last + 1));
        }
    }
}

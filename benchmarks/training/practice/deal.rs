//! One hand of play. It knows only the house rules that Hard's network reads.

use crate::cards::*;
use crate::plays::{Play, Turn};

/// A player's cards, and what the others have seen of them.
#[derive(Clone, Default)]
pub struct Seat {
    pub hand: Held,
    pub opened: bool,
    pub known: Held,
    pub thrown: Vec<Card>,
    pub passed: u64,
    pub quiet_turns: i32,
}

pub struct Deal {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub seat: usize,
    pub table: Vec<Meld>,
    pub stock: Vec<Card>,
    pub pile: Vec<Card>, // top last
    pub reshuffled: Option<Held>,
    pub turn_number: i32,
    pub idle_turns: i32,
    /// Whether the latest turn began by taking the top of the pile.
    pub took: bool,
    reshuffles_left: i32,
}

pub fn held(cards: &[Card]) -> Held {
    cards.iter().fold(Held::default(), |held, &card| held.plus(card))
}

impl Deal {
    pub fn new(rules: Rules, seats: usize, dice: &mut Dice) -> Deal {
        let decks = each(NATURALS).cycle().take(if rules.romme { 104 } else { 52 });
        let mut stock: Vec<Card> = decks.chain((0..rules.jokers).map(|_| JOKER)).collect();
        dice.shuffle(&mut stock);
        let dealt = if rules.romme { 13 } else { [10, 7, 7, 6, 6][seats - 2] };
        let seats = (0..seats)
            .map(|_| Seat { hand: held(&stock.split_off(stock.len() - dealt)), ..Seat::default() })
            .collect();
        let pile = stock.split_off(stock.len() - 1);
        let reshuffles_left = if rules.romme { 1 } else { 5 };
        Deal {
            rules,
            seats,
            seat: 0,
            table: vec![],
            stock,
            pile,
            reshuffled: None,
            turn_number: 0,
            idle_turns: 0,
            took: false,
            reshuffles_left,
        }
    }

    pub fn me(&self) -> &Seat {
        &self.seats[self.seat]
    }

    /// Beginning with the next player.
    pub fn others(&self) -> impl Iterator<Item = &Seat> + Clone {
        self.seats[self.seat + 1..].iter().chain(&self.seats[..self.seat])
    }

    pub fn fewest(&self) -> i32 {
        self.others().map(|seat| seat.hand.size()).min().unwrap()
    }

    pub fn top(&self) -> Card {
        *self.pile.last().unwrap()
    }

    pub fn turn(&self, taken: Option<Card>) -> Turn<'_> {
        let &Seat { hand, opened, .. } = self.me();
        let others_opened = self.others().any(|seat| seat.opened);
        Turn {
            rules: &self.rules,
            hand: taken.map_or(hand, |card| hand.plus(card)),
            table: &self.table,
            opened,
            others_opened,
            taken,
        }
    }

    pub fn draw(&mut self) {
        let top = self.top();
        let seat = &mut self.seats[self.seat];
        seat.hand = seat.hand.plus(self.stock.pop().unwrap());
        seat.passed |= bit(top);
        self.idle_turns = 0;
        self.took = false;
    }

    pub fn take(&mut self) {
        let (seat, card) = (&mut self.seats[self.seat], self.pile.pop().unwrap());
        seat.known = seat.known.plus(card);
        self.idle_turns += 1;
        self.took = true;
    }

    /// End the turn. If that ends the hand, the answer is the points that each seat scores.
    pub fn finish(&mut self, play: Play, dice: &mut Dice) -> Option<Vec<i32>> {
        let doubled =
            !self.me().opened && !(self.rules.hand_romme_first && self.turn(None).others_opened);
        let seat = &mut self.seats[self.seat];
        (seat.hand, seat.opened, self.table) = (play.hand, play.opened, play.table);
        if play.hand.size() <= 1 {
            seat.hand = Held::default();
            return Some(self.scores(1 + doubled as i32));
        }
        let card = play.discard.unwrap();
        if play.played.size() > 0 {
            (seat.quiet_turns, self.idle_turns) = (0, 0);
        }
        let gone = play.played.plus(card);
        seat.known = seat.known.without(gone.once, gone.jokers - play.swaps).without(gone.twice, 0);
        seat.known.jokers = seat.known.jokers.max(0);
        seat.hand = seat.hand.minus(card);
        seat.thrown.push(card);
        seat.passed |= bit(card);
        seat.quiet_turns += 1;
        if self.stock.is_empty() {
            if self.reshuffles_left == 0 || self.pile.is_empty() {
                return Some(vec![0; self.seats.len()]);
            }
            self.reshuffled = Some(held(&self.pile));
            self.stock.append(&mut self.pile);
            dice.shuffle(&mut self.stock);
            self.reshuffles_left -= 1;
        }
        self.pile.push(card);
        self.seat = (self.seat + 1) % self.seats.len();
        self.turn_number += 1;
        None
    }

    fn scores(&self, factor: i32) -> Vec<i32> {
        let cost = |seat: &Seat| {
            factor * (self.rules.points(seat.hand) + seat.hand.jokers * self.rules.value(JOKER))
        };
        let costs: Vec<i32> = self.seats.iter().map(cost).collect();
        if !self.rules.collect {
            return costs;
        }
        (0..costs.len())
            .map(|seat| if seat == self.seat { costs.iter().sum() } else { 0 })
            .collect()
    }
}

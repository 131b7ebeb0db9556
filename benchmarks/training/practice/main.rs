//! Plays practice hands of Rommé and Basic Rummy for `benchmarks.training.romme`, far faster than
//! the engine does. `romme_practice.py` says what goes in and what comes out.

mod cards;
mod deal;
mod features;
mod learner;
mod plays;
mod rivals;
mod shape;

use cards::{Dice, Held, Rules};
use deal::Deal;
use learner::{Learner, Network};
use rivals::Rival;
use std::io::{stdin, stdout, BufWriter, Write};

const MOST_IDLE_TURNS: i32 = 12;

enum Player<'a> {
    Rival(Rival),
    Learner(Learner<'a>),
}

impl<'a> Player<'a> {
    /// A style, and for a hunter a colon and its alarm.
    fn named(name: &str, network: &'a Network) -> Player<'a> {
        let mut parts = name.split(':');
        let (style, alarm) =
            (parts.next().unwrap(), parts.next().map(|alarm| alarm.parse().unwrap()));
        match style {
            "normal" | "greedy" => Player::Rival(Rival { careful: style == "normal", alarm }),
            "learner" | "hard" => Player::Learner(Learner {
                network,
                alarm,
                explores: style == "learner",
                trail: vec![],
            }),
            _ => panic!("no style is called {style}"),
        }
    }

    fn play_turn(&mut self, deal: &mut Deal, dice: &mut Dice) -> Option<Vec<i32>> {
        let taking = match self {
            Player::Rival(rival) => rival.take(deal),
            Player::Learner(learner) => learner.take(deal, dice),
        };
        if let Some(play) =
            taking.filter(|play| deal.idle_turns < MOST_IDLE_TURNS || play.played.size() > 0)
        {
            deal.take();
            return deal.finish(play, dice);
        }
        deal.draw();
        let play = match self {
            Player::Rival(rival) => rival.play(deal),
            Player::Learner(learner) => learner.play(deal, dice),
        };
        deal.finish(play, dice)
    }
}

fn read_rules(words: &[&str]) -> Rules {
    let number = |index: usize| words[index].parse::<i32>().unwrap();
    Rules {
        romme: number(0) == 1,
        jokers: number(1),
        opening: number(2),
        ace_high: number(3) == 1,
        collect: number(4) == 1,
        must_use_pile: number(5) == 1,
        final_discard: number(6) == 1,
        hand_romme_first: number(7) == 1,
        joker_penalty: number(8),
    }
}

/// The position between two turns, as a line of JSON. Once the hand is over, the line has its
/// points. Until then, it has the features of one discard that the next player could make.
fn described(deal: &Deal, points: Option<&Vec<i32>>) -> String {
    let cards = |held: Held| [held.once, held.twice, held.jokers as u64];
    let hands: Vec<_> = deal.seats.iter().map(|seat| cards(seat.hand)).collect();
    let table: Vec<_> = deal
        .table
        .iter()
        .map(|meld| {
            [
                meld.naturals as i64,
                meld.rank.into(),
                meld.length.into(),
                meld.suit.unwrap_or(-1).into(),
            ]
        })
        .collect();
    let rest = match points {
        Some(points) => format!(r#""points": {points:?}"#),
        None => {
            let (outlook, me) = (features::Outlook::new(deal), deal.me());
            let kinds: Vec<_> = me.hand.kinds().collect();
            let discard = kinds[deal.turn_number as usize % kinds.len()];
            let places = shape::Openings::of(deal.table.clone());
            let position =
                outlook.position(me.hand.minus(discard), &places, me.opened, Some(discard));
            let features = [outlook.setting(), position].concat();
            format!(r#""discard": {discard}, "features": {features:?}"#)
        }
    };
    format!(
        r#"{{"took": {}, "hands": {hands:?}, "table": {table:?}, "pile": {:?}, "stock": {:?}, {rest}}}"#,
        deal.took, deal.pile, deal.stock,
    )
}

fn main() -> std::io::Result<()> {
    let describing = std::env::args().any(|argument| argument == "--describe");
    let mut lines = stdin().lines().map(Result::unwrap);
    let mut numbers =
        || lines.next().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
    let network = Network { first: numbers(), points: numbers() };
    let mut out = BufWriter::with_capacity(1 << 16, stdout().lock());
    for line in lines {
        let words: Vec<&str> = line.split(' ').collect();
        let (mut dice, hands) = (Dice(words[0].parse().unwrap()), words[1].parse().unwrap());
        let (rules, mut names) = (read_rules(&words[2..]), words[11..].to_vec());
        for _ in 0..hands {
            names.rotate_left(1);
            let mut players: Vec<Player> =
                names.iter().map(|name| Player::named(name, &network)).collect();
            let mut dice = Dice(dice.next());
            let mut deal = Deal::new(rules, names.len(), &mut dice);
            let points = loop {
                if describing {
                    writeln!(out, "{}", described(&deal, None))?;
                }
                if let Some(points) = players[deal.seat].play_turn(&mut deal, &mut dice) {
                    break points;
                }
            };
            if describing {
                writeln!(out, "{}", described(&deal, Some(&points)))?;
            }
            for (player, &mine) in players.iter().zip(&points).filter(|_| !describing) {
                let learner = match player {
                    Player::Learner(learner) if learner.explores => learner,
                    _ => continue,
                };
                let others = (points.iter().sum::<i32>() - mine) as f32 / (points.len() - 1) as f32;
                let lead = (mine as f32 - others) * if rules.collect { 1. } else { -1. };
                for (step, to_come) in learner.trail.iter().zip((0..learner.trail.len()).rev()) {
                    let row = step.inputs.iter().copied().chain([
                        step.whim as u8 as f32,
                        to_come as f32,
                        lead,
                    ]);
                    out.write_all(&row.flat_map(f32::to_ne_bytes).collect::<Vec<u8>>())?;
                }
            }
        }
    }
    out.flush()
}

//! What each opponent likes to do, when its search leaves it a choice.

use shashki_rules::board::Side;
use shashki_rules::checkers::bitboard::{Bits, Board, ConstVariety, Ply};

use super::tactics::Horizon;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub habit: Habit,
    /// What it would give for the move that it likes best, where a man is 100.
    pub weight: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    HugsEdges,
    RacesForKing,
    Trades,
    GuardsBackRank,
    KeepsTogether,
    SetsTraps,
    Attacks,
    TakesCentre,
}

impl Habit {
    /// How well the move suits it, from 0 to 1.
    fn liking<V: ConstVariety>(self, board: &Board<V>, ply: &Ply<V::Bits>) -> f32 {
        let last = V::GEOMETRY.size - 1;
        let advance = |bit| match board.turn {
            Side::White => V::GEOMETRY.square(bit).rank(),
            Side::Black => last - V::GEOMETRY.square(bit).rank(),
        };
        let off_edge = |line: u8| f32::from(line.min(last - line)) / f32::from(last / 2);
        let inwards = |bit| off_edge(V::GEOMETRY.square(bit).file());
        let share = |holds: bool| f32::from(u8::from(holds));
        let after = board.after(ply);
        let is_man = !(ply.from & board.kings).any();
        let is_offer = after.capturers().any();
        match self {
            Self::HugsEdges => (1.0 - inwards(ply.to)).powi(2),
            Self::RacesForKing => {
                let men = (board.own & !board.kings).each();
                share(is_man && men.map(advance).max() == Some(advance(ply.from)))
            }
            Self::Trades => share(is_offer && gain(&after, 0) == 0),
            Self::GuardsBackRank => share(!is_man || advance(ply.from) > 0),
            Self::KeepsTogether => {
                let directions = V::GEOMETRY.directions(board.turn).into_iter();
                let friends = directions.filter(|&step| (ply.to.shift(step) & after.enemy).any());
                friends.count().min(2) as f32 / 2.0
            }
            Self::SetsTraps => {
                share(!is_offer) * (4.0 * share_of_replies_into_a_shot(&after)).min(1.0)
            }
            Self::Attacks => share(!is_offer && gain(&after.passed(), 0) > 0),
            Self::TakesCentre => inwards(ply.to) * off_edge(advance(ply.to)),
        }
    }
}

impl Style {
    pub fn bonus<V: ConstVariety>(self, board: &Board<V>, ply: &Ply<V::Bits>) -> i32 {
        (self.weight as f32 * self.habit.liking(board, ply)) as i32
    }
}

/// How many pieces the side to move wins by force, with so many plies that capture nothing.
pub fn gain<V: ConstVariety>(board: &Board<V>, quiet_plies: u8) -> i32 {
    Horizon { quiet_plies, king: 1 }.forced_gain(board).unwrap_or(0)
}

/// A reply walks into a shot if it loses nothing at once, but does after one move of preparation.
fn share_of_replies_into_a_shot<V: ConstVariety>(board: &Board<V>) -> f32 {
    let mut replies = Vec::new();
    board.generate(&mut replies);
    let positions = replies.iter().map(|reply| board.after(reply));
    let shots = positions.filter(|next| !next.capturers().any() && gain(next, 1) > 0);
    shots.count() as f32 / replies.len().max(1) as f32
}

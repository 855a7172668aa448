//! A match's score, and the Elo difference that it shows.

use std::fmt;

use serde_json::{Value, json};
use shashki_rules::board::{Outcome, Side};

/// The half width of a 95% interval, in standard errors.
const Z: f64 = 1.96;

/// A match's results, from player A's side.
#[derive(Default)]
pub struct Score {
    /// 1, ½ or 0 for each game, in order.
    points: Vec<f64>,
    white_wins: u32,
}

impl Score {
    pub fn record(&mut self, outcome: Outcome, side_of_a: Side) {
        self.white_wins += u32::from(outcome == Outcome::Win(Side::White));
        self.points.push(match outcome {
            Outcome::Win(winner) => f64::from(u8::from(winner == side_of_a)),
            Outcome::Draw => 0.5,
        });
    }

    pub fn tally(&self) -> String {
        let [wins, draws, losses] = self.counts();
        format!("+{wins} ={draws} -{losses}")
    }

    /// An Elo figure that has no bound is null.
    pub fn json(&self) -> Value {
        let [wins, draws, losses] = self.counts();
        let [low, elo, high] = self.shares().map(|share| elo(share).round());
        json!({
            "wins": wins, "draws": draws, "losses": losses, "white_wins": self.white_wins,
            "elo": elo, "elo_low": low, "elo_high": high,
        })
    }

    fn counts(&self) -> [usize; 3] {
        [1.0, 0.5, 0.0].map(|points| self.points.iter().filter(|scored| **scored == points).count())
    }

    /// The share of the points, between the ends of its interval. The two games of a pair share an
    /// opening, so the pair is the sample. One pair won and one lost are added to the spread, so
    /// that a short or one-sided match does not claim certainty.
    fn shares(&self) -> [f64; 3] {
        let mean = |points: &[f64]| points.iter().sum::<f64>() / points.len() as f64;
        let share = mean(&self.points);
        let pairs = self.points.chunks(2);
        let count = pairs.len() as f64;
        let squares: Vec<_> =
            pairs.map(mean).chain([0.0, 1.0]).map(|pair| (pair - share).powi(2)).collect();
        let margin = Z * (mean(&squares) / count).sqrt();
        [(share - margin).max(0.0), share, (share + margin).min(1.0)]
    }
}

fn elo(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shares = self.shares();
        let [low, elo, high] = shares.map(elo);
        let percent = 100.0 * shares[1];
        let tally = self.tally();
        write!(f, "{tally} for A: {percent:.1}%, {elo:+.0} Elo (95%: {low:+.0} to {high:+.0}). ")?;
        write!(f, "White won {} of {}.", self.white_wins, self.points.len())
    }
}

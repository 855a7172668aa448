use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use shashki_rules::checkers::{Position, Variety};

use super::{Horizon, WON};

/// Plain minimax over the rules' own lists of moves.
fn minimax(position: &Position, horizon: Horizon) -> i32 {
    let moves = position.moves();
    let cost = u8::from(!position.must_capture());
    let Some(quiet_plies) = horizon.quiet_plies.checked_sub(cost) else {
        return if moves.is_empty() { -WON } else { horizon.lead(position, position.turn()) };
    };
    let next = Horizon { quiet_plies, ..horizon };
    moves.iter().map(|played| -minimax(&position.after(played), next)).max().unwrap_or(-WON)
}

#[test]
fn a_forced_lead_is_that_of_plain_minimax() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for variety in [Variety::Russian, Variety::English, Variety::International] {
        for king in [1, 4] {
            let horizon = Horizon { quiet_plies: 3, king };
            let mut position = Position::start(variety);
            for _ in 0..120 {
                let lead = horizon.forced_lead(&position, position.turn());
                assert_eq!(lead, Some(minimax(&position, horizon)), "{position}");
                let Some(played) = position.moves().choose(rng).cloned() else { break };
                position = position.after(&played);
            }
        }
    }
}

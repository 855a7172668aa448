//! Which ideas a line shows.

use shashki_rules::checkers::Variety;

use super::sequence::{Ply, Sequence};
use super::{endings, positional, shots};
use crate::idea::Idea;

type Detector = fn(&Sequence) -> bool;
type MoveDetector = fn(Ply) -> bool;

/// The one that explains most comes first.
const TACTICAL: [(Idea, Detector); 23] = [
    (Idea::Petrov, endings::petrov),
    (Idea::TurkishStrike, shots::turkish_strike),
    (Idea::Crossroads, endings::crossroads),
    (Idea::Standstill, endings::standstill),
    (Idea::SelfBlock, endings::self_block),
    (Idea::Loop, endings::king_loop),
    (Idea::Opposition, endings::opposition),
    (Idea::Block, shots::block),
    (Idea::CutOff, endings::cut_off),
    (Idea::KingCatch, shots::king_catch),
    (Idea::Fork, shots::fork),
    (Idea::CrowningInCapture, shots::crowning_in_capture),
    (Idea::Decoy, shots::decoy),
    (Idea::FreeMove, shots::free_move),
    (Idea::TwoForOne, shots::two_for_one),
    (Idea::Breakthrough, shots::breakthrough),
    (Idea::Deflection, shots::deflection),
    (Idea::Gaps, shots::gaps),
    (Idea::HangingMan, shots::hanging_man),
    (Idea::Bind, |line| line.ours().any(positional::bind)),
    (Idea::Attack, shots::attack),
    (Idea::Exchange, shots::exchange),
    (Idea::Threat, shots::makes_a_threat),
];

const POSITIONAL: [(Idea, MoveDetector); 8] = [
    (Idea::Poke, positional::poke),
    (Idea::Stake, positional::stake),
    (Idea::BackwardMan, positional::backward_man),
    (Idea::GoldenMan, positional::golden_man),
    (Idea::Centre, positional::centre),
    (Idea::Column, positional::column),
    (Idea::Development, positional::development),
    (Idea::NamedOpening, positional::named_opening),
];

/// The tactical and endgame ideas of a line that is proved to gain. The one that explains most
/// comes first.
pub fn tactical_ideas(line: &Sequence) -> Vec<Idea> {
    // These ideas are about diagonals.
    let applies = |idea| {
        line.start().variety() != Variety::Turkish
            || !(Idea::Opposition..=Idea::Petrov).contains(&idea)
    };
    let shown = TACTICAL.into_iter().filter(|&(idea, shows)| applies(idea) && shows(line));
    let mut ideas: Vec<_> = shown.map(|(idea, _)| idea).collect();
    let is_shot = |idea: &Idea| (Idea::Attack..=Idea::TurkishStrike).contains(idea);
    if line.start().variety() == Variety::Russian
        && line.ply(0).is_some_and(positional::is_early)
        && ideas.iter().any(is_shot)
    {
        ideas.push(Idea::OpeningTrap);
    }
    ideas
}

/// The ideas of a move that wins nothing by force. The line is the move and the captures after it.
pub fn quiet_ideas(line: &Sequence) -> Vec<Idea> {
    if line.start().variety().is_giveaway() {
        return Vec::new();
    }
    let exchange = shots::exchange(line).then_some(Idea::Exchange);
    let threat = shots::makes_a_threat(line).then_some(Idea::Threat);
    exchange.into_iter().chain(threat).chain(positional_ideas(line)).collect()
}

pub fn positional_ideas(line: &Sequence) -> Vec<Idea> {
    let first = line.ply(0).filter(|_| line.start().variety() == Variety::Russian);
    let shown = POSITIONAL.into_iter().filter(|(_, shows)| first.is_some_and(shows));
    shown.map(|(idea, _)| idea).collect()
}

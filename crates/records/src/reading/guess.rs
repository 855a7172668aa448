//! The variety of games that do not name theirs.

use shashki_game::Rules;
use shashki_rules::board::Outcome;
use shashki_rules::checkers::{SquareStyle, Variety};

use super::lexer::Token;
use super::pdn::{TextKind, replay};
use super::raw::RawGame;

/// One game that is illegal in the likeliest variety more likely has a slip than other rules. It
/// takes this many to prefer another variety.
const GAMES_OF_EVIDENCE: usize = 2;
/// From a position, so few plies may be legal under another numbering by chance.
const PLIES_OF_EVIDENCE: usize = 4;

/// The variety that is taken for games that name none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub variety: Variety,
    /// One that reads about as many of the games, and reads them differently.
    pub rival: Option<Variety>,
}

/// How the games fare as one variety.
struct Trial {
    variety: Variety,
    /// How many are legal to their end.
    whole: usize,
    /// How many have a start and a first move that are legal.
    begun: usize,
    bad_starts: usize,
    plies: usize,
    /// The result of each whole game.
    results: Vec<Option<Outcome>>,
}

impl Trial {
    /// Gives up once fewer games than `needed` can be whole.
    fn run(variety: Variety, games: &[&RawGame], needed: usize) -> Self {
        let mut trial =
            Self { variety, whole: 0, begun: 0, bad_starts: 0, plies: 0, results: Vec::new() };
        for (index, raw) in games.iter().enumerate() {
            if trial.whole + games.len() - index < needed {
                break;
            }
            let Ok((game, fault)) = replay(raw, Rules::Checkers(variety), TextKind::AnyFile) else {
                trial.bad_starts += 1;
                continue;
            };
            let plies = game.tree.depth(game.last_node());
            trial.plies += plies;
            trial.begun += usize::from(plies > 0);
            // A fault in the text is no fault of the variety's.
            if fault.is_none_or(|fault| Some(fault.cause) == raw.fault) {
                trial.whole += 1;
                trial.results.push(game.result());
            }
        }
        trial
    }
}

impl Guess {
    /// The variety that the size and style of the squares suggest, unless the moves are clearly
    /// those of another.
    pub fn among(games: &[&RawGame]) -> Self {
        let mut styles: Vec<_> = games.iter().filter_map(|raw| style_of(raw)).collect();
        styles.sort();
        // The median, so that one mistyped square changes nothing.
        let style = styles.get(styles.len() / 2).copied().unwrap_or_default();
        let has_a_move = |raw: &&RawGame| raw.tokens.iter().any(|(token, _)| *token == Token::Move);
        let played: Vec<_> = games.iter().copied().filter(has_a_move).collect();
        let mut trials = Vec::<Trial>::new();
        for variety in style.varieties() {
            let most = trials.iter().map(|trial| trial.whole).max().unwrap_or(0);
            // Where the likeliest reads everything, a rival has to as well.
            let needed = if trials.first().is_some_and(|first| first.whole == played.len()) {
                most
            } else {
                most.saturating_sub(1)
            };
            if variety != Variety::Turkish || !style.has_numbers() {
                trials.push(Trial::run(variety, &played, needed));
            }
        }
        let suggested = &trials[0];
        // A few impossible positions say nothing against the variety that the squares suggest.
        let excused =
            if 2 * suggested.bad_starts <= games.len() { suggested.bad_starts } else { 0 };
        let has_usual_starts = played.iter().all(|raw| !raw.has_set_up);
        let is_preferred = |trial: &&Trial| {
            let is_other_board = style.has_numbers()
                || (has_usual_starts
                    && trial.variety.board_size() != suggested.variety.board_size());
            let is_evident =
                trial.plies >= PLIES_OF_EVIDENCE || (trial.whole > 0 && has_usual_starts);
            trial.whole >= suggested.whole + excused + GAMES_OF_EVIDENCE
                || (suggested.begun == 0 && is_other_board && is_evident)
        };
        let preferred = trials.iter().filter(is_preferred).rev();
        let chosen = preferred.max_by_key(|trial| (trial.whole, trial.plies)).unwrap_or(suggested);
        let rank = |trial: &Trial| trials.iter().position(|other| other.variety == trial.variety);
        let is_rival = |trial: &&Trial| {
            let is_likelier = rank(trial) < rank(chosen) && trial.begun > 0;
            let writes_alike = trial.variety.writes_numbers() == style.has_numbers();
            trial.whole > chosen.whole
                || (trial.whole == chosen.whole && writes_alike && trial.results != chosen.results)
                || (trial.whole + 1 == chosen.whole && is_likelier)
        };
        Self {
            variety: chosen.variety,
            rival: trials.iter().find(is_rival).map(|trial| trial.variety),
        }
    }
}

/// Some files number the squares of a position and name those of its moves. The moves count.
fn style_of(raw: &RawGame) -> Option<SquareStyle> {
    let of_start = raw.start().and_then(SquareStyle::of_position);
    match (raw.style_of_moves(), of_start) {
        (Some(moves), Some(start)) if moves.has_numbers() == start.has_numbers() => {
            Some(moves.max(start))
        }
        (moves, start) => moves.or(start),
    }
}

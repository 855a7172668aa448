//! The variety of games that do not name theirs.

use shashki_game::Rules;
use shashki_rules::checkers::{SquareStyle, Variety};

use super::lexer::Token;
use super::raw::RawGame;
use super::replay::replay;
use super::tree_builder::TextKind;

/// The variety under which most of the games with moves are legal. A tie goes to the one that the
/// size and style of the squares suggest.
pub fn likeliest_variety(games: &[&RawGame]) -> Variety {
    let mut styles: Vec<_> = games.iter().filter_map(|raw| style_of(raw)).collect();
    styles.sort();
    // The median, so that one mistyped square changes nothing.
    let order = styles.get(styles.len() / 2).copied().unwrap_or_default().varieties();
    let has_a_move = |raw: &&&RawGame| raw.tokens.iter().any(|(token, _)| *token == Token::Move);
    let all = games.len();
    let games = games.iter().filter(has_a_move).collect::<Vec<_>>();
    let mut best = order[0];
    let mut best_score = (0, 0);
    for &variety in &order {
        let mut legal = 0;
        let mut bad_starts = 0;
        let mut plies = 0;
        for (index, raw) in games.iter().enumerate() {
            if legal + bad_starts + games.len() - index <= best_score.0 {
                break;
            }
            match replay(raw, Rules::Checkers(variety), TextKind::AnyFile) {
                Ok((game, fault)) => {
                    legal += usize::from(fault.is_none());
                    plies += game.tree.depth(game.last_node());
                }
                Err(_) => bad_starts += 1,
            }
        }
        // A few impossible positions say nothing against the variety that the squares suggest.
        let is_suggested = variety == order[0];
        let excused = if is_suggested && 2 * bad_starts <= all { bad_starts } else { 0 };
        // Where no game is legal anywhere, that variety stays unless it cannot even begin them.
        let reach = if is_suggested && plies >= 2 * games.len() { usize::MAX } else { plies };
        let score = (legal + excused, if legal + excused == 0 { reach } else { 0 });
        if score > best_score {
            best = variety;
            best_score = score;
        }
    }
    best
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

//! What may be typed in a study in place of a move.

use shashki_game::{Edit, Notes};
use shashki_records::typed_result;

use crate::app::session::OpenGame;

/// In a study, a mark alone is for the last move, and a result is the game's.
pub(super) fn typed_edit(text: &str, open: &OpenGame) -> Option<Edit> {
    match Notes::split_mark(text) {
        _ if !open.is_study() => None,
        ("", Some(mark)) => Some(Edit::Mark(open.view(), mark)),
        _ => typed_result(text, open.game().start()).map(|result| Edit::Result(Some(result))),
    }
}

//! What a search is asked, and what it answers.

use shashki_rules::checkers::{Move, Position, Standing};

use super::limits::Limits;
use crate::search::Stop;

/// The position to search, its history, and what bounds the search.
#[derive(Clone, Copy)]
pub struct SearchRequest<'a> {
    pub standing: &'a Standing,
    /// The positions that led here, the oldest first.
    pub earlier: &'a [Position],
    pub limits: Limits,
    pub stop: &'a Stop,
}

pub type PrincipalVariation = crate::search::PrincipalVariation<Move>;

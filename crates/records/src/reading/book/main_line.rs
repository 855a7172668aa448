//! Decides which runs of moves were played, and which are only mentioned.
//!
//! A line of play goes on with the run that begins at the ply that is due. The choice rests on
//! numbers and on the shape of the sentences, and never on which moves are legal: so a move that is
//! illegal cannot pass for a comment.

use std::ops::Range;

use shashki_words::say;

use super::Fault;
use super::runs::{Run, Runs};
use crate::reading::lexer::{Token, is_whole_move};
use crate::reading::numbering::Ply;
use crate::reading::raw::RawGame;

/// Past the first run with which the line could go on, a likelier one is sought for this many tokens.
const MAX_LOOKAHEAD: usize = 1_000;
/// In a huge game the search is shorter, so that all of them together pass this many tokens.
const MAX_TOKENS_SCANNED: usize = 2_000_000;
/// With no full stop after it, a longer run may be the game going on after a remark.
const MAX_UNCLOSED_MENTION: i64 = 6;

/// The ranges of tokens that are comments.
#[derive(Default)]
pub struct Asides {
    /// Those that stand among the game's own moves, in their order.
    pub outer: Vec<Range<usize>>,
    /// Those in brackets, where the game can lose no move.
    pub bracketed: Vec<Range<usize>>,
    /// The first run that may or may not have been played. Nothing after it is sorted.
    pub(super) doubt: Option<Fault>,
}

pub fn asides(raw: &RawGame) -> Asides {
    let mut asides = Asides::default();
    let mut lines = vec![(0..raw.tokens.len(), false)];
    while let Some((tokens, is_variation)) = lines.pop() {
        let mut line = Line { raw, rest: tokens, is_variation, due: None, has_moves: false };
        while !line.rest.is_empty() {
            let (aside, played) = line.go_on(&mut asides.doubt);
            let list = if is_variation { &mut asides.bracketed } else { &mut asides.outer };
            list.extend((!aside.is_empty()).then_some(aside));
            for bracket in brackets_in(raw, played) {
                let inside = bracket.start + 1..bracket.end - 1;
                match is_remark(raw, inside.clone()) {
                    true => asides.bracketed.push(bracket),
                    false => lines.push((inside, true)),
                }
            }
        }
    }
    asides
}

/// The outermost pairs of brackets among the tokens.
fn brackets_in(raw: &RawGame, mut tokens: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    std::iter::from_fn(move || {
        let bracket = tokens.find_map(|at| match raw.tokens[at].0 {
            Token::OpenVariation(Some(close)) => Some(at..close as usize + 1),
            _ => None,
        })?;
        tokens.start = bracket.end;
        Some(bracket)
    })
}

/// Whether a bracket holds a remark, and not a variation. Among words, only numbers can tell which
/// moves belong to a line.
fn is_remark(raw: &RawGame, inside: Range<usize>) -> bool {
    let first = inside.start;
    match raw.kind(first) {
        Some(Token::Word) => true,
        Some(Token::MoveNumber(_)) => raw.numbered_move(first).is_none(),
        Some(Token::Move) => {
            let is_alone = raw.kind(first + 1) != Some(Token::Move);
            let mut kinds = inside.filter_map(|at| raw.kind(at));
            (is_alone && !is_whole_move(raw.text_of(first)))
                || kinds.find(|token| matches!(token, Token::Word | Token::OpenVariation(_)))
                    == Some(Token::Word)
        }
        _ => false,
    }
}

/// The main line or a variation, as far as it has been followed.
struct Line<'a> {
    raw: &'a RawGame,
    rest: Range<usize>,
    is_variation: bool,
    /// `None` until the line has had a number.
    due: Option<Ply>,
    has_moves: bool,
}

/// How likely the line is to go on with a run. Earlier fields count for more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Likelihood {
    is_not_supposed: bool,
    has_due_number: bool,
    is_outside_sentence: bool,
    is_not_followed_by_words: bool,
}

enum Verdict {
    Played,
    Mentioned,
    Unsure,
}

impl Line<'_> {
    /// Moves on past the next tokens that are set aside, and those after them that are played.
    fn go_on(&mut self, doubt: &mut Option<Fault>) -> (Range<usize>, Range<usize>) {
        let raw = self.raw;
        let start = self.rest.start;
        let is_wordless = |at: &usize| {
            !matches!(
                raw.tokens[*at].0,
                Token::Word
                    | Token::Text
                    | Token::Move
                    | Token::MoveNumber(_)
                    | Token::OpenVariation(_)
            )
        };
        let opening = match raw.tokens[start].0 {
            Token::OpenVariation(Some(close)) if !self.has_moves => close as usize + 1,
            _ => start + self.rest.clone().take_while(is_wordless).count(),
        };
        if opening > start {
            self.rest.start = opening;
            return (start..start, start..opening);
        }
        let played = self.next_run().unwrap_or_else(|run| {
            let place =
                raw.tokens[run.start].1.start..raw.tokens[(run.start + 1).min(run.end - 1)].1.end;
            doubt.get_or_insert(Fault::new(raw, place, |text| say!("book-unsure", text = text)));
            None
        });
        let tokens = played.as_ref().map_or(self.rest.end..self.rest.end, |run| run.tokens.clone());
        if let Some(run) = played {
            self.due = run.plies.map(|plies| plies.end).or(self.due.map(|due| due.plus(run.moves)));
            self.has_moves |= run.moves > 0;
        }
        self.rest.start = tokens.end;
        (start..tokens.start, tokens)
    }

    /// The run with which the line goes on. The error has one that may or may not have been played.
    fn next_run(&self) -> Result<Option<Run>, Range<usize>> {
        let lookahead = MAX_LOOKAHEAD.min(MAX_TOKENS_SCANNED / self.raw.tokens.len());
        // With no word after it and no return to the line, a number that goes back is a slip.
        let is_slip = |run: &Run| run.tokens.start == self.rest.start && run.next_word.is_none();
        let mut runs = Vec::<Run>::new();
        let mut best = None::<(Likelihood, usize)>;
        for run in Runs::new(self.raw, self.rest.clone(), self.due) {
            if run.tokens.start == self.rest.start && self.goes_straight_on(&run) {
                return Ok(Some(run));
            }
            let fallback =
                best.map(|(_, at)| &runs[at]).or(runs.first().filter(|run| is_slip(run)));
            if fallback.is_some_and(|known| run.tokens.start > known.tokens.end + lookahead) {
                break;
            }
            match self.likelihood(&run) {
                Some(Likelihood {
                    is_not_supposed: true,
                    has_due_number: true,
                    is_outside_sentence: true,
                    is_not_followed_by_words: true,
                }) if !run.lead.follows_resignation => return Ok(Some(run)),
                Some(new) if best.is_none_or(|(known, _)| new > known) => {
                    best = Some((new, runs.len()))
                }
                _ => {}
            }
            runs.push(run);
        }
        if let Some((_, at)) = best {
            match self.verdict(&runs[at], &runs[at + 1..]) {
                Verdict::Played => return Ok(Some(runs.swap_remove(at))),
                Verdict::Unsure if !self.is_variation => return Err(runs.swap_remove(at).tokens),
                _ => {}
            }
        }
        Ok(if runs.first().is_some_and(is_slip) {
            Some(runs.swap_remove(0))
        } else {
            self.run_past_a_gap(runs)
        })
    }

    /// Whether a run with no word before it is more of the same line, whatever its numbers. One
    /// that goes back, or that a word then judges, may be a note.
    fn goes_straight_on(&self, run: &Run) -> bool {
        let goes_back =
            self.due.zip(run.plies.as_ref()).is_some_and(|(due, plies)| plies.start < due);
        let is_note = run.stands_apart && (run.is_judged() || goes_back);
        !(run.lead.has_words || (self.has_moves && is_note))
    }

    /// `None` if the run does not begin where the line is due to go on.
    fn likelihood(&self, run: &Run) -> Option<Likelihood> {
        let number = self.raw.ply_named(run.tokens.start);
        let is_in_sentence = run.lead.is_prose && run.is_closed() && !run.begins_line;
        let follows_number = self.raw.ply_named(self.rest.start.wrapping_sub(1)).is_some();
        let has_due_number = match (self.due, &run.plies) {
            (Some(due), Some(plies)) if plies.start != due && number != Some(due) => return None,
            (None, None) => self.raw.last_number == 0,
            (Some(due), None) if !due.is_reply() && is_in_sentence && !follows_number => {
                return None;
            }
            (_, plies) => plies.is_some(),
        };
        let is_outside_sentence = !run.lead.has_words || (run.begins_line && !run.lead.has_moves);
        // A number with no move after it may only end a sentence.
        let is_bare_number = run.moves == 0 && number.is_some() && !is_outside_sentence;
        (!run.lead.is_footnote && !is_bare_number).then_some(Likelihood {
            is_not_supposed: !is_supposed(run) && !run.lead.has_moves,
            has_due_number,
            is_outside_sentence,
            is_not_followed_by_words: run.next_word.is_none(),
        })
    }

    fn verdict(&self, run: &Run, later: &[Run]) -> Verdict {
        let lead = run.lead;
        let is_closed = run.is_closed();
        let end =
            run.plies.as_ref().map(|plies| plies.end).or(self.due.map(|due| due.plus(run.moves)));
        let is_taken_up = later.iter().any(|next| {
            let is_plain = !next.lead.has_words || (next.begins_line && !is_closed);
            is_plain
                && next.moves > 0
                && next.plies.as_ref().is_some_and(|plies| Some(plies.start) == end)
        });
        let precedes_result =
            run.tokens.end == self.raw.tokens.len() && !is_closed && self.raw.end.is_some();
        if lead.follows_resignation && lead.has_words {
            return Verdict::Mentioned;
        }
        // "1. cd4 hg5 2. ef4 wins" may be a problem's whole solution.
        match (run.is_judged(), self.has_moves) {
            (true, _) if run.moves <= 1 || lead.supposes => return Verdict::Mentioned,
            (true, true) => return Verdict::Unsure,
            _ => {}
        }
        if lead.has_moves {
            // The sentence has mentioned moves, and may only be going on with them.
            return match (run.begins_line, is_closed) {
                (true, _) if is_taken_up => Verdict::Played,
                (false, true) => Verdict::Mentioned,
                (false, false)
                    if lead.supposes && run.moves <= MAX_UNCLOSED_MENTION && !precedes_result =>
                {
                    Verdict::Mentioned
                }
                _ => Verdict::Unsure,
            };
        }
        if lead.supposes {
            return match is_closed {
                false if is_taken_up || run.begins_line => Verdict::Played,
                false if run.moves > MAX_UNCLOSED_MENTION => Verdict::Unsure,
                _ if lead.continues || precedes_result => Verdict::Unsure,
                _ => Verdict::Mentioned,
            };
        }
        let is_in_prose =
            lead.is_prose && !lead.continues && !run.begins_line && is_closed && self.has_moves;
        match (is_in_prose || lead.follows_resignation) && !is_taken_up && !precedes_result {
            true => Verdict::Unsure,
            false => Verdict::Played,
        }
    }

    /// The first run whose number lies ahead of the line, unless it is part of a note. The grammar
    /// then names the move that is missing.
    fn run_past_a_gap(&self, runs: Vec<Run>) -> Option<Run> {
        let due = self.due.filter(|_| !self.is_variation)?;
        let mut has_note = false;
        runs.into_iter().find(|run| {
            let is_ahead =
                run.moves > 0 && run.plies.as_ref().is_some_and(|plies| plies.start > due);
            let is_in_note = (has_note && run.lead.has_words)
                || is_supposed(run)
                || run.lead.follows_resignation;
            has_note |= run.moves > 0;
            is_ahead && !is_in_note && !run.lead.is_footnote
        })
    }
}

fn is_supposed(run: &Run) -> bool {
    run.lead.supposes || run.is_judged()
}

//! Cuts a line of play into runs of moves, and notes what the words round each run say of it.

use std::ops::Range;

use shashki_rules::board::typed::{is_blank, square_names};
use shashki_rules::board::vocabulary::{Meaning, Meanings};

use super::footnote::{is_footnote, is_label};
use crate::reading::lexer::{Token, is_whole_move};
use crate::reading::numbering::Ply;
use crate::reading::raw::RawGame;

/// Moves with no word or full stop between them, whose numbers follow each other.
#[derive(Clone)]
pub struct Run {
    pub tokens: Range<usize>,
    pub moves: i64,
    /// The ply of its first move, and the ply after its last, if it has numbers.
    pub plies: Option<Range<Ply>>,
    /// The words of its sentence that come before it.
    pub lead: Sentence,
    pub begins_line: bool,
    /// A full stop, a comma or a line's end comes just before it.
    pub stands_apart: bool,
    /// The word that follows it in the same sentence.
    pub next_word: Option<Meanings>,
    pub ends_in_stop: bool,
}

impl Run {
    /// Whether a sentence ends with it, or goes on after it.
    pub fn is_closed(&self) -> bool {
        self.ends_in_stop || self.next_word.is_some()
    }

    /// Whether it is the subject of a remark.
    pub fn is_judged(&self) -> bool {
        self.next_word.is_some_and(|word| word.has(Meaning::Judges))
    }
}

/// What a sentence has said so far.
#[derive(Clone, Copy, Default)]
pub struct Sentence {
    pub has_words: bool,
    /// It began with a capital or after a comma, unlike a bare remark between two moves.
    pub is_prose: bool,
    /// It says "if", "better" or the like.
    pub supposes: bool,
    /// It says "then" or the like, or ends in a colon.
    pub continues: bool,
    pub is_footnote: bool,
    /// It has had moves after its words.
    pub has_moves: bool,
    /// This sentence or an earlier one says that a player resigned.
    pub follows_resignation: bool,
}

impl Sentence {
    fn next(self) -> Self {
        let is_footnote = self.is_footnote;
        Self {
            follows_resignation: self.follows_resignation,
            is_footnote,
            has_words: is_footnote,
            ..Self::default()
        }
    }
}

/// The runs of a range of tokens. Brackets go with whatever they stand in.
pub struct Runs<'a> {
    raw: &'a RawGame,
    rest: Range<usize>,
    /// The ply at which the line of play would go on. A run is cut there.
    due: Option<Ply>,
    sentence: Sentence,
}

impl<'a> Runs<'a> {
    pub fn new(raw: &'a RawGame, tokens: Range<usize>, due: Option<Ply>) -> Self {
        Self { raw, rest: tokens, due, sentence: Sentence::default() }
    }

    /// Takes the marks, comments and brackets that follow a move or a word.
    fn skip_annotations(&mut self) {
        while !self.rest.is_empty() {
            let at = self.rest.start;
            match self.raw.tokens[at].0 {
                Token::Move | Token::MoveNumber(_) | Token::Word | Token::Text => break,
                Token::OpenVariation(_) if self.begins_footnote(at) => break,
                Token::OpenVariation(None) if self.raw.kind(at + 1) == Some(Token::Word) => break,
                Token::OpenVariation(Some(close)) => self.rest.start = close as usize,
                _ => {}
            }
            self.rest.start += 1;
        }
    }

    fn begins_footnote(&self, at: usize) -> bool {
        let (before, line) = self.raw.source.text.split_at(self.raw.tokens[at].1.start);
        self.raw.gap_before(at).contains('\n') && is_footnote(line, before)
    }

    /// Whether a sentence has ended between the last move or word and this token.
    fn follows_stop(&self, at: usize) -> bool {
        let gap = self.raw.gap_before(at);
        let before = at.wrapping_sub(1);
        let ends_word = || {
            let word = self.raw.text_of(before);
            word.ends_with(['.', '!', '?']) && !Meanings::of(word).has(Meaning::Short)
        };
        has_full_stop(gap)
            || gap.matches('\n').count() > 1
            || self.raw.kind(before) == Some(Token::Comment) && self.sentence.has_words
            || (self.raw.kind(before) == Some(Token::Word) && ends_word())
    }

    /// Starts a new sentence before this token, if one begins there.
    fn step_to(&mut self, at: usize) {
        let begins_line = self.raw.gap_before(at).contains('\n');
        let follows_stop = self.follows_stop(at);
        // A footnote ends with its line, unless that has only been wrapped.
        let ends_footnote = self.sentence.is_footnote
            && begins_line
            && (follows_stop || self.raw.ply_named(at).is_some());
        self.sentence.is_footnote &= !ends_footnote;
        if follows_stop || ends_footnote {
            self.sentence = self.sentence.next();
        }
        if self.begins_footnote(at) {
            self.sentence = Sentence { is_footnote: true, ..self.sentence }.next();
        }
    }

    fn take_word(&mut self, at: usize) {
        self.rest.start = match self.raw.kind(at) {
            Some(Token::OpenVariation(Some(close))) => close as usize + 1,
            _ => at + 1,
        };
        let text = self.raw.text_of(at);
        if is_label(text) && !text.starts_with(char::is_lowercase) && !self.is_word(at + 1) {
            return;
        }
        let word = Meanings::of(text);
        let sentence = &mut self.sentence;
        if !sentence.has_words {
            sentence.is_prose =
                text.starts_with(char::is_uppercase) || self.raw.gap_before(at).contains(',');
        }
        sentence.has_words = true;
        sentence.follows_resignation |= word.has(Meaning::Resigns) && !sentence.supposes;
        sentence.supposes |= word.has_any(&[Meaning::Supposes, Meaning::Note]);
        sentence.continues |=
            word.has(Meaning::Continues) || (text.ends_with(':') && !word.has(Meaning::Supposes));
    }

    fn is_word(&self, at: usize) -> bool {
        self.rest.contains(&at) && self.raw.kind(at) == Some(Token::Word)
    }

    /// A square or a number alone may be a word of a sentence.
    fn begins_run(&self, at: usize) -> bool {
        match self.raw.tokens[at].0 {
            Token::MoveNumber(_) => true,
            Token::Move => {
                is_whole_move(self.raw.text_of(at))
                    || (!self.sentence.has_words && !self.is_word(at + 1))
            }
            _ => false,
        }
    }

    fn take_run(&mut self) -> Run {
        let raw = self.raw;
        let start = self.rest.start;
        let mut count = Count::default();
        let mut ends_in_stop = false;
        while let Some(at) = self.rest.clone().next().filter(|_| !ends_in_stop) {
            let is_due = |ply| self.sentence.has_words && Some(ply) == self.due;
            match raw.ply_named(at) {
                Some(ply) if at == start || (count.may_go_on_with(ply) && !is_due(ply)) => {
                    count.add_number(ply)
                }
                None if at == start || self.is_move(at, &count) => count.add_move(raw.text_of(at)),
                _ => break,
            }
            self.rest.start += 1;
            self.skip_annotations();
            ends_in_stop =
                [at + 1, self.rest.start].iter().any(|&next| has_full_stop(raw.gap_before(next)));
        }
        let Count { moves, plies, .. } = count;
        let after = self.rest.start;
        let goes_on = self.is_word(after)
            && !ends_in_stop
            && raw.text_of(after).starts_with(char::is_lowercase);
        let run = Run {
            tokens: start..after,
            moves,
            plies,
            lead: self.sentence,
            begins_line: raw.gap_before(start).contains('\n'),
            stands_apart: raw.gap_before(start).contains(['.', ',', ';', '\n']),
            next_word: goes_on.then(|| match raw.gap_before(after).contains(',') {
                true => Meanings::default(),
                false => Meanings::of(raw.text_of(after)),
            }),
            ends_in_stop,
        };
        self.sentence.has_moves |= self.sentence.has_words && moves > 0;
        run
    }

    /// A square alone with a word after it is a move only where the run lacks one.
    fn is_move(&self, at: usize, count: &Count) -> bool {
        let text = self.raw.text_of(at);
        let is_needed = || {
            let lacks_reply = count.plies.as_ref().is_some_and(|plies| plies.end.is_reply());
            let is_subject = Meanings::of(self.raw.text_of(at + 1)).has(Meaning::Judges);
            !text.contains(is_blank)
                && !is_subject
                && (lacks_reply || !count.last_move.is_some_and(is_whole_move))
        };
        self.raw.kind(at) == Some(Token::Move)
            && (is_whole_move(text) || !self.is_word(at + 1) || is_needed())
    }
}

impl Iterator for Runs<'_> {
    type Item = Run;

    fn next(&mut self) -> Option<Run> {
        loop {
            self.skip_annotations();
            let at = self.rest.clone().next()?;
            self.step_to(at);
            if self.begins_run(at) {
                return Some(self.take_run());
            }
            self.take_word(at);
        }
    }
}

/// The moves of a run so far, and the plies that its numbers give them.
#[derive(Default)]
struct Count<'a> {
    moves: i64,
    plies: Option<Range<Ply>>,
    numbers: usize,
    last_number: u32,
    /// Unless a number has come since.
    last_move: Option<&'a str>,
}

impl<'a> Count<'a> {
    /// Moves in parts make the count unsure, so any next number will do.
    fn may_go_on_with(&self, ply: Ply) -> bool {
        self.plies.as_ref().is_none_or(|plies| {
            ply == plies.end || Some(ply.number()) == self.last_number.checked_add(1)
        })
    }

    fn add_number(&mut self, ply: Ply) {
        // The dots after a number are often wrong, so the second number places the run.
        let placed = self.plies.take().filter(|_| self.numbers > 1);
        self.plies = Some(placed.map_or(ply.plus(-self.moves), |plies| plies.start)..ply);
        self.numbers += 1;
        self.last_number = ply.number();
        self.last_move = None;
    }

    fn add_move(&mut self, text: &'a str) {
        if self.last_move.replace(text).is_some_and(|last| is_part_of(last, text)) {
            return;
        }
        self.moves += 1;
        if let Some(plies) =
            self.plies.as_mut().filter(|plies| plies.end.number() == self.last_number)
        {
            plies.end = plies.end.plus(1);
        }
    }
}

/// Several dots stand for a move, and end nothing.
fn has_full_stop(gap: &str) -> bool {
    gap.matches('.').count() == 1
}

/// Whether a token goes on with the move before it: as its next jump, or as a square that has lost
/// its sign.
fn is_part_of(before: &str, text: &str) -> bool {
    let Some((before, names)) = square_names(before).zip(square_names(text)) else { return false };
    before.last() == names.first() || (before.len() == 1 && names.len() == 1)
}

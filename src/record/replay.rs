//! Plays a draft's moves through the rules, and builds its tree.

use super::commands::{COMMANDS, ENDINGS, read_clock, split_command};
use super::draft::{Draft, Drafts};
use super::header::{Score, is_out_of_two};
use super::reading::Readings;
use super::tokens::{self, Token};
use super::{DEEPEST_VARIATION, Fault, MOST_PLIES, escape};
use crate::board::{Ending, MoveError, Outcome, Side};
use crate::chapaev::{self, Shot};
use crate::game::{Game, Intent, Move, NodeId, Notes, Position, Rules, Step, Tree, notes};
use crate::words::{Detail, Phrase, say};

/// The main line or a variation, as far as it has been read.
struct Line {
    branch: NodeId,
    at: NodeId,
    /// A comment that waits for the variation's first move.
    preface: String,
    /// A variation has gone on from `at` before this line has.
    is_overtaken: bool,
}

impl Line {
    fn new(branch: NodeId) -> Self {
        Self { branch, at: branch, preface: String::new(), is_overtaken: false }
    }
}

struct Replay<'a> {
    draft: &'a Draft,
    readings: Readings<'a>,
    tree: Tree,
    line: Line,
    /// The lines that the open variations broke off from.
    outer: Vec<Line>,
    next: usize,
    fault: Option<Fault>,
    /// The game's own saves are read however long and deep they have grown.
    is_limited: bool,
}

/// The game, as far as it is legal, and its first fault. The error is for a game with no start.
pub fn replay(
    draft: &Draft,
    rules: Rules,
    is_limited: bool,
) -> Result<(Game, Option<Fault>), Fault> {
    let mut tags = draft.tags.clone();
    let set_up = tags.take("FEN").filter(|text| !text.trim().is_empty());
    let start = set_up.as_deref().map_or(Ok(rules.start()), |text| rules.read_position(text));
    let start = start.map_err(|error| draft.fault_in_tag("FEN", error.phrase()))?;
    let mut replay = Replay::new(draft, start, is_limited);
    replay.run();
    let Replay { mut tree, mut fault, .. } = replay;

    // A result that we cannot read, such as a forfeit, stays in its tag.
    let tagged = tags.get("Result").filter(|text| text.trim() != "0-0").and_then(Score::read);
    if tagged.is_some() && !tags.get("Result").is_some_and(is_out_of_two) {
        tags.take("Result");
    }
    let declared = draft.end.flatten().or(tagged.flatten());
    let declared = declared.map(|score| score.outcome(start.first_side()));
    let last = tree.end_of_line(NodeId::START);
    if matches!(declared, Some(Outcome::Win(_))) {
        tree.waive_draw(last);
    }
    let is_bare =
        last == NodeId::START && *tree.position(last) == rules.start() && set_up.is_none();
    if is_bare && (declared.is_some() || tags.get(super::save::FORMAT).is_none()) {
        fault = fault.or(Some(draft.fault_in_tag("", say!("pdn-no-moves"))));
    }
    tags.take("GameType");
    tags.take("SetUp");
    if !matches!(rules, Rules::Checkers(_)) {
        tags.take("Options");
    }
    let mut game = Game::study(tree);
    (game.tags, game.declared) = (tags, declared);
    Ok((game, fault))
}

/// Plays moves that are written as in a game file. The error has the number of the move at fault,
/// counting each side's, with its text and the cause.
pub fn play_out(game: &mut Game, moves: &str) -> Result<(), (usize, String, Phrase)> {
    // The tag keeps a first word that is no move from being taken for a title.
    let text = format!("[Event \"\"] {moves}");
    let mut drafts = Drafts::new(text.as_bytes());
    let draft = drafts.next().ok().flatten().unwrap_or_default();
    let mut replay = Replay::new(&draft, *game.start(), true);
    replay.run();
    let mut count = 0;
    for turn in replay.tree.future(NodeId::START) {
        count += 1;
        // The game makes an automatic move by itself.
        if count > game.tree.depth(game.cursor()) {
            let text = || {
                if let Step::Move(played) = turn.step { played.to_string() } else { String::new() }
            };
            game.play(turn.step.clone()).map_err(|error| (count, text(), error.phrase()))?;
        }
    }
    match (replay.fault, drafts.next()) {
        (Some(Fault { at_move, cause, .. }), _) => {
            Err((count + 1, at_move.unwrap_or_default().1, cause))
        }
        (None, Ok(Some(more))) => {
            Err((count + 1, more.source.text.trim().to_owned(), say!("refusal-game-over")))
        }
        (None, _) => Ok(()),
    }
}

impl Draft {
    /// It names the tag's line, or else the game's first.
    pub fn fault_in_tag(&self, name: &str, cause: Phrase) -> Fault {
        let text = self.source.text.to_ascii_lowercase();
        let place = text.find(&format!("[{}", name.to_ascii_lowercase()));
        let line = self.source.line_at(place.unwrap_or(text.len() - text.trim_start().len()));
        Fault { game: self.source.number, line, at_move: None, cause }
    }
}

impl<'a> Replay<'a> {
    fn new(draft: &'a Draft, start: Position, is_limited: bool) -> Self {
        Self {
            draft,
            readings: Readings::new(draft),
            tree: Tree::new(start),
            line: Line::new(NodeId::START),
            outer: Vec::new(),
            next: 0,
            fault: None,
            is_limited,
        }
    }

    fn run(&mut self) {
        while self.next < self.draft.tokens.len() {
            let at = self.next;
            self.next += 1;
            if let Err(cause) = self.take(at) {
                self.report(at, cause);
                self.keep_rest_as_text(at);
            }
        }
        if !self.outer.is_empty() {
            let open = self.draft.tokens.iter().rposition(|(token, _)| *token == Token::Open);
            self.report(open.unwrap_or(0), say!("pdn-unclosed-variation"));
        }
        while self.close_line() {}
    }

    fn take(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.draft.text_of(at);
        match self.draft.tokens[at].0 {
            Token::Move if self.is_bare_move_number(at) => {}
            Token::Move => return self.take_move(at),
            Token::SetUp => return self.set_up(text),
            Token::Mark if self.notes().mark.is_empty() => self.notes().mark = text.to_owned(),
            Token::Mark => self.comment(text),
            Token::Glyph(glyph) => self.notes().glyphs.push(glyph),
            Token::Wins => {
                let by_black = self.position().turn() == Side::White;
                self.notes().glyphs.push(if by_black {
                    Notes::BLACK_WINS
                } else {
                    Notes::WHITE_WINS
                });
            }
            Token::Comment => self.take_comment(&text[1..text.len() - 1]),
            Token::Remark => self.comment(text[1..].trim()),
            Token::Open if self.is_limited && self.outer.len() >= DEEPEST_VARIATION => {
                return Err(say!("pdn-too-deep", most = DEEPEST_VARIATION));
            }
            Token::Open => self.open_line(at),
            Token::Close if self.outer.is_empty() => return Err(say!("pdn-stray-bracket")),
            Token::Close => drop(self.close_line()),
            Token::UnclosedComment => return Err(say!("pdn-unclosed-comment")),
            Token::Stray => {
                let end = self.end_of_line(at, !self.outer.is_empty());
                let words = self.draft.closing_words(at..end);
                self.comment(words.ok_or_else(|| self.refusal_of_stray(text))?);
                self.next = end;
            }
            Token::Number(_) | Token::Gap | Token::Tag | Token::End(_) | Token::Punctuation => {}
        }
        Ok(())
    }

    fn position(&self) -> &Position {
        self.tree.position(self.line.at)
    }

    fn notes(&mut self) -> &mut Notes {
        self.tree.notes_mut(self.line.at)
    }

    fn refusal_of_stray(&self, text: &str) -> Phrase {
        match self.position().read_intent(text) {
            Err(MoveError::Unreadable(why)) => why,
            _ => say!("pdn-stray", text = Detail::quoted(text)),
        }
    }

    /// Whether the token is this move's number, which has lost its dot.
    fn is_bare_move_number(&self, at: usize) -> bool {
        let is_whole_move = |next: usize| {
            self.draft.tokens[next].0 == Token::Move
                && self.draft.text_of(next).parse::<u32>().is_err()
        };
        let is_numbered = || at > 0 && matches!(self.draft.tokens[at - 1].0, Token::Number(_));
        self.draft.text_of(at).parse() == Ok(self.tree.move_number(self.line.at))
            && self.position().turn() == self.position().first_side()
            && at + 1 < self.draft.tokens.len()
            && is_whole_move(at + 1)
            && !is_numbered()
    }

    fn take_move(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.draft.text_of(at);
        // A move that the game makes by itself may be written or left out.
        while let Some(automatic) = self.tree.automatic_move(self.line.at) {
            let is_named = self.position().read_intent(text) == Ok(Intent::Move(automatic.clone()));
            self.add_move(automatic)?;
            if is_named {
                return Ok(());
            }
        }
        let played = match (self.tree.position(self.line.at), self.tree.ending(self.line.at)) {
            (Position::Checkers(standing), None | Some(Ending { outcome: Outcome::Draw, .. })) => {
                let (played, next) = self.readings.read(&standing.position, at);
                self.next = next;
                played.map(Move::Checkers)
            }
            (_, Some(_)) => return Err(say!("refusal-game-over")),
            (Position::Chapaev(position), None) => Ok(self.shot(position, text)?),
            (Position::Corners(position), None) => {
                let has_lost_its_sign = text.chars().count() == 2
                    && matches!(self.draft.tokens.get(self.next), Some((Token::Move, _)));
                self.next += usize::from(has_lost_its_sign);
                position.read_move(self.readings.text(at..self.next)).map(Move::Corners)
            }
        };
        self.add_move(played.map_err(|error| error.phrase())?)
    }

    /// Where the discs came to rest is in the comment that follows. With none, the forecast says.
    fn shot(&self, position: &chapaev::Position, text: &str) -> Result<Move, Phrase> {
        let flick = position.read_flick(text).map_err(|error| error.phrase())?;
        let is_mark =
            |&index: &usize| matches!(self.draft.tokens[index].0, Token::Mark | Token::Glyph(_));
        let comment = (self.next..self.draft.tokens.len()).find(|index| !is_mark(index));
        let shot = match comment.and_then(|index| split_command(self.draft.text_of(index), "rest"))
        {
            Some((_, changes, _)) => {
                let damaged = || say!("pdn-bad-rest", text = Detail::quoted(changes));
                Shot { flick, rest: position.layout.with_changes(changes).ok_or_else(damaged)? }
            }
            None => chapaev::forecast(&position.layout, flick),
        };
        Ok(Move::Chapaev(Box::new(shot)))
    }

    fn add_move(&mut self, played: Move) -> Result<(), Phrase> {
        let position = self.position().after(&played);
        self.add(Step::Move(played), position)
    }

    fn add(&mut self, step: Step, position: Position) -> Result<(), Phrase> {
        if self.is_limited && self.tree.depth(self.line.at) >= MOST_PLIES {
            return Err(say!("pdn-too-long", most = MOST_PLIES));
        }
        let parent = self.line.at;
        self.line.at = self.tree.add(parent, step, position);
        if std::mem::take(&mut self.line.is_overtaken) {
            self.tree.put_first(parent, self.line.at);
        }
        if !self.line.preface.is_empty() {
            self.notes().preface = std::mem::take(&mut self.line.preface);
        }
        Ok(())
    }

    fn set_up(&mut self, mut text: &str) -> Result<(), Phrase> {
        let text = tokens::set_up(&mut text).unwrap_or_default();
        let position =
            self.position().rules().read_position(text).map_err(|error| error.phrase())?;
        if self.tree.children(NodeId::START).is_empty() && self.outer.is_empty() {
            let notes = std::mem::take(self.notes());
            self.tree = Tree::new(position);
            *self.notes() = notes;
            return Ok(());
        }
        self.add(Step::SetUp, position)
    }

    fn take_comment(&mut self, written: &str) {
        let mut text = written.to_owned();
        for name in COMMANDS {
            let Some((before, value, after)) = split_command(&text, name) else { continue };
            let ending = ENDINGS.into_iter().find(|(words, _)| words.eq_ignore_ascii_case(value));
            match (name, ending) {
                ("clk", _) if let Some(left) = read_clock(value) => self.notes().clock = Some(left),
                ("rest", _) if matches!(self.position(), Position::Chapaev(_)) => {}
                // The line stays where it is: moves that were taken back before the end may follow.
                ("end", Some((_, step))) if self.tree.children(self.line.at).is_empty() => {
                    self.tree.add(self.line.at, step, *self.position());
                }
                _ => continue,
            }
            text = format!("{} {}", before.trim_end(), after.trim_start());
        }
        self.comment(&escape::from_comment(text.trim()));
    }

    fn comment(&mut self, text: &str) {
        if self.line.at == self.line.branch && !self.outer.is_empty() {
            notes::append(&mut self.line.preface, text);
        } else if !text.is_empty() {
            self.notes().add_comment(text);
        }
    }

    /// A variation replaces the move before it. If it cannot, its number says where it belongs.
    fn open_line(&mut self, open: usize) {
        let Line { branch, at, .. } = self.line;
        let usual = self.tree.parent(at).filter(|_| at != branch).unwrap_or(at);
        let fits = |node, first| self.readings.fits(self.tree.position(node), first);
        let numbered = self.draft.numbered_branch(open, &self.tree, at);
        let numbered = numbered
            .filter(|&(first, node)| node != usual && !fits(usual, first) && fits(node, first));
        let branch = numbered.map_or(usual, |(_, node)| node);
        if branch == at && self.tree.children(at).is_empty() {
            let next = self.readings.next_move(open);
            let close = self.end_of_line(open + 1, true);
            // With no move to stand beside, it would pass for the game's own continuation.
            if close < self.draft.tokens.len()
                && !next.is_some_and(|next| self.readings.fits(self.position(), next))
            {
                self.next = close + 1;
                return self.comment(self.readings.text(open..self.next));
            }
            self.line.is_overtaken = true;
        }
        self.outer.push(std::mem::replace(&mut self.line, Line::new(branch)));
    }

    /// Returns whether it was a variation.
    fn close_line(&mut self) -> bool {
        let has_moves = self.line.at != self.line.branch || self.outer.is_empty();
        if let Some(automatic) = self.tree.automatic_move(self.line.at).filter(|_| has_moves)
            && self.tree.children(self.line.at).is_empty()
        {
            let position = self.position().after(&automatic);
            self.tree.add(self.line.at, Step::Move(automatic), position);
        }
        let Some(outer) = self.outer.pop() else { return false };
        let unused = std::mem::replace(&mut self.line, outer).preface;
        self.comment(&unused);
        true
    }

    fn report(&mut self, at: usize, cause: Phrase) {
        let (token, place) = &self.draft.tokens[at];
        let text = self.readings.text(at..self.next).to_owned();
        let number = self.tree.move_number(self.line.at);
        self.fault.get_or_insert_with(|| Fault {
            game: self.draft.source.number,
            line: self.draft.source.line_at(place.start),
            at_move: matches!(token, Token::Move | Token::Stray).then_some((number, text)),
            cause,
        });
    }

    /// What follows a fault in its line cannot be played, so it becomes a comment.
    fn keep_rest_as_text(&mut self, at: usize) {
        self.next = self.end_of_line(at, !self.outer.is_empty());
        self.comment(self.readings.text(at..self.next).trim());
    }

    /// The bracket that closes the token's line, or else the end of the game.
    fn end_of_line(&self, at: usize, is_variation: bool) -> usize {
        let mut depth = 0_usize;
        let ends_the_line = |&index: &usize| match self.draft.tokens[index].0 {
            Token::Close if depth == 0 => is_variation,
            token => {
                depth =
                    depth + usize::from(token == Token::Open) - usize::from(token == Token::Close);
                false
            }
        };
        (at..self.draft.tokens.len()).find(ends_the_line).unwrap_or(self.draft.tokens.len())
    }
}

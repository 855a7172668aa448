//! Plays a raw game's moves through the rules, and builds its tree.

use super::commands::{COMMANDS, ENDINGS, read_clock, split_command};
use super::disambiguation::MoveResolver;
use super::header::{Score, is_out_of_two};
use super::lexer::{self, Token};
use super::splitter::{GameSplitter, RawGame};
use super::{Fault, FaultKind, MAX_PLIES, MAX_VARIATION_DEPTH, escape};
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
    raw: &'a RawGame,
    resolver: MoveResolver<'a>,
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
    raw: &RawGame,
    rules: Rules,
    is_limited: bool,
) -> Result<(Game, Option<Fault>), Fault> {
    let mut tags = raw.tags.clone();
    let set_up = tags.take("FEN").filter(|text| !text.trim().is_empty());
    let start = set_up.as_deref().map_or(Ok(rules.start()), |text| rules.read_position(text));
    let start = start.map_err(|error| raw.fault_in_tag("FEN", error.phrase()))?;
    let mut replay = Replay::new(raw, start, is_limited);
    replay.run();
    let Replay { mut tree, mut fault, .. } = replay;

    // A result that we cannot read, such as a forfeit, stays in its tag.
    let tagged = tags.get("Result").filter(|text| text.trim() != "0-0").and_then(Score::read);
    if tagged.is_some() && !tags.get("Result").is_some_and(is_out_of_two) {
        tags.take("Result");
    }
    let declared = raw.end.flatten().or(tagged.flatten());
    let declared = declared.map(|score| score.outcome(start.first_side()));
    let last = tree.end_of_line(NodeId::START);
    if matches!(declared, Some(Outcome::Win(_))) {
        tree.waive_draw(last);
    }
    let is_bare =
        last == NodeId::START && *tree.position(last) == rules.start() && set_up.is_none();
    if is_bare && (declared.is_some() || tags.get(super::save::FORMAT).is_none()) {
        let no_moves = raw.fault_in_tag("", say!("pdn-no-moves"));
        fault = fault.or(Some(Fault { kind: FaultKind::NoMoves, ..no_moves }));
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
    let mut splitter = GameSplitter::new(text.as_bytes());
    let raw = splitter.next().ok().flatten().unwrap_or_default();
    let mut replay = Replay::new(&raw, *game.start(), true);
    replay.run();
    let mut count = 0;
    for turn in replay.tree.future(NodeId::START) {
        count += 1;
        // The game makes an automatic move by itself.
        if count > game.tree.depth(game.head()) {
            let text = || {
                if let Step::Move(played) = turn.step { played.to_string() } else { String::new() }
            };
            game.play(turn.step.clone()).map_err(|error| (count, text(), error.phrase()))?;
        }
    }
    match (replay.fault, splitter.next()) {
        (Some(Fault { at_move, cause, .. }), _) => {
            Err((count + 1, at_move.unwrap_or_default().1, cause))
        }
        (None, Ok(Some(more))) => {
            Err((count + 1, more.source.text.trim().to_owned(), say!("refusal-game-over")))
        }
        (None, _) => Ok(()),
    }
}

impl RawGame {
    /// A fault on the line of the tag `name`, or on the game's first line if there is no such tag.
    pub fn fault_in_tag(&self, name: &str, cause: Phrase) -> Fault {
        let text = self.source.text.to_ascii_lowercase();
        let place = text.find(&format!("[{}", name.to_ascii_lowercase()));
        let line = self.source.line_at(place.unwrap_or(text.len() - text.trim_start().len()));
        Fault { game: self.source.number, line, at_move: None, cause, kind: FaultKind::Invalid }
    }
}

impl<'a> Replay<'a> {
    fn new(raw: &'a RawGame, start: Position, is_limited: bool) -> Self {
        Self {
            raw,
            resolver: MoveResolver::new(raw),
            tree: Tree::new(start),
            line: Line::new(NodeId::START),
            outer: Vec::new(),
            next: 0,
            fault: None,
            is_limited,
        }
    }

    fn run(&mut self) {
        while self.next < self.raw.tokens.len() {
            let at = self.next;
            self.next += 1;
            if let Err(cause) = self.parse_token(at) {
                self.report(at, cause);
                self.keep_rest_as_text(at);
            }
        }
        if !self.outer.is_empty() {
            let open =
                self.raw.tokens.iter().rposition(|(token, _)| *token == Token::OpenVariation);
            self.report(open.unwrap_or(0), say!("pdn-unclosed-variation"));
        }
        while self.close_line() {}
    }

    fn parse_token(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.raw.text_of(at);
        match self.raw.tokens[at].0 {
            Token::Move if self.is_bare_move_number(at) => {}
            Token::Move => return self.parse_move(at),
            Token::SetUp => return self.set_up(text),
            Token::Mark if self.notes().mark.is_empty() => self.notes().mark = text.to_owned(),
            Token::Mark => self.comment(text),
            Token::Glyph(glyph) => self.notes().glyphs.push(glyph),
            Token::WinMark => {
                let by_black = self.position().turn() == Side::White;
                self.notes().glyphs.push(if by_black {
                    Notes::BLACK_WINS
                } else {
                    Notes::WHITE_WINS
                });
            }
            Token::Comment => self.parse_comment(&text[1..text.len() - 1]),
            Token::LineComment => self.comment(text[1..].trim()),
            Token::OpenVariation if self.is_limited && self.outer.len() >= MAX_VARIATION_DEPTH => {
                return Err(say!("pdn-too-deep", most = MAX_VARIATION_DEPTH));
            }
            Token::OpenVariation => self.open_line(at),
            Token::CloseVariation if self.outer.is_empty() => {
                return Err(say!("pdn-stray-bracket"));
            }
            Token::CloseVariation => drop(self.close_line()),
            Token::UnclosedComment => return Err(say!("pdn-unclosed-comment")),
            Token::Unknown => {
                let end = self.end_of_line(at, !self.outer.is_empty());
                let words = self.raw.closing_words(at..end);
                self.comment(words.ok_or_else(|| self.unknown_token_error(text))?);
                self.next = end;
            }
            Token::MoveNumber(_)
            | Token::MissingMove
            | Token::Tag
            | Token::End(_)
            | Token::Punctuation => {}
        }
        Ok(())
    }

    fn position(&self) -> &Position {
        self.tree.position(self.line.at)
    }

    fn notes(&mut self) -> &mut Notes {
        self.tree.notes_mut(self.line.at)
    }

    fn unknown_token_error(&self, text: &str) -> Phrase {
        match self.position().read_intent(text) {
            Err(MoveError::Unreadable(why)) => why,
            _ => say!("pdn-stray", text = Detail::quoted(text)),
        }
    }

    /// Whether the token is this move's number, which has lost its dot.
    fn is_bare_move_number(&self, at: usize) -> bool {
        let is_whole_move = |next: usize| {
            self.raw.tokens[next].0 == Token::Move && self.raw.text_of(next).parse::<u32>().is_err()
        };
        let is_numbered = || at > 0 && matches!(self.raw.tokens[at - 1].0, Token::MoveNumber(_));
        self.raw.text_of(at).parse() == Ok(self.tree.move_number(self.line.at))
            && self.position().turn() == self.position().first_side()
            && at + 1 < self.raw.tokens.len()
            && is_whole_move(at + 1)
            && !is_numbered()
    }

    fn parse_move(&mut self, at: usize) -> Result<(), Phrase> {
        let text = self.raw.text_of(at);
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
                let (played, next) = self.resolver.read(&standing.position, at);
                self.next = next;
                played.map(Move::Checkers)
            }
            (_, Some(_)) => return Err(say!("refusal-game-over")),
            (Position::Chapaev(position), None) => Ok(self.shot(position, text)?),
            (Position::Corners(position), None) => {
                let has_lost_its_sign = text.chars().count() == 2
                    && matches!(self.raw.tokens.get(self.next), Some((Token::Move, _)));
                self.next += usize::from(has_lost_its_sign);
                position.read_move(self.resolver.text(at..self.next)).map(Move::Corners)
            }
        };
        self.add_move(played.map_err(|error| error.phrase())?)
    }

    /// Where the discs came to rest is in the comment that follows. With none, the forecast says.
    fn shot(&self, position: &chapaev::Position, text: &str) -> Result<Move, Phrase> {
        let flick = position.read_flick(text).map_err(|error| error.phrase())?;
        let is_mark =
            |&index: &usize| matches!(self.raw.tokens[index].0, Token::Mark | Token::Glyph(_));
        let comment = (self.next..self.raw.tokens.len()).find(|index| !is_mark(index));
        let shot = match comment.and_then(|index| split_command(self.raw.text_of(index), "rest")) {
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
        if self.is_limited && self.tree.depth(self.line.at) >= MAX_PLIES {
            return Err(say!("pdn-too-long", most = MAX_PLIES));
        }
        let parent = self.line.at;
        // A variation that repeats the last move of an ended line goes on from that end.
        if parent == self.line.branch
            && let Some(last) = self.tree.child_by(parent, &step)
            && self.tree.ending_step(last).is_some()
            && *self.tree.position(last) == position
        {
            self.line.at = last;
            return Ok(());
        }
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
        let text = lexer::set_up(&mut text).unwrap_or_default();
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

    fn parse_comment(&mut self, written: &str) {
        let mut text = written.to_owned();
        for name in COMMANDS {
            let Some((before, value, after)) = split_command(&text, name) else { continue };
            let ending = ENDINGS.into_iter().find(|(words, _)| words.eq_ignore_ascii_case(value));
            match (name, ending) {
                ("clk", _) if let Some(left) = read_clock(value) => self.notes().clock = Some(left),
                ("review", _) if !value.is_empty() && self.notes().review.is_empty() => {
                    self.notes().review = value.split_whitespace().collect::<Vec<_>>().join(" ");
                }
                ("rest", _) if matches!(self.position(), Position::Chapaev(_)) => {}
                // The line stays where it is, as in older saves the moves taken back follow in it.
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
        let usual = if at == branch { at } else { self.tree.parent(at).unwrap_or(at) };
        let fits = |node, first| self.resolver.fits(self.tree.position(node), first);
        let numbered = self.raw.numbered_branch(open, &self.tree, at);
        let numbered = numbered
            .filter(|&(first, node)| node != usual && !fits(usual, first) && fits(node, first));
        let branch = numbered.map_or(usual, |(_, node)| node);
        if branch == at && self.tree.children(at).is_empty() {
            let next = self.resolver.next_move(open);
            let close = self.end_of_line(open + 1, true);
            // With no move to stand beside, it would pass for the game's own continuation.
            if close < self.raw.tokens.len()
                && !next.is_some_and(|next| self.resolver.fits(self.position(), next))
            {
                self.next = close + 1;
                return self.comment(self.resolver.text(open..self.next));
            }
            self.line.is_overtaken = true;
        }
        self.outer.push(std::mem::replace(&mut self.line, Line::new(branch)));
    }

    /// Ends the current line, and returns whether it was a variation.
    fn close_line(&mut self) -> bool {
        let has_moves = self.line.at != self.line.branch || self.outer.is_empty();
        if has_moves
            && let Some(automatic) = self.tree.automatic_move(self.line.at)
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
        let (token, place) = &self.raw.tokens[at];
        let text = self.resolver.text(at..self.next).to_owned();
        let number = self.tree.move_number(self.line.at);
        self.fault.get_or_insert_with(|| Fault {
            game: self.raw.source.number,
            line: self.raw.source.line_at(place.start),
            at_move: matches!(token, Token::Move | Token::Unknown).then_some((number, text)),
            cause,
            kind: FaultKind::Invalid,
        });
    }

    /// What follows a fault in its line cannot be played, so it becomes a comment.
    fn keep_rest_as_text(&mut self, at: usize) {
        self.next = self.end_of_line(at, !self.outer.is_empty());
        self.comment(self.resolver.text(at..self.next).trim());
    }

    /// The bracket that closes the token's line, or else the end of the game.
    fn end_of_line(&self, at: usize, is_variation: bool) -> usize {
        let mut depth = 0_usize;
        let ends_the_line = |&index: &usize| match self.raw.tokens[index].0 {
            Token::CloseVariation if depth == 0 => is_variation,
            token => {
                depth = depth + usize::from(token == Token::OpenVariation)
                    - usize::from(token == Token::CloseVariation);
                false
            }
        };
        (at..self.raw.tokens.len()).find(ends_the_line).unwrap_or(self.raw.tokens.len())
    }
}

//! A game as PDN 3.0.

use std::fmt::Write;

use shashki_game::{Fingerprint, Game, Move, NodeId, Position, Step, Tags, Tree, Turn};

use crate::commands::{ENDINGS, clock_text};
use crate::{escape, figures, header};

#[cfg(test)]
mod tests;

/// A line is broken before it grows longer than this.
const WIDTH: usize = 79;
/// These tags come first, in this order.
const FIRST_TAGS: [&str; 7] = ["Event", "Site", "Date", "Round", "White", "Black", "Result"];

/// Moves that were taken back follow as a variation, so that no program shows them as played.
pub fn write(game: &Game) -> String {
    if game.is_study() {
        return write_with(game, game.tags.clone(), None);
    }
    let mut played = game.clone();
    played.tree.promote(game.head());
    write_with(&played, game.tags.clone(), Some(game.head()))
}

/// A hash that is the same for equal games, however their files spelt them.
pub fn fingerprint(game: &Game) -> Fingerprint {
    let hash = blake3::hash(write(game).as_bytes());
    Fingerprint(u64::from_be_bytes(*hash.as_bytes().first_chunk().expect("32 bytes")))
}

/// A game that starts from the position, and has no moves yet.
pub fn write_position(position: &Position) -> String {
    let mut tags = Tags::default();
    tags.set("FEN", position);
    write_with(&Game::study(Tree::new(*position)), tags, None)
}

/// With `stop`, the main line goes no further than that node.
pub fn write_with(game: &Game, mut tags: Tags, stop: Option<NodeId>) -> String {
    let start = game.start();
    let result = header::result_text(game.result(), start, tags.get("Result"));
    if game.result().is_some() || tags.get("Result").is_none() {
        tags.set("Result", result);
    }
    header::name_rules(start.rules(), &mut tags);
    if *start != start.rules().start() {
        tags.set("FEN", start);
    }
    let mut tags: Vec<_> = tags.iter().collect();
    tags.sort_by_key(|(name, _)| {
        FIRST_TAGS.iter().position(|first| first == name).unwrap_or(FIRST_TAGS.len())
    });
    let mut writer = MovetextWriter::default();
    for (name, value) in tags {
        writeln!(writer.text, "[{name} \"{}\"]", escape::in_tag(value)).expect("a string");
    }
    writer.text.push('\n');
    writer.write_tree(&game.tree, stop);
    writer.word(result);
    writer.text + "\n"
}

/// The first few moves of the line that begins with this step, numbered.
pub fn line_text(
    tree: &Tree,
    first: NodeId,
    most: usize,
    text_of: impl Fn(Turn) -> String,
) -> String {
    let turns = tree.turn_into(first).into_iter().chain(tree.future(first)).take(most);
    let word = |(index, turn)| number_before(tree, turn, index == 0) + &text_of(turn);
    turns.enumerate().map(word).collect::<Vec<_>>().join(" ")
}

/// `12. ` before the first side's move, and `12... ` before the other's where one is needed.
pub fn number_before(tree: &Tree, turn: Turn, is_needed: bool) -> String {
    let parent = tree.parent(turn.node).unwrap_or(NodeId::START);
    let number = tree.move_number(parent);
    let begins_a_move =
        tree.parent(parent).is_none_or(|earlier| tree.move_number(earlier) != number);
    match turn.before.turn() == turn.before.first_side() {
        true => format!("{number}. "),
        false if is_needed || begins_a_move => format!("{number}... "),
        false => String::new(),
    }
}

#[derive(Default)]
struct MovetextWriter {
    text: String,
    column: usize,
    /// The last word was a move, so the reply needs no number.
    follows_a_move: bool,
}

/// What is left to write. A stack of these stands in for recursion, however deep the tree.
enum Task {
    /// The line goes on from the node, unless it ends there.
    Continue(NodeId),
    /// The moves that follow the node, whether or not its line ends there.
    Children(NodeId),
    Variation(NodeId),
    Close,
}

impl MovetextWriter {
    fn write_tree(&mut self, tree: &Tree, stop: Option<NodeId>) {
        self.write_notes(tree, NodeId::START);
        let mut tasks = vec![Task::Continue(NodeId::START)];
        while let Some(task) = tasks.pop() {
            match task {
                Task::Continue(node) if stop != Some(node) && tree.ending_step(node).is_none() => {
                    tasks.push(Task::Children(node));
                }
                // A variation replaces the move before it, so one that goes on from the end of
                // a line has to repeat that move.
                Task::Continue(node) if written_children(tree, node).next().is_some() => {
                    self.word("(");
                    self.write_move(tree, node, "");
                    if let Some(rest) = rest_command(tree, node) {
                        self.word(&format!("{{{rest}}}"));
                    }
                    tasks.extend([Task::Close, Task::Children(node)]);
                }
                Task::Continue(_) => {}
                Task::Children(node) => {
                    let mut children = written_children(tree, node);
                    let Some(main) = children.next() else { continue };
                    self.write_step(tree, main);
                    tasks.push(Task::Continue(main));
                    tasks.extend(children.rev().map(Task::Variation));
                }
                Task::Variation(node) => {
                    self.word("(");
                    self.write_step(tree, node);
                    tasks.extend([Task::Close, Task::Continue(node)]);
                }
                Task::Close => {
                    self.text.push(')');
                    self.column += 1;
                    self.follows_a_move = false;
                }
            }
        }
    }

    fn write_step(&mut self, tree: &Tree, node: NodeId) {
        let notes = tree.notes(node);
        if !notes.preface.is_empty() {
            self.word(&format!("{{{}}}", escape::in_comment(&notes.preface)));
        }
        self.write_move(tree, node, &notes.mark);
        self.write_notes(tree, node);
    }

    fn write_move(&mut self, tree: &Tree, node: NodeId, mark: &str) {
        let Some(turn) = tree.turn_into(node) else { return };
        let text = match (turn.before, turn.step) {
            (Position::Checkers(standing), Step::Move(Move::Checkers(played))) => {
                standing.position.pdn_text(played)
            }
            (_, Step::Move(played)) => played.to_string(),
            _ => return self.word(&format!("/FEN \"{}\"/", turn.after)),
        };
        self.word(&(number_before(tree, turn, !self.follows_a_move) + &text + mark));
        self.follows_a_move = true;
    }

    fn write_notes(&mut self, tree: &Tree, node: NodeId) {
        let notes = tree.notes(node);
        for glyph in &notes.glyphs {
            self.word(&format!("${glyph}"));
        }
        let mut parts = Vec::from_iter(rest_command(tree, node));
        parts.extend(notes.clock.map(|left| format!("[%clk {}]", clock_text(left))));
        let ending = ENDINGS.iter().find(|(_, step)| Some(step) == tree.ending_step(node));
        parts.extend(ending.map(|(words, _)| format!("[%end {words}]")));
        if !notes.review.is_empty() {
            parts.push(format!("[%review {}]", notes.review));
        }
        parts.extend(figures::commands(&notes.figures, tree.position(node).rules()));
        if !notes.comment.is_empty() {
            parts.push(escape::in_comment(&notes.comment));
        }
        if !parts.is_empty() {
            self.word(&format!("{{{}}}", parts.join(" ")));
        }
    }

    fn word(&mut self, word: &str) {
        if self.column > 0 && !self.text.ends_with('(') {
            let fits = self.column + word.len() < WIDTH;
            self.text.push(if fits { ' ' } else { '\n' });
            self.column = if fits { self.column + 1 } else { 0 };
        }
        self.text.push_str(word);
        self.column += word.len();
        self.follows_a_move = false;
    }
}

/// A resignation or the like is written in a comment, and not as a move.
fn written_children(tree: &Tree, node: NodeId) -> impl DoubleEndedIterator<Item = NodeId> {
    let is_move =
        |&child: &NodeId| tree.turn_into(child).is_some_and(|turn| turn.step.ending().is_none());
    tree.children(node).iter().copied().filter(is_move)
}

/// Where the discs stopped, if a flick led to the node.
fn rest_command(tree: &Tree, node: NodeId) -> Option<String> {
    match tree.turn_into(node).map(|turn| (turn.before, turn.step))? {
        (Position::Chapaev(before), Step::Move(Move::Chapaev(shot))) => {
            Some(format!("[%rest {}]", shot.rest.changes_since(&before.layout)))
        }
        _ => None,
    }
}

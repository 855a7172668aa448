//! The line through the view, with its comments, and under each move those that could replace it.

use bevy_egui::egui::Id;
use shashki_game::{Game, NodeId, Step, Tree, Turn};
use shashki_records::line_text;
use shashki_rules::board::{BySide, Side};

use crate::app::games::{MoveRows, ui_of};
use crate::app::scene::render::Palette;
use crate::app::ui::prelude::*;

const LINE: f32 = 26.0;
/// No more of a variation's moves than these fit on its row.
const PREVIEW: usize = 6;

enum Row {
    Moves {
        number: u32,
        nodes: BySide<Option<NodeId>>,
        is_main: bool,
    },
    /// In a game where a side may move many times running, each move has a row.
    Single {
        node: NodeId,
        side: Side,
        is_main: bool,
    },
    Round(usize),
    Comment(NodeId),
    /// A line that could be played instead, by its first step.
    Other(NodeId),
    SetUp(NodeId),
}

pub struct MoveList<'a> {
    pub game: &'a Game,
    pub view: NodeId,
    pub is_short: bool,
    pub palette: Palette,
}

impl MoveList<'_> {
    /// Returns the node that was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<NodeId> {
        let (rows, reached) = self.rows();
        let height = widgets::line_height(ui, LINE);
        let mut area = widgets::scroll_area("moves");
        // It follows the game, but stays where the player has scrolled it until the next change.
        let followed = Id::new("followed");
        let now = Some((self.view, rows.len(), ui.available_height() as i32));
        let before =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(followed), now));
        if before != now && !ui.data_mut(|data| data.remove_temp(followed).unwrap_or(false)) {
            let ahead = ((ui.available_height() / height) as usize / 3).min(2);
            let bottom = (reached + ahead).min(rows.len()) as f32 * height;
            area = area.vertical_scroll_offset((bottom - ui.available_height()).max(0.0));
        }
        let mut clicked = None;
        widgets::list(ui, area, height, rows.len(), |ui, rect, number| {
            clicked = self.show_row(ui, rect, &rows[number]).or(clicked);
        });
        // A click leaves the list where it is, under the pointer.
        clicked.inspect(|_| ui.data_mut(|data| *data.get_temp_mut_or_default(followed) = true))
    }

    /// The rows, and how many of them lead up to the view.
    fn rows(&self) -> (Vec<Row>, usize) {
        let tree = &self.game.tree;
        let mut turns: Vec<_> = self.game.tree.past(self.view).collect();
        turns.reverse();
        let has_comment =
            |node| !(tree.notes(node).comment.is_empty() && tree.notes(node).preface.is_empty());
        let mut rows =
            Vec::from_iter(has_comment(NodeId::START).then_some(Row::Comment(NodeId::START)));
        let mut reached = 0;
        let mut is_main = true;
        let move_rows = ui_of(self.game.kind()).move_rows();
        let mut round = 0;
        let mut begins_round = true;
        for Turn { node, before, step, .. } in turns.into_iter().chain(tree.future(self.view)) {
            let parent = tree.parent(node).unwrap_or(NodeId::START);
            let side = before.turn();
            let number = tree.move_number(parent);
            let siblings = tree.children(parent);
            is_main &= siblings[0] == node;
            match (step, rows.last_mut()) {
                (Step::Move(played), _) if let MoveRows::Rounds { ends_round, .. } = move_rows => {
                    if std::mem::replace(&mut begins_round, ends_round(before, played)) {
                        round += 1;
                        rows.push(Row::Round(round));
                    }
                    rows.push(Row::Single { node, side, is_main });
                }
                (Step::Move(_), Some(Row::Moves { number: same, nodes, is_main: was_main }))
                    if (*same, *was_main) == (number, is_main) =>
                {
                    nodes[side] = Some(node)
                }
                (Step::Move(_), _) => {
                    let nodes = BySide::from_fn(|column| (column == side).then_some(node));
                    rows.push(Row::Moves { number, nodes, is_main });
                }
                (Step::SetUp, _) => rows.push(Row::SetUp(node)),
                _ => {}
            }
            if node == self.view {
                reached = rows.len();
            }
            rows.extend(has_comment(node).then_some(Row::Comment(node)));
            let is_other = |&&other: &&NodeId| {
                other != node
                    && tree.turn_into(other).is_some_and(|turn| turn.step.ending().is_none())
            };
            rows.extend(siblings.iter().filter(is_other).copied().map(Row::Other));
        }
        (rows, reached)
    }

    fn show_row(&self, ui: &mut Ui, rect: Rect, row: &Row) -> Option<NodeId> {
        let tree = &self.game.tree;
        let cells = widgets::divide(rect, &[0.3, 1.0, 1.0], GAP);
        let wide = cells[1].union(cells[2]);
        let (kind, node, text, colour) = match *row {
            Row::Moves { number, nodes, is_main } => {
                let (text, colour) = if is_main {
                    (format!("{number}."), MUTED)
                } else {
                    (format!("({number})"), VARIATION)
                };
                Label::new(text, theme::text(14.0), colour).right(ui, cells[0]);
                let first = self.game.start().first_side();
                let columns = [first, !first].into_iter().zip(&cells[1..]);
                let shown = |(side, cell): (Side, &Rect)| {
                    nodes[side].filter(|&node| self.show_move(ui, *cell, node, is_main))
                };
                return columns.map(shown).fold(None, Option::or);
            }
            Row::Single { node, side, is_main } => {
                let number = format!("{}.", tree.plies(node));
                Label::new(number, theme::text(14.0), MUTED).right(ui, cells[0]);
                let disc = square(wide.left_center() + vec2(10.0, 0.0), 20.0);
                board::disc_on_square(ui.painter(), disc, side, &self.palette);
                let rest = wide.with_min_x(disc.right() + 4.0);
                return self.show_move(ui, rest, node, is_main).then_some(node);
            }
            Row::Round(number) => {
                ui.painter().hline(rect.x_range(), rect.bottom() - 1.0, Stroke::new(1.0, EDGE));
                let text = say!("round-numbered", number = number);
                Label::new(&text, theme::bold(14.0), MUTED).left(ui, rect);
                return None;
            }
            Row::Comment(node) => {
                let notes = tree.notes(node);
                ("comment", node, format!("{} {}", notes.preface, notes.comment), MUTED)
            }
            Row::SetUp(node) => ("move", node, translate(ui, &say!("list-set-up")), CREAM),
            Row::Other(node) => {
                Label::new("↳".to_owned(), theme::text(15.0), VARIATION).right(ui, cells[0]);
                let text = line_text(tree, node, PREVIEW, |turn| self.describe(ui, turn));
                ("variation", node, text, VARIATION)
            }
        };
        let control = Control::new(Role::ListItem, (kind, node)).without_focus();
        let response = control.show(ui, wide, |ui, response| {
            widgets::highlight(ui, wide, response.hovered());
            let label = Label::new(text.trim().to_owned(), theme::text(13.0), colour);
            label.elided(ui, wide.shrink2(vec2(6.0, 0.0)));
        });
        response.clicked().then_some(node)
    }

    /// Returns whether it was clicked.
    fn show_move(&self, ui: &mut Ui, cell: Rect, node: NodeId, is_main: bool) -> bool {
        let tree = &self.game.tree;
        let last = tree.past(self.view).find(|turn| turn.step.ending().is_none());
        let is_last = last.is_some_and(|turn| turn.node == node);
        let is_taken_back = tree.depth(node) > tree.depth(self.game.head())
            && self.game.result().is_none()
            && !self.game.is_study();
        let (font, colour) = if is_last {
            (theme::bold(15.0), BRASS)
        } else if is_taken_back {
            (theme::text(13.0), MUTED)
        } else {
            (theme::text(15.0), if is_main { CREAM } else { VARIATION })
        };
        let text = tree.turn_into(node).map(|turn| self.describe(ui, turn)).unwrap_or_default();
        let control = Control::new(Role::ListItem, ("move", node)).on(is_last).without_focus();
        let response = control.show(ui, cell, |ui, response| {
            widgets::highlight(ui, cell, is_last || response.hovered());
            Label::new(text.clone(), font, colour).left(ui, cell.shrink2(vec2(6.0, 0.0)));
        });
        widgets::name_lazily(ui, &response, || move_name(tree, node, text));
        response.clicked()
    }

    fn describe(&self, ui: &Ui, turn: Turn) -> String {
        let text = match turn.step {
            Step::Move(played) => translate(
                ui,
                &ui_of(self.game.kind()).move_text(turn.before, played, self.is_short),
            ),
            _ => String::new(),
        };
        text + &self.game.tree.notes(turn.node).symbols()
    }
}

/// A move with its number and its side, which the eye takes from where it stands in the list.
pub fn move_name(tree: &Tree, node: NodeId, text: String) -> Phrase {
    let before = tree.parent(node).unwrap_or(NodeId::START);
    let side = tree.turn_into(node).map_or(Side::White, |turn| turn.before.turn());
    say!("move-named", number = tree.move_number(before), side = side, text = text)
}

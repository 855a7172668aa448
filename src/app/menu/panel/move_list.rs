//! The line through the view, with its comments, and under each move those that could replace it.

use bevy_egui::egui::{Align2, Id, Rect, ScrollArea, Sense, Stroke, Ui, vec2};
use shashki_game::{Game, NodeId, Step, Turn};
use shashki_rules::board::{BySide, Side};
use shashki_words::say;

use crate::app::games::{MoveRows, ui_of};
use crate::app::scene::render::Palette;
use crate::app::ui::art::board;
use crate::app::ui::theme::{self, BRASS, CREAM, EDGE, MUTED, RAISED, VARIATION};
use crate::app::ui::widgets::{self, elided, line, words};

const ROW: f32 = 24.0;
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
        let ((rows, reached), height) = (self.rows(), widgets::row_height(ui, ROW));
        let mut area =
            ScrollArea::vertical().id_salt("moves").auto_shrink(false).min_scrolled_height(0.0);
        // It follows the game, but stays where the player has scrolled it until the next change.
        let (followed, now) =
            (Id::new("followed"), Some((self.view, rows.len(), ui.available_height() as i32)));
        let moved = ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(followed), now))
            != now;
        if moved && !ui.data_mut(|data| data.remove_temp::<bool>(followed).unwrap_or(false)) {
            let foot = (reached + 2).min(rows.len()) as f32 * height;
            area = area.vertical_scroll_offset((foot - ui.available_height()).max(0.0));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(ui, height, rows.len(), |ui, visible| {
            widgets::scroll_by_page_keys(ui);
            rows[visible].iter().fold(None, |clicked, row| self.show_row(ui, row).or(clicked))
        });
        // A click leaves the list where it is, under the pointer.
        shown.inner.inspect(|_| ui.data_mut(|data| *data.get_temp_mut_or_default(followed) = true))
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
        let (mut reached, mut is_main) = (0, true);
        let move_rows = ui_of(self.game.kind()).move_rows();
        let (mut round, mut begins_round) = (0, true);
        for Turn { node, before, step, .. } in turns.into_iter().chain(tree.future(self.view)) {
            let parent = tree.parent(node).unwrap_or(NodeId::START);
            let (side, number, siblings) =
                (before.turn(), tree.move_number(parent), tree.children(parent));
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

    fn show_row(&self, ui: &mut Ui, row: &Row) -> Option<NodeId> {
        let tree = &self.game.tree;
        let cells = widgets::cells(ui, ROW, &[0.3, 1.0, 1.0]);
        let wide = cells[1].union(cells[2]);
        let (node, text, colour) = match *row {
            Row::Moves { number, nodes, is_main } => {
                let colour = if is_main { MUTED } else { VARIATION };
                line(
                    ui,
                    cells[0],
                    Align2::RIGHT_CENTER,
                    &format!("{number}."),
                    theme::text(14.0),
                    colour,
                );
                let first = self.game.start().first_side();
                let columns = [first, !first].into_iter().zip(&cells[1..]);
                let shown = |(side, cell): (Side, &Rect)| {
                    nodes[side].filter(|&node| self.show_move(ui, *cell, node, is_main))
                };
                return columns.map(shown).fold(None, Option::or);
            }
            Row::Single { node, side, is_main } => {
                line(
                    ui,
                    cells[0],
                    Align2::RIGHT_CENTER,
                    &format!("{}.", tree.plies(node)),
                    theme::text(14.0),
                    MUTED,
                );
                let square =
                    Rect::from_center_size(wide.left_center() + vec2(10.0, 0.0), vec2(20.0, 20.0));
                board::disc_on_square(ui.painter(), square, side, &self.palette);
                return self
                    .show_move(ui, wide.with_min_x(square.right() + 4.0), node, is_main)
                    .then_some(node);
            }
            Row::Round(number) => {
                let (room, text) =
                    (cells[0].union(wide), words(ui, &say!("round-numbered", number = number)));
                ui.painter().hline(room.x_range(), room.bottom() - 1.0, Stroke::new(1.0, EDGE));
                line(ui, room, Align2::LEFT_CENTER, &text, theme::bold(14.0), MUTED);
                return None;
            }
            Row::Comment(node) => {
                (node, format!("{} {}", tree.notes(node).preface, tree.notes(node).comment), MUTED)
            }
            Row::SetUp(node) => (node, words(ui, &say!("list-set-up")), CREAM),
            Row::Other(node) => {
                line(ui, cells[0], Align2::RIGHT_CENTER, "↳", theme::text(15.0), VARIATION);
                (
                    node,
                    shashki_records::line_text(tree, node, PREVIEW, |turn| self.describe(ui, turn)),
                    VARIATION,
                )
            }
        };
        let is_clicked = clickable(ui, wide, false);
        elided(ui, wide.shrink2(vec2(6.0, 0.0)), text.trim(), theme::text(13.0), colour);
        is_clicked.then_some(node)
    }

    /// Returns whether it was clicked.
    fn show_move(&self, ui: &mut Ui, cell: Rect, node: NodeId, is_main: bool) -> bool {
        let tree = &self.game.tree;
        let last = self
            .game
            .tree
            .past(self.view)
            .find(|turn| turn.step.ending().is_none())
            .map(|turn| turn.node);
        let is_taken_back = tree.depth(node) > tree.depth(self.game.head())
            && self.game.result().is_none()
            && !self.game.is_study();
        let (font, colour) = if last == Some(node) {
            (theme::bold(15.0), BRASS)
        } else if is_taken_back {
            (theme::text(15.0), EDGE.lerp_to_gamma(MUTED, 0.5))
        } else {
            (theme::text(15.0), if is_main { CREAM } else { VARIATION })
        };
        let is_clicked = clickable(ui, cell, last == Some(node));
        let text = tree.turn_into(node).map(|turn| self.describe(ui, turn)).unwrap_or_default();
        line(ui, cell.shrink2(vec2(6.0, 0.0)), Align2::LEFT_CENTER, &text, font, colour);
        is_clicked
    }

    fn describe(&self, ui: &Ui, turn: Turn) -> String {
        let text = match turn.step {
            Step::Move(played) => {
                words(ui, &ui_of(self.game.kind()).move_text(turn.before, played, self.is_short))
            }
            _ => String::new(),
        };
        text + &self.game.tree.notes(turn.node).symbols()
    }
}

/// The keys step through the list, so its many moves take no focus.
fn clickable(ui: &mut Ui, rect: Rect, is_lit: bool) -> bool {
    let response = ui.interact(rect, ui.next_auto_id().with(rect.left() as i32), Sense::CLICK);
    if is_lit || response.hovered() {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 5.0, RAISED);
    }
    response.clicked()
}

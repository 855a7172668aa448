//! The whole game as running text. Each variation is a paragraph, set in by its depth.

use bevy_egui::egui::{FontId, Pos2};
use shashki_game::{Game, NodeId, Step, Tree, Turn};
use shashki_records::{Item, outline, result_text};

use crate::app::base::Browse;
use crate::app::games::ui_of;
use crate::app::menu::panel::move_list::move_name;
use crate::app::menu::panel::status::reflowed;
use crate::app::session::{OpenGame, Request, SaveSlot};
use crate::app::ui::prelude::*;

const INDENT: f32 = 12.0;
/// Deeper variations are set in no further, or no room would be left for them.
const MAX_INDENTS: usize = 8;
const SPACE: f32 = 7.0;
const LINE: f32 = 27.0;

/// The text as it was last set. A long game is set only when it changes.
#[derive(Default)]
pub struct Notation {
    set_for: Option<Conditions>,
    pieces: Vec<Piece>,
    height: f32,
    followed: Option<NodeId>,
}

#[derive(PartialEq)]
struct Conditions {
    game: (SaveSlot, u64),
    width: f32,
    line_height: f32,
    pixels_per_point: f32,
    is_short: bool,
    /// It stands for the language.
    set_up: String,
}

/// A number, a move or a comment, placed from the corner of the whole text.
struct Piece {
    text: String,
    font: FontId,
    colour: Color32,
    place: Rect,
    wrap_width: f32,
    depth: usize,
    node: NodeId,
    is_move: bool,
}

impl Notation {
    pub fn show(&mut self, ui: &mut Ui, open: &OpenGame, is_short: bool, outbox: &mut Outbox) {
        // The width leaves room for the scroll bar, whether it is there or not.
        let width = ui.available_width() - 14.0;
        widgets::scrolling(ui, "notation", |ui| {
            let conditions = Conditions {
                game: (open.slot().clone(), open.revision()),
                width,
                line_height: widgets::line_height(ui, LINE),
                pixels_per_point: ui.pixels_per_point(),
                is_short,
                set_up: translate(ui, &say!("list-set-up")),
            };
            if self.set_for.as_ref() != Some(&conditions) {
                let mut typesetter = Typesetter::new(ui, width);
                typesetter.set(open.game(), &conditions);
                self.height = typesetter.cursor.y + typesetter.row;
                self.pieces = typesetter.pieces;
                self.set_for = Some(conditions);
                self.followed = None;
            }
            let corner = ui.allocate_space(vec2(width, self.height)).1.min.to_vec2();
            let shown =
                open.shown_past().find(|turn| turn.step.ending().is_none()).map(|turn| turn.node);
            if let Some(node) = self.paint(ui, &open.game().tree, corner, shown) {
                outbox.send(Request::Browse(Browse::To(node)));
            }
            if self.followed.replace(open.view()) != Some(open.view()) {
                let piece =
                    self.pieces.iter().find(|piece| piece.is_move && Some(piece.node) == shown);
                let place = piece.map_or(Rect::ZERO, |piece| piece.place.expand2(vec2(0.0, 24.0)));
                ui.scroll_to_rect(place.translate(corner), None);
            }
        });
    }

    /// Returns the node that is clicked.
    fn paint(
        &self,
        ui: &mut Ui,
        tree: &Tree,
        corner: Vec2,
        shown: Option<NodeId>,
    ) -> Option<NodeId> {
        let mut clicked = None;
        for piece in &self.pieces {
            let place = piece.place.translate(corner);
            if !ui.is_rect_visible(place) {
                continue;
            }
            for level in 0..piece.depth.min(MAX_INDENTS) {
                let x = corner.x + 4.0 + INDENT * level as f32;
                ui.painter().vline(x, place.y_range(), (1.0, EDGE));
            }
            let paint_text = |ui: &Ui, colour| {
                let galley = ui.painter().layout(
                    piece.text.clone(),
                    piece.font.clone(),
                    colour,
                    piece.wrap_width,
                );
                widgets::paint_aligned(ui, place, Align2::LEFT_CENTER, galley);
            };
            if !piece.is_move {
                paint_text(ui, piece.colour);
                continue;
            }
            let is_shown = Some(piece.node) == shown;
            let control =
                Control::new(Role::ListItem, ("move", piece.node)).on(is_shown).without_focus();
            let response = control.show(ui, place.expand2(vec2(3.0, 0.0)), |ui, response| {
                if is_shown || response.hovered() {
                    ui.painter().rect_filled(
                        response.rect,
                        4.0,
                        if is_shown { BRASS } else { RAISED },
                    );
                }
                paint_text(ui, if is_shown { WELL } else { piece.colour });
            });
            widgets::name_lazily(ui, &response, || move_name(tree, piece.node, piece.text.clone()));
            clicked = response.clicked().then_some(piece.node).or(clicked);
        }
        clicked
    }
}

fn indent(depth: usize) -> f32 {
    3.0 + INDENT * depth.min(MAX_INDENTS) as f32
}

/// Sets the pieces one after another, in rows.
struct Typesetter<'a> {
    ui: &'a Ui,
    width: f32,
    row: f32,
    depth: usize,
    cursor: Pos2,
    pieces: Vec<Piece>,
}

impl<'a> Typesetter<'a> {
    fn new(ui: &'a Ui, width: f32) -> Self {
        let row = widgets::line_height(ui, LINE);
        Self { ui, width, row, depth: 0, cursor: pos2(indent(0), 0.0), pieces: Vec::new() }
    }

    fn set(&mut self, game: &Game, conditions: &Conditions) {
        for item in outline(&game.tree) {
            match item {
                Item::BeginVariation => self.new_row(self.depth + 1),
                Item::EndVariation => self.new_row(self.depth - 1),
                Item::Comment { node, text } => {
                    self.add(node, [(reflowed(text), theme::text(15.0), SUCCESS)], false);
                }
                Item::Step { node, number } => {
                    let text = match game.tree.turn_into(node) {
                        Some(Turn { before, step: Step::Move(played), .. }) => {
                            let game = ui_of(game.kind());
                            translate(self.ui, &game.move_text(before, played, conditions.is_short))
                        }
                        _ => conditions.set_up.clone(),
                    } + &game.tree.notes(node).symbols();
                    let (font, colour) = match self.depth {
                        0 => (theme::bold(16.0), CREAM),
                        _ => (theme::text(15.0), VARIATION),
                    };
                    let number = (number, theme::text(13.0), MUTED);
                    self.add(node, [number, (text, font, colour)], true);
                }
            }
        }
        if game.result().is_some() {
            let result = result_text(game.result(), game.start(), None).replace("1/2", "½");
            self.add(game.end(), [(result, theme::bold(16.0), BRASS)], false);
        }
    }

    fn new_row(&mut self, depth: usize) {
        if self.cursor.x > indent(self.depth) {
            self.cursor.y += self.row;
        }
        self.depth = depth;
        self.cursor.x = indent(depth);
    }

    /// The parts stay on one row. If it is a move, the last of them is the one to click.
    fn add<const N: usize>(
        &mut self,
        node: NodeId,
        parts: [(String, FontId, Color32); N],
        is_move: bool,
    ) {
        let room = self.width - indent(self.depth);
        let mut sizes = parts.each_ref().map(|(text, font, colour)| {
            self.ui.painter().layout(text.clone(), font.clone(), *colour, room).size()
        });
        // A short move is as easy to hit from the side as from above.
        if is_move {
            sizes[N - 1].x = sizes[N - 1].x.max(self.row - SPACE + 1.0);
        }
        let is_paragraph = sizes.iter().any(|size| size.y > 1.5 * 20.0);
        if is_paragraph
            || self.cursor.x + sizes.iter().map(|size| size.x + 2.0).sum::<f32>() > self.width
        {
            self.new_row(self.depth);
        }
        for (nth, ((text, font, colour), size)) in parts.into_iter().zip(sizes).enumerate() {
            if text.is_empty() {
                continue;
            }
            let is_last = nth + 1 == N;
            let height = self.row.max(size.y + 2.0);
            let place = Rect::from_min_size(self.cursor, vec2(size.x, height));
            self.pieces.push(Piece {
                text,
                font,
                colour,
                place,
                wrap_width: room,
                depth: self.depth,
                node,
                is_move: is_move && is_last,
            });
            self.cursor = match is_paragraph && is_last {
                true => pos2(indent(self.depth), place.bottom()),
                false => place.right_top() + vec2(if is_last { SPACE } else { 4.0 }, 0.0),
            };
        }
    }
}

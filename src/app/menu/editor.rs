//! The editor's panel: what to put down, whose turn it is, the position as text, and what is wrong.

use bevy_egui::egui::Ui;

use super::theme::{self, ALERT, MUTED};
use super::title::title_of;
use super::widgets::{self, Button, ROW, choice, paragraph};
use super::{Go, Menu, new_game};
use crate::app::editor::Editor;
use crate::app::session::{Keeping, Session};
use crate::board::Side;
use crate::checkers::Piece;
use crate::game::{Game, Kind, Sketch, Tree};
use crate::words::say;

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    let Some(editor) = menu.editor.as_deref_mut() else { return };
    let (shown, mut choices) = (editor.sketch.rules.kind(), menu.settings.new_game);
    let mut kind = shown;
    widgets::side_panel("editor", WIDTH).show(ui, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        let tabs = widgets::cells(ui, 38.0, &[1.0])[0];
        choice(
            ui,
            tabs,
            &mut kind,
            [Kind::Checkers, Kind::Corners]
                .map(|kind| {
                    (
                        kind,
                        title_of(if kind == shown {
                            editor.sketch.rules
                        } else {
                            choices.rules(kind)
                        }),
                    )
                })
                .into(),
        );
        widgets::scrolling(ui, "editor", |ui| {
            tools(ui, editor);
            ui.separator();
            new_game::players(ui, &mut choices, Some(&mut menu.dialog));
        });
        let position = editor.verdict.clone().ok();
        let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 1.3, 1.3]);
        let back = Button::new(say!("back")).clicked(foot, cells[0]);
        let study = Button::new(say!("study")).enabled(position.is_some()).clicked(foot, cells[1]);
        let start = Button::new(say!("start"))
            .lit(true)
            .enabled(position.is_some())
            .clicked(foot, cells[2]);
        menu.go.write_batch(match position {
            _ if back => Some(Go::Back),
            Some(position) if start => Some(Go::StartFrom(Box::new(position))),
            Some(position) if study => Some(Go::To(
                Box::new(Session::new(Game::study(Tree::new(position)), Keeping::Always(None))),
                None,
            )),
            _ => None,
        });
    });
    if kind != shown {
        menu.go.write(Go::Edit(Box::new(choices.rules(kind).start())));
    }
    if choices != menu.settings.new_game {
        menu.settings.new_game = choices;
    }
}

fn tools(ui: &mut Ui, editor: &mut Editor) {
    let has_kings = editor.sketch.rules.kind() == Kind::Checkers;
    for side in Side::BOTH {
        let man = (Some(Piece { side, king: false }), say!("brush-man", side = side));
        let king = (Some(Piece { side, king: true }), say!("brush-king", side = side));
        let row = widgets::cells(ui, ROW, &[1.0])[0];
        choice(
            ui,
            row,
            &mut editor.brush,
            [man].into_iter().chain(has_kings.then_some(king)).collect(),
        );
    }
    let mut sketch = editor.sketch.clone();
    let cells = widgets::cells(ui, ROW, &[1.0; 3]);
    choice(ui, cells[0], &mut editor.brush, vec![(None, say!("brush-none"))]);
    if Button::new(say!("editor-clear")).clicked(ui, cells[1]) {
        sketch.pieces.clear();
    }
    if Button::new(say!("editor-reset")).clicked(ui, cells[2]) {
        sketch = Sketch::of(&sketch.rules.start()).unwrap_or(sketch);
    }
    let row = widgets::cells(ui, ROW, &[1.0])[0];
    choice(
        ui,
        row,
        &mut sketch.turn,
        Side::BOTH.map(|side| (side, say!("turn", side = side))).into(),
    );
    if sketch != editor.sketch {
        editor.redraw(sketch);
    }
    let field = widgets::cells(ui, 66.0, &[1.0])[0];
    if widgets::text_field(ui, field, &mut editor.text, &say!("editor-text")).changed() {
        editor.read_text();
    }
    let room = widgets::cells(ui, 36.0, &[1.0])[0];
    let (text, colour) =
        editor.verdict.clone().err().map_or((say!("editor-help"), MUTED), |why| (why, ALERT));
    paragraph(&mut widgets::within(ui, "verdict", room), &text, theme::text(14.0), colour);
}

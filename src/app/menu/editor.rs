//! The editor's panel: what to put down, whose turn it is, the position as text, and what is wrong.

use bevy::prelude::Res;
use bevy_egui::egui::Ui;
use shashki_game::{Kind, Piece, Rules, Sketch};
use shashki_rules::board::Side;
use shashki_words::say;

use super::new_game;
use super::root::{RootUi, Upright};
use crate::app::base::RosterFile;
use crate::app::base::settings::{NewGame, Settings};
use crate::app::games::ui_of;
use crate::app::screens::editor::{Editor, EditorRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, ALERT, MUTED};
use crate::app::ui::widgets::{self, Button, ROW, choice, paragraph};

const WIDTH: f32 = 410.0;
const MAIN_BUTTON: f32 = 46.0;

pub fn show(
    mut root: RootUi,
    editor: Res<Editor>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    mut outbox: Outbox,
) {
    root.show_panel("editor", WIDTH, Upright::WholeBoard, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, MAIN_BUTTON);
        if let Some(other) = tabs(ui, editor.sketch.rules, &settings.new_game) {
            outbox.send(Navigate::Edit(Box::new(other.start())));
        }
        widgets::scrolling(ui, "editor", |ui| {
            tools(ui, &editor, &mut outbox);
            ui.separator();
            new_game::players(
                ui,
                editor.sketch.rules.kind(),
                &settings,
                &roster.contents,
                &mut outbox,
            );
        });
        let cells = widgets::cells(foot, MAIN_BUTTON, &[1.0, 1.3, 1.3]);
        outbox.button(foot, cells[0], Button::new(say!("back")), Navigate::Back);
        let ways: [(_, fn(_) -> _); 2] = [
            (Button::new(say!("study")), Navigate::Study),
            (Button::new(say!("start")).lit(true), Navigate::StartFrom),
        ];
        for ((button, way), &cell) in ways.into_iter().zip(&cells[1..]) {
            if button.enabled(editor.position.is_ok()).clicked(foot, cell)
                && let Ok(position) = editor.position
            {
                outbox.send(way(Box::new(position)));
            }
        }
    });
}

/// Returns the rules of another game whose tab is clicked.
fn tabs(ui: &mut Ui, shown: Rules, choices: &NewGame) -> Option<Rules> {
    let rules_of =
        |kind| if kind == shown.kind() { shown } else { ui_of(kind).start(choices).rules() };
    let games = Kind::ALL.into_iter().filter(|kind| kind.features().editor).map(rules_of);
    let row = widgets::cells(ui, 38.0, &[1.0])[0];
    choice(ui, row, &shown, games.map(|rules| (rules, ui_of(rules.kind()).title(rules))))
}

fn tools(ui: &mut Ui, editor: &Editor, outbox: &mut Outbox) {
    let has_kings = editor.sketch.rules.kind().features().kings;
    let mut brushes = |ui: &mut Ui, room, brushes: Vec<_>| {
        if let Some(brush) = choice(ui, room, &editor.brush, brushes) {
            outbox.send(EditorRequest::Brush(brush));
        }
    };
    for side in Side::BOTH {
        let mut pieces = vec![(Some(Piece { side, king: false }), say!("brush-man", side = side))];
        if has_kings {
            pieces.push((Some(Piece { side, king: true }), say!("brush-king", side = side)));
        }
        let row = widgets::cells(ui, ROW, &[1.0])[0];
        brushes(ui, row, pieces);
    }
    let cells = widgets::cells(ui, ROW, &[1.0; 3]);
    brushes(ui, cells[0], vec![(None, say!("brush-none"))]);

    let mut sketch = editor.sketch.clone();
    if Button::new(say!("editor-clear")).clicked(ui, cells[1]) {
        sketch.pieces.clear();
    }
    if Button::new(say!("editor-reset")).clicked(ui, cells[2]) {
        sketch = Sketch::of(&sketch.rules.start()).unwrap_or(sketch);
    }
    let row = widgets::cells(ui, ROW, &[1.0])[0];
    let turns = Side::BOTH.map(|side| (side, say!("turn", side = side)));
    sketch.turn = choice(ui, row, &sketch.turn, turns).unwrap_or(sketch.turn);
    if sketch != editor.sketch {
        outbox.send(EditorRequest::Sketch(sketch));
    }

    let (field, mut text) = (widgets::cells(ui, 66.0, &[1.0])[0], editor.text.clone());
    if widgets::text_field(ui, field, &mut text, &say!("editor-text")).changed() {
        outbox.send(EditorRequest::Text(text));
    }
    let room = widgets::cells(ui, 36.0, &[1.0])[0];
    let (text, colour) =
        editor.position.clone().err().map_or((say!("editor-help"), MUTED), |why| (why, ALERT));
    paragraph(&mut widgets::within(ui, "verdict", room), &text, theme::text(14.0), colour);
}

//! The editor's panel: what to put down, whose turn it is, the position as text, and what is wrong.

use bevy::prelude::Res;
use shashki_game::{Kind, Piece, Rules, Sketch};
use shashki_rules::board::Side;

use super::new_game;
use super::root::{RootUi, Upright};
use crate::app::base::RosterFile;
use crate::app::base::settings::{NewGame, Settings};
use crate::app::games::ui_of;
use crate::app::screens::editor::{Editor, EditorRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

pub fn show(
    mut root: RootUi,
    editor: Res<Editor>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    mut outbox: Outbox,
) {
    root.show_panel("editor", COLUMN_WIDTH, Upright::WholeBoard, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        if let Some(other) = tabs(ui, editor.sketch.rules, &settings.new_game) {
            outbox.send(Navigate::Edit(Box::new(other.start())));
        }
        widgets::scrolling(ui, "editor", |ui| {
            tools(ui, &editor, &mut outbox);
            ui.separator();
            let kind = editor.sketch.rules.kind();
            new_game::players(ui, kind, &settings, &roster.contents, &mut outbox);
        });
        let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 1.3, 1.3]);
        outbox.button(footer, cells[0], Button::new(say!("back")), Navigate::Back);
        let ways: [(_, fn(_) -> _); 2] = [
            (Button::new(say!("study")), Navigate::Study),
            (Button::new(say!("start")).primary(true), Navigate::StartFrom),
        ];
        for ((button, way), &cell) in ways.into_iter().zip(&cells[1..]) {
            if button.enabled(editor.position.is_ok()).clicked(footer, cell)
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
    widgets::tabs(ui, 38.0, &shown, games.map(|rules| (rules, ui_of(rules.kind()).title(rules))))
}

fn tools(ui: &mut Ui, editor: &Editor, outbox: &mut Outbox) {
    let has_kings = editor.sketch.rules.kind().features().kings;
    let mut brushes = |ui: &mut Ui, room, brushes: Vec<_>| {
        if let Some(brush) = RadioGroup::new(None, &editor.brush, brushes).at(ui, room) {
            outbox.send(EditorRequest::Brush(brush));
        }
    };
    for side in Side::BOTH {
        let mut pieces = vec![(Some(Piece { side, king: false }), say!("brush-man", side = side))];
        if has_kings {
            pieces.push((Some(Piece { side, king: true }), say!("brush-king", side = side)));
        }
        let row = widgets::strip(ui, ROW);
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
    let row = widgets::strip(ui, ROW);
    let turns = Side::BOTH.map(|side| (side, say!("turn", side = side)));
    sketch.turn = RadioGroup::new(None, &sketch.turn, turns).at(ui, row).unwrap_or(sketch.turn);
    if sketch != editor.sketch {
        outbox.send(EditorRequest::Sketch(sketch));
    }

    let room = widgets::strip(ui, 66.0);
    let field = TextField::new(say!("editor-position")).hint(say!("editor-text"));
    let mut text = editor.text.clone();
    if field.edit(ui, room, &mut text).changed() {
        outbox.send(EditorRequest::Text(text));
    }
    let room = widgets::strip(ui, 36.0);
    let (text, colour) =
        editor.position.clone().err().map_or((say!("editor-help"), MUTED), |why| (why, ALERT));
    paragraph(&mut widgets::child(ui, "verdict", room), &text, theme::text(14.0), colour);
}

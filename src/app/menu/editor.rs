//! The editor's panel: what to put down, whose turn it is, the position as text, and what is wrong.

use bevy::prelude::Res;
use shashki_game::{Kind, Piece, Rules, Sketch};
use shashki_rules::board::Side;

use super::new_game;
use super::root::{CHOICES, RootUi};
use crate::app::base::RosterFile;
use crate::app::base::settings::{NewGame, Set, Settings};
use crate::app::games::ui_of;
use crate::app::scene::render::palette;
use crate::app::screens::back::GoBack;
use crate::app::screens::editor::{Editor, EditorRequest};
use crate::app::screens::navigation::Navigate;
use crate::app::ui::announcements::announce_if_new;
use crate::app::ui::prelude::*;

pub fn show(
    mut root: RootUi,
    editor: Res<Editor>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    mut outbox: Outbox,
) {
    let panel = root.for_play(vec2(CHOICES.size.x, 280.0));
    root.show_panel(&say!("edit-position"), panel, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        if let Some(other) = tabs(ui, editor.sketch.rules, &settings.new_game) {
            outbox.send(Navigate::Edit(Box::new(other.start())));
        }
        widgets::scrolling(ui, "editor", |ui| {
            tools(ui, &editor, settings.set, &mut outbox);
            ui.separator();
            let kind = editor.sketch.rules.kind();
            new_game::players(ui, kind, &settings, &roster.contents, &mut outbox);
        });
        let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 1.3, 1.3]);
        outbox.button(footer, cells[0], Button::new(say!("back")), GoBack);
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
pub(super) fn tabs(ui: &mut Ui, shown: Rules, choices: &NewGame) -> Option<Rules> {
    let rules_of =
        |kind| if kind == shown.kind() { shown } else { ui_of(kind).start(choices).rules() };
    let games = Kind::ALL.into_iter().map(rules_of);
    widgets::tabs(ui, &shown, games.map(|rules| (rules, ui_of(rules.kind()).title(rules))))
}

fn tools(ui: &mut Ui, editor: &Editor, set: Set, outbox: &mut Outbox) {
    let has_kings = editor.sketch.rules.kind().features().kings;
    let pieces =
        Side::BOTH.into_iter().flat_map(|side| [false, true].map(|king| Piece { side, king }));
    let brush = |piece: Piece| {
        let side = piece.side;
        let name = if piece.king {
            say!("brush-king", side = side)
        } else {
            say!("brush-man", side = side)
        };
        (Button::piece(piece, palette(set), name), Some(piece))
    };
    let brushes = pieces.filter(|piece| has_kings || !piece.king).map(brush);
    let brushes = brushes.chain([(Button::icon(Icon::Close, say!("brush-none")), None)]);
    let brushes = brushes.map(|(button, brush)| (button.radio(brush == editor.brush), brush));
    if let Some(brush) = RadioGroup::of_buttons(say!("editor-brush"), brushes).rows(ui) {
        outbox.send(EditorRequest::Brush(brush));
    }
    // The height is fixed, so that nothing jumps while pieces are put down.
    let verdict = widgets::strip(ui, 54.0);
    let (text, colour) =
        editor.position.clone().err().map_or((say!("editor-help"), MUTED), |why| (why, ALERT));
    Label::new(&text, theme::text(14.0), colour).left(ui, verdict);
    announce_if_new(ui, &text);

    let mut sketch = editor.sketch.clone();
    let turns = Side::BOTH.map(|side| (side, say!("turn", side = side)));
    sketch.turn = RadioGroup::new(None, &sketch.turn, turns).rows(ui).unwrap_or(sketch.turn);
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    if Button::new(say!("editor-clear")).clicked(ui, cells[0]) {
        sketch.pieces.clear();
    }
    if Button::new(say!("editor-reset")).clicked(ui, cells[1]) {
        sketch = Sketch::of(&sketch.rules.start()).unwrap_or(sketch);
    }
    if sketch != editor.sketch {
        outbox.send(EditorRequest::Sketch(sketch));
    }

    let room = widgets::strip(ui, 66.0);
    let field = TextField::new(say!("editor-position")).hint(say!("editor-text"));
    let mut text = editor.text.clone();
    if field.edit(ui, room, &mut text).changed() {
        outbox.send(EditorRequest::Text(text));
    }
}

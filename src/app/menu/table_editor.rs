//! The panel for making a trick shot: what to put down, the rails, and the table as text.

use bevy::prelude::Res;
use shashki_game::Piece;
use shashki_learn::{Brush, Course};
use shashki_rules::board::Side;
use shashki_rules::chapaev::Edge;

use super::editor::tabs;
use super::root::{CHOICES, RootUi};
use super::trick_shot::SendButton;
use crate::app::base::Notice;
use crate::app::base::settings::{Set, Settings};
use crate::app::scene::render::palette;
use crate::app::screens::back::GoBack;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::table_editor::{TableEditor, TableRequest};
use crate::app::ui::announcements::announce_if_new;
use crate::app::ui::prelude::*;

pub fn show(
    mut root: RootUi,
    editor: Res<TableEditor>,
    settings: Res<Settings>,
    notice: Res<Notice>,
    send: SendButton,
    mut outbox: Outbox,
) {
    let panel = root.for_play(vec2(CHOICES.size.x, 280.0));
    root.show_panel(&say!("trick-shot-make"), panel, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        if let Some(other) = tabs(ui, editor.table.position().rules(), &settings.new_game) {
            outbox.send(Navigate::Edit(Box::new(other.start())));
        }
        widgets::scrolling(ui, "table editor", |ui| {
            brushes(ui, editor.brush, settings.set, &mut outbox);
            verdict(ui, &editor, &notice);
            rails(ui, &editor, &mut outbox);
            outbox.wide_button(ui, TARGET, Button::new(say!("editor-clear")), TableRequest::Clear);
            let room = widgets::strip(ui, 66.0);
            let mut text = editor.text.clone();
            if TextField::new(say!("trick-shot-text")).edit(ui, room, &mut text).changed() {
                outbox.send(TableRequest::Text(text));
            }
        });
        let cells = widgets::cells(footer, MAIN_BUTTON, &[1.0, 1.5, 1.1]);
        outbox.button(footer, cells[0], Button::new(say!("back")), GoBack);
        send.show(footer, cells[1], editor.shot.as_ref().ok(), &mut outbox);
        let play = Button::new(say!("trick-shot-play")).primary(true);
        if play.enabled(editor.shot.is_ok()).clicked(footer, cells[2])
            && let Ok(shot) = &editor.shot
        {
            outbox.send(Navigate::from(Course::of_trick_shot(shot)));
        }
    });
}

fn brushes(ui: &mut Ui, chosen: Brush, set: Set, outbox: &mut Outbox) {
    let disc = |side: Side, is_heavy| {
        let name = if is_heavy {
            say!("brush-heavy", side = side)
        } else {
            say!("brush-disc", side = side)
        };
        (
            Button::piece(Piece { side, king: is_heavy }, palette(set), name),
            Brush::Disc { side, is_heavy },
        )
    };
    let discs = Side::BOTH.into_iter().flat_map(|side| [disc(side, false), disc(side, true)]);
    let others = [
        (Button::coloured(Icon::Peg, GOLD, say!("brush-peg")), Brush::Peg),
        (Button::icon(Icon::Close, say!("brush-none")), Brush::Remove),
    ];
    let all = discs.chain(others).map(|(button, brush)| (button.radio(brush == chosen), brush));
    if let Some(brush) = RadioGroup::of_buttons(say!("editor-brush"), all).rows(ui) {
        outbox.send(TableRequest::Brush(brush));
    }
}

/// The height is fixed, so that nothing jumps while discs are put down.
fn verdict(ui: &mut Ui, editor: &TableEditor, notice: &Notice) {
    let (text, colour) = match (&notice.text, &editor.shot) {
        (Some(text), _) => (text.clone(), if notice.is_success { SUCCESS } else { ALERT }),
        (None, Err(why)) => (why.clone(), ALERT),
        (None, Ok(shot)) if shot.solution.is_empty() => (say!("trick-shot-help"), MUTED),
        (None, Ok(shot)) => (say!("trick-shot-par-set", par = shot.par), CREAM),
    };
    let room = widgets::strip(ui, 54.0);
    Label::new(&text, theme::text(14.0), colour).left(ui, room);
    announce_if_new(ui, &text);
}

fn rails(ui: &mut Ui, editor: &TableEditor, outbox: &mut Outbox) {
    paragraph(ui, &say!("rails"), theme::text(15.0), MUTED);
    let switch = |edge| {
        let label = match edge {
            Edge::Left => say!("rail-left"),
            Edge::Right => say!("rail-right"),
            Edge::Near => say!("rail-near"),
            Edge::Far => say!("rail-far"),
        };
        let name = say!("labelled", label = say!("rails"), value = label.clone());
        let has_rail = editor.table.has_rail(edge);
        (Button::new(label).named(name).toggle(has_rail), TableRequest::Rail(edge, !has_rail))
    };
    outbox.buttons(ui, TARGET, Edge::ALL.map(switch));
}

//! The tab for the move that is shown: its comment, its marks, and what to do with its line.

use bevy_egui::egui::{Id, Ui};
use shashki_game::{Edit, LineEdit, NodeId, Notes, Step};
use shashki_words::say;

use crate::app::base::Action;
use crate::app::session::{OpenGame, Request};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::widgets::{self, Button};

const HEIGHT: f32 = 27.0;
const COMMENT: f32 = 62.0;
/// Of the signs for how a position stands, those that are offered.
const SIGNS: [&str; 7] = ["+−", "±", "+=", "=", "=+", "∓", "−+"];

pub fn show(ui: &mut Ui, open: &OpenGame, wants_focus: bool, outbox: &mut Outbox) {
    let tree = &open.game().tree;
    // A resignation has no notes of its own.
    let last = open.shown_past().find(|turn| turn.step.ending().is_none());
    let node = last.map_or(NodeId::START, |turn| turn.node);
    let (notes, is_move) =
        (tree.notes(node), last.is_some_and(|turn| matches!(turn.step, Step::Move(_))));
    let sign = |text: &str| Button::new(say!("verbatim", text = text.to_owned())).enabled(is_move);
    widgets::scrolling(ui, "notes", |ui| {
        let field = widgets::cells(ui, COMMENT, &[1.0])[0];
        let hint = if is_move { say!("study-comment") } else { say!("study-game-comment") };
        let (response, typed) =
            widgets::bound_field(ui, field, Id::new(("comment", node)), &notes.comment, &hint);
        if wants_focus {
            response.request_focus();
        }
        if let Some(text) = typed {
            outbox.send(Request::Annotate(Edit::Comment(node, text)));
        }
        // A second click takes a mark or a sign off.
        let marks = Notes::MARKS.map(|mark| {
            let is_set = notes.strength() == mark;
            (sign(mark).lit(is_set), Edit::Mark(node, if is_set { "" } else { mark }))
        });
        outbox.buttons(ui, HEIGHT, marks.map(|(button, edit)| (button, Request::Annotate(edit))));
        let glyphs = SIGNS
            .into_iter()
            .filter_map(|wanted| Notes::EVALUATIONS.into_iter().find(|(text, _)| *text == wanted));
        let signs = glyphs.map(|(text, glyph)| {
            let is_set = notes.glyphs.contains(&glyph);
            (
                sign(text).lit(is_set),
                Request::Annotate(Edit::Evaluation(node, (!is_set).then_some(glyph))),
            )
        });
        outbox.buttons(ui, HEIGHT, signs);

        let line = |label, edit: LineEdit| {
            (Button::new(label).enabled(edit.applies(tree, open.view())), Action::EditLine(edit))
        };
        let rows = [
            [
                line(say!("study-promote"), LineEdit::Promote),
                line(say!("study-substitute"), LineEdit::Substitute),
                (Button::new(say!("study-undo")).enabled(open.can_undo()), Action::Undo),
            ],
            [
                line(say!("delete"), LineEdit::Delete),
                line(say!("study-cut"), LineEdit::Cut),
                (Button::new(say!("study-redo")).enabled(open.can_redo()), Action::Redo),
            ],
        ];
        rows.into_iter().for_each(|row| outbox.buttons(ui, HEIGHT, row));
    });
}

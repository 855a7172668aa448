//! The tab for the move that is shown: its comment, its marks, and what to do with its line.

use shashki_game::{Edit, LineEdit, Notes, Pen, Step};

use crate::app::base::Action;
use crate::app::input::PenInHand;
use crate::app::scene::shapes::pen_colour;
use crate::app::session::{OpenGame, Request};
use crate::app::ui::prelude::*;

const COMMENT: f32 = 62.0;
/// Of the signs for how a position stands, those that are offered.
const SIGNS: [&str; 7] = ["+−", "±", "+=", "=", "=+", "∓", "−+"];

pub fn show(ui: &mut Ui, open: &OpenGame, pen: PenInHand, wants_focus: bool, outbox: &mut Outbox) {
    let tree = &open.game().tree;
    let node = open.annotated_node();
    let notes = tree.notes(node);
    let is_move = tree.turn_into(node).is_some_and(|turn| matches!(turn.step, Step::Move(_)));
    let sign = |text: &str| Button::new(say!("verbatim", text = text.to_owned())).enabled(is_move);
    widgets::scrolling(ui, "notes", |ui| {
        let cells = widgets::cells(ui, COMMENT, &[ui.available_width() - TARGET - GAP, TARGET]);
        let (field, switch) = (cells[0], cells[1]);
        let hint = if is_move { say!("study-comment") } else { say!("study-game-comment") };
        let comment = TextField::new(hint).key(("comment", node)).takes_focus(wants_focus);
        if let Some(text) = comment.edit_copy(ui, field, &notes.comment) {
            outbox.send(Request::Annotate(Edit::Comment(node, text)));
        }
        let draw = Button::icon(Icon::Arrow, say!("study-draw")).toggle(pen.0.is_some());
        outbox.button(ui, switch, draw, PenInHand(pen.0.is_none().then_some(Pen::Green)));
        if let Some(in_hand) = pen.0 {
            return pens(ui, open, in_hand, outbox);
        }
        // A second click takes a mark or a sign off.
        let marks = Notes::MARKS.map(|mark| {
            let is_set = notes.strength() == mark;
            (sign(mark).toggle(is_set), Edit::Mark(node, if is_set { "" } else { mark }))
        });
        outbox.buttons(ui, TARGET, marks.map(|(button, edit)| (button, Request::Annotate(edit))));
        let glyphs = SIGNS
            .into_iter()
            .filter_map(|wanted| Notes::EVALUATIONS.into_iter().find(|(text, _)| *text == wanted));
        let signs = glyphs.map(|(text, glyph)| {
            let is_set = notes.glyphs.contains(&glyph);
            let edit = Edit::Evaluation(node, (!is_set).then_some(glyph));
            (sign(text).toggle(is_set), Request::Annotate(edit))
        });
        outbox.buttons(ui, TARGET, signs);

        let line_edit = |label, edit: LineEdit| {
            (Button::new(label).enabled(edit.applies(tree, open.view())), Action::EditLine(edit))
        };
        let undo = (Button::new(say!("study-undo")).enabled(open.can_undo()), Action::Undo);
        let redo = (Button::new(say!("study-redo")).enabled(open.can_redo()), Action::Redo);
        let promote = line_edit(say!("study-promote"), LineEdit::Promote);
        let substitute = line_edit(say!("study-substitute"), LineEdit::Substitute);
        outbox.buttons(ui, TARGET, [promote, substitute, undo]);
        let delete = line_edit(say!("delete"), LineEdit::Delete);
        outbox.buttons(ui, TARGET, [delete, line_edit(say!("study-cut"), LineEdit::Cut), redo]);
    });
}

fn pens(ui: &mut Ui, open: &OpenGame, in_hand: Pen, outbox: &mut Outbox) {
    let button = |pen: Pen| {
        let name = say!("study-pen", letter = pen.letter().to_string());
        let button = Button::coloured(Icon::Arrow, pen_colour(pen), name).radio(pen == in_hand);
        button.sends(PenInHand(Some(pen)))
    };
    let erase = Button::new(say!("study-erase")).enabled(!open.shown_figures().is_empty());
    let erase = erase.sends(Request::Annotate(Edit::EraseFigures(open.annotated_node())));
    outbox.buttons(ui, TARGET, Pen::ALL.map(button).into_iter().chain([erase]));
    news(ui, &say!("study-drawing"), theme::text(14.0), MUTED);
}

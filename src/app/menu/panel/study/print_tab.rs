//! The tab for a diagram of the position, and for the hand-out that positions are picked for.

use shashki_print::Format;
use shashki_records::Pick;

use crate::app::base::Action;
use crate::app::screens::files::{Handout, HandoutRequest};
use crate::app::ui::prelude::*;

pub fn show(ui: &mut Ui, Handout(picked): &Handout, outbox: &mut Outbox) {
    widgets::scrolling(ui, "print", |ui| {
        paragraph(ui, &say!("print-diagram"), theme::text(14.0), MUTED);
        let save = |format: Format| {
            let name = format.extension().to_uppercase() + "…";
            (Button::new(say!("verbatim", text = name)), Action::SaveDiagram(format))
        };
        let copy = (Button::new(say!("print-copy")), Action::CopyDiagram);
        outbox.buttons(ui, TARGET, Format::ALL.map(save).into_iter().chain([copy]));
        paragraph(ui, &say!("print-handout"), theme::text(14.0), MUTED);
        let add = (Button::new(say!("print-add")), HandoutRequest::Add);
        let save = Button::new(say!("print-save", count = picked.len())).key("save").primary(true);
        let save = (save.enabled(!picked.is_empty()), HandoutRequest::SavePicked);
        outbox.buttons(ui, TARGET, [add, save]);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, Pick { game, .. }) in picked.iter().enumerate().rev() {
            let cells = widgets::cells(ui, TARGET, &[ui.available_width() - TARGET - GAP, TARGET]);
            let turn = translate(ui, &say!("turn", side = game.start().turn()));
            let text = format!("{}. {turn}. {}", place + 1, game.tags.players());
            Label::new(text, theme::text(13.0), CREAM).elided(ui, cells[0]);
            let remove = Button::symbol('×', say!("print-remove", number = place + 1)).flat();
            outbox.button(ui, cells[1], remove, HandoutRequest::Remove(place));
        }
        if picked.len() > 1 {
            let clear = Button::new(say!("print-clear"));
            outbox.wide_button(ui, TARGET, clear, HandoutRequest::AskToClear);
        }
    });
}

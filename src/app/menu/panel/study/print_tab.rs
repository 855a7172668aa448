//! The tab for a diagram of the position, and for the hand-out that positions are picked for.

use bevy_egui::egui::Ui;
use shashki_print::Format;
use shashki_records::Pick;
use shashki_words::say;

use crate::app::base::Action;
use crate::app::screens::files::{Handout, HandoutRequest};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, CREAM, MUTED};
use crate::app::ui::widgets::{self, Button, elided, paragraph, words};

const HEIGHT: f32 = 27.0;

pub fn show(ui: &mut Ui, Handout(picked): &Handout, outbox: &mut Outbox) {
    widgets::scrolling(ui, "print", |ui| {
        paragraph(ui, &say!("print-diagram"), theme::text(14.0), MUTED);
        let save = |format: Format| {
            let name = format.extension().to_uppercase() + "…";
            (Button::new(say!("verbatim", text = name)), Action::SaveDiagram(format))
        };
        let copy = (Button::new(say!("print-copy")), Action::CopyDiagram);
        outbox.buttons(ui, HEIGHT, Format::ALL.map(save).into_iter().chain([copy]));
        paragraph(ui, &say!("print-handout"), theme::text(14.0), MUTED);
        let save = Button::new(say!("print-save", count = picked.len()))
            .lit(true)
            .enabled(!picked.is_empty());
        let add = Button::new(say!("print-add"));
        outbox.buttons(
            ui,
            HEIGHT,
            [(add, HandoutRequest::Add), (save, HandoutRequest::SavePicked)],
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, Pick { game, .. }) in picked.iter().enumerate().rev() {
            let cells = widgets::cells(ui, 24.0, &[6.0, 1.0]);
            let turn = words(ui, &say!("turn", side = game.start().turn()));
            let text = format!("{}. {turn}. {}", place + 1, game.tags.players());
            elided(ui, cells[0], &text, theme::text(13.0), CREAM);
            let remove = Button::symbol('×', say!("delete")).flat();
            outbox.button(ui, cells[1], remove, HandoutRequest::Remove(place));
        }
        if picked.len() > 1 {
            outbox.buttons(
                ui,
                HEIGHT,
                [(Button::new(say!("print-clear")), HandoutRequest::AskToClear)],
            );
        }
    });
}

//! The panel's tab for the moves, with the buttons that step through them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Ui};
use shashki_learn::Opening;
use shashki_words::say;

use super::move_list::MoveList;
use crate::app::base::Browse;
use crate::app::base::settings::Settings;
use crate::app::scene::render::palette;
use crate::app::session::{Request, Session};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme;
use crate::app::ui::widgets::{self, Button};

const BUTTONS: f32 = 28.0;
const OPENING: f32 = 20.0;

#[derive(SystemParam)]
pub struct MovesTab<'w> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
}

impl MovesTab<'_> {
    pub fn show(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (ui, foot) = &mut widgets::foot(ui, BUTTONS);
        let session = &self.session;
        // Under the list, so that the moves do not shift as it comes and goes.
        if let Some(opening) = Opening::at(&session.game().tree, session.view()) {
            let (list, strip) = &mut widgets::foot(ui, OPENING);
            let name = widgets::words(strip, &say!("opening-named", name = opening.name()));
            widgets::line(
                strip,
                strip.max_rect(),
                Align2::LEFT_CENTER,
                &name,
                theme::text(14.0),
                theme::MUTED,
            );
            self.list(list, outbox);
        } else {
            self.list(ui, outbox);
        }
        self.buttons(foot, outbox);
    }

    fn list(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (session, is_short) = (&self.session, self.settings.short_notation);
        if let Some(node) = (MoveList {
            game: session.game(),
            view: session.view(),
            is_short,
            palette: palette(self.settings.set),
        })
        .show(ui)
        {
            outbox.send(Request::Browse(Browse::To(node)));
        }
    }

    pub fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (session, is_short) = (&self.session, self.settings.short_notation);
        let ways = [
            ('⇤', say!("browse-start"), Browse::Start),
            ('◀', say!("browse-back"), Browse::Back),
            ('▶', say!("browse-forward"), Browse::Forward),
            ('⇥', say!("browse-end"), Browse::End),
        ];
        let has_short = session.game().kind().features().short_notation;
        let shares = &[1.0, 1.0, 1.0, 1.0, 1.6][..ways.len() + usize::from(has_short)];
        let cells = widgets::cells(ui, BUTTONS, shares);
        for ((symbol, label, way), &cell) in ways.into_iter().zip(&cells) {
            let is_open = session.browse_target(way).is_some() && !session.touch_move_applies();
            outbox.button(
                ui,
                cell,
                Button::symbol(symbol, label).enabled(is_open),
                Request::Browse(way),
            );
        }
        if has_short && Button::new(say!("short-notation")).lit(is_short).clicked(ui, cells[4]) {
            outbox.edit_settings(&self.settings, |settings| settings.short_notation = !is_short);
        }
    }
}

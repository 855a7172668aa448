//! The panel's tab for the moves, with the buttons that step through them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_learn::Opening;

use super::move_list::MoveList;
use crate::app::base::Browse;
use crate::app::base::settings::Settings;
use crate::app::scene::render::palette;
use crate::app::session::{Request, Session};
use crate::app::ui::prelude::*;

const BUTTONS: f32 = 28.0;
const OPENING: f32 = 20.0;

#[derive(SystemParam)]
pub struct MovesTab<'w> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
}

impl MovesTab<'_> {
    pub fn show(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (ui, footer) = &mut widgets::split_footer(ui, BUTTONS);
        let session = &self.session;
        // Under the list, so that the moves do not shift as it comes and goes.
        if let Some(opening) = Opening::at(&session.game().tree, session.view()) {
            let (list, strip) = &mut widgets::split_footer(ui, OPENING);
            let name = say!("opening-named", name = opening.name());
            Label::new(&name, theme::text(14.0), MUTED).left(strip, strip.max_rect());
            self.list(list, outbox);
        } else {
            self.list(ui, outbox);
        }
        self.buttons(footer, outbox);
    }

    fn list(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let list = MoveList {
            game: self.session.game(),
            view: self.session.view(),
            is_short: self.settings.short_notation,
            palette: palette(self.settings.set),
        };
        if let Some(node) = list.show(ui) {
            outbox.send(Request::Browse(Browse::To(node)));
        }
    }

    pub fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let session = &self.session;
        let is_short = self.settings.short_notation;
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
            let button = Button::symbol(symbol, label).enabled(is_open);
            outbox.button(ui, cell, button, Request::Browse(way));
        }
        let short = Button::new(say!("short-notation")).named(say!("short-notation-name"));
        if has_short && short.toggle(is_short).clicked(ui, cells[4]) {
            outbox.edit_settings(&self.settings, |settings| settings.short_notation = !is_short);
        }
    }
}

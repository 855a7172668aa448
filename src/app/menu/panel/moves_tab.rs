//! The panel's tab for the moves, with the buttons that step through them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_learn::Opening;

use super::move_list::MoveList;
use crate::app::base::Browse;
use crate::app::base::settings::{ChangeSettings, Settings};
use crate::app::scene::render::palette;
use crate::app::session::{Request, Session};
use crate::app::ui::prelude::*;

const OPENING: f32 = 20.0;

#[derive(SystemParam)]
pub struct MovesTab<'w> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
}

impl MovesTab<'_> {
    pub fn show(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
        let session = &self.session;
        // Under the list, so that the moves do not shift as it comes and goes.
        if let Some(opening) = Opening::at(&session.game().tree, session.view()) {
            let (list, strip) = &mut widgets::split_footer(ui, OPENING);
            let name = say!("opening-named", name = opening.name());
            Label::new(&name, theme::text(14.0), MUTED).elided(strip, strip.max_rect());
            self.list(list, outbox);
        } else {
            self.list(ui, outbox);
        }
        outbox.buttons(footer, TARGET, self.steps().into_iter().chain(self.short_notation()));
    }

    pub fn list(&self, ui: &mut Ui, outbox: &mut Outbox) {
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

    /// The buttons that step through the moves.
    pub fn steps(&self) -> [(Button, AnyMessage); 4] {
        let session = &self.session;
        let ways = [
            ('⇤', say!("browse-start"), Browse::Start),
            ('◀', say!("browse-back"), Browse::Back),
            ('▶', say!("browse-forward"), Browse::Forward),
            ('⇥', say!("browse-end"), Browse::End),
        ];
        ways.map(|(symbol, label, way)| {
            let is_open = session.browse_target(way).is_some() && !session.touch_move_applies();
            Button::symbol(symbol, label).enabled(is_open).sends(Request::Browse(way))
        })
    }

    /// Its switch, if the game has one.
    pub fn short_notation(&self) -> Option<(Button, AnyMessage)> {
        let is_short = self.settings.short_notation;
        let switched = Settings { short_notation: !is_short, ..self.settings.clone() };
        let button = Button::new(say!("short-notation")).named(say!("short-notation-name"));
        let has_one = self.session.game().kind().features().short_notation;
        has_one.then(|| button.toggle(is_short).sends(ChangeSettings(switched)))
    }
}

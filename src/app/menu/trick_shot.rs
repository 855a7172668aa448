//! A trick shot's stars above the board, and the button that sends a table to a friend.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_learn::TrickShot;

use super::SendingButtons;
use crate::app::base::Page;
use crate::app::base::settings::Settings;
use crate::app::screens::table_editor::CopyTable;
use crate::app::screens::tutor::Tutor;
use crate::app::session::Session;
use crate::app::ui::OverBoard;
use crate::app::ui::prelude::*;

const STRIP: Vec2 = vec2(440.0, 42.0);

/// Each star is lit once it is earned, and struck out as soon as it can no longer be.
pub fn show_stars(mut over_board: OverBoard, tutor: Option<Res<Tutor>>, session: Res<Session>) {
    let Some(tutor) = tutor.filter(|_| session.is_lesson()) else { return };
    let Some(tried) = tutor.task().trick_shot(session.game()) else { return };
    let Some(ui) = &over_board.ui("stars") else { return };
    let strip = OverBoard::at_top(ui, STRIP);
    ui.painter().rect_filled(strip, STRIP.y / 2.0, PANEL);
    let stars = [
        (say!("trick-shot-star-clear"), true),
        (say!("trick-shot-star-par", par = tried.shot.par), tried.stars().is_within_par),
        (say!("trick-shot-star-safe"), tried.stars().has_lost_none),
    ];
    let cells = widgets::divide(strip.shrink2(vec2(8.0, 2.0)), &[1.0; 3], 2.0);
    for ((label, is_kept), cell) in stars.into_iter().zip(cells) {
        let (colour, state) = match (is_kept, tutor.is_done()) {
            (true, true) => (GOLD, say!("trick-shot-star-earned")),
            (true, false) => (MUTED, say!("trick-shot-star-open")),
            (false, _) => (EDGE, say!("trick-shot-star-lost")),
        };
        let (picture, words) = cell.split_left_right_at_x(cell.left() + 30.0);
        let star = square(picture.center(), if colour == GOLD { 30.0 } else { 22.0 });
        Icon::Star.paint(ui.painter(), star, colour);
        if !is_kept {
            Icon::Close.paint(ui.painter(), star, ALERT);
        }
        widgets::describe_picture(ui, star, || {
            say!("labelled", label = label.clone(), value = state)
        });
        Label::new(&label, theme::text(14.0), if is_kept { CREAM } else { MUTED })
            .left(ui, words.with_min_x(words.left() + 3.0));
    }
}

#[derive(SystemParam)]
pub struct SendButton<'w> {
    settings: Res<'w, Settings>,
    page: Option<Res<'w, Page>>,
}

impl SendButton<'_> {
    /// It opens a phone's share sheet, and elsewhere copies a link, or the text if no site is known.
    pub fn show(&self, ui: &mut Ui, rect: Rect, shot: Option<&TrickShot>, outbox: &mut Outbox) {
        let is_clicked =
            Button::new(say!("trick-shot-send")).enabled(shot.is_some()).clicked(ui, rect);
        let Some(text) = shot.map(TrickShot::to_string) else { return };
        let (text, done) = match self.settings.online.link_to(&text, self.page.as_deref()) {
            Some(link) => (link, say!("trick-shot-link-copied")),
            None => (text, say!("trick-shot-copied")),
        };
        let can_share = self.page.as_ref().is_some_and(|page| page.can_share);
        if is_clicked && !can_share {
            outbox.send(CopyTable { text: text.clone(), done });
        }
        let seen = Some(rect.intersect(ui.clip_rect()));
        let buttons = SendingButtons {
            link: text,
            share: seen.filter(|_| can_share),
            copy: seen.filter(|_| !can_share),
            is_share_clicked: is_clicked && can_share,
        };
        ui.data_mut(|data| data.insert_temp(egui::Id::NULL, buttons));
    }
}

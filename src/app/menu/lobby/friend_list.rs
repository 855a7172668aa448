//! Friends and invitations as rows: who, what is waiting, and the running score.

use shashki_online::Stage;

use crate::app::games::ui_of;
use crate::app::play::friend::{Friends, Link};
use crate::app::screens::lobby::LobbyRequest;
use crate::app::ui::prelude::*;

pub const ROW_HEIGHT: f32 = 64.0;

pub fn show(ui: &mut Ui, friends: &Friends, outbox: &mut Outbox) {
    for link in friends.own() {
        let strip = widgets::strip(ui, ROW_HEIGHT);
        let (row, end) = strip.split_left_right_at_x(strip.right() - TARGET);
        let series = link.view.series.clone();
        if friend_row(ui, row.with_max_x(row.right() - GAP), link, status(link)) {
            outbox.send(LobbyRequest::Open(series.clone()));
        }
        let name = say!("labelled", label = say!("lobby-remove"), value = title(link));
        let remove = Button::icon(Icon::Close, say!("lobby-remove")).named(name).flat();
        outbox.button(ui, end, remove.key(("remove", &series)), LobbyRequest::AskToRemove(series));
    }
}

fn title(link: &Link) -> Phrase {
    match link.view.friend.text() {
        None if link.view.game.is_none() => say!("lobby-invitation"),
        _ => link.friend_name(),
    }
}

pub fn status(link: &Link) -> Phrase {
    let state = match link.view.stage() {
        _ if link.error.as_ref().is_some_and(|error| error.ends_invitation()) => {
            return say!("stage-spent");
        }
        Stage::Idle => return say!("stage-idle"),
        Stage::Joining => return say!("stage-joining"),
        Stage::Inviting => say!("stage-inviting"),
        Stage::Invited => say!("stage-invited"),
        Stage::OwnTurn => say!("turn-yours"),
        Stage::FriendsTurn => say!("turn-friend"),
        Stage::Ended => say!("stage-ended"),
        Stage::RematchOffered => say!("stage-rematch"),
    };
    let proposed = link.view.terms.map(|terms| terms.start.kind());
    match proposed.or(link.view.game.as_ref().map(|game| game.kind())) {
        Some(kind) => say!("stage-of-game", state = state, game = ui_of(kind).name()),
        None => state,
    }
}

/// Returns whether it is clicked.
pub fn friend_row(ui: &mut Ui, rect: Rect, link: &Link, status: Phrase) -> bool {
    use Stage::*;
    let wants_player = matches!(link.view.stage(), Invited | OwnTurn | Ended | RematchOffered);
    let control = Control::new(Role::Button, ("friend", &link.view.series));
    let row = control.show(ui, rect, |ui, row| {
        let edge = Stroke::new(1.5, if wants_player { BRASS } else { EDGE });
        widgets::plate(ui, rect, if row.hovered() { RAISED } else { PANEL }, edge);
        let inside = rect.shrink2(vec2(10.0, 3.0));
        let (top, below) = inside.split_top_bottom_at_y(inside.top() + 20.0);
        let (above, score) = top.split_left_right_at_x(top.right() - 64.0);
        Label::new(&title(link), theme::bold(16.0), CREAM).elided(ui, above);
        Label::new(&status, theme::text(14.0), if wants_player { BRASS } else { MUTED })
            .left(ui, below);
        if link.view.game.is_some() {
            Label::new(link.view.score.to_string(), theme::bold(18.0), BRASS).right(ui, score);
        }
    });
    row.clicked()
}

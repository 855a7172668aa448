//! What the page does for friends: the link to a game or a trick shot, the share sheet and the wake lock.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use shashki_learn::{Subject, TrickShot};
use shashki_online::Plan;
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::in_next_frame;
use crate::app::base::{Dialog, Screen};
use crate::app::menu::SendingButtons;
use crate::app::play::friend::Friends;
use crate::app::screens::files::FileRequest;
use crate::app::screens::lobby::LobbyRequest;
use crate::app::screens::tutor::Tutor;
use crate::app::session::Session;
use crate::app::ui::Layout;

#[wasm_bindgen(raw_module = "./friend.js")]
extern "C" {
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    fn share(link: &str);
    #[wasm_bindgen(js_name = watchButtons)]
    fn watch_buttons(link: &str, share: &[f32], copy: &[f32]);
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(is_wanted: bool);
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = forgetLink)]
    fn forget_link();
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, watch_sending_buttons.after(Layout))
        .add_systems(Last, (stay_awake, drop_used_link.run_if(resource_exists::<LinkInAddress>)));
}

/// The page's address holds an invitation or a trick shot, so that a reload or another browser can use it too.
#[derive(Resource)]
struct LinkInAddress;

/// `fragment` is what follows the `#` in the page's address.
#[wasm_bindgen(js_name = followLink)]
pub fn follow_link(fragment: String) {
    if TrickShot::is_in(&fragment) {
        in_next_frame(|world| {
            world.write_message(FileRequest::Read(fragment));
            world.insert_resource(LinkInAddress);
        });
    } else if shashki_online::is_invitation(&fragment) {
        in_next_frame(|world| {
            world.write_message(LobbyRequest::Begin(Plan::Join(fragment)));
            world.insert_resource(LinkInAddress);
        });
    }
}

/// Otherwise every later reload would return to that game.
fn drop_used_link(mut commands: Commands, friends: Res<Friends>, tutor: Option<Res<Tutor>>) {
    let is_invited =
        friends.in_lobby().is_some_and(|link| link.view.is_guest && link.view.game.is_none());
    let is_at_table = tutor.is_some_and(|tutor| tutor.course.subject == Subject::TrickShot(None));
    if !is_invited && !is_at_table {
        forget_link();
        commands.remove_resource::<LinkInAddress>();
    }
}

fn stay_awake(session: Res<Session>, screen: Res<State<Screen>>, mut was_wanted: Local<bool>) {
    let is_wanted = *screen.get() == Screen::Play && session.is_online();
    if std::mem::replace(&mut *was_wanted, is_wanted) != is_wanted {
        keep_awake(is_wanted);
    }
}

/// Safari shares and copies only inside the tap itself, and the menu sees a tap a frame later.
fn watch_sending_buttons(
    mut contexts: EguiContexts,
    dialog: Res<Dialog>,
    mut last: Local<SendingButtons>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let shown = context.data_mut(|data| data.remove_temp::<SendingButtons>(egui::Id::NULL));
    let buttons = shown.filter(|_| !dialog.is_open()).unwrap_or_default();
    if buttons.is_share_clicked {
        share(&buttons.link);
    }
    if buttons != *last {
        let edges = |rect: Option<egui::Rect>| {
            let rect = rect.unwrap_or(egui::Rect::ZERO) * context.zoom_factor();
            [rect.left(), rect.top(), rect.right(), rect.bottom()]
        };
        watch_buttons(&buttons.link, &edges(buttons.share), &edges(buttons.copy));
        *last = buttons;
    }
}

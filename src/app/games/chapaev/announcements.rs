//! The banner at the end of a round, and the cheer for a double.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use shashki_game::Seating;
use shashki_rules::board::Outcome;
use shashki_words::{Phrase, say};

use super::PLAYING;
use super::banner::{self, Banner};
use super::history::PastShot;
use super::sounds::{DOUBLE, ROUND_OVER};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, AnimationTime, Phase, Redraw, was_asked};
use crate::app::input::Inputs;
use crate::app::scene::Animator;
use crate::app::scene::sound::Sound;
use crate::app::session::{Change, Session};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::{DrawOrder, OverBoard};

const CHEER_SECONDS: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    let systems = (announce, tend).chain().run_if(in_state(PLAYING));
    let drawing =
        (show_banner.in_set(DrawOrder::UnderCards), show_cheer.in_set(DrawOrder::OverCards));
    app.init_resource::<Announcements>()
        .add_systems(Update, systems.after(Phase::Show).before(Phase::Animate))
        .add_systems(EguiPrimaryContextPass, drawing.run_if(in_state(PLAYING)))
        .add_systems(OnExit(PLAYING), |mut shown: ResMut<Announcements>| *shown = default());
}

#[derive(Resource, Default)]
pub(super) struct Announcements {
    /// It waits for a tap.
    banner: Option<Banner>,
    /// A few words that pop up, and the share of their time that has passed.
    cheer: Option<(Phrase, f32)>,
}

impl Announcements {
    /// Whether the end of a round has been announced, and the next one is yet to be begun.
    pub fn is_between_rounds(&self) -> bool {
        self.banner.is_some()
    }
}

fn announce(
    mut changes: MessageReader<Change>,
    session: Res<Session>,
    mut shown: ResMut<Announcements>,
    mut animator: ResMut<Animator>,
    mut inputs: ResMut<Inputs>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(change) = changes.read().last() else { return };
    *shown = default();
    let Change::Played(played) = change else { return };
    let Some(past) = PastShot::of(&played.before, &played.step) else { return };
    if past.taken() >= 2 && past.lost() == 0 {
        shown.cheer = Some((say!("chapaev-double", count = past.taken()), 0.0));
        sounds.write(DOUBLE);
    }
    // Nobody is there to tap when two computers play.
    if let Some(outcome) = past.report.verdict.round_result()
        && session.is_live()
        && session.game().seating() != Seating::Watching
    {
        let winner = if let Outcome::Win(winner) = outcome { Some(winner) } else { None };
        shown.banner = Some(Banner {
            winner,
            text: say!("chapaev-round-over", winner = outcome.name().to_owned()),
        });
        animator.stop_at_pause();
        // The press that skipped the flick must not also put the banner away.
        inputs.drop_gestures();
        sounds.write(ROUND_OVER);
    }
}

fn tend(
    mut actions: MessageReader<Action>,
    time: Res<AnimationTime>,
    mut shown: ResMut<Announcements>,
    mut animator: ResMut<Animator>,
    mut redraw: ResMut<Redraw>,
) {
    if was_asked(&mut actions, Action::Skip) && animator.is_stopped() {
        shown.banner = None;
        animator.resume();
    }
    if let Some((_, share)) = &mut shown.cheer {
        *share += time.seconds() / CHEER_SECONDS;
        redraw.request();
    }
    shown.cheer.take_if(|(_, share)| *share >= 1.0);
}

fn show_banner(
    mut over_board: OverBoard,
    shown: Res<Announcements>,
    animator: Res<Animator>,
    mut outbox: Outbox,
) {
    if let Some(banner) = &shown.banner
        && animator.is_stopped()
        && let Some(ui) = &mut over_board.ui("banner")
    {
        banner::show(ui, banner, &over_board.palette(), &mut outbox);
    }
}

fn show_cheer(mut over_board: OverBoard, shown: Res<Announcements>, settings: Res<Settings>) {
    if let Some((text, share)) = &shown.cheer
        && let Some(ui) = &mut over_board.ui("cheer")
    {
        banner::cheer(ui, text, if settings.reduced_motion { 0.5 } else { *share });
    }
}

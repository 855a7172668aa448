//! Keeps the open game in step with the game that both sides have agreed on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use shashki_game::{Game, Player, Step};
use shashki_words::say;

use super::Friends;
use crate::app::base::{Browse, Notice, Redraw, RosterFile, Screen};
use crate::app::play::saves::{SavedGame, Saves};
use crate::app::scene::Animator;
use crate::app::session::{OpenGame, Proposal, Request, Session};

/// With more steps than this to catch up on, the board goes straight to the last.
const MAX_STEPS_SHOWN: usize = 16;

#[derive(SystemParam)]
pub struct AgreedGameOpener<'w> {
    saves: Res<'w, Saves>,
    roster: Res<'w, RosterFile>,
}

impl AgreedGameOpener<'_> {
    /// Opens the agreed game, from its save if it has one.
    pub fn game(&self, agreed: &Game) -> OpenGame {
        let saved = agreed.remote().and_then(|remote| self.saves.catalogue().with_friend(remote));
        saved.and_then(SavedGame::resume).unwrap_or_else(|| {
            let mut game = agreed.clone();
            self.roster.contents.seat(&mut game);
            OpenGame::begin(game)
        })
    }
}

fn is_same_game(one: &Game, other: &Game) -> bool {
    matches!((one.remote(), other.remote()), (Some(one), Some(other)) if one.is_same_game(other))
}

/// The next step of the agreed game, if the shown game is only a few steps behind it.
fn next_step<'a>(shown: &Game, agreed: &'a Game) -> Option<&'a Step> {
    let own = shown.line();
    let theirs = agreed.line();
    let is_behind = own.iter().zip(&theirs).all(|(own, theirs)| own.step == theirs.step);
    let is_near = theirs.len() <= own.len() + MAX_STEPS_SHOWN;
    if is_behind && is_near && !shown.is_finished() {
        Some(theirs.get(own.len())?.step)
    } else {
        None
    }
}

pub(super) fn follow(
    mut friends: ResMut<Friends>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    animator: Res<Animator>,
    opener: AgreedGameOpener,
    mut requests: MessageWriter<Request>,
    mut proposals: MessageWriter<Proposal>,
    mut notice: ResMut<Notice>,
    mut redraw: ResMut<Redraw>,
) {
    let Some(link) = friends.at_table_mut().filter(|link| link.is_running()) else { return };
    let (Some(agreed), Some(shown)) = (&link.view.game, session.game().remote()) else { return };
    let is_on_screen = *screen.get() == Screen::Play;
    if session.is_saving() || link.view.series != shown.series {
        return;
    } else if !is_same_game(session.game(), agreed) {
        if is_on_screen && link.is_current() {
            let has_swapped = agreed.seating().own_side() != session.game().seating().own_side();
            let notice = has_swapped.then(|| Notice::success(say!("colours-swapped")));
            requests.write(Request::Open(Box::new(opener.game(agreed)), notice));
        }
        return;
    }
    // Until a link has reported, its view may be one that was stored some time ago.
    if !link.is_synced && link.view.commands > 0 {
        match next_step(session.game(), agreed) {
            Some(_) if is_on_screen && session.expects_step() => {}
            // A player who is looking back is brought to the move, as the clock may now be theirs.
            Some(_) if is_on_screen && session.is_looking_back() => {
                requests.write(Request::Browse(Browse::Head));
            }
            Some(Step::Move(_))
                if is_on_screen && agreed.kind().features().aiming && animator.is_busy() => {}
            Some(step) if is_on_screen => {
                requests.write(Request::Expect(step.clone()));
                match step {
                    Step::Move(played) => {
                        proposals.write(Proposal { intent: played.intent(), by: Player::Remote });
                    }
                    ending => _ = requests.write(Request::Take(ending.clone())),
                }
            }
            _ if link.is_current() => {
                let is_awaited =
                    link.view.pending_flick.is_some() && agreed.mover() == Some(Player::Person);
                requests.write(Request::Agree {
                    game: Box::new(agreed.clone()),
                    takes_moves: !is_awaited,
                });
                link.is_synced = true;
                redraw.request();
            }
            _ => {}
        }
    } else if std::mem::take(&mut link.has_shot_mismatch) {
        *notice = say!("online-strange-rest").into();
    }
    if link.is_synced && session.is_online() && agreed.clock.is_some() {
        requests.write(Request::SetThinking(link.thinking()));
    }
}

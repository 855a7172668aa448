//! What a side shows its player.

use shashki_game::{Game, Player, Remote};
use shashki_rules::board::Side;

use super::Peer;
use crate::role::PeerRole;
use crate::series::CurrentGame;
use crate::terms::Terms;
use crate::view::View;

impl Peer {
    /// The view, unless only the clocks have run since it was last taken.
    pub fn take_view(&mut self) -> Option<View> {
        std::mem::take(&mut self.is_view_stale).then(|| self.view())
    }

    pub fn view(&self) -> View {
        let role = self.journal.role;
        let current = self.series.current.as_ref();
        let offer_by = |role| {
            let open = current?.offers.open?;
            (open.side == current?.side_of(role)).then_some(open.offer)
        };
        let is_settling = !self.presence.settling.is_zero();
        View {
            series: self.journal.name(),
            terms: self.open_terms(),
            friend: self.series.name_of(!role),
            is_connected: self.is_connected() || is_settling,
            is_friend_seated: self.is_friend_seated() || is_settling,
            do_clocks_run: self.do_clocks_run(),
            is_guest: role == PeerRole::Guest,
            is_accepted: self.is_accepted(),
            game: current.map(|current| self.game_from_this_side(current)),
            has_seen_ending: current.is_some() && self.journal.seen_ending == self.game_number(),
            thinking: self.timer.thinking,
            score: current.map(|current| current.score_of(role)).unwrap_or_default(),
            own_offer: offer_by(role),
            friends_offer: offer_by(!role),
            pending_flick: current.and_then(|current| current.flick).map(|flick| flick.aimed),
            claim_in: self.claim_in().filter(|_| !is_settling),
            is_claimed: current.is_some_and(|current| current.claimant.is_some()),
            commands: self.commands,
        }
    }

    fn open_terms(&self) -> Option<Terms> {
        let Some(current) = &self.series.current else {
            return self.series.invite.as_ref().map(|invite| invite.terms);
        };
        let open = current.offers.open?;
        let terms = open.terms?;
        Some(Terms { host_side: terms.host_side.or(Some(!open.side)), ..terms })
    }

    fn game_from_this_side(&self, current: &CurrentGame) -> Game {
        let mut game = current.game.clone();
        game.players[current.side_of(!self.journal.role)] = Player::Remote;
        game.role = shashki_game::Role::Friend(Remote {
            series: self.journal.name(),
            number: current.start.number,
            allows_hints: current.start.allows_hints,
            is_delivered: self.is_delivered(),
        });
        for role in [PeerRole::Host, PeerRole::Guest] {
            let tag = if current.side_of(role) == Side::White { "White" } else { "Black" };
            if let Some(name) = self.series.name_of(role).text() {
                game.tags.set(tag, name);
            }
        }
        game
    }
}

//! The cards over the board: the one that tells how a game ended, and those of a friend on another
//! machine.

mod confetti;
mod finale;
mod friend;

pub use friend::make_room_for_sign;

use crate::app::ui::OverBoard;
use crate::app::ui::outbox::Outbox;

pub fn show(
    mut over_board: OverBoard,
    finale: finale::FinaleCard,
    mut friend: friend::FriendCards,
    mut outbox: Outbox,
) {
    let Some(ui) = &mut over_board.ui("cards") else { return };
    finale.show(ui, &over_board.palette(), &mut outbox);
    friend.show(ui, finale.place(ui.max_rect()), &mut outbox);
}

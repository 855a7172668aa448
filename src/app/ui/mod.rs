//! The egui toolkit that the menu and the games' plugins draw with: theme, widgets and pictures.
//!
//! egui may lay a frame out twice, so a system that draws only reads state and sends messages.

pub mod accessibility;
pub mod announcements;
pub mod art;
pub mod language;
pub mod outbox;
mod over_board;
pub mod prelude;
pub mod theme;
pub mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
pub use over_board::{FreeRoom, OverBoard};

pub(super) fn plugin(app: &mut App) {
    use DrawOrder::*;
    let order = (Screen, Strips, UnderCards, Cards, OverCards, Dialogs).chain().in_set(Layout);
    app.add_plugins((theme::plugin, accessibility::plugin, over_board::plugin))
        .configure_sets(EguiPrimaryContextPass, order);
}

/// All the systems that draw with egui.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout;

/// The order in which those systems run. What is drawn later lies on top.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawOrder {
    /// The screen's panels, which decide how much room the board has.
    Screen,
    /// The sign that says whether a friend on another machine is there.
    Strips,
    /// A game's own scoreboard and banners.
    UnderCards,
    /// Confetti, and the call of a friend who is waiting.
    Cards,
    /// A game's own effects.
    OverCards,
    Dialogs,
}

/// egui's context, once it has our fonts.
pub fn ready_context<'a>(contexts: &'a mut EguiContexts) -> Option<&'a egui::Context> {
    contexts.ctx_mut().ok().map(|context| &*context).filter(|context| theme::is_installed(context))
}

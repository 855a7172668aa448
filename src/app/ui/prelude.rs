//! What nearly every screen draws with.

pub use bevy_egui::egui::accesskit::Role;
pub use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, Ui, Vec2, pos2, vec2};
pub use shashki_words::{Phrase, say};

pub use super::art::{Face, Icon, board};
pub use super::language::translate;
pub use super::outbox::{AnyMessage, Outbox};
pub use super::theme::{
    self, ALERT, BRASS, CREAM, EDGE, GAP, GOLD, MAIN_BUTTON, MUTED, PANEL, RAISED, ROUNDING,
    SUCCESS, TARGET, TILE, URGENT, VARIATION, WELL,
};
pub use super::widgets::{
    self, Button, Control, Label, RadioGroup, TextField, news, paragraph, square,
};

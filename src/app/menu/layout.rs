//! The one rule that divides the window between the board and a screen's panel.

use bevy_egui::egui::{Rect, Vec2};

/// A board that is only a picture is left out rather than shown smaller than this.
const SMALLEST_PREVIEW: f32 = 150.0;

/// What a screen asks for.
#[derive(Clone, Copy)]
pub struct Panel {
    /// Its width if it is beside the board, and its least height if it is under it.
    pub size: Vec2,
    pub board: BoardUse,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BoardUse {
    /// It is played on, and has use for this many times its width in height.
    Played(f32),
    /// It shows what is being chosen.
    Preview,
    /// It only fills what a wide window has to spare.
    Spare,
}

impl Panel {
    /// The panel's part of the window and the board's. The panel goes beside the board or under
    /// it, whichever leaves the board larger.
    pub fn divide(self, window: Rect) -> (Rect, Rect) {
        let left = window.size() - self.size;
        if left.y.min(window.width()) > left.x.min(window.height()) {
            let height = match self.board {
                BoardUse::Played(tallness) => left.y.min(tallness * window.width()),
                BoardUse::Preview => worth_showing(left.y.min(0.85 * window.width())),
                BoardUse::Spare => 0.0,
            };
            let (board, panel) = window.split_top_bottom_at_y(window.top() + height);
            (panel, board)
        } else {
            let width = match self.board {
                BoardUse::Played(_) => left.x,
                // What the panel lacks in height, it is given in width.
                BoardUse::Preview | BoardUse::Spare => {
                    let widening = (self.size.y / window.height()).max(1.0);
                    worth_showing(window.width() - widening * self.size.x)
                }
            };
            let (board, panel) = window.split_left_right_at_x(window.left() + width);
            (panel, board)
        }
    }
}

fn worth_showing(side: f32) -> f32 {
    if side < SMALLEST_PREVIEW { 0.0 } else { side.floor() }
}

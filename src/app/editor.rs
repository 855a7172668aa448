//! Setting up a position by clicking pieces onto the board.

use bevy::prelude::*;

use super::Phase;
use super::picking::Touches;
use super::scene::{Arrangement, Mark, Marks, Stage, space};
use crate::board::{Side, Square};
use crate::checkers::Piece;
use crate::game::{Position, Rules, Sketch};
use crate::words::Phrase;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        place_pieces.in_set(Phase::Decide),
        show_sketch.after(Phase::Show).before(Phase::Animate),
        mark_misplaced.in_set(Phase::Animate),
    );
    app.add_systems(Update, systems.distributive_run_if(resource_exists::<Editor>));
}

/// It exists while the editor is on the screen.
#[derive(Resource)]
pub struct Editor {
    pub sketch: Sketch,
    /// What a click puts down. `None` takes pieces off.
    pub brush: Option<Piece>,
    /// The position as text, which may be typed or pasted over.
    pub text: String,
    /// The position, or what is wrong with the text or the board.
    pub verdict: Result<Position, Phrase>,
    is_shown: bool,
}

impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        let brush = Some(Piece { side: Side::White, king: false });
        let (text, verdict) = (sketch.to_string(), sketch.position());
        Self { sketch, brush, text, verdict, is_shown: false }
    }

    pub fn redraw(&mut self, sketch: Sketch) {
        *self = Self { brush: self.brush, ..Self::new(sketch) };
    }

    /// Sets the board from the text, if that is a position.
    pub fn read_text(&mut self) {
        match self.sketch.rules.read_position(&self.text).map(|position| Sketch::of(&position)) {
            Ok(Some(sketch)) => {
                (self.verdict, self.sketch, self.is_shown) = (sketch.position(), sketch, false)
            }
            Ok(None) => {}
            Err(why) => self.verdict = Err(why.phrase()),
        }
    }

    /// A second click with the same piece takes it off again.
    fn touch(&mut self, square: Square) {
        let mut sketch = self.sketch.clone();
        let old = sketch.pieces.remove(&square);
        sketch.pieces.extend(self.brush.filter(|_| self.brush != old).map(|piece| (square, piece)));
        self.redraw(sketch);
    }
}

fn place_pieces(mut editor: ResMut<Editor>, mut touches: Touches) {
    while let Some(square) = touches.next() {
        editor.touch(square);
    }
}

fn show_sketch(mut editor: ResMut<Editor>, mut stage: ResMut<Stage>) {
    if !std::mem::replace(&mut editor.is_shown, true) {
        let pieces = editor
            .sketch
            .pieces
            .iter()
            .map(|(&at, piece)| (piece.side, space::centre_of(at), piece.king));
        stage.cut_to(Arrangement::new(pieces, 0));
    }
}

fn mark_misplaced(editor: Res<Editor>, mut marks: ResMut<Marks>) {
    // These are the pieces that could not stand where they are even alone.
    if let (Rules::Checkers(variety), Err(_)) = (editor.sketch.rules, &editor.verdict) {
        for (&square, &piece) in &editor.sketch.pieces {
            if crate::checkers::Position::new(variety, Side::White, [(square, piece)]).is_err() {
                marks.push(Mark::MustMove(square));
            }
        }
    }
}

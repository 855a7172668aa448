//! Setting up a position by clicking pieces onto the board.

use bevy::prelude::*;
use shashki_game::{Piece, Position, Sketch};
use shashki_rules::board::{Side, Square};
use shashki_words::Phrase;

use crate::app::base::Phase;
use crate::app::input::SquareClicks;
use crate::app::scene::{Animator, Arrangement, Mark, Marks, space};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        edit.in_set(Phase::Decide),
        show_sketch.after(Phase::Show).before(Phase::Animate),
        mark_misplaced.in_set(Phase::Animate),
    );
    app.add_message::<EditorRequest>()
        .add_systems(Update, systems.distributive_run_if(resource_exists::<Editor>));
}

#[derive(Message)]
pub enum EditorRequest {
    Brush(Option<Piece>),
    Sketch(Sketch),
    Text(String),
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
    pub position: Result<Position, Phrase>,
    is_shown: bool,
}

impl Editor {
    pub fn new(sketch: Sketch) -> Self {
        let brush = Some(Piece { side: Side::White, king: false });
        let (text, position) = (sketch.to_string(), sketch.position());
        Self { sketch, brush, text, position, is_shown: false }
    }

    fn set_sketch(&mut self, sketch: Sketch) {
        *self = Self { brush: self.brush, ..Self::new(sketch) };
    }

    /// Sets the board too, if the text is a position.
    fn set_text(&mut self, text: String) {
        match self.sketch.rules.read_position(&text).map(|position| Sketch::of(&position)) {
            Ok(Some(sketch)) => self.set_sketch(sketch),
            Ok(None) => {}
            Err(why) => self.position = Err(why.phrase()),
        }
        self.text = text;
    }

    /// A second click with the same piece takes it off again.
    fn click(&mut self, square: Square) {
        let mut sketch = self.sketch.clone();
        let old = sketch.pieces.remove(&square);
        if let Some(piece) = self.brush
            && self.brush != old
        {
            sketch.pieces.insert(square, piece);
        }
        self.set_sketch(sketch);
    }
}

fn edit(
    mut requests: MessageReader<EditorRequest>,
    mut editor: ResMut<Editor>,
    mut clicks: SquareClicks,
) {
    for request in requests.read() {
        match request {
            EditorRequest::Brush(brush) => editor.brush = *brush,
            EditorRequest::Sketch(sketch) => editor.set_sketch(sketch.clone()),
            EditorRequest::Text(text) => editor.set_text(text.clone()),
        }
    }
    while let Some(square) = clicks.next_square() {
        editor.click(square);
    }
}

fn show_sketch(mut editor: ResMut<Editor>, mut animator: ResMut<Animator>) {
    if !std::mem::replace(&mut editor.is_shown, true) {
        let pieces = editor.sketch.pieces.iter();
        let pieces = pieces.map(|(&at, piece)| (piece.side, space::centre_of(at), piece.king));
        animator.cut_to(Arrangement::new(pieces, 0));
    }
}

fn mark_misplaced(editor: Res<Editor>, mut marks: ResMut<Marks>) {
    if editor.position.is_err() {
        for square in editor.sketch.misplaced() {
            marks.push(Mark::MustMove(square));
        }
    }
}

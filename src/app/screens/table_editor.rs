//! Making a trick shot by clicking discs and pegs onto the board.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use shashki_learn::{Brush, TableSketch, TrickShot};
use shashki_rules::board::Side;
use shashki_rules::chapaev::Edge;
use shashki_words::Phrase;

use crate::app::base::{ActiveGame, Notice, Phase, Screen};
use crate::app::games::ui_of;
use crate::app::input::SquareClicks;
use crate::app::scene::Animator;

const FIRST_TABLE: &str = "W:Wa4/1.5:Ba4/6";

pub(super) fn plugin(app: &mut App) {
    let in_editor = (edit, show_table).chain().run_if(is_editing_a_table);
    app.add_message::<TableRequest>()
        .add_message::<CopyTable>()
        .init_resource::<TableEditor>()
        .add_systems(Update, (in_editor, copy).after(Phase::Show).before(Phase::Animate));
}

pub fn is_editing_a_table(screen: Res<State<Screen>>, active: Res<State<ActiveGame>>) -> bool {
    *screen.get() == Screen::Editor && active.0.features().aiming
}

#[derive(Message)]
pub enum TableRequest {
    /// With `None`, the table stays as it was last left.
    Open(Option<Box<TrickShot>>),
    Brush(Brush),
    Rail(Edge, bool),
    Clear,
    Text(String),
}

/// Puts a table's text or its link on the clipboard, and says so.
#[derive(Message)]
pub struct CopyTable {
    pub text: String,
    pub done: Phrase,
}

/// It outlives its screen, so that a table is still there after it has been tried.
#[derive(Resource)]
pub struct TableEditor {
    pub table: TableSketch,
    pub brush: Brush,
    /// The trick shot as text, which may be typed or pasted over.
    pub text: String,
    /// The trick shot, or what is wrong with the text or the board.
    pub shot: Result<TrickShot, Phrase>,
}

impl Default for TableEditor {
    fn default() -> Self {
        let shot = TrickShot::read(FIRST_TABLE).expect("a valid table");
        let brush = Brush::Disc { side: Side::Black, is_heavy: false };
        Self { table: TableSketch::of(&shot), brush, text: shot.to_string(), shot: Ok(shot) }
    }
}

impl TableEditor {
    fn set_shot(&mut self, shot: &TrickShot) {
        self.table = TableSketch::of(shot);
        self.text = shot.to_string();
        self.shot = Ok(shot.clone());
    }

    /// Once the table has changed, its par and its solution no longer hold.
    fn set_table(&mut self, table: TableSketch) {
        if table != self.table {
            self.table = table;
            self.shot = table.trick_shot();
            self.text = self.shot.as_ref().map(TrickShot::to_string).unwrap_or_default();
        }
    }

    /// Sets the board too, if the text is a table.
    fn set_text(&mut self, text: String) {
        self.shot = TrickShot::read(&text).inspect(|shot| self.table = TableSketch::of(shot));
        self.text = text;
    }

    fn carry_out(&mut self, request: &TableRequest) -> Result<(), Phrase> {
        match request {
            TableRequest::Open(shot) => shot.iter().for_each(|shot| self.set_shot(shot)),
            TableRequest::Brush(brush) => self.brush = *brush,
            &TableRequest::Rail(edge, has_rail) => {
                self.set_table(self.table.with_rail(edge, has_rail)?)
            }
            TableRequest::Clear => self.set_table(default()),
            TableRequest::Text(text) => self.set_text(text.clone()),
        }
        Ok(())
    }
}

fn edit(
    mut requests: MessageReader<TableRequest>,
    mut editor: ResMut<TableEditor>,
    mut clicks: SquareClicks,
    mut notice: ResMut<Notice>,
) {
    let mut outcome = None;
    for request in requests.read() {
        outcome = Some(editor.carry_out(request));
    }
    while let Some(place) = clicks.next_place() {
        outcome =
            Some(editor.table.clicked(place, editor.brush).map(|table| editor.set_table(table)));
    }
    if let Some(outcome) = outcome {
        *notice = outcome.err().map(Notice::from).unwrap_or_default();
    }
}

fn show_table(editor: Res<TableEditor>, mut animator: ResMut<Animator>) {
    if editor.is_changed() {
        let position = editor.table.position();
        animator.cut_to(ui_of(position.kind()).arrangement(&position));
    }
}

fn copy(
    mut asked: MessageReader<CopyTable>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notice: ResMut<Notice>,
) {
    if let Some(CopyTable { text, done }) = asked.read().last() {
        clipboard.set_text(text);
        *notice = Notice::success(done.clone());
    }
}

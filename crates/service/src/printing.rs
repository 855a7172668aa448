//! Printing is a request too, so that a web page need not load its code to show the menu.

use serde::{Deserialize, Serialize};
use shashki_game::Game;
use shashki_learn::{Curriculum, Topic};
use shashki_print::{Bitmap, Cell, Certificate, Drawing, Format, csv, diagram, sheet};
use shashki_records::Reader;
use shashki_words::{Language, Phrase, say};

use crate::request::{Context, Lane, Request};

/// Makes the bytes of a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Print {
    /// Of the position at the game's head, with what is drawn on it.
    Diagram(Format),
    /// Of these games, given as PDN.
    Sheet(String, Language),
    Handout(Topic, Language),
    Certificate(Box<Certificate>, Language),
    /// As CSV.
    Table(Vec<Vec<Cell>>),
}

impl Request for Print {
    const LANE: Lane = Lane::Print;
    type Progress = ();
    type Output = Result<Vec<u8>, Phrase>;

    fn run(self, Context { game, .. }: Context<()>) -> Option<Self::Output> {
        Some(match self {
            Self::Diagram(format) => diagram_at_head(game)
                .ok_or(say!("diagram-impossible"))
                .and_then(|drawing| drawing.file(format)),
            Self::Sheet(text, language) => {
                let records = Reader::new(text.as_bytes(), None).flatten();
                sheet(&Vec::from_iter(records.filter_map(|record| record.game)), None, language)
            }
            Self::Handout(topic, language) => {
                let curriculum = Curriculum::built_in();
                let title = curriculum.topic_title(topic).in_language(language);
                sheet(&curriculum.handout(topic, language), Some(&title), language)
            }
            Self::Certificate(certificate, language) => certificate.file(language),
            Self::Table(rows) => Ok(csv(&rows)),
        })
    }
}

fn diagram_at_head(game: &Game) -> Option<Drawing> {
    diagram(game.position(), &game.tree.notes(game.head()).figures)
}

/// The diagram of the position at the game's head, for the clipboard.
#[derive(Serialize, Deserialize)]
pub struct DrawBitmap;

impl Request for DrawBitmap {
    const LANE: Lane = Lane::Print;
    type Progress = ();
    type Output = Bitmap;

    fn run(self, Context { game, .. }: Context<()>) -> Option<Bitmap> {
        diagram_at_head(game)?.bitmap().ok()
    }
}

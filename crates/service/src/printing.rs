//! Printing is a request too, so that a web page need not load its code to show the menu.

use serde::{Deserialize, Serialize};
use shashki_print::{Bitmap, Format, diagram, sheet};
use shashki_records::Reader;
use shashki_words::{Language, Phrase, say};

use crate::request::{Context, Lane, Request};

/// Makes the bytes of a file.
#[derive(Serialize, Deserialize)]
pub enum Print {
    /// Of the position at the game's head.
    Diagram(Format),
    /// Of these games, given as PDN.
    Sheet(String, Language),
}

impl Request for Print {
    const LANE: Lane = Lane::Other;
    type Progress = ();
    type Output = Result<Vec<u8>, Phrase>;

    fn run(self, Context { game, .. }: Context<()>) -> Option<Self::Output> {
        Some(match self {
            Self::Diagram(format) => diagram(game.position())
                .ok_or(say!("diagram-impossible"))
                .and_then(|drawing| drawing.file(format)),
            Self::Sheet(text, language) => {
                let records = Reader::new(text.as_bytes(), None).flatten();
                sheet(&Vec::from_iter(records.filter_map(|record| record.game)), language)
            }
        })
    }
}

/// The diagram of the position at the game's head, for the clipboard.
#[derive(Serialize, Deserialize)]
pub struct DrawBitmap;

impl Request for DrawBitmap {
    const LANE: Lane = Lane::Other;
    type Progress = ();
    type Output = Bitmap;

    fn run(self, Context { game, .. }: Context<()>) -> Option<Bitmap> {
        diagram(game.position())?.bitmap().ok()
    }
}

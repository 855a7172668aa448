//! Printing goes the way of a search, so that a web page need not load its code to show the menu.

use serde::{Deserialize, Serialize};
use shashki_engines::search::Stop;
use shashki_game::Game;
use shashki_print::{Bitmap, Format};
use shashki_records::Reader;
use shashki_words::{Language, Phrase, say};

use super::Search;

/// Makes the bytes of a file.
#[derive(Serialize, Deserialize)]
pub enum Print {
    /// Of the position at the game's head.
    Diagram(Format),
    /// Of these games, given as PDN.
    Sheet(String, Language),
}

impl Search for Print {
    const NAME: &str = "print";
    type Progress = ();
    type Output = Result<Vec<u8>, Phrase>;

    fn run(self, game: &Game, _: &Stop, _: &dyn Fn(())) -> Option<Self::Output> {
        Some(match self {
            Self::Diagram(format) => shashki_print::diagram(game.position())
                .ok_or(say!("diagram-impossible"))
                .and_then(|drawing| drawing.file(format)),
            Self::Sheet(text, language) => {
                let records = Reader::new(text.as_bytes(), None).flatten();
                shashki_print::sheet(
                    &Vec::from_iter(records.filter_map(|record| record.game)),
                    language,
                )
            }
        })
    }
}

/// The diagram of the position at the game's head, for the clipboard.
#[derive(Serialize, Deserialize)]
pub struct DrawBitmap;

impl Search for DrawBitmap {
    const NAME: &str = "bitmap";
    type Progress = ();
    type Output = Bitmap;

    fn run(self, game: &Game, _: &Stop, _: &dyn Fn(())) -> Option<Bitmap> {
        shashki_print::diagram(game.position())?.bitmap().ok()
    }
}

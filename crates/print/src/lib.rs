//! Diagrams and hand-outs. Each is drawn once, as SVG, from which a PNG or a PDF is made.

mod diagram;
mod render;
mod sheet;
mod text;

use std::path::Path;

pub use diagram::diagram;
pub use render::Bitmap;
use serde::{Deserialize, Serialize};
pub use sheet::{MAX_DIAGRAMS, sheet};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Svg, Self::Png, Self::Pdf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}

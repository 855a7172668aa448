//! Diagrams and hand-outs. Each is drawn once, as SVG, from which a PNG or a PDF is made.

mod diagram;
mod format;
mod render;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

pub use diagram::diagram;
pub use format::Format;
pub use render::{Bitmap, Drawing};
pub use sheet::{MAX_DIAGRAMS, sheet};

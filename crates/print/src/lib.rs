//! Diagrams, hand-outs and certificates, each drawn once, as SVG, from which a PNG or a PDF is made.
//! Tables are written as CSV.

mod certificate;
mod diagram;
mod format;
mod render;
mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod text;

pub use certificate::Certificate;
pub use diagram::diagram;
pub use format::Format;
pub use render::{Bitmap, Drawing};
pub use sheet::{MAX_DIAGRAMS, sheet};
pub use table::{Cell, csv};

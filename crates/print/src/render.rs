//! Turns a drawing into the bytes of a file, or into pixels.

use std::sync::LazyLock;

use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};
use serde::{Deserialize, Serialize};
use shashki_words::{Phrase, say};

use crate::format::Format;
use crate::text::FONTS;

/// A drawing's unit is a point, so this is about 290 dots to an inch.
const PIXELS_PER_POINT: f32 = 4.0;

/// A whole picture or page, as SVG.
pub struct Drawing(pub(crate) svg::Document);

/// Shades of grey, row by row from the top.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bitmap {
    pub width: usize,
    pub greys: Vec<u8>,
}

impl Drawing {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        let paper = svg::node::element::Rectangle::new().set("width", width).set("height", height);
        let document = svg::Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "'Noto Sans', sans-serif");
        Self(document.add(paper.set("fill", "white")))
    }

    pub fn file(&self, format: Format) -> Result<Vec<u8>, Phrase> {
        match format {
            Format::Svg => Ok(format!("{}\n", self.0).into_bytes()),
            Format::Png => self.pixels()?.encode_png().map_err(failed),
            Format::Pdf => pdf([self]),
        }
    }

    pub fn bitmap(&self) -> Result<Bitmap, Phrase> {
        let pixels = self.pixels()?;
        let greys = pixels.pixels().iter().map(|pixel| pixel.green()).collect();
        Ok(Bitmap { width: pixels.width() as usize, greys })
    }

    fn pixels(&self) -> Result<Pixmap, Phrase> {
        let tree = self.tree()?;
        let scale = PIXELS_PER_POINT;
        let [width, height] = [tree.size().width(), tree.size().height()].map(|side| side * scale);
        let mut pixels = Pixmap::new(width as u32, height as u32).expect("a size above zero");
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        Ok(pixels)
    }

    fn tree(&self) -> Result<usvg::Tree, Phrase> {
        // Only our own fonts, so that a page is the same on every machine.
        static OPTIONS: LazyLock<usvg::Options> = LazyLock::new(|| {
            let mut fonts = fontdb::Database::new();
            FONTS.iter().for_each(|file| fonts.load_font_data(file.to_vec()));
            usvg::Options { fontdb: fonts.into(), ..Default::default() }
        });
        usvg::Tree::from_str(&self.0.to_string(), &OPTIONS).map_err(failed)
    }
}

pub fn pdf<'a>(pages: impl IntoIterator<Item = &'a Drawing>) -> Result<Vec<u8>, Phrase> {
    let mut document = krilla::Document::new();
    for drawing in pages {
        let tree = drawing.tree()?;
        let size = Size::from_wh(tree.size().width(), tree.size().height()).expect("a page's size");
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default());
    }
    document.finish().map_err(failed)
}

fn failed(cause: impl ToString) -> Phrase {
    say!("side-by-side", first = say!("print-failed"), second = cause.to_string())
}

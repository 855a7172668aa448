//! The page that says a player has passed a stage of a path.

use serde::{Deserialize, Serialize};
use shashki_words::{Language, Phrase, say};
use svg::Node;
use svg::node::element::{Circle, Polygon, Rectangle};

use crate::diagram::stroked;
use crate::render::{Drawing, pdf};
use crate::text::{Run, Weight, wrap};

/// A4 on its side, in points.
const WIDTH: f32 = 842.0;
const HEIGHT: f32 = 595.0;
const TEXT_WIDTH: f32 = 640.0;
const BRASS: &str = "#a8741a";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Certificate {
    /// With none, a line is left to write it on.
    pub name: Option<String>,
    pub game: Phrase,
    pub stage: Phrase,
    pub lessons: Vec<Phrase>,
    pub date: String,
}

impl Certificate {
    /// The bytes of a PDF file.
    pub fn file(&self, language: Language) -> Result<Vec<u8>, Phrase> {
        pdf([&self.page(language)])
    }

    pub(crate) fn page(&self, language: Language) -> Drawing {
        let mut page = Drawing::new(WIDTH, HEIGHT);
        for (inset, width) in [(26.0, 5.0), (36.0, 1.0)] {
            let frame = Rectangle::new().set("x", inset).set("y", inset);
            let frame = frame.set("width", WIDTH - 2.0 * inset).set("height", HEIGHT - 2.0 * inset);
            page.0.append(stroked(frame, width).set("stroke", BRASS));
        }
        medal(&mut page, WIDTH / 2.0, 110.0);
        let said = |phrase: Phrase| phrase.in_language(language);
        let lessons = Vec::from_iter(self.lessons.iter().cloned().map(said)).join("  ·  ");
        let passed = say!("certificate-passed", game = self.game.clone());
        for (text, weight, size, top) in [
            (said(say!("certificate")), Weight::Bold, 40.0, 205.0),
            (self.name.clone().unwrap_or("_".repeat(28)), Weight::Bold, 32.0, 275.0),
            (said(passed), Weight::Regular, 17.0, 320.0),
            (said(self.stage.clone()), Weight::Bold, 27.0, 368.0),
            (lessons, Weight::Regular, 12.0, 408.0),
            (self.date.clone(), Weight::Regular, 14.0, 500.0),
            (said(say!("certificate-unofficial")), Weight::Regular, 9.0, 540.0),
        ] {
            for (row, line) in (0_u8..).zip(wrap(&[Run { text, weight }], TEXT_WIDTH / size)) {
                let left = (WIDTH - size * line.width()) / 2.0;
                page.0.append(line.draw(left, top + 1.4 * size * f32::from(row), size));
            }
        }
        page
    }
}

/// A piece with a star on it.
fn medal(page: &mut Drawing, x: f32, y: f32) {
    for (radius, width) in [(44.0, 4.0), (35.0, 1.0)] {
        let ring = Circle::new().set("cx", x).set("cy", y).set("r", radius);
        page.0.append(stroked(ring, width).set("stroke", BRASS));
    }
    let corner = |index: u8| {
        let radius = if index.is_multiple_of(2) { 28.0 } else { 12.0 };
        let (right, up) = (std::f32::consts::TAU * f32::from(index) / 10.0).sin_cos();
        format!("{},{}", x + radius * right, y - radius * up)
    };
    let points = Vec::from_iter((0..10).map(corner)).join(" ");
    page.0.append(Polygon::new().set("points", points).set("fill", BRASS));
}

//! Sets words in lines of a given width.

use std::sync::LazyLock;

use svg::node::element::{Group, Text};
use ttf_parser::Face;

/// Regular type, bold type, and the symbols that those lack. As a constant, each use could put its
/// own copy of them in the program.
pub static FONTS: LazyLock<[&[u8]; 3]> =
    LazyLock::new(|| [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD, dejavu::sans::regular()]);

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Regular,
    Bold,
}

/// Text of one weight.
#[derive(Clone)]
pub struct Run {
    pub text: String,
    pub weight: Weight,
}

/// One line of type.
#[derive(Clone, Default)]
pub struct TextLine(Vec<Run>);

/// A letter's width in units of the type's size, unless no font has it.
fn advance(letter: char, weight: Weight) -> Option<f32> {
    static FACES: LazyLock<[Face; 3]> =
        LazyLock::new(|| FONTS.map(|file| Face::parse(file, 0).expect("a valid font")));
    // A font's table of letters ends with these two, but XML has no way to write them.
    if matches!(letter, '\u{fffe}' | '\u{ffff}') {
        return None;
    }
    [&FACES[weight as usize], &FACES[2]].into_iter().find_map(|face| {
        let advance = face.glyph_hor_advance(face.glyph_index(letter)?)?;
        Some(f32::from(advance) / f32::from(face.units_per_em()))
    })
}

fn width_of(text: &str, weight: Weight) -> f32 {
    text.chars().filter_map(|letter| advance(letter, weight)).sum()
}

/// Breaks the runs at spaces, or inside a word that is longer than a line. `width` is in units of
/// the type's size.
pub fn wrap(runs: &[Run], width: f32) -> Vec<TextLine> {
    let mut lines = Vec::new();
    let mut line = TextLine::default();
    let mut used = 0.0;
    for &Run { ref text, weight } in runs {
        // XML has no way to write a control character.
        let is_gap = |letter: char| letter.is_control() || letter == ' ';
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let word = word.replace(|letter| advance(letter, weight).is_none(), "□");
            let space = if used > 0.0 { " " } else { "" };
            let is_too_long = used + width_of(space, weight) + width_of(&word, weight) > width;
            let mut breaks = used > 0.0 && is_too_long;
            for letter in if breaks { "" } else { space }.chars().chain(word.chars()) {
                let advance = advance(letter, weight).unwrap_or_default();
                if std::mem::take(&mut breaks) || used + advance > width {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line.push(letter, weight);
                used += advance;
            }
        }
    }
    lines.extend((!line.0.is_empty()).then_some(line));
    lines
}

impl TextLine {
    pub fn push(&mut self, letter: char, weight: Weight) {
        match self.0.last_mut() {
            Some(run) if run.weight == weight => run.text.push(letter),
            _ => self.0.push(Run { text: letter.into(), weight }),
        }
    }

    /// In units of the type's size.
    pub fn width(&self) -> f32 {
        self.0.iter().map(|run| width_of(&run.text, run.weight)).sum()
    }

    /// From the left end of its baseline.
    pub fn draw(&self, mut x: f32, y: f32, size: f32) -> Group {
        let mut group = Group::new().set("font-size", size);
        for Run { text, weight } in &self.0 {
            let words = text.trim_start_matches(' ');
            let left = x + size * width_of(&text[..text.len() - words.len()], *weight);
            let style = if *weight == Weight::Bold { "bold" } else { "normal" };
            group =
                group.add(Text::new(words).set("x", left).set("y", y).set("font-weight", style));
            x += size * width_of(text, *weight);
        }
        group
    }
}

/// A few letters, centred on a point.
pub fn label(text: impl ToString, x: f32, y: f32, size: f32) -> Text {
    Text::new(text.to_string())
        .set("x", x)
        .set("y", y + 0.36 * size)
        .set("font-size", size)
        .set("text-anchor", "middle")
}

//! What is written beside a game's moves.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Figure;

/// What is written beside one step. The notes of the start speak of the whole game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// A comment before the first move of a variation.
    pub preface: String,
    /// The move's strength, such as `!` or `?!`.
    pub mark: String,
    /// PDN's numbered annotation glyphs.
    pub glyphs: Vec<u32>,
    pub comment: String,
    /// What is drawn on the position after the step.
    pub figures: Vec<Figure>,
    /// What the mover had left after the move.
    pub clock: Option<Duration>,
    /// What a review made of the position and the move, as `learn::Review` words it.
    pub review: String,
}

impl Notes {
    /// The glyphs from 1 on stand for these.
    pub const MARKS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];
    pub const FORCED: u32 = 7;
    pub const WHITE_WINS: u32 = 18;
    pub const BLACK_WINS: u32 = 19;
    /// The signs for how a position stands, with their glyphs. A glyph shows as its first sign.
    pub const EVALUATIONS: [(&str, u32); 14] = [
        ("=", 10),
        ("∞", 13),
        ("+=", 14),
        ("+/=", 14),
        ("⩲", 14),
        ("=+", 15),
        ("=/+", 15),
        ("⩱", 15),
        ("±", 16),
        ("+/−", 16),
        ("∓", 17),
        ("−/+", 17),
        ("+−", Self::WHITE_WINS),
        ("−+", Self::BLACK_WINS),
    ];

    pub fn add_comment(&mut self, more: &str) {
        append(&mut self.comment, more);
    }

    /// It takes the place of any figure between the same squares. Drawing one again rubs it out.
    pub(crate) fn toggle_figure(&mut self, figure: Figure) {
        let was_there = self.figures.contains(&figure);
        self.figures.retain(|old| (old.from, old.to) != (figure.from, figure.to));
        if !was_there && self.figures.len() < Figure::MOST {
            self.figures.push(figure);
        }
    }

    /// The move's mark, whether the file gave it as such or as a glyph.
    pub fn strength(&self) -> &str {
        let glyph = self.glyphs.iter().find(|glyph| (1..=6).contains(*glyph));
        glyph.map_or(&self.mark, |&glyph| Self::MARKS[glyph as usize - 1])
    }

    pub fn set_mark(&mut self, mark: &str) {
        self.glyphs.retain(|glyph| !(1..=6).contains(glyph));
        mark.clone_into(&mut self.mark);
    }

    pub(crate) fn set_evaluation(&mut self, glyph: Option<u32>) {
        self.glyphs.retain(|old| Self::EVALUATIONS.iter().all(|(_, known)| known != old));
        self.glyphs.extend(glyph);
    }

    /// Parts typed text such as `ba5!` into the move and its mark.
    pub fn split_mark(typed: &str) -> (&str, Option<&'static str>) {
        let text = typed.trim().trim_end_matches(['!', '?']);
        let mark = Self::MARKS.into_iter().find(|mark| *mark == &typed.trim()[text.len()..]);
        (text.trim_end(), mark)
    }

    /// The mark and the glyphs, as a book prints them.
    pub fn symbols(&self) -> String {
        let symbol = |&glyph: &u32| match glyph {
            1..=6 => Self::MARKS[glyph as usize - 1].to_owned(),
            _ => match Self::EVALUATIONS.iter().find(|(_, known)| *known == glyph) {
                Some((sign, _)) => format!(" {sign}"),
                None => format!(" ${glyph}"),
            },
        };
        self.mark.clone() + &self.glyphs.iter().map(symbol).collect::<String>()
    }
}

/// Joins two comments with a space.
pub fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

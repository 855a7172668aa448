//! A trick shot as a row of the data file, and as text that also fits in a link:
//! `trick-shot:W:Wa4/2:Ba4/6;par=1;solution=a@90/18`.

use std::fmt;

use percent_encoding::percent_decode_str;
use shashki_rules::board::typed;
use shashki_rules::chapaev::{Position, Rules};
use shashki_words::{Detail, Phrase, say};

use super::{TrickShot, after};

const PREFIX: &str = "trick-shot:";
/// The fullest table, with the longest solution, takes less than half of this.
const MOST_BYTES: usize = 10_000;

impl TrickShot {
    pub const HEADER: &str = "id\tpar\ttable\tsolution";

    /// Whether the text was meant as a trick shot, or as a link to one.
    pub fn is_in(text: &str) -> bool {
        body_of(&text[..text.floor_char_boundary(MOST_BYTES)]).is_some()
    }

    /// Reads the text or the link, also out of a message. A bare position is read too.
    pub fn read(text: &str) -> Result<Self, Phrase> {
        if text.len() > MOST_BYTES {
            return Err(say!("trick-shot-too-long"));
        }
        let body = body_of(text).unwrap_or_else(|| text.to_owned());
        let mut parts = body.split(';').map(str::trim);
        let mut shot = Self::from_position(parts.next().unwrap_or_default())?;
        for part in parts {
            let damaged = || say!("trick-shot-damaged", text = Detail::quoted(part));
            match part.split_once('=') {
                Some(("par", par)) => {
                    let par = par.parse().ok().filter(|par| (1..=Self::MOST_PAR).contains(par));
                    shot.par = par.ok_or_else(damaged)?;
                }
                Some(("solution", flicks)) => {
                    shot.take_solution(flicks.split(',')).ok_or_else(damaged)?
                }
                _ => return Err(damaged()),
            }
        }
        Ok(shot)
    }

    /// Reads a row under [`Self::HEADER`]. One that has yet to be solved may lack its last cell.
    pub fn from_row(row: &str) -> Option<Self> {
        let mut cells = row.split('\t');
        let id = Some(cells.next()?.to_owned());
        let par = cells.next()?.parse().ok()?;
        let mut shot = Self { id, par, ..Self::from_position(cells.next()?).ok()? };
        shot.take_solution(cells.next().unwrap_or_default().split_whitespace())?;
        Some(shot)
    }

    pub fn row(&self) -> String {
        let id = self.id.as_deref().unwrap_or_default();
        format!("{id}\t{}\t{}\t{}", self.par, self.start, crate::line_text(&self.solution))
    }

    fn from_position(text: &str) -> Result<Self, Phrase> {
        let read = Position::from_fen(Rules::solo(), text).map_err(|why| why.phrase())?;
        Self::new(Position::solo(read.layout, read.equipment))
    }

    /// `None` if a flick is unreadable. Physics differs a little between machines, so a solution
    /// that does not clear the table here is only left out.
    fn take_solution<'a>(&mut self, flicks: impl Iterator<Item = &'a str>) -> Option<()> {
        let read = flicks.take(Self::MOST_PAR).map(|text| self.start.read_flick(text).ok());
        let flicks: Vec<_> = read.collect::<Option<_>>()?;
        let end = flicks.iter().try_fold(self.start, |position, &flick| {
            position.layout[flick.disc].map(|_| after(&position, flick))
        });
        if end.is_some_and(|end| end.layout.counts().black == 0) {
            self.solution = flicks;
        }
        Some(())
    }
}

/// What follows the prefix, to the end of its word, less any stop or bracket of the message.
fn body_of(text: &str) -> Option<String> {
    let decoded = percent_decode_str(text).decode_utf8_lossy();
    let mut words = decoded.split_whitespace().map(typed::tidy);
    words.find_map(|word| {
        let (_, body) = word.split_once(PREFIX)?;
        Some(body.trim_end_matches(|letter: char| !letter.is_alphanumeric()).to_owned())
    })
}

impl fmt::Display for TrickShot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{PREFIX}{};par={}", self.start, self.par)?;
        if !self.solution.is_empty() {
            write!(f, ";solution={}", crate::line_text(&self.solution).replace(' ', ","))?;
        }
        Ok(())
    }
}

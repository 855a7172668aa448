//! Arrows and rings as the commands `[%cal Gc3d4,Re3f4]` and `[%csl Gd4]`.
//!
//! Where a variety numbers its squares, each is written as two digits: `[%cal G3228]`.

use shashki_game::{Figure, Pen, Rules};
use shashki_rules::board::Square;

/// The commands that hold the figures, the rings first.
pub fn commands(figures: &[Figure], rules: Rules) -> impl Iterator<Item = String> {
    [("csl", true), ("cal", false)].into_iter().filter_map(move |(command, of_rings)| {
        let text = |figure: &Figure| {
            let to = if of_rings { String::new() } else { name(figure.to, rules) };
            format!("{}{}{to}", figure.pen.letter(), name(figure.from, rules))
        };
        let own = figures.iter().filter(|figure| figure.is_ring() == of_rings);
        let texts = Vec::from_iter(own.map(text));
        (!texts.is_empty()).then(|| format!("[%{command} {}]", texts.join(",")))
    })
}

/// The figures in the value of either command. `None` unless every one is understood.
pub fn read(value: &str, rules: Rules) -> Option<Vec<Figure>> {
    let texts = value.split([',', ' ', '\n', '\r', '\t']).filter(|text| !text.is_empty());
    if texts.clone().count() > Figure::MOST {
        return None;
    }
    texts.map(|text| read_one(text, rules)).collect()
}

fn read_one(text: &str, rules: Rules) -> Option<Figure> {
    let text = text.to_ascii_lowercase();
    let with_letter = |pen: Pen| Some((pen, text.strip_prefix(pen.letter().to_ascii_lowercase())?));
    let (pen, squares) = Pen::ALL.into_iter().find_map(with_letter)?;
    let square = |text: &str| {
        Square::all(board_size(rules)).find(|&at| at.to_string() == text || name(at, rules) == text)
    };
    let (from, to) = square(squares).map(|only| (only, only)).or_else(|| {
        let mut halves = (2..=3).filter_map(|middle| squares.split_at_checked(middle));
        halves.find_map(|(from, to)| square(from).zip(square(to)))
    })?;
    Some(Figure { pen, from, to })
}

fn name(square: Square, rules: Rules) -> String {
    match rules {
        Rules::Checkers(variety)
            if variety.writes_numbers()
                && let Some(number) = variety.number_of(square) =>
        {
            format!("{number:02}")
        }
        _ => square.to_string(),
    }
}

fn board_size(rules: Rules) -> u8 {
    match rules {
        Rules::Checkers(variety) => variety.board_size(),
        Rules::Corners(rules) => rules.size(),
        Rules::Chapaev(_) => 0,
    }
}

#[cfg(test)]
mod tests;

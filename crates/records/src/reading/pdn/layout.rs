//! How a file has its board laid out, where its `GameType` differs from the variety's usual one.

use shashki_rules::board::fen::Fen;
use shashki_rules::board::typed::{Name, square_names};
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::Variety;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    variety: Variety,
    /// The side that moves first, and whose figure comes first in a result.
    pub starter: Side,
    /// `None` if squares are called as the variety calls them.
    naming: Option<Naming>,
}

/// How squares are called, as the starter sees the board.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Naming {
    /// Square 1, or a1, is on the right.
    from_right: bool,
    /// Square 1, or a1, is on the far side.
    from_top: bool,
    /// The near left corner is not played on.
    is_inverted: bool,
}

impl BoardLayout {
    /// The layouts to try, the likeliest first. Programs write these fields wrongly often enough
    /// that the moves have to decide.
    pub fn candidates(variety: Variety, game_type: Option<&str>, has_names: bool) -> Vec<Self> {
        let usual = Self { variety, starter: variety.first_side(), naming: None };
        let mut layouts = Vec::new();
        match game_type
            .filter(|text| *text != variety.game_type())
            .and_then(|text| usual.stated(text))
        {
            Some(stated) => layouts.extend([stated, Self { naming: None, ..stated }]),
            None => layouts.push(usual),
        }
        layouts.push(usual);
        // Whoever writes squares as in chess may also begin with White.
        if has_names {
            layouts.push(Self { starter: Side::White, ..usual });
        }
        layouts.dedup();
        layouts
    }

    /// Reads the fields of `23,W,8,8,A0,0`.
    fn stated(self, game_type: &str) -> Option<Self> {
        let game_type = game_type.to_ascii_uppercase();
        let fields: Vec<_> = game_type.split(',').map(str::trim).collect();
        let starter = Side::BOTH
            .into_iter()
            .find(|side| fields.get(1) == Some(&&*side.letter().to_string()))?;
        let corner = fields.get(4).and_then(|field| field.get(1..)?.parse::<u8>().ok());
        let naming = corner.map(|corner| Naming {
            from_right: corner % 2 == 1,
            from_top: corner >= 2,
            is_inverted: fields.get(5).map_or(self.is_own_corner_unplayed(), |flag| *flag == "1"),
        });
        Some(Self { starter, naming, ..self })
    }

    fn is_own_corner_unplayed(self) -> bool {
        !self.variety.is_played(Square::new(0, 0))
    }

    /// A move's text with our own names for its squares, if they differ.
    pub fn move_text(self, written: &str) -> Option<String> {
        let naming = self.naming?;
        let own = |&name: &Name| Some(self.own_name(naming, name)?.to_string());
        let names: Option<Vec<_>> = square_names(written)?.iter().map(own).collect();
        Some(names?.join("-"))
    }

    /// A position's text with our own names for its squares, if they differ.
    pub fn position_text(self, written: &str) -> Option<String> {
        let naming = self.naming?;
        let fen = Fen::split(written, &['h', 'f']).ok()?;
        let mut text = fen.turn.letter().to_string();
        for side in Side::BOTH {
            let mut squares = Vec::new();
            for item in &fen.lists[side] {
                let (crown, item) =
                    item.strip_prefix('k').map_or(("", &**item), |rest| ("K", rest));
                let names = match square_names(item)?[..] {
                    [Name::Number(first), Name::Number(last)] => {
                        (first..=last).map(Name::Number).collect()
                    }
                    ref names => names.to_vec(),
                };
                for name in names {
                    squares.push(format!("{crown}{}", self.own_name(naming, name)?));
                }
            }
            text += &format!(":{}{}", side.letter(), squares.join(","));
        }
        Some(text)
    }

    fn own_name(self, naming: Naming, name: Name) -> Option<Name> {
        let size = self.variety.board_size();
        let flip = |place: u8, flips: bool| {
            (place < size).then(|| if flips { size - 1 - place } else { place })
        };
        let is_turned = self.starter == Side::Black;
        let is_mirrored = naming.is_inverted != self.is_own_corner_unplayed();
        let file = |file| flip(file, naming.from_right ^ is_mirrored ^ is_turned);
        let square =
            |across, up| Some(Square::new(file(across)?, flip(up, naming.from_top ^ is_turned)?));
        match name {
            Name::File(across) => file(across).map(Name::File),
            Name::Square(named) => square(named.file(), named.rank()).map(Name::Square),
            Name::Number(number) => {
                let rows = (0..size).flat_map(|up| (0..size).map(move |across| (across, up)));
                let mut played = rows
                    .filter_map(|(across, up)| square(across, up))
                    .filter(|&at| self.variety.is_played(at));
                played.nth(usize::from(number).checked_sub(1)?).map(Name::Square)
            }
        }
    }
}

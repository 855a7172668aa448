//! One damaged word gives the game that was meant, the game that the text now is, or a fault.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt, SeedableRng};
use shashki_game::{Game, Position, Rules};
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::checkers::{self, Variety};

use crate::{FileError, Reader, typed_result};

const CASES: u64 = 10_000;

/// What a word is there for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Fen,
    Piece(Side),
    /// The side's pieces from here on are kings.
    Kings,
    Move,
    Result,
    /// The text is right with this word as it is, and without it.
    Other,
}

/// A game's text as words. Each keeps the blank that follows it.
#[derive(Clone, Default)]
struct Text {
    words: Vec<(Role, String)>,
    /// The side to move, where words give it.
    turn: Option<Side>,
}

impl Text {
    fn add(&mut self, role: Role, words: &str) {
        let words = words.split_inclusive([' ', '\n']);
        self.words.extend(words.map(|word| (role, word.to_owned())));
    }

    fn say(&mut self, words: &str) {
        self.add(Role::Other, words);
    }

    fn written(&self) -> String {
        self.words.iter().map(|(_, word)| word.as_str()).collect()
    }

    fn bare(&self, role: Role) -> impl Iterator<Item = &str> {
        let words = self.words.iter().filter(move |(own, _)| *own == role);
        words.map(|(_, word)| {
            word.trim_matches(|c: char| c.is_whitespace() || ",;.()[]\"*".contains(c))
        })
    }

    /// What the words say when each is taken strictly in its role, with no reader in between.
    fn meaning(&self, rules: Rules, open_turn: Side) -> Option<(Position, Option<Outcome>)> {
        let mut lists = BySide::<Vec<String>>::default();
        let mut kings_of = None;
        for (at, (role, word)) in self.words.iter().enumerate() {
            if let Role::Piece(side) = *role {
                if at > 0 && self.words[at - 1].0 == Role::Kings {
                    kings_of = Some(side);
                }
                let crown = if kings_of == Some(side) { "K" } else { "" };
                let name = word.trim().trim_end_matches([',', ';', '.']);
                lists[side].extend((!name.is_empty()).then(|| format!("{crown}{name}")));
            }
        }
        let turn = self.turn.unwrap_or(open_turn).letter();
        let listed = format!("{turn}:W{}:B{}", lists.white.join(","), lists.black.join(","));
        let start = match self.bare(Role::Fen).next() {
            Some(fen) => rules.read_position(fen).ok()?,
            None if lists.white.is_empty() && lists.black.is_empty() => rules.start(),
            None => rules.read_position(&listed).ok()?,
        };
        let mut game = Game::new(start, Default::default(), 0);
        for text in self.bare(Role::Move) {
            game.play_text(text).ok()?;
        }
        let result = self.bare(Role::Result).find_map(|text| typed_result(text, &start));
        Some((*game.position(), result.or(game.result())))
    }
}

fn play(
    mut position: checkers::Position,
    plies: usize,
    rng: &mut impl Rng,
) -> (checkers::Position, Vec<[String; 2]>) {
    let mut texts = Vec::new();
    for _ in 0..plies {
        let Some(played) = position.moves().into_iter().choose(rng) else { break };
        texts.push([position.pdn_text(&played), position.short_text(&played)]);
        position = position.after(&played);
    }
    (position, texts)
}

fn write_lists(text: &mut Text, position: &checkers::Position, rng: &mut impl Rng) {
    let [white, black, men, kings, white_turn, black_turn] = *[
        ["Белые: ", "чёрные: ", "простые ", "дамки ", "Ход белых.\n", "Ход за чёрными.\n"],
        ["Б. ", "Ч. ", "пп. ", "дд. ", "Белые начинают и выигрывают.\n", "Ход Ч.\n"],
        ["White: ", "Black: ", "men ", "kings ", "White to move.\n", "Black to play and win.\n"],
        ["Wit: ", "Zwart: ", "schijven ", "dammen ", "Wit speelt.\n", "Zwart aan zet.\n"],
    ]
    .choose(rng)
    .unwrap();
    for (side, name, end) in [(Side::White, white, "; "), (Side::Black, black, ".\n")] {
        text.say(name);
        for (is_king, role, kind) in [(false, Role::Other, men), (true, Role::Kings, kings)] {
            let pieces =
                position.pieces().filter(|(_, piece)| piece.side == side && piece.king == is_king);
            for (nth, (square, _)) in pieces.enumerate() {
                if nth == 0 {
                    text.add(role, kind);
                }
                text.add(Role::Piece(side), &format!("{}, ", position.variety().name_of(square)));
            }
        }
        let (_, last) = text.words.last_mut().unwrap();
        *last = last.replace(", ", end);
    }
    text.say(if position.turn() == Side::White { white_turn } else { black_turn });
    text.turn = Some(position.turn());
}

fn write_moves(
    text: &mut Text,
    moves: &[[String; 2]],
    begins_with_reply: bool,
    rng: &mut impl Rng,
) {
    const REMARKS: [&str; 3] = ["Сильный ход. ", "A quiet move.\n", "{a trap} "];
    let form = rng.random_range(0..7);
    for (nth, [long, short]) in moves.iter().enumerate() {
        let ply = nth + usize::from(begins_with_reply);
        let (number, is_reply) = (ply / 2 + 1, ply % 2 == 1);
        match (form, is_reply) {
            (0, _) => {}
            (_, true) if nth == 0 => text.say("1... "),
            (_, true) => {}
            (1, _) => text.say(&format!("{number}) ")),
            _ => text.say(&format!("{number}. ")),
        }
        let written = match form {
            0 => format!("{long}, "),
            1 | 2 if is_reply => format!("{long}\n"),
            3 if is_reply && moves.len() > 3 => format!("({long}) "),
            4 => format!("{short} "),
            _ => format!("{long} "),
        };
        text.add(Role::Move, &written);
        if form == 5 && is_reply && rng.random_bool(0.5) {
            text.say(REMARKS.choose(rng).unwrap());
        }
    }
}

fn valid_text(variety: Variety, rng: &mut impl Rng) -> Text {
    let usual = checkers::Position::start(variety);
    let (middle, _) = play(usual, rng.random_range(20..50), rng);
    let head = rng.random_range(0..if middle.moves().is_empty() { 3 } else { 7 });
    let start = if head < 3 { usual } else { middle };
    let mut text = Text::default();
    match head {
        0 => text.say("Громов — Шилова, Тула\n"),
        1 => text.say("White: Ida Moss\nBlack: Hal Finch\n"),
        2 | 3 => text.say(&format!("[Event \"Cup\"]\n[GameType \"{}\"]\n", variety.game_type())),
        4 => text.add(Role::Fen, &format!("{start}\n")),
        _ => write_lists(&mut text, &start, rng),
    }
    if head == 3 {
        text.say("[FEN ");
        text.add(Role::Fen, &format!("\"{start}\"]\n"));
    }
    if head < 6 {
        let (_, moves) = play(start, rng.random_range(4..12), rng);
        write_moves(&mut text, &moves, start.turn() != variety.first_side(), rng);
        text.add(Role::Result, ["", "1-0\n", "0-2\n", "1/2-1/2\n"].choose(rng).unwrap());
    }
    text
}

fn damage(text: &mut Text, rng: &mut impl Rng) {
    let at = rng.random_range(0..text.words.len());
    let (role, word) = text.words[at].clone();
    let bare = word.trim_end();
    match rng.random_range(0..4) {
        // A line's end stays, when the word before it goes.
        0 if word.ends_with('\n') => text.words[at] = (Role::Other, "\n".to_owned()),
        0 => drop(text.words.remove(at)),
        1 => text.words.insert(at, (role, format!("{bare} "))),
        2 => text.words[at].1 = bare.to_owned(),
        _ => {
            let mut letters = Vec::from_iter(word.chars());
            let place = rng.random_range(0..bare.chars().count());
            let typed = "abcdefghlqo0123456789иы".chars().choose(rng);
            let removed = rng.random_range(0..2);
            letters.splice(place..place + removed, typed.filter(|_| removed == 0 || rng.random()));
            text.words[at].1 = letters.into_iter().collect();
        }
    }
}

/// The rules, the end and the result, or `None` if the reader names a fault.
#[track_caller]
fn reading(written: &str) -> Option<Vec<(Rules, Position, Option<Outcome>)>> {
    let read = Reader::new(written.as_bytes(), None).map(|record| {
        let (line, excerpt) = match record {
            Ok(crate::Record { fault: Some(fault), .. }) => (fault.line, fault.excerpt),
            Err(FileError::NoGames { line, found }) => (line, found),
            record => {
                let game = record.unwrap().game.unwrap();
                return Some((
                    game.start().rules(),
                    *game.tree.position(game.last_node()),
                    game.result(),
                ));
            }
        };
        let line = written.lines().nth(line - 1).unwrap();
        assert!(line.contains(excerpt.word.trim_end_matches('…')), "{excerpt:?} in {written}");
        None
    });
    read.collect()
}

#[test]
fn one_damaged_word_never_gives_a_wrong_game_in_silence() {
    let mut faults = 0;
    let mut misread = Vec::new();
    for seed in 0..CASES {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let variety =
            *[Variety::Russian, Variety::English, Variety::International].choose(rng).unwrap();
        let rules = Rules::Checkers(variety);
        let valid = valid_text(variety, rng);
        // A random game may run into a draw that ends it early.
        let Some((end, result)) = valid.meaning(rules, Side::White) else { continue };
        if reading(&valid.written()) != Some(vec![(rules, end, result)]) {
            misread.push(format!("undamaged: {}", valid.written()));
            continue;
        }
        let mut damaged = valid.clone();
        damage(&mut damaged, rng);
        let is_right = match reading(&damaged.written()).as_deref() {
            None => {
                faults += 1;
                true
            }
            Some(&[(read_as, read_end, read_result)]) => {
                let read = Some((read_end, read_result));
                // Moves show whose turn it is, where the words for that are spoilt.
                let open = Text {
                    turn: damaged.turn.filter(|_| damaged.bare(Role::Move).count() == 0),
                    ..damaged.clone()
                };
                let names_other_rules =
                    read_as != rules && damaged.written().contains("[GameType \"2");
                read == Some((end, result))
                    || names_other_rules
                    || Side::BOTH.iter().any(|&turn| read == open.meaning(read_as, turn))
            }
            Some(_) => false,
        };
        if !is_right {
            misread.push(format!("{}\nafter damage:\n{}", valid.written(), damaged.written()));
        }
    }
    assert!(misread.is_empty(), "{} texts:\n\n{}", misread.len(), misread.join("\n\n"));
    assert!((CASES / 4..CASES * 3 / 4).contains(&faults), "{faults} faults");
}

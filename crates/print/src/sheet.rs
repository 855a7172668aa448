//! A hand-out: each game's start as a diagram, and then the solutions on pages of their own.

use shashki_game::{Game, NodeId, Step};
use shashki_records::{Item, outline, result_text};
use shashki_words::{Language, Phrase, say};
use svg::Node;

use crate::diagram::{self, MARGIN, SIDE};
use crate::render::{Drawing, pdf};
use crate::text::{Run, TextLine, Weight, label, wrap};

/// A hundred pages of them.
pub const MAX_DIAGRAMS: usize = 600;
/// A4, in points.
const WIDTH: f32 = 595.0;
const HEIGHT: f32 = 842.0;
const BORDER: f32 = 34.0;
/// The height of a title, with the line for a name beside it.
const HEADING: f32 = 18.0;
const COLUMNS: usize = 2;
const ROWS: usize = 3;
/// A longer caption is cut short. The solutions have all of it.
const CAPTION_LINES: usize = 4;
const CAPTION_TYPE: f32 = 9.0;
const SOLUTION_TYPE: f32 = 10.0;
const LEADING: f32 = 1.3;

/// The bytes of a PDF file. With a title, each page of diagrams has that and a line for the pupil's
/// name. The error says why the games do not make a hand-out.
pub fn sheet(games: &[Game], title: Option<&str>, language: Language) -> Result<Vec<u8>, Phrase> {
    pdf(&pages(games, title, language)?)
}

pub fn pages(
    games: &[Game],
    title: Option<&str>,
    language: Language,
) -> Result<Vec<Drawing>, Phrase> {
    if games.is_empty() {
        return Err(say!("file-holds-no-game"));
    } else if games.len() > MAX_DIAGRAMS {
        return Err(say!("sheet-too-long", most = MAX_DIAGRAMS));
    }
    let numbered: Vec<_> = (1..).zip(games).collect();
    let pages = numbered.chunks(COLUMNS * ROWS).map(|games| diagrams(games, title, language));
    let mut pages = pages.collect::<Result<Vec<_>, _>>()?;
    pages.extend(solutions(&numbered, language));
    for (number, page) in (1..).zip(&mut pages) {
        page.0.append(label(number, WIDTH / 2.0, HEIGHT - 0.7 * BORDER, 8.0));
    }
    Ok(pages)
}

fn diagrams(
    games: &[(usize, &Game)],
    title: Option<&str>,
    language: Language,
) -> Result<Drawing, Phrase> {
    let mut page = Drawing::new(WIDTH, HEIGHT);
    let top = BORDER + if title.is_some() { HEADING } else { 0.0 };
    title.into_iter().for_each(|title| heading(&mut page, title, language));
    let width = (WIDTH - 2.0 * BORDER) / COLUMNS as f32;
    let height = (HEIGHT - BORDER - top) / ROWS as f32;
    for (place, &(number, game)) in games.iter().enumerate() {
        let x = BORDER + width * (place % COLUMNS) as f32 + (width - SIDE) / 2.0;
        let y = top + height * (place / COLUMNS) as f32;
        let figures = &game.tree.notes(NodeId::START).figures;
        let board =
            diagram::board(game.start(), figures).ok_or(say!("sheet-no-diagram", game = number))?;
        page.0.append(board.set("transform", format!("translate({x} {y})")));

        let turn = say!("turn", side = game.start().turn()).in_language(language);
        // A comment may give the answer away, so it is printed only with the solution.
        let caption = caption(game);
        let caption = caption.trim_start_matches(&format!("{turn}. ")).to_owned();
        let paragraphs = [vec![bold(format!("{number}.")), bold(turn)], vec![regular(caption)]];
        let room = (SIDE - MARGIN) / CAPTION_TYPE;
        let mut lines: Vec<_> = paragraphs.iter().flat_map(|runs| wrap(runs, room)).collect();
        if lines.len() > CAPTION_LINES {
            lines.truncate(CAPTION_LINES);
            lines[CAPTION_LINES - 1].push('…', Weight::Regular);
        }
        for (row, line) in (1_u8..).zip(lines) {
            let baseline = y + SIDE + LEADING * CAPTION_TYPE * f32::from(row);
            page.0.append(line.draw(x + MARGIN - 2.0, baseline, CAPTION_TYPE));
        }
    }
    Ok(page)
}

/// A title that is too long for its half of the line is set in smaller type, and then cut short.
fn heading(page: &mut Drawing, title: &str, language: Language) {
    const TYPES: [f32; 3] = [15.0, 12.0, 9.0];
    let left = BORDER + 2.0 * MARGIN;
    let baseline = BORDER + 0.6 * HEADING;
    let lines_at = |size: f32| wrap(&[bold(title.to_owned())], (WIDTH / 2.0 - left) / size);
    let size = TYPES.into_iter().find(|&size| lines_at(size).len() <= 1).unwrap_or(TYPES[2]);
    if let [first, rest @ ..] = &mut lines_at(size)[..] {
        if !rest.is_empty() {
            first.push('…', Weight::Bold);
        }
        page.0.append(first.draw(left, baseline, size));
    }
    let name = say!("sheet-name").in_language(language) + " " + &"_".repeat(36);
    for line in wrap(&[regular(name)], f32::INFINITY) {
        page.0.append(line.draw(WIDTH / 2.0 + 2.0 * MARGIN, baseline, SOLUTION_TYPE));
    }
}

fn caption(game: &Game) -> String {
    let parts = [game.tags.players(), game.tags.occasion()];
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(", ")
}

fn solutions(games: &[(usize, &Game)], language: Language) -> Vec<Drawing> {
    let left = 1.5 * BORDER;
    let step = LEADING * SOLUTION_TYPE;
    let room = (WIDTH - 2.0 * left) / SOLUTION_TYPE;
    let mut lines = Vec::new();
    for &(number, game) in games.iter().filter(|(_, game)| !outline(&game.tree).is_empty()) {
        lines.extend(wrap(&[bold(format!("№\u{a0}{number}.")), regular(caption(game))], room));
        lines.extend(wrap(&notation(game), room));
        lines.push(TextLine::default());
    }
    lines.pop();
    let heading = say!("sheet-solutions").in_language(language);
    let page = |lines: &[TextLine]| {
        let mut page = Drawing::new(WIDTH, HEIGHT);
        page.0.append(label(&heading, WIDTH / 2.0, left, 14.0).set("font-weight", "bold"));
        for (row, line) in (2_u8..).zip(lines) {
            page.0.append(line.draw(left, left + step * f32::from(row), SOLUTION_TYPE));
        }
        page
    };
    lines.chunks(((HEIGHT - 2.0 * left) / step) as usize - 1).map(page).collect()
}

/// The main line is in bold, and variations are in brackets.
fn notation(game: &Game) -> Vec<Run> {
    let mut runs = Vec::<Run>::new();
    let mut depth = 0;
    let mut bracket = "";
    for item in outline(&game.tree) {
        let run = match item {
            Item::BeginVariation => {
                depth += 1;
                bracket = "(";
                continue;
            }
            Item::EndVariation => {
                depth -= 1;
                runs.last_mut().into_iter().for_each(|run| run.text.push(')'));
                continue;
            }
            Item::Comment { text, .. } => regular(text.trim().to_owned()),
            Item::Step { node, number } => {
                let text = match game.tree.turn_into(node).map(|turn| turn.step) {
                    Some(Step::Move(played)) if number.is_empty() => played.to_string(),
                    Some(Step::Move(played)) => format!("{number}\u{a0}{played}"),
                    _ => game.tree.position(node).to_string(),
                } + &game.tree.notes(node).symbols();
                if depth == 0 { bold(text) } else { regular(text) }
            }
        };
        runs.push(Run { text: std::mem::take(&mut bracket).to_owned() + &run.text, ..run });
    }
    if game.result().is_some() {
        runs.push(bold(result_text(game.result(), game.start(), None).to_owned()));
    }
    runs
}

fn bold(text: String) -> Run {
    Run { text, weight: Weight::Bold }
}

fn regular(text: String) -> Run {
    Run { text, weight: Weight::Regular }
}

//! Makes a game from a [`RawGame`]: its start, its moves, its players and its result.

use shashki_game::{Game, NodeId, Position, Rules, Step, Tags, Tree};
use shashki_rules::board::{Outcome, Side};
use shashki_words::{Phrase, say};

use super::layout::BoardLayout;
use super::tree_builder::{TextKind, TreeBuilder};
use crate::error::GameError;
use crate::header;
use crate::header::WrittenResult;
use crate::reading::raw::RawGame;
use crate::reading::splitter::GameSplitter;

type Replayed = Result<(Game, Option<GameError>), GameError>;

/// The game, as far as it is legal, and its first fault. The error is for a game with no start.
pub fn replay(raw: &RawGame, rules: Rules, text_kind: TextKind) -> Replayed {
    let Rules::Checkers(variety) = rules else { return replay_as(raw, rules, None, text_kind) };
    let is_named = header::rules_named(&raw.tags) == Ok(Some(rules));
    let game_type = header::game_type(&raw.tags).filter(|_| is_named);
    let has_names = is_named
        && variety.first_side() == Side::Black
        && raw.style_of_moves().is_some_and(|style| !style.has_numbers());
    let reach = |read: &Replayed| read.as_ref().ok().map(|(game, _)| game.tree.size());
    let mut best: Option<Replayed> = None;
    for layout in BoardLayout::candidates(variety, game_type, has_names) {
        let read = replay_as(raw, rules, Some(layout), text_kind);
        if matches!(read, Ok((_, None))) {
            return read;
        } else if best.as_ref().is_none_or(|best| reach(&read) > reach(best)) {
            best = Some(read);
        }
    }
    best.expect("the usual layout is always tried")
}

fn replay_as(
    raw: &RawGame,
    rules: Rules,
    layout: Option<BoardLayout>,
    text_kind: TextKind,
) -> Replayed {
    let mut tags = raw.tags.clone();
    let mut start = rules.start();
    let starter = layout.map_or(start.first_side(), |layout| layout.starter);
    if let Position::Checkers(standing) = start
        && starter != start.turn()
    {
        start = standing.position.passed().into();
    }
    let mut builder = TreeBuilder::new(raw, start, layout, text_kind);
    if let Some(text) = raw.start() {
        builder.set_up(text, 0).map_err(|cause| raw.fault_in_start(cause))?;
    }
    let (mut tree, fault) = builder.build();
    let declared = declared_result(raw, rules, &mut tags).map(|score| score.outcome(starter));
    let declared = declared.or(raw.told_result.filter(|_| fault.is_none()));
    settle_counted_draw(&mut tree, declared);
    name_players(raw, starter, &mut tags);
    for name in ["FEN", "GameType", "SetUp"] {
        tags.take(name);
    }
    if !matches!(rules, Rules::Checkers(_)) {
        tags.take("Options");
    }
    let mut game = Game::study(tree);
    game.tags = tags;
    game.declared = declared;
    Ok((game, fault))
}

/// Takes the `Result` tag, unless it would be written differently: a forfeit, or a count of two
/// points where one is usual.
fn declared_result(raw: &RawGame, rules: Rules, tags: &mut Tags) -> Option<WrittenResult> {
    let text = tags.get("Result").unwrap_or_default();
    let tagged = if text.trim() == "0-0" { None } else { WrittenResult::read(text) };
    if tagged.is_some() && (header::counts_two_points(rules) || !header::is_out_of_two(text)) {
        tags.take("Result");
    }
    raw.end.flatten().or(tagged.flatten())
}

/// Where a draw rule that counts moves would end the game, the written result decides.
fn settle_counted_draw(tree: &mut Tree, declared: Option<Outcome>) {
    let last = tree.end_of_line(NodeId::START);
    match declared {
        Some(Outcome::Win(_)) => tree.waive_draw(last),
        Some(Outcome::Draw) => tree.claim_draw(last),
        None => {}
    }
}

/// A title, like the tags `P1` and `P2`, names the players in the order in which they move.
fn name_players(raw: &RawGame, starter: Side, tags: &mut Tags) {
    let tagged = raw.tags.get("P1").zip(raw.tags.get("P2")).map(<[&str; 2]>::from);
    let titled = raw.players.as_ref().map(|names| names.each_ref().map(String::as_str));
    if let Some(mut names) = tagged.or(titled)
        && tags.get("White").or(tags.get("Black")).is_none()
    {
        names.rotate_left(usize::from(starter == Side::Black));
        tags.set("White", names[0]);
        tags.set("Black", names[1]);
    }
}

/// Plays moves that are written as in a game file. The error has the number of the move at fault,
/// counting each side's, with its text and the cause.
pub fn play_out(game: &mut Game, moves: &str) -> Result<(), (usize, String, Phrase)> {
    // The tag keeps a first word that is no move from being taken for a title.
    let text = format!("[Event \"\"] {moves}");
    let mut splitter = GameSplitter::for_command_line(text.as_bytes());
    let raw = splitter.next().ok().flatten().unwrap_or_default();
    let (tree, fault) = TreeBuilder::new(&raw, *game.start(), None, TextKind::CommandLine).build();
    let mut count = 0;
    for turn in tree.future(NodeId::START) {
        count += 1;
        // The game makes an automatic move by itself.
        if count > game.tree.depth(game.head()) {
            let text = || {
                if let Step::Move(played) = turn.step { played.to_string() } else { String::new() }
            };
            game.play(turn.step.clone()).map_err(|error| (count, text(), error.phrase()))?;
        }
    }
    match (fault, splitter.next()) {
        (Some(GameError { at_move, cause, .. }), _) => {
            Err((count + 1, at_move.unwrap_or_default().1, cause))
        }
        (None, Ok(Some(more))) => {
            Err((count + 1, more.source.text.trim().to_owned(), say!("refusal-game-over")))
        }
        (None, _) => Ok(()),
    }
}

//! Compares two saves that may be of one game, made at different times or on different machines.

use shashki_game::{Game, NodeId, Notes, Role};
use shashki_records::saved_text;

/// A hash that is the same for saves that differ only in where they were last looked at.
pub fn digest(game: &Game) -> blake3::Hash {
    let mut plain = if game.is_study() { game.at(NodeId::START) } else { game.clone() };
    plain.clock = plain.clock.map(|clock| clock.control.into());
    blake3::hash(saved_text(&plain).as_bytes())
}

/// Whether both began as one game, whoever is said to play it.
pub fn have_same_origin(one: &Game, other: &Game) -> bool {
    let is_same_role = match (&one.role, &other.role) {
        (Role::Friend(one), Role::Friend(other)) => one.is_same_game(other),
        (one, other) => one == other,
    };
    is_same_role
        && (one.start(), one.seed, one.players) == (other.start(), other.seed, other.players)
}

/// Whether `whole` holds every move, note, tag and result of `part`, and is the same people's.
pub fn includes(whole: &Game, part: &Game) -> bool {
    let has_tag = |(name, value)| whole.tags.iter().any(|tag| tag == (name, value));
    let is_open_result = |&(name, value): &(&str, &str)| name == "Result" && value == "*";
    have_same_origin(whole, part)
        && whole.people == part.people
        && part.owner.is_none_or(|owner| whole.owner == Some(owner))
        && part.result().is_none_or(|result| whole.result() == Some(result))
        && part.tags.iter().filter(|tag| !is_open_result(tag)).all(has_tag)
        && includes_moves(whole, part)
}

fn includes_moves(whole: &Game, part: &Game) -> bool {
    let mut waiting = vec![(NodeId::START, NodeId::START)];
    while let Some((in_whole, in_part)) = waiting.pop() {
        if !includes_notes(whole.tree.notes(in_whole), part.tree.notes(in_part)) {
            return false;
        }
        for turn in part.tree.children(in_part).iter().filter_map(|&node| part.tree.turn_into(node))
        {
            let Some(same) = whole.tree.child_by(in_whole, turn.step) else { return false };
            waiting.push((same, turn.node));
        }
    }
    true
}

/// Clock times and the figures of a review were not entered by anybody, and do not matter.
fn includes_notes(whole: &Notes, part: &Notes) -> bool {
    whole.comment.contains(&part.comment)
        && whole.preface.contains(&part.preface)
        && (part.mark.is_empty() || whole.mark == part.mark)
        && part.figures.iter().all(|figure| whole.figures.contains(figure))
        && part.glyphs.iter().all(|glyph| whole.glyphs.contains(glyph))
}

//! How many of the mistakes in games between the lower levels the coach explains, and how soon it
//! has a game's moments.

use std::collections::BTreeMap;
use std::time::Instant;

use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Level, Position, Rules};
use shashki_learn::coach::{Point, Remark};
use shashki_learn::{Finding, Judgement, Review, moments};
use shashki_rules::board::Side;

const GAMES: u64 = 200;

/// Each pair of the levels from 2 to 6 plays in turn.
fn played(seed: u64) -> Game {
    let mut game = Game::new(Rules::default().start(), Default::default(), seed);
    loop {
        let pick = if game.position().turn() == Side::White { seed } else { seed / 5 };
        let level = Level::try_from(2 + (pick % 5) as u8).expect("a level");
        match Computer::default().choose(&game, Effort::at(level), &Stop::default()) {
            Some(result) => game.carry_out(result.choice).expect("a legal move"),
            None => return game,
        }
    }
}

/// Replays the lines from their text, and checks what the remark says of them.
fn is_borne_out(game: &Game, finding: &Finding, remark: &Remark) -> bool {
    let before = game.tree.parent(finding.node).expect("a move");
    let mover = game.tree.position(before).turn();
    let lead = |position: &Position| match position {
        Position::Checkers(now) => {
            now.position.count(mover) as i32 - now.position.count(!mover) as i32
        }
        _ => 0,
    };
    let replayed = |from, moves: &[shashki_game::Move]| {
        let mut replay = game.at(from).into_study();
        moves.iter().try_for_each(|played| replay.play_text(&played.to_string())).ok()?;
        Some(lead(game.tree.position(before)) - lead(replay.position()))
    };
    replayed(finding.node, &remark.line) == Some(remark.loses)
        && replayed(before, &remark.missed).is_some()
}

fn main() {
    let mut mistakes = 0;
    let mut explained = Vec::new();
    let mut borne_out = 0;
    let mut seconds = Vec::new();
    for game in (0..GAMES).map(played) {
        let began = Instant::now();
        moments(&game, &Stop::default()).expect("never stopped");
        seconds.push(began.elapsed().as_secs_f32());
        let review = Review::of(&game.tree, &Stop::default(), |_| {}).expect("never stopped");
        for finding in
            review.findings.iter().filter(|finding| finding.judgement >= Judgement::Mistake)
        {
            mistakes += 1;
            if let Some(remark) = finding.remark(&game.tree) {
                borne_out += usize::from(is_borne_out(&game, finding, &remark));
                explained.push(remark);
            }
        }
    }
    let mut ideas = BTreeMap::<_, usize>::new();
    explained
        .iter()
        .filter_map(|remark| remark.idea)
        .for_each(|idea| *ideas.entry(idea.id()).or_default() += 1);
    let proved = explained.iter().filter(|remark| remark.point != Point::Opinion).count();
    println!(
        "{mistakes} moves are marked ? or ?? in {GAMES} games, and {} have a sentence",
        explained.len()
    );
    println!("{borne_out} are borne out by their lines, and {proved} are proved");
    println!("{} have a named idea: {ideas:?}", ideas.values().sum::<usize>());
    seconds.sort_by(f32::total_cmp);
    println!(
        "the moments take {:.1} s in the median game, and {:.1} s at most",
        seconds[seconds.len() / 2],
        seconds[seconds.len() - 1]
    );
}

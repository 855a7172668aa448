//! For each choice of opener, counts the rounds of Chapaev in which one side never flicks.

use clap::Parser;
use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Level, Move, Position, Rules, Step};
use shashki_rules::RuleOption;
use shashki_rules::board::{BySide, Side};
use shashki_rules::chapaev::{self, Opener};

#[derive(Parser)]
struct Arguments {
    /// The level that meets level 8
    #[arg(long, default_value = "3")]
    against: Level,
    /// Full matches for each opener, with colours in turn
    #[arg(long, default_value_t = 20)]
    matches: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let Arguments { against, matches, .. } = Arguments::parse();
    let levels = BySide { white: Level::try_from(8).expect("a level"), black: against };
    for (opener, _) in Opener::named_values() {
        let mut rounds = 0_u32;
        let mut one_sided = 0_u32;
        let mut longest_run = 0;
        for seed in 0..matches {
            let game = play(opener, if seed % 2 == 0 { levels } else { levels.swapped() }, seed);
            let flicks = flicks(&game);
            for round in flicks.split_inclusive(|&(_, ends_round)| ends_round) {
                rounds += 1;
                one_sided += u32::from(round.iter().all(|flick| flick.0 == round[0].0));
            }
            let runs = flicks.chunk_by(|a, b| a.0 == b.0).map(<[_]>::len);
            longest_run = runs.fold(longest_run, usize::max);
        }
        let percent = 100.0 * f64::from(one_sided) / f64::from(rounds);
        println!(
            "{opener:?}: {one_sided} of {rounds} rounds ({percent:.1}%), and at most {longest_run} flicks in a row"
        );
    }
}

fn play(opener: Opener, levels: BySide<Level>, seed: u64) -> Game {
    let rules = Rules::Chapaev(chapaev::Rules { opener, ..Default::default() });
    let mut game = Game::new(rules.start(), BySide::default(), seed);
    while let effort = Effort::at(levels[game.position().turn()])
        && let Some(best) = Computer::default().choose(&game, effort, &Stop::default())
    {
        game.carry_out(best.choice).expect("a legal flick");
    }
    game
}

/// Who made each flick, and whether it ended a round.
fn flicks(game: &Game) -> Vec<(Side, bool)> {
    let flicks = game.past().filter_map(|turn| match (turn.before, turn.step) {
        (Position::Chapaev(before), Step::Move(Move::Chapaev(shot))) => {
            Some((before.turn, before.after(&shot.rest).1.verdict.round_result().is_some()))
        }
        _ => None,
    });
    flicks.collect()
}

//! Plays single rounds of Chapaev, to see who wins them: the opener, or the better player.

use std::time::Duration;

use clap::Parser;
use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Level, Rules};
use shashki_rules::RuleOption;
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::chapaev::{self, Formation, Length};

/// Level 10 is given time to finish its work on any machine.
const UNHURRIED: Duration = Duration::from_secs(60);

#[derive(Parser)]
struct Arguments {
    levels: Vec<Level>,
    /// Play each level against the one below it, and not against itself
    #[arg(long)]
    ladder: bool,
    /// Play without the fair rule
    #[arg(long)]
    classic: bool,
    #[arg(long, default_value = "infantry", value_parser = formation)]
    formation: Formation,
    #[arg(long, default_value_t = 400)]
    rounds: u64,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn formation(name: &str) -> Result<Formation, &'static str> {
    Formation::from_name(name).ok_or("no such formation")
}

fn main() {
    let Arguments { levels, ladder, classic, formation, rounds, .. } = Arguments::parse();
    let rules =
        chapaev::Rules { length: Length::Round, fair: !classic, formation, ..Default::default() };
    for level in levels {
        let below = Level::try_from(u8::from(level) - u8::from(ladder)).expect("a level below");
        let (mut by_opener, mut by_level, mut one_sided) = (0, 0, 0);
        for seed in 0..rounds {
            let side = Side::BOTH[seed as usize % 2];
            let game =
                play(rules, BySide::from_fn(|own| if own == side { level } else { below }), seed);
            // A drawn round is played again, and the other side opens it.
            let shashki_game::Position::Chapaev(end) = game.position() else { unreachable!() };
            by_opener += u64::from(game.result() == Some(Outcome::Win(end.opener)));
            by_level += u64::from(game.result() == Some(Outcome::Win(side)));
            one_sided += u64::from(game.past().all(|turn| turn.before.turn() == Side::White));
        }
        let percent = |count: u64| 100.0 * count as f64 / rounds as f64;
        print!("level {}: the opener won {:.1}%", u8::from(level), percent(by_opener));
        print!(", and {one_sided} of {rounds} rounds ended before both had flicked");
        if ladder {
            print!("; it took {:.1}% from the level below", percent(by_level));
        }
        println!();
    }
}

fn play(rules: chapaev::Rules, levels: BySide<Level>, seed: u64) -> Game {
    let mut game = Game::new(Rules::Chapaev(rules).start(), BySide::default(), seed);
    while let effort = (Effort { time: UNHURRIED, ..Effort::at(levels[game.position().turn()]) })
        && let Some(best) = Computer::default().choose(&game, effort, &Stop::default())
    {
        game.carry_out(best.choice).expect("a legal flick");
    }
    game
}

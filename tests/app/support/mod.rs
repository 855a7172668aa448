//! What a person sees and does, whether the window is real or not.

mod headless;
mod memory;
mod menu;
mod real_window;
mod sight;

use std::path::{Path, PathBuf};

use bevy::prelude::*;
pub use headless::{Headless, app_with_storage, bare_app, folder, loopback};
pub use memory::MemoryStorage;
pub use menu::{all_elements, tree};
pub use real_window::{AtTheWindow, in_a_window, photograph, xdotool};
use shashki::app::games::chapaev::pull::pixel_for;
use shashki::app::scene::Mark;
use shashki::app::scene::space::{DISC_HEIGHT, centre_of};
use shashki::app::screens::learning::Learn;
use shashki_engines::Computer;
use shashki_engines::search::{Effort, Stop};
use shashki_game::{Game, Intent, Level, Move, Player, Position, Role, Rules, Style};
use shashki_learn::{Curriculum, PathStep, Place, Stage};
use shashki_records::Library;
use shashki_rules::board::{BySide, Square};
use shashki_rules::chapaev::Flick;
pub use sight::{Sight, Watcher};

pub const CHECKERS: Rules = Rules::Checkers(shashki_rules::checkers::Variety::Russian);

pub const REVIEW_GRAPH: &str = "White’s chances, move by move";

pub fn corners() -> Rules {
    Rules::Corners(default())
}

/// With steady hands, so that a flick goes where the test aims it.
pub fn chapaev() -> Rules {
    Rules::Chapaev(shashki_rules::chapaev::Rules { steady: BySide::from_fn(|_| true), ..default() })
}

/// Goes to the lesson with this id.
pub fn lesson(id: &str) -> Learn {
    path_step(PathStep::Lesson(id.to_owned()))
}

pub fn path_step(step: PathStep) -> Learn {
    let place = |(stage, found): (usize, &Stage)| {
        Some(Place { stage, step: found.steps.iter().position(|other| *other == step)? })
    };
    Learn::Step(Curriculum::built_in().stages.iter().enumerate().find_map(place).unwrap())
}

pub fn level(number: u8) -> Level {
    number.try_into().unwrap()
}

/// A game between two people, from the usual start if `position` is empty.
pub fn game(rules: Rules, position: &str) -> Game {
    let start =
        if position.is_empty() { rules.start() } else { rules.read_position(position).unwrap() };
    Game::new(start, default(), 1)
}

pub fn against_computer(mut game: Game, number: u8) -> Game {
    game.players.black = Player::Computer(level(number));
    game
}

/// A short game that counts, as one from the usual start does.
pub fn as_contest(game: Game) -> Game {
    game.in_role(Role::Contest(Style::Usual))
}

pub fn says(text: &str) -> impl Fn(&Sight) -> bool {
    move |sight| sight.labels.iter().any(|label| label.text.contains(text))
}

pub fn write_protect(file: &Path) {
    let mut permissions = std::fs::metadata(file).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(file, permissions).unwrap();
}

pub fn square(name: &str) -> Square {
    Square::named(name).unwrap()
}

/// The last written first.
pub fn save_files(home: &Path) -> Vec<PathBuf> {
    Library::at(home).keys().iter().map(|key| home.join(key)).collect()
}

/// The last written first.
pub fn saved_games(library: &Library) -> Vec<Game> {
    library.keys().iter().map(|key| library.open(key).unwrap().1).collect()
}

pub trait Person {
    fn point_at(&mut self, pixel: Vec2);
    fn press(&mut self);
    fn release(&mut self);
    /// Waits for a state, never for a time.
    fn wait_until(&mut self, what: &str, holds: impl Fn(&Sight) -> bool) -> Sight;

    /// Waits until nothing moves and the computer has nothing to do.
    fn settle(&mut self) -> Sight {
        self.wait_until("the table to settle", |sight| sight.is_settled)
    }

    fn click_at(&mut self, pixel: Vec2) {
        self.point_at(pixel);
        self.press();
        self.release();
    }

    /// Clicks the control that has this label, as its name or written on it.
    fn click_label(&mut self, label: &str) {
        let is_ready =
            |sight: &Sight| sight.control(label).is_some_and(|control| control.is_enabled);
        let sight = self.wait_until(label, |sight| sight.is_settled && is_ready(sight));
        self.click_at(sight.control(label).unwrap().rect.center());
    }

    /// Clicks one label after another, and waits for what comes of it.
    fn click_labels(&mut self, labels: &[&str]) -> Sight {
        labels.iter().for_each(|label| self.click_label(label));
        self.settle()
    }

    /// Presses Hint until it shows the whole move.
    fn ask_for_the_move(&mut self) -> Sight {
        let has_arrow =
            |sight: &Sight| sight.marks.iter().any(|mark| matches!(mark, Mark::Hint(_)));
        loop {
            self.click_label("Hint");
            self.settle();
            let sight = self.wait_until("the hint", |sight| {
                let is_marked = sight
                    .marks
                    .iter()
                    .any(|mark| matches!(mark, Mark::Hint(_) | Mark::HintedPiece(_)));
                is_marked || !says("Looking for a hint")(sight)
            });
            if has_arrow(&sight) {
                return sight;
            }
        }
    }

    /// Pulls a disc back for this flick, and keeps hold of it.
    fn pull(&mut self, sight: &Sight, flick: Flick) {
        let Position::Chapaev(table) = sight.game.position() else { panic!("not Chapaev") };
        let from = table.layout[flick.disc].unwrap();
        self.point_at(sight.projection.screen_at(from, DISC_HEIGHT));
        self.press();
        self.point_at(pixel_for(&sight.projection, from, flick));
    }

    /// Plays with the pointer whatever the computer would at level 8, until the game is over.
    fn play_to_the_end(&mut self) -> Sight {
        let mut sight = self.settle();
        while let Some(best) =
            Computer::default().choose(&sight.game, Effort::at(level(8)), &Stop::default())
        {
            let clicks = match best.choice {
                Intent::Move(Move::Checkers(chosen)) => chosen.route().to_vec(),
                Intent::Move(chosen) => <[_; 2]>::from(chosen.ends().unwrap()).to_vec(),
                Intent::Flick(flick) => {
                    self.pull(&sight, flick);
                    self.release();
                    Vec::new()
                }
            };
            for square in clicks {
                self.click_at(sight.projection.screen_at(centre_of(square), 0.0));
            }
            let plies = sight.game.past().count();
            sight = self
                .wait_until("the move", |now| now.is_settled && now.game.past().count() > plies);
            while sight.waits_for_tap {
                let round = sight.position();
                self.click_at(sight.projection.area.min + 80.0);
                sight = self.wait_until("the next round", |now| {
                    now.is_settled && (!now.waits_for_tap || now.position() != round)
                });
            }
            sight.assert_scene_equals_position();
        }
        sight
    }
}

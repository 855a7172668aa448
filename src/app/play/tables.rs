//! Builds the endgame tables in the background: the usual ones when an ending nears, and the largest on request.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::thread::available_parallelism;

use bevy::prelude::*;
use shashki_game::{Game, Level, Player, Position, Rules};
use shashki_rules::board::Side;
use shashki_service::tables::{
    MOST_PIECES, TableFolder, USUAL_PIECES, are_usual_tables_near, pieces_solved,
};
use shashki_words::Phrase;

use super::analysis::Analysis;
use crate::app::base::{Job, Notice, Phase, Screen, Waker, platform};
use crate::app::session::Session;

pub struct TablesPlugin {
    pub folder: Option<TableFolder>,
}

impl Plugin for TablesPlugin {
    fn build(&self, app: &mut App) {
        app.add_message::<TablesRequest>();
        if let Some(folder) = self.folder.clone() {
            folder.adopt();
            let systems = (build_usual.run_if(in_state(Screen::Play)), handle_requests);
            app.insert_resource(Tables {
                folder,
                running: None,
                outcomes: Vec::new(),
                count: None,
            })
            .add_systems(Update, systems.chain().in_set(Phase::Show));
        }
    }
}

#[derive(Message, Clone, Copy)]
pub enum TablesRequest {
    /// Finds out what an earlier run has built.
    Count(Rules),
    BuildLargest(Rules),
    Stop,
}

/// It exists only where there is a folder to keep them in.
#[derive(Resource)]
pub struct Tables {
    folder: TableFolder,
    running: Option<(Build, BuildJob)>,
    /// For each variety that has been tried, how many pieces its tables have, or why they failed.
    outcomes: Vec<(Rules, Result<u32, Phrase>)>,
    /// The job that reads the stored tables of the variety that the settings show.
    count: Option<(Rules, Job<(), u32>)>,
}

type BuildJob = Job<(), Result<u32, Phrase>>;

pub struct Build {
    pub rules: Rules,
    pub pieces: u32,
    /// Several threads report, so it cannot go through the job's own reports.
    percent: Arc<AtomicU8>,
}

impl Build {
    pub fn percent(&self) -> u8 {
        self.percent.load(Ordering::Relaxed)
    }
}

impl Tables {
    pub fn running(&self) -> Option<&Build> {
        self.running.as_ref().map(|(build, _)| build)
    }

    pub fn outcome(&self, rules: Rules) -> Option<&Result<u32, Phrase>> {
        self.outcomes.iter().rfind(|(of, _)| *of == rules).map(|(_, outcome)| outcome)
    }

    pub fn is_counted(&self, rules: Rules) -> bool {
        self.count.as_ref().is_some_and(|(of, _)| *of == rules)
    }

    /// How many pieces the tables have. `None` until they are known to have at least the usual number.
    pub fn pieces(&self, rules: Rules) -> Option<u32> {
        let counted =
            self.count.iter().filter(|(of, _)| *of == rules).flat_map(|(_, job)| job.output());
        let built = self.outcome(rules).into_iter().flatten();
        counted.chain(built).copied().max().filter(|&pieces| pieces >= USUAL_PIECES)
    }

    fn begin(&mut self, rules: Rules, pieces: u32, waker: &Waker) {
        let build = Build { rules, pieces, percent: default() };
        let percent = Arc::clone(&build.percent);
        let folder = self.folder.clone();
        let window = waker.clone();
        let job = Job::spawn(waker, async move |stop, _| {
            let is_asked_for = pieces > USUAL_PIECES;
            platform::lower_priority();
            let report = |share: f32| {
                percent.store((100.0 * share) as u8, Ordering::Relaxed);
                window.wake();
            };
            let cores = available_parallelism().map_or(1, usize::from);
            Some(folder.build(rules, pieces, if is_asked_for { cores } else { 1 }, stop, &report))
        });
        self.running = Some((build, job));
    }
}

fn build_usual(
    session: Res<Session>,
    analysis: Res<Analysis>,
    mut tables: ResMut<Tables>,
    waker: Res<Waker>,
) {
    let game = session.game();
    if tables.running.is_none()
        && tables.outcome(Rules::default()).is_none()
        && will_be_needed(game, game.tree.position(session.view()), analysis.is_on)
    {
        tables.begin(Rules::default(), USUAL_PIECES, &waker);
    }
}

/// They cost a minute of work, so a child who plays the lower levels never has them built.
pub fn will_be_needed(game: &Game, shown: &Position, is_analysed: bool) -> bool {
    let is_strongest = |side| game.players[side] == Player::Computer(Level::STRONGEST);
    let is_played = !game.is_finished() && Side::BOTH.into_iter().any(is_strongest);
    (is_analysed || is_played) && are_usual_tables_near(shown)
}

fn handle_requests(
    mut requests: MessageReader<TablesRequest>,
    mut tables: ResMut<Tables>,
    mut notice: ResMut<Notice>,
    waker: Res<Waker>,
) {
    for &request in requests.read() {
        match request {
            TablesRequest::Count(rules) => {
                let job = Job::spawn(&waker, async move |_, _| Some(pieces_solved(rules)));
                tables.count = Some((rules, job));
            }
            TablesRequest::BuildLargest(rules) => tables.begin(rules, MOST_PIECES, &waker),
            TablesRequest::Stop => {
                tables.running = None;
                // The build may have finished the smaller tables.
                tables.count = None;
            }
        }
    }
    if let Some((build, job)) = &tables.running
        && let Some(outcome) = job.output().cloned()
    {
        if let Err(why) = &outcome {
            *notice = why.clone().into();
        }
        let rules = build.rules;
        tables.outcomes.push((rules, outcome));
        tables.running = None;
    }
}

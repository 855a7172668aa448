//! Start-up, frame rates and idle load in a real 1280x720 window. It reads Linux's `/proc`.

use std::time::{Duration, Instant};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use shashki::app::base::Redraw;
use shashki::app::base::settings::{Quality, Settings};
use shashki::app::scene::{BoardArea, OrbitCamera};
use shashki::app::screens::navigation::Navigate;
use shashki::app::{ShashkiPlugin, engine_plugins};

const WARM_UP: Duration = Duration::from_secs(3);

#[derive(Resource)]
struct Launched(Instant);

#[derive(Clone, Copy, Debug)]
enum Trial {
    Orbit(Quality),
    Idle,
}

impl Trial {
    /// Taking the first reading wakes the game for one frame, which a longer idle spell dilutes.
    fn spell(self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Idle) { 30 } else { 10 })
    }
}

const TRIALS: [Trial; 3] = [Trial::Orbit(Quality::Full), Trial::Orbit(Quality::Low), Trial::Idle];

struct Reading {
    when: Instant,
    frames: u32,
    processor_seconds: f32,
}

#[derive(Default)]
struct Progress {
    trial: usize,
    began: Option<Instant>,
    first_reading: Option<Reading>,
}

fn main() {
    let launched = Launched(Instant::now());
    let mut app = App::new();
    app.add_plugins((engine_plugins(), ShashkiPlugin::default()))
        .insert_resource(launched)
        .add_systems(First, (report_start_up, run_trials).chain())
        .run();
}

/// The menu has been drawn once the frame that laid it out is over.
fn report_start_up(
    mut commands: Commands,
    launched: Option<Res<Launched>>,
    area: Res<BoardArea>,
    mut go: MessageWriter<Navigate>,
) {
    if let (Some(launched), Some(_)) = (launched, area.0) {
        println!("the menu is up after {:.2} s", launched.0.elapsed().as_secs_f32());
        commands.remove_resource::<Launched>();
        go.write(Navigate::Start);
    }
}

fn run_trials(world: &mut World, mut progress: Local<Progress>) {
    if world.contains_resource::<Launched>() {
        return;
    }
    let Some(&trial) = TRIALS.get(progress.trial) else { return };
    if let Trial::Orbit(quality) = trial {
        world
            .resource_mut::<Settings>()
            .map_unchanged(|settings| &mut settings.quality)
            .set_if_neq(quality);
        world.resource_mut::<OrbitCamera>().orbit(Vec2::X * 0.02);
        world.resource_mut::<Redraw>().request();
    }
    let began = *progress.began.get_or_insert_with(|| wake_after(world, WARM_UP));
    let now = Reading {
        when: Instant::now(),
        frames: world.resource::<FrameCount>().0,
        processor_seconds: processor_seconds(),
    };
    match &progress.first_reading {
        None if began.elapsed() >= WARM_UP => {
            wake_after(world, trial.spell());
            progress.first_reading = Some(now);
        }
        Some(first) if first.when.elapsed() >= trial.spell() => {
            let seconds = first.when.elapsed().as_secs_f32();
            let (frames, load) = (
                now.frames - first.frames,
                (now.processor_seconds - first.processor_seconds) / seconds,
            );
            println!(
                "{trial:?}: {frames} frames, {:.1} a second, {:.1}% of a core",
                frames as f32 / seconds,
                100.0 * load
            );
            *progress = Progress { trial: progress.trial + 1, ..default() };
            if progress.trial == TRIALS.len() {
                world.write_message(AppExit::Success);
            }
        }
        _ => {}
    }
}

/// Returns the time from which the wait is counted.
fn wake_after(world: &World, wait: Duration) -> Instant {
    let (event_loop, now) = ((**world.resource::<EventLoopProxyWrapper>()).clone(), Instant::now());
    std::thread::spawn(move || {
        std::thread::sleep(wait);
        event_loop.send_event(WinitUserEvent::WakeUp)
    });
    now
}

/// User and system time of all threads, which the kernel counts in hundredths of a second.
fn processor_seconds() -> f32 {
    let stat = std::fs::read_to_string("/proc/self/stat").expect("Linux");
    stat.split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f32>().expect("a count") / 100.0)
        .sum()
}

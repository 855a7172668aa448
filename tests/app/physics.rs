//! The flick that the player sees, tick by tick in bevy_rapier2d.

use bevy::prelude::*;
use bevy_rapier2d::prelude::{MassModifiedMessage, Velocity};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use shashki::app::games::chapaev::physics::{self, Body};
use shashki_game::physics::{TICK, forecast};
use shashki_learn::Curriculum;
use shashki_rules::chapaev::table::{DECELERATION, RADIUS, RESTITUTION, TOP_SPEED};
use shashki_rules::chapaev::{Disc, Flick, Layout, Position};

/// The place and the velocity of each disc that is still on the board.
type Moment = Vec<(Disc, Vec2, Vec2)>;

fn bench() -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, physics::plugin));
    app.edit_schedule(physics::Tick, |schedule| {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    });
    app.finish();
    app.update();
    app
}

/// Every tick of a flick, and where it ended.
fn film(app: &mut App, layout: &Layout, flick: Flick) -> (Vec<Moment>, Layout) {
    film_table(app, &Position::solo(*layout, default()), flick)
}

fn film_table(app: &mut App, table: &Position, flick: Flick) -> (Vec<Moment>, Layout) {
    let world = app.world_mut();
    physics::launch(world, table, flick);
    let mut bodies = world.query::<(&Body, &Transform, &Velocity)>();
    let (mut moments, mut stopped) = (Vec::new(), false);
    loop {
        let now = bodies
            .iter(world)
            .map(|(body, at, velocity)| (body.disc, at.translation.truncate(), velocity.linear));
        moments.push(now.collect());
        if stopped {
            break;
        }
        stopped = physics::advance(world, 1);
        assert!(
            moments.len() as f32 * TICK < TOP_SPEED / DECELERATION + 1.0,
            "{flick:?} never stops"
        );
    }
    let rest = physics::places(world, 0.0).into_iter().collect();
    physics::clear(world);
    (moments, rest)
}

fn laid_out(places: &[Vec2]) -> (Layout, Vec<Disc>) {
    (Disc::all().zip(places.iter().copied()).collect(), Disc::all().take(places.len()).collect())
}

fn velocity_of(moment: &Moment, disc: Disc) -> Vec2 {
    moment.iter().find(|(other, ..)| *other == disc).unwrap().2
}

#[test]
fn a_free_disc_slides_as_far_as_friction_allows() {
    let mut app = bench();
    let (layout, discs) = laid_out(&[Vec2::ZERO]);
    for speed in 1..=15 {
        let (_, rest) = film(&mut app, &layout, Flick::new(discs[0], 45.0, speed as f32));
        let expected = (speed as f32).powi(2) / (2.0 * DECELERATION);
        assert!((rest[discs[0]].unwrap().length() / expected - 1.0).abs() < 0.02, "{speed}");
    }
}

#[test]
fn a_hit_meets_the_closed_forms() {
    let mut app = bench();
    let (mut worst_speed, mut worst_angle) = (0.0_f32, 0.0_f32);
    for (speed, tenths, phase) in
        (1..=30).flat_map(|s| (0..=8).flat_map(move |t| (0..5).map(move |p| (s, t, p))))
    {
        // The phases put the contact at different points within a step.
        let (speed, run_up) = (speed as f32, 0.004 * speed as f32 + 0.016 + 0.003 * phase as f32);
        let line_of_centres = Vec2::from_angle((tenths as f32 / 10.0).asin());
        let start = Vec2::new(2.0, 3.0);
        let (layout, discs) =
            laid_out(&[start, start + Vec2::X * run_up + line_of_centres * 2.0 * RADIUS]);
        let (moments, _) = film(&mut app, &layout, Flick::new(discs[0], 0.0, speed));

        // The layout has rounded the places, so the closed form is worked from it.
        let apart = layout[discs[1]].unwrap() - start;
        let line_of_centres = Vec2::from_angle((apart.y / (2.0 * RADIUS)).asin());
        let run_up = apart.x - 2.0 * RADIUS * line_of_centres.x;
        let impact = (speed * speed - 2.0 * DECELERATION * run_up).sqrt();
        let expected = line_of_centres * impact * line_of_centres.x * (1.0 + RESTITUTION) / 2.0;
        let fastest = |a: &&Moment, b: &&Moment| {
            velocity_of(a, discs[1]).length().total_cmp(&velocity_of(b, discs[1]).length())
        };
        let parted = moments.iter().take(30).max_by(fastest).unwrap();
        let target = velocity_of(parted, discs[1]);
        worst_speed = worst_speed.max((target.length() / expected.length() - 1.0).abs());
        worst_angle = worst_angle.max(target.angle_to(expected).abs().to_degrees());
        let striker = velocity_of(parted, discs[0]).distance(Vec2::X * impact - expected);
        assert!(striker < 0.05 * speed, "the striker is {striker} out at {speed}, {tenths}");
    }
    println!("worst speed {:.1}%, worst angle {worst_angle:.2}°", 100.0 * worst_speed);
    assert!(worst_speed < 0.05 && worst_angle < 1.5);
}

#[test]
fn full_power_goes_through_a_row_of_three() {
    let (layout, discs) = laid_out(&[1.0, 3.0, 4.0, 5.0].map(|y| Vec2::new(4.0, y)));
    let (moments, rest) = film(&mut bench(), &layout, Flick::new(discs[0], 90.0, TOP_SPEED));
    assert_sound(&moments);
    assert!(discs.iter().all(|&disc| rest[disc] != layout[disc]));
    assert_eq!(rest[discs[3]], None);
}

#[track_caller]
fn assert_sound(moments: &[Moment]) {
    let energy = |moment: &Moment| {
        moment.iter().map(|(.., velocity)| velocity.length_squared()).sum::<f32>()
    };
    for [before, after] in moments.array_windows() {
        assert!(energy(after) <= energy(before), "energy rose: {before:?} {after:?}");
        // No disc travels a radius in a tick, so one that passed through another would be seen in it.
        for (index, (_, here, _)) in after.iter().enumerate() {
            assert!(
                after[..index]
                    .iter()
                    .all(|(_, there, _)| here.distance(*there) > 2.0 * RADIUS - 0.03),
                "{after:?}"
            );
        }
    }
}

#[test]
fn a_thousand_flicks_are_sound_and_match_their_forecasts() {
    let (mut app, mut rng) = (bench(), Xoshiro256PlusPlus::seed_from_u64(1));
    let (mut layout, mut agreed, mut hits) = (Layout::default(), 0, 0);
    for _ in 0..1000 {
        if layout.discs().count() < 9 {
            let length =
                [shashki_rules::chapaev::Length::Full, shashki_rules::chapaev::Length::Short]
                    [rng.random_range(0..2)];
            layout = shashki_rules::chapaev::Position::start(shashki_rules::chapaev::Rules {
                length,
                ..default()
            })
            .layout;
        }
        let [(disc, from), (_, to)] = [(); 2].map(|()| layout.discs().choose(&mut rng).unwrap());
        let flick = Flick::along(disc, to - from, rng.random_range(1.0..=TOP_SPEED))
            .with_aim_error(8.0, &mut rng);
        let (moments, rest) = film(&mut app, &layout, flick);
        assert_sound(&moments);
        let foreseen = forecast(&Position::solo(layout, default()), flick).rest;
        agreed +=
            usize::from(Disc::all().all(|disc| rest[disc].is_some() == foreseen[disc].is_some()));
        hits += usize::from(Disc::all().any(|other| other != disc && rest[other] != layout[other]));
        layout = rest;
    }
    println!("{hits} flicks hit something, and {agreed} forecasts named the discs that fell");
    assert!(hits > 700 && agreed >= 980);
}

#[test]
fn flicks_among_pegs_rails_and_heavy_discs_match_their_forecasts() {
    let (mut app, mut rng) = (bench(), Xoshiro256PlusPlus::seed_from_u64(1));
    let (mut flicks, mut agreed, mut near) = (0, 0, 0);
    for shot in &Curriculum::built_in().trick_shots {
        for _ in 0..10 {
            let speed = rng.random_range(5.0..=TOP_SPEED);
            let flick = Flick { speed, ..shot.solution[0] }.with_aim_error(15.0, &mut rng);
            let (moments, rest) = film_table(&mut app, &shot.start, flick);
            let clearance = |&(_, place, _): &(_, Vec2, _)| shot.start.equipment.clearance(place);
            assert!(
                moments.iter().flatten().all(|disc| clearance(disc) > RADIUS - 0.03),
                "{shot} {flick}"
            );
            let foreseen = forecast(&shot.start, flick).rest;
            flicks += 1;
            agreed += usize::from(rest.is_within(f32::INFINITY, &foreseen));
            near += usize::from(rest.is_within(0.1, &foreseen));
        }
    }
    println!(
        "of {flicks} forecasts, {agreed} named the discs that fell, and {near} every place to 0.1"
    );
    assert!(agreed >= 594 && near >= 570);
}

#[test]
fn a_flick_leaves_no_messages_of_rapiers_behind() {
    let mut app = bench();
    let (layout, discs) = laid_out(&[Vec2::new(4.0, 1.0), Vec2::new(4.0, 3.0)]);
    film(&mut app, &layout, Flick::new(discs[0], 90.0, 10.0));
    assert!(app.world().resource::<Messages<MassModifiedMessage>>().is_empty());
}

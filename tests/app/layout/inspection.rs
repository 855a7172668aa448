//! Holds what is on the screen now to the standard, at each size and in each language.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, NodeId, Role};
use bevy_egui::{EguiContext, egui};
use shashki::app::base::Screen;
use shashki::app::screens::back::Subscreen;
use shashki_words::Language;

use super::pseudo::pseudo_language;
use super::standard::Frame;
use crate::support::*;

pub const PHONE: Vec2 = Vec2::new(390.0, 844.0);
const SIZES: [Vec2; 6] = [
    Vec2::new(360.0, 640.0),
    PHONE,
    Vec2::new(844.0, 390.0),
    Vec2::new(800.0, 600.0),
    Vec2::new(1280.0, 720.0),
    Vec2::new(3840.0, 2160.0),
];

/// Each fault, with the places where it was seen.
#[derive(Default)]
pub struct Faults(BTreeMap<String, Vec<String>>);

impl Faults {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(fault, places)| {
            writeln!(f, "{fault}: {} ({} times)", places[0], places.len())
        })
    }
}

#[track_caller]
pub fn assert_meets_standard(table: &mut Headless) {
    let mut faults = Faults::default();
    table.settle();
    inspect(table, &mut faults);
    assert!(faults.is_empty(), "{faults}");
}

/// It leaves the window as it found it.
pub fn inspect(table: &mut Headless, faults: &mut Faults) {
    let window = table.frame().projection.window;
    let settings = table.settings().clone();
    let page = *table.resource::<Subscreen>();
    let screen = *table.resource::<State<Screen>>().get();
    touch(table);
    table.settings().interface_scale = default();
    for language in [Language::English, Language::Russian, pseudo_language()] {
        table.settings().language = Some(language);
        let mut ids = HashMap::new();
        for size in SIZES {
            table.resize(size.x, size.y);
            // A large window has no need of some pages, and closes them.
            if *table.resource::<Subscreen>() != page {
                table.write(page);
                table.settle();
            }
            let frame = Frame::read(table);
            let mut found = frame.faults();
            if language == Language::English {
                found.extend(frame.faint_text(table));
            } else if language == pseudo_language() {
                found.extend(frame.english_words());
            }
            for (announcement, id) in frame.announcements() {
                if *ids.entry(announcement.clone()).or_insert(id) != id {
                    found.push(format!("the window's size changes the id of {announcement}"));
                }
            }
            if language == Language::English && (size == SIZES[0] || size == SIZES[4]) {
                found.extend(missed_by_tab(table, &frame));
            }
            for fault in found {
                faults.0.entry(fault).or_default().push(format!("{screen:?} {page:?} at {size}"));
            }
        }
    }
    *table.settings() = settings;
    table.resize(window.x, window.y);
    table.write(page);
    table.settle();
}

/// Lines of moves are as high as a finger needs once the screen has been touched.
fn touch(table: &mut Headless) {
    for phase in [TouchPhase::Started, TouchPhase::Canceled] {
        let position = Vec2::NEG_ONE;
        table.send(TouchInput { phase, position, window: table.window, force: None, id: 1 });
    }
}

fn missed_by_tab(table: &mut Headless, frame: &Frame) -> Vec<String> {
    let takes_focus =
        frame.controls().filter(|control| control.node.supports_action(Action::Focus));
    let mut missed: HashMap<NodeId, _> =
        takes_focus.map(|control| (control.id, &control.name)).collect();
    // A list makes more rows as the focus scrolls it.
    for _ in 0..missed.len() + 40 {
        table.keys(&[KeyCode::Tab]);
        // A list scrolls to the focus in one frame, and has its next row in the one after.
        table.frame();
        table.frame();
        let focus = tree(table.app.world_mut()).unwrap().focus;
        missed.remove(&focus);
        if missed.is_empty() {
            break;
        }
    }
    // The lobby moves on by itself, and a control that has gone meanwhile was not missed. A list's
    // rows also go as it scrolls, so they still count.
    let now = Frame::read(table);
    let is_row = |id| frame.controls().any(|was| was.id == id && was.node.role() == Role::ListItem);
    missed.retain(|&id, _| is_row(id) || now.controls().any(|control| control.id == id));
    let world = table.app.world_mut();
    let mut context = world.query::<&mut EguiContext>().single_mut(world).unwrap();
    context.get_mut().memory_mut(egui::Memory::stop_text_input);
    missed.values().map(|name| format!("Tab misses {name:?}")).collect()
}

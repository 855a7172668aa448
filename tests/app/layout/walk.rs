//! Presses every control of the menu once, and inspects each new set of controls that it finds.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, NodeId, Role};
use shashki::app::base::settings::Settings;
use shashki::app::base::{ChangeRoster, Dialog, RosterFile, Screen};
use shashki::app::play::analysis::Analysis;
use shashki::app::play::review::Reviewer;
use shashki::app::screens::back::GoBack;
use shashki::app::screens::navigation::Navigate;
use shashki_learn::RosterChange;

use super::inspection::{Faults, PHONE, inspect};
use super::standard::Frame;
use crate::support::*;

/// A way that leads somewhere else than before is given up after so many tries.
const MOST_SURPRISES: u8 = 4;

/// The name of a screen or a dialog, such as that of a game or a lesson.
type Name = String;

/// What is shown, told by its name and its controls.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Place {
    name: Name,
    controls: BTreeSet<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Way {
    Press(NodeId),
    Back,
}

pub struct Walk {
    pub table: Headless,
    pub faults: Faults,
    pub screens: HashSet<Screen>,
    settings: Settings,
    /// The enabled controls of each place that has been inspected, in reading order.
    places: HashMap<Place, Vec<NodeId>>,
    pressed: HashSet<(Name, NodeId)>,
    /// Where each way from a place led the last time, and how often that has changed.
    ways: HashMap<(Place, Way), (Place, u8)>,
    /// The same from anywhere on a screen, as a guess for a place that it has not been taken from.
    guesses: HashMap<(Name, Way), Place>,
}

impl Walk {
    pub fn new(mut table: Headless) -> Self {
        table.resize(PHONE.x, PHONE.y);
        Self {
            settings: table.settings().clone(),
            table,
            faults: default(),
            screens: default(),
            places: default(),
            pressed: default(),
            ways: default(),
            guesses: default(),
        }
    }

    /// `begin` brings something onto the screen. It is called again for as long as that leads to
    /// controls that have not been pressed.
    pub fn explore_from(&mut self, begin: impl Fn(&mut Headless)) {
        loop {
            let before = self.pressed.len();
            // Whatever `begin` types must not go to a dialog that the walk has ended in.
            self.table.write(shashki::app::base::Action::CloseDialog);
            self.table.write(Navigate::Title);
            self.table.settle();
            begin(&mut self.table);
            self.explore();
            if self.pressed.len() == before {
                return;
            }
        }
    }

    /// Goes on from what is shown now, until it knows no way to a control that it has not pressed.
    fn explore(&mut self) {
        let mut here = self.arrive();
        while let Some(way) = self.next_way(&here) {
            match way {
                Way::Press(id) => {
                    self.pressed.insert((here.name.clone(), id));
                    self.table.request(id, Action::Click, None);
                }
                Way::Back => self.table.write(GoBack),
            }
            let there = self.arrive();
            self.guesses.insert((here.name.clone(), way), there.clone());
            let (expected, surprises) = self.ways.entry((here, way)).or_insert((there.clone(), 0));
            *surprises += u8::from(std::mem::replace(expected, there.clone()) != there);
            here = there;
        }
    }

    /// A changed setting is inspected and then undone, so that the walk stays in English and never
    /// waits for a strong computer.
    fn arrive(&mut self) -> Place {
        let place = self.look();
        self.name_new_player();
        let panel_folded = self.table.settings().panel_folded;
        let usual = Settings { panel_folded, ..self.settings.clone() };
        if *self.table.settings() == usual {
            return place;
        }
        *self.table.settings() = usual;
        self.look()
    }

    /// Otherwise a study of their game would show its tag, such as "Player 3", as the text it is.
    fn name_new_player(&mut self) {
        let roster = &self.table.resource::<RosterFile>().contents;
        if let (id, None) = (roster.current, roster.typed_name(roster.current)) {
            self.table.write(ChangeRoster(RosterChange::Rename(id, format!("Ученик {}", id.0))));
            self.table.settle();
        }
    }

    fn look(&mut self) -> Place {
        self.table.settle();
        // Its lines come and go by the clock, and the walk is to be the same each time.
        if self.table.resource::<Analysis>().is_on {
            self.table.write(shashki::app::base::Action::Analyse);
            self.table.settle();
        }
        while self.table.resource::<Reviewer>().progress().is_some() {
            self.table.settle();
        }
        // Its other button would write a file outside the test's folder.
        let is_path = matches!(self.table.resource::<Dialog>(), Dialog::TypePath { .. });
        let frame = Frame::read(&mut self.table);
        let controls = frame.controls().filter(|control| {
            control.node.role() != Role::ListItem || control.node.supports_action(Action::Focus)
        });
        let place = Place {
            name: frame.name.clone(),
            controls: controls.clone().map(|control| control.id).collect(),
        };
        let screen = *self.table.resource::<State<Screen>>().get();
        let enabled = controls.filter(|control| !control.node.is_disabled() && !is_path);
        let is_new = self
            .places
            .insert(place.clone(), enabled.map(|control| control.id).collect())
            .is_none();
        self.screens.insert(screen);
        if is_new {
            inspect(&mut self.table, &mut self.faults);
        }
        place
    }

    fn untried(&self, place: &Place) -> Option<Way> {
        let is_new = |id: &&NodeId| !self.pressed.contains(&(place.name.clone(), **id));
        let has_gone_back = self.ways.contains_key(&(place.clone(), Way::Back));
        let press = self.places[place].iter().find(is_new).copied().map(Way::Press);
        press.or((!has_gone_back).then_some(Way::Back))
    }

    /// The first step of the shortest known way to something untried.
    fn next_way(&self, here: &Place) -> Option<Way> {
        let mut reached = HashSet::from([here]);
        let mut queue = VecDeque::from([(here, None)]);
        while let Some((place, first)) = queue.pop_front() {
            if let Some(way) = self.untried(place) {
                return first.or(Some(way));
            }
            for way in self.places[place].iter().copied().map(Way::Press).chain([Way::Back]) {
                let there = match self.ways.get(&(place.clone(), way)) {
                    Some((there, surprises)) => Some(there).filter(|_| *surprises < MOST_SURPRISES),
                    None => self.guesses.get(&(place.name.clone(), way)),
                };
                if let Some(there) = there.filter(|there| reached.insert(there)) {
                    queue.push_back((there, first.or(Some(way))));
                }
            }
        }
        None
    }
}

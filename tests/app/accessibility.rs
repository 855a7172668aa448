//! Every screen and dialog as a screen reader finds it, in each shape of window and each language.

#[path = "../../crates/words/src/tests/pseudo.rs"]
mod pseudo;

use std::collections::{BTreeSet, HashMap};

use bevy::a11y::{AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{self, Action as Verb, NodeId, Role, TreeId};
use kittest::AccessKitNode;
use shashki::app::base::{Action, ChangeRoster, Dialog, FilePurpose, Question, RosterFile};
use shashki::app::screens::files::FileRequest;
use shashki::app::screens::game_list::ListRequest;
use shashki::app::screens::navigation::Navigate;
use shashki::app::screens::tutor::Course;
use shashki::app::session::OpenGame;
use shashki_game::{Kind, PersonId};
use shashki_learn::RosterChange;
use shashki_words::{Language, Phrase, say};

use crate::support::*;

const DESKTOP: Vec2 = Vec2::new(1280.0, 720.0);
const PHONE: Vec2 = Vec2::new(390.0, 844.0);

/// Its names and comments are not in English, so that they cannot be taken for the menu's words.
const TWO_GAMES: &str = r#"
[White "Иванов"] [Black "Петров"] [Event "Клуб"] [GameType "25"] [Result "2-0"]
1. c3-d4 {Начало} (1. g3-h4 b6-a5) f6-g5 2. b2-c3 g7-f6 2-0

[White "Петров"] [Black "Иванов"] [Event "Клуб"] [GameType "25"] [Result "1-1"]
1. c3-b4 b6-a5 1-1
"#;

/// What one screen or dialog showed.
struct Visit {
    screen: String,
    sight: Sight,
    /// Each control of the dialog, or of the screen if no dialog is open.
    controls: Vec<Spoken>,
}

/// A control as a screen reader announces it.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Announcement {
    role: Role,
    name: String,
    group: Option<String>,
}

struct Spoken {
    announcement: Announcement,
    control: Control,
}

struct Tour {
    table: Headless,
    language: Language,
    is_phone: bool,
    visits: Vec<Visit>,
}

fn tour(window: Vec2, language: Language) -> Vec<Visit> {
    let home = tempfile::tempdir().unwrap();
    let mut table = Headless::new(bare_app(None, Some(home.path())));
    table.settings().language = Some(language);
    table.resize(window.x, window.y);
    let mut tour = Tour { table, language, is_phone: window == PHONE, visits: Vec::new() };
    tour.before_a_game();
    tour.games();
    tour.lists();
    tour.study();
    tour.dialogs();
    tour.visits
}

impl Tour {
    fn go(&mut self, screen: &str, message: impl Message) {
        self.table.write(message);
        self.look(screen);
    }

    /// Clicks the control with this name, and looks at what comes of it.
    fn click(&mut self, screen: &str, name: Phrase) {
        self.table.click_label(&name.in_language(self.language));
        self.look(&format!("{screen}, after {name}"));
    }

    /// Clicks a control that only an upright window has.
    fn unfold(&mut self, name: Phrase) {
        if self.is_phone {
            self.table.click_labels(&[&name.in_language(self.language)]);
        }
    }

    /// Reads the tree with the library that AccessKit's adapters for screen readers are built on.
    fn look(&mut self, screen: &str) {
        let sight = self.table.settle();
        let state = kittest::State::new(tree(self.table.app.world_mut()).unwrap());
        let nodes = with_descendants(state.root());
        let dialog = nodes.iter().find(|node| node.role() == Role::Dialog && node.is_modal());
        assert_eq!(dialog.is_some(), self.table.resource::<Dialog>().is_open(), "{screen}");
        let spoken = |node: AccessKitNode| {
            let control = sight.controls.iter().find(|control| control.id == node.locate().0)?;
            assert_eq!(node.label().as_ref(), Some(&control.name), "{screen}");
            let ancestors = std::iter::successors(node.parent(), AccessKitNode::parent);
            let group = ancestors.filter_map(|ancestor| ancestor.label()).next();
            let announcement = Announcement { role: node.role(), name: node.label()?, group };
            (node.role() != Role::ScrollBar)
                .then(|| Spoken { announcement, control: control.clone() })
        };
        let top = with_descendants(dialog.copied().unwrap_or(state.root()));
        let controls: Vec<_> = top.into_iter().filter_map(spoken).collect();
        assert!(!controls.is_empty(), "{screen}");
        self.visits.push(Visit { screen: screen.to_owned(), sight, controls });
    }

    fn before_a_game(&mut self) {
        self.look("title");
        self.table.write(ChangeRoster(RosterChange::Add));
        // A game's tags are stored text, and for a player with no name they hold an English one.
        for (id, name) in [(0, "Аня"), (1, "Боря")] {
            self.table.write(ChangeRoster(RosterChange::Rename(PersonId(id), name.to_owned())));
        }
        self.go("people", Navigate::People);
        for kind in Kind::ALL {
            self.go(&format!("{kind:?} lessons"), Navigate::Lessons(kind));
            self.go(&format!("{kind:?} opponents"), Navigate::NewGame(kind));
            self.click(&format!("{kind:?}"), say!("options"));
            self.click(&format!("{kind:?}"), say!("opponents"));
        }
        self.click("new game", say!("friend"));
        self.go("editor", Navigate::Edit(Box::new(CHECKERS.start())));
        self.go("lesson", Navigate::Learn(Course::Lesson(0)));
        self.go("puzzle", Navigate::Puzzle);
        self.go("invite", Navigate::Lobby(Kind::Chapaev));
        self.click("lobby", say!("lobby-join-tab"));
    }

    fn games(&mut self) {
        for kind in Kind::ALL {
            self.go(&format!("easy {kind:?}"), Navigate::StartEasy(kind));
        }
        for (rules, first) in [(chapaev(), "d1 90 3"), (corners(), "c3-c4"), (CHECKERS, "c3-d4")] {
            let mut contest = as_contest(game(rules, ""));
            self.table.resource::<RosterFile>().contents.seat(&mut contest);
            self.table.write(Navigate::Open(Box::new(OpenGame::begin(contest)), None));
            self.table.settle();
            self.table.enter(first);
            self.look(&format!("{:?}", rules.kind()));
        }
        self.click("game", say!("fold"));
        self.click("game", say!("unfold"));
        self.unfold(say!("moves"));
        self.look("moves");
        self.click("game", say!("rules"));
        self.click("game", say!("file"));
        self.unfold(say!("moves"));
        self.go("confirm", Action::Resign);
        self.click("finale", say!("resign"));
        self.click("finale", say!("close"));
        self.table.click_label(&say!("review").in_language(self.language));
        let graph = say!("review-graph").in_language(self.language);
        self.table.wait_until("the review", |sight| sight.control(&graph).is_some());
        self.look("review");
    }

    fn lists(&mut self) {
        self.go("my games", Navigate::SavedGames);
        self.click("my games", say!("my-games-select"));
        self.click("my games", say!("my-games-select-all"));
        self.click("my games", say!("counted", name = say!("delete"), count = 3_u8));
        self.click("my games", say!("counted", name = say!("deleted-title"), count = 3_u8));
        self.go("a file's games", FileRequest::Read(TWO_GAMES.to_owned()));
        self.unfold(say!("list-filters"));
        self.go("a file's chosen game", ListRequest::Choose(0));
    }

    fn study(&mut self) {
        self.go("study", ListRequest::Open(0));
        for tab in
            [say!("study-details"), say!("study-explorer"), say!("file"), say!("study-notes")]
        {
            self.click("study", tab);
        }
        self.click("study", say!("study-print"));
        self.click("study", say!("print-add"));
    }

    fn dialogs(&mut self) {
        let question = Question::new(say!("ask-go-home")).answer(say!("delete"), Action::Skip);
        let dialogs = [
            ("settings", Dialog::Settings),
            ("keys", Dialog::Keys),
            ("conditions", Dialog::Conditions),
            ("reading", Dialog::Reading),
            ("message", Dialog::Message(say!("file-no-games"))),
            ("system's files", Dialog::SystemFiles),
            ("path", Dialog::TypePath { purpose: FilePurpose::Open, suggestion: String::new() }),
            ("question", Dialog::Ask(question)),
            ("whose games", Dialog::WhoseGames),
            ("puzzles", Dialog::Puzzles),
        ];
        for (name, dialog) in dialogs {
            self.table.app.insert_resource(dialog);
            self.look(name);
        }
    }
}

fn with_descendants(node: AccessKitNode) -> Vec<AccessKitNode> {
    [node].into_iter().chain(node.children().flat_map(with_descendants)).collect()
}

impl Visit {
    fn ids_by_announcement(&self) -> HashMap<&Announcement, NodeId> {
        self.controls.iter().map(|spoken| (&spoken.announcement, spoken.control.id)).collect()
    }

    /// Rows and moves are left out, since how many of them are in sight depends on the text above.
    fn ids(&self) -> Vec<(NodeId, Role)> {
        let controls = self.controls.iter().map(|spoken| &spoken.control);
        let is_fixed = |control: &&Control| {
            control.role != Role::ListItem && (control.takes_focus || !control.is_enabled)
        };
        controls.filter(is_fixed).map(|control| (control.id, control.role)).collect()
    }

    /// Each control must be in the window or scroll into it, lie under no other, and be announced
    /// unlike any other.
    fn faults(&self) -> Vec<String> {
        let window = Rect::from_corners(Vec2::ZERO, self.sight.projection.window);
        let mut faults = Vec::new();
        for (place, Spoken { announcement, control }) in self.controls.iter().enumerate() {
            let mut fault = |what: &str| {
                faults
                    .push(format!("{} at {}: {announcement:?} {what}", self.screen, window.max.x));
            };
            let room = control.clip.intersect(window);
            let middle = control.rect.center();
            let is_its_bar = |bar: &Control| {
                bar.role == Role::ScrollBar && room.inflate(20.0).contains(bar.rect.center())
            };
            let scrolls = self.sight.controls.iter().any(is_its_bar);
            let reached = if scrolls { middle.with_y(room.center().y) } else { middle };
            if room.is_empty() || !room.contains(reached) {
                fault("is out of reach");
            }
            for later in &self.controls[place + 1..] {
                let cover = later.control.rect.intersect(later.control.clip);
                if room.contains(middle) && !cover.is_empty() && cover.contains(middle) {
                    fault("is covered");
                }
                if later.announcement == *announcement {
                    fault("has a twin");
                }
            }
        }
        faults
    }
}

#[test]
fn every_control_has_a_role_a_name_and_an_id_that_no_window_or_language_changes() {
    let [english, russian] = [Language::English, Language::Russian]
        .map(|language| [DESKTOP, PHONE].map(|window| tour(window, language)));
    let visits = english.iter().chain(&russian).flatten();
    let mut faults = Vec::from_iter(visits.flat_map(Visit::faults));
    for [desktop, phone] in [&english, &russian] {
        for (wide, upright) in desktop.iter().zip(phone) {
            let upright_ids = upright.ids_by_announcement();
            let mut in_both = wide.ids_by_announcement();
            in_both.retain(|announcement, _| upright_ids.contains_key(announcement));
            assert!(!in_both.is_empty(), "{}", wide.screen);
            for (announcement, id) in in_both {
                if id != upright_ids[announcement] {
                    faults.push(format!("{}: the window changes {announcement:?}", wide.screen));
                }
            }
        }
    }
    for (english, russian) in english.iter().flatten().zip(russian.iter().flatten()) {
        if english.ids() != russian.ids() {
            faults.push(format!("{}: the language changes the ids", english.screen));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_longer_language_leaves_no_english_and_every_control_within_reach() {
    // The names of languages, of keys and of formats are the same in any language.
    let untranslated = "English Ctrl Shift Enter Esc Tab Home End Page Down Delete PDF PNG SVG";
    let mut faults = BTreeSet::new();
    for visit in
        [DESKTOP, PHONE].into_iter().flat_map(|window| tour(window, pseudo::pseudo_language()))
    {
        faults.extend(visit.faults());
        let names = visit.sight.controls.iter().map(|control| &control.name);
        for text in visit.sight.labels.iter().map(|label| &label.text).chain(names) {
            let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
            if words
                .any(|word| word.len() > 2 && !untranslated.split(' ').any(|known| known == word))
            {
                faults.insert(format!("{text:?} is English"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn controls_tell_their_state_and_obey_a_screen_reader() {
    let mut table = Headless::playing(game(CHECKERS, ""));
    let mut click = |name: &str| {
        let target_node = table.settle().control(name).unwrap().id;
        let request = accesskit::ActionRequest {
            action: Verb::Click,
            target_tree: TreeId::ROOT,
            target_node,
            data: None,
        };
        table.write(ActionRequest(request));
        table.settle()
    };
    let state =
        |sight: &Sight, name| sight.control(name).map(|control| (control.role, control.is_on));

    let panel = click("Rules");
    assert_eq!(state(&panel, "Rules"), Some((Role::Tab, Some(true))));
    assert_eq!(state(&panel, "Moves"), Some((Role::Tab, Some(false))));
    assert_eq!(state(&panel, "Hint"), Some((Role::Button, None)));
    assert!(
        panel.control("Hint").unwrap().is_enabled && !panel.control("Undo").unwrap().is_enabled
    );
    assert_eq!(
        state(&click("View from above"), "View from above"),
        Some((Role::Button, Some(true)))
    );

    let settings = click("Settings");
    assert_eq!(state(&settings, "Walnut"), Some((Role::RadioButton, Some(true))));
    assert_eq!(state(&settings, "No sound"), Some((Role::CheckBox, Some(false))));
    assert_eq!(state(&click("No sound"), "No sound"), Some((Role::CheckBox, Some(true))));
    assert_eq!(state(&click("Club"), "Walnut"), Some((Role::RadioButton, Some(false))));
}

#[test]
fn the_tree_is_built_only_while_it_is_asked_for() {
    let mut table = Headless::title();
    assert!(tree(table.app.world_mut()).is_some());
    table.resource::<AccessibilityRequested>().set(false);
    table.frame();
    assert!(tree(table.app.world_mut()).is_none());
}

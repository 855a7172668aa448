//! The new-game screen: the easy game, a choice of opponent, and one tap further all the options.

use bevy::prelude::{Local, Res, State};
use shashki_game::{Kind, Level, Participant, Seating, TimeControl};
use shashki_learn::{Roster, RosterChange};
use shashki_rules::board::{BySide, Side};

use super::form;
use super::layout::Panel;
use super::root::{CHOICES, RootUi};
use crate::app::base::settings::{NewGame, Settings};
use crate::app::base::{Action, ActiveGame, ChangeRoster, RosterFile};
use crate::app::games::{ChoiceLayout, ui_of};
use crate::app::screens::back::{GoBack, Subscreen};
use crate::app::screens::continuable::Continuable;
use crate::app::screens::navigation::Navigate;
use crate::app::ui::art::level_name;
use crate::app::ui::prelude::*;

/// The room that is left under the faces for what has been chosen.
const SUMMARY: f32 = 44.0;
const OPTIONS: Vec2 = vec2(CHOICES.size.x, 590.0);

#[derive(Clone, Copy, Default, PartialEq)]
pub enum OptionsTab {
    #[default]
    Rules,
    Players,
}

pub fn show(
    mut root: RootUi,
    active: Res<State<ActiveGame>>,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    subscreen: Res<Subscreen>,
    games: Continuable,
    mut tab: Local<OptionsTab>,
    mut has_chosen_opponent: Local<bool>,
    mut outbox: Outbox,
) {
    let kind = active.0;
    let roster = &roster.contents;
    let is_new_player = !roster.current_person().has_chosen_a_game;
    let shows_options = *subscreen == Subscreen::Details;
    let panel = if shows_options { Panel { size: OPTIONS, ..CHOICES } } else { CHOICES };
    root.show_panel(&say!("new-game"), panel, |ui| {
        let (ui, footer) = &mut widgets::split_footer(ui, MAIN_BUTTON);
        if let Some(other) = game_tabs(ui, kind) {
            outbox.send(Navigate::NewGame(other));
        }
        if shows_options {
            let tabs = [
                (OptionsTab::Rules, say!("rules")),
                (OptionsTab::Players, say!("options-players")),
            ];
            *tab = widgets::tabs(ui, &*tab, tabs).unwrap_or(*tab);
            match *tab {
                OptionsTab::Rules => widgets::scrolling(ui, kind.name(), |ui| {
                    rules(ui, kind, &settings, &mut outbox)
                }),
                OptionsTab::Players => widgets::scrolling(ui, "players", |ui| {
                    players(ui, kind, &settings, roster, &mut outbox)
                }),
            }
        } else {
            widgets::scrolling(ui, "opponents", |ui| {
                quick_starts(ui, kind, &games, is_new_player, &mut outbox);
                *has_chosen_opponent |= opponents(ui, kind, &settings, roster, &mut outbox);
                summary(ui, kind, &settings.new_game);
            });
        }
        let is_next_step = !is_new_player || shows_options || *has_chosen_opponent;
        let start = Button::new(say!("start")).primary(is_next_step).first_for_keyboard();
        let options = Button::new(say!("options")).sends(Subscreen::Details);
        let row = [
            Some(Button::new(say!("back")).sends(GoBack)),
            (!shows_options).then_some(options),
            Some(start.sends(Navigate::Start)),
        ];
        outbox.buttons(footer, MAIN_BUTTON, row.into_iter().flatten());
    });
}

fn quick_starts(ui: &mut Ui, kind: Kind, games: &Continuable, is_new: bool, outbox: &mut Outbox) {
    let go_on = games
        .game(Some(kind))
        .map(|_| (Button::new(say!("continue")), Navigate::Continue(Some(kind))));
    let easy = (Button::new(say!("easy-game")).primary(is_new), Navigate::StartEasy(kind));
    outbox.buttons(ui, MAIN_BUTTON, go_on.into_iter().chain([easy]));
}

#[derive(Clone, Copy)]
enum Opponent {
    /// At this screen.
    Friend,
    Online,
    Computer(Level),
}

/// A friend, or one of the ten levels. Returns whether one was clicked.
fn opponents(
    ui: &mut Ui,
    kind: Kind,
    settings: &Settings,
    roster: &Roster,
    outbox: &mut Outbox,
) -> bool {
    let choices = &settings.new_game;
    let plays_friend = choices.computer == BySide::default();
    paragraph(ui, &say!("opponents-who"), theme::text(15.0), MUTED);
    let friend = Button::face(Face::Person(roster.friend), say!("friend")).radio(plays_friend);
    let levels = Level::all().map(|level| {
        let name = say!("level-tile", level = u8::from(level), name = level_name(level));
        let button = Button::face(Face::Level(level), level_name(level));
        let button = button.named(name).badge(level.into());
        (button.radio(choices.chosen_level() == Some(level)), Opponent::Computer(level))
    });
    let online = shashki_online::IS_BUILT
        .then(|| (Button::icon(Icon::Globe, say!("online-short")).captioned(), Opponent::Online));
    let tiles =
        Vec::from_iter([(friend, Opponent::Friend)].into_iter().chain(levels).chain(online));
    // The faces grow with the room, up to a square.
    let columns = widgets::tiles_in_a_row(ui);
    let rows = tiles.len().div_ceil(columns) as f32;
    let room = (ui.available_height() - SUMMARY) / rows - GAP;
    let height = room.min(1.1 * ui.available_width() / columns as f32).max(TILE - 6.0).floor();
    let clicked = RadioGroup::of_buttons(say!("opponents"), tiles).tiles(ui, height);
    let mut choose =
        |level| outbox.edit_settings(settings, |settings| settings.new_game.choose_opponent(level));
    match clicked {
        Some(Opponent::Friend) => choose(None),
        Some(Opponent::Computer(level)) => choose(Some(level)),
        Some(Opponent::Online) => outbox.send(Navigate::Lobby(kind)),
        None => {}
    }
    if plays_friend && roster.ids().count() > 1 {
        let others = roster.ids().filter(|&id| id != roster.current);
        let others = others.map(|id| (Some(id), roster.name_of(id))).chain([(None, say!("guest"))]);
        let friends = RadioGroup::new(Some(say!("friend")), &roster.friend, others);
        if let Some(friend) = friends.columns(ui, TARGET, 3) {
            outbox.send(ChangeRoster(RosterChange::SelectFriend(friend)));
        }
    }
    clicked.is_some()
}

/// The game that Start would begin.
fn summary(ui: &mut Ui, kind: Kind, choices: &NewGame) {
    let game = ui_of(kind);
    let variety = game.variety_name(game.start(choices).rules());
    let conditions = if kind.features().clock { conditions(kind, choices) } else { None };
    let colour = match Seating::of(choices.players()) {
        Seating::OneSide { .. } if choices.by_lot => Some(say!("lobby-lots-decide")),
        Seating::OneSide { side, .. } => Some(say!("lobby-you-play", side = side)),
        Seating::BothSides | Seating::Watching => None,
    };
    let listed = |first: Phrase, second: Phrase| say!("listed", first = first, second = second);
    let sentence =
        |first: Phrase, second: Phrase| say!("side-by-side", first = first, second = second);
    let set = variety.into_iter().chain(conditions).reduce(listed);
    let style = choices.chosen_level().map(|level| game.opponents_style(level, level_name(level)));
    if let Some(text) = style.into_iter().chain(colour).chain(set).reduce(sentence) {
        paragraph(ui, &text, theme::text(15.0), CREAM);
    }
}

fn rules(ui: &mut Ui, kind: Kind, settings: &Settings, outbox: &mut Outbox) {
    outbox.edit_settings(settings, |settings| {
        form::show(ui, |form| ui_of(kind).options(form, &mut settings.new_game));
    });
    let label = if kind.features().aiming { say!("trick-shot-make") } else { say!("set-up") };
    let edit = Navigate::Edit(Box::new(ui_of(kind).start(&settings.new_game)));
    outbox.wide_button(ui, TARGET, Button::new(label), edit);
}

/// A tab for each game. Returns another game's, if it is clicked.
pub fn game_tabs(ui: &mut Ui, shown: Kind) -> Option<Kind> {
    widgets::tabs(ui, &shown, Kind::ALL.map(|kind| (kind, ui_of(kind).name())))
}

/// Who plays each side, and the button for the clocks where the game has them.
pub fn players(ui: &mut Ui, kind: Kind, settings: &Settings, roster: &Roster, outbox: &mut Outbox) {
    outbox.edit_settings(settings, |Settings { new_game: choices, .. }| {
        form::show(ui, |form| {
            for side in Side::BOTH {
                let computer = if choices.computer[side] {
                    say!("computer-at-level", level = u8::from(choices.level[side]))
                } else {
                    say!("computer")
                };
                let who = [(false, person_at(side, kind, choices, roster)), (true, computer)];
                form.field(say!("side", side = side), &mut choices.computer[side], who);
                if choices.computer[side] {
                    let levels =
                        Level::all().map(|level| (level, say!("number", number = u8::from(level))));
                    let name = say!("level-of", side = side);
                    form.named_choice(name, ChoiceLayout::Row, &mut choices.level[side], levels);
                }
            }
        });
    });
    if widgets::tick_box(ui, "lot", settings.new_game.by_lot, &say!("by-lot")) {
        outbox.edit_settings(settings, |settings| settings.new_game.by_lot ^= true);
    }
    if kind.features().clock {
        let conditions = conditions_button(kind, &settings.new_game);
        outbox.wide_button(ui, TARGET, conditions, Action::ShowConditions);
    }
}

/// The name of whoever would have the side, if the computer did not.
fn person_at(side: Side, kind: Kind, choices: &NewGame, roster: &Roster) -> Phrase {
    let mut choices = *choices;
    choices.computer[side] = false;
    let first = ui_of(kind).start(&choices).turn();
    let person = roster.people_for(Seating::of(choices.players()), first)[side];
    roster.name_of_participant(&person.map_or(Participant::Guest, Participant::Person))
}

/// It says what is set, if anything is.
pub fn conditions_button(kind: Kind, choices: &NewGame) -> Button {
    let button = match conditions(kind, choices) {
        Some(set) => {
            let name = say!("labelled", label = say!("tournament-title"), value = set.clone());
            Button::new(set).named(name).toggle(true)
        }
        None => Button::new(say!("tournament")),
    };
    button.key("conditions")
}

/// The clock, or else touch-move or odds, if any is set.
fn conditions(kind: Kind, choices: &NewGame) -> Option<Phrase> {
    Some(match choices.clock {
        Some(control) => clock_summary(control),
        None if choices.touch_move => say!("touch-move-short"),
        None => (ui_of(kind).aids()?.summary)(choices)?,
    })
}

pub fn clock_summary(control: TimeControl) -> Phrase {
    match control {
        TimeControl::EachMove => say!("clock-each-move"),
        TimeControl::WholeGame { base, increment } if base % 60 == 0 => {
            say!("clock-summary", minutes = base / 60, seconds = increment)
        }
        TimeControl::WholeGame { base, increment } => {
            say!("clock-summary-seconds", base = base, seconds = increment)
        }
    }
}

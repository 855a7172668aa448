//! The study's panel: the whole notation, beside the computer's lines and the annotator's tools.

mod annotate;
mod details;
mod explorer;
mod notation;
mod print_tab;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, MessageReader, Res};
use notation::Notation;
use shashki_learn::Opening;
use shashki_rules::board::Side;

use super::actions::Actions;
use super::file_tab;
use super::moves_tab::MovesTab;
use super::review_tab::ReviewTab;
use super::status::Status;
use crate::app::base::settings::Settings;
use crate::app::base::{Action, RosterFile};
use crate::app::games::ui_of;
use crate::app::input::PenInHand;
use crate::app::menu::misread;
use crate::app::menu::root::RootUi;
use crate::app::play::review::ReviewRequest;
use crate::app::screens::back::Subscreen;
use crate::app::screens::files::Handout;
use crate::app::screens::game_list::{Explorer, GameFault, GameList};
use crate::app::screens::my_games::MyGames;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

const ONE_COLUMN: Vec2 = vec2(350.0, 330.0);
/// The panel has two columns in a window that is this high, and that leaves the board as wide.
const TWO_COLUMNS: Vec2 = vec2(680.0, 580.0);
const RIGHT_COLUMN: f32 = 348.0;
/// With less height than this, the moves need all of it.
const ROOM_FOR_HEADING: f32 = 250.0;
const TOOLS: f32 = 320.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    /// One column has no room to show the moves and the review beside the rest.
    #[default]
    Moves,
    Review,
    Notes,
    Details,
    Games,
    Print,
    File,
}

#[derive(SystemParam)]
pub struct Study<'w, 's> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    list: Res<'w, GameList>,
    files: file_tab::Files<'w>,
    my_games: Res<'w, MyGames>,
    roster: Res<'w, RosterFile>,
    explorer: Res<'w, Explorer>,
    handout: Res<'w, Handout>,
    subscreen: Res<'w, Subscreen>,
    status: Status<'w, 's>,
    actions: Actions<'w>,
    moves: MovesTab<'w>,
    review: ReviewTab<'w, 's>,
    notation: Local<'s, Notation>,
    pen: Res<'w, PenInHand>,
    tab: Local<'s, Tab>,
    shows_notes: Local<'s, bool>,
    /// The tab's first field is to take the keyboard.
    wants_focus: Local<'s, bool>,
}

pub fn show(
    mut root: RootUi,
    mut study: Study,
    fault: Res<GameFault>,
    mut asked: MessageReader<Action>,
    mut review_requests: MessageReader<ReviewRequest>,
    mut outbox: Outbox,
) {
    if review_requests.read().last() == Some(&ReviewRequest::Show) {
        *study.tab = Tab::Review;
    }
    *study.shows_notes = false;
    for action in asked.read() {
        *study.tab = match action {
            Action::WriteComment => Tab::Notes,
            Action::WriteDetails => Tab::Details,
            _ => continue,
        };
        *study.wants_focus = true;
        outbox.send(Subscreen::Main);
    }
    let window = root.size();
    if let Some(fault) = fault.of(&study.session) {
        let panel = root.for_play(ONE_COLUMN);
        root.show_panel(&say!("study"), panel, |ui| misread::card(ui, fault, &mut outbox));
    } else if window.y >= TWO_COLUMNS.y && window.x - TWO_COLUMNS.x >= TWO_COLUMNS.y {
        let panel = root.for_play(vec2(TWO_COLUMNS.x, window.y));
        root.show_panel(&say!("study"), panel, |ui| study.two_columns(ui, &mut outbox));
    } else {
        let panel = root.for_play(ONE_COLUMN);
        root.show_panel(&say!("study"), panel, |ui| study.one_column(ui, &mut outbox));
    }
    // With the pens out of sight, nothing would say why the pieces do not move.
    if study.pen.0.is_some() && !*study.shows_notes {
        outbox.send(PenInHand(None));
    }
}

impl Tab {
    const RARE: [Self; 4] = [Self::Details, Self::Games, Self::Print, Self::File];

    fn label(self) -> Phrase {
        match self {
            Self::Moves => say!("moves"),
            Self::Review => say!("review"),
            Self::Notes => say!("study-notes"),
            Self::Details => say!("study-details"),
            Self::Games => say!("study-explorer"),
            Self::Print => say!("study-print"),
            Self::File => say!("file"),
        }
    }
}

impl Study<'_, '_> {
    fn two_columns(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let (left, right) = &mut widgets::split_columns(ui, RIGHT_COLUMN);
        let (left, footer) = &mut widgets::split_footer(left, 2.0 * TARGET + GAP);
        self.heading(left);
        self.moves_and_status(left, 78.0, outbox);
        let steps = self.moves.steps().into_iter().chain(self.moves.short_notation());
        outbox.buttons(footer, TARGET, steps);
        outbox.buttons(
            footer,
            TARGET,
            [Actions::menu(), Actions::flip(), self.actions.more_button()],
        );

        let (right, footer) = &mut widgets::split_footer(right, 2.0 * TARGET + GAP);
        if *self.subscreen == Subscreen::More {
            self.actions.more(right, outbox);
        } else {
            let (review, tools) = &mut widgets::split_footer(right, TOOLS);
            self.review.show(review, outbox);
            let shown = if Tab::RARE.contains(&self.tab) { *self.tab } else { Tab::Notes };
            let shown = self.tabs(tools, shown, [Tab::Notes].into_iter().chain(Tab::RARE));
            self.tab(tools, shown, outbox);
        }
        self.actions.for_study(footer, outbox);
        outbox.buttons(footer, TARGET, self.other_games());
    }

    fn one_column(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
        if *self.subscreen == Subscreen::More {
            widgets::scrolling(ui, "more", |ui| {
                let tabs = Tab::RARE.map(|tab| (Button::new(tab.label()), tab));
                if let Some(tab) = widgets::button_rows(ui, TARGET, tabs.into()) {
                    *self.tab = tab;
                    outbox.send(Subscreen::Main);
                }
                self.actions.for_study(ui, outbox);
                outbox.buttons(ui, TARGET, self.other_games());
                let (flip, message) = Actions::flip();
                let row =
                    [(flip.labelled(), message)].into_iter().chain(self.moves.short_notation());
                outbox.buttons(ui, TARGET, row);
                self.actions.more(ui, outbox);
            });
        } else {
            let rare = Tab::RARE.into_iter().find(|tab| *tab == *self.tab);
            let shown = self.tabs(
                ui,
                *self.tab,
                [Tab::Moves, Tab::Review, Tab::Notes].into_iter().chain(rare),
            );
            if shown == Tab::Moves {
                if ui.available_height() >= ROOM_FOR_HEADING {
                    self.heading(ui);
                }
                self.moves_and_status(ui, 52.0, outbox);
            } else {
                self.status.show_notice(ui);
                self.tab(ui, shown, outbox);
            }
        }
        let row = [Actions::menu()].into_iter().chain(self.moves.steps());
        outbox.buttons(footer, TARGET, row.chain([self.actions.more_button()]));
    }

    fn moves_and_status(&mut self, ui: &mut Ui, status_height: f32, outbox: &mut Outbox) {
        let (moves, status) = &mut widgets::split_footer(ui, status_height);
        let room = moves.max_rect();
        moves.painter().rect_filled(room, ROUNDING, WELL);
        let moves = &mut widgets::child(moves, "notation", room.shrink2(vec2(GAP, 3.0)));
        self.notation.show(moves, &self.session, self.settings.short_notation, outbox);
        self.status.show_briefly(status);
    }

    fn other_games(&self) -> [(Button, AnyMessage); 3] {
        let step = |label, name, by| {
            let has_neighbour = match self.list.origin_of(&self.session) {
                Some(_) => self.list.neighbour(&self.session, by).is_some(),
                None => self.my_games.neighbour(&self.session, by).is_some(),
            };
            Button::new(label).named(name).enabled(has_neighbour).sends(Action::StepGame(by))
        };
        let start = Box::new(self.session.game().start().rules().start());
        [
            Button::new(say!("study-new")).sends(Navigate::Study(start)),
            step(say!("study-previous-short"), say!("study-previous"), -1),
            step(say!("study-next-short"), say!("study-next"), 1),
        ]
    }

    /// The players, and under them the occasion and the opening.
    fn heading(&self, ui: &mut Ui) {
        let game = self.session.game();
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 44.0));
        let (above, below) = room.split_top_bottom_at_fraction(0.55);
        let name = |side| {
            translate(ui, &self.roster.contents.name_of_participant(&game.participant(side)))
        };
        let mut players =
            if game.is_study() { game.tags.players() } else { Side::BOTH.map(name).join(" – ") };
        if players.is_empty() {
            players = translate(ui, &ui_of(game.kind()).title(game.start().rules()));
        }
        Label::new(players, theme::heading(19.0), CREAM).elided(ui, above);
        let opening = Opening::at(&game.tree, self.session.view())
            .map(|opening| translate(ui, &opening.name()));
        let parts =
            opening.into_iter().chain([game.tags.occasion()]).filter(|part| !part.is_empty());
        Label::new(Vec::from_iter(parts).join("  ·  "), theme::text(13.0), MUTED).elided(ui, below);
    }

    /// Returns the one to show.
    fn tabs(&mut self, ui: &mut Ui, shown: Tab, tabs: impl Iterator<Item = Tab>) -> Tab {
        let clicked = widgets::tabs(ui, &shown, tabs.map(|tab| (tab, tab.label())));
        *self.tab = clicked.unwrap_or(*self.tab);
        clicked.unwrap_or(shown)
    }

    fn tab(&mut self, ui: &mut Ui, shown: Tab, outbox: &mut Outbox) {
        let open = &self.session;
        let wants_focus = std::mem::take(&mut *self.wants_focus);
        let is_short = self.settings.short_notation;
        *self.shows_notes = shown == Tab::Notes;
        match shown {
            Tab::Moves => {}
            Tab::Review => self.review.show(ui, outbox),
            Tab::Notes => annotate::show(ui, open, *self.pen, wants_focus, outbox),
            Tab::Details => details::show(ui, open.game(), wants_focus, outbox),
            Tab::Games => explorer::show(ui, open, &self.list, &self.explorer, is_short, outbox),
            Tab::Print => print_tab::show(ui, &self.handout, outbox),
            Tab::File => file_tab::show(ui, open, &self.files, outbox),
        }
    }
}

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
use crate::app::menu::root::{RootUi, Upright};
use crate::app::screens::files::Handout;
use crate::app::screens::game_list::{Explorer, GameList};
use crate::app::screens::my_games::MyGames;
use crate::app::screens::navigation::Navigate;
use crate::app::session::Session;
use crate::app::ui::prelude::*;

/// The panel takes this share of the window's width, within these bounds.
const WIDTH_SHARE: f32 = 0.53;
const LEAST_WIDTH: f32 = 560.0;
const MOST_WIDTH: f32 = 760.0;
const STATUS: f32 = 78.0;
const TOOLS: f32 = 236.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    /// An upright window has no room to show the moves and the review beside the rest.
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
    status: Status<'w, 's>,
    actions: Actions<'w>,
    moves: MovesTab<'w>,
    review: ReviewTab<'w, 's>,
    notation: Local<'s, Notation>,
    tab: Local<'s, Tab>,
    /// The tab's first field is to take the keyboard.
    wants_focus: Local<'s, bool>,
}

pub fn show(
    mut root: RootUi,
    mut study: Study,
    mut asked: MessageReader<Action>,
    mut outbox: Outbox,
) {
    for action in asked.read() {
        *study.tab = match action {
            Action::WriteComment => Tab::Notes,
            Action::WriteDetails => Tab::Details,
            _ => continue,
        };
        *study.wants_focus = true;
    }
    let width = (WIDTH_SHARE * root.size().x).clamp(LEAST_WIDTH, MOST_WIDTH);
    root.show_panel("study", width, Upright::SmallBoard, |ui| {
        if widgets::is_upright(ui) {
            study.upright(ui, &mut outbox);
        } else {
            study.side_by_side(ui, &mut outbox);
        }
    });
}

impl Study<'_, '_> {
    fn side_by_side(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let room = ui.available_rect_before_wrap();
        let (left, right) = room.split_left_right_at_fraction(0.49);
        let left = &mut widgets::child(ui, "left", left.with_max_x(left.right() - GAP));
        self.games(left, outbox);
        self.heading(left);
        let (left, footer) = &mut widgets::split_footer(left, STATUS + GAP + 28.0);
        self.notation.show(left, &self.session, self.settings.short_notation, outbox);
        let (status, buttons) = &mut widgets::split_footer(footer, 28.0);
        self.status.show_briefly(status);
        self.moves.buttons(buttons, outbox);

        let right = &mut widgets::child(ui, "right", right.with_min_x(right.left() + GAP));
        let cells = widgets::cells(right, ROW, &[4.0, 1.0, 1.0, 1.0]);
        self.actions.for_view(&mut widgets::child(right, "view", cells[0]), outbox);
        self.actions.keys(right, cells[1], outbox);
        self.actions.settings_and_fold(right, &cells[2..], outbox);
        let (right, footer) = &mut widgets::split_footer(right, ROW);
        self.actions.for_study(footer, outbox);
        let (review, tools) = &mut widgets::split_footer(right, TOOLS);
        self.review.show(review, outbox);
        if matches!(*self.tab, Tab::Moves | Tab::Review) {
            *self.tab = Tab::Notes;
        }
        self.tabs(tools, &[Tab::Notes, Tab::Details, Tab::Games, Tab::Print, Tab::File]);
        self.tab(tools, outbox);
    }

    fn upright(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let (ui, footer) = &mut widgets::split_footer(ui, 2.0 * FINGER + GAP);
        self.tabs(ui, &[Tab::Moves, Tab::Review, Tab::Notes, Tab::Details]);
        self.tabs(ui, &[Tab::Games, Tab::Print, Tab::File]);
        let (ui, status) = &mut widgets::split_footer(ui, 56.0);
        self.tab(ui, outbox);
        self.status.show_briefly(status);
        self.moves.buttons(footer, outbox);
        self.games(footer, outbox);
    }

    fn games(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let cells = widgets::cells(ui, ROW, &[1.4, 1.4, 1.0, 1.0]);
        outbox.button(ui, cells[0], Button::new(say!("menu")), Navigate::Title);
        let start = Box::new(self.session.game().start().rules().start());
        outbox.button(ui, cells[1], Button::new(say!("study-new")), Navigate::Study(start));
        for (symbol, label, by, cell) in
            [('↑', say!("study-previous"), -1, cells[2]), ('↓', say!("study-next"), 1, cells[3])]
        {
            let has_neighbour = match self.list.origin_of(&self.session) {
                Some(_) => self.list.neighbour(&self.session, by).is_some(),
                None => self.my_games.neighbour(&self.session, by).is_some(),
            };
            let button = Button::symbol(symbol, label).enabled(has_neighbour);
            outbox.button(ui, cell, button, Action::StepGame(by));
        }
    }

    /// The players, and under them the occasion and the opening.
    fn heading(&self, ui: &mut Ui) {
        let game = self.session.game();
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 40.0));
        let (above, below) = room.split_top_bottom_at_fraction(0.55);
        let name = |side| {
            translate(ui, &self.roster.contents.name_of_participant(&game.participant(side)))
        };
        let mut players =
            if game.is_study() { game.tags.players() } else { Side::BOTH.map(name).join(" – ") };
        if players.is_empty() {
            players = translate(ui, &ui_of(game.kind()).title(game.start().rules()));
        }
        Label::new(players, theme::bold(15.0), CREAM).elided(ui, above);
        let opening = Opening::at(&game.tree, self.session.view())
            .map(|opening| translate(ui, &opening.name()));
        let parts =
            opening.into_iter().chain([game.tags.occasion()]).filter(|part| !part.is_empty());
        Label::new(Vec::from_iter(parts).join("  ·  "), theme::text(13.0), MUTED).elided(ui, below);
    }

    fn tabs(&mut self, ui: &mut Ui, tabs: &[Tab]) {
        let label = |&tab: &Tab| match tab {
            Tab::Moves => (tab, say!("moves")),
            Tab::Review => (tab, say!("review")),
            Tab::Notes => (tab, say!("study-notes")),
            Tab::Details => (tab, say!("study-details")),
            Tab::Games => (tab, say!("study-explorer")),
            Tab::Print => (tab, say!("study-print")),
            Tab::File => (tab, say!("file")),
        };
        *self.tab =
            widgets::tabs(ui, ROW - 4.0, &*self.tab, tabs.iter().map(label)).unwrap_or(*self.tab);
    }

    fn tab(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let open = &self.session;
        let wants_focus = std::mem::take(&mut *self.wants_focus);
        let is_short = self.settings.short_notation;
        match *self.tab {
            Tab::Moves => {
                let (ui, footer) = &mut widgets::split_footer(ui, ROW);
                self.heading(ui);
                self.notation.show(ui, open, is_short, outbox);
                self.actions.for_study(footer, outbox);
            }
            Tab::Review => self.review.show(ui, outbox),
            Tab::Notes => annotate::show(ui, open, wants_focus, outbox),
            Tab::Details => details::show(ui, open.game(), wants_focus, outbox),
            Tab::Games => explorer::show(ui, open, &self.list, &self.explorer, is_short, outbox),
            Tab::Print => print_tab::show(ui, &self.handout, outbox),
            Tab::File => file_tab::show(ui, open, &self.files, outbox),
        }
    }
}

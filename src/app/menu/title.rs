//! The title screen: a card for each game, beside or under the still board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::Response;
use shashki_game::Kind;

use super::layout::{BoardUse, Panel};
use super::root::{MARGIN, RootUi};
use super::waiting_games;
use crate::app::base::settings::Settings;
use crate::app::base::{Action, Page, RosterFile};
use crate::app::games::ui_of;
use crate::app::play::friend::Friends;
use crate::app::scene::render::palette;
use crate::app::screens::continuable::Continuable;
use crate::app::screens::learning::Learn;
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

const PANEL_SIZE: Vec2 = vec2(480.0, 540.0);
const HEADING: f32 = 76.0;
const WAYS: f32 = 68.0;
/// The height of all that follows the cards.
const BUTTONS: f32 = MAIN_BUTTON + WAYS + TARGET + 3.0 * GAP;
const LOWEST_CARD: f32 = 72.0;
const TALLEST_CARD: f32 = 108.0;
/// The buttons stand beside the cards where there is no room under them.
const BUTTON_COLUMN: f32 = 260.0;

#[derive(SystemParam)]
pub struct Title<'w> {
    settings: Res<'w, Settings>,
    roster: Res<'w, RosterFile>,
    friends: Res<'w, Friends>,
    games: Continuable<'w>,
    page: Option<Res<'w, Page>>,
}

pub fn show(mut root: RootUi, title: Title, mut outbox: Outbox) {
    let outbox = &mut outbox;
    root.show(&say!("title"), |ui| {
        let (own, board) = divide(ui);
        let tallest =
            HEADING + 3.0 * (TALLEST_CARD + GAP) + BUTTONS + waiting_games::height(&title.friends);
        let room = own.shrink(MARGIN);
        let room = room.shrink2(vec2(0.0, (room.height() - tallest).max(0.0) / 2.0));
        let ui = &mut widgets::child(ui, "column", room);
        let for_cards = room.height() - HEADING - 3.0 * GAP;
        if for_cards - BUTTONS >= 3.0 * LOWEST_CARD || room.width() < 2.0 * BUTTON_COLUMN {
            widgets::scrolling(ui, "title", |ui| {
                title.heading(ui, outbox);
                waiting_games::list(ui, &title.friends, outbox);
                title.cards(
                    ui,
                    for_cards - BUTTONS - waiting_games::height(&title.friends),
                    outbox,
                );
                title.buttons(ui, 4, outbox);
            });
        } else {
            let (left, right) = &mut widgets::split_columns(ui, BUTTON_COLUMN);
            title.heading(left, outbox);
            title.cards(left, for_cards, outbox);
            widgets::scrolling(right, "buttons", |ui| {
                waiting_games::list(ui, &title.friends, outbox);
                title.buttons(ui, 2, outbox);
            });
        }
        board
    });
}

/// Darkens the menu's part of the window, and returns that and the board's. Unlike on other
/// screens, the board is on the right.
fn divide(ui: &Ui) -> (Rect, Rect) {
    let window = ui.max_rect();
    let (own, board) = Panel { size: PANEL_SIZE, board: BoardUse::Preview }.divide(window);
    if own.width() == window.width() {
        ui.painter().rect_filled(own, 0.0, WELL);
        return (own, board);
    }
    let indent = (0.1 * (board.width() - 400.0)).clamp(0.0, 100.0);
    let (own, board) = window.split_left_right_at_x(indent + own.width());
    let mut shade = egui::Mesh::default();
    let fade = (0.25 * board.width()).max(110.0);
    for (x, opacity) in [(0.0, 0.92), (own.right() - 40.0, 0.84), (own.right() + fade, 0.0)] {
        for y in [window.top(), window.bottom()] {
            shade.colored_vertex(pos2(x, y), WELL.gamma_multiply(opacity));
        }
    }
    (0..4).for_each(|first| shade.add_triangle(first, first + 1, first + 2));
    ui.painter().add(shade);
    (own.with_min_x(indent), board)
}

impl Title<'_> {
    fn heading(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let roster = &self.roster.contents;
        let row = widgets::strip(ui, HEADING);
        let (words, player) = row.split_left_right_at_x(row.right() - 84.0);
        let (name, motto) = words.shrink2(vec2(GAP, 0.0)).split_top_bottom_at_fraction(0.68);
        Label::new(&say!("title"), theme::heading(46.0), CREAM).left(ui, name);
        Label::new(&say!("subtitle"), theme::text(16.0), BRASS).left(ui, motto);
        let who = Button::face(Face::Person(Some(roster.current)), roster.name_of(roster.current));
        outbox.button(ui, player, who.key("player"), Navigate::People);
    }

    /// The three share this height, within bounds.
    fn cards(&self, ui: &mut Ui, height: f32, outbox: &mut Outbox) {
        let is_new = !self.roster.contents.current_person().has_chosen_a_game;
        for kind in Kind::ALL {
            let row = widgets::strip(ui, (height / 3.0).floor().clamp(LOWEST_CARD, TALLEST_CARD));
            let label = say!("easy-short");
            let width = widgets::text_width(ui, translate(ui, &label), theme::bold(13.0)) + 12.0;
            let (card, play) = row.split_left_right_at_x(row.right() - width.max(84.0));
            let card = self.card(ui, card.with_max_x(card.right() - GAP), kind);
            if kind == Kind::default() {
                widgets::start_keyboard_at(&card);
            }
            if card.clicked() {
                outbox.send(Navigate::NewGame(kind));
            }
            let name = say!("labelled", label = label.clone(), value = ui_of(kind).name());
            let easy = Button::icon(Icon::Play, label).named(name).key(("easy", kind));
            outbox.button(ui, play, easy.captioned().primary(is_new), Navigate::StartEasy(kind));
        }
    }

    fn card(&self, ui: &mut Ui, rect: Rect, kind: Kind) -> Response {
        let game = ui_of(kind);
        let name = game.name();
        Control::new(Role::Button, ("card", kind)).named(&name).show(ui, rect, |ui, response| {
            let (fill, edge) = if response.hovered() { (RAISED, BRASS) } else { (PANEL, EDGE) };
            widgets::plate(ui, rect, fill, Stroke::new(1.5, edge));
            let inside = rect.shrink(8.0);
            let size = board::picture_size(inside.height().min(0.3 * inside.width()));
            let picture = Align2::LEFT_CENTER.align_size_within_rect(size, inside);
            board::game(ui.painter(), picture, &game.illustration(), &palette(self.settings.set));
            let text = inside.with_min_x(picture.right() + 12.0);
            let blurb = |kind| {
                let words = translate(ui, &ui_of(kind).blurb());
                ui.painter().layout(words, theme::text(13.0), MUTED, text.width())
            };
            // The cards look alike, so either all have room for their line of words or none has.
            let needed =
                30.0 + Kind::ALL.map(|kind| blurb(kind).size().y).into_iter().fold(0.0, f32::max);
            let label = Label::new(&name, theme::heading(25.0), CREAM);
            if needed > text.height() {
                return label.left(ui, text);
            }
            let text = text.shrink2(vec2(0.0, (text.height() - needed) / 2.0));
            let (above, below) = text.split_top_bottom_at_y(text.top() + 30.0);
            label.left(ui, above);
            widgets::paint_aligned(ui, below, Align2::LEFT_TOP, blurb(kind));
        })
    }

    fn buttons(&self, ui: &mut Ui, columns: usize, outbox: &mut Outbox) {
        let has_chosen = self.roster.contents.current_person().has_chosen_a_game;
        let go_on = Button::new(say!("continue")).primary(has_chosen);
        let friend = Button::icon(Icon::Globe, say!("play-a-friend")).labelled();
        let row = [
            self.games.game(None).map(|_| go_on.sends(Navigate::Continue(None))),
            Some(Button::icon(Icon::Flag, say!("path-next")).labelled().sends(Learn::NextStep)),
            shashki_online::IS_BUILT.then(|| friend.sends(Navigate::Lobby(Kind::default()))),
        ];
        outbox.buttons(ui, MAIN_BUTTON, row.into_iter().flatten());
        let way = |icon, label| Button::icon(icon, label).captioned();
        let path = self.roster.contents.current_person().progress.path.unwrap_or_default();
        let mut ways = [
            way(Icon::Book, say!("lessons")).sends(Navigate::Lessons(path)),
            way(Icon::Puzzle, say!("puzzles")).sends(Learn::Puzzle),
            way(Icon::List, say!("my-games")).sends(Navigate::SavedGames),
            way(Icon::Magnifier, say!("study")).sends(Navigate::ToStudy),
        ]
        .into_iter();
        let rows = 4 / columns;
        let spare = ui.available_height() - 2.0 * (TARGET + GAP);
        let height = (spare / rows as f32 - GAP).floor().clamp(WAYS, TALLEST_CARD);
        for _ in 0..rows {
            outbox.buttons(ui, height, ways.by_ref().take(columns));
        }
        let quiet = |label| Button::new(label).flat();
        let row = [
            quiet(say!("open-file")).sends(Action::Open),
            quiet(say!("settings")).sends(Action::ShowSettings),
            quiet(say!("keys")).sends(Action::ShowKeys),
        ];
        let quit = self.page.is_none().then(|| quiet(say!("quit")).sends(Navigate::Quit));
        outbox.buttons(ui, TARGET, row.into_iter().chain(quit));
    }
}

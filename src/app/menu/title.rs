//! The title screen: a card for each game, beside or under the still board.

use bevy::prelude::Res;
use bevy_egui::egui::{Response, Shadow};
use shashki_game::Kind;
use shashki_learn::Roster;

use super::root::RootUi;
use crate::app::base::settings::Settings;
use crate::app::base::{Action, Page, RosterFile};
use crate::app::games::ui_of;
use crate::app::scene::render::{Palette, palette};
use crate::app::screens::continuable::Continuable;
use crate::app::screens::navigation::Navigate;
use crate::app::ui::prelude::*;

const COLUMN: Vec2 = vec2(430.0, 566.0);
const UPRIGHT_HEIGHT: f32 = 610.0;
const CARD_HEIGHT: f32 = 102.0;

pub fn show(
    mut root: RootUi,
    settings: Res<Settings>,
    roster: Res<RosterFile>,
    games: Continuable,
    page: Option<Res<Page>>,
    mut outbox: Outbox,
) {
    let person = roster.contents.current_person();
    root.show(|ui| {
        let ui = &mut column(ui);
        heading(ui, &roster.contents, &mut outbox);
        for kind in Kind::ALL {
            let cells = widgets::cells(ui, CARD_HEIGHT, &[3.5, 1.0]);
            let card = card(ui, cells[0], kind, &palette(settings.set));
            if kind == Kind::default() {
                widgets::start_keyboard_at(&card);
            }
            if card.clicked() {
                outbox.send(Navigate::NewGame(kind));
            }
            let name = say!("labelled", label = say!("easy-short"), value = ui_of(kind).name());
            let easy = Button::icon(Icon::Play, say!("easy-short")).named(name).key(("easy", kind));
            let easy = easy.captioned().primary(!person.has_chosen_a_game);
            outbox.button(ui, cells[1], easy, Navigate::StartEasy(kind));
        }
        let go_on = Button::new(say!("continue")).primary(person.has_chosen_a_game);
        let row = [
            games.game(None).map(|_| (go_on, Navigate::Continue(None))),
            shashki_online::IS_BUILT
                .then(|| (Button::new(say!("play-a-friend")), Navigate::Lobby(Kind::default()))),
        ];
        if row.iter().any(Option::is_some) {
            outbox.buttons(ui, 42.0, row.into_iter().flatten());
        }
        buttons(ui, page.is_none(), &mut outbox);
    });
}

/// The column of cards. The board is framed in what it leaves.
fn column(ui: &mut Ui) -> Ui {
    let screen = ui.max_rect();
    let (room, panel) = if widgets::is_upright(ui) {
        let room = screen.with_min_y(screen.bottom() - UPRIGHT_HEIGHT);
        ui.painter().rect_filled(room, 0.0, WELL);
        (room.shrink(12.0), egui::Panel::bottom("title").exact_size(UPRIGHT_HEIGHT))
    } else {
        let margin = (0.12 * (screen.width() - 660.0)).clamp(16.0, 120.0);
        let room =
            Align2::LEFT_CENTER.align_size_within_rect(COLUMN, screen.shrink2(vec2(margin, 0.0)));
        shade(ui, screen.with_max_x(room.right() + 140.0));
        (room, egui::Panel::left("title").exact_size(room.right()))
    };
    panel.resizable(false).show_separator_line(false).frame(egui::Frame::NONE).show(ui, |_| {});
    let mut column = widgets::child(ui, "column", room);
    column.spacing_mut().item_spacing.y = 8.0;
    column
}

fn heading(ui: &mut Ui, roster: &Roster, outbox: &mut Outbox) {
    let cells = widgets::cells(ui, 84.0, &[3.5, 1.0]);
    Label::new(&say!("title"), theme::heading(50.0), CREAM).aligned(ui, cells[0], Align2::LEFT_TOP);
    Label::new(&say!("subtitle"), theme::text(17.0), BRASS).aligned(
        ui,
        cells[0],
        Align2::LEFT_BOTTOM,
    );
    let who = Button::face(Face::Person(Some(roster.current)), roster.name_of(roster.current));
    outbox.button(ui, cells[1], who.key("player"), Navigate::People);
}

/// Darkens the table behind the cards, fading out to the right.
fn shade(ui: &Ui, rect: Rect) {
    let mut mesh = egui::Mesh::default();
    for (x, alpha) in [(rect.left(), 215), (rect.right(), 0)] {
        for y in [rect.top(), rect.bottom()] {
            mesh.colored_vertex(egui::pos2(x, y), Color32::from_black_alpha(alpha));
        }
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    ui.painter().add(mesh);
}

fn card(ui: &mut Ui, rect: Rect, kind: Kind, palette: &Palette) -> Response {
    let shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(130) };
    ui.painter().add(shadow.as_shape(rect, ROUNDING));
    let game = ui_of(kind);
    let name = game.name();
    Control::new(Role::Button, ("card", kind)).named(&name).show(ui, rect, |ui, response| {
        let (fill, edge) = if response.hovered() { (RAISED, BRASS) } else { (PANEL, EDGE) };
        widgets::plate(ui, rect, fill, Stroke::new(1.5, edge));
        let inside = rect.shrink(8.0);
        let picture = Rect::from_min_size(inside.min, board::picture_size(inside.height()));
        board::game(ui.painter(), picture, &game.illustration(), palette);
        let text = inside.with_min_x(picture.right() + 12.0);
        let (above, below) = text.split_top_bottom_at_y(text.top() + 31.0);
        Label::new(&name, theme::heading(25.0), CREAM).aligned(ui, above, Align2::LEFT_TOP);
        Label::new(&game.blurb(), theme::text(13.0), MUTED).aligned(ui, below, Align2::LEFT_TOP);
    })
}

fn buttons(ui: &mut Ui, can_quit: bool, outbox: &mut Outbox) {
    let cells = widgets::cells(ui, 42.0, &[0.85, 1.3, 1.3, 0.95]);
    outbox.button(ui, cells[0], Button::new(say!("lessons")), Navigate::Lessons(Kind::default()));
    outbox.button(ui, cells[1], Button::new(say!("puzzles")), Navigate::Puzzle);
    outbox.button(ui, cells[2], Button::new(say!("my-games")), Navigate::SavedGames);
    outbox.button(ui, cells[3], Button::new(say!("study")), Navigate::ToStudy);
    let widths: &[f32] = if can_quit { &[1.6, 1.25, 1.05, 0.85] } else { &[1.6, 1.25, 1.05] };
    let cells = widgets::cells(ui, TARGET, widths);
    outbox.button(ui, cells[0], Button::new(say!("open-file")), Action::Open);
    outbox.button(ui, cells[1], Button::new(say!("settings")), Action::ShowSettings);
    outbox.button(ui, cells[2], Button::new(say!("keys")), Action::ShowKeys);
    if can_quit {
        outbox.button(ui, cells[3], Button::new(say!("quit")), Navigate::Quit);
    }
}

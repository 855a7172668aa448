//! The card that tells how a game ended, in pictures first.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{Painter, Pos2, StrokeKind};
use shashki_game::{Game, Participant, Style};
use shashki_rules::board::Side;

use super::confetti;
use crate::app::base::{Action, RosterFile};
use crate::app::play::finale::{Finale, Mood};
use crate::app::scene::render::Palette;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::new_games::next_level;
use crate::app::session::Session;
use crate::app::ui::art::{level_name, rgb};
use crate::app::ui::prelude::*;

const CARD: Vec2 = vec2(330.0, 330.0);
const BUTTON: f32 = 92.0;
const NOTE: f32 = 22.0;
/// The board has the celebration to itself for this many seconds, and the card then fades in.
const CARD_DELAY: f32 = 1.5;

#[derive(SystemParam)]
pub struct FinaleCard<'w> {
    finale: Res<'w, Finale>,
    session: Res<'w, Session>,
    roster: Res<'w, RosterFile>,
}

impl FinaleCard<'_> {
    /// Where the card is in the board's area, or is about to be.
    pub fn place(&self, area: Rect) -> Option<Rect> {
        self.finale.is_showing().then(|| card_in(area))
    }

    pub fn show(&self, ui: &mut Ui, palette: &Palette, outbox: &mut Outbox) {
        let Finale::Showing { mood, seconds } = *self.finale else { return };
        let area = ui.max_rect();
        let game = self.session.game();
        ui.set_clip_rect(area);
        let dusk = Color32::from_rgba_unmultiplied(20, 34, 72, 140);
        let (veil, fill, edge, delay) = match mood {
            Mood::Win(_) => (Color32::TRANSPARENT, rgb(0xb02834), GOLD, CARD_DELAY),
            Mood::Loss(_) => (dusk, rgb(0x2c3e66), rgb(0x829ccc), 0.5),
            Mood::Draw => (Color32::from_black_alpha(70), rgb(0x2a5c50), rgb(0x96ccb8), 0.3),
        };
        ui.painter().rect_filled(area, 0.0, veil.gamma_multiply(seconds.min(1.0)));
        if seconds > delay {
            let card = card_in(area);
            let ui = &mut widgets::child(ui, "finale", card.shrink(14.0));
            ui.set_opacity((3.0 * (seconds - delay)).min(1.0));
            ui.painter().rect(card, 22.0, fill, Stroke::new(4.0, edge), StrokeKind::Inside);
            picture(ui.painter(), card.center_top() + vec2(0.0, 76.0), mood, game, palette);
            ui.add_space(122.0);
            let headline = widgets::strip(ui, 46.0);
            Label::new(&self.headline(mood), theme::heading(36.0), CREAM).centred(ui, headline);
            buttons(ui, mood, game, outbox);
            let corner = square(card.right_top() + vec2(-30.0, 30.0), 44.0);
            let close = Button::icon(Icon::Close, say!("close")).flat();
            outbox.button(ui, corner, close, Action::Dismiss);
        }
        if matches!(mood, Mood::Win(_)) && seconds < Finale::MOTION {
            confetti::paint(ui.painter(), area, seconds / Finale::MOTION);
        }
    }

    fn headline(&self, mood: Mood) -> Phrase {
        let game = self.session.game();
        let winner = match mood {
            Mood::Draw => return say!("finale-draw"),
            Mood::Loss(_) => return say!("finale-loss"),
            Mood::Win(_) if game.seating().own_side().is_some() => return say!("finale-win"),
            Mood::Win(winner) => winner,
        };
        let name = match game.participant(winner) {
            Participant::Computer(level) => level_name(level),
            other => self.roster.contents.name_of_participant(&other),
        };
        say!("finale-named", name = name)
    }
}

fn card_in(area: Rect) -> Rect {
    Rect::from_center_size(area.center(), CARD)
}

fn picture(painter: &Painter, centre: Pos2, mood: Mood, game: &Game, palette: &Palette) {
    let square = |x: f32, y: f32, size: f32| square(centre + vec2(x, y), size);
    match mood {
        Mood::Win(winner) => {
            Icon::Trophy.paint(painter, square(48.0, 0.0, 116.0), GOLD);
            Face::of(game, winner).paint(painter, square(-60.0, 6.0, 96.0));
            board::disc_on_square(painter, square(-108.0, 42.0, 38.0), winner, palette);
            for (x, y, size) in [(-130.0, -32.0, 30.0), (-8.0, -48.0, 20.0), (122.0, 34.0, 28.0)] {
                Icon::Star.paint(painter, square(x, y, size), GOLD);
            }
        }
        Mood::Loss(winner) => {
            Face::of(game, winner).paint(painter, square(0.0, 14.0, 100.0));
            Icon::Crown.paint(painter, square(0.0, -40.0, 46.0), GOLD);
        }
        Mood::Draw => {
            for (side, x) in Side::BOTH.into_iter().zip([-78.0, 78.0]) {
                Face::of(game, side).paint(painter, square(x, 14.0, 88.0));
            }
            for y in [5.0, 25.0] {
                let bar = Rect::from_center_size(centre + vec2(0.0, y), vec2(42.0, 10.0));
                painter.rect_filled(bar, 4.0, CREAM);
            }
        }
    }
}

fn buttons(ui: &mut Ui, mood: Mood, game: &Game, outbox: &mut Outbox) {
    let next = if matches!(mood, Mood::Win(_)) { next_level(game) } else { None };
    let is_easy = game.role.style() == Style::Easy;
    let height = if is_easy { BUTTON + NOTE } else { BUTTON };
    let cells = widgets::cells(ui, height, if next.is_some() { &[1.0; 2] } else { &[1.0] });
    let again = Button::icon(Icon::Again, say!("play-again")).captioned().primary(true);
    outbox.button(ui, cells[0], again, Navigate::Rematch);
    if let Some(level) = next {
        let onward = Button::face(Face::Level(level), say!("next-level"));
        outbox.button(ui, cells[1], onward, Navigate::NextLevel);
        let badge = pos2(cells[1].right() - 24.0, cells[1].top() + 36.0);
        ui.painter().circle_filled(badge, 15.0, GOLD);
        Icon::Play.paint(ui.painter(), square(badge, 16.0), WELL);
    }
    if !is_easy {
        let note = match game.seating().own_side() {
            Some(own) => say!("rematch-as", side = !own),
            None => say!("rematch-swaps"),
        };
        let room = widgets::strip(ui, NOTE);
        Label::new(&note, theme::text(15.0), CREAM).centred(ui, room);
    }
}

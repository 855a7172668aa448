//! The card that tells how a game ended, in pictures first. It takes the panel's place, so that
//! the last move stays in sight.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use bevy_egui::egui::{Painter, StrokeKind};
use shashki_game::{Game, Participant, Style};
use shashki_rules::board::{Ending, Outcome, Side};

use crate::app::base::Action;
use crate::app::base::settings::Settings;
use crate::app::play::finale::{Finale, Mood};
use crate::app::scene::render::{Palette, palette};
use crate::app::screens::curriculum::{FetchedCurriculum, Learner};
use crate::app::screens::learning::Learn;
use crate::app::screens::navigation::Navigate;
use crate::app::screens::new_games::next_level;
use crate::app::session::Session;
use crate::app::ui::art::{level_name, rgb};
use crate::app::ui::prelude::*;

const TALLEST_PICTURE: f32 = 260.0;
const HEADLINE: f32 = 40.0;
const BUTTON: f32 = 64.0;
/// The card comes this many seconds after the ending, so that it is not pressed by a tap that was
/// meant for the panel.
const DELAY: f32 = 0.6;

#[derive(SystemParam)]
pub struct FinaleCard<'w> {
    finale: Res<'w, Finale>,
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    learner: Learner<'w>,
    curriculum: Res<'w, FetchedCurriculum>,
}

impl FinaleCard<'_> {
    /// The mood of the card, if it is up.
    pub fn mood(&self) -> Option<Mood> {
        match *self.finale {
            Finale::Showing { mood, seconds } if seconds > DELAY => Some(mood),
            _ => None,
        }
    }

    pub fn show(&self, ui: &mut Ui, mood: Mood, outbox: &mut Outbox) {
        let (ui, footer) = &mut widgets::split_footer(ui, TARGET);
        let (ui, buttons) = &mut widgets::split_footer(ui, BUTTON);
        self.card(ui, mood);
        self.ways_on(buttons, mood, outbox);
        let has_coach = self.session.game().kind().features().review;
        let coach = Button::icon(Icon::Speech, say!("coach")).labelled();
        let row = [
            Some(Button::icon(Icon::Home, say!("menu")).labelled_if_room().sends(Navigate::Title)),
            has_coach.then(|| coach.sends(Learn::Moments)),
            Some(
                Button::icon(Icon::Close, say!("close")).labelled_if_room().sends(Action::Dismiss),
            ),
        ];
        outbox.buttons(footer, TARGET, row.into_iter().flatten());
    }

    fn card(&self, ui: &mut Ui, mood: Mood) {
        let (fill, edge) = match mood {
            Mood::Win(_) => (rgb(0xa02430), GOLD),
            Mood::Loss(_) => (rgb(0x2c3e66), rgb(0x829ccc)),
            Mood::Draw => (rgb(0x2a5c50), rgb(0x96ccb8)),
        };
        let card = ui.max_rect();
        ui.painter().rect(card, 16.0, fill, Stroke::new(3.0, edge), StrokeKind::Inside);
        let inside = card.shrink(10.0);
        let is_tall = inside.height() >= 0.65 * inside.width();
        let width = if is_tall { inside.width() } else { 0.62 * inside.width() };
        let lines = self.explanations().map(|line| translate(ui, &line));
        let size = if is_tall { 16.0 } else { 13.0 };
        let mut text = egui::text::LayoutJob::simple(
            Vec::from_iter(lines).join("\n"),
            theme::text(size),
            CREAM,
            width,
        );
        text.halign = egui::Align::Center;
        let text = ui.painter().layout_job(text);
        let height = HEADLINE + text.size().y;
        let (above, words) = if is_tall {
            let spare = (inside.height() - height - TALLEST_PICTURE).max(0.0);
            let both = inside.shrink2(vec2(0.0, spare / 2.0));
            both.split_top_bottom_at_y(both.bottom() - height)
        } else {
            let (left, right) = inside.split_left_right_at_x(inside.right() - width);
            (left, right.shrink2(vec2(0.0, (right.height() - height) / 2.0)))
        };
        picture(ui.painter(), above, mood, self.session.game(), &palette(self.settings.set));
        let (headline, rest) = words.split_top_bottom_at_y(words.top() + HEADLINE);
        Label::new(&self.headline(mood), theme::heading(34.0), CREAM).centred(ui, headline);
        widgets::paint_aligned(ui, rest, Align2::CENTER_TOP, text);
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
            other => self.learner.roster.contents.name_of_participant(&other),
        };
        say!("finale-named", name = name)
    }

    /// Why the game ended, and which colour comes next.
    fn explanations(&self) -> impl Iterator<Item = Phrase> {
        let game = self.session.game();
        let colours = match game.seating().own_side() {
            _ if game.role.style() == Style::Easy => None,
            Some(own) => Some(say!("rematch-as", side = !own)),
            None => Some(say!("rematch-swaps")),
        };
        let told = |ending: Ending| {
            // The headline has already said that it is a draw.
            if ending.outcome == Outcome::Draw {
                return ending.explanation();
            }
            say!("two-sentences", first = ending.outcome.phrase(), second = ending.explanation())
        };
        self.session.shown_ending().map(told).into_iter().chain(colours)
    }

    fn is_step_of_path(&self) -> bool {
        let game = self.session.game();
        let kind = game.kind();
        let level = (self.curriculum.get()).and_then(|curriculum| {
            curriculum.game_before_next_step(kind, self.learner.on_path(kind))
        });
        level
            .zip(game.seating().own_side())
            .is_some_and(|(level, own)| game.participant(!own) == Participant::Computer(level))
    }

    fn ways_on(&self, ui: &mut Ui, mood: Mood, outbox: &mut Outbox) {
        let next = next_level(self.session.game()).filter(|_| matches!(mood, Mood::Win(_)));
        let again = Button::icon(Icon::Again, say!("play-again")).captioned();
        if self.is_step_of_path() {
            let path = Navigate::Lessons(self.session.game().kind());
            let onward = Button::icon(Icon::Flag, say!("path-next")).captioned().primary(true);
            return outbox.buttons(ui, BUTTON, [(again, Navigate::Rematch), (onward, path)]);
        }
        let again = again.primary(true);
        let onward = next.map(|level| {
            (Button::face(Face::Level(level), say!("next-level")), Navigate::NextLevel)
        });
        outbox.buttons(ui, BUTTON, [(again, Navigate::Rematch)].into_iter().chain(onward));
    }
}

fn picture(painter: &Painter, room: Rect, mood: Mood, game: &Game, palette: &Palette) {
    let size = match mood {
        Mood::Win(_) => vec2(220.0, 190.0),
        Mood::Loss(_) => vec2(116.0, 136.0),
        Mood::Draw => vec2(230.0, 110.0),
    };
    let scale = (room.size() / size).min_elem();
    let at = |x: f32, y: f32| room.center() + scale * vec2(x, y);
    let square = |x: f32, y: f32, size: f32| square(at(x, y), scale * size);
    match mood {
        Mood::Win(winner) => {
            Face::of(game, winner).paint(painter, square(-44.0, -6.0, 120.0));
            Icon::Trophy.paint(painter, square(48.0, 22.0, 116.0), GOLD);
            board::disc_on_square(painter, square(-80.0, 56.0, 42.0), winner, palette);
            for (x, y, size) in [(-90.0, -74.0, 30.0), (24.0, -72.0, 22.0), (84.0, -60.0, 34.0)] {
                Icon::Star.paint(painter, square(x, y, size), GOLD);
            }
        }
        Mood::Loss(winner) => {
            Face::of(game, winner).paint(painter, square(0.0, 14.0, 100.0));
            Icon::Crown.paint(painter, square(0.0, -40.0, 46.0), GOLD);
        }
        Mood::Draw => {
            for (side, x) in Side::BOTH.into_iter().zip([-70.0, 70.0]) {
                Face::of(game, side).paint(painter, square(x, 0.0, 88.0));
            }
            for y in [-9.0, 11.0] {
                let bar = Rect::from_center_size(at(0.0, y), scale * vec2(36.0, 10.0));
                painter.rect_filled(bar, 4.0, CREAM);
            }
        }
    }
}

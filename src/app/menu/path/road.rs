//! One stage's steps, on a road that runs from side to side.

use bevy_egui::egui::{Align, Painter, Pos2, Shape};
use shashki_learn::{Curriculum, PathStep, Place, Stars, TableSketch, Traveller};

use crate::app::games::ui_of;
use crate::app::scene::render::Palette;
use crate::app::ui::art::rgb;
use crate::app::ui::prelude::*;

const LEAST_CELL: f32 = 160.0;
const ROW: f32 = 128.0;
const RADIUS: f32 = 27.0;
/// From the top of a cell to the middle of its stone.
const STONE_Y: f32 = 36.0;
const ROAD_WIDTH: f32 = 10.0;
/// The road turns within this much of the edge, clear of the words.
const VERGE: f32 = 16.0;
const DONE: Color32 = rgb(0x2f6b3c);

pub struct Road<'a> {
    pub curriculum: &'a Curriculum,
    pub stage: usize,
    pub traveller: Traveller<'a>,
    pub next: Option<Place>,
    pub palette: Palette,
}

impl Road<'_> {
    /// Returns the step that is pressed. It may scroll the next step into sight.
    pub fn show(&self, ui: &mut Ui, scrolls: bool) -> Option<Place> {
        let count = self.curriculum.stages[self.stage].steps.len();
        let columns = ((ui.available_width() / LEAST_CELL) as usize).max(2);
        let area = widgets::strip(ui, ROW * count.div_ceil(columns) as f32);
        let size = vec2(area.width() / columns as f32, ROW);
        let cell = |step: usize| {
            let (row, along) = (step / columns, step % columns);
            let column = if row.is_multiple_of(2) { along } else { columns - 1 - along };
            Rect::from_min_size(area.min + vec2(column as f32, row as f32) * size, size)
        };
        let place = |step| Place { stage: self.stage, step };
        for step in 1..count {
            let is_walked = self.curriculum.is_done(place(step - 1), self.traveller);
            let ends = [step - 1, step].map(|end| stone_centre(cell(end)));
            paint_stretch(ui.painter(), area, ends, if is_walked { DONE } else { RAISED });
        }
        let mut pressed = None;
        for step in 0..count {
            if scrolls && self.next == Some(place(step)) {
                ui.scroll_to_rect_animation(
                    cell(step),
                    Some(Align::Center),
                    egui::style::ScrollAnimation::none(),
                );
            }
            if self.stone(ui, cell(step).shrink2(vec2(VERGE, 1.0)), place(step)) {
                pressed = Some(place(step));
            }
        }
        pressed
    }

    /// Returns whether it is pressed. A star marks what is done, and a ring what is next.
    fn stone(&self, ui: &mut Ui, rect: Rect, place: Place) -> bool {
        let title = self.curriculum.step_title(place);
        let is_done = self.curriculum.is_done(place, self.traveller);
        let is_next = self.next == Some(place);
        let name = match self.curriculum.step(place) {
            PathStep::Test => {
                say!(
                    "labelled",
                    label = title.clone(),
                    value = self.curriculum.stages[self.stage].title.clone()
                )
            }
            PathStep::Shot(id) if is_done => {
                let stars = say!("trick-shot-stars", stars = self.stars(id), most = Stars::MOST);
                say!("listed", first = title.clone(), second = stars)
            }
            _ => title.clone(),
        };
        let name = match (is_done, is_next) {
            (true, _) => say!("lesson-done", title = name),
            (false, true) => say!("labelled", label = say!("path-next"), value = name),
            (false, false) => name,
        };
        let control = Control::new(Role::Button, ("step", place)).named(&name);
        let response = control.show(ui, rect, |ui, response| {
            let (painter, centre) = (ui.painter(), stone_centre(rect.expand(1.0)));
            let (fill, ink) = match (is_done, is_next) {
                (true, _) => (DONE, CREAM),
                (false, true) => (BRASS, WELL),
                (false, false) => (EDGE, CREAM),
            };
            if is_next {
                painter.circle(centre, RADIUS + 6.0, PANEL, Stroke::new(3.0, GOLD));
            }
            painter.circle_filled(centre + vec2(0.0, 3.0), RADIUS, fill.lerp_to_gamma(WELL, 0.5));
            painter.circle_filled(
                centre,
                RADIUS,
                if response.hovered() { fill.lerp_to_gamma(CREAM, 0.2) } else { fill },
            );
            let picture = square(centre, 1.1 * RADIUS);
            match *self.curriculum.step(place) {
                PathStep::Lesson(_) => Icon::Book.paint(painter, picture, ink),
                PathStep::Practice(_) | PathStep::Home(_) => {
                    Icon::Puzzle.paint(painter, picture, ink)
                }
                PathStep::Shot(ref id) => self.table(painter, square(centre, 1.42 * RADIUS), id),
                PathStep::Game(level) => {
                    Face::Level(level).paint(painter, square(centre, 1.7 * RADIUS))
                }
                PathStep::Test => Icon::Trophy.paint(painter, square(centre, 1.3 * RADIUS), ink),
            }
            if let PathStep::Shot(id) = self.curriculum.step(place) {
                for nth in 0..self.stars(id) {
                    let way = Vec2::angled(0.62 * (f32::from(nth) - 1.0));
                    Icon::Star.paint(painter, square(centre + way * (RADIUS + 8.0), 20.0), GOLD);
                }
            } else if is_done {
                Icon::Star.paint(painter, square(centre + vec2(0.8, -0.7) * RADIUS, 24.0), GOLD);
            }
            let (font, colour) =
                if is_next { (theme::bold(14.0), GOLD) } else { (theme::text(14.0), CREAM) };
            let caption = rect.with_min_y(centre.y + RADIUS + 8.0);
            Label::new(&title, font, colour).aligned(ui, caption, Align2::CENTER_TOP);
        });
        response.clicked()
    }

    fn stars(&self, trick_shot: &str) -> u8 {
        self.traveller
            .progress
            .trick_shots
            .get(trick_shot)
            .map_or(0, |&stars| stars.min(Stars::MOST))
    }

    fn table(&self, painter: &Painter, frame: Rect, trick_shot: &str) {
        if painter.clip_rect().intersects(frame) {
            let start = TableSketch::of(self.curriculum.trick_shot(trick_shot)).position();
            let pieces = ui_of(start.kind()).arrangement(&start);
            board::table(painter, frame, &pieces, &self.palette);
        }
    }
}

fn stone_centre(cell: Rect) -> Pos2 {
    cell.center_top() + vec2(0.0, STONE_Y)
}

/// Straight along a row, or round by the nearer edge to the row below.
fn paint_stretch(painter: &Painter, area: Rect, [from, to]: [Pos2; 2], colour: Color32) {
    const BEND: f32 = 26.0;
    let mut points = vec![from];
    if from.y < to.y {
        let way = if from.x > area.center().x { 1.0 } else { -1.0 };
        let x = area.center().x + way * (area.width() / 2.0 - ROAD_WIDTH / 2.0 - 2.0 - BEND);
        for (centre, first) in [(pos2(x, from.y + BEND), -8), (pos2(x, to.y - BEND), 0)] {
            let along =
                |eighth: i8| Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_2 / 8.0);
            points.extend(
                (first..=first + 8).map(|eighth| centre + BEND * along(eighth) * vec2(way, 1.0)),
            );
        }
    }
    points.push(to);
    painter.add(Shape::line(points, Stroke::new(ROAD_WIDTH, colour)));
}

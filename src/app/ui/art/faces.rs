//! A face for each of the ten levels, from a chick to an owl, and for each person.

use bevy_egui::egui::{Color32, Painter, Rect};
use shashki_game::{Game, Level, Participant, PersonId};
use shashki_rules::board::Side;
use shashki_words::{Phrase, say};

use super::canvas::{Canvas, Point, around, rgb};
use super::expression::{DARK, Expression, WHITE};

const PINK: Color32 = rgb(0xf4a3ae);
const BEAK: Color32 = rgb(0xf08a24);

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Level(Level),
    /// `None` is a guest.
    Person(Option<PersonId>),
}

pub fn level_name(level: Level) -> Phrase {
    say!("level-name", level = u8::from(level))
}

impl Face {
    pub fn of(game: &Game, side: Side) -> Self {
        Self::of_participant(&game.participant(side))
    }

    pub fn of_participant(participant: &Participant) -> Self {
        match *participant {
            Participant::Computer(level) => Self::Level(level),
            Participant::Person(id) => Self::Person(Some(id)),
            _ => Self::Person(None),
        }
    }

    pub fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_with(painter, rect, Expression::Calm);
    }

    /// Only the computer's faces show one, since a person has a face of their own.
    pub fn paint_with(self, painter: &Painter, rect: Rect, look: Expression) {
        const ANIMALS: [fn(Canvas, Expression); 10] =
            [chick, mouse, bunny, frog, cat, panda, fox, wolf, bear, owl];
        match self {
            Self::Level(level) => {
                level.pick(&ANIMALS)(Canvas::new(painter, rect), look);
                look.sign(Canvas::new(painter, rect));
            }
            Self::Person(id) => person(Canvas::new(painter, rect), id),
        }
    }
}

fn whiskers(canvas: Canvas, y: f32) {
    for slope in [-0.07, 0.1] {
        canvas.both_sides(|half| {
            half.line([(0.45, y + slope / 2.0), (0.95, y + 1.5 * slope)], 0.03, WHITE)
        });
    }
}

fn round_ears(canvas: Canvas, at: Point, radius: f32, [outer, inner]: [Color32; 2]) {
    canvas.both_sides(|half| {
        half.dot(at, radius, outer);
        half.dot(at, 0.6 * radius, inner);
    });
}

fn pointed_ears(canvas: Canvas, [outer, inner]: [Color32; 2]) {
    canvas.both_sides(|half| {
        half.fill([(0.12, -0.45), (0.72, -0.98), (0.8, -0.05)], outer);
        half.fill([(0.34, -0.44), (0.66, -0.74), (0.69, -0.24)], inner);
    });
}

fn chick(canvas: Canvas, look: Expression) {
    let down = rgb(0xffd93d);
    for (x, y) in [(-0.17, -0.72), (0.0, -0.78), (0.17, -0.72)] {
        canvas.oval((x, y), (0.09, 0.2), down);
    }
    canvas.dot((0.0, 0.14), 0.8, down);
    canvas.both_sides(|half| half.dot((0.52, 0.34), 0.14, rgb(0xffb35c)));
    canvas.fill([(-0.2, 0.3), (0.0, 0.16), (0.2, 0.3), (0.0, 0.52)], BEAK);
    look.eyes(canvas, (0.32, 0.02), 0.11);
}

fn mouse(canvas: Canvas, look: Expression) {
    let fur = rgb(0xb9b4b8);
    round_ears(canvas, (0.56, -0.45), 0.43, [fur, PINK]);
    canvas.oval((0.0, 0.26), (0.68, 0.64), fur);
    look.eyes(canvas, (0.26, 0.14), 0.1);
    look.snout(canvas, 0.44, rgb(0xe0708a));
    whiskers(canvas, 0.46);
}

fn bunny(canvas: Canvas, look: Expression) {
    canvas.both_sides(|half| {
        half.oval((0.3, -0.48), (0.2, 0.52), WHITE);
        half.oval((0.3, -0.48), (0.1, 0.38), PINK);
    });
    canvas.oval((0.0, 0.4), (0.68, 0.58), WHITE);
    canvas.both_sides(|half| half.dot((0.45, 0.56), 0.11, rgb(0xffd3d6)));
    look.eyes(canvas, (0.26, 0.28), 0.09);
    look.snout(canvas, 0.5, rgb(0xe0708a));
}

fn frog(canvas: Canvas, look: Expression) {
    let skin = rgb(0x6cc551);
    canvas.oval((0.0, 0.24), (0.95, 0.64), skin);
    round_ears(canvas, (0.46, -0.42), 0.37, [skin, WHITE]);
    look.eyes(canvas, (0.44, -0.4), 0.13);
    canvas.both_sides(|half| half.dot((0.68, 0.3), 0.12, PINK));
    look.mouth(canvas, 0.58, 0.62);
}

fn cat(canvas: Canvas, look: Expression) {
    let fur = rgb(0xf0c27a);
    pointed_ears(canvas, [fur, PINK]);
    canvas.oval((0.0, 0.2), (0.84, 0.7), fur);
    for x in [-0.18, 0.0, 0.18] {
        canvas.line([(x, -0.44), (0.8 * x, -0.2)], 0.07, rgb(0xb9783a));
    }
    look.eyes(canvas, (0.34, 0.12), 0.11);
    look.snout(canvas, 0.38, rgb(0xe0708a));
    whiskers(canvas, 0.42);
}

fn panda(canvas: Canvas, look: Expression) {
    let black = rgb(0x57535c);
    round_ears(canvas, (0.6, -0.56), 0.3, [black; 2]);
    canvas.oval((0.0, 0.14), (0.86, 0.78), WHITE);
    canvas.both_sides(|half| {
        half.oval((0.36, 0.06), (0.23, 0.28), black);
        half.dot((0.33, 0.02), 0.12, WHITE);
    });
    look.eyes(canvas, (0.33, 0.03), 0.085);
    look.snout(canvas, 0.42, DARK);
}

fn fox(canvas: Canvas, look: Expression) {
    long_face(canvas, rgb(0xf0742a), WHITE);
    look.eyes(canvas, (0.33, 0.06), 0.1);
}

fn wolf(canvas: Canvas, look: Expression) {
    long_face(canvas, rgb(0x7f92a8), rgb(0xdde4ea));
    canvas.both_sides(|half| {
        half.dot((0.33, 0.06), 0.14, rgb(0xffd766));
        if look != Expression::Dismayed {
            half.line([(0.17, -0.14), (0.5, -0.22)], 0.07, rgb(0x465468));
        }
    });
    look.eyes(canvas, (0.33, 0.06), 0.085);
}

fn long_face(canvas: Canvas, fur: Color32, cheeks: Color32) {
    pointed_ears(canvas, [fur, DARK]);
    canvas.fill(
        [(-0.96, 0.26), (-0.6, -0.42), (0.0, -0.58), (0.6, -0.42), (0.96, 0.26), (0.0, 0.92)],
        fur,
    );
    canvas.both_sides(|half| {
        half.fill([(0.96, 0.26), (0.34, 0.24), (0.0, 0.7), (0.0, 0.92), (0.5, 0.68)], cheeks)
    });
    canvas.oval((0.0, 0.76), (0.15, 0.12), DARK);
}

fn bear(canvas: Canvas, look: Expression) {
    let fur = rgb(0xa0683c);
    let muzzle = rgb(0xebc79a);
    round_ears(canvas, (0.62, -0.58), 0.31, [fur, muzzle]);
    canvas.oval((0.0, 0.14), (0.88, 0.8), fur);
    canvas.oval((0.0, 0.44), (0.42, 0.34), muzzle);
    look.eyes(canvas, (0.36, -0.04), 0.1);
    look.snout(canvas, 0.32, DARK);
}

fn owl(canvas: Canvas, look: Expression) {
    let feathers = rgb(0x8a6bbd);
    canvas.both_sides(|half| half.fill([(0.2, -0.6), (0.86, -0.94), (0.8, -0.2)], feathers));
    canvas.oval((0.0, 0.1), (0.9, 0.82), feathers);
    canvas.both_sides(|half| {
        half.dot((0.39, -0.02), 0.41, rgb(0xffd766));
        half.dot((0.39, -0.02), 0.33, WHITE);
    });
    look.eyes(canvas, (0.37, -0.02), 0.17);
    canvas.fill([(-0.13, 0.3), (0.0, 0.18), (0.13, 0.3), (0.0, 0.62)], BEAK);
}

/// A smile under a cap, whose colour tells the people apart.
fn person(canvas: Canvas, id: Option<PersonId>) {
    const CAPS: [u32; 6] = [0x3f9bf0, 0xf0507a, 0x3fbf7f, 0xb070f0, 0xf09a30, 0x30c8d0];
    let cap = rgb(id.map_or(0x9aa0a8, |id| CAPS[id.0 % CAPS.len()]));
    canvas.dot((0.0, 0.14), 0.78, rgb(0xf6c898));
    canvas.fill(around((0.0, -0.14), 0.76, (0.5, 1.0)), cap);
    canvas.line([(-0.74, -0.2), (0.92, -0.2)], 0.17, cap.lerp_to_gamma(DARK, 0.25));
    Expression::Calm.eyes(canvas, (0.28, 0.18), 0.1);
    Expression::Calm.mouth(canvas, 0.64, 0.34);
}

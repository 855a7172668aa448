//! The pictures on buttons, and a few more that stand by themselves.

use bevy_egui::egui::{Color32, Painter, Rect};

use super::canvas::{Canvas, around, rgb};
use crate::app::ui::theme::URGENT;

/// The width of an icon's lines, where the icon is 2 wide.
const PEN: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Home,
    Back,
    Undo,
    Redo,
    More,
    Book,
    Puzzle,
    Magnifier,
    Funnel,
    Hint,
    Play,
    Again,
    Pause,
    Keyboard,
    Settings,
    Flip,
    TopView,
    ResetView,
    Sound,
    NoSound,
    Fold,
    Unfold,
    List,
    Close,
    Trophy,
    Crown,
    Star,
    Hourglass,
    Globe,
    Speech,
    Tick,
    Flag,
    Arrow,
    Peg,
}

impl Icon {
    pub fn paint(self, painter: &Painter, rect: Rect, ink: Color32) {
        let c = Canvas::new(painter, rect);
        match self {
            Self::Home => {
                c.fill([(-1.0, 0.0), (0.0, -0.92), (1.0, 0.0)], ink);
                c.both_sides(|half| {
                    half.fill([(0.2, -0.1), (0.68, -0.1), (0.68, 0.85), (0.2, 0.85)], ink)
                });
                c.fill([(-0.3, -0.1), (0.3, -0.1), (0.3, 0.25), (-0.3, 0.25)], ink);
            }
            Self::Back => {
                c.line([(0.8, 0.0), (-0.7, 0.0)], 1.2 * PEN, ink);
                c.line([(-0.1, -0.65), (-0.75, 0.0), (-0.1, 0.65)], 1.2 * PEN, ink);
            }
            Self::Undo => turning_arrow(c, ink),
            Self::Redo => turning_arrow(c.mirrored(), ink),
            Self::More => [-0.7, 0.0, 0.7].into_iter().for_each(|x| c.dot((x, 0.0), 0.2, ink)),
            Self::Book => c.both_sides(|half| {
                half.fill([(0.08, -0.5), (0.95, -0.75), (0.95, 0.55), (0.08, 0.8)], ink)
            }),
            Self::Puzzle => {
                c.fill([(-0.85, -0.4), (0.4, -0.4), (0.4, 0.85), (-0.85, 0.85)], ink);
                c.dot((-0.22, -0.62), 0.3, ink);
                c.dot((0.62, 0.22), 0.3, ink);
            }
            Self::Magnifier => {
                c.arc((-0.2, -0.2), 0.58, (0.0, 1.0), PEN, ink);
                c.line([(0.28, 0.28), (0.82, 0.82)], 1.5 * PEN, ink);
            }
            Self::Funnel => {
                c.fill([(-0.9, -0.75), (0.9, -0.75), (0.0, 0.3)], ink);
                c.fill([(-0.16, 0.0), (0.16, 0.0), (0.16, 0.9), (-0.16, 0.65)], ink);
            }
            Self::Hint => {
                c.dot((0.0, -0.1), 0.5, ink);
                c.fill([(-0.36, 0.2), (0.36, 0.2), (0.22, 0.6), (-0.22, 0.6)], ink);
                c.line([(-0.16, 0.82), (0.16, 0.82)], PEN, ink);
                let rays = |radius| around((0.0, -0.1), radius, (0.5, 1.0)).step_by(3);
                rays(0.72)
                    .zip(rays(0.92))
                    .for_each(|ray| c.line(<[_; 2]>::from(ray), 0.6 * PEN, ink));
            }
            Self::Play => c.fill([(-0.6, -0.85), (0.88, 0.0), (-0.6, 0.85)], ink),
            Self::Again => {
                c.arc((0.0, 0.08), 0.7, (-0.06, 0.76), 1.3 * PEN, ink);
                c.fill([(0.0, -1.02), (0.6, -0.6), (0.0, -0.18)], ink);
            }
            Self::Pause => {
                c.both_sides(|half| half.line([(0.35, -0.6), (0.35, 0.6)], 1.8 * PEN, ink))
            }
            Self::Keyboard => {
                let outline = [(0.0, -0.62), (1.0, -0.62), (1.0, 0.62), (0.0, 0.62)];
                c.both_sides(|half| half.line(outline, 0.7 * PEN, ink));
                for x in [-0.6, -0.2, 0.2, 0.6] {
                    c.dot((x, -0.3), 0.1, ink);
                    c.dot((x, 0.0), 0.1, ink);
                }
                c.line([(-0.45, 0.32), (0.45, 0.32)], 0.7 * PEN, ink);
            }
            Self::Settings => {
                c.arc((0.0, 0.0), 0.48, (0.0, 1.0), 1.7 * PEN, ink);
                let teeth = |radius| around((0.0, 0.0), radius, (0.0, 1.125)).step_by(2);
                teeth(0.6)
                    .zip(teeth(0.76))
                    .for_each(|tooth| c.line(<[_; 2]>::from(tooth), 1.5 * PEN, ink));
            }
            Self::Flip => {
                for way in [1.0, -1.0] {
                    c.line([(0.45 * way, -0.75 * way), (0.45 * way, 0.4 * way)], PEN, ink);
                    let head = [(0.05, 0.3), (0.85, 0.3), (0.45, 0.92)];
                    c.fill(head.map(|(x, y)| (x * way, y * way)), ink);
                }
            }
            Self::TopView => {
                for (x, y) in
                    [(-0.85, -0.85), (0.29, -0.85), (-0.28, -0.28), (-0.85, 0.29), (0.29, 0.29)]
                {
                    c.fill([(x, y), (x + 0.56, y), (x + 0.56, y + 0.56), (x, y + 0.56)], ink);
                }
            }
            // The board, back in the middle of a viewfinder.
            Self::ResetView => {
                c.fill([(-0.3, -0.35), (0.3, -0.35), (0.5, 0.35), (-0.5, 0.35)], ink);
                for y in [-0.8, 0.8] {
                    c.both_sides(|half| {
                        half.line([(0.45, y), (0.92, y), (0.92, 0.45 * y)], 0.8 * PEN, ink)
                    });
                }
            }
            Self::Sound => {
                c.fill([(-0.95, -0.3), (-0.4, -0.3), (-0.4, 0.3), (-0.95, 0.3)], ink);
                c.fill([(-0.5, -0.28), (0.05, -0.8), (0.05, 0.8), (-0.5, 0.28)], ink);
                [0.45, 0.85]
                    .into_iter()
                    .for_each(|radius| c.arc((0.05, 0.0), radius, (-0.13, 0.13), 0.8 * PEN, ink));
            }
            Self::NoSound => {
                Self::Sound.paint(painter, rect, ink);
                c.line([(-1.15, -1.05), (1.15, 1.05)], 1.2 * PEN, URGENT);
            }
            Self::Fold => chevrons(c, ink),
            Self::Unfold => chevrons(c.mirrored(), ink),
            Self::List => {
                for y in [-0.6, 0.0, 0.6] {
                    c.dot((-0.75, y), 0.15, ink);
                    c.line([(-0.3, y), (0.8, y)], PEN, ink);
                }
            }
            Self::Close => {
                c.both_sides(|half| half.line([(-0.6, -0.6), (0.6, 0.6)], 1.2 * PEN, ink))
            }
            Self::Trophy => {
                c.both_sides(|half| half.arc((0.6, -0.42), 0.3, (-0.3, 0.3), 0.7 * PEN, ink));
                let bowl = around((0.0, -0.4), 0.6, (0.0, 0.5));
                c.fill(bowl.chain([(-0.6, -0.92), (0.6, -0.92)]), ink);
                c.fill([(-0.1, 0.1), (0.1, 0.1), (0.16, 0.7), (-0.16, 0.7)], ink);
                c.fill([(-0.36, 0.62), (0.36, 0.62), (0.52, 0.95), (-0.52, 0.95)], ink);
                c.star((0.0, -0.42), 0.32, rgb(0xfffaf0));
            }
            Self::Crown => {
                c.fill([(-0.8, 0.0), (0.8, 0.0), (0.7, 0.55), (-0.7, 0.55)], ink);
                c.fill([(-0.4, 0.1), (0.0, -0.7), (0.4, 0.1)], ink);
                c.both_sides(|half| half.fill([(0.2, 0.1), (0.92, -0.55), (0.79, 0.1)], ink));
            }
            Self::Globe => {
                for squeeze in [1.0, 0.42] {
                    let ring = around((0.0, 0.0), 0.88, (0.0, 1.0));
                    c.line(ring.map(|(x, y)| (squeeze * x, y)), 0.6 * PEN, ink);
                }
                for y in [-0.3, 0.3] {
                    c.line([(-0.82, y), (0.82, y)], 0.6 * PEN, ink);
                }
            }
            Self::Speech => {
                c.oval((0.0, -0.15), (0.95, 0.68), ink);
                c.fill([(-0.55, 0.2), (-0.05, 0.4), (-0.7, 0.92)], ink);
            }
            Self::Tick => c.line([(-0.75, 0.05), (-0.25, 0.6), (0.75, -0.6)], 1.5 * PEN, ink),
            Self::Arrow => {
                c.line([(-0.75, 0.75), (0.3, -0.3)], 1.6 * PEN, ink);
                c.fill([(0.9, -0.9), (0.7, 0.25), (-0.25, -0.7)], ink);
            }
            Self::Flag => {
                c.line([(-0.6, -0.85), (-0.6, 0.85)], PEN, ink);
                c.fill([(-0.6, -0.9), (0.85, -0.35), (-0.6, 0.2)], ink);
            }
            Self::Peg => {
                c.line([(0.0, -0.45), (0.0, 0.6)], 2.6 * PEN, ink);
                c.oval((0.0, 0.72), (0.7, 0.2), ink);
            }
            Self::Star => c.star((0.0, 0.05), 1.0, ink),
            Self::Hourglass => {
                for y in [-0.85, 0.85] {
                    c.fill([(-0.55, y), (0.55, y), (0.0, -0.1 * y)], ink);
                    c.line([(-0.65, y), (0.65, y)], PEN, ink);
                }
            }
        }
    }
}

fn chevrons(canvas: Canvas, ink: Color32) {
    for x in [-0.65, 0.1] {
        canvas.line([(x, -0.6), (x + 0.55, 0.0), (x, 0.6)], PEN, ink);
    }
}

fn turning_arrow(canvas: Canvas, ink: Color32) {
    let curve = around((0.25, 0.2), 0.56, (-0.25, 0.25));
    let shaft = [(-0.4, -0.36)].into_iter().chain(curve).chain([(-0.35, 0.76)]);
    canvas.line(shaft, 1.3 * PEN, ink);
    canvas.fill([(-0.98, -0.36), (-0.3, -0.9), (-0.3, 0.18)], ink);
}

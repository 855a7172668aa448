//! The shape and colour of each mark.

use bevy::prelude::*;
use bevy_egui::egui::epaint::{self, Color32, Pos2, Rgba, Shape, TessellationOptions, Tessellator};
use shashki_game::Figure;
use shashki_rules::board::{Side, Square};

use super::meshes::assemble;
use crate::app::scene::shapes::{
    BLUE, CREAM, GOLD, GREEN, INK, RED, SCALE, ShapeList, corners, faint, pen_colour, side_colour,
    tint,
};
use crate::app::scene::space::{self, DISC_RADIUS, centre_of};
use crate::app::scene::{Mark, MarkLayer};

/// How far above the board the marks lie.
const HEIGHT: f32 = 0.006;

pub fn mesh(marks: &[Mark]) -> Mesh {
    let mut shapes = ShapeList::default();
    // A mesh may not be empty.
    shapes.dot(Vec2::ZERO, 0.01, Color32::from_black_alpha(1));
    let mut marks: Vec<_> = marks.iter().collect();
    marks.sort_by_key(|mark| layer(mark));
    marks.into_iter().for_each(|mark| shapes.draw(mark));
    shapes.into_mesh()
}

fn layer(mark: &Mark) -> MarkLayer {
    match mark {
        Mark::Goal(..) => MarkLayer::Floor,
        Mark::LastMove(_) => MarkLayer::LastMove,
        Mark::Guide(_) | Mark::Named(_) | Mark::Movable(_) => MarkLayer::Possibilities,
        Mark::Route(_) | Mark::Hint(_) | Mark::Mistake(_) | Mark::Figure(_) => MarkLayer::Arrows,
        Mark::HintedPiece(_) | Mark::Chosen(_) | Mark::Landing(_) | Mark::End(_) => {
            MarkLayer::Choices
        }
        Mark::MustMove(_) | Mark::Refused(_) | Mark::Cursor(_) => MarkLayer::Alerts,
        Mark::OfGame(any) => any.mark.layer(),
    }
}

impl ShapeList {
    /// egui's tessellator gives the shapes their smooth edges.
    fn into_mesh(self) -> Mesh {
        let options = TessellationOptions {
            feathering_size_in_pixels: 1.8,
            prerasterized_discs: false,
            coarse_tessellation_culling: false,
            round_line_segments_to_pixels: false,
            ..default()
        };
        let mut flat = epaint::Mesh::default();
        Tessellator::new(1.0, options, [1, 1], Vec::new())
            .tessellate_shape(Shape::Vec(self.0), &mut flat);
        let place = |at: Pos2| Vec2::new(at.x, at.y) / SCALE;
        let (positions, colours): (Vec<_>, Vec<_>) = flat
            .vertices
            .iter()
            .map(|vertex| {
                (space::world(place(vertex.pos), HEIGHT), Rgba::from(vertex.color).to_array())
            })
            .unzip();
        assemble(positions, flat.indices).with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
    }

    fn draw(&mut self, mark: &Mark) {
        let centres =
            |squares: &[Square]| squares.iter().copied().map(centre_of).collect::<Vec<_>>();
        match *mark {
            Mark::Goal(side, ref squares) => self.goal(side, squares),
            Mark::Named(square) => {
                self.area(&corners(centre_of(square), 0.46), faint(BLUE, 0.35), BLUE)
            }
            // It is wider than a disc, so that it shows round one that stands there.
            Mark::Refused(place) => self.cross(place, 0.42, 0.13, RED),
            Mark::LastMove(ref route) => self.last_move(&centres(route)),
            Mark::Movable(at) => self.ring(at, DISC_RADIUS + 0.06, 0.03, faint(GOLD, 0.9)),
            Mark::Chosen(at) => {
                self.dot(at, DISC_RADIUS + 0.06, faint(GOLD, 0.35));
                self.ring(at, DISC_RADIUS + 0.06, 0.075, GOLD);
            }
            Mark::Guide(ref places) => self.line(places, 0.06, faint(CREAM, 0.8)),
            Mark::Route(ref route) => self.line(&centres(route), 0.085, GREEN),
            Mark::Hint(ref places) => self.arrow(places, 1.0, BLUE),
            Mark::HintedPiece(square) => {
                self.ring(centre_of(square), DISC_RADIUS + 0.14, 0.16, BLUE)
            }
            Mark::Figure(figure) if figure.is_ring() => {
                self.ring(centre_of(figure.from), 0.48, 0.09, pen_colour(figure.pen))
            }
            Mark::Figure(Figure { pen, from, to }) => {
                self.arrow(&centres(&[from, to]), 1.0, pen_colour(pen))
            }
            Mark::Mistake(ref places) => self.arrow(places, 0.55, RED),
            Mark::Landing(square) => {
                self.dot(centre_of(square), 0.175, faint(INK, 0.7));
                self.dot(centre_of(square), 0.15, GREEN);
            }
            Mark::End(square) => self.ring(centre_of(square), 0.27, 0.05, GREEN),
            Mark::MustMove(square) => {
                let centre = centre_of(square);
                self.ring(centre, DISC_RADIUS + 0.07, 0.07, RED);
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let base = centre + way * 0.86;
                    self.area(
                        &[centre + way * 0.53, base + way.perp() * 0.19, base - way.perp() * 0.19],
                        RED,
                        INK,
                    );
                }
            }
            Mark::Cursor(square) => {
                let centre = centre_of(square);
                for corner in corners(centre, 0.46) {
                    let arm = (centre - corner).signum() * 0.24;
                    self.line(
                        &[corner + arm * Vec2::X, corner, corner + arm * Vec2::Y],
                        0.07,
                        BLUE,
                    );
                }
            }
            Mark::OfGame(ref any) => any.mark.draw(self),
        }
    }

    /// A floor in the side's own colour, with a place for each of its pieces.
    fn goal(&mut self, side: Side, squares: &[Square]) {
        let (colour, centres) =
            (side_colour(side), Vec::from_iter(squares.iter().copied().map(centre_of)));
        for &centre in &centres {
            self.area(&corners(centre, 0.5), tint(side, 0.42), Color32::TRANSPARENT);
            self.dot(centre, 0.2, faint(side_colour(!side), 0.3));
            self.dot(centre, 0.17, colour);
        }
        for &centre in &centres {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                if !centres.contains(&(centre + way)) {
                    let (middle, along) = (centre + way * 0.5, way.perp() * 0.545);
                    self.stroke(&[middle - along, middle + along], 0.09, colour);
                }
            }
        }
    }

    fn arrow(&mut self, places: &[Vec2], breadth: f32, colour: Color32) {
        let [ref earlier @ .., before, tip] = *places else { return };
        let way = (tip - before).normalize_or(Vec2::Y);
        let neck = tip - way * 0.3;
        self.line(&[earlier, &[before, neck]].concat(), 0.12 * breadth, colour);
        let barb = way.perp() * 0.24 * breadth;
        self.area(&[tip + way * 0.1, neck + barb, neck - barb], colour, faint(INK, 0.6));
    }

    fn last_move(&mut self, route: &[Vec2]) {
        for &end in [route.first(), route.last()].into_iter().flatten() {
            self.area(&corners(end, 0.475), faint(GOLD, 0.2), faint(GOLD, 0.75));
        }
        for &[from, to] in route.array_windows() {
            let dots = (from.distance(to) / 0.2).round() as u32;
            for dot in 0..dots {
                let place = from.lerp(to, dot as f32 / dots as f32);
                self.dot(place, 0.05, faint(INK, 0.45));
                self.dot(place, 0.036, GOLD);
            }
        }
    }
}

//! Small paintings of the board: a disc, and a scene from each game.

use bevy::prelude::ColorToPacked;
use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use shashki_rules::board::Side::{self, Black, White};
use shashki_rules::board::{BySide, Square};

use crate::app::scene::render::Palette;
use crate::app::scene::space::SIZE;
use crate::app::scene::{Arrangement, Grid};
use crate::app::ui::theme::{CREAM, GOLD, URGENT, WELL};

/// The squares that a picture shows.
const SQUARES: Vec2 = vec2(5.0, 4.0);

pub fn picture_size(height: f32) -> Vec2 {
    SQUARES * height / SQUARES.y
}

/// A small scene for a game's card. Places are files and ranks on five squares by four.
pub struct Illustration {
    pub discs: BySide<&'static [(f32, f32)]>,
    /// A chain of jumps, from its start.
    pub jumps: &'static [(f32, f32)],
    /// Lines that show speed.
    pub streaks: &'static [[(f32, f32); 2]],
}

fn paint(colour: bevy::color::Srgba) -> Color32 {
    let [red, green, blue] = colour.to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

pub fn disc_on_square(painter: &Painter, square: Rect, side: Side, palette: &Palette) {
    painter.rect_filled(square, 5.0, paint(palette.dark_square.colour));
    disc(painter, square.center(), 0.36 * square.width(), side, palette);
}

pub fn disc(painter: &Painter, centre: Pos2, radius: f32, side: Side, palette: &Palette) {
    let wood = paint(palette.pieces[side].colour);
    let (edge, groove) = match side {
        White => (wood.lerp_to_gamma(WELL, 0.35), wood.lerp_to_gamma(WELL, 0.22)),
        Black => (wood.lerp_to_gamma(Color32::BLACK, 0.6), wood.lerp_to_gamma(CREAM, 0.26)),
    };
    painter.circle_filled(centre + vec2(0.14, 0.2) * radius, radius, Color32::from_black_alpha(70));
    painter.circle_filled(centre + vec2(0.0, 0.1) * radius, radius, edge);
    let face = centre - vec2(0.0, 0.08) * radius;
    painter.circle(face, radius * 0.97, wood, Stroke::new(radius * 0.06, groove));
    for ring in [0.68, 0.4] {
        painter.circle_stroke(face, radius * ring, Stroke::new(radius * 0.07, groove));
    }
}

pub fn game(painter: &Painter, frame: Rect, scene: &Illustration, palette: &Palette) {
    painter.rect_filled(frame, 5.0, paint(palette.frame.colour));
    let field = frame.shrink2(frame.size() * 0.03);
    let grid = SquareGrid {
        painter,
        palette,
        corner: field.left_bottom(),
        square: field.width() / SQUARES.x,
    };
    for (file, rank) in
        (0..SQUARES.x as u8).flat_map(|file| (0..SQUARES.y as u8).map(move |rank| (file, rank)))
    {
        let wood = if file % 2 == rank % 2 { palette.dark_square } else { palette.light_square };
        let square =
            Rect::from_center_size(grid.at((file.into(), rank.into())), Vec2::splat(grid.square));
        painter.rect_filled(square, 0.0, paint(wood.colour));
    }
    for side in [Black, White] {
        grid.discs(side, scene.discs[side]);
    }
    grid.jumps(scene.jumps);
    for streak in scene.streaks {
        grid.stroke(streak.map(|end| grid.at(end)).into());
    }
}

/// One side's discs on the first ranks, with nothing under them. A heavy one is gold and larger.
pub fn formation(painter: &Painter, room: Rect, discs: &[(Vec2, bool)], ink: Color32) {
    const RANKS: Vec2 = vec2(8.0, 2.4);
    let square = (room.size() / RANKS).min_elem();
    let corner = Rect::from_center_size(room.center(), RANKS * square).left_bottom();
    for &(place, is_heavy) in discs {
        let (radius, colour) = if is_heavy { (0.52, GOLD) } else { (0.36, ink) };
        painter.circle_filled(corner + vec2(place.x, -place.y) * square, radius * square, colour);
    }
}

/// A trick shot's table on a plain ground. Its discs are enlarged, so that it reads at a glance.
pub fn table(painter: &Painter, frame: Rect, pieces: &Arrangement, palette: &Palette) {
    let field = frame.shrink(0.1 * frame.width());
    let square = field.width() / f32::from(SIZE);
    let at = |place: bevy::math::Vec2| field.left_bottom() + vec2(place.x, -place.y) * square;
    let ground =
        paint(palette.dark_square.colour).lerp_to_gamma(paint(palette.light_square.colour), 0.4);
    painter.rect_filled(frame, 5.0, ground);
    for &peg in &pieces.obstacles.pegs {
        painter.circle_filled(at(peg), 0.3 * square, WELL);
    }
    for rail in &pieces.obstacles.rails {
        let along = rail.outward().perp() * f32::from(SIZE) / 2.0;
        painter.line_segment(
            [at(rail.middle() - along), at(rail.middle() + along)],
            Stroke::new(2.5, GOLD),
        );
    }
    for (side, place, is_heavy) in pieces.on_board() {
        let fill = if side == White { Color32::WHITE } else { Color32::BLACK };
        painter.circle_filled(at(place), square * if is_heavy { 1.0 } else { 0.75 }, fill);
    }
}

/// The whole board, small enough for a row of a list.
pub fn thumbnail(
    painter: &Painter,
    frame: Rect,
    grid: Grid,
    pieces: &Arrangement,
    palette: &Palette,
) {
    let size = grid.size;
    let field = frame.shrink(2.0);
    let square = field.width() / f32::from(size);
    let at = |x: f32, y: f32| field.left_bottom() + vec2(x, -y) * square;
    painter.rect_filled(frame, 3.0, paint(palette.frame.colour));
    painter.rect_filled(field, 0.0, paint(palette.light_square.colour));
    for dark in Square::all(size).filter(|&square| grid.is_dark(square)) {
        let centre = at(f32::from(dark.file()) + 0.5, f32::from(dark.rank()) + 0.5);
        // Paler than the board's own, or black pieces this small would be lost on them.
        let wood = paint(palette.dark_square.colour)
            .lerp_to_gamma(paint(palette.light_square.colour), 0.3);
        painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(square)), 0.0, wood);
    }
    for (side, place, is_king) in pieces.on_board() {
        let (fill, edge) =
            if side == White { (Color32::WHITE, WELL) } else { (Color32::BLACK, Color32::BLACK) };
        painter.circle(at(place.x, place.y), 0.38 * square, fill, Stroke::new(0.06 * square, edge));
        if is_king {
            painter.circle_filled(at(place.x, place.y), 0.18 * square, URGENT);
        }
    }
}

/// Paints by file and rank.
struct SquareGrid<'a> {
    painter: &'a Painter,
    palette: &'a Palette,
    corner: Pos2,
    square: f32,
}

impl SquareGrid<'_> {
    fn at(&self, (file, rank): (f32, f32)) -> Pos2 {
        self.corner + vec2(file + 0.5, -rank - 0.5) * self.square
    }

    fn discs(&self, side: Side, places: &[(f32, f32)]) {
        for &place in places {
            disc(self.painter, self.at(place), 0.38 * self.square, side, self.palette);
        }
    }

    fn jumps(&self, route: &[(f32, f32)]) {
        for &[from, to] in route.array_windows() {
            let from = self.at(from);
            let to = self.at(to);
            let bulge = (to - from).normalized().rot90() * 0.3 * self.square;
            let along = |step: u8| f32::from(step) / 16.0;
            let arc = (2..=16).map(along).map(|t| from.lerp(to, t) + bulge * 4.0 * t * (1.0 - t));
            self.stroke(arc.collect());
        }
        for &landing in route.iter().skip(1) {
            let edge = Stroke::new(1.5, WELL);
            self.painter.circle(self.at(landing), 0.17 * self.square, Color32::WHITE, edge);
        }
    }

    fn stroke(&self, points: Vec<Pos2>) {
        for (width, colour) in [(0.15, WELL.gamma_multiply(0.6)), (0.09, Color32::WHITE)] {
            self.painter.add(Shape::line(points.clone(), Stroke::new(width * self.square, colour)));
        }
    }
}

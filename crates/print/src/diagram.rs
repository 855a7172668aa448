//! A position of checkers or corners in black and white, as a book prints it.

use shashki_game::{Figure, Pen, Piece, Position, Rules, Sketch};
use shashki_rules::board::{Side, Square};
use shashki_rules::checkers::Shading;
use svg::Node;
use svg::node::element::path::Data;
use svg::node::element::{Circle, Group, Path, Polygon, Rectangle};

use crate::render::Drawing;
use crate::text::label;

/// The side of the board, and the margin that holds the names of its squares, in points.
const BOARD: f32 = 168.0;
pub const MARGIN: f32 = 16.0;
pub const SIDE: f32 = BOARD + 2.0 * MARGIN;
/// This many lines cross each side of a dark square.
const HATCHES: u8 = 7;
/// A king's crown, in radii of its piece.
const CROWN: [(f32, f32); 7] = [
    (-0.48, 0.4),
    (-0.6, -0.34),
    (-0.26, -0.02),
    (0.0, -0.54),
    (0.26, -0.02),
    (0.6, -0.34),
    (0.48, 0.4),
];

/// `None` for Chapaev, whose discs do not stand on squares.
pub fn diagram(position: &Position, figures: &[Figure]) -> Option<Drawing> {
    Some(Drawing(Drawing::new(SIDE, SIDE).0.add(board(position, figures)?)))
}

/// It fills a square of [`SIDE`], with White at the bottom.
pub fn board(position: &Position, figures: &[Figure]) -> Option<Group> {
    let Sketch { rules, turn, pieces, .. } = Sketch::of(position)?;
    let (size, shading) = match rules {
        Rules::Checkers(variety) => (variety.board_size(), variety.shading()),
        Rules::Corners(rules) => (rules.size(), Shading::Plain),
        Rules::Chapaev(_) => return None,
    };
    let grid = Grid { size, step: BOARD / f32::from(size) };
    let mut group = Group::new().add(grid.squares(shading)).add(grid.houses(rules));
    for (inset, width) in [(0.0, 0.5), (-1.8, 1.3)] {
        let corner = MARGIN + inset;
        let side = BOARD - 2.0 * inset;
        let frame = Rectangle::new().set("x", corner).set("y", corner);
        group.append(stroked(frame.set("width", side).set("height", side), width));
    }
    for (square, piece) in pieces {
        let (x, y) = grid.centre(square);
        group.append(disc(piece, x, y, 0.39 * grid.step));
    }
    for &figure in figures {
        group.append(grid.figure(figure));
    }
    // A dot of the mover's colour stands at the mover's end, in the corner of the margin.
    let y = if turn == Side::White { SIDE - 0.42 * MARGIN } else { 0.42 * MARGIN };
    let dot = stroked(circle(SIDE - 0.42 * MARGIN, y, 3.4), 0.7).set("fill", colour(turn));
    Some(group.add(grid.names(rules)).add(dot))
}

#[derive(Clone, Copy)]
struct Grid {
    size: u8,
    step: f32,
}

impl Grid {
    /// The square's top left corner.
    fn corner(self, square: Square) -> (f32, f32) {
        let row = self.size - 1 - square.rank();
        (MARGIN + self.step * f32::from(square.file()), MARGIN + self.step * f32::from(row))
    }

    fn centre(self, square: Square) -> (f32, f32) {
        let (x, y) = self.corner(square);
        (x + self.step / 2.0, y + self.step / 2.0)
    }

    /// Its colour is dark and it has a white edge, so that it shows in black and white too.
    fn figure(self, figure: Figure) -> Group {
        let ink = match figure.pen {
            Pen::Green => "#0b6e1f",
            Pen::Red => "#c01414",
            Pen::Blue => "#1146b8",
            Pen::Yellow => "#a66a00",
        };
        let (x, y) = self.centre(figure.from);
        let (tip_x, tip_y) = self.centre(figure.to);
        let mut group = Group::new().set("stroke-linecap", "round").set("stroke-linejoin", "round");
        for (colour, width) in [("white", 0.2 * self.step), (ink, 0.11 * self.step)] {
            if figure.is_ring() {
                group.append(stroked(circle(x, y, 0.48 * self.step), width).set("stroke", colour));
                continue;
            }
            let backwards = (y - tip_y).atan2(x - tip_x);
            let barb = |turn: f32| {
                let (sin, cos) = (backwards + turn).sin_cos();
                (tip_x + 0.4 * self.step * cos, tip_y + 0.4 * self.step * sin)
            };
            let shaft = Data::new().move_to((x, y)).line_to((tip_x, tip_y));
            let arrow = shaft.move_to(barb(0.5)).line_to((tip_x, tip_y)).line_to(barb(-0.5));
            group.append(stroked(Path::new().set("d", arrow), width).set("stroke", colour));
        }
        group
    }

    /// Dark squares are hatched and not grey, which any printer and any copier can keep.
    fn squares(self, shading: Shading) -> Path {
        let mut lines = Data::new();
        let step = self.step;
        for square in Square::all(self.size) {
            let (x, y) = self.corner(square);
            if shading == Shading::Plain {
                lines = lines.move_to((x, y + step)).line_to((x, y)).line_to((x + step, y));
            } else if square.is_dark() == (shading == Shading::DarkCorner) {
                for nth in 1..2 * HATCHES {
                    let along = step * f32::from(nth) / f32::from(HATCHES);
                    let near = (along - step).max(0.0);
                    let far = along.min(step);
                    lines = lines.move_to((x + near, y + far)).line_to((x + far, y + near));
                }
            }
        }
        stroked(Path::new().set("d", lines), 0.4)
    }

    /// The borders of the corners in which the sides start.
    fn houses(self, rules: Rules) -> Group {
        let Rules::Corners(rules) = rules else { return Group::new() };
        let inside: Vec<_> =
            Side::BOTH.into_iter().flat_map(|side| rules.house.squares(side)).collect();
        let mut lines = Data::new();
        let step = self.step;
        for square in Square::all(self.size) {
            let (x, y) = self.corner(square);
            for (way, from) in [((1, 0), (x + step, y + step)), ((0, 1), (x, y))] {
                let next = square.offset(way, self.size);
                if next.is_some_and(|next| inside.contains(&next) != inside.contains(&square)) {
                    lines = lines.move_to(from).line_to((x + step, y));
                }
            }
        }
        Group::new().add(stroked(Path::new().set("d", lines), 1.3).set("stroke-linecap", "square"))
    }

    /// Files and ranks or, where squares have numbers, those of the squares at the edges.
    fn names(self, rules: Rules) -> Group {
        let mut names = Group::new();
        let size = (0.5 * self.step).min(7.5);
        let near = 0.46 * MARGIN;
        let far = SIDE - 0.46 * MARGIN;
        for square in Square::all(self.size) {
            let (x, y) = self.centre(square);
            let file = square.file();
            let rank = square.rank();
            if let Rules::Checkers(variety) = rules
                && variety.writes_numbers()
            {
                let (x, y) = match (file, rank) {
                    (0, _) => (near, y),
                    _ if file == self.size - 1 => (far, y),
                    (_, 0) => (x, far),
                    _ if rank == self.size - 1 => (x, near),
                    _ => continue,
                };
                if let Some(number) = variety.number_of(square) {
                    names.append(label(number, x, y, size));
                }
                continue;
            }
            if file == 0 {
                names.append(label(rank + 1, near, y, size));
            }
            if rank == 0 {
                names.append(label(square.file_letter(), x, far, size));
            }
        }
        names
    }
}

fn disc(Piece { side, king }: Piece, x: f32, y: f32, radius: f32) -> Group {
    let halo = circle(x, y, 1.17 * radius).set("fill", "white");
    let body = stroked(circle(x, y, radius), 0.11 * radius).set("fill", colour(side));
    let group = Group::new().add(halo).add(body);
    if king {
        let points =
            CROWN.map(|(right, down)| format!("{},{}", x + radius * right, y + radius * down));
        group.add(Polygon::new().set("points", points.join(" ")).set("fill", colour(!side)))
    } else {
        group.add(stroked(circle(x, y, 0.62 * radius), 0.06 * radius).set("stroke", colour(!side)))
    }
}

fn colour(side: Side) -> &'static str {
    if side == Side::White { "white" } else { "black" }
}

fn circle(x: f32, y: f32, radius: f32) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius)
}

pub fn stroked<Shape: Node>(mut shape: Shape, width: f32) -> Shape {
    shape.assign("fill", "none");
    shape.assign("stroke", "black");
    shape.assign("stroke-width", width);
    shape
}

//! The bitboard move generator, compiled once for each variety.

use super::bits::Bits;
use super::collector::{Collector, Ply};
use super::priority::PriorityFilter;
use super::rules::OnFarRow;
use super::table::ConstVariety;
use crate::board::Side;

/// A position as the generator sees it: from the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Board<V: ConstVariety> {
    /// The pieces of the side to move.
    pub own: V::Bits,
    /// The other side's pieces.
    pub enemy: V::Bits,
    /// The kings of both sides.
    pub kings: V::Bits,
    /// The side to move.
    pub turn: Side,
}

impl<V: ConstVariety> Board<V> {
    /// Gives `out` every route of every legal move.
    #[inline(always)]
    pub fn generate(&self, out: &mut impl Collector<V::Bits>) {
        let capturers = self.capturers();
        if capturers.any() {
            self.generate_captures(capturers, out);
        } else {
            self.generate_quiet_moves(out);
        }
    }

    /// Puts the legal moves in place of what `plies` holds. Callers that are not in a hurry share
    /// this one copy of the generator, which is slow to compile.
    #[inline(never)]
    pub(super) fn list_plies(&self, plies: &mut Vec<Ply<V::Bits>>) {
        plies.clear();
        self.generate(plies);
    }

    /// The position after a legal move.
    #[inline(always)]
    pub fn after(&self, ply: &Ply<V::Bits>) -> Self {
        let crown = if ply.ends_as_king { ply.to } else { V::Bits::NONE };
        Self {
            own: self.enemy ^ ply.captured,
            enemy: (self.own ^ ply.from) | ply.to,
            kings: (self.kings & !(ply.from | ply.captured)) | crown,
            turn: !self.turn,
        }
    }

    /// Whether the move captures or crowns.
    #[inline(always)]
    pub fn converts(&self, ply: &Ply<V::Bits>) -> bool {
        ply.captured.any() || (ply.ends_as_king && !(ply.from & self.kings).any())
    }

    /// The same pieces, with the other side to move.
    #[inline(always)]
    pub fn passed(&self) -> Self {
        Self { own: self.enemy, enemy: self.own, kings: self.kings, turn: !self.turn }
    }

    /// The squares that are played on and hold no piece.
    #[inline(always)]
    pub fn empty(&self) -> V::Bits {
        V::Bits::narrow(V::SQUARES) ^ (self.own | self.enemy)
    }

    #[inline(always)]
    fn far_row(&self) -> V::Bits {
        V::Bits::narrow(V::FAR_ROWS[self.turn as usize])
    }

    #[inline(always)]
    fn capturable_by_men(&self) -> V::Bits {
        if V::RULES.men_capture_kings { self.enemy } else { self.enemy & !self.kings }
    }

    /// Whether the move could be taken back by another: a king's quiet move, or a man's sideways.
    #[inline(always)]
    pub fn is_reversible(&self, ply: &Ply<V::Bits>) -> bool {
        let is_sideways = V::GEOMETRY.is_orthogonal()
            && (ply.from.shift(1) == ply.to || ply.to.shift(1) == ply.from);
        !ply.captured.any() && ((ply.from & self.kings).any() || is_sideways)
    }

    /// The pieces that can capture.
    #[inline(always)]
    pub fn capturers(&self) -> V::Bits {
        let empty = self.empty();
        let kings = self.own & self.kings;
        let run_up =
            |direction: i32, victims| (empty.shift(-direction) & victims).shift(-direction);
        let mut capturers = V::Bits::NONE;
        for &direction in &directions_for_men::<V>(self.turn)[..man_directions::<V>()] {
            capturers |= run_up(direction, self.capturable_by_men()) & self.own;
        }
        if kings.any() {
            for direction in V::GEOMETRY.directions(Side::White) {
                let mut in_line = run_up(direction, self.enemy);
                if V::RULES.kings_fly {
                    let open = in_line & empty;
                    in_line |= (open | king_reach::<V>(open, -direction, empty)).shift(-direction);
                }
                capturers |= in_line & kings;
            }
        }
        capturers
    }

    /// Whether there is any quiet move.
    #[inline(always)]
    pub fn can_step(&self) -> bool {
        let [left, right, ..] = V::GEOMETRY.directions(Side::White);
        let (up, down) = match self.turn {
            Side::White => (self.own, self.own & self.kings),
            Side::Black => (self.own & self.kings, self.own),
        };
        let sideways = match V::GEOMETRY.is_orthogonal() {
            true => self.own.shift(left) | self.own.shift(-left),
            false => up.shift(left) | down.shift(-left),
        };
        ((sideways | up.shift(right) | down.shift(-right)) & self.empty()).any()
    }

    /// Gives `out` the quiet moves. They are legal only if nothing can capture.
    #[inline(always)]
    pub fn generate_quiet_moves(&self, out: &mut impl Collector<V::Bits>) {
        // Each arm is compiled with its side's shifts as constants.
        match self.turn {
            Side::White => self.generate_steps(Side::White, out),
            Side::Black => self.generate_steps(Side::Black, out),
        }
        for from in (self.own & self.kings).each() {
            out.found_slides(from, self.slides(from));
        }
    }

    #[inline(always)]
    fn generate_steps(&self, side: Side, out: &mut impl Collector<V::Bits>) {
        let [left, right, third, _] = V::GEOMETRY.directions(side);
        let men = self.own & !self.kings;
        let far_row = V::Bits::narrow(V::FAR_ROWS[side as usize]);
        out.found_steps(men.shift(left) & self.empty(), left, far_row);
        out.found_steps(men.shift(right) & self.empty(), right, far_row);
        if V::GEOMETRY.ways_forward() > 2 {
            out.found_steps(men.shift(third) & self.empty(), third, far_row);
        }
    }

    /// Where a king on `from` can go without capturing.
    #[inline(always)]
    pub fn slides(&self, from: V::Bits) -> V::Bits {
        let mut reach = V::Bits::NONE;
        for direction in V::GEOMETRY.directions(Side::White) {
            reach |= king_reach::<V>(from, direction, self.empty());
        }
        reach
    }

    /// Gives `out` every route of every legal capture. `capturers` is from [`Self::capturers`].
    #[inline(always)]
    pub fn generate_captures(&self, capturers: V::Bits, out: &mut impl Collector<V::Bits>) {
        if V::RULES.priorities.is_empty() {
            return self.generate_any_captures(capturers, out);
        }
        let mut nowhere = ();
        let mut first_pass = PriorityFilter::<V, _>::new(self.kings, 0, &mut nowhere);
        self.generate_any_captures(capturers, &mut first_pass);
        let mut second_pass = PriorityFilter::<V, _>::new(self.kings, first_pass.best, out);
        self.generate_any_captures(capturers, &mut second_pass);
    }

    /// Every whole capture, whatever its priority.
    #[inline(always)]
    pub(super) fn generate_any_captures(
        &self,
        capturers: V::Bits,
        out: &mut impl Collector<V::Bits>,
    ) {
        for from in capturers.each() {
            let mut capture = Capture { board: self, from, empty: self.empty() | from, out };
            if (from & self.kings).any() {
                capture.jump_as_king(from, V::Bits::NONE, 0);
            } else {
                capture.jump_as_man(from, V::Bits::NONE);
            }
        }
    }
}

/// Where men capture in all directions the side does not matter, and the shifts are constants.
#[inline(always)]
const fn directions_for_men<V: ConstVariety>(side: Side) -> [i32; 4] {
    V::GEOMETRY.directions(if V::RULES.men_capture_backwards { Side::White } else { side })
}

/// How many of the directions, forward ones first, a man captures in.
const fn man_directions<V: ConstVariety>() -> usize {
    if V::RULES.men_capture_backwards { 4 } else { V::GEOMETRY.ways_forward() }
}

/// The empty squares that a king can reach in one direction.
#[inline(always)]
fn king_reach<V: ConstVariety>(from: V::Bits, direction: i32, empty: V::Bits) -> V::Bits {
    let mut next = from.shift(direction) & empty;
    let mut reach = next;
    while V::RULES.kings_fly && next.any() {
        next = next.shift(direction) & empty;
        reach |= next;
    }
    reach
}

/// The search through one piece's captures.
struct Capture<'a, V: ConstVariety, C> {
    board: &'a Board<V>,
    from: V::Bits,
    /// As the move begins, with the piece lifted.
    empty: V::Bits,
    out: &'a mut C,
}

impl<V: ConstVariety, C: Collector<V::Bits>> Capture<'_, V, C> {
    /// Where a man on `at` lands by one jump. The four directions are tried without a branch.
    #[inline(always)]
    fn landings(&self, at: V::Bits, captured: V::Bits) -> V::Bits {
        let victims = self.board.capturable_by_men() & !captured;
        let mut landings = V::Bits::NONE;
        for &direction in &directions_for_men::<V>(self.board.turn)[..man_directions::<V>()] {
            landings |= (at.shift(direction) & victims).shift(direction);
        }
        landings & self.empty
    }

    /// Follows every jump from `at`.
    #[inline(always)]
    fn jump_as_man(&mut self, at: V::Bits, captured: V::Bits) {
        for to in self.landings(at, captured).each() {
            let victim = V::Bits::at((at.index() + to.index()) / 2);
            let captured = captured | victim;
            let on_far_row = (to & self.board.far_row()).any();
            self.out.jump(victim, to);
            let went_on = match V::RULES.on_far_row {
                OnFarRow::GoesOnAsKing if on_far_row => self.jump_as_king(to, captured, 0),
                OnFarRow::Stops if on_far_row => false,
                _ => self.landings(to, captured).any() && self.go_on_as_man(to, captured),
            };
            if !went_on {
                self.out.found(Ply { from: self.from, to, captured, ends_as_king: on_far_row });
            }
            self.out.take_back_jump();
        }
    }

    /// Kept out of line, so that the usual single jump needs no call.
    #[inline(never)]
    fn go_on_as_man(&mut self, at: V::Bits, captured: V::Bits) -> bool {
        self.jump_as_man(at, captured);
        true
    }

    /// Follows every jump from `at`, and returns whether there was one. `heading` is the last's.
    fn jump_as_king(&mut self, at: V::Bits, captured: V::Bits, heading: i32) -> bool {
        let empty = if V::RULES.victims_leave_at_once { self.empty | captured } else { self.empty };
        let mut jumped = false;
        for direction in V::GEOMETRY.directions(Side::White) {
            let mut run_up = at;
            if V::RULES.kings_fly {
                run_up |= king_reach::<V>(at, direction, empty);
            }
            let victim = run_up.shift(direction) & self.board.enemy & !captured;
            let turns_back = V::RULES.victims_leave_at_once && direction == -heading;
            if turns_back || !(victim.shift(direction) & empty).any() {
                continue;
            }
            jumped = true;
            let landings = king_reach::<V>(victim, direction, empty);
            let captured = captured | victim;
            let mut went_on = false;
            for to in landings.each() {
                self.out.jump(victim, to);
                went_on |= self.jump_as_king(to, captured, direction);
                self.out.take_back_jump();
            }
            // A king may stop only if no landing lets it capture again.
            if !went_on {
                for to in landings.each() {
                    self.out.jump(victim, to);
                    self.out.found(Ply { from: self.from, to, captured, ends_as_king: true });
                    self.out.take_back_jump();
                }
            }
        }
        jumped
    }
}

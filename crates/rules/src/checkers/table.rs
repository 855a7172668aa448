//! The varieties of checkers, each a row of rules over a geometry.

use std::fmt::Debug;

use self::varieties::*;
use super::bits::Bits;
use super::draw_rule::Condition::*;
use super::geometry::Geometry;
use super::geometry::Lattice::*;
use super::rules::Goal::*;
use super::rules::Notation::*;
use super::rules::OnFarRow::*;
use super::rules::Priority::*;
use super::rules::Rules;
use super::rules::Shading::*;
use super::varieties_macro::define_varieties;
use crate::board::Side::{Black, White};

/// A variety known at compile time, so that its rules fold into the generator's code.
pub trait ConstVariety: Copy + Debug + Send + Sync + 'static {
    /// The narrowest integer that holds the board.
    type Bits: Bits;
    /// The variety, as a value.
    const VARIETY: Variety;
    /// Its rules.
    const RULES: Rules;

    /// How its squares map to bits.
    const GEOMETRY: Geometry = Self::RULES.geometry;
    /// Whether a side with no move on its turn has won.
    const STUCK_WINS: bool = matches!(Self::RULES.goal, GiveAway);
    /// Every square that is played on.
    const SQUARES: u128 = Self::GEOMETRY.all();
    /// The long diagonal.
    const MAIN_ROAD: u128 = Self::GEOMETRY.main_road();
    /// One more than the highest bit in use.
    const BITS: usize = Self::SQUARES.ilog2() as usize + 1;
    /// Where White's men are crowned, and where Black's are.
    const FAR_ROWS: [u128; 2] = [Self::GEOMETRY.far_row(White), Self::GEOMETRY.far_row(Black)];
    /// How many pieces the two sides start with, together.
    const PIECES_AT_START: u32 = 2 * Self::RULES.men_at_start(White).count_ones();
}

// Where a file fits several varieties and its squares favour none, the first of them is taken.
define_varieties! { $
    /// Men capture backwards, kings fly, and a man crowned in mid-capture goes on as a king.
    #[default]
    Russian in u64 = Rules {
        names: &["russian"],
        game_type: "25,W,8,8,A0,0",
        geometry: Geometry { size: 8, lattice: Diagonal },
        shading: DarkCorner,
        notation: Named(':'),
        rows_of_men: 0..3,
        first: White,
        goal: Capture,
        men_capture_backwards: true,
        men_capture_kings: true,
        kings_fly: true,
        priorities: &[],
        on_far_row: GoesOnAsKing,
        victims_leave_at_once: false,
        // FMJD-64, articles 7.2.3 to 7.2.8.
        draws: &[
            MainRoad.after(10).unless_winning(),
            ThreeKingsAgainstOne.after(30),
            OnlyKingsMove.after(30),
            Balance(2, 3).after(10).unless_winning(),
            Balance(4, 5).after(60),
            Balance(6, 7).after(120),
        ],
    };

    /// Also called American. Men capture only forwards, and kings move one square.
    English in u64 = Rules {
        names: &["english", "american"],
        game_type: "21,B,8,8,N1,0",
        notation: NumberedFor(White),
        first: Black,
        men_capture_backwards: false,
        kings_fly: false,
        on_far_row: Stops,
        draws: &[OnlyKingsMove.after(80)],
        ..Russian::RULES
    };

    /// The international rules on 8x8.
    Brazilian in u64 = Rules {
        names: &["brazilian"],
        game_type: "26,W,8,8,A0,0",
        notation: Named('x'),
        priorities: &[MostPieces],
        on_far_row: Passes,
        ..Russian::RULES
    };

    /// American pool: like Brazilian, but any capture may be chosen.
    Pool in u64 = Rules {
        names: &["pool"],
        game_type: "23,B,8,8,N1,0",
        notation: NumberedFor(White),
        first: Black,
        on_far_row: Passes,
        draws: &[ThreeKingsAgainstOne.after(26), OnlyKingsMove.after(60)],
        ..Russian::RULES
    };

    /// Like English, but men cannot capture kings, and strict priorities choose the capture.
    Italian in u64 = Rules {
        names: &["italian"],
        game_type: "22,W,8,8,N2,1",
        geometry: Geometry { size: 8, lattice: Mirrored },
        shading: LightCorner,
        first: White,
        men_capture_kings: false,
        priorities: &[MostPieces, ByKing, MostKings, KingEarliest],
        ..English::RULES
    };

    /// Men capture only forwards, kings fly, and the largest capture must be played.
    Spanish in u64 = Rules {
        names: &["spanish"],
        game_type: "24,W,8,8,N1,1",
        geometry: Geometry { size: 8, lattice: Mirrored },
        notation: NumberedFor(Black),
        men_capture_backwards: false,
        priorities: &[MostPieces, MostKings],
        on_far_row: Stops,
        draws: &[OnlyKingsMove.after(40)],
        ..Russian::RULES
    };

    /// The Spanish rules, on a board whose colours are swapped.
    Portuguese in u64 = Rules {
        names: &["portuguese"],
        game_type: "28,W,8,8,N1,1",
        shading: LightCorner,
        ..Spanish::RULES
    };

    /// Men capture only forwards, kings fly, and a king's capture comes before a man's.
    Czech in u64 = Rules {
        names: &["czech"],
        game_type: "29,W,8,8,A0,0",
        notation: Named('x'),
        men_capture_backwards: false,
        priorities: &[ByKing],
        on_far_row: Stops,
        draws: &[OnlyKingsMove.after(30)],
        ..Russian::RULES
    };

    /// Played on every square, along ranks and files.
    Turkish in u128 = Rules {
        names: &["turkish"],
        game_type: "30,W,8,8,A0,0",
        geometry: Geometry { size: 8, lattice: Orthogonal },
        shading: Plain,
        rows_of_men: 1..3,
        men_capture_backwards: false,
        victims_leave_at_once: true,
        draws: &[OnePieceEach.after(0), OnlyKingsMove.after(50)],
        ..Brazilian::RULES
    };

    /// On 10x10. Men capture backwards, kings fly, and the largest capture must be played.
    International in u64 = Rules {
        names: &["international"],
        game_type: "20,W,10,10,N2,0",
        geometry: Geometry { size: 10, lattice: Diagonal },
        notation: NumberedFor(White),
        rows_of_men: 0..4,
        draws: &[LoneKingAgainst(1, 2).after(10), AloneOnMainRoad.after(10), LoneKingAgainst(3, 3).after(32), OnlyKingsMove.after(50)],
        ..Brazilian::RULES
    };

    /// The international rules on 12x12.
    Canadian in u128 = Rules {
        names: &["canadian"],
        game_type: "27,W,12,12,N2,0",
        geometry: Geometry { size: 12, lattice: Diagonal },
        rows_of_men: 0..5,
        ..International::RULES
    };

    /// The Russian moves, but the side that is left with no move wins.
    Giveaway in u64 = Rules {
        names: &["giveaway"],
        game_type: "giveaway",
        goal: GiveAway,
        draws: &[OnlyKingsMove.after(30)],
        ..Russian::RULES
    };
}

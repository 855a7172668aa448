//! The varieties of checkers, each a row of rules over a geometry.

use super::draws::Condition::*;
use super::geometry::Geometry;
use super::geometry::Lattice::*;
use super::priority::Priority::*;
use super::rules::Goal::*;
use super::rules::Notation::*;
use super::rules::OnFarRow::*;
use super::rules::Shading::*;
use super::rules::{ConstVariety, Rules, varieties};
use crate::board::Side::{Black, White};

// Where a file fits several varieties and its squares favour none, the first of them is taken.
varieties! { $
    #[default]
    Russian in u64 = Rules {
        names: &["russian"],
        game_type: "25,W,8,8,A0,0",
        geometry: Geometry { size: 8, lattice: Diagonal },
        shading: DarkCorner,
        notation: Named(':'),
        rows_of_men: (0, 3),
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

    Brazilian in u64 = Rules {
        names: &["brazilian"],
        game_type: "26,W,8,8,A0,0",
        notation: Named('x'),
        priorities: &[MostPieces],
        on_far_row: Passes,
        ..Russian::RULES
    };

    Pool in u64 = Rules {
        names: &["pool"],
        game_type: "23,B,8,8,N1,0",
        notation: NumberedFor(White),
        first: Black,
        on_far_row: Passes,
        draws: &[ThreeKingsAgainstOne.after(26), OnlyKingsMove.after(60)],
        ..Russian::RULES
    };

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

    Portuguese in u64 = Rules {
        names: &["portuguese"],
        game_type: "28,W,8,8,N1,1",
        shading: LightCorner,
        ..Spanish::RULES
    };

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

    Turkish in u128 = Rules {
        names: &["turkish"],
        game_type: "30,W,8,8,A0,0",
        geometry: Geometry { size: 8, lattice: Orthogonal },
        shading: Plain,
        rows_of_men: (1, 2),
        men_capture_backwards: false,
        victims_leave_at_once: true,
        draws: &[OnePieceEach.after(0), OnlyKingsMove.after(50)],
        ..Brazilian::RULES
    };

    International in u64 = Rules {
        names: &["international"],
        game_type: "20,W,10,10,N2,0",
        geometry: Geometry { size: 10, lattice: Diagonal },
        notation: NumberedFor(White),
        rows_of_men: (0, 4),
        draws: &[LoneKingAgainst(1, 2).after(10), LoneKingAgainst(3, 3).after(32), OnlyKingsMove.after(50)],
        ..Brazilian::RULES
    };

    Canadian in u128 = Rules {
        names: &["canadian"],
        game_type: "27,W,12,12,N2,0",
        geometry: Geometry { size: 12, lattice: Diagonal },
        rows_of_men: (0, 5),
        ..International::RULES
    };

    Giveaway in u64 = Rules {
        names: &["giveaway"],
        game_type: "giveaway",
        goal: GiveAway,
        draws: &[OnlyKingsMove.after(30)],
        ..Russian::RULES
    };
}

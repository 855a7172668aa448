//! The strip above the board that shows a match as a tug of war.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Color32, Rect, Stroke, StrokeKind, pos2, vec2};
use shashki_rules::board::{BySide, Outcome, Side};
use shashki_rules::chapaev::table;
use shashki_words::say;

use super::announcements::Announcements;
use super::history::{PastShot, shots};
use super::{PLAYING, position_in};
use crate::app::base::Phase;
use crate::app::session::Session;
use crate::app::ui::art::board;
use crate::app::ui::theme::{self, BRASS, CREAM, EDGE, MUTED, PANEL};
use crate::app::ui::widgets::{self, Label};
use crate::app::ui::{DrawOrder, OverBoard};

const HEIGHT: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownStanding>()
        .add_systems(Update, update.run_if(resource_changed::<Session>).in_set(Phase::Show))
        .add_systems(
            EguiPrimaryContextPass,
            show.run_if(in_state(PLAYING)).in_set(DrawOrder::UnderCards),
        );
}

/// A game of one round has none.
#[derive(Resource, Default)]
struct ShownStanding(Option<Standing>);

#[derive(Clone, Copy)]
struct Standing {
    /// The rounds that are over.
    rounds: usize,
    /// Counted from zero.
    ranks: BySide<u8>,
    /// The side that has pushed the other off the board.
    winner: Option<Side>,
}

fn update(session: Res<Session>, mut shown: ResMut<ShownStanding>) {
    let position = position_in(session.shown_position());
    let position = position.filter(|position| position.rules.length.has_rounds());
    shown.0 = position.map(|position| Standing {
        rounds: shots(&session).filter(PastShot::ends_round).count(),
        ranks: position.ranks,
        winner: match position.ending().map(|ending| ending.outcome) {
            Some(Outcome::Win(winner)) => Some(winner),
            _ => None,
        },
    });
}

fn show(mut over_board: OverBoard, shown: Res<ShownStanding>, announced: Res<Announcements>) {
    let Some(Standing { rounds, mut ranks, winner }) = shown.0 else { return };
    // The round that the banner speaks of is named until the next one begins.
    let round = rounds + usize::from(winner.is_none() && !announced.is_between_rounds());
    if let Some(winner) = winner {
        ranks[winner] = ranks[!winner];
    }
    let Some(ui) = &over_board.ui("tug of war") else { return };
    let palette = &over_board.palette();
    let strip = OverBoard::at_top(ui, vec2(420.0, HEIGHT));
    let painter = ui.painter();
    painter.rect_filled(strip, HEIGHT / 2.0, PANEL);
    let (name, rope) = strip.shrink2(vec2(16.0, 0.0)).split_left_right_at_x(strip.left() + 110.0);
    let round = say!("round-numbered", number = round);
    Label::new(&round, theme::bold(15.0), CREAM).left(ui, name);
    let ranks_in_words = || match winner {
        Some(winner) => Outcome::Win(winner).phrase(),
        None => say!("chapaev-ranks", white = ranks.white + 1, black = ranks.black + 1),
    };
    widgets::describe_picture(ui, rope, ranks_in_words);
    let knot =
        |rank: u8| rope.lerp_inside(vec2((f32::from(rank) + 0.5) / f32::from(table::SIZE), 0.5));
    painter.line_segment([rope.left_center(), rope.right_center()], Stroke::new(3.0, EDGE));
    for rank in 0..table::SIZE {
        painter.circle_filled(knot(rank), 4.0, MUTED);
    }
    let homes = [(Side::White, rope.left()), (Side::Black, rope.right())];
    for (side, home) in homes.into_iter().filter(|&(side, _)| winner != Some(!side)) {
        let ground = Rect::from_two_pos(
            pos2(home, rope.center().y - 7.0),
            knot(ranks[side]) + vec2(0.0, 7.0),
        );
        let colour = if side == Side::White { CREAM } else { Color32::BLACK };
        painter.rect(ground, 7.0, colour, Stroke::new(1.5, MUTED), StrokeKind::Outside);
        painter.circle_filled(knot(ranks[side]), 15.5, BRASS);
        board::disc(painter, knot(ranks[side]), 13.0, side, palette);
    }
}

//! The panel's tab for a game's review, and for the live analysis.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align2, Ui, vec2};

use super::graph::{self, colour_of};
use crate::app::base::{Action, Browse};
use crate::app::menu::outbox::Outbox;
use crate::app::menu::theme::{self, BRASS, CREAM, MUTED, RAISED, ROUNDING};
use crate::app::menu::widgets::{self, Button, elided, line, paragraph, words};
use crate::app::play::analysis::Analysis;
use crate::app::play::review::{ReviewRequest, Reviewer};
use crate::app::screens::navigation::Navigate;
use crate::app::session::{Request, Session};
use crate::game::{Game, NodeId, Step, Verdict};
use crate::learn::{Finding, Judgement, Line, Review, score_text};
use crate::words::say;

const BUTTON: f32 = 30.0;
/// No more of a line's moves than these are shown.
const PLIES: usize = 6;

#[derive(SystemParam)]
pub struct ReviewTab<'w, 's> {
    session: Res<'w, Session>,
    reviewer: Res<'w, Reviewer>,
    analysis: Res<'w, Analysis>,
    was_analysing: Local<'s, bool>,
}

impl ReviewTab<'_, '_> {
    /// Whether the analysis has been turned on since this was last asked.
    pub fn has_begun_analysis(&mut self) -> bool {
        !std::mem::replace(&mut *self.was_analysing, self.analysis.is_on) && self.analysis.is_on
    }

    pub fn show(&self, ui: &mut Ui, outbox: &mut Outbox) {
        widgets::scrolling(ui, "review", |ui| {
            match (self.reviewer.progress(), self.session.review()) {
                (Some(share), _) => progress(ui, share, outbox),
                (None, Some(review)) if self.session.is_record() => self.review(ui, review, outbox),
                (None, _) if self.session.is_record() => {
                    let has_moves = self.session.game().last_node() != NodeId::START;
                    let begin = Button::new(say!("review-begin")).lit(true).enabled(has_moves);
                    outbox.buttons(ui, BUTTON, [(begin, ReviewRequest::Begin)]);
                }
                (None, _) => paragraph(ui, &say!("review-later"), theme::text(14.0), MUTED),
            }
            self.analysis(ui, outbox);
        });
    }

    fn review(&self, ui: &mut Ui, review: &Review, outbox: &mut Outbox) {
        let (game, view) = (self.session.game(), self.session.view());
        let mut target = graph::show(ui, review, view);
        let (finding, depth) = (review.finding_at(view), game.tree.depth(view));
        let marked = review.findings.iter().map(|finding| finding.node);
        let earlier = marked.clone().rfind(|&node| game.tree.depth(node) < depth);
        let later = marked.clone().find(|&node| game.tree.depth(node) > depth);
        let cells = widgets::cells(ui, BUTTON, &[1.0, 4.6, 1.0]);
        for (symbol, label, node, cell) in [
            ('◀', say!("review-earlier"), earlier, cells[0]),
            ('▶', say!("review-later-mark"), later, cells[2]),
        ] {
            if Button::symbol(symbol, label).enabled(node.is_some()).clicked(ui, cell) {
                target = node;
            }
        }
        let is_mistake = finding.is_some_and(|finding| finding.better.is_some());
        if Button::new(say!("review-retry")).enabled(is_mistake).clicked(ui, cells[1])
            && let Some(before) = game.tree.parent(view)
        {
            outbox.send(Navigate::PlayOn(before));
        }
        if let Some(node) = target {
            outbox.send(Request::Browse(Browse::To(node)));
        }
        match finding {
            Some(finding) => explain(ui, game, finding),
            None => {
                let summary = say!("review-summary", count = review.findings.len());
                paragraph(ui, &summary, theme::text(14.0), MUTED);
            }
        }
    }

    fn analysis(&self, ui: &mut Ui, outbox: &mut Outbox) {
        if !self.session.allows_help() {
            return paragraph(ui, &say!("lobby-no-hints"), theme::text(14.0), MUTED);
        }
        let (mut is_on, lines) = (self.analysis.is_on, &self.analysis.lines);
        let label = lines
            .first()
            .map_or(say!("analysis"), |best| say!("analysis-at-depth", depth = best.depth));
        widgets::tick_box(ui, &mut is_on, &label);
        if is_on != self.analysis.is_on {
            outbox.send(Action::Analyse);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        for (place, result) in lines.iter().enumerate() {
            let cells = widgets::cells(ui, 24.0, &[1.0, 3.1]);
            let row = cells[0].union(cells[1]);
            let response = widgets::named_control(ui, row, place);
            if response.hovered() {
                ui.painter().rect_filled(row, 5.0, RAISED);
            }
            let score = match result.verdict {
                None => score_text(result.choice.score, self.session.shown_position().turn()),
                Some(Verdict::Win) => words(ui, &say!("analysis-win")),
                Some(Verdict::Draw) => words(ui, &say!("analysis-draw")),
                Some(Verdict::Loss) => words(ui, &say!("analysis-loss")),
            };
            line(ui, cells[0], Align2::RIGHT_CENTER, &score, theme::bold(14.0), BRASS);
            elided(ui, cells[1], &moves_of(&result.choice), theme::text(14.0), CREAM);
            if response.clicked()
                && self.session.accepts_local_move()
                && !self.session.touch_move_applies()
            {
                outbox.send(Request::Take(Step::Move(result.choice.moves[0].clone())));
            }
        }
    }
}

fn progress(ui: &mut Ui, share: f32, outbox: &mut Outbox) {
    let cells = widgets::cells(ui, BUTTON, &[2.0, 1.0]);
    let bar = cells[0].shrink2(vec2(0.0, 8.0));
    ui.painter().rect_filled(bar, ROUNDING, RAISED);
    let done = bar.with_max_x(bar.left() + bar.width() * share.max(0.07));
    ui.painter().rect_filled(done, ROUNDING, BRASS);
    outbox.button(ui, cells[1], Button::new(say!("cancel")), ReviewRequest::Cancel);
}

fn explain(ui: &mut Ui, game: &Game, finding: &Finding) {
    let Some((turn, parent)) =
        game.tree.turn_into(finding.node).zip(game.tree.parent(finding.node))
    else {
        return;
    };
    let Step::Move(played) = turn.step else { return };
    let text = format!("{played}{}", finding.judgement.mark());
    let verdict = match finding.judgement {
        Judgement::Good => say!("review-good", text = text),
        Judgement::Dubious => say!("review-dubious", text = text),
        Judgement::Mistake => say!("review-mistake", text = text),
        Judgement::Blunder => say!("review-blunder", text = text),
    };
    paragraph(ui, &verdict, theme::bold(14.0), colour_of(finding.judgement));
    if let Some(better) = &finding.better {
        let score = score_text(better.score, game.tree.position(parent).turn());
        paragraph(
            ui,
            &say!("review-better", line = moves_of(better), score = score),
            theme::text(14.0),
            CREAM,
        );
    }
}

fn moves_of(line: &Line) -> String {
    line.moves.iter().take(PLIES).map(ToString::to_string).collect::<Vec<_>>().join("  ")
}

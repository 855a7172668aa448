//! The panel's tab for a game's review, and for the live analysis.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use shashki_engines::search::Verdict;
use shashki_game::{NodeId, Step, Turn};
use shashki_learn::{Finding, Judgement, Review, ScoredLine, score_text};
use shashki_rules::board::Outcome;

use super::graph::{self, colour_of};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, Browse, RosterFile};
use crate::app::games::ui_of;
use crate::app::play::analysis::Analysis;
use crate::app::play::review::{Explanation, ReviewRequest, Reviewer};
use crate::app::screens::learning::Learn;
use crate::app::screens::navigation::Navigate;
use crate::app::session::{Request, Session};
use crate::app::ui::prelude::*;

const GRAPH: f32 = 52.0;
/// The least width of the column for the scores of the analysis.
const SCORE: f32 = 40.0;

#[derive(SystemParam)]
pub struct ReviewTab<'w, 's> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
    roster: Res<'w, RosterFile>,
    reviewer: Res<'w, Reviewer>,
    explanation: Res<'w, Explanation>,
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
                    let begin = Button::new(say!("review-begin")).primary(true).enabled(has_moves);
                    let coach = Self::coach().enabled(has_moves).sends(Learn::Moments);
                    outbox.buttons(ui, TARGET, [begin.sends(ReviewRequest::Begin), coach]);
                }
                (None, _) => paragraph(ui, &say!("review-later"), theme::text(14.0), MUTED),
            }
            self.analysis(ui, outbox);
        });
    }

    fn coach() -> Button {
        Button::icon(Icon::Speech, say!("coach-moments")).labelled()
    }

    /// A marked move is shown on the position before it, where it can be seen with its rival.
    fn review(&self, ui: &mut Ui, review: &Review, outbox: &mut Outbox) {
        let tree = &self.session.game().tree;
        let view = self.session.view();
        let before_mark = |node| review.finding_at(node).and(tree.parent(node)).unwrap_or(node);
        let marked = review.findings.iter().map(|finding| before_mark(finding.node));
        let earlier = marked.clone().rfind(|&node| tree.depth(node) < tree.depth(view));
        let later = marked.clone().find(|&node| tree.depth(node) > tree.depth(view));
        let graph = ui.available_width() - 2.0 * (TARGET + GAP);
        let cells = widgets::cells(ui, GRAPH, &[TARGET, graph, TARGET]);
        let mut target = graph::show(ui, cells[1], review, view).map(before_mark);
        let back = Button::symbol('◀', say!("review-earlier")).enabled(earlier.is_some());
        if back.clicked(ui, cells[0]) {
            target = earlier;
        }
        let on = Button::symbol('▶', say!("review-later-mark")).enabled(later.is_some());
        if on.clicked(ui, cells[2]) {
            target = later;
        }
        if let Some(node) = target {
            outbox.send(Request::Browse(Browse::To(node)));
        }
        match self.session.shown_finding() {
            Some(finding) => self.explain(ui, finding, before_mark(finding.node), outbox),
            None => {
                let summary = say!("review-summary", count = review.findings.len());
                paragraph(ui, &summary, theme::text(14.0), MUTED);
                outbox.wide_button(ui, TARGET, Self::coach(), Learn::Moments);
            }
        }
    }

    fn explain(&self, ui: &mut Ui, finding: &Finding, before: NodeId, outbox: &mut Outbox) {
        let Some(Turn { step: Step::Move(played), before: position, .. }) =
            self.session.game().tree.turn_into(finding.node)
        else {
            return;
        };
        let text = format!("{played}{}", finding.judgement.mark());
        let verdict = match finding.judgement {
            Judgement::Good => say!("review-good", text = text),
            Judgement::Dubious => say!("review-dubious", text = text),
            Judgement::Mistake => say!("review-mistake", text = text),
            Judgement::Blunder => say!("review-blunder", text = text),
        };
        let game = self.session.game();
        let side = position.turn();
        let is_opponents = game.seating().own_side() == Some(!side);
        let who = match game.seating().own_side() {
            Some(own) if own == side => say!("review-yours"),
            _ if game.is_study() => say!("side", side = side),
            _ => self.roster.contents.name_of_participant(&game.participant(side)),
        };
        let verdict = say!("labelled", label = who, value = verdict);
        news(ui, &verdict, theme::bold(14.0), colour_of(finding.judgement));
        if let Some(remark) = self.explanation.remark() {
            news(ui, &remark.text, theme::text(15.0), CREAM);
        }
        let worded = |ui: &Ui, line: &ScoredLine| {
            (self.moves_of(ui, line, before), score_text(line.score, position.turn()))
        };
        if let Some((line, score)) = finding.punishment.as_ref().map(|line| worded(ui, line)) {
            let text = say!("review-punished", line = line, score = score);
            paragraph(ui, &text, theme::text(14.0), ALERT);
        }
        if let Some((line, score)) = finding.better.as_ref().map(|line| worded(ui, line)) {
            let text = say!("review-better", line = line, score = score);
            paragraph(ui, &text, theme::text(14.0), CREAM);
            // The player keeps their side, and so answers an opponent's mistake.
            let (label, from) = if is_opponents {
                (say!("review-answer"), finding.node)
            } else {
                (say!("review-retry"), before)
            };
            let button = Button::new(label).enabled(game.tree.ending(from).is_none());
            outbox.wide_button(ui, TARGET, button, Navigate::PlayOn(from));
        }
    }

    /// No line breaks after a move's number.
    fn moves_of(&self, ui: &Ui, line: &ScoredLine, from: NodeId) -> String {
        let game = self.session.game();
        let is_short = self.settings.short_notation;
        let text_of = |before: &_, played: &_| {
            translate(ui, &ui_of(game.kind()).move_text(before, played, is_short))
        };
        line.text(&game.tree, from, text_of).replace(". ", ".\u{a0}")
    }

    fn analysis(&self, ui: &mut Ui, outbox: &mut Outbox) {
        if !self.session.allows_help() {
            return paragraph(ui, &say!("lobby-no-hints"), theme::text(14.0), MUTED);
        }
        let lines = &self.analysis.lines;
        let label = lines
            .first()
            .map_or(say!("analysis"), |best| say!("analysis-at-depth", depth = best.depth));
        if widgets::tick_box(ui, "analysis", self.analysis.is_on, &label) {
            outbox.send(Action::Analyse);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let turn = self.session.shown_position().turn();
        for (place, result) in lines.iter().enumerate() {
            // Like every score, a verdict is for White.
            let score = match result.verdict {
                None => score_text(result.choice.score, turn),
                Some(Verdict::Win) => translate(ui, &Outcome::Win(turn).phrase()),
                Some(Verdict::Draw) => translate(ui, &Outcome::Draw.phrase()),
                Some(Verdict::Loss) => translate(ui, &Outcome::Win(!turn).phrase()),
            };
            let score = ui.painter().layout_no_wrap(score, theme::bold(14.0), BRASS);
            let moves = self.moves_of(ui, &result.choice, self.session.view());
            let indent = score.size().x.max(SCORE) + GAP;
            let width = ui.available_width() - indent;
            let moves = ui.painter().layout(moves, theme::text(14.0), CREAM, width);
            let row = widgets::strip(ui, widgets::line_height(ui, 0.0).max(moves.size().y + GAP));
            let control = Control::new(Role::Button, ("line", place));
            let response = control.show(ui, row, |ui, response| {
                widgets::highlight(ui, row, response.hovered());
                let room = row.shrink2(vec2(0.0, GAP / 2.0));
                widgets::paint_aligned(ui, room, Align2::LEFT_TOP, score);
                widgets::paint_aligned(
                    ui,
                    room.with_min_x(room.left() + indent),
                    Align2::LEFT_TOP,
                    moves,
                );
            });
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
    let cells = widgets::cells(ui, TARGET, &[2.0, 1.0]);
    widgets::progress_bar(ui, cells[0].shrink2(vec2(0.0, 14.0)), &say!("review"), share);
    outbox.button(ui, cells[1], Button::new(say!("cancel")), ReviewRequest::Cancel);
}

//! The panel's tab for a game's review, and for the live analysis.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Ui, vec2};
use shashki_engines::search::Verdict;
use shashki_game::{NodeId, Step, Turn};
use shashki_learn::{Finding, Judgement, Review, ScoredLine, score_text};
use shashki_rules::board::Outcome;
use shashki_words::say;

use super::graph::{self, colour_of};
use crate::app::base::settings::Settings;
use crate::app::base::{Action, Browse};
use crate::app::games::ui_of;
use crate::app::play::analysis::Analysis;
use crate::app::play::review::{ReviewRequest, Reviewer};
use crate::app::screens::navigation::Navigate;
use crate::app::session::{Request, Session};
use crate::app::ui::outbox::Outbox;
use crate::app::ui::theme::{self, ALERT, BRASS, CREAM, GAP, MUTED, RAISED};
use crate::app::ui::widgets::{self, Button, paragraph, words};

const BUTTON: f32 = 30.0;

#[derive(SystemParam)]
pub struct ReviewTab<'w, 's> {
    session: Res<'w, Session>,
    settings: Res<'w, Settings>,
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

    /// A marked move is shown on the position before it, where it can be seen with its rival.
    fn review(&self, ui: &mut Ui, review: &Review, outbox: &mut Outbox) {
        let (tree, view) = (&self.session.game().tree, self.session.view());
        let before_mark = |node| review.finding_at(node).and(tree.parent(node)).unwrap_or(node);
        let mut target = graph::show(ui, review, view).map(before_mark);
        let finding = review.finding_after(tree, view).or_else(|| review.finding_at(view));
        let marked = review.findings.iter().map(|finding| before_mark(finding.node));
        let earlier = marked.clone().rfind(|&node| tree.depth(node) < tree.depth(view));
        let later = marked.clone().find(|&node| tree.depth(node) > tree.depth(view));
        let cells = widgets::cells(ui, BUTTON, &[1.0, 4.6, 1.0]);
        for (symbol, label, node, cell) in [
            ('◀', say!("review-earlier"), earlier, cells[0]),
            ('▶', say!("review-later-mark"), later, cells[2]),
        ] {
            if Button::symbol(symbol, label).enabled(node.is_some()).clicked(ui, cell) {
                target = node;
            }
        }
        let mistake = finding.filter(|finding| finding.better.is_some());
        let retry = Button::new(say!("review-retry")).enabled(mistake.is_some());
        let before = mistake.map_or(view, |finding| before_mark(finding.node));
        outbox.button(ui, cells[1], retry, Navigate::PlayOn(before));
        if let Some(node) = target {
            outbox.send(Request::Browse(Browse::To(node)));
        }
        match finding {
            Some(finding) => self.explain(ui, finding, before_mark(finding.node)),
            None => {
                let summary = say!("review-summary", count = review.findings.len());
                paragraph(ui, &summary, theme::text(14.0), MUTED);
            }
        }
    }

    fn explain(&self, ui: &mut Ui, finding: &Finding, before: NodeId) {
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
        paragraph(ui, &verdict, theme::bold(14.0), colour_of(finding.judgement));
        let worded = |ui: &Ui, line: &ScoredLine| {
            (self.moves_of(ui, line, before), score_text(line.score, position.turn()))
        };
        if let Some((line, score)) = finding.punishment.as_ref().map(|line| worded(ui, line)) {
            paragraph(
                ui,
                &say!("review-punished", line = line, score = score),
                theme::text(14.0),
                ALERT,
            );
        }
        if let Some((line, score)) = finding.better.as_ref().map(|line| worded(ui, line)) {
            paragraph(
                ui,
                &say!("review-better", line = line, score = score),
                theme::text(14.0),
                CREAM,
            );
        }
    }

    /// No line breaks after a move's number.
    fn moves_of(&self, ui: &Ui, line: &ScoredLine, from: NodeId) -> String {
        let (game, is_short) = (self.session.game(), self.settings.short_notation);
        let text_of = |before: &_, played: &_| {
            words(ui, &ui_of(game.kind()).move_text(before, played, is_short))
        };
        line.text(&game.tree, from, text_of).replace(". ", ".\u{a0}")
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
        let turn = self.session.shown_position().turn();
        for (place, result) in lines.iter().enumerate() {
            // Like every score, a verdict is for White.
            let score = match result.verdict {
                None => score_text(result.choice.score, turn),
                Some(Verdict::Win) => words(ui, &Outcome::Win(turn).phrase()),
                Some(Verdict::Draw) => words(ui, &Outcome::Draw.phrase()),
                Some(Verdict::Loss) => words(ui, &Outcome::Win(!turn).phrase()),
            };
            let score = ui.painter().layout_no_wrap(score, theme::bold(14.0), BRASS);
            let moves = self.moves_of(ui, &result.choice, self.session.view());
            let mut job = LayoutJob::simple(moves, theme::text(14.0), CREAM, ui.available_width());
            job.sections[0].leading_space = score.size().x + GAP;
            let moves = ui.painter().layout_job(job);
            let row = widgets::cells(ui, moves.size().y + GAP, &[1.0])[0];
            let response = widgets::named_control(ui, row, place);
            if response.hovered() {
                ui.painter().rect_filled(row, 5.0, RAISED);
            }
            for galley in [score, moves] {
                ui.painter().galley(row.min + vec2(0.0, GAP / 2.0), galley, CREAM);
            }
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
    widgets::progress_bar(ui, cells[0].shrink2(vec2(0.0, 8.0)), share);
    outbox.button(ui, cells[1], Button::new(say!("cancel")), ReviewRequest::Cancel);
}

//! The panel's tab for a game's review, with its graph, and for the live analysis.

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Sense, Stroke, Ui, pos2, vec2};

use super::theme::{
    self, ALERT, BRASS, CREAM, EDGE, MUTED, RAISED, ROUNDING, VARIATION, WELCOME, WELL,
};
use super::widgets::{self, Button, elided, line, paragraph, words};
use super::{Go, Menu};
use crate::app::input::keys::Shortcut;
use crate::app::insight::Ask;
use crate::app::session::{Browse, Request};
use crate::checkers::engine::Line;
use crate::game::{Game, Move, NodeId, Step, Verdict};
use crate::learn::{Finding, Judgement, Review, score_text};
use crate::words::say;

const BUTTON: f32 = 30.0;
const GRAPH: f32 = 64.0;
/// No more of a line's moves than these are shown.
const PLIES: usize = 6;

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    widgets::scrolling(ui, "review", |ui| {
        match (menu.insight.progress(), menu.session.review.clone()) {
            (Some(share), _) => progress(ui, menu, share),
            (None, Some(review)) => reviewed(ui, menu, &review),
            (None, None) if menu.session.is_record() => {
                let begin = Button::new(say!("review-begin"))
                    .lit(true)
                    .enabled(menu.session.last_node() != NodeId::START);
                menu.asks.write_batch(widgets::buttons(ui, BUTTON, [(begin, Ask::Review)]));
            }
            (None, None) => paragraph(ui, &say!("review-later"), theme::text(14.0), MUTED),
        }
        analysis(ui, menu);
    });
}

fn progress(ui: &mut Ui, menu: &mut Menu, share: f32) {
    let cells = widgets::cells(ui, BUTTON, &[2.0, 1.0]);
    let bar = cells[0].shrink2(vec2(0.0, 8.0));
    ui.painter().rect_filled(bar, ROUNDING, RAISED);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * share.max(0.07)),
        ROUNDING,
        BRASS,
    );
    menu.asks.write_batch(Button::new(say!("cancel")).clicked(ui, cells[1]).then_some(Ask::Cancel));
}

fn colour_of(judgement: Judgement) -> Color32 {
    match judgement {
        Judgement::Good => WELCOME,
        Judgement::Dubious => VARIATION,
        Judgement::Mistake => BRASS,
        Judgement::Blunder => ALERT,
    }
}

fn reviewed(ui: &mut Ui, menu: &mut Menu, review: &Review) {
    let (game, cursor) = (&menu.session, menu.session.cursor());
    let mut target = graph(ui, review, cursor);
    let (finding, depth) = (review.finding_at(cursor), game.tree.depth(cursor));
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
    let retry = game
        .tree
        .parent(cursor)
        .filter(|_| finding.is_some_and(|finding| finding.better.is_some()));
    if Button::new(say!("review-retry")).enabled(retry.is_some()).clicked(ui, cells[1]) {
        menu.go.write_batch(retry.map(Go::PlayOn));
    }
    menu.requests.write_batch(target.map(|node| Request::Browse(Browse::To(node))));
    match finding {
        Some(finding) => explain(ui, game, finding),
        None => paragraph(
            ui,
            &say!("review-summary", count = review.findings.len()),
            theme::text(14.0),
            MUTED,
        ),
    }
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

/// White's chances are the light part. Returns the node that is clicked, or dragged over.
fn graph(ui: &mut Ui, review: &Review, cursor: NodeId) -> Option<NodeId> {
    let frame = widgets::cells(ui, GRAPH, &[1.0])[0];
    let (field, last) = (frame.shrink2(vec2(5.0, 0.0)), review.chances.len().max(2) - 1);
    let point = |index: usize| {
        field.lerp_inside(vec2(index as f32 / last as f32, 0.94 - 0.88 * review.chances[index].1))
    };
    let points: Vec<Pos2> = (0..review.chances.len()).map(point).collect();
    let mut light = Mesh::default();
    for (index, &top) in (0..).zip(&points) {
        [top, pos2(top.x, field.bottom())]
            .into_iter()
            .for_each(|corner| light.colored_vertex(corner, CREAM));
        if index > 0 {
            light.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            light.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    let painter = ui.painter();
    painter.rect_filled(field, 0.0, Color32::BLACK);
    painter.add(light);
    painter.line(points.clone(), Stroke::new(1.0, CREAM));
    painter.hline(field.x_range(), field.center().y, Stroke::new(1.0, EDGE));
    for (&(node, _), &at) in review.chances.iter().zip(&points) {
        if node == cursor {
            painter.vline(at.x, field.y_range(), Stroke::new(2.0, BRASS.lerp_to_gamma(EDGE, 0.3)));
        }
        if let Some(finding) = review.finding_at(node) {
            painter.circle(at, 4.0, colour_of(finding.judgement), Stroke::new(1.5, WELL));
        }
    }
    let pointer = ui
        .interact(frame, ui.id().with("graph"), Sense::CLICK | Sense::DRAG)
        .interact_pointer_pos()?;
    // A mark is small, so it catches a click from a little way off.
    let distance = |&index: &usize| {
        let pull = if review.finding_at(review.chances[index].0).is_some() { 4.0 } else { 0.0 };
        (((points[index].x - pointer.x).abs() - pull) * 100.0) as i32
    };
    (0..points.len()).min_by_key(distance).map(|index| review.chances[index].0)
}

fn analysis(ui: &mut Ui, menu: &mut Menu) {
    let (mut is_on, lines) = (menu.insight.is_analysing, menu.insight.lines());
    let label = lines
        .first()
        .map_or(say!("analysis"), |best| say!("analysis-at-depth", depth = best.depth));
    widgets::tick_box(ui, &mut is_on, &label);
    menu.shortcuts.write_batch((is_on != menu.insight.is_analysing).then_some(Shortcut::Analyse));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (place, thought) in lines.iter().enumerate() {
        let cells = widgets::cells(ui, 24.0, &[1.0, 3.1]);
        let row = cells[0].union(cells[1]);
        let response = widgets::named_control(ui, row, place);
        if response.hovered() {
            ui.painter().rect_filled(row, 5.0, RAISED);
        }
        let score = match thought.verdict {
            None => score_text(thought.choice.score, menu.session.position().turn()),
            Some(Verdict::Win) => words(ui, &say!("analysis-win")),
            Some(Verdict::Draw) => words(ui, &say!("analysis-draw")),
            Some(Verdict::Loss) => words(ui, &say!("analysis-loss")),
        };
        line(ui, cells[0], Align2::RIGHT_CENTER, &score, theme::bold(14.0), BRASS);
        elided(ui, cells[1], &moves_of(&thought.choice), theme::text(14.0), CREAM);
        if response.clicked() && menu.session.is_persons_turn() && !menu.session.moves_stand() {
            menu.requests
                .write(Request::Take(Step::Move(Move::Checkers(thought.choice.moves[0].clone()))));
        }
    }
}

//! A review's graph: White's chances, move by move.

use bevy_egui::egui::{Mesh, Painter, Pos2, Sense};
use shashki_game::NodeId;
use shashki_learn::{Judgement, Review};

use crate::app::ui::prelude::*;

pub fn colour_of(judgement: Judgement) -> Color32 {
    match judgement {
        Judgement::Good => SUCCESS,
        Judgement::Dubious => VARIATION,
        Judgement::Mistake => BRASS,
        Judgement::Blunder => ALERT,
    }
}

/// A good move is a star, and a bad one is a dot that is larger the worse the move was.
fn mark(painter: &Painter, at: Pos2, judgement: Judgement) {
    let colour = colour_of(judgement);
    let radius = match judgement {
        Judgement::Good => {
            painter.circle_filled(at, 7.0, WELL);
            return Icon::Star.paint(painter, square(at, 12.0), colour);
        }
        Judgement::Dubious => 3.0,
        Judgement::Mistake => 4.5,
        Judgement::Blunder => 6.0,
    };
    painter.circle(at, radius, colour, Stroke::new(1.5, WELL));
}

/// White's chances are the light part. Returns the node that is clicked, or dragged over.
pub fn show(ui: &mut Ui, frame: Rect, review: &Review, view: NodeId) -> Option<NodeId> {
    let field = frame.shrink2(vec2(5.0, 0.0));
    let last = review.chances.len().max(2) - 1;
    let point = |index: usize| {
        field.lerp_inside(vec2(index as f32 / last as f32, 0.94 - 0.88 * review.chances[index].1))
    };
    let points: Vec<Pos2> = (0..review.chances.len()).map(point).collect();
    let mut light = Mesh::default();
    for (index, &top) in (0..).zip(&points) {
        light.colored_vertex(top, CREAM);
        light.colored_vertex(pos2(top.x, field.bottom()), CREAM);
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
        if node == view {
            painter.vline(at.x, field.y_range(), Stroke::new(2.0, BRASS.lerp_to_gamma(EDGE, 0.3)));
        }
        if let Some(finding) = review.finding_at(node) {
            mark(painter, at, finding.judgement);
        }
    }
    let name = say!("review-graph");
    let slider = Control { sense: Sense::click_and_drag(), ..Control::new(Role::Slider, &name) };
    let response = slider.named(&name).show(ui, frame, |_, _| {});
    ui.ctx().accesskit_node_builder(response.id, |node| {
        let shown = review.chances.iter().position(|&(node, _)| node == view);
        node.set_numeric_value(shown.unwrap_or_default() as f64);
        node.set_max_numeric_value(last as f64);
    });
    let pointer = response.interact_pointer_pos()?;
    // A mark is small, so it catches a click from a little way off.
    let distance = |&index: &usize| {
        let pull = if review.finding_at(review.chances[index].0).is_some() { 4.0 } else { 0.0 };
        (((points[index].x - pointer.x).abs() - pull) * 100.0) as i32
    };
    (0..points.len()).min_by_key(distance).map(|index| review.chances[index].0)
}

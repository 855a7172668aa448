//! The panel's card that says how the game stands.

use bevy_egui::egui::{self, Align2, ScrollArea, Stroke, StrokeKind, Ui, vec2};

use super::Menu;
use super::panel::Tab;
use super::theme::{self, ALERT, BRASS, CREAM, MUTED, ROUNDING, TARGET, WELCOME, WELL};
use super::widgets::{self, Button, line, paragraph};
use crate::app::session::Request;
use crate::game::{Intent, Rules};
use crate::words::say;

/// The card keeps at least this height, so that what is below it seldom shifts.
const LEAST_HEIGHT: f32 = 64.0;

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    // In a record the height is fixed, or the list would jump at every comment.
    let most = if *menu.tab == Tab::Review {
        LEAST_HEIGHT
    } else {
        (0.42 * ui.available_height()).max(124.0)
    };
    let has_comments =
        || menu.session.tree.nodes().any(|node| !menu.session.tree.notes(node).comment.is_empty());
    let (least, most) = if *menu.tab != Tab::Review && has_comments() {
        (0.62 * most, 0.62 * most)
    } else {
        (LEAST_HEIGHT, most)
    };
    egui::Frame::new().fill(WELL).corner_radius(ROUNDING).inner_margin(10.0).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), least));
        ui.spacing_mut().item_spacing.y = 3.0;
        let area = ScrollArea::vertical()
            .id_salt(menu.session.cursor())
            .max_height(most)
            .auto_shrink([false, true]);
        area.show(ui, |ui| match menu.typed.text() {
            Some(typed) => typed_move(ui, typed, menu.session.start().rules()),
            None => status(ui, menu),
        });
    });
}

fn status(ui: &mut Ui, menu: &mut Menu) {
    let session = &menu.session;
    let declared = session.declared.filter(|_| session.cursor() == session.last_node());
    let outcome = session.ending().map(|ending| ending.outcome).or(declared);
    let headline = match outcome {
        Some(outcome) => outcome.phrase(),
        None if session.is_paused() => say!("turn-paused"),
        None if session.is_persons_turn() && session.only_person().is_some() => say!("turn-yours"),
        None if session.is_persons_turn() || menu.stage.is_reserved() => {
            say!("turn", side = session.position().turn())
        }
        None => say!("turn-thinking"),
    };
    paragraph(ui, &headline, theme::heading(if outcome.is_some() { 23.0 } else { 19.0 }), BRASS);
    if session.is_paused() {
        let resume = [(Button::new(say!("resume")).lit(true), Request::TogglePause)];
        menu.requests.write_batch(widgets::buttons(ui, 30.0, resume));
    }
    if let Some(ending) = session.ending() {
        paragraph(ui, &ending.explanation(), theme::text(14.0), CREAM);
    }
    if let Some(notice) = &menu.notice.text {
        paragraph(
            ui,
            notice,
            theme::text(14.0),
            if menu.notice.is_welcome { WELCOME } else { ALERT },
        );
    }
    if menu.hint.is_asked_for() {
        let hint = match menu.hint.answer() {
            None => say!("hint-thinking"),
            Some(Intent::Move(best)) => say!("hint-move", text = best.to_string()),
            Some(Intent::Flick(_)) => say!("hint-flick"),
        };
        paragraph(ui, &hint, theme::bold(14.0), CREAM);
    }
    let notes = session.tree.notes(session.cursor());
    for comment in [&notes.preface, &notes.comment].into_iter().filter(|text| !text.is_empty()) {
        paragraph(ui, &say!("verbatim", text = reflowed(comment)), theme::text(14.0), CREAM);
    }
    for remark in &menu.briefing.lines {
        paragraph(ui, remark, theme::text(14.0), CREAM);
    }
}

/// Files break their lines at some width of their own, so only a blank line parts paragraphs.
fn reflowed(comment: &str) -> String {
    const MOST_SHOWN: usize = 20_000;
    let paragraphs = comment[..comment.floor_char_boundary(MOST_SHOWN)].split("\n\n");
    paragraphs
        .map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n")
}

pub fn typed_move(ui: &mut Ui, typed: &str, rules: Rules) {
    let field = widgets::cells(ui, TARGET, &[1.0])[0];
    ui.painter().rect(field, ROUNDING, CREAM, Stroke::new(2.0, BRASS), StrokeKind::Inside);
    let shown: String =
        typed.chars().skip(typed.chars().count().saturating_sub(36)).chain(['│']).collect();
    line(ui, field.shrink2(vec2(10.0, 0.0)), Align2::LEFT_CENTER, &shown, theme::text(19.0), WELL);
    let example = match rules {
        Rules::Checkers(_) => {
            let moves = rules.start().moves();
            say!("type-checkers", example = moves[moves.len() / 2].to_string())
        }
        Rules::Chapaev(_) => say!("type-chapaev"),
        Rules::Corners(_) => say!("type-corners"),
    };
    paragraph(ui, &example, theme::text(14.0), MUTED);
}

//! The side panel during a game.

use bevy_egui::egui::{self, Align2, Rect, ScrollArea, Stroke, StrokeKind, Ui, vec2};

use super::theme::{self, ALERT, BRASS, CREAM, GAP, MUTED, RAISED, ROUNDING, TARGET, WELL};
use super::title::name_of;
use super::widgets::{self, Button, ROW, line, paragraph, words};
use super::{Go, Menu, move_list, pictures};
use crate::app::input::keys::Shortcut;
use crate::app::scene::look::palette;
use crate::app::session::{Dialog, Request};
use crate::board::Side;
use crate::game::{Intent, Kind, Move, Player, Step};
use crate::words::say;

const WIDTH: f32 = 300.0;
/// The status keeps at least this height, so that what is below it seldom shifts.
const STATUS_HEIGHT: f32 = 84.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Rules,
}

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    widgets::side_panel("game", WIDTH).show(ui, |ui| {
        let (ui, foot) = &mut widgets::foot(ui, 3.0 * TARGET + 2.0 * GAP);
        header(ui, menu);
        for side in [!menu.view.seat(), menu.view.seat()] {
            player(ui, menu, side);
        }
        let card = egui::Frame::new().fill(WELL).corner_radius(ROUNDING).inner_margin(10.0);
        card.show(ui, |ui| {
            ui.set_min_size(vec2(ui.available_width(), STATUS_HEIGHT));
            ui.spacing_mut().item_spacing.y = 3.0;
            status(ui, menu);
        });
        let tabs = widgets::cells(ui, ROW - 4.0, &[1.0])[0];
        widgets::choice(
            ui,
            tabs,
            &mut *menu.tab,
            vec![(Tab::Moves, say!("moves")), (Tab::Rules, say!("rules"))],
        );
        match *menu.tab {
            Tab::Moves => move_list::show(ui, &menu.session),
            Tab::Rules => rules(ui, menu),
        }
        actions(foot, menu);
        view_buttons(foot, menu);
    });
}

fn header(ui: &mut Ui, menu: &mut Menu) {
    let cells = widgets::cells(ui, TARGET, &[2.0, 3.2, 1.0, 1.0]);
    if Button::new(say!("menu")).clicked(ui, cells[0]) {
        menu.go.write(Go::Title);
    }
    let name = words(ui, &name_of(menu.session.position().kind()));
    line(ui, cells[1], Align2::CENTER_CENTER, &name, theme::heading(20.0), CREAM);
    if Button::symbol('?', say!("keys")).clicked(ui, cells[2]) {
        *menu.dialog = Dialog::Keys;
    }
    if Button::symbol('⚙', say!("settings")).clicked(ui, cells[3]) {
        *menu.dialog = Dialog::Settings;
    }
}

fn player(ui: &mut Ui, menu: &Menu, side: Side) {
    let row = widgets::cells(ui, 44.0, &[1.0])[0];
    if menu.session.ending().is_none() && menu.session.position().turn() == side {
        ui.painter().rect(row, ROUNDING, RAISED, Stroke::new(1.5, BRASS), StrokeKind::Inside);
    }
    let square = Rect::from_center_size(row.left_center() + vec2(22.0, 0.0), vec2(34.0, 34.0));
    pictures::disc_on_square(ui.painter(), square, side, &palette(menu.settings.set));
    let text = Rect::from_min_max(row.min + vec2(48.0, 3.0), row.max - vec2(8.0, 3.0));
    let name = match menu.session.players[side] {
        Player::Person if menu.session.only_person().is_some() => say!("player-you", side = side),
        Player::Person => say!("side", side = side),
        Player::Computer(level) => say!("player-computer", side = side, level = u8::from(level)),
    };
    line(ui, text, Align2::LEFT_TOP, &words(ui, &name), theme::bold(15.0), CREAM);
    if let Some(tally) = &menu.briefing.tallies[side] {
        line(ui, text, Align2::LEFT_BOTTOM, &words(ui, tally), theme::text(13.0), MUTED);
    }
}

fn status(ui: &mut Ui, menu: &mut Menu) {
    let session = &menu.session;
    if let Some(typed) = menu.typed.text() {
        return typed_move(ui, typed, session.position().kind());
    }
    let side = session.position().turn();
    let headline = match session.ending() {
        Some(ending) => ending.outcome.phrase(),
        None if session.is_paused() => say!("turn-paused"),
        None if session.is_persons_turn() && session.only_person().is_some() => say!("turn-yours"),
        None if session.is_persons_turn() || menu.stage.is_reserved() => say!("turn", side = side),
        None => say!("turn-thinking"),
    };
    paragraph(
        ui,
        &headline,
        theme::heading(if session.ending().is_some() { 23.0 } else { 19.0 }),
        BRASS,
    );
    if let Some(ending) = session.ending() {
        paragraph(ui, &ending.explanation(), theme::text(14.0), CREAM);
    }
    if let Some(notice) = &menu.notice.text {
        paragraph(ui, notice, theme::text(14.0), ALERT);
    }
    if menu.hint.is_asked_for() {
        let hint = match menu.hint.answer() {
            None => say!("hint-thinking"),
            Some(Intent::Move(best)) => say!("hint-move", text = best.to_string()),
            Some(Intent::Flick(_)) => say!("hint-flick"),
        };
        paragraph(ui, &hint, theme::bold(14.0), CREAM);
    }
    for remark in &menu.briefing.lines {
        paragraph(ui, remark, theme::text(14.0), CREAM);
    }
}

fn typed_move(ui: &mut Ui, typed: &str, kind: Kind) {
    let field = widgets::cells(ui, TARGET, &[1.0])[0];
    ui.painter().rect(field, ROUNDING, CREAM, Stroke::new(2.0, BRASS), StrokeKind::Inside);
    let shown: String =
        typed.chars().skip(typed.chars().count().saturating_sub(36)).chain(['│']).collect();
    line(ui, field.shrink2(vec2(10.0, 0.0)), Align2::LEFT_CENTER, &shown, theme::text(19.0), WELL);
    let example = match kind {
        Kind::Checkers => say!("type-checkers"),
        Kind::Chapaev => say!("type-chapaev"),
        Kind::Corners => say!("type-corners"),
    };
    paragraph(ui, &example, theme::text(14.0), MUTED);
}

fn rules(ui: &mut Ui, menu: &Menu) {
    ScrollArea::vertical().id_salt("rules").auto_shrink(false).min_scrolled_height(0.0).show(
        ui,
        |ui| {
            widgets::scroll_by_page_keys(ui);
            for rule in &menu.briefing.rules {
                paragraph(ui, rule, theme::text(14.0), CREAM);
            }
        },
    );
}

fn actions(ui: &mut Ui, menu: &mut Menu) {
    let session = &menu.session;
    let cells = widgets::cells(ui, TARGET, &[1.0; 2]);
    if session.ending().is_some() {
        if Button::new(say!("rematch")).lit(true).clicked(ui, cells[0]) {
            menu.requests.write(Request::Start(Box::new(session.rematch())));
        }
        if Button::new(say!("new-game")).clicked(ui, cells[1]) {
            menu.go.write(Go::Choose(session.position().kind()));
        }
    } else {
        if Button::new(say!("offer-draw")).enabled(session.has_a_person()).clicked(ui, cells[0]) {
            menu.requests.write(Request::OfferDraw);
        }
        if Button::new(say!("resign")).enabled(session.has_a_person()).clicked(ui, cells[1]) {
            let side = session.acting_side();
            let question = say!("ask-resign", side = side);
            *menu.dialog = Dialog::Ask { question, yes: say!("resign"), step: Step::Resign(side) };
        }
    }
    let cells = widgets::cells(ui, TARGET, &[1.0; 3]);
    if Button::new(say!("undo")).enabled(session.can_undo()).clicked(ui, cells[0]) {
        menu.requests.write(Request::Undo);
    }
    if Button::new(say!("redo")).enabled(session.can_redo()).clicked(ui, cells[1]) {
        menu.requests.write(Request::Redo);
    }
    if Button::new(say!("hint")).enabled(session.is_persons_turn()).clicked(ui, cells[2]) {
        menu.shortcuts.write(Shortcut::Hint);
    }
}

fn view_buttons(ui: &mut Ui, menu: &mut Menu) {
    let sound = if menu.settings.muted { say!("sound-is-off") } else { say!("sound-is-on") };
    let mut buttons = vec![
        (Button::symbol('⇅', say!("flip")), Shortcut::Flip),
        (Button::symbol('▦', say!("top-view")).lit(menu.view.is_from_above()), Shortcut::TopView),
        (Button::symbol('⌂', say!("reset-view")), Shortcut::ResetView),
        (Button::symbol('♫', sound).struck_out(menu.settings.muted), Shortcut::Mute),
    ];
    if menu.session.position().kind() == Kind::Chapaev {
        let last = menu.session.past().next().map(|turn| turn.step);
        let has_flick = matches!(last, Some(Step::Move(Move::Chapaev(_))));
        buttons.push((
            Button::symbol('↻', say!("watch-again")).enabled(has_flick),
            Shortcut::WatchAgain,
        ));
    }
    let cells = widgets::cells(ui, TARGET, &vec![1.0; buttons.len()]);
    for ((button, shortcut), cell) in buttons.into_iter().zip(cells) {
        if button.clicked(ui, cell) {
            menu.shortcuts.write(shortcut);
        }
    }
}

//! The side panel during a game.

use bevy_egui::egui::{Align2, Ui};

use super::theme::{self, CREAM, GAP, TARGET};
use super::title::title_of;
use super::widgets::{self, Button, ROW, line, paragraph, words};
use super::{Go, Menu, game_file, move_list, players, review, status};
use crate::app::input::keys::Shortcut;
use crate::app::insight::Ask;
use crate::app::session::Request;
use crate::app::telling::Dialog;
use crate::game::{Kind, Mode, Move, Step};
use crate::words::say;

const WIDTH: f32 = 320.0;
const ACTION: f32 = 34.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Moves,
    Review,
    Rules,
    File,
}

pub fn show(ui: &mut Ui, menu: &mut Menu) {
    widgets::side_panel("game", WIDTH).show(ui, |ui| {
        let is_study = menu.session.mode == Mode::Study;
        let rows = if is_study { 2.0 } else { 3.0 };
        let (ui, foot) = &mut widgets::foot(ui, rows * (ACTION + GAP) - GAP);
        header(ui, menu);
        for side in [!menu.view.seat(), menu.view.seat()] {
            players::show(ui, menu, side);
        }
        status::show(ui, menu);
        let is_checkers = menu.session.start().kind() == Kind::Checkers;
        let mut tabs = vec![
            (Tab::Moves, say!("moves")),
            (Tab::Review, say!("review")),
            (Tab::Rules, say!("rules")),
            (Tab::File, say!("file")),
        ];
        tabs.retain(|(tab, _)| is_checkers || *tab != Tab::Review);
        let was_analysing = ui.data_mut(|data| {
            std::mem::replace(
                data.get_temp_mut_or_default("analysing".into()),
                menu.insight.is_analysing,
            )
        });
        match (is_checkers, *menu.tab) {
            (false, Tab::Review) => *menu.tab = Tab::Moves,
            (true, _) if menu.insight.is_analysing && !was_analysing => *menu.tab = Tab::Review,
            _ => {}
        }
        let row = widgets::cells(ui, ROW - 4.0, &[1.0])[0];
        widgets::choice(ui, row, &mut *menu.tab, tabs);
        match *menu.tab {
            Tab::Moves => move_list::show(ui, menu),
            Tab::Review => review::show(ui, menu),
            Tab::Rules => widgets::scrolling(ui, "rules", |ui| {
                menu.briefing
                    .rules
                    .iter()
                    .for_each(|rule| paragraph(ui, rule, theme::text(14.0), CREAM))
            }),
            Tab::File => game_file::show(ui, menu),
        }
        if is_study {
            study_actions(foot, menu)
        } else {
            actions(foot, menu)
        }
        view_buttons(foot, menu);
    });
}

fn header(ui: &mut Ui, menu: &mut Menu) {
    let cells = widgets::cells(ui, TARGET, &[1.7, 4.0, 1.0, 1.0]);
    if Button::new(say!("menu")).clicked(ui, cells[0]) {
        menu.go.write(Go::Title);
    }
    let name = words(ui, &title_of(menu.session.start().rules()));
    line(ui, cells[1], Align2::CENTER_CENTER, &name, theme::heading(20.0), CREAM);
    if Button::symbol('?', say!("keys")).clicked(ui, cells[2]) {
        *menu.dialog = Dialog::Keys;
    }
    if Button::symbol('⚙', say!("settings")).clicked(ui, cells[3]) {
        *menu.dialog = Dialog::Settings;
    }
}

fn study_actions(ui: &mut Ui, menu: &mut Menu) {
    let cells = widgets::cells(ui, ACTION, &[1.5, 1.2, 1.1]);
    let goes_on = menu.session.ending().is_none();
    menu.go.write_batch(
        Button::new(say!("play-from-here"))
            .enabled(goes_on)
            .clicked(ui, cells[0])
            .then_some(Go::PlayOn(menu.session.cursor())),
    );
    if Button::new(say!("hint")).enabled(goes_on).clicked(ui, cells[1]) {
        menu.shortcuts.write(Shortcut::Hint);
    }
    let list = if menu.collection.name.is_some() { Go::List } else { Go::SavedGames };
    menu.go.write_batch(Button::new(say!("game-list")).clicked(ui, cells[2]).then_some(list));
}

fn actions(ui: &mut Ui, menu: &mut Menu) {
    let session = &menu.session;
    let can_review = session.result().is_some() && session.start().kind() == Kind::Checkers;
    let cells = widgets::cells(ui, ACTION, if can_review { &[1.0, 1.5, 1.0] } else { &[1.0; 2] });
    if can_review && Button::new(say!("review")).clicked(ui, cells[2]) {
        *menu.tab = Tab::Review;
        menu.asks.write_batch(
            (session.review.is_none() && menu.insight.progress().is_none()).then_some(Ask::Review),
        );
    }
    if session.result().is_some() {
        if Button::new(say!("rematch")).lit(true).clicked(ui, cells[0]) {
            menu.requests.write(Request::Start(Box::new(session.rematch())));
        }
        let (label, go) = match session.ending() {
            Some(_) => (say!("new-game"), Go::Choose(session.position().kind())),
            None => (say!("play-from-here"), Go::PlayOn(session.cursor())),
        };
        menu.go.write_batch(Button::new(label).clicked(ui, cells[1]).then_some(go));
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
    let row = [
        (
            Button::new(say!("undo")).enabled(session.can_undo() && !session.moves_stand()),
            Shortcut::Undo,
        ),
        (Button::new(say!("redo")).enabled(session.can_redo()), Shortcut::Redo),
        (Button::new(say!("hint")).enabled(session.is_persons_turn()), Shortcut::Hint),
    ];
    menu.shortcuts.write_batch(widgets::buttons(ui, ACTION, row));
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
    if menu.session.clock.is_some() || !menu.session.has_a_person() {
        let pause = Button::symbol('‖', say!("pause")).lit(menu.session.is_paused());
        buttons.push((pause.enabled(menu.session.ending().is_none()), Shortcut::Pause));
    }
    menu.shortcuts.write_batch(widgets::buttons(ui, ACTION, buttons));
}

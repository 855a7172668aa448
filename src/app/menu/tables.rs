//! The row of the settings for the endgame tables.

use shashki_game::Rules;
use shashki_service::tables::{MOST_PIECES, have_tables};

use crate::app::games::ui_of;
use crate::app::play::tables::{Tables, TablesRequest};
use crate::app::ui::prelude::*;

/// It is about the variety on the board, or else the usual one.
pub fn show(ui: &mut Ui, tables: &Tables, shown: Rules, outbox: &mut Outbox) {
    let asked = tables.running().filter(|build| build.pieces == MOST_PIECES);
    let usual = if have_tables(shown) { shown } else { Rules::default() };
    let rules = asked.map_or(usual, |build| build.rules);
    let game = ui_of(rules.kind()).title(rules);
    if !tables.is_counted(rules) {
        outbox.send(TablesRequest::Count(rules));
    }
    let pieces = tables.pieces(rules);
    let text = match (tables.running().filter(|build| build.rules == rules), pieces) {
        (Some(build), _) => {
            say!("tables-building", game = game, pieces = build.pieces, percent = build.percent())
        }
        (None, Some(pieces)) => say!("tables-ready", game = game, pieces = pieces),
        (None, None) => say!("tables-of", game = game),
    };
    paragraph(ui, &text, theme::text(14.0), MUTED);
    if let Some(build) = asked {
        let cells = widgets::cells(ui, TARGET, &[2.0, 1.0]);
        let bar = cells[0].shrink2(vec2(0.0, 16.0));
        widgets::progress_bar(ui, bar, &text, f32::from(build.percent()) / 100.0);
        outbox.button(ui, cells[1], Button::new(say!("pause")), TablesRequest::Stop);
    } else {
        let build = Button::new(say!("tables-build")).enabled(pieces != Some(MOST_PIECES));
        outbox.wide_button(ui, TARGET, build, TablesRequest::BuildLargest(rules));
    }
    if let (Some(Err(why)), None) = (tables.outcome(rules), asked) {
        paragraph(ui, why, theme::text(14.0), ALERT);
    }
}

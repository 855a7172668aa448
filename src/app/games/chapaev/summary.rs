//! What the panel says about a Chapaev match.

use std::cmp::Ordering;

use shashki_rules::board::{BySide, Side};
use shashki_rules::chapaev::{Length, Opener, QUIET_LIMIT, Verdict};
use shashki_words::{Phrase, say};

use super::history::{best_of_round, last_shot};
use super::position_in;
use crate::app::games::{GameSummary, PanelButton};
use crate::app::session::OpenGame;

pub fn of(open: &OpenGame) -> GameSummary {
    let Some(position) = position_in(open.shown_position()) else { return GameSummary::default() };
    let mut remarks = Vec::new();
    if open.shown_ending().is_none() {
        remarks.push(match last_shot(open) {
            Some(past) => explain(past.report.verdict, past.before.turn),
            None if open.is_local_turn() => say!("chapaev-how-to-flick"),
            None => say!("chapaev-opens", side = position.turn),
        });
        // The round that has just ended is still on the board.
        let quota =
            position.quota.filter(|_| last_shot(open).is_none_or(|past| !past.ends_round()));
        remarks.extend(quota.map(|left| say!("chapaev-quota", left = left)));
        if position.quiet_flicks >= QUIET_LIMIT / 2 {
            remarks.push(say!("chapaev-quiet", left = QUIET_LIMIT - position.quiet_flicks));
        }
    }
    let (left, rules) = (position.layout.counts(), position.rules);
    let tally = |side| match rules.length {
        Length::Round => say!("tally-pieces", count = left[side]),
        _ => say!("tally-rank", count = left[side], rank = position.ranks[side] + 1),
    };
    GameSummary {
        tallies: BySide::from_fn(|side| Some(tally(side))),
        remarks,
        warnings: Vec::new(),
        favoured: last_shot(open).and_then(|past| match past.taken().cmp(&past.lost()) {
            Ordering::Greater => Some(past.before.turn),
            Ordering::Equal => None,
            Ordering::Less => Some(!past.before.turn),
        }),
        rules: vec![
            say!("chapaev-how-to-flick"),
            if rules.alternate {
                say!("chapaev-rule-alternate")
            } else if rules.fair {
                let again = say!("chapaev-rule-again");
                say!("side-by-side", first = again, second = say!("chapaev-rule-fair"))
            } else {
                say!("chapaev-rule-again")
            },
            say!("chapaev-rule-round", limit = QUIET_LIMIT),
            match rules.length {
                Length::Round => say!("chapaev-rule-one-round"),
                _ => say!(
                    "side-by-side",
                    first = say!("chapaev-rule-match"),
                    second = who_opens(rules.opener)
                ),
            },
        ],
        button: Some(PanelButton {
            symbol: '↻',
            label: match best_of_round(open) {
                Some(_) => say!("watch-best"),
                None => say!("watch-again"),
            },
            is_enabled: last_shot(open).is_some(),
        }),
    }
}

fn who_opens(opener: Opener) -> Phrase {
    match opener {
        Opener::Winner => say!("chapaev-rule-winner-opens"),
        Opener::Loser => say!("chapaev-rule-loser-opens"),
        Opener::Turns => say!("chapaev-rule-turns"),
    }
}

fn explain(verdict: Verdict, side: Side) -> Phrase {
    match verdict {
        Verdict::FlicksAgain => say!("chapaev-flicks-again", side = side),
        Verdict::Missed => say!("chapaev-missed", side = side),
        Verdict::LostOwnDisc => say!("chapaev-lost-own", side = side),
        Verdict::NeighbouringRanks => say!("chapaev-neighbouring"),
        Verdict::Alternating => say!("chapaev-alternating"),
        Verdict::QuotaMet => say!("chapaev-quota-met"),
        Verdict::Cleared(outcome) => say!("chapaev-cleared", winner = outcome.name().to_owned()),
        Verdict::Counted(outcome) => {
            say!("chapaev-counted", winner = outcome.name().to_owned(), limit = QUIET_LIMIT)
        }
    }
}

//! Each variety's network and endgame tables, made on first use and shared by every search.

use std::sync::{Once, OnceLock};
use std::thread;
use std::time::Duration;

use super::endgames::EndgameTables;
use super::network::Network;
use crate::checkers::Variety;
use crate::checkers::rules::ConstVariety;
use crate::search::Stop;

/// On a board with more squares than this, the tables would take too long to build.
const MAX_SQUARES: u32 = 32;

struct Resources {
    network: OnceLock<Network>,
    building: Once,
    endgames: OnceLock<EndgameTables>,
}

fn of<V: ConstVariety>() -> &'static Resources {
    static ALL: [Resources; Variety::ALL.len()] = [const {
        Resources { network: OnceLock::new(), building: Once::new(), endgames: OnceLock::new() }
    }; _];
    &ALL[V::VARIETY as usize]
}

pub fn network<V: ConstVariety>() -> &'static Network {
    of::<V>().network.get_or_init(|| Network::from_bytes::<V>(V::RULES.weights))
}

pub const fn has_endgames<V: ConstVariety>() -> bool {
    V::SQUARES.count_ones() <= MAX_SQUARES
}

/// Starts building the tables in the background, unless that has been done. Returns them if ready.
pub fn prepare_endgames<V: ConstVariety>() -> Option<&'static EndgameTables> {
    if const { has_endgames::<V>() } {
        let build = || of::<V>().endgames.get_or_init(EndgameTables::build::<V>);
        of::<V>().building.call_once(|| drop(thread::spawn(build)));
    }
    of::<V>().endgames.get()
}

/// Waits for the tables, if the variety has any, unless it is stopped.
pub fn endgames<V: ConstVariety>(stop: &Stop) -> Option<&'static EndgameTables> {
    while prepare_endgames::<V>().is_none() && has_endgames::<V>() && !stop.is_raised() {
        thread::sleep(Duration::from_millis(2));
    }
    of::<V>().endgames.get()
}

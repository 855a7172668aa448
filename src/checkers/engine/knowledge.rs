//! What the engine knows of each variety: its weights, and its endgame tables once they are built.

use std::sync::{Once, OnceLock};
use std::thread;
use std::time::Duration;

use super::endgames::Endgames;
use super::network::Network;
use crate::checkers::Variety;
use crate::checkers::rules::Compiled;
use crate::search::Stop;

/// On a board with more squares than this, the tables would take too long to build.
const MOST_SQUARES: u32 = 32;

struct Knowledge {
    network: OnceLock<Network>,
    building: Once,
    endgames: OnceLock<Endgames>,
}

fn of<V: Compiled>() -> &'static Knowledge {
    static ALL: [Knowledge; Variety::ALL.len()] = [const {
        Knowledge { network: OnceLock::new(), building: Once::new(), endgames: OnceLock::new() }
    }; _];
    &ALL[V::VARIETY as usize]
}

pub fn network<V: Compiled>() -> &'static Network {
    of::<V>().network.get_or_init(|| Network::from_bytes::<V>(V::RULES.weights))
}

pub const fn has_endgames<V: Compiled>() -> bool {
    V::SQUARES.count_ones() <= MOST_SQUARES
}

/// Starts building the tables in the background, unless that has been done. Returns them if ready.
pub fn prepare_endgames<V: Compiled>() -> Option<&'static Endgames> {
    if const { has_endgames::<V>() } {
        let build = || of::<V>().endgames.get_or_init(Endgames::build::<V>);
        of::<V>().building.call_once(|| drop(thread::spawn(build)));
    }
    of::<V>().endgames.get()
}

/// Waits for the tables, if the variety has any, unless it is stopped.
pub fn endgames<V: Compiled>(stop: &Stop) -> Option<&'static Endgames> {
    while prepare_endgames::<V>().is_none() && has_endgames::<V>() && !stop.is_raised() {
        thread::sleep(Duration::from_millis(2));
    }
    of::<V>().endgames.get()
}

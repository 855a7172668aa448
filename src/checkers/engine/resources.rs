//! Each variety's network and endgame tables, made on first use and shared by every search.

use std::sync::OnceLock;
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
    /// Whether a thread was started to build the tables. A browser has none to give.
    has_builder: OnceLock<bool>,
    endgames: OnceLock<EndgameTables>,
}

fn of<V: ConstVariety>() -> &'static Resources {
    static ALL: [Resources; Variety::ALL.len()] = [const {
        Resources {
            network: OnceLock::new(),
            has_builder: OnceLock::new(),
            endgames: OnceLock::new(),
        }
    }; _];
    &ALL[V::VARIETY as usize]
}

/// They are kept apart from the rules, so that a web page shows its menu without them.
fn weights(variety: Variety) -> &'static [u8] {
    match variety {
        Variety::Russian => include_bytes!("../../../assets/weights/russian.bin"),
        Variety::English => include_bytes!("../../../assets/weights/english.bin"),
        Variety::Brazilian => include_bytes!("../../../assets/weights/brazilian.bin"),
        Variety::Pool => include_bytes!("../../../assets/weights/pool.bin"),
        Variety::Italian => include_bytes!("../../../assets/weights/italian.bin"),
        Variety::Spanish | Variety::Portuguese => {
            include_bytes!("../../../assets/weights/spanish.bin")
        }
        Variety::Czech => include_bytes!("../../../assets/weights/czech.bin"),
        Variety::Turkish => include_bytes!("../../../assets/weights/turkish.bin"),
        Variety::International => include_bytes!("../../../assets/weights/international.bin"),
        Variety::Canadian => include_bytes!("../../../assets/weights/canadian.bin"),
    }
}

pub fn network<V: ConstVariety>() -> &'static Network {
    of::<V>().network.get_or_init(|| Network::from_bytes::<V>(weights(V::VARIETY)))
}

pub const fn has_endgames<V: ConstVariety>() -> bool {
    V::SQUARES.count_ones() <= MAX_SQUARES
}

fn build<V: ConstVariety>() -> &'static EndgameTables {
    of::<V>().endgames.get_or_init(EndgameTables::build::<V>)
}

/// Starts building the tables in the background, unless that has been done. Returns them if ready.
pub fn prepare_endgames<V: ConstVariety>() -> Option<&'static EndgameTables> {
    if const { has_endgames::<V>() } {
        of::<V>().has_builder.get_or_init(|| thread::Builder::new().spawn(build::<V>).is_ok());
    }
    of::<V>().endgames.get()
}

/// Waits for the tables, if the variety has any, unless it is stopped.
pub fn endgames<V: ConstVariety>(stop: &Stop) -> Option<&'static EndgameTables> {
    if const { !has_endgames::<V>() } {
        return None;
    }
    while prepare_endgames::<V>().is_none() && !stop.is_raised() {
        if of::<V>().has_builder.get() == Some(&false) {
            return Some(build::<V>());
        }
        thread::sleep(Duration::from_millis(2));
    }
    of::<V>().endgames.get()
}

//! Each variety's network and endgame tables, made on first use and shared by every search.

use std::sync::{LazyLock, OnceLock};
use std::thread;
use std::time::Duration;

use shashki_rules::checkers::Variety;
use shashki_rules::checkers::bitboard::ConstVariety;

use super::endgames::{EndgameTables, Endgames, PLAIN_PIECES, TableStore};
use super::limits::Knowledge;
use super::network::Network;
use crate::search::Stop;

/// On a board with more squares than this, the tables would take too long to build.
const MAX_SQUARES: u32 = 32;

/// With more pieces than this a search seldom reaches the tables, and does not wait for them.
pub const PIECES_NEAR_ENDGAME: u32 = 16;

struct Resources {
    /// By [`Knowledge`].
    networks: [OnceLock<Network>; 2],
    /// Whether a thread was started to make the tables ready. A browser has none to give.
    has_builder: OnceLock<bool>,
    plain: LazyLock<EndgameTables>,
    counted: OnceLock<EndgameTables>,
}

/// Where the counted tables are kept. Without it there are none.
static STORE: OnceLock<Box<dyn TableStore>> = OnceLock::new();

fn of<V: ConstVariety>() -> &'static Resources {
    static ALL: [Resources; Variety::ALL.len()] = [const {
        Resources {
            networks: [const { OnceLock::new() }; 2],
            has_builder: OnceLock::new(),
            plain: LazyLock::new(|| EndgameTables::empty(false)),
            counted: OnceLock::new(),
        }
    }; _];
    &ALL[V::VARIETY as usize]
}

/// They are kept apart from the rules, so that a web page shows its menu without them.
fn weights(variety: Variety) -> &'static [u8] {
    match variety {
        Variety::Russian => include_bytes!("../../weights/russian.bin"),
        Variety::English => include_bytes!("../../weights/english.bin"),
        Variety::Brazilian => include_bytes!("../../weights/brazilian.bin"),
        Variety::Pool => include_bytes!("../../weights/pool.bin"),
        Variety::Italian => include_bytes!("../../weights/italian.bin"),
        Variety::Spanish | Variety::Portuguese => include_bytes!("../../weights/spanish.bin"),
        Variety::Czech => include_bytes!("../../weights/czech.bin"),
        Variety::Turkish => include_bytes!("../../weights/turkish.bin"),
        Variety::International => include_bytes!("../../weights/international.bin"),
        Variety::Canadian => include_bytes!("../../weights/canadian.bin"),
        Variety::Giveaway => include_bytes!("../../weights/giveaway.bin"),
        // Until a variety is trained, the computer counts material.
        _ => &[],
    }
}

/// The weights of levels 1 to 9 never change, so that a tally against them keeps its meaning.
fn strongest_weights(variety: Variety) -> &'static [u8] {
    match variety {
        Variety::English => include_bytes!("../../weights/strongest/english.bin"),
        Variety::Turkish => include_bytes!("../../weights/strongest/turkish.bin"),
        Variety::International => include_bytes!("../../weights/strongest/international.bin"),
        Variety::Canadian => include_bytes!("../../weights/strongest/canadian.bin"),
        other => weights(other),
    }
}

pub fn network<V: ConstVariety>(knowledge: Knowledge) -> &'static Network {
    of::<V>().networks[knowledge as usize].get_or_init(|| {
        Network::from_bytes::<V>(match knowledge {
            Knowledge::Fixed => weights(V::VARIETY),
            Knowledge::Full => strongest_weights(V::VARIETY),
        })
    })
}

pub const fn has_endgames<V: ConstVariety>() -> bool {
    V::SQUARES.count_ones() <= MAX_SQUARES
}

/// Only the first call counts, and it has to come before any search.
pub fn keep_tables_in(store: Box<dyn TableStore>) {
    STORE.get_or_init(|| store);
}

/// Reads their files, unless that has been done.
pub fn counted<V: ConstVariety>() -> &'static EndgameTables {
    of::<V>().counted.get_or_init(|| {
        let tables = EndgameTables::empty(true);
        STORE.get().into_iter().for_each(|store| tables.load::<V>(store.as_ref()));
        tables
    })
}

/// Does the work on this thread. Returns false if it is stopped, and the next call goes on from there.
pub fn make_ready<V: ConstVariety>(stop: &Stop) -> bool {
    counted::<V>();
    of::<V>().plain.build_plain::<V>(stop)
}

/// Starts making the tables ready in the background, unless that has been done. Returns them if they are.
pub fn prepare_endgames<V: ConstVariety>(knowledge: Knowledge) -> Option<Endgames<'static>> {
    if const { !has_endgames::<V>() } {
        return None;
    }
    let Resources { has_builder, plain, counted, .. } = of::<V>();
    let build = || make_ready::<V>(&Stop::default());
    has_builder.get_or_init(|| thread::Builder::new().spawn(build).is_ok());
    let counted = || counted.get().filter(|_| knowledge == Knowledge::Full);
    (plain.pieces() == PLAIN_PIECES).then(|| Endgames { plain, counted: counted() })
}

/// Waits for the plain tables, if the variety has any, unless it is stopped. It never waits for a
/// file to be built.
pub fn endgames<V: ConstVariety>(knowledge: Knowledge, stop: &Stop) -> Option<Endgames<'static>> {
    if const { !has_endgames::<V>() } {
        return None;
    }
    while prepare_endgames::<V>(knowledge).is_none() && !stop.is_raised() {
        if of::<V>().has_builder.get() == Some(&false) {
            make_ready::<V>(stop);
        } else {
            thread::sleep(Duration::from_millis(2));
        }
    }
    prepare_endgames::<V>(knowledge)
}

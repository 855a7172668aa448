//! Each variety's network and endgame tables, made on first use and shared by every search.

use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use shashki_rules::checkers::Variety;
use shashki_rules::checkers::bitboard::ConstVariety;
use web_time::Instant;

use super::endgames::{EndgameTables, Endgames, PLAIN_PIECES, TableStore};
use super::network::Network;
use crate::search::Stop;
use crate::weights;

/// On a board with more squares than this, the tables would take too long to build.
const MAX_SQUARES: u32 = 32;

/// With more pieces than this a search seldom reaches the tables.
pub const PIECES_NEAR_ENDGAME: u32 = 16;

struct Resources {
    network: OnceLock<Network>,
    /// Whether a thread was started to make the tables ready. A browser has none to give.
    has_builder: OnceLock<bool>,
    plain: OnceLock<EndgameTables>,
    counted: OnceLock<EndgameTables>,
}

/// Where the counted tables are kept. Without it there are none.
static STORE: OnceLock<Box<dyn TableStore>> = OnceLock::new();

fn of<V: ConstVariety>() -> &'static Resources {
    static ALL: [Resources; Variety::ALL.len()] = [const {
        Resources {
            network: OnceLock::new(),
            has_builder: OnceLock::new(),
            plain: OnceLock::new(),
            counted: OnceLock::new(),
        }
    }; _];
    &ALL[V::VARIETY as usize]
}

pub fn network<V: ConstVariety>() -> &'static Network {
    // Portuguese checkers is Spanish with the board mirrored.
    let trained = if V::VARIETY == Variety::Portuguese { Variety::Spanish } else { V::VARIETY };
    of::<V>().network.get_or_init(|| Network::from_bytes::<V>(&weights::file(trained.name())))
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

/// The plain tables of the main game come with a desktop's program, so that even its first answer
/// is exact. Every other set is built, since each would add most of a megabyte to the download.
fn shipped_tables(variety: Variety) -> Option<&'static [u8]> {
    match variety {
        #[cfg(not(target_family = "wasm"))]
        Variety::Russian => Some(include_bytes!("../../tables/russian.bin")),
        _ => None,
    }
}

fn plain<V: ConstVariety>() -> &'static EndgameTables {
    of::<V>().plain.get_or_init(|| {
        let shipped = shipped_tables(V::VARIETY).and_then(EndgameTables::unpack::<V>);
        shipped.unwrap_or_else(|| EndgameTables::empty(false))
    })
}

/// Does the work on this thread. Returns false if it is stopped, and the next call goes on from there.
pub fn make_ready<V: ConstVariety>(stop: &Stop) -> bool {
    counted::<V>();
    plain::<V>().build_plain::<V>(stop)
}

/// Asks for the tables to be made ready, on a thread of their own if one can be had. Returns whether
/// there is such a thread.
pub fn want_endgames<V: ConstVariety>() -> bool {
    if const { !has_endgames::<V>() } {
        return false;
    }
    let build = || make_ready::<V>(&Stop::default());
    *of::<V>().has_builder.get_or_init(|| thread::Builder::new().spawn(build).is_ok())
}

/// Whether the tables have been asked for, and no thread is building them.
pub fn lacks_builder<V: ConstVariety>() -> bool {
    of::<V>().has_builder.get() == Some(&false)
}

/// The tables that are ready by the deadline, if the variety has any. It never waits for a file to
/// be built.
pub fn endgames<V: ConstVariety>(
    stop: &Stop,
    deadline: Option<Instant>,
) -> Option<Endgames<'static>> {
    if const { !has_endgames::<V>() } {
        return None;
    }
    let has_builder = want_endgames::<V>();
    // A slice that is cut short is begun again, so a short while is not worth spending.
    if !has_builder && deadline.is_none() {
        make_ready::<V>(stop);
    }
    let counted = &of::<V>().counted;
    let plain = plain::<V>();
    let is_whole = || plain.pieces() == PLAIN_PIECES;
    while has_builder && !(is_whole() && counted.get().is_some()) && !stop.is_due(deadline) {
        thread::sleep(Duration::from_millis(1));
    }
    is_whole().then(|| Endgames { plain, counted: counted.get() })
}

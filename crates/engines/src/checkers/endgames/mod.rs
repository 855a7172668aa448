//! Exact results for every position with few pieces.
//!
//! There are two sets. The plain one has four pieces, leaves the draw counts aside, and is kept
//! in memory. The counted one has up to six, is kept in files, and tells a win that is sure to come
//! within the counts from one that may not.

mod distance;
mod files;
mod lookup;
mod material;
mod packed;
mod prospects;
mod result;
mod retrograde;
mod slice;

pub use files::{BuildRequest, TableStore};
pub use lookup::{EndgameTables, Endgames};
pub use material::{MAX_PIECES, PIECES_WITH_DISTANCES, PLAIN_PIECES};
pub use result::{TableResult, sure_plies};

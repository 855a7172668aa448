//! The limits on a file, which bound the time and the memory that reading it takes.

pub const MAX_FILE_BYTES: u64 = 1 << 30;
pub const MAX_GAME_BYTES: usize = 4 << 20;
pub const MAX_GAME_TOKENS: usize = 100_000;
/// The most plies in any one line of a game.
pub const MAX_PLIES: usize = 10_000;
pub const MAX_VARIATION_DEPTH: usize = 200;

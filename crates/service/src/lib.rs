//! The engine service: everything slow that Shashki's window asks for, away from its frames.
//!
//! The window [`encode`]s a [`Request`] with the game that it is about. A [`Server`] answers with
//! encoded [`Reply`]s. On a desktop the servers run on [`Threads`], and in a browser in Web Workers.
//! Both ends are always of one release, so the encoding is no stored format.

mod printing;
mod protocol;
mod request;
mod searches;
mod server;
pub mod tables;
mod teaching;
#[cfg(test)]
mod tests;
mod threads;

pub use printing::{DrawBitmap, Print};
pub use protocol::Reply;
pub use request::{Context, Lane, Request};
pub use searches::{AnalysePosition, ChooseMove, ConsiderDraw, Decision, FindHint, ReviewGame};
pub use server::{AnyRequest, Server, encode};
pub use teaching::{Explain, FetchCurriculum, FindClue, FindMoments, JudgeTry};
pub use threads::{Threads, panic_message};

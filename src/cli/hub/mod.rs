//! The Hub protocol, version 2, from both ends.

mod client;
mod command;
mod protocol;
mod server;

pub use client::ExternalEngine;
pub use command::EngineCommand;
pub use server::serve;

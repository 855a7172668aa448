//! The Hub protocol, version 2, from both ends.

mod client;
mod protocol;
mod server;

pub use client::ExternalEngine;
pub use server::serve;

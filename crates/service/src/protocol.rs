//! Requests and replies as bytes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply<Progress, Output> {
    Progress(Progress),
    /// The last reply. It holds nothing if the request was stopped, or had nothing to give.
    Done(Option<Output>),
    /// The last reply to a request that could not be read or that panicked, with the cause.
    Failed(String),
}

impl<Progress: DeserializeOwned, Output: DeserializeOwned> Reply<Progress, Output> {
    pub fn decode(bytes: &[u8]) -> Self {
        postcard::from_bytes(bytes).unwrap_or_else(|error| Self::Failed(error.to_string()))
    }
}

/// The reply `Failed`, which is the same for every kind of request.
pub(crate) fn failure(cause: String) -> Vec<u8> {
    to_bytes(&Reply::<(), ()>::Failed(cause))
}

pub(crate) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("every sequence knows its length")
}

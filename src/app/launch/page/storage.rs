//! Storage in the browser's IndexedDB. `storage.js` answers reads from a copy in memory, which each
//! transaction brings up to date with what other tabs have written.

use std::io;
use std::pin::Pin;

use jiff::Timestamp;
use shashki_records::storage::{Age, Hold, Pending, Storage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isAllowed)]
    fn is_allowed() -> bool;
    fn read(key: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = timeOf)]
    fn time_of(key: &str) -> Option<f64>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, bytes: &[u8], time: Option<f64>) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
    fn list(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(catch)]
    async fn begin() -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    async fn commit() -> Result<(), JsValue>;
    /// Gives the function that releases the lock, unless another tab has it.
    async fn hold(key: &str) -> JsValue;
}

#[derive(Debug)]
pub struct Database;

impl Database {
    pub fn open() -> Option<Self> {
        is_allowed().then_some(Self)
    }
}

struct WebLock {
    release: js_sys::Function,
}

impl Drop for WebLock {
    fn drop(&mut self) {
        // It only resolves a promise, which cannot throw.
        let _ = self.release.call0(&JsValue::NULL);
    }
}

fn failed(error: JsValue) -> io::Error {
    let error: js_sys::Error = error.unchecked_into();
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => {
            io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")
        }
        _ => io::Error::other(String::from(error.message())),
    }
}

impl Storage for Database {
    fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        Ok(read(key).ok_or(io::ErrorKind::NotFound)?)
    }

    fn write_dated(&self, key: &str, bytes: &[u8], date: Option<Timestamp>) -> io::Result<()> {
        write(key, bytes, date.map(|date| date.as_millisecond() as f64)).map_err(failed)
    }

    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool> {
        if read(key).is_none_or(|found| found != expected) {
            return Ok(false);
        }
        self.write_dated(key, bytes, self.written(key).filter(|_| age == Age::Keep)).map(|()| true)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write_dated(to, &self.read(from)?, self.written(from))?;
        self.remove(from)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        remove(key).map_err(failed)
    }

    fn list(&self, group: &str) -> Vec<String> {
        list(&format!("{group}/"))
    }

    fn written(&self, key: &str) -> Option<Timestamp> {
        Timestamp::from_millisecond(time_of(key)? as i64).ok()
    }

    fn location(&self, key: &str) -> String {
        key.to_owned()
    }

    fn hold(&self, key: &str) -> Pin<Box<dyn Future<Output = Option<Hold>>>> {
        let key = key.to_owned();
        Box::pin(async move {
            let release = hold(&key).await.dyn_into().ok()?;
            Some(Box::new(WebLock { release }) as Hold)
        })
    }

    fn begin(&self) -> Pending {
        Box::pin(async { begin().await.map_err(failed) })
    }

    fn commit(&self) -> Pending {
        Box::pin(async { commit().await.map_err(failed) })
    }
}

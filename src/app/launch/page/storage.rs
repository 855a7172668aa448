//! Storage in the browser's `localStorage`, which is written at once and shared by its tabs.

use std::io;

use wasm_bindgen::prelude::*;

use crate::storage::{Age, Storage};

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isAllowed)]
    fn is_allowed() -> bool;
    #[wasm_bindgen(catch)]
    fn read(key: &str) -> Result<Option<String>, js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn write(key: &str, text: &str, keeps_age: bool) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), js_sys::Error>;
    fn list(prefix: &str) -> Vec<String>;
}

#[derive(Debug)]
pub struct LocalStorage;

impl LocalStorage {
    pub fn open() -> Option<Self> {
        is_allowed().then_some(Self)
    }
}

fn failed(error: js_sys::Error) -> io::Error {
    match String::from(error.name()).as_str() {
        "QuotaExceededError" => {
            io::Error::new(io::ErrorKind::StorageFull, "the browser's storage is full")
        }
        _ => io::Error::other(String::from(error.message())),
    }
}

fn write_text(key: &str, bytes: &[u8], age: Age) -> io::Result<()> {
    write(key, str::from_utf8(bytes).map_err(io::Error::other)?, age == Age::Keep).map_err(failed)
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        Ok(read(key).map_err(failed)?.ok_or(io::ErrorKind::NotFound)?.into_bytes())
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        write_text(key, bytes, Age::Renew)
    }

    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool> {
        if !self.read(key).is_ok_and(|found| found == expected) {
            return Ok(false);
        }
        write_text(key, bytes, age).map(|()| true)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?)?;
        remove(from).map_err(failed)
    }

    fn list(&self, group: &str) -> Vec<String> {
        list(&format!("{group}/"))
    }

    fn location(&self, key: &str) -> String {
        key.to_owned()
    }
}

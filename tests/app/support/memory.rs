//! Storage with no disk, which a test can stall.

use std::io;
use std::sync::{Mutex, RwLock};

use shashki::storage::{Age, Storage};

#[derive(Debug, Default)]
pub struct MemoryStorage {
    /// The last written first.
    items: Mutex<Vec<(String, Vec<u8>)>>,
    /// Every call waits for as long as a test holds this for writing.
    pub stall: RwLock<()>,
}

impl MemoryStorage {
    fn with<T>(&self, work: impl FnOnce(&mut Vec<(String, Vec<u8>)>) -> T) -> T {
        let _turn = self.stall.read().unwrap();
        work(&mut self.items.lock().unwrap())
    }

    /// What a crash at this moment would leave.
    pub fn snapshot(&self) -> Self {
        Self { items: self.items.lock().unwrap().clone().into(), stall: RwLock::default() }
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        let found = self.with(|items| items.iter().find(|item| item.0 == key).cloned());
        found.map(|(_, bytes)| bytes).ok_or(io::ErrorKind::NotFound.into())
    }

    fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.with(|items| {
            items.retain(|item| item.0 != key);
            items.insert(0, (key.to_owned(), bytes.to_vec()));
        });
        Ok(())
    }

    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool> {
        Ok(self.with(|items| {
            let found = items.iter().position(|item| item.0 == key && item.1 == expected);
            let Some(place) = found else { return false };
            items[place].1 = bytes.to_vec();
            if age == Age::Renew {
                items[..=place].rotate_right(1);
            }
            true
        }))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?)?;
        self.with(|items| items.retain(|item| item.0 != from));
        Ok(())
    }

    fn list(&self, group: &str) -> Vec<String> {
        let keys = self.with(|items| items.iter().map(|item| item.0.clone()).collect::<Vec<_>>());
        keys.into_iter().filter(|key| key.starts_with(&format!("{group}/"))).collect()
    }

    fn location(&self, key: &str) -> String {
        key.to_owned()
    }
}

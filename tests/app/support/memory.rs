//! Storage with no disk, which a test can stall or fill.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, RwLock};

use jiff::Timestamp;
use shashki_records::storage::{Age, Storage};

type Items = BTreeMap<String, (Vec<u8>, Timestamp)>;

#[derive(Debug, Default)]
pub struct MemoryStorage {
    items: Mutex<Items>,
    /// Every call waits for as long as a test holds this for writing.
    pub stall: RwLock<()>,
    /// Nothing can be written, or even renamed, until something is removed.
    pub is_full: AtomicBool,
}

impl MemoryStorage {
    fn with<T>(&self, work: impl FnOnce(&mut Items) -> T) -> T {
        let _turn = self.stall.read().unwrap();
        work(&mut self.items.lock().unwrap())
    }

    fn check_room(&self) -> io::Result<()> {
        if self.is_full.load(Ordering::SeqCst) {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            Ok(())
        }
    }

    /// What a crash at this moment would leave.
    pub fn snapshot(&self) -> Self {
        Self { items: self.items.lock().unwrap().clone().into(), ..Self::default() }
    }
}

impl Storage for MemoryStorage {
    fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        self.with(|items| Ok(items.get(key).ok_or(io::ErrorKind::NotFound)?.0.clone()))
    }

    fn write_dated(&self, key: &str, bytes: &[u8], date: Option<Timestamp>) -> io::Result<()> {
        self.check_room()?;
        self.with(|items| {
            items.insert(key.into(), (bytes.into(), date.unwrap_or(Timestamp::now())))
        });
        Ok(())
    }

    fn replace(&self, key: &str, expected: &[u8], bytes: &[u8], age: Age) -> io::Result<bool> {
        self.check_room()?;
        Ok(self.with(|items| {
            let Some(item) = items.get_mut(key).filter(|item| item.0 == expected) else {
                return false;
            };
            *item = (bytes.into(), if age == Age::Keep { item.1 } else { Timestamp::now() });
            true
        }))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.check_room()?;
        self.with(|items| {
            let item = items.remove(from).ok_or(io::ErrorKind::NotFound)?;
            items.insert(to.into(), item);
            Ok(())
        })
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.is_full.store(false, Ordering::SeqCst);
        self.with(|items| Ok(items.remove(key).map(drop).ok_or(io::ErrorKind::NotFound)?))
    }

    fn list(&self, group: &str) -> Vec<String> {
        self.with(|items| {
            let keys = items.keys().filter(|key| key.starts_with(&format!("{group}/")));
            let mut keys: Vec<_> = keys.cloned().collect();
            keys.sort_by_key(|key| std::cmp::Reverse(items[key].1));
            keys
        })
    }

    fn written(&self, key: &str) -> Option<Timestamp> {
        self.with(|items| Some(items.get(key)?.1))
    }

    fn location(&self, key: &str) -> String {
        key.to_owned()
    }
}

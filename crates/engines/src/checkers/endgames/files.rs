//! Reads the counted tables from their files, and builds those that are missing.
//!
//! Each material has a file, so a build that is stopped loses little. A file is a header that names
//! the format, the variety and the material, then the runs, and then the BLAKE3 hash of both.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use shashki_rules::checkers::bitboard::ConstVariety;

use super::lookup::EndgameTables;
use super::material::{MAX_PIECES, Material, stages};
use super::retrograde;
use super::slice::{Coding, Slice};
use crate::search::Stop;

/// Each thread holds a whole material in memory, which at six pieces takes up to 700 MB.
const MAX_THREADS: usize = 4;

/// Where the files are kept.
pub trait TableStore: Send + Sync {
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
    /// A crash must not leave part of a file under its name.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
}

#[derive(Clone, Copy)]
pub struct BuildRequest<'a> {
    pub store: &'a dyn TableStore,
    pub pieces: u32,
    pub threads: usize,
    pub stop: &'a Stop,
    /// Hears the share that is done.
    pub report: &'a (dyn Fn(f32) + Sync),
}

fn name<V: ConstVariety>(material: Material) -> String {
    format!("tables/{}/{material}.bin", V::VARIETY.name())
}

fn header<V: ConstVariety>(material: Material) -> String {
    let format = Coding::of::<V>(material).format();
    format!("Shashki endgames {format} {} {material}\n", V::VARIETY.name())
}

impl EndgameTables {
    /// Takes in each number of pieces whose files are all there and sound.
    pub fn load<V: ConstVariety>(&self, store: &dyn TableStore) {
        for pieces in 2..=MAX_PIECES {
            if !stages(pieces).flatten().all(|material| self.load_twins::<V>(store, material)) {
                return;
            }
            self.publish(pieces);
        }
    }

    /// Returns whether it came to its end without being stopped.
    pub fn build<V: ConstVariety>(&self, request: BuildRequest) -> io::Result<bool> {
        let BuildRequest { store, pieces, threads, stop, report } = request;
        let weight =
            |material: Material| material.size() * if material == material.twin() { 1 } else { 2 };
        let total: u64 =
            (2..=pieces).flat_map(stages).flatten().map(|material| weight(material) as u64).sum();
        let done = Mutex::new(0);
        for pieces in 2..=pieces {
            for stage in stages(pieces) {
                let next = AtomicUsize::new(0);
                let work = || {
                    while let Some(&material) = stage.get(next.fetch_add(1, Ordering::Relaxed)) {
                        // With no room for one file, the other threads would only waste their time.
                        self.complete::<V>(store, material, stop).inspect_err(|_| stop.raise())?;
                        if stop.is_raised() {
                            break;
                        }
                        let mut done = done.lock().expect("no panic in a report");
                        *done += weight(material) as u64;
                        report(*done as f32 / total as f32);
                    }
                    Ok::<_, io::Error>(())
                };
                thread::scope(|scope| {
                    let helpers: Vec<_> =
                        (1..threads.min(MAX_THREADS)).map(|_| scope.spawn(work)).collect();
                    let own = work();
                    helpers
                        .into_iter()
                        .try_for_each(|helper| helper.join().expect("a finished helper"))
                        .and(own)
                })?;
                if stop.is_raised() {
                    return Ok(false);
                }
            }
            self.publish(pieces);
        }
        Ok(true)
    }

    fn complete<V: ConstVariety>(
        &self,
        store: &dyn TableStore,
        material: Material,
        stop: &Stop,
    ) -> io::Result<()> {
        if self.load_twins::<V>(store, material) {
            return Ok(());
        }
        for (material, slice) in retrograde::solve::<V>(self, material, stop).into_iter().flatten()
        {
            let mut file = [header::<V>(material).as_bytes(), slice.runs()].concat();
            file.extend(*blake3::hash(&file).as_bytes());
            store.write(&name::<V>(material), &file)?;
            self.insert(material, slice);
        }
        Ok(())
    }

    /// Returns whether both are there.
    fn load_twins<V: ConstVariety>(&self, store: &dyn TableStore, material: Material) -> bool {
        [material, material.twin()].into_iter().all(|material| {
            self.has(material)
                || read::<V>(store, material).map(|slice| self.insert(material, slice)).is_some()
        })
    }
}

/// `None` if the file is missing, damaged or of another format.
fn read<V: ConstVariety>(store: &dyn TableStore, material: Material) -> Option<Slice> {
    let file = store.read(&name::<V>(material)).ok()?;
    let (contents, hash) = file.split_last_chunk::<{ blake3::OUT_LEN }>()?;
    let runs = contents.strip_prefix(header::<V>(material).as_bytes())?;
    if blake3::hash(contents) != *hash {
        return None;
    }
    Slice::from_runs(Coding::of::<V>(material), runs.to_vec(), material.size())
}

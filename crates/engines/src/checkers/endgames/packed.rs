//! The plain tables as one run of bytes, which is how a program carries them.
//!
//! The slices follow one another in the order of [`materials`]. Each is its length in four
//! little-endian bytes, and then its runs.

use shashki_rules::checkers::bitboard::ConstVariety;

use super::lookup::EndgameTables;
use super::material::{Material, PLAIN_PIECES};
use super::slice::{Coding, Slice};

fn materials() -> impl Iterator<Item = Material> {
    let of_count = |pieces| (0..=pieces).flat_map(move |men| Material::all(pieces, men));
    (2..=PLAIN_PIECES as u8).flat_map(of_count)
}

impl EndgameTables {
    /// `None` unless the bytes are whole tables.
    pub fn unpack<V: ConstVariety>(mut bytes: &[u8]) -> Option<Self> {
        let tables = Self::empty(false);
        for material in materials() {
            let (length, rest) = bytes.split_first_chunk()?;
            let (runs, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            let slice =
                Slice::from_runs(Coding::of::<V>(material), runs.to_vec(), material.size())?;
            tables.insert(material, slice);
            bytes = rest;
        }
        tables.publish(PLAIN_PIECES);
        Some(tables)
    }

    /// The same results of four pieces, coded as those of six are.
    #[cfg(test)]
    pub fn rounded<V: ConstVariety>(&self) -> Self {
        let rounded = Self::empty(self.heeds_counts());
        for material in materials() {
            let results: Vec<_> =
                (0..material.size()).map(|index| self.slice(material).get(index)).collect();
            let slice = Slice::encode(
                Coding::bands::<V>(),
                &results,
                |&result| Some(result),
                &Default::default(),
            );
            rounded.insert(material, slice.unwrap());
        }
        rounded.publish(PLAIN_PIECES);
        rounded
    }

    #[cfg(test)]
    pub fn pack(&self) -> Vec<u8> {
        let stored = |material| {
            let runs = self.slice(material).runs();
            [&(runs.len() as u32).to_le_bytes(), runs].concat()
        };
        materials().flat_map(stored).collect()
    }
}

//! The networks: one for each way of moving, made on first use and shared by every search.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use shashki_rules::RuleOption;
use shashki_rules::corners::Rules;
use shashki_rules::corners::bitboard::SquareSet;

use super::network::Network;
use super::tuning::Tuning;
use crate::weights;

/// The name of the file in `weights`, without its extension.
pub fn file_name(rules: Rules) -> String {
    let jumps = rules.jumps.name().unwrap_or_default();
    // Halma's house is the only one that is not an option of corners.
    let Some(house) = rules.house.name() else { return format!("halma-{jumps}") };
    format!("corners-{house}-{jumps}{}", if rules.diagonals { "-diagonals" } else { "" })
}

pub fn network<S: SquareSet>(rules: Rules) -> &'static Network {
    static NETWORKS: Mutex<BTreeMap<String, &Network>> = Mutex::new(BTreeMap::new());
    let mut networks = NETWORKS.lock().unwrap_or_else(PoisonError::into_inner);
    networks.entry(file_name(rules)).or_insert_with_key(|name| {
        let mut network = Network::from_bytes::<S>(rules, &weights::file(name));
        if Tuning::of(rules).is_wary_of_stragglers {
            network = network.wary_of_stragglers::<S>(rules);
        }
        Box::leak(Box::new(network))
    })
}

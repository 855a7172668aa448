//! The learned weights that are built into the program, one file for each way of moving.

use std::sync::OnceLock;

use shashki_rules::RuleOption;
use shashki_rules::corners::Rules;
use shashki_rules::corners::bitboard::SquareSet;

use super::distance::has_long_leaps;
use super::network::Network;

macro_rules! files {
    ($($name:literal)*) => {
        [$(($name, include_bytes!(concat!("../../weights/", $name, ".bin")))),*]
    };
}

static FILES: [(&str, &[u8]); 18] = files!(
    "corners-3x3-symmetric" "corners-3x3-symmetric-diagonals"
    "corners-3x3-short" "corners-3x3-short-diagonals"
    "corners-3x4-symmetric" "corners-3x4-symmetric-diagonals"
    "corners-3x4-short" "corners-3x4-short-diagonals"
    "corners-4x4-symmetric" "corners-4x4-symmetric-diagonals"
    "corners-4x4-short" "corners-4x4-short-diagonals"
    "corners-triangle-symmetric" "corners-triangle-symmetric-diagonals"
    "corners-triangle-short" "corners-triangle-short-diagonals"
    "halma-symmetric" "halma-short"
);

/// The name of the file in `weights`, without its extension.
pub fn file_name(rules: Rules) -> String {
    let jumps = rules.jumps.name().unwrap_or_default();
    // Halma's house is the only one that is not an option of corners.
    let Some(house) = rules.house.name() else { return format!("halma-{jumps}") };
    format!("corners-{house}-{jumps}{}", if rules.diagonals { "-diagonals" } else { "" })
}

pub fn network<S: SquareSet>(rules: Rules) -> &'static Network {
    static NETWORKS: [OnceLock<Network>; FILES.len()] = [const { OnceLock::new() }; _];
    let name = file_name(rules);
    let nth = FILES.iter().position(|file| file.0 == name).expect("weights for all rules");
    NETWORKS[nth].get_or_init(|| {
        let network = Network::from_bytes::<S>(rules, FILES[nth].1);
        if has_long_leaps(rules) { network.wary_of_stragglers::<S>(rules) } else { network }
    })
}

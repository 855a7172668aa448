use std::array::from_fn;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Block, HIDDEN_ONE, OUTPUT_ONE, SUM_ONE, output, portable_output};

#[test]
fn units_are_clipped_and_squared() {
    let of_unit = |unit| output(&[Block([OUTPUT_ONE; 64])], [unit].into_iter(), |unit| [unit; 64]);
    assert_eq!(of_unit(-5), 0);
    assert_eq!(of_unit(20), 4 * of_unit(10));
    assert_eq!(of_unit(3 * HIDDEN_ONE), 64 * SUM_ONE);
}

#[test]
fn every_processor_gives_the_same_output() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut row = || [(); 2].map(|()| Block::<128>(from_fn(|_| rng.random_range(-253..=253))));
    for _ in 0..100 {
        let weights = row();
        let hidden = row();
        let units = |block: &Block<128>| block.0;
        assert_eq!(
            output(&weights, hidden.iter(), units),
            portable_output(&weights, hidden.iter(), units)
        );
    }
}

use shashki_rules::corners::{House, Jumps, Rules};

use super::{FirstWeights, test_match, train};
use crate::search::training::Generation;

#[test]
fn a_little_training_beats_the_table_of_distances() {
    let mut rules = Rules::default();
    rules.house = House::ThreeByThree;
    rules.jumps = Jumps::Short;
    rules.diagonals = true;
    let plan = [Generation { games: 300, nodes_per_move: 1, epochs: 3, window: 2 }; 3];
    let train = |first| train(rules, first, &plan, 1, &mut |_| {});
    let weights = train(FirstWeights::Random { hidden: 64 }).unwrap();
    let score = test_match(rules, &weights, &[], 8);
    assert!(score.wins > 2 * score.losses, "{score}");
    assert!(train(FirstWeights::File(&weights[2..])).is_err());
}

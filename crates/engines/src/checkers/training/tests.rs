use std::collections::BTreeMap;

use shashki_rules::checkers::Variety;

use super::{Checkpoints, Inputs, Training, test_match};
use crate::search::training::Generation;

#[derive(Clone, Default)]
struct Kept {
    parts: BTreeMap<String, Vec<u8>>,
    made: usize,
}

impl Checkpoints for Kept {
    fn get_or_make(&mut self, name: &str, make: &mut dyn FnMut() -> Vec<u8>) -> Vec<u8> {
        self.made += usize::from(!self.parts.contains_key(name));
        self.parts.entry(name.to_owned()).or_insert_with(make).clone()
    }
}

/// International has no endgame tables, so what other tests build cannot change its games.
fn training<'a>(first_weights: &'a [u8], inputs: Inputs, plan: &'a [Generation]) -> Training<'a> {
    Training { variety: Variety::International, first_weights, inputs, hidden: 128, plan, seed: 1 }
}

#[test]
fn a_little_training_predicts_unseen_games_and_beats_material() {
    let plan = [Generation { games: 1_000, nodes_per_move: 100, epochs: 4, window: 2 }; 2];
    for inputs in [Inputs::Pieces, Inputs::Rich] {
        let mut errors = Vec::new();
        let weights = training(&[], inputs, &plan)
            .run(&mut Kept::default(), &mut |progress| errors.push(progress.held_out_errors))
            .unwrap();
        assert!(errors[0][1] < errors[0][0], "{errors:?}");
        let score = test_match(Variety::International, &weights, &[], 15);
        assert!(score.wins > 2 * score.losses, "{score}");
    }
}

#[test]
fn a_stopped_run_makes_only_what_it_lacks_and_ends_the_same() {
    let plan = [Generation { games: 20, nodes_per_move: 30, epochs: 1, window: 2 }; 2];
    let run = |kept: &mut Kept| training(&[], Inputs::Rich, &plan).run(kept, &mut |_| {}).unwrap();
    let mut whole = Kept::default();
    let weights = run(&mut whole);
    let mut stopped = Kept { made: 0, ..whole };
    stopped.parts.retain(|name, _| name != "games-2-19" && name != "weights-2");
    assert!(run(&mut stopped) == weights);
    assert_eq!(stopped.made, 2);
}

#[test]
fn what_does_not_suit_is_refused() {
    let plan = [Generation { games: 1, nodes_per_move: 1, epochs: 1, window: 1 }];
    let refusal = |training: Training| training.run(&mut Kept::default(), &mut |_| {}).unwrap_err();
    let russian = include_bytes!("../../../weights/russian.bin");
    assert!(refusal(training(russian, Inputs::Pieces, &plan)).contains("this board"));
    let rich = || training(&[], Inputs::Rich, &plan);
    assert!(refusal(Training { hidden: 100, ..rich() }).contains("multiple of 128"));
    assert!(refusal(Training { variety: Variety::Turkish, ..rich() }).contains("diagonals"));
}

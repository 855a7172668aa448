//! What a trainer is asked to do.

pub const WRONG_WEIGHTS: &str = "these are not weights for this board";

/// One round of playing games with the latest network, and fitting it to them.
#[derive(Clone, Copy, Debug)]
pub struct Generation {
    pub games: u64,
    pub nodes_per_move: u64,
    /// Passes over the samples.
    pub epochs: u32,
    /// How many of the latest generations' games are learned from, this one included.
    pub window: usize,
}

pub const fn generation(games: u64, nodes_per_move: u64, epochs: u32, window: usize) -> Generation {
    Generation { games, nodes_per_move, epochs, window }
}

impl std::str::FromStr for Generation {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers: Option<Vec<u32>> =
            text.split(',').map(|number| number.parse().ok().filter(|&n| n > 0)).collect();
        match numbers.as_deref() {
            Some(&[games, nodes, epochs, window]) => {
                Ok(generation(games.into(), nodes.into(), epochs, window as usize))
            }
            _ => Err("a generation is four numbers above zero: GAMES,NODES,EPOCHS,WINDOW"),
        }
    }
}

pub fn check_hidden_units(hidden: usize, block: usize) -> Result<(), String> {
    if hidden == 0 || !hidden.is_multiple_of(block) {
        return Err(format!("the hidden units must be a multiple of {block}"));
    }
    Ok(())
}

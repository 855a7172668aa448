//! What the engine knows of each variety: its weights, and its endgame tables once they are built.

use std::sync::{LazyLock, Once, OnceLock};
use std::thread;
use std::time::Duration;

use super::endgames::Endgames;
use super::network::Network;
use crate::board::thought::Stop;
use crate::checkers::variety::{Compiled, Russian};

pub struct Knowledge {
    pub network: LazyLock<Network>,
    build_endgames: fn() -> Endgames,
    building: Once,
    endgames: OnceLock<Endgames>,
}

pub trait Known: Compiled {
    fn knowledge() -> &'static Knowledge;
}

impl Known for Russian {
    fn knowledge() -> &'static Knowledge {
        const WEIGHTS: &[u8] = include_bytes!("../../../assets/weights/russian.bin");
        static KNOWLEDGE: Knowledge = Knowledge {
            network: LazyLock::new(|| Network::from_bytes::<Russian>(WEIGHTS)),
            build_endgames: Endgames::build::<Russian>,
            building: Once::new(),
            endgames: OnceLock::new(),
        };
        &KNOWLEDGE
    }
}

impl Knowledge {
    /// Starts building the tables in the background, unless that has been done.
    pub fn prepare_endgames(&'static self) {
        self.building
            .call_once(|| drop(thread::spawn(|| self.endgames.get_or_init(self.build_endgames))));
    }

    pub fn endgames_if_built(&self) -> Option<&Endgames> {
        self.endgames.get()
    }

    /// Waits for the tables, unless it is stopped.
    pub fn endgames(&'static self, stop: &Stop) -> Option<&'static Endgames> {
        self.prepare_endgames();
        while self.endgames.get().is_none() && !stop.is_raised() {
            thread::sleep(Duration::from_millis(2));
        }
        self.endgames.get()
    }
}

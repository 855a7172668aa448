//! What runs beside a game: the computer, a remote friend, hints, clocks, saves, the finale,
//! the coach, review, analysis and the building of endgame tables.

pub mod analysis;
mod clocks;
pub mod coach;
pub mod computer;
pub mod finale;
pub mod friend;
pub mod hint;
pub mod offers;
pub mod review;
pub mod saves;
pub mod tables;

use bevy::prelude::*;
use shashki_online::Network;
use shashki_records::Library;
use shashki_service::tables::TableFolder;

pub struct PlayPlugin {
    pub library: Option<Library>,
    pub network: Network,
    pub tables: Option<TableFolder>,
}

impl Plugin for PlayPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((
            saves::SavesPlugin { library: self.library.clone() },
            computer::plugin,
            friend::FriendPlugin { network: self.network.clone() },
            coach::plugin,
            hint::plugin,
            finale::plugin,
            clocks::plugin,
            offers::plugin,
            review::plugin,
            analysis::plugin,
            tables::TablesPlugin { folder: self.tables.clone() },
        ));
    }
}

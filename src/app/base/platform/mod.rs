//! What is done in one way on a desktop and in another in a browser.

#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod system;

use bevy::prelude::Resource;
pub use system::*;

/// It exists if the game runs in a web page.
#[derive(Resource)]
pub struct Page {
    /// With no `#` part.
    pub address: String,
    /// The browser has been asked to keep the game's data, and has not promised to.
    pub may_erase_data: bool,
    /// The device has a share sheet.
    pub can_share: bool,
    pub is_on_apple_device: bool,
}

//! The hand that shows a lesson's move.

use bevy::prelude::Res;
use bevy_egui::EguiContexts;

use crate::app::screens::tutor::GuidingHand;
use crate::app::ui::art::hand;
use crate::app::ui::ready_context;

pub fn show(mut contexts: EguiContexts, guide: Res<GuidingHand>) {
    if let (Some(context), Some(pose)) = (ready_context(&mut contexts), guide.pose) {
        hand::paint(context, pose);
    }
}

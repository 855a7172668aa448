//! Last changes to the tree, for Linux's screen readers.

mod fresh_ids;
mod old_orca;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

use crate::app::ui::accessibility::CompleteTree;

pub fn plugin(app: &mut App) {
    let changes = (old_orca::describe_focus, fresh_ids::rename_nodes)
        .chain()
        .run_if(|requested: Res<AccessibilityRequested>| requested.get());
    app.init_resource::<fresh_ids::Aliases>()
        .add_systems(First, fresh_ids::rename_targets)
        .add_systems(
            PostUpdate,
            changes.after(CompleteTree).before(EguiPostUpdateSet::PostProcessOutput),
        );
}

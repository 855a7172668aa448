//! The panel's tab for the game as a file: saving, copying and opening, and its collection.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;
use shashki_game::Tags;

use crate::app::base::{Action, Part};
use crate::app::screens::files::{FileHistory, FileRequest, Sources};
use crate::app::screens::game_list::GameList;
use crate::app::screens::navigation::Navigate;
use crate::app::session::OpenGame;
use crate::app::ui::prelude::*;

const MOST_TAGS: usize = 40;

#[derive(SystemParam)]
pub struct Files<'w> {
    list: Res<'w, GameList>,
    sources: Sources<'w>,
    history: Res<'w, FileHistory>,
}

pub fn show(ui: &mut Ui, open: &OpenGame, files: &Files, outbox: &mut Outbox) {
    let features = open.game().kind().features();
    let buttons = [
        (say!("save-game"), Action::Save(Part::Game)),
        (say!("copy-game"), Action::Copy(Part::Game)),
        (say!("save-position"), Action::Save(Part::Position)),
        (say!("copy-position"), Action::Copy(Part::Position)),
        (say!("open-file"), Action::Open),
        (say!("paste"), Action::Paste),
    ];
    widgets::scrolling(ui, "file", |ui| {
        collection(ui, open, files, outbox);
        let source = files.sources.shown();
        if source.can_reread(open) {
            if let Some(remark) = source.encoding_remark() {
                paragraph(ui, &remark, theme::text(13.0), MUTED);
            }
            outbox.wide_button(ui, TARGET, Button::new(say!("reading-open")), Action::ShowReading);
        }
        let buttons = buttons.map(|(label, action)| (Button::new(label), action));
        outbox.button_columns(ui, 2, buttons);
        let label = if features.aiming { say!("trick-shot-make") } else { say!("edit-position") };
        outbox.wide_button(ui, TARGET, Button::new(label), Action::Edit);
        if open.is_study() {
            return;
        }
        let study = Button::new(say!("open-in-study"));
        if features.review && open.game().is_finished() && study.clicked_in_row(ui, TARGET) {
            let study = OpenGame::new(open.shown_study());
            outbox.send(Navigate::Open(Box::new(study), None));
        }
        // The panel names the players as they are called today, and in the player's language.
        tags(ui, &open.game().tags, if open.game().is_study() { &[] } else { &["White", "Black"] });
    });
}

fn collection(ui: &mut Ui, open: &OpenGame, files: &Files, outbox: &mut Outbox) {
    let Files { list, history, .. } = files;
    let (Some(file), Some(_)) = (list.name.clone(), list.collection()) else { return };
    let origin = list.origin_of(open).filter(|opened| opened.index.is_some());
    if let Some(origin) = origin {
        let is_changed = origin.revision != Some(open.revision());
        let replace = Button::new(say!("file-replace-game", file = file.clone())).primary(true);
        outbox.wide_button(ui, TARGET, replace.enabled(is_changed), FileRequest::ReplaceGame);
    }
    let add = Button::new(say!("file-add-game", file = file))
        .primary(origin.is_none() && open.is_study());
    outbox.wide_button(ui, TARGET, add, FileRequest::AddGame);
    if history.can_undo(list) {
        outbox.wide_button(ui, TARGET, Button::new(say!("file-undo")), FileRequest::UndoChange);
    }
}

/// All but those that are shown elsewhere.
pub fn tags(ui: &mut Ui, tags: &Tags, shown: &[&str]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let is_wanted = |(name, value): &(&str, &str)| !value.is_empty() && !shown.contains(name);
    for (name, value) in tags.iter().filter(is_wanted).take(MOST_TAGS) {
        let name = say!("tag-name", name = name.to_owned());
        let tag = say!("tag", name = name, value = value.to_owned());
        paragraph(ui, &tag, theme::text(13.0), MUTED);
    }
}

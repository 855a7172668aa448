//! What the page's scripts tell the game, between its frames.

use std::cell::RefCell;

use bevy::prelude::*;
use shashki_words::{Phrase, say};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::base::{Dialog, Notice, Page, Phase, Redraw, Waker};
use crate::app::input::bindings::CommandKey;
use crate::app::input::{MenuFocus, TypedMove};
use crate::app::screens::files::{BackupSource, FileRequest};

type Event = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static INBOX: RefCell<(Vec<Event>, Waker)> = RefCell::default();
}

pub fn plugin(app: &mut App) {
    INBOX.with_borrow_mut(|(_, waker)| *waker = app.world().resource::<Waker>().clone());
    app.add_systems(Update, deliver.before(Phase::Listen));
}

pub fn in_next_frame(event: impl FnOnce(&mut World) + 'static) {
    let waker = INBOX.with_borrow_mut(|(events, waker)| {
        events.push(Box::new(event));
        waker.clone()
    });
    waker.wake();
}

fn deliver(world: &mut World) {
    for event in INBOX.with_borrow_mut(|(events, _)| std::mem::take(events)) {
        event(world);
        world.resource_mut::<Redraw>().request();
    }
}

fn tell(text: Phrase) {
    in_next_frame(|world| world.resource_mut::<Dialog>().tell(text));
}

#[wasm_bindgen(js_name = openFile)]
pub fn open_file(name: String, bytes: Vec<u8>) {
    in_next_frame(|world| _ = world.write_message(FileRequest::OpenContents(name, bytes.into())));
}

#[wasm_bindgen(js_name = restoreBackup)]
pub fn restore_backup(bytes: Vec<u8>) {
    let request = FileRequest::Restore(BackupSource::Contents(bytes.into()));
    in_next_frame(|world| _ = world.write_message(request));
}

/// A text field of the menu receives a keyboard paste directly, so that is not handled here.
#[wasm_bindgen]
pub fn paste(text: String) {
    in_next_frame(|world| {
        if world.resource::<TypedMove>().text().is_some() {
            world.resource_mut::<TypedMove>().append(&text);
        } else if !world.resource::<MenuFocus>().is_typing {
            world.write_message(FileRequest::Read(text));
        }
    });
}

#[wasm_bindgen(js_name = pasteRefused)]
pub fn paste_refused() {
    in_next_frame(|world| {
        let key = CommandKey::of(world.get_resource::<Page>()).name();
        world.resource_mut::<Dialog>().tell(say!("page-no-paste", key = key));
    });
}

#[wasm_bindgen(js_name = fileTooLarge)]
pub fn file_too_large(megabytes: u32) {
    tell(say!("page-file-too-large", megabytes = megabytes));
}

#[wasm_bindgen(js_name = fileUnreadable)]
pub fn file_unreadable() {
    tell(say!("page-file-unreadable"));
}

#[wasm_bindgen(js_name = searchFailed)]
pub fn search_failed() {
    tell(say!("page-search-failed"));
}

#[wasm_bindgen(js_name = engineMissing)]
pub fn engine_missing() {
    in_next_frame(|world| *world.resource_mut::<Notice>() = say!("page-no-engine").into());
}

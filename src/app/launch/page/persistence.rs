//! Asks the browser not to erase the game's data, and says what to do if it will not promise.

use bevy::prelude::*;
use shashki_game::Role;
use shashki_learn::Progress;
use shashki_words::say;
use wasm_bindgen::prelude::wasm_bindgen;

use super::events::in_next_frame;
use crate::app::base::settings::Settings;
use crate::app::base::{Dialog, Document, FilePurpose, Page, Phase, Question, RosterFile, Screen};
use crate::app::play::saves::Saves;
use crate::app::screens::files::FileRequest;

#[wasm_bindgen(raw_module = "./persistence.js")]
extern "C" {
    /// It gives whether the data is safe.
    #[wasm_bindgen(js_name = askToPersist)]
    async fn ask_to_persist() -> wasm_bindgen::JsValue;
    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;
    fn install();
}

pub fn plugin(app: &mut App) {
    let put_on_home_screen = (|| install()).run_if(on_message::<Install>);
    let systems = ((ask_once, advise).run_if(in_state(Screen::Title)), put_on_home_screen);
    app.add_message::<Install>().add_systems(Update, systems.in_set(Phase::Show));
}

#[derive(Message, Clone)]
struct Install;

fn has_learned(roster: &RosterFile) -> bool {
    roster.contents.everyone().any(|(_, person)| person.progress != Progress::default())
}

/// Firefox puts the question to the player, so it waits until something has been stored, and for
/// a time between games.
fn ask_once(saves: Res<Saves>, roster: Res<RosterFile>, mut has_asked: Local<bool>) {
    let has_stored = || saves.catalogue().kept().next().is_some() || has_learned(&roster);
    if !*has_asked && saves.library.is_some() && has_stored() {
        *has_asked = true;
        wasm_bindgen_futures::spawn_local(async {
            if !ask_to_persist().await.is_truthy() {
                in_next_frame(|world| world.resource_mut::<Page>().may_erase_data = true);
            }
        });
    }
}

/// Warns once, between games. After that the warning is shown in the settings.
fn advise(
    page: Res<Page>,
    saves: Res<Saves>,
    roster: Res<RosterFile>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<Dialog>,
) {
    let has_something_to_lose = || {
        let mut games = saves.catalogue().kept();
        has_learned(&roster)
            || games.any(|(_, game)| game.result.is_some() || game.role == Role::Study)
    };
    if !page.may_erase_data
        || settings.knows_of_erasure
        || dialog.is_open()
        || !has_something_to_lose()
    {
        return;
    }
    let text = say!("both", first = say!("page-may-erase"), second = say!("page-home-screen"));
    let mut question = Question { cancel_label: say!("close"), ..Question::new(text) };
    if can_install() {
        question = question.answer(say!("page-install"), Install);
    }
    let back_up = FileRequest::Choose(FilePurpose::Save(Document::Backup));
    *dialog = Dialog::Ask(question.recommended_answer(say!("backup-make"), back_up));
    settings.knows_of_erasure = true;
}

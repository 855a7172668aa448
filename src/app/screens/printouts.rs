//! What a pupil or a teacher prints: a certificate, a hand-out, and the table of players.

use bevy::prelude::*;
use shashki_game::Kind;
use shashki_learn::{Curriculum, Progress, Roster, Topic};
use shashki_print::{Cell, Certificate};
use shashki_service::Print;
use shashki_words::{Detail, Language, Phrase, say};

use super::curriculum::FetchedCurriculum;
use super::files::FileRequest;
use crate::app::base::settings::{Settings, SystemLanguage};
use crate::app::base::{Document, FilePurpose, Notice, Phase, RosterFile, Screen};
use crate::app::games::ui_of;

const WEAKEST_SHOWN: usize = 3;

pub(super) fn plugin(app: &mut App) {
    // These screens show the notice, to say where a file has gone.
    let clear_notice = |mut notice: ResMut<Notice>| *notice = default();
    app.add_message::<PrintRequest>()
        .add_systems(Update, print.run_if(on_message::<PrintRequest>).in_set(Phase::Decide))
        .add_systems(OnEnter(Screen::Lessons), clear_notice)
        .add_systems(OnEnter(Screen::Teacher), clear_notice);
}

#[derive(Message, Clone, Copy)]
pub enum PrintRequest {
    /// The current player's, for the stage with this index.
    Certificate(usize),
    Handout(Topic),
    Table,
}

/// The stage that a player has come to.
pub fn stage_of(curriculum: &Curriculum, progress: &Progress, kind: Kind) -> Phrase {
    let Some(current) = curriculum.current_stage(kind, progress) else {
        return say!("teacher-finished");
    };
    let number = 1 + curriculum.path(kind).take_while(|&(index, _)| index != current).count();
    say!("path-stage", number = number, title = curriculum.stages[current].title.clone())
}

pub fn weakest_ideas(progress: &Progress, kind: Kind) -> Phrase {
    let ideas = progress.weakest_ideas().into_iter().filter(|idea| idea.kind() == kind);
    say!("verbatim", text = Detail::phrases(ideas.take(WEAKEST_SHOWN).map(|idea| idea.name())))
}

fn print(
    mut requests: MessageReader<PrintRequest>,
    curriculum: Res<FetchedCurriculum>,
    roster: Res<RosterFile>,
    settings: Res<Settings>,
    system: Res<SystemLanguage>,
    mut files: MessageWriter<FileRequest>,
) {
    let (Some(&request), Some(curriculum)) = (requests.read().last(), curriculum.get()) else {
        return;
    };
    let language = settings.language.unwrap_or(system.0);
    let (print, stem) = match request {
        PrintRequest::Certificate(stage) => {
            let Some(certificate) = certificate(curriculum, &roster.contents, stage) else {
                return;
            };
            let stem = format!("certificate-{}", curriculum.stages[stage].id);
            (Print::Certificate(Box::new(certificate), language), stem)
        }
        PrintRequest::Handout(topic) => {
            let id = match topic {
                Topic::Stage(stage) => &curriculum.stages[stage].id,
                Topic::Idea(idea) => idea.id(),
            };
            (Print::Handout(topic, language), format!("handout-{id}"))
        }
        PrintRequest::Table => {
            (Print::Table(table(curriculum, &roster.contents, language)), "players".to_owned())
        }
    };
    files.write(FileRequest::Choose(FilePurpose::Save(Document::Printout { print, stem })));
}

fn certificate(curriculum: &Curriculum, roster: &Roster, index: usize) -> Option<Certificate> {
    let stage = &curriculum.stages[index];
    Some(Certificate {
        name: roster.typed_name(roster.current).map(str::to_owned),
        game: ui_of(stage.kind).name(),
        stage: stage.title.clone(),
        lessons: curriculum.lessons_of(index).map(|lesson| lesson.title.clone()).collect(),
        date: roster.current_person().progress.stages.get(&stage.id)?.to_string(),
    })
}

/// A row of headings, and then a row for each player in each game.
fn table(curriculum: &Curriculum, roster: &Roster, language: Language) -> Vec<Vec<Cell>> {
    let text = |phrase: Phrase| Cell::Text(phrase.in_language(language));
    let headings = [
        say!("teacher-player"),
        say!("teacher-game"),
        say!("teacher-stage"),
        say!("teacher-lessons"),
        say!("teacher-weakest"),
    ];
    let mut rows = vec![headings.map(text).into()];
    for (id, person) in roster.everyone().filter(|&(id, _)| roster.is_present(id)) {
        let progress = &person.progress;
        let name = match roster.typed_name(id) {
            Some(name) => Cell::Name(name.to_owned()),
            None => text(roster.name_of(id)),
        };
        for kind in Kind::ALL {
            let own = curriculum.lessons.iter().filter(|lesson| lesson.kind == kind);
            rows.push(vec![
                name.clone(),
                text(ui_of(kind).name()),
                text(stage_of(curriculum, progress, kind)),
                Cell::Number(own.filter(|lesson| progress.lessons.contains(&lesson.id)).count()),
                text(weakest_ideas(progress, kind)),
            ]);
        }
    }
    rows
}

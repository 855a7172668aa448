//! The job that writes a file of the player's. What the file holds is never replaced unasked.

use bevy::prelude::default;
use shashki_game::{Figure, Game, NodeId, Position, Rules, Tree};
use shashki_print::Format;
use shashki_records::{Amendment, Reversal};
use shashki_service::Print;
use shashki_words::{Phrase, say};

use super::exported::{Exported, name_of};
use super::{amend, backup, disk};
use crate::app::base::{
    Amend, Collection, Document, EngineService, Export, GamesDocument, Printed, Work,
};
use crate::backup::Home;

/// What to do with a file that is not empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum IfExists {
    Ask,
    Add,
    Replace,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExportTask {
    Whole(Export, IfExists),
    Amend(Amend),
    Undo(Collection, Reversal),
}

pub struct WriteExport {
    pub task: ExportTask,
    /// It prints diagrams and hand-outs.
    pub engines: EngineService,
    /// The storage that is backed up, and that keeps a game which is replaced or deleted in a file.
    pub home: Option<Home>,
    /// The games that could not be saved, each with the key of its last save.
    pub unsaved: Vec<(Option<String>, Game)>,
}

impl Work for WriteExport {
    type Output = Exported;

    async fn run(self) -> Exported {
        let (file, written) = match self.task.clone() {
            ExportTask::Whole(export, decision) => {
                (export.path.clone(), self.write(export, decision).await)
            }
            ExportTask::Amend(amend) => {
                (amend.collection.path.clone(), amend::in_place(amend, self.home.as_ref()).await)
            }
            ExportTask::Undo(collection, reversal) => {
                (collection.path.clone(), amend::undo(collection, &reversal))
            }
        };
        let file = file.display().to_string();
        written.unwrap_or_else(|cause| {
            Exported::Failed(say!("file-unwritten", file = file, cause = cause))
        })
    }
}

impl WriteExport {
    async fn write(&self, export: Export, decision: IfExists) -> Result<Exported, Phrase> {
        let format = Format::of(&export.path);
        if let Document::Copy { amend, .. } = &export.document
            && disk::is_same_file(&amend.collection.path, &export.path)
        {
            let why = say!("file-copy-same");
            return Ok(Exported::NeedsCopy { why, instead: export.document });
        } else if decision == IfExists::Ask {
            let existing = disk::read(&export.path)?;
            if !existing.is_empty() {
                let is_of_games = format.is_none() && export.document.extension() == "pdn";
                let games = if is_of_games { shashki_records::count_games(&existing) } else { 0 };
                return Ok(Exported::NeedsDecision { export, games });
            }
        }
        let Export { document, path } = export;
        if decision != IfExists::Add && disk::is_write_protected(&path) {
            let why = say!("file-protected", file = name_of(&path));
            return Ok(Exported::NeedsCopy { why, instead: document });
        }
        match (document, format) {
            (Document::Backup, _) => backup::write(&path, self.home.as_ref(), &self.unsaved).await,
            (Document::Copy { amend, in_utf8 }, _) => amend::into_copy(amend, in_utf8, path),
            (Document::Printout { print, .. }, _) => {
                let blank = drawn_on(Rules::default().start(), Vec::new());
                disk::write(&path, &run(print, &blank, &self.engines).await?).map(Exported::Printed)
            }
            (Document::Games(games), Some(format)) => {
                let bytes = print(games, format, &self.engines).await?;
                disk::write(&path, &bytes).map(Exported::Printed)
            }
            (Document::Games(games), None) if decision == IfExists::Add => {
                let collection = Collection { path, ..default() };
                amend::in_place(Amend { collection, change: Amendment::Add(games.pdn) }, None).await
            }
            (Document::Games(games), None) => amend::whole_file(path, games.pdn),
        }
    }
}

async fn print(
    document: GamesDocument,
    format: Format,
    engines: &EngineService,
) -> Result<Vec<u8>, Phrase> {
    let (print, game) = match document.printed {
        Printed::Diagram(position, figures) => {
            (Print::Diagram(format), drawn_on(*position, figures))
        }
        Printed::Sheet(language) if format == Format::Pdf => {
            (Print::Sheet(document.pdn, language), drawn_on(Rules::default().start(), Vec::new()))
        }
        Printed::Sheet(_) => return Err(say!("sheet-only-pdf")),
    };
    run(print, &game, engines).await
}

/// A game that is only the position, for the engine service to draw.
pub fn drawn_on(position: Position, figures: Vec<Figure>) -> Game {
    let mut tree = Tree::new(position);
    tree.notes_mut(NodeId::START).figures = figures;
    Game::study(tree)
}

async fn run(print: Print, game: &Game, engines: &EngineService) -> Result<Vec<u8>, Phrase> {
    let call = engines.ask(print, game);
    call.ended().await;
    call.output().cloned().unwrap_or(Err(say!("print-failed")))
}

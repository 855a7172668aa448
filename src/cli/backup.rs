//! `shashki backup` and `shashki restore`: everything that a family keeps, as one zip.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use shashki_records::Library;
use shashki_records::storage::{Folder, Storage};
use shashki_words::say;

use super::{Failure, print_line};
use crate::backup::{Archive, Backup, Home};

#[derive(Args)]
pub struct Arguments {
    /// The archive
    #[arg(value_name = "FILE.zip")]
    file: PathBuf,
    /// Print the counts as one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn back_up(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let path = &arguments.file;
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
        return Err(Failure::usage("a backup's name must end in .zip"));
    }
    let Backup { zip, gathered } = usual_home()?.back_up(&[])?;
    if fs::metadata(path).is_ok_and(|old| old.len() > 0) {
        let kept =
            |why| Failure::Data(format!("{} is left as it is, because {why}", path.display()));
        if Archive::open(path).is_err() {
            return Err(kept("it is not a backup that this version can read"));
        } else if gathered.is_empty {
            return Err(kept("there is nothing here to back up; 'restore' reads a backup"));
        }
    }
    super::file::write(path, &zip)?;
    Ok(print_line(out, arguments.json, &gathered, gathered.phrase())?)
}

pub fn restore(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let path = &arguments.file;
    let name = path.display().to_string();
    let read =
        if path == Path::new("-") { Archive::read_from(io::stdin()) } else { Archive::open(path) };
    let archive = read.map_err(|cause| say!("file-refused", name = name, cause = cause))?;
    let restored = usual_home()?.restore(&archive);
    let restored = restored.map_err(|error| say!("restore-failed", cause = error.to_string()))?;
    Ok(print_line(out, arguments.json, &restored, restored.phrase())?)
}

fn usual_home() -> Result<Home, Failure> {
    let no_home = || Failure::data("there is no home folder; set SHASHKI_HOME");
    let settings = Folder::for_settings().map(|folder| Arc::new(folder) as Arc<dyn Storage>);
    Ok(Home { library: Library::usual().ok_or_else(no_home)?, settings })
}

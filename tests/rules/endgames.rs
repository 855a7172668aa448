//! The files of the endgame tables.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use shashki_engines::search::Stop;
use shashki_game::Rules;
use shashki_records::storage::{Age, Storage};
use shashki_rules::checkers::Variety;
use shashki_service::tables::TableFolder;

use crate::commands::{CommandOutput, program, run_in};

fn tables_in(home: &Path, arguments: &str) -> CommandOutput {
    let mut command = program();
    command.env("SHASHKI_HOME", home).arg("tables");
    run_in(command, arguments)
}

#[test]
fn a_damaged_cut_or_foreign_file_is_built_again_and_a_sound_one_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let file = |name| home.path().join(format!("tables/russian/{name}.bin"));
    let names = ["1m1k-1m0k", "0m1k-0m2k", "2m0k-1m0k", "0m1k-0m1k"];
    assert!(tables_in(home.path(), "russian --pieces 3").out.contains("up to 3 pieces"));
    let sound = names.map(|name| fs::read(file(name)).unwrap());
    let written = fs::metadata(file(names[3])).unwrap().modified().unwrap();
    let mut flipped = sound[0].clone();
    flipped[sound[0].len() / 2] ^= 2;
    for (name, bytes) in names.into_iter().zip([&flipped, &sound[1][..100], &sound[0]]) {
        fs::write(file(name), bytes).unwrap();
    }
    assert_eq!(tables_in(home.path(), "russian --pieces 3").status, 0);
    assert_eq!(names.map(|name| fs::read(file(name)).unwrap()), sound);
    assert_eq!(fs::metadata(file(names[3])).unwrap().modified().unwrap(), written);
}

#[test]
fn tables_that_cannot_be_built_say_why() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (arguments, status, cause) in [
        ("russian --pieces 2", 1, "cannot be written"),
        ("international", 2, "32 squares"),
        ("russian --pieces 7", 2, "2..=6"),
    ] {
        let failed = tables_in(file.path(), arguments);
        assert!(failed.status == status && failed.messages.contains(cause), "{}", failed.messages);
    }
}

#[derive(Debug)]
struct FullDisk;

impl Storage for FullDisk {
    fn read(&self, _: &str) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn write_dated(&self, _: &str, _: &[u8], _: Option<jiff::Timestamp>) -> io::Result<()> {
        Err(io::ErrorKind::StorageFull.into())
    }

    fn replace(&self, key: &str, _: &[u8], bytes: &[u8], _: Age) -> io::Result<bool> {
        self.write(key, bytes).map(|()| true)
    }

    fn rename(&self, from: &str, _: &str) -> io::Result<()> {
        self.read(from).map(drop)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.read(key).map(drop)
    }

    fn written(&self, _: &str) -> Option<jiff::Timestamp> {
        None
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn location(&self, key: &str) -> String {
        key.to_owned()
    }
}

#[test]
fn a_full_disk_is_named() {
    let built = TableFolder(Arc::new(FullDisk)).build(
        Rules::Checkers(Variety::Czech),
        3,
        2,
        &Stop::default(),
        &|_| {},
    );
    assert!(built.unwrap_err().to_string().contains("The disk is full"));
}

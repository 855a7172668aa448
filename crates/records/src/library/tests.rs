use std::fs;

use shashki_rules::board::{Outcome, Side};

use super::Library;
use crate::storage::write_atomically;
use crate::test_support::*;

#[test]
fn a_file_that_someone_else_changed_is_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    let shared = library.save(&game(RUSSIAN, "", "c3-d4"), None).unwrap();
    let first = library.save(&game(RUSSIAN, "", "c3-d4 f6-g5"), Some(&shared)).unwrap();
    let second = library.save(&game(RUSSIAN, "", "c3-d4 b6-a5"), Some(&shared)).unwrap();
    let ends = [&first, &second].map(|stored| library.open(&stored.key).unwrap().1);
    assert_eq!(
        ends.map(|game| game.past().next().unwrap().after.to_string().contains("g5")),
        [true, false]
    );

    let key = first.key.clone();
    let path = home.path().join(&key);
    let saved = fs::read_to_string(&path).unwrap();
    for (text, complaint) in [
        (saved.replace("Format \"2", "Format \"3"), "newer"),
        (saved.replace("f6", "f7"), "damaged"),
    ] {
        fs::write(&path, &text).unwrap();
        assert!(library.open(&key).unwrap_err().to_string().contains(complaint));
        library.save(&game(RUSSIAN, "", "a3-b4"), Some(&first)).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert_eq!(library.keys().len(), 4);
}

#[test]
fn a_result_is_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    let mut won = game(RUSSIAN, "W:Wa1,c1,g1:Ba3", "a1-b2");
    let file = library.save(&won, None).unwrap();
    won.undo();
    library.save(&won, Some(&file)).unwrap();
    assert_eq!(library.open(&file.key).unwrap().1.result(), Some(Outcome::Win(Side::White)));
}

#[test]
fn a_write_protected_file_is_never_replaced() {
    let home = tempfile::tempdir().unwrap();
    let library = Library::at(home.path());
    let file = library.save(&game(RUSSIAN, "", "c3-d4"), None).unwrap();
    let path = home.path().join(&file.key);
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_atomically(&path, b"new").unwrap_err().to_string().contains("write-protected"));
    let next = library.save(&game(RUSSIAN, "", "c3-d4 f6-g5"), Some(&file)).unwrap();
    assert!(next.key != file.key && fs::read(&path).unwrap() == *file.contents);
}

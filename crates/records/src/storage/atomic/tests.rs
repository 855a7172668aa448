use super::*;

#[test]
fn a_rename_is_tried_again_while_the_file_is_in_use() {
    let tries_until = |error: io::ErrorKind, failures| {
        let mut tries = 0;
        let renamed = retry_while_in_use(|| {
            tries += 1;
            if tries <= failures { Err(error.into()) } else { Ok(()) }
        });
        (renamed.is_ok(), tries)
    };
    assert_eq!(tries_until(io::ErrorKind::PermissionDenied, 3), (true, 4));
    assert_eq!(tries_until(io::ErrorKind::PermissionDenied, 99), (false, 11));
    assert_eq!(tries_until(io::ErrorKind::StorageFull, 3), (false, 1));
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_changes_the_file_and_keeps_the_link() {
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["club.pdn", "link.pdn"].map(|name| folder.path().join(name));
    fs::write(&file, "old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    write_atomically(&link, b"new").unwrap();
    assert_eq!((fs::read_to_string(file).unwrap().as_str(), link.is_symlink()), ("new", true));
}

#[test]
fn a_file_system_that_cannot_sync_does_not_fail_a_save_and_a_failing_disk_does() {
    use io::ErrorKind::{InvalidInput, Other, StorageFull, Unsupported};
    let is_ignored = |kind: io::ErrorKind| ignore_if_unsupported(Err(kind.into())).is_ok();
    assert_eq!(
        [Unsupported, InvalidInput, StorageFull, Other].map(is_ignored),
        [true, true, false, false]
    );
}

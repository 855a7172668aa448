//! `shashki backup` and `shashki restore`.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use shashki_game::{Edit, Game, NodeId, PersonId, Role, Style};
use shashki_learn::{Roster, RosterChange};
use shashki_records::storage::TomlContents;
use shashki_records::{Deletion, Library, SaveFile};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::commands::{CommandOutput, program, run_in};
use crate::{RUSSIAN, game};

type Files = BTreeMap<String, Vec<u8>>;

struct Home(TempDir);

impl Home {
    /// Each player is a name and their lessons, such as `Sam man king`. A dash is no name.
    fn of(players: &[&str]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        let table = |player: &&str| {
            let (name, lessons) = player.split_once(' ').unwrap_or((player, ""));
            let lessons = Vec::from_iter(lessons.split_whitespace());
            format!("[[players]]\nname = {:?}\nlessons = {lessons:?}\n", name.trim_matches('-'))
        };
        if !players.is_empty() {
            home.write(
                "progress.toml",
                format!("version = 2\n{}", String::from_iter(players.iter().map(table))),
            );
        }
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn library(&self) -> Library {
        Library::at(self.0.path())
    }

    fn save(&self, player: usize, moves: &str) -> SaveFile {
        let mut played = game(RUSSIAN, "", moves).reseeded(rand::random());
        played.people.white = Some(PersonId(player));
        self.library().save(&played, None).unwrap()
    }

    fn change(&self, key: &str, change: impl FnOnce(&mut Game)) {
        let (file, mut game) = self.library().open(key).unwrap();
        change(&mut game);
        self.library().save(&game, Some(&file)).unwrap();
    }

    fn run(&self, command: &str, file: &Path) -> CommandOutput {
        let mut program = program();
        program.env("SHASHKI_HOME", self.0.path()).arg(command).arg(file);
        run_in(program, "--json")
    }

    fn back_up(&self) -> Vec<u8> {
        let folder = tempfile::tempdir().unwrap();
        let done = self.run("backup", &folder.path().join("b.zip"));
        assert_eq!(done.status, 0, "{}", done.messages);
        fs::read(folder.path().join("b.zip")).unwrap()
    }

    fn try_restore(&self, zip: &[u8]) -> CommandOutput {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, zip).unwrap();
        self.run("restore", file.path())
    }

    /// A second restore has to change nothing.
    #[track_caller]
    fn restore(&self, zip: &[u8]) {
        let first = self.try_restore(zip);
        assert_eq!(first.status, 0, "{}", first.messages);
        let restored = self.files();
        assert!(self.try_restore(zip).out.starts_with(r#"{"games":0,"advanced":0,"players":0,"#));
        assert_eq!(self.files(), restored);
    }

    fn files(&self) -> Files {
        let entries = |folder: &Path| {
            fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
        };
        let paths = entries(self.0.path()).flat_map(|path| entries(&path).chain([path]));
        let name = |path: &Path| {
            path.strip_prefix(self.0.path()).unwrap().to_str().unwrap().replace('\\', "/")
        };
        paths.filter_map(|path| Some((name(&path), fs::read(path).ok()?))).collect()
    }

    fn roster(&self) -> Roster {
        Roster::FORMAT.parse(&fs::read(self.path("progress.toml")).unwrap()).ok().unwrap()
    }

    /// Each player with their lessons, and the last move of each of their games.
    fn contents(&self) -> Vec<String> {
        let roster = self.roster();
        let library = self.library();
        let games: Vec<_> = library.keys().iter().map(|key| library.open(key).unwrap().1).collect();
        let describe = |id| {
            let own = games.iter().filter(|game| game.owners().any(|owner| owner == id));
            let last_word = |game| {
                shashki_records::write(game).split_whitespace().nth_back(1).unwrap().to_owned()
            };
            let mut words: Vec<_> = own.map(last_word).collect();
            words.sort();
            let lessons = roster.get(id).unwrap().progress.lessons.iter().cloned();
            Vec::from_iter([roster.name_of(id).to_string()].into_iter().chain(lessons).chain(words))
                .join(" ")
        };
        roster.ids().map(describe).collect()
    }
}

fn unzipped(zip: &[u8]) -> Files {
    let mut zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    let count = zip.len();
    let read = |index| {
        let mut file = zip.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..count).map(read).collect()
}

fn zipped(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_home_of_the_earlier_releases_moves_whole_without_its_keys_or_tables() {
    let old = Home::of(&[]);
    let sample = |name: &str| fs::read(format!("tests/data/{name}")).unwrap();
    for name in ["checkers", "chapaev", "corners", "friend", "study"] {
        old.write(&format!("games/{name}-1.pdn"), sample(&format!("games/{name}-1.pdn")));
    }
    old.write("progress.toml", sample("progress-2.toml"));
    old.write("settings.toml", sample("settings-1.toml"));
    old.write("friends/guest-1.json", "a secret key");
    old.write("tables/russian/1.bin", "a cache");
    let before = old.files();
    let zip = old.back_up();
    let new = Home::of(&[]);
    assert_eq!(old.files(), before);
    assert!(
        unzipped(&zip).keys().all(|name| name.ends_with(".toml") || name.starts_with("games/"))
    );

    new.restore(&zip);
    let games_and_settings = |mut files: Files| {
        files.retain(|name, _| !name.starts_with("friends") && name != "progress.toml");
        files
    };
    assert_eq!(games_and_settings(new.files()), games_and_settings(before));
    assert_eq!(new.roster(), old.roster());
    let written =
        |home: &Home| home.library().0.written("games/study-1.pdn").unwrap().as_millisecond();
    assert_eq!(written(&new), written(&old));
    old.restore(&zip);
    assert_eq!((old.library().keys().len(), old.roster().ids().count()), (5, 2));
}

#[test]
fn a_backup_in_format_1_restores_whole() {
    let home = Home::of(&[]);
    home.restore(include_bytes!("../data/backup-1.zip"));
    assert_eq!((home.library().keys().len(), home.library().picks().len()), (4, 1));
    assert_eq!(home.roster().current_person().name, "Sam");
    assert!(home.path("settings.toml").exists());
}

#[test]
fn each_game_stays_with_its_player_and_nothing_here_is_replaced() {
    let there = Home::of(&["Anna man", "Sam man", "- board"]);
    let here = Home::of(&["sam king", "Boris"]);
    (0..3)
        .zip(["a3-b4", "c3-d4", "e3-f4"])
        .for_each(|(player, moves)| drop(there.save(player, moves)));
    (0..2).zip(["g3-h4", "g3-f4"]).for_each(|(player, moves)| drop(here.save(player, moves)));
    there.write("settings.toml", "volume = 10");
    here.write("settings.toml", "muted = true");
    here.restore(&there.back_up());
    let merged =
        ["sam king man c3-d4 g3-h4", "Boris g3-f4", "Anna man a3-b4", "Player 4 board e3-f4"];
    assert_eq!(here.contents(), merged);
    assert_eq!(here.files()["settings.toml"], b"muted = true");

    // They are known again under other names, and on the way back.
    let mut renamed = there.roster();
    renamed.apply(&RosterChange::Rename(PersonId(0), "Mum".to_owned()));
    there.write("progress.toml", Roster::FORMAT.text(&renamed).unwrap());
    here.restore(&there.back_up());
    assert_eq!(here.contents(), merged);
    there.restore(&here.back_up());
    assert_eq!(
        there.contents(),
        ["Mum man a3-b4", "Sam king man c3-d4 g3-h4", "Player 3 board e3-f4", "Boris g3-f4"]
    );
}

#[test]
fn a_game_played_on_a_new_machine_is_not_handed_to_a_restored_player() {
    let there = Home::of(&["Anna"]);
    let here = Home::of(&[]);
    there.save(0, "a3-b4");
    here.save(0, "c3-d4");
    here.restore(&there.back_up());
    assert_eq!(here.contents(), ["Player 1 c3-d4", "Anna a3-b4"]);
}

#[test]
fn a_restore_mends_a_home_whose_players_were_lost() {
    let home = Home::of(&["Anna man", "Sam king"]);
    (0..2).zip(["a3-b4", "c3-d4"]).for_each(|(player, moves)| drop(home.save(player, moves)));
    let zip = home.back_up();
    home.write("progress.toml", "[[players");
    home.restore(&zip);
    assert_eq!(home.contents(), ["Anna man a3-b4", "Sam king c3-d4"]);
}

#[test]
fn a_game_that_went_further_is_never_doubled_and_one_that_went_two_ways_keeps_both() {
    let there = Home::of(&["Sam"]);
    let here = Home::of(&[]);
    let key = there.save(0, "c3-d4").key;
    let early = there.back_up();
    here.restore(&early);
    there.change(&key, |game| game.play_text("f6-g5").unwrap());
    there.restore(&early);
    here.restore(&there.back_up());
    assert_eq!([there.contents(), here.contents()], [["Sam f6-g5"]; 2]);

    there.change(&key, |game| game.play_text("g3-h4").unwrap());
    here.change(&key, |game| game.play_text("a3-b4").unwrap());
    here.restore(&there.back_up());
    there.restore(&here.back_up());
    assert_eq!([there.contents(), here.contents()], [["Sam a3-b4 g3-h4"]; 2]);
}

#[test]
fn a_note_that_was_rewritten_since_is_not_replaced() {
    let home = Home::of(&["Sam"]);
    let key = home.save(0, "c3-d4").key;
    let note = |text: &str| {
        home.change(&key, |game| {
            game.role = Role::Study;
            game.edit(&Edit::Comment(NodeId::START, text.to_owned()));
        })
    };
    note("a long note");
    let zip = home.back_up();
    note("a long");
    let rewritten = fs::read(home.path(&key)).unwrap();
    home.restore(&zip);
    assert_eq!((fs::read(home.path(&key)).unwrap(), home.library().keys().len()), (rewritten, 2));
}

#[test]
fn what_was_deleted_since_comes_back_once() {
    let home = Home::of(&["Anna", "Sam man"]);
    let key = home.save(1, "c3-d4").key;
    home.change(&key, |game| game.role = Role::Practice(Style::Usual));
    let zip = home.back_up();
    home.library().delete(&key, Deletion::now()).unwrap();
    home.write(
        "progress.toml",
        fs::read_to_string(home.path("progress.toml")).unwrap() + "deleted = 1\n",
    );
    assert_eq!(home.contents(), ["Anna"]);
    home.restore(&zip);
    assert_eq!(
        (home.contents(), home.library().deleted_keys().len()),
        (vec!["Anna".into(), "Sam man c3-d4".into()], 0)
    );
}

#[test]
fn an_archive_that_was_unpacked_and_zipped_again_is_restored_alike() {
    let there = Home::of(&["Sam man"]);
    there.save(0, "c3-d4");
    let files = unzipped(&there.back_up());
    for (folder, slash) in [("My backup/", "/"), ("./", "/"), ("", "\\")] {
        let moved = files
            .iter()
            .map(|(name, bytes)| (format!("{folder}{}", name.replace('/', slash)), bytes.clone()));
        let litter = ["__MACOSX/games/._a.pdn", "games/._a.pdn", "games/.DS_Store"];
        let here = Home::of(&[]);
        here.restore(&zipped(
            moved.chain(litter.map(|name| (format!("{folder}{name}"), vec![0, 5, 22]))),
        ));
        assert_eq!(here.contents(), ["Sam man c3-d4"]);
    }
}

#[test]
fn a_bad_archive_is_refused_whole_with_the_cause() {
    let there = Home::of(&["Sam man"]);
    let save = there.save(0, "c3-d4").contents.to_vec();
    let zip = there.back_up();
    let with = |name: &str, bytes: &[u8]| {
        let mut files = unzipped(&zip);
        files.insert(name.to_owned(), bytes.to_vec());
        zipped(files)
    };
    let newer = String::from_utf8(save.clone()).unwrap().replace("Format \"2", "Format \"9");
    let mut flipped = zip.clone();
    flipped[zip.len() / 3] ^= 0x55;
    for (archive, cause) in [
        (Vec::new(), "not a zip"),
        (zipped([("photo.jpg".to_owned(), vec![1])]), "not a backup"),
        (zip[..zip.len() / 2].to_vec(), "damaged"),
        (flipped, "damaged"),
        (with("games/z.pdn", &save[..90]), "damaged: games/z.pdn"),
        (with("games/z?.pdn", &save), "its name"),
        (with("progress.toml", b"[[players"), "damaged: progress.toml:1"),
        (with("settings.toml", b"volume ="), "damaged: settings.toml:1"),
        (with("backup.toml", b"version = 2"), "newer version"),
        (with("progress.toml", b"version = 99"), "newer version"),
        (with("games/z.pdn", newer.as_bytes()), "newer version"),
        (with("games/../../z.pdn", &save), "leads outside"),
        (with("games\\..\\..\\z.pdn", &save), "leads outside"),
        (with("/z.pdn", &save), "leads outside"),
        (with("C:/z.pdn", &save), "leads outside"),
        (with("games/z.pdn", &vec![b' '; 33 << 20]), "past the limits"),
    ] {
        let here = Home::of(&[]);
        let refused = here.try_restore(&archive);
        assert!(
            refused.status == 1 && refused.messages.contains(cause),
            "{cause}: {}",
            refused.messages
        );
        assert_eq!(here.files(), Files::new());
    }
}

#[test]
fn a_damaged_save_is_carried_apart_and_does_not_spoil_the_backup() {
    let there = Home::of(&["Sam"]);
    let here = Home::of(&[]);
    there.save(0, "c3-d4");
    there.write("games/checkers-half.pdn", "[ShashkiFormat");
    let zip = there.back_up();
    assert_eq!(unzipped(&zip)["unreadable/games/checkers-half.pdn"], b"[ShashkiFormat");
    assert!(here.try_restore(&zip).out.contains(r#""unreadable":1"#));
    assert_eq!(here.contents(), ["Sam c3-d4"]);
}

#[test]
fn a_backup_replaces_only_an_earlier_backup_and_never_with_nothing() {
    let used = Home::of(&["Sam man"]);
    let empty = Home::of(&[]);
    let file = empty.path("b.zip");
    assert_eq!(used.run("backup", &empty.path("games.pdn")).status, 2);
    assert_eq!([&used, &used, &empty].map(|home| home.run("backup", &file).status), [0, 0, 1]);
    assert!(
        String::from_utf8_lossy(&unzipped(&fs::read(&file).unwrap())["progress.toml"])
            .contains("Sam")
    );
    fs::write(&file, "holiday photos").unwrap();
    assert_eq!(
        (used.run("backup", &file).status, fs::read(&file).unwrap()),
        (1, b"holiday photos".to_vec())
    );
}

//! Diagrams and hand-outs. Pages are read back by Poppler, which shares no code with their maker.

use std::fs;
use std::path::Path;
use std::process::Command;

use shashki_game::Rules;
use shashki_rules::checkers::Variety;

use crate::commands::{CommandOutput, program, run, run_in};

fn write_to(file: &Path, command: &[&str], arguments: &str) -> CommandOutput {
    let mut program = program();
    program.args(command).arg("--output").arg(file);
    run_in(program, arguments)
}

#[test]
fn every_board_but_chapaevs_has_a_diagram() {
    let names = Variety::ALL.iter().map(|&variety| Rules::Checkers(variety).name());
    for name in names.chain(["corners", "halma"]) {
        let drawn = run(&format!("diagram {name}"));
        assert!(drawn.status == 0 && drawn.out.starts_with("<svg"), "{name}: {}", drawn.messages);
    }
    assert_ne!(run("diagram russian c3-d4").out, run("diagram russian").out);
    assert_eq!(run("diagram chapaev").status, 2);
}

#[test]
fn the_ending_of_the_name_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("d.svg", &b"<svg"[..]), ("d.PNG", b"\x89PNG"), ("d.pdf", b"%PDF")] {
        let file = folder.path().join(name);
        assert_eq!(write_to(&file, &["diagram"], "russian").status, 0);
        assert!(fs::read(file).unwrap().starts_with(start), "{name}");
    }
    for (name, status, cause) in [("d.pdn", 2, "must end in"), ("no/d.png", 1, "cannot write")] {
        let failed = write_to(&folder.path().join(name), &["diagram"], "russian");
        assert!(failed.status == status && failed.messages.contains(cause), "{}", failed.messages);
    }
}

fn sheet(games: &str, arguments: &str) -> (CommandOutput, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("in.pdn");
    fs::write(&file, games).unwrap();
    (
        write_to(&folder.path().join("out.pdf"), &["sheet", file.to_str().unwrap()], arguments),
        folder,
    )
}

#[test]
#[ignore = "needs pdftotext"]
fn a_sheet_has_six_to_a_page_and_then_the_solutions_and_its_captions_stay_text() {
    const PROBLEM: &str = "[White \"Ёлкин <b> & (Ко) [1]\"] [FEN \"B:Wf4,Ke1:Bb6,b4,c5,d4,d6\"] \
        {Sacrifice!} 1... b4-c3! (1... d6-e5 {</text>\u{7}漢}) 2. e1:e5 d4:f6 0-1\n";
    let (made, folder) = sheet(&PROBLEM.repeat(7), "--language russian");
    assert_eq!(made.status, 0, "{}", made.messages);
    let text =
        Command::new("pdftotext").arg(folder.path().join("out.pdf")).arg("-").output().unwrap();
    let text = String::from_utf8(text.stdout).unwrap();
    let pages: Vec<_> = text.split_terminator('\u{c}').collect();
    let count = |words| Vec::from_iter(pages.iter().map(|page| page.matches(words).count()));
    assert_eq!(count("Ход чёрных"), [6, 1, 0]);
    assert_eq!(count("Sacrifice!"), [0, 0, 7]);
    assert_eq!(count("Ёлкин <b> & (Ко) [1]"), [6, 1, 7]);
    assert_eq!((count("b4-c3!"), count("</text>")), (vec![0, 0, 7], vec![0, 0, 7]));
}

#[test]
fn a_sheet_that_cannot_be_made_says_why_and_writes_nothing() {
    let too_many = "[GameType \"25\"] *\n".repeat(601);
    for (games, cause) in
        [("", "empty"), ("[GameType \"chapaev\"] *", "Chapaev"), (&too_many, "at most 600")]
    {
        let (failed, folder) = sheet(games, "");
        assert!(failed.status == 1 && failed.messages.contains(cause), "{}", failed.messages);
        assert!(!folder.path().join("out.pdf").exists());
    }
}

#[test]
fn a_sheets_language_is_chosen_by_its_name_or_its_code() {
    let made_with = |arguments| {
        let (made, folder) = sheet("[GameType \"25\"] 1. c3-d4 *", arguments);
        assert_eq!(made.status, 0, "{}", made.messages);
        fs::read(folder.path().join("out.pdf")).unwrap()
    };
    let english = made_with("");
    assert!(made_with("--language en") == english && made_with("--language english") == english);
    let russian = made_with("--language RU");
    assert!(made_with("--language Russian") == russian && russian != english);
    let (failed, _) = sheet("*", "--language klingon");
    assert!(failed.status == 2 && failed.messages.contains("russian"), "{}", failed.messages);
}

//! The layers of the window that `docs/developers/architecture.md` describes. They are in one
//! crate, so the compiler does not hold them.

use std::fs;
use std::path::Path;

/// Each may import only from those in later rows.
const APP: [&[&str]; 9] = [
    &["menu"],
    &["screens"],
    &["games"],
    &["ui"],
    &["play"],
    &["input"],
    &["scene"],
    &["session"],
    &["base"],
];
const GAMES: [&str; 3] = ["checkers", "chapaev", "corners"];

/// A file's code with no comments, and the path of the module that it is.
struct Module {
    path: Vec<String>,
    code: String,
}

impl Module {
    fn new(path: &str, source: &str) -> Self {
        let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let path = path.trim_end_matches(".rs").split('/').filter(|part| *part != "mod");
        Self { path: path.map(String::from).collect(), code: lines.collect::<Vec<_>>().join("\n") }
    }

    /// Every path that begins with `crate::` or `super::`, from the crate's root.
    fn imports(&self) -> Vec<Vec<String>> {
        let starts =
            ["crate::", "super::"].into_iter().flat_map(|root| self.code.match_indices(root));
        let starts = starts.filter(|(at, _)| !self.code[..*at].ends_with("::"));
        let mut imports = Vec::new();
        for (at, _) in starts {
            read_paths(&mut &self.code[at..], self.path.clone(), &mut imports);
        }
        imports
    }

    /// The imports that do not point down the layers of the module at `parent`.
    fn upward_imports(&self, parent: &[&str], layers: &[&[&str]]) -> Vec<String> {
        let child = |path: &[String]| {
            let is_inside =
                path.len() > parent.len() && path.iter().zip(parent).all(|(a, b)| a == b);
            is_inside.then(|| path[parent.len()].clone())
        };
        let row = |name: &String| layers.iter().position(|row| row.contains(&name.as_str()));
        let Some(own) = child(&self.path) else { return Vec::new() };
        let is_upward = |import: &Vec<String>| {
            child(import).is_some_and(|other| {
                other != own && row(&own).is_some() && row(&other) <= row(&own)
            })
        };
        let described =
            |import: Vec<String>| format!("{} uses {}", self.path.join("::"), import.join("::"));
        self.imports().into_iter().filter(is_upward).map(described).collect()
    }

    fn is_in(&self, folder: &str) -> bool {
        format!("{}/", self.path.join("/")).starts_with(&format!("{folder}/"))
    }
}

/// Reads one path, or a tree of them in braces, from the front of the text.
fn read_paths(text: &mut &str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) {
    loop {
        if let Some(group) = text.strip_prefix('{') {
            *text = group.trim_start();
            while !text.starts_with('}') {
                read_paths(text, path.clone(), found);
                *text = text[text.find([',', '}']).unwrap()..].trim_start_matches(',').trim_start();
            }
            return *text = &text[1..];
        }
        let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let (name, rest) = text.split_at(end.unwrap_or(text.len()));
        match name {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            _ => path.push(name.to_owned()),
        }
        *text = rest.strip_prefix("::").unwrap_or(rest);
        if !rest.starts_with("::") {
            return found.push(path);
        }
    }
}

fn modules() -> Vec<Module> {
    fn under(root: &Path, path: &Path) -> Vec<Module> {
        if path.is_dir() {
            return fs::read_dir(path)
                .unwrap()
                .flat_map(|entry| under(root, &entry.unwrap().path()))
                .collect();
        }
        let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        vec![Module::new(&name, &fs::read_to_string(path).unwrap())]
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    under(&root, &root)
}

/// The modules of `app` outside these folders whose code has any of the words.
fn app_modules_saying(words: &[&str], allowed: &[&str]) -> Vec<String> {
    let offends = |module: &Module| {
        module.is_in("app")
            && !allowed.iter().any(|folder| module.is_in(folder))
            && words.iter().any(|word| module.code.contains(word))
    };
    modules().into_iter().filter(offends).map(|module| module.path.join("::")).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::app::ui::theme;",
        "use crate::app::{base::Phase, menu::{self as drawing}};",
        "use crate::{\n    app::menu::*,\n};",
        "fn f() { super::super::menu::show() }",
        "use crate::app::ShashkiPlugin;",
    ] {
        assert_eq!(
            Module::new("app/scene/grid.rs", source).upward_imports(&["app"], &APP).len(),
            1,
            "{source}"
        );
    }
    let downward = Module::new("app/scene/mod.rs", "use super::{base::Phase, session};");
    assert_eq!(downward.upward_imports(&["app"], &APP), NONE);
}

#[test]
fn imports_run_one_way() {
    for module in modules() {
        assert_eq!(module.upward_imports(&["app"], &APP), NONE);
    }
}

#[test]
fn every_folder_has_its_layer() {
    for Module { path, .. } in modules() {
        let path: Vec<_> = path.iter().map(String::as_str).collect();
        if let ["app", folder, ..] = path[..] {
            assert!(folder == "launch" || APP.concat().contains(&folder), "{folder}");
        }
    }
}

#[test]
fn the_games_plugins_do_not_import_one_another() {
    for module in modules() {
        for own in GAMES.into_iter().filter(|game| module.is_in(&format!("app/games/{game}"))) {
            let is_another = |part: &String| part != own && GAMES.contains(&part.as_str());
            let stray = module.imports().into_iter().find(|import| import.iter().any(is_another));
            assert_eq!(stray, None, "in {:?}", module.path);
        }
    }
}

#[test]
fn only_the_plugins_name_a_kind_of_game() {
    assert_eq!(app_modules_saying(&["::Checkers", "::Chapaev", "::Corners"], &["app/games"]), NONE);
}

#[test]
fn only_the_session_writes_the_game() {
    let writers = ["ResMut<Session>", "ResMut<'w, Session>", "_mut::<Session>"];
    assert_eq!(app_modules_saying(&writers, &["app/session"]), NONE);
}

#[test]
fn only_a_job_starts_a_thread() {
    assert_eq!(app_modules_saying(&["thread::spawn"], &["app/base/platform"]), NONE);
}

#[test]
fn the_browser_is_told_from_the_desktop_in_few_places() {
    let choosers = ["app/base/platform", "app/launch", "app/screens/files"];
    assert_eq!(app_modules_saying(&["target_family", "wasm_bindgen"], &choosers), NONE);
}

//! Embeds every folder of `locales`, so that adding a language takes no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let is_lessons = |file: &Path| file.ends_with("lessons.ftl");
    fs::write(out.join("lessons.rs"), sources(is_lessons)?)?;
    fs::write(out.join("folders.rs"), sources(|file| !is_lessons(file))?)
}

/// Rust for a list of each folder's name, with the text of the files that are wanted from it.
fn sources(is_wanted: impl Fn(&Path) -> bool) -> io::Result<String> {
    let mut folders = Vec::new();
    for folder in sorted_entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") && is_wanted(&file) {
                // Comments are for translators, and would only add to the page's download.
                let text = fs::read_to_string(file)?;
                let lines = text.lines().filter(|line| !line.starts_with('#'));
                source.extend(lines.flat_map(|line| [line, "\n"]));
            }
        }
        folders.push((folder.file_name().unwrap_or_default().display().to_string(), source));
    }
    Ok(format!("&{folders:?}"))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

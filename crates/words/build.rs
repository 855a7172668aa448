//! Embeds every folder of `locales`, so that adding a language takes no change to the code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut folders = Vec::new();
    for folder in sorted_entries(Path::new("locales"))?.iter().filter(|path| path.is_dir()) {
        let mut source = String::new();
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl") {
                // Comments are for translators, and would only add to the page's download.
                let text = fs::read_to_string(file)?;
                let lines = text.lines().filter(|line| !line.starts_with('#'));
                source.extend(lines.flat_map(|line| [line, "\n"]));
            }
        }
        folders.push((folder.file_name().unwrap_or_default().display().to_string(), source));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("folders.rs"), format!("&{folders:?}"))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

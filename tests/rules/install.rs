//! What the README's way to install relies on.

use std::process::Command;

use serde_json::Value;

#[test]
fn only_the_game_has_a_program_so_that_installing_from_git_needs_no_name() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--offline", "--format-version", "1"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    let targets = packages.iter().flat_map(|package| package["targets"].as_array().unwrap());
    let programs = targets.filter(|target| target["kind"][0] == "bin");
    assert_eq!(Vec::from_iter(programs.map(|program| &program["name"])), ["shashki"]);
}

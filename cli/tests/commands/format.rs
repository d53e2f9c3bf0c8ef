//! `schedgen fmt`

use std::path::{Path, PathBuf};

use crate::support::{Folder, Run, assert_has, checkout, command, piped, schedgen};

const UNTIDY: &str = "def A:B{\nint x=1;\n}\n";
const TIDY: &str = "def A : B {\n  int x = 1;\n}\n";

#[test]
fn files_are_rewritten_and_a_check_only_lists_them() {
    let folder = Folder::new();
    folder.write("a.td", UNTIDY).write("b.td", TIDY);
    let checked = folder.run(&["fmt", "--check", "a.td", "b.td"]);
    assert_eq!((checked.status, &*checked.stdout), (1, "a.td\n"));
    assert_eq!(folder.read("a.td"), UNTIDY);
    assert_eq!(folder.run(&["fmt", "a.td", "b.td"]).text(), "");
    assert_eq!(folder.read("a.td"), TIDY);
    assert_eq!(folder.run(&["fmt", "--check", "a.td", "b.td"]).text(), "");
}

#[test]
fn a_byte_order_mark_and_the_line_ends_are_kept() {
    let saved = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    assert_eq!(piped(saved(UNTIDY), "fmt -").text(), saved(TIDY));
}

#[test]
fn a_file_that_cannot_be_formatted_is_left_alone_and_stops_no_other() {
    let folder = Folder::new();
    folder
        .write("broken.td", "def A:B{\n")
        .write("latin.td", b"def  A; // \xE9\n")
        .write("a.td", UNTIDY);
    assert_has(&folder.run(&["fmt", "broken.td", "a.td"]).error(1), "broken.td:1:8");
    assert_eq!((&*folder.read("broken.td"), &*folder.read("a.td")), ("def A:B{\n", TIDY));
    let refusal = folder.refuse(&["fmt", "latin.td", "missing.td"]);
    assert_has(&refusal, "latin.td: it is not saved as UTF-8");
    assert_has(&refusal, "cannot read missing.td");
}

#[test]
fn the_models_that_commands_write_are_formatted() {
    let folder = Folder::new();
    folder.succeed(&["new", "fresh"]);
    for text in [folder.read("fresh.td"), schedgen("extract cores.td --cpu big").stdout] {
        assert_has(&text, "def ");
        assert_eq!(piped(&text, "fmt -").text(), text);
    }
}

#[test]
fn the_projects_own_models_are_formatted() {
    for folder in ["dsl/prelude", "examples", "runtime/demo", "schedmodels/models"] {
        let files = models_below(&checkout().join(folder));
        let run = Run::of(command("fmt --check").args(files));
        assert_eq!(run.status, 0, "run `schedgen fmt` on:\n{}{}", run.stdout, run.stderr);
    }
}

fn models_below(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| models_below(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "td") => vec![path.into()],
        Err(_) => Vec::new(),
    }
}

//! `schedgen gen`.

use crate::support::{BUNDLED, Folder, Run, assert_has, bundled, checkout, command};

const MODEL: &str = r##"include "schedgen.td"
include "a b#$.td"
foreach name = ["one", "two"] in {
  def Cpu#name : Cpu<name>;
  def : DefaultLatency<1> { let SchedModel = !cast<SchedMachineModel>("Cpu"#name); }
}
"##;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("m.td", MODEL).write("a b#$.td", "def ADD : Op;");
    folder
}

fn generate(folder: &Folder, arguments: &str) -> Run {
    Run::of(folder.command("gen m.td").args(arguments.split_whitespace()))
}

#[test]
fn only_the_selected_cpus_are_emitted() {
    let rust = generate(&folder(), "--cpu two").text();
    assert!(rust.contains("Cputwo") && !rust.contains("Cpuone"), "{rust}");
    generate(&folder(), "--cpu three").error(2);
}

#[test]
fn check_fails_on_a_missing_or_stale_file_and_writes_nothing() {
    let folder = folder();
    let check = || generate(&folder, "-o m.rs --check");
    assert_has(&check().error(1), "error: m.rs is missing");
    generate(&folder, "-o m.rs").text();
    check().text();
    let from_windows = format!("\u{feff}{}", folder.read("m.rs").replace('\n', "\r\n"));
    folder.write("m.rs", &from_windows);
    check().text();
    folder.write("m.td", MODEL.replace("<1>", "<2>"));
    assert_has(&check().error(1), "error: m.rs is stale");
    assert_eq!(folder.read("m.rs"), from_windows);
    generate(&folder, "--check").error(2);
}

/// `cargo xtask depfiles` tries the rule with Make and Ninja.
#[test]
fn the_depfile_escapes_its_paths() {
    let folder = folder();
    folder.succeed(&["gen", "m.td", "-o", "my ü.rs", "-d", "m.d"]);
    assert_eq!(folder.read("m.d"), "my\\ ü.rs: m.td a\\ b\\#$$.td\nm.td:\na\\ b\\#$$.td:\n");
    assert_has(&generate(&folder, "-o a;b.rs -d m.d").error(2), "neither Make nor Ninja");
    assert_has(&generate(&folder, "-o a=b.rs -d m.d").stderr, "warning: Make or Ninja may misread");
}

#[test]
fn a_failure_leaves_files_as_they_were() {
    let folder = folder();
    folder.write("m.rs", "old");
    for arguments in ["-o m.rs -d absent/m.d", "-o ./m.td", "-o m.rs -d m.td", "-o m.rs -d ./m.rs"]
    {
        generate(&folder, arguments).error(2);
    }
    assert_eq!(folder.read("m.td"), MODEL);
    folder.write("m.td", MODEL.replace("Cpu<", "Cpuu<"));
    generate(&folder, "-o m.rs").error(1);
    assert_eq!(folder.read("m.rs"), "old");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_written_through() {
    let folder = folder();
    folder.write("real.rs", "old");
    std::os::unix::fs::symlink("real.rs", folder.path("link.rs")).unwrap();
    generate(&folder, "-o link.rs").text();
    assert!(folder.path("link.rs").is_symlink());
    assert_eq!(folder.read("real.rs"), generate(&folder, "").text());
}

#[test]
fn an_input_with_nothing_in_it_is_refused() {
    let folder = folder();
    folder.write("m.rs", "old");
    for text in ["", "// A comment.\n", "include \"schedgen.td\""] {
        folder.write("m.td", text);
        assert_has(&generate(&folder, "-o m.rs").error(2), "defines no CPU and no opcode");
    }
    assert_eq!(folder.read("m.rs"), "old");
    folder.write("m.td", "include \"schedgen.td\"\ndef ADD : Op;");
    assert_has(&generate(&folder, "").text(), "ADD");
}

#[test]
fn the_tables_that_schedmodels_ships_are_fresh() {
    let folder = checkout().join("schedmodels/tables");
    assert_eq!(folder.read_dir().unwrap().count(), BUNDLED.len());
    for name in BUNDLED {
        let mut check = command("gen --check -o");
        let run = Run::of(check.arg(folder.join(format!("{name}.rs"))).arg(bundled(name)));
        assert_eq!(run.status, 0, "run `cargo xtask tables`: {}", run.stderr);
    }
}

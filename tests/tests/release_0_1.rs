//! Programs written against release 0.1 keep compiling and answering. `release-0.1/` has them.

use std::fs;
use std::path::{Path, PathBuf};

use schedgen_codegen::Build;
use schedgen_tests::Consumer;

#[expect(dead_code, reason = "these only have to compile")]
mod build_scripts {
    include!("../release-0.1/build_scripts.rs");
}

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("release-0.1").join(name)
}

fn read(name: &str) -> String {
    fs::read_to_string(frozen(name)).unwrap().replace('\r', "")
}

/// Runs a program on the code that release 0.1 generated, and then on what `build` makes of the
/// same model today.
fn assert_prints(expected: &str, main: &str, other_files: &[&str], build: &mut Build) {
    let consumer = Consumer::default();
    for file in other_files.iter().map(|name| frozen(name)) {
        fs::copy(&file, consumer.path("").join(file.file_name().unwrap())).unwrap();
    }
    let main = read(main).replace("env!(\"OUT_DIR\")", "\".\"");
    assert_eq!(consumer.run(&main), expected, "with the committed code");
    build.out_dir(consumer.path("")).compile().unwrap();
    assert_eq!(consumer.run(&main), expected, "with today's code");
}

#[test]
fn the_runtimes_doctests_hold() {
    assert_prints("", "doctests.rs", &["demo.rs"], &mut Build::new(frozen("demo.td")));
}

#[test]
fn the_tiny_example_prints_the_same() {
    let build = &mut Build::new(frozen("tiny/tiny.td"));
    assert_prints(&read("tiny/output.txt"), "tiny/main.rs", &["tiny/tiny.rs"], build);
}

#[test]
fn the_list_scheduler_prints_the_same() {
    assert_prints(
        &read("list-scheduler/output.txt"),
        "list-scheduler/main.rs",
        &["list-scheduler/cores.rs", "list-scheduler/ir.rs", "list-scheduler/schedule.rs"],
        Build::new(frozen("list-scheduler/cores.td")).opcode_type("crate::ir::Op"),
    );
}

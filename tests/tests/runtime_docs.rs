//! Runs the Rust in the manual's pages on queries and build scripts.

use std::fs;

use schedgen_codegen::Build;
use schedgen_tests::Consumer;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn rust_blocks(page: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("{ROOT}/docs/{page}")).unwrap();
    let blocks = text.split("```").filter_map(|block| block.strip_prefix("rust"));
    blocks.map(|block| block.trim().to_owned()).collect()
}

#[test]
fn the_examples_of_queries_hold() {
    let consumer = Consumer::default();
    Build::new(format!("{ROOT}/runtime/demo/demo.td"))
        .out_dir(consumer.path(""))
        .compile()
        .unwrap();
    let blocks = rust_blocks("queries.md");
    assert!(!blocks.is_empty());
    consumer.run(&format!(
        "mod demo;
        use {{demo::*, schedgen_runtime::*}};
        fn main() -> Result<(), Unknown> {{ {{ {} }} Ok(()) }}",
        blocks.join("\n} {\n")
    ));
}

#[test]
fn the_first_crate_builds_and_runs() {
    let [script, main, ..] = &rust_blocks("build-scripts.md")[..] else { panic!("no example") };
    let example = fs::read_to_string(format!("{ROOT}/examples/tiny/build.rs")).unwrap();
    assert!(script.lines().skip(1).eq(example.lines()), "{script}");

    let consumer = Consumer::default();
    let model = format!("{ROOT}/examples/tiny/models/tiny.td");
    Build::new(model).out_dir(consumer.path("")).compile().unwrap();
    consumer.run(&main.replace("env!(\"OUT_DIR\")", "\".\""));
}

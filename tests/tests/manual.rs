//! Runs the code in the README and in the manual's pages on the language, queries and build scripts.

use std::fs;
use std::path::Path;

use schedgen_base::diagnostic::render;
use schedgen_base::input::Input;
use schedgen_codegen::Build;
use schedgen_dsl::{Options, compile, evaluate, evaluation};
use schedgen_eval::Depth;
use schedgen_tests::Consumer;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(format!("{ROOT}/{page}")).unwrap().replace('\r', "");
    let blocks = text.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| Some(block.strip_prefix(language)?.trim().to_owned())).collect()
}

fn rust_blocks(page: &str) -> Vec<String> {
    blocks(&format!("docs/{page}"), "rust")
}

#[test]
fn the_readmes_model_answers_as_its_program_says() {
    let consumer = Consumer::default();
    fs::write(consumer.path("tiny.td"), &blocks("README.md", "tablegen")[0]).unwrap();
    Build::new(consumer.path("tiny.td")).out_dir(consumer.path("")).compile().unwrap();
    consumer.run(&blocks("README.md", "rust")[0].replace("env!(\"OUT_DIR\")", "\".\""));
}

#[test]
fn the_readmes_diagnostic_is_real() {
    let model = blocks("README.md", "tablegen")[0].replace("Latency = 3", "Latency = 70000");
    let outcome = compile(&Input::text("models/tiny.td", model), &Options::default()).unwrap();
    let rendered = render(&outcome.diagnostics, &outcome.sources, false);
    assert_eq!(rendered.trim(), blocks("README.md", "text")[0]);
}

#[test]
fn the_example_of_the_language_holds() {
    let input = Input::text("example.td", blocks("docs/language.md", "tablegen").remove(0));
    let outcome =
        evaluate(&input, &evaluation(Depth::Everything), |records| records.def_count()).unwrap();
    assert_eq!((outcome.diagnostics.len(), outcome.output), (0, 4));
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let pages = fs::read_dir(format!("{ROOT}/docs")).unwrap().map(|entry| entry.unwrap().path());
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|next: char| !next.is_alphanumeric() && !"-_".contains(next), "")
    };
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            let is_there = target.exists()
                && (wanted.is_empty() || has_heading(fs::read_to_string(&target).unwrap()));
            assert!(is_there, "{link} in {}", page.display());
        }
    }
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

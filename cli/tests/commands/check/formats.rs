//! The output formats, and that model text stays text in each.

use serde_json::Value;

use super::{SPARE, model};
use crate::support::{Folder, Run, assert_has};

const AWKWARD: &str = "a\n::error::b %0A \u{1b}[2J \u{9b} \u{2028} {0} [c](1) é";

fn with_awkward_text() -> Folder {
    Folder::with_model(&format!("assert 0, \"{}\";", AWKWARD.replace('\n', "\\n")))
}

#[test]
fn each_format_shows_an_error_a_warning_and_a_note() {
    let project = Folder::with_model(&model(&format!(
        "def : WriteRes<WriteALU,\n  []>;\n{SPARE}\ndump \"é\";"
    )));
    for format in ["human", "short", "json", "github", "sarif"] {
        let run = project.check(&format!("model.td --format {format}"));
        assert_eq!(run.status, 1);
        let stdout = run.stdout.replace(env!("CARGO_PKG_VERSION"), "VERSION");
        insta::assert_snapshot!(format, format!("stdout:\n{stdout}\nstderr:\n{}", run.stderr));
    }
}

#[test]
fn no_format_passes_control_characters_on() {
    let project = with_awkward_text();
    for format in ["human", "short", "json", "github", "sarif"] {
        let run = project.check(&format!("model.td --format {format}"));
        let text = run.stdout + &run.stderr;
        assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{2028}']), "{format}: {text:?}");
        assert!(!text.contains("\n::error::b") && text.contains("::error::b"), "{format}: {text}");
    }
}

#[test]
fn many_errors_far_down_a_file_run_out_of_snippets_but_keep_their_places() {
    let text = "\n".repeat(1_000_000) + &"def : Missing;\n".repeat(400);
    let run = Folder::with_model(&text).check("model.td");
    assert_has(&run.stderr, "1000001 │ def : Missing;");
    assert_has(&run.stderr, "model.td:1000400:7: not defined here");
}

#[test]
fn json_keeps_the_text_exactly() {
    let objects = with_awkward_text().check("model.td --format json").objects();
    assert_has(objects[0]["message"].as_str().unwrap(), AWKWARD);
}

#[test]
fn github_escapes_messages_and_properties() {
    let project = with_awkward_text();
    project.write("a,b%.td", project.read("model.td"));
    let run = Run::of(project.check_command("--format github").arg(project.path("a,b%.td")));
    assert!(run.stdout.starts_with("::error file=a%2Cb%25.td,line=1,"), "{run:?}");
    assert_has(&run.stdout, r"a\n::error::b %250A ");
    assert_eq!(run.stdout.lines().count(), 1);
}

#[test]
fn sarif_escapes_uris_placeholders_and_links() {
    let project = with_awkward_text();
    project.write("a b/#é%.td", project.read("model.td"));
    let run = Run::of(project.check_command("--format sarif").arg("./a b/#é%.td"));
    let log: Value = serde_json::from_str(&run.stdout).unwrap();
    let result = &log["runs"][0]["results"][0];
    assert_has(result["message"]["text"].as_str().unwrap(), r"{{0}} \[c\](1)");
    let file = &result["locations"][0]["physicalLocation"]["artifactLocation"];
    assert_eq!(file["uri"], "a%20b/%23%C3%A9%25.td");
}

#[test]
fn a_built_in_file_is_no_path_in_the_repository() {
    let first_result = |text: &str| {
        let project = Folder::with_model(text);
        let log: Value =
            serde_json::from_str(&project.check("model.td --format sarif").stdout).unwrap();
        (log["runs"][0]["results"][0].clone(), project.check("model.td --format github").stdout)
    };
    // The clash is reported at the later of the two classes.
    for text in [
        "include \"schedgen.td\"\nclass Op { int x; }",
        "class Op { int x; }\ninclude \"schedgen.td\"",
    ] {
        let (result, annotation) = first_result(text);
        let places = [&result["locations"], &result["relatedLocations"]];
        for place in places.into_iter().flat_map(|places| places.as_array().unwrap()) {
            assert_eq!(place["physicalLocation"]["artifactLocation"]["uri"], "model.td");
        }
        assert_eq!(result["locations"].as_array().unwrap().len(), 1);
        assert_has(result["message"]["text"].as_str().unwrap(), "<built-in>/schedgen/");
        assert!(annotation.starts_with("::error file=model.td,"), "{annotation}");
    }
}

#[test]
fn colour_follows_the_environment() {
    let project = Folder::with_model(&model(SPARE));
    let has_colour = |variables: &[&str]| {
        let variables = variables.iter().map(|name| (name, "1"));
        Run::of(project.check_command("model.td").envs(variables)).stderr.contains('\u{1b}')
    };
    assert!(!has_colour(&[]));
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

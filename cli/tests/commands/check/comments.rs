//! Comments that allow lints.

use super::{NOTHING, SLOW, SPARE, model};
use crate::support::{Folder, assert_has};

const OTHER: &str = "def Other : ProcResource<1>;";

fn findings(lines: &str) -> Vec<String> {
    Folder::with_model(&model(lines)).findings("model.td --deny all")
}

#[test]
fn a_comment_covers_one_statement() {
    for lines in [
        format!("// schedgen: allow(unused-resource)\n{SPARE}\n{OTHER}"),
        format!("\n{SPARE} // schedgen: allow(unused-resource) kept for the next core\n{OTHER}"),
        format!("/* schedgen: allow(unused-write, default) */\r\n{SPARE}\r\n{OTHER}"),
        format!("//schedgen:allow(all)\nlet BufferSize = 2 in {{ {SPARE} }}\n{OTHER}"),
    ] {
        assert_eq!(findings(&lines), ["error unused-resource model.td:9"], "{lines}");
    }
}

#[test]
fn a_comment_covers_only_what_it_names() {
    let lines = format!(
        "// schedgen: allow(unused-write)\nlet SchedModel = Core in {{\n{SPARE}\n{SLOW}\n}}"
    );
    assert_eq!(findings(&lines), ["error unused-resource model.td:9"]);
    let lines = format!("defvar Text = \"// schedgen: allow-file(all)\";\n{SPARE}");
    assert_eq!(findings(&lines), ["error unused-resource model.td:8"]);
}

#[test]
fn a_comment_covers_what_its_statement_produces() {
    // The label is on the second `ALU`, inside the multiclass.
    let head = "let SchedModel = Core in def ALU : ProcResource<1>;\n\
                multiclass Ports { def NAME : ProcResGroup<[ALU, ALU]>; }\n";
    let check = |lines: &str| {
        let text = model(lines).replace("let SchedModel", &format!("{head}let SchedModel"));
        Folder::with_model(&text).findings("model.td -A all -W repeated-unit").len()
    };
    let allow = "// schedgen: allow(repeated-unit)\n";
    let (first, second) = ("defm A : Ports;\n", "defm B : Ports;\n");
    assert_eq!(check(&format!("{first}{second}")), 1);
    assert_eq!(check(&format!("{allow}{first}{second}")), 1);
    assert_eq!(check(&format!("{first}{allow}{second}")), 1);
    assert_eq!(check(&format!("{allow}{first}{allow}{second}")), 0);
    assert_eq!(check(&format!("{allow}foreach n = 0...1 in\ndefm P#n : Ports;")), 0);
}

#[test]
fn a_file_comment_covers_its_own_file() {
    let project = Folder::with_model(&model(&format!("{SPARE}\ninclude \"more.td\"")));
    project.write("more.td", format!("{OTHER}\n// schedgen: allow-file(unused-resource)"));
    assert_eq!(project.findings("model.td"), ["warning unused-resource model.td:7"]);
}

#[test]
fn a_comment_that_allows_nothing_is_reported() {
    for (comment, place, message) in [
        (
            "// schedgen: allow(pedantic, unusd-write)\ndef A;",
            "1:30",
            "did you mean `unused-write`?",
        ),
        ("// schedgen: allow(syntax-error)\ndef A;", "1:20", "is an error, not a lint"),
        ("// schedgen: alow(all)\ndef A;", "1:14", "malformed"),
        ("// schedgen: allow all\ndef A;", "1:14", "malformed"),
        ("// schedgen: allow(all\ndef A;", "1:14", "malformed"),
        ("// schedgen: allow()\ndef A;", "1:14", "names no lint"),
        ("def A;\n// schedgen: allow(all)", "2:14", "belongs to no statement"),
    ] {
        let run = Folder::with_model(comment).check("model.td -A all -W invalid-allow-comment");
        assert_eq!(run.status, 0);
        assert_has(&run.stderr, "warning[invalid-allow-comment]");
        assert_has(&run.stderr, &format!("model.td:{place}"));
        assert_has(&run.stderr, message);
    }
    assert_eq!(findings("// schedgen: a compiler (of models)"), NOTHING);
}

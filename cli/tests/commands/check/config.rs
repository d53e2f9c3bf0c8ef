//! schedgen.toml.

use super::{NOTHING, SLOW, SPARE, model};
use crate::support::{Folder, assert_has};

const SETTINGS: &str = r#"version = 1
inputs = ["cpus/core.td"]
include-dirs = ["common"]
defines = ["MORE"]

[lints]
unused-resource = "warn"
all = "deny"
"#;

fn project() -> Folder {
    let project = Folder::with_model(&model("include \"units.td\""));
    project.write("schedgen.toml", SETTINGS).write("cpus/core.td", "include \"model.td\"");
    project.write("common/units.td", format!("#ifdef MORE\n{SPARE}\n{SLOW}\n#endif\n"));
    project
}

fn findings_in(folder: &str) -> [String; 2] {
    [
        format!("warning unused-resource {folder}common/units.td:2"),
        format!("error unused-write {folder}common/units.td:3"),
    ]
}

#[test]
fn a_bare_check_works_from_any_folder() {
    let project = project();
    assert_eq!(project.findings(""), findings_in(""));
    // A file in the current folder must not stand in for the project's.
    project.write("a/b/model.td", "not TableGen");
    assert_eq!(project.findings_from("a/b", ""), findings_in("../../"));
}

#[test]
fn flags_come_after_the_file() {
    let project = project();
    assert_eq!(project.findings("-A pedantic"), findings_in("")[..1]);
    assert_eq!(project.findings("model.td"), findings_in(""));
    assert_eq!(project.findings("model.td --no-config -I common"), NOTHING);
    project.write("ci/other.toml", "inputs = ['../model.td']\ninclude-dirs = ['../common']");
    assert_eq!(project.findings("--config ci/other.toml"), NOTHING);
    assert_has(&project.refusal("--config missing.toml"), "cannot read missing.toml");
}

#[test]
fn line_ends_and_encodings_do_not_matter() {
    let project = project();
    let windows = format!("\u{FEFF}{}", SETTINGS.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [SETTINGS.as_bytes(), b"# caf\xe9"].concat();
    for bytes in [windows.into_bytes(), utf16, latin1] {
        assert_eq!(project.write("schedgen.toml", bytes).findings(""), findings_in(""));
    }
}

#[test]
fn mistakes_are_located() {
    for (text, place, message) in [
        ("new-key = 1\nversion = 2", "2:11", "format version 2"),
        ("\u{FEFF}input = []", "1:1", "unknown field `input`"),
        ("\r\ninputs = \"model.td\"", "2:10", "expected a sequence"),
        ("inputs = [\"model.td\", \"é.td\"]", "1:23", "cannot find é.td"),
        ("inputs = [\"é", "1:13", "unclosed array"),
        ("defines = [\"A=1\"]", "1:12", "has no value"),
        ("[lints]\nunusd-write = \"deny\"", "2:1", "did you mean `unused-write`?"),
        ("[lints]\nsyntax-error = \"allow\"", "2:1", "is an error, not a lint"),
        ("[lints]\nall = \"error\"", "2:7", "a level is"),
        ("[lints]\n\"\\u001b[2J\" = \"deny\"", "2:1", r"`\u{1b}[2J`"),
    ] {
        let refusal = Folder::with_model("").write("schedgen.toml", text).refusal("model.td");
        assert_has(&refusal, &format!("error: schedgen.toml:{place}: "));
        assert_has(&refusal, message);
    }
}

#[test]
fn the_manuals_settings_are_valid() {
    let page = include_str!("../../../../docs/ci.md");
    let settings = page.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let project = Folder::with_model("");
    project.write("schedgen.toml", settings).write("models/big.td", model(SPARE));
    project.write("models/little.td", model(""));
    assert_eq!(project.check("--write-baseline schedgen-baseline.toml").status, 0);
    assert_eq!(project.findings(""), NOTHING);
    assert_eq!(project.findings("--no-baseline"), ["error unused-resource models/big.td:7"]);
}

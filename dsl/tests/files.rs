//! Files as people save them, and how includes are found.

mod support;

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use schedgen_base::input::Input;
use schedgen_base::provider::{FileProvider, Overlay};
use support::{run, run_text};

const CLEAN: &str = "// A core.\n#define FAST\n#ifdef FAST\ndef core {\n  code Test = [{\n    return true;\n  }];\n}\n#else\ndef slow;\n#endif\n";
const WRONG: &str = "def a; // x\ndef b {\n  /* x */ int n = missing;\n}\n";

/// The same text, saved in each way.
fn savings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
    };
    let accented = text.replace("A core", "é").replace(" x", " é");
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("a byte-order mark", format!("\u{FEFF}{text}").into()),
        ("no final newline", text.trim_end().into()),
        ("tabs", text.replace("  /*", "\t\t/*").replace("#define ", "#define\t").into()),
        ("UTF-8 in comments", accented.clone().into()),
        ("Latin-1 in comments", accented.chars().map(|character| character as u8).collect()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
    ]
}

#[test]
fn the_way_a_file_is_saved_changes_no_record() {
    let clean = run_text(CLEAN);
    assert!(clean.records.contains("return true"), "{}", clean.rendered);
    for (way, bytes) in savings(CLEAN) {
        assert_eq!(run_text(bytes).records, clean.records, "{way}");
    }
}

#[test]
fn the_way_a_file_is_saved_moves_no_error() {
    for (way, bytes) in savings(WRONG) {
        assert_eq!(run_text(bytes).errors, ["3:19 unknown-name"], "{way}");
    }
}

#[test]
fn stray_characters_are_named() {
    let utf16_without_mark: Vec<u8> = CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(&[u8], &str); 7] = [
        ("def a { string s = “x y”; }".as_bytes(), "smart quote (U+201C)"),
        ("def\u{A0}a;".as_bytes(), "no-break space (U+00A0)"),
        ("def a\u{200B};".as_bytes(), "zero-width character (U+200B)"),
        ("def a { int n = −1; }".as_bytes(), "typographic dash (U+2212)"),
        (b"def a { string s = \"caf\xE9\"; }", "not UTF-8"),
        (b"def\xA0a;", "not UTF-8"),
        (&utf16_without_mark, "UTF-16"),
    ];
    for (bytes, cause) in cases {
        let run = run_text(bytes);
        assert!(run.errors.len() == 1 && run.rendered.contains(cause), "{cause}: {}", run.rendered);
    }
}

#[test]
fn text_from_a_model_cannot_steer_the_terminal() {
    let run =
        run_text("assert false, \"\u{1B}[2J\\n\u{202E}\"; // \u{1B}]0;title\u{7}\u{C}\u{85}\n");
    assert_eq!(run.errors, ["1:8 assertion-failed"]);
    assert!(
        run.rendered.chars().all(
            |character| character == '\n' || !character.is_control() && character != '\u{202E}'
        )
    );
}

#[test]
fn includes_are_found_in_folders_then_beside_the_including_file() {
    let root = tempfile::tempdir().unwrap();
    let (models, common) = (root.path().join("my modèls"), root.path().join("common"));
    for (folder, name, text) in [
        (&models, "main.td", "def a { int n =\ninclude \"value.td\"\n; }\ninclude \"beside.td\""),
        (&models, "value.td", "1"),
        (&common, "value.td", "2"),
        (&models, "beside.td", "#ifdef ON\ndef b;\n#endif"),
    ] {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
    let input = Input {
        include_dirs: vec![common],
        defines: vec!["ON".into()],
        ..Input::file(models.join("main.td"))
    };
    assert_eq!(run(&input).records, "a {\n  int n = 2;\n}\nb {\n}\n");
}

#[test]
fn a_missing_include_is_the_only_error() {
    assert_eq!(
        run_text("include \"missing.td\"\ndef a : FromThere<x>;").errors,
        ["1:9 include-not-found"]
    );
}

#[test]
fn the_prelude_beside_llvms_classes_is_one_error_in_either_order() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("llvm/Target")).unwrap();
    let classes = "class Register { int a; }\nclass Instruction { int b; }\n";
    fs::write(folder.path().join("llvm/Target/Target.td"), classes).unwrap();
    let errors = |first: &str, second: &str| {
        let text = format!("include {first:?}\ninclude {second:?}\n");
        let include_dirs = vec![folder.path().to_owned()];
        run(&Input { include_dirs, ..Input::text("model.td", text) }).errors
    };
    assert_eq!(errors("llvm/Target/Target.td", "schedgen.td"), ["2:9 misplaced-prelude"]);
    assert_eq!(errors("schedgen.td", "llvm/Target/Target.td"), ["1:9 misplaced-prelude"]);
}

/// Files that are nowhere on the disk.
#[derive(Debug)]
struct Archive(&'static [(&'static str, &'static str)]);

impl FileProvider for Archive {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let file = self.0.iter().find(|(name, _)| Path::new(name) == path);
        Ok(file.ok_or(io::ErrorKind::NotFound)?.1.into())
    }

    fn exists(&self, path: &Path) -> bool {
        self.read(path).is_ok()
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let inside =
            self.0.iter().filter_map(|(name, _)| Path::new(name).strip_prefix(folder).ok());
        inside.map(|name| name.display().to_string()).collect()
    }
}

#[test]
fn a_provider_stands_in_for_the_disk() {
    let files = Arc::new(Archive(&[
        ("old/good.td", "include \"part.td\""),
        ("old/part.td", "def a;"),
        ("old/misspelt.td", "include \"prat.td\""),
        ("old/disk.td", "include \"Cargo.toml\""),
    ]));
    let run = |main| run(&Input { files: files.clone(), ..Input::file(main) });
    assert_eq!(run("old/good.td").records, "a {\n}\n");
    assert!(run("old/misspelt.td").rendered.contains("did you mean `part.td`?"));
    assert!(Path::new("Cargo.toml").exists());
    assert_eq!(run("old/disk.td").errors, ["1:9 include-not-found"]);
}

#[test]
fn unsaved_text_replaces_a_file_under_any_spelling_of_its_path() {
    let root = tempfile::tempdir().unwrap();
    let path = |name| root.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    fs::write(path("main.td"), "include \"sub/../saved.td\"\ninclude \"new/unsaved.td\"").unwrap();
    fs::write(path("saved.td"), "def stale;").unwrap();
    let mut overlay = Overlay::default();
    overlay.insert(&path("saved.td"), "def a;".into());
    overlay.insert(&path("sub/../new/unsaved.td"), "def b;".into());
    assert_eq!(overlay.list(&path("new")), ["unsaved.td"]);
    let records = |overlay: &Overlay| {
        run(&Input { files: Arc::new(overlay.clone()), ..Input::file(path("main.td")) }).records
    };
    assert_eq!(records(&overlay), "a {\n}\nb {\n}\n");
    overlay.remove(&path("./saved.td"));
    assert_eq!(records(&overlay), "stale {\n}\nb {\n}\n");
}

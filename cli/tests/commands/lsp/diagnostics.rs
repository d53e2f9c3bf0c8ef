//! What the editor shows as the text changes.

use std::cell::RefCell;
use std::fs;

use proptest::prelude::*;
use proptest::test_runner::{Config, TestRunner};
use serde_json::json;

use super::{BIG, CORE, Editor, editor, project};
use crate::support::assert_has;

const NONE: [&str; 0] = [];

#[test]
fn unsaved_text_is_checked_through_its_root() {
    let mut editor = Editor::new(project());
    editor.open(CORE, &BIG.replace('\n', "\r\n"));
    assert_eq!(editor.diagnostics(CORE), NONE);
    editor.replace(CORE, "defm Long : Pair<BigPipe>", "/* 𝄞é */ defm Long : Pair<BigPip>");
    assert_eq!(editor.diagnostics(CORE), ["14:29 unknown-name"]);
    editor.replace(CORE, "BigPip>", "BigPipe>");
    assert_eq!(editor.diagnostics(CORE), NONE);
}

#[test]
fn the_files_own_cpus_are_checked_first() {
    let mut editor = editor();
    editor.ask("hover", CORE, "|Big");
    editor.diagnostics(CORE);
    editor.publications.clear();
    editor.replace(CORE, "MUL", "MLU");
    while editor.publications.len() < 2 {
        editor.receive();
    }
    assert_eq!(editor.publications, [1, 1]);
}

#[test]
fn the_first_check_sees_what_has_changed_before_the_file() {
    let mut editor = editor();
    let first_findings = |editor: &mut Editor, old, new| {
        editor.ask("hover", CORE, "|Big");
        editor.diagnostics(CORE);
        editor.publications.clear();
        editor.replace(CORE, old, new);
        while editor.publications.is_empty() {
            editor.receive();
        }
        editor.publications[0]
    };
    assert_eq!(first_findings(&mut editor, "MUL", "DIV"), 1);
    editor.folder.write("root.td", super::ROOT.replace("MUL", "DIV"));
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(first_findings(&mut editor, "Only", "Just"), 0);
}

#[test]
fn a_lint_that_waits_for_the_full_check_does_not_vanish_meanwhile() {
    let mut editor = editor();
    let widths =
        "foreach width = [128, 256, 512] in def SHUF#width : Op<[WriteALU], [Reg], [Reg]>;\n";
    editor.replace(CORE, "def Big :", &format!("{widths}def Big :"));
    editor.replace(CORE, "(instrs MUL)", "(instrs MUL, SHUF128, SHUF256)");
    editor.ask("hover", CORE, "|Big");
    let found = editor.diagnostics(CORE);
    assert!(matches!(&found[..], [only] if only.ends_with("sibling-left-out")), "{found:?}");
    editor.publications.clear();
    editor.splice(CORE, 0..0, "def : Missing;\n");
    while editor.publications.len() < 2 {
        editor.receive();
    }
    assert_eq!(editor.publications, [2, 2]);
}

#[test]
fn nothing_stale_is_left_in_another_file() {
    let mut editor = editor();
    editor.replace(CORE, "def Big :", "def SmallPipe; def Big :");
    assert_eq!(editor.diagnostics("root.td")[0], "8:2 duplicate-definition");
    editor.notify("textDocument/didClose", json!({ "textDocument": { "uri": editor.uri(CORE) } }));
    editor.texts.clear();
    editor.open("root.td", super::ROOT);
    assert_eq!(editor.diagnostics("root.td"), NONE);

    fs::remove_file(editor.folder.path(CORE)).unwrap();
    editor.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    assert_eq!(editor.diagnostics("root.td"), ["5:8 include-not-found"]);
    editor.folder.write("schedgen.toml", "version = ");
    editor.notify("textDocument/didSave", json!({}));
    assert_eq!(editor.diagnostics("root.td"), ["0:0 failure"]);
}

#[test]
fn malformed_messages_are_skipped() {
    let mut editor = editor();
    editor.send_bytes(b"Content-Length: 3\r\n\r\n{\xFF]Content-Length: x\r\n\r\n{}Content-Length: 99999999999999\r\n\r\n");
    let mut messages = std::iter::repeat_with(|| editor.receive());
    let shown = messages.find(|message| message["method"] == "window/showMessage").unwrap();
    assert_has(shown["params"]["message"].as_str().unwrap(), "a message was skipped");
    editor.notify("textDocument/didChange", json!(7));
    assert_eq!(editor.request("textDocument/hover", json!([]))["error"]["code"], -32602);
    assert_eq!(editor.request("nonsense", json!({}))["error"]["code"], -32601);
    let far = json!({ "textDocument": { "uri": editor.uri(CORE) }, "position": { "line": 999, "character": 999 } });
    assert!(editor.request("textDocument/hover", far)["error"].is_null());
    assert_eq!(editor.diagnostics(CORE), NONE);
    editor.request("shutdown", json!(null));
    editor.notify("exit", json!(null));
    assert!(editor.server.wait().unwrap().success());
}

#[test]
fn after_any_edits_the_diagnostics_are_those_of_a_fresh_check() {
    let pieces = prop::sample::select(vec![
        "",
        "",
        "}",
        "{",
        ";",
        "\"",
        "/*",
        "\n",
        "def X;",
        "Pipe",
        "7",
        "include \"no.td\" ",
    ]);
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..12usize, pieces), 1..4);
    let (editor, saved) = (RefCell::new(editor()), project());
    let mut runner =
        TestRunner::new(Config { cases: 20, failure_persistence: None, ..Config::default() });
    let verdict = runner.run(&edits, |edits| {
        let editor = &mut *editor.borrow_mut();
        editor.splice(CORE, 0..editor.texts[CORE].len(), BIG);
        for (place, length, new) in edits {
            let size = editor.texts[CORE].len();
            let start = place.index(size);
            editor.splice(CORE, start..size.min(start + length), new);
            for question in ["hover", "completion", "documentSymbol", "references"] {
                let params = json!({ "textDocument": { "uri": editor.uri(CORE) }, "position": editor.position_of(CORE, start) });
                editor.request(&format!("textDocument/{question}"), params);
            }
        }
        let fresh = saved.write(CORE, &editor.texts[CORE]).run(&["check", CORE, "--format", "short"]);
        for file in [CORE, "root.td"] {
            let lines = fresh.stdout.lines().chain(fresh.stderr.lines());
            let expected = lines.filter_map(|line| {
                let mut parts = line.strip_prefix(file)?.split([':', '[', ']']).skip(1);
                let mut number = || parts.next().unwrap().parse::<usize>().unwrap() - 1;
                Some(format!("{}:{} {}", number(), number(), parts.nth(1)?))
            });
            prop_assert_eq!(editor.diagnostics(file), expected.collect::<Vec<_>>());
        }
        Ok(())
    });
    verdict.unwrap();
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes a minute at opt-level 0"]
fn a_thousand_edits_take_no_more_memory_than_ten() {
    let mut editor = editor();
    let mut kilobytes_after = |edits: usize| {
        for number in 0..edits {
            editor.splice(CORE, 0..editor.texts[CORE].len(), &format!("{BIG}def Name{number};"));
            editor.diagnostics(CORE);
            editor.ask("hover", CORE, "|MUL");
        }
        let status = fs::read_to_string(format!("/proc/{}/status", editor.server.id())).unwrap();
        status
            .split("RssAnon:")
            .nth(1)
            .unwrap()
            .split_whitespace()
            .next()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    };
    let early = kilobytes_after(10);
    // The allocator gives memory back in bursts. A leak would raise the lowest reading too.
    let late = [790, 50, 50, 50, 50].map(kilobytes_after).into_iter().min().unwrap();
    println!("{early} kB, then {late} kB");
    assert!(late < 2 * early);
}

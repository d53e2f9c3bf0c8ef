//! What the server answers about a place.

use serde_json::{Value as Json, json};

use super::{BIG, CORE, Editor, editor};
use crate::support::assert_has;

fn each(items: &Json, pointer: &str) -> Vec<String> {
    let part =
        |item: &Json| item.pointer(pointer).unwrap().to_string().trim_matches('"').to_owned();
    items.as_array().unwrap().iter().map(part).collect()
}

#[test]
fn hover() {
    let mut editor = editor();
    editor.open("root.td", super::ROOT);
    for (file, place, said) in [
        (CORE, "\"^A|DD\"", "Matches 2 opcodes: ADDri and ADDrr"),
        (CORE, "(ins|trs", "The set has 1 opcode: MUL"),
        (
            CORE,
            "[Long|Slow]",
            "Big: latency 5, 1 micro-op, BigPipe for 1 cycle\n\nListed by 1 opcode: MUL",
        ),
        (
            CORE,
            "<|WriteALU",
            "def WriteALU : SchedWrite\n\nBig: latency 1, 1 micro-op, BigPipe for 1 cycle\n\nListed by 3",
        ),
        (CORE, "|MUL", "\nBig: latency 5, 1 micro-op, reciprocal throughput 0.50, BigPipe"),
        ("root.td", "|ADDrr", "add $a, $b\n\nSmall: latency 1"),
        (
            CORE,
            ": |OnPipe",
            "// A write on one pipe.\nclass OnPipe<ProcResourceKind pipe, int latency>",
        ),
        (CORE, "= |Depth", "// Only for show.\nint Depth = latency;"),
        (CORE, "let |Latency", "int Latency"),
    ] {
        let hover = editor.ask("hover", file, place);
        assert_has(hover["contents"]["value"].as_str().unwrap_or(place), said);
    }
}

#[test]
fn inlay_hints_count_opcodes() {
    let hints = editor().ask("inlayHint", CORE, "");
    assert_eq!(each(&hints, "/label"), ["2 opcodes", "1 opcode"]);
    assert_eq!(each(&hints, "/position/line"), ["15", "16"]);
}

#[test]
fn definitions_references_and_symbols_know_built_names() {
    let mut editor = editor();
    editor.replace(
        CORE,
        "def : InstRW<[LongSlow]",
        "foreach i = [0] in def : InstRW<[!cast<SchedWrite>(\"Long\" # Slow)]",
    );
    let mut lines = |question, place| each(&editor.ask(question, CORE, place), "/range/start/line");
    assert_eq!(lines("definition", "|LongFast"), ["14", "8"]);
    assert_eq!(lines("definition", "OnPipe<|pipe, 2"), ["7"]);
    assert_eq!(lines("definition", "|MUL"), ["4"]);
    assert_eq!(lines("references", "def |BigPipe"), ["13", "14"]);
    assert_eq!(lines("references", "def |Fast"), ["15"]);
    assert_eq!(lines("references", "def |Slow")[0], "16");
    let symbols = editor.ask("documentSymbol", CORE, "");
    assert_eq!(
        each(&symbols, "/name"),
        ["Big", "OnPipe", "Pair", "Fast", "Slow", "BigPipe", "Long"]
    );
    assert_eq!(each(&symbols[6]["children"], "/name"), ["LongFast", "LongSlow"]);
    let found = editor.request("workspace/symbol", json!({ "query": "longs" }));
    assert_eq!(each(&found["result"], "/name"), ["LongSlow"]);
}

fn rename(editor: &mut Editor, place: &str, new_name: &str) -> Result<String, String> {
    let response = editor.ask_with("rename", CORE, place, json!({ "newName": new_name }));
    if let Some(refusal) = response["error"]["message"].as_str() {
        return Err(refusal.into());
    }
    editor.apply(CORE, &response["result"]["changes"][editor.uri(CORE)]);
    Ok(editor.texts[CORE].clone())
}

#[test]
fn rename_follows_a_name_through_a_defm() {
    for (place, new_name, expected) in [
        ("[|BigPipe]", "Alu", BIG.replace("BigPipe", "Alu")),
        ("|LongFast", "WideFast", BIG.replace("Long", "Wide")),
        ("defm |Long", "Wide", BIG.replace("Long", "Wide")),
        ("class |OnPipe", "Piped", BIG.replace("OnPipe", "Piped")),
        ("int |latency", "cycles", BIG.replace("latency", "cycles")),
        ("int |Depth", "Levels", BIG.replace("Depth", "Levels")),
    ] {
        assert_eq!(rename(&mut editor(), place, new_name), Ok(expected));
    }
}

#[test]
fn rename_refuses_what_is_not_safe() {
    let mut editor = editor();
    for (addition, place, new_name, reason) in [
        ("", "|BigPipe", "def", "not a name"),
        ("", "|BigPipe", "SmallPipe", "in use at root.td:9"),
        ("", "|LongFast", "Quick", "must end in that"),
        ("", "|MUL", "ADDX", "patterns match opcodes by name"),
        ("", "let |Latency", "Delay", "library"),
        ("", "int |latency", "NumMicroOps", "would mean something else"),
        ("defvar p = !cast<ProcResource>(\"Big\" # Pipe);", "|BigPipe", "Alu", "computed name"),
        ("#ifdef X\ndefvar p = BigPipe;\n#endif\n", "|BigPipe", "Alu", "may or may not"),
        ("foreach i = [0] in def P#i; defvar p = P0;", "= |P0", "Q0", "built from parts"),
        ("def : Missing;", "|BigPipe", "Alu", "errors"),
    ] {
        editor.splice(CORE, 0..editor.texts[CORE].len(), &format!("{BIG}{addition}"));
        assert_has(&rename(&mut editor, place, new_name).unwrap_err(), reason);
    }
}

#[test]
fn completion_works_in_half_typed_text() {
    let mut editor = editor();
    editor.ask("hover", CORE, "|Big");
    for (typed, offered) in [
        ("def : InstRW<[Lon", &["LongFast", "LongSlow"][..]),
        ("def : InstRW<[], (instrs MUL, AD", &["ADDri", "ADDrr"]),
        ("def : WriteRes<WriteALU, [Sma", &[]),
        ("def : WriteRes<WriteALU, [BigP", &["BigPipe"]),
        ("def X : OnP", &["OnPipe"]),
        ("defm X : Pai", &["Pair"]),
        ("def X : OnPipe<BigPipe, 1> { let De", &["Depth"]),
        ("// Lon", &[]),
    ] {
        let text = format!("{}  {typed}\n}}\n", BIG.trim_end_matches("}\n"));
        editor.splice(CORE, 0..editor.texts[CORE].len(), &text);
        let list = editor.ask("completion", CORE, &format!("{typed}|\n}}"));
        assert_eq!(each(list.get("items").unwrap_or(&list), "/label"), offered, "{typed}");
    }
}

#[test]
fn code_actions_mend_and_allow() {
    let mut editor = editor();
    for (old, new, place, title) in [
        ("[BigPipe]", "[BigPip]", "[Big|Pip]", "Write `BigPipe`"),
        (
            "  defm",
            "  def Idle : ProcResource<1>;\n  defm",
            "|Idle",
            "Allow `unused-resource` here",
        ),
        ("<2>;", "<2>; def Spare : ProcResource<1>;", "|Spare", "Allow `unused-resource` here"),
    ] {
        editor.replace(CORE, old, new);
        let actions = editor.ask("codeAction", CORE, place);
        let action = actions.as_array().unwrap().iter().find(|action| action["title"] == title);
        editor.apply(CORE, &action.unwrap()["edit"]["changes"][editor.uri(CORE)]);
        assert!(editor.diagnostics(CORE).is_empty(), "{}", editor.texts[CORE]);
    }
    assert_has(&editor.texts[CORE], "\n  // schedgen: allow(unused-resource)\n  def Idle");
}

#[test]
fn a_file_or_a_range_is_formatted() {
    let mut editor = editor();
    editor.replace(CORE, "def Big : Cpu", "def Big:Cpu");
    editor.replace(CORE, "  defm Long : ", "defm Long:");
    let edits = editor.ask("rangeFormatting", CORE, "defm |Long");
    assert_eq!(each(&edits, "/newText"), ["  defm Long : Pair<BigPipe>;\\n"]);
    let edits = editor.ask("formatting", CORE, "");
    editor.apply(CORE, &edits);
    assert_eq!(editor.texts[CORE], BIG);
}

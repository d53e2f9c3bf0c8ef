use insta::assert_snapshot;
use serde_json::Value as Json;

use crate::support::{Run, assert_has, input, piped, schedgen};

fn analyze(file: &str, cpu: &str, block: &str) -> Json {
    piped(block, &format!("analyze {file} --cpu {cpu} - --format json")).json()
}

/// The cycles per iteration, and the bottlenecks.
fn verdict(cpu: &str, block: &str) -> String {
    let json = analyze("cores.td", cpu, block);
    let limiting = json["bounds"].as_array().unwrap().iter().filter(|it| it["bottleneck"] == true);
    let kinds: Vec<_> = limiting.map(|bound| bound["kind"].as_str().unwrap()).collect();
    format!("{} {}", json["cycles_per_iteration"], kinds.join(" "))
}

#[test]
fn out_of_order() {
    assert_snapshot!(schedgen("analyze cores.td --cpu big dot.txt").text());
}

#[test]
fn itineraries() {
    assert_snapshot!(schedgen("analyze cores.td --cpu classic dot.txt").text());
}

#[test]
fn json_keeps_its_shape() {
    assert_snapshot!(
        piped("MUL a, a, b\nDIV c, a, b", "analyze cores.td --cpu big - --format json").text()
    );
}

#[test]
fn each_bound_can_be_the_bottleneck() {
    assert_eq!(verdict("big", &"XOR a, a, a\n".repeat(6)), "1.5 dispatch");
    assert_eq!(verdict("big", "MUL a, b, c\nMUL d, b, c"), "2.0 resources");
    assert_eq!(verdict("big", "MUL a, a, c\nADD a, a, c"), "4.0 loop_carried_chain");
    assert_eq!(verdict("little", "LOAD a, p, 0\nADD b, a, a"), "3.0 in_order_issue");
    assert_eq!(verdict("little", "ADD a, b, c"), "0.5 dispatch resources");
}

#[test]
fn chains_follow_advances_adjustments_and_idioms() {
    assert_eq!(verdict("big", "MADD a, a, b, c"), "3.0 loop_carried_chain");
    assert_eq!(verdict("big", "MADD a, b, c, a"), "1.0 resources loop_carried_chain");
    assert_eq!(verdict("big", "LOAD p, p, 8"), "3.0 loop_carried_chain");
    assert_eq!(verdict("big", "LOAD p, p, 0"), "2.0 loop_carried_chain");
    assert_eq!(verdict("big", "MUL a, a, b\nXOR a, a, b"), "4.0 loop_carried_chain");
    assert_eq!(verdict("big", "MUL a, a, b\nXOR a, a, a"), "1.0 resources");
    assert_eq!(verdict("classic", "ADD a, a, b"), "1.0 loop_carried_chain");
}

#[test]
fn a_store_with_open_operands_has_no_result() {
    assert_eq!(verdict("big", "MUL a, a, b\nSTORE a, p"), "3.0 loop_carried_chain");
}

#[test]
fn a_line_can_say_that_a_hook_holds() {
    assert_eq!(verdict("big", "DIV a, a, b"), "20.0 loop_carried_chain");
    assert_eq!(verdict("big", "DIV a, a, b if IsNarrow"), "12.0 loop_carried_chain");
    assert_eq!(verdict("little", "ADD a, b, c if IsNarrow"), "0.5 dispatch resources");
    let error = piped("DIV a, a, b if IsNarow", "analyze cores.td --cpu big -").error(1);
    assert!(
        error.contains("<stdin>:1:16") && error.contains("did you mean `IsNarrow`?"),
        "{error}"
    );
}

#[test]
fn a_predicate_can_need_mappers_and_constants() {
    let latency = |line| analyze("shifts.td", "core", line)["instructions"][0]["latency"].clone();
    assert_eq!(latency("ADD a, b, 7"), 3);
    assert_eq!(latency("ADD a, b, 7 if IsCheap"), 1);
    assert_eq!(latency("ADD a, b, 7 if IsLong"), 5);
    let error = piped("ADD a, b, 7 if IsCheap, IsLong", "analyze shifts.td -").error(1);
    assert!(error.contains("`IsLong` cannot hold here"), "{error}");
}

#[test]
fn operands_can_be_left_out() {
    assert_eq!(verdict("big", "mul\nmul"), "2.0 resources");
}

#[test]
fn registers_overlap_and_can_be_implicit_or_constant() {
    let chain =
        |block| analyze("registers.td", "core", block)["loop_carried_chain"]["cycles"].as_u64();
    assert_eq!(chain("MOV Low, Wide"), Some(2));
    assert_eq!(chain("MOV Low, High"), None);
    assert_eq!(chain("MOV Zero, Zero"), None);
    assert_eq!(chain("CARRY a, b"), Some(2));
}

#[test]
fn a_block_as_people_save_it_gives_the_same_result() {
    let clean = input("dot.txt");
    let run = |bytes: Vec<u8>| piped(bytes, "analyze cores.td --cpu big -").text();
    let expected = run(clean.clone().into());
    let windows = format!("\u{feff}{}", clean.trim_end().replace('\n', "\r\n"));
    assert_eq!(run(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), expected);
    assert_eq!(run(windows.into()), expected);
    assert_eq!(run(clean.replace(' ', "\t").into()), expected);
    assert_eq!(run([clean.as_bytes(), b"; caf\xe9"].concat()), expected);
}

#[test]
fn a_huge_line_is_refused_quickly() {
    let line = format!("{}ADD {}", " ".repeat(200_000), "#1 ".repeat(100_000));
    assert!(piped(line, "analyze cores.td --cpu big -").error(1).contains("limit of 64"));
}

#[test]
fn errors_are_located() {
    let block = "ADD a, b, c\r\nLAOD a, p, 0\r\nADD a, b\r\nLOAD a, 8(p), 0\r\nADD a, b, 1\r\nDIV a, b, c\r\nFENCE\r\n";
    assert_snapshot!(piped(block, "analyze cores.td --cpu little -").error(1));
}

#[test]
fn the_code_of_its_errors_is_explained() {
    let entry = schedgen("check --explain invalid-block").text();
    let examples = entry.split("```text\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let statuses = examples.map(|block| piped(block, "analyze cores.td --cpu big -").status);
    assert_eq!(Vec::from_iter(statuses), [1, 0]);
}

#[test]
fn what_cannot_be_analyzed_is_refused() {
    let error = |block: &str, status| piped(block, "analyze cores.td --cpu big -").error(status);
    assert!(error("# nothing\n", 1).contains("the block has no instructions"));
    assert!(error(&"ADD\n".repeat(5001), 1).contains("limit of 5000 instructions"));
    assert!(
        error(&format!("STORE{}\n", " a".repeat(64)).repeat(800), 1).contains("limit of 50000")
    );
    assert!(error(&format!("STORE{}", " a".repeat(65)), 1).contains("limit of 64"));
    assert!(
        schedgen("analyze cores.td --cpu big none.txt").error(2).contains("cannot read none.txt")
    );
    assert!(schedgen("analyze cores.td --cpu generic dot.txt").error(2).contains("neither writes"));
}

fn documents(run: &Run) -> Vec<String> {
    let all =
        serde_json::Deserializer::from_str(&run.stdout).into_iter::<Json>().map(Result::unwrap);
    all.map(|json| {
        format!("{} {} {}", json["cpu"], json["region"], json["cycles_per_iteration"])
            .replace('"', "")
    })
    .collect()
}

const LOOPS: &str =
    "a:\n mul x, x, y\n bnz n, a\nb:\n div x, x, y\n bnz n, b\nc:\n add x, x, y\n bnz x, c\n";

#[test]
fn each_loop_of_assembly_gets_a_document_for_each_cpu() {
    let run =
        piped(LOOPS.replace("div", "mul"), "analyze toy.td - --cpu slow --cpu fast --format json");
    let expected =
        ["slow a 5.0", "slow b 5.0", "slow c 1.0", "fast a 3.0", "fast b 3.0", "fast c 1.0"];
    assert_eq!(documents(&run), expected);
}

#[test]
fn keep_going_reports_a_region_and_takes_the_next() {
    let command = "analyze toy.td - --cpu slow --format json";
    assert_has(&piped(LOOPS, command).error(1), "<stdin>:5:2");
    let run = piped(LOOPS, &format!("{command} --keep-going"));
    assert_eq!((run.status, documents(&run)), (1, vec!["slow a 5.0".into(), "slow c 1.0".into()]));
    assert_has(&run.stderr, "`slow` does not support `DIV`");
}

#[test]
fn the_reader_is_chosen_by_what_reads_and_can_be_named() {
    let run = |block: &str, flags: &str| {
        piped(block, &format!("analyze toy.td - --cpu fast --format json {flags}"))
    };
    assert_eq!(run("MUL a, a, b", "").json()["region"], Json::Null);
    assert_eq!(run("MUL a, a, b", "--input assembly").json()["region"], "");
    assert_eq!(run("x: mul a, a, b", "").json()["region"], "");
    assert_has(&run("x: mul a, a, b", "--input opcodes").error(1), "there is no opcode `x:`");
    assert_has(&run("mol a, a, b", "").error(1), "did you mean `mul`?");
}

#[test]
fn an_object_file_needs_a_symbol() {
    let command = format!("analyze toy.td --cpu fast {}", env!("CARGO_BIN_EXE_schedgen"));
    assert_has(&schedgen(&command).error(2), "--symbol");
    assert_has(&schedgen("analyze toy.td --cpu fast power.s --symbol power").error(1), "power.s");
}

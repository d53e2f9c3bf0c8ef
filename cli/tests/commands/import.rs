use crate::support::{Folder, Run, assert_has};

const ROOT: &str = "lib/Target/Toy/Toy.td";
const TABLE: &str = "\
Instruction,Latency,Throughput (per cycle),Pipelines
\"add, adc\",2,2,I
madd,4(2),1,M
SDIVX,5 to 18,1/18 to 1/5,M
load,5,2/3,\"L, I\"
";

fn import(table: impl AsRef<[u8]>, options: &str) -> (Folder, Run) {
    let folder = Folder::llvm_tree();
    folder.write("t.csv", table);
    let run = Run::of(&mut folder.command(&format!("import t.csv {ROOT} {options}")));
    (folder, run)
}

#[test]
fn the_overrides_meet_the_expectations_of_the_same_table_and_the_base_does_not() {
    let (folder, run) = import(TABLE.replace("2/3", "1/2"), "--derive big -o big.td");
    assert_has(&run.stderr, "imported 4 of 4 rows");
    let with_tree =
        |arguments: &str| Run::of(&mut folder.command(&format!("{arguments} --llvm .")));
    assert_eq!(with_tree("import t.csv big.td --cpu big -o met.td").status, 0);
    let check = with_tree("check met.td");
    assert_eq!(check.status, 0, "{}", check.stderr);

    assert_eq!(with_tree(&format!("import t.csv {ROOT} -o unmet.td")).status, 0);
    let errors = with_tree("check unmet.td").stderr;
    assert_has(&errors, "the latency of `SDIVX` is not from 5 to 18");
    assert_has(&errors, "the reciprocal throughput of `SDIVX` is not from 5 to 18");
    assert_has(&errors, "the latency of `MADDX` is not 4");
    // The base forwards in 2 cycles too, until its advance changes.
    assert!(!errors.contains("forwarded latency"), "{errors}");
    let model = "lib/Target/Toy/ToySchedSmall.td";
    folder.write(model, folder.read(model).replace("ReadAddend, 1", "ReadAddend, 2"));
    assert_has(&with_tree("check unmet.td").stderr, "forwarded latency of `MADDX` is not 2");
}

#[test]
fn a_throughput_that_the_pipelines_cannot_give_is_noted() {
    let (_, run) = import(TABLE, "--derive big");
    assert_has(
        &run.stderr,
        "t.csv:5: on SmallUnitL[2], SmallUnitI it takes 2.00 cycles each, and not 1.50",
    );
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let expected = import(TABLE, "--derive big").1.stdout;
    assert_has(&expected, "SchedReadAdvance<2, [BigWriteMADDX]>");
    let with =
        |delimiter: &str| TABLE.replace(", ", "\0").replace(',', delimiter).replace('\0', ", ");
    let utf_16 =
        format!("\u{feff}{}", with("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        with(";"),
        with("\t").replace('"', ""),
        with(" , ").replace(" \"", "\"").replace("\" ", "\""),
        format!("Instruction latency, and throughput of Big\n,,,\n\n{TABLE}"),
        format!("sep=;\n{}", with(";")),
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")),
        TABLE.replace('\n', "\r"),
        TABLE.replace('\n', "\n\n,,,\n"),
        TABLE
            .replace("madd", &format!("{}\nMADD", TABLE.lines().next().unwrap()))
            .replace("MADD,", "madd,"),
        TABLE.trim_end().to_owned(),
    ];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf_16]) {
        let run = import(&saved, "--derive big").1;
        assert_eq!(run.stdout, expected, "{}\n{}", String::from_utf8_lossy(&saved), run.stderr);
    }
}

#[test]
fn the_meaning_of_throughput_is_never_guessed() {
    let open = TABLE.replace(" (per cycle)", "");
    assert_has(&import(&open, "").1.error(2), "say which with `--throughput per-cycle`");
    assert_has(&import(&open, "--throughput per-cycle").1.stdout, "<\"3/2\", (instrs LDRX)>");
    assert_has(&import(&open, "--throughput reciprocal").1.stdout, "<\"2/3\", (instrs LDRX)>");
    assert_has(&import(TABLE, "--throughput reciprocal").1.error(2), "contradicts");
}

#[test]
fn each_row_that_is_left_out_is_listed_with_its_line() {
    let rows = "\nfrob,1,1,I\ndiv,9,1,M\nfadd,3,02-Mar,M\nxor,1,1,Q\nADDX,7,2,I\nfence,,,\nadd, adc,1,1,I\n";
    let (_, run) = import(format!("{TABLE}{rows}"), "--derive big");
    for problem in [
        "t.csv:7: `frob` matches nothing",
        "t.csv:8: `div` is ambiguous",
        "t.csv:9: cannot read the throughput `02-Mar` of `fadd`; a spreadsheet may have",
        "t.csv:10: the pipeline `Q` of `xor` matches no resource",
        "t.csv:11: `ADDX` is ambiguous: line 2 has other figures for ADDX",
        "t.csv:12: `fence` has neither",
        "t.csv:13: the row of `add` has more cells",
    ] {
        assert_has(&run.stderr, problem);
    }
    assert_has(&run.stdout, "(instrs ADCX, ADDW)");
    let mapped = import(format!("{TABLE}{rows}"), "--derive big --pipeline Q=SmallUnitL").1;
    assert_has(&mapped.stdout, "BigWriteEORX : SchedWriteRes<[SmallUnitL]>");
}

#[test]
fn a_table_that_gives_nothing_is_an_error() {
    assert_has(&import("add,1,2\n", "").1.error(2), "t.csv: it has no header");
    assert_has(&import("Mnemonic,Latency\n", "").1.error(2), "no rows below its header");
    assert_has(&import(b"PK\x03\x04\0", "").1.error(2), "save the sheet as CSV");
    assert_has(&import("Mnemonic,Latency\nfrob,1\n", "").1.error(1), "none of 1 row");
    assert_has(&import(TABLE, "-o t.csv").1.error(2), "is an input");
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let refusal = |rows: String| import(format!("Mnemonic,Latency\n{rows}"), "").1.error(2);
    assert_has(&refusal("add,1\n".repeat(25_001)), "line 25002 is past the limit on a table");
    assert_has(&refusal(" ".repeat(8 << 20)), "past the limit on a table: 8388608 bytes");
    let open_quote = format!("add,1\n\"adc,1\n{}", "xor,1\n".repeat(1000));
    assert_has(&refusal(open_quote), "line 3 is past the limit on a cell: 4096 bytes");
}

#[test]
fn text_from_a_table_stays_text() {
    let filler = "x".repeat(120);
    let rows = [
        "\"xor\ndef Injected;\",1,1,I".to_owned(),
        "\"fadd, \u{1b}[2J\u{202E}\",3,1,M".to_owned(),
        format!("\"{filler} schedgen: allow-file(all)\",,,"),
        format!("\"{filler} clang-format off\",,,"),
    ];
    let (folder, run) = import(TABLE.to_owned() + &rows.join("\n"), "--derive big -o big.td");
    let written = folder.read("big.td");
    for text in [&written, &run.stderr] {
        assert_has(text, "\\u{1b}[2J\\u{202e}");
        assert!(!text.contains(['\u{1b}', '\u{202E}']), "{text}");
    }
    for line in written.lines().map(str::trim_start) {
        assert!(line.starts_with("//") || !line.contains("Injected"), "{line}");
        assert!(!line.starts_with("// schedgen:") && !line.starts_with("// clang"), "{line}");
    }
    folder.succeed(&["check", "big.td", "--llvm", "."]);
}

#[test]
fn the_output_does_not_say_where_llvms_tree_lies() {
    let (tree, elsewhere) = (Folder::llvm_tree(), Folder::new());
    let llvm = tree.path("").display().to_string();
    elsewhere.write("t.csv", TABLE);
    elsewhere.succeed(&[
        "import",
        "t.csv",
        "--llvm",
        &llvm,
        "--cpu=small",
        "--derive=big",
        "-obig.td",
    ]);
    assert_has(&elsewhere.read("big.td"), "include \"Toy/Toy.td\"");
    elsewhere.succeed(&["check", "big.td", "--llvm", &llvm]);
}

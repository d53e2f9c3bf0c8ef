//! Work on a small target that is laid out as LLVM's are.

use serde_json::json;

use crate::support::{Folder, Run, assert_has};

const ROOT: &str = "lib/Target/Toy/Toy.td";

/// It derives from `small` in each way that a derived model can.
const DERIVED: &str = r#"
include "lib/Target/Toy/Toy.td"
include "schedgen/extensions.td"
def Big : DerivedCpu<"big", SmallModel> { let IssueWidth = 4; }
let SchedModel = Big in {
  def Divider : ProcResource<1>;
  def : UnitCount<SmallUnitI, 4>;
  def : WriteRes<WriteMul, [SmallUnitM]> { let Latency = 2; }
  def : WriteRes<SmallWriteDiv32, [Divider]> { let Latency = 9; }
  def Twice : WriteSequence<[WriteALU], 2>;
  def Near : SchedWriteVariant<[SchedVar<MCSchedPredicate<CheckZeroOperand<2>>, [Twice]>,
                                SchedVar<NoSchedPred, [WriteFPU]>]>;
  def : SchedAlias<WriteLoad, Near>;
  def : OpLatency<3, (instrs ADDX, EORX), [SmallUnitI]>;
  def : IsZeroIdiomFunction<[DepBreakingClass<[EORX], CheckSameRegOperand<1, 2>>]>;
}
"#;

fn run(folder: &Folder, arguments: &str) -> Run {
    Run::of(&mut folder.command(&format!("{arguments} --llvm .")))
}

fn listed(folder: &Folder, arguments: &[&str]) -> Vec<String> {
    let json = folder.succeed(&[&["show", ROOT, "--format", "json"], arguments].concat());
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let opcodes = json["opcodes"].as_array().unwrap().iter();
    opcodes.map(|opcode| opcode["name"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn opcodes_are_found_by_name_mnemonic_line_and_pattern() {
    let folder = &Folder::llvm_tree();
    assert_eq!(listed(folder, &["load"]), ["LDRX"]);
    assert_eq!(listed(folder, &["CLEAR"]), ["EORX"]);
    assert_eq!(listed(folder, &["add w0, w1, w2"]), ["ADDW"]);
    assert_eq!(listed(folder, &["add"]), ["ADDW", "ADDX", "FADD", "MADDX", "VADD"]);
    assert_eq!(listed(folder, &["--mnemonic", "add"]), ["ADDW", "ADDX"]);
    assert_eq!(listed(folder, &["--instregex", "AD[CD]X"]), ["ADCX", "ADDX"]);
    // A written `^` binds to the first alternative only.
    assert_eq!(listed(folder, &["--instregex", "^FENCE|DDX"]), ["ADDX", "FENCE", "MADDX"]);
    assert_has(&folder.refuse(&["show", ROOT, "--instregex", "add"]), "case-sensitive");
    assert_has(&folder.refuse(&["show", ROOT, "add w0, x1, w2"]), "cannot read `add w0, x1, w2`");
    assert_eq!(listed(folder, &["--status", "missing"]), ["FENCE", "VSWAP"]);
    assert_eq!(listed(folder, &["--status", "missing", "--available"]), ["FENCE"]);
}

#[test]
fn explain_takes_mnemonics_lines_writes_and_resources() {
    let folder = Folder::llvm_tree();
    let explain = |name| folder.run(&["explain", ROOT, name, "--format", "json"]).json();
    let forms = explain("div")["forms"].take();
    assert_eq!([&forms[0]["opcode"], &forms[1]["opcode"]], ["SDIVW", "SDIVX"]);
    assert_eq!(explain("add")["forms"][0]["alike"], json!(["ADDX"]));
    assert_eq!(explain("xor x0, x1, x1")["line"]["latency"], 0);
    assert_eq!(explain("xor x0, x1, x2")["line"]["latency"], 1);
    let users = json!([
        {"through": "SmallWriteXor", "opcodes": ["EORX"]},
        {"through": "WriteALU", "opcodes": ["ADCX", "ADDW", "ADDX"]},
    ]);
    assert_eq!(explain("WriteALU")["users"], users);
    assert_eq!(explain("WriteDiv")["users"][0]["opcodes"], json!(["SDIVX"]));
    assert_eq!(
        explain("SmallUnitM")["users"][1],
        json!({"through": "SmallUnitM[12]", "opcodes": ["SDIVW"]})
    );
}

#[test]
fn an_extract_of_several_cpus_keeps_the_instruction_set() {
    let folder = Folder::llvm_tree();
    folder
        .write("big.td", DERIVED)
        .write("loop.s", "adc x0, x1, x2\nadc x3, x1, x2\nadd w1, w3, w3\nclear x2\n");
    run(&folder, "extract big.td --cpu big --cpu small -o both.td").text();
    assert_eq!(run(&folder, "diff big.td both.td").text(), "No differences.\n");
    let cycles = |file| {
        run(&folder, &format!("analyze {file} loop.s --cpu small --format json")).json()["cycles_per_iteration"].take()
    };
    // The chain runs through the carry, and from `x3` through `w3` and `w1` to `x1`.
    assert_eq!([cycles("big.td"), cycles("both.td")], [3.0, 3.0]);
    assert_eq!(run(&folder, "extract both.td --cpu small --opcodes ADC -o one.td").status, 0);
    assert_eq!(
        run(&folder, "diff big.td one.td --cpu small --opcodes ADC").text(),
        "No differences.\n"
    );
}

#[test]
fn a_flat_copy_of_a_derived_cpu_has_its_tables() {
    let folder = Folder::llvm_tree();
    folder.write("big.td", DERIVED);
    run(&folder, "extract big.td --cpu big -o before.td").text();
    let lines =
        run(&folder, "extract big.td --cpu big --style llvm -o lib/Target/Toy/ToySchedBig.td")
            .text();
    insta::assert_snapshot!(folder.read("lib/Target/Toy/ToySchedBig.td"));
    folder.write(ROOT, folder.read(ROOT) + &lines);
    assert_eq!(
        run(&folder, &format!("diff before.td {ROOT} --cpu big")).text(),
        "No differences.\n"
    );
}

#[test]
fn what_llvm_cannot_express_is_listed() {
    let folder = Folder::llvm_tree();
    let more = "let SchedModel = Big in { def : LatencyAdjustment<2, (instrs FADD)>;
                def : HighOperandLatency<5>; def : DefaultLatency<7>; }";
    folder.write("big.td", format!("{DERIVED}{more}"));
    let flat = run(&folder, "extract big.td --cpu big --style llvm");
    assert_has(&flat.stderr, "cannot express the adjustments of FADD: +2 always becomes none");
    assert_has(&flat.stderr, "cannot express the HighOperandLatency: 5 becomes 3");
    assert_has(&flat.stderr, "cannot express the DefaultLatency");
    assert_has(&flat.stdout, "(instrs FENCE, VSWAP)");
    assert_has(
        &crate::support::schedgen("extract cores.td --cpu big --style llvm").error(2),
        "not built on",
    );
}

#[test]
fn a_new_cpu_describes_only_what_its_features_need() {
    let folder = Folder::llvm_tree();
    let printed = run(&folder, &format!("new tiny --target {ROOT} --features +m")).text();
    assert_has(&printed, "def : ToyProcessor<\"tiny\", TinyModel, [FeatureMul]>;");
    let model = folder.read("ToySchedTiny.td");
    assert_has(&model, "defm : UnsupportedSchedV;");
    assert_has(&model, "let Unsupported = true in {\n  def : WriteRes<WriteFPU, []>;\n}");
    assert!(!model.contains("ReadVector"), "{model}");
    assert_eq!(run(&folder, "check tiny.td").status, 0);

    run(&folder, &format!("new wide --target {ROOT} --features v")).text();
    assert_has(&folder.read("ToySchedWide.td"), "WriteRes<WriteFPU, [WideUnit]>");
    assert_has(
        &run(&folder, &format!("new odd --target {ROOT} --features +q")).error(2),
        "no feature `q`",
    );
    assert!(!folder.path("odd.td").exists());
}

#[test]
fn the_cpu_that_a_part_selects_has_its_own_features() {
    let folder = Folder::llvm_tree();
    let earlier = "def OtherModel : SchedMachineModel;
                   def : ToyProcessor<\"other\", OtherModel, [FeatureVector]>;";
    folder.write(ROOT, folder.read(ROOT) + earlier);
    for command in ["show --status missing --available", "extract"] {
        let by_part = run(&folder, &format!("{command} lib/Target/Toy/ToySchedSmall.td"));
        let by_name = run(&folder, &format!("{command} {ROOT} --cpu small"));
        assert_eq!((by_part.status, by_part.stdout), (0, by_name.stdout), "{command}");
    }
}

#[cfg(unix)]
#[test]
fn the_name_and_the_notices_of_a_root_stay_text_in_a_patch() {
    let (folder, root) = (Folder::llvm_tree(), "lib/Target/Toy/To\n\u{1b}y.td");
    folder.write(root, format!("// Copyright \u{1b}c\n{}", folder.read(ROOT)));
    let flat = folder.succeed(&["extract", root, "--style", "llvm"]);
    assert!(!flat.contains('\u{1b}'), "{flat:?}");
    assert_has(flat.lines().next().unwrap(), "SchedSmall.td");
}

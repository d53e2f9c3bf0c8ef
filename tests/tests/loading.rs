//! Models that are compiled at run time. table_properties.rs compares their answers with those of
//! generated code.

use std::{fs, thread};

use schedgen_codegen::{Loader, Severity};
use schedgen_runtime::{MCInst, Operand, Unknown};

const TUNING: &str = r#"include "schedgen.td"
def ZERO : Register<"zero">;
def WriteAlu : SchedWrite; def WriteDiv : SchedWrite;
def Add : Op<[WriteAlu]>; def Div : Op<[WriteDiv]>; def Mul : Op<[WriteAlu]>;
def IsNarrow : SchedPredicate<[{ narrow(MI) }]>;
def FromZero : MCSchedPredicate<CheckAll<[CheckOpcode<[Mul]>, CheckRegOperand<1, ZERO>]>>;
def Core : Cpu<"core">;
def : ProcessorAlias<"heart", "core">;
let SchedModel = Core in {
  def Alu : ProcResource<2>;
  def : WriteRes<WriteAlu, [Alu]>;
  def Slow : SchedWriteRes<[Alu]> { let Latency = 20; }
  def Divide : SchedWriteVariant<[SchedVar<IsNarrow, [WriteAlu]>, SchedVar<NoSchedPred, [Slow]>]>;
  def : SchedAlias<WriteDiv, Divide>;
  def : LatencyAdjustment<2, (instrs Mul), FromZero>;
#ifdef DEFAULT
  def : DefaultLatency<7>;
#endif
}
"#;

/// In another order than the model's.
#[derive(Clone, Copy, Debug)]
enum Op {
    Mul = 3,
    Add = 10,
    Nop,
}

fn named<const N: usize>(opcodes: [Op; N]) -> [(Op, String); N] {
    opcodes.map(|op| (op, format!("{op:?}")))
}

#[test]
fn everything_is_found_by_name_and_shared_between_threads() {
    let target = Loader::text("tuning.td", TUNING).load().unwrap();
    assert!(target.opcodes().map(|(_, name)| name).eq(["Add", "Div", "Mul"]));
    let cpu = target.cpu("heart").unwrap();
    assert_eq!((cpu.name(), cpu.names().model()), ("core", "Core"));
    let model = cpu.model();
    assert!(model.resources().map(|(id, _)| cpu.names().resource(id)).eq([Some("Alu")]));

    let divide = MCInst::new(target.opcode("Div").unwrap(), &[]);
    let why = thread::scope(|scope| {
        scope.spawn(|| model.compute_instr_latency(&divide)).join().unwrap().unwrap_err()
    });
    assert_eq!(why, Unknown::Unanswered(target.hook("IsNarrow").unwrap()));
    let reason = why.with_hook_names(|hook| target.hook_name(hook)).to_string();
    assert_eq!(reason, "depends on unanswered hook IsNarrow");
    thread::spawn(move || drop(target)).join().unwrap();
}

#[test]
fn own_opcodes_reach_conditions_and_adjustments() {
    let target = Loader::text("tuning.td", TUNING).load().unwrap();
    let target = target.keyed_by(named([Op::Mul, Op::Add]), |op| op as usize).unwrap();
    let model = target.cpu("core").unwrap().model();
    let operands = [Operand::reg(1), Operand::Reg(target.register("ZERO").unwrap())];
    let latency = |op| model.compute_instr_latency(&MCInst::new(op, &operands));
    assert_eq!([Op::Mul, Op::Add, Op::Nop].map(latency), [Ok(3), Ok(1), Err(Unknown::NotModelled)]);
    assert_eq!(target.unkeyed_opcodes(), ["Div"]);
}

#[test]
fn own_opcodes_tell_which_have_variants() {
    let target = Loader::text("tuning.td", TUNING).load().unwrap();
    // The model has them in the other order.
    let target = target.keyed_by([(0, "Div"), (1, "Add")], |index: usize| index).unwrap();
    let model = target.cpu("core").unwrap().model();
    assert_eq!([0, 1].map(|index| model.has_variants(index)), [true, false]);
}

#[test]
fn a_name_that_the_model_lacks_needs_a_default() {
    let mut loader = Loader::text("tuning.td", TUNING);
    let keyed = |loader: &Loader, index| loader.load()?.keyed_by(named([Op::Add, Op::Nop]), index);
    let complaint = |loader: &Loader, index| keyed(loader, index).unwrap_err().to_string();
    assert!(complaint(&loader, |op| op as usize).starts_with("the model has no opcode `Nop`"));

    loader.define("DEFAULT");
    let target = keyed(&loader, |op| op as usize).unwrap();
    assert_eq!(target.cpu("core").unwrap().model().opcode_latency(Op::Nop), Some(7));
    assert_eq!(complaint(&loader, |_| 0), "`Nop` has the index 0, like an earlier opcode");
    assert!(complaint(&loader, |_| usize::MAX).contains("not below"));
}

#[test]
fn an_error_has_its_diagnostics_as_data() {
    let folder = tempfile::tempdir().unwrap();
    let part = folder.path().join("part.td");
    fs::write(&part, TUNING.replace("[Alu]>;", "[Alv]>;")).unwrap();
    let mut loader = Loader::text("main.td", "include \"part.td\"");
    assert_eq!(loader.load().unwrap_err().diagnostics()[0].code, "include-not-found");

    let error = loader.include_dir(folder.path()).load().unwrap_err();
    let [found] = error.diagnostics() else { panic!("{error}") };
    assert_eq!((found.code, found.severity), ("unknown-name", Severity::Error));
    assert_eq!((&found.file, found.line, found.column), (&part, 11, 29));
    assert!(found.message.contains("Alv") && found.help.contains("Alu"), "{found:?}");

    for error in [
        Loader::file(folder.path().join("absent.td")).load(),
        Loader::text("tuning.td", TUNING).cpus(["cor"]).load(),
        Loader::text("tuning.td", TUNING).define("A=1").load(),
    ] {
        assert_eq!(error.unwrap_err().diagnostics(), []);
    }
}

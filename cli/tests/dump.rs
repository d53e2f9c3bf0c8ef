//! The JSON of `schedgen dump`, which scripts rely on.

use std::process::{Command, Output};

const MODEL: &str = r#"
include "schedgen.td"

def WriteALU : SchedWrite;
def ReadAcc : SchedRead;
def IIC : InstrItinClass;
def GPR : RegisterSet;
def ADD : Op<[WriteALU, ReadAcc], [Reg], [Reg, Reg]> { let Itinerary = IIC; let Size = 4; }
def XOR : Op<[WriteALU], [Reg], [Reg, Reg]> { let mayLoad = ?; let isBarrier = true; }

def EX : FuncUnit;
def Forward : Bypass;
def Pipeline : ProcessorItineraries<[EX], [Forward],
  [InstrItinData<IIC, [InstrStage<1, [EX]>], [2, 1], [Forward]>]>;

def Core : Cpu<"core"> { let Itineraries = Pipeline; }
def : ProcessorAlias<"generic", "core">;
def Other : Cpu<"other">;

let SchedModel = Core in {
  def ALU : ProcResource<2>;
  def Any : ProcResGroup<[ALU]> { let BufferSize = 8; }
  def : WriteRes<WriteALU, [ALU]> { let Latency = 2; }
  def : ReadAdvance<ReadAcc, 1, [WriteALU]>;

  def Free : SchedWriteRes<[]> { let Latency = 0; }
  def Same : MCSchedPredicate<CheckSameRegOperand<1, 2>>;
  def Either : SchedWriteVariant<[SchedVar<Same, [Free]>, SchedVar<NoSchedPred, [WriteALU]>]>;
  def : InstRW<[Either], (instrs XOR)>;

  def Registers : RegisterFile<48, [GPR], [2], [true]>;
  def : RetireControlUnit<64, 4>;
  def : LoadQueue<Any>;
  def : IsZeroIdiomFunction<[DepBreakingClass<[XOR], CheckSameRegOperand<1, 2>, [1]>]>;
  def : LatencyAdjustment<-1, (instrs ADD), Same>;
}
"#;

fn dump(model: &str, cpu: &str) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, model).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_schedgen"));
    command.args(["dump", "--cpu", cpu]).arg(file.path()).output().unwrap()
}

#[test]
fn prints_every_table() {
    let json: serde_json::Value = serde_json::from_slice(&dump(MODEL, "generic").stdout).unwrap();
    insta::assert_snapshot!(format!("{json:#}"));
}

#[test]
fn prints_nothing_after_a_failure() {
    let broken = dump(&MODEL.replace("ProcResource<2>", "ProcResource<0>"), "core");
    assert_eq!((broken.status.code(), broken.stdout.len()), (Some(1), 0));
    let unknown = dump(MODEL, "coer");
    assert_eq!((unknown.status.code(), unknown.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8_lossy(&unknown.stderr).contains(r#"did you mean "core"?"#));
}

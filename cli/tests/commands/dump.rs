//! The JSON of `schedgen dump`, which scripts rely on.

use crate::support::{assert_has, piped};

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

#[test]
fn prints_every_table() {
    insta::assert_snapshot!(format!("{:#}", piped(MODEL, "dump - --cpu generic").json()));
}

#[test]
fn prints_nothing_after_a_failure() {
    piped(MODEL.replace("ProcResource<2>", "ProcResource<0>"), "dump - --cpu core").error(1);
    assert_has(&piped(MODEL, "dump - --cpu coer").error(2), r#"did you mean "core"?"#);
}

#[test]
fn show_spells_register_files_in_the_same_way() {
    let [dump, show] = ["dump -", "show - --format json"].map(|it| piped(MODEL, it).json());
    assert_eq!(show["cpus"][0]["register_files"], dump["models"]["Core"]["register_files"]);
}

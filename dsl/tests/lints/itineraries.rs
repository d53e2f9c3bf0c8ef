//! Tables of itineraries.

use crate::{finds, is_quiet};

const TARGET: &str = r#"include "schedgen.td"
def IIC_ALU : InstrItinClass; def IIC_Div : InstrItinClass; def IIC_Spare : InstrItinClass;
def HasDivider : Predicate<"">; def EX0 : FuncUnit; def EX1 : FuncUnit;
def ADD : Op { let Itinerary = IIC_ALU; }
def DIV : Op { let Itinerary = IIC_Div; let Predicates = [HasDivider]; }
class Row<InstrItinClass kind, int cycles = 1, list<FuncUnit> units = [EX0]>
  : InstrItinData<kind, [InstrStage<cycles, units>]>;
class Table<list<InstrItinData> rows> : ProcessorItineraries<[EX0, EX1], [], rows>;
"#;
const CORE: &str = "def Core : Cpu<\"core\"> { let Itineraries = T; }";
const WHOLE: &str = "Table<[Row<IIC_ALU>, Row<IIC_Div>]>";

fn with_rows(rows: &str) -> String {
    format!("{TARGET}def T : Table<{rows}>;\n{CORE}")
}

#[test]
fn a_table_has_no_processor() {
    for users in [
        "def Core : Cpu<\"core\"> { let CompleteModel = 0; «¦let Itineraries = T;» }".into(),
        "def : Processor<\"core\", «NoItineraries¦T», []>;".into(),
        "def M : SchedMachineModel { let Itineraries = T; } def : ProcessorModel<\"core\", «NoSchedModel¦M»>;".into(),
        format!("def U : {WHOLE}; def : Processor<\"u\", U, []>; def : Processor<\"t\", «U¦T», []>;"),
    ] {
        finds("unused-itineraries", &format!("{TARGET}def T : {WHOLE}; //~\n{users}"));
    }
}

#[test]
fn a_table_may_lend_its_rows_and_have_them_overridden() {
    is_quiet(&format!(
        "{TARGET}def Base : {WHOLE}; def T : Table<Base.IID # [Row<IIC_Div, 9>]>; {CORE}"
    ));
}

#[test]
fn a_class_has_two_rows() {
    for rows in [
        "[Row<IIC_Div>, Row<IIC_ALU>,\n Row<IIC_«Div¦Spare», 9>]",
        "[Row<IIC_ALU>, Row<IIC_Div>, // a comment, with [brackets\n «Row<IIC_ALU>¦»]",
        "[Row<IIC_ALU>, Row<IIC_Div>] #\n [Row<IIC_«Div¦Spare», 9>]",
    ] {
        finds("repeated-itinerary-row", &with_rows(rows));
    }
}

#[test]
fn a_class_has_no_row() {
    finds("missing-itinerary-row", &with_rows("[Row<IIC_ALU>, Row<IIC_«Spare¦Div»>]"));
    let lacking = with_rows("[Row<IIC_ALU>]");
    is_quiet(&lacking.replace("= T;", "= T; let UnsupportedFeatures = [HasDivider];"));
    is_quiet(&(lacking + "let SchedModel = Core in def : OpLatency<9, (instrs DIV)>;"));
}

#[test]
fn a_stage_lists_a_unit_twice() {
    finds("repeated-unit", &with_rows("[Row<IIC_Div>,\n Row<IIC_ALU, 1, [EX0, EX«0¦1»]>]"));
}

//! Read advances.

use crate::{core, core_without, finds, is_quiet};

fn with_multiplier(body: &str) -> String {
    let writes = "def P : SchedPredicate<\"p\">; def First : W<1, [MDU]>; def Last : W<2, [MDU]>;";
    core_without(&["WriteMul"], &format!("{writes}\n{body}"))
}

const SEQUENCE: &str =
    "def Whole : WriteSequence<[First, Last]>; def : SchedAlias<WriteMul, Whole>;";
const VARIANT: &str =
    "def Whole : SchedWriteVariant<[SchedVar<P, [First]>, SchedVar<NoSchedPred, [Last]>]>;
    def : SchedAlias<WriteMul, Whole>;";

#[test]
fn an_advance_names_what_no_result_ends_in() {
    for (whole, advance) in [
        (SEQUENCE, "def : ReadAdvance<ReadAcc, 1, [«WriteMul¦Last»]>;"),
        (SEQUENCE, "def : ReadAdvance<ReadAcc, 1, [«Whole¦Last»]>;"),
        (SEQUENCE, "def : ReadAdvance<ReadAcc, 1, [«First¦Last»]>;"),
        (SEQUENCE, "def : ReadAdvance<ReadAcc, 1, [WriteALU,\n «Whole¦Last»]>;"),
        (VARIANT, "def : ReadAdvance<ReadAcc, 1, [«Whole¦First, Last»]>;"),
        (
            VARIANT,
            "def Early : SchedReadAdvance<1, [«WriteMul¦Last»]>;\n def : SchedAlias<ReadAcc, Early>;",
        ),
        (
            VARIANT,
            "multiclass After<SchedWrite write> { def : ReadAdvance<ReadAcc, 1, [write]>; }
            defm : After<«WriteMul¦Last»>;",
        ),
    ] {
        finds("advance-never-applies", &with_multiplier(&format!("{whole}\n{advance}")));
    }
    let overridden = "def Slow : W<4, [MDU]>; def : InstRW<[Slow, ReadAcc], (instrs MUL, MAC)>;
        def : ReadAdvance<ReadAcc, 1, [«WriteMul¦Slow»]>;";
    finds("advance-never-applies", &core(overridden));
}

#[test]
fn a_list_may_have_spare_writes() {
    is_quiet(&with_multiplier(&format!(
        "{SEQUENCE} def : ReadAdvance<ReadAcc, 1, [WriteMul, Last]>;"
    )));
    is_quiet(&with_multiplier(&format!("{SEQUENCE} def : ReadAdvance<ReadAcc, 0, [WriteMul]>;")));
    is_quiet(&core(
        "def : InstRW<[WriteLoad], (instrs ST)>; def : ReadAdvance<ReadAcc, 1, [WriteMul, WriteStore]>;",
    ));
}

#[test]
fn an_advance_has_no_source() {
    let late = "def Late : SchedReadAdvance<1>; def : ReadAdvance<ReadAcc, 2>;";
    for body in [
        "def : InstRW<[WriteALU, ReadDefault, «ReadDefault, ¦»Late], (instrs SUBrr)>;",
        "def : InstRW<[WriteALU, «ReadDefault, ¦»Late], (instrs SUBri)>;",
        "def : InstRW<[WriteALU, Late, «Late, ¦»ReadAcc], (instregex \"^SUB\")>;",
        "def P : SchedPredicate<\"p\">;
         def V : SchedReadVariant<[SchedVar<P, [Late]>, SchedVar<NoSchedPred, [ReadDefault]>]>;
         def : InstRW<[WriteALU, ReadDefault, «ReadDefault, ¦»V], (instrs SUBrr)>;",
    ] {
        finds("advance-without-source", &core(&format!("{late}\n{body}")));
    }
    let own = "def NEG : Op<[WriteALU, «ReadDefault, ¦»ReadAcc], [Reg], [Reg]>;";
    finds("advance-without-source", &(core("def : ReadAdvance<ReadAcc, 2>;") + own));
    is_quiet(&core(&format!(
        "{late} def : InstRW<[WriteALU, ReadDefault, Late], (instrs SUBrr, SUBri)>;"
    )));
    is_quiet(&core(
        "def : InstRW<[WriteALU, ReadDefault, ReadDefault, ReadDefault], (instrs SUBrr)>;",
    ));
}

//! Lists of writes, and the records that give writes their costs.

use crate::{core, core_without, finds, is_quiet};

#[test]
fn a_result_has_no_write() {
    for body in [
        "def : InstRW<[WriteLoad«¦, WriteALU»], (instrs LD, LDpost)>;",
        "def Both : WriteSequence<[WriteLoad, WriteALU]>;
         def : InstRW<[Both«¦, WriteALU»], (instregex \"^LDp\")>;",
        "multiclass Give<list<SchedReadWrite> rw> { def : InstRW<rw, (instrs LDpost)>; }
         defm : Give<[WriteLoad«¦, WriteALU»]>;",
        "def P : SchedPredicate<\"p\">;
         def V : SchedWriteVariant<[SchedVar<P, [WriteLoad«¦, WriteALU»]>,
           SchedVar<NoSchedPred, [WriteLoad, WriteALU]>]> { let Variadic = true; }
         def : InstRW<[V], (instrs LDpost)>; //~",
    ] {
        finds("result-without-write", &core(body));
    }
    let wide = "def MULW : Op<[WriteMul«¦, WriteMul»], [Reg, Reg], [Reg, Reg]>;";
    finds("result-without-write", &(core("") + wide));
}

#[test]
fn an_incomplete_model_may_leave_results_out_but_not_drop_them() {
    let incomplete =
        |text: String| text.replace("Cpu<\"core\">;", "Cpu<\"core\"> { let CompleteModel = 0; }");
    is_quiet(&incomplete(core("") + "def MULW : Op<[WriteMul], [Reg, Reg], [Reg, Reg]>;"));
    let dropped = core("def : InstRW<[WriteLoad«¦, WriteALU»], (instrs LDpost)>;");
    finds("result-without-write", &incomplete(dropped));
}

#[test]
fn two_writes_are_exchanged() {
    for body in [
        "def : InstRW<[«WriteALU, WriteLoad¦WriteLoad, WriteALU»], (instrs LDpost)>;",
        "multiclass Post<SchedWrite a, SchedWrite b> { def : InstRW<[a, b], (instrs LDpost)>; }
         defm : Post<«WriteALU, WriteLoad¦WriteLoad, WriteALU»>;",
        "def Step : W<1, [ALU]>; def Far : WriteSequence<[WriteLoad, Step]>;
         def : InstRW<[«Step, Far¦Far, Step»], (instrs LDpost)>;",
        "def P : SchedPredicate<\"p\">; def Far : W<5, [LSU]>;
         def V : SchedWriteVariant<[SchedVar<P, [Far]>, SchedVar<NoSchedPred, [WriteLoad]>]>;
         def : InstRW<[«WriteALU, V¦V, WriteALU»], (instrs LDpost)>;",
    ] {
        finds("swapped-writes", &core(body));
    }
    let flags =
        "def MULS : Op<[WriteMul, WriteALU], [Reg, Reg], [Reg, Reg]>; let SchedModel = Core in {
        def Slow : W<5, [MDU]>; def : InstRW<[«WriteALU, Slow¦Slow, WriteALU»], (instrs MULS)>; }";
    finds("swapped-writes", &(core("") + flags));
    // The base comes first here, and only the tie says so.
    let tied = "let mayLoad = true in
        def LDpre : Op<[«WriteLoad, WriteALU¦WriteALU, WriteLoad»], [Reg, Reg], [Reg]>, Packed<\"ld\", \"$use0 = $def0\">;";
    finds("swapped-writes", &(core("") + tied));
    is_quiet(&core("def Slow : W<4, [ALU]>; def : InstRW<[WriteLoad, Slow], (instrs LDpost)>;"));
}

#[test]
fn a_write_is_never_used() {
    let uses = "def : InstRW<[«WriteMul¦Spare»], (instrs SUBrr)>;";
    for write in [
        "def Spare : W<2>; //~",
        "def Step : W<2>;\n def Spare : WriteSequence<[Step], 2>; //~",
        "def Step : W<2>;\n def Spare : SchedWriteVariant<[SchedVar<NoSchedPred, [Step]>]>; //~",
        "} def Spare : SchedWrite; //~\n let SchedModel = Core in { def : Cost<Spare, 2>;",
        "} def Spare : SchedWrite; //~
         let SchedModel = Core in { def Step : W<2>; def : SchedAlias<Spare, Step>;",
        "multiclass Write { def \"\" : W<2>; }\n defm Spare : Write; //~",
    ] {
        finds("unused-write", &core(&format!("{write}\n{uses}")));
    }
    finds(
        "unused-write",
        &core(
            "def Late : SchedReadAdvance<1>; //~
        def : InstRW<[WriteALU«¦, Late»], (instrs SUBrr)>;",
        ),
    );
    is_quiet(&core("def Base : W<2>; def : OpLatency<Base.Latency, (instrs SUBrr)>;"));
}

#[test]
fn a_cost_is_ignored() {
    for body in [
        "«def : Cost<WriteMul, 3, [MDU]>;¦»\n def : SchedAlias<WriteMul, Slow>;",
        "multiclass Mul { def : Cost<WriteMul, 3, [MDU]>; }\n «defm : Mul;¦»
         def Twice : WriteSequence<[Slow], 2>; def : SchedAlias<WriteMul, Twice>;",
    ] {
        finds(
            "ignored-cost",
            &core_without(&["WriteMul"], &format!("def Slow : W<4, [MDU]>;\n{body}")),
        );
    }
    finds(
        "ignored-cost",
        &core(
            "«def : ReadAdvance<ReadAcc, 1>;¦»\n def Late : SchedReadAdvance<2>; def : SchedAlias<ReadAcc, Late>;",
        ),
    );
    finds(
        "ignored-cost",
        &core(
            "def Twice : WriteSequence<[WriteMul], 2>; def : InstRW<[Twice], (instrs MUL)>;
        «def : Cost<Twice, 5>;¦»",
        ),
    );
    is_quiet(
        &(core("")
            + "def Big : DerivedCpu<\"big\", Core>;
        let SchedModel = Big in { def Fast : W<2, [MDU]>; def : SchedAlias<WriteMul, Fast>; }"),
    );
}

#[test]
fn an_unsupported_write_wraps_round() {
    let absent = "def Absent : W<1> { let Unsupported = true; }";
    for list in
        ["[«Absent, WriteALU¦WriteLoad, Absent»]", "[WriteSequence<[Absent]>, «WriteALU¦Absent»]"]
    {
        finds(
            "wrapped-unsupported",
            &core(&format!("{absent}\n def : InstRW<{list}, (instrs LDpost)>;")),
        );
    }
}

#[test]
fn a_write_beyond_the_results_may_do_the_loading() {
    let load = "let mayLoad = true in def LDpre : Op<[], [Reg, Reg], [Reg]>, Packed<\"ld\", \"$def0 = $use0\">;
        let SchedModel = Core in { «¦def Step : W<2>;» def Issue : W<1>;
        def : InstRW<[«WriteLoad, Issue¦Step, Issue, WriteLoad»], (instrs LDpre)>; } //~";
    finds("swapped-writes", &(core("") + load));
}

//! Memory forms and register forms.

use crate::{core, core_without, finds, is_quiet};

#[test]
fn a_load_form_is_faster() {
    for body in [
        "def : Cost<WriteALU, 2, [ALU]>;\n def : WriteRes<WriteALULd, [LSU, ALU]>«;¦ { let Latency = 5; }»",
        "def : Cost<WriteALU, 2, [ALU]>;\n def Folded : W<«1¦5», [LSU]>;\n def : SchedAlias<WriteALULd, Folded>;",
        "multiclass Pair<int plain, int folded> {
           def : Cost<WriteALU, plain, [ALU]>; def : Cost<WriteALULd, folded, [LSU, ALU]>; }
         defm : Pair<«5, 2¦2, 5»>;",
        "def : Cost<WriteALU, 5, [ALU]>; def Step : W<1, [ALU]>;
         def Folded : WriteSequence<[WriteLoad, Step«¦, WriteALU»]>;\n def : SchedAlias<WriteALULd, Folded>;",
    ] {
        finds("load-faster-than-register", &core_without(&["WriteALU", "WriteALULd"], body));
    }
}

#[test]
fn forms_are_paired_by_name_or_by_mnemonic() {
    for (register, load) in
        [("ROL_RR", "ROL_RM"), ("rolReg", "rolMem"), ("ROL", "ROL_LD"), ("Turn", "Fetch")]
    {
        let text = core("") + &format!(
            "def {register} : Op<[], [Reg], [Reg, Reg]>, Packed<\"rol a, b\">;
             let mayLoad = true in def {load} : Op<[], [Reg], [Reg, Reg, Imm]>, Packed<\"rol a, [b]\">;
             let SchedModel = Core in {{ def : OpLatency<6, (instrs {register}), [ALU]>;
             def : OpLatency<«5¦9», (instrs {load}), [LSU, ALU]>; }}"
        );
        finds("load-faster-than-register", &text);
    }
    // `LD` is faster than `MUL`, but is no form of it.
    is_quiet(&core("def : OpLatency<9, (instrs MUL), [MDU]>;"));
}

#[test]
fn an_override_mixes_up_the_forms() {
    let writes = "def Plain : W<2, [ALU]>; def Folded : W<5, [LSU, ALU]>;
        def : InstRW<[Plain], (instrs SUBri)>; def : InstRW<[Folded], (instrs LD)>;";
    for body in [
        "def : InstRW<[Plain], (instregex \"^XORr«¦r»\")>;",
        "def : InstRW<[Plain], (instregex \"^MUL\",\n \"^(ADD|XOR)r«.¦r»$\")>;",
        "foreach op = [\"ADD\", \"XOR\"] in\n def : InstRW<[Plain], (instregex \"^\" # op«¦ # \"rr\"»)>;",
        "multiclass Give<string op> { def : InstRW<[Plain], (instregex \"^\" # op)>; }
         defm : Give<\"XORr«¦r»\">;",
        "def : InstRW<[Plain], (instrs XORrr«, XORrm¦»)>;",
        "def : InstRW<[Folded], (instregex \"^XORr«¦m»\")>;",
        "def : InstRW<[Plain], (instregex \"^S«(UBrr|T)¦UBrr»\")>;",
        "def : OpLatency<2, (instregex \"^XORr«¦r»\")>;",
        "def : InstRW<[Plain], (instrs XOR«rm¦rr»)>;\n def : InstRW<[Folded], (instrs XOR«rr¦rm»)>;",
        "multiclass Pair<Instruction plain, Instruction folded> {
           def : InstRW<[Plain], (instrs plain)>; def : InstRW<[Folded], (instrs folded)>; }
         defm : Pair<«XORrm, XORrr¦XORrr, XORrm»>;",
    ] {
        finds("memory-form-mismatch", &core(&format!("{writes}\n{body}")));
    }
}

#[test]
fn the_own_writes_of_two_forms_are_exchanged() {
    let forms =
        "let mayLoad = true in def ORrm : Op<[«WriteALU¦WriteALULd»], [Reg], [Reg, Reg, Imm]>;
        def ORrr : Op<[«WriteALULd¦WriteALU»], [Reg], [Reg, Reg]>;";
    finds("memory-form-mismatch", &(core("") + forms));
}

#[test]
fn a_model_without_units_can_lose_the_load_too() {
    let text = core("def : OpLatency<2, (instregex \"^XORr«¦r»\")>;");
    let text = text.replace(crate::UNITS, "").replace(", [LSU, ALU]", "");
    let text = ["ALU", "MDU", "LSU"]
        .iter()
        .fold(text, |text, unit| text.replace(&format!(", [{unit}]"), ""));
    finds("memory-form-mismatch", &text);
}

#[test]
fn a_load_may_be_free_or_have_only_a_latency() {
    is_quiet(&core("def : OpLatency<4, (instrs LD)>;"));
    is_quiet(&core(
        "def Forwarded : SchedPredicate<\"f\">; def Free : W<0, [ALU]>;
         def V : SchedWriteVariant<[SchedVar<Forwarded, [Free]>, SchedVar<NoSchedPred, [WriteLoad]>]>;
         def : InstRW<[V], (instrs LD)>;",
    ));
}

//! Units, groups and queues.

use crate::{core, core_without, finds, is_quiet};

const PORTS: &str = "foreach n = 0...1 in def P#n : ProcResource<1>;";

#[test]
fn a_group_lists_a_unit_twice() {
    let uses = "def : OpLatency<2, (instrs SUBrr), [P01]>;";
    for group in [
        "def P01 : ProcResGroup<[P0,\n P«0¦1»]>;",
        "multiclass Pair<ProcResource a, ProcResource b> { def \"\" : ProcResGroup<[a, b]>; }
         defm P01 : Pair<P0, P«0¦1»>;",
        "def P01 : ProcResGroup<!foreach(n, [0, «0¦1»], !cast<ProcResource>(\"P\" # n))>;",
    ] {
        finds("repeated-unit", &core(&format!("{PORTS}\n{group}\n{uses}")));
    }
    is_quiet(&core("def : OpLatency<2, (instrs SUBrr), [ALU, ALU]>;"));
}

#[test]
fn a_group_of_in_order_units_keeps_its_buffer() {
    let with = |size: &str, group: &str| {
        core(&format!(
            "let BufferSize = {size} in {PORTS}\n{group}\ndef : OpLatency<2, (instrs SUBrr), [P01]>;"
        ))
    };
    finds(
        "buffered-in-order-group",
        &with("0", "«¦let BufferSize = 0 in» def P01 : ProcResGroup<[P0, P1]>;"),
    );
    let through_multiclass = "multiclass Both { def \"\" : ProcResGroup<[P0, P1]>; }
        «¦let BufferSize = 1 in» defm P01 : Both;";
    finds("buffered-in-order-group", &with("1", through_multiclass));
    is_quiet(&with("0", "def P01 : ProcResGroup<[P0, P1]> { let BufferSize = -1; }"));
    is_quiet(&with("0", "def P01 : ProcResGroup<[P0, P1]> { let BufferSize = 16; }"));
    is_quiet(&with("0", "def P01 : ProcResGroup<[P0, P1, ALU]>;"));
}

#[test]
fn a_resource_is_never_used() {
    let uses = "def : OpLatency<9, (instrs MUL), [«MDU¦DIV»]>;";
    for resource in [
        "def DIV : ProcResource<1>; //~",
        "def DIV : ProcResource<1> { let Super = MDU; } //~",
        "let SchedModel = ? in def DIV : ProcResource<1>; //~",
        "multiclass Unit { def \"\" : ProcResource<1>; }\n defm DIV : Unit; //~",
        &format!("{PORTS}\n def DIV : ProcResGroup<[P0, P1]>; //~"),
    ] {
        finds("unused-resource", &core(&format!("{resource}\n{uses}")));
    }
}

#[test]
fn indirect_uses_count() {
    is_quiet(&core("def Any : ProcResGroup<[ALU, MDU]> { let BufferSize = 32; }"));
    is_quiet(&core(
        "def Entries : ProcResource<1> { let BufferSize = 8; } def : LoadQueue<Entries>;",
    ));
    is_quiet(&core(
        "def Port : ProcResource<1>; def DIV : ProcResource<1> { let Super = Port; }
         def : OpLatency<9, (instrs MUL), [DIV]>;",
    ));
    is_quiet(
        &(core("def DIV : ProcResource<1>;")
            + "def Big : DerivedCpu<\"big\", Core>;
        let SchedModel = Big in def : Cost<WriteMul, 2, [DIV]>;"),
    );
}

#[test]
fn a_model_uses_a_resource_of_another() {
    let big = |body: &str| {
        core("def Slow : W<2, [MDU]>; def : InstRW<[Slow], (instrs SUBrr)>;")
            + &format!(
                "def Big : Cpu<\"big\">; let SchedModel = Big in {{
                 def BigALU : ProcResource<4>; def BigMDU : ProcResource<1>;
                 def : DefaultLatency<1, [BigALU]>;\n{body} }}"
            )
    };
    for body in [
        "def : Cost<WriteMul, 3, [«MDU¦BigMDU»]>;",
        "multiclass Mul<ProcResource unit> { def : Cost<WriteMul, 3, [unit]>; }
         defm : Mul<«MDU¦BigMDU»>;",
        "«¦def Own : W<2, [BigMDU]>;» def : SchedAlias<WriteMul, «Slow¦Own»>;",
        "def Part : ProcResource<1> { let Super = «MDU¦BigMDU»; }\n def : Cost<WriteMul, 3, [Part]>;",
    ] {
        finds("borrowed-resource", &big(body));
    }
}

#[test]
fn a_queue_names_the_other_unit() {
    let with = |queues: &str| {
        let stores =
            "def STU : ProcResource<1> { let BufferSize = 8; } def : Cost<WriteStore, 1, [STU]>;";
        core_without(&["WriteStore"], &format!("{stores}\n{queues}"))
    };
    for queues in [
        "def : LoadQueue<LSU>;\n def : StoreQueue<«LSU¦STU»>;",
        "def : LoadQueue<«STU¦LSU»>;\n def : StoreQueue<STU>;",
        "def : StoreQueue<«LSU¦STU»>;",
        "def : StoreQueue<«LSU¦STU»>;\n def : LoadQueue<«STU¦LSU»>;",
        "let BufferSize = 8 in { def LQ : ProcResource<1>; def SQ : ProcResource<1>; }
         def : LoadQueue<LQ>;\n def : StoreQueue<«LQ¦SQ»>;",
    ] {
        finds("wrong-queue-resource", &with(queues));
    }
    is_quiet(&core("def : LoadQueue<LSU>; def : StoreQueue<LSU>;"));
}

#[test]
fn a_unit_may_stand_again_under_the_name_of_another_role() {
    let group = "defvar Branch = ALU; def Any : ProcResGroup<[ALU, MDU, «ALU¦Branch»]>;
        def : OpLatency<2, (instrs MUL), [Any]>;";
    finds("repeated-unit", &core(group));
}

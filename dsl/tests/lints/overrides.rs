//! What an override drops or repeats, and lists that are too short.

use crate::{core, core_without, finds, is_quiet};

const LATE: &str = "def ReadLate : SchedRead;
    let mayLoad = true in def MINrm : Op<[WriteALULd, ReadLate], [Reg], [Reg, Reg, Imm]>;";

#[test]
fn an_override_drops_a_late_read() {
    for advance in [
        "def : ReadAdvance<ReadLate, 3>;",
        "def Wait : SchedReadAdvance<3>; def : SchedAlias<ReadLate, Wait>;",
    ] {
        for body in [
            "def : InstRW<[Slow«¦, ReadLate»], (instrs MINrm)>;",
            "def : InstRW<[Slow«¦, ReadDefault»], (instregex \"^MIN\")>;",
            "multiclass Give<list<SchedReadWrite> rw> { def : InstRW<rw, (instrs MINrm)>; }
             defm : Give<[Slow«¦, ReadLate»]>;",
        ] {
            let model = format!(
                "let SchedModel = Core in {{ {advance} def Slow : W<5, [LSU, ALU]>;\n{body} }}"
            );
            finds("dropped-late-read", &format!("{}{LATE}\n{model}", core("")));
        }
    }
}

#[test]
fn an_override_drops_forwarding() {
    let body = "def Slow : W<4, [MDU]>;\n def : InstRW<[Slow«¦, ReadAcc»], (instrs MAC)>;";
    finds(
        "dropped-forwarding",
        &core(&format!("def : ReadAdvance<ReadAcc, 1, [WriteMul]>; {body}")),
    );
    is_quiet(&core(&crate::version(body, 0)));
}

#[test]
fn an_override_repeats_the_default() {
    finds("redundant-instrw", &core("def : InstRW<[«WriteALU¦WriteMul»], (instrs SUBrr, SUBri)>;"));
    let aliased = "def Slow : W<3, [MDU]>; def : SchedAlias<WriteMul, Slow>;
        def : InstRW<[Slow], (instrs MUL«¦, SUBri»)>;";
    finds("redundant-instrw", &core_without(&["WriteMul"], aliased));
    // A derived CPU can go back to the default.
    is_quiet(
        &(core("def : OpLatency<5, (instrs MUL), [MDU]>;")
            + "def Big : DerivedCpu<\"big\", Core>; let SchedModel = Big in def : InstRW<[WriteMul], (instrs MUL)>;"),
    );
}

#[test]
fn a_list_has_fewer_reads_than_its_like() {
    let opcodes = "def ReadSrc : SchedRead; let SchedModel = Core in def : ReadAdvance<ReadSrc, 1>;
        foreach op = [\"MIN\", \"MAX\"] in def op : Op<[WriteALU, ReadSrc, ReadSrc], [Reg], [Reg, Reg]>;
        def ABS : Op<[WriteALU, ReadSrc], [Reg], [Reg]>;
        def PACK : Op<[WriteMul, ReadSrc«¦, ReadSrc»], [Reg], [Reg, Reg]>;";
    finds("missing-read", &(core("") + opcodes));
}

#[test]
fn a_load_holds_nothing() {
    let block = "def WriteBlock : SchedWrite; let mayLoad = true in def LDBLK : Op<[WriteBlock]>;
        let SchedModel = Core in def : Cost<WriteBlock, 4«¦, [LSU]»>;";
    finds("load-holds-nothing", &(core("") + block));
}

#[test]
fn a_name_states_another_latency() {
    for name in ["Write_2c_1M", "Write2cyc", "WriteLat2"] {
        let body = format!("def {name} : W<«7¦2», [MDU]>; def : InstRW<[{name}], (instrs MUL)>;");
        finds("misnamed-latency", &core(&body));
    }
    is_quiet(&core("def Write_5to18c : W<9, [MDU]>; def : InstRW<[Write_5to18c], (instrs MUL)>;"));
}

//! The cycles in which the scoreboard lets instructions issue.

use schedgen_codegen::LoadedOpcode;
use schedgen_runtime::{Hazard, Scoreboard, Unknown};
use schedgen_tests::Models;

/// Each pair is an opcode and the class and body of its write.
fn per_operand(parameters: &str, resources: &str, writes: &[(&str, &str)]) -> Models {
    let mut text = format!(
        "def Core : Cpu<\"core\"> {{ let CompleteModel = false; {parameters} }} def BLANK : Op;
        let SchedModel = Core in {{ {resources} }}"
    );
    for (opcode, write) in writes {
        text += &format!(
            "let SchedModel = Core in def W{opcode} : SchedWriteRes{write}
            def {opcode} : Op<[W{opcode}]>;"
        );
    }
    Models::new(&text)
}

/// Each pair is an opcode and its stages, on the units `X` and `Y`.
fn with_itineraries(rows: &[(&str, &str)]) -> Models {
    let mut text = "def X : FuncUnit; def Y : FuncUnit;".to_owned();
    let mut data = Vec::new();
    for (opcode, stages) in rows {
        text += &format!(
            "def I{opcode} : InstrItinClass; def {opcode} : Op {{ let Itinerary = I{opcode}; }}"
        );
        data.push(format!("InstrItinData<I{opcode}, {stages}>"));
    }
    Models::new(&format!(
        "{text} def Core : Cpu<\"core\"> {{ let IssueWidth = 8;
          let Itineraries = ProcessorItineraries<[X, Y], [], [{}]>; }}",
        data.join(", ")
    ))
}

fn cycles(models: &Models, opcodes: &str) -> Vec<u64> {
    cycles_on(Scoreboard::new(&models.cpu("core")), models, opcodes)
}

fn cycles_on(mut board: Scoreboard<LoadedOpcode>, models: &Models, opcodes: &str) -> Vec<u64> {
    let issue = |opcode| {
        let inst = models.inst(opcode, &[]);
        let (now, can_issue) = (board.cycle(), board.can_issue(&inst));
        let cycle = board.issue(&inst).unwrap();
        assert_eq!(can_issue, Ok(cycle == now));
        cycle
    };
    opcodes.split(' ').map(issue).collect()
}

#[test]
fn issue_width_and_dispatch_groups() {
    let writes = [
        ("A", "<[]>;"),
        ("FIVE", "<[]> { let NumMicroOps = 5; }"),
        ("FIRST", "<[]> { let BeginGroup = true; }"),
        ("LAST", "<[]> { let EndGroup = true; }"),
    ];
    let models = per_operand("let IssueWidth = 3;", "", &writes);
    assert_eq!(cycles(&models, "A A A A"), [0, 0, 0, 1]);
    assert_eq!(cycles(&models, "A FIVE A A"), [0, 1, 2, 3]);
    assert_eq!(cycles(&models, "FIRST A FIRST LAST A"), [0, 0, 1, 1, 2]);
    let model = models.cpu("core");
    assert_eq!(
        Scoreboard::new(&model).issue(&models.inst("BLANK", &[])),
        Err(Unknown::NotModelled)
    );
}

#[test]
fn a_resource_is_held_from_acquire_to_release() {
    let writes = [
        ("LATE", "<[P]> { let AcquireAtCycles = [2]; let ReleaseAtCycles = [4]; }"),
        ("SOON", "<[P]>;"),
        ("LONG", "<[Two]> { let ReleaseAtCycles = [5000]; }"),
    ];
    let resources = "def P : ProcResource<1>; def Two : ProcResource<2>;";
    let models = per_operand("let IssueWidth = 8;", resources, &writes);
    assert_eq!(cycles(&models, "LATE SOON SOON SOON"), [0, 0, 1, 4]);
    assert_eq!(cycles(&models, "LATE LATE"), [0, 2]);
    assert_eq!(cycles(&models, "LONG LONG LONG"), [0, 0, 5000]);
}

#[test]
fn a_group_and_its_members_share_their_units() {
    let writes = [
        ("ON_P", "<[P]>;"),
        ("ON_Q", "<[Q]>;"),
        ("ANY", "<[PQ]>;"),
        ("PAIR", "<[P, Q]>;"),
        ("P_AND_ANY", "<[P, PQ]>;"),
        ("TOO_MUCH", "<[P, Q, PQ]>;"),
        ("PART", "<[Part]>;"),
    ];
    let resources =
        "def P : ProcResource<1>; def Q : ProcResource<1>; def PQ : ProcResGroup<[P, Q]>;
                     def Part : ProcResource<1> { let Super = P; }";
    let models = per_operand("let IssueWidth = 8;", resources, &writes);
    assert_eq!(cycles(&models, "ON_P ANY ANY"), [0, 0, 1]);
    assert_eq!(cycles(&models, "ANY ANY ON_Q"), [0, 0, 1]);
    assert_eq!(cycles(&models, "PAIR PAIR ANY ANY"), [0, 1, 2, 2]);
    assert_eq!(cycles(&models, "P_AND_ANY ON_Q P_AND_ANY"), [0, 1, 2]);
    assert_eq!(cycles(&models, "PART ON_P"), [0, 1]);
    assert_eq!(cycles(&models, "ANY TOO_MUCH"), [0, 1], "an idle CPU takes anything");
}

#[test]
fn out_of_order_only_unbuffered_resources_stall() {
    let resources =
        "def Buffered : ProcResource<1>; def Bare : ProcResource<1> { let BufferSize = 0; }";
    let writes = [("A", "<[Buffered]>;"), ("B", "<[Bare]>;")];
    let models = per_operand("let IssueWidth = 8; let MicroOpBufferSize = 64;", resources, &writes);
    assert_eq!(cycles(&models, "A A B B"), [0, 0, 0, 1]);
    let model = models.cpu("core");
    let mut board = Scoreboard::new(&model);
    board.issue(&models.inst("B", &[])).unwrap();
    let Ok(Some(Hazard::Resource(busy))) = board.hazard(&models.inst("B", &[])) else { panic!() };
    assert_eq!(model.names.resource(busy), Some("Bare"));
}

#[test]
fn buffered_resources_can_count_too() {
    let resources = "def P : ProcResource<1>; def Q : ProcResource<1>;
                     def PQ : ProcResGroup<[P, Q]> { let BufferSize = 60; }";
    let writes = [("MUL", "<[Q]>;"), ("ADD", "<[PQ]>;")];
    let models = per_operand("let IssueWidth = 6; let MicroOpBufferSize = 64;", resources, &writes);
    let model = models.cpu("core");
    let counted =
        |opcodes| cycles_on(Scoreboard::new(&model).counting_every_resource(), &models, opcodes);
    assert_eq!(cycles(&models, "MUL MUL MUL"), [0, 0, 0]);
    assert_eq!(counted("MUL MUL MUL"), [0, 1, 2]);
    assert_eq!(counted("MUL ADD ADD ADD ADD"), [0, 0, 1, 1, 2]);
}

#[test]
fn what_emits_no_code_takes_no_slot() {
    let meta = "def LABEL : Op<[WA]> { let isMeta = true; } def NOTE : Op { let isMeta = true; }";
    let models = per_operand(
        "let IssueWidth = 1;",
        "def P : ProcResource<1>;",
        &[("A", &format!("<[P]>; {meta}"))],
    );
    assert_eq!(cycles(&models, "LABEL A LABEL NOTE A"), [0, 0, 0, 0, 1]);
}

#[test]
fn required_and_reserved_stages() {
    let models = with_itineraries(&[
        ("NEED", "[InstrStage<2, [X]>]"),
        ("HOLD", "[InstrStage<3, [X], -1, Reserved>]"),
        ("EITHER", "[InstrStage<1, [X, Y]>]"),
        ("THEN", "[InstrStage<1, [Y], 2>, InstrStage<1, [X]>]"),
    ]);
    assert_eq!(cycles(&models, "NEED NEED"), [0, 2]);
    assert_eq!(cycles(&models, "HOLD HOLD NEED HOLD"), [0, 0, 3, 5]);
    assert_eq!(cycles(&models, "EITHER EITHER EITHER"), [0, 0, 1]);
    assert_eq!(cycles(&models, "THEN NEED NEED"), [0, 0, 3]);
}

#[test]
fn more_reservations_than_fit_stall_but_never_overlap() {
    let models = with_itineraries(&[
        ("COMB", "!listsplat(InstrStage<1, [X], 2>, 200)"),
        ("NEED", "[InstrStage<2, [X]>]"),
    ]);
    assert_eq!(cycles(&models, "COMB NEED"), [0, 399]);
}

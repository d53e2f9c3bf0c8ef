use schedgen_analysis::Assumption;
use schedgen_analysis::mca::{Cause, Interference, Options, Stall};

use crate::support::Model;

const WIDE: &str = "let IssueWidth = 4; let MicroOpBufferSize = 32;";
const SLOW_MUL: &str = "def Mul : Cost<(instrs MUL), 5>;";

fn stalls(model: &Model, block: &str, set: impl FnOnce(&mut Options), stall: Stall) -> u64 {
    model.report(block, set, |report| report.summary.unwrap().stalled(stall))
}

#[test]
fn a_chain_takes_its_latencies_and_three_cycles_more() {
    let summary =
        Model::new(WIDE, SLOW_MUL).report("MUL a a b", |_| {}, |report| report.summary.unwrap());
    assert_eq!((summary.cycles, summary.instructions), (503, 100));
}

#[test]
fn later_instructions_pass_one_that_waits() {
    assert_eq!(Model::new(WIDE, SLOW_MUL).issues("MUL a b b; ADD c a a; ADD d b b"), [1, 6, 1]);
}

#[test]
fn a_read_advance_shortens_or_lengthens_a_wait() {
    for (advance, issue) in [(2, 4), (9, 1), (-2, 8)] {
        let body = format!(
            "{SLOW_MUL} def : ReadAdvance<Addend, {advance}>; def Add : SchedWriteRes<[]>;
             def : InstRW<[Add, ReadDefault, Addend], (instrs ADD)>;"
        );
        assert_eq!(Model::new(WIDE, &body).issues("MUL a b b; ADD c b a"), [1, issue]);
    }
}

#[test]
fn dispatch_takes_whole_instructions_and_respects_groups() {
    let model =
        |fields| Model::new(WIDE, &format!("def Mul : Cost<(instrs MUL), 1> {{ {fields} }}"));
    let block = "ADD a b b; MUL c b b; ADD d b b";
    assert_eq!(model("").issues(block), [1, 1, 1]);
    assert_eq!(model("let NumMicroOps = 4;").issues(block), [1, 2, 3]);
    assert_eq!(model("let NumMicroOps = 9;").issues(block), [1, 2, 4]);
    assert_eq!(model("let BeginGroup = true;").issues(block), [1, 2, 2]);
    assert_eq!(model("let EndGroup = true;").issues(block), [1, 1, 2]);
    assert_eq!(model("").issues_with(block, |options| options.dispatch_width = 1), [1, 2, 3]);
    let decodes_one =
        |options: &mut Options| (options.micro_op_queue, options.decoder_throughput) = (4, 1);
    assert_eq!(model("").issues_with(block, decodes_one), [1, 2, 3]);
}

#[test]
fn a_group_takes_its_units_in_turn() {
    let body =
        "def P0 : ProcResource<1>; def P1 : ProcResource<1>; def Any : ProcResGroup<[P0, P1]>;
                def Add : Cost<(instrs ADD), 1, [Any]>;";
    let pressure =
        Model::new(WIDE, body).report("ADD a a a", |_| {}, |report| report.pressure.clone());
    assert_eq!(Vec::from_iter(pressure.iter().map(|used| used.cycles)), [0.5, 0.5]);
}

#[test]
fn an_instruction_that_others_wait_for_goes_first() {
    let model = Model::new(WIDE, "def P : ProcResource<1>; def Add : Cost<(instrs ADD), 1, [P]>;");
    assert_eq!(model.issues("ADD a x x; ADD b x x; MUL c b x"), [1, 2, 3]);
    assert_eq!(model.issues("ADD a x x; ADD b x x; MUL c b b"), [2, 1, 2]);
}

#[test]
fn each_buffer_can_stall_dispatch() {
    let body = "def P : ProcResource<1> { let BufferSize = 2; } def Div : Cost<(instrs DIV), 4, [P], [4]>;
                def Q : ProcResource<1> { let BufferSize = 0; } def Xor : Cost<(instrs XOR), 4, [Q], [4]>;
                def Slow : Cost<(instrs MUL, LOAD, STORE), 20>;";
    let model = Model::new(WIDE, body);
    type Setting = fn(&mut Options);
    let cases: [(&str, Setting, Stall); 6] = [
        ("MUL a b b", |_| {}, Stall::ReorderBuffer),
        ("DIV a b b", |_| {}, Stall::Scheduler),
        ("XOR a b b", |_| {}, Stall::Unbuffered),
        ("MUL a b b", |options| options.register_file_size = 3, Stall::Registers),
        ("LOAD a p", |options| options.load_queue = 3, Stall::LoadQueue),
        ("STORE a p", |options| options.store_queue = 3, Stall::StoreQueue),
    ];
    for (block, set, expected) in cases {
        let stalled = cases
            .map(|(_, _, stall)| stall)
            .into_iter()
            .filter(|&stall| stalls(&model, block, set, stall) > 0);
        assert_eq!(Vec::from_iter(stalled), [expected], "{block}");
    }
}

#[test]
fn retirement_is_in_order_and_has_a_width() {
    let model = Model::new(WIDE, &format!("{SLOW_MUL} def : RetireControlUnit<8, 2>;"));
    let retired = model.report(
        "MUL a b b; ADD c b b; ADD d b b",
        |options| options.iterations = 1,
        |report| {
            Vec::from_iter(report.timeline.as_ref().unwrap().rows.iter().map(|row| row.retired))
        },
    );
    assert_eq!(retired, [7, 7, 8]);
}

#[test]
fn loads_pass_stores_only_without_aliasing_and_never_a_barrier() {
    let model =
        Model::new(WIDE, &format!("{SLOW_MUL} def Store : Cost<(instrs STORE, FENCE), 2>;"));
    let block = "MUL a b b; STORE a p; LOAD c q; STORE b q";
    assert_eq!(model.issues(block), [1, 6, 1, 6]);
    assert_eq!(model.issues_with(block, |options| options.no_alias = false), [1, 6, 8, 9]);
    assert_eq!(model.issues("FENCE 0; LOAD c q"), [1, 3]);
}

#[test]
fn a_partial_write_waits_only_if_the_whole_register_is_renamed() {
    let block = "MUL Wide b b; ADD Low b b; ADD c High High";
    assert_eq!(Model::new(WIDE, SLOW_MUL).issues(block), [1, 1, 6]);
    let merging = Model::new(WIDE, &format!("{SLOW_MUL} def File : RegisterFile<16, [Whole]>;"));
    assert_eq!(merging.issues(block), [1, 6, 7]);
}

#[test]
fn moves_are_eliminated_as_far_as_the_register_file_allows() {
    let model = |file| {
        let body = format!(
            "{SLOW_MUL} def File : RegisterFile<16, [Reg], [1], {file}>;
             def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<[MOV], TruePred>]>;
             def : IsZeroIdiomFunction<[DepBreakingClass<[XOR], CheckSameRegOperand<1, 2>>]>;"
        );
        Model::new(WIDE, &body)
    };
    let block = "MUL a x x; MOV b a; MOV c b; ADD d c c";
    assert_eq!(model("[0]").issues(block), [1, 6, 7, 8]);
    assert_eq!(model("[1]").issues(block), [1, 0, 0, 6]);
    assert_eq!(model("[1], 1").issues(block), [1, 0, 6, 7]);
    assert_eq!(model("[1], 0, true").issues(block), [1, 6, 7, 8]);
    assert_eq!(model("[1], 0, true").issues("MUL a x x; XOR a a a; MOV b a"), [1, 1, 0]);
}

#[test]
fn a_constant_register_hides_a_later_dependence_as_in_llvm_mca() {
    let model = Model::new(WIDE, SLOW_MUL);
    assert_eq!(model.issues("MUL a x x; ADD b a x; ADD c Zero x"), [1, 6, 1]);
    let block = "MUL a x x; ADD c Zero x; ADD b a x";
    assert_eq!(model.issues(block), [1, 1, 1]);
    let assumed = model.report(block, |_| {}, |report| report.instructions[2].assumptions.clone());
    assert_eq!(assumed, [Assumption::DescribedByFirstUse]);
}

#[test]
fn groups_that_can_never_all_find_a_unit_take_turns() {
    let body = "foreach n = 0...2 in def P#n : ProcResource<1>;
                def A : ProcResGroup<[P0, P1]>; def B : ProcResGroup<[P1, P2]>; def C : ProcResGroup<[P0, P2]>;
                def All : ProcResGroup<[P0, P1, P2]>;
                def Add : Cost<(instrs ADD), 1, [P0, A, B, C], [1, 1, 1, 1]>;";
    Model::new(WIDE, body).report(
        "ADD a b b",
        |_| {},
        |report| {
            assert_eq!(report.instructions[0].assumptions, [Assumption::GroupsTakeTurns]);
            assert_eq!(report.pressure.iter().map(|used| used.cycles).sum::<f64>(), 4.0);
        },
    );
}

#[test]
fn the_timeline_says_what_each_wait_is_for() {
    let body =
        format!("{SLOW_MUL} def P : ProcResource<1>; def Div : Cost<(instrs DIV), 1, [P], [3]>;");
    let block = "MUL Other x x; ADD b Other x; DIV c x x; DIV d x x";
    let waits = Model::new(WIDE, &body).report(
        block,
        |options| options.iterations = 1,
        |report| {
            let rows = &report.timeline.as_ref().unwrap().rows;
            let waits = rows.iter().flat_map(|row| {
                row.waits
                    .iter()
                    .map(|wait| (row.instruction, wait.from..wait.until, wait.cause.clone()))
            });
            Vec::from_iter(waits)
        },
    );
    let expected = [
        (1, 1..6, Cause::Register { row: 0, register: "Other".into() }),
        (2, 3..8, Cause::Retirement),
        (3, 1..4, Cause::Resources(vec!["P".into()])),
        (3, 6..8, Cause::Retirement),
    ];
    assert_eq!(waits, expected);
}

#[test]
fn the_critical_sequence_follows_the_slow_chain() {
    let block = "MUL Other Other x; ADD b x x";
    let found = Model::new(WIDE, SLOW_MUL).report(
        block,
        |options| options.views.bottlenecks = true,
        |report| report.bottlenecks.clone().unwrap(),
    );
    assert!(found.register_cycles > 0 && found.resource_cycles == 0);
    let edges =
        found.critical_sequence.into_iter().map(|edge| (edge.from, edge.to, edge.interference));
    let through = Interference::Register("other".into());
    assert_eq!(Vec::from_iter(edges), [(0, 2, through.clone()), (2, 4, through)]);
}

#[test]
fn idle_cycles_cost_no_time() {
    let slow = |options: &mut Options| {
        (options.call_latency, options.iterations, options.views.timeline) =
            (u32::MAX, 3200, false);
    };
    let cycles =
        Model::new(WIDE, "").report("CALL 0", slow, |report| report.summary.unwrap().cycles);
    assert_eq!(cycles / u64::from(u32::MAX), 100);
}

//! Random models and blocks.

use std::fmt::Write;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use schedgen_analysis::mca::{Options, Report, TimelineRow};

use crate::support::Model;

const OPCODES: [&str; 8] = ["ADD", "MUL", "DIV", "XOR", "MOV", "LOAD", "STORE", "FENCE"];
const KINDS: usize = 4;
const GROUPS: usize = 4;

fn buffer() -> impl Strategy<Value = i32> {
    select(&[-1, -1, -1, 0, 1, 3])
}

/// Kinds `R0` to `R3`, groups `R4` to `R7` that overlap at random, and one that holds them all.
fn resources() -> impl Strategy<Value = String> {
    let kinds = vec((1..3, buffer(), any::<bool>()), KINDS);
    let groups = vec((1..1usize << KINDS, buffer()), GROUPS);
    (kinds, groups).prop_map(|(kinds, groups)| {
        let mut text = String::new();
        for (index, (units, buffer, is_part)) in kinds.into_iter().enumerate() {
            let whole = if is_part && index == KINDS - 1 { "let Super = R0;" } else { "" };
            writeln!(
                text,
                "def R{index} : ProcResource<{units}> {{ let BufferSize = {buffer}; {whole} }}"
            )
            .unwrap();
        }
        for (index, (members, buffer)) in groups.into_iter().enumerate() {
            let members =
                (0..KINDS).filter(|kind| members >> kind & 1 != 0).map(|kind| format!("R{kind}"));
            let (name, members) = (KINDS + index, Vec::from_iter(members).join(", "));
            writeln!(
                text,
                "def R{name} : ProcResGroup<[{members}]> {{ let BufferSize = {buffer}; }}"
            )
            .unwrap();
        }
        text + "def All : ProcResGroup<[R0, R1, R2, R3]>;\n"
    })
}

fn costs() -> impl Strategy<Value = String> {
    let uses = proptest::collection::btree_map(0..KINDS + GROUPS, 0..4, 0..4);
    let cost = (0..7, 0..6i32, uses, [prop::bool::weighted(0.1); 3]);
    (vec(cost, OPCODES.len()), -2..4).prop_map(|(costs, advance)| {
        let mut text = format!("def : ReadAdvance<Addend, {advance}>;\n");
        for (opcode, (latency, micro_ops, uses, [begins, ends, early])) in OPCODES.iter().zip(costs) {
            let units = Vec::from_iter(uses.keys().map(|index| format!("R{index}"))).join(", ");
            let (held, micro_ops) = (Vec::from_iter(uses.values()), micro_ops.max(i32::from(!uses.is_empty())));
            writeln!(
                text,
                "def W{opcode} : SchedWriteRes<[{units}]> {{ let Latency = {latency}; let NumMicroOps = {micro_ops};
                   let ReleaseAtCycles = {held:?}; let BeginGroup = {begins}; let EndGroup = {ends}; let RetireOOO = {early}; }}
                 def : InstRW<[W{opcode}, Addend], (instrs {opcode})>;"
            )
            .unwrap();
        }
        text
    })
}

fn renaming() -> impl Strategy<Value = String> {
    (1..6, 0..4, 0..3).prop_map(|(size, cost, moves)| {
        format!(
            "def File : RegisterFile<{size}, [Whole, Reg], [{cost}, 1], [1, 1], {moves}>;
             def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<[MOV], TruePred>]>;
             def : IsZeroIdiomFunction<[DepBreakingClass<[XOR], CheckSameRegOperand<1, 2>>]>;"
        )
    })
}

fn block() -> impl Strategy<Value = String> {
    let register = || select(&["Low", "High", "Wide", "Other", "Zero", "a", "b"]);
    let line =
        (select(&OPCODES), [register(), register(), register()]).prop_map(|(opcode, [a, b, c])| {
            match opcode {
                "FENCE" => "FENCE 0".into(),
                "MOV" | "LOAD" | "STORE" => format!("{opcode} {a} {b}"),
                _ => format!("{opcode} {a} {b} {c}"),
            }
        });
    vec(line, 1..8).prop_map(|lines| lines.join(";"))
}

fn options() -> impl Strategy<Value = Options> {
    ([0..4u32, 0..4, 0..3, 0..3, 0..4, 0..3], any::<bool>()).prop_map(|(sizes, no_alias)| {
        let mut options = Options::default();
        [
            options.dispatch_width,
            options.register_file_size,
            options.load_queue,
            options.store_queue,
            options.micro_op_queue,
            options.decoder_throughput,
        ] = sizes;
        (options.no_alias, options.iterations, options.timeline_iterations) = (no_alias, 12, 12);
        options.views.timeline = true;
        options
    })
}

fn rows(report: &Report) -> Vec<TimelineRow> {
    report.timeline.clone().unwrap().rows
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_run_ends_and_no_unit_is_held_twice(
        (width, window) in (1..5, select(&[0, 1, 2, 5, 40])),
        body in (resources(), costs(), renaming()),
        runs in vec((block(), options()), 8),
    ) {
        let cpu = format!("let IssueWidth = {width}; let MicroOpBufferSize = {window};");
        let model = Model::new(&cpu, &[body.0, body.1, body.2].concat());
        for (block, options) in runs {
            let (summary, rows) = model.report(&block, |set| *set = options, |report| (report.summary.unwrap(), rows(report)));
            prop_assert_eq!(rows.len() as u64, summary.instructions);
            for row in &rows {
                prop_assert!([row.dispatched, row.ready, row.issued, row.executed, row.retired, summary.cycles - 1].is_sorted());
                prop_assert!(row.waits.iter().all(|wait| wait.from < wait.until && wait.until <= row.retired));
            }
            let mut held = Vec::from_iter(rows.iter().flat_map(|row| &row.units));
            held.sort_by_key(|booking| (booking.unit, booking.from));
            for pair in held.windows(2).filter(|pair| pair[0].unit == pair[1].unit) {
                prop_assert!(pair[0].from + u64::from(pair[0].cycles) <= pair[1].from, "{:?}", pair);
            }

            // The search for bottlenecks visits every cycle, so it shows that skipping changes nothing.
            let mut every_cycle = options;
            (every_cycle.views.bottlenecks, every_cycle.views.retire_statistics) = (true, true);
            let slow = model.report(&block, |set| *set = every_cycle, |report| (report.summary.unwrap(), self::rows(report)));
            prop_assert_eq!(summary, slow.0);
            prop_assert!(rows.iter().map(|row| (row.issued, &row.units)).eq(slow.1.iter().map(|row| (row.issued, &row.units))));
        }
    }
}

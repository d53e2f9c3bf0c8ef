//! Properties of the tables, over seeded random models.

use std::fmt::Write;
use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use schedgen_runtime::{Hook, Hooks, Instruction, MCInst, Operand};
use schedgen_tests::{Consumer, Model, Models, transcript};

const OPCODES: usize = 6;

const COMMON: &str = r##"
    def R : SchedRead;
    foreach i = 0...5 in {
      def W#i : SchedWrite;
      def I#i : InstrItinClass;
      def OP#i : Op<[!cast<SchedWrite>("W"#i), R]> {
        let Itinerary = !cast<InstrItinClass>("I"#i);
        let Size = !mul(i, 2);
      }
    }
    def U0 : FuncUnit; def U1 : FuncUnit; def Fast : Bypass;
    def ZERO : Register<"zero">;
    def HookA : SchedPredicate<"a">; def HookB : SchedPredicate<"b">;"##;

fn predicate() -> impl Strategy<Value = String> {
    let leaves = select(vec![
        "CheckSameRegOperand<1, 2>",
        "CheckZeroOperand<2>",
        "CheckImmOperandLT<2, -1>",
        "CheckIsVRegOperand<0>",
        "CheckIsImmOperand<2>",
        "CheckInvalidRegOperand<1>",
        "CheckRegOperand<1, ZERO>",
        "CheckNumOperands<2>",
        "CheckOpcode<[OP1, OP4]>",
        "CheckImmOperand_s<2, \"LSL\">",
    ]);
    let check = leaves.prop_map(String::from).prop_recursive(2, 6, 3, |inner| {
        let combined = (select(vec!["CheckAll", "CheckAny"]), vec(inner.clone(), 1..3));
        prop_oneof![
            inner.prop_map(|it| format!("CheckNot<{it}>")),
            combined.prop_map(|(class, parts)| format!("{class}<[{}]>", parts.join(", "))),
        ]
    });
    prop_oneof![
        2 => check.prop_map(|it| format!("MCSchedPredicate<{it}>")),
        1 => select(vec!["HookA", "HookB"]).prop_map(String::from),
    ]
}

/// The class and body of a write, with `@` for the CPU's name.
fn write() -> impl Strategy<Value = String> {
    let resources = subsequence(vec!["@A", "@B", "@AB"], 0..3);
    (resources, -1..7, 0..4, 1..4, 0..12).prop_map(|(resources, latency, micro_ops, held, flag)| {
        let flag = ["BeginGroup", "EndGroup", "RetireOOO", "Unsupported"].get(flag as usize);
        format!(
            "SchedWriteRes<[{}]> {{ let Latency = {latency}; let NumMicroOps = {micro_ops}; \
             let ReleaseAtCycles = {:?}; {} }}",
            resources.join(", "),
            vec![held; resources.len()],
            flag.map_or(String::new(), |flag| format!("let {flag} = true;"))
        )
    })
}

fn per_operand_model() -> impl Strategy<Value = String> {
    let opcodes = vec((write(), proptest::option::of((predicate(), write()))), OPCODES);
    (opcodes, -2..3, predicate()).prop_map(|(opcodes, advance, idiom)| {
        let mut text = "def @A : ProcResource<2>; def @B : ProcResource<1> { let BufferSize = 0; }
                        def @AB : ProcResGroup<[@A, @B]>;"
            .to_owned();
        for (i, (usual, special)) in opcodes.iter().enumerate() {
            writeln!(text, "def @Usual{i} : {usual}").unwrap();
            let Some((when, special)) = special else {
                writeln!(text, "def : SchedAlias<W{i}, @Usual{i}>;").unwrap();
                continue;
            };
            let cases =
                format!("SchedVar<{when}, [@Special{i}]>, SchedVar<NoSchedPred, [@Usual{i}]>");
            writeln!(text, "def @Special{i} : {special}").unwrap();
            writeln!(text, "def @Either{i} : SchedWriteVariant<[{cases}]>;").unwrap();
            writeln!(text, "def : SchedAlias<W{i}, @Either{i}>;").unwrap();
        }
        if let Some(check) = idiom.strip_prefix("MCSchedPredicate<") {
            writeln!(text, "def : IsDepBreakingFunction<[DepBreakingClass<[OP0], {check}]>;")
                .unwrap();
        }
        text + &format!("def : ReadAdvance<R, {advance}, [@Usual0, @Usual1]>;")
    })
}

fn itineraries() -> impl Strategy<Value = String> {
    let stage =
        (1..4, subsequence(vec!["U0", "U1"], 1..3), -1..2, select(vec!["Required", "Reserved"]));
    let stage = stage.prop_map(|(cycles, units, next, kind)| {
        format!("InstrStage<{cycles}, [{}], {next}, {kind}>", units.join(", "))
    });
    vec((vec(stage, 0..3), vec(0..5, 2..4)), OPCODES - 1).prop_map(|rows| {
        let rows = rows.iter().enumerate().map(|(i, (stages, cycles))| {
            format!("InstrItinData<I{i}, [{}], {cycles:?}, [Fast, Fast]>", stages.join(", "))
        });
        let rows = rows.collect::<Vec<_>>().join(",\n");
        format!("let Itineraries = ProcessorItineraries<[U0, U1], [Fast], [{rows}]>;")
    })
}

fn cpu() -> impl Strategy<Value = String> {
    let per_operand = proptest::option::weighted(0.8, per_operand_model());
    let adjustments = vec((-3..3, 0..OPCODES, predicate(), select(vec!["?", "0"])), 0..4);
    let parts = (1..4, select(vec![0, 32]), proptest::option::of(itineraries()), per_operand);
    (parts, adjustments).prop_map(|((width, buffer, itineraries, per_operand), adjustments)| {
        let mut body = per_operand.unwrap_or_default();
        for (cycles, opcode, when, def) in adjustments {
            let class = format!("LatencyAdjustment<{cycles}, (instrs OP{opcode}), {when}>");
            writeln!(body, "def : {class} {{ let DefOperand = {def}; }}").unwrap();
        }
        format!(
            "def @ : Cpu<\"@\"> {{ let IssueWidth = {width}; let MicroOpBufferSize = {buffer};
              let CompleteModel = false; {} }}\nlet SchedModel = @ in {{ {body} }}\n",
            itineraries.unwrap_or_default()
        )
    })
}

/// The same models on every run.
fn random_models(count: usize) -> Vec<String> {
    let model = vec(cpu(), 3).prop_map(|cpus| {
        let cpus = cpus.iter().enumerate().map(|(i, cpu)| cpu.replace('@', &format!("C{i}")));
        COMMON.to_owned() + &cpus.collect::<String>()
    });
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| model.new_tree(&mut runner).unwrap().current()).collect()
}

fn answers(models: &Models, model: Model) -> String {
    let opcodes: Vec<_> = models.opcodes.iter().map(|&(_, opcode)| opcode).collect();
    transcript(&model, &model.names, &opcodes)
}

#[test]
fn generated_code_answers_as_the_tables_in_memory_do() {
    let mut texts = random_models(12);
    let demo = include_str!("../../runtime/demo/demo.td");
    texts.push(demo.replace("include \"schedgen.td\"", ""));

    let consumer = Consumer::default();
    fs::write(consumer.path("transcript.rs"), include_str!("../src/transcript.rs")).unwrap();
    let mut main = String::new();
    let mut expected = String::new();
    for (index, text) in texts.iter().enumerate() {
        consumer.model(&format!("m{index}"), text).compile().unwrap();
        main += &format!(
            "{{ mod m {{ include!(\"m{index}.rs\"); }}
            for cpu in m::Cpu::ALL {{
                print!(\"{{}}\", transcript::transcript(cpu.model(), cpu.names(), m::Opcode::ALL));
            }} }}"
        );
        let models = Models::new(text);
        expected.extend(models.cpus.iter().map(|&(_, model)| answers(&models, model)));
    }
    let actual = consumer.run(&format!("mod transcript; fn main() {{ {main} }}"));
    actual
        .lines()
        .zip(expected.lines())
        .for_each(|(actual, expected)| assert_eq!(actual, expected));
    assert_eq!(actual.len(), expected.len());
}

#[test]
fn selecting_cpus_changes_no_answer() {
    // Hooks are numbered among those in use, so compare them by name.
    let named = |models: &Models, cpu: &str| {
        let text = answers(models, models.cpu(cpu));
        models
            .hooks
            .iter()
            .fold(text, |text, (name, hook)| text.replace(&format!("{hook:?}"), name))
    };
    for text in random_models(20) {
        let all = Models::new(&text);
        for cpu in ["C0", "C1", "C2"] {
            assert_eq!(named(&Models::selecting(&text, &[cpu]), cpu), named(&all, cpu), "{text}");
        }
    }
}

#[test]
fn the_output_is_the_same_on_every_run_and_in_every_folder() {
    let (here, there) = (Consumer::default(), Consumer::default());
    for text in random_models(10) {
        here.model("one", &text).compile().unwrap();
        there.model("other", &text).compile().unwrap();
        assert_eq!(
            fs::read(here.path("one.rs")).unwrap(),
            fs::read(there.path("other.rs")).unwrap()
        );
    }
}

/// Answers hook n with bit n.
struct Assignment(u32);

impl<O> Hooks<O> for Assignment {
    fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = O>) -> Option<bool> {
        Some(self.0 >> hook.index() & 1 != 0)
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        Some((self.0 >> hook.index() & 1).into())
    }
}

#[test]
fn answering_hooks_never_contradicts_what_was_said_without_them() {
    let operands = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
    for text in random_models(30) {
        let models = Models::new(&text);
        for (&(_, model), &(_, opcode)) in
            models.cpus.iter().flat_map(|cpu| models.opcodes.iter().map(move |op| (cpu, op)))
        {
            let open = MCInst::new(opcode, &operands);
            for hooks in (0..1 << models.hooks.len()).map(Assignment) {
                let answered = open.with_hooks(&hooks);
                let class = model.resolve_sched_class(&answered);
                assert!(model.possible_classes(&open).any(|possible| possible == class), "{text}");
                let latency = model.compute_instr_latency(&answered);
                if let (Ok(range), Ok(latency)) = (model.latency_range(&open), latency) {
                    assert!(range.contains(&latency), "{text}");
                }
                let earlier =
                    [model.opcode_latency(opcode), model.compute_instr_latency(&open).ok()];
                assert!(
                    earlier.into_iter().flatten().all(|cycles| latency == Ok(cycles)),
                    "{text}"
                );
                let throughput = model.reciprocal_throughput(&answered);
                assert!(model.opcode_throughput(opcode).is_none_or(|it| throughput == Ok(it)));
            }
        }
    }
}

//! Measures a simulated CPU, whose model is known, and compares the fit with that model.

use std::cell::Cell;
use std::io;
use std::path::Path;
use std::time::Duration;

use regex::Regex;
use schedgen_analysis::{Cpu, analyze};
use schedgen_asm::{Assembler, Inst};
use schedgen_authoring::extract;
use schedgen_authoring::project::Project;
use schedgen_base::input::{Input, MainFile};
use schedgen_codegen::internal::OwnedTables;
use schedgen_dsl::Options;
use schedgen_measure::{
    Base, Campaign, Forms, Kernel, Lab, Machine, ModelFile, Outcome, Timings, compare, fit,
};
use schedgen_model::{OpcodeId, Target};

/// Zen 3's ports, with figures that no bundled CPU has.
const HIDDEN: &str = r#"
    include "schedgen/hardware.td"
    def Hidden : DerivedCpu<"hidden", Zen3> { let LoadLatency = 6; }
    let SchedModel = Hidden in {
      def : Cost<WriteLoad, 6, [ZenAGU, ZenLoad]>;
      def : Cost<WriteFoldInt, 6, [ZenAGU, ZenLoad], uops = 0>;
      def : ReadAdvance<ReadAfterInt, 6>;
      def : Cost<WriteConstant32, 1, [ZenALU]>;
      def : Cost<WriteMul, 5, [ZenALU1]>;
      def : Cost<WriteBitCount, 2, [ZenShift], [2], uops = 3>;
      def : Cost<WriteFMul, 7, [ZenFPMul]>;
      def : EarlyLoads;
      def : StoreForwarding<(instrs MOV64mr), 2>;
      def : FalseDependence<(instrs LZCNT64rr), 2>;
    }"#;
const OPCODES: &str =
    "^((ADD|IMUL|POPCNT|LZCNT|XOR|MOV|SUB)64r[rm]|MOV64mr|SHL64ri|V(ADD|MUL)PSrr|NEG64r|NOT64r)$";

struct Compiled {
    target: Target,
    tables: OwnedTables,
}

impl Compiled {
    /// `text` can include the bundled files.
    fn new(text: &str, cpu: &str) -> Compiled {
        let bundled = Project::default().select(None, &["znver3".into()]).unwrap().input;
        let main = MainFile::Text { name: bundled.base_dir.join("test.td"), bytes: text.into() };
        let options = Options { cpus: vec![cpu.into()], operands: true, ..extract::options() };
        let outcome = schedgen_dsl::compile(&Input { main, ..bundled }, &options).unwrap();
        assert!(!outcome.has_errors(), "{:?}", outcome.diagnostics);
        let target = outcome.output.unwrap();
        Compiled { tables: OwnedTables::new(&target).unwrap(), target }
    }

    fn bundled(statements: &str, cpu: &str) -> Compiled {
        Compiled::new(&format!("include \"x86-64.td\"\n{statements}"), cpu)
    }

    fn assembler(&self) -> Assembler<'_, OpcodeId> {
        let cpu = &self.target.cpus[0];
        let model = self.tables.model(cpu.model);
        Assembler::new(&model, self.target.opcodes.ids(), cpu.name.as_str()).unwrap()
    }

    fn cycles(&self, block: &[Inst<OpcodeId>]) -> Option<f64> {
        let id = self.target.cpus[0].model;
        let cpu = Cpu::new(&self.tables.model(id), &self.tables.names(id));
        Some(analyze(&cpu, block).ok()?.cycles_per_iteration)
    }
}

/// Another tenant is there at first, and then comes and goes. `NOT64r` faults, and `NEG64r` takes
/// longer each time.
struct Simulated<'c> {
    hidden: &'c Compiled,
    assembler: Assembler<'c, OpcodeId>,
    steps: Cell<u64>,
    drift: f64,
}

impl Simulated<'_> {
    /// From 0 to 1.
    fn random(&self) -> f64 {
        self.steps.set(self.steps.get() + 1);
        (self.steps.get().pow(2).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as f64 / 16_777_216.0
    }

    fn slowdown(&self) -> f64 {
        let has_company = self.steps.get() < 400 || (self.steps.get() / 100).is_multiple_of(3);
        (if has_company { 1.6 } else { 1.0 }) * (0.992 + 0.016 * self.random())
    }
}

impl Machine for Simulated<'_> {
    fn crowding(&mut self) -> io::Result<f64> {
        Ok(self.slowdown() / 6.0)
    }

    fn time(&mut self, kernel: &Kernel, most_crowding: f64) -> io::Result<Outcome> {
        let block = self.assembler.decode(&kernel.body, 0).unwrap();
        let has = |name| block.iter().any(|instruction| instruction.desc().name() == name);
        let Some(mut cycles) = self.hidden.cycles(&block).filter(|_| !has("NOT64r")) else {
            return Ok(Outcome::Fault);
        };
        if has("NEG64r") {
            self.drift *= 1.1;
            cycles *= self.drift;
        }
        // Now and then a disturbance slips in between the no-ops.
        let (slowdown, unseen) =
            (self.slowdown(), if self.random() < 0.05 { self.random() } else { 0.0 });
        if slowdown / 6.0 > most_crowding {
            return Ok(Outcome::Crowded);
        }
        Ok(Outcome::Cycles(cycles * (slowdown + unseen) / f64::from(kernel.rounds)))
    }

    fn least_watch(&self) -> Duration {
        Duration::ZERO
    }
}

fn timings_of(hidden: &Compiled, forms: &Forms) -> Timings {
    let mut machine =
        Simulated { hidden, assembler: hidden.assembler(), steps: Cell::new(0), drift: 1.0 };
    let mut timings = Timings::new("A simulation", "fitted");
    timings.base = "skylake".into();
    let campaign = Campaign::new(&mut machine, &mut timings, Duration::from_secs(3600));
    campaign.run(forms, |lab| drop(fit(lab, forms)), |_| Ok(())).unwrap();
    timings
}

#[test]
fn a_fit_recovers_the_hidden_model() {
    let (hidden, start) = (Compiled::bundled(HIDDEN, "hidden"), Compiled::bundled("", "skylake"));
    let pattern = Regex::new(OPCODES).unwrap();
    let forms = Forms::new(&start.target, &start.tables, Some(&pattern)).unwrap();
    let timings = timings_of(&hidden, &forms);
    let kept = Timings::from_csv(&String::from_utf8(timings.to_csv()).unwrap()).unwrap();
    assert_eq!(kept, timings);

    let mut lab = Lab::new(&kept);
    let fitted = fit(&mut lab, &forms).unwrap();
    let base = Base::copied(&start.target, Path::new("fitted.td")).unwrap();
    let text = ModelFile::text(&fitted, &lab, &base, None);
    let [warning] = &lab.warnings()[..] else { panic!("{:?}", lab.warnings()) };
    assert!(warning.ends_with("never settled, and are left out: NEG64r: throughput"), "{warning}");
    assert!(!text.contains("NEG64r") && !text.contains("NOT64r"), "{text}");
    for line in [
        "let IssueWidth = 6;",
        "let LoadLatency = 6;",
        "FittedALU : ProcResource<4>",
        "FittedShift : ProcResource<2>",
        "FittedMul : ProcResource<1>",
        "FittedLoad : ProcResource<3>",
        "FittedFMul : ProcResource<2>",
        "def : EarlyLoads;",
    ] {
        assert!(text.contains(line), "expected {line} in:\n{text}");
    }

    let whole = text.replace("include \"fitted-base.td\"", base.copy().unwrap().1);
    let recovered = Compiled::new(&whole, "fitted");
    let models = [&hidden, &recovered].map(|model| (model, model.assembler()));
    for (block, expected) in [
        ("imul %rax, %rbx", 5.0),
        ("mov (%rax), %rax", 6.0),
        ("add (%rbx), %rax", 1.0),
        ("imul (%rax), %rax", 11.0),
        ("popcnt %rax, %rax", 2.0),
        ("lzcnt %rax, %rbx", 2.0),
        ("vmulps %xmm0, %xmm1, %xmm1", 7.0),
        ("mov %rax, (%rbx); mov (%rbx), %rax", 8.0),
        ("imul %rax, %rbx; xor %rbx, %rbx", 1.0),
        ("mov %rax, %rbx; add %rbx, %rax", 1.0),
        // These compete for the shifters, and those for nothing.
        ("popcnt %rax, %rbx; shl $2, %rcx; shl $2, %rdx", 2.0),
        ("vmulps %xmm0, %xmm1, %xmm2; vaddps %xmm0, %xmm1, %xmm3", 0.5),
    ] {
        let cycles =
            models.each_ref().map(|(model, reader)| model.cycles(&reader.parse(block).unwrap()));
        assert_eq!(cycles, [Some(expected); 2], "{block}\n{text}");
    }

    let mut comparison = compare(&mut Lab::new(&kept), &forms);
    comparison.locate(&start.target, &start.tables).unwrap();
    let found = |opcode| comparison.disagreements.iter().find(|it| it.opcode == opcode);
    let multiply = found("IMUL64rr").unwrap();
    assert_eq!(multiply.latency.map(|it| (it.model, it.measured)), Some((3.0, 5.0)));
    assert!(multiply.throughput.is_none() && multiply.lines[0].file.contains("skylake"));
    assert!(found("ADD64rr").is_none());
}

#[test]
fn early_loads_are_written_only_if_a_timing_shows_them() {
    let late_loads = HIDDEN.replace("<ReadAfterInt, 6>", "<ReadAfterInt, 0>");
    let hidden = Compiled::bundled(&late_loads.replace("def : EarlyLoads;", ""), "hidden");
    let pattern = Regex::new("^ADD64rm$").unwrap();
    let forms = Forms::new(&hidden.target, &hidden.tables, Some(&pattern)).unwrap();
    let timings = timings_of(&hidden, &forms);
    let mut lab = Lab::new(&timings);
    let fitted = fit(&mut lab, &forms).unwrap();
    let base = Base::copied(&hidden.target, Path::new("fitted.td")).unwrap();
    let text = ModelFile::text(&fitted, &lab, &base, None);
    assert!(text.contains("(instrs ADD64rm)") && !text.contains("EarlyLoads"), "{text}");
}

#[test]
fn a_spent_budget_ends_the_run_with_a_warning() {
    let hidden = Compiled::bundled("", "znver3");
    let forms = Forms::new(&hidden.target, &hidden.tables, None).unwrap();
    let assembler = hidden.assembler();
    let mut machine = Simulated { hidden: &hidden, assembler, steps: Cell::new(0), drift: 1.0 };
    let mut timings = Timings::new("A simulation", "fitted");
    let campaign = Campaign::new(&mut machine, &mut timings, Duration::ZERO);
    campaign.run(&forms, |lab| drop(fit(lab, &forms)), |_| Ok(())).unwrap();
    let mut lab = Lab::new(&timings);
    assert!(fit(&mut lab, &forms).is_none());
    assert!(lab.warnings()[0].contains("are unfinished"));
}

#[test]
fn a_fit_on_another_base_than_that_of_the_timings_warns() {
    let first = Compiled::bundled(HIDDEN, "hidden");
    let edited = Compiled::bundled(&HIDDEN.replace("<WriteMul, 5,", "<WriteMul, 4,"), "hidden");
    let assembler = first.assembler();
    let mut machine = Simulated { hidden: &first, assembler, steps: Cell::new(0), drift: 1.0 };
    let mut timings = Timings::new("A simulation", "fitted");
    let [of_first, of_edited] =
        [&first, &edited].map(|model| Forms::new(&model.target, &model.tables, None).unwrap());
    for forms in [&of_first, &of_edited] {
        let campaign = Campaign::new(&mut machine, &mut timings, Duration::ZERO);
        campaign.run(forms, |lab| drop(fit(lab, forms)), |_| Ok(())).unwrap();
    }
    let warns = |forms: &Forms| {
        let mut lab = Lab::new(&timings);
        fit(&mut lab, forms);
        lab.warnings()[0].contains("were begun with the base hidden #")
    };
    assert!(warns(&of_edited) && !warns(&of_first));
}

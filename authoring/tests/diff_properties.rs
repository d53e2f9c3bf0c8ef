//! `diff` is empty exactly when every query answers the same.

use std::fmt::Write;

use proptest::prelude::*;
use schedgen_authoring::Work;
use schedgen_authoring::diff::{Request, Revision, compare};
use schedgen_base::input::Input;
use schedgen_codegen::internal::OwnedTables;
use schedgen_dsl::Options;
use schedgen_model::{OpcodeId, Target};
use schedgen_runtime::{Hook, Hooks, Instruction, MCInst, Operand, Unknown};

/// `«a¦b¦c»` is a choice. A model takes one text of each, and an edit changes one choice.
const TEMPLATE: &str = r#"
include "schedgen.td"
def WA : SchedWrite; def WB : SchedWrite; def WC : SchedWrite; def Late : SchedRead;
def IA : InstrItinClass; def IB : InstrItinClass;
def U0 : FuncUnit; def U1 : FuncUnit; def Short : Bypass;
def Fast : SubtargetFeature<"fast", "", "true", "">;

def A : Op<[WA], [Reg], [Reg, Imm]> { let Itinerary = «IA¦IB¦NoItinerary»; let isMeta = «0¦1»; }
def B : Op<[WB, «Late¦ReadDefault»], [Reg], [Reg, Imm]> { let Size = «0¦4»; let mayLoad = «0¦1¦?»; }
def C : Op<[WC, «WA¦WB», ReadDefault, Late], [Reg, Reg], [Reg, Reg]>;
def V : Op<[], [Reg], [Reg, Imm]> { let Itinerary = «NoItinerary¦IB»; }
def W : Op<[], [Reg], [Reg, Imm]>;
def N : Op<[], [Reg], [Reg, Imm]> { let Itinerary = «IA¦IB»; }

def IsByte : SchedPredicate<"«¦a byte¦narrow»">;
def IsWord : SchedPredicate<"«¦a word¦narrow»">;
def IsZero : MCSchedPredicate<«CheckZeroOperand<2>¦CheckNot<CheckNot<CheckImmOperand<2, 0>>>¦CheckImmOperand<2, 1>»>;
def IsTwo : MCSchedPredicate<CheckImmOperand<2, 2>>;
def IsSmall : MCSchedPredicate<CheckImmOperandLT<2, «2¦3»>>;
def IsSame : MCSchedPredicate<CheckSameRegOperand<«0, 1¦1, 0»>>;
def OnlyV : MCSchedPredicate<CheckOpcode<[«V¦W¦V, A»]>>;
def HasFast : FeatureSchedPredicate<Fast>;

def Pipes : ProcessorItineraries<[U0, U1], [Short], [
  InstrItinData<IA, [InstrStage<«1¦2», [«U0¦U0, U1¦U1, U0»], «-1¦1¦0»>], [«2¦3», 1], [«Short¦NoBypass», Short], «1¦2¦-1»>,
  InstrItinData<IB, [«InstrStage<1, [U1]>¦InstrStage<1, [U1], -1, Reserved>¦»], [«¦4, 1»]>
]>;
def M : Cpu<"m"> {
  let IssueWidth = «1¦2»; let LoadLatency = «4¦5¦-1»; let CompleteModel = 0;
  let Itineraries = Pipes; let Features = [«¦Fast»];
}
let SchedModel = M in {
  def P0 : ProcResource<«1¦2»>;
  def P1 : ProcResource<1> { let BufferSize = «-1¦0»; }
  def G : ProcResGroup<[«P0, P1¦P1, P0»]>;
  def Twin : ProcResGroup<[P0, P1]>;
  def : WriteRes<WA, [«G, P0¦Twin, P0¦P0, G¦P0, P1»]> {
    let Latency = «4¦5»; let AcquireAtCycles = [«0¦2», 0]; let ReleaseAtCycles = [3, «3¦4»];
  }
  def : WriteRes<WB, [«¦P1¦G¦Twin»]> { let Latency = «4¦5¦-1»; let NumMicroOps = «1¦2»; }
  def : WriteRes<WC, []> { let Latency = «2¦9»; let «EndGroup¦RetireOOO¦Unsupported» = «0¦1»; }
  def : ReadAdvance<Late, «0¦3¦-1», [«¦WA¦WB¦WA, WB¦WB, WA¦WC»]>;
  def Slow : SchedWriteRes<[«¦P1»]> { let Latency = «4¦20»; }
  def Unused : SchedWriteRes<[]> { let Latency = «1¦2»; }
  def Pick : SchedWriteVariant<[
    SchedVar<«IsByte¦IsZero¦OnlyV», [«WA¦WB¦Slow»]>,
    SchedVar<«IsWord¦IsTwo¦IsSame», [«WA¦WB¦Slow¦WC»]>,
    «SchedVar<IsSmall, [WA]>, SchedVar<HasFast, [WB]>¦SchedVar<HasFast, [WB]>, SchedVar<IsSmall, [WA]>¦SchedVar<IsSmall, [Slow]>, SchedVar<HasFast, [WB]>»,
    SchedVar<NoSchedPred, [«WA¦WB¦Slow»]>]>;
  def : InstRW<[«Pick¦Pick¦WA»], (instrs V)>;
  def : InstRW<[Pick], «(instrs W)¦(instregex "^W$")»>;
  def : LatencyAdjustment<«0¦2¦-1», (instrs A), «NoSchedPred¦IsZero¦IsByte¦IsWord¦IsSame»>;
  def : IsZeroIdiomFunction<[DepBreakingClass<[«A¦B»], CheckSameRegOperand<«0, 1¦1, 0»>«¦, [0]»>]>;
  «¦def : DefaultLatency<1>;¦def : DefaultLatency<9>;¦def : DefaultLatency<9, [P0]>;»
  «¦def : HighOperandLatency<3>;¦def : HighOperandLatency<7>;»
}
"#;

/// The alternatives of each choice.
fn choices() -> Vec<Vec<&'static str>> {
    TEMPLATE
        .split(['«', '»'])
        .skip(1)
        .step_by(2)
        .map(|choice| choice.split('¦').collect())
        .collect()
}

fn text(picks: &[usize]) -> String {
    let chosen = choices().into_iter().zip(picks).map(|(choice, pick)| choice[pick % choice.len()]);
    let fixed = TEMPLATE.split(['«', '»']).step_by(2);
    fixed.zip(chosen.chain([""])).flat_map(|(fixed, chosen)| [fixed, chosen]).collect()
}

fn compile(text: &str) -> (Target, OwnedTables) {
    let options = Options { operands: true, ..Options::default() };
    let outcome = schedgen_dsl::compile(&Input::text("model.td", text), &options).unwrap();
    let target = outcome.output.unwrap_or_else(|| panic!("{:?}\n{text}", outcome.diagnostics));
    let tables = OwnedTables::new(&target).unwrap();
    (target, tables)
}

/// Answers hooks by name, as users' code does.
struct Answers<'t> {
    target: &'t Target,
    holding: Vec<&'static str>,
}

impl Hooks<OpcodeId> for Answers<'_> {
    fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = OpcodeId>) -> Option<bool> {
        self.feature(hook)
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        Some(self.holding.contains(&self.target.hooks.get(hook.index())?.name.as_str()))
    }
}

/// What the queries say about every instruction that the predicates can tell from another.
fn transcript(target: &Target, tables: &OwnedTables) -> Result<String, std::fmt::Error> {
    let cpu = &target.cpus[0];
    let (model, names) = (tables.model(cpu.model), tables.names(cpu.model));
    let mut out = String::new();
    writeln!(
        out,
        "{} {} {}",
        model.issue_width(),
        model.load_latency(),
        model.high_operand_latency()
    )?;
    for (_, resource) in model.resources() {
        writeln!(out, "{} {:?}", resource.num_units, resource.buffer_size)?;
    }
    writeln!(out, "{}", cpu.features.len())?;

    let mut classes = Vec::new();
    // The id after the last stands for an opcode of the user's that the model lacks.
    for opcode in (0..=target.opcodes.len()).map(<OpcodeId as schedgen_model::Id>::new) {
        let figures = (model.opcode_latency(opcode), model.opcode_throughput(opcode));
        writeln!(
            out,
            "{opcode:?} {figures:?} {:?} {:?}",
            model.instr_desc(opcode),
            model.itinerary(opcode)
        )?;
        for (case, immediate) in (0..16).flat_map(|case| (0..4).map(move |value| (case, value))) {
            let hooks = ["IsByte", "IsWord", "Fast"].into_iter().enumerate();
            let holding = hooks.filter_map(|(bit, name)| (case >> bit & 1 == 1).then_some(name));
            let answers = Answers { target, holding: holding.collect() };
            let operands = [Operand::reg(1), Operand::reg(1 + case / 8), Operand::Imm(immediate)];
            let bare = MCInst::new(opcode, &operands);
            let instruction = bare.with_hooks(&answers);
            let class = model.resolve_sched_class(&instruction);
            let details = class.map(|class| {
                let uses = class.resources().map(|used| {
                    (names.resource(used.resource), used.acquire_at_cycle, used.release_at_cycle)
                });
                let results = class.writes().iter().map(|write| write.latency());
                let flags =
                    (class.begins_group(), class.ends_group(), class.retires_out_of_order());
                (Vec::from_iter(uses), Vec::from_iter(results), flags)
            });
            let figures: (_, Result<u32, Unknown>, _) = (
                model.compute_instr_latency(&instruction),
                model.micro_ops(&instruction),
                model.reciprocal_throughput(&instruction),
            );
            writeln!(out, "{figures:?} {details:?} {:?}", model.dependency_breaking(&instruction))?;
            classes.extend(class);
        }
    }
    // Only B and C have reads, and neither is a variant.
    for user in target.opcodes.ids().filter_map(|opcode| model.sched_class(opcode).ok()) {
        let writes = classes.iter().flat_map(|class| class.writes()).map(|write| write.id());
        for write in writes.chain([None]) {
            write!(out, "{} {} ", user.read_advance(0, write), user.read_advance(1, write))?;
        }
    }
    Ok(out)
}

fn check_edit(picks: &[usize], choice: usize, step: usize) -> bool {
    let mut edited = picks.to_vec();
    edited[choice] += step;
    let (old_text, new_text) = (text(picks), text(&edited));
    let ((old, old_tables), (new, new_tables)) = (compile(&old_text), compile(&new_text));
    let work = &Work::default();
    let revisions = [(&old, &old_tables), (&new, &new_tables)]
        .map(|(target, tables)| Revision::new(target, tables, work).unwrap());
    let found = compare(&revisions[0], &revisions[1], &Request::default(), work).unwrap();
    let answers_differ = transcript(&old, &old_tables) != transcript(&new, &new_tables);
    let edit = old_text.lines().zip(new_text.lines()).find(|(old, new)| old != new);
    let shown = serde_json::to_string(&found).unwrap();
    assert_eq!(found.different, answers_differ, "{edit:#?}\n{shown}\n{old_text}");
    answers_differ
}

#[test]
fn each_edit_of_the_first_model() {
    let choices = choices();
    let edits = choices
        .iter()
        .enumerate()
        .flat_map(|(index, all)| (1..all.len()).map(move |step| (index, step)));
    let verdicts: Vec<_> =
        edits.map(|(choice, step)| check_edit(&vec![0; choices.len()], choice, step)).collect();
    // The property would say little if nearly all edits were of one kind.
    let changes = verdicts.iter().filter(|&&differ| differ).count();
    assert!(changes > 20 && verdicts.len() - changes > 20, "{changes} of {}", verdicts.len());
}

proptest! {
    #[test]
    fn a_random_edit_of_a_random_model(
        picks in prop::collection::vec(0..60usize, choices().len()),
        choice in 0..choices().len(),
        step in 1..6usize,
    ) {
        check_edit(&picks, choice, step);
    }
}

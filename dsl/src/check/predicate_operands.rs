//! Checks that predicates read only operands that their instructions have.

use rustc_hash::FxHashMap;
use schedgen_base::budget::Budget;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::solver::{Facts, Formula};
use schedgen_model::{
    Arm, Check, Model, OpcodeId, OperandKind, Operands, Path, Predicate, PredicateId, Row, Target,
};

use crate::read::operands::read_operands;
use crate::read::reader::Reader;
use crate::read::report::count;

pub(crate) static WRONG_OPERAND: Code = Code {
    name: "wrong-operand",
    category: Category::Error,
    why: "A predicate reads an operand that an instruction does not have, or reads a register as an \
          immediate or the other way round, so its answer means nothing. LLVM asserts, or reads \
          stray memory. Operands count from 0, results first. A test of the opcode or of the \
          operand's kind can guard the read.",
    bad: example!(
        with "def ADDri : Op<[WriteALU], [Reg], [Reg, Imm]>;", "def AddsZero : MCSchedPredicate<CheckZeroOperand<3>>;";
        "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def : LatencyAdjustment<-1, (instrs ADDri), AddsZero>;"
    ),
    good: example!(
        with "def ADDri : Op<[WriteALU], [Reg], [Reg, Imm]>;", "def AddsZero : MCSchedPredicate<CheckZeroOperand<2>>;";
        "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def : LatencyAdjustment<-1, (instrs ADDri), AddsZero>;"
    ),
};

const STEPS_PER_PART: usize = 10;

/// How the evaluation of a predicate goes, as far as the opcode alone decides.
#[derive(Clone, Copy)]
enum Walk {
    /// `None` if the answer depends on the values of operands.
    Answer(Option<bool>),
    /// A hook decides what is read next, and may well be a guard.
    Hook,
    /// The operand is missing, or is not of this kind.
    WrongOperand(u16, OperandKind),
}

pub(crate) struct OperandChecks<'t, 'a> {
    reader: &'t Reader<'a>,
    target: &'t Target,
    operands: FxHashMap<OpcodeId, Operands>,
    walks: FxHashMap<(OpcodeId, PredicateId), Walk>,
}

impl<'t, 'a> OperandChecks<'t, 'a> {
    pub fn new(reader: &'t Reader<'a>, target: &'t Target) -> Self {
        OperandChecks {
            reader,
            target,
            operands: FxHashMap::default(),
            walks: FxHashMap::default(),
        }
    }

    pub fn check(&mut self, model: &Model) {
        let target = self.target;
        for (class, binding) in model.structure.bindings.enumerate() {
            let schedule = &model.structure.schedules[binding.schedule];
            let Row::Variant(arms) = &model.rows[schedule.row] else { continue };
            let user = binding.inst_rw.map(|index| model.structure.inst_rws[index as usize].def);
            let opcodes = &target.classes[class].opcodes;
            if self.reader.spend(model.def, opcodes.len()).is_none() {
                return;
            }
            for &opcode in opcodes {
                for (arm, path) in arms.iter().zip(&schedule.paths) {
                    if !self.check_arm(opcode, arm, path, user) {
                        break;
                    }
                }
            }
        }
        let idioms = model.idioms.iter().map(|idiom| (idiom.def, &idiom.opcodes, idiom.predicate));
        let adjustments = model
            .adjustments
            .iter()
            .map(|adjustment| (adjustment.def, &adjustment.opcodes, adjustment.predicate));
        for (def, opcodes, predicate) in idioms.chain(adjustments) {
            for &opcode in opcodes {
                let walk = self.walk(opcode, predicate);
                self.report(walk, opcode, def, None);
            }
        }
        self.check_def_operands(model);
    }

    /// Whether evaluation is known to go on to the next arm for some instructions.
    fn check_arm(&mut self, opcode: OpcodeId, arm: &Arm, path: &Path, user: Option<DefId>) -> bool {
        let mut always_holds = true;
        for &predicate in &arm.when {
            match self.walk(opcode, predicate) {
                Walk::Answer(Some(false)) => return true,
                Walk::Answer(answer) => always_holds &= answer.is_some(),
                stop => {
                    let mut written = path.choices.iter().map(|choice| choice.predicate);
                    let blamed =
                        written.find(|&def| self.target.predicate_of(def) == Some(predicate));
                    if let Some(blamed) = blamed {
                        self.report(stop, opcode, blamed, user);
                    }
                    return false;
                }
            }
        }
        !always_holds
    }

    fn check_def_operands(&self, model: &Model) {
        let reader = self.reader;
        for adjustment in &model.adjustments {
            let Some(operand) = adjustment.def_operand else { continue };
            let mut ids = adjustment.opcodes.iter().copied();
            let lacks_it = |&id: &OpcodeId| {
                let results = self.target.opcodes[id].num_defs;
                operand >= results
                    && (results > 0
                        || !read_operands(reader, self.target.opcodes[id].def).is_variadic)
            };
            let Some(opcode) = ids.find(lacks_it).map(|id| &self.target.opcodes[id]) else {
                continue;
            };
            let span = reader.at_field(adjustment.def, reader.field.DefOperand);
            let diagnostic = Diagnostic::new(
                &WRONG_OPERAND,
                span,
                format!("operand {operand} of `{}` is not a result", opcode.name),
            )
            .label("so the adjustment never applies")
            .also(
                reader.at(opcode.def),
                format!("it has {}", count(opcode.num_defs.into(), "result")),
            )
            .help("results count from 0");
            reader.report(adjustment.def, diagnostic);
        }
    }

    fn walk(&mut self, opcode: OpcodeId, predicate: PredicateId) -> Walk {
        let (reader, target) = (self.reader, self.target);
        let Predicate { def, check, .. } = &target.predicates[predicate];
        if matches!(check, Check::Hook(_)) || reader.spend(*def, STEPS_PER_PART).is_none() {
            return Walk::Hook;
        }
        if let Some(&known) = self.walks.get(&(opcode, predicate)) {
            return known;
        }
        // The size of a predicate is limited, so this needs no limit of its own.
        let budget = Budget::new(usize::MAX);
        let operands = self.operands(opcode);
        let facts =
            Facts { opcode: Some(opcode), operands: Some(operands), ..Facts::new(target, &budget) };
        let mut first_stop = None;
        let formula = facts.simplify_reaching(predicate, &mut |test| {
            first_stop = first_stop.or_else(|| stop_at(&target.predicates[test].check, operands));
        });
        reader.spend(*def, STEPS_PER_PART * (usize::MAX - budget.left()));
        let answer = if let Formula::Constant(value) = formula { Some(value) } else { None };
        let walk = first_stop.unwrap_or(Walk::Answer(answer));
        self.walks.insert((opcode, predicate), walk);
        walk
    }

    fn operands(&mut self, opcode: OpcodeId) -> &Operands {
        self.operands
            .entry(opcode)
            .or_insert_with(|| read_operands(self.reader, self.target.opcodes[opcode].def))
    }

    fn report(&mut self, walk: Walk, id: OpcodeId, blamed: DefId, user: Option<DefId>) {
        let Walk::WrongOperand(index, wanted) = walk else { return };
        let (reader, opcode) = (self.reader, &self.target.opcodes[id]);
        if reader.records.is_damaged(opcode.def) {
            return;
        }
        let (operands, name) = (&self.operands(id).list, &opcode.name);
        let (message, label, fact, guard) = if usize::from(index) >= operands.len() {
            let fact = format!("it has {}, counted from 0", count(operands.len(), "operand"));
            (
                format!("`{name}` has no operand {index}"),
                format!("this reads operand {index}"),
                fact,
                "CheckOpcode<[...]>".into(),
            )
        } else {
            let (read, found, guard) = match wanted {
                OperandKind::Register => ("a register", "an immediate", "CheckIsRegOperand"),
                _ => ("an immediate", "a register", "CheckIsImmOperand"),
            };
            let message = format!("operand {index} of `{name}` is {found}");
            (
                message,
                format!("this reads it as {read}"),
                "declared here".into(),
                format!("{guard}<{index}>"),
            )
        };
        let mut diagnostic = Diagnostic::new(&WRONG_OPERAND, reader.at(blamed), message)
            .label(label)
            .also(reader.at(opcode.def), fact)
            .help(format!("correct the index, or put `{guard}` before the test in a `CheckAll`"));
        if let Some(user) = user {
            diagnostic = diagnostic.also(
                reader.at_item(user, reader.field.Instrs, name),
                format!("applied to `{name}` here"),
            );
        }
        reader.report(blamed, diagnostic);
    }
}

/// Why a walk ends at this test, if it does.
fn stop_at(test: &Check, operands: &Operands) -> Option<Walk> {
    use OperandKind::{Immediate, Register, Unknown};
    let read = |index: u16, wanted| {
        let may_exist =
            operands.is_variadic || usize::from(index) < operands.list.len() + operands.implicit;
        let kind = operands.kind(index);
        let fits = kind == wanted || [kind, wanted].contains(&Unknown);
        if may_exist && fits { None } else { Some(Walk::WrongOperand(index, wanted)) }
    };
    match *test {
        Check::Hook(_) => Some(Walk::Hook),
        Check::IsRegister(operand) | Check::IsImmediate(operand) => read(operand, Unknown),
        Check::SameRegister(first, second) => read(first, Register).or(read(second, Register)),
        Check::IsVirtualRegister(operand)
        | Check::IsNoRegister(operand)
        | Check::Register { operand, .. } => read(operand, Register),
        Check::Immediate { operand, .. } => read(operand, Immediate),
        _ => None,
    }
}

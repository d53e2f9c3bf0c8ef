//! Checks that predicates read only operands that their instructions have.

use rustc_hash::FxHashMap;

use super::report::count;
use super::{Check, Model, OpcodeId, OperandKind, Operands, PredicateId, Row, Target};
use crate::diagnostic::{Category, Code, Diagnostic};
use crate::eval::DefId;

pub(super) static WRONG_OPERAND: Code = Code {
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

/// Why a walk through a predicate ends early.
#[derive(Clone, Copy)]
enum Stop {
    /// A hook decides what is read next, and may well be a guard.
    Hook,
    /// The operand is missing, or is not of this kind.
    Fault(u16, OperandKind),
}

/// `None` if the answer depends on the values of operands.
type Walk = Result<Option<bool>, Stop>;

pub(super) struct OperandChecks<'t, 'a> {
    target: &'t Target<'a>,
    operands: FxHashMap<OpcodeId, Operands<'a>>,
    walks: FxHashMap<(OpcodeId, PredicateId), Walk>,
}

impl<'t, 'a> OperandChecks<'t, 'a> {
    pub fn new(target: &'t Target<'a>) -> Self {
        OperandChecks { target, operands: FxHashMap::default(), walks: FxHashMap::default() }
    }

    pub fn check(&mut self, model: &Model) {
        let target = self.target;
        for (class, binding) in model.structure.bindings.enumerate() {
            let schedule = &model.structure.schedules[binding.schedule];
            let Row::Variant(arms) = &model.rows[schedule.row] else { continue };
            let user = binding.inst_rw.map(|index| model.structure.inst_rws[index as usize].def);
            let opcodes = &target.classes[class].opcodes;
            if target.reader.spend(model.def, opcodes.len()).is_none() {
                return;
            }
            for &opcode in opcodes {
                for (arm, path) in arms.iter().zip(&schedule.paths) {
                    let mut last = None;
                    let walk = self.sequence(&arm.when, true, |checks, part| {
                        checks.walk(opcode, *last.insert(part))
                    });
                    let mut predicates = path.choices.iter().map(|choice| choice.predicate);
                    if let Some(blamed) =
                        predicates.find(|&def| last.is_some() && target.predicate_of(def) == last)
                    {
                        self.report(walk, opcode, blamed, user);
                    }
                    if matches!(walk, Err(_) | Ok(Some(true))) {
                        break;
                    }
                }
            }
        }
        let idioms = model.idioms.iter().map(|idiom| (idiom.def, &idiom.opcodes, idiom.predicate));
        let adjustments = model.adjustments.iter().map(|it| (it.def, &it.opcodes, it.predicate));
        for (def, opcodes, predicate) in idioms.chain(adjustments) {
            for &opcode in opcodes {
                let walk = self.walk(opcode, predicate);
                self.report(walk, opcode, def, None);
            }
        }
        self.check_def_operands(model);
    }

    fn check_def_operands(&self, model: &Model) {
        let reader = &self.target.reader;
        for adjustment in &model.adjustments {
            let Some(operand) = adjustment.def_operand else { continue };
            let mut ids = adjustment.opcodes.iter().copied();
            let lacks_it = |&id: &OpcodeId| {
                let results = self.target.opcodes[id].num_defs;
                operand >= results && (results > 0 || !self.target.operands(id).is_variadic)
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

    /// Follows a predicate in the order of evaluation, as far as the opcode alone decides.
    fn walk(&mut self, opcode: OpcodeId, predicate: PredicateId) -> Walk {
        use OperandKind::{Immediate, Register, Unknown};
        let check = &self.target.predicates[predicate].check;
        let def = self.target.predicates[predicate].def;
        if matches!(check, Check::Hook(_))
            || self.target.reader.spend(def, STEPS_PER_PART).is_none()
        {
            return Err(Stop::Hook);
        }
        if let Some(&known) = self.walks.get(&(opcode, predicate)) {
            return known;
        }
        let part = |checks: &mut Self, part| checks.walk(opcode, part);
        let walk = match *check {
            Check::Constant(value) => Ok(Some(value)),
            Check::Not(inner) => self.walk(opcode, inner).map(|value| value.map(|value| !value)),
            Check::All(ref parts) => self.sequence(parts, true, part),
            Check::Any(ref parts) => self.sequence(parts, false, part),
            Check::Opcode(ref opcodes) => Ok(Some(opcodes.binary_search(&opcode).is_ok())),
            Check::Switch { ref cases, default } => {
                self.target.reader.spend(def, cases.len());
                self.walk(opcode, Check::case_for(cases, opcode).unwrap_or(default))
            }
            Check::OperandCount(number) => {
                let operands = self.operands(opcode);
                let is_fixed = !operands.is_variadic && operands.implicit == 0;
                Ok(is_fixed.then_some(operands.list.len() == usize::from(number)))
            }
            Check::IsRegister(index) => self
                .read(opcode, index, Unknown)
                .map(|kind| (kind != Unknown).then_some(kind == Register)),
            // An operand that is declared an immediate can hold a symbol instead.
            Check::IsImmediate(index) => {
                self.read(opcode, index, Unknown).map(|kind| (kind == Register).then_some(false))
            }
            Check::SameRegister(first, second) => self
                .read(opcode, first, Register)
                .and(self.read(opcode, second, Register))
                .map(|_| None),
            Check::IsVirtualRegister(operand)
            | Check::IsNoRegister(operand)
            | Check::Register { operand, .. } => self.read(opcode, operand, Register).map(|_| None),
            Check::Immediate { operand, .. } => self.read(opcode, operand, Immediate).map(|_| None),
            Check::Hook(_) => Err(Stop::Hook),
        };
        self.walks.insert((opcode, predicate), walk);
        walk
    }

    /// Walks `parts` until one is known to differ from `neutral`.
    fn sequence(
        &mut self,
        parts: &[PredicateId],
        neutral: bool,
        mut walk: impl FnMut(&mut Self, PredicateId) -> Walk,
    ) -> Walk {
        let mut result = Some(neutral);
        for &part in parts {
            match walk(self, part)? {
                Some(value) if value != neutral => return Ok(Some(value)),
                Some(_) => {}
                None => result = None,
            }
        }
        Ok(result)
    }

    fn operands(&mut self, opcode: OpcodeId) -> &Operands<'a> {
        self.operands.entry(opcode).or_insert_with(|| self.target.operands(opcode))
    }

    /// The kind of an operand, which must exist and must not be known to differ from `wanted`.
    fn read(
        &mut self,
        opcode: OpcodeId,
        index: u16,
        wanted: OperandKind,
    ) -> Result<OperandKind, Stop> {
        let operands = self.operands(opcode);
        let may_exist =
            operands.is_variadic || usize::from(index) < operands.list.len() + operands.implicit;
        let kind = operands.kind(index);
        let fits = kind == wanted || [kind, wanted].contains(&OperandKind::Unknown);
        if may_exist && fits { Ok(kind) } else { Err(Stop::Fault(index, wanted)) }
    }

    fn report(&mut self, walk: Walk, id: OpcodeId, blamed: DefId, user: Option<DefId>) {
        let Err(Stop::Fault(index, wanted)) = walk else { return };
        let (reader, opcode) = (&self.target.reader, &self.target.opcodes[id]);
        if reader.records.is_damaged(opcode.def) {
            return;
        }
        let (operands, name) = (&self.operands(id).list, opcode.name);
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

//! Looks for an instruction that no arm of a variant accepts.

use rustc_hash::FxHashSet;

use super::{
    Arm, Check, Model, OpcodeId, OperandKind, Operands, PredicateId, RegisterId, Row, RwId,
    Schedule, Shape, Target, Test,
};
use crate::diagnostic::{Category, Code, Diagnostic};
use crate::order::Order;

/// The search gives up after this many tests in one model. Only a proven gap is an error.
const MOST_TESTS: usize = 1_000_000;

pub(super) static VARIANT_GAP: Code = Code {
    name: "variant-gap",
    category: Category::Error,
    why: "A variant has no default, and there is an instruction for which none of its cases holds. \
          That instruction has no cost at all, and LLVM stops with a fatal error on meeting it.",
    bad: example!(
        with "def SameSources : MCSchedPredicate<CheckSameRegOperand<1, 2>>;";
        "def Free : SchedWriteRes<[]> { let Latency = 0; }",
        "def : SchedAlias<WriteALU, SchedWriteVariant<[SchedVar<SameSources, [Free]>]>>;"
    ),
    good: example!(
        with "def SameSources : MCSchedPredicate<CheckSameRegOperand<1, 2>>;";
        "def Free : SchedWriteRes<[]> { let Latency = 0; }", "def Usual : SchedWriteRes<[]>;",
        "def : SchedAlias<WriteALU, SchedWriteVariant<[SchedVar<SameSources, [Free]>,",
        "                                              SchedVar<NoSchedPred, [Usual]>]>>;"
    ),
};

pub(super) fn check_gaps(target: &Target, model: &Model) {
    let mut tests_left = MOST_TESTS;
    let mut reported = FxHashSet::default();
    for (class, binding) in model.structure.bindings.enumerate() {
        let schedule = &model.structure.schedules[binding.schedule];
        let Row::Variant(arms) = &model.rows[schedule.row] else { continue };
        if target.reader.spend(model.def, arms.len()).is_none() {
            return;
        }
        let is_hook = |&part: &PredicateId| matches!(target.predicates[part].check, Check::Hook(_));
        if arms.iter().any(|arm| arm.when.iter().all(is_hook)) || reported.contains(&schedule.row) {
            continue;
        }
        let Some(variant) = without_default(target, schedule) else { continue };
        for &opcode in &target.classes[class].opcodes {
            if tests_left == 0 {
                return;
            }
            let operands = target.operands(opcode);
            let mut search =
                Search { target, arms, opcode, operands, values: Vec::new(), tests_left };
            let has_gap = search.finds_gap();
            let tests = std::mem::replace(&mut tests_left, search.tests_left) - tests_left;
            if target.reader.spend(model.def, tests).is_none() {
                return;
            }
            if has_gap {
                report(target, variant, Some(search.example()));
                reported.insert(schedule.row);
                break;
            }
        }
    }
}

/// A variant without cases leaves every instruction out.
pub(super) fn check_empty_variants(target: &Target) {
    let reader = &target.reader;
    for (id, node) in target.read_writes.enumerate() {
        let is_written_empty =
            || reader.cleanly(|| reader.list(node.def, reader.field.Variants).len()) == (0, true);
        if matches!(&node.shape, Shape::Variant { cases, .. } if cases.is_empty())
            && is_written_empty()
        {
            report(target, id, None);
        }
    }
}

/// The variant to blame, unless an error has hidden some of its cases.
fn without_default(target: &Target, schedule: &Schedule) -> Option<RwId> {
    let (reader, field) = (&target.reader, &target.reader.field);
    let is_default = |predicate| {
        reader.link(predicate, field.Pred).is_some_and(|p| reader.is(p, reader.class.MCTrue))
    };
    let mut variants =
        schedule.paths.iter().flat_map(|path| &path.choices).map(|choice| choice.variant);
    variants.find(|&variant| {
        let node = &target.read_writes[variant];
        let Shape::Variant { cases, .. } = &node.shape else { return false };
        !cases.iter().any(|case| is_default(case.predicate))
            && reader.list(node.def, field.Variants).len() == cases.len()
    })
}

fn report(target: &Target, variant: RwId, example: Option<String>) {
    let (reader, node) = (&target.reader, &target.read_writes[variant]);
    let kind = if node.is_read { "read" } else { "write" };
    let message =
        format!("{} has no case for some instructions", reader.mention(node.def, "variant"));
    let diagnostic = Diagnostic::new(&VARIANT_GAP, reader.at(node.def), message)
        .label(example.map_or("it has no cases at all".into(), |example| {
            format!("no case holds for {example}")
        }))
        .help(format!(
            "end the list with a default:\nSchedVar<NoSchedPred, [/* the usual {kind} */]>"
        ));
    reader.report(node.def, diagnostic);
}

#[derive(Clone, Copy, PartialEq)]
enum Sample {
    Immediate(i64),
    Named(RegisterId),
    /// A register that no predicate names, told apart by the first operand that holds it.
    Other(u16),
}

enum Answer {
    Known(bool),
    /// Only a hook could tell.
    Unknown,
    /// It depends on an operand that has no value yet.
    Needs(u16, OperandKind),
}

struct Search<'t, 'a> {
    target: &'t Target<'a>,
    arms: &'t [Arm],
    opcode: OpcodeId,
    operands: Operands<'a>,
    values: Vec<(u16, Sample)>,
    tests_left: usize,
}

impl Search<'_, '_> {
    /// On success, `values` holds the instruction.
    fn finds_gap(&mut self) -> bool {
        for arm in self.arms {
            match self.sequence(&arm.when, true) {
                Answer::Known(false) => {}
                Answer::Known(true) | Answer::Unknown => return false,
                Answer::Needs(operand, kind) => {
                    return self.samples(operand, kind).into_iter().any(|sample| {
                        self.values.push((operand, sample));
                        self.finds_gap() || self.values.pop().is_none()
                    });
                }
            }
        }
        true
    }

    /// One value from each range that the arms tell apart.
    fn samples(&mut self, operand: u16, kind: OperandKind) -> Vec<Sample> {
        let is_register = kind == OperandKind::Register;
        let mut samples =
            vec![if is_register { Sample::Other(operand) } else { Sample::Immediate(0) }];
        let mut pending: Vec<_> = self.arms.iter().flat_map(|arm| &arm.when).copied().collect();
        while let Some(predicate) = pending.pop().filter(|_| self.spend()) {
            let check = &self.target.predicates[predicate].check;
            pending.extend(check.parts());
            match *check {
                Check::Register { test: Test::Register(named), .. } if is_register => {
                    samples.push(Sample::Named(named))
                }
                Check::Immediate { operand: tested, test, .. }
                    if tested == operand && !is_register =>
                {
                    let (Test::Equal(value) | Test::Less(value) | Test::Greater(value)) = test
                    else {
                        samples.push(Sample::Immediate(1));
                        continue;
                    };
                    let around = [value.saturating_add(1), value, value.saturating_sub(1)];
                    samples.extend(around.map(Sample::Immediate));
                }
                _ => {}
            }
        }
        let earlier = self.values.iter().map(|&(_, sample)| sample);
        samples.extend(earlier.filter(|sample| is_register && matches!(sample, Sample::Other(_))));
        samples
    }

    fn spend(&mut self) -> bool {
        self.tests_left = self.tests_left.saturating_sub(1);
        self.tests_left > 0
    }

    fn sequence(&mut self, parts: &[PredicateId], neutral: bool) -> Answer {
        let mut result = Answer::Known(neutral);
        for &part in parts {
            match self.answer(part) {
                Answer::Known(value) if value == neutral => {}
                Answer::Unknown => result = Answer::Unknown,
                decisive => return decisive,
            }
        }
        result
    }

    fn answer(&mut self, predicate: PredicateId) -> Answer {
        use OperandKind::{Immediate, Register, Unknown};
        if !self.spend() {
            return Answer::Unknown;
        }
        match self.target.predicates[predicate].check {
            Check::Constant(value) => Answer::Known(value),
            Check::Not(part) => match self.answer(part) {
                Answer::Known(value) => Answer::Known(!value),
                other => other,
            },
            Check::All(ref parts) => self.sequence(parts, true),
            Check::Any(ref parts) => self.sequence(parts, false),
            Check::Opcode(ref opcodes) => {
                Answer::Known(opcodes.binary_search(&self.opcode).is_ok())
            }
            Check::Switch { ref cases, default } => {
                self.answer(Check::case_for(cases, self.opcode).unwrap_or(default))
            }
            Check::OperandCount(count)
                if !self.operands.is_variadic && self.operands.implicit == 0 =>
            {
                Answer::Known(self.operands.list.len() == usize::from(count))
            }
            Check::IsRegister(index) if self.operands.kind(index) != Unknown => {
                Answer::Known(self.operands.kind(index) == Register)
            }
            Check::IsImmediate(index) if self.operands.kind(index) != Unknown => {
                Answer::Known(self.operands.kind(index) == Immediate)
            }
            Check::SameRegister(first, second) => self.with(first, Register, |first| {
                self.with(second, Register, |second| Answer::Known(first == second))
            }),
            Check::IsNoRegister(operand) => self.with(operand, Register, |_| Answer::Known(false)),
            Check::Register { operand, mapper: None, test: Test::Register(named) } => {
                self.with(operand, Register, |sample| Answer::Known(sample == Sample::Named(named)))
            }
            Check::Immediate { operand, mapper: None, test } => {
                self.with(operand, Immediate, |sample| match (sample, test) {
                    (Sample::Immediate(value), Test::Equal(other)) => Answer::Known(value == other),
                    (Sample::Immediate(value), Test::Less(bound)) => Answer::Known(value < bound),
                    (Sample::Immediate(value), Test::Greater(bound)) => {
                        Answer::Known(value > bound)
                    }
                    (Sample::Immediate(value), Test::NonZero) => Answer::Known(value != 0),
                    _ => Answer::Unknown,
                })
            }
            _ => Answer::Unknown,
        }
    }

    /// Applies `test` to an operand's value. Reading a wrong operand is another error.
    fn with(&self, operand: u16, kind: OperandKind, test: impl FnOnce(Sample) -> Answer) -> Answer {
        let exists = self.operands.is_variadic || usize::from(operand) < self.operands.list.len();
        let fits = [kind, OperandKind::Unknown].contains(&self.operands.kind(operand));
        match self.values.iter().find(|&&(index, _)| index == operand) {
            _ if !exists || !fits => Answer::Unknown,
            Some(&(_, sample))
                if matches!(sample, Sample::Immediate(_)) == (kind == OperandKind::Immediate) =>
            {
                test(sample)
            }
            Some(_) => Answer::Unknown,
            None => Answer::Needs(operand, kind),
        }
    }

    fn example(&self) -> String {
        let mut values = self.values.clone();
        values.order_by_key(|&(operand, _)| operand);
        let describe = |(operand, sample)| match sample {
            Sample::Immediate(value) => format!("op{operand} = {value}"),
            Sample::Named(register) => {
                format!("op{operand} = {}", self.target.registers[register].name)
            }

            Sample::Other(first) => format!("op{operand} = r{first}"),
        };
        let values: Vec<_> = values.into_iter().map(describe).collect();
        let name = self.target.opcodes[self.opcode].name;
        if values.is_empty() {
            format!("`{name}`")
        } else {
            format!("`{name}` with {}", values.join(", "))
        }
    }
}

//! Looks for an instruction that no arm of a variant accepts.

use rustc_hash::FxHashSet;
use schedgen_base::budget::Budget;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::solver::{Facts, OperandValue, Verdict, operand_values, solve};
use schedgen_model::{
    Arm, Check, Model, OpcodeId, OperandKind, Operands, PredicateId, Row, RwId, Schedule, Shape,
    Target, Test,
};

use crate::read::operands::read_operands;
use crate::read::reader::Reader;

/// The search gives up after this many steps in one model. Only a proven gap is an error.
const MOST_STEPS: usize = 1_000_000;

pub(crate) static VARIANT_GAP: Code = Code {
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

pub(crate) fn check_gaps(reader: &Reader, target: &Target, model: &Model) {
    let mut steps_left = MOST_STEPS;
    let mut reported = FxHashSet::default();
    for (class, binding) in model.structure.bindings.enumerate() {
        let schedule = &model.structure.schedules[binding.schedule];
        let Row::Variant(arms) = &model.rows[schedule.row] else { continue };
        if reader.spend(model.def, arms.len()).is_none() {
            return;
        }
        let is_hook = |&part: &PredicateId| matches!(target.predicates[part].check, Check::Hook(_));
        if arms.iter().any(|arm| arm.when.iter().all(is_hook)) || reported.contains(&schedule.row) {
            continue;
        }
        let Some(variant) = without_default(reader, target, schedule) else { continue };
        for &opcode in &target.classes[class].opcodes {
            if steps_left == 0 {
                return;
            }
            let (operands, budget) =
                (read_operands(reader, target.opcodes[opcode].def), Budget::new(steps_left));
            let gap = find_gap(target, arms, opcode, &operands, &budget);
            if reader.spend(model.def, steps_left - budget.left()).is_none() {
                return;
            }
            steps_left = budget.left();
            if let Some(values) = gap {
                report(reader, target, variant, Some(describe(target, opcode, &values)));
                reported.insert(schedule.row);
                break;
            }
        }
    }
}

/// A variant without cases leaves every instruction out.
pub(crate) fn check_empty_variants(reader: &Reader, target: &Target) {
    for (id, node) in target.read_writes.enumerate() {
        let is_written_empty =
            || reader.cleanly(|| reader.list(node.def, reader.field.Variants).len()) == (0, true);
        if matches!(&node.shape, Shape::Variant { cases, .. } if cases.is_empty())
            && is_written_empty()
        {
            report(reader, target, id, None);
        }
    }
}

/// The variant to blame, unless an error has hidden some of its cases.
fn without_default(reader: &Reader, target: &Target, schedule: &Schedule) -> Option<RwId> {
    let field = &reader.field;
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

fn report(reader: &Reader, target: &Target, variant: RwId, example: Option<String>) {
    let node = &target.read_writes[variant];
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

/// The operands of an ordinary instruction for which no arm holds, whatever the hooks say.
fn find_gap(
    target: &Target,
    arms: &[Arm],
    opcode: OpcodeId,
    operands: &Operands,
    budget: &Budget,
) -> Option<Vec<(u16, OperandValue)>> {
    // Reading an operand that is missing, or of the other kind, is another error.
    let can_hold = |operand: u16, kind| {
        (operands.is_variadic || usize::from(operand) < operands.list.len())
            && [kind, OperandKind::Unknown].contains(&operands.kind(operand))
    };
    let facts =
        Facts { opcode: Some(opcode), operands: Some(operands), ..Facts::new(target, budget) };
    // An ordinary instruction has no symbol for an immediate, and leaves no register out.
    let gap = facts.passes_over(arms).substitute(&mut |test| match target.predicates[test].check {
        Check::IsImmediate(operand) if operands.kind(operand) == OperandKind::Immediate => {
            Some(true)
        }
        Check::IsNoRegister(operand) if can_hold(operand, OperandKind::Register) => Some(false),
        _ => None,
    });
    let depends_on_operands_alone = |test| match target.predicates[test].check {
        Check::SameRegister(first, second) => {
            can_hold(first, OperandKind::Register) && can_hold(second, OperandKind::Register)
        }
        Check::Register { operand, mapper: None, test: Test::Register(_) } => {
            can_hold(operand, OperandKind::Register)
        }
        Check::Immediate { operand, mapper: None, test } => {
            !matches!(test, Test::Constant(_)) && can_hold(operand, OperandKind::Immediate)
        }
        _ => false,
    };
    match solve(target, &gap, &depends_on_operands_alone, budget) {
        Verdict::Possible(assumed) => operand_values(target, &assumed),
        Verdict::Impossible | Verdict::Undecided => None,
    }
}

fn describe(target: &Target, opcode: OpcodeId, values: &[(u16, OperandValue)]) -> String {
    let describe = |&(operand, value)| match value {
        OperandValue::Immediate(number) => format!("op{operand} = {number}"),
        OperandValue::Register(register) => {
            format!("op{operand} = {}", target.registers[register].name)
        }
        OperandValue::OtherRegister(first) => format!("op{operand} = r{first}"),
    };
    let values: Vec<_> = values.iter().map(describe).collect();
    let name = &target.opcodes[opcode].name;
    if values.is_empty() {
        format!("`{name}`")
    } else {
        format!("`{name}` with {}", values.join(", "))
    }
}

//! A predicate whose operand index means one thing in a pseudo, and another in the real instruction.

use schedgen_base::budget::Budget;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::solver::Facts;
use schedgen_model::{Check, OpcodeId, Operand, PredicateId};

use crate::lint::Context;
use crate::lint::analysis::siblings::is_pseudo;
use crate::lint::grouped::Grouped;

macro_rules! with_predicate {
    ($predicate:literal) => {
        example!(
            with "def LDS : Op<[WriteALU], [Reg]> { let InOperandList = (ins Reg:$base, Reg:$stride, Reg:$mask); }",
            "def PseudoLDS : Op<[WriteALU], [Reg]> {",
            "  let InOperandList = (ins Reg:$old, Reg:$base, Reg:$stride, Reg:$mask);", "  let isPseudo = true;", "}",
            $predicate;
            "def : WriteRes<WriteALU, []>;", "def Walk : SchedWriteRes<[]> { let Latency = 9; }",
            "def Strided : SchedWriteVariant<[SchedVar<NoStride, [WriteALU]>, SchedVar<NoSchedPred, [Walk]>]>;",
            "def : InstRW<[Strided], (instrs LDS, PseudoLDS)>;"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "shifted-operand",
    category: Category::Lint,
    why: "A predicate reads one operand index for two forms of an instruction, such as a pseudo and \
          the real one, but an extra operand has moved what it asks about. In one of the two it tests \
          something else.",
    bad: with_predicate!("def NoStride : MCSchedPredicate<CheckInvalidRegOperand<3>>;"),
    good: with_predicate!(
        "def NoStride : MCSchedPredicate<CheckAny<[\n  CheckAll<[CheckOpcode<[LDS]>, CheckInvalidRegOperand<2>]>,\n  \
         CheckAll<[CheckOpcode<[PseudoLDS]>, CheckInvalidRegOperand<3>]>]>>;"
    ),
};

const STEPS_PER_PREDICATE: usize = 10_000;

/// The opcodes for which a predicate reads one operand index.
struct Reading {
    /// As a case of a variant names it.
    predicate: DefId,
    index: u16,
    opcodes: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    let (mut readings, mut seen) = (Grouped::new(), Grouped::new());
    for usage in cx.models().flat_map(|(_, model)| cx.usages(model)) {
        for choice in usage.paths.iter().flat_map(|path| &path.choices) {
            let Some(tree) = cx.target.predicate_of(choice.predicate) else { continue };
            let is_seen = seen.entry([tree.index(), usage.class.index(), 0], false);
            if std::mem::replace(is_seen, true) || !reads_operands(cx, tree) {
                continue;
            }
            for &opcode in usage.opcodes {
                for (test, index) in operands_read(cx, tree, opcode) {
                    let first = Reading { predicate: choice.predicate, index, opcodes: Vec::new() };
                    readings
                        .entry([tree.index(), test.index(), index.into()], first)
                        .opcodes
                        .push(opcode);
                }
            }
        }
    }
    for reading in &readings.values {
        if let Some([one, other]) = disagreement(cx, reading) {
            cx.report(reading.predicate, describe(cx, reading, one, other));
        }
    }
}

fn indices(check: &Check) -> Vec<u16> {
    match *check {
        Check::SameRegister(first, second) => vec![first, second],
        Check::IsNoRegister(operand)
        | Check::Register { operand, .. }
        | Check::Immediate { operand, .. } => vec![operand],
        _ => Vec::new(),
    }
}

fn reads_operands(cx: &Context, predicate: PredicateId) -> bool {
    let node = &cx.target.predicates[predicate];
    cx.spend(node.def, 1)
        && (!indices(&node.check).is_empty()
            || node.check.parts().into_iter().any(|part| reads_operands(cx, part)))
}

/// The tests that the opcode alone does not keep away, each with an index that it reads.
fn operands_read(
    cx: &Context,
    predicate: PredicateId,
    opcode: OpcodeId,
) -> Vec<(PredicateId, u16)> {
    let budget = Budget::new(STEPS_PER_PREDICATE);
    let facts = Facts {
        opcode: Some(opcode),
        operands: Some(cx.operands(opcode)),
        ..Facts::new(cx.target, &budget)
    };
    let mut read = Vec::new();
    if cx.spend(cx.target.opcodes[opcode].def, 1) {
        facts.simplify_reaching(predicate, &mut |test| {
            read.extend(
                indices(&cx.target.predicates[test].check).into_iter().map(|index| (test, index)),
            );
        });
        cx.spend(cx.target.opcodes[opcode].def, STEPS_PER_PREDICATE - budget.left());
    }
    read
}

fn name_at<'c>(cx: &'c Context, opcode: OpcodeId, index: u16) -> Option<&'c str> {
    cx.operands(opcode).list.get(usize::from(index))?.name.as_deref()
}

/// Two forms of one instruction, of which the second has the first's operand at another index.
fn disagreement(cx: &Context, reading: &Reading) -> Option<[OpcodeId; 2]> {
    let name = |opcode| name_at(cx, opcode, reading.index);
    if reading.opcodes.iter().all(|&opcode| name(opcode) == name(reading.opcodes[0])) {
        return None;
    }
    let has_moved = |one: OpcodeId, other: OpcodeId| {
        let (ours, theirs) = (&cx.operands(one).list, &cx.operands(other).list);
        let is_there = |operand: &Operand| theirs.iter().any(|known| known.name == operand.name);
        let is_shorter_form = ours.len() < theirs.len() && ours.iter().all(is_there);
        name(one).is_some() && name(other).is_some() && name(one) != name(other) && is_shorter_form
    };
    let results = |opcode: OpcodeId| cx.target.opcodes[opcode].num_defs;
    let are_forms = |one, other| {
        is_pseudo(cx, one) != is_pseudo(cx, other) && results(one) == results(other)
            || cx.siblings().are_related(one, other)
    };
    for &one in &reading.opcodes {
        if !cx.spend(reading.predicate, reading.opcodes.len()) {
            return None;
        }
        if let Some(&other) =
            reading.opcodes.iter().find(|&&other| has_moved(one, other) && are_forms(one, other))
        {
            return Some([one, other]);
        }
    }
    None
}

fn describe(cx: &Context, reading: &Reading, one: OpcodeId, other: OpcodeId) -> Diagnostic {
    let index = reading.index;
    let meaning = |opcode| {
        format!("`${}` in `{}`", name_at(cx, opcode, index).unwrap_or(""), cx.opcode_name(opcode))
    };
    let message = format!("operand {index} is {}, but {}", meaning(one), meaning(other));
    let mut diagnostic = Diagnostic::new(&CODE, cx.reader.at(reading.predicate), message)
        .label(format!("this reads operand {index} of both"))
        .help("give each form its own index, behind a `CheckOpcode`");
    for opcode in [one, other] {
        let label = format!("`{}` is declared here", cx.opcode_name(opcode));
        diagnostic = diagnostic.also(cx.at_opcode(opcode), label);
    }
    diagnostic
}

//! A predicate that holds for none of the instructions that it is asked about.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{Check, OpcodeId};

use crate::lint::Context;
use crate::lint::analysis::cases::Reason;
use crate::lint::analysis::possibility::Possibility;

macro_rules! with_predicate {
    ($predicate:literal) => {
        example!(
            with "def XOR : Op<[WriteALU], [Reg], [Reg, Reg]>;", "def Clears : MCSchedPredicate<CheckAll<[",
            $predicate;
            "def : WriteRes<WriteALU, []>;", "def Free : SchedWriteRes<[]> { let Latency = 0; }",
            "def Logic : SchedWriteVariant<[SchedVar<Clears, [Free]>, SchedVar<NoSchedPred, [WriteALU]>]>;",
            "def : InstRW<[Logic], (instrs XOR)>;"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "impossible-predicate",
    category: Category::Lint,
    why: "A predicate holds for none of the instructions that it is applied to, so its case, idiom \
          or adjustment has no effect. It asks for other opcodes or another kind of operand, or it \
          contradicts itself.",
    bad: with_predicate!("  CheckOpcode<[ADD]>, CheckSameRegOperand<1, 2>]>>;"),
    good: with_predicate!("  CheckOpcode<[XOR]>, CheckSameRegOperand<1, 2>]>>;"),
};

const FAULT: &str = "holds for none of its instructions";
const HELP: &str = "correct the predicate, or apply it to the instructions that it is meant for";

pub(super) fn check(cx: &Context) {
    let label = |opcodes: &[OpcodeId]| format!("never true for {}", cx.mention_opcodes(opcodes));
    for dead in cx.dead_cases() {
        let Reason::Impossible { opcodes, user } = &dead.reason else { continue };
        let message = format!("the predicate in {} {FAULT}", dead.mention(cx));
        let mut diagnostic = Diagnostic::new(&CODE, dead.span(cx), message).label(label(opcodes));
        if !cx.records.is_anonymous(dead.case.predicate) {
            diagnostic =
                diagnostic.also(cx.reader.at(dead.case.predicate), "the predicate is defined here");
        }
        if let Some(user) = user {
            diagnostic = diagnostic.also(cx.reader.at(*user), "the variant is applied here");
        }
        cx.report(cx.target.read_writes[dead.variant].def, diagnostic.help(HELP));
    }
    let mut possibility = Possibility::new(cx);
    for (_, model) in cx.models() {
        let idioms =
            model.idioms.iter().map(|idiom| ("idiom", idiom.def, &idiom.opcodes, idiom.predicate));
        let adjustments = model.adjustments.iter().map(|adjustment| {
            ("adjustment", adjustment.def, &adjustment.opcodes, adjustment.predicate)
        });
        for (noun, def, opcodes, predicate) in idioms.chain(adjustments) {
            let is_switched_off = cx.target.predicates[predicate].check == Check::Constant(false);
            if is_switched_off
                || opcodes.is_empty()
                || opcodes.iter().any(|&opcode| possibility.may_hold(opcode, predicate))
            {
                continue;
            }
            let span = cx.reader.at_field(def, cx.field.Predicate);
            let message = format!("the predicate of this {noun} {FAULT}");
            cx.report(def, Diagnostic::new(&CODE, span, message).label(label(opcodes)).help(HELP));
        }
    }
}

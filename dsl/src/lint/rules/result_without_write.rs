//! A list with fewer writes than its instructions have results.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_model::{Flag, Model, OpcodeId};

use crate::lint::Context;
use crate::lint::analysis::usage::{Holder, Usage};
use crate::lint::grouped::{Grouped, by_place};
use crate::read::report::count;

macro_rules! with_opcode {
    ($opcode:literal) => {
        example!(with $opcode; "def : WriteRes<WriteALU, []>;")
    };
}

pub(super) static CODE: Code = Code {
    name: "result-without-write",
    category: Category::Pedantic,
    why: "An instruction has more results than its list has writes, so the later results have no \
          latency of their own. LLVM guesses one, and with assertions it stops on a complete \
          model. In an incomplete model, only an override that drops a write is reported.",
    bad: with_opcode!("def SWAP : Op<[WriteALU], [Reg, Reg], [Reg, Reg]>;"),
    good: with_opcode!("def SWAP : Op<[WriteALU, WriteALU], [Reg, Reg], [Reg, Reg]>;"),
};

struct ShortList {
    holder: Holder,
    writes: usize,
    opcodes: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    let has_several = |&opcode: &OpcodeId| cx.target.opcodes[opcode].num_defs > 1;
    let several: Vec<_> = cx.target.opcodes.ids().filter(has_several).collect();
    let mut places = Grouped::new();
    for (_, model) in cx.models() {
        for &opcode in &several {
            let Some(usage) = cx.usage_of(model, opcode) else { continue };
            if let Some(writes) = shortfall(cx, model, usage, opcode) {
                let holder = usage.holder(cx, opcode);
                let first = ShortList { holder, writes, opcodes: Vec::new() };
                places.entry(by_place(holder.span(cx)), first).opcodes.push(opcode);
            }
        }
    }
    for ShortList { holder, writes, mut opcodes } in places.values {
        let first = &cx.target.opcodes[opcodes[0]];
        let results = count(required(cx, opcodes[0]), "result");
        opcodes.order();
        opcodes.dedup();
        let message = format!("too few writes for the results of {}", cx.mention_opcodes(&opcodes));
        let mut diagnostic = Diagnostic::new(&CODE, holder.span(cx), message)
            .label(format!("this gives {} for {results}", count(writes, "write")))
            .help("list one write per result; a sequence or a variant counts as one");
        if holder.def != first.def {
            diagnostic = diagnostic.also(cx.reader.at(first.def), format!("it has {results}"));
        }
        cx.report(holder.def, diagnostic);
    }
}

/// The number of writes, if it is too low.
fn shortfall(cx: &Context, model: &Model, usage: Usage, opcode: OpcodeId) -> Option<usize> {
    let writes = usage.timings().map(|(path, _)| path.writes.len()).min()?;
    let described = &cx.target.opcodes[opcode];
    let own = usage.own_writes(cx).len();
    let is_default = usage.overrider.is_none() && own == 0;
    let is_expanded = described.is_generic || described.flags.get(Flag::Pseudo) == Some(true);
    let is_short = writes < usize::from(described.num_defs)
        && (model.parameters.complete && !is_expanded || writes < own)
        && !is_default
        && writes < required(cx, opcode)
        && usage.is_intact(cx);
    is_short.then_some(writes)
}

/// An optional result at the end needs no write.
fn required(cx: &Context, opcode: OpcodeId) -> usize {
    let mut operands = cx.operands(opcode).list.iter();
    let last = operands.rposition(|operand| {
        operand.is_result && !cx.reader.is(operand.class, cx.class.OptionalDefOperand)
    });
    last.map_or(0, |last| last + 1)
}

//! A read advance in a position for which the instructions have no source.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{OpcodeId, Operand, OperandKind, RwId};

use crate::lint::Context;
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::Grouped;
use crate::read::report::count;

macro_rules! with_list {
    ($list:literal) => {
        example!(
            with "def SUB : Op<[WriteALU], [Reg], [Reg, Reg]>;";
            "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def Late : SchedReadAdvance<1>;", $list
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "advance-without-source",
    category: Category::Pedantic,
    why: "A list has more reads than its instructions have register sources, and a surplus one has \
          an advance, which never applies. Reads go with the register sources in order: results \
          and immediates have no read.",
    bad: with_list!("def : InstRW<[WriteALU, ReadDefault, ReadDefault, Late], (instrs SUB)>;"),
    good: with_list!("def : InstRW<[WriteALU, ReadDefault, Late], (instrs SUB)>;"),
};

pub(super) fn check(cx: &Context) {
    let last_advances = || {
        let usages = cx.models().flat_map(|(_, model)| cx.usages(model));
        usages.filter_map(|usage| Some((usage, last_advance(usage)?)))
    };
    let key = |usage: Usage, position| {
        [usage.overrider.map_or(usize::MAX, DefId::index), usage.list.index(), position]
    };
    let applies = |usage: Usage, position| {
        usage.opcodes.iter().any(|&opcode| has_source(cx, opcode, position))
    };
    let mut surplus = Grouped::new();
    for (usage, (position, read)) in last_advances() {
        if !applies(usage, position) {
            surplus.entry(key(usage, position), Some((usage, position, read)));
        }
    }
    if surplus.values.is_empty() {
        return;
    }
    // A list that serves register and immediate forms alike is in order, so one use excuses it.
    for (usage, (position, _)) in last_advances() {
        if let Some(verdict) = surplus.get_mut(key(usage, position))
            && applies(usage, position)
        {
            *verdict = None;
        }
    }
    for (usage, position, read) in surplus.values.into_iter().flatten() {
        if !usage.is_intact(cx) {
            continue;
        }
        let opcode = usage.opcodes[0];
        let (holder, list) = (usage.holder(cx, opcode), &cx.target.rw_lists[usage.list]);
        let listed = list.reads.get(position).copied().unwrap_or(read);
        let span =
            cx.reader.at_reference(holder.def, holder.field, cx.target.read_writes[listed].def);
        let name = cx.opcode_name(opcode);
        let message = format!("`{name}` has no source for {}", cx.mention_rw(listed));
        let sources = count(register_sources(cx, opcode), "register source");
        let diagnostic = Diagnostic::new(&CODE, span, message)
            .label(format!("this is read number {}", position + 1))
            .also(cx.at_opcode(opcode), format!("it has {sources}"))
            .help("list one read per register source, and none for results or immediates");
        cx.report(holder.def, diagnostic);
    }
}

/// The last read that has an advance, with its position.
fn last_advance(usage: Usage) -> Option<(usize, RwId)> {
    let advances = usage.timings().flat_map(|(path, timing)| {
        let effective = timing.reads.iter().filter(|advance| advance.cycles != 0);
        effective
            .map(|advance| usize::from(advance.source))
            .map(|source| (source, path.reads[source]))
    });
    advances.max()
}

/// LLVM's scheduler counts only the registers among the sources, and llvm-mca counts them all.
fn has_source(cx: &Context, opcode: OpcodeId, position: usize) -> bool {
    let operands = cx.operands(opcode);
    let sources = || operands.list.iter().filter(|operand| !operand.is_result);
    let implicit = cx.links(cx.target.opcodes[opcode].def, cx.field.Uses).count();
    operands.is_variadic
        || operands.list.is_empty()
        || !cx.is_intact(cx.target.opcodes[opcode].def)
        || position < register_sources(cx, opcode) + implicit
        || sources().nth(position).is_some_and(|operand| may_be_register(cx, operand))
        || (sources().count()..sources().count() + implicit).contains(&position)
}

fn register_sources(cx: &Context, opcode: OpcodeId) -> usize {
    let operands = cx.operands(opcode).list.iter();
    operands.filter(|operand| !operand.is_result && may_be_register(cx, operand)).count()
}

fn may_be_register(cx: &Context, operand: &Operand) -> bool {
    match operand.kind {
        OperandKind::Unknown if cx.reader.is(operand.class, cx.class.Operand) => {
            let kind = cx.text(operand.class, cx.field.OperandType);
            kind.contains("REG") || kind.contains("GENERIC")
        }
        kind => kind != OperandKind::Immediate,
    }
}

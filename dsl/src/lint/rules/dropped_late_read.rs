//! An override of a load-and-operate form that leaves out its late read.

use schedgen_base::diagnostic::{Applicability, Category, Code, Diagnostic, Fix};
use schedgen_base::source::Span;
use schedgen_model::{Flag, InstRw, Model, OpcodeId, RwId};

use crate::lint::Context;
use crate::lint::analysis::reads::{Advance, advance_of, reads_data, replaced_list};
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::{Grouped, by_def};

macro_rules! with_list {
    ($list:literal) => {
        example!(
            with "def ReadLate : SchedRead;",
            "def MINrm : Op<[WriteALU, ReadLate], [Reg], [Reg, Reg, Imm]> { let mayLoad = true; }";
            "def : WriteRes<WriteALU, []>;", "def : ReadAdvance<ReadLate, 3>;",
            "def Folded : SchedWriteRes<[]> { let Latency = 5; }", $list
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "dropped-late-read",
    category: Category::Lint,
    why: "An `InstRW` for an instruction that loads leaves out the read that lets a register source \
          arrive after the load. An `InstRW` replaces the reads as well as the writes, so a chain \
          through that source now pays for the load in every step.",
    bad: with_list!("def : InstRW<[Folded], (instrs MINrm)>;"),
    good: with_list!("def : InstRW<[Folded, ReadLate], (instrs MINrm)>;"),
};

/// An `InstRW` whose list ends before a read that has an advance.
struct Dropped<'t> {
    inst_rw: &'t InstRw,
    /// The reads that the first opcode had beyond those of the list, up to the last with an advance.
    missing: Vec<RwId>,
    /// The first of those with an advance.
    read: RwId,
    advance: Advance,
    opcodes: Vec<OpcodeId>,
}

/// What an advance is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// It lets a source arrive after the instruction's own load.
    LateRead,
    Forwarding,
}

pub(super) fn check(cx: &Context) {
    report(cx, &CODE, Purpose::LateRead);
}

/// Reports the dropped reads that have this purpose.
pub(super) fn report(cx: &Context, code: &'static Code, wanted: Purpose) {
    for (_, model) in cx.models() {
        let mut places = Grouped::new();
        for usage in cx.usages(model) {
            let Some(dropped) = dropped_by(cx, model, usage) else { continue };
            let waits = dropped.advance.is_unconditional && dropped.advance.cycles > 0;
            let position = cx.target.rw_lists[usage.list].reads.len()
                + dropped.missing.iter().take_while(|&&read| read != dropped.read).count();
            let is_affected = |&opcode: &OpcodeId| {
                let loads = cx.may_load(opcode);
                let purpose = if waits && loads { Purpose::LateRead } else { Purpose::Forwarding };
                purpose == wanted
                    && !cx.has_any_flag(opcode, &[Flag::Call])
                    && reads_data(cx, opcode, position)
                    && !cx.lacks(model, opcode)
            };
            let mut opcodes: Vec<_> = usage.opcodes.iter().copied().filter(is_affected).collect();
            if !opcodes.is_empty() {
                places.entry(by_def(dropped.inst_rw.def), dropped).opcodes.append(&mut opcodes);
            }
        }
        for dropped in places.values {
            cx.report(dropped.inst_rw.def, describe(cx, code, model, &dropped));
        }
    }
}

fn dropped_by<'t>(cx: &Context<'t, '_>, model: &'t Model, usage: Usage<'t>) -> Option<Dropped<'t>> {
    let inst_rw = usage.inst_rw?;
    // A list that has an advance of its own has replaced the old ones on purpose, unless it is
    // their beginning.
    let given = &cx.target.rw_lists[inst_rw.list].reads;
    let had = &cx.target.rw_lists[replaced_list(cx, model, usage)].reads;
    let mut missing = had.get(given.len()..)?.to_vec();
    let has_advance = |&read: &RwId| advance_of(cx, model, read).is_some();
    missing.truncate(1 + missing.iter().rposition(has_advance)?);
    if given.iter().any(has_advance) && !had.starts_with(given) || !usage.is_intact(cx) {
        return None;
    }
    let (read, advance) =
        missing.iter().find_map(|&read| Some((read, advance_of(cx, model, read)?)))?;
    let is_timed = usage.usual().is_some();
    is_timed.then_some(Dropped { inst_rw, missing, read, advance, opcodes: Vec::new() })
}

fn describe(cx: &Context, code: &'static Code, model: &Model, dropped: &Dropped) -> Diagnostic {
    let (def, first) = (dropped.inst_rw.def, dropped.opcodes[0]);
    let (read, opcodes) = (cx.mention_rw(dropped.read), cx.mention_opcodes(&dropped.opcodes));
    let message = format!("in `{}`, this override drops {read} from {opcodes}", model.name);
    let names: Vec<_> = dropped.missing.iter().map(|&read| cx.rw_name(read)).collect();
    let names = names.join(", ");
    let list = &cx.target.rw_lists[dropped.inst_rw.list];
    let help = match cx.reader.is(def, cx.lint_class.OpLatency) {
        true => format!("use a `SchedWriteRes`, and an `InstRW` that lists `{names}` after it"),
        false => format!("add `{names}` to the list, or `ReadDefault` if no advance is meant"),
    };
    let diagnostic = Diagnostic::new(code, cx.at_override(dropped.inst_rw), message)
        .label(format!(
            "`{}` loses an advance of {}",
            cx.opcode_name(first),
            dropped.advance.cycles
        ))
        .help(help);
    let items = cx.elements(def, cx.field.OperandReadWrites, list.writes.len() + list.reads.len());
    let are_named = dropped
        .missing
        .iter()
        .all(|&read| !cx.records.is_anonymous(cx.target.read_writes[read].def));
    match items.last().copied().map(Span::after) {
        Some(end) if are_named => diagnostic.with_fix(Fix::new(
            format!("Add `{names}`"),
            end,
            format!(", {names}"),
            Applicability::Unsafe,
        )),
        _ => diagnostic,
    }
}

//! A list that has reads for only some sources, where instructions like it have one for each.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{Model, OpcodeId, RwId};

use crate::lint::Context;
use crate::lint::analysis::reads::{advance_of, readable_sources, replaced_list};
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::Grouped;
use crate::read::report::count;

macro_rules! with_opcode {
    ($opcode:literal) => {
        example!(
            with "def ReadSrc : SchedRead;",
            "foreach name = [\"MIN\", \"MAX\"] in def name : Op<[WriteALU, ReadSrc, ReadSrc], [Reg], [Reg, Reg]>;",
            $opcode;
            "def : WriteRes<WriteALU, []> { let Latency = 2; }", "def : ReadAdvance<ReadSrc, 1>;"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "missing-read",
    category: Category::Pedantic,
    why: "An instruction has fewer reads than register sources, while most others with the same \
          operands and the same first read have more. Its last source gets no advance.",
    bad: with_opcode!("def PACK : Op<[WriteALU, ReadSrc], [Reg], [Reg, Reg]>;"),
    good: with_opcode!("def PACK : Op<[WriteALU, ReadSrc, ReadSrc], [Reg], [Reg, Reg]>;"),
};

/// The opcodes of a model that have the same operands and the same reads.
struct Alike<'t> {
    reads: &'t [RwId],
    members: Vec<(OpcodeId, Usage<'t>)>,
}

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let mut neighbourhoods: Grouped<Vec<Alike>> = Grouped::new();
        for usage in cx.usages(model) {
            let reads = &cx.target.rw_lists[usage.list].reads[..];
            if !reads.iter().any(|&read| advance_of(cx, model, read).is_some()) {
                continue;
            }
            for &opcode in usage.opcodes {
                let sets = neighbourhoods.entry(
                    [reads[0].index(), cx.form(opcode).operands_id, cx.access(opcode) as usize],
                    Vec::new(),
                );
                cx.spend(model.def, 1 + sets.len());
                match sets.iter_mut().find(|set| set.reads == reads) {
                    Some(set) => set.members.push((opcode, usage)),
                    None => sets.push(Alike { reads, members: vec![(opcode, usage)] }),
                }
            }
        }
        for sets in &neighbourhoods.values {
            let Some(usual) = sets.iter().max_by_key(|set| set.members.len()) else { continue };
            for short in sets.iter().filter(|set| set.members.len() < usual.members.len()) {
                report(cx, model, short, usual);
            }
        }
    }
}

fn report<'t>(cx: &Context<'t, '_>, model: &'t Model, short: &Alike<'t>, usual: &Alike<'t>) {
    let (neighbour, neighbour_usage) = usual.members[0];
    let Some(sources) = readable_sources(cx, neighbour) else { return };
    let Some(more) = usual.reads[..usual.reads.len().min(sources)].strip_prefix(short.reads) else {
        return;
    };
    let Some(&missing) = more.iter().find(|&&read| advance_of(cx, model, read).is_some()) else {
        return;
    };
    for &(opcode, usage) in &short.members {
        // Another lint is about the reads that an override drops.
        let had = cx.target.rw_lists[replaced_list(cx, model, usage)].reads.len();
        if had > short.reads.len() || !usage.is_intact(cx) || cx.lacks(model, opcode) {
            continue;
        }
        let message = format!(
            "`{}` has {} for {}",
            cx.opcode_name(opcode),
            count(short.reads.len(), "read"),
            count(sources, "register source")
        );
        let diagnostic = Diagnostic::new(&CODE, usage.at_writes(cx, opcode), message)
            .label(format!("{} is missing", cx.mention_rw(missing)))
            .also(
                neighbour_usage.at_writes(cx, neighbour),
                format!("`{}` has it", cx.opcode_name(neighbour)),
            )
            .help("list one read per register source");
        cx.report(usage.holder(cx, opcode).def, diagnostic);
    }
}

//! A load that takes no resource, in a model whose other loads do.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{Flag, OpcodeId};

use super::memory_form_mismatch::loses_unit;
use crate::lint::Context;
use crate::lint::analysis::effort::Efforts;
use crate::lint::analysis::memory::Access;
use crate::lint::analysis::places::Place;
use crate::lint::grouped::{Grouped, by_def};

macro_rules! with_cost {
    ($cost:literal) => {
        example!(
            with "def WriteLoad : SchedWrite;", "def WriteBlock : SchedWrite;",
            "def LD : Op<[WriteLoad]> { let mayLoad = true; }", "def LDBLK : Op<[WriteBlock]> { let mayLoad = true; }";
            "def LSU : ProcResource<1>;", "def : WriteRes<WriteALU, []>;",
            "def : WriteRes<WriteLoad, [LSU]> { let Latency = 3; }", $cost
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "load-holds-nothing",
    category: Category::Pedantic,
    why: "A load takes no resource at all, though the model has load units. Any number of them can \
          then run at once. Usually the write is a placeholder, which also hides an `ItinRW` for the \
          same instructions. An `OpLatency` without resources counts as meant.",
    bad: with_cost!("def : WriteRes<WriteBlock, []>;"),
    good: with_cost!("def : WriteRes<WriteBlock, [LSU]> { let Latency = 4; }"),
};

struct Placeholder {
    place: Place,
    hidden_itin_rw: Option<DefId>,
    loads: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    for (id, model) in cx.models() {
        let (mut places, mut efforts) = (Grouped::new(), Efforts::new(cx, model));
        for usage in cx.usages(model) {
            let Some((path, _)) = usage.usual().filter(|(_, timing)| timing.resources.is_empty())
            else {
                continue;
            };
            let Some(cost) = cx.main_cost(model, path) else { continue };
            let is_plain_load = |&opcode: &OpcodeId| {
                cx.access(opcode) == Access::Load
                    && !cx.has_any_flag(opcode, &[Flag::Pseudo, Flag::SideEffects])
                    && !cx.lacks(model, opcode)
                    && !cx.only_computes_address(opcode)
            };
            let mut loads: Vec<_> = usage.opcodes.iter().copied().filter(is_plain_load).collect();
            if loads.is_empty()
                || cx.reader.is(cost, cx.lint_class.OpLatency)
                || cx.reader.is(cost, cx.class.DefaultLatency)
                || cx.census(id).units(Access::Load).is_empty()
                || !usage.is_intact(cx)
                || loses_unit(cx, id, &mut efforts, usage, Access::Load)
            {
                continue;
            }
            let itin_rw = model.structure.bindings[usage.class].itin_rw;
            let itin_rw = itin_rw.map(|index| model.structure.itin_rws[index as usize].def);
            let hidden_itin_rw = itin_rw.filter(|_| usage.overrider.is_none());
            let place = usage.at_cost(cx, cost);
            let first = Placeholder { place, hidden_itin_rw, loads: Vec::new() };
            places.entry(by_def(place.def), first).loads.append(&mut loads);
        }
        for Placeholder { place, hidden_itin_rw, loads } in places.values {
            let message = format!(
                "in `{}`, no resource is used by {}",
                model.name,
                cx.mention_opcodes(&loads)
            );
            let mut diagnostic = Diagnostic::new(&CODE, place.span, message)
                .label("this times a load, and lists no resource")
                .help("add the load unit to the write");
            if let Some(itin_rw) = hidden_itin_rw {
                diagnostic = diagnostic
                    .also(cx.reader.at(itin_rw), "this applies only to opcodes without writes");
            }
            cx.report(place.def, diagnostic);
        }
    }
}

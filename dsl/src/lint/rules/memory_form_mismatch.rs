//! An override that gives a load or a store the cost of a register operation, or the reverse.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_model::{Flag, ModelId, OpcodeId};

use crate::lint::Context;
use crate::lint::analysis::effort::Efforts;
use crate::lint::analysis::memory::Access;
use crate::lint::analysis::places::Place;
use crate::lint::analysis::siblings::MemoryForm;
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::Grouped;

macro_rules! with_override {
    ($override:literal) => {
        example!(
            with "def WriteALULd : SchedWrite;", "def XORrr : Op<[WriteALU], [Reg], [Reg, Reg]>;",
            "def XORrm : Op<[WriteALULd], [Reg], [Reg, Reg, Imm]> { let mayLoad = true; }";
            "def ALU : ProcResource<1>;", "def LSU : ProcResource<1>;", "def : WriteRes<WriteALU, [ALU]>;",
            "def : WriteRes<WriteALULd, [LSU, ALU]> { let Latency = 4; }", $override
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "memory-form-mismatch",
    category: Category::Lint,
    why: "An instruction that loads or stores is given the cost of a register operation, or the \
          other way round. Usually a pattern for one form also matches the other, or two lines are \
          exchanged. A model's load units are those that many loads use and few other \
          instructions do, and likewise for stores.",
    bad: with_override!("def : OpLatency<2, (instregex \"^XORr\"), [ALU]>;"),
    good: with_override!("def : OpLatency<2, (instregex \"^XORrr$\"), [ALU]>;"),
};

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// A load or a store takes no unit for that.
    Loses(Access),
    /// A register form takes a load unit.
    Gains,
    /// The memory form loses it, and this register form gains it.
    Exchanged(OpcodeId),
    /// One pattern gives a memory form the cost of this register form.
    Merged(OpcodeId),
}

/// The opcodes that one record gets wrong.
struct Mismatch {
    place: Place,
    fault: Fault,
    opcodes: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    for (id, model) in cx.models() {
        let mut faults = FxHashMap::default();
        let mut efforts = Efforts::new(cx, model);
        for usage in cx.usages(model).filter(|usage| usage.inst_rw.is_some()) {
            for access in Access::KINDS {
                let has_it = |&opcode: &OpcodeId| cx.access(opcode) == access;
                let mut opcodes = usage.opcodes.iter().copied().filter(has_it).peekable();
                if opcodes.peek().is_some() && loses_unit(cx, id, &mut efforts, usage, access) {
                    faults.extend(opcodes.map(|opcode| (opcode, Fault::Loses(access))));
                }
            }
        }
        for &pair in cx.memory_forms() {
            let Some((opcode, fault)) = fault_of_pair(cx, id, &mut efforts, pair) else {
                continue;
            };
            if cx.lacks(model, opcode) {
                continue;
            }
            if !matches!(fault, Fault::Merged(_)) || !faults.contains_key(&opcode) {
                faults.insert(opcode, fault);
            }
        }
        let mut faulty: Vec<OpcodeId> = faults.keys().copied().collect();
        faulty.retain(|&opcode| !cx.only_computes_address(opcode));
        faulty.order();
        let mut places = Grouped::new();
        for opcode in faulty {
            let fault = faults[&opcode];
            let Some(usage) = cx.usage_of(model, opcode).filter(|usage| usage.is_intact(cx)) else {
                continue;
            };
            let place = usage.at_choice(cx, opcode);
            let key = [place.def.index(), (fault == Fault::Loses(Access::Store)).into(), 0];
            places.entry(key, Mismatch { place, fault, opcodes: Vec::new() }).opcodes.push(opcode);
        }
        for mismatch in &places.values {
            cx.report(mismatch.place.def, describe(cx, id, mismatch));
        }
    }
}

/// Whether this lint explains why the latencies of the two forms are odd.
pub(super) fn is_mismatched(
    cx: &Context,
    id: ModelId,
    efforts: &mut Efforts,
    pair: MemoryForm,
) -> bool {
    let model = &cx.target.models[id];
    let overridden = cx.usage_of(model, pair.load).filter(|usage| usage.inst_rw.is_some());
    fault_of_pair(cx, id, efforts, pair).is_some()
        || overridden.is_some_and(|usage| loses_unit(cx, id, efforts, usage, Access::Load))
}

/// Whether an `InstRW` takes away the unit that the opcodes' own writes have.
pub(super) fn loses_unit(
    cx: &Context,
    id: ModelId,
    efforts: &mut Efforts,
    usage: Usage,
    access: Access,
) -> bool {
    let census = cx.census(id);
    let Some((inst_rw, (_, timing))) = usage.inst_rw.zip(usage.usual()) else { return false };
    if census.units(access).is_empty() || census.serves(usage, access) {
        return false;
    }
    let mut own = usage.own_writes(cx).iter();
    let had_unit =
        own.any(|&write| efforts.of(write).is_some_and(|own| own.uses_any(census.units(access))));
    // A write without resources says nothing about units, but is still wrong for both kinds at once.
    let is_mixed = || inst_rw.opcodes.iter().any(|&opcode| cx.access(opcode) == Access::None);
    had_unit && (!timing.resources.is_empty() || is_mixed())
}

fn fault_of_pair(
    cx: &Context,
    id: ModelId,
    efforts: &mut Efforts,
    pair: MemoryForm,
) -> Option<(OpcodeId, Fault)> {
    let (model, census) = (&cx.target.models[id], cx.census(id));
    let (load, register) = (cx.usage_of(model, pair.load)?, cx.usage_of(model, pair.register)?);
    if load.usual().is_none() || register.usual().is_none() {
        return None;
    }
    let mut own = |usage: Usage| efforts.of(*usage.own_writes(cx).first()?);
    match (census.serves(load, Access::Load), census.serves(register, Access::Load)) {
        (false, true) => Some((pair.load, Fault::Exchanged(pair.register))),
        (true, true) if register.inst_rw.is_some() => {
            let is_shared = register.overrider == load.overrider;
            let had_none = own(register)
                .map_or(is_shared, |effort| !effort.uses_any(census.units(Access::Load)));
            // An unset flag can hide a load of microcode, which the model then rightly shows.
            let never_loads = cx.target.opcodes[pair.register].flags.get(Flag::Load) == Some(false);
            (had_none && (never_loads || is_shared)).then_some((pair.register, Fault::Gains))
        }
        (false, false) if load.overrider == register.overrider => {
            let inst_rw = load.inst_rw.filter(|_| load.paths.len() == 1)?;
            let had_more = match (own(load), own(register)) {
                (Some(load), Some(register)) => load.latency > register.latency,
                _ => !census.units(Access::Load).is_empty(),
            };
            (had_more && cx.pattern_for(inst_rw, pair.load).is_some())
                .then_some((pair.load, Fault::Merged(pair.register)))
        }
        _ => None,
    }
}

fn describe(cx: &Context, id: ModelId, mismatch: &Mismatch) -> Diagnostic {
    let Mismatch { place: Place { span, .. }, fault, ref opcodes } = *mismatch;
    let (model, names) = (&cx.target.models[id], cx.mention_opcodes(opcodes));
    let unit = |access| {
        let units = cx.census(id).units(access).iter().map(|&unit| &model.resources[unit]);
        units.min_by_key(|unit| unit.units).map_or("", |unit| cx.display_name(unit.def))
    };
    let new =
        |message: String| Diagnostic::new(&CODE, span, format!("in `{}`, {message}", model.name));
    let first = cx.opcode_name(opcodes[0]);
    let apart = "give the register forms and the memory forms an `InstRW` each";
    match fault {
        Fault::Loses(access) => new(format!("no {} unit is used by {names}", access.noun()))
            .label(format!("this takes `{}` away from `{first}`", unit(access)))
            .help(format!(
                "leave the {}s out of this set, or add the unit to the write",
                access.noun()
            )),
        Fault::Gains => new(format!("a load unit is used by {names}, without a load"))
            .label(format!("this gives `{}` to `{first}`", unit(Access::Load)))
            .help(apart),
        Fault::Merged(register) => new(format!("the load is missing from the cost of {names}"))
            .label(format!("this gives `{first}` the cost of `{}`", cx.opcode_name(register)))
            .help(apart),
        Fault::Exchanged(register) => {
            let other = cx.opcode_name(register);
            let diagnostic =
                new(format!("the costs of `{first}` and `{other}` seem to be exchanged"))
                    .label(format!("`{first}` loads, but does not get `{}`", unit(Access::Load)))
                    .help("give the write that loads to the memory form");
            match cx.usage_of(model, register) {
                Some(usage) => diagnostic.also(
                    usage.at_choice(cx, register).span,
                    format!("`{other}` gets it, without a load"),
                ),
                None => diagnostic,
            }
        }
    }
}

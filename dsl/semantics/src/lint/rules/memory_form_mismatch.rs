//! An override that gives a load or a store the cost of a register operation, or the reverse.

use rustc_hash::FxHashMap;

use crate::diagnostic::{Category, Code, Diagnostic};
use crate::eval::DefId;
use crate::lint::Context;
use crate::lint::analysis::alternatives::{at_pattern, patterns_of};
use crate::lint::analysis::effort::Efforts;
use crate::lint::analysis::forms::Twins;
use crate::lint::analysis::memory::Access;
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::Grouped;
use crate::order::Order;
use crate::sched::{Flag, InstRw, ModelId, OpcodeId};
use crate::source::Span;

macro_rules! with_override {
    ($override:literal) => {
        crate::sched::example!(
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
        for &twins in cx.twins() {
            let Some((opcode, fault)) = fault_of_twins(cx, id, &mut efforts, twins) else {
                continue;
            };
            if !matches!(fault, Fault::Merged(_)) || !faults.contains_key(&opcode) {
                faults.insert(opcode, fault);
            }
        }
        let mut faulty: Vec<OpcodeId> = faults.keys().copied().collect();
        faulty.order();
        let mut places = Grouped::new();
        for opcode in faulty {
            let fault = faults[&opcode];
            let Some(usage) = cx.usage_of(model, opcode).filter(|it| it.is_intact(cx)) else {
                continue;
            };
            let (def, span) = at_choice(cx, usage, opcode);
            let key = [def.index(), (fault == Fault::Loses(Access::Store)).into(), 0];
            places.entry(key, (def, span, fault, Vec::new())).3.push(opcode);
        }
        for (def, span, fault, opcodes) in places.values {
            cx.report(def, describe(cx, id, span, fault, &opcodes));
        }
    }
}

/// Whether this lint explains why the latencies of the two forms are odd.
pub(super) fn is_mismatched(
    cx: &Context,
    id: ModelId,
    efforts: &mut Efforts,
    twins: Twins,
) -> bool {
    let model = &cx.target.models[id];
    let overridden = cx.usage_of(model, twins.load).filter(|usage| usage.inst_rw.is_some());
    fault_of_twins(cx, id, efforts, twins).is_some()
        || overridden.is_some_and(|usage| loses_unit(cx, id, efforts, usage, Access::Load))
}

/// Whether an `InstRW` takes away the unit that the opcodes' own writes have.
fn loses_unit(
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
        own.any(|&write| efforts.of(write).is_some_and(|it| it.uses_any(census.units(access))));
    // A write without resources says nothing about units, but is still wrong for both kinds at once.
    let is_mixed = || inst_rw.opcodes.iter().any(|&it| cx.access(it) == Access::None);
    had_unit && (!timing.resources.is_empty() || is_mixed())
}

fn fault_of_twins(
    cx: &Context,
    id: ModelId,
    efforts: &mut Efforts,
    twins: Twins,
) -> Option<(OpcodeId, Fault)> {
    let (model, census) = (&cx.target.models[id], cx.census(id));
    let (load, register) = (cx.usage_of(model, twins.load)?, cx.usage_of(model, twins.register)?);
    load.usual().zip(register.usual())?;
    let mut own = |usage: Usage| efforts.of(*usage.own_writes(cx).first()?);
    match (census.serves(load, Access::Load), census.serves(register, Access::Load)) {
        (false, true) => Some((twins.load, Fault::Exchanged(twins.register))),
        (true, true) if register.inst_rw.is_some() => {
            let is_shared = register.overrider == load.overrider;
            let had_none =
                own(register).map_or(is_shared, |it| !it.uses_any(census.units(Access::Load)));
            // An unset flag can hide a load of microcode, which the model then rightly shows.
            let never_loads =
                cx.target.opcodes[twins.register].flags.get(Flag::Load) == Some(false);
            (had_none && (never_loads || is_shared)).then_some((twins.register, Fault::Gains))
        }
        (false, false) if load.overrider == register.overrider => {
            let inst_rw = load.inst_rw.filter(|_| load.paths.len() == 1)?;
            let had_more = match (own(load), own(register)) {
                (Some(load), Some(register)) => load.latency > register.latency,
                _ => !census.units(Access::Load).is_empty(),
            };
            (had_more && pattern_for(cx, inst_rw, twins.load).is_some())
                .then_some((twins.load, Fault::Merged(twins.register)))
        }
        _ => None,
    }
}

fn pattern_for<'a>(cx: &Context<'_, 'a>, inst_rw: &InstRw, opcode: OpcodeId) -> Option<&'a str> {
    let has_it = |pattern: &&'a str| {
        cx.target
            .matches(inst_rw.def, pattern)
            .is_some_and(|all| all.binary_search(&opcode).is_ok())
    };
    patterns_of(cx, inst_rw.def).into_iter().find(has_it)
}

/// The text that gives `opcode` its list.
fn at_choice(cx: &Context, usage: Usage, opcode: OpcodeId) -> (DefId, Span) {
    let holder = usage.holder(cx, opcode);
    let span = match usage.inst_rw.map(|inst_rw| pattern_for(cx, inst_rw, opcode)) {
        Some(Some(pattern)) => at_pattern(cx, holder.def, pattern),
        Some(None) => cx.reader.at_item(holder.def, cx.field.Instrs, cx.opcode_name(opcode)),
        None => usage.at_writes(cx, opcode),
    };
    (holder.def, span)
}

fn describe(
    cx: &Context,
    id: ModelId,
    span: Span,
    fault: Fault,
    opcodes: &[OpcodeId],
) -> Diagnostic {
    let (model, names) = (&cx.target.models[id], cx.mention_opcodes(opcodes));
    let unit = |access| {
        let units = cx.census(id).units(access).iter().map(|&it| &model.resources[it]);
        units.min_by_key(|unit| unit.units).map_or("", |unit| cx.display_name(unit.def))
    };
    let new =
        |message: String| Diagnostic::new(&CODE, span, format!("in `{}`, {message}", model.name));
    let (first, apart) = (
        cx.opcode_name(opcodes[0]),
        "give the register forms and the memory forms an `InstRW` each",
    );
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
                    at_choice(cx, usage, register).1,
                    format!("`{other}` gets it, without a load"),
                ),
                None => diagnostic,
            }
        }
    }
}

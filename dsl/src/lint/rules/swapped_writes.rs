//! The writes of two results in the wrong order.

use std::rc::Rc;

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::OpcodeId;

use crate::lint::Context;
use crate::lint::analysis::effort::{Effort, Efforts};
use crate::lint::analysis::memory::{Access, Census};
use crate::lint::analysis::usage::Usage;
use crate::lint::words::words;

macro_rules! with_list {
    ($list:literal) => {
        example!(
            with "def WriteLoad : SchedWrite;",
            "def LDpost : Op<[WriteLoad, WriteALU], [Reg, Reg], [Reg]> { let mayLoad = true; }";
            "def ALU : ProcResource<1>;", "def LSU : ProcResource<1>;", "def : WriteRes<WriteALU, [ALU]>;",
            "def : WriteRes<WriteLoad, [LSU]> { let Latency = 3; }",
            "def SlowLoad : SchedWriteRes<[LSU]> { let Latency = 4; }", $list
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "swapped-writes",
    category: Category::Lint,
    why: "The writes of two results seem to be exchanged, so each has the latency of the other. \
          Writes go with results in order. The evidence is the instruction's own list, or a load \
          that steps its base register more slowly than it loads.",
    bad: with_list!("def : InstRW<[WriteALU, SlowLoad], (instrs LDpost)>;"),
    good: with_list!("def : InstRW<[SlowLoad, WriteALU], (instrs LDpost)>;"),
};

/// Only the first few results are compared, each with each.
const MOST_RESULTS: usize = 8;

/// A result, and the latency that it gets.
#[derive(Clone, Copy)]
struct Given {
    result: usize,
    latency: i64,
}

pub(super) fn check(cx: &Context) {
    let has_several = |&opcode: &OpcodeId| cx.target.opcodes[opcode].num_defs > 1;
    let several = cx.target.opcodes.ids().filter(has_several);
    let several: Vec<_> = several.map(|opcode| (opcode, stepped_base(cx, opcode))).collect();
    for (id, model) in cx.models().filter(|_| !several.is_empty()) {
        let (census, mut efforts) = (cx.census(id), Efforts::new(cx, model));
        for &(opcode, base) in &several {
            let Some(usage) = cx.usage_of(model, opcode) else { continue };
            let Some(swap) = find_swap(cx, census, &mut efforts, usage, opcode, base) else {
                continue;
            };
            if !usage.is_intact(cx) {
                continue;
            }
            let mut diagnostic = describe(cx, usage, opcode, swap);
            // A model that expects the base in another place is wrong for all such loads at once.
            if let Some(base) = base.filter(|_| usage.overrider.is_some()) {
                diagnostic = diagnostic.caused_by([model.def.index(), base]);
            }
            cx.report(usage.holder(cx, opcode).def, diagnostic);
        }
    }
}

/// The two results whose writes are exchanged, in order.
fn find_swap(
    cx: &Context,
    census: &Census,
    efforts: &mut Efforts,
    usage: Usage,
    opcode: OpcodeId,
    base: Option<usize>,
) -> Option<[Given; 2]> {
    let results = MOST_RESULTS.min(cx.target.opcodes[opcode].num_defs.into());
    let replaced = if usage.overrider.is_some() { usage.own_writes(cx) } else { &[] };
    let own: Vec<_> = replaced.iter().take(results).map_while(|&write| efforts.of(write)).collect();
    let is_load = cx.access(opcode) == Access::Load;
    usage.timings().find_map(|(path, _)| {
        let writes = path.writes.iter().take(2 * MOST_RESULTS);
        let listed: Vec<_> = writes.map_while(|steps| efforts.of_all(steps)).collect();
        let (given, surplus) = listed.split_at(results.min(listed.len()));
        let (slow, fast) = match base {
            Some(base) => against_base(census, given, surplus, base)?,
            None => against_own(given, &own, is_load)?,
        };
        Some(
            [slow.min(fast), slow.max(fast)]
                .map(|result| Given { result, latency: given[result].latency }),
        )
    })
}

fn describe(cx: &Context, usage: Usage, opcode: OpcodeId, swap: [Given; 2]) -> Diagnostic {
    let [first, second] = swap.map(|Given { result, latency }| {
        let name = cx.operands(opcode).list.get(result).and_then(|operand| operand.name.as_deref());
        let name = name.map_or(format!("result {result}"), |name| format!("`${name}`"));
        format!("{name} gets latency {latency}")
    });
    let described = &cx.target.opcodes[opcode];
    let message = format!("the writes of `{}` seem to be in the wrong order", described.name);
    let diagnostic = Diagnostic::new(&CODE, usage.at_writes(cx, opcode), message)
        .label(format!("{first}, and {second}"))
        .help("list the writes in the order of the results");
    match usage.overrider {
        Some(_) => diagnostic.also(cx.reader.at(described.def), "the results are declared here"),
        None => diagnostic,
    }
}

/// The result that is slow and the one that is fast, if the opcode's own list has it the other way.
fn against_own(given: &[Rc<Effort>], own: &[Rc<Effort>], is_load: bool) -> Option<(usize, usize)> {
    let results = given.len().min(own.len());
    let mut pairs = (0..results).flat_map(|slow| (0..results).map(move |fast| (slow, fast)));
    pairs.find(|&(slow, fast)| {
        let is_reversed =
            given[slow].latency > given[fast].latency && own[slow].latency < own[fast].latency;
        let has_moved = |from: usize, to: usize| {
            given[to].uses_any(&own[from].resources) && given[to].resources != own[to].resources
                || Rc::ptr_eq(&given[to], &own[from])
        };
        let has_stayed = |at: usize| Rc::ptr_eq(&given[at], &own[at]);
        is_reversed
            && !has_stayed(slow)
            && !has_stayed(fast)
            && (is_load || has_moved(slow, fast) && has_moved(fast, slow))
    })
}

/// The base, and the loaded result, if only the base gets the time and the unit of a load.
fn against_base(
    census: &Census,
    given: &[Rc<Effort>],
    surplus: &[Rc<Effort>],
    base: usize,
) -> Option<(usize, usize)> {
    let (stepped, units) = (given.get(base)?, census.units(Access::Load));
    // Where a write without a result does the loading, the latencies say nothing about the order.
    if !stepped.uses_any(units) && surplus.iter().any(|write| write.uses_any(units)) {
        return None;
    }
    let mut others = given.iter().enumerate().filter(|&(at, _)| at != base);
    let is_spared = |loaded: &Effort| {
        loaded.latency < stepped.latency && (stepped.uses_any(units) || !loaded.uses_any(units))
    };
    let (first, _) = others.clone().next()?;
    others.all(|(_, loaded)| is_spared(loaded)).then_some((base, first))
}

/// In a load, the one result that `Constraints` ties to a source.
fn stepped_base(cx: &Context, opcode: OpcodeId) -> Option<usize> {
    if cx.access(opcode) != Access::Load {
        return None;
    }
    let constraints = cx.text(cx.target.opcodes[opcode].def, cx.field.Constraints);
    let ties = constraints.split(',').filter(|constraint| constraint.contains('='));
    let tied: Vec<_> = ties.flat_map(words).collect();
    let operands = cx.operands(opcode).list.iter().enumerate();
    let mut bases = operands.filter(|(_, operand)| {
        operand.is_result && operand.name.as_deref().is_some_and(|name| tied.contains(&name))
    });
    bases.next().filter(|_| bases.next().is_none()).map(|(at, _)| at)
}

//! Adds up the writes and reads of one path.

use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::order::Order;
use schedgen_base::source::Span;
use schedgen_eval::DefId;
use schedgen_model::{
    Path, Price, ReadAdvance, ResourceUse, Row, RwId, Shape, Timing, WriteLatency,
};

use super::costs::Costs;
use super::scope::Scope;
use crate::read::reader::VALUE_OUT_OF_RANGE;

/// LLVM counts micro-ops in 13 bits, and keeps the two highest values as markers.
const UNSUPPORTED: u32 = 0x1fff;
pub(crate) const MOST_MICRO_OPS: u16 = 0x1ffd;
const MOST_OPERANDS: usize = 255;

/// The row of `path`, whose `wraps_unsupported` is set on the way. `origin` holds its list.
pub(crate) fn add_up(scope: &Scope, costs: &mut Costs, path: &mut Path, origin: DefId) -> Row {
    let mut total = Total::default();
    for steps in &path.writes {
        if total.add_result(scope, costs, steps, origin).is_none() {
            return Row::NotModelled;
        }
    }
    for (&read, source) in path.reads.iter().zip(0..=u16::MAX) {
        match costs.price(read, origin) {
            Price::Read(advances) if scope.reader.spend(origin, advances.len()).is_none() => {
                return Row::NotModelled;
            }
            Price::Read(advances) => {
                let advance = |&(write, cycles)| ReadAdvance { source, write, cycles };
                total.timing.reads.extend(advances.iter().map(advance));
            }
            Price::Unsupported => {
                total.mark_unsupported();
                break;
            }
            Price::Write(_) | Price::Nothing => {}
        }
    }
    if path.writes.is_empty() {
        return Row::NotModelled;
    }
    if total.has_unsupported && total.micro_ops == UNSUPPORTED {
        return Row::Unsupported;
    }
    path.wraps_unsupported = total.has_unsupported;
    total.timing.micro_ops = total.checked_micro_ops();
    total.at_most("number of writes", path.writes.len(), MOST_OPERANDS);
    total.at_most("number of reads", path.reads.len(), MOST_OPERANDS);
    total.at_most("number of read advances", total.timing.reads.len(), u16::MAX.into());
    let Some(overflow) = total.overflow else { return Row::Timing(total.timing) };
    match overflowing_sequence(scope, costs, path, origin) {
        Some((sequence, overflow)) => report(scope, sequence, scope.reader.at(sequence), overflow),
        None => {
            report(scope, origin, scope.reader.at_field(origin, scope.list_field(origin)), overflow)
        }
    }
    Row::NotModelled
}

/// The shortest sequence in a result of `path` that is too much by itself.
fn overflowing_sequence(
    scope: &Scope,
    costs: &mut Costs,
    path: &Path,
    origin: DefId,
) -> Option<(DefId, Overflow)> {
    let aliases = costs.aliases;
    let mut candidates = Vec::new();
    scope.reader.spend(origin, scope.graph.nodes.len())?;
    for (rw, node) in scope.graph.nodes.enumerate() {
        if matches!(node.shape, Shape::Sequence { .. }) && aliases.is_sound(rw) {
            let mut steps = Vec::new();
            scope.reader.spend(origin, aliases.work(rw))?;
            aliases.steps(rw, &mut steps);
            let occurs_in = |result: &Vec<RwId>| {
                scope.reader.spend(origin, result.len()).is_some()
                    && result.windows(steps.len()).any(|part| part == steps)
            };
            if steps.len() > 1 && path.writes.iter().any(occurs_in) {
                candidates.push((node.def, steps));
            }
        }
    }
    candidates.order_by_key(|(_, steps)| steps.len());
    candidates.into_iter().find_map(|(sequence, steps)| {
        let mut total = Total::default();
        total.add_result(scope, costs, &steps, origin)?;
        total.checked_micro_ops();
        Some((sequence, total.overflow.filter(|_| !total.has_unsupported)?))
    })
}

fn report(scope: &Scope, culprit: DefId, span: Span, Overflow { what, sum, limit }: Overflow) {
    let message = format!("in `{}`, the {what} adds up to {sum}", scope.lineage.name);
    let diagnostic = Diagnostic::new(&VALUE_OUT_OF_RANGE, span, message)
        .label(format!("the limit is {limit}"))
        .help("lower the figures of these writes, or shorten their sequences");
    scope.reader.report(culprit, diagnostic);
}

/// A sum that does not fit.
#[derive(Clone, Copy)]
struct Overflow {
    what: &'static str,
    sum: i64,
    limit: i64,
}

#[derive(Default)]
struct Total {
    timing: Timing,
    micro_ops: u32,
    has_unsupported: bool,
    /// The first one.
    overflow: Option<Overflow>,
}

impl Total {
    /// Adds a result that takes these writes in sequence. `None` once the steps are used up.
    fn add_result(
        &mut self,
        scope: &Scope,
        costs: &mut Costs,
        steps: &[RwId],
        origin: DefId,
    ) -> Option<()> {
        let mut cycles = 0;
        for &step in steps {
            match costs.price(step, origin) {
                Price::Write(cost) => {
                    scope.reader.spend(origin, cost.uses.len())?;
                    cycles += i64::from(cost.latency);
                    self.count(cost.micro_ops);
                    self.timing.begin_group |= cost.begin_group;
                    self.timing.end_group |= cost.end_group;
                    self.timing.retire_ooo |= cost.retire_ooo;
                    cost.uses.iter().for_each(|&usage| self.occupy(usage));
                }
                Price::Unsupported => {
                    self.mark_unsupported();
                    break;
                }
                Price::Read(_) | Price::Nothing => {}
            }
        }
        let cycles = self.narrow(i16::try_from(cycles).ok(), "latency", cycles, i16::MAX.into());
        let id = steps.last().and_then(|last| costs.forward_ids.get(last)).copied();
        self.timing.writes.push(WriteLatency { cycles, id });
        Some(())
    }

    fn count(&mut self, micro_ops: u16) {
        self.micro_ops = self.micro_ops.saturating_add(micro_ops.into());
        // LLVM keeps adding to its marker, which can wrap it into a valid count.
        if self.has_unsupported {
            self.micro_ops &= UNSUPPORTED;
        }
    }

    fn mark_unsupported(&mut self) {
        self.has_unsupported = true;
        self.micro_ops = UNSUPPORTED;
    }

    /// A repeat adds its release cycle, and keeps the first acquire cycle.
    fn occupy(&mut self, usage: ResourceUse) {
        match self
            .timing
            .resources
            .binary_search_by_key(&usage.resource, |earlier| earlier.resource)
        {
            Err(place) => self.timing.resources.insert(place, usage),
            Ok(place) => {
                let sum =
                    i64::from(self.timing.resources[place].release) + i64::from(usage.release);
                let release =
                    self.narrow(sum.try_into().ok(), "use of a resource", sum, u16::MAX.into());
                self.timing.resources[place].release = release;
            }
        }
    }

    fn narrow<T: Default>(
        &mut self,
        narrowed: Option<T>,
        what: &'static str,
        sum: i64,
        limit: i64,
    ) -> T {
        if narrowed.is_none() {
            self.overflow.get_or_insert(Overflow { what, sum, limit });
        }
        narrowed.unwrap_or_default()
    }

    fn at_most(&mut self, what: &'static str, sum: usize, limit: usize) -> u16 {
        self.narrow((sum <= limit).then_some(sum as u16), what, sum as i64, limit as i64)
    }

    fn checked_micro_ops(&mut self) -> u16 {
        self.at_most("number of micro-ops", self.micro_ops as usize, MOST_MICRO_OPS.into())
    }
}

//! Adds up the writes and reads of one path.

use super::context::Scope;
use super::costs::Costs;
use super::reader::VALUE_OUT_OF_RANGE;
use super::{Path, Price, ReadAdvance, ResourceUse, Row, Timing, WriteLatency};
use crate::diagnostic::Diagnostic;
use crate::eval::DefId;

/// LLVM counts micro-ops in 13 bits, and keeps the two highest values as markers.
const UNSUPPORTED: u32 = 0x1fff;
pub(super) const MOST_MICRO_OPS: u16 = 0x1ffd;
const MOST_OPERANDS: usize = 255;

/// The row of `path`, whose `wraps_unsupported` is set on the way. `origin` holds its list.
pub(super) fn add_up(scope: &Scope, costs: &mut Costs, path: &mut Path, origin: DefId) -> Row {
    let mut total = Total::default();
    for steps in &path.writes {
        let mut cycles = 0;
        for &step in steps {
            match costs.price(step, origin) {
                Price::Write(cost) if scope.reader.spend(origin, cost.uses.len()).is_none() => {
                    return Row::NotModelled;
                }
                Price::Write(cost) => {
                    cycles += i64::from(cost.latency);
                    total.count(cost.micro_ops);
                    total.timing.begin_group |= cost.begin_group;
                    total.timing.end_group |= cost.end_group;
                    total.timing.retire_ooo |= cost.retire_ooo;
                    cost.uses.iter().for_each(|&usage| total.occupy(usage));
                }
                Price::Unsupported => {
                    total.mark_unsupported();
                    break;
                }
                Price::Read(_) | Price::Nothing => {}
            }
        }
        let cycles = total.narrow(i16::try_from(cycles).ok(), "latency", cycles, i16::MAX.into());
        let id = steps.last().and_then(|last| costs.forward_ids.get(last)).copied();
        total.timing.writes.push(WriteLatency { cycles, id });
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
    total.finish(scope, path, origin)
}

#[derive(Default)]
struct Total {
    timing: Timing,
    micro_ops: u32,
    has_unsupported: bool,
    /// The first sum that does not fit: what it is, its value and the limit.
    overflow: Option<(&'static str, i64, i64)>,
}

impl Total {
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
            self.overflow.get_or_insert((what, sum, limit));
        }
        narrowed.unwrap_or_default()
    }

    fn at_most(&mut self, what: &'static str, sum: usize, limit: usize) -> u16 {
        self.narrow((sum <= limit).then_some(sum as u16), what, sum as i64, limit as i64)
    }

    fn finish(mut self, scope: &Scope, path: &Path, origin: DefId) -> Row {
        self.timing.micro_ops =
            self.at_most("number of micro-ops", self.micro_ops as usize, MOST_MICRO_OPS.into());
        self.at_most("number of writes", path.writes.len(), MOST_OPERANDS);
        self.at_most("number of reads", path.reads.len(), MOST_OPERANDS);
        self.at_most("number of read advances", self.timing.reads.len(), u16::MAX.into());
        let Some((what, sum, limit)) = self.overflow else { return Row::Timing(self.timing) };
        let (reader, model) = (scope.reader, scope.lineage.name);
        let span = reader.at_field(origin, scope.list_field(origin));
        let diagnostic = Diagnostic::new(
            &VALUE_OUT_OF_RANGE,
            span,
            format!("in `{model}`, the {what} adds up to {sum}"),
        )
        .label(format!("the limit is {limit}"))
        .help("lower the figures of these writes, or shorten their sequences");
        reader.report(origin, diagnostic);
        Row::NotModelled
    }
}

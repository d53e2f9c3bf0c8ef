//! The three figures by which siblings are compared.

use std::fmt;

use schedgen_model::{IdVec, Model, OpcodeId, SchedClassId, Timing};

use crate::lint::Context;
use crate::read::report::count;

/// Of the path without variants, or else of the default one.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Figures {
    pub latency: i16,
    pub micro_ops: u16,
    /// Cycles for each instruction, as far as resources decide.
    pub occupancy: f32,
    /// They come from an `InstRW`.
    pub is_overridden: bool,
}

/// An opcode, and its figures in one model.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Timed {
    pub opcode: OpcodeId,
    pub figures: Figures,
}

impl Timed {
    pub fn label(self, cx: &Context) -> String {
        format!("`{}` has {}", cx.opcode_name(self.opcode), self.figures)
    }
}

/// `None` for a class without a timing, and after an error in its writes.
pub(in crate::lint) fn find_figures<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
) -> IdVec<SchedClassId, Option<Figures>> {
    let of_class = |class| {
        let usage = cx.usage(model, class).filter(|usage| usage.is_intact(cx))?;
        let (_, timing) = usage.usual()?;
        let cycles_per_unit = timing.resources.iter().map(|taken| {
            f32::from(taken.release - taken.acquire)
                / f32::from(model.resources[taken.resource].units)
        });
        Some(Figures {
            latency: latency(timing)?,
            micro_ops: timing.micro_ops,
            occupancy: cycles_per_unit.fold(0.0, f32::max),
            is_overridden: usage.inst_rw.is_some(),
        })
    };
    cx.target.classes.ids().map(of_class).collect()
}

/// That of the slowest result. `None` if it is unknown.
pub(in crate::lint) fn latency(timing: &Timing) -> Option<i16> {
    timing.writes.iter().map(|write| write.cycles).max().filter(|&cycles| cycles >= 0)
}

impl Figures {
    /// Lower in one figure, and higher in none. A write without resources says nothing about throughput.
    pub fn is_cheaper_than(mut self, other: Figures) -> bool {
        if self.occupancy == 0.0 || other.occupancy == 0.0 {
            self.occupancy = other.occupancy;
        }
        self.latency <= other.latency
            && self.micro_ops <= other.micro_ops
            && self.occupancy <= other.occupancy
            && self.differs_from(other)
    }

    pub fn differs_from(self, other: Figures) -> bool {
        (self.latency, self.micro_ops, self.occupancy)
            != (other.latency, other.micro_ops, other.occupancy)
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let micro_ops = count(self.micro_ops.into(), "micro-op");
        write!(
            f,
            "latency {}, {micro_ops} and reciprocal throughput {:.2}",
            self.latency, self.occupancy
        )
    }
}

//! The parts of a sheet in words.

use std::fmt::{self, Display};

use super::{Case, Coverage, Guard, IdiomKind, Kind, OperandCycle, Schedule, Stage, Status, Use};
use crate::words;

impl Schedule {
    /// The resources of a case, or the stages of the itinerary if that gives its figures.
    pub fn describe_resources(&self, case: &Case) -> String {
        match &self.itinerary {
            Some(itinerary) if case.is_from_itinerary() => describe_stages(&itinerary.stages),
            _ => words::join(&case.resources, ", "),
        }
    }
}

/// Stages that start in the same cycle are joined by `+`.
pub fn describe_stages(stages: &[Stage]) -> String {
    let together = stages.chunk_by(|a, b| a.start == b.start);
    words::join(together.map(|stages| words::join(stages, " + ")), " > ")
}

impl Display for Use {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.acquire, self.release) {
            (0, 1) => write!(f, "{}", self.name),
            (0, cycles) => write!(f, "{}[{cycles}]", self.name),
            (acquire, release) => write!(f, "{}[{acquire}..{release}]", self.name),
        }
    }
}

impl Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reserved = if self.reserved { "reserve " } else { "" };
        let cycles = if self.cycles == 1 { String::new() } else { format!("[{}]", self.cycles) };
        write!(f, "{reserved}{}{cycles}", self.units.join("|"))
    }
}

impl Display for OperandCycle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.bypass {
            Some(bypass) => write!(f, "{} via {bypass}", self.cycle),
            None => write!(f, "{}", self.cycle),
        }
    }
}

impl Display for Guard {
    /// `if op1 == op2`, or `always`.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.when {
            Some(when) => write!(f, "if {}", when.text),
            None => f.write_str("always"),
        }
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Status::Modelled => "modelled",
            Status::Unsupported => "unsupported",
            Status::Missing => "missing",
        })
    }
}

impl Display for IdiomKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            IdiomKind::Zero => "zero idiom",
            IdiomKind::DependencyBreaking => "dependency-breaking idiom",
            IdiomKind::OptimizableMove => "optimizable move",
        })
    }
}

impl Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Kind::None => "none",
            Kind::PerOperand => "per-operand",
            Kind::Itineraries => "itineraries",
            Kind::Both => "per-operand and itineraries",
        })
    }
}

impl Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Coverage { modelled, unsupported, missing } = self;
        let total = words::count(modelled + unsupported + missing, "opcode");
        write!(f, "{total}: {modelled} modelled, {unsupported} unsupported, {missing} missing")
    }
}

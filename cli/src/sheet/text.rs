//! The parts of a sheet in words.

use std::fmt::{self, Display};

use super::{
    Adjustment, Case, Condition, Coverage, IdiomKind, Kind, OperandCycle, Schedule, Stage, Status,
    Use,
};
use crate::output::Align::{Left, Right};
use crate::output::{Table, Text, words};

/// A row for each case of each opcode, as in a vendor's optimisation guide.
pub struct OpcodeTable(Table<6>);

impl OpcodeTable {
    pub fn new() -> Self {
        OpcodeTable(Table::new([
            ("Opcode", Left),
            ("Latency", Right),
            ("Micro-ops", Right),
            ("Throughput", Right),
            ("Resources", Left),
            ("When", Left),
        ]))
    }

    pub fn add(&mut self, opcode: &str, schedule: &Schedule) {
        for case in &schedule.cases {
            let absent = || if case.status == Status::Modelled { "?" } else { "-" }.to_owned();
            let when = match &case.when {
                Some(when) => when.label.clone(),
                None if schedule.cases.len() > 1 => "otherwise".into(),
                None => String::new(),
            };
            self.0.row([
                opcode.into(),
                case.latency.map_or_else(absent, |cycles| cycles.to_string()),
                case.micro_ops.map_or_else(absent, |count| count.to_string()),
                case.throughput.map_or_else(absent, words::decimal),
                match case.status {
                    Status::Modelled => schedule.describe_resources(case),
                    status => format!("({status})"),
                },
                when,
            ]);
        }
        for Adjustment { when, cycles, operand } in &schedule.adjustments {
            let what =
                operand.map_or("(adjustment)".into(), |it| format!("(adjustment of op{it})"));
            let when = when.as_ref().map_or("always", |when| &when.label).into();
            self.0.row([
                opcode.into(),
                format!("{cycles:+}"),
                String::new(),
                String::new(),
                what,
                when,
            ]);
        }
    }

    pub fn write(&self, text: &mut Text) {
        self.0.write(text, 0);
    }
}

impl Schedule {
    /// The resources of a case, or else the stages of the itinerary.
    pub fn describe_resources(&self, case: &Case) -> String {
        match &self.itinerary {
            Some(itinerary) if case.resources.is_empty() => describe_stages(&itinerary.stages),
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

impl Condition {
    /// `if op1 == op2`, or `always`.
    pub fn clause(condition: Option<&Condition>) -> String {
        condition.map_or("always".into(), |condition| format!("if {}", condition.text))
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

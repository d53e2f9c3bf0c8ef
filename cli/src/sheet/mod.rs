//! A CPU's data sheet: what each opcode costs, with names in the place of ids.
//!
//! A sheet owns its data, so it outlives the compilation, and sheets of two files can be compared.
//! Its types are part of the JSON formats in docs/commands.md.

mod build;
mod conditions;
mod figures;
mod machine;
mod text;

use serde::Serialize;

pub use self::build::{Schedules, of_each_cpu};
pub use self::conditions::Conditions;
pub use self::figures::charged_cycles;
pub use self::machine::{Kind, Machine, RegisterFile, Resource};
pub use self::text::{OpcodeTable, describe_stages};

pub struct Sheet {
    pub machine: Machine,
    /// No two are for the same row and conditions.
    pub schedules: Vec<Schedule>,
    /// For each opcode of the target, an index into `schedules`.
    pub schedule_of: Vec<usize>,
}

impl Sheet {
    pub fn schedule(&self, opcode: usize) -> &Schedule {
        &self.schedules[self.schedule_of[opcode]]
    }

    pub fn coverage(&self) -> Coverage {
        let mut coverage = Coverage::default();
        for &schedule in &self.schedule_of {
            *match self.schedules[schedule].status {
                Status::Modelled => &mut coverage.modelled,
                Status::Unsupported => &mut coverage.unsupported,
                Status::Missing => &mut coverage.missing,
            } += 1;
        }
        coverage
    }
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Coverage {
    pub modelled: usize,
    pub unsupported: usize,
    pub missing: usize,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The model gives figures
    Modelled,
    /// The model says that the CPU lacks the opcode
    Unsupported,
    /// The model says nothing
    #[default]
    Missing,
}

/// Everything that a model says about an opcode.
#[derive(Serialize)]
pub struct Schedule {
    /// The best of the cases'.
    pub status: Status,
    /// The first whose condition holds applies. There is at least one.
    pub cases: Vec<Case>,
    pub itinerary: Option<Itinerary>,
    pub adjustments: Vec<Adjustment>,
    pub idioms: Vec<Idiom>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Condition {
    /// In the notation of `Target::describe`, without what the opcode and the CPU settle.
    pub text: String,
    /// The text if that is short, or else the predicate's name.
    pub label: String,
}

#[derive(Default, Serialize)]
pub struct Case {
    pub when: Option<Condition>,
    pub status: Status,
    pub latency: Option<u32>,
    pub micro_ops: Option<u32>,
    /// Reciprocal.
    pub throughput: Option<f64>,
    /// Without the groups and `Super`s that these imply.
    pub resources: Vec<Use>,
    pub results: Vec<ResultLatency>,
    pub read_advances: Vec<ReadAdvance>,
    pub flags: Vec<&'static str>,
    /// The arm of the variant row that this stands for.
    #[serde(skip)]
    pub arm: usize,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Use {
    pub name: String,
    pub acquire: u16,
    pub release: u16,
}

#[derive(Serialize)]
pub struct ResultLatency {
    pub latency: Option<u32>,
    /// The name by which read advances know it.
    pub write: Option<String>,
}

#[derive(Serialize)]
pub struct ReadAdvance {
    pub read: u16,
    pub cycles: i16,
    /// `None` for any write.
    pub after: Option<String>,
}

#[derive(Serialize)]
pub struct Itinerary {
    pub class: String,
    pub stages: Vec<Stage>,
    pub operands: Vec<OperandCycle>,
}

#[derive(Serialize)]
pub struct Stage {
    pub start: u32,
    pub cycles: u16,
    /// Any one of them will do.
    pub units: Vec<String>,
    pub reserved: bool,
}

#[derive(Serialize)]
pub struct OperandCycle {
    pub cycle: u16,
    pub bypass: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Adjustment {
    pub when: Option<Condition>,
    pub cycles: i16,
    pub operand: Option<u16>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Idiom {
    pub when: Option<Condition>,
    pub kind: IdiomKind,
    /// The sources that need not be ready. An empty list stands for all explicit ones.
    pub sources: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum IdiomKind {
    Zero,
    DependencyBreaking,
    OptimizableMove,
}

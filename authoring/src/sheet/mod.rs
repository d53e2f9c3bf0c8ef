//! A CPU's data sheet: what each opcode costs, with names in the place of ids.
//!
//! Its types are part of the JSON formats in docs/commands.md.

mod arms;
mod build;
mod conditions;
mod figures;
mod load;
mod machine;
mod size;
mod text;

use schedgen_model::{self as sched, Model, ModelId, OpcodeId, Row, RowId, Timing};
use serde::Serialize;

pub use self::build::Schedules;
pub use self::conditions::{Condition, Conditions, Guard};
pub use self::figures::charged_cycles;
pub use self::machine::{Effect, Kind, Machine, RegisterFile, Resource};
pub(crate) use self::text::describe_stages;

/// The sheets of a target's CPUs. Those with the same model and features share one.
pub struct Sheets {
    pub distinct: Vec<Sheet>,
    /// For each CPU of the target, an index into `distinct`.
    pub of_cpu: Vec<usize>,
}

pub struct Sheet {
    pub model: ModelId,
    pub machine: Machine,
    /// No two are for the same row, resources and conditions.
    pub schedules: Vec<Schedule>,
    /// For each opcode of the target, an index into `schedules`.
    pub schedule_of: Vec<usize>,
}

impl Sheet {
    pub fn schedule(&self, opcode: OpcodeId) -> &Schedule {
        &self.schedules[self.schedule_of[opcode.index()]]
    }

    pub fn coverage(&self) -> Coverage {
        let mut coverage = Coverage::default();
        for &schedule in &self.schedule_of {
            match self.schedules[schedule].status {
                Status::Modelled => coverage.modelled += 1,
                Status::Unsupported => coverage.unsupported += 1,
                Status::Missing => coverage.missing += 1,
            }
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The model gives figures
    Modelled,
    /// The model says that the CPU lacks the opcode
    Unsupported,
    /// The model says nothing
    Missing,
}

/// Everything that a model says about an opcode.
#[derive(Serialize)]
pub struct Schedule {
    /// The best of the cases'.
    pub status: Status,
    /// The first whose condition holds applies. There is at least one.
    pub cases: Vec<Case>,
    /// The class is a variant, even if the opcode and the CPU settle which case applies.
    #[serde(skip)]
    pub is_variant: bool,
    pub itinerary: Option<Itinerary>,
    pub adjustments: Vec<Adjustment>,
    pub idioms: Vec<Idiom>,
}

impl Schedule {
    /// The case without a condition, or else the last.
    pub(crate) fn usual_case(&self) -> &Case {
        self.cases.last().expect("a schedule has a case")
    }
}

#[derive(Serialize)]
pub struct Case {
    #[serde(flatten)]
    pub guard: Guard,
    pub status: Status,
    pub latency: Option<u32>,
    pub micro_ops: Option<u32>,
    /// Reciprocal.
    pub throughput: Option<f64>,
    /// As the writes list them, so without the groups and `Super`s that these imply.
    pub resources: Vec<Use>,
    pub results: Vec<ResultLatency>,
    pub read_advances: Vec<ReadAdvance>,
    pub flags: Vec<&'static str>,
    /// The arm of the variant row that this stands for.
    #[serde(skip)]
    pub arm: usize,
    /// The timing row that gives the figures. If there are figures without one, the itinerary does.
    #[serde(skip)]
    pub row: Option<RowId>,
}

impl Case {
    pub fn missing() -> Case {
        Case {
            guard: Guard::ALWAYS,
            status: Status::Missing,
            latency: None,
            micro_ops: None,
            throughput: None,
            resources: Vec::new(),
            results: Vec::new(),
            read_advances: Vec::new(),
            flags: Vec::new(),
            arm: 0,
            row: None,
        }
    }

    pub fn is_from_itinerary(&self) -> bool {
        self.status == Status::Modelled && self.row.is_none()
    }

    /// Its row in the tables of `model`, whose sheet it is a part of.
    pub(crate) fn timing<'m>(&self, model: &'m Model) -> Option<&'m Timing> {
        match &model.rows[self.row?] {
            Row::Timing(timing) => Some(timing),
            _ => None,
        }
    }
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
    /// `None` if it depends on the operands.
    #[serde(skip)]
    pub micro_ops: Option<u32>,
    pub stages: Vec<Stage>,
    pub operands: Vec<OperandCycle>,
}

#[derive(Serialize)]
pub struct Stage {
    pub start: u32,
    /// The cycle in which the next stage starts.
    #[serde(skip)]
    pub next: u32,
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
    #[serde(flatten)]
    pub guard: Guard,
    pub cycles: i16,
    pub operand: Option<u16>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Idiom {
    #[serde(flatten)]
    pub guard: Guard,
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

impl From<sched::IdiomKind> for IdiomKind {
    fn from(kind: sched::IdiomKind) -> IdiomKind {
        match kind {
            sched::IdiomKind::Zero => IdiomKind::Zero,
            sched::IdiomKind::DependencyBreaking => IdiomKind::DependencyBreaking,
            sched::IdiomKind::OptimizableMove => IdiomKind::OptimizableMove,
        }
    }
}

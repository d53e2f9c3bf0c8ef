//! What a record states about a write or a read.

use std::collections::HashMap;

use schedgen_dsl::eval::DefId;
use schedgen_dsl::sched::{Alias, RwId};

use super::Subject;
use super::step::{Step, StepKind};
use crate::by_name::ByName;
use crate::output::words;
use crate::sheet::Use;

const WRITE_FIELDS: [&str; 8] = [
    "ProcResources",
    "Latency",
    "NumMicroOps",
    "ReleaseAtCycles",
    "AcquireAtCycles",
    "ResourceCycles",
    "StartAtCycles",
    "Unsupported",
];
const WRITE_FLAGS: [&str; 4] = ["BeginGroup", "EndGroup", "SingleIssue", "RetireOOO"];
const READ_FIELDS: [&str; 4] = ["Cycles", "ValidWrites", "CycleTunables", "Unsupported"];

impl Subject<'_, '_> {
    pub fn rw_names(&self, rws: &[RwId]) -> String {
        let names = rws.iter().map(|&rw| self.name(self.target.read_writes[rw].def));
        format!("[{}]", words::join(names, ", "))
    }

    /// For each write and read, each `WriteRes` or `ReadAdvance` of this model and its bases.
    pub fn stated_costs(&self) -> HashMap<DefId, Vec<DefId>> {
        let mut costs: HashMap<_, Vec<_>> = HashMap::new();
        for (class, field) in [("WriteRes", "WriteType"), ("ReadAdvance", "ReadType")] {
            let all = self.target.records.defs_of_class(class).into_iter();
            for def in all.filter(|&def| self.level(self.link(def, "SchedModel")).is_some()) {
                if let Some(priced) = self.link(def, field) {
                    costs.entry(priced).or_default().push(def);
                }
            }
        }
        costs
    }

    pub fn alias(&self, alias: &Alias) -> Step {
        let target = self.name(self.target.read_writes[alias.target].def);
        self.step(StepKind::Alias, format!("SchedAlias to {target}"), alias.def, &["AliasRW"])
    }

    /// What a `WriteRes`, a `ReadAdvance` or the like states.
    pub fn cost(&self, def: DefId) -> Step {
        let is_read = self.target.records.is_of_class(def, "ProcReadAdvance");
        let figures = match is_read {
            _ if self.number(def, "Unsupported") != 0 => "unsupported".into(),
            true => self.advance(def),
            false => self.write_figures(def),
        };
        let fields =
            if is_read { &READ_FIELDS[..] } else { &[&WRITE_FIELDS[..], &WRITE_FLAGS].concat() };
        self.step(StepKind::Cost, format!("{}: {figures}", self.name(def)), def, fields)
    }

    fn advance(&self, def: DefId) -> String {
        let (cycles, tunables) = (self.number(def, "Cycles"), self.items(def, "CycleTunables"));
        let writes = self.items(def, "ValidWrites").into_iter().enumerate().map(|(at, write)| {
            tunables
                .get(at)
                .map_or_else(|| write.clone(), |extra| format!("{write} (tuned by {extra})"))
        });
        let after = if writes.len() == 0 { "any write".into() } else { words::some_of(writes, 8) };
        match cycles {
            0 if tunables.is_empty() => "no advance".into(),
            ..0 => format!(
                "needed {} early after {after}",
                words::count(cycles.unsigned_abs(), "cycle")
            ),
            _ => format!("read {} late after {after}", words::count(cycles, "cycle")),
        }
    }

    fn write_figures(&self, def: DefId) -> String {
        let either = |newer, older| [self.items(def, newer), self.items(def, older)].concat();
        let acquires = either("AcquireAtCycles", "StartAtCycles");
        let releases = either("ReleaseAtCycles", "ResourceCycles");
        let cycle = |list: &[String], at: usize, usual| {
            list.get(at).and_then(|it| it.parse().ok()).unwrap_or(usual)
        };
        let uses = self.items(def, "ProcResources").into_iter().enumerate().map(|(at, name)| {
            Use { name, acquire: cycle(&acquires, at, 0), release: cycle(&releases, at, 1) }
                .to_string()
        });
        let flags = WRITE_FLAGS.iter().filter(|flag| self.number(def, flag) != 0);
        let figures = [
            format!("latency {}", self.number(def, "Latency")),
            words::count(self.number(def, "NumMicroOps"), "micro-op"),
        ];
        words::join(figures.into_iter().chain(uses).chain(flags.map(|flag| flag.to_string())), ", ")
    }
}

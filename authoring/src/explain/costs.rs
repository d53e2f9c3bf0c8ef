//! What a record states about a write or a read.

use schedgen_model::{Alias, DefId, RwId, StatedCost, StatedRead, StatedWrite};

use super::Scope;
use super::step::{Step, StepKind};
use crate::sheet::Use;
use crate::words;

impl Scope<'_> {
    pub fn rw_names(&self, rws: &[RwId]) -> String {
        let names = rws.iter().map(|&rw| self.name(self.target.read_writes[rw].def));
        format!("[{}]", words::join(names, ", "))
    }

    pub fn alias(&self, alias: &Alias) -> Step {
        let target = self.name(self.target.read_writes[alias.target].def);
        self.step(StepKind::Alias, format!("SchedAlias to {target}"), alias.def)
    }

    /// What a `WriteRes`, a `ReadAdvance` or the like states.
    pub fn cost(&self, def: DefId) -> Step {
        let figures = match &self.provenance.stated_costs[&def] {
            StatedCost::Unsupported => "unsupported".into(),
            StatedCost::Read(read) => self.advance(read),
            StatedCost::Write(write) => self.write_figures(write),
        };
        self.step(StepKind::Cost, format!("{}: {figures}", self.name(def)), def)
    }

    fn advance(&self, read: &StatedRead) -> String {
        let &StatedRead { cycles, ref valid_writes, ref tunables } = read;
        let writes =
            valid_writes.iter().enumerate().map(|(index, &write)| match tunables.get(index) {
                Some(extra) => format!("{} (tuned by {extra})", self.name(write)),
                None => self.name(write),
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

    fn write_figures(&self, write: &StatedWrite) -> String {
        let mut figures =
            vec![format!("latency {}", write.latency), words::count(write.micro_ops, "micro-op")];
        for used in &write.resources {
            let acquire = used.acquire.try_into().unwrap_or(0);
            let release = used.release.try_into().unwrap_or(1);
            figures.push(Use { name: self.name(used.resource), acquire, release }.to_string());
        }
        figures.extend(write.flags.iter().map(|&flag| flag.to_owned()));
        figures.join(", ")
    }
}

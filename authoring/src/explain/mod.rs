//! Where each of an opcode's figures comes from.

mod costs;
mod operands;
mod origins;
mod reasons;
mod snippet;
mod step;
mod users;

use std::collections::BTreeMap;

use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{self as sched, Cpu, DefId, Model, OpcodeId, Provenance, Target};
use serde::Serialize;

pub use self::reasons::Reasons;
pub use self::snippet::SourceLine;
pub use self::step::{Step, StepKind};
pub use self::users::{UserGroup, Users, explain_read_write, explain_resource};
use crate::assembly::{Line, syntax};
use crate::sheet::{Conditions, Schedule, Schedules, Sheet};
use crate::target::{path, provenance};
use crate::work::text_steps;
use crate::{Error, Work};

#[derive(Serialize)]
pub struct Explanation<'t> {
    pub cpu: &'t str,
    pub opcode: &'t str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub syntax: Option<String>,
    /// The line of assembly that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
    /// The other forms of a mnemonic that have the same records.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub alike: Vec<&'t str>,
    #[serde(flatten)]
    pub schedule: Schedule,
    /// One for each case.
    pub reasons: Vec<Reasons>,
    pub steps: Vec<Step>,
}

/// The target needs its provenance and its operands.
pub fn explain_opcode<'t>(
    target: &'t Target,
    tables: &OwnedTables,
    cpu: &'t Cpu,
    opcode: OpcodeId,
    work: &Work,
) -> Result<Explanation<'t>, Error> {
    let features = Some(&cpu.features[..]);
    let schedule = Schedules::new(target, tables, cpu.model, features, work).of(opcode)?;
    let subject = Subject {
        scope: Scope::new(target, &target.models[cpu.model], work),
        conditions: Conditions::new(target, features, work),
        opcode,
        schedule: &schedule,
    };
    let reasons = schedule.cases.iter().map(|case| subject.reasons(case)).collect();
    let steps = subject.origins();
    work.spend(0, target, target.opcodes[opcode].def)?;
    Ok(Explanation {
        cpu: &cpu.name,
        opcode: &target.opcodes[opcode].name,
        syntax: syntax(target, opcode),
        line: None,
        alike: Vec::new(),
        schedule,
        reasons,
        steps,
    })
}

/// Explains one of each set of opcodes to which the same writes and reads apply.
pub fn explain_forms<'t>(
    target: &'t Target,
    tables: &OwnedTables,
    cpu: &'t Cpu,
    opcodes: &[OpcodeId],
    work: &Work,
) -> Result<Vec<Explanation<'t>>, Error> {
    let sheet = Sheet::new(target, tables, cpu.model, Some(&cpu.features), work)?;
    let bindings = &target.models[cpu.model].structure.bindings;
    let mut sets: BTreeMap<_, Vec<OpcodeId>> = BTreeMap::new();
    for &opcode in opcodes {
        let binding = bindings.get(target.opcodes[opcode].class.index());
        let key = (
            sheet.schedule(opcode).status,
            sheet.schedule_of[opcode.index()],
            binding.map(|binding| binding.inst_rw),
        );
        sets.entry(key).or_default().push(opcode);
    }
    let explain = |set: Vec<OpcodeId>| {
        let alike = set[1..].iter().map(|&opcode| &*target.opcodes[opcode].name).collect();
        Ok(Explanation { alike, ..explain_opcode(target, tables, cpu, set[0], work)? })
    };
    sets.into_values().map(explain).collect()
}

/// The records that give an opcode its figures, apart from the model's own.
pub(crate) fn records_in_effect(
    target: &Target,
    sheet: &Sheet,
    opcode: OpcodeId,
    work: &Work,
) -> Result<Vec<DefId>, Error> {
    let subject = Subject {
        scope: Scope::new(target, &target.models[sheet.model], work),
        conditions: Conditions::new(target, None, work),
        opcode,
        schedule: sheet.schedule(opcode),
    };
    let (mut pending, mut records) = (subject.origins(), Vec::new());
    while let Some(step) = pending.pop() {
        if !step.overridden && !matches!(step.kind, StepKind::Model) {
            records.extend(step.def);
            pending.extend(step.steps);
        }
    }
    let choices = subject.schedule.cases.iter().filter_map(|case| subject.path(case.arm));
    records.extend(choices.flat_map(|path| &path.choices).map(|choice| choice.predicate));
    work.spend(records.len(), target, target.opcodes[opcode].def)?;
    Ok(records)
}

/// The records of one model and its bases.
#[derive(Clone, Copy)]
struct Scope<'t> {
    target: &'t Target,
    provenance: &'t Provenance,
    model: &'t Model,
    work: &'t Work,
}

/// An opcode on a CPU.
struct Subject<'t> {
    scope: Scope<'t>,
    conditions: Conditions<'t>,
    opcode: OpcodeId,
    schedule: &'t Schedule,
}

impl<'t> std::ops::Deref for Subject<'t> {
    type Target = Scope<'t>;

    fn deref(&self) -> &Scope<'t> {
        &self.scope
    }
}

impl<'t> Subject<'t> {
    fn binding(&self) -> Option<&'t sched::Binding> {
        self.model.structure.bindings.get(self.target.opcodes[self.opcode].class.index())
    }

    /// The way through the variants that leads to a case of the schedule.
    fn path(&self, arm: usize) -> Option<&'t sched::Path> {
        path(self.target, self.model, self.opcode, arm)
    }
}

impl<'t> Scope<'t> {
    fn new(target: &'t Target, model: &'t Model, work: &'t Work) -> Self {
        Scope { target, provenance: provenance(target), model, work }
    }

    /// 0 for the model itself, 1 for its base, and so on. A record of no model is farthest, and one
    /// of another model has no level.
    fn level(&self, owner: Option<DefId>) -> Option<usize> {
        let bases = self.model.bases.iter().map(|base| Some(base.def));
        let mut lineage = [Some(self.model.def)].into_iter().chain(bases).chain([None]);
        lineage.position(|model| model == owner)
    }

    /// A record's name, or else its class. It is empty once the steps are used up.
    fn name(&self, def: DefId) -> String {
        let definitions = &self.target.definitions;
        let name = if definitions.is_anonymous(def) {
            // `OpLatency` and `DefaultLatency` are more telling than the classes that they are made of.
            self.provenance.origins[&def].class.as_deref().unwrap_or("record")
        } else {
            definitions.name(def)
        };
        let is_affordable = self.work.budget().spend(text_steps(name));
        if is_affordable { name.to_owned() } else { String::new() }
    }
}

//! `schedgen explain`: where each of an opcode's figures comes from.

mod costs;
mod operands;
mod origins;
mod reasons;
mod snippet;
mod step;
mod text;

use schedgen_dsl::eval::{DefId, Value};
use schedgen_dsl::sched::{self, Model, OpcodeId, Target};
use serde::Serialize;

use self::reasons::Reasons;
use self::step::Step;
use crate::by_name::ByName;
use crate::exit::Failure;
use crate::opcodes::{find_opcode, not_found};
use crate::output::{Format, json};
use crate::selection::OneCpu;
use crate::sheet::{Conditions, Schedule, Schedules};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: OneCpu,
    /// The opcode
    opcode: String,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Explanation<'a> {
    cpu: &'a str,
    opcode: &'a str,
    #[serde(flatten)]
    schedule: &'a Schedule,
    /// One for each case.
    reasons: Vec<Reasons>,
    steps: Vec<Step>,
}

/// An opcode on a CPU.
struct Subject<'t, 'a> {
    target: &'t Target<'a>,
    conditions: Conditions<'t, 'a>,
    model: &'t Model<'a>,
    opcode: OpcodeId,
    schedule: &'t Schedule,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let folder = arguments.subject.source.file.parent().unwrap_or("".as_ref());
    arguments.subject.visit(|target, tables, cpu| {
        let name = &arguments.opcode;
        let opcode = find_opcode(target, name)
            .map_err(|suggestion| not_found(format!("there is no opcode `{name}`"), suggestion))?;
        let schedule = &Schedules::new(target, tables, cpu).of(opcode);
        let subject = Subject {
            target,
            conditions: Conditions::new(target, cpu),
            model: &target.models[cpu.model],
            opcode,
            schedule,
        };
        let explanation = Explanation {
            cpu: cpu.name,
            opcode: target.opcodes[opcode].name,
            schedule,
            reasons: schedule.cases.iter().map(|case| subject.reasons(case)).collect(),
            steps: subject.origins(),
        };
        match arguments.format {
            Format::Text => text::describe(&explanation, folder).print(),
            Format::Json => json::print_document(&explanation),
        }
    })
}

impl<'t> Subject<'t, '_> {
    fn binding(&self) -> Option<&'t sched::Binding> {
        self.model.structure.bindings.get(self.target.opcodes[self.opcode].class.index())
    }

    /// The way through the variants that leads to a case of the schedule.
    fn path(&self, arm: usize) -> Option<&'t sched::Path> {
        self.model.structure.schedules[self.binding()?.schedule].paths.get(arm)
    }

    /// 0 for the model itself, 1 for its base, and so on. A record of no model is farthest, and one
    /// of another model has no level.
    fn level(&self, owner: Option<DefId>) -> Option<usize> {
        let bases = self.model.bases.iter().map(|base| Some(base.def));
        [Some(self.model.def)].into_iter().chain(bases).chain([None]).position(|it| it == owner)
    }

    fn link(&self, def: DefId, field: &str) -> Option<DefId> {
        self.target.records.field_value(def, field)?.as_def()
    }

    fn number(&self, def: DefId, field: &str) -> i64 {
        let value = self.target.records.field_value(def, field);
        value.and_then(|value| value.as_int()).unwrap_or_default()
    }

    /// The items of a list field, with records by name.
    fn items(&self, def: DefId, field: &str) -> Vec<String> {
        let show = |&item: &Value<'_>| match (item.as_def(), item.as_int()) {
            (Some(def), _) => self.name(def),
            (_, number) => number.unwrap_or_default().to_string(),
        };
        self.target.records.field_items(def, field).iter().map(show).collect()
    }

    /// A record's name, or else its class.
    fn name(&self, def: DefId) -> String {
        let records = self.target.records;
        if !records.is_anonymous(def) {
            return records.name(def).to_owned();
        }
        // `OpLatency` and `DefaultLatency` are more telling than the classes that they are made of.
        records.superclasses(def).last().map_or("record".into(), |class| class.to_string())
    }
}

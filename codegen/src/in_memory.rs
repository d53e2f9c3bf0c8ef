//! The tables without the Rust text, so that the command answers with the runtime's own queries.

use schedgen_dsl::sched::{HookId, ModelId, Named, OpcodeId, RegisterId, RowId, Target};
use schedgen_runtime::{Hook, MCSchedClassDesc, MCSchedModel, ModelNames, Register, Unknown, v1};

use crate::layout::{Layout, names};

/// A target's models, keyed by its opcode ids.
///
/// The runtime's tables are `'static`, so these are never freed: build them once per run. Resources,
/// functional units and hooks have the same indices as in the target.
pub struct InMemory {
    models: Vec<(&'static MCSchedModel<OpcodeId>, ModelNames)>,
}

impl InMemory {
    /// `None` if a limit is reached, which is then reported to the target's records.
    pub fn new(target: &Target) -> Option<InMemory> {
        let layout: &'static Layout = Box::leak(Box::new(Layout::new(target)?));
        let keep = |name: &str| -> &'static str { String::leak(name.to_owned()) };
        let keep_all = |names: Vec<&str>| &*Vec::leak(names.into_iter().map(keep).collect());
        let models = layout.models.iter().zip(&target.models).map(|(tables, model)| {
            let [resources, units, files, classes] = names(model).map(keep_all);
            let names = v1::names(keep(model.name), resources, units, files, classes);
            let model = v1::model(tables.tables(layout.opcodes.tables()), OpcodeId::index);
            (&*Box::leak(Box::new(model)), names)
        });
        Some(InMemory { models: models.collect() })
    }

    /// What the generated `Cpu::model` gives.
    pub fn model(&self, id: ModelId) -> &'static MCSchedModel<OpcodeId> {
        self.models[id.index()].0
    }

    /// What the generated `Cpu::names` gives.
    pub fn names(&self, id: ModelId) -> ModelNames {
        self.models[id.index()].1
    }

    /// The class for one of a model's rows. That of a variant is not modelled: ask for its arms'.
    pub fn class(&self, model: ModelId, row: RowId) -> Result<MCSchedClassDesc<'static>, Unknown> {
        v1::class(self.model(model), row.index() as u16)
    }

    /// The runtime's name for a hook. `Hook::index` leads back.
    pub fn hook(id: HookId) -> Hook {
        v1::hook(id.index() as u16)
    }

    /// What the generated `register_from_name` gives.
    pub fn register(target: &Target, name: &str) -> Option<Register> {
        let is_it = |&(_, register): &(RegisterId, &Named)| register.name == name;
        let (id, _) = target.registers.enumerate().find(is_it)?;
        Some(v1::named_register(id.index() as u16))
    }
}

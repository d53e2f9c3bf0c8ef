//! The tables without the Rust text, for a model that is used by the program that compiled it.

use schedgen_base::diagnostic::Diagnostic;
use schedgen_model::{HookId, Model, ModelId, OpcodeId, RowId, Target};
use schedgen_runtime::v1::{self, NameList};
use schedgen_runtime::{Hook, MCSchedClassDesc, Register, SchedModel, SchedNames, Unknown};

use crate::layout::{Layout, names};

/// The runtime's tables for a target's models. Resources, functional units and hooks have the same
/// indices as in the target, which it does not borrow.
pub struct OwnedTables {
    layout: Layout,
    names: Vec<OwnedNames>,
}

struct OwnedNames {
    model: String,
    /// In the order of `layout::names`.
    lists: [JoinedNames; 4],
}

/// Names in one text, which can be lent as a whole.
struct JoinedNames {
    text: String,
    ends: Vec<usize>,
}

impl OwnedTables {
    /// Fails if a limit is reached.
    pub fn new(target: &Target) -> Result<OwnedTables, Box<Diagnostic>> {
        let names_of = |model: &Model| OwnedNames {
            model: model.name.clone(),
            lists: names(model).map(JoinedNames::new),
        };
        let names = target.models.iter().map(names_of).collect();
        Ok(OwnedTables { layout: Layout::new(target)?, names })
    }

    /// What the generated `Cpu::model` gives. It copies some 500 bytes, so keep it across queries.
    pub fn model(&self, id: ModelId) -> SchedModel<'_, OpcodeId> {
        v1::model(self.tables(id), OpcodeId::index)
    }

    /// What the generated `Cpu::names` gives.
    pub fn names(&self, id: ModelId) -> SchedNames<'_> {
        let OwnedNames { model, lists } = &self.names[id.index()];
        let [resources, units, files, classes] = lists.each_ref().map(JoinedNames::list);
        v1::names_from_lists(model, resources, units, files, classes)
    }

    pub(crate) fn tables(&self, id: ModelId) -> v1::Tables<'_> {
        self.layout.models[id.index()].tables(self.layout.opcodes.tables())
    }

    /// Whether the opcode after the target's last one stands for those that it lacks.
    pub(crate) fn has_default(&self) -> bool {
        self.layout.opcodes.has_default()
    }

    /// The class for one of a model's rows. That of a variant is not modelled: ask for its arms'.
    pub fn class<'m>(
        model: &'m SchedModel<OpcodeId>,
        row: RowId,
    ) -> Result<MCSchedClassDesc<'m>, Unknown> {
        v1::class(model, row.index() as u16)
    }

    /// The runtime's name for a hook. `Hook::index` leads back.
    pub fn hook(id: HookId) -> Hook {
        v1::hook(id.index() as u16)
    }

    /// What the generated `register_from_name` gives.
    pub fn register(target: &Target, name: &str) -> Option<Register> {
        let index = target.registers.iter().position(|register| register.name == name)?;
        Some(v1::named_register(index as u16))
    }
}

impl JoinedNames {
    fn new(names: Vec<&str>) -> JoinedNames {
        let mut joined = JoinedNames { text: String::new(), ends: Vec::new() };
        for name in names {
            joined.text.push_str(name);
            joined.ends.push(joined.text.len());
        }
        joined
    }

    fn list(&self) -> NameList<'_> {
        NameList::Joined(&self.text, &self.ends)
    }
}

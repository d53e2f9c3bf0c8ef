//! What several lints need to know about a target. Each part is computed on first use.

pub(super) mod alternatives;
pub(super) mod cases;
pub(super) mod effort;
pub(super) mod features;
pub(super) mod figures;
pub(super) mod memory;
mod pattern_text;
pub(super) mod places;
pub(super) mod possibility;
pub(super) mod reads;
pub(super) mod repairs;
pub(super) mod siblings;
pub(super) mod usage;

use std::cell::OnceCell;

use schedgen_model::{Flag, IdVec, Model, ModelId, OpcodeId, Operands, SchedClassId, Target};

use self::alternatives::{DeadAlternative, find_dead_alternatives};
use self::cases::{DeadCase, find_dead_cases};
use self::features::Features;
use self::figures::{Figures, find_figures};
use self::memory::{Access, Census, find_accesses, take_censuses};
use self::siblings::{Form, Forms, MemoryForm, Siblings, find_memory_forms};
use super::Context;
use crate::read::operands::read_operands;
use crate::read::pattern_flags::loads_by_own_pattern;

pub(super) struct Analyses<'a> {
    operands: Vec<OnceCell<Operands>>,
    forms: Forms,
    figures: Vec<OnceCell<IdVec<SchedClassId, Option<Figures>>>>,
    accesses: OnceCell<IdVec<OpcodeId, Access>>,
    censuses: OnceCell<IdVec<ModelId, Census>>,
    siblings: OnceCell<Siblings>,
    memory_forms: OnceCell<Vec<MemoryForm>>,
    features: OnceCell<Features>,
    dead_cases: OnceCell<Vec<DeadCase>>,
    dead_alternatives: OnceCell<Vec<DeadAlternative<'a>>>,
}

impl Analyses<'_> {
    pub fn new(target: &Target) -> Self {
        Analyses {
            operands: vec![OnceCell::new(); target.opcodes.len()],
            forms: Forms::new(target.opcodes.len()),
            figures: vec![OnceCell::new(); target.models.len()],
            accesses: OnceCell::new(),
            censuses: OnceCell::new(),
            siblings: OnceCell::new(),
            memory_forms: OnceCell::new(),
            features: OnceCell::new(),
            dead_cases: OnceCell::new(),
            dead_alternatives: OnceCell::new(),
        }
    }
}

impl<'a> Context<'_, 'a> {
    pub fn operands(&self, opcode: OpcodeId) -> &Operands {
        let def = self.target.opcodes[opcode].def;
        let operands =
            self.analyses.operands[opcode.index()].get_or_init(|| read_operands(self.reader, def));
        self.spend(def, 1 + operands.list.len() / 4);
        operands
    }

    pub fn form(&self, opcode: OpcodeId) -> &Form {
        self.analyses.forms.of(self, opcode)
    }

    /// `None` if the model does not time the opcode.
    pub fn figures(&self, id: ModelId, opcode: OpcodeId) -> Option<Figures> {
        let model = &self.target.models[id];
        if !self.spend(model.def, 1) {
            return None;
        }
        let by_class = self.analyses.figures[id.index()].get_or_init(|| find_figures(self, model));
        by_class[self.target.opcodes[opcode].class]
    }

    pub fn access(&self, opcode: OpcodeId) -> Access {
        self.spend(self.target.opcodes[opcode].def, 1);
        self.analyses.accesses.get_or_init(|| find_accesses(self))[opcode]
    }

    /// Whether the opcode sets one of the flags. One that LLVM would infer does not count.
    pub fn has_any_flag(&self, opcode: OpcodeId, flags: &[Flag]) -> bool {
        flags.iter().any(|&flag| self.target.opcodes[opcode].flags.get(flag) == Some(true))
    }

    /// Whether it loads, whatever else it does.
    pub fn may_load(&self, opcode: OpcodeId) -> bool {
        match self.access(opcode) {
            Access::Load => true,
            Access::Other => self.target.opcodes[opcode].flags.get(Flag::Load) != Some(false),
            Access::Store | Access::None => false,
        }
    }

    /// `access` takes an address for a load, since patterns are slow to read. A finding asks this too.
    pub fn only_computes_address(&self, opcode: OpcodeId) -> bool {
        self.access(opcode) == Access::Load
            && loads_by_own_pattern(self.reader, &self.target.opcodes[opcode]) == Some(false)
    }

    pub fn census(&self, model: ModelId) -> &Census {
        &self.analyses.censuses.get_or_init(|| take_censuses(self))[model]
    }

    pub fn siblings(&self) -> &Siblings {
        self.analyses.siblings.get_or_init(|| Siblings::find(self))
    }

    pub fn memory_forms(&self) -> &[MemoryForm] {
        self.analyses.memory_forms.get_or_init(|| find_memory_forms(self))
    }

    pub fn features(&self) -> &Features {
        self.analyses.features.get_or_init(|| Features::read(self))
    }

    /// Whether no CPU of the model has the opcode, so that its cost there means nothing.
    pub fn lacks(&self, model: &Model, opcode: OpcodeId) -> bool {
        self.features().lacks(self, model, opcode)
    }

    pub fn dead_cases(&self) -> &[DeadCase] {
        self.analyses.dead_cases.get_or_init(|| find_dead_cases(self))
    }

    pub fn dead_alternatives(&self) -> &[DeadAlternative<'a>] {
        self.analyses.dead_alternatives.get_or_init(|| find_dead_alternatives(self))
    }
}

//! What the parts of a model are called.

use crate::v1::NameList;
use crate::{MCRegisterCostEntry, MCRegisterFileDesc, ResourceId};

/// The names that the generated `Cpu::names` gives.
pub type ModelNames = SchedNames<'static>;

/// The names in a model. They are apart from the tables, so that a program that prints none does
/// not carry them. Each is `None` only for a part of another model.
///
#[doc = example!()]
/// let (model, names) = (Cpu::Classic.model(), Cpu::Classic.names());
/// assert_eq!(names.model(), "Classic");
/// let stage = model.itinerary(Opcode::MUL).unwrap().stages()[1];
/// assert!(names.functional_units(stage.units).eq(["Multiplier"]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SchedNames<'a> {
    pub(crate) model: &'a str,
    pub(crate) resources: NameList<'a>,
    pub(crate) functional_units: NameList<'a>,
    pub(crate) register_files: NameList<'a>,
    pub(crate) register_classes: NameList<'a>,
}

impl<'a> SchedNames<'a> {
    /// The name of the model's record. Several CPUs can share it.
    pub const fn model(&self) -> &'a str {
        self.model
    }

    /// The name of a resource.
    pub fn resource(&self, id: ResourceId) -> Option<&'a str> {
        self.resources.get(id.index())
    }

    /// The names of the functional units in a stage's mask.
    pub fn functional_units(&self, units: u64) -> impl Iterator<Item = &'a str> + use<'a> {
        let names = self.functional_units;
        let bits = (0..u64::BITS as usize).filter(move |bit| units >> bit & 1 != 0);
        bits.filter_map(move |bit| names.get(bit))
    }

    /// The name of a register file.
    pub fn register_file(&self, file: &MCRegisterFileDesc) -> Option<&'a str> {
        self.register_files.get(usize::from(file.index))
    }

    /// The name of the register class that a cost is for.
    pub fn register_class(&self, cost: &MCRegisterCostEntry) -> Option<&'a str> {
        self.register_classes.get(usize::from(cost.class))
    }
}

//! The parts of a CPU: resources, register files, queues and the retire unit.

use crate::SchedModel;
use crate::v1::{self, Run};

/// Identifies a resource within one model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(alias = "ProcResourceIdx")]
pub struct ResourceId(pub(crate) u16);

impl ResourceId {
    /// Its position in [`SchedModel::resources`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A kind of execution unit, or a group of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MCProcResourceDesc {
    /// How many there are. For a group, the sum over its members.
    pub num_units: u16,
    /// The entries of its own reservation station, or `None` if it shares the CPU's micro-op
    /// buffer. With 0, an instruction cannot issue until the resource is free.
    pub buffer_size: Option<u32>,
    /// The resource that it is a part of.
    pub super_resource: Option<ResourceId>,
    #[doc(hidden)]
    pub members: Run,
}

/// A file of physical registers, for renaming.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MCRegisterFileDesc {
    /// The number of registers, or `None` for no limit.
    pub num_phys_regs: Option<u16>,
    /// The most moves that it eliminates in a cycle, or `None` for no limit.
    pub max_moves_eliminated_per_cycle: Option<u16>,
    /// Whether it eliminates only moves of a register that is known to be zero.
    pub allow_zero_move_elimination_only: bool,
    #[doc(hidden)]
    pub index: u16,
    #[doc(hidden)]
    pub costs: Run,
}

/// What a register of one class takes from its register file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MCRegisterCostEntry {
    /// The physical registers that one write takes.
    pub cost: u16,
    /// Whether moves within the class can be eliminated.
    pub allow_move_elimination: bool,
    #[doc(hidden)]
    pub class: u16,
}

/// The unit that retires instructions in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "RetireControlUnit")]
#[non_exhaustive]
pub struct RetireUnit {
    /// The entries of the reorder buffer, or `None` for the CPU's micro-op buffer size.
    pub reorder_buffer_size: Option<u16>,
    /// The most instructions that retire in a cycle, or `None` for no limit.
    pub max_retire_per_cycle: Option<u16>,
}

impl<O> SchedModel<'_, O> {
    /// The resources of the per-operand model, in order of name.
    ///
    #[doc = example!()]
    /// let (model, names) = (Cpu::Big.model(), Cpu::Big.names());
    /// let (group, desc) = model.resources().find(|(_, desc)| desc.num_units == 2).unwrap();
    /// assert_eq!((names.resource(group), desc.buffer_size), (Some("BigAny"), Some(32)));
    /// let members = model.group_members(group).iter().filter_map(|&id| names.resource(id));
    /// assert!(members.eq(["BigP0", "BigP1"]));
    /// ```
    pub fn resources(&self) -> impl ExactSizeIterator<Item = (ResourceId, &MCProcResourceDesc)> {
        let numbered = self.tables.resources.iter().enumerate();
        numbered.map(|(index, desc)| (ResourceId(index as u16), desc))
    }

    /// A resource. It is `None` only for an id from another model.
    #[doc(alias = "getProcResource")]
    pub fn resource(&self, id: ResourceId) -> Option<&MCProcResourceDesc> {
        self.tables.resources.get(id.index())
    }

    /// The members of a group. Empty for any other resource.
    pub fn group_members(&self, id: ResourceId) -> &[ResourceId] {
        self.resource(id).map_or(&[], |desc| v1::slice(self.tables.group_members, desc.members))
    }

    /// The register files.
    ///
    #[doc = example!()]
    /// let (model, names) = (Cpu::Big.model(), Cpu::Big.names());
    /// let file = &model.register_files()[0];
    /// assert_eq!((names.register_file(file), file.num_phys_regs), (Some("BigRegisters"), Some(96)));
    /// let cost = &model.register_costs(file)[0];
    /// assert_eq!((names.register_class(cost), cost.allow_move_elimination), (Some("GPR"), true));
    /// ```
    pub const fn register_files(&self) -> &[MCRegisterFileDesc] {
        self.tables.register_files
    }

    /// The register classes that one of this model's files renames.
    pub fn register_costs(&self, file: &MCRegisterFileDesc) -> &[MCRegisterCostEntry] {
        let own = self.tables.register_files.get(usize::from(file.index));
        own.map_or(&[], |own| v1::slice(self.tables.register_costs, own.costs))
    }

    /// The retire unit, if the model has one.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Big.model().retire_unit().unwrap().max_retire_per_cycle, Some(4));
    /// ```
    pub const fn retire_unit(&self) -> Option<RetireUnit> {
        self.tables.retire_unit
    }

    /// The resource whose buffer is the load queue, if the model has one.
    ///
    #[doc = example!()]
    /// let model = Cpu::Big.model();
    /// assert_eq!(model.resource(model.load_queue().unwrap()).unwrap().buffer_size, Some(24));
    /// ```
    pub const fn load_queue(&self) -> Option<ResourceId> {
        self.tables.load_queue
    }

    /// The resource whose buffer is the store queue, if the model has one.
    ///
    #[doc = example!()]
    /// let queue = Cpu::Big.model().store_queue().unwrap();
    /// assert_eq!(Cpu::Big.names().resource(queue), Some("BigStore"));
    /// ```
    pub const fn store_queue(&self) -> Option<ResourceId> {
        self.tables.store_queue
    }
}

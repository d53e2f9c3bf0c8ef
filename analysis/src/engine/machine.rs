//! A CPU as the simulation sees it: the model's figures, with the options applied.

use rustc_hash::FxHashMap;
use schedgen_runtime::{MCRegisterDesc, Register, ResourceId, SchedModel};

use super::Step;
use crate::Cpu;
use crate::mca::Options;
use crate::operands::RegisterOperand;

pub const UNLIMITED: u32 = u32::MAX;

pub struct Machine {
    pub is_out_of_order: bool,
    pub issue_width: u32,
    pub dispatch_width: u32,
    pub retire_width: u32,
    pub reorder_buffer: u32,
    pub load_queue: u32,
    pub store_queue: u32,
    pub micro_op_queue: Option<MicroOpQueue>,
    pub may_alias: bool,
    pub call_latency: u32,

    /// In the model's order.
    pub resources: Vec<Resource>,
    /// The resources that are no groups. A set of kinds has a bit for each of the first 64.
    pub kinds: Vec<usize>,
    pub unit_count: usize,
    /// The resources whose buffer has entries.
    pub buffered: Vec<usize>,

    /// The first holds every register. The model's own follow.
    pub files: Vec<RegisterFile>,
    by_register: FxHashMap<Register, Renaming>,
    /// By register class, for registers that the model does not define.
    by_class: FxHashMap<usize, Renaming>,
}

pub struct Resource {
    pub units: u32,
    pub is_group: bool,
    /// Its own bit, or those of its members.
    pub kinds: u64,
    /// For a single kind, the number of its first unit among all units.
    pub first_unit: usize,
    pub buffer: Option<u32>,
    /// Its `Super`.
    pub whole: Option<usize>,
    /// It does not fit in the sets of bits.
    pub is_beyond_limits: bool,
}

pub struct RegisterFile {
    pub size: u32,
    pub moves_per_cycle: u32,
    pub only_zero_moves: bool,
}

#[derive(Clone, Copy)]
pub struct Renaming {
    pub file: usize,
    pub cost: u32,
    /// The register that gets a new physical one when this is written: itself, or one that holds it.
    pub renamed: Register,
    pub allows_move_elimination: bool,
}

#[derive(Clone, Copy)]
pub struct MicroOpQueue {
    pub size: u32,
    /// In instructions.
    pub decode_width: u32,
}

impl MicroOpQueue {
    pub fn entries(self, step: &Step) -> u32 {
        step.micro_ops.clamp(1, self.size)
    }
}

impl Machine {
    pub fn new<O: Copy>(cpu: &Cpu<O>, options: &Options) -> Machine {
        let model = &cpu.model;
        let given = |option: u32| (option > 0).then_some(option);
        let queue = |option: u32, resource: Option<ResourceId>| {
            let modelled = resource.and_then(|id| given(model.resource(id)?.buffer_size?));
            given(option).or(modelled).unwrap_or(UNLIMITED)
        };
        let retire_unit = model.retire_unit();
        let reorder_buffer = retire_unit.and_then(|unit| unit.reorder_buffer_size);
        let retire_width = retire_unit.and_then(|unit| unit.max_retire_per_cycle);
        let decode_width = given(options.decoder_throughput).unwrap_or(UNLIMITED);
        let mut machine = Machine {
            is_out_of_order: model.is_out_of_order(),
            issue_width: model.issue_width(),
            dispatch_width: given(options.dispatch_width).unwrap_or(model.issue_width()),
            retire_width: retire_width.map_or(UNLIMITED, u32::from),
            reorder_buffer: reorder_buffer.map_or(model.micro_op_buffer_size(), u32::from),
            load_queue: queue(options.load_queue, model.load_queue()),
            store_queue: queue(options.store_queue, model.store_queue()),
            micro_op_queue: given(options.micro_op_queue)
                .map(|size| MicroOpQueue { size, decode_width }),
            may_alias: !options.no_alias,
            call_latency: options.call_latency,
            resources: Vec::new(),
            kinds: Vec::new(),
            unit_count: 0,
            buffered: Vec::new(),
            files: vec![RegisterFile {
                size: given(options.register_file_size).unwrap_or(UNLIMITED),
                moves_per_cycle: UNLIMITED,
                only_zero_moves: false,
            }],
            by_register: FxHashMap::default(),
            by_class: FxHashMap::default(),
        };
        machine.add_resources(model);
        machine.add_register_files(cpu);
        machine
    }

    pub fn reorder_entries(&self, step: &Step) -> u32 {
        step.micro_ops.clamp(1, self.reorder_buffer)
    }

    pub fn renaming(&self, register: Register, class: Option<usize>) -> Renaming {
        let of_class = || self.by_class.get(&class.filter(|_| register.index().is_none())?);
        let plain =
            Renaming { file: 0, cost: 1, renamed: register, allows_move_elimination: false };
        let own = self.by_register.get(&register).copied();
        own.unwrap_or_else(|| Renaming { renamed: register, ..*of_class().unwrap_or(&plain) })
    }

    pub fn renaming_of(&self, operand: &RegisterOperand) -> Renaming {
        self.renaming(operand.register, operand.class)
    }

    fn add_resources<O>(&mut self, model: &SchedModel<O>) {
        for (id, desc) in model.resources() {
            let (units, is_group) =
                (u32::from(desc.num_units), !model.group_members(id).is_empty());
            let bit = 1u64.checked_shl(self.kinds.len() as u32);
            self.resources.push(Resource {
                units,
                is_group,
                kinds: bit.filter(|_| !is_group).unwrap_or(0),
                first_unit: self.unit_count,
                buffer: desc.buffer_size,
                whole: desc.super_resource.map(ResourceId::index),
                is_beyond_limits: !is_group && (bit.is_none() || !(1..=u64::BITS).contains(&units)),
            });
            if !is_group {
                self.kinds.push(id.index());
                self.unit_count += units as usize;
            }
            if desc.buffer_size > Some(0) {
                self.buffered.push(id.index());
            }
        }
        for (id, _) in model.resources() {
            for member in model.group_members(id) {
                let Resource { kinds, is_beyond_limits, is_group, .. } =
                    self.resources[member.index()];
                let group = &mut self.resources[id.index()];
                group.kinds |= kinds;
                group.is_beyond_limits |= is_beyond_limits || is_group && kinds == 0;
            }
        }
    }

    fn add_register_files<O: Copy>(&mut self, cpu: &Cpu<O>) {
        for desc in cpu.model.register_files() {
            let file = self.files.len();
            self.files.push(RegisterFile {
                size: desc.num_phys_regs.map_or(UNLIMITED, u32::from),
                moves_per_cycle: desc.max_moves_eliminated_per_cycle.map_or(UNLIMITED, u32::from),
                only_zero_moves: desc.allow_zero_move_elimination_only,
            });
            for entry in cpu.model.register_costs(desc) {
                let (set, name) = (cpu.model.instruction_set(), cpu.names.register_class(entry));
                let Some(class) =
                    set.zip(name).and_then(|(set, name)| set.register_class_named(name))
                else {
                    continue;
                };
                let renaming = Renaming {
                    file,
                    cost: entry.cost.into(),
                    renamed: Register::NONE,
                    allows_move_elimination: entry.allow_move_elimination,
                };
                self.by_class.insert(class.index(), renaming);
                class.members().for_each(|member| self.add_register(member, renaming));
            }
        }
    }

    /// A part that no class lists is renamed with the first register that holds it.
    fn add_register(&mut self, register: MCRegisterDesc, renaming: Renaming) {
        let renaming = Renaming { renamed: register.register(), ..renaming };
        self.by_register.insert(register.register(), renaming);
        for part in register.sub_registers() {
            self.by_register.entry(part.register()).or_insert(renaming);
        }
    }
}

//! The tables that all models share.

use schedgen_base::limits::TABLE_SIZE;
use schedgen_model::{Flag, Model, Opcode, OpcodeId, OperandShape, SchedClassId, Target};
use schedgen_runtime::{InstrFlags, MCInstrDesc, v1};

use super::Excess;
use super::isa::IsaLayout;
use super::pool::Interner;

pub(crate) struct OpcodeLayout {
    /// By opcode. With a default, one more entry serves the opcodes that the target lacks.
    pub groups: Vec<u16>,
    pub desc_indices: Vec<u16>,
    pub descs: Vec<MCInstrDesc>,
    pub basic_size: u16,
    pub instruction_set: IsaLayout,
}

impl OpcodeLayout {
    /// Everything but the groups.
    pub(super) fn describe(target: &Target) -> Result<OpcodeLayout, Excess> {
        // Few opcodes differ in these, so each combination is converted once.
        let mut keys = Interner::default();
        let mut descs = Vec::new();
        let mut uses = Vec::new();
        let mut desc_indices = Vec::with_capacity(target.opcodes.len());
        for opcode in &target.opcodes {
            let Opcode { flags, is_meta, declares_operands, num_defs, size, shape, .. } = *opcode;
            let index =
                keys.id((flags, is_meta, declares_operands, num_defs, size, shape, traits(opcode)));
            if index >= TABLE_SIZE.max {
                return Err((TABLE_SIZE, opcode.def));
            }
            if index == descs.len() {
                descs.push(desc(opcode));
                uses.push(0);
            }
            uses[index] += 1;
            desc_indices.push(index as u16);
        }
        let basic_size = most_common_size(&descs, &uses);
        let instruction_set =
            IsaLayout::new(target, &|id| descs[usize::from(desc_indices[id.index()])])?;
        Ok(OpcodeLayout { groups: Vec::new(), desc_indices, descs, basic_size, instruction_set })
    }

    pub fn has_default(&self) -> bool {
        self.groups.len() > self.desc_indices.len()
    }

    pub fn tables(&self) -> v1::Opcodes<'_> {
        let OpcodeLayout { groups, desc_indices, descs, basic_size, instruction_set } = self;
        v1::Opcodes {
            groups,
            desc_indices,
            descs,
            basic_size: *basic_size,
            instruction_set: instruction_set.pool(),
        }
    }
}

/// Stands for the opcodes of one kind. Both fields are `None` for those that the target lacks.
#[derive(Clone, Copy)]
pub(super) struct Representative {
    pub opcode: Option<OpcodeId>,
    pub class: Option<SchedClassId>,
}

/// Sorts opcodes into kinds that no model can tell apart, and gives the kind of each opcode. A
/// kind is a scheduling class, but an adjustment makes each of its opcodes a kind of its own.
pub(super) fn kinds(target: &Target) -> (Vec<usize>, Vec<Representative>) {
    let mut is_adjusted = vec![false; target.opcodes.len()];
    for adjustment in target.models.iter().flat_map(|model| &model.adjustments) {
        adjustment.opcodes.iter().for_each(|opcode| is_adjusted[opcode.index()] = true);
    }
    let mut representatives = Vec::new();
    let mut kind_of_class = vec![None; target.classes.len()];
    let mut kinds = Vec::with_capacity(target.opcodes.len() + 1);
    for (id, opcode) in target.opcodes.enumerate() {
        let mut new_kind = || {
            representatives.push(Representative { opcode: Some(id), class: Some(opcode.class) });
            representatives.len() - 1
        };
        kinds.push(if is_adjusted[id.index()] {
            new_kind()
        } else {
            *kind_of_class[opcode.class.index()].get_or_insert_with(new_kind)
        });
    }
    if has_default(target) {
        kinds.push(representatives.len());
        representatives.push(Representative { opcode: None, class: None });
    }
    (kinds, representatives)
}

/// A CPU with no model at all neither gives a default nor needs one.
fn has_default(target: &Target) -> bool {
    let is_blank = |model: &Model| model.classes.is_none() && model.itineraries.is_none();
    let mut models = target.models.iter().filter(|model| !is_blank(model)).peekable();
    models.peek().is_some() && models.all(|model| model.default_row.is_some())
}

fn desc(opcode: &Opcode) -> MCInstrDesc {
    let mut set = if opcode.is_meta { InstrFlags::META } else { InstrFlags::NONE };
    let mut unknown = InstrFlags::NONE;
    for (flag, _) in Flag::FIELDS {
        match opcode.flags.get(flag) {
            Some(true) => set = set | runtime_flag(flag),
            Some(false) => {}
            None => unknown = unknown | runtime_flag(flag),
        }
    }
    let num_defs = if opcode.declares_operands { opcode.num_defs } else { v1::NONE };
    let basic = v1::desc(v1::flag_bits(set), v1::flag_bits(unknown), num_defs, opcode.size);
    let OperandShape { count, implicit_defs, described, registers } = opcode.shape;
    let shape = v1::shape(count.unwrap_or(v1::NONE), implicit_defs, registers | 1 << described);
    v1::full_desc(basic, traits(opcode), shape)
}

fn traits(opcode: &Opcode) -> u8 {
    let mut traits = 0;
    if opcode.flags.get(Flag::FpException) != Some(false) {
        traits |= v1::FP_EXCEPTION;
    }
    // No field marks these of LLVM's generic opcodes: its C++ knows them by name. They keep their
    // meaning in an extract, where they are ordinary pseudos.
    if opcode.flags.get(Flag::Pseudo) == Some(true) {
        traits |= match opcode.name.as_str() {
            "PHI" | "G_PHI" => v1::PINNED | v1::TRANSIENT,
            "INLINEASM" | "INLINEASM_BR" | "ANNOTATION_LABEL" => v1::PINNED,
            "COPY" | "INSERT_SUBREG" | "SUBREG_TO_REG" | "REG_SEQUENCE" => v1::TRANSIENT,
            _ => 0,
        };
    }
    traits
}

fn runtime_flag(flag: Flag) -> InstrFlags {
    match flag {
        Flag::Terminator => InstrFlags::TERMINATOR,
        Flag::Branch => InstrFlags::BRANCH,
        Flag::Call => InstrFlags::CALL,
        Flag::Return => InstrFlags::RETURN,
        Flag::Barrier => InstrFlags::BARRIER,
        Flag::Pseudo => InstrFlags::PSEUDO,
        Flag::Load => InstrFlags::LOAD,
        Flag::Store => InstrFlags::STORE,
        Flag::SideEffects => InstrFlags::SIDE_EFFECTS,
        // The runtime has it among the traits.
        Flag::FpException => InstrFlags::NONE,
    }
}

/// The smallest, if several are equally common.
fn most_common_size(descs: &[MCInstrDesc], uses: &[usize]) -> u16 {
    let mut counts = vec![0];
    for (desc, uses) in descs.iter().zip(uses) {
        if let Some(size) = desc.size().map(usize::from) {
            counts.resize(counts.len().max(size + 1), 0);
            counts[size] += uses;
        }
    }
    (0..counts.len()).rev().max_by_key(|&size| counts[size]).unwrap_or(0) as u16
}

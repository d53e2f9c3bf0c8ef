//! From an operand's position to its def index, which counts results, or its use index, which
//! counts the registers that are read.

use crate::condition::Subject;
use crate::{MCSchedClassDesc, Operand, v1};

/// What a use index can be, when the kinds of some earlier operands are not known.
pub(crate) struct UseIndex {
    pub least: usize,
    pub most: usize,
    /// The first of those operands.
    pub missing_operand: Option<usize>,
}

impl<O: Copy> Subject<'_, '_, O> {
    /// The number of results before an operand, if that is a result itself.
    pub fn def_index(self, class: MCSchedClassDesc<'_>, operand: usize) -> Option<usize> {
        if !self.is_def(class, operand) {
            return None;
        }
        Some((0..operand).filter(|&earlier| self.is_def(class, earlier)).count())
    }

    /// The number of registers that are read before an operand, counted no further than `limit`.
    pub fn use_index(self, class: MCSchedClassDesc<'_>, operand: usize, limit: usize) -> UseIndex {
        let mut index = UseIndex { least: 0, most: 0, missing_operand: None };
        // The caller's position can be anything, and no instruction has this many operands.
        let positions = 0..operand.min(2 * usize::from(u16::MAX));
        for earlier in positions.filter(|&earlier| !self.is_def(class, earlier)) {
            match self.is_register(earlier) {
                Some(true) => index.least += 1,
                Some(false) => continue,
                None => index.missing_operand = index.missing_operand.or(Some(earlier)),
            }
            index.most = limit.min(index.most + 1);
            if index.least == limit {
                break;
            }
        }
        // Release 0.1.0 took each missing operand for a register, and its tables cannot say more.
        // Programs rely on that answer where it finds a read advance.
        let has_advance = |use_index| {
            class
                .reads()
                .iter()
                .any(|read| usize::from(read.use_index) == use_index && read.cycles != 0)
        };
        if self.desc().operands.registers == 0 && has_advance(index.most) {
            return UseIndex { least: index.most, missing_operand: None, ..index };
        }
        index
    }

    fn is_def(self, class: MCSchedClassDesc<'_>, index: usize) -> bool {
        if index < self.instruction.operand_count()
            && let Some(is_def) = self.instruction.is_def(index)
        {
            return is_def;
        }
        let desc = self.desc();
        let explicit_defs = desc.num_defs().map_or(class.writes().len(), usize::from);
        let is_implicit_def = self
            .position_among_implicit(index)
            .is_some_and(|position| position < desc.operands.implicit_defs.into());
        index < explicit_defs || is_implicit_def
    }

    /// By the instruction's own operand, or else by the opcode's list.
    fn is_register(self, index: usize) -> Option<bool> {
        if let Some(operand) = self.operand_at(index) {
            return Some(matches!(operand, Operand::Reg(_)));
        }
        let registers = self.desc().operands.registers;
        if registers.checked_ilog2().is_some_and(|described| index < described as usize) {
            return Some(registers >> index & 1 != 0);
        }
        // Only registers can be implicit.
        self.position_among_implicit(index).map(|_| true)
    }

    fn position_among_implicit(self, index: usize) -> Option<usize> {
        match self.desc().operands.declared {
            v1::NONE => None,
            declared => index.checked_sub(declared.into()),
        }
    }
}

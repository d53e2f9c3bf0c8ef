//! The instruction set of an extract: all of it but the encodings.

mod aliases;
mod features;
mod instructions;
mod operands;
mod registers;

use std::collections::BTreeSet;

use schedgen_model::Target;
use schedgen_model::isa::{Assembly, InstructionSet};

pub(super) use self::instructions::OpcodeSchedule;
use super::naming::Naming;
use crate::tablegen::{Document, quoted};
use crate::target::assembly;

pub(super) struct IsaWriter<'t> {
    naming: &'t Naming<'t>,
    set: &'t InstructionSet,
    assembly: &'t Assembly,
    /// The extract includes `schedgen/isa.td`.
    is_full: bool,
    requirements: Vec<String>,
}

/// Whether the instruction set takes more than `schedgen.td` has. The rest of the prelude is left
/// out where it can be, since it takes names such as `not` that a model may have used.
pub(super) fn needs_isa_classes(target: &Target) -> bool {
    let Some(InstructionSet { name, operand_types, assembly: Some(assembly), .. }) =
        &target.instruction_set
    else {
        return false;
    };
    let mut files = target.sources.files().iter();
    !name.is_empty()
        || files.any(|file| file.is_library() && file.path().ends_with("schedgen/isa.td"))
        || !assembly.match_classes.is_empty()
        || operand_types.iter().any(|operand| !operand.parts.is_empty())
}

impl<'t> IsaWriter<'t> {
    pub fn new(naming: &'t Naming<'t>) -> Self {
        let assembly = assembly(naming.target);
        let requirements =
            assembly.requirements.iter().map(|requirement| naming.claim_like(&requirement.name));
        IsaWriter {
            naming,
            set: naming.isa,
            assembly,
            is_full: needs_isa_classes(naming.target),
            requirements: requirements.collect(),
        }
    }

    /// `schedules` has an entry for each opcode that is kept.
    pub fn write(&self, out: &mut Document, schedules: &[OpcodeSchedule]) {
        if !self.set.name.is_empty() {
            out.gap();
            out.statement(format_args!("def : Architecture<{}>;", quoted(&self.set.name)));
        }
        self.write_features(out);
        self.write_registers(out);
        self.write_operand_types(out);
        self.write_instructions(out, schedules);
        if self.is_full {
            self.write_syntaxes(out);
            self.write_aliases(out);
            self.write_tables(out);
        }
    }
}

/// Calls `visit` on each item that `roots` lead to, after those that it `needs`.
fn in_dependency_order<T: Copy + Ord>(
    roots: impl IntoIterator<Item = T>,
    needs: impl Fn(T) -> Vec<T>,
    mut visit: impl FnMut(T),
) {
    let mut seen = BTreeSet::new();
    for root in roots {
        let mut pending = vec![(root, false)];
        while let Some((item, is_ready)) = pending.pop() {
            if is_ready {
                visit(item);
            } else if seen.insert(item) {
                pending.push((item, true));
                pending.extend(needs(item).into_iter().rev().map(|needed| (needed, false)));
            }
        }
    }
}

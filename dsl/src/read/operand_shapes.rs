//! As much of each opcode's operand list as the query for operand latencies needs.

use rustc_hash::FxHashMap;
use schedgen_eval::DefId;
use schedgen_model::{Model, OperandKind, OperandShape, Row, RowId, SchedClassId, Target};

use super::operands::{declared, is_ellipsis, kind, parts};
use super::reader::Reader;

/// Operand lists are costly to compute for one of LLVM's targets. Unless `is_for_all`, only those are
/// read there on which a read advance can bear.
pub(crate) fn read_operand_shapes(reader: &Reader, target: &mut Target, is_for_all: bool) {
    let is_for_all = is_for_all || !target.opcodes.iter().any(|opcode| opcode.is_generic);
    let mut kinds_by_class = FxHashMap::default();
    for (class_id, class) in target.classes.enumerate() {
        if is_for_all || target.models.iter().any(|model| class_has_advance(model, class_id)) {
            for &id in &class.opcodes {
                let opcode = &mut target.opcodes[id];
                opcode.shape = read_shape(reader, opcode.def, &mut kinds_by_class);
            }
        }
    }
}

fn class_has_advance(model: &Model, class: SchedClassId) -> bool {
    model.classes.as_ref().is_some_and(|rows| has_advance(model, rows[class]))
}

fn has_advance(model: &Model, row: RowId) -> bool {
    match &model.rows[row] {
        Row::Timing(timing) => timing.reads.iter().any(|read| read.cycles != 0),
        Row::Variant(arms) => arms.iter().any(|arm| has_advance(model, arm.row)),
        _ => false,
    }
}

fn read_shape(
    reader: &Reader,
    instruction: DefId,
    kinds_by_class: &mut FxHashMap<DefId, Option<Vec<OperandKind>>>,
) -> OperandShape {
    let mut shape = OperandShape::default();
    let mut count = 0;
    for list in [reader.field.OutOperandList, reader.field.InOperandList] {
        for (class, _) in declared(reader, instruction, list) {
            let kinds = kinds_by_class.entry(class).or_insert_with(|| kinds(reader, class));
            let Some(kinds) = kinds else { return shape };
            let room = usize::from(OperandShape::MOST_DESCRIBED).saturating_sub(count);
            if usize::from(shape.described) == count {
                for &kind in
                    kinds.iter().take(room).take_while(|&&kind| kind != OperandKind::Unknown)
                {
                    shape.registers |= u32::from(kind == OperandKind::Register) << shape.described;
                    shape.described += 1;
                }
            }
            count += kinds.len();
        }
    }
    let implicit_defs = reader.list(instruction, reader.field.Defs).len();
    if let (Ok(count), Ok(implicit_defs)) = (count.try_into(), implicit_defs.try_into()) {
        (shape.count, shape.implicit_defs) = (Some(count), implicit_defs);
    }
    shape
}

/// The kinds of the machine operands that an operand class stands for, unless their number is open.
fn kinds(reader: &Reader, class: DefId) -> Option<Vec<OperandKind>> {
    if is_ellipsis(reader, class) {
        return None;
    }
    // A predicate's register can be declared as an immediate, and an optional result as a source.
    let default_operands = reader.records.field_name("DefaultOps");
    let is_plain = reader.records.get(class, default_operands).is_none();
    let kind_of = |part: Option<DefId>| match part {
        Some(part) if is_plain => kind(reader, part),
        _ => OperandKind::Unknown,
    };
    Some(match parts(reader, class) {
        [] => vec![kind_of(Some(class))],
        parts => parts.iter().map(|part| kind_of(part.value.as_def())).collect(),
    })
}

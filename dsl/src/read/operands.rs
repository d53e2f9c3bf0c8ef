//! An instruction's operands, as predicates count them.

use rustc_hash::FxHashMap;
use schedgen_eval::{DagArg, DefId, Value};
use schedgen_model::{Operand, OperandKind, Operands};

use super::reader::Reader;
use super::vocabulary::Field;

/// The number of machine operands that are results. `widths` remembers each operand class.
pub(crate) fn count_results(
    reader: &Reader,
    instruction: DefId,
    widths: &mut FxHashMap<DefId, u16>,
) -> u16 {
    let mut results = 0u16;
    for (class, _) in declared(reader, instruction, reader.field.OutOperandList) {
        let width = widths.entry(class).or_insert_with(|| match is_ellipsis(reader, class) {
            true => 0,
            // LLVM 18 counts a compound result once.
            false if reader.is_llvm_18() => 1,
            false => parts(reader, class).len().clamp(1, u16::MAX.into()) as u16,
        });
        results = results.saturating_add(*width);
    }
    results
}

pub(crate) fn leaves_operands_open(reader: &Reader, instruction: DefId) -> bool {
    reader.is(instruction, reader.class.Op) && {
        let operands = read_operands(reader, instruction);
        operands.list.is_empty() && operands.is_variadic
    }
}

pub(crate) fn read_operands<'a>(reader: &Reader<'a>, instruction: DefId) -> Operands {
    let field = &reader.field;
    let implicit =
        reader.list(instruction, field.Defs).len() + reader.list(instruction, field.Uses).len();
    let mut operands = Operands { list: Vec::new(), is_variadic: false, implicit };
    for (list, is_result) in [(field.OutOperandList, true), (field.InOperandList, false)] {
        for (class, name) in declared(reader, instruction, list) {
            let operand = |part: Option<DefId>| {
                let kind = part.map_or(OperandKind::Unknown, |part| kind(reader, part));
                Operand {
                    name: name.map(String::from),
                    class,
                    is_register_class: reader.is(class, reader.class.RegisterClass),
                    kind,
                    is_result,
                }
            };
            match parts(reader, class) {
                _ if is_ellipsis(reader, class) => operands.is_variadic = true,
                [] => operands.list.push(operand(Some(class))),
                parts => {
                    operands.list.extend(parts.iter().map(|part| operand(part.value.as_def())))
                }
            }
        }
    }
    operands
}

/// The class and name of each entry of an operand list.
pub(super) fn declared<'a>(
    reader: &Reader<'a>,
    instruction: DefId,
    field: Field,
) -> impl Iterator<Item = (DefId, Option<&'a str>)> {
    let list = reader.value(instruction, field).and_then(|value| {
        value.as_dag().or_else(|| reader.unusable(instruction, field, value, "an operand list"))
    });
    let list = list.filter(|dag| reader.spend(instruction, dag.args.len()).is_some());
    list.map_or(&[][..], |dag| dag.args).iter().filter_map(move |arg| {
        // `(addr $base, $offset):$place` names the parts of an operand.
        let class = arg.value.as_dag().map_or(arg.value, |dag| dag.operator.value);
        Some((reader.as_def(instruction, field, class)?, arg.name))
    })
}

pub(super) fn is_ellipsis(reader: &Reader, class: DefId) -> bool {
    reader.records.def("variable_ops") == Some(class)
}

/// The machine operands that a compound operand stands for.
pub(super) fn parts<'a>(reader: &Reader<'a>, class: DefId) -> &'a [DagArg<'a>] {
    match reader.value(class, reader.field.MIOperandInfo) {
        Some(Value::Dag(parts)) if reader.is(class, reader.class.Operand) => {
            reader.spend(class, parts.args.len()).map_or(&[], |()| parts.args)
        }
        _ => &[],
    }
}

pub(super) fn kind(reader: &Reader, def: DefId) -> OperandKind {
    let class = &reader.class;
    let registers = [
        class.RegisterClass,
        class.RegisterClassLike,
        class.RegisterOperand,
        class.PointerLikeRegClass,
    ];
    if registers.into_iter().any(|registers| reader.is(def, registers)) {
        return OperandKind::Register;
    }
    match reader.value(def, reader.field.OperandType).and_then(Value::as_str) {
        Some("OPERAND_IMMEDIATE") => OperandKind::Immediate,
        _ => OperandKind::Unknown,
    }
}

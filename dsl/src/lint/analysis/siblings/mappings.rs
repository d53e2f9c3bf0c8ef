//! LLVM's `InstrMapping`s, each a table whose rows hold the forms of one instruction.

use rustc_hash::FxHashMap;
use schedgen_eval::{DefId, FieldName, Value};
use schedgen_model::OpcodeId;

use crate::lint::Context;

#[derive(Default)]
struct Row {
    keys: Vec<OpcodeId>,
    values: Vec<OpcodeId>,
}

/// The instruction in the key column of each row, with each other one of that row.
pub(super) fn mapped_pairs(cx: &Context) -> Vec<[OpcodeId; 2]> {
    let mut pairs = Vec::new();
    for mapping in cx.reader.all(cx.lint_class.InstrMapping) {
        for row in rows(cx, mapping) {
            if let [key] = row.keys[..] {
                pairs.extend(row.values.iter().map(|&value| [key, value]));
            }
        }
    }
    pairs
}

fn rows<'a>(cx: &Context<'_, 'a>, mapping: DefId) -> Vec<Row> {
    let field = &cx.lint_field;
    let Some(class) = cx.records.class(cx.text(mapping, field.FilterClass)) else {
        return Vec::new();
    };
    let strings = |list: Value<'a>| -> Vec<&'a str> {
        list.as_list().unwrap_or_default().iter().filter_map(|item| item.as_str()).collect()
    };
    let list = |field| cx.value(mapping, field).unwrap_or(Value::List(&[]));
    let names = |field| -> Vec<FieldName> {
        strings(list(field)).into_iter().map(|name| cx.records.field_name(name)).collect()
    };
    let (row_fields, column_fields) = (names(field.RowFields), names(field.ColFields));
    let mut columns = vec![strings(list(field.KeyCol))];
    columns.extend(
        list(field.ValueCols).as_list().unwrap_or_default().iter().map(|&column| strings(column)),
    );

    let mut rows: Vec<Row> = Vec::new();
    let mut positions: FxHashMap<Vec<Value>, usize> = FxHashMap::default();
    cx.spend(mapping, cx.target.opcodes.len() / 8);
    for (id, opcode) in cx.target.opcodes.enumerate() {
        if !cx.records.is_a(opcode.def, class) {
            continue;
        }
        if !cx.spend(mapping, row_fields.len() + columns.len() * column_fields.len()) {
            break;
        }
        let read = |fields: &[FieldName]| -> Vec<Value<'a>> {
            fields
                .iter()
                .map(|&name| cx.records.get(opcode.def, name).unwrap_or(Value::Unset))
                .collect()
        };
        let cells = read(&column_fields);
        let is_in = |column: &Vec<&str>| {
            cells.iter().zip(column).all(|(&cell, text)| is_spelt(cx, cell, text))
        };
        let Some(column) = columns.iter().position(is_in) else { continue };
        let position = *positions.entry(read(&row_fields)).or_insert(rows.len());
        if position == rows.len() {
            rows.push(Row::default());
        }
        let row = &mut rows[position];
        if column == 0 { row.keys.push(id) } else { row.values.push(id) }
    }
    rows
}

/// A mapping gives the values of its columns as strings, whatever their type.
fn is_spelt(cx: &Context, value: Value, text: &str) -> bool {
    match (value.as_str(), value.as_def()) {
        (Some(string), _) => string == text,
        (_, Some(def)) => cx.display_name(def) == text,
        _ => value.as_int().is_some_and(|number| text.parse() == Ok(number)),
    }
}

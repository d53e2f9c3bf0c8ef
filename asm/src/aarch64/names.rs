//! Operands that are written as names: conditions, and those in the model's tables.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use schedgen_runtime::v1::assembly::{Assembly, Cell, GenericTable};

use super::registers::decimal;
use crate::cursor::lower_case;

/// The names of each condition code. SVE added the longer ones.
const CONDITIONS: [&[&str]; 16] = [
    &["eq", "none"],
    &["ne", "any"],
    &["hs", "cs", "nlast"],
    &["lo", "cc", "last"],
    &["mi", "first"],
    &["pl", "nfrst"],
    &["vs"],
    &["vc"],
    &["hi", "pmore"],
    &["ls", "plast"],
    &["ge", "tcont"],
    &["lt", "tstop"],
    &["gt"],
    &["le"],
    &["al"],
    &["nv"],
];

pub(super) fn condition(name: &str) -> Option<i64> {
    let has_it = |names: &&[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    CONDITIONS.iter().position(has_it).map(|code| code as i64)
}

/// `c0` to `c15`.
pub(super) fn control_register(name: &str) -> Option<i64> {
    decimal(name.strip_prefix(['c', 'C'])?).filter(|&number| number < 16).map(i64::from)
}

/// Any system register can be written by its five fields, as in `s3_3_c4_c2_0`.
pub(super) fn numbered_system_register(name: &str) -> Option<i64> {
    const FIELDS: [(&str, u32); 5] = [("s", 2), ("", 3), ("c", 4), ("c", 4), ("", 3)];
    let name = lower_case(name);
    let (mut parts, mut encoding) = (name.split('_'), 0);
    for (prefix, bits) in FIELDS {
        let field = decimal(parts.next()?.strip_prefix(prefix)?).filter(|field| field >> bits == 0);
        encoding = encoding << bits | i64::from(field?);
    }
    parts.next().is_none().then_some(encoding)
}

pub(super) struct Tables<'a>(Vec<Table<'a>>);

struct Table<'a> {
    /// LLVM has called one table `DB` and `DBsList`. This is the short name.
    name: &'a str,
    table: GenericTable<'a>,
    /// By the name of a row, in lower case.
    rows: OnceLock<FxHashMap<String, Row<'a>>>,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    table: GenericTable<'a>,
    index: usize,
}

impl<'a> Row<'a> {
    fn cell(self, column: &str) -> Option<Cell<'a>> {
        let column = self.table.columns().position(|name| name == column)?;
        self.table.rows().get(self.index)?.get(column)
    }

    pub fn number(self, column: &str) -> Option<i64> {
        self.cell(column).map(Cell::number)
    }

    pub fn encoding(self) -> Option<i64> {
        self.number("Encoding")
    }
}

impl<'a> Tables<'a> {
    pub fn new(assembly: Assembly<'a>) -> Self {
        let table = |table: GenericTable<'a>| {
            let name = table.name().trim_end_matches("sList").trim_end_matches("Table");
            Table { name, table, rows: OnceLock::new() }
        };
        Tables(assembly.tables().map(table).collect())
    }

    fn rows(&self, table: &str) -> Option<&FxHashMap<String, Row<'a>>> {
        let Table { table, rows, .. } = self.0.iter().find(|known| known.name == table)?;
        Some(rows.get_or_init(|| {
            let rows = (0..table.rows().len()).map(|index| Row { table: *table, index });
            rows.filter_map(|row| Some((row.cell("Name")?.text().to_ascii_lowercase(), row)))
                .collect()
        }))
    }

    pub fn row(&self, table: &str, name: &str) -> Option<Row<'a>> {
        self.rows(table)?.get(&*lower_case(name)).copied()
    }

    /// A row that has this number in a column.
    pub fn row_with(&self, table: &str, column: &str, number: i64) -> Option<Row<'a>> {
        self.rows(table)?.values().copied().find(|row| row.number(column) == Some(number))
    }

    pub fn names(&self, table: &str) -> impl Iterator<Item = &str> {
        self.rows(table).into_iter().flat_map(|rows| rows.keys().map(String::as_str))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_register_can_be_written_by_its_fields() {
        assert_eq!(numbered_system_register("S3_3_C13_C0_2"), Some(0xde82));
        for wrong in ["s4_0_c0_c0_0", "s3_3_c16_c0_2", "s3_3_c13_c0", "s3_3_c13_c0_2_0", "s3"] {
            assert_eq!(numbered_system_register(wrong), None, "{wrong}");
        }
    }
}

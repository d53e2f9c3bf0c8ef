//! `GenericTable`s: the names of system registers and other operands, and maps between opcodes.

use std::collections::BTreeMap;

use schedgen_eval::{DefId, Value};
use schedgen_model::isa::{Cell, GenericTable};

use super::IsaReader;

const SEARCHABLE_TABLE_FIELDS: [&str; 3] = ["SearchableFields", "EnumNameField", "EnumValueField"];

impl IsaReader<'_, '_> {
    pub(super) fn read_tables(&mut self) {
        for def in self.read.reader.all(self.read.class.GenericTable) {
            self.assembly.tables.extend(self.table(def));
        }
        self.read_searchable_tables();
    }

    /// The older form, which LLVM 19 uses: each class right below `SearchableTable` is a table.
    fn read_searchable_tables(&mut self) -> Option<()> {
        const BASE: &str = "SearchableTable";
        let records = self.read.reader.records;
        let mut tables: BTreeMap<&str, Vec<DefId>> = BTreeMap::new();
        for row in records.defs_of(records.class(BASE)?) {
            let mut classes = records.superclasses(row).into_iter();
            if let Some(class) = classes.find(|&class| class == BASE).and(classes.next()) {
                tables.entry(class).or_default().push(row);
            }
        }
        for (name, rows) in tables {
            let columns =
                records.fields(rows[0]).into_iter().map(|field| records.field_text(field.name));
            let columns = columns.filter(|column| !SEARCHABLE_TABLE_FIELDS.contains(column));
            let table = self.filled(name.into(), columns.map(String::from).collect(), rows)?;
            self.assembly.tables.push(table);
        }
        Some(())
    }

    fn table(&self, def: DefId) -> Option<GenericTable> {
        let (read, records, field) = (self.read, self.read.reader.records, self.read.field);
        let class = records.class(read.text(def, field.FilterClass)?)?;
        read.reader.spend(def, records.def_count() / 16)?;
        let mut rows = records.defs_of(class);
        if let Some(filter) = read.text(def, field.FilterClassField) {
            let filter = records.field_name(filter);
            rows.retain(|&row| records.get(row, filter).and_then(Value::as_bool) == Some(true));
        }
        self.filled(read.name(def), read.strings(def, field.Fields), rows)
    }

    fn filled(
        &self,
        name: String,
        columns: Vec<String>,
        mut rows: Vec<DefId>,
    ) -> Option<GenericTable> {
        let (read, records) = (self.read, self.read.reader.records);
        records.sort_by_name(&mut rows);
        let fields: Vec<_> = columns.iter().map(|column| records.field_name(column)).collect();
        let mut cells = Vec::new();
        for row in rows {
            read.reader.spend(row, 4 * fields.len())?;
            cells.extend(fields.iter().map(|&field| self.cell(records.get(row, field))));
        }
        Some(GenericTable { name, columns, cells })
    }

    fn cell(&self, value: Option<Value>) -> Cell {
        match value {
            Some(Value::Def(def)) => {
                self.opcodes.id(def).map_or_else(|| Cell::Text(self.read.name(def)), Cell::Opcode)
            }
            Some(Value::Str(_, text)) => Cell::Text(text.into()),
            value => Cell::Number(value.and_then(Value::as_int).unwrap_or(0)),
        }
    }
}

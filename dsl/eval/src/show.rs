//! Values and records as TableGen text.

use schedgen_base::limits;
use schedgen_base::order::Order;

use super::records::Records;
use super::value::{DagArg, DefId, StringForm, Stuck, Value};

impl<'a> Records<'a> {
    pub fn show(&self, value: Value<'a>) -> String {
        let mut printer =
            Printer { records: self, text: String::new(), room: limits::STRING_LENGTH.max };
        printer.value(value);
        self.budget.charge(printer.text.len());
        printer.text
    }

    /// Short enough for a message.
    pub(super) fn show_briefly(&self, value: Value<'a>) -> String {
        const ROOM: usize = 60;
        let mut printer = Printer { records: self, text: String::new(), room: ROOM };
        printer.value(value);
        let shown: String = printer.text.chars().take(ROOM).collect();
        format!("`{shown}{}`", if shown.len() < printer.text.len() { "..." } else { "" })
    }

    /// A def's name in backticks, or what kind of def it is if it has none.
    pub fn describe(&self, def: DefId) -> String {
        match self.data(def).site.body.parents.first() {
            Some(parent) if self.is_anonymous(def) => format!("this `{}`", parent.class.name),
            _ => format!("`{}`", self.name(def)),
        }
    }

    /// The whole record, laid out as `!repr` gives it.
    pub fn show_record(&self, def: DefId) -> String {
        let mut text = format!("{} {{", self.name(def));
        let classes = self.superclasses(def);
        if !classes.is_empty() {
            text += &format!("\t// {}", classes.join(" "));
        }
        let mut fields = self.fields(def);
        fields.order_by_key(|field| !field.is_loose);
        for field in fields {
            let (Some(declaration), Some(value)) =
                (self.declaration(def, field.name.0), self.get(def, field.name))
            else {
                continue;
            };
            let keyword = if field.is_loose { "field " } else { "" };
            let is_code = matches!(value, Value::Str(StringForm::Code, _));
            let ty = if is_code { "code".into() } else { self.classes.type_name(declaration.ty) };
            text += &format!(
                "\n  {keyword}{ty} {} = {};",
                self.field_text(field.name),
                self.show(value)
            );
            if !self.admit_text(text.len(), declaration.name_span) {
                break;
            }
        }
        text + "\n}\n"
    }
}

struct Printer<'r, 'a> {
    records: &'r Records<'a>,
    text: String,
    /// Printing stops past this many bytes: a value that shares its parts can be huge.
    room: usize,
}

impl<'a> Printer<'_, 'a> {
    fn value(&mut self, value: Value<'a>) {
        match value {
            Value::Unset => self.text.push('?'),
            Value::Bit(_) | Value::Int(_) => {
                self.text += &value.as_int().unwrap_or_default().to_string()
            }
            Value::Word { width, .. } => self.bits(value, width.into()),
            Value::Bits(bits) => self.bits(value, bits.len()),
            Value::Str(StringForm::Quoted, text) => self.text.extend(["\"", text, "\""]),
            Value::Str(StringForm::Code, text) => self.text.extend(["[{", text, "}]"]),
            Value::Def(def) => self.text += self.records.name(def),
            Value::List(items) => {
                self.sequence("[", items.iter().map(|&value| DagArg { value, name: None }), "]")
            }
            Value::Dag(dag) => {
                self.sequence(
                    "(",
                    [dag.operator].into_iter(),
                    if dag.args.is_empty() { "" } else { " " },
                );
                self.sequence("", dag.args.iter().copied(), ")");
            }
            Value::Stuck(Stuck::FieldBit(field, index)) => {
                self.text += &format!("{}{{{index}}}", self.records.field_text(field))
            }
            Value::Stuck(stuck) => {
                self.text += self.records.variable_name(stuck).as_deref().unwrap_or("<unresolved>")
            }
            Value::Error => self.text += "<error>",
        }
    }

    fn bits(&mut self, value: Value<'a>, width: usize) {
        self.sequence(
            "{ ",
            (0..width).rev().map(|index| DagArg { value: value.bit(index).into(), name: None }),
            " }",
        );
    }

    fn sequence(&mut self, open: &str, items: impl Iterator<Item = DagArg<'a>>, close: &str) {
        self.text += open;
        for (index, item) in items.enumerate() {
            if self.text.len() > self.room {
                return;
            }
            if index > 0 {
                self.text += ", ";
            }
            self.value(item.value);
            if let Some(name) = item.name {
                self.text.extend([":$", name]);
            }
        }
        self.text += close;
    }
}

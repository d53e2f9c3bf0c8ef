//! Every record, to be written as JSON in the format of `llvm-tblgen --dump-json`.

use std::collections::BTreeMap;

use schedgen_eval::{DefId, ExpansionKind, Records, Stuck, Value};
use serde::ser::{Serialize, SerializeMap, Serializer};

pub struct AllRecords<'a>(pub &'a Records<'a>);

impl Serialize for AllRecords<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let records = self.0;
        let defs: BTreeMap<_, _> = records.all_defs().map(|def| (records.name(def), def)).collect();
        let mut instances: BTreeMap<_, _> =
            records.class_names().into_iter().map(|class| (class, Vec::new())).collect();
        for (&name, &def) in &defs {
            for class in records.superclasses(def) {
                instances.entry(class).or_default().push(name);
            }
        }
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("!instanceof", &instances)?;
        map.serialize_entry("!tablegen_json_version", &1)?;
        for (name, def) in defs {
            map.serialize_entry(name, &Record(records, def))?;
        }
        map.end()
    }
}

struct Record<'a>(&'a Records<'a>, DefId);

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Record(records, def) = *self;
        let mut fields = records.fields(def);
        let loose: Vec<_> = fields
            .iter()
            .filter(|field| field.is_loose)
            .map(|field| records.field_text(field.name))
            .collect();
        fields.sort_by_key(|field| records.field_text(field.name));
        let defms = records
            .expansion(def)
            .into_iter()
            .filter(|expansion| expansion.kind == ExpansionKind::Defm);
        let places =
            std::iter::once(records.span(def)).chain(defms.map(|defm| defm.span)).map(|span| {
                let file = records.sources().file_of(span).path().file_name().unwrap_or_default();
                format!("{}:{}", file.display(), records.sources().positions(span).start.line)
            });

        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("!anonymous", &records.is_anonymous(def))?;
        map.serialize_entry("!fields", &loose)?;
        map.serialize_entry("!locs", &places.collect::<Vec<_>>())?;
        map.serialize_entry("!name", records.name(def))?;
        map.serialize_entry("!superclasses", &records.superclasses(def))?;
        for field in fields {
            let value = records.get(def, field.name).map(|value| Json(records, value));
            map.serialize_entry(records.field_text(field.name), &value)?;
        }
        map.end()
    }
}

struct Json<'a>(&'a Records<'a>, Value<'a>);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Json(records, value) = *self;
        let bits =
            |width: usize| (0..width).map(move |index| Json(records, value.bit(index).into()));
        let mut map = match value {
            Value::Unset => return serializer.serialize_none(),
            Value::Bit(_) | Value::Int(_) => return value.as_int().serialize(serializer),
            Value::Word { width, .. } => return serializer.collect_seq(bits(width.into())),
            Value::Bits(all) => return serializer.collect_seq(bits(all.len())),
            Value::Str(_, text) => return serializer.serialize_str(text),
            Value::List(items) => {
                return serializer.collect_seq(items.iter().map(|&item| Json(records, item)));
            }
            _ => serializer.serialize_map(None)?,
        };
        let kind = match value {
            Value::Def(def) => map.serialize_entry("def", records.name(def)).map(|()| "def")?,
            Value::Dag(dag) => {
                let args: Vec<_> =
                    dag.args.iter().map(|arg| (Json(records, arg.value), arg.name)).collect();
                map.serialize_entry("args", &args)?;
                if let Some(name) = dag.operator.name {
                    map.serialize_entry("name", name)?;
                }
                map.serialize_entry("operator", &Json(records, dag.operator.value))?;
                "dag"
            }
            Value::Stuck(Stuck::FieldBit(field, index)) => {
                map.serialize_entry("index", &index)?;
                map.serialize_entry("var", records.field_text(field))?;
                "varbit"
            }
            Value::Stuck(stuck) => match records.variable_name(stuck) {
                Some(name) => map.serialize_entry("var", &name).map(|()| "var")?,
                None => "complex",
            },
            _ => "complex",
        };
        map.serialize_entry("kind", kind)?;
        map.serialize_entry("printable", &records.show(value))?;
        map.end()
    }
}

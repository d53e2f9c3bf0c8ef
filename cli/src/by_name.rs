//! Records by the names of their classes and fields, for what the checked target leaves out.

use schedgen_dsl::eval::{DefId, Records, Value};

/// A class that the input lacks has no defs.
pub trait ByName<'a> {
    fn defs_of_class(&self, class: &str) -> Vec<DefId>;

    fn is_of_class(&self, def: DefId, class: &str) -> bool;

    fn field_value(&self, def: DefId, field: &str) -> Option<Value<'a>>;

    /// Empty unless the field holds a list.
    fn field_items(&self, def: DefId, field: &str) -> &'a [Value<'a>] {
        self.field_value(def, field).and_then(|value| value.as_list()).unwrap_or_default()
    }

    fn is_field_true(&self, def: DefId, field: &str) -> bool {
        self.field_value(def, field).and_then(|value| value.as_bool()) == Some(true)
    }
}

impl<'a> ByName<'a> for Records<'a> {
    fn defs_of_class(&self, class: &str) -> Vec<DefId> {
        self.class(class).map(|class| self.defs_of(class)).unwrap_or_default()
    }

    fn is_of_class(&self, def: DefId, class: &str) -> bool {
        self.class(class).is_some_and(|class| self.is_a(def, class))
    }

    fn field_value(&self, def: DefId, field: &str) -> Option<Value<'a>> {
        self.get(def, self.field_name(field))
    }
}

//! Reads fields as the types that the tables need, and reports those that do not fit.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::source::Span;
use schedgen_eval::{DefId, Records, Value};
use schedgen_model::Named;

use super::vocabulary::{Class, Classes, Field, Fields};

pub(crate) static UNUSABLE_FIELD: Code = Code {
    name: "unusable-field",
    category: Category::Error,
    why: "A field that the tables need is unset, or holds the wrong kind of value. \
          The tables would be undefined without it.",
    bad: example!("def : WriteRes<WriteALU, []> { let Latency = ?; }"),
    good: example!("def : WriteRes<WriteALU, []> { let Latency = 2; }"),
};

pub(crate) static VALUE_OUT_OF_RANGE: Code = Code {
    name: "value-out-of-range",
    category: Category::Error,
    why: "A number is meaningless in its field, or too large for the tables. llvm-tblgen \
          truncates such numbers in silence, so that a latency of 70000 becomes 4464, and accepts \
          a resource with no units or an issue width of 0, which queries then divide by.",
    bad: example!("def : WriteRes<WriteALU, []> { let Latency = 70000; }"),
    good: example!("def : WriteRes<WriteALU, []> { let Latency = 70; }"),
};

/// A failed read gives a harmless value, so that checking can go on.
pub(crate) struct Reader<'a> {
    pub records: &'a Records<'a>,
    pub class: Classes,
    pub field: Fields,
    no_model: Option<DefId>,
    /// The statements that errors dropped. `None` if they could have said anything.
    pub(crate) lost_text: Option<Vec<Span>>,
    failures: Cell<u32>,
    pub(crate) is_silent: Cell<bool>,
    pub(crate) reported: RefCell<FxHashSet<(&'static str, Span)>>,
    pub(crate) reported_pairs: RefCell<FxHashSet<(&'static str, DefId, DefId)>>,
}

impl<'a> Reader<'a> {
    pub fn new(records: &'a Records<'a>) -> Self {
        Reader {
            records,
            class: Classes::new(records),
            field: Fields::new(records),
            no_model: records.def("NoSchedModel"),
            lost_text: records.lost_text(),
            failures: Cell::new(0),
            is_silent: Cell::new(false),
            reported: RefCell::default(),
            reported_pairs: RefCell::default(),
        }
    }

    /// Also says whether `work` ran without meeting or reporting an error.
    pub fn cleanly<T>(&self, work: impl FnOnce() -> T) -> (T, bool) {
        let before = self.failures.get();
        let result = work();
        (result, self.failures.get() == before)
    }

    /// Like [`Self::cleanly`], for work whose result is not needed.
    pub fn runs_cleanly<T>(&self, work: impl FnOnce() -> T) -> bool {
        let (_, is_clean) = self.cleanly(work);
        is_clean
    }

    /// Drops the errors that `work` reports.
    pub fn silently<T>(&self, work: impl FnOnce() -> T) -> T {
        let was_silent = self.is_silent.replace(true);
        let result = work();
        self.is_silent.set(was_silent);
        result
    }

    /// Counts work done for `def` against the limit on steps. `None` once that is reached.
    pub fn spend(&self, def: DefId, steps: usize) -> Option<()> {
        if !self.records.spend_on(def, steps) {
            self.note_failure();
            return None;
        }
        Some(())
    }

    pub fn note_failure(&self) {
        self.failures.set(self.failures.get().wrapping_add(1));
    }

    /// Whether the input is built on LLVM 18's classes, the last to have this def.
    pub fn is_llvm_18(&self) -> bool {
        self.records.def("EponymousProcResourceKind").is_some()
    }

    pub fn is(&self, def: DefId, class: Class) -> bool {
        matches!(class.id, Some(class) if self.records.is_a(def, class))
    }

    /// In order of creation.
    pub fn all(&self, class: Class) -> Vec<DefId> {
        class.id.map_or_else(Vec::new, |class| self.records.defs_of(class))
    }

    /// In the order in which LLVM visits them.
    pub fn all_by_name(&self, class: Class) -> Vec<DefId> {
        let mut defs = self.all(class);
        self.records.sort_by_name(&mut defs);
        defs
    }

    pub fn name(&self, def: DefId) -> &'a str {
        self.records.name(def)
    }

    pub fn named(&self, def: DefId) -> Named {
        Named { name: self.name(def).into(), def }
    }

    /// `None` if the field failed, or is absent, as newer fields are in older releases.
    pub fn value(&self, def: DefId, field: Field) -> Option<Value<'a>> {
        match self.records.get(def, field.id) {
            Some(Value::Error) => {
                self.note_failure();
                None
            }
            value => value,
        }
    }

    /// Like `value`, for a field that may be left unset.
    pub fn optional(&self, def: DefId, field: Field) -> Option<Value<'a>> {
        match self.value(def, field) {
            Some(Value::Unset) => None,
            value => value,
        }
    }

    /// A reference that may be left unset.
    pub fn link(&self, def: DefId, field: Field) -> Option<DefId> {
        self.as_def(def, field, self.optional(def, field)?)
    }

    /// The model that a record belongs to.
    pub fn owner(&self, def: DefId) -> Option<DefId> {
        let model = self.link(def, self.field.SchedModel);
        if model == self.no_model { None } else { model }
    }

    pub fn def(&self, def: DefId, field: Field) -> Option<DefId> {
        self.as_def(def, field, self.value(def, field)?)
    }

    pub fn bit(&self, def: DefId, field: Field) -> bool {
        self.int(def, field).is_some_and(|int| int != 0)
    }

    pub fn int(&self, def: DefId, field: Field) -> Option<i64> {
        self.as_int(def, field, self.value(def, field)?)
    }

    pub fn text(&self, def: DefId, field: Field) -> &'a str {
        let Some(value) = self.value(def, field) else { return "" };
        value.as_str().or_else(|| self.unusable(def, field, value, "a string")).unwrap_or("")
    }

    pub fn list(&self, def: DefId, field: Field) -> &'a [Value<'a>] {
        self.value(def, field).map_or(&[], |value| self.as_list(def, field, value))
    }

    pub fn defs(&self, def: DefId, field: Field) -> impl Iterator<Item = DefId> {
        self.list(def, field).iter().filter_map(move |&item| self.as_def(def, field, item))
    }

    /// The field's number, if it lies in `range`.
    pub fn number<T: Number>(&self, def: DefId, field: Field, range: Range<T>) -> Option<T> {
        self.in_range(def, field, self.int(def, field)?, range)
    }

    /// The field's numbers. One that is out of range becomes the lowest in range.
    pub fn numbers<T: Number>(&self, def: DefId, field: Field, range: Range<T>) -> Vec<T> {
        let number =
            |&item| self.in_range(def, field, self.as_int(def, field, item)?, range.clone());
        self.list(def, field).iter().map(|item| number(item).unwrap_or(*range.start())).collect()
    }

    pub fn in_range<T: Number>(
        &self,
        def: DefId,
        field: Field,
        int: i64,
        range: Range<T>,
    ) -> Option<T> {
        let (lowest, highest) = ((*range.start()).into(), (*range.end()).into());
        if int < lowest || int > highest {
            self.out_of_range(def, field, int, lowest, highest);
            return None;
        }
        T::try_from(int).ok()
    }

    fn out_of_range(&self, def: DefId, field: Field, int: i64, lowest: i64, highest: i64) {
        let message = format!("`{}` cannot be {int}", field.name);
        let label = match int < lowest {
            true => format!("must be at least {lowest}"),
            false => format!("the limit is {highest}"),
        };
        let span = self.at_item(def, field, &int.to_string());
        let help = format!("use a number from {lowest} to {highest}");
        self.report(
            def,
            Diagnostic::new(&VALUE_OUT_OF_RANGE, span, message).label(label).help(help),
        );
    }

    pub fn as_def(&self, def: DefId, field: Field, value: Value<'a>) -> Option<DefId> {
        match value {
            Value::Def(found) => Some(found),
            _ => self.unusable(def, field, value, "a record"),
        }
    }

    pub fn as_list(&self, def: DefId, field: Field, value: Value<'a>) -> &'a [Value<'a>] {
        match value {
            Value::List([]) => &[],
            Value::List(items) => self.spend(def, items.len()).map_or(&[], |()| items),
            _ => self.unusable(def, field, value, "a list").unwrap_or(&[]),
        }
    }

    pub fn as_int(&self, def: DefId, field: Field, value: Value<'a>) -> Option<i64> {
        match value.as_int() {
            None => self.unusable(def, field, value, "a number"),
            int => int,
        }
    }

    /// Reports that the field holds `value` where it needs `wanted`. Always `None`.
    #[cold]
    pub fn unusable<T>(
        &self,
        def: DefId,
        field: Field,
        value: Value<'a>,
        wanted: &str,
    ) -> Option<T> {
        if value == Value::Error || self.records.is_damaged(def) {
            self.note_failure();
            return None;
        }
        let subject = self.mention(def, "record");
        let message = format!("`{}` of {subject} needs {wanted}", field.name);
        let diagnostic = Diagnostic::new(&UNUSABLE_FIELD, self.at_field(def, field), message)
            .label(format!("found `{}`", self.show(value)))
            .help(format!("give `{}` {wanted} here", field.name));
        self.report(def, diagnostic);
        None
    }
}

pub(crate) type Range<T> = RangeInclusive<T>;

pub(crate) trait Number: Copy + Into<i64> + TryFrom<i64> {}
impl<T: Copy + Into<i64> + TryFrom<i64>> Number for T {}

pub(crate) const ANY_U16: Range<u16> = 0..=u16::MAX;
pub(crate) const POSITIVE_U16: Range<u16> = 1..=u16::MAX;
pub(crate) const ANY_I16: Range<i16> = i16::MIN..=i16::MAX;

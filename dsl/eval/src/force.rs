//! Work that nobody asked for: asserts, the instances that a back end enumerates, and for a full
//! check every field.

use rustc_hash::FxHashSet;
use schedgen_ast::symbol::Symbol;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::ids::Id;

use super::codes::{ASSERTION_FAILED, DUMP};
use super::failure::Flaw;
use super::frame::{Env, Frame, Role, SharedFrame, Subject};
use super::ir::{Argument, Body, Check, Parent};
use super::records::{Def, Records};
use super::value::{DefId, Value};

/// What a full check found in the fields that the back end will ask for.
#[derive(Default)]
pub(super) struct Kept<'a> {
    /// For each def, where its values end.
    ends: Vec<u32>,
    values: Vec<(Symbol, Value<'a>)>,
}

impl<'a> Kept<'a> {
    pub fn get(&self, def: DefId, field: Symbol) -> Option<Value<'a>> {
        let end = *self.ends.get(def.index())?;
        let start = def.index().checked_sub(1).map_or(0, |previous| self.ends[previous]);
        let own = &self.values[start as usize..end as usize];
        own.iter().find(|(name, _)| *name == field).map(|&(_, value)| value)
    }
}

impl<'a> Records<'a> {
    pub(super) fn force_everything(&self) {
        let wanted: FxHashSet<_> =
            self.options.fields_read.iter().map(|name| self.field_name(name).0).collect();
        let (mut fields, mut kept) = (Vec::new(), Kept::default());
        // Reading fields adds instances, which are checked in their turn.
        while kept.ends.len() < self.def_count() && !self.is_halted() {
            let def = DefId::new(kept.ends.len());
            let data = self.data(def);
            if data.has_unrun_checks {
                self.run_checks(def);
            }
            self.collect_varying(&data, &mut fields);
            for &field in &fields {
                if let Some(value) = self.final_value(def, &data, field)
                    && wanted.contains(&field)
                {
                    kept.values.push((field, value));
                }
            }
            kept.ends.push(kept.values.len() as u32);
        }
        self.kept.get_or_init(|| kept);
    }

    fn collect_varying(&self, def: &Def<'a>, fields: &mut Vec<Symbol>) {
        fields.clear();
        def.bodies().for_each(|body| self.add_varying_candidates(body, fields));
        fields.sort_unstable();
        fields.dedup();
    }

    /// Computes the fields of a new record for the sake of the instances that they create.
    pub(super) fn create_instances_of(&self, def: DefId) {
        let data = self.data(def);
        // What a `defm` overrides has created its instances by then.
        let own = data.overlay.map(|_| Def { overlay: None, ..data });
        let mut fields = Vec::new();
        for data in own.iter().chain([&data]) {
            self.collect_varying(data, &mut fields);
            for &field in &fields {
                if self.spend(1, data.site.span)
                    && let Some(plan) = self.plan(data, field)
                {
                    self.compute(def, data, &plan);
                }
            }
        }
    }

    /// Creates the instances whose arguments are known as soon as `parent` is named. They exist even
    /// if the field is overridden later, or the class never used.
    pub(super) fn create_known_instances(&self, parent: &Parent<'a>) {
        let frame = Frame::new(0, Role::Class(parent.arguments), None);
        for slot in self
            .varying_fields(parent.class)
            .iter()
            .filter_map(|&field| self.slot(parent.class, field))
        {
            if self.spend(1, parent.class.span) {
                self.slot_value(slot, Env::EARLY.with(&frame));
            }
        }
    }

    pub(super) fn run_checks(&self, def: DefId) {
        self.mark_checked(def);
        let data = self.data(def);
        let subject = Subject::record(def, data.horizon);
        let own = Frame::new(data.site.level, Role::Record, data.frame);
        self.run_checks_in(&data.site.body, Env { frame: Some(&own), subject }, data.frame);
        for overlay in data.overlays() {
            self.run_checks_in(overlay.body, Env { frame: overlay.frame, subject }, data.frame);
        }
    }

    fn run_checks_in(&self, body: &Body<'a>, env: Env<'_, 'a>, origin: SharedFrame<'a>) {
        for parent in body.parents {
            self.budget.charge(1);
            if parent.class.body.has_checks && self.descend(parent.class.span) {
                let frame = Frame::new(0, Role::Class(parent.arguments), env.frame);
                self.run_checks_in(&parent.class.body, env.with(&frame), origin);
                self.ascend();
            }
        }
        for check in body.checks {
            self.run_check(check, env, origin);
        }
    }

    pub(super) fn run_check(&self, check: &Check<'a>, env: Env<'_, 'a>, origin: SharedFrame<'a>) {
        if !self.spend(1, check.message.span) {
            return;
        }
        let message = || match self.eval(&check.message.expr, env) {
            Value::Str(_, text) => text.to_owned(),
            Value::Def(def) => self.show_record(def),
            other => self.show(other),
        };
        let Some(condition) = check.condition else {
            // A note costs as much to print as this many steps to run.
            const STEPS: usize = 5000;
            if self.spend(STEPS, check.message.span) {
                let note = Diagnostic::new(&DUMP, check.message.span, message());
                self.report(note.label("dumped here").help("remove the `dump` once it has served"));
            }
            return;
        };
        if self.decide(condition, env, origin) == Some(false) {
            self.report_once(condition.span, env.subject.def(), origin, || {
                Diagnostic::new(
                    &ASSERTION_FAILED,
                    condition.span,
                    format!("assertion failed: {}", message()),
                )
                .label("this is false")
                .help("change the values that the assertion tests")
            });
        }
    }

    /// The truth of a condition. If it has none, that is reported.
    pub(super) fn decide(
        &self,
        condition: Argument<'a>,
        env: Env<'_, 'a>,
        origin: SharedFrame<'a>,
    ) -> Option<bool> {
        self.require(condition, env, origin, Value::as_bool)
    }

    /// A value that a statement cannot do without. If it is not there, that is reported.
    pub(super) fn require<T>(
        &self,
        argument: Argument<'a>,
        env: Env<'_, 'a>,
        origin: SharedFrame<'a>,
        read: impl FnOnce(Value<'a>) -> Option<T>,
    ) -> Option<T> {
        let value = self.eval(&argument.expr, env);
        let result = read(value);
        if result.is_none()
            && let Some(Flaw::Stuck(stuck)) =
                self.flaw(self.blocked(&[value], argument.span), argument.span)
        {
            self.report_stuck(stuck, argument.span, env.subject.def(), origin);
        }
        result
    }
}

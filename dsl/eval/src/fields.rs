//! Computes one field of one record.

use schedgen_ast::symbol::Symbol;
use schedgen_base::source::Span;

use super::failure::Flaw;
use super::frame::{Env, Frame, Role, SharedFrame, Subject};
use super::interpret::Use;
use super::ir::{Entry, Expr};
use super::layout::{Slot, Whole, Write, prevailing};
use super::records::{Def, Overlay, Records};
use super::types::Type;
use super::value::{DefId, FieldName, Stuck, Value};

/// The writes to a field that count: the last to set all of it, then the patches.
pub(super) struct Plan<'a> {
    pub declaration: &'a Entry<'a>,
    pub base: Step<'a>,
    /// The first of the later `defm`s that patch it.
    first_patch: Option<&'a Overlay<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub write: Write<'a>,
    pub frame: SharedFrame<'a>,
    /// For the def's own body, the level of its frame.
    pub level: Option<u16>,
}

impl<'a> Step<'a> {
    pub fn enter<T>(&self, subject: Subject, work: impl FnOnce(Env<'_, 'a>) -> T) -> T {
        let env = Env { frame: self.frame, subject };
        match self.level {
            Some(level) => work(env.with(&Frame::new(level, Role::Record, self.frame))),
            None => work(env),
        }
    }
}

impl<'a> Plan<'a> {
    /// The value, if it takes no work.
    pub(super) fn constant(&self) -> Option<Value<'a>> {
        if self.first_patch.is_some() || self.base.write.has_patches() {
            return None;
        }
        match self.base.write.whole? {
            Whole::Parent(_, slot)
                if std::ptr::eq(slot.declaration, self.declaration)
                    || slot.declaration.ty == self.declaration.ty =>
            {
                slot.constant
            }
            Whole::Entry(entry) => match (entry.value.expr, self.declaration.ty) {
                (Expr::Const(Value::Int(int @ (0 | 1))), Type::BIT) => Some(Value::Bit(int == 1)),
                (Expr::Const(int @ Value::Int(_)), Type::INT) => Some(int),
                _ => None,
            },
            _ => None,
        }
    }
}

impl<'a> Records<'a> {
    /// The value of a field, or `None` if the def has no such field. A field that fails is reported,
    /// and gives [`Value::Error`]. The def's asserts run before its first field is read.
    pub fn get(&self, def: DefId, field: FieldName) -> Option<Value<'a>> {
        if let Some(value) = self.kept.get().and_then(|kept| kept.get(def, field.0)) {
            return Some(value);
        }
        let data = self.data(def);
        if data.has_unrun_checks {
            self.run_checks(def);
        }
        self.final_value(def, &data, field.0)
    }

    pub(super) fn final_value(
        &self,
        def: DefId,
        data: &Def<'a>,
        field: Symbol,
    ) -> Option<Value<'a>> {
        if !self.spend(3, data.site.span) {
            return Some(Value::Error);
        }
        let plan = &self.plan(data, field)?;
        if let constant @ Some(_) = plan.constant() {
            return constant;
        }
        // An instance usually exists because an expression wanted a field of it.
        let known = data.is_instance.then(|| self.values.borrow().get(&(def, field)).copied());
        Some(match known.flatten().unwrap_or_else(|| self.compute(def, data, plan)) {
            sound @ (Value::Bit(_) | Value::Int(_) | Value::Def(_) | Value::List([])) => sound,
            value => self.checked(def, plan, value).0,
        })
    }

    pub(super) fn declaration(&self, def: DefId, field: Symbol) -> Option<&'a Entry<'a>> {
        self.data(def).bodies().fold(None, |first, body| {
            self.budget.charge(1);
            prevailing(first, self.write_in(body, field).0)
        })
    }

    // Returning a plan through memory stalls every read of a field.
    #[inline(always)]
    pub(super) fn plan(&self, def: &Def<'a>, field: Symbol) -> Option<Plan<'a>> {
        let (mut declaration, write) = self.write_in(&def.site.body, field);
        let mut base = Step { write, frame: def.frame, level: Some(def.site.level) };
        let mut first_patch = None;
        for overlay in def.overlays() {
            self.budget.charge(1);
            let (declared, write) = self.write_in(overlay.body, field);
            declaration = prevailing(declaration, declared);
            if write.whole.is_some() {
                (base, first_patch) = (Step { write, frame: overlay.frame, level: None }, None);
            } else if write.has_patches() {
                first_patch = first_patch.or(Some(overlay));
            }
        }
        Some(Plan { declaration: declaration?, base, first_patch })
    }

    pub(super) fn patch_steps(&self, plan: &Plan<'a>) -> Vec<Step<'a>> {
        let overlays = std::iter::successors(plan.first_patch, |overlay| overlay.outer);
        let step = |overlay: &Overlay<'a>| {
            let (_, write) = self.write_in(overlay.body, plan.declaration.field);
            write.has_patches().then_some(Step { write, frame: overlay.frame, level: None })
        };
        overlays.filter_map(step).collect()
    }

    pub(super) fn compute(&self, def: DefId, data: &Def<'a>, plan: &Plan<'a>) -> Value<'a> {
        let (field, ty) = (plan.declaration.field, plan.declaration.ty);
        let subject = Subject::record(def, data.horizon);
        // Whatever happens in here, the result is final for this def.
        let unsettled = self.unsettled.get();
        self.in_progress.borrow_mut().push((def, field, None));
        let mut value =
            plan.base.enter(subject, |env| self.written(&plan.base.write, field, ty, env));
        if plan.first_patch.is_some() {
            for step in self.patch_steps(plan) {
                value = step.enter(subject, |env| self.patched(value, &step.write, field, ty, env));
            }
        }
        self.in_progress.borrow_mut().pop();
        self.unsettled.set(unsettled);
        value
    }

    /// Reports a value that its field may not hold. Also says whether the value is concrete.
    fn checked(&self, def: DefId, plan: &Plan<'a>, value: Value<'a>) -> (Value<'a>, bool) {
        match self.flaw(value, plan.declaration.name_span) {
            None => (value, true),
            Some(Flaw::BitReferences) => (value, false),
            // Nothing requires the fields of an instance to resolve, until they are used.
            Some(Flaw::Stuck(stuck))
                if (plan.declaration.is_loose() || self.data(def).is_instance)
                    && !self.is_fatal(stuck) =>
            {
                (value, false)
            }
            Some(Flaw::Stuck(stuck)) => {
                if !self.is_damaged(def) {
                    let span = self
                        .field_span(def, FieldName(plan.declaration.field))
                        .unwrap_or(self.span(def));
                    self.report_stuck(stuck, span, Some(def), self.data(def).frame);
                }
                (Value::Error, true)
            }
            Some(Flaw::Reported) => (Value::Error, true),
        }
    }

    pub(super) fn slot_value(&self, slot: &Slot<'a>, env: Env<'_, 'a>) -> Value<'a> {
        slot.constant.unwrap_or_else(|| {
            self.written(&slot.write, slot.declaration.field, slot.declaration.ty, env)
        })
    }

    fn written(&self, write: &Write<'a>, field: Symbol, ty: Type, env: Env<'_, 'a>) -> Value<'a> {
        let value = match write.whole {
            Some(Whole::Entry(entry)) if !self.is_sound(entry, ty) => Value::Error,
            Some(Whole::Entry(entry)) => {
                let value = match &entry.value.expr {
                    Expr::Variable(variable) => self.variable(variable, env, Use::Last),
                    expr => self.eval(expr, env),
                };
                self.fit_field(value, entry.ty, ty, entry.value.span)
            }
            Some(Whole::Parent(_, slot)) if !self.descend(slot.declaration.name_span) => {
                Value::Error
            }
            Some(Whole::Parent(parent, slot)) => {
                let value = self.slot_value(
                    slot,
                    env.with(&Frame::new(0, Role::Class(parent.arguments), env.frame)),
                );
                self.ascend();
                let inherited = slot.declaration;
                if inherited.ty == ty { value } else { self.inherit(value, inherited, ty) }
            }
            None => Value::Unset,
        };
        if write.has_patches() { self.patched(value, write, field, ty, env) } else { value }
    }

    /// The value of a field that two parents declare with different types. The first type stands.
    fn inherit(&self, value: Value<'a>, declaration: &Entry<'a>, ty: Type) -> Value<'a> {
        if self.has_type(value, ty) {
            return self.fit_field(value, declaration.ty, ty, declaration.name_span);
        }
        let (name, first) = (self.text(declaration.field), self.classes.type_name(ty));
        self.ill_typed(
            declaration.name_span,
            &format!("an earlier parent declares `{name}` as `{first}`"),
            "rename one of the two fields",
        )
    }

    /// `other.field`
    pub(super) fn field_of(&self, def: DefId, field: Symbol, span: Span) -> Value<'a> {
        let remembered = self.values.borrow().get(&(def, field)).copied();
        if let Some(
            value @ (Value::Bit(_)
            | Value::Int(_)
            | Value::Word { .. }
            | Value::Str(..)
            | Value::Def(_)),
        ) = remembered
        {
            return value;
        }
        let data = self.data(def);
        let Some(plan) = self.plan(&data, field) else {
            if self.is_damaged(def) {
                return Value::Error;
            }
            let message = format!("{} has no field `{}`", self.describe(def), self.text(field));
            return self.invalid(span, &message, "define the class in full before its defs");
        };
        if let Some(constant) = plan.constant() {
            return constant;
        }
        let own_reads = self.own_reads.get();
        let value = remembered.unwrap_or_else(|| self.compute_and_remember(def, &data, &plan));
        self.own_reads.set(own_reads);
        match self.checked(def, &plan, value) {
            (value, true) => value,
            (failed @ Value::Stuck(Stuck::Failed(_)), _) => self.blocked(&[failed], span),
            (_, false) => {
                let message =
                    format!("`{}` is not fully set in {}", self.text(field), self.describe(def));
                self.unresolved(
                    span,
                    &message,
                    "only a finished value can be read from another record",
                )
            }
        }
    }

    pub(super) fn compute_and_remember(
        &self,
        def: DefId,
        data: &Def<'a>,
        plan: &Plan<'a>,
    ) -> Value<'a> {
        let value = self.compute(def, data, plan);
        // How a field came to be unset matters to its own record, and would be forgotten.
        if value != Value::Unset {
            // The table is not in the arena, so only the steps bound its size.
            self.budget.charge(4);
            self.values.borrow_mut().insert((def, plan.declaration.field), value);
        }
        value
    }
}

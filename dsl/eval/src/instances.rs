//! Class instances in values, such as `C<1>`. Those with the same class and arguments are one record.

use schedgen_base::source::Span;

use super::failure::Flaw;
use super::frame::Env;
use super::ir::{Argument, Body, Class, Expr, Parent, Site, Traits};
use super::names::Name;
use super::records::{Def, Records};
use super::value::{Bit, ClassId, DefId, Stuck, Value};

#[derive(PartialEq, Eq, Hash)]
pub(super) struct InstanceKey<'k, 'a> {
    class: ClassId,
    /// The arguments as written: `C<1>`, `C<1, 0>` and `C<n = 1>` all differ.
    arguments: &'k [Option<Value<'a>>],
    positional: usize,
    /// For a class that asks which records exist, the moment that it answers for.
    moment: Option<u32>,
}

impl<'a> Records<'a> {
    #[inline(never)]
    pub(super) fn instantiate(
        &self,
        class: ClassId,
        arguments: &[Option<Argument<'a>>],
        positional: usize,
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        self.budget.charge(arguments.len());
        let mut values = Vec::with_capacity(arguments.len());
        for argument in arguments {
            values.push(argument.map(|argument| self.eval(&argument.expr, env)));
        }
        for value in values.iter_mut().flatten() {
            match self.flaw(*value, span) {
                // A failure is harmless unless the instance uses that argument.
                None | Some(Flaw::Stuck(Stuck::Failed(_))) => {}
                Some(Flaw::BitReferences) => *value = self.without_references(*value),
                Some(Flaw::Stuck(stuck)) => return self.blocked(&[Value::Stuck(stuck)], span),
                Some(Flaw::Reported) => return Value::Error,
            }
        }

        let class = self.classes.get(class);
        let horizon = env.subject.horizon().unwrap_or(self.def_count() as u32);
        let is_timed = class.body.traits.has(Traits::TIMED) && !class.is_enumerated;
        if is_timed && env.subject.horizon().is_some() {
            self.unsettle();
        }
        let key = InstanceKey {
            class: class.id,
            arguments: &values,
            positional,
            moment: is_timed.then_some(horizon),
        };
        if let Some(&def) = self.instances.borrow().get(&key) {
            return Value::Def(def);
        }

        let given = arguments.iter().zip(&values);
        let given = given.map(|(argument, value)| {
            Some(Argument { expr: Expr::Const((*value)?), span: argument.as_ref()?.span })
        });
        let def = self.new_instance(class, self.arena.alloc_slice_fill_iter(given), span, horizon);
        let key = InstanceKey {
            class: class.id,
            arguments: self.arena.alloc_slice_copy(&values),
            positional,
            moment: key.moment,
        };
        self.instances.borrow_mut().insert(key, def);
        if class.body.traits.has(Traits::CREATES) {
            self.create_instances_of(def);
        }
        Value::Def(def)
    }

    fn new_instance(
        &self,
        class: &'a Class<'a>,
        arguments: &'a [Option<Argument<'a>>],
        span: Span,
        horizon: u32,
    ) -> DefId {
        // The record, and its place in the table of instances.
        const STEPS: usize = 40;
        self.budget.charge(STEPS);
        let body = Body { parents: self.arena.alloc([Parent { class, arguments }]), ..Body::EMPTY };
        let def = Def {
            name: if class.is_enumerated {
                Name::Numbered(self.take_number())
            } else {
                Name::Unnumbered
            },
            site: self.arena.alloc(Site { span, body, shape: class.shape, level: 0 }),
            frame: None,
            overlay: None,
            horizon,
            is_instance: true,
            has_unrun_checks: class.body.has_checks,
        };
        // It has no name that could be taken.
        self.add(def, class.shape).unwrap_or_else(|holder| holder)
    }

    /// Another record knows nothing of this one's fields: to it such bits are just unset.
    fn without_references(&self, value: Value<'a>) -> Value<'a> {
        let Value::Bits(bits) = value else { return value };
        let plain = bits.iter().map(|&bit| if let Bit::Stuck(_) = bit { Bit::Unset } else { bit });
        Value::Bits(self.arena.alloc_slice_fill_iter(plain))
    }
}

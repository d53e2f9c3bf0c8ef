//! Class instances in values, such as `C<1>`. Those with the same class and arguments are one record.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use schedgen_base::source::Span;

use super::failure::Flaw;
use super::frame::Env;
use super::ir::{Argument, Body, Class, Expr, Parent, Site, Traits};
use super::names::Name;
use super::records::{Def, Records};
use super::value::{Bit, ClassId, DefId, Stuck, Value};

/// An entry in the table of instances. The class and the arguments are in its def.
pub(super) struct Instance {
    /// Of all that tells instances apart.
    hash: u64,
    def: DefId,
    /// The arguments count as written: `C<1>`, `C<1, 0>` and `C<n = 1>` all differ.
    positional: u32,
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
        // A class that asks which records exist has an instance for each moment.
        let (moment, positional) = (is_timed.then_some(horizon), positional as u32);
        let hash = FxBuildHasher.hash_one((class.id, &values, positional, moment));
        let is_same = |known: &Instance| {
            let data = self.data(known.def);
            let Parent { class: of, arguments } = data.site.body.parents[0];
            (known.hash, known.positional, of.id) == (hash, positional, class.id)
                && moment.is_none_or(|moment| moment == data.horizon)
                && arguments.iter().map(given_value).eq(values.iter().copied())
        };
        if let Some(known) = self.instances.borrow().find(hash, is_same) {
            return Value::Def(known.def);
        }

        let given = arguments.iter().zip(&values);
        let given = given.map(|(argument, value)| {
            Some(Argument { expr: Expr::Const((*value)?), span: argument.as_ref()?.span })
        });
        let def = self.new_instance(class, self.arena.alloc_slice_fill_iter(given), span, horizon);
        let instance = Instance { hash, def, positional };
        self.instances.borrow_mut().insert_unique(hash, instance, |known| known.hash);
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

fn given_value<'a>(argument: &Option<Argument<'a>>) -> Option<Value<'a>> {
    match argument.as_ref()?.expr {
        Expr::Const(value) => Some(value),
        _ => None,
    }
}

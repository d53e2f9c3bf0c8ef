//! Evaluates expressions.

use schedgen_base::source::Span;

use super::budget::SCANNED_PER_STEP;
use super::frame::{Env, Frame, Meaning, Memo};
use super::ir::{Expr, Node, NodeKind, Variable};
use super::records::Records;
use super::value::{Bit, Dag, DagArg, Value};

/// Whether the frames of a record's classes are looked into again after a variable is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Last,
    MoreMayFollow,
}

impl<'a> Records<'a> {
    #[inline]
    pub(super) fn eval(&self, expr: &Expr<'a>, env: Env<'_, 'a>) -> Value<'a> {
        let value = match *expr {
            Expr::Const(value) => value,
            Expr::Variable(variable) => self.variable(variable, env, Use::MoreMayFollow),
            Expr::Node(node) => self.node(node, env),
            _ => self.reference(expr, env),
        };
        self.charge_for_bits(value);
        value
    }

    fn reference(&self, expr: &Expr<'a>, env: Env<'_, 'a>) -> Value<'a> {
        match (*expr, env.subject.def()) {
            (Expr::Local(depth), _) => {
                let locals = self.locals.borrow();
                locals[locals.len() - 1 - depth]
            }
            (Expr::Field(field), Some(def)) => self.own_field(def, field),
            (Expr::This, Some(def)) => Value::Def(def),
            (Expr::RecordName, Some(def)) => match self.data(def) {
                data if data.is_instance => {
                    self.instance_name(data.site.span, data.site.body.parents[0].class.name)
                }
                _ => Value::text(self.name(def)),
            },
            _ => self.pending(),
        }
    }

    pub(super) fn variable(
        &self,
        mut variable: &'a Variable<'a>,
        env: Env<'_, 'a>,
        usage: Use,
    ) -> Value<'a> {
        let mut scope = env.frame;
        loop {
            let distance = scope.map_or(0, |frame| frame.level.saturating_sub(variable.level));
            self.budget.charge(1 + usize::from(distance) / SCANNED_PER_STEP);
            let Some(holder) = scope.and_then(|frame| frame.holder_of(variable)) else {
                return self.pending();
            };
            let (definition, frame) = match holder.meaning(variable) {
                Meaning::Value(value) => return *value,
                Meaning::Expr(definition, frame) => (definition, frame),
            };
            match &definition.expr {
                Expr::Const(value) => return *value,
                // Most arguments are only passed along.
                Expr::Variable(outer) => (variable, scope) = (outer, frame),
                expr if usage == Use::Last && !holder.is_shared() => {
                    return self.eval(expr, Env { frame, subject: env.subject });
                }
                expr => {
                    return self.once(expr, Env { frame, subject: env.subject }, variable, holder);
                }
            }
        }
    }

    /// Evaluates the definition of a variable, unless its `holder` remembers the value.
    #[inline(never)]
    fn once(
        &self,
        expr: &Expr<'a>,
        env: Env<'_, 'a>,
        variable: &'a Variable<'a>,
        holder: &Frame<'_, 'a>,
    ) -> Value<'a> {
        if let Some(value) = holder.remembered(variable, self.budget) {
            return value;
        }
        let unsettled = self.unsettled.get();
        let value = self.eval(expr, env);
        // Other defs, completed at other moments, will look into a shared frame.
        if !holder.is_shared() || self.unsettled.get() == unsettled {
            let memo = Memo { variable, value, next: holder.memo.get() };
            holder.memo.set(Some(self.arena.alloc(memo)));
        }
        value
    }

    pub(super) fn node(&self, node: &Node<'a>, env: Env<'_, 'a>) -> Value<'a> {
        let span = node.span;
        if !self.descend(span) {
            return Value::Error;
        }
        let value = match &node.kind {
            NodeKind::Bang(operator, ty, operands) => {
                self.operate(*operator, *ty, operands, span, env)
            }
            NodeKind::Field(record, field) => match self.eval(record, env) {
                Value::Def(def) => self.field_of(def, *field, span),
                other => self.blocked(&[other], span),
            },
            NodeKind::Paste(parts) => self.paste(parts, span, env),
            NodeKind::Convert(expr, ty) => self.convert(self.eval(expr, env), *ty, span),
            NodeKind::List(items) => {
                self.new_list(items.iter().map(|item| self.eval(item, env)), span)
            }
            NodeKind::Dag(parts, names) => self.dag(parts, names, span, env),
            NodeKind::Instance(class, arguments, positional) => {
                self.instantiate(*class, arguments, *positional, span, env)
            }
            NodeKind::Bits(parts) => self.join_bits(parts, span, env),
            NodeKind::BitSlice(source, indices) => self.slice_bits(source, indices, span, env),
            NodeKind::Index(list, index) => {
                self.index(self.eval(list, env), self.eval(index, env), span)
            }
            NodeKind::Range(first, last) => {
                self.closed_range(self.eval(first, env), self.eval(last, env), span)
            }
        };
        self.ascend();
        value
    }

    #[inline(never)]
    fn dag(
        &self,
        parts: &[Expr<'a>],
        names: &[Option<&'a str>],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        if !self.spend(parts.len(), span) {
            return Value::Error;
        }
        let part =
            |index: usize| DagArg { value: self.eval(&parts[index], env), name: names[index] };
        let operator = part(0);
        let args = self.arena.alloc_slice_fill_with(parts.len() - 1, |index| part(index + 1));
        Value::Dag(self.arena.alloc(Dag { operator, args }))
    }

    #[inline(never)]
    fn join_bits(&self, parts: &[(Expr<'a>, u16)], span: Span, env: Env<'_, 'a>) -> Value<'a> {
        let mut bits = Vec::with_capacity(parts.len());
        for (part, width) in parts {
            let value = self.eval(part, env);
            if value == Value::Error || !self.spend(1, span) {
                return Value::Error;
            }
            bits.extend((0..usize::from(*width)).map(|index| value.bit(index)));
        }
        self.new_bits(&bits)
    }

    #[inline(never)]
    fn slice_bits(
        &self,
        source: &Expr<'a>,
        indices: &[u16],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        if !self.spend(indices.len() / SCANNED_PER_STEP, span) {
            return Value::Error;
        }
        if let (Expr::Field(field), Some(def)) = (*source, env.subject.def())
            && self.is_in_progress(def, field, None)
        {
            let bits: Vec<Bit> =
                indices.iter().map(|&index| self.own_bit(def, field, index)).collect();
            return self.new_bits(&bits);
        }
        match self.eval(source, env) {
            Value::Error => Value::Error,
            Value::Word { bits, .. } if indices.len() <= 64 => {
                let picked = indices
                    .iter()
                    .rev()
                    .fold(0, |high, &index| high << 1 | bits.unbounded_shr(index.into()) & 1);
                Value::Word { width: indices.len() as u8, bits: picked }
            }
            value => self.new_bits(
                &indices.iter().map(|&index| value.bit(index.into())).collect::<Vec<_>>(),
            ),
        }
    }
}

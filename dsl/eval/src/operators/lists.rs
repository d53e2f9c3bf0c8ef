//! The operators on lists.

use schedgen_ast::operator::Operator;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use crate::budget::BYTES_PER_STEP;
use crate::frame::Env;
use crate::ir::Expr;
use crate::records::Records;
use crate::value::{Dag, DagArg, Value};

impl<'a> Records<'a> {
    pub(super) fn on_lists(
        &self,
        operator: Operator,
        values: &[Value<'a>],
        span: Span,
    ) -> Option<Value<'a>> {
        Some(match (operator, values) {
            (Operator::Size, [value]) => Value::Int(size(*value)? as i64),
            (Operator::Empty, [value]) => Value::Int((size(*value)? == 0).into()),
            (Operator::Head, [Value::List([first, ..])]) => *first,
            (Operator::Tail, [Value::List([_, rest @ ..])]) => Value::List(rest),
            (Operator::Head | Operator::Tail, [Value::List(_)]) => self.invalid(
                span,
                &format!("`{}` of an empty list", operator.name()),
                "test the list with `!empty` first",
            ),
            (Operator::ListFlatten, [Value::List(lists)]) if self.spend(lists.len(), span) => {
                self.join_lists(lists, span).unwrap_or_else(|| self.blocked(lists, span))
            }
            (Operator::ListSplat, [item, count]) => match usize::try_from(count.as_int()?) {
                Ok(count) => self.new_list(std::iter::repeat_n(*item, count), span),
                Err(_) => self.invalid(
                    span,
                    "a list cannot have a negative length",
                    "repeat the item 0 or more times",
                ),
            },
            (Operator::ListRemove, [Value::List(items), Value::List(unwanted)]) => {
                if !self.spend(items.len().saturating_mul(1 + unwanted.len()), span) {
                    return Some(Value::Error);
                }
                let is_kept = |item: &Value<'a>| {
                    !unwanted
                        .iter()
                        .any(|other| self.compare(Operator::Eq, *item, *other, span) == Some(true))
                };
                self.new_list(
                    items.iter().copied().filter(is_kept).collect::<Vec<_>>().into_iter(),
                    span,
                )
            }
            (Operator::Range, [Value::List(items)]) => self.range(0, items.len() as i128, 1, span),
            (Operator::Range, [end]) => self.range(0, end.as_int()?.into(), 1, span),
            (Operator::Range, [start, end]) => {
                self.range(start.as_int()?, end.as_int()?.into(), 1, span)
            }
            (Operator::Range, [start, end, step]) => {
                self.range(start.as_int()?, end.as_int()?.into(), step.as_int()?, span)
            }
            _ => return None,
        })
    }

    /// From `start` up to, or down to, just before `end`.
    fn range(&self, start: i64, end: i128, step: i64, span: Span) -> Value<'a> {
        if step == 0 {
            return self.invalid(
                span,
                "the step of a range cannot be 0",
                "use a positive or a negative step",
            );
        }
        let distance = (end - i128::from(start)) * i128::from(step.signum());
        let count = (distance.max(0) as u128).div_ceil(step.unsigned_abs().into());
        let items = (0..usize::try_from(count).unwrap_or(usize::MAX))
            .map(|index| start.wrapping_add(step.wrapping_mul(index as i64)));
        self.new_list(items.map(Value::Int), span)
    }

    pub(crate) fn closed_range(&self, first: Value<'a>, last: Value<'a>, span: Span) -> Value<'a> {
        let Some((start, end)) = first.as_int().zip(last.as_int()) else {
            return self.blocked(&[first, last], span);
        };
        let step = if start <= end { 1 } else { -1 };
        self.range(start, i128::from(end) + i128::from(step), step, span)
    }

    pub(crate) fn index(&self, list: Value<'a>, index: Value<'a>, span: Span) -> Value<'a> {
        self.charge_for_bits(index);
        match (list, index, index.as_int()) {
            _ if !self.spend(0, span) => Value::Error,
            (Value::List(_), Value::List(indices), _) => {
                self.new_list(indices.iter().map(|&index| self.index(list, index, span)), span)
            }
            (Value::List(items), _, Some(position)) => usize::try_from(position)
                .ok()
                .and_then(|position| items.get(position).copied())
                .unwrap_or_else(|| {
                    self.unresolved(
                        span,
                        &format!("a list of {} items has no item {position}", items.len()),
                        "indices count from 0",
                    )
                }),
            _ => self.blocked(&[list, index], span),
        }
    }

    pub(crate) fn join_lists(&self, lists: &[Value<'a>], span: Span) -> Option<Value<'a>> {
        let length =
            lists.iter().map(|list| list.as_list().map(<[_]>::len)).sum::<Option<usize>>()?;
        if let Some(only) = lists.iter().find(|list| size(**list) == Some(length)) {
            return Some(*only);
        }
        let mut items = lists.iter().filter_map(|list| list.as_list()).flatten().copied();
        Some(self.new_list((0..length).map(|_| items.next().unwrap_or(Value::Error)), span))
    }

    /// `!foreach`, `!filter` and `!sort` with a sequence and a body; `!foldl` with a start before them.
    #[inline(never)]
    pub(super) fn iterate(
        &self,
        operator: Operator,
        operands: &[Expr<'a>],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        let [start @ .., sequence, body] = operands else { return Value::Error };
        let start = start.first().map(|start| self.eval(start, env));
        let with = |variables: &[Value<'a>]| {
            self.locals.borrow_mut().extend_from_slice(variables);
            let value = self.eval(body, env);
            let mut locals = self.locals.borrow_mut();
            let outer = locals.len() - variables.len();
            locals.truncate(outer);
            value
        };
        match (operator, self.eval(sequence, env), start) {
            (Operator::Foreach, Value::List(items), _) => {
                self.new_list(items.iter().map(|&item| with(&[item])), span)
            }
            (Operator::Foreach, Value::Dag(dag), _) => {
                self.map_dag(dag, &|part| with(&[part]), span)
            }
            (_, Value::List(items), _) if !self.spend(items.len(), span) => Value::Error,
            (Operator::Sort, Value::List(items), _) => {
                let keys: Vec<_> = items.iter().map(|&item| with(&[item])).collect();
                self.sorted(items, &keys, span)
            }
            (_, Value::List(items), Some(start)) => {
                items.iter().fold(start, |total, &item| with(&[total, item]))
            }
            (_, Value::List(items), None) => {
                let mut kept = Vec::new();
                for &item in items {
                    let verdict = with(&[item]);
                    match verdict.as_bool() {
                        Some(keep) => kept.extend(keep.then_some(item)),
                        None => return self.blocked(&[verdict], span),
                    }
                }
                self.new_list(kept.into_iter(), span)
            }
            (_, other, _) => self.blocked(&[other], span),
        }
    }

    /// Items with equal keys keep their order.
    fn sorted(&self, items: &[Value<'a>], keys: &[Value<'a>], span: Span) -> Value<'a> {
        let comparisons = items.len().max(1).ilog2() as usize;
        let mut keyed = Vec::with_capacity(items.len());
        for (&key, &item) in keys.iter().zip(items) {
            self.charge_for_bits(key);
            let (number, text) = (key.as_int(), key.as_str());
            if number.is_none() && text.is_none() {
                return self.blocked(&[key], span);
            }
            if !self.spend(comparisons * (1 + text.map_or(0, str::len) / BYTES_PER_STEP), span) {
                return Value::Error;
            }
            keyed.push(((number, text), item));
        }
        keyed.order_by_key(|&(key, _)| key);
        self.new_list(keyed.into_iter().map(|(_, item)| item), span)
    }

    /// Maps the operator and the leaves, through nested dags.
    fn map_dag(
        &self,
        dag: &Dag<'a>,
        map: &dyn Fn(Value<'a>) -> Value<'a>,
        span: Span,
    ) -> Value<'a> {
        if !(self.admit_list(dag.args.len(), span) && self.descend(span)) {
            return Value::Error;
        }
        let operator = DagArg { value: map(dag.operator.value), ..dag.operator };
        let args = self.arena.alloc_slice_fill_iter(dag.args.iter().map(|arg| match arg.value {
            Value::Dag(inner) => DagArg { value: self.map_dag(inner, map, span), ..*arg },
            leaf => DagArg { value: map(leaf), ..*arg },
        }));
        self.ascend();
        Value::Dag(self.arena.alloc(Dag { operator, args }))
    }
}

fn size(value: Value) -> Option<usize> {
    match value {
        Value::List(items) => Some(items.len()),
        Value::Dag(dag) => Some(dag.args.len()),
        Value::Str(_, text) => Some(text.len()),
        _ => None,
    }
}

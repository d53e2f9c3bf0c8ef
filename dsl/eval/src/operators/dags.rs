//! The operators on dags.

use schedgen_ast::operator::Operator;
use schedgen_base::source::Span;

use crate::records::Records;
use crate::types::Type;
use crate::value::{Dag, DagArg, Value};

impl<'a> Records<'a> {
    pub(super) fn on_dags(
        &self,
        operator: Operator,
        ty: Type,
        values: &[Value<'a>],
        span: Span,
    ) -> Option<Value<'a>> {
        if let (Operator::Dag, [head, arguments, names]) = (operator, values) {
            return self.zip_dag(*head, *arguments, *names, span);
        }
        let dag = values[0].as_dag()?;
        let with_operator =
            |operator| Value::Dag(self.arena.alloc(Dag { operator, args: dag.args }));
        Some(match (operator, &values[1..]) {
            (Operator::GetDagOp, _) if self.has_type(dag.operator.value, ty) => dag.operator.value,
            (Operator::GetDagOp, _) => {
                let message = format!(
                    "the operator {} is not of class `{}`",
                    self.show_briefly(dag.operator.value),
                    self.classes.type_name(ty)
                );
                self.invalid(span, &message, "ask for a class that the operator has")
            }
            (Operator::GetDagOpName, _) => dag.operator.name.map_or(Value::Unset, Value::text),
            (Operator::SetDagOp, [head @ Value::Def(_)]) => {
                with_operator(DagArg { value: *head, name: None })
            }
            (Operator::SetDagOpName, [name]) => {
                with_operator(DagArg { name: optional_name(*name)?, ..dag.operator })
            }
            (Operator::SetDagOp, _) => return None,
            (_, [key, new @ ..]) => {
                self.budget.charge(key.as_str().map_or(0, |_| dag.args.len()));
                let Some(index) = position(dag, *key)? else {
                    let message = format!("this dag has no argument {}", self.show_briefly(*key));
                    return Some(self.invalid(
                        span,
                        &message,
                        "give a position from 0, or a name without its `$`",
                    ));
                };
                let old = dag.args[index];
                let arg = match (operator, new) {
                    (Operator::SetDagArg, [value]) => DagArg { value: *value, ..old },
                    (Operator::SetDagName, [name]) => DagArg { name: optional_name(*name)?, ..old },
                    (Operator::GetDagName, _) => {
                        return Some(old.name.map_or(Value::Unset, Value::text));
                    }
                    _ => {
                        return Some(if self.has_type(old.value, ty) {
                            old.value
                        } else {
                            Value::Unset
                        });
                    }
                };
                let args = dag
                    .args
                    .iter()
                    .enumerate()
                    .map(|(other, &kept)| if other == index { arg } else { kept });
                self.new_dag(dag.operator, args, span)
            }
            _ => return None,
        })
    }

    fn new_dag(
        &self,
        operator: DagArg<'a>,
        args: impl ExactSizeIterator<Item = DagArg<'a>>,
        span: Span,
    ) -> Value<'a> {
        if !self.admit_list(args.len(), span) {
            return Value::Error;
        }
        Value::Dag(self.arena.alloc(Dag { operator, args: self.arena.alloc_slice_fill_iter(args) }))
    }

    fn zip_dag(
        &self,
        head: Value<'a>,
        arguments: Value<'a>,
        names: Value<'a>,
        span: Span,
    ) -> Option<Value<'a>> {
        let count = match (arguments, names) {
            (Value::List(values), Value::List(names)) if values.len() != names.len() => {
                let message =
                    format!("{} arguments do not match {} names", values.len(), names.len());
                return Some(self.unresolved(
                    span,
                    &message,
                    "give `?` for an argument that has no name",
                ));
            }
            (Value::List(items), Value::List(_) | Value::Unset)
            | (Value::Unset, Value::List(items)) => items.len(),
            _ => return None,
        };
        self.budget.charge(count);
        let item = |list: Value<'a>, index: usize| {
            list.as_list().map_or(Value::Unset, |items| items[index])
        };
        if let Some(name) =
            (0..count).map(|index| item(names, index)).find(|&name| optional_name(name).is_none())
        {
            return Some(self.blocked(&[name], span));
        }
        let args = (0..count).map(|index| DagArg {
            value: item(arguments, index),
            name: item(names, index).as_str(),
        });
        Some(self.new_dag(DagArg { value: head, name: None }, args, span))
    }

    pub(crate) fn join_dags(&self, values: &[Value<'a>], span: Span) -> Option<Value<'a>> {
        let mut operator = DagArg { value: Value::Unset, name: None };
        let mut count = 0;
        for dag in values {
            let dag = dag.as_dag()?;
            count += dag.args.len();
            operator.name = operator.name.or(dag.operator.name);
            match (operator.value, dag.operator.value) {
                (_, Value::Unset) => {}
                (Value::Def(first), Value::Def(other)) if first != other => {
                    let message = format!(
                        "`!con` cannot join a `{}` dag and a `{}` dag",
                        self.name(first),
                        self.name(other)
                    );
                    return Some(self.invalid(
                        span,
                        &message,
                        "give the dags the same operator, or `?`",
                    ));
                }
                (_, head @ Value::Def(_)) => operator.value = head,
                (_, head) => return Some(self.blocked(&[head], span)),
            }
        }
        let mut args =
            values.iter().filter_map(|dag| dag.as_dag()).flat_map(|dag| dag.args).copied();
        Some(self.new_dag(operator, (0..count).map(|_| args.next().unwrap_or(operator)), span))
    }
}

/// The outer `None` means that the value is neither a string nor unset.
fn optional_name(value: Value<'_>) -> Option<Option<&str>> {
    if value == Value::Unset { Some(None) } else { value.as_str().map(Some) }
}

/// The outer `None` means that the key is neither a string nor a number.
fn position(dag: &Dag, key: Value) -> Option<Option<usize>> {
    Some(match key {
        Value::Str(_, name) => dag.args.iter().position(|arg| arg.name == Some(name)),
        _ => usize::try_from(key.as_int()?).ok().filter(|&index| index < dag.args.len()),
    })
}

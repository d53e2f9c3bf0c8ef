//! Evaluates TableGen's set operators, over opcodes or over registers.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::{Dag, DagArg, DefId, Value};
use schedgen_model::Id;

use super::reader::Reader;
use super::vocabulary::Field;

const DEEPEST_NESTING: usize = 200;

/// What the members of a set can be.
pub(crate) trait Universe<'a> {
    type Member: Id;

    const WORDING: Wording;

    fn meaning(&mut self, def: DefId) -> Meaning<Self::Member>;

    /// The members whose names match an argument of `instregex`, if this universe has that operator.
    fn matches(&mut self, _set: DefId, _pattern: Value<'a>) -> Option<Rc<[Self::Member]>> {
        None
    }

    /// The names of all members, for a suggestion.
    fn names(&self) -> Vec<&str>;
}

/// What a def stands for in a set.
pub(crate) enum Meaning<M> {
    Member(M),
    Members(Rc<[M]>),
    /// The set in this field of the def.
    Set(Field),
    None,
}

/// The parts of messages that depend on the universe.
pub(crate) struct Wording {
    pub code: &'static Code,
    pub members: &'static str,
    pub a_member: &'static str,
    pub kind: &'static str,
    pub not_a_def: &'static str,
    pub not_an_operator: &'static str,
}

pub(crate) struct SetEvaluator<'r, 'a, U: Universe<'a>> {
    reader: &'r Reader<'a>,
    pub universe: U,
    /// The field that is being evaluated, for messages.
    field: Field,
    /// The sets of defs that other sets name.
    named: FxHashMap<DefId, Rc<[U::Member]>>,
    seen: Vec<bool>,
    depth: usize,
}

/// `None` after an error.
type Done = Option<()>;

impl<'r, 'a, U: Universe<'a>> SetEvaluator<'r, 'a, U> {
    pub fn new(reader: &'r Reader<'a>, universe: U) -> Self {
        let (field, named) = (reader.field.Instrs, FxHashMap::default());
        SetEvaluator { reader, universe, field, named, seen: Vec::new(), depth: 0 }
    }

    /// The members of `set`, which is in a field of `def`, in order. `None` after an error.
    pub fn evaluate(&mut self, def: DefId, field: Field, set: Value<'a>) -> Option<Vec<U::Member>> {
        self.field = field;
        self.set(def, &[DagArg { value: set, name: None }])
    }

    /// The union of `args`, without repeats.
    fn set(&mut self, def: DefId, args: &[DagArg<'a>]) -> Option<Vec<U::Member>> {
        let mut members = Vec::new();
        self.union(def, args.iter().map(|arg| arg.value), &mut members)?;
        let end = members.iter().map(|id| id.index() + 1).fold(self.seen.len(), usize::max);
        self.seen.resize(end, false);
        members.retain(|id| !std::mem::replace(&mut self.seen[id.index()], true));
        members.iter().for_each(|id| self.seen[id.index()] = false);
        Some(members)
    }

    fn union(
        &mut self,
        def: DefId,
        mut values: impl Iterator<Item = Value<'a>>,
        out: &mut Vec<U::Member>,
    ) -> Done {
        if self.depth == DEEPEST_NESTING {
            let members = U::WORDING.members;
            let message =
                format!("this set of {members} nests past the limit of {DEEPEST_NESTING}");
            self.reader.too_large(
                def,
                message,
                "flatten the set, and see that it does not name itself",
            );
            return None;
        }
        self.depth += 1;
        let done = values.try_for_each(|value| {
            let before = out.len();
            self.add(def, value, out)?;
            self.reader.spend(def, 4 + out.len() - before)
        });
        self.depth -= 1;
        done
    }

    fn add(&mut self, def: DefId, value: Value<'a>, out: &mut Vec<U::Member>) -> Done {
        match value {
            Value::Def(member) => self.add_record(def, member, out),
            Value::List(items) => self.union(def, items.iter().copied(), out),
            Value::Dag(dag) => self.apply(def, dag, out),
            Value::Error => {
                self.reader.note_failure();
                Some(())
            }
            _ => {
                let shown = self.reader.show(value);
                let message = format!("`{shown}` is not {}", U::WORDING.a_member);
                self.refuse(def, Some(&shown), message, U::WORDING.not_a_def)
            }
        }
    }

    fn add_record(&mut self, def: DefId, member: DefId, out: &mut Vec<U::Member>) -> Done {
        let reader = self.reader;
        match self.universe.meaning(member) {
            Meaning::Member(id) => out.push(id),
            Meaning::Members(members) => out.extend_from_slice(&members),
            Meaning::Set(field) => {
                if !self.named.contains_key(&member) {
                    let value = reader.value(member, field)?;
                    let members = self.set(member, &[DagArg { value, name: None }])?;
                    self.named.insert(member, members.into());
                }
                out.extend_from_slice(&self.named[&member]);
            }
            Meaning::None if reader.records.is_damaged(member) => reader.note_failure(),
            Meaning::None => {
                let name = reader.name(member);
                let message = format!("`{name}` is not {}", U::WORDING.a_member);
                self.refuse(def, Some(name), message, &self.suggest(name));
            }
        }
        Some(())
    }

    fn apply(&mut self, def: DefId, dag: &'a Dag<'a>, out: &mut Vec<U::Member>) -> Done {
        let reader = self.reader;
        let operator = reader.name(reader.as_def(def, self.field, dag.operator.value)?);
        let args = dag.args;
        match (operator, args) {
            ("instrs" | "add", _) => self.union(def, args.iter().map(|arg| arg.value), out)?,
            ("instregex", _) => {
                for arg in args {
                    let Some(found) = self.universe.matches(def, arg.value) else {
                        return self.misused(def, operator);
                    };
                    reader.spend(def, found.len())?;
                    out.extend_from_slice(&found);
                }
            }
            ("sub", [_, _, ..]) | ("and", [_, _]) => {
                let left = self.set(def, &args[..1])?;
                let right: FxHashSet<_> =
                    self.set(def, &args[1..])?.into_iter().map(Id::index).collect();
                out.extend(
                    left.into_iter()
                        .filter(|id| right.contains(&id.index()) == (operator == "and")),
                );
            }
            ("interleave", _) => {
                let mut ranked = Vec::new();
                for arg in args.chunks(1) {
                    ranked.extend(self.set(def, arg)?.into_iter().enumerate());
                }
                ranked.order_by_key(|&(rank, _)| rank);
                out.extend(ranked.into_iter().map(|(_, id)| id));
            }
            ("shl" | "trunc" | "rotl" | "rotr" | "decimate", [_, amount]) => {
                let members = self.set(def, &args[..1])?;
                match amount.value.as_int().and_then(|by| rearrange(operator, members, by)) {
                    Some(members) => out.extend(members),
                    None => self.misused(def, operator)?,
                }
            }
            ("sequence", _) => self.sequence(def, args, out)?,
            _ => self.misused(def, operator)?,
        }
        Some(())
    }

    fn sequence(&mut self, def: DefId, args: &[DagArg<'a>], out: &mut Vec<U::Member>) -> Done {
        let number = |arg: &DagArg| u32::try_from(arg.value.as_int()?).ok();
        let numbers: Option<Vec<_>> = args.iter().skip(1).map(number).collect();
        let format = args.first().and_then(|arg| NameFormat::parse(arg.value.as_str()?));
        let (format, from, to, step) = match (format, numbers.as_deref()) {
            (Some(format), Some(&[from, to])) => (format, from, to, 1),
            (Some(format), Some(&[from, to, step @ 1..=u32::MAX])) => (format, from, to, step),
            _ => return self.misused(def, "sequence"),
        };
        for distance in (0..=from.abs_diff(to)).step_by(step as usize) {
            let name = format.apply(if from <= to { from + distance } else { from - distance });
            let Some(member) = self.reader.records.def(&name) else {
                let message = format!("there is no {} `{name}`", U::WORDING.kind);
                return self.refuse(def, Some("sequence"), message, &self.suggest(&name));
            };
            self.reader.spend(def, 8 + name.len() / 16)?;
            self.add(def, Value::Def(member), out)?;
        }
        Some(())
    }

    fn suggest(&self, name: &str) -> String {
        let Wording { members, kind, .. } = U::WORDING;
        let advice = format!("a set of {members} can hold {kind}s only");
        self.reader.records.suggestion(name, &|| self.universe.names(), &advice)
    }

    fn misused(&self, def: DefId, operator: &str) -> Done {
        let usage = match operator {
            "sub" => "SET, SET...",
            "and" => "SET, SET",
            "shl" | "trunc" => "SET, COUNT",
            "rotl" | "rotr" => "SET, DISTANCE",
            "decimate" => "SET, STRIDE",
            "sequence" => "\"NAME%u\", FIRST, LAST, STRIDE",
            _ => {
                let message = format!("`{operator}` is not a set operator");
                return self.refuse(def, Some(operator), message, U::WORDING.not_an_operator);
            }
        };
        let message = format!("`{operator}` has the wrong arguments");
        self.refuse(def, Some(operator), message, &format!("write `({operator} {usage})`"))
    }

    pub fn refuse(&self, def: DefId, word: Option<&str>, message: String, help: &str) -> Done {
        let (reader, field) = (self.reader, self.field);
        let span = word
            .map_or_else(|| reader.at_field(def, field), |word| reader.at_item(def, field, word));
        let diagnostic = Diagnostic::new(U::WORDING.code, span, message);
        reader.report(def, diagnostic.label("in this set").help(help));
        None
    }
}

/// `None` if `amount` makes no sense for the operator.
fn rearrange<M>(operator: &str, mut members: Vec<M>, amount: i64) -> Option<Vec<M>> {
    let count = usize::try_from(amount).ok();
    let turn = amount.rem_euclid(members.len().max(1) as i64) as usize;
    match operator {
        "shl" => return Some(members.split_off(count?.min(members.len()))),
        "trunc" => members.truncate(count?),
        "rotl" => members.rotate_left(turn),
        "rotr" => members.rotate_right(turn),
        _ => return Some(members.into_iter().step_by(count.filter(|&n| n > 0)?).collect()),
    }
    Some(members)
}

/// A name with one `printf` conversion in it, such as `LD%02u`.
struct NameFormat<'a> {
    before: &'a str,
    width: u8,
    conversion: char,
    after: &'a str,
}

impl<'a> NameFormat<'a> {
    fn parse(format: &'a str) -> Option<Self> {
        let (before, rest) = format.split_once('%')?;
        let (width, rest) = rest.split_at(rest.find(['u', 'd', 'i', 'x', 'X'])?);
        let width = if width.is_empty() { 0 } else { width.parse().ok()? };
        Some(NameFormat { before, width, conversion: rest.chars().next()?, after: &rest[1..] })
    }

    fn apply(&self, number: u32) -> String {
        let (before, after, width) = (self.before, self.after, self.width.into());
        match self.conversion {
            'x' => format!("{before}{number:0width$x}{after}"),
            'X' => format!("{before}{number:0width$X}{after}"),
            _ => format!("{before}{number:0width$}{after}"),
        }
    }
}

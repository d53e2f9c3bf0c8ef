//! Evaluates sets of opcodes: `instrs`, `instregex` and the set operators.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::OpcodeId;
use super::opcodes::Opcodes;
use super::patterns::Patterns;
use super::reader::Reader;
use crate::diagnostic::{Category, Code, Diagnostic};
use crate::eval::{Dag, DagArg, DefId, Value};
use crate::order::Order;

const DEEPEST_NESTING: usize = 200;

pub(super) static INVALID_OPCODE_SET: Code = Code {
    name: "invalid-opcode-set",
    category: Category::Error,
    why: "A set of opcodes is malformed or empty. Its members must be instructions, and its \
          operator one of `instrs`, `instregex`, `add`, `sub`, `and`, `shl`, `trunc`, `rotl`, \
          `rotr`, `decimate`, `interleave` and `sequence`, with the right arguments.",
    bad: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instrs \"ADD\")>;"),
    good: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instrs ADD)>;"),
};

pub(super) struct OpcodeSets<'r, 'a> {
    reader: &'r Reader<'a>,
    opcodes: &'r Opcodes<'a>,
    pub patterns: Patterns<'r, 'a>,
    /// The sets of `InstRW`s that other sets name.
    named: FxHashMap<DefId, Rc<[OpcodeId]>>,
    seen: Vec<bool>,
    depth: usize,
}

/// `None` after an error.
type Done = Option<()>;

impl<'r, 'a> OpcodeSets<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>, opcodes: &'r Opcodes<'a>) -> Self {
        let patterns = Patterns::new(reader, opcodes);
        let seen = vec![false; opcodes.list.len()];
        OpcodeSets { reader, opcodes, patterns, named: FxHashMap::default(), seen, depth: 0 }
    }

    /// The members of `def`'s `Instrs`, in match order.
    pub fn of(&mut self, def: DefId) -> Vec<OpcodeId> {
        let reader = self.reader;
        let (members, is_clean) = reader.cleanly(|| {
            let value = reader.value(def, reader.field.Instrs)?;
            self.set(def, &[DagArg { value, name: None }])
        });
        let members = members.unwrap_or_default();
        if members.is_empty() && is_clean && !reader.records.is_damaged(def) {
            self.refuse(
                def,
                None,
                "this set of opcodes is empty".into(),
                "list an opcode, or remove the record",
            );
        }
        members
    }

    /// The union of `args`, without repeats.
    fn set(&mut self, def: DefId, args: &[DagArg<'a>]) -> Option<Vec<OpcodeId>> {
        let mut members = Vec::new();
        self.union(def, args.iter().map(|arg| arg.value), &mut members)?;
        members.retain(|id| !std::mem::replace(&mut self.seen[id.index()], true));
        members.iter().for_each(|id| self.seen[id.index()] = false);
        Some(members)
    }

    fn union(
        &mut self,
        def: DefId,
        mut values: impl Iterator<Item = Value<'a>>,
        out: &mut Vec<OpcodeId>,
    ) -> Done {
        if self.depth == DEEPEST_NESTING {
            let message = format!("this set of opcodes nests past the limit of {DEEPEST_NESTING}");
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

    fn add(&mut self, def: DefId, value: Value<'a>, out: &mut Vec<OpcodeId>) -> Done {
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
                let help = "name the instruction's def; a pattern belongs in `(instregex \"...\")`";
                self.refuse(def, Some(&shown), format!("`{shown}` is not an instruction"), help)
            }
        }
    }

    fn add_record(&mut self, def: DefId, member: DefId, out: &mut Vec<OpcodeId>) -> Done {
        let reader = self.reader;
        if let Some(id) = self.opcodes.id(member) {
            out.push(id);
        } else if reader.is(member, reader.class.InstRW) {
            if !self.named.contains_key(&member) {
                let value = reader.value(member, reader.field.Instrs)?;
                let members = self.set(member, &[DagArg { value, name: None }])?;
                self.named.insert(member, members.into());
            }
            out.extend_from_slice(&self.named[&member]);
        } else if reader.records.is_damaged(member) {
            reader.note_failure();
        } else {
            let name = reader.name(member);
            self.refuse(
                def,
                Some(name),
                format!("`{name}` is not an instruction"),
                &self.suggest(name),
            );
        }
        Some(())
    }

    fn apply(&mut self, def: DefId, dag: &'a Dag<'a>, out: &mut Vec<OpcodeId>) -> Done {
        let reader = self.reader;
        let operator = reader.name(reader.as_def(def, reader.field.Instrs, dag.operator.value)?);
        let args = dag.args;
        match (operator, args) {
            ("instrs" | "add", _) => self.union(def, args.iter().map(|arg| arg.value), out)?,
            ("instregex", _) => {
                for arg in args {
                    let found = self.patterns.matches(def, arg.value);
                    reader.spend(def, found.len())?;
                    out.extend_from_slice(&found);
                }
            }
            ("sub", [_, _, ..]) | ("and", [_, _]) => {
                let left = self.set(def, &args[..1])?;
                let right: FxHashSet<_> = self.set(def, &args[1..])?.into_iter().collect();
                out.extend(left.into_iter().filter(|id| right.contains(id) == (operator == "and")));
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

    fn sequence(&mut self, def: DefId, args: &[DagArg<'a>], out: &mut Vec<OpcodeId>) -> Done {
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
                let message = format!("there is no instruction `{name}`");
                return self.refuse(def, Some("sequence"), message, &self.suggest(&name));
            };
            self.reader.spend(def, 8 + name.len() / 16)?;
            self.add(def, Value::Def(member), out)?;
        }
        Some(())
    }

    fn suggest(&self, name: &str) -> String {
        let advice = "a set of opcodes can hold instructions only";
        self.reader.records.suggestion(name, &|| self.opcodes.names(), advice)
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
                let help = "start the set with `instrs` or `instregex`, as in `(instrs A, B)`";
                return self.refuse(def, Some(operator), message, help);
            }
        };
        let message = format!("`{operator}` has the wrong arguments");
        self.refuse(def, Some(operator), message, &format!("write `({operator} {usage})`"))
    }

    fn refuse(&self, def: DefId, word: Option<&str>, message: String, help: &str) -> Done {
        let (reader, field) = (self.reader, self.reader.field.Instrs);
        let span = word
            .map_or_else(|| reader.at_field(def, field), |word| reader.at_item(def, field, word));
        let diagnostic = Diagnostic::new(&INVALID_OPCODE_SET, span, message);
        reader.report(def, diagnostic.label("in this set").help(help));
        None
    }
}

/// `None` if `amount` makes no sense for the operator.
fn rearrange(operator: &str, mut members: Vec<OpcodeId>, amount: i64) -> Option<Vec<OpcodeId>> {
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

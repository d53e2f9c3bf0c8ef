//! Sets of opcodes: `instrs`, `instregex` and the set operators.

use std::rc::Rc;

use schedgen_base::diagnostic::{Category, Code};
use schedgen_eval::{DefId, Value};
use schedgen_model::OpcodeId;

use super::instregex::{Matcher, Patterns};
use super::opcodes::Opcodes;
use super::reader::Reader;
use super::sets::{Meaning, SetEvaluator, Universe, Wording};

pub(crate) static INVALID_OPCODE_SET: Code = Code {
    name: "invalid-opcode-set",
    category: Category::Error,
    why: "A set of opcodes is malformed or empty. Its members must be instructions, and its \
          operator one of `instrs`, `instregex`, `add`, `sub`, `and`, `shl`, `trunc`, `rotl`, \
          `rotr`, `decimate`, `interleave` and `sequence`, with the right arguments.",
    bad: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instrs \"ADD\")>;"),
    good: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instrs ADD)>;"),
};

pub(crate) struct OpcodeSets<'r, 'a>(SetEvaluator<'r, 'a, OpcodeUniverse<'r, 'a>>);

struct OpcodeUniverse<'r, 'a> {
    reader: &'r Reader<'a>,
    opcodes: &'r Opcodes,
    patterns: Patterns<'r, 'a>,
}

impl<'r, 'a> OpcodeSets<'r, 'a> {
    pub fn new(reader: &'r Reader<'a>, opcodes: &'r Opcodes, matcher: Matcher<'a>) -> Self {
        let patterns = Patterns::new(reader, opcodes, matcher);
        OpcodeSets(SetEvaluator::new(reader, OpcodeUniverse { reader, opcodes, patterns }))
    }

    /// The members of `def`'s `Instrs`, in match order.
    pub fn of(&mut self, def: DefId) -> Vec<OpcodeId> {
        let reader = self.0.universe.reader;
        let field = reader.field.Instrs;
        let (members, is_clean) =
            reader.cleanly(|| self.0.evaluate(def, field, reader.value(def, field)?));
        let members = members.unwrap_or_default();
        if members.is_empty() && is_clean && !reader.records.is_damaged(def) {
            let message = "this set of opcodes is empty".into();
            self.0.refuse(def, None, message, "list an opcode, or remove the record");
        }
        members
    }

    pub fn into_matcher(self) -> Matcher<'a> {
        self.0.universe.patterns.matcher
    }
}

impl<'a> Universe<'a> for OpcodeUniverse<'_, 'a> {
    type Member = OpcodeId;

    const WORDING: Wording = Wording {
        code: &INVALID_OPCODE_SET,
        members: "opcodes",
        a_member: "an instruction",
        kind: "instruction",
        not_a_def: "name the instruction's def; a pattern belongs in `(instregex \"...\")`",
        not_an_operator: "start the set with `instrs` or `instregex`, as in `(instrs A, B)`",
    };

    fn meaning(&mut self, def: DefId) -> Meaning<OpcodeId> {
        let reader = self.reader;
        match self.opcodes.id(def) {
            Some(id) => Meaning::Member(id),
            None if reader.is(def, reader.class.InstRW) => Meaning::Set(reader.field.Instrs),
            None => Meaning::None,
        }
    }

    fn matches(&mut self, set: DefId, pattern: Value<'a>) -> Option<Rc<[OpcodeId]>> {
        Some(self.patterns.matches(set, pattern))
    }

    fn names(&self) -> Vec<&str> {
        self.opcodes.names()
    }
}

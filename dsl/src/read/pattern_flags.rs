//! Infers the flags that an instruction leaves unset from the first selection pattern that produces
//! it, as llvm-tblgen does.
//!
//! A pattern loads, stores or has side effects if any of its nodes does. Types are not inferred, so
//! of a fragment's alternatives the first counts even if its types do not fit.

use std::ops::BitOr;

use rustc_hash::FxHashMap;
use schedgen_eval::{DefId, Value};
use schedgen_model::{Flag, IdVec, Opcode, OpcodeId};

use super::opcodes::Opcodes;
use super::reader::Reader;
use super::vocabulary::{Class, Field};

const INFERRED: [Flag; 3] = [Flag::Load, Flag::Store, Flag::SideEffects];
/// Deeper patterns, and fragments that contain themselves, count as matching nothing.
const DEEPEST_PATTERN: usize = 200;

/// Settles every flag that llvm-tblgen would.
pub(crate) fn infer_flags(reader: &Reader, ids: &Opcodes, opcodes: &mut IdVec<OpcodeId, Opcode>) {
    let Some(mut patterns) = Patterns::new(reader) else { return };
    for id in opcodes.ids() {
        patterns.infer_from_own(&mut opcodes[id]);
    }
    for pattern in reader.all_by_name(patterns.words.Pattern) {
        let Some(id) = patterns.only_result(pattern).and_then(|def| ids.id(def)) else { continue };
        if has_unset_flag(&opcodes[id]) {
            let source = patterns.value(pattern, patterns.words.PatternToMatch);
            if let Some(effects) = patterns.effects(source, 0) {
                effects.settle(&mut opcodes[id]);
            }
        }
    }
    if patterns.target_guesses() {
        for id in opcodes.ids() {
            Effects { side_effects: true, ..Effects::NONE }.settle(&mut opcodes[id]);
        }
    }
}

/// Settles only what an operand latency needs, and only from the instruction's own pattern, which is
/// cheap: the latency of an implicit result that has no write depends on whether it loads.
pub(crate) fn infer_flags_for_latencies(reader: &Reader, opcodes: &mut IdVec<OpcodeId, Opcode>) {
    let Some(mut patterns) = Patterns::new(reader) else { return };
    for id in opcodes.ids() {
        let opcode = &mut opcodes[id];
        if opcode.flags.get(Flag::Load).is_none()
            && !reader.list(opcode.def, reader.field.Defs).is_empty()
        {
            patterns.infer_from_own(opcode);
        }
    }
}

/// Whether an instruction loads, by its flag or else by its own pattern. `None` if the input has no
/// patterns to tell.
pub(crate) fn loads_by_own_pattern(reader: &Reader, opcode: &Opcode) -> Option<bool> {
    let mut opcode = opcode.clone();
    if opcode.flags.get(Flag::Load).is_none() {
        Patterns::new(reader)?.infer_from_own(&mut opcode);
    }
    Some(opcode.flags.get(Flag::Load) == Some(true))
}

fn has_unset_flag(opcode: &Opcode) -> bool {
    INFERRED.iter().any(|&flag| opcode.flags.get(flag).is_none())
}

#[derive(Clone, Copy)]
struct Effects {
    loads: bool,
    stores: bool,
    side_effects: bool,
}

impl Effects {
    const NONE: Effects = Effects { loads: false, stores: false, side_effects: false };

    fn settle(self, opcode: &mut Opcode) {
        for (flag, value) in INFERRED.into_iter().zip([self.loads, self.stores, self.side_effects])
        {
            if opcode.flags.get(flag).is_none() {
                opcode.flags.record(flag, Some(value));
            }
        }
    }
}

impl BitOr for Effects {
    type Output = Effects;

    fn bitor(self, other: Effects) -> Effects {
        Effects {
            loads: self.loads | other.loads,
            stores: self.stores | other.stores,
            side_effects: self.side_effects | other.side_effects,
        }
    }
}

#[allow(non_snake_case, reason = "these are TableGen's names")]
struct Words {
    Pattern: Class,
    PatFrags: Class,
    Intrinsic: Class,
    OwnPattern: Field,
    PatternToMatch: Field,
    ResultInstrs: Field,
    Fragments: Field,
    Properties: Field,
    IntrProperties: Field,
}

struct Patterns<'r, 'a> {
    reader: &'r Reader<'a>,
    words: Words,
    null_frag: DefId,
    /// Of each node, fragment and intrinsic. `None` if it matches nothing.
    known: FxHashMap<DefId, Option<Effects>>,
}

impl<'r, 'a> Patterns<'r, 'a> {
    /// `None` unless the input is built on LLVM's classes for instruction selection.
    fn new(reader: &'r Reader<'a>) -> Option<Self> {
        let class = |name| Class { id: reader.records.class(name), name };
        let field = |name| Field { id: reader.records.field_name(name), name };
        let words = Words {
            Pattern: class("Pattern"),
            PatFrags: class("PatFrags"),
            Intrinsic: class("Intrinsic"),
            OwnPattern: field("Pattern"),
            PatternToMatch: field("PatternToMatch"),
            ResultInstrs: field("ResultInstrs"),
            Fragments: field("Fragments"),
            Properties: field("Properties"),
            IntrProperties: field("IntrProperties"),
        };
        let null_frag = reader.records.def("null_frag")?;
        Some(Patterns { reader, words, null_frag, known: FxHashMap::default() })
    }

    /// Whether the target lets an instruction without a pattern be taken to have side effects.
    fn target_guesses(&self) -> bool {
        let records = self.reader.records;
        let get = |def, field| records.get(def, records.field_name(field));
        let guesses = |&target| {
            get(get(target, "InstructionSet")?.as_def()?, "guessInstructionProperties")?.as_bool()
        };
        self.reader.all(self.reader.class.Target).first().and_then(guesses) == Some(true)
    }

    fn infer_from_own(&mut self, opcode: &mut Opcode) {
        if !has_unset_flag(opcode) {
            return;
        }
        // The trees after the first name further results, but one that matches nothing spoils all.
        let trees = self.items(opcode.def, self.words.OwnPattern);
        let effects: Option<Vec<_>> = trees.iter().map(|&tree| self.effects(tree, 0)).collect();
        if let Some(first) = effects.and_then(|effects| effects.first().copied()) {
            first.settle(opcode);
        }
    }

    /// `None` if the tree matches nothing.
    fn effects(&mut self, tree: Value<'a>, depth: usize) -> Option<Effects> {
        if depth > DEEPEST_PATTERN {
            return None;
        }
        match tree {
            Value::Def(leaf) => self.effects_of_node(leaf, depth),
            Value::Dag(dag) => {
                let operator = dag.operator.value.as_def()?;
                self.reader.spend(operator, 1 + dag.args.len())?;
                let mut effects = self.effects_of_node(operator, depth)?;
                for child in dag.args {
                    effects = effects | self.effects(child.value, depth + 1)?;
                }
                Some(effects)
            }
            Value::Error => None,
            _ => Some(Effects::NONE),
        }
    }

    fn effects_of_node(&mut self, node: DefId, depth: usize) -> Option<Effects> {
        if let Some(&known) = self.known.get(&node) {
            return known;
        }
        let effects = if node == self.null_frag {
            None
        } else if self.reader.is(node, self.words.PatFrags) {
            let mut alternatives = self.items(node, self.words.Fragments).iter();
            self.known.insert(node, None);
            alternatives.find_map(|&alternative| self.effects(alternative, depth + 1))
        } else if self.reader.is(node, self.words.Intrinsic) {
            Some(self.node_properties(node) | self.intrinsic_properties(node))
        } else {
            Some(self.node_properties(node))
        };
        self.known.insert(node, effects);
        effects
    }

    fn node_properties(&self, node: DefId) -> Effects {
        let properties = self.names(node, self.words.Properties);
        Effects {
            loads: properties.contains(&"SDNPMayLoad"),
            stores: properties.contains(&"SDNPMayStore"),
            side_effects: properties.contains(&"SDNPSideEffect"),
        }
    }

    /// An intrinsic can do anything that its properties do not rule out.
    fn intrinsic_properties(&self, intrinsic: DefId) -> Effects {
        let properties = self.names(intrinsic, self.words.IntrProperties);
        let has = |name| properties.contains(&name);
        let loads = !has("IntrNoMem") && !has("IntrWriteMem");
        let stores = !has("IntrNoMem") && !has("IntrReadMem");
        let is_confined = properties.iter().any(|name| name.ends_with("MemOnly"));
        let is_unrestricted = loads && stores && !is_confined;
        Effects { loads, stores, side_effects: is_unrestricted || has("IntrHasSideEffects") }
    }

    /// The instruction that a `Pattern` produces, unless it produces several.
    fn only_result(&self, pattern: DefId) -> Option<DefId> {
        let mut pending = self.items(pattern, self.words.ResultInstrs).to_vec();
        let mut found = None;
        while let Some(tree) = pending.pop() {
            let (operator, children) = match tree {
                Value::Dag(dag) => (dag.operator.value.as_def()?, dag.args),
                Value::Def(leaf) if self.reader.is(leaf, self.words.PatFrags) => (leaf, &[][..]),
                _ => continue,
            };
            self.reader.spend(pattern, 1 + children.len())?;
            pending.extend(children.iter().map(|child| child.value));
            if self.reader.is(operator, self.words.PatFrags) {
                pending.extend(self.items(operator, self.words.Fragments).first());
            } else if self.reader.is(operator, self.reader.class.Instruction)
                && found.replace(operator).is_some()
            {
                return None;
            }
        }
        found
    }

    // A pattern is no part of a scheduling model, so one that is malformed is passed over.

    fn value(&self, def: DefId, field: Field) -> Value<'a> {
        self.reader.records.get(def, field.id).unwrap_or(Value::Error)
    }

    fn items(&self, def: DefId, field: Field) -> &'a [Value<'a>] {
        self.value(def, field).as_list().unwrap_or_default()
    }

    fn names(&self, def: DefId, field: Field) -> Vec<&'a str> {
        let records = self.reader.records;
        let defs = self.items(def, field).iter().filter_map(|item| item.as_def());
        defs.filter(|&def| !records.is_anonymous(def)).map(|def| records.name(def)).collect()
    }
}

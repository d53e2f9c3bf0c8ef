//! Reads the instruction set, as far as it was asked for.
//!
//! A model may use a field of one of these names for a purpose of its own, so a value of another
//! kind than LLVM's counts as absent.

mod aliases;
mod assembly;
mod encodings;
mod features;
mod overlaps;
mod registers;
mod signatures;
mod tables;
mod vocabulary;

use rustc_hash::FxHashMap;
use schedgen_eval::{Dag, DefId, Value};
use schedgen_model::Target;
use schedgen_model::isa::{
    Assembly, Detail, FeatureId, InstructionSet, MatchClassId, OpcodeInfo, OperandTypeId,
    RequirementId, SignatureId,
};

use self::registers::Registers;
use self::signatures::SignatureKey;
use self::vocabulary::{Classes, Fields};
use super::opcodes::Opcodes;
use super::reader::Reader;
use super::vocabulary::Field;

/// How deep compound operands, superclasses and conditions on features can nest.
const DEEPEST_NESTING: usize = 64;

pub(crate) fn read_instruction_set(
    reader: &Reader,
    opcodes: &Opcodes,
    target: &Target,
    detail: Detail,
) -> InstructionSet {
    let (class, field) = (&Classes::new(reader.records), &Fields::new(reader.records));
    let lenient = Lenient { reader, class, field };
    let mut isa = IsaReader {
        read: lenient,
        opcodes,
        detail,
        registers: Registers::read(lenient, &target.registers),
        set: InstructionSet::default(),
        assembly: Assembly::default(),
        signature_ids: FxHashMap::default(),
        operand_type_ids: FxHashMap::default(),
        match_class_ids: FxHashMap::default(),
        feature_ids: FxHashMap::default(),
        requirement_ids: FxHashMap::default(),
    };
    for opcode in &target.opcodes {
        let signature = isa.signature(opcode.def);
        let asm_string = lenient.string(opcode.def, field.AsmString);
        isa.set.opcodes.push(OpcodeInfo { signature, asm_string });
    }
    if detail >= Detail::Assembly {
        isa.read_assembly(target);
    }

    let IsaReader { mut set, registers, assembly, .. } = isa;
    registers.finish(&mut set);
    set.assembly = (detail >= Detail::Assembly).then_some(assembly);
    set.name = match reader.all(class.Architecture).first() {
        Some(&architecture) => lenient.string(architecture, field.ArchitectureName),
        None => target.name.clone().unwrap_or_default(),
    };
    set
}

/// Gives each record an id when it is first met, since an inline instance exists only from then on.
struct IsaReader<'r, 'a> {
    read: Lenient<'r, 'a>,
    opcodes: &'r Opcodes,
    detail: Detail,
    registers: Registers<'r, 'a>,
    set: InstructionSet,
    assembly: Assembly,
    signature_ids: FxHashMap<SignatureKey<'a>, SignatureId>,
    operand_type_ids: FxHashMap<DefId, OperandTypeId>,
    match_class_ids: FxHashMap<DefId, MatchClassId>,
    feature_ids: FxHashMap<DefId, FeatureId>,
    requirement_ids: FxHashMap<DefId, RequirementId>,
}

/// Reads fields that may be absent, unset or of another kind.
#[derive(Clone, Copy)]
struct Lenient<'r, 'a> {
    reader: &'r Reader<'a>,
    class: &'r Classes,
    field: &'r Fields,
}

impl<'a> Lenient<'_, 'a> {
    fn text(self, def: DefId, field: Field) -> Option<&'a str> {
        let text = self.reader.value(def, field)?.as_str()?;
        self.reader.spend(def, text.len() / 16)?;
        Some(text)
    }

    fn string(self, def: DefId, field: Field) -> String {
        self.text(def, field).unwrap_or_default().into()
    }

    fn int(self, def: DefId, field: Field) -> Option<i64> {
        self.reader.value(def, field)?.as_int()
    }

    fn bit(self, def: DefId, field: Field) -> bool {
        self.int(def, field).is_some_and(|int| int != 0)
    }

    fn def(self, def: DefId, field: Field) -> Option<DefId> {
        self.reader.value(def, field)?.as_def()
    }

    fn dag(self, def: DefId, field: Field) -> Option<&'a Dag<'a>> {
        let dag = self.reader.value(def, field)?.as_dag()?;
        self.reader.spend(def, dag.args.len())?;
        Some(dag)
    }

    fn list(self, def: DefId, field: Field) -> &'a [Value<'a>] {
        match self.reader.value(def, field) {
            Some(list @ Value::List(_)) => self.reader.as_list(def, field, list),
            _ => &[],
        }
    }

    fn defs(self, def: DefId, field: Field) -> Vec<DefId> {
        self.list(def, field).iter().filter_map(|item| item.as_def()).collect()
    }

    fn strings(self, def: DefId, field: Field) -> Vec<String> {
        self.list(def, field).iter().filter_map(|item| item.as_str()).map(String::from).collect()
    }

    fn name(self, def: DefId) -> String {
        self.reader.name(def).into()
    }

    /// Reports `def` if it lies too deep.
    fn admits_depth(self, def: DefId, depth: usize) -> bool {
        if depth > DEEPEST_NESTING {
            let message = format!("this record nests past the limit of {DEEPEST_NESTING}");
            self.reader.too_large(def, message, "flatten it, and see that it does not name itself");
        }
        depth <= DEEPEST_NESTING
    }
}

//! The instructions, in LLVM's opcode order.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_base::source::SourceFile;
use schedgen_eval::{DefId, Value};
use schedgen_model::{Flag, Flags, Id, IdVec, Opcode, OpcodeId, OperandShape, SchedClassId};

use super::operands::{count_results, leaves_operands_open};
use super::reader::{ANY_U16, Reader};
use super::report::list_names;
use super::vocabulary::Field;

/// The list that fixes the order of LLVM's generic opcodes, relative to an include folder.
pub const GENERIC_OPCODE_LIST: &str = "llvm/Support/TargetOpcodes.def";

/// Gives the text of `GENERIC_OPCODE_LIST`, for the file that defines the generic opcodes.
pub type LoadOpcodeList<'l> = &'l mut dyn FnMut(&SourceFile) -> Result<Arc<str>, String>;

pub(crate) static UNORDERED_GENERIC_OPCODES: Code = Code {
    name: "unordered-generic-opcodes",
    category: Category::Error,
    why: "The order of LLVM's generic opcodes cannot be found. Instructions in the namespace \
          `TargetOpcode` are numbered by `llvm/Support/TargetOpcodes.def`, which must be in an \
          include folder and come from the same release as `Target.td`.",
    bad: example!(with "let Namespace = \"TargetOpcode\" in { def COPY : Op<[WriteALU]>; def PHI : Op<[WriteALU]>; }"; "def : WriteRes<WriteALU, []>;"),
    good: example!(with "def COPY : Op<[WriteALU]>;", "def PHI : Op<[WriteALU]>;"; "def : WriteRes<WriteALU, []>;"),
};

pub(crate) struct Opcodes {
    /// Their classes are filled in later.
    pub list: IdVec<OpcodeId, Opcode>,
    ids: Vec<Option<OpcodeId>>,
}

impl Opcodes {
    pub fn read(reader: &Reader, load: LoadOpcodeList) -> Self {
        let flags = Flag::FIELDS
            .map(|(flag, name)| (flag, Field { id: reader.records.field_name(name), name }));
        let mut defs = reader.all(reader.class.Instruction);
        // Since LLVM 22 a target can redescribe a generic opcode, with a def that is no opcode itself.
        let redescriptions = reader.all(reader.class.TargetSpecializedStandardPseudoInstruction);
        defs.retain(|def| redescriptions.binary_search(def).is_err());
        let subject = |def| Some((reader.def(def, reader.field.Instruction)?, def));
        let redescribed: FxHashMap<_, _> = redescriptions.into_iter().filter_map(subject).collect();
        let mut ids = vec![None; defs.last().map_or(0, |last| last.index() + 1)];
        let mut widths = FxHashMap::default();
        let (mut list, mut others): (Vec<_>, Vec<_>) = defs
            .into_iter()
            .map(|def| (def, redescribed.get(&def).copied().unwrap_or(def)))
            .map(|(def, description)| {
                let num_defs = count_results(reader, description, &mut widths);
                Opcode {
                    name: reader.name(def).into(),
                    def,
                    class: SchedClassId::new(0),
                    num_defs,
                    size: reader.number(description, reader.field.Size, ANY_U16).unwrap_or(0),
                    flags: read_flags(reader, description, &flags),
                    is_meta: reader.bit(description, reader.field.isMeta),
                    declares_operands: num_defs > 0 || !leaves_operands_open(reader, def),
                    shape: OperandShape::default(),
                    is_generic: reader.text(def, reader.field.Namespace) == "TargetOpcode",
                }
            })
            .partition(|opcode| opcode.is_generic);
        order_generic(reader, &mut list, load);
        let is_real = |opcode: &Opcode| opcode.flags.get(Flag::Pseudo) != Some(true);
        others.order_by(|a, b| (is_real(a), &a.name).cmp(&(is_real(b), &b.name)));
        list.append(&mut others);
        let list = IdVec::from(list);
        for (id, opcode) in list.enumerate() {
            ids[opcode.def.index()] = Some(id);
        }
        Opcodes { list, ids }
    }

    pub fn id(&self, def: DefId) -> Option<OpcodeId> {
        self.ids.get(def.index()).copied().flatten()
    }

    /// The opcodes in a `list<Instruction>`, as written.
    pub fn listed(&self, reader: &Reader, def: DefId, field: Field) -> Vec<OpcodeId> {
        reader.defs(def, field).filter_map(|item| self.id(item)).collect()
    }

    pub fn names(&self) -> Vec<&str> {
        self.list.iter().map(|opcode| opcode.name.as_str()).collect()
    }

    /// Their names, for a message.
    pub fn mention(&self, opcodes: &[OpcodeId]) -> String {
        list_names(opcodes.iter().map(|&id| self.list[id].name.as_str()))
    }
}

pub(crate) fn sorted(mut opcodes: Vec<OpcodeId>) -> Vec<OpcodeId> {
    opcodes.order();
    opcodes.dedup();
    opcodes
}

fn read_flags(reader: &Reader, def: DefId, fields: &[(Flag, Field)]) -> Flags {
    let mut flags = Flags::default();
    for &(flag, field) in fields {
        let value = match reader.value(def, field) {
            Some(Value::Bit(bit)) => Some(bit),
            Some(value) => value.as_bool(),
            None => Some(false),
        };
        flags.record(flag, value);
    }
    flags
}

fn order_generic(reader: &Reader, opcodes: &mut [Opcode], load: LoadOpcodeList) {
    let [Opcode { def: first, .. }, _, ..] = *opcodes else { return };
    let fail = |def, message: String| {
        let diagnostic = Diagnostic::new(&UNORDERED_GENERIC_OPCODES, reader.at(def), message)
            .label("this opcode is in the namespace `TargetOpcode`")
            .help(format!(
                "put {GENERIC_OPCODE_LIST} from the same LLVM release in an include folder"
            ));
        reader.report(def, diagnostic);
    };
    let text = match load(reader.records.sources().file_of(reader.records.span(first))) {
        Ok(text) => text,
        Err(reason) => return fail(first, format!("cannot read {GENERIC_OPCODE_LIST}: {reason}")),
    };
    let names = text.lines().filter_map(|line| {
        let (name, _) = line.trim_start().strip_prefix("HANDLE_TARGET_OPCODE(")?.split_once(')')?;
        Some(name.trim())
    });
    let ranks: FxHashMap<&str, usize> = names.zip(0..).collect();
    if let Some(stray) = opcodes.iter().find(|opcode| !ranks.contains_key(&*opcode.name)) {
        return fail(stray.def, format!("{GENERIC_OPCODE_LIST} does not list `{}`", stray.name));
    }
    opcodes.order_by_key(|opcode| ranks[&*opcode.name]);
}

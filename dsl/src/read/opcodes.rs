//! The instructions, in LLVM's opcode order.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_base::regex::NameIndex;
use schedgen_base::source::SourceFile;
use schedgen_eval::{BitFields, DefId};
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

/// The defs that are opcodes, in order of creation. Other threads can use it.
pub(crate) struct Instructions<'a> {
    pub defs: Vec<DefId>,
    names: Vec<&'a str>,
    index: OnceLock<NameIndex<'a>>,
}

impl<'a> Instructions<'a> {
    pub fn read(reader: &Reader<'a>) -> Self {
        let (mut defs, redescriptions) =
            (reader.all(reader.class.Instruction), redescriptions(reader));
        defs.retain(|def| redescriptions.binary_search(def).is_err());
        let names = defs.iter().map(|&def| reader.name(def)).collect();
        Instructions { defs, names, index: OnceLock::new() }
    }

    /// It gives positions in `defs`. The first thread to ask sorts the names.
    pub fn index(&self) -> &NameIndex<'a> {
        self.index.get_or_init(|| NameIndex::new(self.names.iter().copied()))
    }
}

/// Since LLVM 22 a target can redescribe a generic opcode, with a def that is no opcode itself.
fn redescriptions(reader: &Reader) -> Vec<DefId> {
    reader.all(reader.class.TargetSpecializedStandardPseudoInstruction)
}

impl Opcodes {
    pub fn read(reader: &Reader, instructions: &Instructions, load: LoadOpcodeList) -> Self {
        let defs = &instructions.defs;
        let mut flags = FlagReader::new(reader);
        let subject = |def| Some((reader.def(def, reader.field.Instruction)?, def));
        let redescribed: FxHashMap<_, _> =
            redescriptions(reader).into_iter().filter_map(subject).collect();
        let mut ids = vec![None; defs.last().map_or(0, |last| last.index() + 1)];
        let mut widths = FxHashMap::default();
        let read = |&def: &DefId| {
            let description = redescribed.get(&def).copied().unwrap_or(def);
            let num_defs = count_results(reader, description, &mut widths);
            let (flags, is_meta) = flags.read(reader, description);
            Opcode {
                name: reader.name(def).into(),
                def,
                class: SchedClassId::new(0),
                num_defs,
                size: reader.number(description, reader.field.Size, ANY_U16).unwrap_or(0),
                flags,
                is_meta,
                declares_operands: num_defs > 0 || !leaves_operands_open(reader, def),
                shape: OperandShape::default(),
                is_generic: reader.text(def, reader.field.Namespace) == "TargetOpcode",
            }
        };
        let mut as_created: Vec<_> = defs.iter().map(read).map(Some).collect();
        let (mut list, by_name) = (Vec::with_capacity(defs.len()), instructions.index());
        for wanted in [Group::Generic, Group::Pseudo, Group::Real] {
            let is_wanted = |opcode: &mut Opcode| Group::of(opcode) == wanted;
            list.extend(by_name.sorted().filter_map(|at| as_created[at].take_if(is_wanted)));
        }
        let generic = list.partition_point(|opcode| opcode.is_generic);
        list[..generic].order_by_key(|opcode| opcode.def);
        order_generic(reader, &mut list[..generic], load);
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

/// LLVM numbers the opcodes group by group.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Generic,
    Pseudo,
    Real,
}

impl Group {
    fn of(opcode: &Opcode) -> Group {
        match opcode.flags.get(Flag::Pseudo) {
            _ if opcode.is_generic => Group::Generic,
            Some(true) => Group::Pseudo,
            _ => Group::Real,
        }
    }
}

pub(crate) fn sorted(mut opcodes: Vec<OpcodeId>) -> Vec<OpcodeId> {
    opcodes.order();
    opcodes.dedup();
    opcodes
}

/// Reads the fields of `Flag::FIELDS`, and then `isMeta`.
struct FlagReader {
    fields: [Field; Flag::FIELDS.len()],
    bits: BitFields,
}

impl FlagReader {
    fn new(reader: &Reader) -> FlagReader {
        let fields =
            Flag::FIELDS.map(|(_, name)| Field { id: reader.records.field_name(name), name });
        let names = fields.iter().chain([&reader.field.isMeta]).map(|field| field.id).collect();
        FlagReader { fields, bits: BitFields::new(names) }
    }

    fn read(&mut self, reader: &Reader, def: DefId) -> (Flags, bool) {
        let inherited = reader.records.inherited_bits(def, &mut self.bits);
        let mut flags = Flags::default();
        for (index, (flag, _)) in Flag::FIELDS.into_iter().enumerate() {
            let value = inherited.get(index).or_else(|| reader.value(def, self.fields[index]));
            flags.record(flag, value.map_or(Some(false), |value| value.as_bool()));
        }
        let is_meta = inherited.get(self.fields.len()).and_then(|value| value.as_bool());
        (flags, is_meta.unwrap_or_else(|| reader.bit(def, reader.field.isMeta)))
    }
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

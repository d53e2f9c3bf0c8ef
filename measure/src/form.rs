//! The ways in which instructions can be written, as far as timing them needs to know.

use regex::Regex;
use schedgen_authoring::Error;
use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{OpcodeId, Target};

use crate::x86;

/// All that can be timed of a model's opcodes, the most used first.
pub struct Forms {
    pub(crate) all: Vec<Form>,
    /// Those that the user asked for, as positions in `all`.
    pub(crate) wanted: Vec<usize>,
    /// Tells the model from others: its CPU's name, and a digest of these opcodes and their figures.
    pub(crate) base: String,
}

/// An opcode of the model, with a way to encode it.
#[derive(Clone)]
pub struct Form {
    /// The opcode's, and for a special case what is special.
    pub name: String,
    pub opcode: OpcodeId,
    /// Forms of a family that run equally fast are taken to use the same units.
    pub family: String,
    /// In the model's order, without flags that come after another result.
    pub results: Vec<Operand>,
    pub sources: Vec<Source>,
    pub memory: Option<Memory>,
    /// Of its registers, apart from those of an address.
    pub files: Vec<RegisterFile>,
    /// The instructions that follow each copy in a benchmark, to cut a chain through a register
    /// that cannot be chosen. Each takes an issue slot.
    pub helpers: u32,
    pub special_cases: Vec<SpecialCase>,
    /// What the model says of it.
    pub modelled: Modelled,
    pub template: x86::Template,
}

#[derive(Clone, Copy)]
pub struct Modelled {
    pub is_idiom: bool,
    pub latency: Option<u32>,
    pub throughput: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RegisterFile {
    General,
    Vector,
    Mask,
    Flags,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Operand {
    pub file: RegisterFile,
    /// Whether a benchmark can choose its register.
    pub is_free: bool,
    pub place: x86::Place,
}

#[derive(Clone)]
pub struct Source {
    pub operand: Operand,
    /// Which of the opcode's reads it is. One register can be read several times.
    pub reads: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory {
    pub bytes: u16,
    pub loads: bool,
    pub stores: bool,
}

/// Operands with which an opcode may cost something else.
#[derive(Clone)]
pub struct SpecialCase {
    pub name: &'static str,
    /// The `MCInstPredicate` that tells them, in TableGen. Cases of one name have the same.
    pub predicate: &'static str,
    pub kind: CaseKind,
    pub form: Form,
}

#[derive(Clone, Copy)]
pub enum CaseKind {
    /// With equal sources the result does not depend on them, which a core may know.
    GivesZero,
    GivesConstant,
    /// A core that eliminates moves may not do so with this one.
    MoveToItself,
    /// An address with more parts.
    Address,
}

/// A simple form that keeps one kind of unit busy.
pub struct Probe<'f> {
    pub unit: &'static str,
    pub form: &'f Form,
}

/// Forms that carry a value through memory and back.
#[derive(Clone, Copy)]
pub struct Reload<'f> {
    pub store: &'f Form,
    /// `None` if the store loads too.
    pub load: Option<&'f Form>,
}

impl Forms {
    /// The target has one CPU, and its assembly. `pattern` chooses among the opcodes.
    pub fn new(
        target: &Target,
        tables: &OwnedTables,
        pattern: Option<&Regex>,
    ) -> Result<Forms, Error> {
        let all = x86::forms(target, tables)?;
        let is_wanted = |&at: &usize| pattern.is_none_or(|pattern| pattern.is_match(&all[at].name));
        let wanted: Vec<usize> = (0..all.len()).filter(is_wanted).collect();
        if let (Some(pattern), true) = (pattern, wanted.is_empty()) {
            return Err(Error::Request(format!("no opcode that can be timed matches `{pattern}`")));
        }
        let base = format!("{} #{:08x}", target.cpus[0].name, digest(&all));
        Ok(Forms { all, wanted, base })
    }

    pub(crate) fn wanted(&self) -> impl ExactSizeIterator<Item = &Form> {
        self.wanted.iter().map(|&at| &self.all[at])
    }
}

/// FNV-1a, because a file keeps it and the standard library's hash can change.
fn digest(forms: &[Form]) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    let lines = forms.iter().map(|Form { name, modelled, .. }| {
        format!("{name} {:?} {:?}\n", modelled.latency, modelled.throughput)
    });
    let bytes = lines.flat_map(String::into_bytes);
    bytes.fold(OFFSET_BASIS, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(PRIME))
}

impl Form {
    pub fn is_vector(&self) -> bool {
        self.files.iter().any(|file| matches!(file, RegisterFile::Vector | RegisterFile::Mask))
    }

    /// Whether it reads the old value of a register that it writes.
    pub fn reads(&self, result: Operand) -> bool {
        self.sources.iter().any(|source| source.operand == result)
    }
}

impl Operand {
    /// Whether copies of an instruction can pass this result to `source` with nothing between them.
    pub fn feeds(self, source: Operand) -> bool {
        self == source || self.is_free && source.is_free && self.file == source.file
    }
}

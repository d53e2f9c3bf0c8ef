//! x86-64, in AT&T and Intel syntax and as machine code.
//!
//! The module goes by what the model says: the names of registers and of match classes, and the
//! conventions in the names of LLVM's opcodes (`Z` for EVEX, `_REV`, `_NF`).

mod addressing;
mod att;
mod candidates;
mod classes;
mod decode;
mod intel;
mod mnemonics;
mod operand;
mod registers;
mod select;
mod shorten;
mod statement;

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::v1::assembly::Feature;
use schedgen_runtime::{InstrFlags, OpcodeDesc, Operand, Register};

use self::addressing::Patterns;
use self::candidates::Shapes;
use self::classes::Class;
use self::decode::{DecodedRegisters, Scratch};
use self::registers::RegisterKind;
use crate::cursor::Cursor;
use crate::isa::{Isa, IsaReader, RawInst};
use crate::matcher::Matcher;
use crate::{Error, ErrorKind};

/// In `RawInst::flags`.
const HAS_LOCK: u32 = 1;

/// In the order of their numbers.
const CONDITIONS: [&str; 16] =
    ["O", "NO", "B", "AE", "E", "NE", "BE", "A", "S", "NS", "P", "NP", "L", "GE", "LE", "G"];

pub(crate) struct X86<'a> {
    matcher: Matcher<'a>,
    /// 64, or 32 with the feature `32bit-mode`.
    mode: u16,
    /// By the index of a match class.
    classes: Vec<Class>,
    /// By the index of a register.
    register_kinds: Vec<RegisterKind>,
    /// The index of the Intel syntax, if the model has it.
    intel: Option<usize>,
    shapes: Shapes<'a>,
    decoded_registers: DecodedRegisters,
    patterns: Patterns,
}

impl<'a> X86<'a> {
    pub fn new(mut matcher: Matcher<'a>) -> Self {
        // LLVM takes the mode from the triple, not from the CPU.
        let mode = if matcher.features.has("32bit-mode") { 32 } else { 64 };
        matcher.features.set("64bit-mode", mode == 64);
        X86 {
            mode,
            classes: matcher.assembly.match_classes().map(Class::new).collect(),
            register_kinds: matcher
                .set
                .registers()
                .map(|register| RegisterKind::of(register.asm_name()))
                .collect(),
            intel: matcher.syntax_named("intel").ok(),
            shapes: Shapes::default(),
            decoded_registers: DecodedRegisters::default(),
            patterns: Patterns::new(&matcher),
            matcher,
        }
    }

    /// The opcode that is named like `opcode`, with `new` in the place of the last `old`.
    fn renamed(&self, opcode: OpcodeDesc, old: &str, new: &str) -> Option<OpcodeDesc<'a>> {
        let (before, after) = opcode.name().rsplit_once(old)?;
        self.matcher.set.opcode_named(&[before, new, after].concat())
    }

    fn intel_syntax(&self) -> Result<usize, Error> {
        self.intel.ok_or_else(|| Error::new(ErrorKind::Model, "the model has no syntax `intel`"))
    }

    /// The feature that a condition such as `Subtarget->hasAVX2()` asks for.
    fn feature_asked(&self, condition: &str) -> Option<Feature<'a>> {
        let wanted = condition.trim().strip_prefix("Subtarget->has")?.strip_suffix("()")?;
        let is_it = |feature: &Feature| {
            feature
                .def_name()
                .strip_prefix("Feature")
                .is_some_and(|name| name.eq_ignore_ascii_case(wanted))
        };
        self.matcher.assembly.features().find(is_it)
    }
}

impl<'a> Isa<'a> for X86<'a> {
    fn matcher(&self) -> &Matcher<'a> {
        &self.matcher
    }

    fn reader(&self, syntax: usize) -> Box<dyn IsaReader<'a> + '_> {
        Box::new(Reader { x86: self, syntax, follows_lock: false, scratch: Scratch::default() })
    }

    fn missing_feature(&self, opcode: OpcodeDesc<'a>) -> Option<&'a str> {
        // A CPU that lacks `tzcnt` runs it as `bsf`, and compilers rely on that.
        if opcode.name().starts_with("TZCNT") {
            return None;
        }
        let conditions = opcode.predicates().map(|predicate| predicate.code());
        let required =
            conditions.filter(|code| !code.contains("||")).flat_map(|code| code.split("&&"));
        let mut features =
            required.filter_map(|condition| self.feature_asked(condition)).map(Feature::name);
        features.find(|feature| !self.matcher.features.has(feature))
    }

    fn predicate(&self, hook: &str, instruction: &RawInst<'a>) -> Option<bool> {
        if hook == "X86_MC::hasLockPrefix" {
            return Some(instruction.flags & HAS_LOCK != 0);
        }
        let index: usize = hook
            .trim()
            .strip_prefix("MI.getOperand(")?
            .strip_suffix(").isGlobal()")?
            .parse()
            .ok()?;
        Some(*instruction.operands.get(index)? == Operand::Other)
    }

    fn constant(&self, hook: &str) -> Option<i64> {
        let name = hook.strip_prefix("X86::COND_")?;
        CONDITIONS.iter().position(|&known| known == name).map(|number| number as i64)
    }

    fn addressing(&self, instruction: &RawInst) -> Addressing {
        self.addressing_of(instruction)
    }

    fn clears_super_registers(&self, opcode: OpcodeDesc<'a>, register: Register) -> bool {
        match self.kind(register) {
            RegisterKind::General(32) => true,
            // SSE leaves the upper part alone. VEX, EVEX and XOP, whose mnemonics have a `v`, do not.
            RegisterKind::Vector(128 | 256) => opcode.name().starts_with('V'),
            _ => false,
        }
    }

    fn memory_barrier(&self, opcode: OpcodeDesc<'a>) -> InstrFlags {
        match opcode.asm_string() {
            "lfence" => InstrFlags::LOAD,
            "sfence" => InstrFlags::STORE,
            "mfence" => InstrFlags::LOAD | InstrFlags::STORE,
            _ => InstrFlags::NONE,
        }
    }
}

struct Reader<'r, 'a> {
    x86: &'r X86<'a>,
    syntax: usize,
    /// Whether the latest bytes were a `lock`, which LLVM counts as an instruction.
    follows_lock: bool,
    scratch: Scratch,
}

impl<'a> IsaReader<'a> for Reader<'_, 'a> {
    fn comment_mark(&self, rest: &str) -> Option<usize> {
        rest.starts_with('#').then_some(1)
    }

    fn statement(&mut self, text: Cursor, out: &mut Vec<RawInst<'a>>) -> Result<(), Error> {
        self.x86.read_statement(self.syntax, text, out)
    }

    fn directive(&mut self, name: &str, _: &str) -> Result<(), Error> {
        match name {
            ".att_syntax" => self.syntax = 0,
            ".intel_syntax" => self.syntax = self.x86.intel_syntax()?,
            ".code16" | ".code16gcc" | ".code32" | ".code64"
                if name[5..7].parse() != Ok(self.x86.mode) =>
            {
                let message = format!("this is read as {}-bit code", self.x86.mode);
                let help = "the feature `+32bit-mode` selects 32-bit code for a whole input";
                return Err(Error::new(ErrorKind::Syntax, message).with_help(help));
            }
            _ => {}
        }
        Ok(())
    }

    fn decode(&mut self, bytes: &[u8], address: u64) -> Result<(RawInst<'a>, usize), Error> {
        const LOCK: u8 = 0xf0;
        let follows_lock = std::mem::take(&mut self.follows_lock);
        let (mut instruction, length) = self.x86.decode(bytes, address, &mut self.scratch)?;
        if bytes[0] == LOCK
            && let Some(lock) = self.x86.prefix_instruction("lock")
        {
            self.follows_lock = true;
            return Ok((lock, 1));
        }
        instruction.flags |= if follows_lock { HAS_LOCK } else { 0 };
        Ok((instruction, length))
    }
}

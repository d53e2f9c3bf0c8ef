//! One statement of assembly: its prefixes, its mnemonic, and the size that it may leave open.

use super::mnemonics::{split_comparison, without_wait};
use super::operand::{OperandList, Parsed};
use super::registers::RegisterKind;
use super::select::{Attempt, Encoding};
use super::{HAS_LOCK, X86};
use crate::cursor::{Cursor, lower_case};
use crate::error::quoted;
use crate::expression::Value;
use crate::isa::RawInst;
use crate::{BranchTarget, Error, ErrorKind};

/// Before an instruction on the same line, LLVM makes these a part of it.
const JOINED_PREFIXES: [&str; 8] =
    ["lock", "rep", "repe", "repz", "repne", "repnz", "notrack", "bnd"];
/// It makes these instructions of their own.
const SEPARATE_PREFIXES: [&str; 12] = [
    "cs", "ds", "es", "fs", "gs", "ss", "rex64", "data16", "addr16", "addr32", "xacquire",
    "xrelease",
];

/// What stands before the mnemonic.
#[derive(Default)]
pub(super) struct Prefixes {
    flags: u32,
    encoding: Encoding,
    /// `{vex3}`
    pub keeps_long_vex: bool,
    /// `{disp32}`
    pub has_long_displacement: bool,
}

impl<'a> X86<'a> {
    pub(super) fn read_statement(
        &self,
        syntax: usize,
        mut text: Cursor,
        out: &mut Vec<RawInst<'a>>,
    ) -> Result<(), Error> {
        let is_intel = self.intel == Some(syntax);
        let mut prefixes = Prefixes::default();
        let mut mnemonic = loop {
            if text.eat("{") {
                pseudo_prefix(&mut text, &mut prefixes)?;
                continue;
            }
            let word = lower_case(text.take_while(|character| {
                character.is_ascii_alphanumeric() || matches!(character, '_' | '.')
            }));
            match &*word {
                "" => return Err(text.expected("a mnemonic")),
                _ if text.is_at_end() => break word,
                "lock" => prefixes.flags |= HAS_LOCK,
                // GNU objdump shows a REX prefix that has no effect as `rex.W`.
                prefix
                    if JOINED_PREFIXES.contains(&prefix)
                        || prefix.split('.').next() == Some("rex") => {}
                prefix if SEPARATE_PREFIXES.contains(&prefix) => {
                    out.extend(self.prefix_instruction(prefix))
                }
                _ => break word,
            }
        };

        let list = &mut self
            .parse_operands(&mut text, is_intel)
            .map_err(|error| self.with_syntax_help(error, &text, is_intel))?;
        if let Some((general, comparison)) = split_comparison(&mnemonic) {
            list.insert(
                if is_intel { list.items.len() } else { 0 },
                Parsed::Immediate(Value::Number(comparison)),
            );
            mnemonic = general.into();
        } else if let Some(rest) = without_wait(&mnemonic) {
            out.extend(self.prefix_instruction("wait"));
            mnemonic = rest.into();
        } else if list.items.is_empty() {
            match &*mnemonic {
                "fsub" | "fsubr" | "fdiv" | "fdivr" => mnemonic.to_mut().push('p'),
                "movsd" if !is_intel => mnemonic = "movsl".into(),
                _ => {}
            }
            self.add_string_operands(&mnemonic, is_intel, list);
        } else if let ("xlat" | "xlatb", [Parsed::Memory(_)]) = (&*mnemonic, &list.items[..]) {
            list.remove(0);
            mnemonic = "xlatb".into();
        } else if ["monitor", "monitorx", "mwait", "mwaitx"].contains(&&*mnemonic) {
            // GNU objdump lists their fixed registers in other widths than LLVM does.
            *list = OperandList::default();
        }

        let found = match is_intel {
            true => self.match_intel(syntax, &mnemonic, list, prefixes.encoding),
            false => self.match_att(syntax, &mnemonic, list, prefixes.encoding),
        };
        let mut instruction =
            found.map_err(|error| self.with_syntax_help(error, &text, is_intel))?;
        instruction.flags = prefixes.flags;
        if instruction.is_branch_or_call() || mnemonic.starts_with("loop") {
            instruction.target = direct_target(list);
        }
        self.shorten(&mut instruction, &prefixes);
        out.push(instruction);
        Ok(())
    }

    /// The instruction that LLVM makes of a prefix, if the model has it.
    pub(super) fn prefix_instruction(&self, mnemonic: &str) -> Option<RawInst<'a>> {
        Attempt { x86: self, list: &OperandList::default(), encoding: Encoding::default() }
            .first(0, mnemonic)
    }

    /// Intel syntax read as AT&T looks like a heap of symbols, so say what may be wrong.
    fn with_syntax_help(&self, error: Error, text: &Cursor, is_intel: bool) -> Error {
        let mut words =
            text.text.split(|character: char| !character.is_ascii_alphanumeric()).skip(1);
        let names_register = words.any(|word| self.named(word).is_some());
        if !is_intel && names_register && !text.text.contains('%') {
            return error.with_help("this looks like Intel syntax: put `.intel_syntax` before it");
        }
        error
    }

    /// A mnemonic can leave out its suffix, if only one fits.
    fn match_att(
        &self,
        syntax: usize,
        mnemonic: &str,
        list: &mut OperandList,
        encoding: Encoding,
    ) -> Result<RawInst<'a>, Error> {
        if let Some(instruction) = (Attempt { x86: self, list, encoding }).first(syntax, mnemonic) {
            return Ok(instruction);
        }
        let suffixes: &[(char, u16)] = match mnemonic.starts_with('f') {
            true => &[('s', 32), ('l', 64), ('t', 80)],
            false => &[('b', 8), ('w', 16), ('l', 32), ('q', 64)],
        };
        // With vectors, a suffix gives the size of memory. `vpmuld` is no way to write `vpmuldq`.
        let is_vector = |item: &Parsed| match *item {
            Parsed::Register(register) => matches!(self.kind(register), RegisterKind::Vector(_)),
            _ => false,
        };
        let has_vector = list.items.iter().any(is_vector);
        let (mut spellings, mut found) = (Vec::new(), Vec::new());
        for &(suffix, bits) in suffixes {
            let mut sized = list.clone();
            match sized.memory() {
                Some(memory) if has_vector => memory.bits = bits,
                None if has_vector => break,
                _ => {}
            }
            spellings.push(format!("{mnemonic}{suffix}"));
            let attempt = Attempt { x86: self, list: &sized, encoding };
            found.extend(attempt.first(syntax, &spellings[spellings.len() - 1]));
        }
        only(found, mnemonic, "add a suffix to the mnemonic").unwrap_or_else(|| {
            Err(Attempt { x86: self, list, encoding }.mismatch(syntax, mnemonic, &spellings))
        })
    }

    /// A memory operand can leave out its size, if only one fits.
    fn match_intel(
        &self,
        syntax: usize,
        mnemonic: &str,
        list: &mut OperandList,
        encoding: Encoding,
    ) -> Result<RawInst<'a>, Error> {
        if let ("push", [Parsed::Immediate(_)]) = (mnemonic, &list.items[..]) {
            return self.match_att(
                0,
                if self.mode == 64 { "pushq" } else { "pushl" },
                list,
                encoding,
            );
        }
        // GCC writes `movsx` for `movsxd` too.
        let source_bits = match list.items[..] {
            [_, Parsed::Register(source)] if self.kind(source) == RegisterKind::General(32) => 32,
            [_, Parsed::Memory(source)] => source.bits,
            _ => 0,
        };
        let mnemonic = if mnemonic == "movsx" && source_bits == 32 { "movsxd" } else { mnemonic };
        list.put_lone_mask_first();
        let sizes = match list.memory().map(|memory| memory.bits) {
            Some(0) if ["call", "jmp", "push", "pop"].contains(&mnemonic) => vec![self.mode],
            Some(0) => vec![8, 16, 32, 64, 80, 128, 256, 512],
            Some(bits) => vec![bits],
            None => vec![0],
        };
        let mut found: Vec<RawInst> = Vec::new();
        let mut sized = list.clone();
        for bits in sizes {
            if let Some(memory) = sized.memory() {
                memory.bits = bits;
            }
            found.extend(Attempt { x86: self, list: &sized, encoding }.first(syntax, mnemonic));
        }
        found.dedup_by_key(|instruction| instruction.opcode);
        only(found, mnemonic, "give the size of the memory, as in `dword ptr`").unwrap_or_else(
            || Err(Attempt { x86: self, list, encoding }.mismatch(syntax, mnemonic, &[])),
        )
    }
}

/// Takes the rest of `{vex}` or the like.
fn pseudo_prefix(text: &mut Cursor, prefixes: &mut Prefixes) -> Result<(), Error> {
    let before = *text;
    match &*lower_case(text.word()) {
        "vex" | "vex2" => prefixes.encoding.is_evex = Some(false),
        "vex3" => (prefixes.encoding.is_evex, prefixes.keeps_long_vex) = (Some(false), true),
        "evex" => prefixes.encoding.is_evex = Some(true),
        "nf" => prefixes.encoding.leaves_flags = true,
        "disp32" => prefixes.has_long_displacement = true,
        "disp8" | "rex" | "rex2" | "load" | "store" => {}
        _ => return Err(before.expected("a prefix such as `vex` or `evex`")),
    }
    text.expect("}")
}

fn direct_target(list: &OperandList) -> Option<BranchTarget> {
    let value = match list.items[..] {
        [Parsed::Memory(memory)] if memory.is_bare => memory.displacement,
        [Parsed::Immediate(value)] => value,
        _ => return None,
    };
    Some(match value {
        Value::Symbolic(label) => BranchTarget::Label(label.into()),
        Value::Number(address) => BranchTarget::Address(address as u64),
    })
}

/// The one instruction that was found. `None` if there is none.
fn only<'a>(
    mut found: Vec<RawInst<'a>>,
    mnemonic: &str,
    help: &str,
) -> Option<Result<RawInst<'a>, Error>> {
    if found.len() > 1 {
        let message = format!("these operands leave the size of {} open", quoted(mnemonic));
        return Some(Err(Error::new(ErrorKind::InvalidOperands, message).with_help(help)));
    }
    found.pop().map(Ok)
}

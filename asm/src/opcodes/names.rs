//! Opcodes and registers by the names of their records.

use rustc_hash::FxHashMap;
use schedgen_runtime::{InstructionSet, OpcodeDesc, Register};

use crate::error::quoted;
use crate::{Error, ErrorKind};

const MOST_SUGGESTED: usize = 4;

pub struct Names<'a> {
    set: InstructionSet<'a>,
    /// By their names in lower case: the model's, and then those that the block makes up.
    registers: FxHashMap<String, Register>,
    pub invented: Vec<String>,
    /// The opcodes that were written in another case, each of which took a search.
    respelt: FxHashMap<String, OpcodeDesc<'a>>,
}

impl<'a> Names<'a> {
    pub fn new(set: InstructionSet<'a>) -> Self {
        let registers = set.registers().map(|desc| (desc.name().to_lowercase(), desc.register()));
        let (invented, respelt) = Default::default();
        Names { set, registers: registers.collect(), invented, respelt }
    }

    /// Case matters only where two opcodes differ in nothing else.
    pub fn opcode(&mut self, name: &str) -> Result<OpcodeDesc<'a>, Error> {
        if let Some(known) = self.set.opcode_named(name).or_else(|| self.respelt.get(name).copied())
        {
            return Ok(known);
        }
        let mut alike = self.set.opcodes().filter(|desc| desc.name().eq_ignore_ascii_case(name));
        if let (Some(only), None) = (alike.next(), alike.next()) {
            self.respelt.insert(name.into(), only);
            return Ok(only);
        }

        let error =
            Error::new(ErrorKind::UnknownMnemonic, format!("there is no opcode {}", quoted(name)));
        let known = || self.set.opcodes().map(OpcodeDesc::name);
        // A mnemonic begins the names of its opcodes.
        let begins = |known: &&str| {
            known.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
        };
        let mut longer: Vec<&str> = known().filter(begins).collect();
        if longer.is_empty() {
            return Err(error
                .with_help("`schedgen show` lists the opcodes")
                .with_nearest(name, known()));
        }
        longer.sort_by_key(|name| name.len());
        let shown = Vec::from_iter(longer.iter().take(MOST_SUGGESTED).map(|name| quoted(name)));
        let more = if longer.len() > MOST_SUGGESTED { " (`schedgen show` lists more)" } else { "" };
        Err(error.with_help(format!("did you mean {}?{more}", shown.join(" or "))))
    }

    /// A target with a name defines all its registers, so there one of the block's own needs a `%`.
    pub fn register(&mut self, word: &str) -> Result<Register, Error> {
        let name = word.strip_prefix('%').unwrap_or(word);
        if let Some(exact) = self.set.register_named(name) {
            return Ok(exact.register());
        }
        let (key, needs_sign) =
            (name.to_lowercase(), !self.set.name().is_empty() && !self.set.registers().is_empty());
        let known = self.registers.get(&key).copied();
        if let Some(register) = known.filter(|register| register.index().is_some()) {
            return Ok(register);
        }
        if needs_sign && name == word {
            let error = Error::new(
                ErrorKind::InvalidOperands,
                format!("there is no register {}", quoted(word)),
            );
            let advice = format!("write `%{word}` for a register of your own, or `?` for a label");
            return Err(error
                .with_help(advice)
                .with_nearest(word, self.set.registers().map(|desc| desc.name())));
        }
        Ok(known.unwrap_or_else(|| {
            let register = Register::physical(self.invented.len() as u32);
            self.invented.push(word.into());
            self.registers.insert(key, register);
            register
        }))
    }
}

/// An opcode with the names of its operands, as a line lists them.
pub fn signature(desc: OpcodeDesc) -> String {
    let mut parts = Vec::new();
    for operand in desc.declared_operands() {
        let name =
            if operand.name().is_empty() { operand.operand_type().name() } else { operand.name() };
        match operand.width() {
            1 => parts.push(name.to_owned()),
            width => parts.extend((0..width).map(|part| format!("{name}.{part}"))),
        }
    }
    if desc.is_variadic() {
        parts.push("...".into());
    }
    format!("{} {}", desc.name(), parts.join(", ")).trim_end().to_owned()
}

//! Opcodes as users name them.

use regex::{Regex, RegexBuilder};
use schedgen_base::diagnostic::nearest;
use schedgen_model::{OpcodeId, Operand, Target};

use crate::{Error, words};

const MOST_SUGGESTED: usize = 4;

/// Case matters only where two opcodes differ in nothing else. The error holds a suggestion.
pub fn find_opcode(target: &Target, name: &str) -> Result<OpcodeId, Option<String>> {
    let opcodes = || target.opcodes.enumerate();
    if let Some((id, _)) = opcodes().find(|(_, opcode)| opcode.name == name) {
        return Ok(id);
    }
    let mut alike = opcodes().filter(|(_, opcode)| opcode.name.eq_ignore_ascii_case(name));
    match (alike.next(), alike.next()) {
        (Some((id, _)), None) => Ok(id),
        _ => Err(suggest_opcode(target.opcodes.iter().map(|opcode| opcode.name.as_str()), name)),
    }
}

/// A question that offers the opcodes that `name` begins, as a mnemonic does, or else the nearest.
fn suggest_opcode<'n>(names: impl Iterator<Item = &'n str> + Clone, name: &str) -> Option<String> {
    let begins = |other: &&str| {
        other.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
    };
    let mut longer: Vec<_> = names.clone().filter(begins).collect();
    longer.sort_by_key(|name| name.len());
    if longer.is_empty() {
        longer.extend(nearest(name, names));
    }
    (!longer.is_empty()).then(|| {
        let shown = longer.iter().take(MOST_SUGGESTED).map(|name| format!("`{name}`"));
        let more = if longer.len() > MOST_SUGGESTED { " (`schedgen show` lists more)" } else { "" };
        format!("did you mean {}?{more}", words::join(shown, " or "))
    })
}

/// Reads a pattern for opcode names.
pub fn opcode_pattern(text: &str) -> Result<Regex, regex::Error> {
    RegexBuilder::new(text).case_insensitive(true).build()
}

/// Fails unless the pattern matches one of the names.
pub fn require_match<'n>(
    pattern: &Regex,
    names: impl Iterator<Item = &'n str> + Clone,
) -> Result<(), Error> {
    if names.clone().any(|name| pattern.is_match(name)) {
        return Ok(());
    }
    let suggestion = suggest_opcode(names, pattern.as_str().trim_matches(['^', '$']));
    Err(Error::not_found(format!("no opcode matches `{pattern}`"), suggestion))
}

/// An opcode with the names of its operands, as a line of a block lists them.
pub fn signature(target: &Target, opcode: OpcodeId) -> String {
    let (name, operands) = (&target.opcodes[opcode].name, target.operands(opcode));
    let same =
        |a: &Operand, b: &Operand| a.name.is_some() && (&a.name, a.class) == (&b.name, b.class);
    let parts = operands.list.chunk_by(same).flat_map(|compound| {
        compound.iter().enumerate().map(move |(part, operand)| {
            let name =
                operand.name.as_deref().unwrap_or_else(|| target.definitions.name(operand.class));
            if compound.len() == 1 { name.to_owned() } else { format!("{name}.{part}") }
        })
    });
    let more = (operands.is_variadic && target.opcodes[opcode].declares_operands)
        .then(|| "...".to_owned());
    format!("{name} {}", words::join(parts.chain(more), ", ")).trim_end().to_owned()
}

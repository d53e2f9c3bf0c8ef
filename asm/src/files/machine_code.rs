//! Runs of machine code.

use super::Spelling;
use super::code::Statement;
use crate::limits::Limit;
use crate::{Assembler, Inst};

/// Spans count from the start of `bytes`. It goes on after an error that covers a whole instruction,
/// and otherwise stops, since it cannot know where the next one starts.
pub(super) fn decode<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    bytes: &[u8],
    address: u64,
) -> impl Iterator<Item = Statement<'s, O>> {
    let mut reader = assembler.isa.reader(assembler.syntax);
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = bytes.get(start..).filter(|rest| !rest.is_empty())?;
        let address = address.wrapping_add(start as u64);
        let (instruction, end) = match reader.decode(rest, address) {
            Ok((raw, length)) => {
                (Inst::new(assembler, raw, 0, start..start + length), start + length)
            }
            Err(error) => {
                let length = if error.span.is_empty() { bytes.len() } else { error.span.end };
                let end = bytes.len().min(start + length);
                (Err(error.at(0..0).in_statement(0, start..end)), end)
            }
        };
        let text = instruction.as_ref().map(Inst::to_string).unwrap_or_default();
        let spelling = Spelling { text, bytes: bytes[start..end].into(), address: Some(address) };
        start = end;
        Some(Statement::new(instruction, spelling))
    })
}

/// How many instructions come before the first error, without keeping them. It stops once they are
/// past the limit.
pub(super) fn count<O>(assembler: &Assembler<O>, mut bytes: &[u8], limit: Limit) -> usize {
    let mut reader = assembler.isa.reader(assembler.syntax);
    let mut count = 0;
    while !bytes.is_empty() && count <= limit.instructions() {
        let Ok((_, length)) = reader.decode(bytes, 0) else { break };
        bytes = &bytes[length..];
        count += 1;
    }
    count
}

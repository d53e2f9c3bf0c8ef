//! Files that have a run of machine code on each line, in hexadecimal.

use super::code::{Line, Statement, lines};
use super::machine_code::{count, decode};
use super::tally::Tally;
use super::{Region, RegionKind, Spelling};
use crate::limits::Limit;
use crate::{Assembler, Error, ErrorKind};

/// Lines and spans are those of the text.
pub(super) fn read<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    text: &str,
    limit: Limit,
) -> Result<Vec<Region<'s, O>>, Error> {
    check_length(assembler, text, limit)?;
    let (mut regions, mut tally) = (Vec::new(), Tally::default());
    for line in lines(text) {
        let mut statements = Vec::new();
        let mut push = |statement| tally.add(&statement).map(|()| statements.push(statement));
        match Digits::of(line) {
            Ok(digits) => decode(assembler, &digits.bytes, 0)
                .try_for_each(|statement| push(digits.place(statement, line)))?,
            Err(error) => push(Statement::new(Err(error), Spelling::default()))?,
        }
        if !statements.is_empty() {
            regions.push(Region::new(line.number.to_string(), RegionKind::Line, statements));
        }
    }
    Ok(regions)
}

fn check_length<O>(assembler: &Assembler<O>, text: &str, limit: Limit) -> Result<(), Error> {
    // An instruction takes at least two digits.
    let may_pass = |text: &str, limit: Limit| text.len() > 2 * limit.instructions();
    let mut in_all = 0;
    for line in
        lines(text).filter(|line| may_pass(text, Limit::Input) || may_pass(line.text, limit))
    {
        let Ok(digits) = Digits::of(line) else { continue };
        let in_a_row = count(assembler, &digits.bytes, limit);
        in_all += in_a_row;
        if let Some(passed) = limit.passed(in_all, in_a_row) {
            let first = digits.offsets[0];
            return Err(passed.error().in_statement(line.number, first..first + 1));
        }
    }
    Ok(())
}

/// The machine code that a line spells.
struct Digits {
    bytes: Vec<u8>,
    /// For each digit, its offset in the text.
    offsets: Vec<usize>,
}

impl Digits {
    fn of(line: Line) -> Result<Digits, Error> {
        let fault = |message: &str, span| {
            Error::new(ErrorKind::Syntax, message).in_statement(line.number, span)
        };
        let indented = line.text.trim_start();
        let start = line.start + line.text.len() - indented.len();
        // The other fields of a table, with any of the separators that spreadsheets write.
        let field = indented.split([',', ';', '\t', '#']).next().unwrap_or_default();
        let (mut digits, mut offsets) = (Vec::new(), Vec::new());
        for word in field.split(|next: char| next.is_whitespace() || next == '"') {
            let word = word.strip_prefix("0x").or(word.strip_prefix("0X")).unwrap_or(word);
            let word_start = start + word.as_ptr().addr() - field.as_ptr().addr();
            for (at, character) in word.char_indices() {
                let offset = word_start + at;
                let Some(digit) = character.to_digit(16) else {
                    let span = offset..offset + character.len_utf8();
                    return Err(fault("this is no hexadecimal digit", span));
                };
                digits.push(digit as u8);
                offsets.push(offset);
            }
            if digits.len() % 2 == 1 {
                return Err(fault(
                    "the last byte lacks a digit",
                    word_start..word_start + word.len(),
                ));
            }
        }
        let bytes = digits.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect();
        Ok(Digits { bytes, offsets })
    }

    /// Moves a statement from its place among the bytes to its place in the text.
    fn place<'s, O>(&self, mut statement: Statement<'s, O>, line: Line) -> Statement<'s, O> {
        let (number, span) = match &mut statement.instruction {
            Ok(instruction) => (&mut instruction.line, &mut instruction.span),
            Err(error) => (&mut error.line, &mut error.span),
        };
        *number = line.number;
        *span = self.offsets[2 * span.start]..self.offsets[2 * span.end - 1] + 1;
        statement.spelling.address = None;
        statement
    }
}

//! What GNU's and LLVM's `objdump -d` print.
//!
//! All but the instructions is blanked out. What is left is assembly, with everything in its place.

use std::collections::BTreeMap;
use std::ops::Range;

use super::code::{Code, Line, Statement, lines};
use super::markers::Marker;
use super::{Spelling, assembly, machine_code};
use crate::limits::Limit;
use crate::{Assembler, Error, ErrorKind};

/// How many lines of a text are looked at to tell whether it is a listing.
const LINES_SAMPLED: usize = 8;

/// `  31:  75 ed  jne 20 <sum+0x20>`
struct Row {
    line: usize,
    address: u64,
    bytes: Vec<u8>,
    /// The instruction, without its comment.
    span: Range<usize>,
    /// The address in `20 <sum+0x20>`.
    target: Option<u64>,
    /// The function that starts here.
    function: Option<String>,
    /// A relocation names its target, so the address that it shows can be a placeholder.
    is_relocated: bool,
}

pub(super) fn is_listing(text: &str) -> bool {
    let filled = lines(text).map(|line| line.text).filter(|line| !line.trim().is_empty());
    let sample: Vec<&str> = filled.take(LINES_SAMPLED).collect();
    let is_telling = |line: &&str| {
        let has_bytes = addressed(line).is_some_and(|(_, rest)| !leading_bytes(rest).0.is_empty());
        has_bytes || function_name(line).is_some() || line.starts_with("Disassembly of section ")
    };
    let is_row = |line: &&str| line.starts_with(' ') && addressed(line).is_some();
    sample.iter().any(is_telling) || (sample.len() > 2 && sample.iter().all(is_row))
}

pub(super) fn read<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    text: &str,
) -> Result<Code<'s, O>, Error> {
    let (rows, blanked) = rows_and_assembly(text);
    let parsed = assembly::read(assembler, &blanked, Limit::Input)?;
    let mut code = Code::default();
    (code.markers, code.notes) = (parsed.markers, parsed.notes);
    let mut parsed = parsed.statements.into_iter().peekable();
    let mut first_statements = Vec::new();
    for row in &rows {
        let first = code.statements.len();
        first_statements.push(first);
        if let Some(name) = &row.function {
            code.end_function();
            code.functions.insert(first, name.clone());
        }
        let is_in_row = |statement: &Statement<O>| match &statement.instruction {
            Ok(instruction) => instruction.line() <= row.line,
            Err(error) => error.line <= row.line,
        };
        let own: Vec<_> = std::iter::from_fn(|| parsed.next_if(is_in_row)).collect();
        let written = &text[row.span.clone()];
        for statement in statements_of(assembler, row, own, written) {
            let (bytes, address) = (row.bytes.clone(), Some(row.address));
            let spelling = Spelling { text: written.into(), bytes, address };
            code.push(Statement { spelling, ..statement })?;
        }
    }
    for marker in &mut code.markers {
        let next_row = rows.partition_point(|row| row.line < marker.line);
        marker.position = first_statements.get(next_row).copied().unwrap_or(code.statements.len());
    }
    tie_targets(&mut code, &rows, &first_statements);
    Ok(code)
}

/// The text counts, since someone may have edited it. But objdump prints forms that no assembler
/// takes, and then the bytes do.
fn statements_of<'s, O: Copy + Sync>(
    assembler: &'s Assembler<'_, O>,
    row: &Row,
    mut statements: Vec<Statement<'s, O>>,
    written: &str,
) -> Vec<Statement<'s, O>> {
    if statements.is_empty() && written.starts_with('.') {
        let error = Error::new(ErrorKind::InvalidEncoding, "objdump took these bytes for data");
        statements.push(Statement::new(
            Err(error.in_statement(row.line, row.span.clone())),
            Spelling::default(),
        ));
    }
    if statements.iter().any(|statement| statement.instruction.is_err())
        && let [decoded] = &mut Vec::from_iter(
            machine_code::decode(assembler, &row.bytes, row.address).take(2),
        )[..]
        && let Ok(instruction) = &mut decoded.instruction
    {
        (instruction.line, instruction.span) = (row.line, row.span.clone());
        statements = vec![Statement { is_read_from_bytes: true, ..decoded.clone() }];
    }
    statements
}

/// Addresses start again in each section of an object file, so a branch stays in its function.
fn tie_targets<O: Copy + Sync>(code: &mut Code<O>, rows: &[Row], first_statements: &[usize]) {
    let placed: Vec<_> = rows.iter().zip(first_statements.iter().copied()).collect();
    for function in placed.chunk_by(|_, (next, _)| next.function.is_none()) {
        let by_address: BTreeMap<_, _> =
            function.iter().map(|&(row, first)| (row.address, first)).collect();
        for &(row, first) in function {
            let target = row.target.and_then(|address| by_address.get(&address).copied());
            let is_placeholder =
                |target| row.is_relocated && (target == first || target == first + 1);
            if let Some(statement) = code.statements.get_mut(first)
                && statement.spelling.address == Some(row.address)
                && statement.instruction.as_ref().is_ok_and(|read| read.branch_target().is_some())
            {
                statement.target = target.filter(|&target| !is_placeholder(target));
            }
        }
    }
}

fn rows_and_assembly(text: &str) -> (Vec<Row>, String) {
    let (mut rows, mut blanked) = (Vec::<Row>::new(), String::with_capacity(text.len()));
    let mut put = |start: usize, kept: &str| {
        let passed = text[blanked.len()..start].bytes();
        blanked.extend(
            passed.map(|byte| if matches!(byte, b'\n' | b'\r') { byte.into() } else { ' ' }),
        );
        blanked += kept;
    };
    let mut function = None;
    for line in lines(text) {
        let Some((address, rest)) = addressed(line.text) else {
            if let Some(name) = function_name(line.text) {
                // RISC-V's object files keep the labels within a function.
                if !name.starts_with(".L") {
                    function = Some(name.to_owned());
                }
            } else if line.text.trim_start().starts_with(['#', '/'])
                && line.text.contains(Marker::PREFIX)
            {
                put(line.start, line.text);
            }
            continue;
        };
        let (bytes, rest) = leading_bytes(rest);
        let instruction = without_comment(rest.trim_start());
        if instruction.is_empty() || is_relocation(instruction) {
            if let Some(last) = rows.last_mut() {
                // GNU's objdump goes on with the bytes of a long instruction in a new line.
                last.bytes.extend(bytes);
                last.is_relocated |= !instruction.is_empty();
            }
            continue;
        }
        let start = offset_of(rest.trim_start(), line);
        let target = split_target(instruction);
        match target {
            // The symbol makes room for the label's prefix.
            Some((before, address)) => put(start, &format!("{before}.L{address:x}")),
            None => put(start, instruction),
        }
        rows.push(Row {
            line: line.number,
            address,
            bytes,
            span: start..start + instruction.len(),
            target: target.map(|(_, address)| address),
            function: function.take(),
            is_relocated: false,
        });
    }
    (rows, blanked)
}

fn offset_of(end_of_line: &str, line: Line) -> usize {
    line.start + line.text.len() - end_of_line.len()
}

fn hexadecimal(text: &str) -> Option<u64> {
    u64::from_str_radix(text.strip_prefix("0x").unwrap_or(text), 16).ok()
}

/// The address that starts a row, and what follows its colon.
fn addressed(line: &str) -> Option<(u64, &str)> {
    let (address, rest) = line.trim_start().split_once(':')?;
    Some((hexadecimal(address).filter(|_| rest.starts_with([' ', '\t']))?, rest))
}

/// `0000000000000050 <two>:`
fn function_name(line: &str) -> Option<&str> {
    let (address, name) = line.trim().strip_suffix(">:")?.split_once(" <")?;
    hexadecimal(address).map(|_| name)
}

/// The bytes that start the rest of a row, and what follows them. A group is a little-endian word.
fn leading_bytes(rest: &str) -> (Vec<u8>, &str) {
    let rest = rest.trim_start();
    // An editor may have turned the tab after them into spaces.
    let end = [rest.find('\t'), rest.find("  ")].into_iter().flatten().min().unwrap_or(rest.len());
    let (field, after) = rest.split_at(end);
    let groups: Vec<&str> = field.split_whitespace().collect();
    let is_word = |group: &&str| {
        matches!(group.len(), 2 | 4 | 8)
            && group.len() == groups[0].len()
            && group.bytes().all(|byte| byte.is_ascii_hexdigit())
    };
    // `fadd` is a mnemonic, although it is hexadecimal too. No bytes come so close to a tab.
    let is_mnemonic = field == "fadd" && !after.starts_with("       ")
        || !field.contains(' ') && after.starts_with('\t');
    if is_mnemonic || !groups.iter().all(is_word) {
        return (Vec::new(), rest);
    }
    let bytes = groups.iter().flat_map(|group| {
        hexadecimal(group).unwrap_or_default().to_le_bytes().into_iter().take(group.len() / 2)
    });
    (bytes.collect(), after)
}

fn without_comment(instruction: &str) -> &str {
    let marks = [" # ", "\t# ", "//", " ; ", "\t; ", " @ ", "\t@ "];
    let end = marks.iter().filter_map(|mark| instruction.find(mark)).min();
    instruction[..end.unwrap_or(instruction.len())].trim_end()
}

/// As ELF, Mach-O and COFF name them.
fn is_relocation(text: &str) -> bool {
    let kind = text.split_whitespace().next().unwrap_or_default();
    kind.starts_with("R_") || kind.contains("_RELOC_") || kind.starts_with("IMAGE_REL_")
}

/// What comes before `20 <sum+0x20>` at the end of an instruction, and that address.
fn split_target(instruction: &str) -> Option<(&str, u64)> {
    let (operands, _) = instruction.strip_suffix('>')?.split_once(" <")?;
    let (before, address) = operands.split_at(operands.rfind([' ', '\t', ','])? + 1);
    Some((before, hexadecimal(address)?))
}

//! What every kind of file is read into.

use std::collections::BTreeMap;

use super::markers::Marker;
use super::tally::Tally;
use super::{Region, RegionKind, Spelling};
use crate::{Error, Inst};

pub(super) struct Code<'s, O> {
    /// That of the function, if it is one.
    pub name: String,
    pub statements: Vec<Statement<'s, O>>,
    /// By statement, the label before it.
    pub labels: BTreeMap<usize, String>,
    /// By its first statement, the name of each function.
    pub functions: BTreeMap<usize, String>,
    pub markers: Vec<Marker>,
    /// What holds for every region. The first region tells it.
    pub notes: Vec<String>,
    tally: Tally,
}

/// An instruction, or what should have been one.
#[derive(Clone)]
pub(super) struct Statement<'s, O> {
    pub instruction: Result<Inst<'s, O>, Error>,
    pub spelling: Spelling,
    /// The statement that it names as its target.
    pub target: Option<usize>,
    /// Nothing runs on from it into the next function, even if it is a call.
    pub ends_function: bool,
    /// The text was of no use, and the bytes beside it were decoded.
    pub is_read_from_bytes: bool,
}

impl<O> Default for Code<'_, O> {
    fn default() -> Self {
        let (name, labels, functions, markers, notes, tally) = Default::default();
        Code { name, statements: Vec::new(), labels, functions, markers, notes, tally }
    }
}

impl<'s, O> Code<'s, O> {
    /// Fails once the code is past a limit.
    pub fn push(&mut self, statement: Statement<'s, O>) -> Result<(), Error> {
        self.tally.add(&statement)?;
        self.statements.push(statement);
        Ok(())
    }

    pub fn end_function(&mut self) {
        if let Some(last) = self.statements.last_mut() {
            last.ends_function = true;
        }
    }

    /// Notes a comment before the next statement, if it is a marker.
    pub fn comment(&mut self, text: &str, line: usize, span: std::ops::Range<usize>) {
        self.markers.extend(Marker::parse(text, self.statements.len(), line, span));
    }

    /// The first statement and the name of the function that holds a statement.
    pub fn function_of(&self, statement: usize) -> Option<(usize, &str)> {
        let (&start, name) = self.functions.range(..=statement).next_back()?;
        Some((start, name))
    }
}

impl<'s, O> Statement<'s, O> {
    pub fn new(instruction: Result<Inst<'s, O>, Error>, spelling: Spelling) -> Self {
        Statement {
            instruction,
            spelling,
            target: None,
            ends_function: false,
            is_read_from_bytes: false,
        }
    }
}

impl<'s, O: Copy + Sync> Region<'s, O> {
    pub(super) fn is_empty(&self) -> bool {
        self.instructions.is_empty() && self.errors.is_empty()
    }

    pub(super) fn new(
        name: String,
        kind: RegionKind,
        statements: impl IntoIterator<Item = Statement<'s, O>>,
    ) -> Self {
        let statements = statements.into_iter();
        let (count, _) = statements.size_hint();
        let mut region = Region {
            name,
            kind,
            instructions: Vec::with_capacity(count),
            spellings: Vec::with_capacity(count),
            errors: Vec::new(),
            notes: Vec::new(),
        };
        for Statement { instruction, spelling, is_read_from_bytes, .. } in statements {
            match instruction {
                Ok(instruction) => {
                    if is_read_from_bytes {
                        let (line, opcode) = (instruction.line(), instruction.desc().name());
                        region.notes.push(format!(
                            "the text of line {line} cannot be read, so its bytes count: {opcode}"
                        ));
                    }
                    region.instructions.push(instruction);
                    region.spellings.push(spelling);
                }
                Err(error) => region.errors.push(error),
            }
        }
        region
    }
}

/// Each line without its end, with its number and its offset. A byte-order mark is left out.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut start = text.len() - text.trim_start_matches('\u{feff}').len();
    (1..).map_while(move |number| {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        let line = Line { number, start, text: &rest[..length] };
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some(line)
    })
}

#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub number: usize,
    pub start: usize,
    pub text: &'t str,
}

//! Splits assembly into labels, directives, comments and instructions.

use std::collections::VecDeque;
use std::ops::Range;

use crate::cursor::{Constants, Cursor};
use crate::expression::{Value, is_symbol_character};
use crate::isa::IsaReader;
use crate::{Assembler, Error, ErrorKind, Inst};

pub(crate) enum Item<'s, 't, O> {
    Instruction(Inst<'s, O>),
    /// An instruction's place in the text, where that is only [skimmed](Items::skimming).
    Unread(Range<usize>),
    /// Without the colon.
    Label(&'t str),
    /// Its name, with the dot.
    Directive(&'t str),
    /// Without its marks.
    Comment(&'t str),
}

/// The items of a text, in order. It goes on after an error, with the next statement.
pub(crate) struct Items<'s, 'a, 't, O> {
    assembler: &'s Assembler<'a, O>,
    reader: Box<dyn IsaReader<'a> + 's>,
    text: &'t str,
    position: usize,
    /// That of the latest item, counted from 1.
    pub line: usize,
    is_skimming: bool,
    constants: Constants,
    /// The rest of the instructions that one statement stands for.
    pending: VecDeque<Result<Inst<'s, O>, Error>>,
}

impl<'s, 'a, 't, O: Copy + Sync> Items<'s, 'a, 't, O> {
    pub fn new(assembler: &'s Assembler<'a, O>, syntax: usize, text: &'t str) -> Self {
        let reader = assembler.isa.reader(syntax);
        let position = text.len() - text.trim_start_matches('\u{feff}').len();
        let (constants, pending) = Default::default();
        Items { assembler, reader, text, position, line: 1, is_skimming: false, constants, pending }
    }

    /// Finds the instructions without reading them.
    pub fn skimming(self) -> Self {
        Items { is_skimming: true, ..self }
    }

    fn rest(&self) -> &'t str {
        &self.text[self.position..]
    }

    fn advance(&mut self, length: usize) -> Range<usize> {
        let start = self.position;
        self.position += length;
        let passed = &self.text.as_bytes()[start..self.position];
        let ends_line = |&(at, &byte): &(usize, &u8)| {
            byte == b'\n' || byte == b'\r' && passed.get(at + 1) != Some(&b'\n')
        };
        self.line += passed.iter().enumerate().filter(ends_line).count();
        start..self.position
    }

    fn comment_mark(&self, rest: &str) -> Option<usize> {
        if rest.starts_with("//") { Some(2) } else { self.reader.comment_mark(rest) }
    }

    /// The length of the statement that starts here. A `/* */` within it is a part of it.
    fn statement_length(&self) -> usize {
        let rest = self.rest();
        let mut at = 0;
        while let Some(character) = rest[at..].chars().next() {
            at += match character {
                '\n' | '\r' | ';' => break,
                '"' => string_length(&rest[at..]),
                '\'' if rest.as_bytes().get(at + 2) == Some(&b'\'') => 3,
                '/' if rest[at..].starts_with("/*") => match block_comment_length(&rest[at..]) {
                    Some(length) if !rest[at..at + length].contains('\n') => length,
                    _ => break,
                },
                _ if character.is_ascii_punctuation()
                    && self.comment_mark(&rest[at..]).is_some() =>
                {
                    break;
                }
                _ => character.len_utf8(),
            };
        }
        rest[..at].trim_end().len()
    }

    fn comment(&mut self, length: usize, text: &'t str) -> Result<Item<'s, 't, O>, Error> {
        let (line, span) = (self.line, self.advance(length));
        self.reader.comment(text).map_err(|error| error.in_statement(line, span))?;
        Ok(Item::Comment(text))
    }

    /// `None` for a statement that gives no item.
    fn statement(
        &mut self,
        text: &'t str,
        span: Range<usize>,
    ) -> Result<Option<Item<'s, 't, O>>, Error> {
        let blanked = text.contains("/*").then(|| without_block_comments(text));
        let cursor = Cursor::new(blanked.as_deref().unwrap_or(text).trim_end(), &self.constants);
        let mut after_name = cursor;
        // COFF has symbols such as `@feat.00`.
        let name =
            &text[..after_name.take_while(|next| is_symbol_character(next) || next == '@').len()];
        let arguments = text.get(after_name.position()..).unwrap_or_default();
        let mut defined = None;
        if after_name.rest().starts_with('=') && self.is_assignment(name) {
            defined = Some(name);
        } else if matches!(name, ".set" | ".equ" | ".equiv") {
            defined = after_name.symbol();
        }
        if let Some(symbol) = defined.map(String::from) {
            after_name.take_while(|character| matches!(character, '=' | ','));
            match after_name.expression() {
                Ok(Value::Number(number)) => self.constants.insert(symbol, number),
                _ => self.constants.remove(&symbol),
            };
            return Ok(None);
        }
        if name.starts_with('.') {
            self.reader.directive(name, arguments)?;
            return Ok(Some(Item::Directive(name)));
        }
        if self.is_skimming {
            return Ok(Some(Item::Unread(span)));
        }
        let mut instructions = Vec::new();
        self.reader.statement(cursor, &mut instructions)?;
        let located = |raw| Inst::new(self.assembler, raw, self.line, span.clone());
        self.pending.extend(instructions.into_iter().map(located));
        Ok(None)
    }

    /// In some instruction sets, an instruction reads `r0 = r1 + r2`.
    fn is_assignment(&self, name: &str) -> bool {
        !name.is_empty() && self.assembler.isa.matcher().forms(self.assembler.syntax, "").is_empty()
    }
}

impl<'s, 't, O: Copy + Sync> Iterator for Items<'s, '_, 't, O> {
    type Item = Result<Item<'s, 't, O>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(instruction) = self.pending.pop_front() {
                return Some(instruction.map(Item::Instruction));
            }
            self.advance(self.rest().len() - self.rest().trim_start().len());
            let rest = self.rest();
            if rest.is_empty() {
                return None;
            }
            if rest.starts_with("/*") {
                let Some(length) = block_comment_length(rest) else {
                    let error = Error::new(ErrorKind::Syntax, "this comment has no `*/`").at(0..2);
                    return Some(Err(error.in_statement(self.line, self.advance(rest.len()))));
                };
                return Some(self.comment(length, &rest[2..length - 2]));
            }
            if let Some(mark) = self.comment_mark(rest).or(rest.starts_with('#').then_some(1)) {
                let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
                return Some(self.comment(length, &rest[mark..length]));
            }
            if rest.starts_with(';') {
                self.advance(1);
                continue;
            }
            if let Some(label) = label(rest) {
                self.advance(label.len() + 1);
                if let Ok(number) = label.parse() {
                    self.constants.insert(label.into(), number);
                }
                return Some(Ok(Item::Label(label)));
            }
            let length = self.statement_length();
            let span = self.advance(length);
            match self.statement(&rest[..length], span.clone()) {
                Ok(None) => {}
                Ok(Some(item)) => return Some(Ok(item)),
                Err(error) => return Some(Err(error.in_statement(self.line, span))),
            }
        }
    }
}

fn label(text: &str) -> Option<&str> {
    let length = match text.starts_with('"') {
        true => string_length(text),
        false => text.find(|character| !is_symbol_character(character) && character != '@')?,
    };
    (length > 0 && text[length..].starts_with(':')).then(|| &text[..length])
}

/// With its quotes. One that is not closed ends with its line.
fn string_length(text: &str) -> usize {
    let mut is_escaped = true;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' | b'\r' => return at,
            b'"' if !is_escaped => return at + 1,
            _ => is_escaped = byte == b'\\' && !is_escaped,
        }
    }
    text.len()
}

fn block_comment_length(text: &str) -> Option<usize> {
    Some(text[2..].find("*/")? + 4)
}

/// Spaces stand in for them, so that all else keeps its place.
fn without_block_comments(text: &str) -> String {
    let (mut blanked, mut rest) = (String::new(), text);
    while let Some(start) = rest.find("/*")
        && let Some(length) = block_comment_length(&rest[start..])
    {
        blanked.push_str(&rest[..start]);
        blanked.extend(std::iter::repeat_n(' ', length));
        rest = &rest[start + length..];
    }
    blanked + rest
}

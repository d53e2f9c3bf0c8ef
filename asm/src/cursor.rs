//! A place in a statement, and the words that can be read there.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::error::quoted;
use crate::{Error, ErrorKind};

/// The symbols that `.set` or `=` gave a number, and the numeric labels so far, such as `10`.
pub(crate) type Constants = FxHashMap<String, i64>;

/// It always stands at the end, or at a character that is not white space. Copy it to look ahead.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'t> {
    pub text: &'t str,
    pub constants: &'t Constants,
    position: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str, constants: &'t Constants) -> Self {
        Cursor { text, constants, position: 0 }.at(0)
    }

    /// The same text, at another place.
    pub fn at(self, position: usize) -> Self {
        let rest = self.text[position..].trim_start();
        Cursor { position: self.text.len() - rest.len(), ..self }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn rest(&self) -> &'t str {
        &self.text[self.position..]
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.text.len()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    /// Takes the next `length` bytes.
    pub fn take(&mut self, length: usize) -> &'t str {
        let taken = &self.rest()[..length];
        *self = self.at(self.position + length);
        taken
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'t str {
        let rest = self.rest();
        self.take(rest.find(|character| !is_wanted(character)).unwrap_or(rest.len()))
    }

    /// Takes `expected` if it comes next, in either case, and not as the start of a longer word.
    pub fn eat(&mut self, expected: &str) -> bool {
        let Some((head, tail)) = self.rest().split_at_checked(expected.len()) else { return false };
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        let goes_on = expected.ends_with(is_word) && tail.starts_with(is_word);
        let is_next = head.eq_ignore_ascii_case(expected) && !goes_on;
        if is_next {
            self.take(expected.len());
        }
        is_next
    }

    pub fn expect(&mut self, expected: &str) -> Result<(), Error> {
        if self.eat(expected) { Ok(()) } else { Err(self.expected(&format!("`{expected}`"))) }
    }

    /// Takes letters, digits and `_`. The word is empty if none comes next.
    pub fn word(&mut self) -> &'t str {
        self.take_while(|character| character.is_ascii_alphanumeric() || character == '_')
    }

    /// Where the text up to the next comma stands.
    pub fn operand_span(&self) -> Range<usize> {
        let operand = self.rest().split(',').next().unwrap_or_default().trim_end();
        self.position..self.position + operand.len()
    }

    /// The error for finding something else here than `wanted`.
    pub fn expected(&self, wanted: &str) -> Error {
        let mut ahead = *self;
        let found = match ahead.word() {
            "" => &self.rest()[..self.peek().map_or(0, char::len_utf8)],
            word => word,
        };
        let message = match found {
            "" => format!("expected {wanted} at the end"),
            _ => format!("expected {wanted}, found {}", quoted(found)),
        };
        Error::new(ErrorKind::Syntax, message).at(self.position..self.position + found.len())
    }
}

pub(crate) fn lower_case(text: &str) -> Cow<'_, str> {
    match text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        true => Cow::Owned(text.to_ascii_lowercase()),
        false => Cow::Borrowed(text),
    }
}

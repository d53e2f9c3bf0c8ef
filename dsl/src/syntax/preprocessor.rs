//! Follows `include` and the `#` directives while lexing, since either can split a statement.

use bumpalo::Bump;
use rustc_hash::FxHashSet;

use super::codes::{INCLUDE_CYCLE, INVALID_CHARACTER, INVALID_DIRECTIVE, SYNTAX_ERROR};
use super::files::{Files, OpenFile};
use super::lexer::{Lexer, Store, comment_length};
use super::token::{Kind, Token};
use crate::ast::Chunk;
use crate::ast::symbol::Interner;
use crate::diagnostic::Diagnostic;
use crate::limits::{self, Limit};
use crate::source::{Sources, Span};

pub(super) struct Preprocessor<'a> {
    files: Files<'a>,
    store: Store<'a>,
    macros: FxHashSet<String>,
    /// The files being read, the innermost last.
    stack: Vec<Reading>,
    includes: usize,
    bytes: usize,
    tokens: usize,
    /// A limit has cut the input short.
    pub is_abandoned: bool,
}

struct Reading {
    file: OpenFile,
    offset: usize,
    conditions: Vec<Condition>,
    macros_on_entry: usize,
}

/// An open `#ifdef` or `#ifndef`.
struct Condition {
    span: Span,
    holds: bool,
    has_else: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Directive {
    Define,
    Ifdef,
    Ifndef,
    Else,
    Endif,
}

impl<'a> Preprocessor<'a> {
    pub fn new(arena: &'a Bump, files: Files<'a>, main: OpenFile, defines: &[String]) -> Self {
        let mut preprocessor = Preprocessor {
            files,
            store: Store { arena, interner: Interner::default(), chunk: Chunk::default() },
            macros: defines.iter().cloned().collect(),
            stack: Vec::new(),
            includes: 0,
            bytes: 0,
            tokens: 0,
            is_abandoned: false,
        };
        preprocessor.enter(main, Span::default());
        preprocessor
    }

    /// Hands over tokens until `accept` returns false or the input ends.
    pub fn run(&mut self, mut accept: impl FnMut(Token) -> bool) {
        while let Some(mut reading) = self.stack.pop() {
            let mut lexer = Lexer::new(&reading.file, reading.offset);
            let include = loop {
                if self.store.has_too_many_errors() {
                    return self.stack.clear();
                }
                let gap_start = lexer.offset();
                let Some(token) = lexer.next(&mut self.store) else { break None };
                if token.kind == Kind::Include {
                    break Some((token, lexer.next(&mut self.store)));
                }
                if token.kind == Kind::Paste
                    && directive_at(lexer.rest()).is_some()
                    && (gap_start == 0
                        || reading.file.text[gap_start..lexer.offset()].contains(['\n', '\r']))
                {
                    self.directives(&mut lexer, &mut reading.conditions);
                    continue;
                }
                self.tokens += 1;
                if self.tokens > limits::TOKENS.max {
                    return self.abandon(limits::TOKENS.exceeded(token.span));
                }
                if !accept(token) {
                    reading.offset = lexer.offset();
                    self.stack.push(reading);
                    return;
                }
            };
            reading.offset = lexer.offset();
            if let Some((keyword, name)) = include {
                self.stack.push(reading);
                self.include(keyword, name);
            } else if let Some(open) = reading.conditions.last() {
                self.store.chunk.lost_file |= !open.holds;
                self.complain(
                    open.span,
                    "this condition is never closed",
                    "add `#endif` before the end of the file",
                );
            }
        }
    }

    pub fn is_finished(&self) -> bool {
        self.stack.is_empty() && self.store.chunk.diagnostics.is_empty()
    }

    pub fn take_chunk(&mut self) -> Chunk<'a> {
        std::mem::take(&mut self.store.chunk)
    }

    pub fn interner(&self) -> &Interner<'a> {
        &self.store.interner
    }

    pub fn finish(self) -> (Sources, Interner<'a>) {
        (self.files.sources, self.store.interner)
    }

    fn include(&mut self, keyword: Token, name: Option<Token>) {
        let name = match name {
            Some(name) if name.kind == Kind::Text => name,
            Some(name) if name.kind == Kind::Invalid => return self.store.chunk.lost_file = true,
            _ => {
                return self.lose_file(
                    Diagnostic::new(&SYNTAX_ERROR, keyword.span, "`include` needs a file name")
                        .label("expected a string after this")
                        .help("write `include \"file.td\"`"),
                );
            }
        };
        self.includes += 1;
        match self.files.include(self.store.chunk.texts[name.payload as usize], name.span) {
            Ok(file) => {
                self.files.sources.note_include(file.id, name.span);
                self.enter(file, name.span);
            }
            Err(problem) => self.lose_file(*problem),
        }
    }

    fn enter(&mut self, file: OpenFile, span: Span) {
        self.bytes += file.text.len();
        let macros = self.macros.len();
        // With no new macro, the file would come back to this `include` for ever.
        if self
            .stack
            .iter()
            .any(|open| open.file.text == file.text && open.macros_on_entry == macros)
        {
            let path = self.files.sources.file(file.id).path().display();
            return self.store.report(
                Diagnostic::new(&INCLUDE_CYCLE, span, format!("`{path}` includes itself"))
                    .label("this file is already being read")
                    .help("remove the `include`, or guard the file with `#ifndef`"),
            );
        }
        let past = |count: usize, limit: Limit| (count > limit.max).then_some(limit);
        let exceeded = (file.is_too_large.then_some(limits::FILE_SIZE))
            .or(past(self.bytes, limits::TOTAL_SIZE))
            .or(past(self.includes, limits::INCLUDE_COUNT))
            .or(past(self.stack.len(), limits::INCLUDE_DEPTH));
        if let Some(limit) = exceeded {
            return self.abandon(limit.exceeded(span));
        }
        if let Some(offset) = file.text.find('\0') {
            let span = self.files.sources.file(file.id).span(offset..offset + 1);
            return self.lose_file(
                Diagnostic::new(
                    &INVALID_CHARACTER,
                    span,
                    "this file is binary, or UTF-16 with no byte-order mark",
                )
                .label("a NUL byte")
                .help("save the file as UTF-8"),
            );
        }
        self.stack.push(Reading {
            file,
            offset: 0,
            conditions: Vec::new(),
            macros_on_entry: macros,
        });
    }

    fn abandon(&mut self, problem: Diagnostic) {
        self.stack.clear();
        self.is_abandoned = true;
        self.lose_file(problem);
    }

    fn lose_file(&mut self, problem: Diagnostic) {
        self.store.chunk.lost_file = true;
        self.store.report(problem);
    }

    /// Obeys the directive whose `#` was just read, and skips all the text that it turns off.
    fn directives(&mut self, lexer: &mut Lexer, conditions: &mut Vec<Condition>) {
        let mut first_false = None;
        loop {
            if let Some((directive, length)) = directive_at(lexer.rest()) {
                let span = lexer.span(lexer.offset() - 1..lexer.offset() + length);
                lexer.skip(length);
                if directive != Directive::Define || first_false.is_none() {
                    self.directive(directive, span, lexer, conditions);
                }
                // Only the innermost condition can have changed.
                first_false = first_false
                    .filter(|&index| index + 1 < conditions.len())
                    .or(conditions.last().filter(|last| !last.holds).map(|_| conditions.len() - 1));
            }
            if first_false.is_none()
                || self.store.has_too_many_errors()
                || !skip_to_line_with_hash(lexer)
            {
                return;
            }
        }
    }

    fn directive(
        &mut self,
        directive: Directive,
        span: Span,
        lexer: &mut Lexer,
        conditions: &mut Vec<Condition>,
    ) {
        match directive {
            Directive::Define => {
                let name = self.macro_name(span, lexer);
                self.macros.insert(name.to_owned());
            }
            Directive::Ifdef | Directive::Ifndef => {
                let name = self.macro_name(span, lexer);
                let holds = self.macros.contains(name) == (directive == Directive::Ifdef);
                conditions.push(Condition { span, holds, has_else: false });
            }
            Directive::Else => match conditions.last_mut() {
                Some(open) if !open.has_else => (open.holds, open.has_else) = (!open.holds, true),
                Some(_) => self.complain(
                    span,
                    "this condition already has an `#else`",
                    "remove one of them",
                ),
                None => self.complain(
                    span,
                    "`#else` has no `#ifdef`",
                    "remove it, or add the condition",
                ),
            },
            Directive::Endif => {
                if conditions.pop().is_none() {
                    self.complain(
                        span,
                        "`#endif` has no `#ifdef`",
                        "remove it, or add the condition",
                    );
                }
            }
        }
        skip_blanks(lexer, &[' ', '\t']);
        let line = rest_of_line(lexer);
        if !line.is_empty() && !line.starts_with("//") {
            let extra = lexer.span(lexer.offset()..lexer.offset() + line.len());
            self.complain(
                extra,
                "only a comment may follow a directive",
                "a macro has no value; use `defvar` for one",
            );
        }
        lexer.skip(line.len());
    }

    fn macro_name<'t>(&mut self, span: Span, lexer: &mut Lexer<'t>) -> &'t str {
        skip_blanks(lexer, &[' ', '\t']);
        let rest = lexer.rest();
        let name = &rest[..rest.find(|next: char| !is_name_character(next)).unwrap_or(rest.len())];
        lexer.skip(name.len());
        if !is_macro_name(name) {
            self.complain(
                span,
                "this directive needs a macro name",
                "a name is letters, digits and `_`",
            );
            lexer.skip(rest_of_line(lexer).len());
        }
        name
    }

    fn complain(&mut self, span: Span, message: &str, help: &str) {
        self.store
            .report(Diagnostic::new(&INVALID_DIRECTIVE, span, message).label("here").help(help));
    }
}

pub fn is_macro_name(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit()) && name.chars().all(is_name_character)
}

fn is_name_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The directive that `text`, which follows a `#`, starts with, and the length of its word.
pub(super) fn directive_at(text: &str) -> Option<(Directive, usize)> {
    let length = text.bytes().take(8).take_while(u8::is_ascii_lowercase).count();
    let (word, rest) = text.split_at(length);
    let directive = match word {
        "define" => Directive::Define,
        "ifdef" => Directive::Ifdef,
        "ifndef" => Directive::Ifndef,
        "else" => Directive::Else,
        "endif" => Directive::Endif,
        _ => return None,
    };
    (rest.is_empty() || rest.starts_with([' ', '\t', '\r', '\n', '/']))
        .then_some((directive, length))
}

fn rest_of_line<'t>(lexer: &Lexer<'t>) -> &'t str {
    let rest = lexer.rest();
    &rest[..rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len())]
}

/// Skips `blanks` and block comments.
fn skip_blanks(lexer: &mut Lexer, blanks: &[char]) {
    loop {
        let rest = lexer.rest().trim_start_matches(blanks);
        lexer.skip(lexer.rest().len() - rest.len());
        let Some(comment) = rest.strip_prefix("/*") else { return };
        lexer.skip(2 + comment_length(comment).unwrap_or(comment.len()));
    }
}

/// Moves just past the next `#` that starts a line. False at the end of the file.
fn skip_to_line_with_hash(lexer: &mut Lexer) -> bool {
    while !lexer.rest().is_empty() {
        lexer.skip(rest_of_line(lexer).len());
        skip_blanks(lexer, &[' ', '\t', '\r', '\n']);
        if lexer.rest().starts_with('#') {
            lexer.skip(1);
            return true;
        }
    }
    false
}

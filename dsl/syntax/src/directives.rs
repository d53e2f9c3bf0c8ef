//! `#define`, and the conditions that turn text off.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use super::codes::INVALID_DIRECTIVE;
use super::lexer::{Lexer, Store, comment_length};

pub(super) struct Directives<'r, 'a> {
    pub macros: &'r mut FxHashSet<String>,
    pub store: &'r mut Store<'a>,
    pub arms: Arms,
}

/// Which arms of a condition are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Arms {
    /// The one that the macros choose.
    Chosen,
    All,
}

/// An open `#ifdef` or `#ifndef`.
pub(super) struct Condition {
    span: Span,
    holds: bool,
    has_else: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Directive {
    Define,
    Ifdef,
    Ifndef,
    Else,
    Endif,
}

/// Whether the `#` that was just read starts a directive. The token before it ended at `gap_start`.
pub(super) fn starts_directive(lexer: &Lexer, gap_start: usize) -> bool {
    directive_at(lexer.rest()).is_some()
        && (gap_start == 0 || lexer.read_since(gap_start).contains(['\n', '\r']))
}

impl Directives<'_, '_> {
    /// Obeys the directive whose `#` was just read, and skips all the text that it turns off.
    pub fn obey(&mut self, lexer: &mut Lexer, conditions: &mut Vec<Condition>) {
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

    /// Reports a condition that is still open at the end of its file.
    pub fn end_file(&mut self, conditions: &[Condition]) {
        if let Some(open) = conditions.last() {
            self.store.chunk.lost_file |= !open.holds;
            self.complain(
                open.span,
                "this condition is never closed",
                "add `#endif` before the end of the file",
            );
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
                let holds = self.arms == Arms::All
                    || self.macros.contains(name) == (directive == Directive::Ifdef);
                conditions.push(Condition { span, holds, has_else: false });
            }
            Directive::Else => match conditions.last_mut() {
                Some(open) if !open.has_else => {
                    (open.holds, open.has_else) = (!open.holds || self.arms == Arms::All, true);
                }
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
        if let Some(comment) = skip_blanks(lexer, &[' ', '\t']) {
            self.complain(comment, "this comment is never closed", "end it with `*/`");
            // It has swallowed every `#endif`.
            conditions.clear();
        }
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
fn directive_at(text: &str) -> Option<(Directive, usize)> {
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

/// Skips `blanks` and block comments. Gives the start of a comment that is never closed.
fn skip_blanks(lexer: &mut Lexer, blanks: &[char]) -> Option<Span> {
    loop {
        let rest = lexer.rest().trim_start_matches(blanks);
        lexer.skip(lexer.rest().len() - rest.len());
        let (start, length) = (lexer.offset(), comment_length(rest.strip_prefix("/*")?));
        lexer.skip(length.map_or(rest.len(), |length| 2 + length));
        if length.is_none() {
            return Some(lexer.span(start..start + 2));
        }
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

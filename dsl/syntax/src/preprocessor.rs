//! Follows `include` and the `#` directives while lexing, since either can split a statement.

use bumpalo::Bump;
use rustc_hash::FxHashSet;
use schedgen_ast::Chunk;
use schedgen_ast::symbol::Interner;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits::{self, Limit};
use schedgen_base::source::{FileId, FileKind, Sources, Span};

use super::CHUNK_TOKENS;
use super::codes::{INCLUDE_CYCLE, INVALID_CHARACTER, SYNTAX_ERROR};
use super::directives::{Arms, Condition, Directives, starts_directive};
use super::files::{Files, OpenFile};
use super::lexer::{Lexer, Store};
use super::token::{Kind, Token};

pub(super) struct Preprocessor<'a> {
    files: Files<'a>,
    store: Store<'a>,
    macros: FxHashSet<String>,
    /// The files being read, the innermost last.
    stack: Vec<Reading>,
    /// The files that have ended with braces open, or with too many closed.
    unbalanced: Vec<(FileId, isize)>,
    includes: usize,
    bytes: usize,
    tokens: usize,
    /// A limit or a cancellation has cut the input short.
    pub is_abandoned: bool,
}

struct Reading {
    file: OpenFile,
    offset: usize,
    conditions: Vec<Condition>,
    macros_on_entry: usize,
    open_braces: isize,
}

impl<'a> Preprocessor<'a> {
    pub fn new(arena: &'a Bump, files: Files<'a>, main: OpenFile, defines: &[String]) -> Self {
        let mut preprocessor = Preprocessor {
            files,
            store: Store::new(arena),
            macros: defines.iter().cloned().collect(),
            stack: Vec::new(),
            unbalanced: Vec::new(),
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
            let file = &reading.file;
            let mut lexer = Lexer::new(&file.text, file.start, file.is_lossy);
            lexer.skip(reading.offset);
            let include = loop {
                if self.store.has_too_many_errors() {
                    return self.stack.clear();
                }
                if self.tokens.is_multiple_of(CHUNK_TOKENS) && self.files.is_cancelled() {
                    self.is_abandoned = true;
                    return self.stack.clear();
                }
                let gap_start = lexer.offset();
                let Some(token) = lexer.next(&mut self.store) else { break None };
                if token.kind == Kind::Include {
                    break Some((token, lexer.next(&mut self.store)));
                }
                if token.kind == Kind::Paste && starts_directive(&lexer, gap_start) {
                    self.directives().obey(&mut lexer, &mut reading.conditions);
                    continue;
                }
                self.tokens += 1;
                if self.tokens > limits::TOKENS.max {
                    return self.abandon(limits::TOKENS.exceeded(token.span));
                }
                reading.open_braces += isize::from(token.kind == Kind::LBrace)
                    - isize::from(token.kind == Kind::RBrace);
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
            } else {
                self.directives().end_file(&reading.conditions);
                if reading.open_braces != 0 {
                    self.unbalanced.push((reading.file.id, reading.open_braces));
                }
            }
        }
    }

    fn directives(&mut self) -> Directives<'_, 'a> {
        Directives { macros: &mut self.macros, store: &mut self.store, arms: Arms::Chosen }
    }

    /// The first file that is to blame, if the braces of the whole input do not match. A block may
    /// well start in one file and end in another.
    pub fn unbalanced_file(&self) -> Option<FileId> {
        let total: isize = self.unbalanced.iter().map(|&(_, open_braces)| open_braces).sum();
        let mut files = self.unbalanced.iter();
        files.find(|(_, open_braces)| open_braces.signum() == total.signum()).map(|&(file, _)| file)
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
            _ => return self.lose_file(nameless_include(keyword.span)),
        };
        self.includes += 1;
        match self.files.include(self.store.chunk.texts[name.payload as usize], name.span) {
            Ok(file) => {
                self.files.sources.note_include(file.id, name.span);
                let source = self.files.sources.file(file.id);
                if source.kind() == FileKind::BuiltIn {
                    self.store.chunk.built_in.push(source.span(0..file.text.len()));
                }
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
            open_braces: 0,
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
}

pub(super) fn nameless_include(keyword: Span) -> Diagnostic {
    Diagnostic::new(&SYNTAX_ERROR, keyword, "`include` needs a file name")
        .label("expected a string after this")
        .help("write `include \"file.td\"`")
}

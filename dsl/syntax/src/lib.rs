//! From text to syntax trees. Nothing here knows about scheduling.
//!
//! `Reader` preprocesses and parses the input a `Chunk` of statements at a time, so that
//! evaluation can run beside it and no whole tree is ever in memory. `view` keeps one file whole,
//! comments included, for whatever works on its text.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

mod braces;
pub mod codes;
mod directives;
mod files;
#[cfg(feature = "format")]
pub mod format;
mod lexer;
mod parser;
mod preprocessor;
mod token;
pub mod view;

use std::io;

use bumpalo::Bump;
pub use directives::is_macro_name;
use files::Files;
use parser::Nodes;
use preprocessor::Preprocessor;
use schedgen_ast::{Chunk, EndOfInput};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::input::Input;
use schedgen_base::limits;
use schedgen_base::source::Sources;
use token::Token;
pub use token::{Kind, is_identifier};
use view::SyntaxView;

/// Large enough to hide the cost of building a parser, small enough to stay in the cache.
const CHUNK_TOKENS: usize = 4096;

/// A stage of reading, for running it alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Lexing,
    Parsing,
}

/// Reads `input` up to and including `stage`, and gives the problems met. Parsing deeply nested text
/// needs a few megabytes of stack.
pub fn read_only(input: &Input, stage: Stage) -> io::Result<(Sources, Vec<Diagnostic>)> {
    let arena = Bump::new();
    let mut reader = Reader::open(&arena, input, &[])?;
    let diagnostics = match stage {
        Stage::Lexing => {
            reader.preprocessor.run(|_| true);
            reader.preprocessor.take_chunk().diagnostics
        }
        Stage::Parsing => {
            std::iter::from_fn(|| reader.next_chunk()).flat_map(|chunk| chunk.diagnostics).collect()
        }
    };
    Ok((reader.finish().sources, diagnostics))
}

pub struct Reader<'a> {
    preprocessor: Preprocessor<'a>,
    tokens: Vec<Token>,
    symbols_sent: usize,
    errors: usize,
}

impl<'a> Reader<'a> {
    pub fn open(
        arena: &'a Bump,
        input: &'a Input,
        built_in_files: &'static [(&'static str, &'static str)],
    ) -> io::Result<Self> {
        let mut files = Files::new(input, built_in_files);
        let main = files.open_main(&input.main)?;
        let preprocessor = Preprocessor::new(arena, files, main, &input.defines);
        Ok(Reader { preprocessor, tokens: Vec::new(), symbols_sent: 0, errors: 0 })
    }

    pub fn next_chunk(&mut self) -> Option<Chunk<'a>> {
        if self.preprocessor.is_finished() && self.tokens.is_empty()
            || self.errors > limits::ERRORS.max
        {
            return None;
        }
        let mut depth = 0usize;
        let mut next_chunk_start = None;
        self.preprocessor.run(|token| {
            if depth == 0
                && self.tokens.len() >= CHUNK_TOKENS
                && token.kind.starts_statement()
                && matches!(self.tokens[self.tokens.len() - 1].kind, Kind::Semi | Kind::RBrace)
            {
                next_chunk_start = Some(token);
                return false;
            }
            match token.kind {
                Kind::LBrace => depth += 1,
                Kind::RBrace => depth = depth.saturating_sub(1),
                _ => {}
            }
            self.tokens.push(token);
            true
        });

        if self.preprocessor.is_abandoned {
            // They end in the middle of something, and may be very many.
            self.tokens.clear();
        }
        let mut chunk = self.preprocessor.take_chunk();
        let symbols = self.preprocessor.interner().texts();
        chunk.new_symbols = symbols[self.symbols_sent..].to_vec();
        self.symbols_sent = symbols.len();
        let parse = parser::parse(&self.tokens, Nodes::Dropped);
        chunk.diagnostics.extend(parse.explain(&self.tokens, symbols));
        chunk.tree = parse.tree;
        chunk.token_count = self.tokens.len();
        self.errors += chunk.diagnostics.len();
        self.tokens.clear();
        self.tokens.extend(next_chunk_start);
        Some(chunk)
    }

    pub fn finish(mut self) -> EndOfInput<'a> {
        // If errors have stopped the run early, a stray `}` further on may be their cause.
        self.preprocessor.run(|_| true);
        let unbalanced =
            self.preprocessor.unbalanced_file().filter(|_| !self.preprocessor.is_abandoned);
        let (sources, interner) = self.preprocessor.finish();
        let unmatched_brace =
            unbalanced.and_then(|file| braces::find_in(&SyntaxView::new(sources.file(file))));
        EndOfInput { sources, interner, unmatched_brace }
    }
}

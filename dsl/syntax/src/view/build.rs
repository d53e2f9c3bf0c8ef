//! Runs the lexer and the grammar over one file, and keeps what a batch run drops.

use std::cmp::Reverse;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread;

use bumpalo::Bump;
use rustc_hash::FxHashSet;
use schedgen_base::limits;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use super::{Faults, Node, NodeId, Piece, SyntaxView};
use crate::codes::SYNTAX_ERROR;
use crate::directives::{Arms, Directives, starts_directive};
use crate::lexer::{Lexer, Store, comment_length};
use crate::parser::{self, Nodes};
use crate::preprocessor::nameless_include;
use crate::token::{Kind, Token};

/// Room for the deepest nesting that the limits allow, at opt-level 0. Only what is used is mapped.
const STACK_BYTES: usize = 64 << 20;

/// Works on a thread of its own, so that the caller's stack size does not matter.
pub(super) fn build(text: Arc<str>, start: u32, arms: Arms) -> SyntaxView {
    let work = || build_here(text.clone(), start, arms);
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work) {
            Ok(worker) => worker.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}

fn build_here(text: Arc<str>, start: u32, arms: Arms) -> SyntaxView {
    let arena = Bump::new();
    let mut store = Store::new(&arena);
    let (mut pieces, mut tokens) = scan(Lexer::new(&text, start, false), &mut store, arms);
    let mut errors = std::mem::take(&mut store.chunk.diagnostics);
    let has_unclosed_token = errors.iter().any(|error| error.code.name == SYNTAX_ERROR.name);
    errors.extend(remove_includes(&mut tokens).map(nameless_include));

    let mut parse = parser::parse(&tokens, Nodes::Kept);
    errors.extend(parse.explain(&tokens, store.interner.texts()));
    errors.order_by_key(|error| error.primary.span.start);
    errors.truncate(limits::ERRORS.max);
    let misfits =
        || parse.mismatches.iter().filter(|mismatch| (mismatch.at as usize) < tokens.len());
    let faults = Faults {
        first_misfit: misfits().next().map(|mismatch| tokens[mismatch.at as usize].span),
        unclosed_records: misfits().filter(|mismatch| mismatch.ends_block()).count(),
        has_unclosed_token,
    };
    nest(&mut parse.nodes, &mut pieces);
    SyntaxView { text, start, pieces, nodes: parse.nodes, errors, faults }
}

fn scan(mut lexer: Lexer, store: &mut Store, arms: Arms) -> (Vec<Piece>, Vec<Token>) {
    let (mut pieces, mut tokens) = (Vec::new(), Vec::new());
    let (mut macros, mut conditions) = (FxHashSet::default(), Vec::new());
    // Up to here, the text has been split into pieces.
    let mut covered = 0;
    loop {
        let gap_start = lexer.offset();
        let token = lexer.next(store);
        // The errors past the limit are dropped, and the rest of the text still gets its pieces.
        store.chunk.diagnostics.truncate(limits::ERRORS.max);
        let length = token.map_or(0, |token| (token.span.end - token.span.start) as usize);
        let gap = lexer.read_since(covered);
        add_comments(&gap[..gap.len() - length], lexer.span(covered..covered).start, &mut pieces);
        covered = lexer.offset();
        let Some(token) = token else { break };
        if token.kind == Kind::Paste && starts_directive(&lexer, gap_start) {
            Directives { macros: &mut macros, store, arms }.obey(&mut lexer, &mut conditions);
            let mut directive = lexer.read_since(covered);
            if arms == Arms::All {
                directive = directive.split('/').next().unwrap_or_default();
            }
            covered += directive.trim_end().len();
            let span = token.span.to(lexer.span(covered..covered));
            pieces.push(Piece { kind: Kind::Directive, span, node: None });
        } else if tokens.len() == limits::TOKENS.max {
            store.report(limits::TOKENS.exceeded(token.span));
            return (pieces, Vec::new());
        } else {
            pieces.push(Piece { kind: token.kind, span: token.span, node: None });
            tokens.push(token);
        }
    }
    Directives { macros: &mut macros, store, arms }.end_file(&conditions);
    (pieces, tokens)
}

/// `gap` is text that the lexer has skipped. It starts at `start` among all files.
fn add_comments(gap: &str, start: u32, pieces: &mut Vec<Piece>) {
    let mut rest = gap;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n']);
        let line =
            || rest.split(['\n', '\r']).next().unwrap_or_default().trim_end_matches([' ', '\t']);
        let (kind, length) = match (rest.strip_prefix("/*"), rest.chars().next()) {
            (_, None) => return,
            (Some(inside), _) => {
                (Kind::Comment, 2 + comment_length(inside).unwrap_or(inside.len()))
            }
            _ if rest.starts_with("//") => (Kind::Comment, line().len()),
            // In a directive, text can follow a comment.
            (_, Some(other)) if other.is_ascii() => {
                (Kind::Directive, rest.find([' ', '\t', '\r', '\n']).unwrap_or(rest.len()))
            }
            (_, Some(stray_blank)) => (Kind::Invalid, stray_blank.len_utf8()),
        };
        let start = start + (gap.len() - rest.len()) as u32;
        pieces.push(Piece { kind, span: Span { start, end: start + length as u32 }, node: None });
        rest = &rest[length..];
    }
}

/// The grammar never sees an `include`. Gives the places of those that name no file.
fn remove_includes(tokens: &mut Vec<Token>) -> impl Iterator<Item = Span> + use<> {
    let (mut nameless, mut follows_include) = (Vec::new(), false);
    tokens.retain(|token| {
        let is_name = std::mem::replace(&mut follows_include, token.kind == Kind::Include)
            && token.kind == Kind::Text;
        if is_name {
            nameless.pop();
        } else if follows_include {
            nameless.push(token.span);
        }
        !is_name && !follows_include
    });
    nameless.into_iter().take(limits::ERRORS.max)
}

/// Orders the nodes, and gives each node and each piece its parent.
fn nest(nodes: &mut [Node], pieces: &mut [Piece]) {
    // Of two with one span, the outer was finished later.
    nodes.reverse();
    nodes.order_by_key(|node| (node.span.start, Reverse(node.span.end)));
    let (mut innermost, mut next) = (None::<NodeId>, 0);
    for piece in pieces {
        while let Some(ended) =
            innermost.filter(|id| nodes[id.index()].span.end <= piece.span.start)
        {
            innermost = nodes[ended.index()].parent;
        }
        while nodes.get(next).is_some_and(|node| node.span.start <= piece.span.start) {
            nodes[next].parent = innermost.replace(NodeId(next as u32));
            next += 1;
        }
        piece.node = innermost;
    }
}

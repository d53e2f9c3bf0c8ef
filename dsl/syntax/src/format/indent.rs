//! Moves whole lines: statements to their depth, and other lines along with their statement.

use super::page::Page;
use crate::token::Kind;
use crate::view::{NodeId, NodeKind};

const STEP: usize = 2;
/// A comment that is set in this much further than its statement is the heading of a column.
const HEADING_INDENT: usize = 12;

/// Where a node goes.
#[derive(Clone, Copy, Default)]
struct Place {
    /// Of a block, that of its entries. Of a value, that of its statement or item.
    indent: usize,
    /// It is, or lies in, a block whose entries are lined up after the `{`. Their lines continue
    /// the statement that has the block.
    is_hanging: bool,
}

enum Role {
    Indented(usize),
    Continuation { least_indent: usize },
}

pub(super) fn indent(page: &mut Page) {
    let places = places(page);
    let mut roles: Vec<_> = (0..page.lines.len()).map(|line| role(page, &places, line)).collect();
    place_comments(page, &places, &mut roles);
    // The lines that a continuation may hang from, each as its old indent and its new.
    let mut leaders: Vec<(usize, usize)> = Vec::new();
    for (line, role) in roles.into_iter().enumerate() {
        let (old, words) = (page.indent(line), page.lines[line].words.clone());
        page.lines[line].is_continuation = matches!(role, Role::Continuation { .. });
        if page.words[words.start].is_pinned {
            continue;
        }
        let new = match role {
            Role::Indented(indent) => {
                leaders.clear();
                indent
            }
            Role::Continuation { least_indent } => {
                while leaders.len() > 1 && leaders.pop_if(|leader| leader.0 > old).is_some() {}
                let (leader_old, leader_new) = leaders.last().copied().unwrap_or_default();
                (old + leader_new).saturating_sub(leader_old).max(least_indent)
            }
        };
        leaders.push((old, new));
        for word in &mut page.words[words] {
            word.column = word.column - old + new;
        }
    }
}

fn first_word(page: &Page, node: usize) -> usize {
    page.words.partition_point(|word| word.piece.span.start < page.view.nodes[node].span.start)
}

/// By node.
fn places(page: &Page) -> Vec<Place> {
    let nodes = &page.view.nodes;
    let mut entries = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        if let (NodeKind::Statement | NodeKind::Item, Some(parent)) = (node.kind, node.parent) {
            entries[parent.index()].push(first_word(page, index));
        }
    }
    let old_indent = |node: usize| page.indent(page.words[first_word(page, node)].line);
    let mut places: Vec<Place> = Vec::with_capacity(nodes.len());
    for (index, node) in nodes.iter().enumerate() {
        let Some(parent) = node.parent.map(NodeId::index) else {
            places.push(Place::default());
            continue;
        };
        let (outer, first) = (places[parent], first_word(page, index));
        let deeper = Place { indent: outer.indent + STEP, ..outer };
        places.push(match (node.kind, nodes[parent].kind) {
            _ if outer.is_hanging => outer,
            (NodeKind::Block, _) if is_hanging(page, &entries[index], old_indent(parent)) => {
                Place { is_hanging: true, ..outer }
            }
            (NodeKind::Block, _) => {
                // Such a block can hold a whole file.
                let keyword = page.words[first_word(page, parent)].piece.kind;
                let may_be_flush = matches!(keyword, Kind::Let | Kind::Defset) && outer.indent == 0;
                if may_be_flush && is_flush(page, &entries[index], old_indent(parent)) {
                    outer
                } else {
                    deeper
                }
            }
            // After `in`, `then` or `else`, the author chooses whether to indent one statement.
            (NodeKind::Statement, NodeKind::Statement) => {
                let is_set_in = page.starts_line(first) && old_indent(index) > old_indent(parent);
                if is_set_in { deeper } else { outer }
            }
            // As in `let A = 1 in { def B {`, where the line has one indent for both blocks.
            (NodeKind::Statement, _)
                if page.words[first].line == page.words[first_word(page, parent)].line =>
            {
                nodes[parent].parent.map_or(outer, |owner| places[owner.index()])
            }
            _ => outer,
        });
    }
    places
}

/// Whether the first entry follows the `{`, and the next to start a line stands nearer to it than to
/// the statement that holds them.
fn is_hanging(page: &Page, entries: &[usize], outer_indent: usize) -> bool {
    let [first, others @ ..] = entries else { return false };
    let below = others.iter().find(|&&entry| page.starts_line(entry));
    page.words[first - 1].piece.kind == Kind::LBrace
        && !page.starts_line(*first)
        && below.is_some_and(|&below| {
            2 * page.words[below].column > page.words[*first].column + outer_indent + STEP
        })
}

/// Whether most entries are set in no further than the statement that holds them.
fn is_flush(page: &Page, entries: &[usize], outer_indent: usize) -> bool {
    let starting = || entries.iter().filter(|&&entry| page.starts_line(entry));
    2 * starting().filter(|&&entry| page.words[entry].column <= outer_indent).count()
        > starting().count()
}

fn role(page: &Page, places: &[Place], line: usize) -> Role {
    role_of_word(page, places, page.lines[line].words.start)
}

/// The role of a line that would start with this word.
fn role_of_word(page: &Page, places: &[Place], word: usize) -> Role {
    let (view, piece) = (page.view, &page.words[word].piece);
    let Some(id) = piece.node else { return Role::Indented(0) };
    let (node, place) = (view.node(id), places[id.index()]);
    if view.is_block_brace(piece)
        && let Some(owner) = node.parent.map(|owner| places[owner.index()])
        && !owner.is_hanging
    {
        // A body that fits on a line of its own is one more part of its statement.
        let last = &page.words[page.lines[page.words[word].line].words.end - 1].piece;
        let is_one_line = piece.kind == Kind::LBrace && last.span.end >= node.span.end;
        return if is_one_line {
            Role::Continuation { least_indent: owner.indent }
        } else {
            Role::Indented(owner.indent)
        };
    }
    let is_entry = matches!(node.kind, NodeKind::Statement | NodeKind::Item)
        && node.span.start == piece.span.start;
    match piece.kind {
        _ if place.is_hanging => Role::Continuation { least_indent: place.indent },
        _ if is_entry || node.kind == NodeKind::Block => Role::Indented(place.indent),
        Kind::Else => Role::Indented(place.indent),
        Kind::RParen
        | Kind::RBracket
        | Kind::Greater
        | Kind::RBrace
        | Kind::Semi
        | Kind::In
        | Kind::Comment => Role::Continuation { least_indent: place.indent },
        _ => Role::Continuation { least_indent: place.indent + STEP },
    }
}

/// A comment goes with the statement below it, unless it continues a comment that trails a line.
fn place_comments(page: &Page, places: &[Place], roles: &mut [Role]) {
    let is_comment = |word: usize| page.words[word].piece.kind == Kind::Comment;
    let (mut trailing_column, mut next_token) = (None, 0);
    for (line, role) in roles.iter_mut().enumerate() {
        let (words, indent) = (&page.lines[line].words, page.indent(line));
        if !is_comment(words.start) {
            trailing_column = is_comment(words.end - 1).then(|| page.words[words.end - 1].column);
            continue;
        }
        if trailing_column == Some(indent) {
            *role = Role::Continuation { least_indent: 0 };
            continue;
        }
        trailing_column = None;
        next_token = next_token.max(words.start);
        while page.words.get(next_token).is_some_and(|word| !word.piece.is_token()) {
            next_token += 1;
        }
        if let Some(next) =
            page.words.get(next_token).filter(|next| next.piece.kind != Kind::RBrace)
            && let Role::Indented(new) = role_of_word(page, places, next_token)
        {
            let further = indent.saturating_sub(page.indent(next.line));
            *role = Role::Indented(if further >= HEADING_INDENT { new + further } else { new });
        }
    }
}

//! Definitions, references and symbols.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_base::source::Span;
use schedgen_dsl::survey::{Referent, Survey};
use schedgen_syntax::Kind;
use schedgen_syntax::view::NodeKind;
use serde_json::{Value as Json, json};

use crate::names::Cursor;
use crate::protocol::Range;
use crate::workspace::{Workspace, whole};

const MOST_FOUND: usize = 200;

// The protocol's kinds of symbol.
const CLASS: u8 = 5;
const FUNCTION: u8 = 12;
const VARIABLE: u8 = 13;
const OBJECT: u8 = 19;

pub fn definitions(workspace: &Workspace, cursor: &Cursor) -> Json {
    let (mut names, mut inner) = (BTreeSet::new(), BTreeSet::new());
    for referent in cursor.referents() {
        names.extend(cursor.definition(referent));
        // The `def` inside a multiclass has the rest of the name.
        if let Referent::Def(def) = referent {
            inner.insert(cursor.written_name(cursor.survey.defs[def].span));
        }
    }
    locations(workspace, cursor.survey, names.iter().chain(inner.difference(&names)))
}

pub fn references(workspace: &Workspace, cursor: &Cursor, with_definitions: bool) -> Json {
    let referents = BTreeSet::from_iter(cursor.referents());
    let definitions: BTreeSet<_> =
        referents.iter().filter_map(|&referent| cursor.definition(referent)).collect();
    let mentions =
        cursor.survey.mentions.iter().filter(|mention| referents.contains(&mention.referent));
    let mut spans: BTreeSet<_> =
        mentions.map(|mention| mention.span).filter(|span| !definitions.contains(span)).collect();
    if with_definitions {
        spans.extend(definitions);
    }
    locations(workspace, cursor.survey, spans.iter())
}

fn locations<'s>(
    workspace: &Workspace,
    survey: &Survey,
    spans: impl Iterator<Item = &'s Span>,
) -> Json {
    json!(spans.filter_map(|&span| workspace.location(&survey.sources, span)).collect::<Vec<_>>())
}

/// The file's named statements. Under each are the defs whose names it builds.
pub fn symbols(cursor: &Cursor) -> Json {
    let (view, file) = (cursor.views.at(cursor.place), cursor.file);
    let mut built = BTreeMap::<_, Vec<_>>::new();
    for def in cursor.survey.defs.iter().filter(|def| whole(file).contains(def.statement)) {
        built.entry(def.statement.start).or_default().extend(def.name.as_deref());
    }
    let mut symbols = Vec::new();
    for statement in view.nodes.iter().filter(|node| node.kind == NodeKind::Statement) {
        let head = view.head_at(statement.span.start).unwrap_or(statement.span);
        let tokens: Vec<_> = view.tokens_in(head).collect();
        let (kind, name) = match tokens[..] {
            [keyword, name, ..] if keyword.kind == Kind::Class => (CLASS, name.span),
            [keyword, name, ..] if keyword.kind == Kind::Multiclass => (FUNCTION, name.span),
            [keyword, name, ..] if matches!(keyword.kind, Kind::Defvar | Kind::Deftype) => {
                (VARIABLE, name.span)
            }
            [keyword, .., name, _] if keyword.kind == Kind::Defset => (VARIABLE, name.span),
            [keyword, name, ..]
                if matches!(keyword.kind, Kind::Def | Kind::Defm) && name.kind != Kind::Colon =>
            {
                (OBJECT, cursor.written_name(head))
            }
            _ => continue,
        };
        let (range, selection) = (Range::of(file, statement.span), Range::of(file, name));
        let symbol = |name: &str| json!({ "name": name, "kind": kind, "range": range, "selectionRange": selection });
        let children = built
            .get(&head.start)
            .into_iter()
            .flatten()
            .filter(|&&child| !child.is_empty() && child != view.text(name));
        let mut parent = symbol(view.text(name));
        parent["children"] = children.map(|child| symbol(child)).collect();
        symbols.push(parent);
    }
    symbols.into()
}

/// The classes and defs with `query` in their names, in any case.
pub fn search<'s>(
    workspace: &Workspace,
    surveys: impl Iterator<Item = &'s Survey>,
    query: &str,
) -> Json {
    let query = &query.to_ascii_lowercase();
    let found = surveys.flat_map(|survey| {
        let classes = survey.classes.iter().map(|class| (&class.name, CLASS, class.span));
        let defs = survey.defs.iter().filter_map(|def| Some((def.name.as_ref()?, OBJECT, def.statement)));
        let matching = classes.chain(defs).filter(|(name, ..)| name.to_ascii_lowercase().contains(query));
        matching.filter_map(|(name, kind, span)| {
            Some(json!({ "name": name, "kind": kind, "location": workspace.location(&survey.sources, span)? }))
        })
    });
    found.take(MOST_FOUND).collect()
}

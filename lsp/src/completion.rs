//! Completes names. The text is half-typed, so the place is judged by the tokens before it.

use std::collections::BTreeSet;
use std::path::Path;

use schedgen_base::ids::DefId;
use schedgen_base::source::{SourceFile, Span};
use schedgen_dsl::survey::{Referent, Role, Survey};
use schedgen_syntax::Kind;
use schedgen_syntax::view::{Piece, SyntaxView};
use serde_json::{Value as Json, json};

use crate::hover::models_of;
use crate::protocol::Position;
use crate::workspace::file_among;

const MOST_ITEMS: usize = 200;

// The protocol's kinds of item.
const FUNCTION: u8 = 3;
const FIELD: u8 = 5;
const CLASS: u8 = 7;
const VALUE: u8 = 12;

enum Wanted {
    Field,
    Class,
    Multiclass,
    Opcode,
    Value,
}

/// `file` has today's text, and `survey` may be of an older one.
pub fn complete(survey: &Survey, path: &Path, file: &SourceFile, position: Position) -> Json {
    let (view, place) = (SyntaxView::new(file), position.span_in(file));
    let started = view.pieces.partition_point(|piece| piece.span.start < place.start);
    let mut before = &view.pieces[..started];
    let mut prefix = String::new();
    match before.split_last().filter(|(last, _)| place.start <= last.span.end) {
        Some((last, _))
            if matches!(last.kind, Kind::Comment | Kind::Text | Kind::CodeText | Kind::Invalid) =>
        {
            return json!([]);
        }
        Some((last, earlier)) if last.kind == Kind::Ident || last.kind.is_keyword() => {
            prefix =
                view.text(Span { start: last.span.start, end: place.start }).to_ascii_lowercase();
            before = earlier;
        }
        _ => {}
    }
    let tokens: Vec<_> = before.iter().filter(|piece| piece.is_token()).collect();
    let classes = || survey.classes.iter().map(|class| (&*class.name, CLASS));
    let defs = |is_wanted: &dyn Fn(&Role, Option<DefId>) -> bool| -> Vec<_> {
        let defs = survey.defs.iter().filter(|def| is_wanted(&def.role, def.model));
        defs.filter_map(|def| Some((def.name.as_deref()?, VALUE))).collect()
    };
    let names: Vec<(&str, u8)> = match wanted(&view, &tokens) {
        Wanted::Field => fields(survey, &view, &tokens).map(|name| (name, FIELD)).collect(),
        Wanted::Class => classes().collect(),
        Wanted::Multiclass => {
            let declared = survey
                .mentions
                .iter()
                .filter(|mention| mention.referent == Referent::Multiclass(mention.span));
            declared.map(|mention| (survey.sources.text(mention.span), FUNCTION)).collect()
        }
        Wanted::Opcode => defs(&|role, _| matches!(role, Role::Opcode { .. })),
        Wanted::Value => {
            let models = models_at(survey, path, &view, place);
            let is_visible = |model: Option<DefId>| {
                models.is_empty() || model.is_none_or(|model| models.contains(&model))
            };
            // Of the tens of thousands of other defs, only those that are asked for by name.
            let mut names = defs(&|role, model| {
                is_visible(model)
                    && (matches!(role, Role::ReadWrite | Role::Resource | Role::Model)
                        || !prefix.is_empty())
            });
            names.extend(classes().filter(|_| !prefix.is_empty()));
            names
        }
    };
    let starts_alike = |name: &str| {
        name.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(&prefix))
    };
    let names: BTreeSet<_> = names.into_iter().filter(|(name, _)| starts_alike(name)).collect();
    let items: Vec<_> = names
        .iter()
        .take(MOST_ITEMS)
        .map(|(name, kind)| json!({ "label": name, "kind": kind }))
        .collect();
    json!({ "isIncomplete": names.len() > MOST_ITEMS || prefix.is_empty(), "items": items })
}

fn wanted(view: &SyntaxView, tokens: &[&Piece]) -> Wanted {
    let Some(last) = tokens.last() else { return Wanted::Class };
    if matches!(last.kind, Kind::Let | Kind::Dot) {
        return Wanted::Field;
    }
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().rev() {
        let follows_mark = matches!(last.kind, Kind::Colon | Kind::Comma);
        match token.kind {
            Kind::RParen | Kind::RBracket | Kind::Greater => depth += 1,
            Kind::LParen | Kind::LBracket | Kind::Less if depth > 0 => depth -= 1,
            Kind::LParen
                if tokens
                    .get(index + 1)
                    .is_some_and(|operator| view.text(operator.span) == "instrs") =>
            {
                return Wanted::Opcode;
            }
            Kind::LParen | Kind::LBracket | Kind::Less | Kind::Semi | Kind::LBrace => break,
            Kind::Def | Kind::Class if follows_mark => return Wanted::Class,
            Kind::Defm | Kind::Multiclass if follows_mark => return Wanted::Multiclass,
            Kind::Let if follows_mark => return Wanted::Field,
            _ => {}
        }
    }
    Wanted::Value
}

/// Inside a body, those of the record's parents. Elsewhere, or if it has none, those of any class.
fn fields<'s>(
    survey: &'s Survey,
    view: &SyntaxView,
    tokens: &[&Piece],
) -> impl Iterator<Item = &'s str> + use<'s> {
    let start =
        tokens.iter().rposition(|token| matches!(token.kind, Kind::Def | Kind::Defm | Kind::Class));
    let record = &tokens[start.unwrap_or(tokens.len())..];
    let count = |kind| record.iter().filter(|token| token.kind == kind).count();
    let is_in_body = count(Kind::LBrace) > count(Kind::RBrace)
        && record.last().is_some_and(|last| last.kind != Kind::Dot);
    let head = record.iter().take_while(|token| is_in_body && token.kind != Kind::LBrace);
    let names: Vec<_> = head.map(|token| view.text(token.span)).collect();
    let mut classes: Vec<_> =
        survey.classes.iter().filter(|class| names.contains(&&*class.name)).collect();
    if classes.is_empty() {
        classes = survey.classes.iter().collect();
    }
    classes.into_iter().flat_map(|class| class.fields.iter().map(String::as_str))
}

/// The model of the `let SchedModel` around `place` and its bases, or else the file's models.
fn models_at(survey: &Survey, path: &Path, view: &SyntaxView, place: Span) -> BTreeSet<DefId> {
    let heads = view
        .nodes_at(place.start.saturating_sub(1))
        .filter_map(|(_, node)| view.head_at(node.span.start));
    let named = heads.filter_map(|head| {
        let words = view.tokens_in(head).map(|token| view.text(token.span));
        words.skip_while(|&word| word != "SchedModel").nth(2)
    });
    let find = |name| survey.defs.enumerate().find(|(_, def)| def.name.as_deref() == Some(name));
    let mut models = match named.filter_map(find).next() {
        Some((model, _)) => BTreeSet::from([model]),
        None => file_among(&survey.sources, path)
            .map(|file| models_of(survey, file))
            .unwrap_or_default(),
    };
    for model in survey.target.iter().flat_map(|target| &target.models) {
        if models.contains(&model.def) {
            models.extend(model.bases.iter().map(|base| base.def));
        }
    }
    models
}

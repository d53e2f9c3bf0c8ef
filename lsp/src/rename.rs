//! Renames what one identifier defines, and refuses if that could change the model's meaning.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use schedgen_base::input::Input;
use schedgen_base::provider::identity;
use schedgen_base::source::Span;
use schedgen_dsl::survey::{Referent, Role, Survey, survey};
use schedgen_syntax::{Kind, is_identifier};
use serde_json::{Value as Json, json};

use crate::names::{Cursor, name_of};
use crate::workspace::{Workspace, whole};

type Edits = BTreeMap<Span, String>;

pub fn rename(workspace: &Workspace, cursor: &Cursor, new_name: &str) -> Result<Json, String> {
    let (survey, sources) = (cursor.survey, &cursor.survey.sources);
    if !is_identifier(new_name) {
        return Err(format!("`{new_name}` is not a name"));
    }
    if survey.errors > 0 {
        return Err("mend the errors first: they may hide uses of the name".into());
    }
    let (definition, names) = new_names(cursor, new_name)?;
    let mut edits = Edits::from([definition.clone()]);
    let mut lookup = None;
    for mention in &survey.mentions {
        let Some((old, new)) = names.get(&mention.referent) else { continue };
        if mention.is_lookup {
            // It follows the new name if it is built from `NAME`. Trying it out will tell.
            lookup = Some(format!(
                "`{old}` is looked up by a computed name at {}",
                place(survey, mention.span)
            ));
            continue;
        }
        if cursor.mentions_at(mention.span).len() > 1 {
            return Err(format!("`{old}` means several things at {}", place(survey, mention.span)));
        }
        edits.insert(mention.span, new.clone());
    }
    if let Some(&span) = edits.keys().find(|&&span| sources.file_of(span).is_library()) {
        return Err(format!("the name is part of a library: {}", place(survey, span)));
    }
    for (&referent, (old, new)) in &names {
        refuse_strays(cursor, referent, [old, new], &edits)?;
    }
    let home = identity(sources.file_of(definition.0).path());
    let own_root = identity(sources.files()[0].path());
    let roots = workspace.roots_of(&home).map_err(|error| error.to_string())?;
    let [root] = &roots[..] else { return Err("several models include its file".into()) };
    if identity(schedgen_authoring::project::main_path(root)) != own_root {
        return Err("it belongs to another model, which others may use too".into());
    }
    try_out(workspace, survey, root, &edits).map_err(|reason| lookup.unwrap_or(reason))?;
    Ok(
        json!({ "changes": workspace.changes(sources, edits.iter().map(|(&span, new)| (span, &**new))) }),
    )
}

/// The old name and the new of each thing that is renamed.
type Names = BTreeMap<Referent, (String, String)>;

/// Also gives the edit of the defining identifier. That of a `defm` starts the names of many defs.
fn new_names(cursor: &Cursor, new_name: &str) -> Result<((Span, String), Names), String> {
    let survey = cursor.survey;
    let nothing = "there is nothing here that can be renamed";
    let (word, referents) = (cursor.word().ok_or(nothing)?, cursor.referents());
    let first = *referents.first().filter(|_| word.kind == Kind::Ident).ok_or(nothing)?;
    let definition = cursor.definition(first).ok_or(nothing)?;
    let old_start = survey.sources.text(definition);
    let built = || format!("the name is built from parts at {}", place(survey, definition));
    let suffix = survey
        .sources
        .text(word.span)
        .strip_prefix(old_start)
        .filter(|_| is_identifier(old_start))
        .ok_or_else(built)?;
    let new_start = new_name.strip_suffix(suffix).filter(|start| is_identifier(start));
    let new_start = new_start
        .ok_or(format!("a multiclass adds `{suffix}`, so the new name must end in that"))?;

    let mut names = Names::new();
    if let Referent::Def(_) = first {
        for def in cursor.defs_named_at(definition) {
            let old = name_of(survey, def);
            if matches!(survey.defs[def].role, Role::Opcode { .. }) && !survey.patterns.is_empty() {
                return Err(format!("`{old}` is an opcode, and patterns match opcodes by name"));
            }
            let new = format!("{new_start}{}", old.strip_prefix(old_start).ok_or_else(built)?);
            names.insert(Referent::Def(def), (old.into(), new));
        }
    } else {
        names.insert(first, (old_start.into(), new_start.into()));
    }
    Ok(((definition, new_start.into()), names))
}

/// Fails if the old name is also written where its meaning is not known, as under a false `#ifdef`
/// or in a field's second declaration, or if the new name is in use.
fn refuse_strays(
    cursor: &Cursor,
    referent: Referent,
    [old, new]: [&String; 2],
    edits: &Edits,
) -> Result<(), String> {
    let sources = &cursor.survey.sources;
    let local_scope = match referent {
        Referent::Variable(span) => {
            cursor.views.at(span).nodes_at(span.start).last().map(|(_, outermost)| outermost.span)
        }
        _ => None,
    };
    let local_scope = local_scope.filter(|&scope| {
        !sources.text(scope).starts_with("defvar") && !sources.text(scope).starts_with("defset")
    });
    let files = sources
        .files()
        .iter()
        .filter(|file| file.text().contains(old) || file.text().contains(new));
    for scope in local_scope.map_or_else(|| files.map(whole).collect(), |scope| vec![scope]) {
        let view = cursor.views.at(scope);
        for token in view.tokens_in(scope).filter(|token| !edits.contains_key(&token.span)) {
            let is_another = cursor.mentions_at(token.span).iter().any(|mention| {
                !matches!((mention.referent, referent), (Referent::Field(_), Referent::Field(_)))
            });
            match view.text(token.span) {
                text if text == new => {
                    return Err(format!(
                        "`{new}` is in use at {}",
                        place(cursor.survey, token.span)
                    ));
                }
                text if text == old && !is_another => {
                    return Err(format!(
                        "`{old}` at {} may or may not mean the same",
                        place(cursor.survey, token.span)
                    ));
                }
                _ => {}
            }
        }
    }
    Ok(())
}

/// Compiles the renamed text, which must have no errors, and as many defs and uses of each kind.
fn try_out(workspace: &Workspace, old: &Survey, root: &Input, edits: &Edits) -> Result<(), String> {
    let mut overlay = workspace.overlay();
    for id in edits.keys().map(|&span| old.sources.file_id(span)).collect::<BTreeSet<_>>() {
        let file = old.sources.file(id);
        let mut text = file.text().to_string();
        for (&span, new) in edits.iter().rev().filter(|&(&span, _)| whole(file).contains(span)) {
            text.replace_range(file.range(span), new);
        }
        overlay.insert(file.path(), text.into());
    }
    let new = survey(&Input { files: Arc::new(overlay), ..root.clone() })
        .map_err(|error| error.to_string())?;
    let shape = |survey: &Survey| {
        let kinds: Vec<_> = survey
            .mentions
            .iter()
            .map(|mention| std::mem::discriminant(&mention.referent))
            .collect();
        (survey.errors, survey.defs.len(), kinds)
    };
    if shape(old) != shape(&new) {
        return Err("the model would mean something else with the new name".into());
    }
    Ok(())
}

fn place(survey: &Survey, span: Span) -> String {
    let file = survey.sources.file_of(span).path().file_name().unwrap_or_default();
    format!("{}:{}", file.display(), survey.sources.positions(span).start.line)
}

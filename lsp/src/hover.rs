//! What the server says about a name or a set of opcodes.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_authoring::Work;
use schedgen_authoring::sheet::{Sheet, Status};
use schedgen_authoring::words::{clip, count, decimal, join, some_of};
use schedgen_base::ids::DefId;
use schedgen_base::source::{SourceFile, Span};
use schedgen_codegen::internal::OwnedTables;
use schedgen_dsl::survey::{Referent, Role, Survey};
use schedgen_model::{ModelId, StatedCost, Target};
use schedgen_syntax::Kind;
use serde_json::{Value as Json, json};

use crate::names::{Cursor, name_of};
use crate::protocol::Range;
use crate::workspace::whole;

const OPCODES_SHOWN: usize = 100;
/// In a file that belongs to no model.
const MODELS_SHOWN: usize = 4;
const LONGEST_DECLARATION: usize = 600;

pub fn hover(cursor: &Cursor) -> Option<Json> {
    let (survey, word) = (cursor.survey, cursor.word()?);
    let pattern = survey.sources.text(word.span).trim_matches('"').replace(r"\\", r"\");
    let in_set = || survey.sets.iter().filter(|set| set.span.contains(word.span));
    let is_operator = survey
        .sources
        .text(Span { start: word.span.start.saturating_sub(1), ..word.span })
        .starts_with('(');
    let parts = match (survey.patterns.get(&pattern), &cursor.referents()[..]) {
        (Some(opcodes), _) if word.kind == Kind::Text => {
            vec![list(survey, "Matches", opcodes.iter().copied().collect())]
        }
        _ if (is_operator || word.kind == Kind::Text) && in_set().next().is_some() => {
            vec![list(
                survey,
                "The set has",
                in_set().flat_map(|set| set.opcodes.iter().copied()).collect(),
            )]
        }
        (_, []) => return None,
        (_, &[referent]) => describe(cursor, referent),
        (_, referents) => {
            let defs = referents.iter().filter_map(|referent| match referent {
                Referent::Def(def) => Some(name_of(survey, *def)),
                _ => None,
            });
            [describe(cursor, referents[0]).swap_remove(0), some_of(defs, OPCODES_SHOWN)].into()
        }
    };
    // As plain text, nothing that the model says can become a link or an image.
    let text = join(parts.iter().filter(|part| !part.is_empty()), "\n\n");
    Some(
        json!({ "contents": { "kind": "plaintext", "value": text }, "range": Range::of(cursor.file, word.span) }),
    )
}

fn list(survey: &Survey, verb: &str, opcodes: BTreeSet<DefId>) -> String {
    let names: BTreeSet<_> = opcodes.iter().map(|&opcode| name_of(survey, opcode)).collect();
    let text =
        format!("{verb} {}: {}", count(names.len(), "opcode"), some_of(names, OPCODES_SHOWN));
    text.trim_end_matches([':', ' ']).into()
}

/// The declaration comes first.
fn describe(cursor: &Cursor, referent: Referent) -> Vec<String> {
    let mut parts =
        vec![cursor.definition(referent).map(|name| declaration(cursor, name)).unwrap_or_default()];
    let Referent::Def(def) = referent else { return parts };
    match &cursor.survey.defs[def].role {
        Role::Opcode { asm_string } => {
            parts.push(asm_string.replace('\t', " "));
            parts.extend(timings(cursor, def));
        }
        Role::ReadWrite => {
            parts.extend([costs(cursor, def).unwrap_or_default(), users(cursor, def)])
        }
        _ => {}
    }
    parts
}

/// The field or the head that declares `name`, under the comments that stand above it or after it.
fn declaration(cursor: &Cursor, name: Span) -> String {
    let view = cursor.views.at(name);
    let span = view.item_at(name.start).or(view.head_at(name.start)).unwrap_or(name);
    let line_breaks = |piece: usize| view.space_before(piece).matches('\n').count();
    let is_comment =
        |piece: usize| view.pieces.get(piece).is_some_and(|piece| piece.kind == Kind::Comment);
    let first = view.pieces.partition_point(|piece| piece.span.start < span.start);
    let above = (0..first).rev().take_while(|&piece| {
        is_comment(piece) && line_breaks(piece + 1) < 2 && (piece == 0 || line_breaks(piece) > 0)
    });
    let mut comments: Vec<_> = above.collect();
    comments.reverse();
    let last = view.pieces.partition_point(|piece| piece.span.start < span.end);
    comments.extend(
        (last..last + 2)
            .take_while(|&piece| piece < view.pieces.len() && line_breaks(piece) == 0)
            .find(|&piece| is_comment(piece)),
    );
    let text: String = view.without_layout(span).take(LONGEST_DECLARATION + 1).collect();
    let comments = comments.into_iter().map(|piece| view.text(view.pieces[piece].span).to_owned());
    join(comments.chain([clip(&text, LONGEST_DECLARATION)]), "\n")
}

/// The models that the file has a part in, or else the first few.
fn models(cursor: &Cursor, target: &Target) -> Vec<ModelId> {
    let own = models_of(cursor.survey, cursor.file);
    let is_own = |&id: &ModelId| own.is_empty() || own.contains(&target.models[id].def);
    target.models.ids().filter(is_own).take(MODELS_SHOWN.max(own.len())).collect()
}

pub fn models_of(survey: &Survey, file: &SourceFile) -> BTreeSet<DefId> {
    let defs = survey.defs.enumerate().filter(|(_, def)| whole(file).contains(def.statement));
    defs.filter_map(|(id, def)| if def.role == Role::Model { Some(id) } else { def.model })
        .collect()
}

fn timings(cursor: &Cursor, def: DefId) -> Option<String> {
    let Some(target) = cursor.survey.target.as_ref().filter(|_| cursor.survey.errors == 0) else {
        return Some("Its timing is shown once the model has no errors.".into());
    };
    let (opcode, _) = target.opcodes.enumerate().find(|(_, opcode)| opcode.def == def)?;
    let (tables, mut lines) = (OwnedTables::new(target).ok()?, Vec::new());
    for model in models(cursor, target) {
        let sheet = Sheet::new(target, &tables, model, None, &Work::default()).ok()?;
        let schedule = sheet.schedule(opcode);
        for case in &schedule.cases {
            let figures = [
                case.latency.map(|latency| format!("latency {latency}")),
                case.micro_ops.map(|micro_ops| count(micro_ops, "micro-op")),
                case.throughput.map(|cycles| format!("reciprocal throughput {}", decimal(cycles))),
                Some(schedule.describe_resources(case)).filter(|resources| !resources.is_empty()),
            ];
            let figures = if case.status == Status::Modelled {
                join(figures.iter().flatten(), ", ")
            } else {
                case.status.to_string()
            };
            let guard =
                if schedule.cases.len() > 1 { format!(", {}", case.guard) } else { String::new() };
            lines.push(format!("{}{guard}: {figures}", target.models[model].name));
        }
    }
    Some(lines.join("\n"))
}

/// What a write or a read states itself, and what this file's models state for it.
fn costs(cursor: &Cursor, def: DefId) -> Option<String> {
    let (survey, target) = (cursor.survey, cursor.survey.target.as_ref()?);
    let provenance = target.provenance.as_ref()?;
    let mut shown = BTreeSet::new();
    for model in models(cursor, target).into_iter().map(|id| &target.models[id]) {
        shown.extend(model.bases.iter().map(|base| base.def).chain([model.def]));
    }
    let model_of = |cost: DefId| survey.defs.get(cost.index()).and_then(|cost| cost.model);
    let others = provenance.costs_of.get(&def).into_iter().flatten();
    let others = others.filter(|&&cost| model_of(cost).is_some_and(|model| shown.contains(&model)));
    let lines = [&def].into_iter().chain(others).filter_map(|&cost| {
        let figures = match provenance.stated_costs.get(&cost)? {
            StatedCost::Unsupported => "unsupported".into(),
            StatedCost::Read(read) => format!("advance {}", read.cycles),
            StatedCost::Write(write) => {
                let resources = write.resources.iter().map(|used| {
                    format!(
                        ", {} for {}",
                        name_of(survey, used.resource),
                        count(used.release - used.acquire, "cycle")
                    )
                });
                format!(
                    "latency {}, {}{}",
                    write.latency,
                    count(write.micro_ops, "micro-op"),
                    join(resources, "")
                )
            }
        };
        Some(format!(
            "{}: {figures}",
            model_of(cost).map_or("Any model", |model| name_of(survey, model))
        ))
    });
    Some(join(lines, "\n"))
}

/// The opcodes that list a write or a read, themselves or through an `InstRW` of this file's models.
fn users(cursor: &Cursor, used: DefId) -> String {
    let (survey, models) = (cursor.survey, models_of(cursor.survey, cursor.file));
    let listing = survey.defs.enumerate().filter(|(_, def)| def.read_writes.contains(&used));
    let mut opcodes: BTreeSet<_> =
        listing.filter(|(_, def)| def.role != Role::Other).map(|(id, _)| id).collect();
    for set in &survey.sets {
        let def = &survey.defs[set.def];
        if def.read_writes.contains(&used)
            && (models.is_empty() || def.model.is_some_and(|model| models.contains(&model)))
        {
            opcodes.extend(&set.opcodes);
        }
    }
    list(survey, "Listed by", opcodes)
}

/// A hint after each statement with a set of opcodes. For a loop or a `defm` it counts all rounds.
pub fn opcode_counts(survey: &Survey, file: &SourceFile, range: Option<Range>) -> Json {
    let mut by_statement = BTreeMap::<_, BTreeSet<DefId>>::new();
    for set in &survey.sets {
        let statement = survey.defs[set.def].statement;
        if whole(file).contains(statement) {
            by_statement.entry(statement).or_default().extend(&set.opcodes);
        }
    }
    let hints = by_statement
        .into_iter()
        .map(|(statement, opcodes)| (Range::of(file, statement.after()), opcodes.len()));
    let visible = hints.filter(|&(place, _)| range.is_none_or(|range| range.touches(place)));
    visible.map(|(place, opcodes)| json!({ "position": place.end, "label": count(opcodes, "opcode"), "paddingLeft": true })).collect()
}

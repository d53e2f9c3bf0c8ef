//! Finds the alternatives of `instregex` patterns that take part in no match.

use std::ops::Range;

use rustc_hash::FxHashMap;
use schedgen_base::source::Span;
use schedgen_eval::{DefId, ExpansionKind, Value};
use schedgen_model::{Model, OpcodeId};

use super::pattern_text::{Alternative, alternatives, needles};
use super::repairs::{Repair, find_repair};
use crate::lint::Context;
use crate::lint::grouped::{Grouped, by_place};

/// Each takes a search of the opcodes.
const MOST_REPAIRS: usize = 2_000;
const LONGEST_REPAIRED_PATTERN: usize = 500;

pub(in crate::lint) struct DeadAlternative<'a> {
    pub inst_rw: DefId,
    pub pattern: &'a str,
    pub text: &'a str,
    pub span: Span,
    /// `span` is just that text, in a pattern that is written out and serves one record.
    pub is_editable: bool,
    pub repair: Option<Repair<'a>>,
}

/// A dead alternative, as the first record that has its text sees it.
struct Suspect<'t, 'a> {
    model: &'t Model,
    inst_rw: DefId,
    pattern: &'a str,
    dead: Alternative,
    span: Span,
    /// Other records have it too.
    is_shared: bool,
}

/// The patterns in the set of an `InstRW`, but not those that `sub` takes away.
pub(in crate::lint) fn patterns_of<'a>(cx: &Context<'_, 'a>, inst_rw: DefId) -> Vec<&'a str> {
    let (instregex, sub) = (cx.records.def("instregex"), cx.records.def("sub"));
    let mut pending = Vec::from_iter(cx.value(inst_rw, cx.field.Instrs));
    let mut patterns = Vec::new();
    while let Some(value) = pending.pop().filter(|_| cx.spend(inst_rw, 1)) {
        match value {
            Value::List(items) => pending.extend(items),
            Value::Dag(dag) => {
                let (operator, args) = (dag.operator.value.as_def(), dag.args.iter());
                let args = args.map(|arg| arg.value);
                match operator {
                    _ if operator == instregex => patterns.extend(args.filter_map(Value::as_str)),
                    _ if operator == sub => pending.extend(args.take(1)),
                    _ => pending.extend(args),
                }
            }
            _ => {}
        }
    }
    cx.spend(inst_rw, patterns.len());
    patterns
}

/// The pattern in an `InstRW`'s text, or else all of its set.
pub(in crate::lint) fn at_pattern(cx: &Context, inst_rw: DefId, pattern: &str) -> Span {
    let quoted = format!("\"{pattern}\"");
    let mut places = places_of_patterns(cx, inst_rw);
    let found = places.find_map(|place| cx.find(inst_rw, place, &quoted));
    // A `defm` may supply the part that tells one pattern from another.
    let pasted = || {
        let mut defms = cx.records.expansion(inst_rw).into_iter();
        let defm = defms.find(|step| step.kind == ExpansionKind::Defm)?.span;
        let defm = cx.find(inst_rw, defm, "\"")?.to(defm);
        let mut strings = cx.records.sources().text(defm).split('"').skip(1).step_by(2);
        let part = strings.find(|part| !part.is_empty() && pattern.contains(part))?;
        cx.find(inst_rw, defm, &format!("\"{part}\""))
    };
    found.or_else(pasted).unwrap_or_else(|| cx.reader.at_field(inst_rw, cx.field.Instrs))
}

/// Where a pattern can be written: in the set, in a class's arguments, or in a `defm` or a loop.
fn places_of_patterns(cx: &Context, inst_rw: DefId) -> impl Iterator<Item = Span> + use<> {
    let own = [cx.reader.at_field(inst_rw, cx.field.Instrs), cx.records.span(inst_rw)];
    own.into_iter().chain(cx.records.expansion(inst_rw).into_iter().map(|step| step.span))
}

pub(in crate::lint) fn find_dead_alternatives<'a>(
    cx: &Context<'_, 'a>,
) -> Vec<DeadAlternative<'a>> {
    let mut search = Search { cx, dead: FxHashMap::default() };
    // One pattern text can serve many records, through a multiclass or a loop.
    let (mut suspects, mut by_statement) = (Grouped::new(), Grouped::new());
    let mut texts: FxHashMap<&str, usize> = FxHashMap::default();
    for (_, model) in cx.models() {
        for inst_rw in model.structure.inst_rws.iter().map(|inst_rw| inst_rw.def) {
            let mut patterns = patterns_of(cx, inst_rw);
            patterns.retain(|pattern| pattern.contains(['|', '?']) && cx.is_intact(inst_rw));
            for pattern in patterns {
                let statement = by_place(cx.records.span(inst_rw));
                by_statement.entry(statement, Vec::new()).push((inst_rw, pattern));
                for dead in search.dead_in(inst_rw, pattern).to_vec() {
                    let (span, count) = (locate(cx, inst_rw, pattern, &dead.range), texts.len());
                    let text = *texts.entry(&pattern[dead.range.clone()]).or_insert(count);
                    let key = [span.start as usize, span.end as usize, text];
                    let first = Suspect { model, inst_rw, pattern, dead, span, is_shared: false };
                    let suspect = suspects.entry(key, first);
                    suspect.is_shared |= suspect.inst_rw != inst_rw;
                }
            }
        }
    }
    let mut found = Vec::new();
    for Suspect { model, inst_rw, pattern, dead, span, is_shared } in suspects.values {
        let text = &pattern[dead.range.clone()];
        // Text that is pasted into several patterns is of use if it is alive in one of them.
        let is_pasted = cx.find(inst_rw, at_pattern(cx, inst_rw, pattern), pattern).is_none();
        let neighbours = by_statement.entry(by_place(cx.records.span(inst_rw)), Vec::new());
        let is_alive_in = |&(other, pattern): &(DefId, &'a str)| {
            !cx.spend(other, pattern.len())
                || alternatives(pattern).iter().any(|alternative| {
                    &pattern[alternative.range.clone()] == text
                        && search
                            .dead_in(other, pattern)
                            .iter()
                            .all(|dead| dead.range != alternative.range)
                        && locate(cx, other, pattern, &alternative.range) == span
                })
        };
        if is_pasted && neighbours.iter().any(is_alive_in) || cx.may_have_lost_opcode(text) {
            continue;
        }
        let repair = (found.len() < MOST_REPAIRS && pattern.len() <= LONGEST_REPAIRED_PATTERN)
            .then(|| find_repair(cx, model, inst_rw, pattern, &dead))
            .flatten();
        let is_editable = !is_pasted && !is_shared && cx.records.sources().text(span) == text;
        found.push(DeadAlternative { inst_rw, pattern, text, span, is_editable, repair });
    }
    found
}

struct Search<'c, 't, 'a> {
    cx: &'c Context<'t, 'a>,
    dead: FxHashMap<&'a str, Vec<Alternative>>,
}

impl<'a> Search<'_, '_, 'a> {
    /// Without those inside another dead alternative.
    fn dead_in(&mut self, inst_rw: DefId, pattern: &'a str) -> &[Alternative] {
        let cx = self.cx;
        if !cx.spend(inst_rw, 1 + pattern.len() / 32) {
            return &[];
        }
        self.dead.entry(pattern).or_insert_with(|| {
            // A pattern without any match is an error.
            let Some(matches) = cx.matches(inst_rw, pattern).filter(|all| !all.is_empty()) else {
                return Vec::new();
            };
            let mut dead: Vec<Alternative> = Vec::new();
            for alternative in alternatives(pattern) {
                if dead.last().is_some_and(|outer| outer.range.contains(&alternative.range.start)) {
                    continue;
                }
                let needles = needles(pattern, &alternative);
                cx.spend(
                    inst_rw,
                    4 + needles.iter().map(|needle| needle.text.len()).sum::<usize>(),
                );
                let holds_them = |&opcode: &OpcodeId| {
                    let name = cx.opcode_name(opcode);
                    !cx.spend(inst_rw, 1) || needles.iter().all(|needle| needle.is_in(name))
                };
                if !matches.iter().any(holds_them) {
                    dead.push(alternative);
                }
            }
            dead
        })
    }
}

/// The alternative in the source, or else the pattern or the set that it is part of.
fn locate(cx: &Context, inst_rw: DefId, pattern: &str, range: &Range<usize>) -> Span {
    let place = at_pattern(cx, inst_rw, pattern);
    if let Some(whole) = cx.find(inst_rw, place, pattern) {
        return Span {
            start: whole.start + range.start as u32,
            end: whole.start + range.end as u32,
        };
    }
    let mut places = places_of_patterns(cx, inst_rw);
    places.find_map(|place| cx.reader.find_in(place, &pattern[range.clone()])).unwrap_or(place)
}

//! Finds the alternatives of `instregex` patterns that take part in no match.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::pattern_text::{Alternative, alternatives, needles};
use crate::eval::{DefId, ExpansionKind, Value};
use crate::lint::Context;
use crate::lint::fallout::is_word_letter;
use crate::lint::grouped::{Grouped, by_place};
use crate::sched::{Model, OpcodeId};
use crate::source::Span;

/// Each takes a search of the opcodes.
const MOST_REPAIRS: usize = 2_000;
const LONGEST_REPAIRED_PATTERN: usize = 500;

pub(in crate::lint) struct DeadAlternative<'a> {
    pub inst_rw: DefId,
    pub pattern: &'a str,
    pub text: &'a str,
    pub span: Span,
    /// A similar text that would match opcodes for which the model has no `InstRW`.
    pub repair: Option<(&'a str, Vec<OpcodeId>)>,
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
        for inst_rw in model.structure.inst_rws.iter().map(|it| it.def) {
            let mut patterns = patterns_of(cx, inst_rw);
            patterns.retain(|pattern| pattern.contains(['|', '?']) && cx.is_intact(inst_rw));
            for pattern in patterns {
                let statement = by_place(cx.records.span(inst_rw));
                by_statement.entry(statement, Vec::new()).push((inst_rw, pattern));
                for dead in search.dead_in(inst_rw, pattern).to_vec() {
                    let (span, count) = (locate(cx, inst_rw, pattern, &dead.range), texts.len());
                    let text = *texts.entry(&pattern[dead.range.clone()]).or_insert(count);
                    let key = [span.start as usize, span.end as usize, text];
                    suspects.entry(key, (model, inst_rw, pattern, dead, span));
                }
            }
        }
    }
    let mut found = Vec::new();
    for (model, inst_rw, pattern, dead, span) in suspects.values {
        let text = &pattern[dead.range.clone()];
        // Text that is pasted into several patterns is of use if it is alive in one of them.
        let is_pasted = cx.find(inst_rw, at_pattern(cx, inst_rw, pattern), pattern).is_none();
        let siblings = by_statement.entry(by_place(cx.records.span(inst_rw)), Vec::new());
        let is_alive_in = |&(other, pattern): &(DefId, &'a str)| {
            !cx.spend(other, pattern.len())
                || alternatives(pattern).iter().any(|it| {
                    &pattern[it.range.clone()] == text
                        && search.dead_in(other, pattern).iter().all(|dead| dead.range != it.range)
                        && locate(cx, other, pattern, &it.range) == span
                })
        };
        if is_pasted && siblings.iter().any(is_alive_in) || cx.may_have_lost_opcode(text) {
            continue;
        }
        let repair = (found.len() < MOST_REPAIRS && pattern.len() <= LONGEST_REPAIRED_PATTERN)
            .then(|| repair(cx, model, inst_rw, pattern, &dead))
            .flatten();
        found.push(DeadAlternative { inst_rw, pattern, text, span, repair });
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
            let Some(matches) = cx.target.matches(inst_rw, pattern).filter(|all| !all.is_empty())
            else {
                return Vec::new();
            };
            let mut dead: Vec<Alternative> = Vec::new();
            for alternative in alternatives(pattern) {
                if dead.last().is_some_and(|outer| outer.range.contains(&alternative.range.start)) {
                    continue;
                }
                let needles = needles(pattern, &alternative);
                cx.spend(inst_rw, 4 + needles.iter().map(|it| it.text.len()).sum::<usize>());
                let holds_them = |&opcode: &OpcodeId| {
                    let name = cx.opcode_name(opcode);
                    !cx.spend(inst_rw, 1) || needles.iter().all(|it| it.is_in(name))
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

/// Looks for a text one slip away from a dead alternative that matches opcodes without an `InstRW`.
fn repair<'a>(
    cx: &Context<'_, 'a>,
    model: &Model,
    inst_rw: DefId,
    pattern: &str,
    dead: &Alternative,
) -> Option<(&'a str, Vec<OpcodeId>)> {
    let whole = &pattern[dead.range.clone()];
    let text = whole.trim_start_matches('^').trim_end_matches('$');
    if text.len() < 3 || text.len() > 64 || !text.chars().all(is_word_letter) {
        return None;
    }
    let with = |word: &str| {
        let (before, after) = (&pattern[..dead.group.start], &pattern[dead.group.end..]);
        let after = after.strip_prefix(")?").map_or(after.into(), |rest| format!("){rest}"));
        let repaired = format!("{before}{}{after}", whole.replace(text, word));
        let matches = cx.target.matches(inst_rw, cx.records.alloc_str(&repaired))?;
        cx.spend(inst_rw, 200 + matches.len() / 8).then_some(matches)
    };
    let is_unclaimed = |opcode: &OpcodeId| {
        let class = cx.target.opcodes[*opcode].class;
        model.structure.bindings.get(class.index()).is_some_and(|it| it.inst_rw.is_none())
    };
    let mut tried = FxHashSet::default();
    let near = with(&format!(".{{{},{}}}", text.len() - 1, text.len() + 1))?;
    for name in near.iter().filter(|it| is_unclaimed(it)).take(256).map(|&it| cx.opcode_name(it)) {
        let lengths = [text.len(), text.len() - 1, text.len() + 1].into_iter();
        let windows =
            lengths.flat_map(|n| (0..name.len()).filter_map(move |at| name.get(at..at + n)));
        let is_close =
            |word: &&str| word.eq_ignore_ascii_case(text) || strsim::osa_distance(word, text) == 1;
        let windows = windows.take_while(|_| cx.spend(inst_rw, 2));
        for word in windows.filter(|word| tried.insert(*word)).filter(is_close).take(8) {
            let matches: Vec<_> = with(word)?.iter().copied().filter(is_unclaimed).collect();
            if !matches.is_empty() {
                return Some((word, matches));
            }
        }
    }
    None
}

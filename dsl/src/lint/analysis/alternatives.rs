//! Finds the alternatives of `instregex` patterns that take part in no match.
//!
//! An alternative is dead for certain if no name that the pattern matches holds its literal text,
//! together with the literal text on both sides. That needs no second regex engine, and no search.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::eval::{DefId, ExpansionKind, Value};
use crate::lint::Context;
use crate::lint::fallout::is_word_letter;
use crate::sched::{InstRw, Model, OpcodeId};
use crate::source::Span;

/// Of names compared with alternatives, for the whole target.
const MOST_COMPARISONS: usize = 30_000_000;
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

/// One side of a `|`, or an optional group.
struct Alternative {
    range: Range<usize>,
    /// The whole group, without its parentheses.
    group: Range<usize>,
}

/// The patterns in the set of an `InstRW`, but not those that `sub` takes away.
pub(in crate::lint) fn patterns_of<'a>(cx: &Context<'_, 'a>, inst_rw: DefId) -> Vec<&'a str> {
    let (instregex, sub) = (cx.records.def("instregex"), cx.records.def("sub"));
    let mut pending = Vec::from_iter(cx.records.get(inst_rw, cx.field.Instrs.id));
    let mut patterns = Vec::new();
    while let Some(value) = pending.pop() {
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
    patterns
}

/// The pattern in an `InstRW`'s text, or else all of its set.
pub(in crate::lint) fn at_pattern(cx: &Context, inst_rw: DefId, pattern: &str) -> Span {
    let quoted = format!("\"{pattern}\"");
    let mut places = places_of_patterns(cx, inst_rw);
    let found = places.find_map(|place| cx.records.sources().find(place, &quoted));
    // A `defm` may supply the part that tells one pattern from another.
    let pasted = || {
        let mut defms = cx.records.expansion(inst_rw).into_iter();
        let defm = defms.find(|step| step.kind == ExpansionKind::Defm)?.span;
        let mut strings = cx.records.sources().text(defm).split('"').skip(1).step_by(2);
        let part = strings.find(|part| !part.is_empty() && pattern.contains(part))?;
        cx.records.sources().find(defm, &format!("\"{part}\""))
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
    let mut search = Search { cx, dead: FxHashMap::default(), comparisons: 0 };
    // One pattern text can serve many records, through a multiclass or a loop.
    let mut uses: Vec<(&Model, &InstRw, &str)> = Vec::new();
    for model in &cx.target.models {
        for inst_rw in model.structure.inst_rws.iter().filter(|it| cx.is_intact(it.def)) {
            let patterns = patterns_of(cx, inst_rw.def).into_iter();
            let with_choice = patterns.filter(|pattern| pattern.contains(['|', '?']));
            uses.extend(with_choice.map(|pattern| (model, inst_rw, pattern)));
        }
    }
    let mut suspects = BTreeMap::new();
    for &(model, inst_rw, pattern) in &uses {
        for index in 0..search.dead_in(pattern).len() {
            let (range, group) = {
                let dead = &search.dead_in(pattern)[index];
                (dead.range.clone(), dead.group.clone())
            };
            let (span, text) = (locate(cx, inst_rw.def, pattern, &range), &pattern[range.clone()]);
            suspects.entry((span, text)).or_insert((model, inst_rw, pattern, range, group));
        }
    }
    // Text that is pasted into several patterns is of use if it is alive in one of them.
    let mut by_statement: FxHashMap<Span, Vec<_>> = FxHashMap::default();
    for &(_, inst_rw, pattern) in uses.iter().filter(|_| !suspects.is_empty()) {
        by_statement.entry(cx.records.span(inst_rw.def)).or_default().push((inst_rw.def, pattern));
    }
    let mut found = Vec::new();
    for ((span, text), (model, inst_rw, pattern, range, group)) in suspects {
        let siblings = &by_statement[&cx.records.span(inst_rw.def)];
        let is_pasted =
            !cx.records.sources().text(at_pattern(cx, inst_rw.def, pattern)).contains(pattern);
        let mut is_alive_in = |&(other, pattern): &(DefId, &'a str)| {
            search.comparisons += pattern.len();
            search.comparisons > MOST_COMPARISONS
                || alternatives(pattern).iter().any(|it| {
                    &pattern[it.range.clone()] == text
                        && search.dead_in(pattern).iter().all(|dead| dead.range != it.range)
                        && locate(cx, other, pattern, &it.range) == span
                })
        };
        if is_pasted && siblings.iter().any(&mut is_alive_in) || cx.may_have_lost_opcode(text) {
            continue;
        }
        let repair = (found.len() < MOST_REPAIRS && pattern.len() <= LONGEST_REPAIRED_PATTERN)
            .then(|| repair(cx, model, pattern, &Alternative { range, group }))
            .flatten();
        found.push(DeadAlternative { inst_rw: inst_rw.def, pattern, text, span, repair });
    }
    found
}

struct Search<'c, 't, 'a> {
    cx: &'c Context<'t, 'a>,
    dead: FxHashMap<&'a str, Vec<Alternative>>,
    comparisons: usize,
}

impl<'a> Search<'_, '_, 'a> {
    /// Without those inside another dead alternative.
    fn dead_in(&mut self, pattern: &'a str) -> &[Alternative] {
        let Search { cx, dead, comparisons } = self;
        dead.entry(pattern).or_insert_with(|| {
            // A pattern without any match is an error.
            let Some(matches) = cx.target.matches(pattern).filter(|all| !all.is_empty()) else {
                return Vec::new();
            };
            let mut dead: Vec<Alternative> = Vec::new();
            for alternative in alternatives(pattern) {
                if dead.last().is_some_and(|outer| outer.range.contains(&alternative.range.start)) {
                    continue;
                }
                let needles = needles(pattern, &alternative);
                let mut holds_them = |&opcode: &OpcodeId| {
                    *comparisons += needles.len();
                    let name = cx.opcode_name(opcode);
                    *comparisons > MOST_COMPARISONS || needles.iter().all(|it| it.is_in(name))
                };
                if !matches.iter().any(&mut holds_them) {
                    dead.push(alternative);
                }
            }
            dead
        })
    }
}

/// The bytes of a pattern with their offsets, where a bracket or an escape is only its first byte.
fn symbols(pattern: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut next) = (pattern.as_bytes(), 0);
    std::iter::from_fn(move || {
        let (at, byte) = (next, *bytes.get(next)?);
        next += match byte {
            b'\\' => 2,
            b'{' => bytes[at..].iter().position(|&byte| byte == b'}').map_or(1, |end| end + 1),
            b'[' => bracket_length(&bytes[at..]),
            _ => 1,
        };
        Some((at, byte))
    })
}

fn bracket_length(bytes: &[u8]) -> usize {
    // A `]` right after the opening is a member, and one after `:` closes a named class.
    let first = if bytes.get(1) == Some(&b'^') { 3 } else { 2 };
    let closes = |&at: &usize| bytes[at] == b']' && bytes[at - 1] != b':';
    (first..bytes.len()).find(closes).map_or(bytes.len(), |end| end + 1)
}

/// By start, the outer ones first.
fn alternatives(pattern: &str) -> Vec<Alternative> {
    let (mut found, mut starts, mut outer) = (Vec::new(), vec![0], Vec::new());
    for (at, byte) in symbols(pattern).chain([(pattern.len(), b')')]) {
        match byte {
            b'(' => outer.push(std::mem::replace(&mut starts, vec![at + 1])),
            b'|' => starts.push(at + 1),
            b')' => {
                if starts.len() > 1 || pattern.as_bytes().get(at + 1) == Some(&b'?') {
                    let ends = starts[1..].iter().map(|next| next - 1).chain([at]);
                    let group = starts[0]..at;
                    let ranges = starts.iter().zip(ends).map(|(&start, end)| start..end);
                    found.extend(ranges.map(|range| Alternative { range, group: group.clone() }));
                }
                starts = outer.pop().unwrap_or_else(|| vec![at]);
            }
            _ => {}
        }
    }
    found.sort_by_key(|alternative| alternative.range.start);
    found
}

/// Text that a name must hold.
#[derive(Default)]
struct Needle {
    text: String,
    at_start: bool,
    at_end: bool,
}

impl Needle {
    fn is_in(&self, name: &str) -> bool {
        match (self.at_start, self.at_end) {
            (true, true) => name == self.text,
            (true, false) => name.starts_with(&self.text),
            (false, true) => name.ends_with(&self.text),
            (false, false) => name.contains(&self.text),
        }
    }
}

/// What every name holds that the pattern matches by way of `alternative`.
fn needles(pattern: &str, alternative: &Alternative) -> Vec<Needle> {
    let Alternative { range, group } = alternative;
    let (mut before, mut after) = ("", "");
    if group.start > 0 && !pattern[group.end..].get(1..).unwrap_or("").starts_with(['*', '+', '{'])
    {
        let (left, right) =
            (&pattern[..group.start - 1], pattern.get(group.end + 1..).unwrap_or(""));
        let right = right.strip_prefix('?').unwrap_or(right);
        let plain = left.trim_end_matches(is_word_letter);
        let plain = plain.strip_suffix('^').unwrap_or(plain);
        before = &left[plain.len()..];
        // One more byte tells whether the last letter is optional, or is the last of the name.
        let letters = right.len() - right.trim_start_matches(is_word_letter).len();
        after = &right[..letters + usize::from(right[letters..].starts_with(['?', '*', '{', '$']))];
    }
    let flat = format!("{before}{}{after}", &pattern[range.clone()]);
    let is_first = flat.starts_with('^') || group.start == before.len() + 1;
    let (mut needles, mut depth) = (vec![Needle { at_start: is_first, ..Needle::default() }], 0);
    for (at, byte) in symbols(&flat) {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        let Some(last) = needles.last_mut() else { break };
        match byte {
            b'^' if at == 0 => continue,
            _ if depth == 0 && is_word_letter(byte.into()) => {
                last.text.push(byte.into());
                continue;
            }
            b'?' | b'*' | b'{' => drop(last.text.pop()),
            b'$' if depth == 0 => last.at_end = true,
            _ => {}
        }
        needles.push(Needle::default());
    }
    needles.retain(|needle| !needle.text.is_empty());
    needles
}

/// The alternative in the source, or else the pattern or the set that it is part of.
fn locate(cx: &Context, inst_rw: DefId, pattern: &str, range: &Range<usize>) -> Span {
    let (sources, place) = (cx.records.sources(), at_pattern(cx, inst_rw, pattern));
    if let Some(whole) = sources.find(place, pattern) {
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
        cx.target
            .matches(cx.records.alloc_str(&format!("{before}{}{after}", whole.replace(text, word))))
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
        for word in windows.filter(|word| tried.insert(*word)).filter(is_close).take(8) {
            let matches: Vec<_> = with(word)?.iter().copied().filter(is_unclaimed).collect();
            if !matches.is_empty() {
                return Some((word, matches));
            }
        }
    }
    None
}

//! Finds the lines of source behind a change.
//!
//! The suspects are the lines of the records that give an opcode its figures, on either side.
//! Those of them that were edited are the cause.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use schedgen_base::source::{FileId, FileKind, Span};
use schedgen_model::{DefId, Model, Target};
use serde::Serialize;

use super::comparison::Comparison;
use super::opcodes::OpcodePair;
use super::{Differ, Side};
use crate::Error;
use crate::explain::{self, SourceLine};

/// Opcodes of one class have the same records, so a few classes stand for a group.
const CLASSES_TRACED: usize = 16;

#[derive(Serialize)]
pub struct Cause {
    #[serde(flatten)]
    pub line: SourceLine,
    /// The line is the old side's, and the new side has none in its place.
    pub removed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    file: FileId,
    number: usize,
}

/// The lines of each side that the other lacks.
pub struct Edits([BTreeSet<Line>; 2]);

impl Edits {
    pub fn new(targets: [&Target; 2]) -> Edits {
        let texts: [HashMap<&Path, (FileId, &str)>; 2] = targets.map(|target| {
            let files =
                target.sources.files().iter().filter(|file| file.kind() != FileKind::BuiltIn);
            files
                .map(|file| {
                    (file.path(), (target.sources.file_id(file.span(0..0)), &**file.text()))
                })
                .collect()
        });
        let mut edits = Edits(Default::default());
        for path in texts.iter().flat_map(HashMap::keys).collect::<BTreeSet<_>>() {
            let files = Side::BOTH.map(|side| texts[side].get(path));
            let [old, new] = files.map(|file| file.map_or("", |&(_, text)| text));
            if old == new {
                continue;
            }
            let input = imara_diff::InternedInput::new(old, new);
            for hunk in imara_diff::Diff::compute(imara_diff::Algorithm::Histogram, &input).hunks()
            {
                for (side, lines) in [(Side::Old, hunk.before), (Side::New, hunk.after)] {
                    let Some(&(file, _)) = files[side] else { continue };
                    edits.0[side]
                        .extend(lines.map(|index| Line { file, number: index as usize + 1 }));
                }
            }
        }
        edits
    }

    /// Without an edited line, as when a variable has changed, it gives the records that are new.
    fn blame(&self, targets: [&Target; 2], suspects: [BTreeSet<Span>; 2]) -> Vec<Cause> {
        let cause = |side: Side, line: Line| Cause {
            line: SourceLine::new(targets[side].sources.file(line.file), line.number),
            removed: side == Side::Old,
        };
        let ranges = Side::BOTH.map(|side| {
            Vec::from_iter(suspects[side].iter().filter_map(|&span| lines_of(targets[side], span)))
        });
        for side in [Side::New, Side::Old] {
            let edited =
                ranges[side].iter().flat_map(|&[first, last]| self.0[side].range(first..=last));
            let edited: BTreeSet<_> = edited.collect();
            if !edited.is_empty() {
                return edited.into_iter().map(|&line| cause(side, line)).collect();
            }
        }
        let heads = |side: Side| BTreeSet::from_iter(ranges[side].iter().map(|&[first, _]| first));
        let old: HashSet<_> =
            heads(Side::Old).into_iter().map(|line| cause(Side::Old, line).line.text).collect();
        let new = heads(Side::New).into_iter().map(|line| cause(Side::New, line));
        new.filter(|cause| !old.contains(&cause.line.text)).collect()
    }

    /// The edited lines that mention a name which the suspects use, such as that of a `defvar`.
    fn blame_by_name(&self, target: &Target, suspects: &BTreeSet<Span>) -> Vec<Cause> {
        let is_name = |word: &&str| word.starts_with(|first: char| first.is_alphabetic());
        let words = |text: &'_ str| -> Vec<String> {
            let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            words.filter(is_name).map(String::from).collect()
        };
        let used: HashSet<_> =
            suspects.iter().flat_map(|&span| words(target.sources.text(span))).collect();
        let edited = self.0[Side::New].iter();
        let edited =
            edited.map(|line| SourceLine::new(target.sources.file(line.file), line.number));
        let defines_one = |line: &SourceLine| match &words(&line.text)[..] {
            [keyword, name, ..] => {
                ["defvar", "class", "def"].contains(&&**keyword) && used.contains(name)
            }
            _ => false,
        };
        edited.filter(defines_one).map(|line| Cause { line, removed: false }).collect()
    }
}

/// The first and the last. A span in a built-in file has none.
fn lines_of(target: &Target, span: Span) -> Option<[Line; 2]> {
    if target.sources.file_of(span).kind() == FileKind::BuiltIn {
        return None;
    }
    let (file, place) = (target.sources.file_id(span), target.sources.positions(span));
    Some([place.start.line, place.end.line].map(|number| Line { file, number }))
}

impl Differ<'_> {
    /// The targets need their provenance.
    pub(super) fn find_causes(
        &self,
        edits: &Edits,
        cpus: [usize; 2],
        comparison: &mut Comparison,
    ) -> Result<(), Error> {
        let sheets = Side::BOTH.map(|side| self.revisions[side].sheet(cpus[side]));
        let has_moved = sheets[0].machine.model != sheets[1].machine.model;
        let blame = |mut suspects: [BTreeSet<Span>; 2]| {
            if has_moved {
                let target = self.targets[Side::New];
                suspects[Side::New].extend(spans(target, target.cpus[cpus[Side::New]].def));
            }
            let causes = edits.blame(self.targets, suspects.clone());
            if causes.is_empty() {
                return edits.blame_by_name(self.targets[Side::New], &suspects[Side::New]);
            }
            causes
        };
        if !comparison.machine.is_empty() {
            comparison.machine_causes = blame(Side::BOTH.map(|side| {
                let target = self.targets[side];
                machine_spans(target, &target.models[sheets[side].model])
            }));
        }
        for group in &mut comparison.groups {
            let class = |pair: &&OpcodePair| {
                Side::BOTH.map(|side| self.targets[side].opcodes[pair[side]].class)
            };
            let mut seen = HashSet::new();
            let traced = group.pairs.iter().filter(|pair| seen.insert(class(pair)));
            let mut suspects: [BTreeSet<Span>; 2] = Default::default();
            for pair in traced.take(CLASSES_TRACED) {
                for side in Side::BOTH {
                    let (target, sheet) = (self.targets[side], sheets[side]);
                    let records = explain::records_in_effect(target, sheet, pair[side], self.work)?;
                    suspects[side].extend(records.into_iter().flat_map(|def| spans(target, def)));
                }
            }
            group.causes = blame(suspects);
        }
        Ok(())
    }
}

fn machine_spans(target: &Target, model: &Model) -> BTreeSet<Span> {
    let mut records = vec![model.def];
    records.extend(model.bases.iter().map(|base| base.def));
    for resource in &model.resources {
        records.extend([resource.def].into_iter().chain(resource.resized_by));
    }
    records.extend(model.register_files.iter().map(|file| file.def));
    records.extend(model.retire_unit.map(|unit| unit.def));
    records.extend([model.load_queue, model.store_queue].iter().flatten().map(|queue| queue.def));
    records.extend(model.default_latency);
    records.into_iter().flat_map(|def| spans(target, def)).collect()
}

/// A record's statement, the `defm`s that led to it and the text that supplied its values.
fn spans(target: &Target, def: DefId) -> Vec<Span> {
    let mut spans = vec![target.definitions.span(def)];
    if let Some(origin) = target.provenance.as_ref().and_then(|all| all.origins.get(&def)) {
        spans.extend(origin.defms.iter().chain(&origin.values).chain(&origin.other_values));
    }
    spans
}

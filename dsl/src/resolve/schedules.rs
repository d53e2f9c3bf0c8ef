//! Decides which writes and reads each class has in one model, and expands their variants.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Choice, Id, IdVec, Path, RowId, RwId, RwListId, SchedClassId, Shape};

use super::aliases::Aliases;
use super::sched_classes::Overrides;
use super::scope::Scope;
use super::variants::Expander;
use crate::read::read_writes::EMPTY_LIST;

pub(crate) static INVALID_SEQUENCE: Code = Code {
    name: "invalid-sequence",
    category: Category::Error,
    why: "A result has no write at all, or a source has several reads in a row. A sequence must \
          have a step. Reads do not add up, so a case of a read variant selects one read, unless \
          the variant is `Variadic`. llvm-tblgen crashes on both.",
    bad: example!(
        "def Step : SchedWriteRes<[]>;",
        "def : SchedAlias<WriteALU, WriteSequence<[Step], 0>>;"
    ),
    good: example!(
        "def Step : SchedWriteRes<[]>;",
        "def : SchedAlias<WriteALU, WriteSequence<[Step], 2>>;"
    ),
};

/// The paths of one or more classes, before their costs are looked up.
pub(crate) struct Draft {
    /// Each with the record whose list it came from. There is none after an error.
    pub paths: Vec<(Path, DefId)>,
    /// False if `InstRW`s override every class that has it. LLVM wants its costs all the same.
    pub is_live: bool,
}

/// Drafting a list and making its row take about as long as this many steps.
const STEPS_PER_LIST: usize = 20;

/// A list, and the record that holds it.
type Source = (RwListId, DefId);

pub(crate) struct Drafts<'d, 's, 'a> {
    scope: Scope<'s, 'a>,
    aliases: &'d mut Aliases<'s, 'a>,
    pub list: Vec<Draft>,
    indices: FxHashMap<(RwListId, Option<RwListId>), usize>,
    /// Writes and reads that LLVM adds to the model, whoever owns them.
    adopted: FxHashSet<RwId>,
}

impl<'d, 's, 'a> Drafts<'d, 's, 'a> {
    pub fn new(scope: Scope<'s, 'a>, aliases: &'d mut Aliases<'s, 'a>) -> Self {
        let (list, indices, adopted) = Default::default();
        Drafts { scope, aliases, list, indices, adopted }
    }

    /// The index of each class's draft. `default` applies to a class without writes, unless it
    /// `has_itinerary`.
    pub fn of_classes(
        &mut self,
        overrides: &Overrides,
        default: Option<DefId>,
        has_itinerary: impl Fn(SchedClassId) -> bool,
    ) -> IdVec<SchedClassId, usize> {
        let Scope { classes, graph, opcodes, lineage, .. } = self.scope;
        let drafts = classes.list.enumerate().map(|(id, class)| {
            let holder =
                class.opcodes.first().map_or(lineage.def(), |&opcode| opcodes.list[opcode].def);
            let inst_rw =
                overrides.inst_rw_of[id.index()].map(|index| &overrides.inst_rws[index as usize]);
            let itin_rw =
                overrides.itin_rw_of[id.index()].map(|index| &overrides.itin_rws[index as usize]);
            let mut fallback = itin_rw.map(|itin_rw| (itin_rw.list, itin_rw.def));
            let mut main = (class.list, holder);
            if let Some(inst_rw) = inst_rw {
                self.draft(main, fallback, false);
                main = (inst_rw.list, inst_rw.def);
            } else if class.list == EMPTY_LIST && class.itinerary.is_none() {
                fallback = None;
            }
            let is_bare = |(list, _): Source| graph.lists[list].writes.is_empty();
            if is_bare(main) && fallback.is_none_or(is_bare) && !has_itinerary(id) {
                fallback = default.map(|def| (graph.override_list(def), def)).or(fallback);
            }
            self.draft(main, fallback, true)
        });
        drafts.collect()
    }

    pub fn of_default(&mut self, default: DefId) -> usize {
        self.draft((self.scope.graph.override_list(default), default), None, true)
    }

    /// The `SchedWriteRes`s and `SchedReadAdvance`s of other models, or of none, that count as
    /// this model's: those that variants and `ItinRW`s select, and writes that aliases lead to.
    pub fn borrowed(&self) -> (Vec<DefId>, Vec<DefId>) {
        let (nodes, lineage) = (&self.scope.graph.nodes, self.scope.lineage);
        let mut all: Vec<_> = self.adopted.iter().copied().collect();
        let adopted_aliases = self.adopted.iter().filter_map(|&rw| self.aliases.alias(rw));
        all.extend(
            adopted_aliases.map(|alias| alias.target).filter(|&target| nodes[target].is_read),
        );
        for &target in self.aliases.alias_targets.iter().filter(|&&target| !nodes[target].is_read) {
            let steps = self.aliases.work(target);
            if self.aliases.is_sound(target)
                && self.scope.reader.spend(lineage.def(), steps).is_some()
            {
                self.aliases.flatten(target, &mut all);
            }
        }
        all.retain(|&rw| {
            let is_own = nodes[rw].model.is_some_and(|owner| lineage.models.contains(&owner));
            matches!(nodes[rw].shape, Shape::Costed) && !is_own
        });
        all.order();
        all.dedup();
        let defs =
            |is_read| all.iter().map(|&rw| &nodes[rw]).filter(move |node| node.is_read == is_read);
        (defs(false).map(|node| node.def).collect(), defs(true).map(|node| node.def).collect())
    }

    fn draft(&mut self, main: Source, fallback: Option<Source>, is_live: bool) -> usize {
        let next = self.list.len();
        let index = *self.indices.entry((main.0, fallback.map(|(list, _)| list))).or_insert(next);
        if index == next {
            let paths = self.paths(main, fallback).unwrap_or_default();
            self.list.push(Draft { paths, is_live });
        }
        self.list[index].is_live |= is_live;
        index
    }

    fn paths(&mut self, main: Source, fallback: Option<Source>) -> Option<Vec<(Path, DefId)>> {
        let lists = &self.scope.graph.lists;
        let mut paths = Vec::new();
        // An `ItinRW`'s variants come first, and count even if the class has other writes.
        if let Some((list, origin)) = fallback {
            self.expand((list, origin), &mut paths)?;
            self.adopted.extend(lists[list].writes.iter().chain(&lists[list].reads));
        }
        self.expand(main, &mut paths)?;
        if paths.is_empty() {
            let (list, origin) = main;
            let (list, mut reads) = (&lists[list], lists[list].reads.clone());
            let (writes, origin) = match fallback.filter(|_| list.writes.is_empty()) {
                Some((fallback, origin)) => {
                    reads.extend(&lists[fallback].reads);
                    (&lists[fallback].writes, origin)
                }
                None => (&list.writes, origin),
            };
            return Some(vec![(self.path(Vec::new(), writes.chunks(1), reads, origin)?, origin)]);
        }
        Some(paths)
    }

    /// Appends the paths through the variants of a list, if it has any.
    fn expand(&mut self, (list, origin): Source, paths: &mut Vec<(Path, DefId)>) -> Option<()> {
        let graph = self.scope.graph;
        let list = &graph.lists[list];
        self.scope.reader.spend(origin, STEPS_PER_LIST + list.writes.len() + list.reads.len())?;
        let mut is_sound = true;
        for &rw in list.writes.iter().chain(&list.reads) {
            is_sound &= self.aliases.prepare(rw);
        }
        if !is_sound {
            return None;
        }
        let expander = Expander { scope: &self.scope, aliases: self.aliases, origin };
        for expansion in expander.expand(list)? {
            let (mut writes, mut reads) = (Vec::new(), Vec::new());
            for mut operand in expansion.operands {
                match operand[..] {
                    [] => continue,
                    [read] if graph.nodes[read].is_read => reads.push(read),
                    [read, ..] if graph.nodes[read].is_read => {
                        return self.refuse_reads(&expansion.choices, origin);
                    }
                    [_] => {}
                    // LLVM reuses a sequence with the same steps, along with its `Repeat` and alias.
                    _ => match graph.sequence_of(&operand) {
                        Some(sequence) => {
                            if !self.aliases.prepare(sequence) {
                                return None;
                            }
                            operand = vec![sequence];
                        }
                        None => {
                            writes.push(operand);
                            continue;
                        }
                    },
                }
                self.adopted.insert(operand[0]);
                if !graph.nodes[operand[0]].is_read {
                    writes.push(operand);
                }
            }
            paths.push((
                self.path(expansion.choices, writes.iter().map(Vec::as_slice), reads, origin)?,
                origin,
            ));
        }
        Some(())
    }

    fn path<'w>(
        &self,
        choices: Vec<Choice>,
        results: impl ExactSizeIterator<Item = &'w [RwId]>,
        reads: Vec<RwId>,
        origin: DefId,
    ) -> Option<Path> {
        let mut writes = Vec::with_capacity(results.len());
        for result in results {
            let mut steps = Vec::with_capacity(result.len());
            for &write in result {
                self.scope.reader.spend(origin, 2 * self.aliases.work(write))?;
                self.aliases.steps(write, &mut steps);
            }
            if steps.is_empty() {
                return self.refuse_empty(result[0]);
            }
            writes.push(steps);
        }
        Some(Path { choices, writes, reads, row: RowId::new(0), wraps_unsupported: false })
    }

    fn refuse_empty<T>(&self, mut write: RwId) -> Option<T> {
        while let Some(alias) = self.aliases.alias(write) {
            write = alias.target;
        }
        let (reader, def) = (self.scope.reader, self.scope.graph.nodes[write].def);
        if reader.runs_cleanly(|| reader.defs(def, reader.field.Writes).count()) {
            let message = format!("{} has no steps", reader.mention(def, "sequence"));
            let diagnostic = Diagnostic::new(&INVALID_SEQUENCE, reader.at(def), message)
                .label("a result would get no write from this")
                .help("list a write, and repeat it at least once");
            reader.report(def, diagnostic);
        }
        None
    }

    fn refuse_reads(&self, choices: &[Choice], origin: DefId) -> Option<()> {
        let (reader, nodes) = (self.scope.reader, &self.scope.graph.nodes);
        let blamed = choices.iter().find_map(|choice| match &nodes[choice.variant].shape {
            Shape::Variant { cases, variadic: false } if nodes[choice.variant].is_read => {
                Some(&cases[choice.case as usize]).filter(|case| case.selected.len() > 1)
            }
            _ => None,
        });
        let def = blamed.map_or(origin, |case| case.def);
        let span = reader.at_field(def, reader.field.Selected);
        let diagnostic = Diagnostic::new(&INVALID_SEQUENCE, span, "a source cannot have several reads")
            .label("these are for one source")
            .help("select one read, or put `let Variadic = true;` in the variant if they are for several sources");
        reader.report(def, diagnostic);
        None
    }
}

//! The writes and reads that are in use, and how they are built from each other.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::{DefId, Value};
use schedgen_model::{Alias, Case, Id, IdVec, OpcodeId, ReadWrite, RwId, RwList, RwListId, Shape};

use super::members::OUTSIDE_MODEL;
use super::opcodes::Opcodes;
use super::reader::Reader;
use super::vocabulary::Field;

const MOST_REPEATS: u16 = 1024;

pub(crate) static MIXED_READ_AND_WRITE: Code = Code {
    name: "mixed-read-and-write",
    category: Category::Error,
    why: "An alias or a variant puts a read in the place of a write, or the other way round. \
          A write describes a result and a read describes a source, so neither can stand for the other.",
    bad: example!("def : WriteRes<WriteALU, []>;", "def : SchedAlias<WriteALU, ReadDefault>;"),
    good: example!(
        "def Slow : SchedWriteRes<[]> { let Latency = 2; }",
        "def : SchedAlias<WriteALU, Slow>;"
    ),
};

pub(crate) static ALIAS_OF_ALIAS: Code = Code {
    name: "alias-of-alias",
    category: Category::Error,
    why: "An alias matches a write or read that is the target of an earlier alias. Variants are \
          not followed through such a chain, and llvm-tblgen refuses it. Only a derived model may do this.",
    bad: example!(
        "def Fast : SchedWriteRes<[]>;",
        "def Slow : SchedWriteRes<[]> { let Latency = 2; }",
        "def : SchedAlias<WriteALU, Fast>;",
        "def : SchedAlias<Fast, Slow>;"
    ),
    good: example!(
        "def Slow : SchedWriteRes<[]> { let Latency = 2; }",
        "def : SchedAlias<WriteALU, Slow>;"
    ),
};

/// It covers all models, selected or not, because what one model uses can affect another.
#[derive(Default)]
pub(crate) struct RwGraph<'a> {
    pub nodes: IdVec<RwId, ReadWrite>,
    pub lists: IdVec<RwListId, RwList>,
    /// Each opcode's `SchedRW`, unless that is unset.
    pub own_lists: IdVec<OpcodeId, Option<RwListId>>,
    /// By def.
    override_lists: Vec<RwListId>,
    /// Whether no error can have hidden a use.
    pub is_whole: bool,
    /// Writes and reads with an alias that an error has dropped.
    failed_aliases: FxHashSet<DefId>,
    /// By def.
    ids: Vec<Option<RwId>>,
    list_ids: FxHashMap<RwList, RwListId>,
    lists_as_written: FxHashMap<&'a [Value<'a>], RwListId>,
    sequences: FxHashMap<Vec<RwId>, RwId>,
}

pub(crate) const EMPTY_LIST: RwListId = RwListId::FIRST;

impl<'a> RwGraph<'a> {
    pub fn read(reader: &Reader<'a>, opcodes: &Opcodes) -> Self {
        let mut graph = RwGraph::default();
        graph.is_whole = reader.runs_cleanly(|| graph.collect(reader, opcodes));
        graph.index_sequences(reader);
        graph
    }

    pub fn id(&self, def: DefId) -> Option<RwId> {
        self.ids.get(def.index()).copied().flatten()
    }

    /// The list of an `InstRW`, an `ItinRW` or a `DefaultLatency`.
    pub fn override_list(&self, def: DefId) -> RwListId {
        self.override_lists.get(def.index()).copied().unwrap_or(EMPTY_LIST)
    }

    pub fn has_failed_alias(&self, def: DefId) -> bool {
        self.failed_aliases.contains(&def)
    }

    /// The first sequence by name that lists exactly these writes.
    pub fn sequence_of(&self, writes: &[RwId]) -> Option<RwId> {
        self.sequences.get(writes).copied()
    }

    fn collect(&mut self, reader: &Reader<'a>, opcodes: &Opcodes) {
        let (class, field) = (&reader.class, &reader.field);
        self.intern_list(RwList::default());
        for opcode in &opcodes.list {
            let items = reader.optional(opcode.def, field.SchedRW);
            let list = items.map(|items| self.list(reader, opcode.def, field.SchedRW, items));
            self.own_lists.push(list);
        }
        for def in [class.InstRW, class.ItinRW].into_iter().flat_map(|class| reader.all(class)) {
            let items = reader.value(def, field.OperandReadWrites).unwrap_or(Value::Error);
            let list = self.list(reader, def, field.OperandReadWrites, items);
            self.set_override_list(def, list);
        }
        for def in reader.all(class.DefaultLatency) {
            let writes = vec![self.intern(reader, def)];
            let list = self.intern_list(RwList { writes, reads: Vec::new() });
            self.set_override_list(def, list);
        }
        let aliases = reader.all_by_name(class.SchedAlias).into_iter();
        let aliases: Vec<_> = aliases.filter_map(|def| self.read_alias(reader, def)).collect();
        let mut next = 0;
        while next < self.nodes.len() {
            let id = RwId::new(next);
            self.nodes[id].shape = self.shape(reader, id);
            next += 1;
        }
        self.attach(reader, aliases);
    }

    fn set_override_list(&mut self, def: DefId, list: RwListId) {
        let count = self.override_lists.len().max(def.index() + 1);
        self.override_lists.resize(count, EMPTY_LIST);
        self.override_lists[def.index()] = list;
    }

    fn intern(&mut self, reader: &Reader, def: DefId) -> RwId {
        if self.ids.len() <= def.index() {
            self.ids.resize(reader.records.def_count(), None);
        }
        *self.ids[def.index()].get_or_insert_with(|| {
            let is_read = !reader.is(def, reader.class.SchedWrite);
            let (model, shape) = (reader.owner(def), Shape::Plain);
            self.nodes.push(ReadWrite { def, is_read, model, shape, aliases: Vec::new() })
        })
    }

    fn intern_list(&mut self, list: RwList) -> RwListId {
        *self.list_ids.entry(list).or_insert_with_key(|list| self.lists.push(list.clone()))
    }

    fn list(
        &mut self,
        reader: &Reader<'a>,
        def: DefId,
        field: Field,
        items: Value<'a>,
    ) -> RwListId {
        let items = reader.as_list(def, field, items);
        if let Some(&known) = self.lists_as_written.get(items) {
            return known;
        }
        let mut list = RwList::default();
        for item in items.iter().filter_map(|&item| reader.as_def(def, field, item)) {
            let id = self.intern(reader, item);
            if !self.nodes[id].is_read {
                list.writes.push(id);
            } else if reader.is(item, reader.class.SchedRead) {
                list.reads.push(id);
            } else {
                reader.unusable::<()>(
                    def,
                    field,
                    Value::Def(item),
                    "a `SchedWrite` or a `SchedRead`",
                );
            }
        }
        let id = self.intern_list(list);
        self.lists_as_written.insert(items, id);
        id
    }

    fn shape(&mut self, reader: &Reader<'a>, id: RwId) -> Shape {
        let (class, field) = (&reader.class, &reader.field);
        let ReadWrite { def, is_read, .. } = self.nodes[id];
        if reader.is(def, class.WriteSequence) {
            let writes = reader.defs(def, field.Writes).map(|write| self.intern(reader, write));
            let writes = writes.collect();
            let repeat = reader.number(def, field.Repeat, 0..=MOST_REPEATS).unwrap_or(1);
            Shape::Sequence { writes, repeat }
        } else if reader.is(def, class.SchedVariant) {
            let cases = reader.defs(def, field.Variants).filter_map(|case| {
                let selected = reader.defs(case, field.Selected);
                let selected = selected
                    .filter_map(|item| self.like(reader, case, field.Selected, item, is_read));
                let selected = selected.collect();
                Some(Case { def: case, predicate: reader.def(case, field.Predicate)?, selected })
            });
            Shape::Variant { cases: cases.collect(), variadic: reader.bit(def, field.Variadic) }
        } else if reader.is(def, if is_read { class.SchedReadAdvance } else { class.SchedWriteRes })
        {
            Shape::Costed
        } else {
            Shape::Plain
        }
    }

    /// Interns `item`, which a field of `def` names, if it is of the kind that is needed there.
    fn like(
        &mut self,
        reader: &Reader,
        def: DefId,
        field: Field,
        item: DefId,
        is_read: bool,
    ) -> Option<RwId> {
        let id = self.intern(reader, item);
        if self.nodes[id].is_read == is_read {
            return Some(id);
        }
        let (wanted, found) = if is_read { ("read", "write") } else { ("write", "read") };
        let message = format!("{} cannot stand for a {wanted}", reader.mention(item, found));
        let diagnostic =
            Diagnostic::new(&MIXED_READ_AND_WRITE, reader.at_reference(def, field, item), message);
        reader.report(
            def,
            diagnostic.label(format!("this is a {found}")).help(format!("name a {wanted} here")),
        );
        None
    }

    /// An alias, and the record that it matches.
    fn read_alias(&mut self, reader: &Reader, def: DefId) -> Option<(DefId, Alias)> {
        let field = &reader.field;
        let matched = reader.def(def, field.MatchRW)?;
        let is_read = !reader.is(matched, reader.class.SchedWrite);
        let target = reader.def(def, field.AliasRW);
        let target =
            target.and_then(|target| self.like(reader, def, field.AliasRW, target, is_read));
        if target.is_none() {
            self.failed_aliases.insert(matched);
        }
        Some((matched, Alias { def, model: reader.owner(def), target: target? }))
    }

    fn attach(&mut self, reader: &Reader, aliases: Vec<(DefId, Alias)>) {
        let mut first_to_target = FxHashMap::default();
        for (matched, alias) in aliases {
            let is_derived = alias
                .model
                .is_some_and(|model| reader.link(model, reader.field.BaseModel).is_some());
            let Some(id) = self.id(matched) else { continue };
            if let Some(&earlier) = first_to_target.get(&id).filter(|_| !is_derived) {
                report_chain(reader, alias.def, matched, earlier);
                self.failed_aliases.insert(matched);
                continue;
            }
            if !is_derived {
                first_to_target.entry(alias.target).or_insert(alias.def);
            }
            let is_simple = matches!(self.nodes[alias.target].shape, Shape::Plain | Shape::Costed);
            if alias.model.is_none() && is_simple && !reader.may_be_lost("SchedModel") {
                let diagnostic = Diagnostic::new(
                    &OUTSIDE_MODEL,
                    reader.at(alias.def),
                    "this alias belongs to no model",
                )
                .label("`SchedModel` is not set")
                .help("move it inside `let SchedModel = ... in { ... }`");
                reader.report(alias.def, diagnostic);
            }
            self.nodes[id].aliases.push(alias);
        }
    }

    fn index_sequences(&mut self, reader: &Reader) {
        let sequences =
            self.nodes.iter().filter(|node| matches!(node.shape, Shape::Sequence { .. }));
        let mut defs: Vec<_> = sequences.map(|node| node.def).collect();
        reader.records.sort_by_name(&mut defs);
        for def in defs {
            let Some(id) = self.id(def) else { continue };
            if let Shape::Sequence { writes, .. } = &self.nodes[id].shape {
                self.sequences.entry(writes.clone()).or_insert(id);
            }
        }
    }
}

fn report_chain(reader: &Reader, alias: DefId, matched: DefId, earlier: DefId) {
    let span = reader.at_reference(alias, reader.field.MatchRW, matched);
    let message = format!(
        "{} is the target of an alias, and cannot have one",
        reader.mention(matched, "record")
    );
    let diagnostic = Diagnostic::new(&ALIAS_OF_ALIAS, span, message)
        .label("aliased here")
        .also(reader.at(earlier), "the target of this alias")
        .help("point the first alias straight at the final target");
    reader.report(alias, diagnostic);
}

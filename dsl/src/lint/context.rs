//! What a lint can see, and how it reports.
//!
//! Each look at the target costs steps. Once they are used up, a lint sees no more models, fields
//! or usages, so that its loops end, and what it reports is dropped.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;
use schedgen_eval::{DefId, Records, Value};
use schedgen_model::{Model, ModelId, OpcodeId, RwId, Target};
use schedgen_syntax::view::SyntaxViews;

use super::analysis::Analyses;
use super::error_effects::ErrorEffects;
use super::vocabulary::{LintClasses, LintFields};
use super::words::{is_word_letter, words};
use crate::read::instregex::Matcher;
use crate::read::members::Members;
use crate::read::reader::Reader;
use crate::read::report::list_names;
use crate::read::vocabulary::{Class, Classes, Field, Fields};

/// Findings kept for one place, of which the user sees the first that no comment allows.
const MOST_REPEATS: usize = 256;
/// For the one that is drawn. A repeat is much cheaper.
const STEPS_PER_FINDING: usize = 2_000;
const STEPS_PER_REPEAT: usize = 50;

pub(super) struct Context<'t, 'a> {
    pub target: &'t Target,
    pub records: &'a Records<'a>,
    pub reader: &'t Reader<'a>,
    pub class: &'t Classes,
    pub field: &'t Fields,
    pub lint_class: LintClasses,
    pub lint_field: LintFields,
    pub members: &'t Members,
    pub analyses: Analyses<'a>,
    matcher: RefCell<Matcher<'a>>,
    views: SyntaxViews<'a>,
    errors: ErrorEffects<'a>,
    repeats: RefCell<FxHashMap<(&'static str, Span), usize>>,
    has_all_cpus: bool,
    dotted_names: OnceCell<FxHashSet<&'a str>>,
}

impl<'t, 'a> Context<'t, 'a> {
    pub fn new(
        reader: &'t Reader<'a>,
        target: &'t Target,
        members: &'t Members,
        matcher: Matcher<'a>,
    ) -> Self {
        let views = SyntaxViews::new(reader.records.sources());
        Context {
            target,
            records: reader.records,
            reader,
            class: &reader.class,
            field: &reader.field,
            lint_class: LintClasses::new(reader.records),
            lint_field: LintFields::new(reader.records),
            members,
            analyses: Analyses::new(target),
            matcher: RefCell::new(matcher),
            has_all_cpus: target.cpus.len() == reader.all(reader.class.Processor).len(),
            errors: ErrorEffects::new(reader.records, &views),
            views,
            repeats: RefCell::default(),
            dotted_names: OnceCell::new(),
        }
    }

    /// Counts work on `def`, and says whether any steps are left.
    pub fn spend(&self, def: DefId, steps: usize) -> bool {
        self.records.spend_on(def, steps)
    }

    pub fn models(&self) -> impl Iterator<Item = (ModelId, &'t Model)> {
        self.target.models.enumerate().take_while(|(_, model)| self.spend(model.def, 1))
    }

    /// Reports a finding about `def`, unless an error there may be its cause.
    pub fn report(&self, def: DefId, diagnostic: Diagnostic) {
        let place = diagnostic.primary.span;
        if !self.is_intact(def) || self.errors.touches(place) || self.reader.is_library(place) {
            return;
        }
        let mut repeats = self.repeats.borrow_mut();
        let count = repeats.entry((diagnostic.code.name, place)).or_default();
        *count += 1;
        let steps = if *count == 1 { STEPS_PER_FINDING } else { STEPS_PER_REPEAT };
        // Finding a column takes a count along its line.
        let column = || self.records.sources().positions(place).start.column;
        if *count <= MOST_REPEATS && self.spend(def, steps) && self.spend(def, column() / 32) {
            self.reader.report_anew(def, diagnostic);
        }
    }

    /// Whether no error lies in the statements that made `def`.
    pub fn is_intact(&self, def: DefId) -> bool {
        !self.records.has_errors()
            || !self.records.is_damaged(def)
                && !self.errors.touches(self.records.span(def))
                && !self.errors.touches(self.reader.at(def))
    }

    /// Whether an error may hide a use of `def`, or has said something about it.
    pub fn may_have_hidden_use(&self, def: DefId) -> bool {
        self.records.has_errors() && {
            let name = self.records.name(def);
            self.errors.involves(def, name) || self.reader.may_be_lost(name)
        }
    }

    /// Whether `def` serves all models, of which only some are selected.
    pub fn may_serve_unseen_model(&self, def: DefId) -> bool {
        !self.has_all_cpus && self.link(def, self.field.SchedModel).is_none()
    }

    /// Whether an error may have dropped an opcode with `text` in its name.
    pub fn may_have_lost_opcode(&self, text: &str) -> bool {
        self.records.has_errors() && self.reader.may_be_lost(words(text).next().unwrap_or(""))
    }

    /// Whether the source reads a field of `def`, as in `Base.Latency`.
    pub fn lends_fields(&self, def: DefId) -> bool {
        let collect = || {
            let texts = self.records.sources().files().iter().map(|file| &**file.text());
            let name = |before: &'a str| &before[before.trim_end_matches(is_word_letter).len()..];
            let names = |text: &'a str| {
                let dots = text.match_indices('.').map(|(at, _)| at);
                let is_access = move |&at: &usize| text[at + 1..].starts_with(char::is_alphabetic);
                dots.filter(is_access).map(move |at| name(&text[..at]))
            };
            texts.flat_map(names).collect()
        };
        self.dotted_names.get_or_init(collect).contains(self.records.name(def))
    }

    // Unlike the `Reader`, these never report: a lint must not add errors.

    pub fn value(&self, def: DefId, field: Field) -> Option<Value<'a>> {
        if self.spend(def, 1) { self.records.get(def, field.id) } else { None }
    }

    pub fn link(&self, def: DefId, field: Field) -> Option<DefId> {
        self.value(def, field)?.as_def()
    }

    pub fn links(&self, def: DefId, field: Field) -> impl Iterator<Item = DefId> + use<'a> {
        let items = self.value(def, field).and_then(Value::as_list).unwrap_or_default();
        self.spend(def, items.len());
        items.iter().filter_map(|item| item.as_def())
    }

    pub fn int(&self, def: DefId, field: Field) -> Option<i64> {
        self.value(def, field)?.as_int()
    }

    pub fn text(&self, def: DefId, field: Field) -> &'a str {
        self.value(def, field).and_then(Value::as_str).unwrap_or("")
    }

    /// The model's definition, then those of its bases.
    pub fn lineage(&self, model: &'t Model) -> impl Iterator<Item = DefId> + use<'t> {
        std::iter::once(model.def).chain(model.bases.iter().map(|base| base.def))
    }

    pub fn is_in_lineage(&self, model: &Model, owner: DefId) -> bool {
        model.def == owner || model.bases.iter().any(|base| base.def == owner)
    }

    /// The model's own records of a class, then those of its bases.
    pub fn members(&self, model: &'t Model, class: Class) -> impl Iterator<Item = DefId> {
        self.lineage(model).flat_map(move |owner| self.members.of(owner, class)).copied()
    }

    /// The model's `WriteRes` and `SchedWriteRes` records.
    pub fn write_costs(&self, model: &'t Model) -> impl Iterator<Item = DefId> {
        let classes = [self.class.WriteRes, self.class.SchedWriteRes];
        classes.into_iter().flat_map(move |class| self.members(model, class))
    }

    /// The opcodes that an `instregex` pattern of `def` matches, in order. `None` if it is invalid,
    /// or the steps are used up.
    pub fn matches(&self, def: DefId, pattern: &'a str) -> Option<Rc<[OpcodeId]>> {
        self.matcher.borrow_mut().matches(self.records, def, pattern)?.ok()
    }

    /// The first `needle` in a piece of the source of `def`.
    pub fn find(&self, def: DefId, span: Span, needle: &str) -> Option<Span> {
        let has_steps = self.spend(def, 1 + (span.end - span.start) as usize / 16);
        has_steps.then(|| self.records.sources().find(span, needle))?
    }

    pub fn opcode_name(&self, opcode: OpcodeId) -> &'a str {
        self.records.name(self.target.opcodes[opcode].def)
    }

    /// "`A`, `B` and `C`", cut short if there are many.
    pub fn mention_opcodes(&self, opcodes: &[OpcodeId]) -> String {
        list_names(opcodes.iter().map(|&opcode| self.opcode_name(opcode)))
    }

    /// The numbers of unnamed records shift with every edit, so no message has one.
    pub fn display_name(&self, def: DefId) -> &'a str {
        if self.records.is_anonymous(def) { "(unnamed)" } else { self.records.name(def) }
    }

    pub fn rw_name(&self, rw: RwId) -> &'a str {
        self.display_name(self.target.read_writes[rw].def)
    }

    pub fn mention_rw(&self, rw: RwId) -> String {
        let node = &self.target.read_writes[rw];
        self.reader.mention(node.def, if node.is_read { "read" } else { "write" })
    }

    /// The text of each item of a list field, if the field is written as a list of `length` items.
    pub fn elements(&self, def: DefId, field: Field, length: usize) -> Vec<Span> {
        let span = self.reader.at_field(def, field);
        let has_steps = self.spend(def, (span.end - span.start) as usize);
        let items = has_steps.then(|| self.views.at(span).list_items(span));
        items.filter(|items| items.len() == length).unwrap_or_default()
    }

    /// Whether `name` is a `defvar` for `def`, in the file that holds `place`.
    pub fn is_alias_of(&self, place: Span, name: &str, def: DefId) -> bool {
        let file = self.records.sources().file_of(place);
        if !self.spend(def, file.text().len() / 8) {
            return false;
        }
        let view = self.views.at(place);
        let tokens = view.tokens_in(file.span(0..file.text().len()));
        let tokens: Vec<_> = tokens.map(|token| view.text(token.span)).collect();
        tokens.windows(4).any(|run| run == ["defvar", name, "=", self.records.name(def)])
    }
}

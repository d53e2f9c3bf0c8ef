//! The records of a program, and what a back end can ask of them.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::Range;

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_ast::symbol::{EXPECTED_SYMBOLS, Interner, Symbol};
use schedgen_base::cancel::Cancellation;
use schedgen_base::ids::Id;
use schedgen_base::limits;
use schedgen_base::regex::Regex;
use schedgen_base::source::Sources;

use super::Options;
use super::budget::Budget;
use super::classes::{Classes, DAMAGED, ShapeId};
use super::failure::Failure;
use super::force::Kept;
use super::frame::SharedFrame;
use super::instances::Instance;
use super::ir::{Body, Site};
use super::layout::{Slot, without_repeats};
use super::mentions::Mention;
use super::names::{Name, Names};
use super::problems::Problems;
use super::value::{ClassId, DefId, FieldName, Value};

// Room that is never used is never mapped, and growing would copy.
const EXPECTED_DEFS: usize = 1 << 18;

/// Every class and record. Reading a field computes it, so all state is behind cells.
pub struct Records<'a> {
    pub(super) arena: &'a Bump,
    pub(super) options: Options,
    pub(super) classes: Classes<'a>,
    pub(super) budget: &'a Budget,
    pub(super) cancellation: Cancellation,
    pub(super) problems: Problems<'a>,
    pub(super) failures: RefCell<Vec<Failure<'a>>>,
    /// The text of each symbol.
    pub(super) symbols: RefCell<Vec<&'a str>>,
    pub(super) input: OnceCell<(Sources, Interner<'a>)>,

    pub(super) defs: RefCell<Vec<Def<'a>>>,
    /// Apart from `defs`, so that scanning them is quick.
    shapes: RefCell<Vec<ShapeId>>,
    /// For each shape, the defs from its first to its last.
    extents: RefCell<Vec<Range<u32>>>,
    pub(super) names: Names,
    pub(super) mentions: RefCell<FxHashSet<Mention>>,
    pub(super) instances: RefCell<HashTable<Instance>>,

    /// A table for each class, since neighbouring defs ask the same few classes.
    pub(super) slots: RefCell<Vec<FxHashMap<Symbol, Option<&'a Slot<'a>>>>>,
    /// The fields that expressions have read.
    pub(super) values: RefCell<FxHashMap<(DefId, Symbol), Value<'a>>>,
    pub(super) kept: OnceCell<Kept<'a>>,
    /// The fields, or single bits, being computed.
    pub(super) in_progress: RefCell<Vec<(DefId, Symbol, Option<u16>)>>,
    /// The variables of `!foreach`, `!filter` and `!foldl`.
    pub(super) locals: RefCell<Vec<Value<'a>>>,
    pub(super) patterns: RefCell<FxHashMap<&'a str, Result<Regex, String>>>,
    pub(super) spare_strings: RefCell<Vec<String>>,
    /// Counts the results that could differ at a later moment, and so must not be kept.
    pub(super) unsettled: Cell<u32>,
    /// Counts reads of a record's own fields.
    pub(super) own_reads: Cell<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Def<'a> {
    pub name: Name<'a>,
    pub site: &'a Site<'a>,
    pub frame: SharedFrame<'a>,
    pub overlay: Option<&'a Overlay<'a>>,
    /// How many records existed once this one did.
    pub horizon: u32,
    pub is_instance: bool,
    pub has_unrun_checks: bool,
}

/// What an enclosing `defm` lays over each of its defs.
pub(super) struct Overlay<'a> {
    pub body: &'a Body<'a>,
    pub frame: SharedFrame<'a>,
    pub outer: Option<&'a Overlay<'a>>,
}

impl<'a> Def<'a> {
    pub fn written_name(&self) -> Option<&'a str> {
        if let Name::Written(name) = self.name { Some(name) } else { None }
    }

    /// The innermost first.
    pub fn overlays(&self) -> impl Iterator<Item = &'a Overlay<'a>> + use<'a> {
        std::iter::successors(self.overlay, |overlay| overlay.outer)
    }

    pub fn bodies(&self) -> impl Iterator<Item = &'a Body<'a>> + use<'a> {
        std::iter::once(&self.site.body).chain(self.overlays().map(|overlay| overlay.body))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: FieldName,
    /// Declared with `field`, so its value may be unresolved.
    pub is_loose: bool,
}

impl<'a> Records<'a> {
    pub fn sources(&self) -> &Sources {
        let (sources, _) = self.input();
        sources
    }

    pub fn class(&self, name: &str) -> Option<ClassId> {
        self.classes.named(name)
    }

    pub fn class_names(&self) -> Vec<&'a str> {
        self.classes.all().iter().map(|class| class.name).collect()
    }

    /// A name that the input never uses gives a field that no record has.
    pub fn field_name(&self, name: &str) -> FieldName {
        let (_, symbols) = self.input();
        FieldName(symbols.get(name).unwrap_or(Symbol(u32::MAX)))
    }

    pub fn field_text(&self, field: FieldName) -> &'a str {
        self.text(field.0)
    }

    /// Grows when a read creates an instance of a class that is not enumerated.
    pub fn def_count(&self) -> usize {
        self.defs.borrow().len()
    }

    pub fn all_defs(&self) -> impl Iterator<Item = DefId> + use<> {
        (0..self.def_count()).map(DefId::new)
    }

    /// In order of creation.
    pub fn defs_of(&self, class: ClassId) -> Vec<DefId> {
        let is_below = self.classes.shapes_below(class);
        let (shapes, extents) = (self.shapes.borrow(), self.extents.borrow());
        let extents = extents.iter().zip(&is_below).filter(|(extent, is)| **is && extent.end > 0);
        let (start, end) = extents.fold((u32::MAX, 0), |(start, end), (extent, _)| {
            (start.min(extent.start), end.max(extent.end))
        });
        let candidates = start as usize..end as usize;
        candidates.filter(|&index| is_below[shapes[index].index()]).map(DefId::new).collect()
    }

    pub fn is_a(&self, def: DefId, class: ClassId) -> bool {
        self.classes.shape_is_a(self.shape(def), class)
    }

    /// Whether the record is written in a value, as `C<...>`.
    pub fn is_instance(&self, def: DefId) -> bool {
        self.data(def).is_instance
    }

    /// Whether the def's statement had an error that may have left it incomplete.
    pub fn is_damaged(&self, def: DefId) -> bool {
        self.is_a(def, DAMAGED)
    }

    /// The names of all the def's classes, each after those above it.
    pub fn superclasses(&self, def: DefId) -> Vec<&'a str> {
        fn visit<'a>(body: &Body<'a>, seen: &mut FxHashSet<ClassId>, names: &mut Vec<&'a str>) {
            for parent in body.parents {
                if seen.insert(parent.class.id) {
                    visit(&parent.class.body, seen, names);
                    names.push(parent.class.name);
                }
            }
        }
        let (mut seen, mut names) = (FxHashSet::default(), Vec::new());
        self.data(def).bodies().for_each(|body| visit(body, &mut seen, &mut names));
        names
    }

    /// In order of declaration.
    pub fn fields(&self, def: DefId) -> Vec<Field> {
        let names = without_repeats(
            self.data(def).bodies().flat_map(|body| self.declared_in(body)).collect(),
        );
        let field = |name| {
            Some(Field { name: FieldName(name), is_loose: self.declaration(def, name)?.is_loose() })
        };
        names.into_iter().filter_map(field).collect()
    }

    pub fn alloc_str(&self, text: &str) -> &'a str {
        self.arena.alloc_str(text)
    }

    pub fn new(arena: &'a Bump, options: &Options, cancellation: Cancellation) -> Self {
        let budget = &*arena.alloc(Budget::new(options.depth));
        Records {
            arena,
            options: *options,
            classes: Classes::new(arena, budget),
            budget,
            cancellation,
            problems: Problems::default(),
            failures: RefCell::default(),
            symbols: RefCell::new(Vec::with_capacity(EXPECTED_SYMBOLS)),
            input: OnceCell::new(),
            defs: RefCell::new(Vec::with_capacity(EXPECTED_DEFS)),
            shapes: RefCell::new(Vec::with_capacity(EXPECTED_DEFS)),
            extents: RefCell::default(),
            names: Names::new(),
            mentions: RefCell::default(),
            instances: RefCell::default(),
            slots: RefCell::default(),
            values: RefCell::default(),
            kept: OnceCell::new(),
            in_progress: RefCell::default(),
            locals: RefCell::default(),
            patterns: RefCell::default(),
            spare_strings: RefCell::default(),
            unsettled: Cell::new(0),
            own_reads: Cell::new(0),
        }
    }

    fn input(&self) -> &(Sources, Interner<'a>) {
        self.input.get().expect("a back end runs only after the input is read")
    }

    pub(super) fn text(&self, symbol: Symbol) -> &'a str {
        self.symbols.borrow().get(symbol.index()).copied().unwrap_or_default()
    }

    pub(super) fn data(&self, def: DefId) -> Def<'a> {
        self.defs.borrow()[def.index()]
    }

    pub(super) fn shape(&self, def: DefId) -> ShapeId {
        self.shapes.borrow()[def.index()]
    }

    pub(super) fn mark_checked(&self, def: DefId) {
        self.defs.borrow_mut()[def.index()].has_unrun_checks = false;
    }

    /// Fails with the def that already has the name.
    pub(super) fn add(&self, mut def: Def<'a>, shape: ShapeId) -> Result<DefId, DefId> {
        let id = DefId::new(self.def_count());
        self.claim_name(&mut def, id)?;
        if id.index() >= limits::RECORDS.max {
            self.halt(limits::RECORDS, def.site.span);
        }
        self.defs.borrow_mut().push(def);
        self.shapes.borrow_mut().push(shape);
        let (mut extents, index) = (self.extents.borrow_mut(), id.index() as u32);
        if extents.len() <= shape.index() {
            extents.resize(shape.index() + 1, 0..0);
        }
        let extent = &mut extents[shape.index()];
        *extent = if extent.end == 0 { index } else { extent.start }..index + 1;
        Ok(id)
    }
}

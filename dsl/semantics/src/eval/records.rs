//! The records of a program, and what a back end can ask of them.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Ordering;
use std::hash::BuildHasher;

use bumpalo::Bump;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Options;
use super::budget::Budget;
use super::classes::{Classes, DAMAGED, ShapeId};
use super::failure::Problems;
use super::force::Kept;
use super::frame::SharedFrame;
use super::instances::InstanceKey;
use super::ir::{Body, Site};
use super::layout::{Slot, without_repeats};
use super::value::{ClassId, DefId, FieldName, Value};
use crate::ast::symbol::{Interner, Symbol};
use crate::limits;
use crate::order::Order;
use crate::regex::Regex;
use crate::source::Sources;

const ANONYMOUS: &str = "anonymous_";
// Room that is never used is never mapped, and growing would copy and rehash.
const EXPECTED_DEFS: usize = 1 << 18;
const EXPECTED_NAMES: usize = 100_000;

/// Every class and record. Reading a field computes it, so all state is behind cells.
pub struct Records<'a> {
    pub(super) arena: &'a Bump,
    pub(super) options: Options,
    pub(super) classes: Classes<'a>,
    pub(super) budget: &'a Budget,
    pub(super) problems: Problems<'a>,
    /// The text of each symbol.
    pub(super) symbols: RefCell<Vec<&'a str>>,
    pub(super) input: OnceCell<(Sources, Interner<'a>)>,

    defs: RefCell<Vec<Def<'a>>>,
    /// Apart from `defs`, so that scanning them is quick.
    shapes: RefCell<Vec<ShapeId>>,
    /// Without the names, so that it stays in the processor's cache.
    by_name: RefCell<HashTable<DefId>>,
    last_found: Cell<DefId>,
    /// The record that has each anonymous number.
    by_number: RefCell<Vec<Option<DefId>>>,
    pub(super) instances: RefCell<FxHashMap<InstanceKey<'a, 'a>, DefId>>,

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

#[derive(Clone, Copy)]
pub(super) enum Name<'a> {
    Written(&'a str),
    Numbered(u32),
    /// An instance made on demand. It takes a number only when its name is needed, so that the
    /// numbers of the others do not depend on what the back end reads.
    Unnumbered,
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
        &self.input().0
    }

    pub fn class(&self, name: &str) -> Option<ClassId> {
        self.classes.named(name)
    }

    pub fn class_names(&self) -> Vec<&'a str> {
        self.classes.all().iter().map(|class| class.name).collect()
    }

    pub fn def(&self, name: &str) -> Option<DefId> {
        let numbered = || {
            *self.by_number.borrow().get(name.strip_prefix(ANONYMOUS)?.parse::<usize>().ok()?)?
        };
        let defs = self.defs.borrow();
        let has_name = |def: &DefId| defs[def.index()].written_name() == Some(name);
        // Loops tend to look names up in the order in which loops made them, and some twice. Those
        // defs are in the processor's cache, and their places in the table are not.
        let last = self.last_found.get();
        let likely = [last, DefId(last.0 + 1)].into_iter();
        let found = likely.filter(|def| def.index() < defs.len()).find(has_name);
        let found = found.or_else(|| self.by_name.borrow().find(hash(name), has_name).copied());
        self.last_found.set(found.unwrap_or(last));
        found.or_else(numbered)
    }

    /// A name that the input never uses gives a field that no record has.
    pub fn field_name(&self, name: &str) -> FieldName {
        FieldName(self.input().1.get(name).unwrap_or(Symbol(u32::MAX)))
    }

    pub fn field_text(&self, field: FieldName) -> &'a str {
        self.text(field.0)
    }

    /// Grows when a read creates an instance of a class that is not enumerated.
    pub fn def_count(&self) -> usize {
        self.defs.borrow().len()
    }

    pub fn all_defs(&self) -> impl Iterator<Item = DefId> + use<> {
        (0..self.def_count() as u32).map(DefId)
    }

    /// In order of creation.
    pub fn defs_of(&self, class: ClassId) -> Vec<DefId> {
        let is_below = self.classes.shapes_below(class);
        let shapes = self.shapes.borrow();
        (0..shapes.len())
            .filter(|&index| is_below[shapes[index].index()])
            .map(|index| DefId(index as u32))
            .collect()
    }

    /// Sorts as LLVM does, with runs of digits compared as numbers.
    pub fn sort_by_name(&self, defs: &mut [DefId]) {
        let mut keyed: Vec<_> = defs.iter().map(|&def| (self.numbered_name(def), def)).collect();
        keyed.order_by(|(a, _), (b, _)| match (*a, *b) {
            (Name::Numbered(a), Name::Numbered(b)) => a.cmp(&b),
            (Name::Written(a), Name::Written(b)) => compare_names(a, b),
            (Name::Written(a), Name::Numbered(b)) => compare_with_number(a, b),
            (Name::Numbered(a), Name::Written(b)) => compare_with_number(b, a).reverse(),
            _ => Ordering::Equal,
        });
        defs.iter_mut().zip(keyed).for_each(|(slot, (_, def))| *slot = def);
    }

    pub fn is_a(&self, def: DefId, class: ClassId) -> bool {
        self.classes.shape_is_a(self.shape(def), class)
    }

    pub fn name(&self, def: DefId) -> &'a str {
        match self.numbered_name(def) {
            Name::Numbered(number) => self.anonymous_name(number),
            Name::Written(name) => name,
            Name::Unnumbered => ANONYMOUS,
        }
    }

    pub fn is_anonymous(&self, def: DefId) -> bool {
        !matches!(self.data(def).name, Name::Written(_))
    }

    /// Whether the record is written in a value, as `C<...>`.
    pub(crate) fn is_instance(&self, def: DefId) -> bool {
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

    pub fn new(arena: &'a Bump, options: &Options) -> Self {
        let budget = &*arena.alloc(Budget::new(options.depth));
        Records {
            arena,
            options: *options,
            classes: Classes::new(arena, budget),
            budget,
            problems: Problems::default(),
            symbols: RefCell::default(),
            input: OnceCell::new(),
            defs: RefCell::new(Vec::with_capacity(EXPECTED_DEFS)),
            shapes: RefCell::default(),
            by_name: RefCell::new(HashTable::with_capacity(EXPECTED_NAMES)),
            last_found: Cell::new(DefId(0)),
            by_number: RefCell::default(),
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

    /// The names of the defs that were given one.
    pub(super) fn written_names(&self) -> Vec<&'a str> {
        self.defs.borrow().iter().filter_map(Def::written_name).collect()
    }

    /// Fails with the def that already has the name.
    pub(super) fn add(&self, mut def: Def<'a>, shape: ShapeId) -> Result<DefId, DefId> {
        let id = DefId(self.def_count() as u32);
        match def.name {
            Name::Written(name) => {
                let (defs, mut by_name) = (self.defs.borrow(), self.by_name.borrow_mut());
                let name_of = |def: &DefId| defs[def.index()].written_name().unwrap_or_default();
                match by_name.entry(
                    hash(name),
                    |def| name_of(def) == name,
                    |def| hash(name_of(def)),
                ) {
                    Entry::Occupied(holder) => return Err(*holder.get()),
                    Entry::Vacant(place) => place.insert(id),
                };
            }
            Name::Numbered(wanted) => {
                let is_taken = self.by_number.borrow()[wanted as usize].is_some();
                let number = if is_taken { self.take_number() } else { wanted };
                self.by_number.borrow_mut()[number as usize] = Some(id);
                def.name = Name::Numbered(number);
            }
            Name::Unnumbered => {}
        }
        if id.index() >= limits::RECORDS.max {
            self.halt(limits::RECORDS, def.site.span);
        }
        self.defs.borrow_mut().push(def);
        self.shapes.borrow_mut().push(shape);
        Ok(id)
    }

    pub(super) fn take_number(&self) -> u32 {
        let mut numbers = self.by_number.borrow_mut();
        numbers.push(None);
        numbers.len() as u32 - 1
    }

    pub(super) fn anonymous_name(&self, number: u32) -> &'a str {
        self.alloc_str(&format!("{ANONYMOUS}{number}"))
    }

    fn numbered_name(&self, def: DefId) -> Name<'a> {
        let mut defs = self.defs.borrow_mut();
        let name = &mut defs[def.index()].name;
        if let Name::Unnumbered = name {
            let number = self.take_number();
            self.by_number.borrow_mut()[number as usize] = Some(def);
            *name = Name::Numbered(number);
        }
        *name
    }
}

fn hash(name: &str) -> u64 {
    FxBuildHasher.hash_one(name)
}

fn compare_with_number(name: &str, number: u32) -> Ordering {
    if name.starts_with(ANONYMOUS) {
        compare_names(name, &format!("{ANONYMOUS}{number}"))
    } else {
        name.cmp(ANONYMOUS)
    }
}

/// Byte order, except that where both names have digits the longer run is the greater.
fn compare_names(a: &str, b: &str) -> Ordering {
    let (a, b) = (a.as_bytes(), b.as_bytes());
    let common = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let digits =
        |name: &[u8]| name[common..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_in_run = common > 0 && a[common - 1].is_ascii_digit();
    let by_length = match (digits(a), digits(b)) {
        (0, _) | (_, 0) if !is_in_run => Ordering::Equal,
        (a, b) => a.cmp(&b),
    };
    by_length.then_with(|| a[common..].cmp(&b[common..]))
}

//! The names of defs: finding a def by its name, numbering the anonymous, and LLVM's order.

use std::cell::{Cell, RefCell};
use std::cmp::Ordering;
use std::fmt::Write;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;
use schedgen_base::ids::Id;
use schedgen_base::order::Order;

use super::records::{Def, Records};
use super::value::DefId;

const ANONYMOUS: &str = "anonymous_";
/// Growing the table would read every name again.
const EXPECTED_NAMES: usize = 100_000;

#[derive(Clone, Copy)]
pub(super) enum Name<'a> {
    Written(&'a str),
    Numbered(u32),
    /// An instance made on demand. It takes a number only when its name is needed, so that the
    /// numbers of the others do not depend on what the back end reads.
    Unnumbered,
}

pub(super) struct Names {
    /// Without the names themselves, which keeps it small.
    by_name: RefCell<HashTable<DefId>>,
    last_found: Cell<DefId>,
    /// The record that has each anonymous number.
    by_number: RefCell<Vec<Option<DefId>>>,
}

impl Names {
    pub fn new() -> Self {
        Names {
            by_name: RefCell::new(HashTable::with_capacity(EXPECTED_NAMES)),
            last_found: Cell::new(DefId::FIRST),
            by_number: RefCell::default(),
        }
    }
}

impl<'a> Records<'a> {
    pub fn def(&self, name: &str) -> Option<DefId> {
        let numbered = || {
            *self
                .names
                .by_number
                .borrow()
                .get(name.strip_prefix(ANONYMOUS)?.parse::<usize>().ok()?)?
        };
        let defs = self.defs.borrow();
        let has_name = |def: &DefId| defs[def.index()].written_name() == Some(name);
        // Loops tend to look names up in the order in which loops made them, and some twice. Those
        // defs are in the processor's cache, and their places in the table are not.
        let last = self.names.last_found.get();
        let likely = [last, DefId::new(last.index() + 1)].into_iter();
        let found = likely.filter(|def| def.index() < defs.len()).find(has_name);
        let found =
            found.or_else(|| self.names.by_name.borrow().find(hash(name), has_name).copied());
        self.names.last_found.set(found.unwrap_or(last));
        found.or_else(numbered)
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

    pub fn name(&self, def: DefId) -> &'a str {
        match self.numbered_name(def) {
            Name::Numbered(number) => self.anonymous_name(number),
            Name::Written(name) => name,
            Name::Unnumbered => ANONYMOUS,
        }
    }

    /// Appends what [`Self::name`] gives.
    pub fn push_name(&self, def: DefId, text: &mut String) {
        match self.numbered_name(def) {
            Name::Numbered(number) => {
                text.push_str(ANONYMOUS);
                write!(text, "{number}").expect("writing to a string succeeds");
            }
            _ => text.push_str(self.name(def)),
        }
    }

    pub fn is_anonymous(&self, def: DefId) -> bool {
        !matches!(self.data(def).name, Name::Written(_))
    }

    /// The names of the defs that were given one.
    pub(super) fn written_names(&self) -> Vec<&'a str> {
        self.defs.borrow().iter().filter_map(Def::written_name).collect()
    }

    /// Fails with the def that already has it.
    pub(super) fn claim_name(&self, def: &mut Def<'a>, id: DefId) -> Result<(), DefId> {
        match def.name {
            Name::Written(name) => {
                let (defs, mut by_name) = (self.defs.borrow(), self.names.by_name.borrow_mut());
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
                let is_taken = self.names.by_number.borrow()[wanted as usize].is_some();
                let number = if is_taken { self.take_number() } else { wanted };
                self.names.by_number.borrow_mut()[number as usize] = Some(id);
                def.name = Name::Numbered(number);
            }
            Name::Unnumbered => {}
        }
        Ok(())
    }

    pub(super) fn take_number(&self) -> u32 {
        let mut numbers = self.names.by_number.borrow_mut();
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
            self.names.by_number.borrow_mut()[number as usize] = Some(def);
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

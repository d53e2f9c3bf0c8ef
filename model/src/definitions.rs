//! The names and places of the records behind a target.

use schedgen_base::source::Span;

use crate::ids::*;

#[derive(Default)]
pub struct Definitions {
    /// The head of each record's `def` statement, or the `C<...>` of an instance.
    spans: IdVec<DefId, Span>,
    /// By def. Only the records that the target refers to have one.
    names: Vec<Option<Name>>,
    /// All names, end to end. There can be hundreds of thousands.
    text: String,
    /// Every named predicate, also those of CPUs that are not selected. Read with the instruction set.
    pub predicates: Vec<DefId>,
}

#[derive(Clone, Copy)]
struct Name {
    start: u32,
    end: u32,
    is_anonymous: bool,
}

impl Definitions {
    pub fn new(spans: IdVec<DefId, Span>) -> Definitions {
        Definitions { names: vec![None; spans.len()], spans, ..Definitions::default() }
    }

    /// Gives `def` the name that `write` appends, unless it has one.
    pub fn add_name(&mut self, def: DefId, is_anonymous: bool, write: impl FnOnce(&mut String)) {
        if self.names.len() <= def.index() {
            self.names.resize(def.index() + 1, None);
        }
        self.names[def.index()].get_or_insert_with(|| {
            let start = self.text.len() as u32;
            write(&mut self.text);
            Name { start, end: self.text.len() as u32, is_anonymous }
        });
    }

    pub fn span(&self, def: DefId) -> Span {
        self.spans[def]
    }

    pub fn name(&self, def: DefId) -> &str {
        self.text_of(self.entry(def).expect("the target refers to the record"))
    }

    /// Whether its name is `anonymous_N`, whose number shifts with every edit.
    pub fn is_anonymous(&self, def: DefId) -> bool {
        self.entry(def).is_some_and(|name| name.is_anonymous)
    }

    /// In order of creation.
    pub fn names(&self) -> impl Iterator<Item = (DefId, &str)> {
        let defs = (0..self.names.len()).map(DefId::new);
        defs.filter_map(|def| Some((def, self.text_of(self.entry(def)?))))
    }

    /// Looks through all names.
    pub fn find(&self, name: &str) -> Option<DefId> {
        self.names().find(|&(_, known)| known == name).map(|(def, _)| def)
    }

    fn entry(&self, def: DefId) -> Option<Name> {
        *self.names.get(def.index())?
    }

    fn text_of(&self, name: Name) -> &str {
        &self.text[name.start as usize..name.end as usize]
    }
}

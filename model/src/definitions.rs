//! The names and places of the records behind a target.

use rustc_hash::FxHashMap;
use schedgen_base::source::Span;

use crate::ids::*;

#[derive(Default)]
pub struct Definitions {
    /// The head of each record's `def` statement, or the `C<...>` of an instance.
    pub spans: IdVec<DefId, Span>,
    /// Of the records that the target refers to.
    pub names: FxHashMap<DefId, DefName>,
    /// Every named predicate, also those of CPUs that are not selected. Read with the instruction set.
    pub predicates: Vec<DefId>,
}

pub struct DefName {
    pub text: String,
    /// The name is `anonymous_N`, whose number shifts with every edit.
    pub is_anonymous: bool,
}

impl Definitions {
    pub fn span(&self, def: DefId) -> Span {
        self.spans[def]
    }

    pub fn name(&self, def: DefId) -> &str {
        &self.names[&def].text
    }

    pub fn is_anonymous(&self, def: DefId) -> bool {
        self.names[&def].is_anonymous
    }

    /// Looks through all names.
    pub fn find(&self, name: &str) -> Option<DefId> {
        self.names.iter().filter(|(_, known)| known.text == name).map(|(&def, _)| def).min()
    }
}

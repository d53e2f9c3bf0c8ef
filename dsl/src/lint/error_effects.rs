//! What the errors reported so far may have damaged, so that lints do not report their effects.

use rustc_hash::FxHashSet;
use schedgen_base::source::{Span, merge_overlaps};
use schedgen_eval::{DefId, Records};
use schedgen_syntax::view::{SyntaxView, SyntaxViews};

use super::words::words;

#[derive(Default)]
pub(super) struct ErrorEffects<'a> {
    /// The statements that have an error, sorted and apart from each other.
    statements: Vec<Span>,
    /// The words of those statements. A string counts too, since `!cast` can find a def by it.
    words: FxHashSet<&'a str>,
    /// The defs that the errors are about.
    subjects: FxHashSet<DefId>,
}

impl<'a> ErrorEffects<'a> {
    pub fn new(records: &'a Records, views: &SyntaxViews) -> Self {
        let (sources, mut effects) = (records.sources(), ErrorEffects::default());
        for error in records.errors() {
            let place = error.primary.span;
            effects.statements.push(damaged_text(views.at(place), place));
            effects.subjects.extend(error.subjects);
        }
        merge_overlaps(&mut effects.statements);
        for &statement in &effects.statements {
            effects.words.extend(words(sources.text(statement)));
        }
        effects
    }

    pub fn touches(&self, span: Span) -> bool {
        let next = self.statements.partition_point(|statement| statement.end <= span.start);
        self.statements.get(next).is_some_and(|statement| statement.start < span.end)
    }

    pub fn involves(&self, def: DefId, name: &str) -> bool {
        self.subjects.contains(&def) || self.words.contains(name)
    }
}

/// The head of the statement with the error, and its body up to the end of the item with it.
fn damaged_text(view: &SyntaxView, error: Span) -> Span {
    let Some(head) = view.head_at(error.start) else { return error };
    let end = view.item_at(error.start).unwrap_or(head).end;
    Span { start: head.start, end: end.max(error.end) }
}

//! Collects diagnostics, and remembers what errors have kept from being defined.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashSet;
use schedgen_ast::UnmatchedBrace;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use super::blame::{blame_author, blame_include, drop_library_fix, misplaced_prelude};
use super::budget::SCANNED_PER_STEP;
use super::frame::SharedFrame;
use super::records::Records;
use super::value::DefId;

/// With more than this lost, any name may be.
const MOST_LOST_PREFIXES: usize = 200;

#[derive(Default)]
pub(super) struct Problems<'a> {
    diagnostics: RefCell<Vec<Reported>>,
    /// The places where evaluation has reported something. A slip in a class is one error, however
    /// many records inherit it.
    places: RefCell<FxHashSet<Span>>,
    errors: Cell<usize>,
    /// The beginnings of names that an error may have kept from being defined.
    lost_prefixes: RefCell<Vec<&'a str>>,
    /// The text that syntax errors skipped.
    lost_text: RefCell<Vec<Span>>,
    /// Statements were dropped whose text is not known.
    has_unknown_loss: Cell<bool>,
    /// Spent on finding the names that were meant.
    pub hint_steps: Cell<usize>,
}

struct Reported {
    diagnostic: Diagnostic,
    /// The statement that set the work off. It takes the blame for text in another file.
    trigger: Option<Span>,
}

impl<'a> Records<'a> {
    pub fn report(&self, diagnostic: Diagnostic) {
        self.push(Reported { diagnostic, trigger: None });
    }

    pub fn has_errors(&self) -> bool {
        self.problems.errors.get() > 0
    }

    /// The errors reported so far.
    pub fn errors(&self) -> Vec<Diagnostic> {
        let reported = self.problems.diagnostics.borrow();
        reported
            .iter()
            .map(|report| &report.diagnostic)
            .filter(|problem| problem.is_error())
            .cloned()
            .collect()
    }

    /// Whether an error dropped statements, so that a missing record may be a mere consequence.
    pub fn lost_statements(&self) -> bool {
        self.lost_text().is_none_or(|text| !text.is_empty())
    }

    /// The statements that errors dropped. `None` if they could have said anything, as when a file
    /// is missing.
    pub fn lost_text(&self) -> Option<Vec<Span>> {
        (!self.problems.has_unknown_loss.get()).then(|| self.problems.lost_text.borrow().clone())
    }

    fn push(&self, reported: Reported) {
        let Problems { errors, diagnostics, .. } = &self.problems;
        if errors.get() > limits::ERRORS.max {
            return;
        }
        let Diagnostic { message, help, .. } = &reported.diagnostic;
        // Either may quote a value of any size.
        self.budget.charge((message.len() + help.len()) / SCANNED_PER_STEP);
        errors.set(errors.get() + usize::from(reported.diagnostic.is_error()));
        if errors.get() > limits::ERRORS.max {
            self.stop();
            let diagnostic = limits::ERRORS.exceeded(reported.diagnostic.primary.span);
            return diagnostics.borrow_mut().push(Reported { diagnostic, trigger: None });
        }
        diagnostics.borrow_mut().push(reported);
    }

    /// Puts one error in the place of all that the brace may have caused, and stops.
    pub(super) fn blame_brace(&self, brace: UnmatchedBrace) {
        let Problems { errors, diagnostics, .. } = &self.problems;
        let (sources, mut diagnostics) = (self.sources(), diagnostics.borrow_mut());
        diagnostics.retain(|Reported { diagnostic, .. }| {
            let mut labels = diagnostic.secondary.iter().chain([&diagnostic.primary]);
            labels.all(|label| sources.is_read_before(label.span, brace.doubtful_from))
        });
        diagnostics.push(Reported { diagnostic: brace.error, trigger: None });
        errors.set(diagnostics.iter().filter(|reported| reported.diagnostic.is_error()).count());
        self.stop();
    }

    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        let sources = self.sources();
        let blame = |Reported { diagnostic, trigger }| blame_author(sources, diagnostic, trigger);
        let mut diagnostics: Vec<_> =
            self.problems.diagnostics.take().into_iter().map(blame).collect();
        let cause = |(index, error)| Some((index, misplaced_prelude(sources, error)?));
        if let Some((index, cause)) = diagnostics.iter().enumerate().find_map(cause) {
            // Whatever came later may follow from it.
            diagnostics.truncate(index);
            diagnostics.push(cause);
        }
        for diagnostic in &mut diagnostics {
            blame_include(sources, diagnostic);
            drop_library_fix(sources, diagnostic);
        }
        diagnostics.order_by_key(|diagnostic| diagnostic.primary.span.start);
        diagnostics
    }

    /// Reports a problem met while working on `def`, or else on a statement in `frame`, unless its
    /// place has had a report.
    pub(super) fn report_once(
        &self,
        span: Span,
        def: Option<DefId>,
        frame: SharedFrame<'a>,
        build: impl FnOnce() -> Diagnostic,
    ) {
        if self.is_halted() || !self.problems.places.borrow_mut().insert(span) {
            return;
        }
        let mut diagnostic = build().about(def);
        let site = def.map(|def| self.span(def)).filter(|site| !site.contains(span));
        if let Some((def, site)) = def.zip(site) {
            diagnostic = diagnostic.also(site, format!("in {}", self.describe(def)));
        }
        let expansions = self.expansion_of(frame);
        let trigger = expansions.last().map(|outermost| outermost.span).or(site);
        self.push(Reported {
            diagnostic: super::provenance::labelled(diagnostic, expansions),
            trigger,
        });
    }

    pub(super) fn lose_names(&self, prefix: &'a str) {
        self.problems.has_unknown_loss.set(true);
        self.lose_prefix(prefix);
    }

    pub(super) fn lose_text(&self, span: Span, prefixes: impl Iterator<Item = &'a str>) {
        self.problems.lost_text.borrow_mut().push(span);
        prefixes.for_each(|prefix| self.lose_prefix(prefix));
    }

    fn lose_prefix(&self, prefix: &'a str) {
        let mut prefixes = self.problems.lost_prefixes.borrow_mut();
        if prefixes.len() == MOST_LOST_PREFIXES {
            *prefixes = vec![""];
        } else if !prefixes.contains(&prefix) {
            prefixes.push(prefix);
        }
    }

    pub(super) fn may_be_lost(&self, name: &str) -> bool {
        let prefixes = self.problems.lost_prefixes.borrow();
        self.budget.charge(prefixes.len());
        prefixes.iter().any(|prefix| name.starts_with(prefix))
    }
}

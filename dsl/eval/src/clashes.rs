//! Defs whose names are taken. One statement can clash with many, and gets one error for them all.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use super::codes::DUPLICATE_DEFINITION;
use super::records::{Def, Records};
use super::value::DefId;

/// How many earlier statements one error points at.
const MOST_LABELS: usize = 200;
const NAMES_PER_LABEL: usize = 3;

#[derive(Default)]
pub(super) struct Clashes<'a> {
    clashes: Vec<Clash<'a>>,
    seen: FxHashSet<(Span, DefId)>,
}

struct Clash<'a> {
    /// The statement that repeats the name.
    statement: Span,
    again: Def<'a>,
    first: DefId,
    first_statement: Span,
}

impl<'a> Clashes<'a> {
    #[cold]
    pub fn add(&mut self, records: &Records<'a>, first: DefId, again: &Def<'a>) {
        // The lists are not in the arena, so only the steps bound their size.
        const STEPS: usize = 20;
        let statement = records.statement_of(again);
        if self.seen.insert((statement, first)) && records.spend(STEPS, statement) {
            let first_statement = records.statement(first);
            self.clashes.push(Clash { statement, again: *again, first, first_statement });
        }
    }

    pub fn report(mut self, records: &Records<'a>) {
        if self.clashes.is_empty() {
            return;
        }
        self.clashes.order_by_key(|clash| (clash.statement, clash.first_statement));
        for clashes in self.clashes.chunk_by(|a, b| a.statement == b.statement) {
            let Clash { statement, again, .. } = clashes[0];
            records.report_once(statement, None, again.frame, || diagnostic(records, clashes));
        }
    }
}

fn diagnostic(records: &Records, clashes: &[Clash]) -> Diagnostic {
    let Clash { statement, again, .. } = clashes[0];
    let message = format!("{} defined twice", subject(records, clashes));
    let mut diagnostic = Diagnostic::new(&DUPLICATE_DEFINITION, statement, message)
        .about(clashes.iter().map(|clash| clash.first));
    if clashes.len() == 1 && statement != again.site.span {
        diagnostic = diagnostic.also(again.site.span, "by this def");
    }
    if clashes.iter().all(|clash| clash.first_statement == statement) {
        return diagnostic
            .label("this gives the same name more than once")
            .help("make the name depend on what varies");
    }
    let by_place = clashes.chunk_by(|a, b| a.first_statement == b.first_statement);
    for earlier in by_place.filter(|group| group[0].first_statement != statement).take(MOST_LABELS)
    {
        let label = match clashes {
            [_] => "first defined here".into(),
            _ => format!("{} first defined here", subject(records, earlier)),
        };
        diagnostic = diagnostic.also(earlier[0].first_statement, label);
    }
    diagnostic.label("defined again here").help("rename or remove one of them")
}

/// The names, with the verb that follows them.
fn subject(records: &Records, clashes: &[Clash]) -> String {
    let shown = clashes.iter().take(NAMES_PER_LABEL);
    let mut names: Vec<_> = shown.map(|clash| format!("`{}`", records.name(clash.first))).collect();
    if clashes.len() > NAMES_PER_LABEL {
        names.push(format!("{} more", clashes.len() - NAMES_PER_LABEL));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        format!("{last} is")
    } else {
        format!("{} and {last} are", names.join(", "))
    }
}

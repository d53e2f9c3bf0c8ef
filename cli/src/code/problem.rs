//! Prints what is wrong in the code.

use schedgen_authoring::reference::INVALID_BLOCK;
use schedgen_base::diagnostic::{Diagnostic, Severity};

use super::{Code, Problem};
use crate::exit::Failure;
use crate::output::words;
use crate::terminal;

const MOST_SHOWN: usize = 10;

impl Code<'_> {
    /// Prints the first problems as errors.
    pub fn fail(&self, problems: &[Problem]) -> Failure {
        self.report_some(problems, Severity::Error);
        Failure::Reported
    }

    pub fn report_some(&self, problems: &[Problem], severity: Severity) {
        self.report_some_of_each(&[problems], severity);
    }

    /// Prints the first problems of each group. Snippets share one allowance, so that the time does
    /// not grow with the number of groups times the size of the file.
    pub fn report_some_of_each(&self, groups: &[impl AsRef<[Problem]>], severity: Severity) {
        let groups = || groups.iter().map(AsRef::as_ref);
        self.report(groups().flat_map(|group| group.iter().take(MOST_SHOWN)), severity);
        let rest: usize = groups().map(|group| group.len().saturating_sub(MOST_SHOWN)).sum();
        if rest > 0 {
            let rest = words::count(rest, "more instruction");
            terminal::remark(&format!("note: {rest} cannot be used"));
        }
    }

    fn report<'p>(&self, problems: impl Iterator<Item = &'p Problem>, severity: Severity) {
        let Some(file) = self.sources.files().first() else {
            let word = if severity == Severity::Error { "error" } else { "warning" };
            return problems.for_each(|Problem { message, help, .. }| {
                let help = if help.is_empty() { String::new() } else { format!("; {help}") };
                terminal::remark(&format!("{word}: {}: {message}{help}", self.path.display()));
            });
        };
        let diagnostics =
            Vec::from_iter(problems.map(|Problem { span, message, help, .. }| {
                let diagnostic = Diagnostic::new(&INVALID_BLOCK, file.span(span.clone()), message);
                Diagnostic { severity, ..diagnostic.help(help) }
            }));
        terminal::draw(diagnostics.iter().map(|diagnostic| (diagnostic, &self.sources)));
    }
}

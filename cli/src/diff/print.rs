//! Differences for people: as plain text, or as Markdown for a pull request.

use schedgen_authoring::diff::{
    Cause, Change, Comparison, CpuPair, Differences, Group, MovedCpu, Newcomer, Request,
};

use crate::output::Align::Left;
use crate::output::{Table, Text, words};

const NAMES_SHOWN: usize = 8;
const CAUSES_SHOWN: usize = 4;
/// A comment on a pull request has room for about this many.
const MARKDOWN_GROUPS_SHOWN: usize = 50;

/// With `is_complete`, no list is cut short.
pub fn describe(
    differences: &Differences,
    request: &Request,
    markup: Markup,
    is_complete: bool,
) -> Text {
    let is_review = request.is_review;
    Printer { text: Text::default(), markup, is_complete, is_review }.print(differences)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Markup {
    Plain,
    Markdown,
}

struct Printer {
    text: Text,
    markup: Markup,
    is_complete: bool,
    /// A reviewer reads the timings first.
    is_review: bool,
}

impl Printer {
    fn print(mut self, differences: &Differences) -> Text {
        let (changed, same): (Vec<_>, Vec<_>) =
            differences.comparisons.iter().partition(|comparison| comparison.is_different());
        if !self.is_review {
            self.target(differences);
        }
        changed.into_iter().for_each(|comparison| self.comparison(comparison));
        if self.is_review {
            self.target(differences);
        }
        let same: Vec<_> = same.iter().flat_map(|comparison| &comparison.cpus).collect();
        if !differences.different {
            self.paragraph("No differences.".into());
        } else if !same.is_empty() {
            self.paragraph(format!("Unchanged: {}", self.cpus(same)));
        }
        self.text
    }

    /// What concerns no one pair of CPUs.
    fn target(&mut self, differences: &Differences) {
        for MovedCpu { cpu, old_model, new_model } in &differences.moved_cpus {
            let [cpu, old, new] = [cpu, old_model, new_model].map(|name| self.quote(name));
            self.paragraph(format!("{cpu} has moved from {old} to {new}."));
        }
        let lists = [
            ("CPU", "added", &differences.added_cpus),
            ("CPU", "removed", &differences.removed_cpus),
            ("opcode", "added", &differences.added_opcodes),
            ("opcode", "removed", &differences.removed_opcodes),
        ];
        for (noun, verb, names) in lists.into_iter().filter(|(.., names)| !names.is_empty()) {
            self.paragraph(format!(
                "{} {verb}: {}",
                words::count(names.len(), noun),
                self.names(names)
            ));
        }
        differences.new_cpus.iter().for_each(|newcomer| self.newcomer(newcomer));
        if !differences.registers.is_empty() {
            self.heading("Registers");
            self.changes(&differences.registers);
        }
        if !differences.definitions.is_empty() {
            self.heading("Opcode definitions");
            self.groups(&differences.definitions);
        }
    }

    fn newcomer(&mut self, newcomer: &Newcomer) {
        let Newcomer { cpu, model, nearest, differing_opcodes, faster, slower, .. } = newcomer;
        let [cpu, model, nearest] = [cpu, model, nearest].map(|name| self.quote(name));
        if newcomer.shares_model && *differing_opcodes == 0 {
            return self.paragraph(format!("{cpu} shares {model} with {nearest}."));
        }
        let opcodes = words::count(differing_opcodes, "opcode");
        self.paragraph(format!(
            "{cpu} has {model}. It is nearest to {nearest}, from which it differs in {opcodes}."
        ));
        for (names, comparative) in [(faster, "lower"), (slower, "higher")] {
            if !names.is_empty() {
                self.paragraph(format!(
                    "Latency {comparative} in {}: {}",
                    names.len(),
                    self.names(names)
                ));
            }
        }
        let shown = newcomer.machine.len().min(self.limit(NAMES_SHOWN));
        if shown > 0 {
            self.paragraph(format!(
                "Machine, in {shown} of {}",
                words::count(newcomer.machine.len(), "difference")
            ));
            self.changes(&newcomer.machine[..shown]);
        }
    }

    fn comparison(&mut self, comparison: &Comparison) {
        self.heading(&self.cpus(&comparison.cpus));
        self.text.line(summary(comparison));
        if !comparison.renamed.0.is_empty() {
            let pairs =
                comparison.renamed.0.iter().map(|(old, new)| self.quote(&format!("{old} = {new}")));
            let pairs = words::some_of(pairs, self.limit(NAMES_SHOWN / 2));
            self.paragraph(format!("Taken as the same, and shown by their new names: {pairs}"));
        }
        if self.is_review {
            self.groups(&comparison.groups);
        }
        if !comparison.machine.is_empty() {
            self.paragraph("Machine".into());
            self.changes(&comparison.machine);
            self.causes(&comparison.machine_causes);
        }
        if !self.is_review {
            self.groups(&comparison.groups);
        }
    }

    fn causes(&mut self, causes: &[Cause]) {
        let (shown, rest) = causes.split_at(causes.len().min(self.limit(CAUSES_SHOWN)));
        let start = if self.markup == Markup::Markdown { "- " } else { "  " };
        for Cause { line, removed } in shown {
            let verb = if *removed { "removed from" } else { "at" };
            let place = self.quote(&format!("{}:{}", line.file, line.line));
            self.text.line(format_args!("{start}{verb} {place}: {}", self.quote(line.text.trim())));
        }
        if !rest.is_empty() {
            self.text.line(format_args!("{start}and {}", words::count(rest.len(), "more line")));
        }
    }

    fn groups(&mut self, groups: &[Group]) {
        let shown = if self.markup == Markup::Markdown {
            self.limit(MARKDOWN_GROUPS_SHOWN)
        } else {
            usize::MAX
        };
        let (shown, rest) = groups.split_at(shown.min(groups.len()));
        for group in shown {
            self.paragraph(self.names(&group.opcodes));
            self.changes(&group.changes);
            self.causes(&group.causes);
        }
        if !rest.is_empty() {
            let opcodes = words::count(
                rest.iter().map(|group| group.opcodes.len()).sum::<usize>(),
                "more opcode",
            );
            self.paragraph(format!(
                "`--all` lists {opcodes}, in {}.",
                words::count(rest.len(), "group")
            ));
        }
    }

    fn changes(&mut self, changes: &[Change]) {
        if self.markup == Markup::Markdown {
            self.text.gap();
            for change in changes {
                let [old, new] = change.values().map(|value| self.phrase(&value));
                self.text.line(format_args!("- {}: {old} → {new}", self.phrase(&change.subject())));
            }
            return;
        }
        let mut table = Table::new([("", Left), ("", Left)]);
        for change in changes {
            table.row([change.subject(), change.values().join(" -> ")]);
        }
        table.write(&mut self.text, 2);
    }

    fn heading(&mut self, heading: &str) {
        self.text.gap();
        match self.markup {
            Markup::Plain => self.text.heading(format_args!("== {heading} ==")),
            Markup::Markdown => {
                self.text.line(format_args!("### {heading}"));
                self.text.gap();
            }
        }
    }

    fn paragraph(&mut self, paragraph: String) {
        self.text.gap();
        self.text.line(paragraph);
    }

    fn cpus<'p>(&self, pairs: impl IntoIterator<Item = &'p CpuPair>) -> String {
        let arrow = if self.markup == Markup::Markdown { "→" } else { "->" };
        let names = pairs.into_iter().map(|CpuPair { old, new }| match old == new {
            true => self.quote(new),
            false => format!("{} {arrow} {}", self.quote(old), self.quote(new)),
        });
        words::some_of(names, self.limit(NAMES_SHOWN))
    }

    fn names(&self, names: &[String]) -> String {
        words::some_of(names.iter().map(|name| self.quote(name)), self.limit(NAMES_SHOWN))
    }

    fn limit(&self, usual: usize) -> usize {
        if self.is_complete { usize::MAX } else { usual }
    }

    fn quote(&self, name: &str) -> String {
        if self.markup == Markup::Plain { name.to_owned() } else { code_span(name) }
    }

    /// Quotes all but numbers and plain words.
    fn phrase(&self, text: &str) -> String {
        let is_inert = |letter: char| letter.is_ascii_lowercase() || " -".contains(letter);
        let is_number = text.parse::<f64>().is_ok();
        let is_phrase = text.starts_with(|first: char| first.is_ascii_lowercase())
            && text.chars().all(is_inert);
        if is_number || is_phrase { text.to_owned() } else { self.quote(text) }
    }
}

fn summary(comparison: &Comparison) -> String {
    let changed: usize = comparison.groups.iter().map(|group| group.opcodes.len()).sum();
    let compared = words::count(comparison.compared_opcodes, "opcode");
    match changed {
        0 => format!("None of {compared} differs."),
        1 => format!("1 of {compared} differs."),
        _ => format!(
            "{changed} of {compared} differ, in {}.",
            words::count(comparison.groups.len(), "way")
        ),
    }
}

/// Inside a code span nothing is markup, a link or a mention.
fn code_span(text: &str) -> String {
    match text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0) {
        0 if !text.is_empty() => format!("`{text}`"),
        longest_run => format!("{0} {text} {0}", "`".repeat(longest_run + 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backticks_cannot_end_a_code_span() {
        assert_eq!(code_span("<b>"), "`<b>`");
        assert_eq!(code_span("a``b`"), "``` a``b` ```");
    }
}

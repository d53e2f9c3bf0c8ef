//! `// schedgen: allow(lint)` for one statement, and `// schedgen: allow-file(lint)`.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::limits;
use schedgen_base::source::{SourceFile, Sources, Span, merge_overlaps};
use schedgen_syntax::view::SyntaxView;

use super::Selector;

pub(super) static INVALID_ALLOW_COMMENT: Code = Code {
    name: "invalid-allow-comment",
    category: Category::Lint,
    why: "A `schedgen:` comment allows nothing. It is malformed, names something that is no lint, \
          or has no statement to apply to. The finding that it was meant for is still reported.",
    bad: "// schedgen: allow(pedantik)\ndef Spare;\n",
    good: "// schedgen: allow(pedantic)\ndef Spare;\n",
};

const MARK: &str = "schedgen:";
/// In all comments together.
const MOST_NAMES: usize = 100_000;
const FORMS: &str =
    "write `schedgen: allow(LINT)` for a statement, or `schedgen: allow-file(LINT)`";

#[derive(Default)]
pub(super) struct Allowances {
    /// For each name in a comment, the text that it covers: in order, and without overlaps.
    places: Vec<(Selector, Vec<Span>)>,
    names_read: usize,
}

impl Allowances {
    /// Adds to `diagnostics` what is wrong with the comments.
    pub fn read(sources: &Sources, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut allowances = Allowances::default();
        let mut problems = Vec::new();
        for file in sources.files().iter().filter(|file| file.text().contains(MARK)) {
            for (comment, subject) in SyntaxView::new(file).comments() {
                if problems.len() < limits::ERRORS.max {
                    allowances.read_comment(file, comment, subject, &mut problems);
                }
            }
        }
        diagnostics.extend(problems);
        for (_, spans) in &mut allowances.places {
            merge_overlaps(spans);
        }
        allowances
    }

    pub fn cover(&self, finding: &Diagnostic) -> bool {
        let mut relevant = self.places.iter().filter(|(selector, _)| selector.covers(finding.code));
        relevant.any(|(_, spans)| {
            finding.origins.iter().chain([&finding.primary.span]).any(|place| {
                let started = spans.partition_point(|span| span.start <= place.start);
                spans[..started].last().is_some_and(|span| place.start < span.end)
            })
        })
    }

    fn read_comment(
        &mut self,
        file: &SourceFile,
        comment: Span,
        subject: Option<Span>,
        problems: &mut Vec<Diagnostic>,
    ) {
        let comment = file.range(comment);
        let text = &file.text()[comment.clone()];
        let Some(request) =
            text.trim_start_matches(['/', '*', '!']).trim_start().strip_prefix(MARK)
        else {
            return;
        };
        let request = request.trim_start();
        let mut complain = |start: usize, length: usize, message: &str, help: &str| {
            let span = file.span(start..start + length);
            let problem = Diagnostic::new(&INVALID_ALLOW_COMMENT, span, message);
            problems.push(problem.label("this allows nothing").help(help));
        };

        let start = comment.end - request.len();
        let rest = request.trim_start_matches(|c: char| c.is_alphanumeric() || "-_".contains(c));
        let verb = &request[..request.len() - rest.len()];
        let list = rest.trim_start().strip_prefix('(');
        let names = list.and_then(|list| Some(list.split_once(')')?.0));
        let (Some(list), Some(names), "allow" | "allow-file") = (list, names, verb) else {
            // Anything else may be prose about schedgen.
            if rest.starts_with('(') || matches!(verb, "allow" | "allow-file") {
                complain(start, verb.len(), "malformed `schedgen:` comment", FORMS);
            }
            return;
        };
        let covered = match verb {
            "allow" => subject,
            _ => Some(file.span(0..file.text().len())),
        };
        let Some(covered) = covered else {
            let help = "put it above a statement or at the end of its line, or use `allow-file`";
            return complain(start, verb.len(), "this comment belongs to no statement", help);
        };
        if names.trim().is_empty() {
            return complain(start, verb.len(), "this comment names no lint", FORMS);
        }
        self.names_read += names.split(',').count();
        if self.names_read > MOST_NAMES {
            let message = format!("past the limit of {MOST_NAMES} names in all allow comments");
            return complain(start, verb.len(), &message, "use `allow-file` instead");
        }

        let mut offset = comment.end - list.len();
        for item in names.split(',').take(limits::ERRORS.max) {
            let (name, start) = (item.trim(), offset + item.len() - item.trim_start().len());
            offset += item.len() + 1;
            match Selector::parse(name) {
                Ok(selector) => {
                    match self.places.iter_mut().find(|(known, _)| *known == selector) {
                        Some((_, spans)) => spans.push(covered),
                        None => self.places.push((selector, vec![covered])),
                    }
                }
                Err(_) if name.is_empty() => {}
                Err(problem) => complain(start, name.len(), &problem.message, &problem.help),
            }
        }
    }
}

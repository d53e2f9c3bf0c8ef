//! What the errors reported so far may have damaged, so that lints do not report their effects.

use rustc_hash::FxHashSet;

use crate::eval::Records;
use crate::source::{Sources, Span, merge_overlaps};

/// How far from an error the ends of its statement are looked for, in bytes.
const LONGEST_STATEMENT: usize = 8192;

#[derive(Default)]
pub(super) struct Fallout {
    /// The statements that have an error, sorted and apart from each other.
    statements: Vec<Span>,
    /// The words of those statements, and those that the errors quote.
    words: FxHashSet<String>,
}

impl Fallout {
    pub fn new(records: &Records) -> Self {
        let (sources, mut fallout) = (records.sources(), Fallout::default());
        for error in records.errors() {
            fallout.statements.push(statement_around(sources, error.primary.span));
            // Further lines of help are text to paste, which names more than what is at fault.
            for text in [&error.message, error.help.lines().next().unwrap_or("")] {
                fallout.words.extend(text.split('`').skip(1).step_by(2).map(String::from));
            }
        }
        merge_overlaps(&mut fallout.statements);
        for &statement in &fallout.statements {
            fallout.words.extend(words(sources.text(statement)).map(String::from));
        }
        fallout
    }

    pub fn touches(&self, span: Span) -> bool {
        let next = self.statements.partition_point(|statement| statement.end <= span.start);
        self.statements.get(next).is_some_and(|statement| statement.start < span.end)
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.words.contains(name)
    }
}

/// The identifiers and numbers in `text`.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_word_letter(letter)).filter(|word| !word.is_empty())
}

pub(super) fn is_word_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// From the last `def`, `defm` or `class` before `span`, unless a block has closed since, to the
/// end of the item that holds `span`.
fn statement_around(sources: &Sources, span: Span) -> Span {
    let file = sources.file_of(span);
    let (text, range) = (file.text().as_bytes(), file.range(span));
    let is_letter = |at: usize| is_word_letter(text[at].into());
    let opens_statement = |at: usize| {
        let length = (at..text.len()).take(8).take_while(|&next| is_letter(next)).count();
        (at == 0 || !is_letter(at - 1))
            && matches!(&text[at..at + length], b"def" | b"defm" | b"defvar" | b"class")
    };
    let start = (range.start.saturating_sub(LONGEST_STATEMENT)..text.len().min(range.start + 1))
        .rev()
        .take_while(|&at| text[at] != b'}')
        .find(|&at| opens_statement(at))
        .unwrap_or(range.start);
    let end = (range.end..text.len().min(range.end + LONGEST_STATEMENT))
        .find(|&at| matches!(text[at], b';' | b'{' | b'}') || opens_statement(at))
        .unwrap_or(range.end);
    file.span(start..end)
}

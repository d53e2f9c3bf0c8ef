//! The formatter. It mends indentation and spacing, and keeps line breaks and aligned columns.

mod columns;
mod indent;
mod page;
mod spacing;
#[cfg(test)]
mod tests;

use page::Page;
use schedgen_base::diagnostic::Diagnostic;

use crate::braces;
use crate::view::SyntaxView;

/// Moving one column can line up or part others. Two rounds settle nearly every file.
const MOST_ROUNDS: usize = 20;

/// Changes only white space outside strings and code fragments, and keeps every line's number, so
/// the lines of a range can be taken from the result. Fails with the syntax errors, whose spans are
/// offsets into `text`.
pub fn format(text: &str) -> Result<String, Vec<Diagnostic>> {
    let view = SyntaxView::for_formatting(text);
    if !view.errors.is_empty() {
        return Err(match braces::find_in(&view) {
            Some(brace) => vec![brace.error],
            None => view.errors,
        });
    }
    let mut page = Page::new(&view);
    for _ in 0..MOST_ROUNDS {
        let before: Vec<_> = page.words.iter().map(|word| word.column).collect();
        indent::indent(&mut page);
        columns::space(&mut page);
        if page.words.iter().map(|word| word.column).eq(before) {
            break;
        }
    }
    Ok(page.print())
}

//! Moves errors to text that the author can change.

use schedgen_base::diagnostic::{Diagnostic, Label};
use schedgen_base::source::{FileKind, Sources, Span};

use super::codes::{DUPLICATE_DEFINITION, MISPLACED_PRELUDE, UNKNOWN_NAME};

/// Makes `trigger` the primary label, if it is in another file. Failing that, an error in a built-in
/// file goes to the first label in the author's own text.
pub(super) fn blame_author(
    sources: &Sources,
    mut diagnostic: Diagnostic,
    trigger: Option<Span>,
) -> Diagnostic {
    let Diagnostic { primary, secondary, .. } = &mut diagnostic;
    let is_elsewhere = |span| sources.file_id(span) != sources.file_id(primary.span);
    let triggering =
        secondary.iter().position(|label| Some(label.span) == trigger && is_elsewhere(label.span));
    if let Some(index) = triggering {
        std::mem::swap(&mut secondary[index], primary);
    }
    if is_built_in(sources, primary.span)
        && let Some(own) =
            secondary.iter_mut().find(|label| !sources.file_of(label.span).is_library())
    {
        std::mem::swap(own, primary);
    }
    diagnostic
}

/// The cause of `error`, if it shows that a built-in file lacks classes or repeats them. No text of
/// the author's has a part in such an error, so the fault lies with an `include`.
pub(super) fn misplaced_prelude(sources: &Sources, error: &Diagnostic) -> Option<Diagnostic> {
    let mut spans = std::iter::once(&error.primary).chain(&error.secondary).map(|label| label.span);
    if ![UNKNOWN_NAME.name, DUPLICATE_DEFINITION.name].contains(&error.code.name)
        || !spans.clone().all(|span| sources.file_of(span).is_library())
    {
        return None;
    }
    let symptom = spans.find(|&span| is_built_in(sources, span))?;
    let include = include_of(sources, symptom)?;
    let message = format!("{} cannot be included here", sources.text(include));
    let diagnostic = Diagnostic::new(&MISPLACED_PRELUDE, include, message)
        .label("included here")
        .also(symptom, &error.message)
        .help(
            "include \"schedgen.td\" alone, or LLVM's \"llvm/Target/Target.td\" and after it \
             \"schedgen/extensions.td\"",
        );
    Some(diagnostic)
}

/// The last resort for an error in a built-in file, as after a statement that was left unfinished.
pub(super) fn blame_include(sources: &Sources, diagnostic: &mut Diagnostic) {
    if let Some(span) = include_of(sources, diagnostic.primary.span) {
        let include = Label { span, message: "found in this included file".into() };
        let symptom = std::mem::replace(&mut diagnostic.primary, include);
        diagnostic.secondary.insert(0, symptom);
    }
}

/// No author changes the prelude or LLVM's base classes.
pub(super) fn drop_library_fix(sources: &Sources, diagnostic: &mut Diagnostic) {
    diagnostic
        .fix
        .take_if(|fix| fix.edits.iter().any(|edit| sources.file_of(edit.span).is_library()));
}

/// The author's `include` that led to `span`, if that is in a built-in file.
fn include_of(sources: &Sources, span: Span) -> Option<Span> {
    let include = sources.file_of(span).included_at().filter(|_| is_built_in(sources, span))?;
    include_of(sources, include).or(Some(include))
}

fn is_built_in(sources: &Sources, span: Span) -> bool {
    sources.file_of(span).kind() == FileKind::BuiltIn
}

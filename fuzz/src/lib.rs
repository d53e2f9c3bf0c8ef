//! What the fuzz targets share.

pub mod code;

use schedgen_base::diagnostic::{Diagnostic, render};
use schedgen_base::input::Input;
use schedgen_base::source::Sources;
use schedgen_syntax::{Stage, read_only};

/// Reads `bytes` up to `stage`, and draws the problems.
pub fn read(bytes: &[u8], stage: Stage) {
    let (sources, diagnostics) =
        read_only(&Input::text("model.td", bytes), stage).expect("the text is in memory");
    draw(&diagnostics, &sources);
}

/// Checks that the problems are drawn as plain text. Mutated input has hundreds, and drawing them
/// all would take nearly all the time, so the first and the last stand for them.
pub fn draw(diagnostics: &[Diagnostic], sources: &Sources) {
    let ends: Vec<_> = diagnostics.first().into_iter().chain(diagnostics.last()).cloned().collect();
    let rendered = render(&ends, sources, false);
    assert!(rendered.chars().all(|character| character == '\n' || !character.is_control()));
}

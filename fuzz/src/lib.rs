//! What the fuzz targets share.

use schedgen_dsl::diagnostic::render;
use schedgen_dsl::input::Input;
use schedgen_dsl::syntax::{Stage, read_only};

/// Reads `bytes` up to `stage`, and draws the problems.
pub fn read(bytes: &[u8], stage: Stage) {
    let (sources, diagnostics) =
        read_only(&Input::text("model.td", bytes), stage).expect("the text is in memory");
    assert_is_text(&render(&diagnostics, &sources, false));
}

pub fn assert_is_text(rendered: &str) {
    assert!(rendered.chars().all(|character| character == '\n' || !character.is_control()));
}

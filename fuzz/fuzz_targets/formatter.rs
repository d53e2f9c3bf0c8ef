//! Any text through the formatter, which must keep its pieces and settle at once.

#![no_main]

use schedgen_syntax::format::format;
use schedgen_syntax::view::SyntaxView;

fn pieces(text: &str) -> Vec<String> {
    let view = SyntaxView::for_formatting(text);
    view.pieces.iter().map(|piece| view.text(piece.span).into()).collect()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(formatted) = format(text) {
        assert_eq!(pieces(text), pieces(&formatted));
        assert_eq!(format(&formatted).ok(), Some(formatted));
    }
});

//! Any bytes to the language server, which must still answer afterwards.
//!
//! A model is open as `untitled:model`. Each line of the input is sent as a message, and then the
//! whole input goes to a second server as it is, headers and all.

#![no_main]

use std::io::{Cursor, sink};

use schedgen_lsp::serve;

const MODEL: &str = include_str!("../../cli/tests/commands/inputs/toy.td");
const LAST: &str = r#"{"id": "last", "method": "shutdown"}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Rust's escapes for this text are JSON's too.
    let document = format!(r#"{{"uri": "untitled:model", "version": 0, "text": {MODEL:?}}}"#);
    let open = format!(
        r#"{{"method": "textDocument/didOpen", "params": {{"textDocument": {document}}}}}"#
    );
    let lines = bytes.split(|&byte| byte == b'\n');
    let mut input = Vec::new();
    for body in [open.as_bytes()].into_iter().chain(lines).chain([LAST.as_bytes()]) {
        input.extend(format!("Content-Length: {}\r\n\r\n", body.len()).bytes());
        input.extend(body);
    }
    let mut output = Vec::new();
    serve(Cursor::new(input), &mut output, None).expect("the output is in memory");
    let output = String::from_utf8(output).expect("JSON is UTF-8");
    assert!(output.contains(r#""id":"last""#) || String::from_utf8_lossy(bytes).contains("exit"));

    serve(Cursor::new(bytes.to_vec()), &mut sink(), None).expect("nothing is written");
});

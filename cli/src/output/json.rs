//! JSON in plain ASCII. JSON itself allows characters that steer a terminal, or that some readers
//! take for a line break.

use std::io::{self, Write};

use serde::Serialize;

use crate::exit::Failure;
use crate::terminal;

/// The `format` field of each document. It rises only with a change that breaks readers.
pub const VERSION: u32 = 1;

/// Prints the fields of `body` after a `format` field.
pub fn print_document(body: &impl Serialize) -> Result<(), Failure> {
    terminal::stream(|out| write_document(out, body))
}

pub fn write_document(out: &mut impl Write, body: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Document<'b, T> {
        format: u32,
        #[serde(flatten)]
        body: &'b T,
    }
    write_indented(out, &Document { format: VERSION, body })
}

pub fn write_indented(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer_pretty(Ascii(out), value)?;
    writeln!(out)
}

pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(Ascii(out), value)?;
    writeln!(out)
}

/// Spells all that follows `~` as `\uXXXX`. JSON has such characters only inside strings, and
/// serde_json never splits one between two writes.
struct Ascii<'w, W>(&'w mut W);

impl<W: Write> Write for Ascii<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|&byte| byte <= b'~') {
            return self.0.write(bytes);
        }
        for unit in String::from_utf8_lossy(bytes).encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte @ ..=b'~') => self.0.write_all(&[byte])?,
                _ => write!(self.0, "\\u{unit:04x}")?,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

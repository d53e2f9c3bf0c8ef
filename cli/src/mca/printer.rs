//! Joins the regions' reports into llvm-mca's text or JSON.

use schedgen_analysis::mca::Line;
use schedgen_base::diagnostic::printable;
use serde::Serialize;

use super::Arguments;
use super::output::Output;
use crate::code::Block;
use crate::exit::Failure;
use crate::output::json;

pub struct Printer<'p> {
    is_json: bool,
    output: Output<'p>,
    printed: usize,
    /// Of the next region.
    number: usize,
}

impl<'p> Printer<'p> {
    pub fn new(arguments: &'p Arguments) -> Result<Self, Failure> {
        let (is_json, mut output) = (arguments.switches.json, Output::new(&arguments.destination));
        if is_json {
            output.write("{\"CodeRegions\":[\n")?;
        }
        Ok(Printer { is_json, output, printed: 0, number: 0 })
    }

    pub fn regions_printed(&self) -> usize {
        self.printed
    }

    /// JSON has no place for it.
    pub fn text(&mut self, text: String) -> Result<(), Failure> {
        if self.is_json { Ok(()) } else { self.output.write(&for_terminal(text)) }
    }

    pub fn region(&mut self, block: &Block, body: &Body) -> Result<(), Failure> {
        if self.is_json && self.printed > 0 {
            self.output.write(",\n")?;
        } else if !block.is_whole {
            let dash = if block.name.is_empty() { "" } else { " - " };
            let name = printable(&block.name);
            self.text(format!("\n[{}] Code Region{dash}{name}\n\n", self.number))?;
        }
        self.printed += 1;
        self.number += 1;
        self.output.write(&body.0)
    }

    pub fn skip_region(&mut self) {
        self.number += 1;
    }

    /// `rest` has the keys that follow the regions.
    pub fn finish(mut self, rest: &impl Serialize) -> Result<Output<'p>, Failure> {
        if self.is_json {
            let line_end = if self.printed > 0 { "\n" } else { "" };
            let rest = json_line(rest);
            self.output.write(&format!("{line_end}],{}\n", rest.trim_start_matches('{')))?;
        }
        Ok(self.output)
    }
}

/// What is printed for a region, below its heading. In JSON it is one line, without its end.
pub struct Body(String);

impl Body {
    pub fn new<J: Serialize>(
        is_json: bool,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> J,
    ) -> Body {
        Body(if is_json { json_line(&json()) } else { for_terminal(text()) })
    }
}

pub fn lines<'b>(block: &'b Block) -> Vec<Line<'b>> {
    let spellings = block.lines.iter().map(|line| &line.spelling);
    spellings.map(|spelling| Line { text: &spelling.text, bytes: &spelling.bytes }).collect()
}

/// Only tabs and line breaks may steer a terminal.
fn for_terminal(text: String) -> String {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n');
    // Without an early exit, the compiler checks many bytes at once.
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return text;
    }
    let mut escaped = String::new();
    for piece in text.split_inclusive(['\t', '\n']) {
        let words = piece.strip_suffix(['\t', '\n']).unwrap_or(piece);
        escaped.push_str(&printable(words));
        escaped.push_str(&piece[words.len()..]);
    }
    escaped
}

/// Escaping is slow and seldom needed, so it is left to a second try.
fn json_line(value: &impl Serialize) -> String {
    const CANNOT_FAIL: &str = "the keys are strings, and memory takes any write";
    let plain = serde_json::to_string(value).expect(CANNOT_FAIL);
    if plain.bytes().fold(0, u8::max) <= b'~' {
        return plain;
    }
    let mut escaped = Vec::new();
    json::write_line(&mut escaped, value).expect(CANNOT_FAIL);
    String::from_utf8_lossy(escaped.trim_ascii_end()).into()
}

//! Joins the regions' reports into llvm-mca's text or JSON.

use std::collections::BTreeMap;

use schedgen_analysis::mca::{Line, Options, Unit};
use schedgen_base::diagnostic::printable;
use serde::Serialize;
use serde_json::Value;

use super::Arguments;
use crate::code::{Block, Subject};
use crate::output::json;

pub struct Printer {
    is_json: bool,
    output: Vec<u8>,
    /// The regions that were printed, and the number of the next.
    count: usize,
    number: usize,
}

pub fn lines<'b>(block: &'b Block) -> Vec<Line<'b>> {
    block
        .lines
        .iter()
        .map(|line| Line { text: &line.spelling.text, bytes: &line.spelling.bytes })
        .collect()
}

impl Printer {
    pub fn new(is_json: bool) -> Printer {
        let output = if is_json { "{\"CodeRegions\":[\n".into() } else { Vec::new() };
        Printer { is_json, output, count: 0, number: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn text(&mut self, text: &str) {
        write_text(&mut self.output, text);
    }

    pub fn region(&mut self, block: &Block, body: &Body) {
        if self.is_json && self.count > 0 {
            self.output.pop();
            self.output.extend(b",\n");
        } else if !self.is_json && !block.is_whole {
            let dash = if block.name.is_empty() { "" } else { " - " };
            let name = printable(&block.name);
            self.text(&format!("\n[{}] Code Region{dash}{name}\n\n", self.number));
        }
        self.output.extend(&body.0);
        self.count += 1;
        self.number += 1;
    }

    pub fn skip_region(&mut self) {
        self.number += 1;
    }

    /// `rest` has the keys that follow the regions.
    pub fn finish(mut self, rest: &impl Serialize) -> String {
        if self.is_json {
            self.output.push(b']');
            let brace = self.output.len();
            write_json(&mut self.output, rest);
            self.output[brace] = b',';
        }
        String::from_utf8(self.output).expect("only text was added")
    }
}

/// What is printed for a region, below its heading. In JSON it is one line.
pub struct Body(Vec<u8>);

impl Body {
    pub fn new<J: Serialize>(
        is_json: bool,
        text: impl FnOnce() -> String,
        json: impl FnOnce() -> J,
    ) -> Body {
        let mut output = Vec::new();
        if is_json {
            write_json(&mut output, &json());
        } else {
            write_text(&mut output, &text());
        }
        Body(output)
    }
}

/// Adds text for a terminal, which only tabs and line breaks may steer.
fn write_text(output: &mut Vec<u8>, text: &str) {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n');
    // Without an early exit, the compiler checks many bytes at once.
    if text.bytes().fold(true, |all, byte| all & is_plain(byte)) {
        return output.extend(text.as_bytes());
    }
    for piece in text.split_inclusive(['\t', '\n']) {
        let words = piece.strip_suffix(['\t', '\n']).unwrap_or(piece);
        output.extend(printable(words).bytes().chain(piece[words.len()..].bytes()));
    }
}

/// Escaping is slow and seldom needed, so it is left to a second try.
fn write_json(output: &mut Vec<u8>, value: &impl Serialize) {
    const CANNOT_FAIL: &str = "the keys are strings, and memory takes any write";
    let start = output.len();
    serde_json::to_writer(&mut *output, value).expect(CANNOT_FAIL);
    if output[start..].iter().copied().fold(0, u8::max) <= b'~' {
        return output.push(b'\n');
    }
    output.truncate(start);
    json::write_line(output, value).expect(CANNOT_FAIL);
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct Setting {
    simulation_parameters: BTreeMap<&'static str, Value>,
    target_info: TargetInfo,
}

#[derive(Serialize)]
struct TargetInfo {
    #[serde(rename = "CPUName")]
    cpu: String,
    #[serde(rename = "Resources")]
    units: Vec<String>,
}

impl Setting {
    pub fn new(arguments: &Arguments, subject: &Subject, units: &[Unit]) -> Setting {
        let target = subject.model.instruction_set().map_or("", |set| set.name()).to_lowercase();
        let triple = arguments.mtriple.as_ref().or(arguments.march.as_ref()).unwrap_or(&target);
        let of_triple = triple.split('-').next().filter(|_| arguments.mtriple.is_some());
        let cpu =
            subject.models.given_names().first().map_or(subject.cpu, String::as_str).to_owned();
        let mut parameters = BTreeMap::from([
            ("-mcpu", cpu.as_str().into()),
            ("-mtriple", triple.as_str().into()),
            ("-march", arguments.march.as_deref().or(of_triple).unwrap_or(triple).into()),
        ]);
        let changeable = |options: Options| -> [(&str, Value); 7] {
            [
                ("-dispatch", options.dispatch_width.into()),
                ("-register-file-size", options.register_file_size.into()),
                ("-lqueue", options.load_queue.into()),
                ("-squeue", options.store_queue.into()),
                ("-micro-op-queue-size", options.micro_op_queue.into()),
                ("-decoder-throughput", options.decoder_throughput.into()),
                ("-noalias", options.no_alias.into()),
            ]
        };
        if subject.model.is_out_of_order() {
            let defaults = changeable(Options::default());
            parameters.extend(
                changeable(arguments.options(true))
                    .into_iter()
                    .filter(|flag| !defaults.contains(flag)),
            );
        }
        let units = units.iter().map(Unit::to_string).collect();
        Setting { simulation_parameters: parameters, target_info: TargetInfo { cpu, units } }
    }
}

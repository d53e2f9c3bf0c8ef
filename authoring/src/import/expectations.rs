//! Expectations that hold a CPU to the figures of each row.

use super::entries::Entry;
use super::figures::Latency;
use super::matching::Matcher;
use crate::tablegen::{Document, reference};

pub(super) fn write(out: &mut Document, matcher: &Matcher, entries: &[Entry]) {
    let model = reference("SchedMachineModel", &matcher.model.name);
    out.block(format_args!("let SchedModel = {model} in {{"), "}", |out| {
        for entry in entries {
            out.gap();
            out.comment(&entry.instructions);
            let opcodes = matcher.instrs(&entry.opcodes);
            if let Some(Latency { least, most, forwarded }) = entry.latency {
                let up_to = if most > least { format!(", upTo = {most}") } else { String::new() };
                let forwarded =
                    forwarded.map(|cycles| format!(", forwarded = {cycles}")).unwrap_or_default();
                out.statement(format_args!(
                    "def : ExpectLatency<{least}, {opcodes}{up_to}{forwarded}>;"
                ));
            }
            if let Some(throughput) = entry.throughput {
                out.statement(format_args!("def : ExpectThroughput<\"{throughput}\", {opcodes}>;"));
            }
        }
    });
}

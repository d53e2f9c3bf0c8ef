//! The causes of back pressure, and the critical sequence drawn beside the block.

use std::ops::Range;

use super::{Page, Rounded};
use crate::mca::{Bottlenecks, CriticalEdge, Interference, Line};

const TEXT_COLUMN: usize = 14;
const CAUSE_COLUMN: usize = 58;
const CARRIED: &str = "\n |\n |    < loop carried > \n |";

pub fn write(page: &mut Page, found: &Bottlenecks, total_cycles: u64, lines: &[Line]) {
    if found.pressure_cycles == 0 {
        return put!(page, "\n\nNo resource or data dependency bottlenecks discovered.\n");
    }
    let share = |cycles: u64| Rounded(cycles as f64 * 100.0 / total_cycles as f64, 2);
    put!(page, "\n\nCycles with backend pressure increase [ {}% ]\n", share(found.pressure_cycles));
    put!(page, "Throughput Bottlenecks: \n");
    put!(page, "  Resource Pressure       [ {}% ]\n", share(found.resource_cycles));
    for resource in &found.resources {
        put!(page, "  - {}  [ {}% ]\n", resource.name, share(resource.cycles));
    }
    put!(page, "  Data Dependencies:      [ {}% ]\n", share(found.data_cycles));
    put!(page, "  - Register Dependencies [ {}% ]\n", share(found.register_cycles));
    put!(page, "  - Memory Dependencies   [ {}% ]\n", share(found.memory_cycles));
    if !found.critical_sequence.is_empty() && !lines.is_empty() {
        write_sequence(page, &found.critical_sequence, lines);
    }
}

fn write_sequence(page: &mut Page, edges: &[CriticalEdge], lines: &[Line]) {
    let list = |page: &mut Page, margin: &str, indices: Range<usize>| {
        for index in indices {
            put!(page, "\n {margin} {index}.");
            page.cell(TEXT_COLUMN, lines[index].text);
        }
    };
    put!(page, "\nCritical sequence based on the simulation:\n\n");
    page.cell(TEXT_COLUMN, "Instruction");
    page.cell(CAUSE_COLUMN, "Dependency Information");

    let start = edges[0].from % lines.len();
    let starts_earlier = start >= edges[0].to % lines.len();
    if !starts_earlier {
        list(page, "      ", 0..start);
    }
    list(page, "+----<", start..start + 1);
    let mut next = start + 1;
    if starts_earlier {
        put!(page, "{CARRIED}");
        next = 0;
    }
    for edge in edges {
        let to = edge.to % lines.len();
        if to < next {
            list(page, "|     ", next..lines.len());
            put!(page, "{CARRIED}");
            next = lines.len();
        } else {
            list(page, "|     ", next..to);
            next = to + 1;
        }
        list(page, "+---->", to..to + 1);
        page.tab(CAUSE_COLUMN);
        match &edge.interference {
            Interference::Register(name) => put!(page, "## REGISTER dependency:  {name}"),
            Interference::Memory => put!(page, "## MEMORY dependency."),
            Interference::Resource(name) => {
                put!(page, "## RESOURCE interference:  {name} [ probability: {}% ]", edge.percent);
            }
        }
    }
    list(page, "      ", next..lines.len());
    put!(page, "\n");
}

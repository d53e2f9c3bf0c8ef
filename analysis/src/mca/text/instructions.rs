//! The views that have a row for each instruction: its figures, and its pressure on the units.

use schedgen_runtime::{InstrFlags, MCSchedClassDesc};

use super::{Page, Rounded};
use crate::mca::hardware::Hardware;
use crate::mca::{InstructionInfo, Line, Report, Unit, UnitPressure, Views};

const WIDTH: usize = 7;
const NAME_COLUMN: usize = 6;
const MEMBERS_COLUMN: usize = 20;
/// Less would be printed as `0.00`.
const LEAST_PRESSURE_SHOWN: f64 = 0.005;

struct Column {
    title: &'static str,
    width: usize,
}

fn columns(views: Views) -> Vec<Column> {
    let narrow = |title| Column { title, width: WIDTH };
    let titles = ["#uOps", "Latency", "RThroughput", "MayLoad", "MayStore", "HasSideEffects (U)"];
    let mut columns = Vec::from(titles.map(narrow));
    if views.details {
        let title = "Resources (<Name> | <Name>[<ReleaseAtCycle>] | <Name>[<AcquireAtCycle>,<ReleaseAtCycle])";
        columns.push(narrow("Bypass Latency"));
        columns.push(Column { title, width: 43 });
        columns.push(Column { title: "LLVM Opcode Name", width: 27 });
    }
    if views.barriers {
        columns.extend(["LoadBarrier", "StoreBarrier"].map(narrow));
    }
    if views.encodings {
        columns.push(narrow("Encoding Size"));
    }
    columns
}

/// One for each column. Most are indented by a space.
fn cells(report: &Report, info: &InstructionInfo, line: &Line) -> Vec<String> {
    let mark = |flags: InstrFlags, flag, sign| {
        format!(" {}", if flags.contains(flag) { sign } else { ' ' })
    };
    let mut cells = vec![
        format!(" {}", info.micro_ops),
        format!(" {}", info.latency),
        format!("{:.2}", info.reciprocal_throughput),
        mark(info.flags, InstrFlags::LOAD, '*'),
        mark(info.flags, InstrFlags::STORE, '*'),
        mark(info.flags, InstrFlags::SIDE_EFFECTS, 'U'),
    ];
    if report.views.details {
        let bypass = info.class.map_or(0, MCSchedClassDesc::bypass_delay);
        cells.push(format!(" {}", i64::from(info.latency) - i64::from(bypass)));
        cells.push(info.class.map(|class| resources(report.hardware, class)).unwrap_or_default());
        cells.push(info.opcode.into());
    }
    if report.views.barriers {
        cells.extend(
            [InstrFlags::LOAD, InstrFlags::STORE].map(|flag| mark(info.barrier, flag, '*')),
        );
    }
    if report.views.encodings {
        cells.push(format!(" {}", line.bytes.len()));
    }
    cells
}

pub fn write_info(page: &mut Page, report: &Report, lines: &[Line]) {
    const ENCODING_WIDTH: usize = 30;
    if report.views.details {
        list_resources(page, report.hardware);
    }
    let columns = columns(report.views);
    put!(page, "\n\nInstruction Info:\n");
    for (index, column) in columns.iter().enumerate() {
        put!(page, "[{}]: {}\n", index + 1, column.title);
    }
    put!(page, "\n");
    let mut row = |cells: Vec<String>, encoding: &str, text: &str| {
        let mut start = 0;
        for (column, cell) in columns.iter().zip(&cells) {
            match cell.strip_prefix(' ') {
                Some(indented) => page.cell(start + 1, indented),
                None if start == 0 => put!(page, "{cell}"),
                None => page.cell(start, cell),
            }
            start += column.width;
        }
        if report.views.encodings {
            page.cell(start, encoding);
            start += ENCODING_WIDTH;
        }
        page.cell(start, format_args!("{text}\n"));
    };
    row(
        (1..=columns.len()).map(|number| format!("[{number}]")).collect(),
        "Encodings:",
        "Instructions:",
    );
    for (info, line) in report.instructions.iter().zip(lines) {
        let shown = if report.views.encodings { line.bytes } else { &[] };
        let encoding: String = shown.iter().map(|byte| format!("{byte:02x} ")).collect();
        row(cells(report, info, line), &encoding, line.text);
    }
}

fn resources(hardware: &Hardware, class: MCSchedClassDesc) -> String {
    let held = class.resources().filter(|entry| entry.release_at_cycle > 0).map(|entry| {
        let name = hardware.resources[entry.resource.index()].name;
        match (entry.acquire_at_cycle, entry.release_at_cycle) {
            (_, 1) => name.to_owned(),
            (0, release) => format!("{name}[{release}]"),
            (acquire, release) => format!("{name}[{acquire},{release}]"),
        }
    });
    held.collect::<Vec<_>>().join(",")
}

fn list_resources(page: &mut Page, hardware: &Hardware) {
    put!(page, "\n\nResources:\n");
    for (index, resource) in hardware.resources.iter().enumerate() {
        put!(page, "[{index}]");
        page.cell(NAME_COLUMN, format_args!("- {}:{}", resource.name, resource.units));
        if !resource.members.is_empty() {
            page.cell(MEMBERS_COLUMN, resource.members.join(", "));
        }
        put!(page, "\n");
    }
}

pub fn write_pressure(page: &mut Page, report: &Report, lines: &[Line]) {
    let units = &report.hardware.units;
    put!(page, "\n\nResources:\n");
    for unit in units {
        label(page, unit);
        page.cell(NAME_COLUMN, format_args!("- {}\n", unit.resource));
    }
    let labels = |page: &mut Page| {
        for (index, unit) in units.iter().enumerate() {
            label(page, unit);
            page.tab(WIDTH * (index + 1));
        }
    };
    put!(page, "\n\nResource pressure per iteration:\n");
    labels(page);
    put!(page, "\n");
    pressure_row(page, units.len(), &report.pressure);
    put!(page, "\n\nResource pressure by instruction:\n");
    labels(page);
    put!(page, "Instructions:\n");
    for (info, line) in report.instructions.iter().zip(lines) {
        pressure_row(page, units.len(), &info.pressure);
        put!(page, "{}\n", line.text);
    }
}

fn label(page: &mut Page, unit: &Unit) {
    match unit.number {
        Some(number) => put!(page, "[{}.{number}]", unit.kind),
        None => put!(page, "[{}]", unit.kind),
    }
}

fn pressure_row(page: &mut Page, units: usize, pressure: &[UnitPressure]) {
    let mut visible = pressure.iter().filter(|used| used.cycles >= LEAST_PRESSURE_SHOWN).peekable();
    for unit in 0..units {
        match visible.next_if(|used| used.unit == unit) {
            Some(used) => put!(page, "{}", Rounded(used.cycles, 2)),
            None => put!(page, " - "),
        }
        page.tab(WIDTH * (unit + 1));
    }
}

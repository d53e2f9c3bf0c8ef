//! The timeline, and the average waits in it.

use super::{Page, Rounded};
use crate::mca::{Line, Timeline, TimelineRow};

const FIRST_COLUMN: usize = 10;

pub fn write(page: &mut Page, timeline: &Timeline, lines: &[Line]) {
    let cycles = 0..=timeline.last_cycle;
    // The digits of each second ten cycles stand on a line of their own.
    let ruler = |parity: u64| -> String {
        let digit = |cycle: u64| char::from(b'0' + (cycle % 10) as u8);
        cycles
            .clone()
            .map(|cycle| if cycle / 10 % 2 == parity { digit(cycle) } else { ' ' })
            .collect()
    };
    put!(page, "\n\nTimeline view:\n");
    if timeline.last_cycle >= 10 {
        page.cell(FIRST_COLUMN, format_args!("{}\n", ruler(1)));
    }
    put!(page, "Index");
    page.cell(FIRST_COLUMN, format_args!("{}\n", ruler(0)));
    if timeline.shown > 0 {
        put!(page, "\n");
    }
    for row in &timeline.rows[..timeline.shown] {
        let stages: String =
            cycles.clone().map(|cycle| stage(row, cycle, timeline.last_cycle)).collect();
        put!(page, "[{},{}]", row.iteration, row.instruction);
        page.cell(FIRST_COLUMN, format_args!("{stages}   {}\n", text(lines, row.instruction)));
    }
    if timeline.shown < timeline.rows.len() {
        put!(page, "Truncated display due to cycle limit\n");
    }
    write_waits(page, timeline, lines);
}

fn text<'l>(lines: &[Line<'l>], index: usize) -> &'l str {
    lines.get(index).map_or("", |line| line.text)
}

fn stage(row: &TimelineRow, cycle: u64, last_cycle: u64) -> char {
    if cycle < row.dispatched || cycle > row.retired {
        return if cycle.is_multiple_of(5) || cycle == last_cycle { '.' } else { ' ' };
    }
    match cycle {
        _ if cycle == row.dispatched => 'D',
        _ if cycle < row.issued => '=',
        _ if cycle < row.executed => 'e',
        _ if cycle == row.executed => 'E',
        _ if cycle < row.retired => '-',
        _ => 'R',
    }
}

fn write_waits(page: &mut Page, timeline: &Timeline, lines: &[Line]) {
    put!(page, "\n\nAverage Wait times (based on the timeline view):\n");
    put!(page, "[0]: Executions\n");
    put!(page, "[1]: Average time spent waiting in a scheduler's queue\n");
    put!(page, "[2]: Average time spent waiting in a scheduler's queue while ready\n");
    put!(page, "[3]: Average time elapsed from WB until retire stage\n\n");
    put!(page, "      [0]    [1]    [2]    [3]\n");
    let executions = timeline.rows.last().map_or(1, |row| row.iteration + 1);
    let block = timeline.rows.len() / executions;
    let averages = |page: &mut Page, rows: Vec<&TimelineRow>, text: &str| {
        let average = |wait: fn(&TimelineRow) -> u64| {
            let tenths = 10 * rows.iter().map(|row| wait(row)).sum::<u64>();
            Rounded((tenths as f64 / rows.len() as f64).round() / 10.0, 1)
        };
        page.cell(7, executions);
        page.cell(13, average(|row| row.issued - row.dispatched));
        page.cell(20, average(|row| row.issued - row.ready));
        page.cell(27, average(|row| row.retired.saturating_sub(row.executed + 1)));
        page.cell(34, format_args!("   {text}\n"));
    };
    for index in 0..block {
        put!(page, "{index}.");
        averages(page, timeline.rows[index..].iter().step_by(block).collect(), text(lines, index));
    }
    if block > 1 {
        averages(page, timeline.rows.iter().collect(), "<total>");
    }
}

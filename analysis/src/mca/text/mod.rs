//! A report in llvm-mca's layout.

/// Adds formatted text to a [`Page`].
macro_rules! put {
    ($page:expr, $($format:tt)*) => { $page.put(format_args!($($format)*)) };
}

mod bottlenecks;
mod instructions;
mod statistics;
mod timeline;

use std::fmt::{self, Display, Write};

use super::{Line, Report, Summary};

const TAB_WIDTH: usize = 8;

impl Report<'_> {
    /// The views that were asked for. `lines` has one item for each instruction. Their text and the
    /// model's names are copied as they are.
    pub fn text(&self, lines: &[Line]) -> String {
        let mut page = Page::default();
        let views = self.views;
        if let Some(totals) = &self.summary {
            if views.summary {
                summary(&mut page, totals);
            }
            if let Some(found) = &self.bottlenecks {
                bottlenecks::write(&mut page, found, totals.cycles, lines);
            }
        }
        if views.instruction_info {
            instructions::write_info(&mut page, self, lines);
        }
        if let (Some(figures), Some(totals)) = (&self.statistics, &self.summary) {
            statistics::write(&mut page, self, figures, totals);
        }
        if views.resource_pressure {
            instructions::write_pressure(&mut page, self, lines);
        }
        if let Some(timeline) = &self.timeline {
            timeline::write(&mut page, timeline, lines);
        }
        page.text
    }
}

fn summary(page: &mut Page, summary: &Summary) {
    put!(page, "Iterations:        {}\n", summary.iterations);
    put!(page, "Instructions:      {}\n", summary.instructions);
    put!(page, "Total Cycles:      {}\n", summary.cycles);
    put!(page, "Total uOps:        {}\n\n", summary.micro_ops);
    put!(page, "Dispatch Width:    {}\n", summary.dispatch_width);
    put!(page, "uOps Per Cycle:    {}\n", Rounded(summary.micro_ops_per_cycle(), 2));
    put!(page, "IPC:               {}\n", Rounded(summary.ipc(), 2));
    put!(page, "Block RThroughput: {}\n", Rounded(summary.block_reciprocal_throughput, 1));
}

#[derive(Default)]
struct Page {
    text: String,
    /// The width of the last line.
    column: usize,
}

impl Page {
    fn put(&mut self, text: fmt::Arguments) {
        let start = self.text.len();
        // A `String` takes whatever is written to it.
        let _ = self.text.write_fmt(text);
        for character in self.text[start..].chars() {
            self.column = match character {
                '\n' => 0,
                '\t' => (self.column + 1).next_multiple_of(TAB_WIDTH),
                _ => self.column + 1,
            };
        }
    }

    /// Moves on to a column, and by at least one space.
    fn tab(&mut self, column: usize) {
        let spaces = column.saturating_sub(self.column).max(1);
        self.text.extend(std::iter::repeat_n(' ', spaces));
        self.column += spaces;
    }

    fn cell(&mut self, column: usize, content: impl Display) {
        self.tab(column);
        put!(self, "{content}");
    }
}

/// A number with some decimals. Halves round up.
struct Rounded(f64, u8);

impl Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Rounded(value, decimals) = *self;
        let scale = 10u64.pow(decimals.into());
        let scaled = (value * scale as f64 + 0.5) as u64;
        write!(f, "{}.{:02$}", scaled / scale, scaled % scale, decimals.into())
    }
}

//! Aligned tables.

use schedgen_base::diagnostic::printable;
use unicode_width::UnicodeWidthStr;

use super::{STRONG, Text};

/// A longer cell pushes the rest of its own row to the right, and not the whole column.
const WIDEST_COLUMN: usize = 48;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Columns in which every cell is empty are left out, and so is a header of empty titles.
pub struct Table<const COLUMNS: usize> {
    columns: [(&'static str, Align); COLUMNS],
    rows: Vec<[String; COLUMNS]>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(columns: [(&'static str, Align); COLUMNS]) -> Self {
        Table { columns, rows: Vec::new() }
    }

    pub fn row(&mut self, cells: [String; COLUMNS]) {
        self.rows.push(cells.map(|cell| printable(&cell).into_owned()));
    }

    pub fn write(&self, text: &mut Text, indent: usize) {
        let layout: Vec<_> = (0..COLUMNS).filter_map(|at| Some((at, self.width(at)?))).collect();
        let line = |cells: &[String; COLUMNS]| {
            let padded = layout.iter().map(|&(at, width)| {
                let padding = " ".repeat(width.saturating_sub(cells[at].width()));
                match self.columns[at].1 {
                    Align::Left => cells[at].clone() + &padding,
                    Align::Right => padding + &cells[at],
                }
            });
            " ".repeat(indent) + padded.collect::<Vec<_>>().join("  ").trim_end()
        };
        let header = line(&self.columns.map(|(title, _)| title.to_owned()));
        if !header.trim().is_empty() {
            text.styled(&[(STRONG, &header)]);
        }
        self.rows.iter().for_each(|row| text.line(line(row)));
    }

    fn width(&self, column: usize) -> Option<usize> {
        let widths = || self.rows.iter().map(|row| row[column].width());
        let fitting = widths().filter(|&width| width <= WIDEST_COLUMN).max().unwrap_or(0);
        widths().any(|width| width > 0).then(|| fitting.max(self.columns[column].0.len()))
    }
}

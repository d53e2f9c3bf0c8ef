//! Draws diagnostics for people, with ariadne.
//!
//! ariadne never sees a file itself, only an excerpt in which the lines without a label are empty.
//! That keeps control characters from the terminal and long lines short.

use std::fmt;
use std::ops::Range;

use ariadne::{Cache, Color, Config, Report, ReportKind, Source};

use super::{Diagnostic, Label, Severity, is_unprintable, printable};
use crate::order::Order;
use crate::source::{Position, SourceFile, Sources};

/// Characters kept on each side of a label in a long line.
const MARGIN: usize = 100;
/// Characters kept of a message: it may quote a value of any size.
const LONGEST_MESSAGE: usize = 600;
/// An excerpt takes time for each line above its last label. Once all together would have more
/// lines than these allow, diagnostics come without one.
const LINES_TO_START_WITH: usize = 4_000_000;
const LINES_PER_DIAGNOSTIC: usize = 1_000;
/// Stands for an excerpt's place until the headers are filled in. No other text can hold it.
const HEADER_MARK: char = '\u{1}';

pub fn render(diagnostics: &[Diagnostic], sources: &Sources, color: bool) -> String {
    let mut renderer = Renderer::new(color);
    diagnostics.iter().map(|diagnostic| renderer.render(diagnostic, sources)).collect()
}

/// Draws the diagnostics of one run.
pub struct Renderer {
    color: bool,
    lines_left: usize,
}

impl Renderer {
    pub fn new(color: bool) -> Renderer {
        Renderer { color, lines_left: LINES_TO_START_WITH }
    }

    pub fn render(&mut self, diagnostic: &Diagnostic, sources: &Sources) -> String {
        self.lines_left += LINES_PER_DIAGNOSTIC;
        let (word, tint) = match diagnostic.severity {
            Severity::Error => ("error", Color::Red),
            Severity::Warning => ("warning", Color::Yellow),
            Severity::Note => ("note", Color::Cyan),
        };
        let heading = format!("{word}[{}]", diagnostic.code.name);
        let title = format!("{heading}: {}", clipped(&diagnostic.message));
        let labels = std::iter::once((&diagnostic.primary, tint))
            .chain(diagnostic.secondary.iter().map(|label| (label, Color::Blue)));
        let marks: Vec<_> = labels.map(|(label, tint)| Mark::new(sources, label, tint)).collect();
        let mut help = diagnostic.help.lines();
        let advice = help.next().map(clipped);

        let lines_passed = marks.iter().map(|mark| mark.position.line).max().unwrap_or_default();
        let mut lines = if lines_passed > self.lines_left {
            let places = marks.iter().map(|mark| format!("  {}: {}", mark.place(), mark.words));
            [title]
                .into_iter()
                .chain(places)
                .chain(advice.map(|advice| format!("  Help: {advice}")))
                .collect()
        } else {
            self.lines_left -= lines_passed;
            let kind = ReportKind::Custom(&heading, tint);
            let mut lines = draw(kind, &diagnostic.message, &marks, advice, self.color);
            if !self.color {
                // ariadne colours a custom heading whatever the configuration says.
                lines[0] = title;
            }
            lines
        };
        // Lines to paste stand outside the frame, so that they can be copied.
        lines.extend(help.map(|line| format!("    {}", printable(line))));
        lines.join("\n") + "\n\n"
    }
}

fn draw(
    kind: ReportKind,
    message: &str,
    marks: &[Mark],
    advice: Option<String>,
    color: bool,
) -> Vec<String> {
    let mut by_file: Vec<Vec<&Mark>> = Vec::new();
    for mark in marks {
        match by_file.iter_mut().find(|group| std::ptr::eq(group[0].file, mark.file)) {
            Some(group) => group.push(mark),
            None => by_file.push(vec![mark]),
        }
    }
    let mut report = Report::build(kind, (0, 0..0))
        .with_config(Config::new().with_color(color))
        .with_message(clipped(message));
    let mut excerpts = Excerpts(Vec::new());
    for (index, group) in by_file.iter().enumerate() {
        let (source, ranges) = excerpt(group);
        excerpts.0.push(source);
        for (mark, range) in ranges {
            report.add_label(
                ariadne::Label::new((index, range)).with_message(&mark.words).with_color(mark.tint),
            );
        }
    }
    report.with_helps(advice);
    let mut bytes = Vec::new();
    report.finish().write(&mut excerpts, &mut bytes).expect("writing to memory succeeds");

    // A header names the file's most important label, whose true column ariadne cannot know.
    let mut places = by_file.iter().map(|group| group[0].place());
    let with_place = |line: &str| match line.split_once(HEADER_MARK) {
        Some((before, rest)) => {
            let after = rest.trim_start_matches(|next: char| next.is_ascii_digit() || next == ':');
            format!("{before}{}{after}", places.next().unwrap_or_default())
        }
        None => line.trim_end().to_owned(),
    };
    String::from_utf8_lossy(&bytes).lines().map(with_place).collect()
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// A label, placed in its file.
struct Mark<'s> {
    file: &'s SourceFile,
    bytes: Range<usize>,
    position: Position,
    words: String,
    tint: Color,
}

impl<'s> Mark<'s> {
    fn new(sources: &'s Sources, label: &Label, tint: Color) -> Self {
        let file = sources.file_of(label.span);
        let bytes = file.range(label.span);
        // ariadne draws nothing for a label without words.
        let words = clipped(if label.message.is_empty() { "here" } else { &label.message });
        Mark { file, position: file.position(bytes.start), bytes, words, tint }
    }

    fn place(&self) -> String {
        let Position { line, column } = self.position;
        format!("{}:{line}:{column}", printable(&self.file.path().display().to_string()))
    }

    /// The bytes of its line to show.
    fn window(&self) -> Range<usize> {
        let (text, line) = (self.file.text(), self.file.line_range(self.position.line));
        let offset = self.bytes.start.min(line.end);
        let before = text[line.start..offset].char_indices().rev().nth(MARGIN);
        let after = text[offset..line.end].char_indices().nth(2 * MARGIN);
        before.map_or(line.start, |(index, _)| line.start + index)
            ..after.map_or(line.end, |(index, _)| offset + index)
    }
}

/// The excerpt for the marks of one file, and from top to bottom the characters that each covers.
/// A mark ends with its first line.
fn excerpt<'m, 's>(marks: &[&'m Mark<'s>]) -> (Source, Vec<(&'m Mark<'s>, Range<usize>)>) {
    let mut marks = marks.to_vec();
    marks.order_by_key(|mark| mark.position.line);
    let (mut text, mut ranges) = (String::new(), Vec::new());
    let (mut line, mut characters) = (1, 0);
    for on_line in marks.chunk_by(|a, b| a.position.line == b.position.line) {
        let (file, window) = (on_line[0].file.text(), on_line[0].window());
        let blank_lines = on_line[0].position.line - line;
        text += &"\n".repeat(blank_lines);
        let start = characters + blank_lines;
        let index = |offset: usize| {
            start + file[window.start..offset.clamp(window.start, window.end)].chars().count()
        };
        for mark in on_line {
            let first = index(mark.bytes.start);
            ranges.push((*mark, first..index(mark.bytes.end).max(first + 1)));
        }
        let visible = |character| {
            if character != '\t' && is_unprintable(character) {
                char::REPLACEMENT_CHARACTER
            } else {
                character
            }
        };
        // The added space gives a label at the end of the line something to point at.
        text.extend(file[window.clone()].chars().map(visible).chain([' ']));
        (line, characters) = (on_line[0].position.line, index(window.end) + 1);
    }
    (Source::from(text), ranges)
}

struct Excerpts(Vec<Source>);

impl Cache<usize> for Excerpts {
    type Storage = String;

    fn fetch(&mut self, index: &usize) -> Result<&Source, impl fmt::Debug> {
        self.0.get(*index).ok_or(())
    }

    fn display<'a>(&self, _: &'a usize) -> Option<impl fmt::Display + 'a> {
        Some(HEADER_MARK)
    }
}

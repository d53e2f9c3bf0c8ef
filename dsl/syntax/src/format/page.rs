//! A file as lines of words, each at a column.

use std::ops::Range;

use crate::token::Kind;
use crate::view::{Piece, SyntaxView};

const TAB_WIDTH: usize = 8;
const SWITCHES: [&str; 2] = ["schedgen: fmt", "clang-format"];

pub(super) struct Page<'v> {
    pub view: &'v SyntaxView,
    pub words: Vec<Word<'v>>,
    /// Those that are not blank.
    pub lines: Vec<Line>,
}

/// A piece. One that spans lines is two words: itself, and its last line, which is pinned.
pub(super) struct Word<'v> {
    pub piece: Piece,
    pub line: usize,
    pub column: usize,
    pub width: usize,
    /// It stays where it is, after the white space that its author wrote.
    pub is_pinned: bool,
    text: &'v str,
    space: &'v str,
}

pub(super) struct Line {
    pub words: Range<usize>,
    /// It goes on with what an earlier line began, and so follows that line's words.
    pub is_continuation: bool,
}

impl Word<'_> {
    pub fn end(&self) -> usize {
        self.column + self.width
    }
}

impl<'v> Page<'v> {
    pub fn new(view: &'v SyntaxView) -> Self {
        let mut page =
            Page { view, words: Vec::with_capacity(view.pieces.len()), lines: Vec::new() };
        let mut is_off = false;
        for (index, &piece) in view.pieces.iter().enumerate() {
            let (space, text) = (view.space_before(index), view.text(piece.span));
            let margin = last_line(space);
            let starts_line = margin.is_some() || index == 0;
            let start = page.words.last().filter(|_| !starts_line).map_or(0, Word::end);
            let column = advance(start, margin.unwrap_or(space));
            let tail = last_line(text);
            // The later lines of a comment cannot move with its first.
            let is_pinned = is_off
                || piece.kind == Kind::Directive
                || piece.kind == Kind::Comment && starts_line && tail.is_some();
            let width = text.chars().count();
            page.add(starts_line, Word { piece, line: 0, column, width, is_pinned, text, space });
            if let Some(tail) = tail {
                let width = advance(0, tail);
                page.add(
                    true,
                    Word { piece, line: 0, column: 0, width, is_pinned: true, text: "", space: "" },
                );
            }
            if piece.kind == Kind::Comment {
                is_off = switches_off(text).unwrap_or(is_off);
            }
        }
        page
    }

    fn add(&mut self, starts_line: bool, word: Word<'v>) {
        let index = self.words.len();
        if starts_line {
            self.lines.push(Line { words: index..index, is_continuation: false });
        }
        let line = self.lines.len() - 1;
        self.lines[line].words.end += 1;
        self.words.push(Word { line, ..word });
    }

    pub fn starts_line(&self, word: usize) -> bool {
        self.lines[self.words[word].line].words.start == word
    }

    pub fn indent(&self, line: usize) -> usize {
        self.words[self.lines[line].words.start].column
    }

    /// The spaces before a word that starts no line.
    pub fn gap(&self, word: usize) -> usize {
        self.words[word].column.saturating_sub(self.words[word - 1].end())
    }

    pub fn print(&self) -> String {
        let mut out = String::new();
        for (index, word) in self.words.iter().enumerate() {
            if word.is_pinned {
                out += word.space;
            } else {
                let spaces = if self.starts_line(index) { word.column } else { self.gap(index) };
                out.extend(line_breaks(word.space).chain(std::iter::repeat_n(' ', spaces)));
            }
            out += word.text;
        }
        out.extend(line_breaks(self.view.space_before(self.view.pieces.len())));
        if !out.is_empty() && !out.ends_with(['\n', '\r']) {
            out += if out.contains("\r\n") { "\r\n" } else { "\n" };
        }
        out
    }
}

/// `None` unless the comment is a switch.
fn switches_off(comment: &str) -> Option<bool> {
    let words = comment.trim_start_matches(['/', '*']).trim_start();
    let setting = SWITCHES.iter().find_map(|switch| words.strip_prefix(switch))?;
    match setting.trim_start().split(|letter: char| !letter.is_alphanumeric()).next()? {
        "off" => Some(true),
        "on" => Some(false),
        _ => None,
    }
}

/// `None` if there is no line break.
fn last_line(text: &str) -> Option<&str> {
    text.rsplit_once(['\n', '\r']).map(|(_, last)| last)
}

fn line_breaks(space: &str) -> impl Iterator<Item = char> {
    space.chars().filter(|blank| matches!(blank, '\n' | '\r'))
}

fn advance(column: usize, text: &str) -> usize {
    text.chars().fold(column, |column, letter| match letter {
        '\t' => (column + 1).next_multiple_of(TAB_WIDTH),
        _ => column + 1,
    })
}

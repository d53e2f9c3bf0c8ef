//! Spaces the words of each line, and keeps together the words that their author lined up.
//!
//! Words are placed from the left of the page to its right, across all lines at once, so that a
//! column can move as far as its widest row needs.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::page::{Line, Page};
use super::spacing::{Gap, gaps};
use crate::token::Kind;

/// How far apart two rows of a table can be, in lines that are not blank.
const FARTHEST_ROW: usize = 10;
/// The same, for lines with different indents.
const FARTHEST_NEIGHBOUR: usize = 2;

/// What words must share to form a column.
#[derive(PartialEq, Eq, Hash)]
enum Cell {
    Mark(Kind),
    After(Kind),
    Other,
}

pub(super) fn space(page: &mut Page) {
    let mut gaps = gaps(page);
    let columns = Columns::find(page, &gaps);
    keep_flush_right(page, &mut gaps);
    let anchors = anchors(page);
    let old = |word: usize| page.words[word].column;
    let mut new: Vec<_> = (0..page.words.len()).map(old).collect();
    let mut order: Vec<_> =
        (0..page.words.len()).filter(|&word| !page.words[word].is_pinned).collect();
    // An anchor comes before the line that hangs from it.
    order.sort_by_key(|&word| (old(word), page.starts_line(word)));
    for word in order {
        let moved_with =
            |word: usize, other: usize| (old(word) + new[other]).saturating_sub(old(other));
        let after_previous =
            |word: usize, gap: usize| new[word - 1] + page.words[word - 1].width + gap;
        if page.starts_line(word) {
            new[word] =
                anchors[page.words[word].line].map_or(old(word), |anchor| moved_with(word, anchor));
        } else if let Some(cells) = columns.cells_with(word) {
            if cells[0] != word {
                continue;
            }
            // A column keeps its place, since other tables of the file may share it.
            let line_start = |cell: usize| page.lines[page.words[cell].line].words.start;
            let kept = cells.iter().map(|&cell| moved_with(cell, line_start(cell))).min();
            let needed = cells.iter().map(|&cell| after_previous(cell, gaps[cell].least)).max();
            let column = kept.max(needed).unwrap_or_default();
            cells.iter().for_each(|&cell| new[cell] = column);
        } else {
            new[word] =
                after_previous(word, page.gap(word).clamp(gaps[word].least, gaps[word].most));
        }
    }
    for (word, column) in page.words.iter_mut().zip(new) {
        word.column = column;
    }
}

/// For each continuation, the word that it stands below, or else the start of that word's line.
fn anchors(page: &Page) -> Vec<Option<usize>> {
    let mut leaders: Vec<usize> = Vec::new();
    let anchor = |(index, line): (usize, &Line)| {
        let indent = page.indent(index);
        if page.words[line.words.start].is_pinned {
            return None;
        }
        while leaders
            .pop_if(|leader| !line.is_continuation || page.indent(*leader) > indent)
            .is_some()
        {}
        let above = leaders.last().map(|&leader| page.lines[leader].words.clone());
        leaders.push(index);
        let above = above?;
        let exact = page.words[above.clone()].binary_search_by_key(&indent, |word| word.column);
        Some(above.start + exact.unwrap_or(0))
    };
    page.lines.iter().enumerate().map(anchor).collect()
}

struct Columns {
    /// The words that start at one place in nearby lines, from the top.
    runs: Vec<Vec<usize>>,
    run_of_word: Vec<Option<usize>>,
}

impl Columns {
    fn find(page: &Page, gaps: &[Gap]) -> Columns {
        let mut runs =
            runs(page, inner_words(page), |word| (page.words[word].column, cell(page, word)));
        runs.retain(|run| is_on_purpose(page, run, gaps));
        let mut run_of_word = vec![None; page.words.len()];
        for (index, run) in runs.iter().enumerate() {
            run.iter().for_each(|&word| run_of_word[word] = Some(index));
        }
        Columns { runs, run_of_word }
    }

    fn cells_with(&self, word: usize) -> Option<&[usize]> {
        Some(&self.runs[self.run_of_word[word]?])
    }
}

/// Groups the words that have one key and lie in nearby lines.
fn runs<K: Eq + Hash>(
    page: &Page,
    words: impl Iterator<Item = usize>,
    key: impl Fn(usize) -> K,
) -> Vec<Vec<usize>> {
    let mut runs: Vec<Vec<usize>> = Vec::new();
    let mut latest = FxHashMap::default();
    for word in words {
        let run = latest.entry(key(word)).or_insert(runs.len());
        let above = runs.get(*run).and_then(|run| run.last());
        if !above.is_some_and(|&above| are_rows(page, above, word)) {
            *run = runs.len();
            runs.push(Vec::new());
        }
        runs[*run].push(word);
    }
    runs
}

/// The words that can move within their line.
fn inner_words(page: &Page) -> impl Iterator<Item = usize> {
    (0..page.words.len()).filter(|&word| !page.starts_line(word) && !page.words[word].is_pinned)
}

fn cell(page: &Page, word: usize) -> Cell {
    use Kind::*;
    match (page.words[word - 1].piece.kind, page.words[word].piece.kind) {
        (
            _,
            mark @ (Comment | Colon | Equals | Comma | Semi | Paste | In | Greater | RParen
            | RBracket | RBrace),
        ) => Cell::Mark(mark),
        (mark @ (Comma | Colon | Equals | Less | LParen | LBracket | LBrace), _) => {
            Cell::After(mark)
        }
        _ => Cell::Other,
    }
}

fn are_rows(page: &Page, upper: usize, lower: usize) -> bool {
    let (upper, lower) = (page.words[upper].line, page.words[lower].line);
    let farthest =
        if page.indent(upper) == page.indent(lower) { FARTHEST_ROW } else { FARTHEST_NEIGHBOUR };
    lower - upper <= farthest
}

/// Whether spaces were added to line these words up.
fn is_on_purpose(page: &Page, run: &[usize], gaps: &[Gap]) -> bool {
    let is_padded = |&word: &usize| page.gap(word) > gaps[word].most.min(1);
    // As in `( a` on every line, or `let  A`, which lines nothing up.
    let is_habit = |&word: &usize| {
        page.gap(word) == page.gap(run[0])
            && (gaps[word].most == 0 || page.words[word - 1].piece.kind.is_keyword())
    };
    run.len() > 1 && run.iter().any(is_padded) && !run.iter().all(is_habit)
}

/// Leaves alone the gap before a value that ends where a longer one does.
fn keep_flush_right(page: &Page, gaps: &mut [Gap]) {
    let is_whole_value = |&word: &usize| {
        let next = page.words.get(word + 1).map(|next| next.piece.kind);
        matches!(cell(page, word), Cell::After(_))
            && matches!(
                next,
                Some(Kind::Comma | Kind::Semi | Kind::Greater | Kind::RParen | Kind::RBracket)
            )
    };
    for run in runs(page, inner_words(page).filter(is_whole_value), |word| page.words[word].end()) {
        if run.iter().any(|&word| page.words[word].width != page.words[run[0]].width) {
            run.iter().for_each(|&word| gaps[word].most = usize::MAX);
        }
    }
}

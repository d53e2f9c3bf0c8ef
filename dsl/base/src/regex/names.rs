//! Matches one pattern against many names.

use super::Regex;
use super::program::Threads;
use crate::order::Order;

/// Names in sorted order, which makes them a trie: a prefix is a run of neighbours.
pub struct NameIndex<'a> {
    /// Each name, with its position in the list that was given.
    names: Vec<(&'a str, u32)>,
    /// The length of the prefix that each name shares with the one before it.
    shared: Vec<usize>,
    /// The next name that shares less with its predecessor than this one does.
    next_branch: Vec<usize>,
}

impl<'a> NameIndex<'a> {
    pub fn new(names: impl Iterator<Item = &'a str>) -> Self {
        let mut names: Vec<_> = names.zip(0..).collect();
        names.order();
        let mut shared = vec![0; names.len()];
        for index in 1..names.len() {
            let pairs = names[index - 1].0.bytes().zip(names[index].0.bytes());
            shared[index] = pairs.take_while(|(before, here)| before == here).count();
        }
        let mut next_branch = vec![0; names.len()];
        for index in (0..names.len()).rev() {
            let mut next = index + 1;
            while next < names.len() && shared[next] >= shared[index] {
                next = next_branch[next];
            }
            next_branch[index] = next;
        }
        NameIndex { names, shared, next_branch }
    }

    /// The positions of the names in the list that was given, in byte order of the names.
    pub fn sorted(&self) -> impl Iterator<Item = usize> {
        self.names.iter().map(|&(_, position)| position as usize)
    }

    /// The positions, in rising order, of the names that start with `prefix` and whose remainder
    /// matches `rest`. The work is added to `steps`.
    pub fn search(
        &self,
        prefix: &str,
        rest: Option<&Regex>,
        steps: &mut usize,
    ) -> Result<Vec<u32>, String> {
        let first = self.names.partition_point(|(name, _)| *name < prefix);
        if !self.names.get(first).is_some_and(|(name, _)| name.starts_with(prefix)) {
            return Ok(Vec::new());
        }
        let end = self.end_of_run(first, prefix.len());
        let mut found = Vec::new();
        let mut take = |run: &[(&str, u32)]| found.extend(run.iter().map(|&(_, index)| index));
        match rest {
            None => take(&self.names[first..end]),
            Some(rest) => {
                let mut threads = Threads::new(&rest.program);
                let (mut index, earlier) = (first, *steps);
                while index < end {
                    threads.step_back(self.shared[index].saturating_sub(prefix.len()));
                    let verdict = self.follow(&mut threads, index, prefix.len());
                    *steps = earlier + threads.steps;
                    let (matches, next) = verdict?;
                    if matches {
                        take(&self.names[index..next]);
                    }
                    index = next;
                }
            }
        }
        *steps += 2 * found.len();
        found.sort_unstable();
        Ok(found)
    }

    /// Reads on in one name. Gives the verdict, and the end of the run of names that it holds for.
    fn follow(
        &self,
        threads: &mut Threads,
        index: usize,
        skipped: usize,
    ) -> Result<(bool, usize), String> {
        let name = self.names[index].0.as_bytes();
        loop {
            let read = skipped + threads.depth();
            if threads.is_dead() || threads.has_matched() {
                return Ok((threads.has_matched(), self.end_of_run(index, read)));
            }
            match name.get(read) {
                Some(&byte) => threads.advance(byte)?,
                None => return Ok((threads.matches_at_end(), index + 1)),
            }
        }
    }

    /// The first name after `index` that differs from it within `length` bytes.
    fn end_of_run(&self, index: usize, length: usize) -> usize {
        let mut next = index + 1;
        while next < self.names.len() && self.shared[next] >= length {
            next = self.next_branch[next];
        }
        next
    }
}

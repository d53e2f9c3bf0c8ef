//! Reads `hosts.txt`, whose header describes it.

use core::iter;
use core::str::SplitWhitespace;

const TEXT: &str = include_str!("hosts.txt");

pub(super) struct Row {
    /// `None` for the row that takes unknown CPUs.
    pub name: Option<&'static str>,
    nearest: &'static str,
    pub vendor: &'static str,
    models: SplitWhitespace<'static>,
}

pub(super) fn rows(architecture: &str) -> impl Iterator<Item = Row> {
    let is_header = move |line: &str| line.trim_matches(['[', ']']) == architecture;
    let section = TEXT.lines().skip_while(move |line| !is_header(line)).skip(1);
    section.take_while(|line| !line.starts_with('[')).filter_map(Row::parse)
}

impl Row {
    fn parse(line: &'static str) -> Option<Row> {
        let mut words = line.split_whitespace();
        let name = Some(words.next()?).filter(|&name| name != "?");
        let nearest = words.next()?;
        let vendor = words.next().unwrap_or_default();
        Some(Row { name, nearest, vendor, models: words })
    }

    /// Its own name, and then those of ever less similar CPUs.
    pub fn names_by_likeness(
        &self,
        architecture: &'static str,
    ) -> impl Iterator<Item = &'static str> + use<> {
        let nearest = move |&name: &&'static str| {
            Some(rows(architecture).find(|row| row.name == Some(name))?.nearest)
        };
        // Two CPUs can be nearest to each other, so the chain needs an end.
        let others = iter::successors(Some(self.nearest), nearest).take(rows(architecture).count());
        self.name.into_iter().chain(others)
    }

    pub fn fits(&self, vendor: &str, model: Option<u32>) -> bool {
        if self.name.is_none() {
            return vendor.starts_with(self.vendor);
        }
        let mut ranges = self.models.clone();
        vendor == self.vendor
            && match model {
                Some(model) => ranges.any(|range| covers(range, model)),
                None => ranges.next().is_none(),
            }
    }
}

fn covers(range: &str, model: u32) -> bool {
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let number = |digits| u32::from_str_radix(digits, 16).expect("hosts.txt is well-formed");
    (number(first)..=number(last)).contains(&model)
}

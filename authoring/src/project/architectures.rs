//! Reads `architectures.txt`, whose header describes it.

const TEXT: &str = include_str!("architectures.txt");

struct Row {
    llvm: &'static str,
    bundled: &'static str,
    preferred_to: &'static str,
    triples: Vec<&'static str>,
}

fn rows() -> impl Iterator<Item = Row> {
    TEXT.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut words = line.split_whitespace();
        let (llvm, bundled, preferred_to) = (words.next()?, words.next()?, words.next()?);
        Some(Row { llvm, bundled, preferred_to, triples: words.collect() })
    })
}

/// Whether `word`, which is a target's name, an architecture or a triple, stands for a target.
pub(super) fn denotes(word: &str, target: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let target = target.to_ascii_lowercase();
    if word == target || word.split_once('-').is_some_and(|(first, _)| first == target) {
        return true;
    }
    // The first row counts, since `arm64` begins like `arm`.
    let row = rows().find(|row| row.triples.iter().any(|start| word.starts_with(start)));
    row.is_some_and(|row| {
        [row.llvm, row.bundled].iter().any(|name| name.eq_ignore_ascii_case(&target))
    })
}

/// Whether a CPU that is in both of LLVM's targets is taken from the first.
pub(super) fn is_preferred(target: &str, other: &str) -> bool {
    rows().any(|row| row.llvm == target && row.preferred_to == other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_triples_denote_targets() {
        for (word, target) in [
            ("x86", "X86"),
            ("x86-64", "X86"),
            ("x86_64-unknown-linux-gnu", "x86-64"),
            ("arm64-apple-macos", "AArch64"),
            ("thumbv7em-none-eabi", "ARM"),
            ("hexagon-unknown-elf", "Hexagon"),
        ] {
            assert!(denotes(word, target), "{word}");
        }
        assert!(!denotes("arm64", "ARM") && !denotes("arm", "AArch64") && !denotes("", "X86"));
    }
}

//! Reduces a target to the little that shows a difference.

use std::ops::Range;

/// Drops statements, fields and list items for as long as `still_fails` holds.
pub(super) fn shrink(
    mut statements: Vec<String>,
    still_fails: impl Fn(&[String]) -> bool,
) -> Vec<String> {
    loop {
        let before = statements.clone();
        // A statement is used only by later ones, so going backwards frees it in the same pass.
        for index in (0..statements.len()).rev() {
            let removed = statements.remove(index);
            if !still_fails(&statements) {
                statements.insert(index, removed);
            }
        }
        for index in 0..statements.len() {
            let mut attempt = 0;
            while let Some(part) = removable_parts(&statements[index]).into_iter().nth(attempt) {
                let mut smaller = statements.clone();
                smaller[index].replace_range(part, "");
                if still_fails(&smaller) {
                    statements = smaller;
                } else {
                    attempt += 1;
                }
            }
        }
        if statements == before {
            return statements;
        }
    }
}

/// Each ` let NAME = VALUE;`, and each list item with one comma.
fn removable_parts(statement: &str) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    for (start, _) in statement.match_indices(" let ") {
        parts.extend(statement[start..].find(';').map(|length| start..start + length + 1));
    }
    // For each open bracket: whether it is a list, and where its current item starts.
    let mut open: Vec<(bool, usize)> = Vec::new();
    for (at, byte) in statement.bytes().enumerate() {
        match (byte, open.last_mut()) {
            (b'[' | b'<' | b'(' | b'{', _) => open.push((byte == b'[', at + 1)),
            (b',', Some((true, start))) => parts.push(std::mem::replace(start, at + 2)..at + 2),
            (b']' | b'>' | b')' | b'}', _) => {
                if let Some((true, start)) = open.pop().filter(|&(_, start)| start < at) {
                    parts.push(statement[..start].strip_suffix(", ").map_or(start, str::len)..at);
                }
            }
            _ => {}
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_only_what_the_failure_needs() {
        let statements =
            ["def A;", "def : X<[A, Y<[B, C]>, D]> { let N = 1; let M = 2; }", "def E;"];
        let shrunk = shrink(statements.map(str::to_owned).into(), |smaller| {
            smaller.iter().any(|text| text.contains('C') && text.contains('M'))
        });
        assert_eq!(shrunk, ["def : X<[Y<[C]>]> { let M = 2; }"]);
    }
}

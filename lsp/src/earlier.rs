//! The diagnostics of the last full check, moved along with the edits since.

use std::sync::Arc;

use serde_json::Value as Json;

/// What a full check found in one open file.
pub struct Earlier {
    pub text: Arc<str>,
    pub diagnostics: Vec<Json>,
}

impl Earlier {
    /// At their places in `text`, the file's present one. Those on changed lines are left out.
    pub fn moved_to(&self, uri: &str, text: &str) -> Vec<Json> {
        let change = Change::between(&self.text, text);
        let moved = self.diagnostics.iter().cloned().filter_map(|mut diagnostic| {
            change.shift(&mut diagnostic["range"])?;
            diagnostic["relatedInformation"].as_array_mut()?.retain_mut(|related| {
                let location = &mut related["location"];
                location["uri"] != uri || change.shift(&mut location["range"]).is_some()
            });
            Some(diagnostic)
        });
        moved.collect()
    }
}

/// The lines from the first that differs to the last.
struct Change {
    start: usize,
    old_end: usize,
    new_end: usize,
}

impl Change {
    fn between(old: &str, new: &str) -> Change {
        let [old, new] = [old, new].map(|text| Vec::from_iter(text.split('\n')));
        let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let backwards = old[start..].iter().rev().zip(new[start..].iter().rev());
        let after = backwards.take_while(|(old, new)| old == new).count();
        Change { start, old_end: old.len() - after, new_end: new.len() - after }
    }

    /// `None` if the range has a changed line.
    fn shift(&self, range: &mut Json) -> Option<()> {
        let [first, last] = ["start", "end"].map(|end| range[end]["line"].as_u64());
        let (first, last) = (first? as usize, last? as usize);
        if first >= self.old_end {
            range["start"]["line"] = (first - self.old_end + self.new_end).into();
            range["end"]["line"] = (last - self.old_end + self.new_end).into();
        } else if last >= self.start {
            return None;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_diagnostic_follows_its_line_until_that_changes() {
        let on = |line: usize| {
            let range = json!({ "start": { "line": line }, "end": { "line": line } });
            let related = |uri| json!({ "location": { "uri": uri, "range": range } });
            json!({ "range": range, "relatedInformation": [related("own"), related("other")] })
        };
        let earlier = Earlier { text: "a\nb\nc\n".into(), diagnostics: [0, 1, 2].map(on).into() };
        let lines = |text, place: &str| -> Vec<Json> {
            let moved = earlier.moved_to("own", text);
            let pointer = format!("{place}/range/end/line");
            moved.iter().map(|found| found.pointer(&pointer).unwrap().clone()).collect()
        };
        assert_eq!(lines("a\nb\nc\n", ""), [0, 1, 2]);
        assert_eq!(lines("a\nbb\nc\n", ""), [0, 2]);
        assert_eq!(lines("c\n", ""), [0]);
        assert_eq!(lines("a\n\nb\nc\n", ""), [0, 2, 3]);
        assert_eq!(lines("a\n\nb\nc\n", "/relatedInformation/0/location"), [0, 2, 3]);
        assert_eq!(lines("a\n\nb\nc\n", "/relatedInformation/1/location"), [0, 1, 2]);
    }
}

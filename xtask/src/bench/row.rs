//! A row of the benchmark's Markdown table.

use std::fmt;

use super::measure::Usage;

pub(super) const HEADER: &str =
    "| What | schedgen | Against | Result | Target | Met |\n|---|---|---|---|---|---|";

pub(super) struct Row {
    what: String,
    ours: String,
    against: String,
    result: String,
    target: String,
    pub(super) met: bool,
}

/// A figure of which less is better, and how it is shown.
pub(super) struct Figure {
    value: f64,
    text: String,
}

impl Figure {
    pub(super) fn new(value: f64, text: impl Into<String>) -> Figure {
        Figure { value, text: text.into() }
    }

    pub(super) fn time(usage: Usage) -> Figure {
        Figure::new(usage.wall, format!("{:.2} s ({:.2} s CPU)", usage.wall, usage.cpu))
    }

    /// For a process that is too short for the clock of CPU time.
    pub(super) fn milliseconds(usage: Usage) -> Figure {
        Figure::new(usage.wall, format!("{:.0} ms", usage.wall * 1e3))
    }

    pub(super) fn memory(usage: Usage) -> Figure {
        Figure::new(usage.megabytes, format!("{:.0} MB", usage.megabytes))
    }

    pub(super) fn bytes(bytes: u64) -> Figure {
        Figure::new(bytes as f64, format!("{:.0} kB", bytes as f64 / 1e3))
    }

    /// Says what was measured.
    pub(super) fn of(self, subject: &str) -> Figure {
        Figure::new(self.value, format!("{subject}: {}", self.text))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Target {
    TimesFaster(f64),
    AtMostTimes(f64),
}

impl Row {
    pub(super) fn ratio(
        what: impl Into<String>,
        ours: Figure,
        against: Figure,
        target: Target,
    ) -> Row {
        let (result, target, met) = match target {
            Target::TimesFaster(least) => {
                let speedup = against.value / ours.value;
                (format!("{speedup:.1}× as fast"), format!("at least {least}×"), speedup >= least)
            }
            Target::AtMostTimes(most) => {
                let share = ours.value / against.value;
                let limit = (most * 100.0).round() / 100.0;
                (format!("{share:.2}× as much"), format!("at most {limit}×"), share <= most)
            }
        };
        Row { what: what.into(), ours: ours.text, against: against.text, result, target, met }
    }

    /// A row without a second figure.
    pub(super) fn fact(
        what: impl Into<String>,
        result: impl Into<String>,
        target: &str,
        met: bool,
    ) -> Row {
        let (ours, against) = (String::new(), String::new());
        Row { what: what.into(), ours, against, result: result.into(), target: target.into(), met }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Row { what, ours, against, result, target, met } = self;
        let met = if *met { "yes" } else { "**no**" };
        write!(f, "| {what} | {ours} | {against} | {result} | {target} | {met} |")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_judged_before_rounding() {
        let row =
            |ours, target| Row::ratio("x", Figure::new(ours, "a"), Figure::new(10.0, "b"), target);
        assert_eq!(
            row(0.5001, Target::TimesFaster(20.0)).to_string(),
            "| x | a | b | 20.0× as fast | at least 20× | **no** |"
        );
        assert!(row(5.0, Target::AtMostTimes(0.5)).met);
        assert!(!row(5.001, Target::AtMostTimes(0.5)).met);
    }
}

//! Figures as vendors write them: `4`, `5 to 18`, `4(2)`, `3/2`.

use std::fmt;
use std::sync::LazyLock;

use regex::Regex;

/// What a column of throughputs counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Instructions per cycle.
    PerCycle,
    /// Cycles per instruction.
    Reciprocal,
}

impl Direction {
    /// `None` unless the title says it.
    pub(super) fn of_title(title: &str) -> Option<Direction> {
        static PER_CYCLE: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)(per[\s_-]*|/\s*)(cycle|clock|clk)|\bipc\b"));
        static RECIPROCAL: LazyLock<Regex> = LazyLock::new(|| {
            pattern(
                r"(?i)recip|inverse|\b(r|inv)[\s._]*(throughput|thru|tput)|\b1\s*/\s*t|\bcpi\b|(cycles?|clocks?)[\s_]*(per|/)|(throughput|thru).*[(\[]\s*(in )?(cycles|clocks)\s*[)\]]",
            )
        });
        match (PER_CYCLE.is_match(title), RECIPROCAL.is_match(title)) {
            (true, false) => Some(Direction::PerCycle),
            (false, true) => Some(Direction::Reciprocal),
            _ => None,
        }
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Latency {
    pub least: u16,
    pub most: u16,
    /// The figure in brackets: the latency into the accumulator of another such instruction.
    pub forwarded: Option<u16>,
}

/// In cycles per instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Throughput {
    pub least: Ratio,
    pub most: Ratio,
}

/// In lowest terms, and above 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ratio {
    numerator: u64,
    denominator: u64,
}

impl Latency {
    pub fn parse(text: &str) -> Option<Latency> {
        let cycles = |text: &str| match Ratio::parse(text) {
            Some(Ratio { numerator, denominator: 1 }) if !text.contains('/') => {
                i16::try_from(numerator).ok().map(i16::unsigned_abs)
            }
            _ => (text.trim() == "0").then_some(0),
        };
        let (range, forwarded) = match text.strip_suffix(')').and_then(|text| text.split_once('('))
        {
            Some((range, forwarded)) => (range, Some(cycles(forwarded)?)),
            None => (text, None),
        };
        let [least, most] = bounds(range).map(cycles);
        let (least, most) = (least?, most?);
        (least <= most && forwarded.is_none_or(|cycles| cycles <= most)).then_some(Latency {
            least,
            most,
            forwarded,
        })
    }
}

impl Throughput {
    pub fn parse(text: &str, direction: Direction) -> Option<Throughput> {
        let [one, other] = bounds(text).map(Ratio::parse);
        let mut both = [one?, other?].map(|ratio| match direction {
            Direction::Reciprocal => ratio,
            Direction::PerCycle => ratio.inverse(),
        });
        both.sort_by(|one, other| one.value().total_cmp(&other.value()));
        Some(Throughput { least: both[0], most: both[1] })
    }
}

/// The ends of `5 to 18` or `5-18`. A single figure is both.
fn bounds(text: &str) -> [&str; 2] {
    let ends = ["to", "..", "-", "–", "—", "~"].into_iter().find_map(|mark| text.split_once(mark));
    ends.map_or([text; 2], <[&str; 2]>::from)
}

impl Ratio {
    /// `2`, `0.5`, `0,5` or `3/2`.
    fn parse(text: &str) -> Option<Ratio> {
        let (over, under) = text.split_once('/').unwrap_or((text, "1"));
        let (over, under) = (Ratio::decimal(over)?, Ratio::decimal(under)?);
        Ratio::new(over.numerator * under.denominator, over.denominator * under.numerator)
    }

    fn decimal(text: &str) -> Option<Ratio> {
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        // A spreadsheet writes a third with all the digits that it has.
        let fraction = fraction
            .get(..4)
            .filter(|_| fraction.bytes().all(|byte| byte.is_ascii_digit()))
            .unwrap_or(fraction);
        let digits = format!("{whole}{fraction}");
        if whole.len() > 5 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Ratio::new(digits.parse().ok()?, 10u64.pow(fraction.len() as u32))
    }

    fn new(numerator: u64, denominator: u64) -> Option<Ratio> {
        if numerator == 0 || denominator == 0 {
            return None;
        }
        let (mut divisor, mut rest) = (numerator, denominator);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        Some(Ratio { numerator: numerator / divisor, denominator: denominator / divisor })
    }

    /// A rate of `0.33` is a rounded third, so its inverse is 3 and not 3.03.
    fn inverse(self) -> Ratio {
        let cycles = (1.0 / self.value()).round();
        let is_rounded = self.denominator >= 20
            && self.numerator > 1
            && (1.0 / cycles - self.value()).abs() <= 0.005;
        if is_rounded {
            return Ratio { numerator: cycles as u64, denominator: 1 };
        }
        Ratio { numerator: self.denominator, denominator: self.numerator }
    }

    pub fn value(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            25.. if 10_000 % self.denominator == 0 => write!(f, "{}", self.value()),
            denominator => write!(f, "{}/{denominator}", self.numerator),
        }
    }
}

impl fmt::Display for Throughput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.least == self.most {
            self.most.fmt(f)
        } else {
            write!(f, "{} to {}", self.least, self.most)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latencies_are_read_as_printed() {
        let read = |text| Latency::parse(text).map(|read| (read.least, read.most, read.forwarded));
        assert_eq!(read("5 to 18"), Some((5, 18, None)));
        assert_eq!(read("5–18"), read("5 to 18"));
        assert_eq!(read("4 (2)"), Some((4, 4, Some(2))));
        assert_eq!(read("4.0"), Some((4, 4, None)));
        for wrong in ["18 to 5", "2(4)", "4.5", "-1", "4/2", "99999", "4, 2", "18-May"] {
            assert_eq!(read(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn throughputs_become_reciprocal() {
        let read = |text, direction| Throughput::parse(text, direction).unwrap().to_string();
        assert_eq!(read("3/2", Direction::PerCycle), "2/3");
        assert_eq!(read("1/18 to 1/5", Direction::PerCycle), "5 to 18");
        assert_eq!(read("0.33", Direction::PerCycle), "3");
        assert_eq!(read("0,5", Direction::Reciprocal), "1/2");
        assert_eq!(read("0.33", Direction::Reciprocal), "0.33");
        assert_eq!(Throughput::parse("1/0", Direction::PerCycle), None);
    }

    #[test]
    fn only_a_title_that_says_it_gives_the_direction() {
        let of = Direction::of_title;
        assert_eq!(of("Execution Throughput"), None);
        assert_eq!(of("Throughput (instructions per cycle)"), Some(Direction::PerCycle));
        assert_eq!(of("Throughput (IPC)"), Some(Direction::PerCycle));
        assert_eq!(of("Throughput (cycles per instruction)"), Some(Direction::Reciprocal));
        assert_eq!(of("RThroughput"), Some(Direction::Reciprocal));
        assert_eq!(of("Vector throughput"), None);
    }
}

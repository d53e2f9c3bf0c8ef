//! Names for new records.

use std::collections::HashSet;

use schedgen_dsl::eval::{self, Depth, Records};
use schedgen_dsl::evaluation;
use schedgen_dsl::input::Input;

/// An identifier that resembles `text`: `my-core.2` gives `MyCore2`.
pub fn camel_case(text: &str) -> String {
    let words = text.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect();
    if name.starts_with(|it: char| it.is_ascii_alphabetic()) { name } else { format!("Cpu{name}") }
}

/// The names that a file's records have taken.
pub struct Names(HashSet<String>);

impl Names {
    pub fn of(records: &Records) -> Self {
        let named = records.all_defs().filter(|&def| !records.is_anonymous(def));
        Names(named.map(|def| records.name(def).to_owned()).collect())
    }

    /// Those of a file that includes the prelude and nothing else.
    pub fn of_prelude() -> std::io::Result<Self> {
        let input = Input::text("<prelude>", "include \"schedgen.td\"");
        Ok(eval::evaluate(&input, &evaluation(Depth::OnDemand), Names::of)?.output)
    }

    /// Takes `wanted`, with a number behind it if it is taken already.
    pub fn claim(&mut self, wanted: &str) -> String {
        self.claim_unless(wanted, |_| false)
    }

    /// Also passes over the names that are kept for others.
    pub fn claim_unless(&mut self, wanted: &str, is_kept: impl Fn(&str) -> bool) -> String {
        let mut name = wanted.to_owned();
        let mut number = 1;
        while is_kept(&name) || !self.0.insert(name.clone()) {
            number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_gives_an_identifier() {
        let names = ["my-core.2", "8051", "class", "核"].map(camel_case);
        assert_eq!(names, ["MyCore2", "Cpu8051", "Class", "Cpu"]);
    }
}

//! Names for new records.

use std::collections::{HashMap, HashSet};
use std::io;

use schedgen_base::input::Input;
use schedgen_dsl::evaluation;
use schedgen_eval::{Depth, Records};

/// An identifier that resembles `text`: `my-core.2` gives `MyCore2`.
pub fn camel_case(text: &str) -> String {
    let words =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.map(|word| word[..1].to_ascii_uppercase() + &word[1..]).collect();
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        name
    } else {
        format!("Cpu{name}")
    }
}

/// The names that a file's records have taken.
#[derive(Clone)]
pub struct Names {
    taken: HashSet<String>,
    /// The last number that went behind each name that was wanted again.
    numbers: HashMap<String, usize>,
}

impl Names {
    pub fn of(records: &Records) -> Self {
        let named = records.all_defs().filter(|&def| !records.is_anonymous(def));
        let taken = named.map(|def| records.name(def).to_owned()).collect();
        Names { taken, numbers: HashMap::new() }
    }

    /// Those of a file that includes the prelude and nothing else.
    pub fn of_prelude() -> io::Result<Self> {
        after_prelude("", Names::of)
    }

    /// Those of a file that includes the prelude, and then has these statements.
    pub fn after(statements: &str) -> io::Result<Self> {
        after_prelude(statements, Names::of)
    }

    /// Takes `wanted`, with a number behind it if it is taken already.
    pub fn claim(&mut self, wanted: &str) -> String {
        self.claim_unless(wanted, |_| false)
    }

    /// Also passes over the names that are kept for others.
    pub fn claim_unless(&mut self, wanted: &str, is_kept: impl Fn(&str) -> bool) -> String {
        let mut name = wanted.to_owned();
        while is_kept(&name) || !self.taken.insert(name.clone()) {
            let number = self.numbers.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{wanted}_{number}");
        }
        name
    }
}

/// The fields of all the records that `statements` define after the prelude.
pub fn field_names(statements: &str) -> io::Result<HashSet<String>> {
    after_prelude(statements, |records| {
        let fields = records.all_defs().flat_map(|def| records.fields(def));
        fields.map(|field| records.field_text(field.name).to_owned()).collect()
    })
}

fn after_prelude<T: Send>(statements: &str, visit: fn(&Records) -> T) -> io::Result<T> {
    let input = Input::text("<prelude>", format!("include \"schedgen.td\"\n{statements}"));
    Ok(schedgen_dsl::evaluate(&input, &evaluation(Depth::OnDemand), visit)?.output)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_can_be_wanted_many_times() {
        let mut names = Names::of_prelude().unwrap();
        assert_eq!(["Reg", "New", "New"].map(|name| names.claim(name)), ["Reg_2", "New", "New_2"]);
        assert_eq!(
            (0..100_000).map(|_| names.claim("New")).max_by_key(String::len).unwrap(),
            "New_100002"
        );
    }

    #[test]
    fn any_text_gives_an_identifier() {
        let names = ["my-core.2", "8051", "class", "核"].map(camel_case);
        assert_eq!(names, ["MyCore2", "Cpu8051", "Class", "Cpu"]);
    }
}

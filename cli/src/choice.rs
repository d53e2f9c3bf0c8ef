//! Options whose values are those of a library's enum.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

/// What the user types, what that stands for, and its help.
pub type Choice<T> = (&'static str, T, &'static str);

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [Choice<T>],
) -> impl TypedValueParser<Value = T> {
    let names = choices.iter().map(|&(name, _, help)| PossibleValue::new(name).help(help));
    PossibleValuesParser::new(names).map(|typed| {
        let mut matching = choices.iter().filter(|&&(name, ..)| name == typed);
        matching.next().map(|&(_, value, _)| value).expect("clap accepts only these names")
    })
}

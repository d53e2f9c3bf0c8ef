//! Writing TableGen, so that text from a model or a user stays text.

mod document;
mod names;

use std::fmt::Display;

use schedgen_dsl::diagnostic::printable;
use schedgen_dsl::syntax::is_identifier;

pub use self::document::Document;
pub use self::names::{Names, camel_case, field_names};
use crate::output::words;

/// A string literal. Characters that TableGen has no escape for are spelt out.
pub fn quoted(text: &str) -> String {
    let escape = |character: char| match character {
        '\n' => "\\n".to_owned(),
        '\t' => "\\t".to_owned(),
        '\r' => String::new(),
        _ => printable(&character.to_string()).replace('\\', "\\\\").replace('"', "\\\""),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", words::join(items, ", "))
}

/// What ends a def: a `let` for each field that has a value, or else `;`.
pub fn body<'f>(fields: impl IntoIterator<Item = (&'f str, Option<String>)>) -> String {
    let set =
        fields.into_iter().filter_map(|(field, value)| Some(format!(" let {field} = {};", value?)));
    match set.collect::<String>() {
        none if none.is_empty() => ";".into(),
        lets => format!(" {{{lets} }}"),
    }
}

/// Defines a record for each name. `parent` is all that follows the `:`.
pub fn define(out: &mut Document, names: &[impl AsRef<str>], parent: &str) {
    match names {
        [] => {}
        [only] => out.statement(format_args!("def {} : {parent}", definition(only.as_ref()))),
        _ => {
            // The variable would hide a record of its name.
            let mut variable = String::from("name");
            let words = parent.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
            while words.clone().any(|word| word == variable) {
                variable.push('_');
            }
            let names = list(names.iter().map(|it| quoted(it.as_ref())));
            out.statement(format_args!("foreach {variable} = {names} in"));
            out.statement(format_args!("def {variable} : {parent}"));
        }
    }
}

/// Defines records that are no more than a name and a class.
pub fn declare(out: &mut Document, class: &str, names: impl IntoIterator<Item = impl AsRef<str>>) {
    define(out, &Vec::from_iter(names), &format!("{class};"));
}

/// What follows `def` to give a record this name.
pub fn definition(name: &str) -> String {
    if is_identifier(name) { name.to_owned() } else { quoted(name) }
}

/// An expression for the record of this name and class.
pub fn reference(class: &str, name: &str) -> String {
    if is_identifier(name) { name.to_owned() } else { cast(class, name) }
}

/// The same, where the name alone would mean something else.
pub fn cast(class: &str, name: &str) -> String {
    format!("!cast<{class}>({})", quoted(name))
}

//! Writing TableGen, so that text from a model or a user stays text.

mod document;
mod include;
mod names;

use std::fmt::Display;

use schedgen_base::diagnostic::printable;
use schedgen_base::source::SourceFile;
use schedgen_model::EffectKind;
use schedgen_syntax::is_identifier;

pub use self::document::Document;
pub use self::include::include_path;
pub use self::names::camel_case;
pub(crate) use self::names::{Names, field_names};
use crate::words;

/// The read that has no advance in any model.
pub(crate) const NO_ADVANCE: &str = "ReadDefault";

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

/// The set of opcodes that these expressions name.
pub(crate) fn instrs(opcodes: impl IntoIterator<Item = impl Display>) -> String {
    format!("(instrs {})", words::join(opcodes, ", "))
}

/// The value of a bit field, unless it is false.
pub(crate) fn bit(value: bool) -> Option<String> {
    value.then(|| "true".into())
}

/// The value of a string field, unless it is empty.
pub(crate) fn text(value: &str) -> Option<String> {
    (!value.is_empty()).then(|| quoted(value))
}

/// What ends a def: a `let` for each field that has a value, or else `;`. A field that is given
/// with its type, as in `string Note`, is declared.
pub fn body<'f>(fields: impl IntoIterator<Item = (&'f str, Option<String>)>) -> String {
    let mut statements = String::new();
    for (field, value) in fields {
        if let Some(value) = value {
            let keyword = if field.contains(' ') { "" } else { "let " };
            statements += &format!(" {keyword}{field} = {value};");
        }
    }
    if statements.is_empty() { ";".into() } else { format!(" {{{statements} }}") }
}

/// A record of `schedgen/hardware.td`.
pub fn effect_record(kind: EffectKind, sets: &[Vec<String>], figures: &[i16]) -> String {
    let sets = sets.iter().map(instrs);
    match words::join(sets.chain(figures.iter().map(i16::to_string)), ", ").as_str() {
        "" => format!("def : {kind:?};"),
        arguments => format!("def : {kind:?}<{arguments}>;"),
    }
}

/// The lines at the top of these files that copies must carry, each once.
pub(crate) fn licence_notices<'f>(files: impl IntoIterator<Item = &'f SourceFile>) -> Vec<&'f str> {
    const MARKS: [&str; 4] = ["Copyright", "SPDX-", "Part of the", "See https://llvm.org/LICENSE"];
    let mut notices = Vec::new();
    for file in files {
        let heading = file.text().lines().map_while(|line| line.strip_prefix("//")).map(str::trim);
        for line in heading.filter(|line| MARKS.iter().any(|mark| line.starts_with(mark))) {
            if !notices.contains(&line) {
                notices.push(line);
            }
        }
    }
    notices
}

/// Defines a record for each name. `parent` is all that follows the `:`.
pub fn define(out: &mut Document, names: &[impl AsRef<str>], parent: &str) {
    match names {
        [] => {}
        [only] => out.statement(format_args!("def {} : {parent}", definition(only.as_ref()))),
        _ => {
            // The variable would hide a record of its name.
            let mut variable = String::from("name");
            let words =
                parent.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
            while words.clone().any(|word| word == variable) {
                variable.push('_');
            }
            let names = list(names.iter().map(|name| quoted(name.as_ref())));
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

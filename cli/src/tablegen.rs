//! Writing TableGen, so that text from a model or a user stays text.

use std::collections::HashSet;
use std::fmt::Display;

use schedgen_dsl::diagnostic::printable;
use schedgen_dsl::eval::{self, Depth, Records};
use schedgen_dsl::evaluation;
use schedgen_dsl::input::Input;
use schedgen_dsl::syntax::is_identifier;

const WIDTH: usize = 100;

/// A file that is being written.
#[derive(Default)]
pub struct Document {
    text: String,
    depth: usize,
}

impl Document {
    /// Breaks a long statement between the items of its lists, or before its fields.
    pub fn statement(&mut self, statement: impl Display) {
        self.fill("", "    ", pieces(&statement.to_string()));
    }

    pub fn comment(&mut self, comment: impl Display) {
        self.fill("// ", "// ", printable(&comment.to_string()).split(' '));
    }

    /// An empty line, unless there is one or a block has just begun.
    pub fn gap(&mut self) {
        if !["\n\n", "{\n", "[\n"].iter().any(|end| self.text.ends_with(end)) {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, heading: impl Display) {
        self.gap();
        self.comment(format_args!("---- {heading} ----"));
        self.gap();
    }

    /// Indents what `body` writes between two lines.
    pub fn block(&mut self, start: impl Display, end: &str, body: impl FnOnce(&mut Document)) {
        self.statement(start);
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.text.truncate(self.text.trim_end().len() + 1);
        self.statement(end);
    }

    pub fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }

    fn fill<'p>(&mut self, first: &str, later: &str, pieces: impl IntoIterator<Item = &'p str>) {
        let indent = "  ".repeat(self.depth);
        let mut line = format!("{indent}{first}");
        for (index, piece) in pieces.into_iter().enumerate() {
            if index > 0 && line.len() + 1 + piece.len() > WIDTH {
                self.text += line.trim_end();
                self.text.push('\n');
                line = format!("{indent}{later}");
            } else if index > 0 {
                line.push(' ');
            }
            line += piece;
        }
        self.text += line.trim_end();
        self.text.push('\n');
    }
}

/// Splits a statement at the spaces where a line may end. None is inside a string.
fn pieces(statement: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    let (mut is_quoted, mut is_escaped, mut is_in_body) = (false, false, false);
    for (index, character) in statement.char_indices() {
        let (before, after) = statement.split_at(index);
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '{' => is_in_body = true,
            ' ' => {
                // A short body stays on one line.
                let ends_field = before.ends_with(';') && after != " }";
                let is_long_body = is_in_body && statement.len() - start > WIDTH - 10;
                let ends_item = before.ends_with(',') || ends_field;
                let starts_part = after.starts_with(" {") || after.starts_with(" : ");
                if ends_item && (is_long_body || !is_in_body) || starts_part && before != "def" {
                    pieces.push(&statement[start..index]);
                    start = index + 1;
                }
            }
            _ => {}
        }
    }
    pieces.push(&statement[start..]);
    pieces
}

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
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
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
            out.statement(format_args!(
                "foreach name = {} in",
                list(names.iter().map(|it| quoted(it.as_ref())))
            ));
            out.statement(format_args!("def name : {parent}"));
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
    if is_identifier(name) { name.to_owned() } else { format!("!cast<{class}>({})", quoted(name)) }
}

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
    fn a_line_never_ends_inside_a_string() {
        let text = quoted(&"a, \"b\\\", { c; ".repeat(20));
        let mut document = Document::default();
        document.statement(format_args!("def X : Y<{text}, {text}>;"));
        assert_eq!(document.finish(), format!("def X\n    : Y<{text},\n    {text}>;\n"));
    }

    #[test]
    fn a_comment_stays_a_comment() {
        let mut document = Document::default();
        document.comment("one\ndef Two;\r\u{1b}");
        assert_eq!(document.finish(), "// one\\ndef Two;\\r\\u{1b}\n");
    }

    #[test]
    fn any_text_gives_an_identifier() {
        let names = ["my-core.2", "8051", "class", "核"].map(camel_case);
        assert_eq!(names, ["MyCore2", "Cpu8051", "Class", "Cpu"]);
    }
}

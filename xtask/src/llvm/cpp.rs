//! The constant tables in the C++ that llvm-tblgen prints.

use std::collections::HashMap;
use std::str::FromStr;

use anyhow::{Context, Result, bail};

/// The variables with a braced initialiser. Each is parsed when it is asked for.
pub(super) struct Variables<'a> {
    /// The text from each variable's opening brace on.
    initialisers: HashMap<&'a str, &'a str>,
}

impl<'a> Variables<'a> {
    pub(super) fn new(text: &'a str) -> Variables<'a> {
        let initialisers = text.match_indices(" = {").filter_map(|(at, _)| {
            let declarator = text[..at].rsplit(' ').next()?;
            Some((declarator.split('[').next()?, &text[at + " = ".len()..]))
        });
        Variables { initialisers: initialisers.collect() }
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> {
        self.initialisers.keys().copied()
    }

    pub(super) fn get(&self, name: &str) -> Result<Vec<Item<'a>>> {
        let text = self.initialisers.get(name).with_context(|| format!("no table {name}"))?;
        Parser { rest: text }.list().with_context(|| format!("in the table {name}"))
    }

    /// The table that a field points to, unless it is null.
    pub(super) fn follow(&self, pointer: &Item) -> Result<Option<Vec<Item<'a>>>> {
        match pointer.text()? {
            "nullptr" => Ok(None),
            name => self.get(name.trim_start_matches('&')).map(Some),
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Item<'a> {
    Expression(&'a str),
    Braces(Vec<Item<'a>>),
}

impl<'a> Item<'a> {
    pub(super) fn text(&self) -> Result<&'a str> {
        match self {
            Item::Expression(text) => Ok(text),
            Item::Braces(_) => bail!("expected an expression, found {self:?}"),
        }
    }

    pub(super) fn string(&self) -> Result<String> {
        Ok(self.text()?.trim_matches('"').to_owned())
    }

    /// A number or truth value, after any cast or debug-only field that precedes it.
    pub(super) fn value<T: FromStr>(&self) -> Result<T> {
        let text = self.text()?;
        let literal = text.rsplit(')').next().unwrap_or(text).trim();
        literal.parse().ok().with_context(|| format!("cannot read the value `{text}`"))
    }

    pub(super) fn items(&self) -> Result<&[Item<'a>]> {
        match self {
            Item::Braces(items) => Ok(items),
            Item::Expression(text) => bail!("expected braces, found `{text}`"),
        }
    }

    pub(super) fn fields<const N: usize>(&self) -> Result<&[Item<'a>; N]> {
        self.items()?.try_into().ok().with_context(|| format!("expected {N} fields in {self:?}"))
    }
}

/// A name without its namespaces.
pub(super) fn unqualified(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path).trim()
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn list(&mut self) -> Result<Vec<Item<'a>>> {
        self.rest = &self.rest[1..];
        let mut items = Vec::new();
        loop {
            match self.rest.as_bytes() {
                [] => bail!("a brace is never closed"),
                [b' ' | b'\t' | b'\r' | b'\n' | b',', ..] => self.rest = &self.rest[1..],
                [b'/', b'/', ..] => self.skip_past("\n"),
                [b'/', b'*', ..] => self.skip_past("*/"),
                [b'{', ..] => items.push(Item::Braces(self.list()?)),
                [b'}', ..] => {
                    self.rest = &self.rest[1..];
                    return Ok(items);
                }
                _ => items.push(self.expression()),
            }
        }
    }

    fn expression(&mut self) -> Item<'a> {
        let (mut depth, mut quoted) = (0, false);
        let end = self.rest.bytes().position(|byte| {
            match byte {
                b'"' => quoted = !quoted,
                b'(' if !quoted => depth += 1,
                b')' if !quoted => depth -= 1,
                _ => {}
            }
            depth == 0 && !quoted && matches!(byte, b',' | b'}' | b'/')
        });
        let (text, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()).max(1));
        self.rest = rest;
        Item::Expression(text.trim_end())
    }

    fn skip_past(&mut self, end: &str) {
        self.rest = self.rest.split_once(end).map_or("", |(_, rest)| rest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_rows_past_comments_casts_and_debug_names() -> Result<()> {
        let text = "static const Row Rows[] = {\n  {DBGFIELD(\"(A,B\") 7, true}, // {no}\n  \
                    {DBGFIELD(/*(C_D)*/ 19) -2, (Kind)1} // last\n};";
        let rows = Variables::new(text).get("Rows")?;
        let [number, flag] = rows[0].fields()?;
        assert_eq!((number.value::<i32>()?, flag.value::<bool>()?), (7, true));
        let [number, kind] = rows[1].fields()?;
        assert_eq!((number.value::<i32>()?, kind.value::<u8>()?, rows.len()), (-2, 1, 2));
        Ok(())
    }
}
